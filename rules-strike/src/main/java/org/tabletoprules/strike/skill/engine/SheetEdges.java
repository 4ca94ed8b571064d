package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.Optional;
import org.tabletoprules.strike.skill.EmotionalPower;
import org.tabletoprules.strike.skill.RollGuard;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.StrikeTokens;
import org.tabletoprules.strike.skill.rules.Learning;
import org.tabletoprules.strike.skill.rules.RelatedSkills;
import org.tabletoprules.strike.skill.rules.Tokens;
import org.tabletoprules.strike.skill.words.EdgesBeforeDice;
import org.tabletoprules.strike.skill.words.Fact;
import org.tabletoprules.strike.skill.words.Situation;

/** The edges that anyone's sheet gives. Whether a Skill or Complication is fitting is for the table to judge. */
final class SheetEdges {
    private SheetEdges() {}

    static ImmutableList<SkillEdge> of(Standing roller, SkillTask task) {
        ImmutableList.Builder<SkillEdge> edges = ImmutableList.builder();
        boolean namesATrick = roller.tricks().stream().anyMatch(trick -> task.involves(trick.name()));
        for (SkillTrick trick : roller.tricks()) {
            if ((task.involves(trick.skill()) || task.involves(trick.name()))
                    && !EdgesBeforeDice.Automatic.of(trick).isBarredFor(roller)) {
                edges.add(use(roller, trick));
                // A Trick goes by its own Skill, whatever the task's is.
                new Situation(
                                roller,
                                SkillTask.of(trick.skill())
                                        .involving(task.topics())
                                        .involving(task.skill(), trick.name()))
                        .edges(EdgesBeforeDice.TrickFuel.class)
                        .filter(fuel -> !namesATrick || task.involves(trick.name()))
                        .forEach(fuel -> edges.add(fuelled(fuel)));
            }
        }
        for (String skill : new RelatedSkills(roller, Optional.of(task)).names()) {
            edges.add(checked(
                    roller,
                    SkillEdges.advantage("Related " + skill).costingActionPoints(1),
                    StrikeTokens.skillChecks(skill)));
        }
        if (roller.follows(StrikeHouseRule.NATURAL_ADVANCEMENT)
                && Fact.OfTheRoll.SIX.holds(roller, task)
                && !Learning.tier(roller, task.skill()).isUntrained()) {
            edges.add(checked(roller, SkillEdges.bonusTrade("Check"), StrikeTokens.skillChecks(task.skill())));
        }
        for (String trouble : roller.troubles()) {
            edges.add(SkillEdges.automatic("Play up " + trouble, SkillOutcome.TWIST)
                    .earningActionPoints(1));
        }
        for (EmotionalPower power : roller.emotionalPowers()) {
            if (power.topics().stream().anyMatch(task::involves)) {
                edges.add(reroll(power));
            }
            if (power.isOverwhelming()) {
                edges.add(lastAct(power));
            }
        }
        roller.fallback()
                .ifPresent(fallback -> edges.add(SkillEdges.rescue("Fallback").oncePerSession()));
        return edges.build();
    }

    private static SkillEdge use(Standing roller, SkillTrick trick) {
        SkillEdge use = SkillEdges.automatic("Trick " + trick.name(), SkillOutcome.SUCCESS_WITH_BONUS);
        String checks = StrikeTokens.trickChecks(trick.name());
        return trick.isFree() || Tokens.count(roller, checks) >= StrikeTokens.CHECKS_TO_MASTER_A_TRICK
                ? use
                : checked(roller, use.costingActionPoints(1), checks);
    }

    private static SkillEdge checked(Standing roller, SkillEdge edge, String checks) {
        return roller.follows(StrikeHouseRule.NATURAL_ADVANCEMENT) ? edge.earningTokens(checks, 1) : edge;
    }

    /** It keeps the fuel's name, so that a fuel that is once a session is so across Tricks. */
    private static SkillEdge fuelled(SkillEdge fuel) {
        return new SkillEdge.Builder()
                .from(fuel)
                .kind(new EdgesBeforeDice.Automatic(SkillOutcome.SUCCESS_WITH_BONUS, ImmutableSet.of()))
                .guard(RollGuard.ALWAYS)
                .build();
    }

    static SkillEdge reroll(EmotionalPower power) {
        return SkillEdges.lowReroll(power.name(), power.rating());
    }

    static SkillEdge lastAct(EmotionalPower power) {
        return SkillEdges.automatic("Let go of " + power.name(), SkillOutcome.SUCCESS);
    }
}
