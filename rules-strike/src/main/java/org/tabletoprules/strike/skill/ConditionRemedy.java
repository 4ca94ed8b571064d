package org.tabletoprules.strike.skill;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.text.Words;

/** What ends a Condition: one of the book's, or your own, as in {@code ConditionRemedy.of("a night in a temple")}. */
public final class ConditionRemedy {
    /** Succeeding at a roll that it hinders. */
    public static final ConditionRemedy SUCCESS = new ConditionRemedy("success");

    /** Calming down, which has to wait until the Minor Conditions with other remedies are gone. */
    public static final ConditionRemedy CALMING_DOWN = new ConditionRemedy("calming down");

    /** Ten minutes and a drink. */
    public static final ConditionRemedy SHORT_REST = new ConditionRemedy("short rest");

    /** Food and an hour to a night in a safe place. It serves as a short rest too. */
    public static final ConditionRemedy LONG_REST = new ConditionRemedy("long rest");

    /** Beating the cause, or backing down. */
    public static final ConditionRemedy RESOLUTION = new ConditionRemedy("resolution");

    /** A doctor, and a day or more of rest. */
    public static final ConditionRemedy TREATMENT = new ConditionRemedy("treatment");

    /** A week of work and thrift. */
    public static final ConditionRemedy FRUGAL_WEEK = new ConditionRemedy("frugal week");

    /** A year of work and thrift. It serves as a frugal week too. */
    public static final ConditionRemedy FRUGAL_YEAR = new ConditionRemedy("frugal year");

    /** Whatever the game master says. */
    public static final ConditionRemedy STORY = new ConditionRemedy("story");

    private static final Catalogue<ConditionRemedy> ALL = Catalogue.of(
            "remedy",
            List.of(
                    SUCCESS,
                    CALMING_DOWN,
                    SHORT_REST,
                    LONG_REST,
                    RESOLUTION,
                    TREATMENT,
                    FRUGAL_WEEK,
                    FRUGAL_YEAR,
                    STORY),
            ConditionRemedy::id,
            ConditionRemedy::name);

    private final String name;
    private final String id;

    private ConditionRemedy(String name) {
        this.name = name;
        this.id = Catalogue.idFor(name);
    }

    /** Two spellings of one name are the same remedy. */
    public static ConditionRemedy of(String name) {
        return ALL.find(name).orElseGet(() -> new ConditionRemedy(Words.name("a remedy", name)));
    }

    /** The book's. */
    public static Catalogue<ConditionRemedy> all() {
        return ALL;
    }

    public String name() {
        return name;
    }

    /** Stable, and made from the name: {@code long-rest}. */
    public String id() {
        return id;
    }

    boolean servesAs(ConditionRemedy needed) {
        return equals(needed)
                || (equals(LONG_REST) && needed.equals(SHORT_REST))
                || (equals(FRUGAL_YEAR) && needed.equals(FRUGAL_WEEK));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ConditionRemedy that && id.equals(that.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
