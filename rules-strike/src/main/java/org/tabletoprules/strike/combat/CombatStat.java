package org.tabletoprules.strike.combat;

import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.state.CombatWord;
import org.tabletoprules.strike.combat.state.Stat;

/**
 * A number that features add to, such as speed or Resist. Some are switches, which are on above 0. The engine reads
 * those in {@link CombatStats}; your own can be read with {@link Amount#statOf} and {@link Who#is}.
 */
public final class CombatStat extends CombatWord<Stat, CombatStat> {

    private final Stat stat;

    CombatStat(Stat stat) {
        super(stat, CombatStat::new);
        this.stat = stat;
    }

    /**
     * A stat whose {@code wording} has # for the amount and "you" for the holder, and each point of which is worth so many tenths of an HP a
     * turn to its holder. Below 0, it makes a feature harmful.
     */
    public static CombatStat of(String name, String wording, int tenthsWorth) {
        return new CombatStat(new Stat(Catalogue.idFor(name), wording, tenthsWorth));
    }

    public String id() {
        return stat.id();
    }

    /** Switches it on, or adds 1. */
    public CombatModifier on() {
        return by(1);
    }

    /** Adds to it, or with a negative amount takes from it. */
    public CombatModifier by(int amount) {
        return by(Amount.of(amount));
    }

    /** Adds an amount that is read each time. */
    public CombatModifier by(Amount amount) {
        return ImmutableCombatModifier.builder().stat(this).amount(amount).build();
    }

    /** Switches it on while the condition holds. */
    public CombatModifier when(When condition) {
        return on().when(condition);
    }
}
