package org.tabletoprules.strike.combat.heroes.shapechanger;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CombatStats.STEADINESS;
import static org.tabletoprules.strike.combat.CombatStats.VULNERABLE;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.actionIsUnderWay;
import static org.tabletoprules.strike.combat.When.possible;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.content.Shorthand.marker;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.words.ShapechangerWords.BackedAgainstObstacle;
import org.tabletoprules.strike.combat.heroes.words.ShapechangerWords.PossibleAfterShift;

/** The Tortoise, the Bull and the Mammoth. */
final class HeavyForms {
    private static final String ENDS_CHARGE = "ends-charge";
    static final When CHARGING = YOU.has(CommonPowers.CHARGING).wordedAs("you are Charging");

    private static final Who IN_SIGHT = ENEMIES.where(YOU.canSee(TARGET));

    private HeavyForms() {}

    static Form tortoise(int level) {
        CombatFeature shell = Form.named("Tortoise").with(RESIST.by(1));
        CombatCue struck = ATTACK_ENDED.by(ENEMIES).on(YOU).when(When.MELEE);
        When wasDamaging = Amount.EVENT_AMOUNT.isAtLeast(1).wordedAs("it dealt damage");
        CombatEffect spines = noting(Amount.EVENT_AMOUNT, returnResisted(0));
        CombatEffect sharperSpines = ifElse(
                wasDamaging,
                noting(Amount.EVENT_AMOUNT, returnResisted(1)),
                noting(Amount.DAMAGE_LINE, returnResisted(1)));
        // An attack with no roll neither hits nor misses, so level 9 adds nothing to it.
        CombatFeature rules = level < 5
                ? shell
                : level < 9
                        ? shell.with(evenIfOut(struck.when(wasDamaging), spines))
                        : shell.with(
                                evenIfOut(struck.when(ROLLED), sharperSpines),
                                evenIfOut(struck.when(not(ROLLED).and(wasDamaging)), spines));
        CombatFeature rebuffed = perGiver(
                        "Rebuffed", CANNOT_TARGET.when(YOU.isActive().and(AT_GIVER)))
                .wordedAs("in your turn, you cannot attack the giver");
        CombatFeature shield = feature("Shield For All", RESIST.by(2));
        CombatFeature shelter = shield.radiating(ALLIES.within(1), shield);
        return new Form(
                "Tortoise",
                rules,
                NOTHING,
                attack(
                        "Tortoise's Transformation",
                        melee(),
                        3,
                        giveForNextTurn(TARGET, rebuffed).wordedAs("the target cannot attack you in its next turn")),
                List.of(
                        unrolled(
                                "Total Defense",
                                ActionKind.ATTACK,
                                self(),
                                forARound(feature("Total Defense", COVER.on()))),
                        attack("Shield", melee(), atWillDamage(level), forARound(Statuses.GUARDED))),
                attack(
                        "Perfect Fortress",
                        melee(),
                        3,
                        forARound(feature("Perfect Fortress", RESIST.by(99)).wordedAs("you resist all damage"))),
                attack("Shield For All", melee(), 4, forARound(shelter)));
    }

    private static CombatEffect forARound(CombatFeature feature) {
        return give(YOU, feature, startOfYourNextTurn());
    }

    /** Deals the attacker as much of the noted damage as your Resist stops. */
    private static CombatEffect returnResisted(int extra) {
        Amount resist = Amount.statOf(YOU, RESIST);
        CombatEffect lesser = ifElse(
                resist.isAtLeast(Amount.NUMBER),
                damage(ACTOR, Amount.NUMBER.plus(extra)),
                damage(ACTOR, resist.plus(extra)));
        CombatEffect resisted = noting(Amount.NUMBER.plus(Amount.statOf(YOU, VULNERABLE)), lesser);
        return ifElse(ACTOR.is(DAMAGE_HALVED), noting(Amount.NUMBER.dividedBy(2), resisted), resisted)
                .wordedAs("the attacker takes as much damage as your Resist stopped"
                        + (extra == 0 ? "" : " (or would have, had it hit), plus " + extra));
    }

    static Form bull(int level) {
        CombatFeature hide = Form.named("Bull")
                .with(RESIST.when(When.OPPORTUNITY
                        .and(CHARGING)
                        .and(actionIsUnderWay("willing").wordedAs(""))));
        CombatFeature nimble = feature("Nimble Charge", FORBIDDEN.when(tagIs("stand-in")))
                .wordedAs("no other power can replace your Melee Basic Attack");
        // A granted attack may name its target.
        Who named = OTHERS.where(When.targetsInclude(TARGET));
        CombatEffect plainCharge = chooseOne(
                IN_SIGHT.where(TARGET.isAmong(named).or(none(named))),
                during(YOU, nimble, CommonPowers.charge(MELEE_BASIC)));
        CombatEffect rush = travel(Gait.SLIDE, TARGET, Amount.lastMoveOf(YOU), awayFrom(YOU))
                .onlyIf(CHARGING)
                .wordedAs("if you are Charging, push the target as far as you Charged");
        When blow = MELEE_BASIC.or(tagIs(ENDS_CHARGE));
        CombatEffect shove = push(TARGET, 3)
                .then(knockProne(TARGET))
                .then(ifElse(TARGET.isWithin(1, YOU), attackOn(YOU, blow, TARGET), CommonPowers.charge(blow))
                        .wordedAs("you Charge it, or just make the attack of a Charge if it is still beside you"));
        CombatEffect nimbleCharge = oneOf(
                        option(
                                "Shift first",
                                possible(plainCharge).or(new PossibleAfterShift(plainCharge).toWhen()),
                                favouredIf(
                                        ENEMIES.within(1).exists(),
                                        20,
                                        shift(YOU, 1).then(plainCharge))),
                        option("Charge first", possible(plainCharge), plainCharge.then(shift(YOU, 1))))
                .wordedAs("you Charge, ending with a Melee Basic Attack, and shift {travel} square before or after");
        return new Form(
                "Bull",
                level < 5 ? hide : trampling(hide, level),
                NOTHING,
                attack("Bull's Transformation", melee(), 3, knockProne(TARGET).then(briefly(Statuses.DISTRACTED)))
                        .requiring(CHARGING.and(
                                Amount.lastMoveOf(YOU).isAtLeast(2).wordedAs("have moved {at-least} squares or more")))
                        .tagged(ENDS_CHARGE),
                List.of(
                        attack("Bull Rush", melee(), atWillDamage(level), rush).tagged(ENDS_CHARGE),
                        unrolled("Nimble Charge", ActionKind.ATTACK, self(), nimbleCharge)),
                unrolled("Shove and Follow", ActionKind.ATTACK, melee(), favoured(20, shove))
                        // The shove is an attack even if no Charge can follow.
                        .tagged("attack")
                        .withFigures(FigureSource.RESTORED),
                crashTest());
    }

    /** An enemy falls once it has both been run through and taken its Opportunity, in either order. */
    private static CombatFeature trampling(CombatFeature form, int level) {
        CombatFeature trampled = feature("Trampled")
                .wordedAs("the giver has Charged through you, so you fall Prone if you take an Opportunity on this"
                        + " Charge");
        CombatFeature defiant = feature("Stood its ground")
                .wordedAs("you have taken an Opportunity on the giver's Charge, so you fall Prone if it passes"
                        + " through you");
        Lasting charge = cueEnds(MOVED.by(GIVER)).or(thisTurn());
        CombatEffect gore = ifElse(TARGET.has(trampled), knockProne(TARGET), give(TARGET, defiant, charge));
        return form.with(PASSES_ENEMIES.when(tagIs("charge")))
                .on(
                        ENTERED.by(YOU).when(tagIs("charge")),
                        forEach(
                                ENEMIES.within(0),
                                ifElse(TARGET.has(defiant), knockProne(TARGET), give(TARGET, trampled, charge))))
                .on(OPPORTUNITY_TAKEN.on(YOU).when(CHARGING), level < 9 ? gore : gore.then(damage(TARGET, 3)))
                .wordedAs(() -> form.rules()
                        + ". you can Charge through enemies, and one that you pass through falls Prone if it takes"
                        + " an Opportunity on you"
                        + (level < 9
                                ? ""
                                : ". any enemy that takes an Opportunity on your Charge takes {deal-damage} damage"));
    }

    private static CombatPower crashTest() {
        CombatFeature dummy = marker("Dragged along", "The creature that Crash Test Grabbed");
        Who dragged = OTHERS.where(IS_HELD.and(TARGET.has(dummy))).wordedAs("the creature that you are dragging");
        CombatPower crash = attack("Crash", melee(), 4, damage(dragged, 4))
                .tagged("encounter", "crash")
                .sharingUsesWith(Form.SEVENTH);
        CombatEffect run = during(
                YOU,
                feature("Crash Test", DRAGS.on())
                        .granting(crash.describedAs("Made only to end the Charge of Crash Test")),
                CommonPowers.charge(tagIs(crash.id())));
        CombatEffect ram = chooseOne(IN_SIGHT.except(TARGET), run);
        CombatEffect effect = favoured(60, grab(TARGET).then(during(TARGET, dummy, ram)))
                .wordedAs("you Grab the target and Charge another enemy, dragging the target along. the Charge"
                        + " ends with Crash");
        return unrolled(
                        "Crash Test",
                        ActionKind.ATTACK,
                        melee().where(possible(ram).wordedAs("you can Charge another enemy")),
                        effect)
                .withFigures(FigureSource.RESTORED);
    }

    /** The attack is a power of its own, so that its target is picked after the push and the growth. */
    private static CombatPower mammothsTransformation(int growth) {
        CombatPower blow = attack("Mammoth's Arrival", melee(), 3, knockProne(TARGET))
                .describedAs("Made only as part of Mammoth's Transformation")
                .tagged("encounter", "mammoths-arrival")
                .sharingUsesWith(Form.TRANSFORMATION);
        CombatFeature arriving =
                feature("Arriving").granting(blow).wordedAs("you make the Mammoth's Arrival attack now");
        CombatEffect arrive = inOrder(
                give(YOU, arriving, thisTurn()),
                ifElse(CHARGING, attackOn(YOU, tagIs(blow.id()), TARGET), attackOn(YOU, tagIs(blow.id()), ENEMIES)),
                end(YOU, arriving));
        CombatEffect effect = valued(provided(ENEMIES.within(1).exists(), 110).minus(Amount.of(80)), arrive)
                .wordedAs("you use Mammoth's Arrival");
        // A granted attack may name its target, which the larger Mammoth must be able to reach.
        Who near = ENEMIES.within(Amount.reachOf(YOU).plus(growth), YOU);
        return unrolled("Mammoth's Transformation", ActionKind.ATTACK, self(), effect)
                .requiring(none(ENEMIES.except(near).where(When.targetsInclude(TARGET)))
                        .wordedAs(""));
    }

    static Form mammoth(int level) {
        int growth = level < 9 ? 1 : 2;
        int heft = byClassTier(level, 2, 3, 4);
        CombatFeature form = Form.named("Mammoth");
        CombatEffect grow = give(
                        YOU, feature("Mammoth's Bulk", SIZE.by(growth)).tagged(Form.BULK), ofCondition(YOU.has(form)))
                .onlyIf(Form.hasRoom(growth))
                .wordedAs("you grow by {size} " + (growth == 1 ? "size" : "sizes") + ", if there is room");
        CombatFeature bulk = form.on(GAINED.on(YOU).when(tagIs(form.id())), grow)
                .on(POWER_DECLARED.by(ENEMIES_IN_REACH).when(tagIs("stand")), provoke(ACTOR, YOU));
        // What the target's own footing takes off the throw is no obstacle's doing.
        When wentAllTheWay =
                Amount.EVENT_AMOUNT.plus(Amount.statOf(YOU, STEADINESS)).isAtLeast(heft);
        CombatFeature falling = feature("Thrown short")
                .on(MOVED.by(YOU).when(wentAllTheWay), endThis())
                .wordedAs("");
        When isCutShort = TARGET.has(falling)
                .and(possible(hurl(TARGET, heft)))
                .and(new BackedAgainstObstacle(TARGET).toWhen())
                .wordedAs("an obstacle stops it short");
        Who beside = ENEMIES.except(TARGET).within(1, TARGET).wordedAs("each enemy beside where it lands");
        CombatEffect flatten = damage(TARGET, 2).then(knockProne(TARGET));
        CombatEffect fastball = decidedBy(
                        TARGET, may("Be thrown", decidedBy(YOU, hurl(TARGET, 6).then(chooseOne(beside, flatten)))))
                .wordedAs("if the target agrees, throw it {travel} squares. one enemy beside where it lands takes"
                        + " {deal-damage} damage and falls Prone");
        CombatEffect stomp = damage(TARGET, heft).onlyIf(TARGET.is(PRONE));
        CombatEffect pushy = during(
                TARGET, falling, hurl(TARGET, heft).then(knockProne(TARGET).onlyIf(isCutShort)));
        return new Form(
                "Mammoth",
                level < 5 ? bulk : bulk.with(REACH.by(1)),
                push(OTHERS.within(1), growth),
                mammothsTransformation(growth),
                List.of(
                        attack("Pushy", melee(), atWillDamage(level), pushy),
                        attack("Stompy", melee(), atWillDamage(level), stomp)),
                unrolled("Fastball Special", ActionKind.ATTACK, melee().among(ALLIES), fastball)
                        .withFigures(FigureSource.RESTORED),
                attack(
                        "Fastball Deluxe",
                        melee(),
                        4,
                        hurl(TARGET, 6).then(knockProne(TARGET)).then(forEach(beside, flatten))));
    }
}
