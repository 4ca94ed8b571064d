package org.tabletoprules.strike.conflict;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/** One side of a conflict as it starts: a team of players, or the game master's opposition. */
@Value.Immutable
public abstract sealed class ConflictSide permits ImmutableConflictSide {
    private static final int MOST_MEMBERS = 12;
    private static final int MOST_TRAITS = 30;

    ConflictSide() {}

    /** A team of 1 to 12, called Players. */
    public static ConflictSide ofMembers(ConflictMember first, ConflictMember... others) {
        return ofMembers(Lists.asList(first, others));
    }

    /** A team of 1 to 12, called Players. */
    public static ConflictSide ofMembers(List<ConflictMember> members) {
        Require.within("the members of a team", members.size(), 1, MOST_MEMBERS);
        return ImmutableConflictSide.builder().name("Players").members(members).build();
    }

    /** A team of Skilled players with no Conditions and no Action Points, called Player 1 and so on. */
    public static ConflictSide ofSkilled(int players) {
        Require.within("the members of a team", players, 1, MOST_MEMBERS);
        return ofMembers(IntStream.rangeClosed(1, players)
                .mapToObj(number -> ConflictMember.skilled("Player " + number))
                .toList());
    }

    /** An opposition. A fair one has both scores equal to the number of players, and half as many traits. */
    public static ConflictSide ofScores(int advance, int defense) {
        return ImmutableConflictSide.builder()
                .name("Opposition")
                .advance(advance)
                .defense(defense)
                .build();
    }

    public abstract String name();

    /** Empty for an opposition. */
    public abstract ImmutableList<ConflictMember> members();

    /** The Advance score, added to every round's total. It is 0 for most teams. */
    @Value.Default
    public int advance() {
        return 0;
    }

    /** The Defense score, likewise. */
    @Value.Default
    public int defense() {
        return 0;
    }

    public abstract ImmutableList<ConflictTrait> traits();

    public abstract ImmutableList<SecondaryGoal> secondaryGoals();

    /** See {@link #intelligent}. */
    @Value.Default
    public boolean isIntelligent() {
        return false;
    }

    /** An alternative win condition: the side wins once its opponent ends a round with so many Strikes. */
    public abstract OptionalInt strikesToWin();

    /** A supplemental win condition: until its opponent has so many Strikes, the side's win is only a Hit. */
    @Value.Default
    public int strikesBeforeWin() {
        return 0;
    }

    /** False for a replacement win condition: the side's win of a round is only ever a Hit. */
    @Value.Default
    public boolean winsByDice() {
        return true;
    }

    /** A blank name is refused. */
    public final ConflictSide renamed(String name) {
        return changed().name(Names.checked("the name of a side", name)).build();
    }

    /** What it adds to its Advance and Defense totals in every round, each from -1,000 to 1,000. */
    public final ConflictSide withScores(int advance, int defense) {
        return changed().advance(advance).defense(defense).build();
    }

    /** With these traits as well. A second of one name is numbered, as in "Invulnerability 2". */
    public final ConflictSide plusTraits(ConflictTrait... traits) {
        Require.within("the traits of a side", traits().size() + traits.length, 0, MOST_TRAITS);
        Map<String, ConflictTrait> held = new LinkedHashMap<>(Maps.uniqueIndex(traits(), ConflictTrait::id));
        for (ConflictTrait trait : traits) {
            ConflictTrait numbered = trait;
            for (int copy = 2; held.containsKey(numbered.id()); copy++) {
                numbered = trait.renamed(trait.name() + " " + copy);
            }
            held.put(numbered.id(), numbered);
        }
        return changed().traits(held.values()).build();
    }

    /** With this secondary goal as well. An opposition is refused one unless it is already {@link #intelligent}. */
    public final ConflictSide plusGoal(SecondaryGoal goal) {
        return changed().addSecondaryGoals(goal).build();
    }

    /** An opposition that takes 1 off both scores, and chooses one action a round in secret. */
    public final ConflictSide intelligent() {
        return changed().isIntelligent(true).build();
    }

    /** It also wins once its opponent ends a round with so many Strikes, from 1 to 1,000. */
    public abstract ConflictSide withStrikesToWin(int strikes);

    /** Its win of a round is only a Hit until its opponent has so many Strikes, from 0 to 1,000. */
    public abstract ConflictSide withStrikesBeforeWin(int strikes);

    /** Able to win only by {@link #strikesToWin}, a secondary goal or a round limit. */
    public final ConflictSide withoutWinByDice() {
        return changed().winsByDice(false).build();
    }

    /** How many traits it counts as having. */
    public final int traitWeight() {
        return traits().stream().mapToInt(ConflictTrait::weight).sum();
    }

    /** False for an opposition. */
    public final boolean isPlayers() {
        return !members().isEmpty();
    }

    /**
     * With these in place of its members: at most 12, or none for an opposition. An intelligent opposition is refused
     * any.
     */
    public abstract ConflictSide withMembers(Iterable<? extends ConflictMember> members);

    private ImmutableConflictSide.Builder changed() {
        return ImmutableConflictSide.builder().from(this);
    }

    @Value.Check
    void check() {
        Require.within("the members of a team", members().size(), 0, MOST_MEMBERS);
        Require.within("an Advance score", advance(), -ConflictRules.LARGEST, ConflictRules.LARGEST);
        Require.within("a Defense score", defense(), -ConflictRules.LARGEST, ConflictRules.LARGEST);
        Require.within("the Strikes before a win", strikesBeforeWin(), 0, ConflictRules.LARGEST);
        strikesToWin().ifPresent(strikes -> Require.within("the Strikes to win", strikes, 1, ConflictRules.LARGEST));
        Require.that(
                !(isIntelligent() && isPlayers()),
                "only an opposition is made intelligent; players choose actions already");
        Require.that(
                isIntelligent() || isPlayers() || secondaryGoals().isEmpty(),
                "a fixed opposition takes no actions, so it cannot have a secondary goal");
    }

    @Override
    public final String toString() {
        List<Object> parts = new ArrayList<>(members());
        if (!isPlayers() || advance() != 0 || defense() != 0) {
            parts.add(advance() + "A " + defense() + "D" + (isIntelligent() ? ", intelligent" : ""));
        }
        traits().forEach(trait -> parts.add(trait.name()));
        return Wording.fitted(name() + " (" + Wording.list(parts) + ")");
    }
}
