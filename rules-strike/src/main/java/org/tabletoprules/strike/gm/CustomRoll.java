package org.tabletoprules.strike.gm;

import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.Check;
import org.tabletoprules.core.CheckResult;
import org.tabletoprules.core.OutcomeTable;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.Standing;

/**
 * A table of your own for one die.
 *
 * <pre>
 * CustomRoll.of("Ford", CustomOutcome.of("swept away").plusCost(StrikeConditions.WINDED)).from(3, "across")
 * </pre>
 */
@Value.Immutable
public abstract sealed class CustomRoll extends Check<CustomOutcome, CheckResult<CustomOutcome>>
        permits ImmutableCustomRoll {
    private static final int SIDES = 6;

    CustomRoll() {}

    /** The table that gives this on every face, until {@link #from} adds higher rows. */
    public static CustomRoll of(String name, CustomOutcome lowest) {
        return ImmutableCustomRoll.of(
                Names.checked("a table's name", name), OutcomeTable.startingWith(lowest), SkillRoll.skilled());
    }

    /** The table that gives this text on every face, until {@link #from} adds higher rows. */
    public static CustomRoll of(String name, String lowest) {
        return of(name, CustomOutcome.of(lowest));
    }

    @Value.Parameter
    public abstract String name();

    /** Stable, and made from the name: {@code orb-of-kerm}. */
    public final String id() {
        return Catalogue.idFor(name());
    }

    @Value.Parameter
    abstract OutcomeTable<CustomOutcome> rows();

    /** One plain die, unless it is changed. */
    @Value.Parameter
    public abstract SkillRoll dice();

    /** Rolled with these edges, Conditions and helpers. */
    public abstract CustomRoll withDice(SkillRoll dice);

    /** With a new highest row, from this face up. */
    public final CustomRoll from(int face, CustomOutcome outcome) {
        Require.within("the first face of a later row", face, 2, SIDES);
        return ImmutableCustomRoll.of(name(), rows().from(face, outcome), dice());
    }

    /**
     * With a new highest row of plain text, from this face up. The face is from 2 to 6, and above the last row's first.
     */
    public final CustomRoll from(int face, String outcome) {
        return from(face, CustomOutcome.of(outcome));
    }

    /** How it leaves this person. Use {@link CustomOutcome#applyTo} to have the outcome as well. */
    public final Roll<Standing> appliedTo(Standing roller) {
        return outcome().map(outcome -> outcome.applyTo(roller));
    }

    @Override
    @Value.Lazy
    protected Check<CustomOutcome, CheckResult<CustomOutcome>> definition() {
        return Check.of(dice().total(), rows());
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + ": " + rows());
    }
}
