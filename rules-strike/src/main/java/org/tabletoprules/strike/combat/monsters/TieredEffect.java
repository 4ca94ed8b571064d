package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;

import com.google.common.collect.ImmutableMap;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.words.BranchWords;
import org.tabletoprules.strike.combat.words.FeatureWords;

/** An effect on the target, with the tier that prices it. The factories follow the book's table of tiers. */
public record TieredEffect(CombatEffect effect, int tier) {
    public static final TieredEffect NONE = new TieredEffect(NOTHING, 0);
    public static final TieredEffect PRONE = new TieredEffect(knockProne(TARGET), 3);
    public static final TieredEffect GRABBED = new TieredEffect(grab(TARGET), 2);
    public static final TieredEffect SAVE_FOR_AN_ALLY = new TieredEffect(chooseOne(ALLIES, extraSave(TARGET)), 2);
    public static final TieredEffect REVIVE_AT_1 =
            new TieredEffect(chooseOne(ALLIES.evenIfTakenOut(), revive(TARGET, 1)), 4);
    public static final TieredEffect HEAL_ALL_ALLIES_2 = new TieredEffect(heal(ALLIES, 2), 5);
    public static final TieredEffect REVIVE_AT_HALF = new TieredEffect(
            chooseOne(
                    ALLIES.evenIfTakenOut().where(TARGET.isDown()),
                    revive(TARGET, 1)
                            .then(heal(
                                            TARGET,
                                            Amount.maxHitPointsOf(TARGET)
                                                    .dividedBy(2)
                                                    .plus(-1))
                                    // Healing would make a Goon whole.
                                    .onlyIf(not(TARGET.is(CombatRank.GOON))))),
            6);

    private static final ImmutableMap<CombatFeature, Integer> STATUS_TIERS =
            ImmutableMap.<CombatFeature, Integer>builder()
                    .put(Statuses.HARRIED, 1)
                    .put(Statuses.DISTRACTED, 1)
                    .put(Statuses.SLOWED, 1)
                    .put(Statuses.ongoing(1), 1)
                    .put(Statuses.WEAKENED, 2)
                    .put(Statuses.IMMOBILIZED, 2)
                    .put(Statuses.GRABBED, GRABBED.tier)
                    .put(Statuses.PRONE, PRONE.tier)
                    .put(Statuses.DAZED, 3)
                    .put(Statuses.ongoing(2), 3)
                    .put(Statuses.RESTRAINED, 4)
                    .put(Statuses.PANICKED, 4)
                    .put(Statuses.BLINDED, 5)
                    .put(Statuses.STUNNED, 5)
                    .put(Statuses.ongoing(3), 5)
                    .put(Statuses.INCAPACITATED, 6)
                    .put(Statuses.DOMINATED, 6)
                    .put(Statuses.ongoing(4), 6)
                    .buildOrThrow();

    /**
     * A status until the end of the target's next turn. At no extra price, Ongoing Damage lasts until it saves, Prone
     * until it stands and Grabbed until it escapes.
     */
    public static TieredEffect of(CombatFeature status) {
        if (status.equals(Statuses.PRONE) || status.equals(Statuses.GRABBED)) {
            return status.equals(Statuses.PRONE) ? PRONE : GRABBED;
        }
        return new TieredEffect(
                give(TARGET, status, isOngoing(status) ? saveEnds() : endOfItsNextTurn()), tierOf(status));
    }

    /** A status until the target saves. */
    public static TieredEffect ofSaveEnds(CombatFeature status) {
        return new TieredEffect(untilItSaves(status), tierOf(status) + (isOngoing(status) ? 0 : 1));
    }

    /** A slide, a throw or another forced gait. */
    public static TieredEffect ofForcedMovement(Gait gait, int squares, Course course) {
        return new TieredEffect(travel(gait, TARGET, Amount.of(squares), course), squares <= 3 ? 2 : 3);
    }

    /** Heals the monster or one ally. */
    public static TieredEffect ofHealing(int hitPoints) {
        return new TieredEffect(chooseOne(YOU_AND_ALLIES, heal(TARGET, hitPoints)), hitPoints);
    }

    /** The target escapes it with a Saving Throw, which makes it two tiers lower. */
    public TieredEffect withSaveToAvoid() {
        return new TieredEffect(saveOr(TARGET, effect), tier - 2);
    }

    /** A Saving Throw turns it into the lesser effect, which makes it one tier lower. */
    public TieredEffect withSaveToLessen(TieredEffect lesser) {
        return new TieredEffect(save(TARGET, effect, lesser.effect), tier - 1);
    }

    /** For one who gets it as a turn starts: that turn is the next one, so a status does not last for two. */
    CombatEffect asTurnStarts() {
        return forThisTurn(effect);
    }

    private static CombatEffect forThisTurn(CombatEffect effect) {
        Effect word = Effect.of(effect);
        if (word instanceof BranchWords.SavingThrow roll) {
            return save(roll.who(), forThisTurn(roll.ifFailed()), forThisTurn(roll.ifPassed()));
        }
        if (word instanceof FeatureWords.GiveFeature gift && gift.who().equals(TARGET)) {
            CombatFeature status = gift.feature();
            CombatEffect given = gift.lasting().equals(endOfItsNextTurn()) ? give(TARGET, status, thisTurn()) : effect;
            return status.equals(Statuses.PANICKED) || status.equals(Statuses.FRENZIED)
                    ? during(TARGET, rollingAtOnce(status), given).wordedAs(given::text)
                    : given;
        }
        return effect;
    }

    /** The moment for the panic roll has just passed. */
    private static CombatFeature rollingAtOnce(CombatFeature status) {
        return marker("Shaken", "You make this turn's panic roll as soon as you are " + status.name())
                .on(
                        Cues.GAINED.on(YOU).when(When.tagIs(status.id())),
                        status.triggers().get(0).effect());
    }

    /** The price of a trait that goes by tier is never below 1. */
    int price() {
        return Math.max(1, tier);
    }

    private static boolean isOngoing(CombatFeature status) {
        return status.tags().contains("ongoing");
    }

    private static int tierOf(CombatFeature status) {
        Integer tier = STATUS_TIERS.get(status);
        if (tier == null) {
            throw new RulesException(
                    "the book gives no tier for " + status.name() + "; judge one, with new TieredEffect(effect, tier)");
        }
        return tier;
    }

    @Override
    public String toString() {
        return Wording.fitted("tier " + tier + ": " + effect);
    }
}
