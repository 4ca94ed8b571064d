package org.tabletoprules.strike.combat.words;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.Collections;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.text.Grammar;

/** The two effects that any other can be joined by: {@link CombatEffect#then} and {@link CombatEffect#onlyIf}. */
public final class SequenceWords {
    private SequenceWords() {}

    @Word(id = "in-order", doc = "Runs effects one after another.")
    public record InOrder(@Key("steps") ImmutableList<CombatEffect> steps) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            steps.forEach(step -> arena.then(step, scope));
        }

        @Override
        public boolean tidiesUp() {
            return true;
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return steps.isEmpty() || Iterables.any(steps, step -> arena.isPossible(step, scope));
        }

        @Override
        public String text() {
            return steps.isEmpty() ? "nothing happens" : Grammar.sequence(Lists.transform(steps, CombatEffect::text));
        }
    }

    @Word(id = "repeated", doc = "Runs an effect a number of times, up to 100.")
    public record Repeat(
            @Key("times") int times, @Key("effect") CombatEffect effect) implements Effect {
        public Repeat {
            Require.within("the times to repeat", times, 1, 100);
        }

        @Override
        public void run(Arena arena, Scope scope) {
            Collections.nCopies(times, effect).forEach(step -> arena.then(step, scope));
        }

        @Override
        public boolean tidiesUp() {
            return true;
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return arena.isPossible(effect, scope);
        }

        @Override
        public String text() {
            return Grammar.sequence(Collections.nCopies(times, effect.text()));
        }
    }

    @Word(id = "if-else", doc = "Runs one effect if a condition holds, and otherwise another.")
    public record IfElse(
            @Key("condition") When condition,
            @Key("ifSo") CombatEffect ifSo,
            @Key("otherwise") CombatEffect otherwise) implements Effect {
        public CombatEffect branch(Arena arena, Scope scope) {
            return arena.holds(condition, scope) ? ifSo : otherwise;
        }

        @Override
        public void run(Arena arena, Scope scope) {
            arena.then(branch(arena, scope), scope);
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            CombatEffect branch = branch(arena, scope);
            return !branch.isNothing() && arena.isPossible(branch, scope);
        }

        @Override
        public String text() {
            String yes = ifSo.isNothing() ? "" : Grammar.branch(ifSo);
            String no = otherwise.isNothing() ? "" : Grammar.branch(otherwise);
            if (condition.text().isEmpty() || yes.equals(no)) {
                return yes;
            }
            if (condition.equals(When.possible(ifSo))) {
                return yes + (no.isEmpty() ? "" : ". if that cannot be done, " + no);
            }
            return yes.isEmpty()
                    ? "if " + Grammar.denial(condition) + ", " + no
                    : "if " + condition.text() + ", " + yes + (no.isEmpty() ? "" : ". otherwise, " + no);
        }
    }
}
