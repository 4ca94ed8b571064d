package org.tabletoprules.strike.combat.words;

import java.util.Optional;
import java.util.OptionalInt;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.AttackDice;
import org.tabletoprules.strike.combat.rules.Defences;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Formula;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.text.Grammar;

/** The numbers that an {@link Amount} reads. */
public final class AmountWords {
    public static final int LARGEST = 10_000;

    private AmountWords() {}

    @Word(id = "constant", doc = "A fixed number.")
    public record Constant(@Key("value") int value) implements Formula {
        public Constant {
            Require.within("an amount", value, -LARGEST, LARGEST);
        }

        @Override
        public int valueIn(Arena arena, Scope scope) {
            return value;
        }

        @Override
        public String text() {
            return String.valueOf(value);
        }

        @Override
        public Optional<Amount> loss() {
            return value < 0 ? Optional.of(Amount.of(-value)) : Optional.empty();
        }

        @Override
        public OptionalInt fixed() {
            return OptionalInt.of(value);
        }
    }

    public enum Reading {
        @Key("that-number")
        THAT_NUMBER,
        @Key("that-amount")
        THAT_AMOUNT,
        @Key("the-damage-line")
        THE_DAMAGE_LINE,
        @Key("the-roll")
        THE_ROLL,
        @Key("the-round")
        THE_ROUND
    }

    @Word(id = "read-moment", doc = "A number of the moment at hand.")
    public record ReadMoment(@Key("reading") Reading reading) implements Formula {
        @Override
        public int valueIn(Arena arena, Scope scope) {
            return switch (reading) {
                case THAT_NUMBER -> scope.number();
                case THAT_AMOUNT -> arena.live(scope).amount();
                case THE_DAMAGE_LINE -> AttackDice.damageLine(arena, arena.live(scope));
                case THE_ROLL -> arena.live(scope).face();
                case THE_ROUND -> arena.round;
            };
        }

        @Override
        public String text() {
            return reading == Reading.THE_ROUND ? "the number of the round" : Wording.words(reading);
        }
    }

    public enum Measure {
        @Key("speed")
        SPEED,
        @Key("reach")
        REACH,
        @Key("hit-points")
        HIT_POINTS,
        @Key("maximum-hit-points")
        MAXIMUM_HIT_POINTS,
        @Key("last-move")
        LAST_MOVE,
        @Key("squares-moved-this-turn")
        SQUARES_MOVED_THIS_TURN,
        @Key("actions-this-turn")
        ACTIONS_THIS_TURN,
        @Key("height")
        HEIGHT
    }

    @Word(id = "read-creature", doc = "A number of a creature, such as its speed.")
    public record ReadCreature(
            @Key("measure") Measure measure, @Key("who") Who who) implements Formula {
        @Override
        public int valueIn(Arena arena, Scope scope) {
            Fighter creature = arena.first(who, scope);
            if (creature == null) {
                return 0;
            }
            return switch (measure) {
                case SPEED -> Abilities.speed(arena, creature);
                case REACH -> Abilities.reach(arena, creature);
                case HIT_POINTS -> creature.hitPoints;
                case MAXIMUM_HIT_POINTS -> creature.maxHitPoints();
                case HEIGHT -> arena.map.heights().of(creature.place);
                case LAST_MOVE -> creature.lastMove;
                case SQUARES_MOVED_THIS_TURN -> creature.moved;
                case ACTIONS_THIS_TURN -> creature.budget.taken();
            };
        }

        @Override
        public String text() {
            return switch (measure) {
                case SPEED, REACH, HEIGHT -> Grammar.possessive(who) + " " + Wording.words(measure);
                case HIT_POINTS -> Grammar.possessive(who) + " HP";
                case MAXIMUM_HIT_POINTS -> Grammar.possessive(who) + " maximum HP";
                case LAST_MOVE -> "the length of " + Grammar.possessive(who) + " last move";
                case SQUARES_MOVED_THIS_TURN ->
                    "the distance " + Grammar.doing(who, "have", "has") + " moved this turn";
                case ACTIONS_THIS_TURN ->
                    "the number of actions " + Grammar.doing(who, "have", "has") + " taken this turn";
            };
        }
    }

    @Word(id = "read-counter", doc = "A creature's counter.")
    public record ReadCounter(
            @Key("who") Who who,
            @Key(value = "counter", names = "counter read") String counter) implements Formula {
        @Override
        public int valueIn(Arena arena, Scope scope) {
            Fighter creature = arena.first(who, scope);
            Counter key = new Counter(counter);
            return creature == null ? 0 : Counter.keeper(arena, creature, key).count(key);
        }

        @Override
        public String text() {
            return Grammar.possessive(who) + " " + Grammar.title(counter);
        }
    }

    @Word(id = "read-stat", doc = "A creature's stat.")
    public record ReadStat(@Key("who") Who who, @Key("stat") CombatStat stat) implements Formula {
        @Override
        public int valueIn(Arena arena, Scope scope) {
            Fighter creature = arena.first(who, scope);
            return creature == null ? 0 : arena.stat(creature, stat, arena.live(scope));
        }

        @Override
        public String text() {
            return Grammar.possessive(who) + " " + Grammar.title(stat.id());
        }
    }

    @Word(id = "headcount", doc = "How many creatures are selected.")
    public record Headcount(@Key("who") Who who) implements Formula {
        @Override
        public int valueIn(Arena arena, Scope scope) {
            return arena.all(who, scope).size();
        }

        @Override
        public String text() {
            return "1 for " + who.text();
        }
    }

    public enum Operator {
        @Key("plus")
        PLUS,
        @Key("minus")
        MINUS,
        @Key("times")
        TIMES,
        @Key("divided-by")
        DIVIDED_BY,
        @Key("capped-at")
        CAPPED_AT
    }

    @Word(id = "arithmetic", doc = "Two amounts combined.")
    public record Arithmetic(
            @Key("left") Amount left,
            @Key("operator") Operator operator,
            @Key("right") Amount right) implements Formula {
        @Override
        public int valueIn(Arena arena, Scope scope) {
            long first = arena.valueOf(left, scope);
            long second = arena.valueOf(right, scope);
            long result = switch (operator) {
                case PLUS -> first + second;
                case MINUS -> first - second;
                case TIMES -> first * second;
                case DIVIDED_BY -> Math.floorDiv(first, Math.max(1, second));
                case CAPPED_AT -> Math.min(first, second);
            };
            return (int) Math.max(-LARGEST, Math.min(LARGEST, result));
        }

        @Override
        public String text() {
            String first = left.text();
            String second = right.text();
            String grouped = first.matches(".* (plus|minus) .*") ? "(" + first + ")" : first;
            return switch (operator) {
                case PLUS ->
                    first
                            + Formula.of(right)
                                    .loss()
                                    .map(less -> " minus " + less.text())
                                    .orElse(" plus " + second);
                case MINUS -> first + " minus " + (second.matches(".* (plus|minus) .*") ? "(" + second + ")" : second);
                case TIMES ->
                    (second.equals("-1") ? "minus " : second.equals("2") ? "twice " : second + " times ") + grouped;
                case DIVIDED_BY -> second.equals("2") ? "half " + grouped : grouped + " divided by " + second;
                case CAPPED_AT -> first + " (at most " + second + ")";
            };
        }

        @Override
        public Optional<Amount> loss() {
            return operator == Operator.TIMES && right.equals(Amount.of(-1)) ? Optional.of(left) : Optional.empty();
        }
    }

    @Word(id = "amount-provided", doc = "An amount while a condition holds, and otherwise 0.")
    public record AmountProvided(
            @Key("condition") When condition, @Key("amount") Amount amount) implements Formula {
        @Override
        public int valueIn(Arena arena, Scope scope) {
            return arena.holds(condition, scope) ? arena.valueOf(amount, scope) : 0;
        }

        @Override
        public String text() {
            return amount.text() + Grammar.clause(condition);
        }
    }

    @Word(id = "your-level", doc = "Your level.")
    public record YourLevel() implements Formula {
        @Override
        public int valueIn(Arena arena, Scope scope) {
            return arena.get(scope.self()).sheet.level();
        }

        @Override
        public String text() {
            return "your level";
        }
    }

    @Word(id = "after-defenses", doc = "The damage at hand that would get through.")
    public record AfterDefenses() implements Formula {
        @Override
        public int valueIn(Arena arena, Scope scope) {
            Incident blow = arena.live(scope);
            return blow.target() == Scope.NOBODY ? 0 : Defences.against(arena, blow);
        }

        @Override
        public String text() {
            return "the damage that gets through";
        }
    }
}
