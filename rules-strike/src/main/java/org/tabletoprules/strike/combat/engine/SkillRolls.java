package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.SkillRoll;

/** A Skill Roll in a fight, whose Cost is a Strike. */
public final class SkillRolls {
    private SkillRolls() {}

    public record Attempt(SkillDice roll, CombatEffect ifSuccess, CombatEffect ifTwist, Scope scope) implements Frame {
        @Override
        public void run(Arena arena) {
            arena.then(new OpenRoll(
                    Incident.of(
                            roll.roller(), Scope.NOBODY, ImmutableSet.of(Tags.SKILL, Catalogue.idFor(roll.skill()))),
                    roll));
            arena.then(new Result(this));
            arena.then(new Frame.Close());
        }
    }

    record Result(Attempt made) implements Frame {
        @Override
        public void run(Arena arena) {
            SkillDice roll = made.roll();
            String cause = made.scope().cause();
            Incident attempt = arena.top();

            SkillOutcome outcome = roll.plain(arena).table().outcomeOf(attempt.face());
            arena.tell(
                    FightEvents.SkillRolled.class,
                    () -> new FightEvents.SkillRolled(arena.get(roll.roller()).name(), roll.skill(), outcome, cause));
            CounterChanges.add(arena, roll.roller(), Counter.STRIKES, outcome.hasCost() ? 1 : 0, cause);
            arena.then(outcome.isSuccess() ? made.ifSuccess() : made.ifTwist(), made.scope());
        }
    }

    public record SkillDice(int roller, String skill, boolean hasAdvantage) implements Frame.DiceRoll {
        SkillRoll plain(Arena arena) {
            return arena.get(roller)
                    .sheet
                    .standing()
                    .map(standing -> arena.is(arena.get(roller), CombatStats.STEADY_HANDS)
                            ? standing.withEdges(List.of(SkillEdges.ignoring("Steady", "Winded", "Exhausted")))
                            : standing)
                    .map(standing -> standing.rollFor(skill))
                    .orElse(SkillRoll.skilled());
        }

        @Override
        public RollRequest dice(Arena arena) {
            Fighter creature = arena.get(roller);
            SkillRoll roll = plain(arena);
            roll = arena.is(creature, CombatStats.ROLL_DISADVANTAGE, arena.top()) ? roll.withDisadvantage() : roll;
            return new RollRequest(
                    "skill",
                    creature,
                    skill,
                    (hasAdvantage || arena.is(creature, CombatStats.ROLL_ADVANTAGE, arena.top())
                                    ? roll.withAdvantage()
                                    : roll)
                            .map(result -> result.total()));
        }

        @Override
        public void rolled(Arena arena, int total) {
            arena.rewrite(arena.top().withFace(total));
        }
    }
}
