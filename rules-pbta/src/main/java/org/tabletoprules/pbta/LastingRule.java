package org.tabletoprules.pbta;

import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.rules.Qualified;
import org.tabletoprules.pbta.rules.RuleText;
import org.tabletoprules.pbta.text.MoveNames;

/**
 * A rule that a character has been given: hold, forward, ongoing or a state.
 *
 * @param source the id of the move that gave it
 * @param bound the other character that it concerns ({@link MoveRole#BOUND}), or empty text
 */
public record LastingRule(String source, MoveRule rule, String bound) {
    /** The uses or hold left, or 0 if there is no limit. */
    public int uses() {
        return Qualified.of(rule).uses();
    }

    /** With the name of its source, unless it was given by hand. */
    String textFrom(String name) {
        return RuleText.status(this) + (source.equals(MoveNames.BY_HAND) ? "" : " (" + name + ")");
    }

    @Override
    public String toString() {
        return Wording.fitted(textFrom(MoveNames.named(source)));
    }
}
