package org.tabletoprules.pbta.rules;

import java.util.Optional;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRule;

/** A rule is passive data: the part of the engine that it bears on looks it up with {@code Board.rules}. */
public interface Rule extends MoveRule {

    /** A rule that is no better for being had twice. */
    interface Single extends Rule {
        @Override
        default Optional<MoveRule> plus(MoveRule other) {
            return Optional.of(other).filter(this::equals);
        }
    }

    /** A rule whose text is only a noun, such as "+1 ongoing". That of any other is a clause about "you". */
    interface Noun extends Rule {}

    @Override
    default MoveRule wordedAs(String text) {
        Qualified rule = Qualified.of(this);
        return new Qualified(rule.rule(), rule.condition(), rule.uses(), rule.expiry(), Optional.of(text));
    }

    /** The one rule that does what this and the other do together, if they apply at the same times and there is one. */
    default Optional<MoveRule> plus(MoveRule other) {
        return Optional.empty();
    }

    @Override
    default MoveRule when(MoveCondition condition) {
        Qualified rule = Qualified.of(this);

        return new Qualified(
                rule.rule(), AllOf.both(rule.condition(), condition), rule.uses(), rule.expiry(), rule.wording());
    }

    @Override
    default MoveRule times(int uses) {
        Require.that(uses >= 1, "a rule needs at least 1 use, got " + uses);
        Qualified rule = Qualified.of(this);
        return new Qualified(rule.rule(), rule.condition(), uses, rule.expiry(), rule.wording());
    }

    @Override
    default MoveRule until(MoveMoment moment) {
        Qualified rule = Qualified.of(this);
        return new Qualified(rule.rule(), rule.condition(), rule.uses(), Optional.of(moment), rule.wording());
    }
}
