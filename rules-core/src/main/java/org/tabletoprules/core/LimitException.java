package org.tabletoprules.core;

import org.tabletoprules.core.text.Wording;

/** Work that would pass one of the {@link Limits}. The message says how to raise it, or how to do without. */
public final class LimitException extends RulesException {
    private static final long serialVersionUID = 1;

    /** The message should say which limit was passed, and how to raise it. */
    public LimitException(String message) {
        super(message);
    }

    static LimitException tooManyFaces(String what, Limits limits) {
        return new LimitException("too many dice: " + what + " more than the limit of " + Wording.number(limits.faces())
                + " faces; raise it with Limits.withFaces");
    }

    static LimitException totalPastInt() {
        return new LimitException("a total can pass " + Wording.number(Integer.MAX_VALUE)
                + ", the limit of an int; use smaller dice or numbers");
    }

    static LimitException nestedTooDeep() {
        return new LimitException("rolls are nested too deep inside each other; for a rule that repeats or refers to"
                + " itself, use Roll.iterate");
    }
}
