package org.tabletoprules.pbta;

import java.util.Optional;
import org.tabletoprules.core.RulesException;

/**
 * Something that stays true of a character: a bonus, armour, hold, a state or a reaction. It comes with a move or a
 * playbook, or is handed out by {@link MoveEffects#give}. {@link MoveRules} makes them.
 */
public sealed interface MoveRule extends MoveWord permits Provision {
    /** It applies only while this holds, as well as any earlier condition. */
    default MoveRule when(MoveCondition condition) {
        Qualified rule = Qualified.of(this);
        MoveCondition both =
                rule.condition().map(old -> MoveConditions.all(old, condition)).orElse(condition);
        return new Qualified(rule.rule(), Optional.of(both), rule.uses(), rule.expiry());
    }

    /** It ends after its first use. */
    default MoveRule once() {
        return times(1);
    }

    /** It ends after being used this often. */
    default MoveRule times(int uses) {
        if (uses < 1) {
            throw new RulesException("a rule needs at least 1 use, got " + uses);
        }
        Qualified rule = Qualified.of(this);
        return new Qualified(rule.rule(), rule.condition(), uses, rule.expiry());
    }

    /** It ends at this moment. */
    default MoveRule until(MoveMoment moment) {
        Qualified rule = Qualified.of(this);
        return new Qualified(rule.rule(), rule.condition(), rule.uses(), Optional.of(moment));
    }
}
