package org.tabletoprules.strike.combat.heroes;

import com.google.common.collect.ImmutableList;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.CombatPower;

/** So many of some perks, from a level on. When the count is all of them, they are simply given. */
public record PerkPick(int level, String label, int count, ImmutableList<Perk> options) {
    public PerkPick {
        if (count < 1 || count > options.size()) {
            throw new RulesException(label + " cannot ask for " + count + " of " + options.size() + " options");
        }
    }

    public static PerkPick of(int level, String label, int count, Perk... options) {
        return new PerkPick(level, label, count, ImmutableList.copyOf(options));
    }

    /** A pick among powers, each a perk of its own. */
    public static PerkPick of(int level, String label, int count, CombatPower... options) {
        return of(level, label, count, Stream.of(options).map(Perk::of).toArray(Perk[]::new));
    }

    /** A perk that every hero has from this level on. */
    public static PerkPick given(int level, Perk perk) {
        return of(level, perk.name(), 1, perk);
    }

    @Override
    public String toString() {
        return Wording.fitted("level " + level + ", " + label + ": " + count + " of " + options);
    }
}
