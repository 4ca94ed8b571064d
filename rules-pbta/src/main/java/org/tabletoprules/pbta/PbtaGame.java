package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.Check;
import org.tabletoprules.core.CheckResult;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.HasExtras;
import org.tabletoprules.core.report.Handout;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.rulebook.Stats;
import org.tabletoprules.pbta.rules.StatAmount;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Phrases;

/**
 * The rules of one game, as data. Each call gives a new game with one part changed, so a hack starts from {@link
 * #named} or from a game that exists.
 */
@Value.Immutable
public abstract sealed class PbtaGame implements HasExtras<PbtaGame> permits ImmutablePbtaGame {
    PbtaGame() {}

    /** A game of 2d6 against 7 and 10, with stats from -3 to +3, a counter of harm and no moves. */
    public static PbtaGame named(String name, String... stats) {
        return ImmutablePbtaGame.builder()
                .name(Names.checked("the name of a game", name))
                .stats(Lists.transform(List.of(stats), stat -> Names.checked("the name of a stat", stat)))
                .lowestStat(-3)
                .highestStat(3)
                .dice(MoveDice.of(Dice.of(2, 6)))
                .tiers(MoveTiers.standard())
                .harmTrack("Harm")
                .blankSheet(PbtaSheet.named("New character"))
                .sharedSheet(PbtaSheet.named("Group"))
                .hasUniquePlaybooks(false)
                .build();
    }

    public abstract String name();

    /** Its author's words on it, or empty text. */
    @Value.Default
    public String summary() {
        return "";
    }

    /** Their names, in the order that {@link #character} takes them. */
    public abstract ImmutableList<String> stats();

    public abstract int lowestStat();

    public abstract int highestStat();

    public abstract MoveDice dice();

    public abstract MoveTiers tiers();

    /** Where harm and healing go unless they name a track. Armour guards only this one. */
    public abstract String harmTrack();

    /** The tracks, gear and traits that every player character starts with. */
    public abstract PbtaSheet blankSheet();

    /** What a new table starts with as {@link MoveRole#GROUP}. */
    public abstract PbtaSheet sharedSheet();

    /** Whether a table allows only one character of each playbook in play. */
    public abstract boolean hasUniquePlaybooks();

    /** Picks that every new character makes, after those of any playbook. */
    public abstract ImmutableList<MoveEffect> creation();

    /** What happens to a player character after any roll of theirs that misses. */
    public abstract ImmutableList<MoveEffect> everyMiss();

    /** Every player character has these. */
    public abstract ImmutableList<PbtaMove> basicMoves();

    /** Every character has these, threats too: the place for rules of wounds and death. */
    public abstract ImmutableList<PbtaMove> commonMoves();

    /** The game master makes these, through the shared sheet. */
    public abstract ImmutableList<PbtaMove> masterMoves();

    /** Nobody has these until a sheet names them. */
    public abstract ImmutableList<PbtaMove> extraMoves();

    /** The ids of names that are meant as written, though they look like a slip or name a move that the game lacks. */
    public abstract ImmutableSet<String> declaredNames();

    abstract PbtaGame withDeclaredNames(Iterable<String> ids);

    abstract ImmutableList<Playbook> books();

    /** In the order that they were added. */
    @Value.Lazy
    public Catalogue<Playbook> playbooks() {
        return Catalogue.of("playbook", books(), Playbook::id, Playbook::name);
    }

    /** Every move of the game and its playbooks. */
    @Value.Derived
    @Value.Auxiliary
    public Catalogue<PbtaMove> moves() {
        Set<PbtaMove> all = new LinkedHashSet<>();
        List.of(basicMoves(), commonMoves(), masterMoves(), extraMoves()).forEach(all::addAll);
        books().forEach(book -> Iterables.addAll(all, Iterables.concat(book.moves(), book.extraMoves())));
        return Catalogue.of("move", all, PbtaMove::id, PbtaMove::name);
    }

    /** By id, name or former id, as people type it. */
    public final PbtaMove move(String name) {
        return moves().find(name).or(() -> formerlyCalled(name)).orElseGet(() -> moves().get(name));
    }

    final Optional<PbtaMove> formerlyCalled(String name) {
        return moves().stream()
                .filter(move -> Names.find(move.formerIds(), name).isPresent())
                .findFirst();
    }

    /** By id or name, as people type it. */
    public final Playbook playbook(String name) {
        return playbooks().get(name);
    }

    /** The same rules under another name. */
    public final PbtaGame renamed(String name) {
        return copy().name(Names.checked("the name of a game", name)).build();
    }

    /** With this {@link #summary}. */
    public final PbtaGame describedAs(String summary) {
        return copy().summary(Wording.oneLine(summary)).build();
    }

    /** Both ends are included, and the range must hold 0. */
    public final PbtaGame withStatRange(int lowest, int highest) {
        return copy().lowestStat(lowest).highestStat(highest).build();
    }

    /** With these dice, or cards, for every move. */
    public abstract PbtaGame withDice(MoveDice dice);

    /** See {@link MoveDice#of}. */
    public final PbtaGame withDice(String notation) {
        return withDice(MoveDice.of(Dice.parse(notation)));
    }

    /** With these lowest totals for each kind of hit. */
    public abstract PbtaGame withTiers(MoveTiers tiers);

    /** See {@link MoveTiers#of}. */
    public final PbtaGame withTiers(int weakHit, int strongHit) {
        return withTiers(MoveTiers.of(weakHit, strongHit));
    }

    /** With this name for the {@link #harmTrack}. {@link #withTrack} gives it a size. */
    public abstract PbtaGame withHarmTrack(String track);

    /** With this {@link #blankSheet}, in place of the old one and its tracks. */
    public abstract PbtaGame withBlankSheet(PbtaSheet sheet);

    /** With this {@link #sharedSheet}, in place of the old one and its tracks. */
    public abstract PbtaGame withSharedSheet(PbtaSheet sheet);

    /** Every new player character has this track. */
    public final PbtaGame withTrack(PbtaTrack track) {
        return withBlankSheet(blankSheet().withTrack(track));
    }

    /** Every new player character has a track of so many boxes. */
    public final PbtaGame withTrack(String name, int size) {
        return withTrack(PbtaTrack.of(name, size));
    }

    /** The shared sheet of every new table has this track. */
    public final PbtaGame withSharedTrack(PbtaTrack track) {
        return withSharedSheet(sharedSheet().withTrack(track));
    }

    /** A {@linkplain #withSharedTrack shared track} of so many segments, with what happens when it fills. */
    public final PbtaGame withClock(String name, int size, MoveEffect... whenFull) {
        return withClock(PbtaTrack.ofClock(name, size).onFull(whenFull));
    }

    /** As {@link #withSharedTrack}. */
    public final PbtaGame withClock(PbtaTrack clock) {
        return withSharedTrack(clock);
    }

    /** Turns {@link #hasUniquePlaybooks} on or off. */
    public final PbtaGame withUniquePlaybooks(boolean unique) {
        return copy().hasUniquePlaybooks(unique).build();
    }

    /** Adds {@link #declaredNames}. */
    public final PbtaGame declaring(String... names) {
        return copy().addAllDeclaredNames(MoveNames.ids(List.of(names))).build();
    }

    /** Adds to the {@link #creation}. */
    public final PbtaGame onCreation(MoveEffect... effects) {
        return copy().addCreation(effects).build();
    }

    /** Says what happens on {@link #everyMiss}, such as {@code mark(SELF, "XP", 1)}. A second call is refused: {@link #withEveryMiss} changes it. */
    public final PbtaGame onEveryMiss(MoveEffect... effects) {
        Require.that(
                everyMiss().isEmpty(),
                name() + " already says what happens on every miss; withEveryMiss(list) replaces its everyMiss()");
        return withEveryMiss(List.of(effects));
    }

    /** With these effects in place of the old ones. */
    public abstract PbtaGame withEveryMiss(Iterable<? extends MoveEffect> effects);

    /** Adds moves that every player character has. {@link #withMove} replaces one. */
    public final PbtaGame plusBasicMoves(PbtaMove... moves) {
        return copy().addBasicMoves(moves).build();
    }

    /** Adds moves that every character has, threats too. */
    public final PbtaGame plusCommonMoves(PbtaMove... moves) {
        return copy().addCommonMoves(moves).build();
    }

    /** Adds moves for the game master. */
    public final PbtaGame plusMasterMoves(PbtaMove... moves) {
        return copy().addMasterMoves(moves).build();
    }

    /** Adds moves that nobody has until a sheet names them. */
    public final PbtaGame plusExtraMoves(PbtaMove... moves) {
        return copy().addExtraMoves(moves).build();
    }

    /** In place of the move with the same id, wherever that is, or else as an extra move. */
    public final PbtaGame withMove(PbtaMove move) {
        if (moves().toList().contains(move)) {
            return this;
        }
        return moves().stream().noneMatch(old -> old.id().equals(move.id()))
                ? plusExtraMoves(move)
                : editingMoves(moves -> Lists.transform(moves, old -> old.id().equals(move.id()) ? move : old));
    }

    /** Without that move, wherever it is. Rules may go on naming it. */
    public final PbtaGame withoutMove(String name) {
        PbtaMove gone = move(name);
        return editingMoves(moves ->
                        moves.stream().filter(move -> !move.equals(gone)).toList())
                .declaring(gone.id());
    }

    /** In place of any playbook with the same id. */
    public final PbtaGame withPlaybook(Playbook playbook) {
        return copy().books(Sheets.put(
                                Maps.uniqueIndex(books(), Playbook::id),
                                playbook.id(),
                                playbook.withStatsInOrder(stats()))
                        .values())
                .build();
    }

    /** A player character with these stats, in the game's order, or with 0 in each. Its player has the same name. */
    public final PbtaSheet character(String name, int... stats) {
        List<Integer> values = stats.length == 0 ? Collections.nCopies(stats().size(), 0) : Ints.asList(stats);
        return rulebook()
                .stats()
                .rated(blankSheet().renamed(name).playedBy(name), values)
                .withKnownNames(NameChecks.knownAt(Board.of(rulebook(), sharedSheet())));
    }

    /** Starts to make a character of a game that has no playbooks. */
    public final PbtaDraft create(String name) {
        return PbtaDraft.running(table(), character(name), creation());
    }

    /** Starts to make a character. {@link PbtaTable#create} also heeds who else is playing. */
    public final PbtaDraft create(Playbook playbook, String name) {
        return table().create(playbook, name);
    }

    /** As {@link #create(Playbook, String)}, for a group in which these playbooks are in play. */
    public final PbtaDraft create(Playbook playbook, String name, List<Playbook> inPlay) {
        return tableOfOthers(inPlay, playbook.id()).create(playbook, name);
    }

    /** A blank character stands in for the player of each playbook but one's own. */
    private PbtaTable tableOfOthers(List<Playbook> inPlay, String own) {
        return table(inPlay.stream()
                .filter(book -> !book.id().equals(own))
                .distinct()
                .map(book -> character("Player of " + book.name()).following(book.id()))
                .toArray(PbtaSheet[]::new));
    }

    /** Starts a move that has no roll, such as levelling up, on a sheet that is away from any table. */
    public final PbtaDraft draft(PbtaSheet sheet, PbtaMove move) {
        return draft(sheet, move, List.of());
    }

    /** As {@link #draft(PbtaSheet, PbtaMove)}, for a group in which these playbooks are in play. */
    public final PbtaDraft draft(PbtaSheet sheet, PbtaMove move, List<Playbook> inPlay) {
        PbtaGame game = rulebook().names().containsKey(move.id()) ? this : plusBasicMoves(move);
        return PbtaDraft.calling(
                game.tableOfOthers(inPlay, sheet.playbook()).plus(sheet), MoveCall.of(sheet.name(), move));
    }

    /** A new table with these characters and threats. */
    public final PbtaTable table(PbtaSheet... characters) {
        PbtaTable table = PbtaTable.of(this);
        for (PbtaSheet character : characters) {
            table = table.plus(character);
        }
        return table;
    }

    /** The roll of any move for any sheet, under these facts: {@code outcomes()} gives odds, {@code roll()} a result. */
    public final Check<MoveTier, CheckResult<MoveTier>> check(PbtaSheet sheet, PbtaMove move, String... facts) {
        return withMove(move)
                .table(sheet.withMove(move.id()))
                .check(MoveCall.of(sheet.name(), move).given(facts));
    }

    /** A line on each misspelt or unknown name, and each rule that can never apply. A new table refuses a game with any. */
    public final ImmutableList<String> warnings() {
        return rulebook().faultsIn(rulebook().faults().keySet()).collect(toImmutableList());
    }

    /** Every move and playbook, the game master's too. For players, take it from the game of a player's view of a table. */
    public final Handout handout() {
        return Handouts.of(this);
    }

    /** The {@link #handout} as plain text. */
    public final String rulesText() {
        return handout().toText();
    }

    @Value.Lazy
    GameRulebook rulebook() {
        return ImmutableGameRulebook.of(this);
    }

    final PbtaGame editingMoves(UnaryOperator<List<PbtaMove>> edit) {
        return editing(edit, book -> book.editingMoves(edit));
    }

    private PbtaGame editing(UnaryOperator<List<PbtaMove>> edit, UnaryOperator<Playbook> editBook) {
        return copy().basicMoves(edit.apply(basicMoves()))
                .commonMoves(edit.apply(commonMoves()))
                .masterMoves(edit.apply(masterMoves()))
                .extraMoves(edit.apply(extraMoves()))
                .books(Lists.transform(books(), editBook::apply))
                .build();
    }

    private ImmutablePbtaGame.Builder copy() {
        return ImmutablePbtaGame.builder().from(this);
    }

    /** A move that is put back is no longer declared, and all the content takes its text's totals and names from this game. */
    @Value.Check
    PbtaGame check() {
        Require.that(
                lowestStat() <= 0 && highestStat() >= 0,
                "the range of stats must hold 0, got " + lowestStat() + " to " + highestStat());
        Stats known = Stats.of(name(), stats(), lowestStat(), highestStat());
        for (PbtaMove move : moves()) {
            if (move.roll().orElse(null) instanceof StatAmount rolled) {
                known.id(rolled.stat());
            }
        }
        books().forEach(book -> book.statLines().forEach(line -> known.rated(blankSheet(), line)));
        Set<String> lacking = Sets.filter(
                declaredNames(),
                id -> moves().stream().noneMatch(move -> move.id().equals(id)));
        return lacking.size() == declaredNames().size() ? styled() : withDeclaredNames(lacking);
    }

    private PbtaGame styled() {
        CardStyle style = CardStyle.of(this);
        if (Stream.of(basicMoves(), commonMoves(), masterMoves(), extraMoves())
                        .allMatch(moves -> haveStyle(moves, style))
                && books().stream()
                        .allMatch(book -> book.style().equals(style)
                                && book.statLabels().equals(stats())
                                && haveStyle(book.moves(), style)
                                && haveStyle(book.extraMoves(), style))) {
            return this;
        }
        UnaryOperator<List<PbtaMove>> edit =
                moves -> Lists.transform(moves, move -> move.style().equals(style) ? move : move.withStyle(style));
        return editing(edit, book -> book.editingMoves(edit).withStyle(style).withStatLabels(stats()));
    }

    private static boolean haveStyle(List<PbtaMove> moves, CardStyle style) {
        return moves.stream().allMatch(move -> move.style().equals(style));
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + ": " + dice() + ", " + tiers() + "\n  Stats: " + String.join(", ", stats())
                + basicMoves().stream().map(PbtaMove::name).collect(joining(", ", "\n  Basic moves: ", ""))
                + Phrases.listed("\n  Playbooks: ", Lists.transform(books(), Playbook::name)));
    }
}
