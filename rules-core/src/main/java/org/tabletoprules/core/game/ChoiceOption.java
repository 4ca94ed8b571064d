package org.tabletoprules.core.game;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;

/** One way to answer a choice. */
public final class ChoiceOption {
    /** Takes up a trigger. */
    public static final ChoiceOption YES = of("Yes");

    /** Lets a trigger pass. */
    public static final ChoiceOption NO = of("No");

    private final String id;
    private final String label;
    private final String text;

    private ChoiceOption(String id, String label, String text) {
        if (id.isBlank()) {
            throw new RulesException("an option needs an id");
        }
        this.id = id;
        this.label = requireNonNull(label);
        this.text = requireNonNull(text);
    }

    /** An option whose id is made from its label: "Full Attack" has the id {@code full-attack}. */
    public static ChoiceOption of(String label) {
        return of(Catalogue.idFor(label), label);
    }

    /** Answers and saves hold the id, and people see the label. A blank id is refused. */
    public static ChoiceOption of(String id, String label) {
        return new ChoiceOption(id, label, "");
    }

    /** The same in every release. */
    public String id() {
        return id;
    }

    /** For people. */
    public String label() {
        return label;
    }

    /** In a {@link Snapshot}, the rules of the move, power or item that it stands for. It may be empty. */
    public String text() {
        return text;
    }

    public ChoiceOption withText(String text) {
        return new ChoiceOption(id, label, text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ChoiceOption that
                && id.equals(that.id)
                && label.equals(that.label)
                && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return label;
    }
}
