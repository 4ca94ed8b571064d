package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableList;

/**
 * Something that a power or trigger does. See {@link HealthEffects}, {@link FeatureEffects}, {@link TravelEffects},
 * {@link ActionEffects}, {@link BranchEffects}, {@link ChooserEffects}, {@link CounterEffects}, {@link AreaEffects},
 * {@link BlastEffects}, {@link SummonEffects},
 * {@link CompanionEffects} and {@link RewriteEffects}.
 */
public final class CombatEffect extends CombatWord {
    public static final CombatEffect NOTHING = new CombatEffect(new BranchEffects.InOrder(ImmutableList.of()));

    /** What an effect does. */
    interface Deed extends Meaning {
        /** Changes the arena, or queues frames that will. */
        void run(Arena arena, Scope scope);

        /** Roughly the HP that running it now would gain the side of {@link Scope#self}. */
        double worth(Arena arena, Scope scope);

        /** Whether it could do anything. A power whose effect could not is left off the menu. */
        default boolean isPossible(Arena arena, Scope scope) {
            return true;
        }
    }

    private final Deed deed;

    CombatEffect(Deed deed) {
        super(deed);
        this.deed = deed;
    }

    /** This and then the other. */
    public CombatEffect then(CombatEffect next) {
        return BranchEffects.inOrder(this, next);
    }

    /** Only if the condition holds when its turn comes. */
    public CombatEffect onlyIf(When condition) {
        return BranchEffects.ifElse(condition, this, NOTHING);
    }

    boolean isNothing() {
        return equals(NOTHING);
    }

    void run(Arena arena, Scope scope) {
        deed.run(arena, scope);
    }

    double worth(Arena arena, Scope scope) {
        return deed.worth(arena, scope);
    }

    boolean isPossible(Arena arena, Scope scope) {
        return deed.isPossible(arena, scope);
    }
}
