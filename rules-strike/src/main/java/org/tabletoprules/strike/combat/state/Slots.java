package org.tabletoprules.strike.combat.state;

import java.util.HashMap;
import java.util.Map;

/** Numbers names as they are met, so that a set of them is a few bits. Names past the capacity share the last number. */
final class Slots {
    private final Map<String, Integer> numbers = new HashMap<>();
    private final int last;

    Slots(int last) {
        this.last = last;
    }

    synchronized int of(String name) {
        if (numbers.size() < last) {
            numbers.putIfAbsent(name, numbers.size());
        }
        return numbers.getOrDefault(name, last);
    }
}
