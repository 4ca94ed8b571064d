package org.tabletoprules.strike.combat.policy;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import java.util.Optional;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatModifier;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.engine.Roster;
import org.tabletoprules.strike.combat.grid.Grid;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Budget;
import org.tabletoprules.strike.combat.state.Derived;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Stat;
import org.tabletoprules.strike.combat.state.Zone;

/** Weighs a feature once and for all, on a wounded hero who has an enemy on one side and a friend on the other. */
final class FeatureWorth {
    private static final double IF_CONDITIONAL = 0.6;
    private static final double IF_TRIGGERED = 0.5;

    private static final Combatant DUMMY = Combatant.hero("Dummy");
    private static final Grid ROW = Grid.parse(".........");

    private record Weights(double fromFriend, double fromFoe, boolean hides) {}

    private FeatureWorth() {}

    /** The worth to its holder each turn. */
    static double of(CombatFeature feature, boolean isFromFriend) {
        Weights weights = weightsOf(feature);
        return isFromFriend ? weights.fromFriend : weights.fromFoe;
    }

    /** Whether a trigger of it can make its holder Hidden. */
    static boolean hides(CombatFeature feature) {
        return weightsOf(feature).hides;
    }

    private static Weights weightsOf(CombatFeature feature) {
        return Derived.from(
                FeatureRules.of(feature),
                Weights.class,
                rules -> new Weights(weigh(feature, true), weigh(feature, false), Stealth.isGivenBy(rules)));
    }

    static double of(HeldFeature held, Arena arena, Fighter holder) {
        return of(held.feature(), !held.isFromFoe(arena, holder));
    }

    static double of(Zone zone, Arena arena, Fighter creature) {
        double toMaker = of(zone.held().feature(), true);
        return toMaker > 0 && zone.appliesToMaker(arena) ? toMaker : of(zone.held(), arena, creature);
    }

    static double likelyTurns(Lasting lasting) {
        if (!lasting.endingCues().isEmpty() || lasting.endingAction().isPresent()) {
            return 1;
        }
        return lasting.clock() != Lasting.Clock.NONE
                ? Math.max(1, lasting.turns())
                : lasting.endsOnSave() || lasting.endsOnEscape() ? 1.6 : 2.5;
    }

    /** A hero, an enemy and a friend. */
    static Arena dummies() {
        Arena arena = new Arena(new Arena.Terms("", 1, ImmutableList.of()), ROW);
        for (int index = 0; index < 3; index++) {
            CombatSide side = index == 1 ? CombatSide.MONSTERS : CombatSide.HEROES;
            Square square = new Square(index == 0 ? 4 : index == 1 ? 5 : 3, 0);
            Fighter creature = Roster.fighter(ROW, index, "Dummy " + index, 'd', DUMMY, side, square);
            creature.hitPoints = 7;
            creature.budget = Budget.ofTurn(1);
            arena.add(creature);
        }
        return arena;
    }

    private static double weigh(CombatFeature feature, boolean isFromFriend) {
        Arena arena = dummies();
        Lasting lasting = Lasting.encounter();
        HeldFeature held =
                new HeldFeature(feature, false, isFromFriend ? 2 : 1, 1, 1, Optional.empty(), feature.id(), lasting, 0);
        Scope scope = held.scope(0, Incident.of(0, 1, ImmutableSet.of()).withAmount(2));
        FeatureRules rules = FeatureRules.of(feature);
        double worth = rules.powers.size() * 0.5
                + rules.powerChanges.size() * 0.5
                + Worth.of(feature.expiry(), arena, scope) * IF_TRIGGERED;
        for (CombatModifier modifier : rules.modifiers) {
            int amount = Ints.constrainToRange(arena.valueOf(modifier.amount(), scope), -6, 6);
            worth += Stat.of(modifier.stat()).tenthsWorth()
                    / 10.0
                    * amount
                    * (modifier.condition().isAlways() ? 1 : IF_CONDITIONAL);
        }
        double triggered = 0;
        for (CombatTrigger trigger : rules.triggers) {
            triggered += Worth.of(trigger.effect(), arena, scope) * IF_TRIGGERED;
        }
        for (CombatFeature.Aura aura : rules.auras) {
            worth += arena.includes(aura.on(), scope, arena.get(1)) ? -IF_TRIGGERED * of(aura.feature(), false) : 0;
            worth += arena.includes(aura.on(), scope, arena.get(2)) ? IF_TRIGGERED * of(aura.feature(), true) : 0;
        }
        // A trigger that an enemy took the trouble to plant is bad news, even if these dummies do not set it off.
        return worth + (!isFromFriend && rules.triggers.length > 0 ? Math.min(triggered, -0.5) : triggered);
    }
}
