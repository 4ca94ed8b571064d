package org.tabletoprules.strike.skill.engine;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.skill.SkillHelper;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.SkillDice;
import org.tabletoprules.strike.skill.rules.Verdict;
import org.tabletoprules.strike.skill.words.DeadRules;
import org.tabletoprules.strike.skill.words.EffectTarget;
import org.tabletoprules.strike.skill.words.Fact;
import org.tabletoprules.strike.skill.words.Mentions;
import org.tabletoprules.strike.skill.words.Slips;

/** What differs between the kinds of roll. The steps that they share ask here. Scenes are records, so that equal plays merge. */
public interface Scene {
    List<Side> sides();

    /** Those who pool their Wealth with a buyer's. */
    default List<Standing> partners() {
        return List.of();
    }

    default ImmutableList<Standing> people() {
        return sides().stream()
                .flatMap(side -> side.people(partners()).stream())
                .collect(toImmutableList());
    }

    default boolean isOpposed() {
        return sides().size() > 1 || isBorrowed();
    }

    /** Whether this person hinders the first roller, or rolls or helps on the other side. */
    default boolean isAgainstRoller(String name) {
        Predicate<SkillHelper> isNamed = other -> other.person().name().equals(name);
        return sides().get(0).hinderers().stream().anyMatch(isNamed)
                || sides().stream()
                        .skip(1)
                        .anyMatch(side -> side.roller().name().equals(name)
                                || side.helpers().stream().anyMatch(isNamed));
    }

    /** The side that this person came with. */
    default int sideOf(String name) {
        return Math.max(
                0,
                Iterables.indexOf(
                        sides(),
                        side -> side.people(List.of()).stream()
                                .anyMatch(person -> person.name().equals(name))));
    }

    /** Every outcome that it can be decided with. */
    ImmutableSet<String> endings();

    /** Lays out the first steps. */
    void begin(WorkingPlay play);

    static void checkCanMake(SkillMove move, EffectTarget mover) {
        Require.that(!move.needsSubject(), move.name() + " needs to be told what it is about");
        Require.that(!move.needsOther() || !mover.others().isEmpty(), move.name() + " needs someone to be aimed at");
        mover.whyNot(move.effects()).ifPresent(reason -> {
            throw new RulesException(move.name() + " is refused: " + reason);
        });
    }

    /** {@code rules} has the names in the side's own edges, risks and move. */
    default void refuseMistakes(Side side, Mentions rules) {
        Side.refuseMistakes(side.roller(), side.task(), rules);
    }

    /** What holds from the start. */
    default List<Fact> facts() {
        return isOpposed() ? List.of(Fact.OfTheRoll.OPPOSED) : List.of();
    }

    default void checkCanGoOn(WorkingPlay play) {
        IntStream.range(0, sides().size()).forEach(side -> dice(play, side));
    }

    /** Whether another game throws and compares the dice; see {@link BorrowedRoll}. */
    default boolean isBorrowed() {
        return false;
    }

    /** Adds the ways to go ahead that need no dice and no edge. */
    default void offerOtherWays(Menu menu, WorkingPlay play) {}

    /** Whether an outer game says what each margin of an Opposed Roll brings. */
    default boolean hasOwnOutcomes() {
        return false;
    }

    default boolean isLowStakes() {
        return false;
    }

    default boolean hasOpenings() {
        return false;
    }

    /** Whether it is for the table to find what a Twist is. */
    default boolean leavesTwistsOpen() {
        return true;
    }

    default SkillDice skillDice() {
        return SkillDice.ONE;
    }

    /** The side's roll as everyone stands now, before the edges that they use. */
    default SkillRoll dice(WorkingPlay play, int side) {
        return sides().get(side).withOthers(play, play.situation(side).roll());
    }

    default long sourcesOfDisadvantage(WorkingPlay play, int side) {
        return play.situation(side).sourcesOfDisadvantage();
    }

    /** Whether the roller's total would be a Twist for sure. An Opposed Roll has none. */
    default boolean isTwist(WorkingPlay play, int total) {
        return false;
    }

    /** Goes on once the side's dice are in. */
    default void read(WorkingPlay play, int side, SkillScore score) {}

    /** Hands out the Bonuses and Costs of a roll with no opponent. */
    default void settle(WorkingPlay play, Verdict verdict) {}

    /** Refuses a misspelt name, or a rule that can never apply. */
    default void refuseMistakes() {
        for (Side side : sides()) {
            Mentions rules = new Mentions().plusSkillsOf(people());
            side.edges().forEach(edge -> rules.plus(DeadRules.refuseIn(edge)));
            side.risks().forEach(rules::plus);
            side.move().ifPresent(move -> rules.plus(DeadRules.refuseIn(move).effects()));
            refuseMistakes(side, rules);
            for (SkillHelper other : Iterables.concat(side.helpers(), side.hinderers())) {
                // A helper's task may have the roller's topics, which the roller may have declared.
                Standing person = new Standing.Builder()
                        .from(other.person())
                        .addAllDeclared(side.roller().declared())
                        .build();
                Side.refuseMistakes(person, other.task(), new Mentions().plusSkillsOf(people()));
            }
            side.link().ifPresent(link -> new Slips(link.person()).topic(link.topic()));
        }
    }
}
