package org.tabletoprules.strike.combat.state;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Square;

/**
 * A power about to be aimed.
 *
 * @param only the targets that it is limited to, if any
 * @param isGranted whether it costs no action
 */
public record PowerOrder(int payer, int decider, CombatPower power, ImmutableList<Integer> only, boolean isGranted) {
    public static PowerOrder paid(int payer, CombatPower power) {
        return new PowerOrder(payer, payer, power, ImmutableList.of(), false);
    }

    public static PowerOrder free(int payer, CombatPower power) {
        return new PowerOrder(payer, payer, power, ImmutableList.of(), true);
    }

    /** Who carries it out, or null if that creature is not there. */
    @Nullable
    public Fighter user(Arena arena) {
        if (power.origin().isEmpty()) {
            return arena.get(payer);
        }
        Fighter origin = arena.first(power.origin().get(), scope(payer));
        return origin != null && origin.isInFight() ? origin : null;
    }

    /** Whose attack it is: the payer's, or its hero's if a companion makes a Class attack by itself. */
    public Fighter maker(Arena arena) {
        Fighter own = arena.get(payer);
        return own.sharesTurn && own.master != Scope.NOBODY && PowerKeys.has(power, "class")
                ? arena.get(own.master)
                : own;
    }

    public Scope scope(int self) {
        return Scope.of(self, self, incident(self, self, ImmutableList.of(), null, ImmutableSet.of()), power.usesId());
    }

    public Incident incident(
            int user, int target, ImmutableList<Integer> targets, @Nullable Square square, ImmutableSet<String> tags) {
        // A power that only aims another keeps the named targets for it.
        return Incident.ofPower(
                user, target, power.targeting().isSelf() && targets.isEmpty() ? only : targets, power, tags, square);
    }
}
