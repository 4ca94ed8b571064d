package org.tabletoprules.strike.conflict;

import static org.tabletoprules.strike.conflict.ConflictAction.Type.ADVANCING;
import static org.tabletoprules.strike.conflict.ConflictEffects.advance;
import static org.tabletoprules.strike.conflict.ConflictEffects.advanceGrowth;
import static org.tabletoprules.strike.conflict.ConflictEffects.defense;
import static org.tabletoprules.strike.conflict.ConflictEffects.defenseDisadvantage;
import static org.tabletoprules.strike.conflict.ConflictEffects.defenseGrowth;
import static org.tabletoprules.strike.conflict.ConflictEffects.earlierRecovery;
import static org.tabletoprules.strike.conflict.ConflictEffects.earlyPoints;
import static org.tabletoprules.strike.conflict.ConflictEffects.extraConcession;
import static org.tabletoprules.strike.conflict.ConflictEffects.hit;
import static org.tabletoprules.strike.conflict.ConflictEffects.hitAsDefense;
import static org.tabletoprules.strike.conflict.ConflictEffects.hitAsRecovery;
import static org.tabletoprules.strike.conflict.ConflictEffects.hitForLoss;
import static org.tabletoprules.strike.conflict.ConflictEffects.ignoredHits;
import static org.tabletoprules.strike.conflict.ConflictEffects.lastStand;
import static org.tabletoprules.strike.conflict.ConflictEffects.latePoints;
import static org.tabletoprules.strike.conflict.ConflictEffects.laterScouting;
import static org.tabletoprules.strike.conflict.ConflictEffects.nextDefense;
import static org.tabletoprules.strike.conflict.ConflictEffects.nextDefenseLessMargin;
import static org.tabletoprules.strike.conflict.ConflictEffects.noAdvancing;
import static org.tabletoprules.strike.conflict.ConflictEffects.recovery;
import static org.tabletoprules.strike.conflict.ConflictEffects.recoveryWithHit;
import static org.tabletoprules.strike.conflict.ConflictEffects.strike;
import static org.tabletoprules.strike.conflict.ConflictEffects.strikeLock;
import static org.tabletoprules.strike.conflict.ConflictEffects.winningTies;
import static org.tabletoprules.strike.conflict.ConflictResult.DRAW;
import static org.tabletoprules.strike.conflict.ConflictResult.LOSS;
import static org.tabletoprules.strike.conflict.ConflictResult.PUSH;

import com.google.common.collect.Iterables;
import java.util.List;
import org.tabletoprules.core.Catalogue;

/** The 24 traits of the book's list, and its 11 samples of environmental and player traits. */
public final class ConflictTraits {
    public static final ConflictTrait AGGRESSIVE = ConflictTrait.of("Aggressive", advance(1));
    public static final ConflictTrait DEFENSIVE = ConflictTrait.of("Defensive", defense(1));
    public static final ConflictTrait ATTRITION =
            ConflictTrait.of("Attrition", hit().onOpponent().on(DRAW));
    public static final ConflictTrait DANGEROUS =
            ConflictTrait.of("Dangerous", hit().onOpponent().on(PUSH));
    public static final ConflictTrait CRAFTY =
            ConflictTrait.of("Crafty", nextDefense(-1).onOpponent().on(DRAW));
    public static final ConflictTrait SUPERIOR_CRAFTY =
            superior("Crafty", nextDefenseLessMargin().onOpponent().on(DRAW));
    public static final ConflictTrait PENETRATING =
            ConflictTrait.of("Penetrating", nextDefense(-1).onOpponent().on(PUSH));
    public static final ConflictTrait SUPERIOR_PENETRATING =
            superior("Penetrating", nextDefenseLessMargin().onOpponent().on(PUSH));
    public static final ConflictTrait ABLATING = ConflictTrait.of("Ablating", hitAsDefense(-2));
    public static final ConflictTrait DRAINING =
            ConflictTrait.of("Draining", hitAsRecovery()).withStrikesToExpose(1);
    public static final ConflictTrait SUPERIOR_DRAINING =
            superior("Draining", recoveryWithHit()).withStrikesToExpose(1);
    public static final ConflictTrait RECOVERY =
            ConflictTrait.of("Recovery", recovery().on(DRAW)).withStrikesToExpose(1);
    public static final ConflictTrait SUPERIOR_RECOVERY =
            superior("Recovery", earlierRecovery()).withStrikesToExpose(1);
    public static final ConflictTrait FINAL = ConflictTrait.of("Final", strikeLock());
    public static final ConflictTrait CONSEQUENTIAL = ConflictTrait.of("Consequential", extraConcession());
    public static final ConflictTrait VERSATILITY = ConflictTrait.of("Versatility", earlyPoints(1));
    public static final ConflictTrait SUPERIOR_VERSATILITY = superior("Versatility", latePoints(1));
    public static final ConflictTrait FORTIFIED = ConflictTrait.of("Fortified", ignoredHits(1));
    public static final ConflictTrait COSTLY =
            ConflictTrait.of("Costly", strike().onOpponent().on(LOSS));
    public static final ConflictTrait INVULNERABILITY = ConflictTrait.of("Invulnerability", hitForLoss());
    public static final ConflictTrait SUPERIOR_INVULNERABILITY =
            superior("Invulnerability", hitForLoss()).disabledLast();
    public static final ConflictTrait INCREASING_POWER = ConflictTrait.of("Increasing Power", advanceGrowth(1));
    public static final ConflictTrait INCREASING_DEFENSE = ConflictTrait.of("Increasing Defense", defenseGrowth(1));
    public static final ConflictTrait FATED = ConflictTrait.of("Fated", winningTies());

    /** For {@link ConflictRules#plusEnvironment}. */
    public static final ConflictTrait MAINTAINING_THE_BALANCE_OF_POWER =
            ConflictTrait.of("Maintaining the Balance of Power", lastStand(2)).irremovable();

    /** For {@link ConflictRules#plusEnvironment}. */
    public static final ConflictTrait DARK_TUNNELS =
            ConflictTrait.of("Dark Tunnels", advance(-2)).irremovable();

    /** Name its wearer with {@link ConflictTrait#heldBy}. */
    public static final ConflictTrait POWER_SHIELD =
            ConflictTrait.of("Power Shield", defense(1).perAction(ConflictAction.Type.DEFENSIVE));

    public static final ConflictTrait ARMOR_OF_THE_MASTER_SMITH = ConflictTrait.of(
                    "Armor of the Master Smith", defense(1))
            .withHitsToDisable(2)
            .unrecoverable();
    public static final ConflictTrait HIGH_QUALITY_MAP = ConflictTrait.of("High-Quality Map")
            .granting(ConflictActions.OBSERVE
                    .improved("Observe by the Map", defense(1), laterScouting(1))
                    .withActionPointCost(1));
    public static final ConflictTrait ARTILLERY =
            ConflictTrait.of("Artillery", defenseDisadvantage().onOpponent().perAction(ADVANCING));
    public static final ConflictTrait THE_LOCAL_GUIDE = ConflictTrait.of("The Local Guide", advance(2));

    /** The top-notch one. Having none is a trait of {@code advance(-1)}. */
    public static final ConflictTrait TRANSLATOR = ConflictTrait.of("Translator", defense(1));

    public static final ConflictTrait THE_SUBVERSIVE_LOCAL_GUIDE = ConflictTrait.of(
                    "The Subversive Local Guide",
                    advance(2).inRounds(1, 1),
                    advance(-2).inRounds(2, 3))
            .withWeight(-1);
    public static final ConflictTrait POOR_LEADERSHIP =
            ConflictTrait.of("Poor Leadership", advance(-1), defense(-1)).withWeight(-1);
    public static final ConflictTrait UNARMED =
            ConflictTrait.of("Unarmed", noAdvancing()).withWeight(-1);

    private static final Catalogue<ConflictTrait> LISTED = catalogue(List.of(
            AGGRESSIVE,
            DEFENSIVE,
            ATTRITION,
            DANGEROUS,
            CRAFTY,
            SUPERIOR_CRAFTY,
            PENETRATING,
            SUPERIOR_PENETRATING,
            ABLATING,
            DRAINING,
            SUPERIOR_DRAINING,
            RECOVERY,
            SUPERIOR_RECOVERY,
            FINAL,
            CONSEQUENTIAL,
            VERSATILITY,
            SUPERIOR_VERSATILITY,
            FORTIFIED,
            COSTLY,
            INVULNERABILITY,
            SUPERIOR_INVULNERABILITY,
            INCREASING_POWER,
            INCREASING_DEFENSE,
            FATED));
    private static final Catalogue<ConflictTrait> SAMPLES = catalogue(List.of(
            MAINTAINING_THE_BALANCE_OF_POWER,
            DARK_TUNNELS,
            POWER_SHIELD,
            ARMOR_OF_THE_MASTER_SMITH,
            HIGH_QUALITY_MAP,
            ARTILLERY,
            THE_LOCAL_GUIDE,
            TRANSLATOR,
            THE_SUBVERSIVE_LOCAL_GUIDE,
            POOR_LEADERSHIP,
            UNARMED));

    private ConflictTraits() {}

    /** The 24 of the list. */
    public static Catalogue<ConflictTrait> all() {
        return LISTED;
    }

    /** The 2 environmental traits and the 9 for players. */
    public static Catalogue<ConflictTrait> samples() {
        return SAMPLES;
    }

    /** From the list or the samples. */
    public static ConflictTrait named(String name) {
        return catalogue(Iterables.concat(LISTED, SAMPLES)).get(name);
    }

    private static ConflictTrait superior(String name, ConflictEffect effect) {
        return ConflictTrait.of("Superior " + name, effect).withWeight(2);
    }

    private static Catalogue<ConflictTrait> catalogue(Iterable<ConflictTrait> traits) {
        return Catalogue.of("trait", traits, ConflictTrait::id, ConflictTrait::name);
    }
}
