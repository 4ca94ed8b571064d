package org.tabletoprules.strike.conflict;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;

/** The circumstances of one conflict, and the rulings that tables differ on. */
@Value.Immutable
public abstract sealed class ConflictRules permits ImmutableConflictRules {
    /** Far beyond any table's needs, and small enough that no sum overflows. */
    static final int LARGEST = 1_000;

    private static final ImmutableList<String> DOUBLE_TIES = ImmutableList.of(
            "Death",
            "A Horrifying Act of Evil",
            "A Natural Disaster",
            "A Third Power",
            "An Astounding Discovery",
            "Love");

    ConflictRules() {}

    /** No time to prepare, no round limit and no environment. */
    public static ConflictRules standard() {
        return ImmutableConflictRules.builder().build();
    }

    /** Without it, only a Fresh character prepares. */
    @Value.Default
    public boolean hasTimeToPrepare() {
        return false;
    }

    @Value.Default
    public ImmutableList<ConflictPreparation> preparations() {
        return ConflictPreparations.all().toList();
    }

    /** After this round the side with fewer Strikes wins, and equal Strikes are a Double Tie. */
    public abstract OptionalInt roundLimit();

    /** Traits that work for, or against, both sides. Either side's Hit can disable one that is removable. */
    public abstract ImmutableList<ConflictTrait> environment();

    /** What a Double Tie brings, for each face from 1 to 6. */
    @Value.Default
    public ImmutableList<String> doubleTies() {
        return DOUBLE_TIES;
    }

    /** What the game master picks from for those who end with Strikes. */
    @Value.Default
    public ImmutableList<StrikeCondition> conditions() {
        return ImmutableList.of(
                StrikeConditions.WINDED,
                StrikeConditions.EXHAUSTED,
                StrikeConditions.ANGRY,
                StrikeConditions.AFRAID,
                StrikeConditions.INJURED,
                StrikeConditions.SICK,
                StrikeConditions.CURSED,
                StrikeConditions.ENRAGED);
    }

    /** How many losses a side may refuse with Action Points; empty for any number. */
    public abstract OptionalInt refusalLimit();

    /** Whether the Hits, Strikes and recoveries of actions and traits count in the round that ends the conflict. */
    @Value.Default
    public boolean countsDecidingRound() {
        return true;
    }

    /** Whether the opposition too loses a round with a total of 0 or less. */
    @Value.Default
    public boolean oppositionCollapses() {
        return true;
    }

    /** Whether the first side commits its bonuses first before the dice. In the book its opponent does. */
    @Value.Default
    public boolean firstSideLeadsEarly() {
        return false;
    }

    /** Whether the first side commits its bonuses first after the dice. In the book its opponent does. */
    @Value.Default
    public boolean firstSideLeadsLate() {
        return false;
    }

    /** Whether a secondary goal is only its dice, with no edge that has a price or a trigger, and no Bonus or Cost to settle. */
    @Value.Default
    public boolean plainRolls() {
        return false;
    }

    /** With true, a secondary goal is only its dice: see {@link #plainRolls}. */
    public abstract ConflictRules withPlainRolls(boolean plain);

    public final ConflictRules withTimeToPrepare() {
        return ImmutableConflictRules.builder()
                .from(this)
                .hasTimeToPrepare(true)
                .build();
    }

    /** With these in place of the book's. */
    public abstract ConflictRules withPreparations(Iterable<? extends ConflictPreparation> preparations);

    /** After this round, from 1 to 1,000, the side with fewer Strikes wins. */
    public abstract ConflictRules withRoundLimit(int rounds);

    /** With these traits as well. */
    public final ConflictRules plusEnvironment(ConflictTrait... traits) {
        return ImmutableConflictRules.builder()
                .from(this)
                .addEnvironment(traits)
                .build();
    }

    /** With another result on one face of the Double Tie table, such as "Betrayal". */
    public final ConflictRules withDoubleTie(int face, String result) {
        Require.within("a face", face, 1, DOUBLE_TIES.size());
        List<String> table = new ArrayList<>(doubleTies());
        table.set(face - 1, Names.checked("the name of a Double Tie", result));
        return ImmutableConflictRules.builder().from(this).doubleTies(table).build();
    }

    /** With these in place of the book's. */
    public abstract ConflictRules withConditions(StrikeCondition... conditions);

    /** A side may refuse only so many losses with Action Points, from 0 to 1,000. */
    public abstract ConflictRules withRefusalLimit(int refusals);

    /**
     * With false, the Hits, Strikes and recoveries of actions and traits do not count in the round that ends the
     * conflict.
     */
    public abstract ConflictRules withCountsDecidingRound(boolean counts);

    /** With false, a total of 0 or less does not by itself lose the opposition a round. */
    public abstract ConflictRules withOppositionCollapses(boolean collapses);

    /** With true, the first side commits its bonuses before the dice ahead of its opponent. */
    public abstract ConflictRules withFirstSideLeadsEarly(boolean leads);

    /** With true, the first side commits its bonuses after the dice ahead of its opponent. */
    public abstract ConflictRules withFirstSideLeadsLate(boolean leads);

    @Value.Check
    void check() {
        roundLimit().ifPresent(rounds -> Require.within("a round limit", rounds, 1, LARGEST));
        refusalLimit().ifPresent(refusals -> Require.within("a limit on refusals", refusals, 0, LARGEST));
        Require.that(
                conditions().stream().anyMatch(StrikeCondition::isMinor)
                        && conditions().stream().anyMatch(StrikeCondition::isMajor),
                "the Conditions of a conflict need a Minor one and a Major one");
        Require.that(isDistinct(conditions(), Object::toString), "two Conditions have one name");
        Require.that(isDistinct(preparations(), ConflictPreparation::name), "two preparations have one name");
    }

    private static <T> boolean isDistinct(List<T> items, Function<T, String> name) {
        return items.stream().map(name).map(Catalogue::idFor).distinct().count() == items.size();
    }

    @Override
    public final String toString() {
        List<String> parts = new ArrayList<>(List.of(hasTimeToPrepare() ? "time to prepare" : "no time to prepare"));
        roundLimit().ifPresent(rounds -> parts.add("round limit " + rounds));
        refusalLimit().ifPresent(refusals -> parts.add("refusal limit " + refusals));
        environment().forEach(trait -> parts.add(trait.name()));
        if (!countsDecidingRound()) {
            parts.add("no effects in the deciding round");
        }
        if (!oppositionCollapses()) {
            parts.add("the opposition survives a total of 0");
        }
        return Wording.fitted(Wording.list(parts));
    }
}
