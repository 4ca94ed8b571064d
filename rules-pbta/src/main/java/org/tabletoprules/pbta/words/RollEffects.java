package org.tabletoprules.pbta.words;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveAmount;
import org.tabletoprules.pbta.MoveBonus;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.engine.Effect;
import org.tabletoprules.pbta.engine.LastingRules;
import org.tabletoprules.pbta.engine.RollFrame;
import org.tabletoprules.pbta.engine.Run;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.engine.Secrets;
import org.tabletoprules.pbta.rules.RollRules;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Phrases;
import org.tabletoprules.pbta.text.Roles;

/** Effects on a roll that is not settled. With none open, they wait for that character's next roll. */
public final class RollEffects {
    private RollEffects() {}

    private static boolean amend(Run run, String name, UnaryOperator<RollFrame> change) {
        return run.amend(
                RollFrame.class, roll -> roll.scope().self().equals(name), roll -> Optional.of(change.apply(roll)));
    }

    @Word(id = "adjust-roll", doc = "Adds to a character's open roll, or else to their next.")
    public record AdjustRoll(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key("amount") MoveAmount amount,
            @Key(value = "group", names = "group") Optional<String> group)
            implements Effect {
        public AdjustRoll {
            group = group.map(MoveNames::id);
        }

        @Override
        public void run(Run run, Scope scope) {
            int change = run.board().value(amount, scope);
            MoveBonus bonus = new MoveBonus(Secrets.nameOfCause(run.board(), scope.source()), change, group.orElse(""));
            for (String name : run.namesOf(who, scope)) {
                if (amend(run, name, roll -> roll.withBonuses(Iterables.concat(roll.bonuses(), List.of(bonus))))) {
                    run.tell().rollChanged(name, change, false, scope.source());
                } else {
                    LastingRules.give(run, scope, name, new RollRules.Bonus(change, group).once());
                }
            }
        }

        @Override
        public String toString() {
            return Roles.owning(who, "roll") + " gets " + Phrases.signed(amount)
                    + (group.isPresent() ? ", which does not stack" : "");
        }
    }

    @Word(id = "set-total", doc = "Sets the total of a character's open roll, or else of their next.")
    public record SetTotal(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "total", orElse = "0", main = true) int total)
            implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            for (String name : run.namesOf(who, scope)) {
                if (amend(run, name, roll -> roll.withFixed(total))) {
                    run.tell().rollChanged(name, total, true, scope.source());
                } else {
                    LastingRules.give(run, scope, name, new RollRules.FixedTotal(total).once());
                }
            }
        }

        @Override
        public String toString() {
            return Roles.owning(who, "roll") + " counts as " + total;
        }
    }

    @Word(id = "use-stat", doc = "Before the dice, settles which stat is rolled.")
    public record UseStat(
            @Key(value = "stat", names = "stat") String stat) implements Effect {
        public UseStat {
            stat = MoveNames.id(stat);
        }

        @Override
        public void run(Run run, Scope scope) {
            String id = run.board().rulebook().stats().id(stat);
            amend(run, scope.self(), roll -> roll.withScope(roll.scope().withStat(id)));
        }

        @Override
        public String toString() {
            return "roll +" + MoveNames.title(stat);
        }
    }
}
