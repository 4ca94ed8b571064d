package org.tabletoprules.strike.skill;

import java.util.List;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;

/** What ends a Condition: one of the book's, or your own, as in {@code ConditionRemedy.of("a night in a temple")}. */
@SuppressWarnings("ClassInitializationDeadlock") // Only this class can reach its implementation.
@Value.Immutable(copy = false)
public abstract sealed class ConditionRemedy permits ImmutableConditionRemedy {
    /** Succeeding at a roll that it hinders. */
    public static final ConditionRemedy SUCCESS = named("success");

    /** Calming down. Angry waits for other Minor Conditions to end, but not for those that need {@link #GETTING_IT}. */
    public static final ConditionRemedy CALMING_DOWN = named("calming down");

    /** Ten minutes and a drink. */
    public static final ConditionRemedy SHORT_REST = named("short rest");

    /** Food and an hour to a night in a safe place. It serves as a short rest too. */
    public static final ConditionRemedy LONG_REST = named("long rest");

    /** Beating the cause, or backing down. */
    public static final ConditionRemedy RESOLUTION = named("resolution");

    /** A doctor, and a day or more of rest. */
    public static final ConditionRemedy TREATMENT = named("treatment");

    /** A week of work and thrift. */
    public static final ConditionRemedy FRUGAL_WEEK = named("frugal week");

    /** A year of work and thrift. It serves as a frugal week too. */
    public static final ConditionRemedy FRUGAL_YEAR = named("frugal year");

    /** Whatever the game master says. */
    public static final ConditionRemedy STORY = named("story");

    /** Ceasing to keep up a power. Until then the Condition hinders every roll, in a fight too, and no cure ends it. */
    public static final ConditionRemedy LETTING_GO = named("letting go");

    /** Getting what a card waits for, such as a gang's Profit or a pardon. No cure ends such a Condition, and Angry does not wait for it. */
    public static final ConditionRemedy GETTING_IT = named("getting it");

    /** Having the object of an obsession. No cure ends such a Condition. */
    public static final ConditionRemedy POSSESSION = named("possession");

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

    ConditionRemedy() {}

    private static ConditionRemedy named(String name) {
        return ImmutableConditionRemedy.builder().name(name).build();
    }

    /** Two spellings of one name are the same remedy. */
    public static ConditionRemedy of(String name) {
        return ALL.find(name).orElseGet(() -> named(Names.checked("a remedy", name)));
    }

    /** Those of the book's own Conditions. */
    public static Catalogue<ConditionRemedy> all() {
        return ALL;
    }

    @Value.Auxiliary
    public abstract String name();

    /** Stable, and made from the name: {@code long-rest}. */
    @Value.Derived
    public String id() {
        return Catalogue.idFor(name());
    }

    /** Whether it ends a Condition that needs this remedy. */
    public boolean servesAs(ConditionRemedy needed) {
        return equals(needed)
                || (equals(LONG_REST) && needed.equals(SHORT_REST))
                || (equals(FRUGAL_YEAR) && needed.equals(FRUGAL_WEEK));
    }

    @Override
    public final String toString() {
        return name();
    }
}
