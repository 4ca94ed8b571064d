package org.tabletoprules.pbta.rules;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRule;

/** A rule with a condition, a number of uses (0 for no limit) or an end. */
@Word(id = "qualified", doc = "A rule with a condition, a number of uses, an end or words of your own.")
public record Qualified(
        @Key("rule") MoveRule rule,
        @Key("condition") Optional<MoveCondition> condition,
        @Key(value = "uses", orElse = "0") int uses,
        @Key("expiry") Optional<MoveMoment> expiry,
        @Key("wording") Optional<String> wording)
        implements Rule {
    public Qualified {
        wording = wording.map(Wording::oneLine);
        if (rule instanceof Qualified || uses < 0) {
            throw new RulesException("a rule is qualified only once, and its uses cannot be negative");
        }
    }

    public static Qualified of(MoveRule rule) {
        return rule instanceof Qualified qualified
                ? qualified
                : new Qualified(rule, Optional.empty(), 0, Optional.empty(), Optional.empty());
    }

    public static MoveRule core(MoveRule rule) {
        return rule instanceof Qualified qualified ? qualified.rule() : rule;
    }

    public Qualified withRule(MoveRule other) {
        return new Qualified(other, condition, uses, expiry, wording);
    }

    /** The one rule that is as good as having both, if there is one. */
    public static Optional<MoveRule> merged(MoveRule first, MoveRule second) {
        Qualified one = of(first);
        Qualified other = of(second);
        if (!one.condition.equals(other.condition) || !one.expiry.equals(other.expiry)) {
            return Optional.empty();
        }
        if (one.uses > 0 && other.uses > 0 && one.rule.equals(other.rule) && isSpentOneByOne(one.rule)) {
            return Optional.of(first.times(Ints.saturatedCast((long) one.uses + other.uses)));
        }
        return ((Rule) one.rule)
                .plus(other.rule)
                .filter(both -> one.uses == other.uses)
                .map(both -> first instanceof Qualified ? one.withRule(both) : both);
    }

    /** Of other counted rules, each copy that applies is spent at once. */
    private static boolean isSpentOneByOne(MoveRule rule) {
        return rule instanceof ReactionRules.Offer || rule instanceof RollRules.FixedTotal;
    }

    /** For rules that come with a move or playbook, where nothing counts uses or time. */
    public static void checkStanding(List<MoveRule> rules, String owner) {
        for (MoveRule rule : rules) {
            if (of(rule).uses() > 0 || of(rule).expiry().isPresent()) {
                throw new RulesException(
                        owner + " cannot always have a rule that runs out (" + rule + "); hand it out with give(..)");
            }
        }
    }

    @Override
    public String toString() {
        return RuleText.of(this);
    }
}
