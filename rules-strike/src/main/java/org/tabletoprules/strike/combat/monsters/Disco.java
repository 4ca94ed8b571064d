package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Course.anywhere;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.stepBeganWithin;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.monsters.Bestiary.*;

import org.tabletoprules.strike.combat.Afflictions;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.EveryHero;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.Ripple;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.SlideStraight;
import org.tabletoprules.strike.combat.state.Seclusion;

/** The Spirit of Disco, who wants both sides to dance. */
final class Disco {
    /** An Attack Action that only helps an ally is no attack against it. */
    private static final When IS_HOSTILE =
            TARGET.isAmong(OTHERS).and(ROLLED.or(When.AREA).or(not(TARGET.isAmong(ALLIES))));

    private static final CombatFeature DANCING = feature(
                    "Dancing", CANNOT_TARGET.when(TARGET.has("dancing").and(IS_HOSTILE)))
            .on(GAINED.on(YOU).when(tagIs("immobilized")), endThis())
            .withStacking(CombatFeature.Stacking.NEVER)
            .wordedAs("you cannot attack other dancers. being Immobilized, Grabbed or Restrained ends this");

    private static final Who DANCERS = OTHERS.where(TARGET.has(DANCING));
    private static final Who WALLFLOWERS = OTHERS.where(not(TARGET.has(DANCING)));
    private static final Who FREE_TO_DANCE = WALLFLOWERS.where(not(TARGET.has(Statuses.IMMOBILIZED)));
    private static final CombatEffect JOIN_IN = untilItSaves(DANCING);
    private static final int FLOOR_RADIUS = 3;
    private static final String YMCA = "ymca";

    private Disco() {}

    static Combatant spirit() {
        CombatEffect bump = ifElse(TARGET.isAmong(EARLIER_TARGET), nudge(anywhere()), nudge(awayFrom(EARLIER_TARGET)));
        Who fallen = OTHERS.evenIfTakenOut().where(TARGET.isTakenOut());
        CombatEffect dance = oneOf(
                option("The Electric Slide", electricSlide()),
                option("The Bump Dance", new Ripple(DANCERS, 0, 0, bump, FREE_TO_DANCE, JOIN_IN).toEffect()),
                option("The Disco Point", point()),
                option("Disco Inferno", inferno()),
                option(
                        "YMCA",
                        your(YMCA).isAtMost(0).and(fallen.exists()),
                        count(YOU, YMCA, 1)
                                .then(forEach(fallen, revive(TARGET, 1).then(give(TARGET, DANCING, encounter()))))));
        Who inARoomApart =
                new EveryHero().toWho().where(TARGET.is(Seclusion.APART).and(not(TARGET.has(DANCING))));
        CombatEffect theScene = give(OTHERS, Afflictions.ofMinor("Winded"), encounter())
                .then(endFight())
                .onlyIf(none(WALLFLOWERS).and(none(inARoomApart)));
        When isUndecided = DANCERS.where(TARGET.isAmong(ENEMIES))
                .exists()
                .and(DANCERS.where(TARGET.isAmong(ALLIES)).exists());
        return Combatant.of("Spirit of Disco", CombatRank.OBJECT, 1)
                .with(
                        feature(
                                "Bodiless",
                                UNTARGETABLE.on(),
                                IMMUNE.on(),
                                SHARES_SQUARES.on(),
                                CombatStats.HAS_INITIATIVE.on()),
                        feature("Dances")
                                .on(
                                        COUNT_COMES.by(YOU),
                                        chooseOne(FREE_TO_DANCE, JOIN_IN)
                                                .then(dance)
                                                .then(theScene))
                                .wordedAs(
                                        "on your count, one creature starts Dancing (save ends) and cannot attack other dancers."
                                                + " then choose a dance. Electric Slide: dancers slide {slide-straight 3} one way. Bump"
                                                + " Dance: dancers are pushed {travel} square. in both, whoever they end beside joins in"
                                                + " and moves too. Disco Point: each dancer picks someone, who makes a Saving Throw or"
                                                + " dances. Disco Inferno: everyone is pulled onto a {area} floor and kept there until your"
                                                + " next turn ends. YMCA, once: all who are Taken Out get up with {revive} HP, Dancing for"
                                                + " the encounter"),
                        feature("The Scene")
                                .on(POWER_RESOLVED.when(isUndecided), theScene)
                                .on(TURN_OPENS, theScene)
                                .wordedAs(
                                        "once everyone is Dancing, the fight ends undecided and they are all Winded"));
    }

    private static CombatEffect nudge(Course course) {
        return travel(Gait.SLIDE, TARGET, Amount.of(1), course.asFarAsPossible());
    }

    private static CombatEffect electricSlide() {
        return oneOf(
                slideTo("North", 0, -1),
                slideTo("North-east", 1, -1),
                slideTo("East", 1, 0),
                slideTo("South-east", 1, 1),
                slideTo("South", 0, 1),
                slideTo("South-west", -1, 1),
                slideTo("West", -1, 0),
                slideTo("North-west", -1, -1));
    }

    private static ChooserEffects.Alternative slideTo(String direction, int columns, int rows) {
        return option(
                direction,
                new Ripple(
                                DANCERS,
                                columns,
                                rows,
                                new SlideStraight(TARGET, columns, rows, 3).toEffect(),
                                FREE_TO_DANCE,
                                JOIN_IN)
                        .toEffect());
    }

    /** All point before anyone saves. */
    private static CombatEffect point() {
        CombatFeature pointedAt = feature("Pointed at")
                .withStacking(CombatFeature.Stacking.NEVER)
                .wordedAs("")
                .describedAs("A dancer has pointed at you: make a Saving Throw or start Dancing (save ends)");
        return forEach(DANCERS, decidedBy(TARGET, chooseOne(WALLFLOWERS, give(TARGET, pointedAt, encounter()))))
                .then(forEach(
                        OTHERS.where(TARGET.has(pointedAt)),
                        end(TARGET, pointedAt).then(saveOr(TARGET, JOIN_IN).onlyIf(TARGET.isAmong(FREE_TO_DANCE)))));
    }

    private static CombatEffect inferno() {
        When isOnFloor = YOU.isWithin(FLOOR_RADIUS, SPOT);
        CombatFeature drawn = feature("Drawn to the floor")
                .on(ENTERED.by(YOU).when(isOnFloor.and(none(OTHERS.within(0)))), cancel())
                .wordedAs("")
                .describedAs("Disco Inferno pulls you until you are on the dance floor");
        When isLeaving = stepBeganWithin(FLOOR_RADIUS, SPOT).and(not(isOnFloor));
        CombatFeature held = feature("Kept on the floor")
                .on(ENTERED.by(YOU).when(isLeaving.and(not(YOU.is(UNSTOPPABLE).and(When.WILLING)))), undoStep())
                .wordedAs("you cannot leave the dance floor");
        // An aura, so that it holds those who join the fight later too.
        CombatFeature inferno =
                feature("Disco Inferno").radiating(OTHERS, held).wordedAs("nobody can leave the dance floor");
        CombatEffect pull = during(
                TARGET,
                drawn,
                travel(Gait.SLIDE, TARGET, Amount.of(ANY), toward(SPOT).asFarAsPossible()));
        Who outside = OTHERS.where(not(TARGET.isWithin(FLOOR_RADIUS, SPOT)));
        // The dance comes just before the Spirit's turn, so its next turn is the second from now.
        Lasting lasting = ofTurns(2, Lasting.Clock.END_OF_YOUR_TURN);
        return chooseSquare(
                ANY,
                YOU,
                zone(
                                AreaShape.square(2 * FLOOR_RADIUS + 1),
                                SPOT,
                                OTHERS,
                                feature("Dance floor").wordedAs("those on it cannot leave"),
                                lasting)
                        .then(end(YOU, inferno))
                        .then(new Ripple(outside, 0, 0, pull, YOU.except(YOU), CombatEffect.NOTHING).toEffect())
                        .then(give(YOU, inferno, lasting)));
    }
}
