package org.tabletoprules.strike.combat.state;

import java.util.function.Function;

/** Works something out from a value once, and keeps it with the value. */
public final class Derived {
    private Derived() {}

    /** Each kind of value keeps one type of thing, which must follow from that value alone. */
    public static <V extends Cached, D> D from(V value, Class<D> type, Function<V, D> derive) {
        Cached holder = value;
        Object known = holder.derived;
        if (known == null) {
            known = derive.apply(value);
            holder.derived = known;
        }
        return type.cast(known);
    }
}
