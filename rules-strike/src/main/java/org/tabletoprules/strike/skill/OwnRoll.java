package org.tabletoprules.strike.skill;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.strike.text.Words;

/** What a person's sheet makes of a task: the tier, the edges that are always in force, and what hinders it. */
record OwnRoll(Standing person, SkillTask task) {
    private static final int LONGEST_SKILL = 150;

    Stream<SkillEdge> edges(String effect) {
        return Stream.concat(person.edges().stream(), person.edgesAhead().stream())
                .filter(edge -> edge.is(effect) && edge.guard().holdsFor(person, task));
    }

    boolean has(String effect) {
        return edges(effect).findAny().isPresent();
    }

    SkillTier tier() {
        SkillTier tier = person.tierIn(task.skill());
        return tier.isUntrained() && has(EdgeKinds.SKILL) ? SkillTier.SKILLED : tier;
    }

    SkillRoll roll() {
        checkCanTry();
        SkillRoll roll = SkillRoll.of(tier())
                .withMajorConditions(
                        HeldConditions.majors(person, condition -> condition.hinders(task) && !ignores(condition)))
                .withBonus((int) edges(EdgeKinds.PLUS_ONE).count());
        if (edges(SkillEdge.BEST_OF_THREE).anyMatch(SkillEdge::isFree)) {
            roll = roll.withBestOfThree();
        } else if (!task.advantages().isEmpty()
                || Iterables.any(person.advantagesAhead(), task::involves)
                || edges(SkillEdge.ADVANTAGE).anyMatch(SkillEdge::isFree)) {
            roll = roll.withAdvantage();
        }
        return disadvantages() > 0 ? roll.withDisadvantage() : roll;
    }

    private void checkCanTry() {
        if (person.vitality() != Vitality.ACTIVE) {
            throw new RulesException(person.name() + " is " + person.vitality() + " and cannot roll");
        }
        boolean hasTry = has(EdgeKinds.ONE_TRY) && person.tokensOf(tried("closed")) == 0;
        if (!task.hasTools() || (isRestricted() && !hasTry)) {
            throw new RulesException(person.name() + " cannot try " + task.skill()
                    + (task.hasTools() ? " Unskilled" : " without tools"));
        }
        edges(EdgeKinds.BAR).findFirst().ifPresent(bar -> {
            throw new RulesException(person.name() + " cannot try " + task.skill() + " because of " + bar.name());
        });
    }

    private boolean isRestricted() {
        return task.needsSkill()
                && tier().isUntrained()
                && !has(EdgeKinds.ACCESS)
                && person.tokensOf(tried("opened")) == 0;
    }

    private String tried(String result) {
        return result + " " + Ascii.truncate(task.skill(), LONGEST_SKILL, "");
    }

    /** The one try at a Restricted Skill settles it for good. */
    Standing afterTry(boolean isSuccess) {
        return isRestricted() ? person.withTokens(tried(isSuccess ? "opened" : "closed"), 1) : person;
    }

    /** Rolling uses up the edges that were set up for the task. */
    Standing after() {
        boolean practises = person.follows(StrikeHouseRule.SIMPLER_LEARNING)
                && task.teaches()
                && person.tierIn(task.skill()).isUntrained();
        return person.changed()
                .advantagesAhead(Iterables.filter(person.advantagesAhead(), topic -> !task.involves(topic)))
                .disadvantagesAhead(Iterables.filter(person.disadvantagesAhead(), topic -> !task.involves(topic)))
                .edgesAhead(Iterables.filter(
                        person.edgesAhead(), edge -> !edge.guard().holdsFor(person, task)))
                .practised(practises ? Words.plus(person.practised(), task.skill()) : person.practised())
                .build();
    }

    /** How many sources of Disadvantage there are. */
    long disadvantages() {
        return task.disadvantages().stream().filter(source -> !ignores(source)).count()
                + person.disadvantagesAhead().stream().filter(task::involves).count()
                + hindrances().size()
                + edges(EdgeKinds.DISADVANTAGE).count();
    }

    ImmutableList<StrikeCost> hindrances() {
        return Stream.<StrikeCost>concat(
                        person.minorConditions().stream().filter(condition -> !ignores(condition)),
                        person.liabilities().stream())
                .filter(cost -> cost.hinders(task))
                .collect(toImmutableList());
    }

    boolean isHinderedByCondition() {
        return person.conditions().stream().anyMatch(condition -> condition.hinders(task) && !ignores(condition));
    }

    private boolean ignores(StrikeCondition condition) {
        return ignores(Words.key(condition.name()))
                || (condition.isMajor() && ignores(RollFacts.MAJOR_CONDITIONS))
                || (RollFacts.isEmotional(condition)
                        && (ignores(RollFacts.EMOTIONS) || (condition.isMinor() && ignores(RollFacts.MINOR_EMOTIONS))));
    }

    private boolean ignores(String what) {
        return edges(EdgeKinds.IGNORING).anyMatch(edge -> edge.subjects().contains(what));
    }
}
