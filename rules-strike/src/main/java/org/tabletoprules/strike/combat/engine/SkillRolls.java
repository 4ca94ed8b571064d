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
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.engine.BareRoll;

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

            SkillRoll dice = roll.plain(arena);
            SkillOutcome outcome = dice.table().outcomeOf(attempt.face());
            arena.tell(
                    FightEvents.SkillRolled.class,
                    () -> new FightEvents.SkillRolled(arena.get(roll.roller()).name(), roll.skill(), outcome, cause));
            arena.get(roll.roller()).sheet.standing().ifPresent(standing -> {
                Standing after = BareRoll.after(standing, roll.skill(), roll.changed(arena, dice), attempt.face());
                if (!after.equals(standing)) {
                    Fighter roller = arena.edit(roll.roller());
                    roller.sheet = roller.sheet.withStanding(after.withActionPoints(standing.actionPoints()));
                    CounterChanges.add(
                            arena,
                            roll.roller(),
                            Counter.ACTION_POINTS,
                            after.actionPoints() - standing.actionPoints(),
                            cause);
                }
            });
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
                    .map(standing -> BareRoll.of(standing, skill))
                    .orElse(SkillRoll.skilled());
        }

        SkillRoll changed(Arena arena, SkillRoll plain) {
            Fighter creature = arena.get(roller);
            SkillRoll roll =
                    arena.is(creature, CombatStats.ROLL_DISADVANTAGE, arena.top()) ? plain.withDisadvantage() : plain;
            return hasAdvantage || arena.is(creature, CombatStats.ROLL_ADVANTAGE, arena.top())
                    ? roll.withAdvantage()
                    : roll;
        }

        @Override
        public RollRequest dice(Arena arena) {
            return new RollRequest(
                    "skill",
                    arena.get(roller),
                    skill,
                    changed(arena, plain(arena)).map(result -> result.total()));
        }

        @Override
        public void rolled(Arena arena, int total) {
            arena.rewrite(arena.top().withFace(total));
        }
    }
}
