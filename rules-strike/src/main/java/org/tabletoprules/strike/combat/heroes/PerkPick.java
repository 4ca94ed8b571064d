package org.tabletoprules.strike.combat.heroes;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.CombatPower;

/** So many of some perks, from a level on. When the count is all of them, they are simply given. */
@Value.Immutable
public abstract sealed class PerkPick permits ImmutablePerkPick {
    PerkPick() {}

    /** A count below 1 or above the number of options is refused. */
    public static PerkPick of(int level, String label, int count, List<Perk> options) {
        return ImmutablePerkPick.builder()
                .level(level)
                .label(label)
                .count(count)
                .options(options)
                .build();
    }

    public static PerkPick of(int level, String label, int count, Perk... options) {
        return of(level, label, count, List.of(options));
    }

    /** A pick among powers, each a perk of its own. */
    public static PerkPick of(int level, String label, int count, CombatPower... options) {
        return of(level, label, count, Stream.of(options).map(Perk::of).toArray(Perk[]::new));
    }

    /** A perk that every hero has from this level on. */
    public static PerkPick given(int level, Perk perk) {
        return of(level, perk.name(), 1, perk);
    }

    /** The level from which a hero has it. */
    public abstract int level();

    /** What the pick is called, such as "At-Will Powers". */
    public abstract String label();

    /** How many of the options a hero takes. */
    public abstract int count();

    public abstract ImmutableList<Perk> options();

    @Value.Check
    void check() {
        if (count() < 1 || count() > options().size()) {
            throw new RulesException(
                    label() + " cannot ask for " + count() + " of " + options().size() + " options");
        }
    }

    @Override
    public final String toString() {
        return Wording.fitted("level " + level() + ", " + label() + ": " + count() + " of " + options());
    }
}
