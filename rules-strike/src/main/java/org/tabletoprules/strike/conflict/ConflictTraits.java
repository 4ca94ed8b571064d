package org.tabletoprules.strike.conflict;

import static org.tabletoprules.strike.conflict.ConflictAction.Type.ADVANCING;
import static org.tabletoprules.strike.conflict.ConflictEffects.*;
import static org.tabletoprules.strike.conflict.ConflictResult.DRAW;
import static org.tabletoprules.strike.conflict.ConflictResult.LOSS;
import static org.tabletoprules.strike.conflict.ConflictResult.PUSH;

import com.google.common.collect.Iterables;
import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.conflict.words.ConflictWord;
import org.tabletoprules.strike.conflict.words.Counter;
import org.tabletoprules.strike.conflict.words.Meaning;
import org.tabletoprules.strike.conflict.words.RuleChange;
import org.tabletoprules.strike.conflict.words.Timing;
import org.tabletoprules.strike.skill.words.Reads;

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
    public static final ConflictTrait SUPERIOR_CRAFTY = superior(
            "Crafty",
            ConflictEffect.of(new NextDefenseLessMargin()).onOpponent().on(DRAW));
    public static final ConflictTrait PENETRATING =
            ConflictTrait.of("Penetrating", nextDefense(-1).onOpponent().on(PUSH));
    public static final ConflictTrait SUPERIOR_PENETRATING = superior(
            "Penetrating",
            ConflictEffect.of(new NextDefenseLessMargin()).onOpponent().on(PUSH));
    public static final ConflictTrait ABLATING =
            ConflictTrait.of("Ablating", ConflictEffect.of(new RuleChange.HitAsDefense(-2)));
    public static final ConflictTrait DRAINING = ConflictTrait.of(
                    "Draining", ConflictEffect.of(new RuleChange.HitAsRecovery()))
            .withStrikesToExpose(1);
    public static final ConflictTrait SUPERIOR_DRAINING = superior(
                    "Draining", ConflictEffect.of(new RuleChange.RecoveryWithHit()))
            .withStrikesToExpose(1);
    public static final ConflictTrait RECOVERY =
            ConflictTrait.of("Recovery", recovery().on(DRAW)).withStrikesToExpose(1);
    public static final ConflictTrait SUPERIOR_RECOVERY =
            superior("Recovery", ConflictEffect.of(new EarlierRecovery())).withStrikesToExpose(1);
    public static final ConflictTrait FINAL = ConflictTrait.of("Final", ConflictEffect.of(new RuleChange.StrikeLock()));
    public static final ConflictTrait CONSEQUENTIAL =
            ConflictTrait.of("Consequential", ConflictEffect.of(new RuleChange.ExtraConcession()));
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
                    .improved("Observe by the Map", defense(1), ConflictEffect.of(new LaterScouting(1)))
                    .withActionPointCost(1))
            .describedAs(
                    "For 1 Action Point you may Observe by the Map: it is Observe with +1 Defense more, and you also see 1 of the opposing dice in the round after next.");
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
    public static final ConflictTrait UNARMED = ConflictTrait.of(
                    "Unarmed", ConflictEffect.of(new RuleChange.NoAdvancing()))
            .withWeight(-1);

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

    @Word(
            id = "next-defense-less-margin",
            doc = "Lowers next round's Defense by the owner's margin on a Push or a Draw.")
    @Reads(
            phrase = "Defense next round falls by the margin",
            action =
                    "lose Defense next round equal to your margin: the lead of your Defense on a Draw, or of your Advance on a Push")
    private record NextDefenseLessMargin() implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.NEXT_ROUND, side -> side.addToTotals(0, -side.margin()));
        }

        @Override
        public boolean readsMargin() {
            return true;
        }
    }

    @Word(id = "earlier-recovery", doc = "Clears a Strike or regains a trait, before the round's Hits.")
    @Reads(
            phrase = "undo a Hit of an earlier round",
            action = "undo one Hit from an earlier round, by clearing a Strike or regaining a trait")
    private record EarlierRecovery() implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.AFTER_DICE, side -> side.add(Counter.EARLIER_RECOVERIES, 1));
        }
    }

    @Word(id = "later-scouting", doc = "Shows opposing dice in the round after next.")
    @Reads(
            phrase = "see %d of the opposing dice in two rounds",
            action = "see %d of the opposing dice in the round after next")
    private record LaterScouting(
            @Key(value = "amount", orElse = "1") int amount) implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.WHILE_UNDECIDED, side -> side.add(Counter.LATER_SCOUTING, amount));
        }
    }
}
