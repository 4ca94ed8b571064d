package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.possible;
import static org.tabletoprules.strike.combat.When.targetsInclude;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.text.Voice;
import org.tabletoprules.strike.combat.words.AreaWords;

/** The book's sample Miss Triggers, for a {@link MonsterDesign}. Each is free. */
public final class MissTriggers {
    static final CombatFeature STANDING_START = feature("Standing start")
            .including(CommonPowers.CHARGING)
            .wordedAs("you are Charging, and have not moved for it");

    private static final CombatEffect SHOT = attackOn(YOU, ROLLED, NOTED);

    public static final CombatPower RECOVER = of("Recover", heal(YOU, 2));
    public static final CombatPower SLIPPERY = of("Slippery", shift(YOU, 1));
    public static final CombatPower SHIELD = of(
            "Shield",
            give(YOU, feature("Behind a shield", COVER.on()), endOfYourNextTurn())
                    .wordedAs("until your next turn ends, you have cover"));
    public static final CombatPower FADE_OUT = of("Fade Out", give(YOU, Statuses.INVISIBLE, endOfYourNextTurn()));
    public static final CombatPower REVIVE = of(
            "Revive",
            oneOf(
                            option(
                                    "Rejoin",
                                    chooseOne(
                                            ALLIES.evenIfTakenOut().where(TARGET.is(CombatRank.STOOGE)),
                                            revive(TARGET, 1))),
                            option("Join", TraitRules.calling(TraitRules.STOOGE, 1)))
                    .wordedAs("a Stooge on your side that was Taken Out gets up, or a new one joins within"
                            + " {pick-square} squares of you, to act after your next turn"));
    public static final CombatPower COMMAND = command(
            ifElse(possible(closeIn(TARGET, ACTOR)), closeIn(TARGET, ACTOR), moveSpeed(TARGET, toward(ACTOR))),
            "up to its speed to end beside it, or else toward it");
    public static final CombatPower TACTICS = of("Tactics", chooseUpTo(4, ALLIES, shift(TARGET, 1)));
    public static final CombatPower HEALING = of("Healing", chooseOne(ALLIES, heal(TARGET, 4)));
    public static final CombatPower MASS_HEALING = of("Mass Healing", heal(ALLIES, 2));
    public static final CombatPower READY_ACTION = of(
                    "Ready Action",
                    CommonPowers.prepared(ENTERED.by(NOTED).when(possible(SHOT).wordedAs("you can attack it")), SHOT)
                            .wordedAs("once before your next turn, you may attack the attacker when it moves"))
            .requiring(When.RANGED);
    public static final CombatPower TAKE_AIM =
            of("Take Aim", TraitRules.takeAim()).requiring(When.RANGED);

    public static final CombatPower RIPOSTE = of("Riposte", damage(TARGET, 2)).requiring(When.MELEE);
    public static final CombatPower AREA_ATTACK = of("Area Attack", patch(damage(YOU, 1)));
    public static final CombatPower KNOCKDOWN =
            of("Knockdown", knockProne(TARGET)).requiring(When.MELEE);
    public static final CombatPower FORCED_MOVEMENT = of("Forced Movement", slide(TARGET, 2));
    public static final CombatPower MARK = of("Mark", briefly(Statuses.MARKED));
    public static final CombatPower MISFORTUNE = of("Misfortune", count(TARGET, STRIKES, 1));
    public static final CombatPower GRAB = of(
            "Grab",
            closeIn(YOU, TARGET)
                    .onlyIf(not(TARGET.isWithin(1, YOU)))
                    .then(grab(TARGET).onlyIf(TARGET.isWithin(1, YOU)))
                    .wordedAs("you move up to your speed to end beside the attacker, if you can, and Grab it"));
    // A Charge ends beside its target, so it reaches one square beyond the move.
    public static final CombatPower CHARGE =
            chargeIf(TARGET.isWithin(Amount.speedOf(YOU).plus(1), YOU)
                    .wordedAs("the target is no farther away than your speed plus 1"));
    public static final CombatPower CHUCK_SCENERY = of(
            "Chuck Scenery",
            inOrder(
                    tearUpCover(),
                    damage(
                            EVERYONE.within(1, TARGET).and(TARGET).wordedAs("the target and each creature beside it"),
                            2),
                    reduceCover(3, TARGET)));
    public static final CombatPower TERROR = of("Terror", TraitRules.falter("Daunted", targetsInclude(GIVER)));
    public static final CombatPower INTIMIDATE = of(
            "Intimidate",
            saveOr(
                            ENEMIES.within(1, TARGET).and(TARGET).wordedAs("the target and each enemy beside it"),
                            briefly(Statuses.PANICKED))
                    .wordedAs("the attacker and each of your enemies beside it makes a Saving Throw, or is"
                            + " Panicked until the end of its next turn"));

    private MissTriggers() {}

    /** An effect on the attacker. */
    public static CombatPower effects(TieredEffect effect) {
        return of("Effects", effect.effect());
    }

    /** An effect on those who start their turns around the square where the attacker was. */
    public static CombatPower areaEffect(TieredEffect effect) {
        return of("Area Effect", patch(doneBy(GIVER, effect.asTurnStarts())));
    }

    /** Those that take an effect have the book's example. */
    public static Catalogue<CombatPower> all() {
        return Catalogue.of(
                "Miss Trigger",
                List.of(
                        RECOVER,
                        SLIPPERY,
                        SHIELD,
                        FADE_OUT,
                        REVIVE,
                        COMMAND,
                        TACTICS,
                        HEALING,
                        MASS_HEALING,
                        READY_ACTION,
                        TAKE_AIM,
                        RIPOSTE,
                        AREA_ATTACK,
                        effects(TieredEffect.of(Statuses.IMMOBILIZED)),
                        areaEffect(TieredEffect.of(Statuses.SLOWED)),
                        KNOCKDOWN,
                        FORCED_MOVEMENT,
                        MARK,
                        MISFORTUNE,
                        GRAB,
                        CHARGE,
                        CHUCK_SCENERY,
                        TERROR,
                        INTIMIDATE),
                trigger -> Catalogue.idFor(trigger.name()),
                CombatPower::name);
    }

    static CombatPower command(CombatEffect move, String how) {
        return of(
                "Command",
                chooseOne(
                                ALLIES.where(TARGET.is(CombatRank.STOOGE)),
                                oneOf(option("Attack", attackOn(TARGET, When.ALWAYS, ACTOR)), option("Move", move)))
                        .wordedAs("an allied Stooge attacks the attacker, or moves " + how));
    }

    /** By any way, since the only one may go around a wall. */
    private static CombatEffect closeIn(Who mover, Who other) {
        return moveSpeed(mover, anyWayNear(1, other).endingAdjacent());
    }

    static CombatPower chargeIf(When isNear) {
        return of("Charge", charge(MELEE_BASIC.or(When.tagIs("ends-charge")))).requiring(When.RANGED.and(isNear));
    }

    /** A Charge is a move of up to one's speed, so against an adjacent target it is the attack alone. */
    static CombatEffect charge(When attack) {
        CombatEffect charge = CommonPowers.charge(attack);
        return ifElse(TARGET.isWithin(1, YOU), during(YOU, STANDING_START, attackOn(YOU, attack, TARGET)), charge)
                .wordedAs(charge::text);
    }

    private static CombatPower of(String name, CombatEffect effect) {
        return CombatPower.missTrigger(effect).withName(name);
    }

    private static CombatEffect tearUpCover() {
        // Cover beside the attacker is reduced anyway.
        CombatEffect tear = reduceCover(1, SPOT).onlyIf(not(TARGET.isWithin(1, SPOT)));
        CombatEffect pick = new AreaWords.PickSquare(3, YOU, tear, true).toEffect();
        return askGameMaster("Did the scenery come from nearby cover?", pick, CombatEffect.NOTHING)
                .onlyIf(possible(pick))
                .wordedAs("if the GM says that the scenery came from a square of cover within {pick-square} squares"
                        + " of you, that cover is reduced");
    }

    private static CombatEffect reduceCover(int side, Who centre) {
        return terrain(AreaShape.square(side), centre, Terrain.LOW_COVER, Terrain.DIFFICULT)
                .then(terrain(AreaShape.square(side), centre, Terrain.FULL_COVER, Terrain.LOW_COVER));
    }

    private static CombatEffect patch(CombatEffect effect) {
        CombatFeature ground = feature("Dangerous ground")
                .on(TURN_STARTS.by(YOU), effect)
                .wordedAs(() -> "once a round, when you start a turn here, " + effect.text());
        return zone(AreaShape.square(3), TARGET, EVERYONE, ground, endOfItsNextTurn())
                .wordedAs(() -> "make a {area} zone on the target, which lasts until the end of its next turn."
                        + " once a round, when any creature starts a turn there, "
                        + Voice.ofGiver().retell(effect.text()));
    }
}
