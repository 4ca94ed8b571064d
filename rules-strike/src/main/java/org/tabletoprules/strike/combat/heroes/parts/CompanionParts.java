package org.tabletoprules.strike.combat.heroes.parts;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.doneBy;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CompanionEffects.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.gainMovement;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;

import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords.HandOverAttackBonuses;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords.RoomOnSpot;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords.TakeCredit;
import org.tabletoprules.strike.combat.text.Grammar;

/** What summoned creatures and Buddies have in common. */
public final class CompanionParts {
    /** The moment that a companion joins the fight. Its master is the actor. */
    public static final CombatCue JOINS = CombatCue.named("call a companion");

    /** Costs the master a Strike. */
    public static final CombatTrigger MOURNED =
            asYouFall(count(YOU, STRIKES, 1).wordedAs("your master gains a Strike"));

    private static final CombatFeature HAS_ACTED = feature("Has acted", FORBIDDEN.on())
            .wordedAs("you have taken the one action that you get this turn, and can take no other");
    private static final CombatFeature RATTLED = feature("Rattled")
            .wordedAs("you have made a panic roll, so your master cannot attack through you this turn");
    private static final CombatFeature BOLTED = feature("Out of hand", FORBIDDEN.when(tagIs("move")))
            .wordedAs("you have lost this turn's Move Action, to panic or to another who chose it");
    private static final When ORDERED = tagIs("class").and(ROLLED);

    /** The master's Role works through its companions' attacks. */
    public static final CombatFeature ACTING_THROUGH = feature("Acting through companions")
            // Not sooner, since an attack that is lost to an Opportunity is never resolved.
            .on(ATTACK_DECLARED.by(MINIONS).when(ORDERED), new HandOverAttackBonuses(YOU, ACTOR).toEffect())
            .on(
                    POWER_RESOLVED.by(MINIONS).when(ORDERED),
                    new HandOverAttackBonuses(ACTOR, YOU).toEffect().then(new TakeCredit().toEffect()))
            .granting(
                    CombatPower.of(
                                    "Companions Move On",
                                    ActionKind.NO_ACTION,
                                    doneBy(MINIONS.where(not(TARGET.is(NO_ACTIONS))), gainMovement(YOU, Amount.of(0)))
                                            .wordedAs("your companions spend the squares that they have left"))
                            .tagged(CommonPowers.SITUATIONAL),
                    CombatPower.of(
                                    "Lend Attack Action",
                                    ActionKind.ATTACK,
                                    chooseOne(able(MINIONS), act(TARGET, ActionKind.ATTACK, tagIs("no-attack")))
                                            .wordedAs(
                                                    "a companion spends this action on what is no attack, such as ending a status"))
                            .tagged("no-attack", CommonPowers.SITUATIONAL))
            .wordedAs(
                    "your companions' attacks count as yours for your Role Boosts and Role Actions. they can split a move with Companions Move On, and you can Lend Attack Action to one");

    /** With a new companion as the target. */
    public static final CombatEffect WELCOME = lendTraits(
                    TARGET,
                    "Damage Boost",
                    "Control Boost",
                    "Multitarget Boost",
                    "Beam Blaster",
                    "Winded",
                    "Exhausted",
                    "Major Conditions",
                    "letting-go",
                    "Opening")
            .then(announce("call a companion"))
            .wordedAs("");

    private CompanionParts() {}

    /** The trait that marks a companion of this kind. It has no turn of its own, so this sees to being Dazed, Dominated or in a panic. */
    public static CombatFeature companion(String name) {
        CombatEffect obey = oneOf(
                option("Attack", act(YOU, ActionKind.ATTACK, When.AT_WILL)),
                option("Move", act(YOU, ActionKind.MOVE, When.AT_WILL)));
        return feature(name)
                .on(
                        DIE_ROLLED.by(YOU).when(When.PANIC),
                        give(YOU, RATTLED, thisTurn()).wordedAs(""))
                .on(Parts.LOSES_TURN_TO_PANIC, give(YOU, BOLTED, thisTurn()).wordedAs(""))
                .on(
                        POWER_RESOLVED.by(YOU).when(tagIs("led")),
                        give(YOU, BOLTED, thisTurn()).wordedAs(""))
                .on(
                        TURN_STARTS.by(YOU).when(YOU.is(CONTROLLED)),
                        obey.then(give(YOU, HAS_ACTED, thisTurn())).wordedAs(""))
                .on(
                        POWER_RESOLVED.by(YOU).when(YOU.is(ONE_ACTION)),
                        give(YOU, HAS_ACTED, thisTurn()).wordedAs(""));
    }

    /** Whether a companion that your trait with this tag makes so large would fit on the spot. */
    public static When hasRoomIf(String tag, int size) {
        return not(YOU.has(tag)).or(new RoomOnSpot(size).toWhen());
    }

    /** Your companions with a trait of this name or tag. */
    public static Who minions(String kind) {
        return MINIONS.where(TARGET.has(kind))
                .wordedAs(() -> (kind.startsWith("The ") ? "" : "your ") + Grammar.title(Names.id(kind)));
    }

    /** Those who can take an Attack Action for you. */
    public static Who able(Who companions) {
        return companions
                .where(not(TARGET.is(NO_ACTIONS)
                        .or(TARGET.is(CONTROLLED))
                        .or(TARGET.has(HAS_ACTED))
                        .or(TARGET.has(RATTLED))))
                .wordedAs(() -> companions.text());
    }

    /** A copy of the master's power for the companion's sheet, by which the default policy places it. It is never offered. */
    public static CombatPower forReference(CombatPower power) {
        return power.describedAs("Used only through your master's power, with your master's action")
                .tagged(CommonPowers.SITUATIONAL);
    }

    /** Shifts any distance to a square beside another creature. */
    public static CombatEffect rejoin(Who who, Who other) {
        return travel(Gait.SHIFT, who, Amount.of(99), anyWayNear(1, other).endingAdjacent())
                .onlyIf(not(who.isWithin(1, other)))
                .wordedAs(() -> Grammar.all(who, "shift") + " any distance to a square beside " + Grammar.one(other));
    }
}
