package org.tabletoprules.strike.skill.engine;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.NextRolls;
import org.tabletoprules.strike.skill.rules.SkillDice;
import org.tabletoprules.strike.skill.words.EdgePrice;
import org.tabletoprules.strike.skill.words.EdgesAfterDice;
import org.tabletoprules.strike.skill.words.EdgesInForce;
import org.tabletoprules.strike.skill.words.EffectWord;
import org.tabletoprules.strike.skill.words.Fact;
import org.tabletoprules.strike.skill.words.Situation;

/** What a sheet brings to a Skill Roll that stops for no choice, as in a fight, and takes from it. */
public final class BareRoll {
    private BareRoll() {}

    /** With any helping die that was set up for it. */
    public static SkillRoll of(Standing roller, String skill) {
        return new Situation(roller, SkillTask.of(skill))
                .changed(roller.rollFor(skill), (word, dice) -> word.changeInScene(dice, roller, SkillDice.ONE));
    }

    /** Whether a narrow win with this roll, in an Opposed Roll, is a total one. */
    public static boolean winsTotally(Standing roller, String skill, SkillRoll roll) {
        return new Situation(roller, task(skill, DiceSteps.factsOf(roll))).has(EdgesInForce.TotalWin.class);
    }

    private static SkillTask task(String skill, List<Fact.OfTheRoll> facts) {
        return SkillTask.of(skill).involving(facts.stream().map(Fact::toString).toList());
    }

    /** With the tokens and Costs that a task brings to a die with no outcome, such as a preparation's. */
    public static Standing afterDie(Standing roller, SkillTask task) {
        Standing after = roller;
        for (SkillEdge edge : AfterRoll.rewardsOfDie(roller, task).toList()) {
            if (edge.effects().isEmpty()
                    && edge.actionPoints() == 0
                    && !roller.edgesAhead().contains(edge)) {
                after = new EdgePrice(edge).paidBy(after);
            }
        }
        return after;
    }

    /** With the tokens and Action Points that it earns, and without what was set up for it. */
    public static Standing after(Standing roller, String skill, SkillRoll roll, int total) {
        List<Fact.OfTheRoll> facts = DiceSteps.factsOf(roll);
        facts.add(roll.table().outcomeOf(total).isSuccess() ? Fact.OfTheRoll.SUCCESS : Fact.OfTheRoll.TWIST);
        if (total >= SkillDice.SIDES) {
            facts.add(Fact.OfTheRoll.SIX);
        }
        if (new Situation(roller, SkillTask.of(skill)).isHinderedByCondition()) {
            facts.add(Fact.OfTheRoll.HINDERED);
        }
        SkillTask task = task(skill, facts);
        Standing after = roller;
        Set<String> earned = new HashSet<>();
        for (SkillEdge edge :
                new Situation(roller, task).edges(EdgesAfterDice.Reward.class).toList()) {
            EdgePrice price = new EdgePrice(edge);
            after = edge.effects().isEmpty() && price.canBePaidBy(after, task) && earned.add(edge.name())
                    ? price.paidBy(after)
                    : after;
            for (SkillEffect effect : roller.edgesAhead().contains(edge) ? edge.effects() : List.<SkillEffect>of()) {
                after = effect.kind() instanceof EffectWord.OnSheet change
                                && effect.guard().holdsFor(after, task)
                        ? change.applyTo(after)
                        : after;
            }
        }
        return NextRolls.spent(after, task);
    }
}
