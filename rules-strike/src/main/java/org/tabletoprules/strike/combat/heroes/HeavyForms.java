package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.ActionEffects.provoke;
import static org.tabletoprules.strike.combat.BranchEffects.atSquareOf;
import static org.tabletoprules.strike.combat.BranchEffects.decidedBy;
import static org.tabletoprules.strike.combat.BranchEffects.forEach;
import static org.tabletoprules.strike.combat.BranchEffects.ifElse;
import static org.tabletoprules.strike.combat.BranchEffects.noting;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseOne;
import static org.tabletoprules.strike.combat.ChooserEffects.may;
import static org.tabletoprules.strike.combat.ChooserEffects.oneOf;
import static org.tabletoprules.strike.combat.ChooserEffects.option;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.CANNOT_TARGET;
import static org.tabletoprules.strike.combat.CombatStats.COVER;
import static org.tabletoprules.strike.combat.CombatStats.DAMAGE_HALVED;
import static org.tabletoprules.strike.combat.CombatStats.DRAGS;
import static org.tabletoprules.strike.combat.CombatStats.FORBIDDEN;
import static org.tabletoprules.strike.combat.CombatStats.PASSES_ENEMIES;
import static org.tabletoprules.strike.combat.CombatStats.PRONE;
import static org.tabletoprules.strike.combat.CombatStats.REACH;
import static org.tabletoprules.strike.combat.CombatStats.RESIST;
import static org.tabletoprules.strike.combat.CombatStats.SIZE;
import static org.tabletoprules.strike.combat.Cues.ATTACK_ENDED;
import static org.tabletoprules.strike.combat.Cues.ENTERED;
import static org.tabletoprules.strike.combat.Cues.MOVED;
import static org.tabletoprules.strike.combat.Cues.OPPORTUNITY_TAKEN;
import static org.tabletoprules.strike.combat.Cues.POWER_DECLARED;
import static org.tabletoprules.strike.combat.FeatureEffects.during;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.FeatureEffects.giveForNextTurn;
import static org.tabletoprules.strike.combat.FeatureEffects.grab;
import static org.tabletoprules.strike.combat.FeatureEffects.knockProne;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.Lasting.cueEnds;
import static org.tabletoprules.strike.combat.Lasting.endOfItsNextTurn;
import static org.tabletoprules.strike.combat.Lasting.startOfYourNextTurn;
import static org.tabletoprules.strike.combat.Lasting.thisTurn;
import static org.tabletoprules.strike.combat.Targeting.melee;
import static org.tabletoprules.strike.combat.Targeting.self;
import static org.tabletoprules.strike.combat.TravelEffects.hurl;
import static org.tabletoprules.strike.combat.TravelEffects.push;
import static org.tabletoprules.strike.combat.TravelEffects.shift;
import static org.tabletoprules.strike.combat.TravelEffects.travel;
import static org.tabletoprules.strike.combat.When.actionIsUnderWay;
import static org.tabletoprules.strike.combat.When.possible;
import static org.tabletoprules.strike.combat.Who.ACTOR;
import static org.tabletoprules.strike.combat.Who.ALLIES;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.GIVER;
import static org.tabletoprules.strike.combat.Who.OTHERS;
import static org.tabletoprules.strike.combat.Who.SPOT;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.WorthHints.favoured;
import static org.tabletoprules.strike.combat.WorthHints.favouredIf;
import static org.tabletoprules.strike.combat.heroes.Parts.atWillDamage;
import static org.tabletoprules.strike.combat.heroes.Parts.attack;
import static org.tabletoprules.strike.combat.heroes.Parts.byClassTier;
import static org.tabletoprules.strike.combat.heroes.Parts.unrolled;

import java.util.List;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.WorthHints;
import org.tabletoprules.strike.combat.heroes.words.ShapechangerWords.BackedAgainstObstacle;

/** The Tortoise, the Bull and the Mammoth. */
final class HeavyForms {
    private static final String ENDS_CHARGE = "ends-charge";
    private static final When CHARGING = YOU.has(CommonPowers.CHARGING).wordedAs("you are Charging");
    private static final When MELEE_BASIC = When.tagIs("melee-basic-attack");

    private HeavyForms() {}

    static Form tortoise(int level) {
        CombatFeature shell = Form.named("Tortoise").with(RESIST.by(1));
        CombatCue struck = ATTACK_ENDED.by(ENEMIES).on(YOU).when(When.MELEE);
        When wasDamaging = Amount.EVENT_AMOUNT.isAtLeast(1).wordedAs("it dealt damage");
        CombatFeature rules = level < 5
                ? shell
                : level < 9
                        ? shell.on(struck.when(wasDamaging), noting(Amount.EVENT_AMOUNT, returnResisted(0)))
                        : shell.on(
                                struck,
                                ifElse(
                                        wasDamaging,
                                        noting(Amount.EVENT_AMOUNT, returnResisted(1)),
                                        noting(Amount.DAMAGE_LINE, returnResisted(1))));
        CombatFeature rebuffed = CombatFeature.named("Rebuffed")
                .with(CANNOT_TARGET.when(YOU.isActive().and(TARGET.isAmong(GIVER))))
                .wordedAs("in your turn, you cannot attack the giver");
        CombatFeature shelter = CombatFeature.named("Shield For All")
                .with(RESIST.by(2))
                .radiating(ALLIES.within(1), Statuses.resist(2));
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
                                forARound(CombatFeature.named("Total Defense").with(COVER.on()))),
                        attack("Shield", melee(), atWillDamage(level), forARound(Statuses.GUARDED))),
                attack(
                        "Perfect Fortress",
                        melee(),
                        3,
                        forARound(CombatFeature.named("Perfect Fortress")
                                .with(RESIST.by(99))
                                .wordedAs("you resist all damage"))),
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
        return ifElse(ACTOR.is(DAMAGE_HALVED), noting(Amount.NUMBER.dividedBy(2), lesser), lesser)
                .wordedAs("the attacker takes as much damage as your Resist stopped"
                        + (extra == 0 ? "" : " (or would have, had it hit), plus " + extra));
    }

    static Form bull(int level) {
        CombatFeature hide = Form.named("Bull")
                .with(RESIST.when(When.OPPORTUNITY
                        .and(CHARGING)
                        .and(actionIsUnderWay("willing").wordedAs(""))));
        CombatFeature nimble = CombatFeature.named("Nimble Charge")
                .with(FORBIDDEN.when(When.tagIs("stand-in")))
                .wordedAs("no other power can replace your Melee Basic Attack");
        CombatEffect plainCharge = chooseOne(ENEMIES, during(YOU, nimble, CommonPowers.charge(MELEE_BASIC)));
        CombatEffect rush = travel(Gait.SLIDE, TARGET, Amount.lastMoveOf(YOU), Course.awayFrom(YOU))
                .onlyIf(CHARGING)
                .wordedAs("if you are Charging, push the target as far as you Charged");
        When blow = MELEE_BASIC.or(When.tagIs(ENDS_CHARGE));
        CombatEffect shove = push(TARGET, 3)
                .then(knockProne(TARGET))
                .then(ifElse(
                                TARGET.isWithin(1, YOU),
                                ActionEffects.attackOn(YOU, blow, TARGET),
                                CommonPowers.charge(blow))
                        .wordedAs("you Charge it, or just make the attack of a Charge if it is still beside you"));
        return new Form(
                "Bull",
                level < 5 ? hide : trampling(hide, level),
                NOTHING,
                attack(
                                "Bull's Transformation",
                                melee(),
                                3,
                                knockProne(TARGET).then(give(TARGET, Statuses.DISTRACTED, endOfItsNextTurn())))
                        .requiring(CHARGING.and(
                                Amount.lastMoveOf(YOU).isAtLeast(2).wordedAs("have moved {at-least} squares or more")))
                        .tagged(ENDS_CHARGE),
                List.of(
                        attack("Bull Rush", melee(), atWillDamage(level), rush).tagged(ENDS_CHARGE),
                        unrolled(
                                "Nimble Charge",
                                ActionKind.ATTACK,
                                self(),
                                oneOf(
                                                option(
                                                        "Shift first",
                                                        favouredIf(
                                                                ENEMIES.within(1)
                                                                        .exists(),
                                                                20,
                                                                shift(YOU, 1).then(plainCharge))),
                                                option(
                                                        "Charge first",
                                                        possible(plainCharge),
                                                        plainCharge.then(shift(YOU, 1))))
                                        .wordedAs(
                                                "you Charge, ending with a Melee Basic Attack, and shift {travel} square before or after"))),
                unrolled("Shove and Follow", ActionKind.ATTACK, melee(), favoured(20, shove))
                        .withFigures(FigureSource.RESTORED),
                crashTest());
    }

    /** An enemy falls once it has both been run through and taken its Opportunity, in either order. */
    private static CombatFeature trampling(CombatFeature form, int level) {
        CombatFeature trampled = CombatFeature.named("Trampled")
                .wordedAs("the giver has Charged through you, so you fall Prone if you take an Opportunity on this"
                        + " Charge");
        CombatFeature defiant = CombatFeature.named("Stood its ground")
                .wordedAs("you have taken an Opportunity on the giver's Charge, so you fall Prone if it passes"
                        + " through you");
        Lasting charge = cueEnds(MOVED.by(GIVER)).or(thisTurn());
        CombatEffect gore = ifElse(TARGET.has(trampled), knockProne(TARGET), give(TARGET, defiant, charge));
        return form.with(PASSES_ENEMIES.when(When.tagIs("charge")))
                .on(
                        ENTERED.by(YOU).when(When.tagIs("charge")),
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
        CombatPower crash = attack(
                "Crash",
                melee(),
                4,
                damage(
                        OTHERS.where(TARGET.hasFrom(Statuses.GRABBED, YOU))
                                .wordedAs("the creature that you are dragging"),
                        4));
        CombatEffect run = during(
                YOU,
                CombatFeature.named("Crash Test")
                        .with(DRAGS.on())
                        .granting(crash.describedAs("Made only to end the Charge of Crash Test")),
                CommonPowers.charge(When.tagIs(crash.id())));
        CombatEffect ram = chooseOne(ENEMIES.except(TARGET), run);
        return unrolled(
                        "Crash Test",
                        ActionKind.ATTACK,
                        melee().where(possible(ram).wordedAs("you can Charge another enemy")),
                        favoured(60, grab(TARGET).then(ram))
                                .wordedAs(
                                        "you Grab the target and Charge another enemy, dragging the target along. the Charge"
                                                + " ends with Crash"))
                .withFigures(FigureSource.RESTORED);
    }

    /** The attack is a power of its own, so that its target is picked after the push and the growth. */
    private static CombatPower mammothsTransformation() {
        CombatPower blow = attack("Mammoth's Arrival", melee(), 3, knockProne(TARGET))
                .describedAs("Made only as part of Mammoth's Transformation")
                .tagged("encounter", "mammoths-arrival")
                .sharingUsesWith(Form.TRANSFORMATION);
        CombatFeature arriving =
                CombatFeature.named("Arriving").granting(blow).wordedAs("you make the Mammoth's Arrival attack now");
        CombatEffect arrive = give(YOU, arriving, thisTurn());
        return unrolled(
                        "Mammoth's Transformation",
                        ActionKind.ATTACK,
                        self(),
                        WorthHints.valued(
                                        WorthHints.provided(ENEMIES.within(1).exists(), 110)
                                                .minus(Amount.of(80)),
                                        arrive)
                                .wordedAs("you use Mammoth's Arrival"))
                .withAfter(ActionEffects.attackOn(YOU, When.tagIs(blow.id()), ENEMIES)
                        .then(FeatureEffects.end(YOU, arriving))
                        .wordedAs(""));
    }

    static Form mammoth(int level) {
        int growth = level < 9 ? 1 : 2;
        int heft = byClassTier(level, 2, 3, 4);
        CombatFeature bulk = Form.named("Mammoth")
                .with(SIZE.by(growth))
                .on(
                        POWER_DECLARED
                                .by(ENEMIES.within(Amount.reachOf(YOU), YOU))
                                .when(When.tagIs("stand")),
                        provoke(ACTOR, YOU));
        When isCutShort = TARGET.isWithin(heft - 1, SPOT)
                .and(new BackedAgainstObstacle(TARGET).toWhen())
                .wordedAs("an obstacle stops it short");
        Who beside = ENEMIES.except(TARGET).within(1, TARGET).wordedAs("each enemy beside where it lands");
        CombatEffect flatten = damage(TARGET, 2).then(knockProne(TARGET));
        CombatEffect fastball = decidedBy(
                        TARGET, may("Be thrown", decidedBy(YOU, hurl(TARGET, 6).then(chooseOne(beside, flatten)))))
                .wordedAs("if the target agrees, throw it {travel} squares. one enemy beside where it lands takes"
                        + " {deal-damage} damage and falls Prone");
        return new Form(
                "Mammoth",
                level < 5 ? bulk : bulk.with(REACH.by(1)),
                push(OTHERS.within(1), growth),
                mammothsTransformation(),
                List.of(
                        attack(
                                "Pushy",
                                melee(),
                                atWillDamage(level),
                                atSquareOf(
                                        TARGET,
                                        hurl(TARGET, heft)
                                                .then(knockProne(TARGET).onlyIf(isCutShort)))),
                        attack(
                                "Stompy",
                                melee(),
                                atWillDamage(level),
                                damage(TARGET, heft).onlyIf(TARGET.is(PRONE)))),
                unrolled("Fastball Special", ActionKind.ATTACK, melee().among(ALLIES), fastball)
                        .withFigures(FigureSource.RESTORED),
                attack(
                        "Fastball Deluxe",
                        melee(),
                        4,
                        hurl(TARGET, 6).then(knockProne(TARGET)).then(forEach(beside, flatten))));
    }
}
