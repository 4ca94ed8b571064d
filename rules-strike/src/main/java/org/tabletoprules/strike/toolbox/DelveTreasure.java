package org.tabletoprules.strike.toolbox;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.immutables.value.Value;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.character.StrikeItem;

/**
 * An item on the shared list of Dangerous Delves.
 */
@Value.Immutable
public abstract sealed class DelveTreasure permits ImmutableDelveTreasure {
    public static final String GAME_MASTER = "GM";

    DelveTreasure() {}

    @Value.Parameter
    public abstract StrikeItem item();

    @Value.Parameter
    public abstract Grade grade();

    /** The player who made it up, or {@link #GAME_MASTER}. */
    @Value.Parameter
    public abstract String author();

    @Value.Parameter
    public abstract boolean isCursed();

    /** Each player starts the list with one Artifact and two of each of the others. */
    public enum Grade {
        ARTIFACT,
        MASTERWORK,
        KNICK_KNACK
    }

    @Value.Check
    void check() {
        Names.checked("an author", author());
        if (isCursed() && grade() == Grade.ARTIFACT) {
            throw new RulesException("an Artifact cannot be cursed, and " + item().name() + " is one");
        }
    }

    /** One that is not cursed. The author is the player who made it up, or {@link #GAME_MASTER}. */
    public static DelveTreasure of(StrikeItem item, Grade grade, String author) {
        return ImmutableDelveTreasure.of(item, grade, Names.checked("an author", author), false);
    }

    /** An Artifact is refused. */
    public final DelveTreasure cursed() {
        return ImmutableDelveTreasure.of(item(), grade(), author(), true);
    }

    /** As an item added later: cursed on a 1, unless it is an Artifact, which rolls no die. */
    public final Roll<DelveTreasure> restocked() {
        return grade() == Grade.ARTIFACT ? Roll.constant(this) : Dice.of(1, 6).map(face -> face == 1 ? cursed() : this);
    }

    /** Whether enough has been found since the last restock for each player to add an item, and the game master one for each. */
    public static boolean isRestockDue(int found, int players) {
        Require.within("the number of players", players, 1, Integer.MAX_VALUE);
        return found >= 2L * players;
    }

    /** What is wrong with the starting list: the codes are {@code item-count}, {@code curse-count},
     * {@code game-master-items} and {@code unknown-author}. */
    public static ImmutableList<Refusal> problemsWith(List<DelveTreasure> list, List<String> players) {
        ImmutableList.Builder<Refusal> problems = ImmutableList.builder();
        for (String player : players) {
            List<DelveTreasure> own = by(list, player);
            if (count(own, Grade.ARTIFACT) != 1
                    || count(own, Grade.MASTERWORK) != 2
                    || count(own, Grade.KNICK_KNACK) != 2) {
                problems.add(new Refusal(
                        "item-count", player + " needs one Artifact, two Masterworks and two Knick-knacks"));
            }
            if (own.stream().filter(DelveTreasure::isCursed).count() != 1) {
                problems.add(new Refusal("curse-count", "exactly one of " + player + "'s items is cursed"));
            }
        }
        List<DelveTreasure> added = by(list, GAME_MASTER);
        if (count(added, Grade.ARTIFACT) > 0
                || Math.max(count(added, Grade.MASTERWORK), count(added, Grade.KNICK_KNACK)) > players.size()
                || added.stream().filter(DelveTreasure::isCursed).count() > 1) {
            problems.add(
                    new Refusal(
                            "game-master-items",
                            "the game master adds at most a Masterwork and a Knick-knack for each player, and curses at most one"));
        }
        list.stream()
                .filter(treasure -> !Names.same(treasure.author(), GAME_MASTER)
                        && Names.find(players, treasure.author()).isEmpty())
                .forEach(treasure ->
                        problems.add(new Refusal("unknown-author", treasure.author() + " is not a player")));
        return problems.build();
    }

    /** What is wrong with the way the list has been spread over the dungeons: {@code understocked} or {@code unstocked}. */
    public static ImmutableList<Refusal> problemsWithStock(
            List<DelveTreasure> list, Map<DelveDungeon, List<DelveTreasure>> stock) {
        ImmutableList.Builder<Refusal> problems = ImmutableList.builder();
        stock.forEach((dungeon, held) -> {
            if (held.size() < dungeon.size() || count(held, Grade.KNICK_KNACK) == held.size()) {
                problems.add(new Refusal(
                        "understocked",
                        dungeon.name() + " needs " + Wording.counted(dungeon.size(), "item")
                                + ", with a Masterwork or an Artifact"));
            }
        });
        list.stream()
                .filter(treasure -> treasure.grade() == Grade.ARTIFACT
                        && stock.values().stream().noneMatch(held -> held.contains(treasure)))
                .forEach(treasure ->
                        problems.add(new Refusal("unstocked", treasure.item().name() + " has to be stocked")));
        return problems.build();
    }

    private static List<DelveTreasure> by(List<DelveTreasure> list, String author) {
        return list.stream()
                .filter(treasure -> Names.same(treasure.author(), author))
                .toList();
    }

    private static long count(List<DelveTreasure> list, Grade grade) {
        return list.stream().filter(treasure -> treasure.grade() == grade).count();
    }

    @Override
    public final String toString() {
        return item().name() + " (" + (isCursed() ? "cursed " : "")
                + grade().name().toLowerCase(Locale.ROOT).replace('_', '-') + " by " + author() + ")";
    }
}
