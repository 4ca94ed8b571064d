package org.tabletoprules.strike.combat.words;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Formula;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.text.TagNames;

/** Tests of the moment and of the fight, and ways to combine tests. {@link When} makes them. */
public final class ConditionWords {
    private ConditionWords() {}

    @Word(id = "all-of", doc = "Whether every test holds.")
    public record AllOf(@Key("tests") ImmutableList<When> tests) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            for (int index = 0; index < tests.size(); index++) {
                if (!arena.holds(tests.get(index), scope)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public String text() {
            return tests.isEmpty()
                    ? "always"
                    : Grammar.tests(toWhen()).stream()
                            .map(AllOf::grouped)
                            .distinct()
                            .collect(joining(" and "));
        }

        private static String grouped(When test) {
            return Condition.of(test) instanceof AnyOf any && any.kind().isEmpty() && !test.isWorded()
                    ? "either " + test.text()
                    : test.text();
        }

        @Override
        public String denial() {
            return tests.isEmpty()
                    ? "never"
                    : Grammar.tests(toWhen()).stream().map(Grammar::denial).collect(joining(" or "));
        }

        @Override
        public List<When> conjuncts() {
            return tests;
        }
    }

    @Word(id = "any-of", doc = "Whether any test holds.")
    public record AnyOf(@Key("tests") ImmutableList<When> tests) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            for (int index = 0; index < tests.size(); index++) {
                if (arena.holds(tests.get(index), scope)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public String text() {
            return kind().map(kind -> "it is " + kind)
                    .orElseGet(() -> said().map(When::text).collect(joining(" or ")));
        }

        private Stream<When> said() {
            return tests.stream()
                    .filter(test -> !test.text().isEmpty())
                    .flatMap(test -> Condition.of(test) instanceof AnyOf inner && !test.isWorded()
                            ? inner.said()
                            : Stream.of(test));
        }

        @Override
        public String denial() {
            return kind().map(kind -> "it is not " + kind)
                    .orElseGet(() -> said().map(Grammar::denial).collect(joining(" and ")));
        }

        @Override
        public Optional<String> kind() {
            List<String> kinds =
                    said().flatMap(test -> Condition.of(test).kind().stream()).toList();
            return !kinds.isEmpty() && kinds.size() == said().count()
                    ? Optional.of(Grammar.either(kinds))
                    : Optional.empty();
        }

        @Override
        public Optional<String> manner() {
            return kind().map(kind -> "with " + kind);
        }
    }

    @Word(id = "not", doc = "Whether a test fails.")
    public record Not(@Key("test") When test) implements Condition {

        @Override
        public boolean holds(Arena arena, Scope scope) {
            return !arena.holds(test, scope);
        }

        @Override
        public String text() {
            return Grammar.denial(test);
        }

        @Override
        public String denial() {
            return test.text();
        }

        @Override
        public Optional<String> manner() {
            return test.isWorded()
                    ? Optional.empty()
                    : Condition.of(test).manner().map(manner -> "other than " + manner);
        }
    }

    @Word(id = "tagged", doc = "Whether the moment, its power or its feature has an id or tag.")
    public record Tagged(
            @Key(value = "tag", names = "label") String tag) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return arena.live(scope).isTagged(tag);
        }

        @Override
        public String text() {
            return "it is " + TagNames.noun(tag);
        }

        @Override
        public Optional<String> kind() {
            return Optional.of(TagNames.noun(tag));
        }

        @Override
        public Optional<String> manner() {
            return Optional.of(TagNames.manner(tag));
        }
    }

    @Word(id = "rolled", doc = "Whether the die at hand shows a face in a range.")
    public record Rolled(
            @Key("lowest") int lowest, @Key("highest") int highest) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            int face = arena.live(scope).face();
            return face >= lowest && face <= highest;
        }

        @Override
        public String text() {
            return "the roll is " + faces();
        }

        @Override
        public Optional<String> manner() {
            return Optional.of("on a roll of " + faces());
        }

        private String faces() {
            return lowest + (lowest == highest ? "" : (highest == lowest + 1 ? " or " : " to ") + highest);
        }
    }

    @Word(id = "with-advantage", doc = "Whether the attack is rolled with Advantage.")
    public record WithAdvantage() implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            Incident attack = arena.live(scope);
            return attack.edge() > 0
                    && attack.edge() > arena.stat(arena.get(attack.target()), CombatStats.ATTACKERS_BETTER_DIE, attack);
        }

        @Override
        public String text() {
            return "the attack is rolled with Advantage";
        }

        @Override
        public Optional<String> manner() {
            return Optional.of("with Advantage");
        }
    }

    @Word(id = "targets", doc = "Whether the power at hand has a creature among its targets.")
    public record AimedAt(@Key("who") Who who) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            Fighter creature = arena.first(who, scope);
            Incident incident = arena.live(scope);
            return creature != null
                    && (incident.target() == creature.index
                            || incident.targets().contains(creature.index));
        }

        @Override
        public String text() {
            return "the attack is aimed at " + Grammar.one(who);
        }
    }

    @Word(id = "at-least", doc = "Whether one amount is at least another.")
    public record AtLeast(
            @Key("amount") Amount amount, @Key("least") Amount least) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return arena.valueOf(amount, scope) >= arena.valueOf(least, scope);
        }

        @Override
        public String text() {
            return Formula.of(amount).fixed().isPresent()
                    ? least.text() + " is " + amount.text() + (amount.text().equals("0") ? "" : " or less")
                    : amount.text() + " is at least " + least.text();
        }

        @Override
        public String denial() {
            return Formula.of(amount).fixed().isPresent()
                    ? least.text() + " is more than " + amount.text()
                    : amount.text() + " is less than " + least.text();
        }
    }

    @Word(id = "exists", doc = "Whether anyone is selected.")
    public record Exists(@Key("who") Who who) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return arena.first(who, scope) != null;
        }

        @Override
        public String text() {
            return "there is " + Grammar.one(who);
        }
    }

    @Word(id = "possible", doc = "Whether an effect could do anything.")
    public record Possible(@Key("effect") CombatEffect effect) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return arena.isPossible(effect, scope);
        }

        @Override
        public String text() {
            return "this can be done: " + effect.text();
        }
    }

    @Word(id = "odd-round", doc = "Whether the round is odd.")
    public record OddRound() implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return arena.round % 2 == 1;
        }

        @Override
        public String text() {
            return "the round is odd";
        }
    }

    @Word(id = "on-count", doc = "Whether the order of turns has come to an Initiative count.")
    public record OnCount(@Key("count") int count) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            if (arena.cursor < 0 || arena.cursor >= arena.order.size()) {
                return false;
            }
            Arena.Slot slot = arena.order.get(arena.cursor);
            List<Integer> own = arena.get(slot.creature()).sheet.initiative();
            // The one turn that a fixed order gives stands for each of a creature's own counts.
            return slot.count() == count || (own.contains(count) && slot.count() > Collections.max(own));
        }

        @Override
        public String text() {
            return "the Initiative count is " + count;
        }
    }

    @Word(id = "stepped-from-within", doc = "Whether the step at hand began near a creature or the spot.")
    public record SteppedFromWithin(
            @Key("squares") int squares, @Key("of") Who of) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            Incident move = arena.live(scope);
            Square left = move.square();
            Footprint centre = arena.placeOf(of, scope);
            return left != null
                    && centre != null
                    && move.actor() != Scope.NOBODY
                    && arena.map.place(left, arena.get(move.actor()).size()).distanceTo(centre) <= squares;
        }

        @Override
        public String text() {
            return "the step is from a square " + Grammar.within(Amount.of(squares), of);
        }
    }

    @Word(id = "in-the-course-of", doc = "Whether a move or action of yours with a tag is under way.")
    public record InTheCourseOf(
            @Key(value = "tag", names = "label") String tag) implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return Iterables.any(arena.open, incident -> incident.actor() == scope.self() && incident.isTagged(tag));
        }

        @Override
        public String text() {
            return "you are in the middle of " + TagNames.noun(tag);
        }
    }

    @Word(id = "on-its-own", doc = "Whether the power at hand was taken from the turn's menu.")
    public record OnItsOwn() implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            Incident use = scope.incident();
            CombatPower outer = use.depth() == 1 ? arena.open.get(0).power() : null;
            boolean isOnlyAimed =
                    outer != null && Effect.of(outer.effect()).aims().isPresent();
            return (use.depth() == 0 || isOnlyAimed) && arena.active == use.actor();
        }

        @Override
        public String text() {
            return "it is not part of another power";
        }
    }
}
