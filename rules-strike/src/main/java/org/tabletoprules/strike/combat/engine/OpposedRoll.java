package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.Roll;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillHelper;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.engine.FightContest;
import org.tabletoprules.strike.skill.engine.Scene;
import org.tabletoprules.strike.skill.engine.ScenePlay;
import org.tabletoprules.strike.skill.engine.Side;

/**
 * An Opposed Roll by the creature whose scope it is, Skilled against Skilled. The number that the effect sees is its margin.
 *
 * @param opponents the first rolls, and the others help
 */
public record OpposedRoll(String topic, ImmutableList<Integer> opponents, CombatEffect effect, Scope scope)
        implements SkillRolls.Played {
    @Override
    public void run(Arena arena) {
        List<Fighter> rollers = Stream.concat(Stream.of(scope.self()), opponents.stream())
                .map(arena::get)
                .toList();
        List<Standing> ours = SkillRolls.seersOf(arena, rollers.get(0), opponents);
        List<Standing> theirs = new ArrayList<>(SkillRolls.seersOf(arena, rollers.get(1), Roster.indexesOf(rollers)));
        theirs.removeAll(ours);
        boolean isBare = ours.isEmpty()
                && theirs.isEmpty()
                && rollers.stream().allMatch(Standings::isBlank)
                && !OpenRoll.isAwaited(arena);
        if (isBare || arena.notes.contains(Arena.Note.EARLIER_RULES)) {
            arena.then(new BareDice(this));
            return;
        }
        List<Side> helpers = rollers.stream()
                .skip(2)
                .map(helper -> side(arena, helper, List.of(), List.of()))
                .toList();
        List<Side> sides =
                List.of(side(arena, rollers.get(0), List.of(), ours), side(arena, rollers.get(1), helpers, theirs));
        goOn(arena, ScenePlay.start(new FightContest(sides, helpers), telling(arena)));
    }

    private Side side(Arena arena, Fighter roller, List<Side> helpers, List<Standing> seers) {
        List<SkillEdge> edges = new ArrayList<>(SkillRolls.edgesOf(arena, roller));
        edges.add(SkillEdges.skill("Skilled"));
        return new Side(
                Standings.orBlank(roller),
                SkillRolls.swayed(arena, SkillTask.of(topic).withoutLearning(), SkillRolls.incident(roller, topic)),
                List.copyOf(Lists.transform(helpers, helper -> new SkillHelper(helper.roller(), helper.task()))),
                List.of(),
                edges,
                Optional.empty(),
                Optional.empty(),
                List.of(),
                seers,
                List.of());
    }

    @Override
    public Scene withSides(Scene scene, List<Side> sides) {
        return new FightContest(sides, ((FightContest) scene).helpers());
    }

    @Override
    public void finish(Arena arena, ScenePlay play) {
        arena.then(effect, scope.withNumber(FightContest.margin(play)));
    }

    /** Everyone's dice at once, where no sheet and no trigger can bear on them. Their id is the one that format 1 stored. */
    record BareDice(OpposedRoll roll) implements Frame.DiceRoll {
        @Override
        public RollRequest dice(Arena arena) {
            Fighter self = arena.get(roll.scope.self());
            SkillRoll theirs = roll.opponents.stream()
                    .map(index -> diceOf(arena, arena.get(index)))
                    .reduce((first, helper) -> first.helpedBy(helper))
                    .orElseThrow();
            Roll<Integer> margin =
                    diceOf(arena, self).score().combine(theirs.score(), (own, other) -> own.total() - other.total());
            return new RollRequest(roll.topic, self, roll.topic, margin);
        }

        private SkillRoll diceOf(Arena arena, Fighter roller) {
            if (arena.notes.contains(Arena.Note.EARLIER_RULES)) {
                return SkillRoll.skilled();
            }
            Incident attempt = SkillRolls.incident(roller, roll.topic);
            SkillRoll dice = arena.is(roller, CombatStats.ROLL_ADVANTAGE, attempt)
                    ? SkillRoll.skilled().withAdvantage()
                    : SkillRoll.skilled();
            return arena.is(roller, CombatStats.ROLL_DISADVANTAGE, attempt) ? dice.withDisadvantage() : dice;
        }

        @Override
        public void rolled(Arena arena, int margin) {
            arena.then(roll.effect, roll.scope.withNumber(margin));
        }
    }
}
