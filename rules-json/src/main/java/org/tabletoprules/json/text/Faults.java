package org.tabletoprules.json.text;

import com.google.common.collect.ImmutableList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.tabletoprules.json.text.Unreadable.Fault;

/** Gathers what is wrong with the parts of one value, so that a load reports all its faults at once. */
public final class Faults {
    /** Reading stops here, since each suggestion is a search. */
    static final int MOST = 100;

    private final Map<String, Fault> found = new LinkedHashMap<>();

    public void add(Unreadable faults) {
        faults.faults().forEach(fault -> found.putIfAbsent(fault.message(), fault));
        if (found.size() >= MOST) {
            throw all();
        }
    }

    /** Empty if the part has a fault. */
    public <T> Optional<T> attempt(Supplier<T> part) {
        try {
            return Optional.of(part.get());
        } catch (Unreadable fault) {
            add(fault);
            return Optional.empty();
        }
    }

    public boolean isEmpty() {
        return found.isEmpty();
    }

    public Unreadable all() {
        return new Unreadable(ImmutableList.sortedCopyOf(
                Comparator.comparing(Fault::file).thenComparingInt(Fault::line).thenComparingInt(Fault::column),
                found.values()));
    }

    public void throwAny() {
        if (!isEmpty()) {
            throw all();
        }
    }
}
