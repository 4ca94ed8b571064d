package org.tabletoprules.strike.combat.words;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.Roster;
import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.engine.UnopposedRoll;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.skill.SkillTask;

/** The words that traps, environments, allies and other parts of a scene need. */
public final class SceneWords {
    private SceneWords() {}

    @Word(id = "skill-attempt", doc = "Has you make a Skill Roll, whose Cost is a Strike.")
    public record SkillAttempt(
            @Key("skill") String skill,
            @Key("ifSuccess") CombatEffect ifSuccess,
            @Key("ifTwist") CombatEffect ifTwist,
            @Key("physical") boolean isPhysical)
            implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            SkillTask task = SkillTask.of(skill);
            arena.then(new UnopposedRoll(isPhysical ? task.physical() : task, ifSuccess, ifTwist, scope));
        }

        @Override
        public String text() {
            return "roll " + skill + " (on a Success: " + ifSuccess.text()
                    + (ifTwist.isNothing() ? "" : "; on a Twist: " + ifTwist.text()) + ")";
        }
    }

    @Word(id = "random-creature", doc = "Picks a creature by a die, who is then the target.")
    public record RandomCreature(
            @Key("among") Who among, @Key("effect") CombatEffect effect) implements Effect {
        /** The size of the die must not tell of the Hidden. */
        public List<Fighter> open(Arena arena, Scope scope) {
            return arena.all(among, scope).stream()
                    .filter(each -> !Secrets.isSecret(arena, each))
                    .toList();
        }

        @Override
        public void run(Arena arena, Scope scope) {
            ImmutableList<Integer> open =
                    open(arena, scope).stream().map(each -> each.index).collect(toImmutableList());
            if (open.size() > 1) {
                arena.then(new Lot(open, effect, scope));
            } else {
                open.forEach(only -> arena.then(effect, scope.aimedAt(only)));
            }
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !open(arena, scope).isEmpty();
        }

        @Override
        public String text() {
            return "(with " + Grammar.one(among) + " at random as the target: " + effect.text() + ")";
        }
    }

    record Lot(ImmutableList<Integer> among, CombatEffect effect, Scope scope) implements Frame.DiceRoll {
        @Override
        public RollRequest dice(Arena arena) {
            String names = among.stream().map(index -> arena.get(index).name()).collect(joining(", "));
            return new RollRequest("die", arena.get(scope.self()), "one of " + names, Dice.of(1, among.size()));
        }

        @Override
        public void rolled(Arena arena, int face) {
            arena.then(effect, scope.aimedAt(among.get(face - 1)));
        }
    }

    @Word(id = "shared-uses-left", doc = "Whether a counter, summed over everyone, is below a number of uses.")
    public record SharedUsesLeft(
            @Key("counter") String counter, @Key("uses") int uses) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return arena.creatures.stream()
                            .mapToInt(each -> each.count(new Counter(counter)))
                            .sum()
                    < uses;
        }

        @Override
        public String text() {
            return uses == 1 ? "nobody has used it" : "it has been used fewer than " + uses + " times in all";
        }
    }

    @Word(id = "outclasses-heroes", doc = "Whether you are a monster more than so many levels above every hero.")
    public record OutclassesHeroes(@Key("levels") int levels) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            Fighter self = arena.get(scope.self());
            return self.side == CombatSide.MONSTERS
                    && !self.isObject()
                    && self.sheet.level() > Roster.partyLevel(arena) + levels;
        }

        @Override
        public String text() {
            return "you are a monster more than " + levels + " levels above every hero";
        }
    }
}
