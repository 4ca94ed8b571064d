package org.tabletoprules.strike.combat.words;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.engine.OpenRoll;
import org.tabletoprules.strike.combat.engine.Roster;
import org.tabletoprules.strike.combat.engine.SkillRolls;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Grabs;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.Standing;

/** The word for dragging those whom you have Grabbed. */
public final class DragWords {
    private static final int TOTAL_WIN = 3;

    private DragWords() {}

    /** The number that the effect sees is your margin. */
    @Word(id = "dragging", doc = "Makes the Opposed Roll to drag, whose margin is then the number at hand.")
    public record DragRoll(@Key("effect") CombatEffect effect) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            List<Fighter> victims = Grabs.victimsOf(arena, arena.get(scope.self()));
            if (victims.isEmpty() || !OpenRoll.isAwaited(arena)) {
                arena.then(new OpposedRoll(effect, scope));
                return;
            }
            ImmutableSet<String> tags = ImmutableSet.of(Tags.SKILL);
            arena.then(new OpenRoll(
                    Incident.of(scope.self(), Scope.NOBODY, tags), new Side(ImmutableList.of(scope.self()))));
            arena.then(new OpenRoll(
                    Incident.of(victims.get(0).index, Scope.NOBODY, tags), new Side(Roster.indexesOf(victims))));
            arena.then(new Compare(effect, scope));
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            Fighter self = arena.get(scope.self());
            return !Grabs.victimsOf(arena, self).isEmpty() && Abilities.canMove(arena, self);
        }

        @Override
        public String text() {
            return "make an Opposed Roll against those you hold: "
                    + effect.text().replace("that number", "your margin");
        }

        /** The first rolls, and the others help. */
        private static SkillRoll rollOf(Arena arena, List<Integer> side) {
            return side.stream()
                    .map(index -> rollOf(arena, arena.get(index)))
                    .reduce((roll, helper) -> roll.helpedBy(helper))
                    .orElse(SkillRoll.skilled());
        }

        private static SkillRoll rollOf(Arena arena, Fighter roller) {
            SkillRoll roll = SkillRoll.skilled()
                    .withMajorConditions(roller.sheet
                            .standing()
                            .map(Standing::majorConditions)
                            .orElse(0));
            Incident attempt = Incident.of(roller.index, Scope.NOBODY, ImmutableSet.of(Tags.SKILL));
            roll = arena.is(roller, CombatStats.ROLL_ADVANTAGE, attempt) ? roll.withAdvantage() : roll;
            return arena.is(roller, CombatStats.ROLL_DISADVANTAGE, attempt)
                            || SkillRolls.isHinderedAsOpposed(roller, "drag")
                    ? roll.withDisadvantage()
                    : roll;
        }

        private static SkillRoll swayed(Arena arena, List<Integer> side, Incident attempt) {
            SkillRoll roll = rollOf(arena, side);
            return arena.is(arena.get(attempt.actor()), CombatStats.ROLL_ADVANTAGE, attempt)
                    ? roll.withAdvantage()
                    : roll;
        }

        /** An edge of the winner's, such as Underestimated, may make a narrow win a total one. */
        private static int widened(Arena arena, int margin, int winner, SkillRoll roll) {
            boolean isTotal = SkillRolls.winsTotally(arena.get(winner), "drag", roll);
            return isTotal ? Integer.signum(margin) * Math.max(TOTAL_WIN, Math.abs(margin)) : margin;
        }

        /** The sides roll apart where a trigger may sway one of them. */
        record Side(ImmutableList<Integer> creatures) implements Frame.DiceRoll {
            @Override
            public RollRequest dice(Arena arena) {
                Fighter roller = arena.get(arena.top().actor());
                SkillRoll roll = swayed(arena, creatures, arena.top());
                return new RollRequest("drag", roller, "drag", roll.score().map(score -> score.total()));
            }

            @Override
            public void rolled(Arena arena, int total) {
                arena.rewrite(arena.top().withFace(total));
            }
        }

        record Compare(CombatEffect effect, Scope scope) implements Frame {
            @Override
            public void run(Arena arena) {
                Incident theirs = arena.top();
                arena.close();
                int margin = arena.top().face() - theirs.face();
                Incident won = margin > 0 ? arena.top() : theirs;
                SkillRoll roll = swayed(arena, List.of(won.actor()), won);
                arena.then(effect, scope.withNumber(widened(arena, margin, won.actor(), roll)));
                arena.close();
            }
        }

        record OpposedRoll(CombatEffect effect, Scope scope) implements Frame.DiceRoll {
            @Override
            public RollRequest dice(Arena arena) {
                Fighter self = arena.get(scope.self());
                SkillRoll victims = rollOf(arena, Roster.indexesOf(Grabs.victimsOf(arena, self)));
                Roll<Integer> margin = rollOf(arena, self)
                        .score()
                        .combine(victims.score(), (own, theirs) -> own.total() - theirs.total());
                return new RollRequest("drag", self, "drag", margin);
            }

            @Override
            public void rolled(Arena arena, int margin) {
                Fighter self = arena.get(scope.self());
                List<Fighter> victims = Grabs.victimsOf(arena, self);
                Fighter winner = margin > 0 || victims.isEmpty() ? self : victims.get(0);
                arena.then(effect, scope.withNumber(widened(arena, margin, winner.index, rollOf(arena, winner))));
            }
        }
    }
}
