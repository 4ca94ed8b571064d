package org.tabletoprules.json.text;

import com.google.common.collect.ImmutableList;
import java.io.Serializable;
import java.util.List;
import org.tabletoprules.core.RulesException;

/** What reading throws within this module. Users get its faults as a {@code DocumentException}. */
public final class Unreadable extends RulesException {
    private static final long serialVersionUID = 1L;

    /** One thing that is wrong. Its message is the reason with the place before it. */
    public record Fault(String file, int line, int column, String pointer, String reason, String message)
            implements Serializable {}

    private final ImmutableList<Fault> faults;

    Unreadable(List<Fault> faults) {
        super(faults.get(0).message());
        this.faults = ImmutableList.copyOf(faults);
    }

    /** In the order of the text. There is at least one. */
    public ImmutableList<Fault> faults() {
        return faults;
    }

    public String reason() {
        return faults.get(0).reason();
    }
}
