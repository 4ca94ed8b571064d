package org.tabletoprules.pbta.rules;

import com.google.common.math.IntMath;
import java.util.Optional;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.text.MoveNames;

/** Rules that bear on a roll. */
public final class RollRules {
    private RollRules() {}

    @Word(id = "bonus", doc = "Adds to rolls; of those in one group only the largest counts.")
    public record Bonus(
            @Key(value = "amount", orElse = "0") int amount,
            @Key(value = "group", names = "group") Optional<String> group)
            implements Rule.Noun {
        public Bonus {
            group = group.map(MoveNames::id);
        }

        @Override
        public Optional<MoveRule> plus(MoveRule other) {
            if (group.isPresent()) {
                return Optional.of(other).filter(this::equals);
            }
            return other instanceof Bonus more && more.group.isEmpty() && (more.amount < 0) == (amount < 0)
                    ? Optional.of(new Bonus(IntMath.saturatedAdd(amount, more.amount), group))
                    : Optional.empty();
        }

        @Override
        public String toString() {
            return Wording.signed(amount) + " ongoing";
        }
    }

    @Word(id = "swap", doc = "Lets another stat be rolled, or demands it.")
    public record Swap(
            @Key(value = "stat", names = "stat") String stat,
            @Key("compulsory") boolean isCompulsory) implements Rule.Single {
        public Swap {
            stat = MoveNames.id(stat);
        }

        @Override
        public String toString() {
            return (isCompulsory ? "you roll +" : "you may roll +") + MoveNames.title(stat) + " instead";
        }
    }

    @Word(id = "fixed-total", doc = "A roll has this total, with no dice and no modifiers.")
    public record FixedTotal(
            @Key(value = "total", orElse = "0") int total) implements Rule {

        @Override
        public String toString() {
            return "you do not roll, and your total is " + total;
        }
    }

    @Word(id = "shift", doc = "Moves a result up or down, between a miss and a strong hit.")
    public record Shift(@Key(value = "steps", orElse = "0") int steps) implements Rule {
        public Shift {
            Require.that(
                    steps != 0 && steps >= -2 && steps <= 2,
                    "a result shifts by 1 or 2 tiers either way, not " + steps);
        }

        @Override
        public String toString() {
            return "your result is " + Wording.counted(Math.abs(steps), "step") + (steps > 0 ? " better" : " worse");
        }
    }

    @Word(id = "other-dice", doc = "Rolls other dice than the game's.")
    public record OtherDice(@Key("dice") Dice dice) implements Rule {

        @Override
        public String toString() {
            return "you roll " + dice + " in place of the usual dice";
        }
    }
}
