package org.tabletoprules.strike.combat.heroes.magician;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.When.possible;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import com.google.common.collect.ImmutableList;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.BranchEffects;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.AsOneBlow;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords.BoostedDamage;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords.MoveAdjacent;

/** The Magician's At-Will and Encounter Spells, before any magical source restricts them. */
final class Spells {
    static final String TAG = "spell";
    private static final String CALTROP = "Hozrul's Efficacious Caltrop";

    private static final ChooserEffects.Alternative[] AMALGAM_LINES = {
        option("Damage", damage(TARGET, 3)),
        option("Immobilized", untilItSaves(Statuses.IMMOBILIZED)),
        option("Ongoing", untilItSaves(single("Offensive Amalgam").including(Statuses.ongoing(2)))),
        option("Panicked", briefly(Statuses.PANICKED))
    };

    static final CombatPower AMALGAM = attack(
                    "Horwell's Offensive Amalgam",
                    ranged(10),
                    0,
                    new AsOneBlow(ifElse(
                                            faceIn(5, 6),
                                            someOf(3, AMALGAM_LINES),
                                            ifElse(faceIn(4, 4), someOf(2, AMALGAM_LINES), oneOf(AMALGAM_LINES)))
                                    .then(damage(TARGET, 3).onlyIf(faceIn(6, 6))))
                            .toEffect()
                            .wordedAs("choose one of these on a 3, two on a 4, and three on a 5 or 6: the target takes"
                                    + " {deal-damage} damage; it is Immobilized (save ends); it takes Ongoing {ongoing-damage}"
                                    + " Damage (save ends); it is Panicked until the end of its next turn. a 6 also deals"
                                    + " {deal-damage 4} damage"))
            .tagged("amalgam");

    static final ImmutableList<CombatPower> ENCOUNTER = Stream.of(
                    spell("Radiant Motes of the Overworld", briefly(Statuses.BLINDED))
                            .withFigures(FigureSource.STATED),
                    spell("Parvel's Total Constriction", give(TARGET, Statuses.RESTRAINED, escapeEnds())),
                    spell(
                            "Soporific Decree",
                            saveOr(
                                    TARGET,
                                    valued(45, drowsiness())
                                            .wordedAs(
                                                    "the target falls asleep after the attack, and is Incapacitated until it takes damage or"
                                                            + " an adjacent ally spends an Attack Action to Wake it"))),
                    spell("Furz's Undeniable Command", command()),
                    spell("Hura's Hasty Ripening", ripening()),
                    spell("Momentary Encystment", encystment()),
                    spell("Word of Instant Friendship", friendship()),
                    spell("The Cant of Inexplicable Lust", lust()),
                    attack(CALTROP, melee(), 3, caltrop(BranchEffects::oncePerUse)),
                    AMALGAM,
                    unrolled(
                                    "Mudge's Localized Inferno",
                                    ActionKind.ATTACK,
                                    burstWithin(10, 3).among(EVERYONE),
                                    damage(TARGET, 3))
                            .tagged("area"),
                    CombatPower.reaction("Practical Dome of Preservation", WOULD_HIT.on(YOU), cancel())
                            .tagged("class"))
            .map(spell -> spell.encounter().tagged(TAG))
            .collect(toImmutableList());

    private Spells() {}

    /** A spell does not stack with itself, whether it came as a Reserve Spell, a Blood Curse or a Chaos Surge. */
    static CombatFeature single(String name) {
        return feature(name).withStacking(CombatFeature.Stacking.NEVER);
    }

    /** For those whom a spell catches without targeting them. */
    static Who unlessImmune(Who caught) {
        return caught.where(not(TARGET.has("combat-immune"))).wordedAs(caught.text());
    }

    static CombatPower[] atWill(int level) {
        int damage = atWillDamage(level);
        CombatEffect margulToxicMissile = untilItSaves(toxin(level))
                .wordedAs("the target takes Ongoing {ongoing-damage} Damage and has {resist} less Resist (save"
                        + " ends)"
                        + (level < 5
                                ? ""
                                : ". the first failed save makes it Vulnerable {vulnerable} for the encounter"));
        return Stream.of(
                        attack("Margul's Toxic Missile", ranged(10), damage, margulToxicMissile),
                        unrolled(
                                        "The Excellent Prismatic Spray",
                                        ActionKind.ATTACK,
                                        ranged(10),
                                        new BoostedDamage(damage, 5).toEffect())
                                .withFigures(FigureSource.RESTORED),
                        attack(
                                "The Instant Repulsion",
                                melee(),
                                damage,
                                push(TARGET.and(unlessImmune(OTHERS.within(1))), 3)),
                        attack("Liscato's Bountiful Lubrication", ranged(10), damage, lubrication()))
                .map(spell -> spell.tagged(TAG))
                .toArray(CombatPower[]::new);
    }

    /**
     * What a Chaos Surge borrows from a spell. The Amalgam has four Effect lines, and lends one. The Caltrop and the Dome
     * come without their limit of once in a use, which the spell that surged may have reached.
     */
    static CombatEffect effectLine(CombatPower spell) {
        return switch (spell.name()) {
            case CALTROP -> caltrop(UnaryOperator.identity());
            case MajorSpells.DOME -> MajorSpells.dome(UnaryOperator.identity());
            default -> spell.id().equals(AMALGAM.id()) ? oneOf(AMALGAM_LINES) : spell.effect();
        };
    }

    private static CombatPower spell(String name, CombatEffect effect) {
        return attack(name, ranged(10), 3, effect);
    }

    /** An attack's damage follows its Effect, so the sleep waits, or that damage would end it. */
    private static CombatEffect drowsiness() {
        CombatFeature drowsy = feature("Drowsy")
                .on(ATTACK_ENDED.by(GIVER), endThis().then(sleep()))
                .wordedAs("you fall Asleep once this attack has dealt its damage");
        return give(TARGET, drowsy, thisTurn());
    }

    private static CombatFeature toxin(int level) {
        CombatFeature toxin =
                feature("Toxic Missile").including(Statuses.ongoing(1)).with(RESIST.by(-1));
        return (level < 5
                        ? toxin
                        : toxin.on(
                                SAVE_FAILED.by(YOU).when(tagIs(toxin.id())),
                                give(YOU, Statuses.vulnerable(1), encounter())))
                .wordedAs("you take Ongoing {ongoing-damage} Damage and have {resist} less Resist"
                        + (level < 5
                                ? ""
                                : ". the first failed save makes you Vulnerable {vulnerable} for the encounter"));
    }

    private static CombatEffect lubrication() {
        // A Buddy or a summons moves in its hero's turn.
        When isYourTurn = YOU.isActive().or(MASTER.isActive().and(MASTER.is(CombatRank.HERO)));
        CombatFeature greased = feature("Lubricated")
                .on(
                        LEAVING.by(YOU).when(When.WILLING.and(isYourTurn).and(not(YOU.has(Statuses.PRONE)))),
                        endThis().then(saveOr(YOU, knockProne(YOU).then(cancel().onlyIf(YOU.has(Statuses.PRONE))))))
                .wordedAs("when you first move willingly in your turn, you make a Saving Throw or fall Prone and"
                        + " stop");
        return giveForNextTurn(TARGET, greased)
                .wordedAs("when the target first moves willingly in its next turn, it makes a Saving Throw or"
                        + " falls Prone and stops");
    }

    private static CombatEffect sleep() {
        Who sleepers = ALLIES.where(TARGET.has("asleep"));
        CombatFeature waker = feature("Can wake a sleeper")
                .granting(CombatPower.of(
                                "Wake",
                                ActionKind.ATTACK,
                                ranged(1).among(sleepers.within(1).wordedAs("an ally who is Asleep")),
                                end(TARGET, "asleep").wordedAs("the target wakes"))
                        .tagged("no-attack", "unprovoking"))
                .withStacking(CombatFeature.Stacking.NEVER);
        CombatFeature asleep = feature("Asleep")
                .including(Statuses.INCAPACITATED)
                .on(
                        TURN_STARTS.by(ALLIES).when(not(ACTOR.has(waker))),
                        give(ACTOR, waker, ofCondition(sleepers.exists())))
                .wordedAs("you are Incapacitated until you take damage, or an adjacent ally spends an Attack"
                        + " Action to Wake you");
        return give(YOU, asleep, cueEnds(DAMAGED.on(YOU))).then(give(ALLIES, waker, ofCondition(sleepers.exists())));
    }

    private static CombatEffect command() {
        CombatFeature commanded = feature("Commanded", CONTROLLED.on())
                .wordedAs("the giver makes your choices for the one At-Will attack that you make now");
        return valued(20, during(TARGET, commanded, act(TARGET, ActionKind.ATTACK, When.AT_WILL)))
                .wordedAs("the target uses an At-Will attack at once, as you direct");
    }

    private static CombatEffect ripening() {
        When isFirstBlow = When.ATTACK.and(not(tagIs("later-blow")).wordedAs(""));
        CombatFeature withered =
                single("Ripened").with(evenIfOut(WOULD_DAMAGE.by(YOU).when(isFirstBlow), changeAmount(Amount.of(-2))));
        return valued(22, untilItSaves(withered))
                .wordedAs("the target's attacks deal {change-amount} less damage (save ends)");
    }

    private static CombatEffect encystment() {
        CombatFeature encysted = feature("Encysted")
                .on(ATTACK_ENDED.by(GIVER), banish(YOU))
                .withExpiry(bringBack(YOU).wordedAs(""))
                .wordedAs("you are off the map, where you take no turn and nothing affects you, until the end of"
                        + " the giver's next turn");
        return valued(25, give(TARGET, encysted, endOfYourNextTurn()))
                .wordedAs("the target leaves the map after the attack, and returns at the end of your next turn");
    }

    /** The feature notes the creature that was picked, or you if there is nobody to pick. */
    private static CombatEffect withAnotherNamed(Who among, CombatFeature feature) {
        CombatEffect bind = giveForNextTurn(EARLIER_TARGET, feature);
        CombatEffect pick = chooseOne(among, bind);
        return ifElse(possible(pick), pick, forEach(YOU, bind));
    }

    private static CombatEffect friendship() {
        CombatFeature friendly = perGiver("Befriended")
                .with(CANNOT_TARGET.when(YOU.isActive().and(TARGET.isAmong(GIVER.and(NOTED)))))
                .wordedAs("in your next turn, you cannot attack the giver or the chosen creature");
        return withAnotherNamed(OTHERS.except(TARGET), friendly)
                .wordedAs("choose another creature: in its next turn, the target cannot attack that creature or you");
    }

    private static CombatEffect lust() {
        CombatEffect approach = new MoveAdjacent(NOTED).toEffect();
        CombatFeature spent = feature("No Move Action", FORBIDDEN.when(tagIs("move")))
                .wordedAs("you have spent this turn's Move Action");
        // A Buddy or a summons has no actions of its own to pay with.
        CombatEffect onLoan = inOrder(
                gainActions(YOU, ActionKind.MOVE, 1),
                approach,
                give(YOU, spent, thisTurn()).onlyIf(Amount.actionsTakenBy(YOU).isAtLeast(1)));
        CombatFeature smitten = perGiver("Smitten")
                .on(TURN_STARTS.by(YOU), valued(-10, ifElse(YOU.isActive(), approach, onLoan)))
                .wordedAs("as your next turn starts, you must spend your Move Action getting as close to the"
                        + " chosen creature as you can");
        return withAnotherNamed(EVERYONE.except(TARGET), smitten)
                .wordedAs("choose another creature: the target must spend the Move Action of its next turn getting"
                        + " as close to that creature as it can");
    }

    private static CombatEffect caltrop(UnaryOperator<CombatEffect> limit) {
        // Naming the one who enters makes it a hazard to the Magician's side too.
        CombatFeature caltrop = feature("Caltrop")
                .on(ENTERED.by(YOU), inOrder(endThis(), damage(YOU, 4), damage(OTHERS.within(1, SPOT), 4)))
                .wordedAs("when a creature first enters this square, each creature within {nearby} square of it"
                        + " takes {deal-damage} damage");
        // Laid first, since one who has left a Dome can put nothing in it.
        CombatEffect leave =
                zone(AreaShape.square(1), SPOT, EVERYONE, caltrop, encounter()).then(teleport(YOU, 2));
        return valued(
                        15,
                        limit.apply(ifElse(
                                Amount.statOf(YOU, CombatStats.SIZE).isAtLeast(1),
                                chooseSquare(0, YOU, leave),
                                atSquareOf(YOU, leave))))
                .wordedAs("you teleport up to {travel} squares and leave a caltrop where you stood. when a"
                        + " creature first enters that square, each creature within {nearby} square of it takes"
                        + " {deal-damage} damage");
    }
}
