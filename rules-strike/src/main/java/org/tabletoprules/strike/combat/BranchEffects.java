package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;

/** Effects that arrange other effects. */
public final class BranchEffects {
    private BranchEffects() {}

    public static CombatEffect inOrder(CombatEffect... effects) {
        ImmutableList<CombatEffect> steps = Stream.of(effects)
                .flatMap(effect -> effect.meaning() instanceof InOrder inner ? inner.steps.stream() : Stream.of(effect))
                .collect(toImmutableList());
        return steps.size() == 1 ? steps.get(0) : new CombatEffect(new InOrder(steps));
    }

    public static CombatEffect ifElse(When condition, CombatEffect ifSo, CombatEffect otherwise) {
        return new CombatEffect(new IfElse(condition, ifSo, otherwise));
    }

    /** Once for each, who is then the target. */
    public static CombatEffect forEach(Who who, CombatEffect effect) {
        return new CombatEffect(new ForEach(who, effect));
    }

    /** As the doing of each of these, who is then "you", while the former "you" is the target. */
    public static CombatEffect doneBy(Who who, CombatEffect effect) {
        return new CombatEffect(new DoneBy(who, effect));
    }

    /** With its choices made by someone else, such as the victim. */
    public static CombatEffect decidedBy(Who who, CombatEffect effect) {
        return new CombatEffect(new DecidedBy(who, effect));
    }

    /** With an amount, read now, as {@link Amount#NUMBER}. */
    public static CombatEffect noting(Amount amount, CombatEffect effect) {
        return new CombatEffect(new NoteNumber(amount, effect));
    }

    /** With a creature's present square as {@link Who#SPOT}. */
    public static CombatEffect atSquareOf(Who who, CombatEffect effect) {
        return new CombatEffect(new NoteSquare(who, effect));
    }

    /** A Saving Throw for each, who is then the target. */
    public static CombatEffect save(Who who, CombatEffect ifFailed, CombatEffect ifPassed) {
        return new CombatEffect(new SavingThrow(who, ifFailed, ifPassed));
    }

    /** As {@link #save}, when nothing happens to those who pass. */
    public static CombatEffect saveOr(Who who, CombatEffect ifFailed) {
        return save(who, ifFailed, CombatEffect.NOTHING);
    }

    /** You roll a die, tagged for modifiers and triggers, and its face is the {@link Amount#NUMBER}. */
    public static CombatEffect rollDie(String tag, CombatEffect effect) {
        return new CombatEffect(new RollDie(Catalogue.idFor(tag), effect));
    }

    /** One of the options whose condition holds, in the order given, by a die with a face for each. Nothing modifies the roll. */
    public static CombatEffect randomOf(List<ChooserEffects.Alternative> options) {
        return new CombatEffect(new DrawEffects.RandomOption(ImmutableList.copyOf(options)));
    }

    /** You make a Saving Throw on a bare die, which no feature, Condition or trigger can sway. */
    public static CombatEffect unalterableSave(CombatEffect ifPassed) {
        return new CombatEffect(new UnalterableSave.SaveOnBareDie(ifPassed));
    }

    /** Only the first such effect in a use of a power happens, however many targets are hit. */
    public static CombatEffect oncePerUse(CombatEffect effect) {
        return new CombatEffect(new UseEffects.OnceInThisUse(effect));
    }

    record InOrder(ImmutableList<CombatEffect> steps) implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            steps.forEach(step -> arena.then(step, scope));
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            double total = 0;
            for (CombatEffect step : steps) {
                total += step.worth(arena, scope);
            }
            return total;
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return steps.isEmpty() || Iterables.any(steps, step -> step.isPossible(arena, scope));
        }

        @Override
        public String text() {
            return steps.isEmpty()
                    ? "nothing"
                    : steps.stream().map(CombatEffect::text).collect(joining(", then "));
        }
    }

    record IfElse(When condition, CombatEffect ifSo, CombatEffect otherwise) implements CombatEffect.Deed {
        private CombatEffect branch(Arena arena, Scope scope) {
            return condition.holds(arena, scope) ? ifSo : otherwise;
        }

        @Override
        public void run(Arena arena, Scope scope) {
            arena.then(branch(arena, scope), scope);
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return branch(arena, scope).worth(arena, scope);
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            CombatEffect branch = branch(arena, scope);
            return !branch.isNothing() && branch.isPossible(arena, scope);
        }

        @Override
        public String text() {
            return "(if " + condition.text() + ": " + ifSo.text()
                    + (otherwise.isNothing() ? "" : "; otherwise " + otherwise.text()) + ")";
        }
    }

    /** Runs an effect in other scopes. */
    interface Rescoping extends CombatEffect.Deed {
        CombatEffect effect();

        List<Scope> scopes(Arena arena, Scope scope);

        @Override
        default void run(Arena arena, Scope scope) {
            scopes(arena, scope).forEach(inner -> arena.then(effect(), inner));
        }

        @Override
        default double worth(Arena arena, Scope scope) {
            double total = 0;
            for (Scope inner : scopes(arena, scope)) {
                total += Appraisal.sign(arena, arena.get(scope.self()), arena.get(inner.self()))
                        * effect().worth(arena, inner);
            }
            return total;
        }

        @Override
        default boolean isPossible(Arena arena, Scope scope) {
            return Iterables.any(scopes(arena, scope), inner -> effect().isPossible(arena, inner));
        }
    }

    record ForEach(Who who, CombatEffect effect) implements Rescoping {
        @Override
        public List<Scope> scopes(Arena arena, Scope scope) {
            return Lists.transform(who.all(arena, scope), creature -> scope.aimedAt(creature.index));
        }

        @Override
        public String text() {
            return "(with " + who.text() + " as the target: " + effect.text() + ")";
        }
    }

    record DoneBy(Who who, CombatEffect effect) implements Rescoping {
        @Override
        public List<Scope> scopes(Arena arena, Scope scope) {
            return Lists.transform(who.all(arena, scope), creature -> scope.doneBy(creature.index));
        }

        @Override
        public String text() {
            return "(as " + who.text() + ": " + effect.text() + ")";
        }
    }

    record DecidedBy(Who who, CombatEffect effect) implements Rescoping {
        @Override
        public List<Scope> scopes(Arena arena, Scope scope) {
            Creature decider = who.first(arena, scope);
            return List.of(decider == null ? scope : scope.decidedBy(decider.index));
        }

        @Override
        public String text() {
            return effect.text() + ", as " + who.doing("decide", "decides");
        }
    }

    record NoteNumber(Amount amount, CombatEffect effect) implements Rescoping {
        @Override
        public List<Scope> scopes(Arena arena, Scope scope) {
            return List.of(scope.withNumber(amount.in(arena, scope)));
        }

        @Override
        public String text() {
            return "note " + amount.text() + " and " + effect.text();
        }
    }

    record NoteSquare(Who who, CombatEffect effect) implements Rescoping {
        @Override
        public List<Scope> scopes(Arena arena, Scope scope) {
            Footprint place = who.place(arena, scope);
            return place == null ? List.of() : List.of(scope.at(place.corner()));
        }

        @Override
        public String text() {
            return "note " + who.possessive() + " square and " + effect.text();
        }
    }

    record SavingThrow(Who who, CombatEffect ifFailed, CombatEffect ifPassed) implements CombatEffect.Deed {
        private static Scope inner(Scope scope, Creature roller) {
            return scope.target() == roller.index ? scope : scope.aimedAt(roller.index);
        }

        @Override
        public void run(Arena arena, Scope scope) {
            for (Creature roller : who.all(arena, scope)) {
                String against = scope.cause().replace('-', ' ');
                arena.then(new Saves.Save(
                        roller.index, scope.source(), Saves.SAVE, against, ifFailed, ifPassed, inner(scope, roller)));
            }
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            double total = 0;
            for (Creature roller : who.all(arena, scope)) {
                double pass = Saves.chanceToPass(arena, roller);
                total += pass * ifPassed.worth(arena, inner(scope, roller))
                        + (1 - pass) * ifFailed.worth(arena, inner(scope, roller));
            }
            return total;
        }

        @Override
        public String text() {
            return "a Saving Throw for " + who.text()
                    + Stream.of(
                                    ifFailed.isNothing() ? "" : "failed: " + ifFailed.text(),
                                    ifPassed.isNothing() ? "" : "passed: " + ifPassed.text())
                            .filter(part -> !part.isEmpty())
                            .collect(joining("; ", " (", ")"));
        }
    }

    record RollDie(String tag, CombatEffect effect) implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            arena.then(new Saves.Table(scope.self(), tag, effect, scope));
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return IntStream.rangeClosed(1, 6)
                            .mapToDouble(face -> effect.worth(arena, scope.withNumber(face)))
                            .sum()
                    / 6;
        }

        @Override
        public String text() {
            return "roll a die: " + effect.text();
        }
    }

    record Possible(CombatEffect effect) implements When.Test {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return effect.isPossible(arena, scope);
        }

        @Override
        public String text() {
            return "there is a way to " + effect.text();
        }
    }
}
