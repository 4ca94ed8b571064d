package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.possible;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.state.Tags;

/** The statuses of the glossary. Each is an ordinary {@link CombatFeature}. */
public final class Statuses {

    public static final CombatFeature BLINDED = disabling("Blinded").with(DISADVANTAGE.on(), EXPOSED.when(When.MELEE));
    public static final CombatFeature DAZED = disabling("Dazed").with(ONE_ACTION.on());

    /** It matters only to Skill Rolls that need hearing, which is for the game master to say. */
    public static final CombatFeature DEAFENED =
            status("Deafened").wordedAs("you cannot hear, which matters to Skill Rolls as the GM sees fit");

    public static final CombatFeature DISTRACTED = disabling("Distracted").with(FORBIDDEN.when(tagIs("role")));

    /** The book's strict version: Dazed, and whoever dominates it picks an At-Will action. */
    public static final CombatFeature DOMINATED = status("Dominated")
            .including(DAZED)
            .with(CONTROLLED.on(), FORBIDDEN.when(When.AT_WILL.negated()), DOES_NOT_PROVOKE.when(When.WILLING))
            .wordedAs("you are Dazed, and the giver chooses your action, which must be an At-Will one. moving"
                    + " that way grants no Opportunities");

    /** Taking off grants Opportunities to those adjacent. */
    public static final CombatFeature FLYING = status("Flying")
            .with(CombatStats.FLYING.on())
            .on(
                    GAINED.on(YOU)
                            .when(tagIs("flying").and(YOU.is(DOES_NOT_PROVOKE).negated())),
                    provoke(YOU, ENEMIES.within(1)))
            .withStacking(CombatFeature.Stacking.NEVER)
            .wordedAs("only other fliers can attack you in melee or take Opportunities on you, and you can do"
                    + " so only to them. taking off grants an Opportunity to each adjacent enemy");

    public static final CombatFeature IMMOBILIZED = status("Immobilized").with(IMMOBILE.on());
    public static final CombatFeature GRABBED = disabling("Grabbed")
            .including(IMMOBILIZED)
            .with(CombatStats.GRABBED.on())
            .withStacking(CombatFeature.Stacking.BY_GIVER);
    public static final CombatFeature GUARDED = status("Guarded").with(CombatStats.GUARDED.on());
    public static final CombatFeature HARRIED =
            status("Harried").with(ROLL_DISADVANTAGE.when(When.SAVE.or(When.PANIC)));

    /** It ends with the first attack, after an action that leaves the creature in the open, or when a dart from cover to cover fails. */
    public static final CombatFeature HIDDEN = status("Hidden")
            .with(CombatStats.HIDDEN.on(), ADVANTAGE.on())
            .on(ATTACK_ENDED.by(YOU), endThis())
            .with(darting())
            .withStacking(CombatFeature.Stacking.NEVER)
            .wordedAs("enemies do not know where you are, and you have Advantage on attacks. it ends once you"
                    + " attack, or when an action leaves you in the open. to cross the open from cover to cover unseen,"
                    + " you need the GM's yes and a Success with Stealth");

    public static final CombatFeature STUNNED = disabling("Stunned").with(NO_ACTIONS.on());

    /** Gaining it also knocks a creature Prone. */
    public static final CombatFeature INCAPACITATED =
            status("Incapacitated").including(STUNNED).with(CombatStats.INCAPACITATED.on());

    public static final CombatFeature INVISIBLE = status("Invisible").with(UNSEEN.on());

    /** By whoever gives it. */
    public static final CombatFeature MARKED =
            status("Marked").with(CombatStats.MARKED.on()).withStacking(CombatFeature.Stacking.BY_GIVER);

    public static final CombatFeature PHASING =
            status("Phasing").with(PASSES_WALLS.on(), PASSES_ENEMIES.on(), IGNORES_TERRAIN.on());
    public static final CombatFeature PRONE = disabling("Prone")
            .with(CombatStats.PRONE.on(), EXPOSED.when(When.MELEE), ATTACKS_PROVOKE.on())
            .withStacking(CombatFeature.Stacking.NEVER);
    public static final CombatFeature RESTRAINED =
            disabling("Restrained").including(IMMOBILIZED).with(DISADVANTAGE.on());
    public static final CombatFeature SLOWED = status("Slowed").with(CombatStats.SLOWED.on());
    public static final CombatFeature WEAKENED = status("Weakened").with(DAMAGE_HALVED.on());

    /** Of whoever gives it. */
    public static final CombatFeature PANICKED = status("Panicked").on(TURN_STARTS.by(YOU), panicRoll());

    /** At whoever gives it. */
    public static final CombatFeature FRENZIED = status("Frenzied").on(TURN_STARTS.by(YOU), frenzyRoll());

    private Statuses() {}

    @Word(doc = "So much damage at the start of each of its turns.")
    public static CombatFeature ongoing(@Key("damage") int damage) {
        return status("Ongoing " + damage + " Damage").tagged(Tags.ONGOING).with(ONGOING_DAMAGE.by(damage));
    }

    @Word(doc = "So much less damage each time.")
    public static CombatFeature resist(@Key("damage") int damage) {
        return status("Resist " + damage)
                .with(RESIST.by(damage))
                .wordedAs("whenever you take damage, you take " + damage + " less from the total");
    }

    @Word(doc = "So much more damage each time.")
    public static CombatFeature vulnerable(@Key("damage") int damage) {
        return status("Vulnerable " + damage)
                .with(VULNERABLE.by(damage))
                .wordedAs("whenever you take damage, you take " + damage + " more on top of the total");
    }

    @Word(doc = "So many Hit Points back each turn.")
    public static CombatFeature regenerate(@Key("hitPoints") int hitPoints) {
        return status("Regenerate " + hitPoints)
                .with(REGENERATION.by(hitPoints))
                .withStacking(CombatFeature.Stacking.ALWAYS);
    }

    @Word(doc = "It senses creatures within so many squares.")
    public static CombatFeature tremorsense(@Key("squares") int squares) {
        When felt =
                TARGET.isWithin(squares, YOU).and(TARGET.is(CombatStats.FLYING).negated());
        return status("Tremorsense " + squares)
                .with(SEES_UNSEEN.when(felt), IGNORES_CONCEALMENT.when(felt))
                // A wall stops your powers, but hides nobody.
                .with(NEEDS_NO_LINE.when(felt.and(When.RANGED.or(When.MELEE).negated())))
                .wordedAs("you see whatever stands on the ground within {in-range} squares of you, even if it is"
                        + " Invisible, concealed or behind a wall. a wall still blocks your powers");
    }

    @Word(doc = "It sees in the dark.")
    public static CombatFeature darkvision() {
        return status("Darkvision").with(SEES_IN_DARK.on());
    }

    /** Those that take no number. */
    public static Catalogue<CombatFeature> all() {
        return Catalogue.of(
                "status",
                List.of(
                        BLINDED,
                        DAZED,
                        DEAFENED,
                        DISTRACTED,
                        DOMINATED,
                        FLYING,
                        FRENZIED,
                        GRABBED,
                        GUARDED,
                        HARRIED,
                        HIDDEN,
                        IMMOBILIZED,
                        INCAPACITATED,
                        INVISIBLE,
                        MARKED,
                        PANICKED,
                        PHASING,
                        PRONE,
                        RESTRAINED,
                        SLOWED,
                        STUNNED,
                        WEAKENED),
                CombatFeature::id,
                CombatFeature::name);
    }

    @Word(doc = "What being Panicked does to the turn under way, for a trigger of a feature that the frightener gave.")
    public static CombatEffect panicRoll() {
        When shot = tagIs("ranged-basic-attack");
        CombatEffect flee = moveSpeed(YOU, awayFrom(GIVER).asFarAsPossible()).then(wildly(attackOn(YOU, shot, GIVER)));
        CombatEffect hide = moveSpeed(YOU, anyWayIntoCoverFrom(GIVER));
        return table(flee, ifElse(possible(hide), hide.then(attackOn(YOU, shot, GIVER)), flee))
                .wordedAs("make a panic roll. on a 1 you are Dominated this turn. on a 2 you run your speed away"
                        + " from the giver and make a Ranged Basic Attack against the giver with Disadvantage."
                        + " on a 3 or 4 you take cover from the giver and make that attack, or run as on a 2 if"
                        + " there is no cover. a 2 to 4 ends your turn. on a 5 or 6 you act freely, but attack"
                        + " only with Basic Attacks or a Charge");
    }

    /** The roll waits for the end of the move, since one who stops in the open or attacks is found anyway. */
    private static CombatTrigger[] darting() {
        CombatFeature darting = CombatFeature.named("Darting")
                .withStacking(CombatFeature.Stacking.NEVER)
                .wordedAs("")
                .describedAs("You have crossed the open while Hidden");
        When isInTheOpen = YOU.isInTheOpen();
        When breaksCover =
                When.WILLING.and(When.actionIsUnderWay(Tags.ATTACK).negated()).and(isInTheOpen);
        CombatEffect roll = skillRoll("Stealth", CombatEffect.NOTHING, endThis());
        CombatEffect ruling = ChooserEffects.askGameMaster("Could this dart to cover go unseen?", roll, endThis());
        return new CombatTrigger[] {
            CombatTrigger.of(ENTERED.by(YOU).when(breaksCover), give(YOU, darting, ofCondition(YOU.has("hidden")))),
            CombatTrigger.of(
                    MOVED.by(YOU).when(YOU.has(darting).and(isInTheOpen.negated())),
                    end(YOU, darting).then(forEach(YOU, ruling)))
        };
    }

    private static CombatEffect frenzyRoll() {
        CombatEffect approach = moveSpeed(YOU, toward(GIVER).asFarAsPossible());
        When blow = tagIs("melee-basic-attack");
        CombatEffect fromAfar = ifElse(
                Charges.isPossible(GIVER, Charges.BLOW),
                Charges.at(GIVER, Charges.BLOW),
                approach.then(attackOn(YOU, tagIs("ranged-basic-attack"), GIVER)));
        return table(
                        approach.then(wildly(attackOn(YOU, blow, GIVER))),
                        ifElse(GIVER.isWithin(1, YOU), attackOn(YOU, blow, GIVER), fromAfar))
                .wordedAs("make a panic roll. on a 1 you are Dominated this turn. on a 2 you run your speed toward"
                        + " the giver and make a Melee Basic Attack against the giver with Disadvantage. on a 3"
                        + " or 4 you Charge the giver, or else close in and make a Ranged Basic Attack. a 2 to 4"
                        + " ends your turn. on a 5 or 6 you act freely, but attack only with Basic Attacks or a"
                        + " Charge");
    }

    private static CombatEffect wildly(CombatEffect attack) {
        return during(YOU, CombatFeature.named("Wild").with(DISADVANTAGE.on()), attack);
    }

    private static CombatEffect table(CombatEffect onTwo, CombatEffect onThreeOrFour) {
        CombatFeature basics = CombatFeature.named("Basic Attacks only")
                .with(FORBIDDEN.when(When.ATTACK
                        .and(YOU.isActive())
                        .and(When.BASIC
                                .or(tagIs("charge"))
                                .or(tagIs("moving-basic-attack"))
                                .or(tagIs(Tags.STAND_IN))
                                .or(tagIs(Tags.NO_ATTACK))
                                .negated())))
                .wordedAs("in your turn, you can attack only with a Basic Attack, or a move that includes one, such"
                        + " as a Charge or a Blitz. Bread and Butter can still replace one that you are granted");
        // It outlasts a Delay, but not a turn that is never resumed.
        Lasting turn = ofTurns(0, Lasting.Clock.END_OF_ITS_TURN).or(cueEnds(TURN_OPENS.by(YOU)));
        Amount face = Amount.NUMBER;
        CombatEffect forced = ifElse(face.isAtMost(2), onTwo, onThreeOrFour).then(endTurn(YOU));
        CombatEffect calmer = ifElse(face.isAtMost(4), forced, give(YOU, basics, turn));
        return rollDie(Tags.PANIC, ifElse(face.isAtMost(1), give(YOU, DOMINATED, turn), calmer));
    }

    private static CombatFeature status(String name) {
        return CombatFeature.named(name).tagged(Tags.STATUS);
    }

    private static CombatFeature disabling(String name) {
        return status(name).with(NO_OPPORTUNITIES.on(), NO_MISS_TRIGGERS.on());
    }
}
