package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.ActionEffects.act;
import static org.tabletoprules.strike.combat.ActionEffects.makeAttack;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BlastEffects.setOffAll;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CompanionEffects.commandToMove;
import static org.tabletoprules.strike.combat.CounterEffects.count;
import static org.tabletoprules.strike.combat.CounterEffects.recharge;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.RewriteEffects.applyEffectLine;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.favoured;
import static org.tabletoprules.strike.combat.WorthHints.valued;
import static org.tabletoprules.strike.combat.heroes.words.MagicianWords.powerIsDrawn;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.InRangeOfPower;
import org.tabletoprules.strike.combat.heroes.words.DuelistWords.AttackCovers;
import org.tabletoprules.strike.combat.heroes.words.DuelistWords.EnterSeclusion;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.ShelteredBy;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.SpendSavedMovement;
import org.tabletoprules.strike.combat.heroes.words.LeaderWords.FlanksWithYou;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords.BoostedDamage;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords.DeflectOnto;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords.InHalfPlane;
import org.tabletoprules.strike.combat.heroes.words.ShapechangerWords.BackedAgainstObstacle;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords.PlainFromSpot;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords.TurnPowerOnTarget;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.BehindWall;
import org.tabletoprules.strike.combat.monsters.words.ThiefWords.CopyPower;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.testing.Scene;

/** What selectors select, amounts read and conditions test. */
class ConditionWordsTest {
    private static final CombatPower BOLT = CombatPower.attack("Bolt", Targeting.ranged(2), 2);
    private static final Combatant CRATE = Combatant.of("Crate", CombatRank.OBJECT, 3);

    private static Probe afterStep(Probe probe, String mover, String from) {
        return probe.supposing(probe.moment(mover, "").withSquare(Square.parse(from)));
    }

    @Test
    void groupsAreOfThoseInTheFight() {
        Scene scene = doing(plain("B A g h . i .").withHp("h", 0), chooseSquare(9, YOU, wall(CRATE, 1, 9)))
                .play("a1 e1");
        Probe probe = probe(scene);
        probe.expectSelected(ENEMIES, "gi")
                .expectSelected(ALLIES, "B")
                .expectSelected(YOU_AND_ALLIES, "AB")
                .expectSelected(OTHERS, "Bgi")
                .expectSelected(EVERYONE, "ABgi")
                .expectSelected(EVERYONE.where(TARGET.is(CombatRank.OBJECT)), "+")
                .expectSelected(MINIONS, "")
                .expectSelected(SPOT, "")
                .expectSelected(GIVERS_ALLIES, "B")
                .expectSelected(NOTED, "")
                .expectSelected(EVERYONE.evenIfTakenOut(), "ABghi")
                .expectSelected(ENEMIES.evenIfTakenOut().within(2), "gh")
                .expectSelected(ENEMIES.within(3), "g")
                .expectSelected(OTHERS.except(ENEMIES), "B")
                .expectSelected(YOU.and(ENEMIES), "Agi")
                .expectSelected(OTHERS.nearest(), "Bg")
                .expectSelected(ENEMIES.within(9, NOBODY), "")
                .expectSelected(EVERYONE.inArea(AreaShape.square(3)), "")
                .expectSelected(YOU.and(SPOT), "A");
        probe.at("a1").expectSelected(EVERYONE.inArea(AreaShape.square(3)), "AB");
        probe.aimedAt("h").expectSelected(EARLIER_TARGET, "g").expectSelected(TARGET.within(5), "h");
        probe(plain("B A g").given("B", trait(CombatStats.NOT_AN_ALLY.on()))).expectSelected(ALLIES, "");
    }

    @Test
    void amountsReadCreaturesAndStayInBounds() {
        Scene walked = doing(plain("A . . . g . .").play("move c1 shift d1").withHp("g", 7), count(YOU, "ki", 3));
        Amount seven = Amount.hitPointsOf(TARGET);
        probe(walked)
                .expectAmount(Amount.squaresMovedBy(YOU), 3)
                .expectAmount(Amount.lastMoveOf(YOU), 1)
                .expectAmount(Amount.actionsTakenBy(YOU), 2)
                .expectAmount(Amount.maxHitPointsOf(TARGET), 20)
                .expectAmount(Amount.reachOf(YOU), 1)
                .expectAmount(Amount.counterOf(YOU, "ki"), 3)
                .expectAmount(Amount.numberOf(EVERYONE), 2)
                .expectAmount(seven.minus(Amount.of(9)), -2)
                .expectAmount(seven.dividedBy(2), 3)
                .expectAmount(seven.times(-1).dividedBy(2), -4)
                .expectAmount(seven.cappedAt(5), 5)
                .expectAmount(seven.times(9_999), 10_000)
                .expectAmount(
                        Amount.speedOf(NOBODY)
                                .plus(Amount.counterOf(NOBODY, "ki"))
                                .plus(Amount.statOf(NOBODY, CombatStats.SPEED)),
                        0)
                .expectAmount(Amount.DAMAGE_AFTER_DEFENSES, 0)
                .expectAmount(Amount.DAMAGE_LINE, 0);
        probe(doing(walked, push(TARGET, 2)).play("g1"))
                .expectAmount(Amount.squaresMovedBy(TARGET), 0)
                .expectAmount(Amount.lastMoveOf(TARGET), 2);
        Probe armoured = probe(walked.given("g", Statuses.resist(2)));
        armoured.supposing(armoured.moment("A", "g").withAmount(5).withFace(4))
                .expectAmount(Amount.DAMAGE_AFTER_DEFENSES, 3)
                .expectAmount(Amount.FACE, 4);
    }

    @Test
    void statusesLimitSpeed() {
        Scene start = plain("A . g", HERO.withSpeed(7));
        Map.of(
                        trait(CombatStats.SPEED_HALVED.on()),
                        3,
                        Statuses.PRONE,
                        2,
                        Statuses.SLOWED,
                        2,
                        Statuses.SLOWED.with(CombatStats.SLOWED_SPEED.by(3)),
                        5,
                        Statuses.IMMOBILIZED.with(CombatStats.NEVER_IMMOBILE.on(), CombatStats.IMMOBILE_SPEED.on()),
                        3,
                        trait(CombatStats.SPEED.by(-9)),
                        0)
                .forEach((status, speed) -> probe(start.given("A", status)).expectAmount(Amount.speedOf(YOU), speed));
        assertThat(start.play("move b1")
                        .given("A", Statuses.SLOWED)
                        .fight()
                        .outlookOf("A")
                        .reachable())
                .hasSize(1);
        assertThat(plain("A . . . . . g")
                        .play("move b1")
                        .given("A", Statuses.PRONE)
                        .play("move-on")
                        .options())
                .containsExactlyInAnyOrder("a1", "c1", "stay");
    }

    @Test
    void statesOfHealthAndTurn() {
        Scene start = plain("A B g h");
        probe(start)
                .expectTrue(
                        YOU.isActive(),
                        When.ODD_ROUND,
                        When.countIs(11),
                        YOU.is(CombatRank.HERO),
                        YOU.knowsPower("rally"),
                        ENEMIES.exists(),
                        TARGET.isWithin(2, YOU))
                .expectFalse(
                        TARGET.isActive(),
                        YOU.isHurt(),
                        YOU.isDown(),
                        TARGET.isTakenOut(),
                        When.countIs(10),
                        TARGET.is(CombatRank.HERO),
                        TARGET.knowsPower("rally"),
                        NOBODY.exists(),
                        NOBODY.isHurt(),
                        TARGET.isWithin(1, YOU),
                        TARGET.isWithin(9, NOBODY),
                        TARGET.isAmong(ALLIES),
                        YOU.canSee(NOBODY),
                        powerIsDrawn("hex"));
        probe(start.play("end-turn ".repeat(4))).expectFalse(When.ODD_ROUND);
        probe(start.withHp("A", 0).withHp("g", 11))
                .expectTrue(YOU.isDown(), TARGET.isHurt())
                .expectFalse(YOU.isTakenOut(), TARGET.isBloodied());
        probe(start.withHp("g", 0)).expectTrue(TARGET.isTakenOut(), TARGET.isDown());
        probe(start.given("A", trait(CombatStats.COUNTS_AS_BLOODIED.on()))
                        .given("g", trait(CombatStats.NEVER_BLOODIED.on()))
                        .withHp("g", 1))
                .expectTrue(YOU.isBloodied())
                .expectFalse(TARGET.isBloodied());
        probe(doing(start, give(TARGET, Statuses.MARKED, Lasting.encounter())))
                .expectTrue(TARGET.hasFrom(Statuses.MARKED, YOU))
                .expectFalse(TARGET.hasFrom(Statuses.MARKED, ALLIES), TARGET.hasFrom(Statuses.MARKED, NOBODY));
        probe(start.given("A", trait().radiating(ENEMIES.within(2), Statuses.SLOWED)))
                .expectTrue(TARGET.hasFrom(Statuses.SLOWED, YOU))
                .expectFalse(TARGET.hasFrom(Statuses.SLOWED, ALLIES), TARGET.has(Statuses.DAZED))
                .aimedAt("h")
                .expectFalse(TARGET.has(Statuses.SLOWED));
    }

    @Test
    void theMomentAtHand() {
        Probe probe = probe(plain("B A g h i"));
        Incident shot = probe.use("A", "g", BOLT).withFace(4);
        probe.supposing(shot)
                .expectTrue(
                        When.faceIn(4, 4),
                        When.targetsInclude(TARGET),
                        new AttackCovers(TARGET).toWhen(),
                        new InRangeOfPower(TARGET).toWhen())
                .expectFalse(
                        When.faceIn(5, 6),
                        When.faceIn(1, 3),
                        When.WITH_ADVANTAGE,
                        When.targetsInclude(YOU),
                        When.targetsInclude(NOBODY),
                        new AttackCovers(YOU).toWhen(),
                        When.ON_ITS_OWN,
                        When.actionIsUnderWay("bolt"))
                .aimedAt("h")
                .expectTrue(new InRangeOfPower(TARGET).toWhen())
                .expectFalse(new AttackCovers(TARGET).toWhen())
                .aimedAt("i")
                .expectFalse(new InRangeOfPower(TARGET).toWhen());
        probe.supposing(shot.withEdge(1).withTarget(probe.creature("h").index))
                .expectTrue(When.WITH_ADVANTAGE, When.targetsInclude(TARGET));
        probe.expectFalse(new AttackCovers(TARGET).toWhen(), new InRangeOfPower(TARGET).toWhen());
        for (Targeting wide : List.of(Targeting.ranged(2).upTo(2), Targeting.burstAroundYou(2))) {
            probe.supposing(probe.use("A", "g", BOLT.withTargeting(wide)))
                    .aimedAt("h")
                    .expectTrue(new AttackCovers(TARGET).toWhen(), new InRangeOfPower(TARGET).toWhen())
                    .aimedAt("i")
                    .expectFalse(new AttackCovers(TARGET).toWhen());
        }
        probe.supposing(probe.use("A", "h", BOLT.withTargeting(Targeting.burstWithin(5, 1)))
                        .withSquare(Square.parse("d1")))
                .expectTrue(new AttackCovers(TARGET).toWhen())
                .expectFalse(new AttackCovers(YOU).toWhen());
        probe.amid(shot)
                .expectTrue(When.ON_ITS_OWN)
                .amid(shot)
                .expectTrue(When.actionIsUnderWay("bolt"))
                .expectFalse(When.ON_ITS_OWN, When.actionIsUnderWay("charge"));
        probe.amid(probe.use("g", "A", BOLT)).expectFalse(When.ON_ITS_OWN, When.actionIsUnderWay("bolt"));
    }

    @Test
    void directionsAndFlanks() {
        Probe probe = probe(plain(". . . . ./. . . . B/. . . g ./. . A . ./. . . . C"));
        probe.expectTrue(
                        new InHalfPlane(TARGET, 1, 0, YOU).toWhen(),
                        new InHalfPlane(TARGET, 0, -1, YOU).toWhen(),
                        new InHalfPlane(TARGET, 1, -1, YOU).toWhen(),
                        YOU.flanks(TARGET),
                        new FlanksWithYou(ALLIES, TARGET).toWhen())
                .expectFalse(
                        new InHalfPlane(TARGET, -1, 0, YOU).toWhen(),
                        new InHalfPlane(TARGET, 0, 1, YOU).toWhen(),
                        new InHalfPlane(TARGET, 1, 1, YOU).toWhen(),
                        new InHalfPlane(TARGET, 1, 0, NOBODY).toWhen(),
                        new FlanksWithYou(ALLIES, NOBODY).toWhen(),
                        TARGET.flanks(YOU));
        for (String map : List.of("A g . B", "A . g B", "A g ./. . B", "A . ./g . ./. B .")) {
            probe(plain(map)).expectFalse(YOU.flanks(TARGET), new FlanksWithYou(ALLIES, TARGET).toWhen());
        }
        probe(plain("A g B").given("A", Statuses.STUNNED)).expectFalse(new FlanksWithYou(ALLIES, TARGET).toWhen());
    }

    @Test
    void sheltersAndObstacles() {
        When sheltered = new ShelteredBy(ALLIES, TARGET).toWhen();
        for (String map : List.of("A B . g", "A B ./. . g", "A ./B ./. g", "A . ./. B ./. . g")) {
            probe(plain(map))
                    .expectTrue(sheltered)
                    .expectFalse(new ShelteredBy(NOBODY, TARGET).toWhen(), new ShelteredBy(ALLIES, NOBODY).toWhen());
        }
        for (String map : List.of("B A . g", "A . B g", "A . g/B . .", "A . g/. B .")) {
            probe(plain(map)).expectFalse(sheltered);
        }
        for (String map : List.of("A g", "A g # .", "A . ./. g ./. . #")) {
            probe(plain(map)).expectTrue(new BackedAgainstObstacle(TARGET).toWhen());
        }
        for (String map : List.of("A g .", "A g h", "A g = ./. # . .")) {
            probe(plain(map)).expectFalse(new BackedAgainstObstacle(TARGET).toWhen());
        }
        probe(scene(staged("A g +", HERO, DUMMY).withMonster('+', CRATE)))
                .expectTrue(new BackedAgainstObstacle(TARGET).toWhen());
    }

    @Test
    void sightAndCover() {
        probe(plain("A . . g"))
                .expectTrue(YOU.canSee(TARGET), YOU.isInTheOpen())
                .expectFalse(
                        TARGET.hasCoverFrom(YOU),
                        TARGET.isBesideCover(),
                        YOU.isOutOfSight(),
                        new BehindWall(TARGET).toWhen(),
                        new PlainFromSpot(TARGET).toWhen());
        probe(plain("A . # g"))
                .expectTrue(new BehindWall(TARGET).toWhen(), YOU.isOutOfSight())
                .expectFalse(YOU.canSee(TARGET), YOU.isInTheOpen(), YOU.isLongUnseen());
        Probe low = probe(plain("A . = g ."));
        low.expectTrue(TARGET.hasCoverFrom(YOU), TARGET.isBesideCover())
                .expectFalse(TARGET.isInTheOpen(), new BehindWall(TARGET).toWhen());
        low.at("b1")
                .expectFalse(new PlainFromSpot(TARGET).toWhen())
                .at("e1")
                .expectTrue(new PlainFromSpot(TARGET).toWhen());
        probe(plain("A . . ./. . # g")).expectTrue(new BehindWall(TARGET).toWhen());
        probe(plain("A . = g #")).expectFalse(new BehindWall(TARGET).toWhen());
        for (CombatStat veil : List.of(CombatStats.CONCEALED, CombatStats.UNSEEN)) {
            probe(plain("A . g").given("g", trait(veil.on())))
                    .at("b1")
                    .expectFalse(new PlainFromSpot(TARGET).toWhen(), TARGET.isInTheOpen());
        }
        probe(plain("A . g").given("g", Statuses.INVISIBLE).given("A", Statuses.tremorsense(2)))
                .expectTrue(YOU.canSee(TARGET));
        probe(plain("A . . g").given("g", Statuses.INVISIBLE).given("A", Statuses.tremorsense(2)))
                .expectFalse(YOU.canSee(TARGET));
    }

    @Test
    void whereAStepBegan() {
        Probe probe = probe(plain("A . = . g . ."));
        When left = TARGET.leftCoverFrom(YOU);
        afterStep(probe, "g", "d1")
                .expectTrue(left, When.stepBeganWithin(3, YOU))
                .expectFalse(When.stepBeganWithin(2, YOU), When.stepBeganWithin(9, NOBODY));
        afterStep(probe, "g", "f1").expectFalse(left);
        afterStep(probe, "", "d1").expectFalse(When.stepBeganWithin(9, YOU));
        afterStep(probe(plain("A . = g")), "g", "d1").expectFalse(left);
        probe.expectFalse(left, When.stepBeganWithin(9, YOU));
    }

    @Test
    void anEffectIsPossibleOnlyIfItCouldDoSomething() {
        CombatEffect jab = damage(TARGET, 1);
        List<UnaryOperator<CombatEffect>> wrappers = List.of(
                effect -> effect.then(effect),
                effect -> effect.onlyIf(When.ALWAYS),
                effect -> forEach(YOU.and(TARGET), effect),
                effect -> may("Try", effect),
                effect -> oneOf(option("Try", effect)),
                effect -> chooseOne(ENEMIES, effect),
                effect -> chooseUpTo(Amount.of(1), ENEMIES, effect),
                effect -> chooseSquare(1, YOU, effect),
                effect -> during(YOU, Statuses.GUARDED, effect),
                effect -> valued(1, effect),
                effect -> favoured(1, effect),
                BranchEffects::oncePerUse);
        Probe probe = probe(plain("A g h"));
        wrappers.forEach(wrapper -> probe.expectPossible(wrapper.apply(jab))
                .expectImpossible(wrapper.apply(IMPOSSIBLE))
                .expectFalse(When.possible(wrapper.apply(IMPOSSIBLE))));
        probe.expectPossible(
                        NOTHING,
                        IMPOSSIBLE.then(jab),
                        chooseNumber("How many", Amount.of(1), jab),
                        randomOf(List.of(option("Jab", jab))),
                        new BoostedDamage(1, 4).toEffect(),
                        new EnterSeclusion(TARGET).toEffect(),
                        terrain(AreaShape.square(1), YOU, Terrain.OPEN, Terrain.DIFFICULT))
                .expectImpossible(
                        jab.onlyIf(NEVER),
                        oneOf(option("Jab", NEVER, jab)),
                        randomOf(List.of(option("Jab", NEVER, jab))),
                        chooseNumber("How many", Amount.of(0), jab),
                        chooseUpTo(Amount.of(0), ENEMIES, jab),
                        chooseSquare(1, NOBODY, jab),
                        atSquareOf(NOBODY, jab),
                        revive(TARGET, 1),
                        raiseLikeYou(TARGET),
                        bringBack(TARGET),
                        cure(YOU),
                        recharge(YOU, "rally"),
                        spread(TARGET),
                        putBack(YOU),
                        new CopyPower(YOU).toEffect(),
                        applyEffectLine(TARGET),
                        new DeflectOnto(TARGET, 4).toEffect(),
                        new TurnPowerOnTarget("hex").toEffect(),
                        new TurnPowerOnTarget("stand").toEffect(),
                        setOffAll("mine"),
                        demolish(1),
                        new EnterSeclusion(NOBODY).toEffect(),
                        new SpendSavedMovement("kept").toEffect(),
                        gainMovement(YOU, Amount.of(0)),
                        shift(YOU, 0),
                        terrain(AreaShape.square(1), YOU, Terrain.OPEN, Terrain.FULL_COVER),
                        terrain(AreaShape.square(1), YOU, Terrain.DIFFICULT, Terrain.OPEN));
        probe.aimedAt("").expectImpossible(new BoostedDamage(1, 4).toEffect());
        probe.supposing(probe.use("g", "A", CommonPowers.MOVE))
                .expectImpossible(new CopyPower(YOU).toEffect(), new DeflectOnto(TARGET, 4).toEffect());
        probe(plain("A g h").withHp("g", 0))
                .at("b1")
                .expectImpossible(
                        jab, takeOut(TARGET), dismiss(TARGET), putBack(TARGET), new EnterSeclusion(TARGET).toEffect());
        probe(plain("A . g").command(CombatCommands.count("A", "kept", 1)).given("A", Statuses.STUNNED))
                .expectImpossible(makeAttack(YOU), commandToMove(YOU), new SpendSavedMovement("kept").toEffect())
                .expectPossible(act(YOU, ActionKind.NO_ACTION, When.ALWAYS));
    }
}
