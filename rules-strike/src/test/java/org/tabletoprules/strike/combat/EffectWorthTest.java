package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BlastEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CompanionEffects.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.PowerChanges.withholding;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.testing.Scene;

/** What the default policy takes effects to be worth. A point of damage to the unhurt counts for 0.9. */
class EffectWorthTest {
    private static final CombatEffect JAB = damage(TARGET, 2);
    private static final CombatEffect GOOD = worthOnly(3);
    private static final CombatEffect FAIR = worthOnly(2);
    private static final CombatEffect BAD = worthOnly(-4);
    private final Scene line = plain("B A g h . .");
    private final Probe asHero = probe(line);
    private static final Combatant IMP = Combatant.of("Imp", CombatRank.STANDARD, 10);

    private static Probe against(CombatRank rank, int hitPoints) {
        return probe(plain("A g h", HERO, Combatant.of("Foe", rank, hitPoints)));
    }

    @Test
    void damageCountsForMoreOnTheWoundedAndMostWhenItFells() {
        asHero.expectWorth(JAB, 1.8)
                .expectWorth(damage(ALLIES, 2), -1.8)
                .expectWorth(damage(ENEMIES, 2), 3.6)
                .expectWorth(damage(TARGET, 0), 0);
        probe(line.withHp("g", 10)).expectWorth(JAB, 2 * (1.4 - 0.25));
        probe(line.withHp("g", 2)).expectWorth(JAB, 2 * 1.3 + 2.5).expectWorth(damage(TARGET, 9), 2 * 1.3 + 2.5);
        probe(doing(line.withHp("g", 2), buffer(TARGET, 3)))
                .expectWorth(JAB, 2 * (1.4 - 0.05))
                .expectWorth(takeOut(TARGET), 5 * 1.3 + 2.5);
        probe(line.given("g", Statuses.resist(1)))
                .expectWorth(JAB, 0.9)
                .expectWorth(loseHitPoints(TARGET, Amount.of(2)), 1.8);
        against(CombatRank.STOOGE, 1).expectWorth(JAB, 1.3 + 1.2);
        against(CombatRank.GOON, 5).expectWorth(JAB, 2.2).expectWorth(damage(TARGET, 0), 0);
        against(CombatRank.OBJECT, 5).expectWorth(JAB, 2 * 0.02);
        probe(line.withHp("B", -1), "g", "B").expectWorth(JAB, 2 * 0.3).expectWorth(takeOut(TARGET), 5 * 0.3);
    }

    @Test
    void healingCountsMostForTheFallenAndLeastForTheScratched() {
        CombatEffect mend = heal(ALLIES, 4);
        asHero.expectWorth(mend, 0).expectWorth(buffer(YOU, 3), 2.1);
        probe(line.withHp("B", 8)).expectWorth(mend, 2 * 0.25);
        probe(line.withHp("B", 5)).expectWorth(mend, 4);
        probe(line.withHp("B", -2)).expectWorth(mend, 4 + 4).expectWorth(revive(ALLIES, 20), 4 + 10);
        probe(line.withHp("B", 5).given("B", trait(CombatStats.NO_HEALING.on())))
                .expectWorth(mend, 0);
        probe(doing(line, buffer(YOU, 1))).expectWorth(buffer(YOU, 3), 1.4);
    }

    @Test
    void aStatusIsWorthItsStatsForAsLongAsItIsLikelyToLast() {
        Function<Lasting, CombatEffect> slow = lasting -> give(TARGET, Statuses.SLOWED, lasting);
        CombatEffect briefly = slow.apply(Lasting.thisTurn());
        asHero.expectWorth(briefly, 0.6)
                .expectWorth(slow.apply(Lasting.ofTurns(3, Lasting.Clock.END_OF_ITS_TURN)), 0.6 * 3)
                .expectWorth(slow.apply(Lasting.saveEnds()), 0.6 * 1.6)
                .expectWorth(slow.apply(Lasting.escapeEnds()), 0.6 * 1.6)
                .expectWorth(slow.apply(Lasting.encounter()), 0.6 * 2.5)
                .expectWorth(slow.apply(Lasting.cueEnds(Cues.HIT)), 0.6)
                .expectWorth(slow.apply(Lasting.actionEnds(ActionKind.MOVE)), 0.6)
                .expectWorth(knockProne(TARGET), 1.8);
        against(CombatRank.CHAMPION, 30)
                .expectWorth(slow.apply(Lasting.saveEnds()), 0.6 * 1.6 * 0.6)
                .expectWorth(briefly, 0.6);
        against(CombatRank.OBJECT, 30).expectWorth(briefly, 0.06);
        probe(line.withHp("g", 3)).expectWorth(briefly, 0.6 * (0.2 + 0.5));
        probe(line.given("g", Statuses.SLOWED).given("g", Statuses.PRONE))
                .expectWorth(briefly, 0)
                .expectWorth(knockProne(TARGET), 0);
        probe(line.given("A", Statuses.regenerate(1)))
                .expectWorth(give(YOU, Statuses.regenerate(1), Lasting.thisTurn()), 0.7);
        asHero.expectWorth(during(YOU, Statuses.resist(1), FAIR), 2 * (1 + 0.9 / 4))
                .expectWorth(during(YOU, Statuses.resist(5), FAIR), 2 * 1.5)
                .expectWorth(during(YOU, Statuses.vulnerable(5), FAIR), 2 * 0.5);
    }

    @Test
    void remediesAreWorthTheHarmThatTheyEnd() {
        Scene ailing = doing(
                line.given("A", Statuses.resist(1)).given("A", Statuses.WEAKENED),
                give(YOU, Statuses.SLOWED, Lasting.saveEnds()));
        probe(ailing)
                .expectWorth(end(YOU, Statuses.WEAKENED), 1.5 * 1.4)
                .expectWorth(extraSave(YOU), 0.5 * 0.6 * 1.6)
                .expectWorth(saveAgainstAny(YOU), 0.5 * 1.4 * 2.5)
                .expectWorth(cure(YOU), 1.4 * 2.5)
                .expectWorth(passOn(YOU), 2 * 1.4 * 2.5)
                .expectWorth(shedStatuses(YOU), 1.4 + 0.6)
                .expectWorth(saveAgainstSame(YOU), 0.2);
        probe(ailing, "g", "A").expectWorth(extraSave(TARGET), -0.5 * 0.6 * 1.6);
        expectOptionWorth(doing(ailing, cure(YOU)), "slowed", 0.6 * 1.6);
        probe(plain("A g", HERO.with(Statuses.SLOWED)))
                .expectWorth(shedStatuses(YOU), 0)
                .expectWorth(cure(YOU), 0);
    }

    @Test
    void aFeatureIsWeighedByItsParts() {
        CombatFeature bare = CombatFeature.named("Bare");
        Map<CombatFeature, List<Double>> fromFriendAndFoe = ImmutableMap.<CombatFeature, List<Double>>builder()
                .put(bare, List.of(0.0, 0.0))
                .put(
                        bare.granting(CommonPowers.RALLY, CommonPowers.ASSESS).changing(withholding("charge")),
                        List.of(1.5, 1.5))
                .put(bare.withExpiry(GOOD), List.of(1.5, 1.5))
                .put(trait(CombatStats.RESIST.by(2).when(When.MELEE)), List.of(0.9 * 2 * 0.6, 0.9 * 2 * 0.6))
                .put(Statuses.resist(50), List.of(0.9 * 6, 0.9 * 6))
                .put(bare.on(Cues.HIT, GOOD), List.of(1.5, -0.5))
                .put(bare.on(Cues.HIT, BAD), List.of(-2.0, -2.0))
                .put(bare.on(Cues.HIT, damage(ENEMIES.within(1), 2)), List.of(1.4 - 0.5 * 0.7, -0.5))
                .put(bare.on(Cues.HIT, heal(GIVER, 2)), List.of(0.25, -0.5))
                .put(bare.radiating(ENEMIES.within(1), Statuses.SLOWED), List.of(0.3, 0.3))
                .put(bare.radiating(ALLIES.within(1), Statuses.resist(2)), List.of(0.9, 0.9))
                .buildOrThrow();
        fromFriendAndFoe.forEach((feature, worths) -> {
            assertThat(feature.worthFromFriend()).as(feature::text).isCloseTo(worths.get(0), within(1e-9));
            assertThat(feature.worthFromFoe()).as(feature::text).isCloseTo(worths.get(1), within(1e-9));
        });
        CombatFeature planted = bare.on(Cues.HIT, GOOD);
        asHero.expectWorth(give(YOU, planted, Lasting.thisTurn()), 1.5)
                .expectWorth(give(TARGET, planted, Lasting.thisTurn()), 0.5);
    }

    @Test
    void branchesAddOrAverage() {
        CombatEffect byNumber = valued(Amount.NUMBER.times(10), NOTHING);
        asHero.expectWorth(GOOD.then(FAIR), 5)
                .expectWorth(ifElse(NEVER, GOOD, BAD), -4)
                .expectWorth(forEach(ENEMIES, JAB), 3.6)
                .expectWorth(doneBy(ENEMIES, GOOD), -6)
                .expectWorth(noting(Amount.of(7), byNumber), 7)
                .expectWorth(rollDie("luck", byNumber), 3.5)
                .expectWorth(save(ENEMIES, GOOD, FAIR), 2 * (1.5 + 1))
                .expectWorth(unalterableSave(GOOD), 1.5)
                .expectWorth(randomOf(List.of(option("A", GOOD), option("B", FAIR), option("C", NEVER, BAD))), 2.5)
                .expectWorth(askGameMaster("Fair?", GOOD, BAD), 3);
        against(CombatRank.CHAMPION, 30).expectWorth(save(TARGET, GOOD, FAIR), 2);
        against(CombatRank.STOOGE, 1).expectWorth(save(TARGET, GOOD, FAIR), 3);
    }

    @Test
    void choicesAreWorthTheirBestPicks() {
        ChooserEffects.Alternative[] options = {option("Good", GOOD), option("Bad", BAD), option("Fair", FAIR)};
        CombatEffect counted = chooseNumber("How hard", Amount.of(3), damage(TARGET, Amount.NUMBER));
        asHero.expectWorth(oneOf(options), 3)
                .expectWorth(someOf(2, options), 5)
                .expectWorth(someOf(4, options), 1)
                .expectWorth(decidedBy(TARGET, oneOf(options)), -4)
                .expectWorth(someOf(Amount.of(2), List.of(options)), 5)
                .expectWorth(someOf(Amount.of(0), List.of(options)), 0)
                .expectWorth(may("Try", GOOD), 3)
                .expectWorth(may("Try", BAD), 0)
                .expectWorth(chooseOne(ALLIES, JAB), -1.8)
                .expectWorth(chooseUpTo(1, ALLIES, JAB), 0)
                .expectWorth(chooseUpTo(3, OTHERS, JAB), 3.6)
                .expectWorth(counted, 2.7);
        expectOptionWorth(doing(line, oneOf(options)), "fair", 2);
        expectOptionWorth(doing(line, decidedBy(TARGET, oneOf(options))), "fair", -2);
        expectOptionWorth(doing(line, may("Try", GOOD)), "yes", 3);
        expectOptionWorth(doing(line, may("Try", GOOD)), "no", 0);
        expectOptionWorth(doing(line, chooseOne(OTHERS, JAB)), "hero-2", -1.8);
        expectOptionWorth(doing(line, counted), "2", 1.8);
        expectOptionWorth(doing(line, chooseNumber("How hard", Amount.of(3), GOOD)), "0", 0);
        assertThat(advice(doing(line, someOf(2, options)))).isEqualTo("good+fair");
        assertThat(advice(doing(line, chooseUpTo(3, OTHERS, JAB)))).isEqualTo("dummy+dummy-2");
        assertThat(advice(doing(line, chooseUpTo(3, OTHERS, NOTHING)))).isEmpty();
        assertThat(advice(doing(line, askGameMaster("Fair?", BAD, GOOD)))).isEqualTo("yes");
    }

    @Test
    void hintsReplaceOrAddToAWorth() {
        CombatEffect favoured = favoured(20, GOOD);
        Incident glancing = asHero.moment("A", "g").withFace(3);
        asHero.expectWorth(advisedIf(When.ALWAYS, BAD), 2)
                .expectWorth(advisedIf(NEVER, GOOD), -2)
                .expectAmount(worthOf(JAB), 18)
                .expectWorth(favoured, 5)
                .expectWorth(favouredIf(NEVER, 20, GOOD), 3);
        asHero.supposing(glancing).expectWorth(favoured, 3);
        asHero.supposing(glancing.pooling(true)).expectWorth(favoured, 5);
        asHero.supposing(glancing.withAmount(1)).expectWorth(favoured, 5);
    }

    @Test
    void actionsAndCounters() {
        asHero.expectWorth(gainActions(YOU, ActionKind.ATTACK, 2), 6.4)
                .expectWorth(gainActions(TARGET, ActionKind.MOVE, -2), 1.6)
                .expectWorth(endTurn(YOU), -3)
                .expectWorth(endTurn(TARGET), 1)
                .expectWorth(extraTurn(YOU), 4)
                .expectWorth(provoke(TARGET, EVERYONE), 4 * 0.9)
                .expectWorth(announce("Cry"), 0.5)
                .expectWorth(act(YOU, ActionKind.MOVE, When.ALWAYS), 0.7)
                .expectWorth(act(YOU, ActionKind.ROLE, When.ALWAYS), 0.3)
                .expectWorth(count(YOU, CounterEffects.STRIKES, 2), -2)
                .expectWorth(count(YOU, "ki", 2), 1.2)
                .expectWorth(count(YOU, CounterEffects.ACTION_POINTS, -5), -0.6)
                .expectWorth(recharge(YOU, "rally"), 0)
                .expectWorth(refund(), 1)
                .expectWorth(loseTrait("hide"), -2)
                .expectWorth(new CombatEffect(new MopUp()), -6)
                .expectWorth(new CombatEffect(new StandingRules.GoNext()), -0.6);
        probe(line.given("A", Statuses.PRONE)).expectWorth(act(YOU, ActionKind.MOVE, When.ALWAYS), 1.5);
        probe(line.given("A", Statuses.IMMOBILIZED)).expectWorth(act(YOU, ActionKind.MOVE, When.ALWAYS), 0.3);
        probe(line.play("rally")).expectWorth(recharge(YOU, "rally"), 1.2);
    }

    @Test
    void aGrantedAttackIsWorthMostOfTheBestDamageLineInRange() {
        Combatant bruiser =
                HERO.with(CombatPower.attack("Smash", Targeting.melee(), 4).withEffect(JAB));
        probe(plain("A g", bruiser))
                .expectWorth(makeAttack(YOU), 0.9 * 5)
                .expectWorth(act(YOU, ActionKind.ATTACK, When.BASIC), 0.9 * 2)
                .expectWorth(makeAttack(TARGET), -0.9 * 2);
        Probe apart = probe(plain("A . g", bruiser));
        apart.expectWorth(makeAttack(YOU), 0.9 * 2).expectWorth(attackOn(YOU, When.ALWAYS, TARGET), 0.9 * 5);
        apart.amid(apart.moment("g", "A")).expectWorth(attackOn(YOU, When.ALWAYS, TARGET), 0.9 * 2);
        probe(doing(line, give(TARGET, Statuses.DOMINATED, Lasting.encounter())))
                .expectWorth(makeAttack(TARGET), 0.9 * 2);
    }

    @Test
    void bookkeepingIsWorthNothing() {
        Stream.of(
                        note("Hark"),
                        endThis(),
                        tagMoment("seen"),
                        takeCredit(),
                        swapPlaces(TARGET),
                        spreadOverSpot(),
                        drawPowers("spell", 1),
                        lendTraits(ALLIES, "boost"),
                        handOverAttackBonuses(YOU, ALLIES),
                        terrain(AreaShape.square(3), YOU, Terrain.OPEN, Terrain.DIFFICULT),
                        endFight(),
                        undoStep(),
                        secludeWith(TARGET),
                        saveMovement("kept"))
                .forEach(effect -> asHero.expectWorth(effect, 0));
    }

    @Test
    void creaturesAreWorthTheirHitPoints() {
        CombatEffect imp = summon(IMP, SummonEffects.Timing.WITH_MASTER, NOTHING);
        asHero.at("f1").expectWorth(imp, 2 + 3 - 0.05 * 2);
        asHero.expectWorth(imp, 2 + 3 - 0.05 * 20)
                .expectWorth(appear(IMP, YOU, SummonEffects.FirstTurn.AFTER_THIS_TURN, NOTHING), 1 + 3)
                .expectWorth(enthrall(TARGET), 3 + 20)
                .expectWorth(enthrall(ALLIES), 0)
                .expectWorth(transform(TARGET, IMP), 20 - 10)
                .expectWorth(banish(TARGET), 3)
                .expectWorth(dismiss(TARGET), 3 + 20)
                .expectWorth(wall(IMP, 2, 5), 0);
        probe(line.withHp("g", 0)).expectWorth(raise(TARGET, IMP), 2 + 3).expectWorth(raiseLikeYou(TARGET), 2);
        probe(line.withHp("A", 5)).expectWorth(wall(IMP, 2, 5), 1.5);
        Scene walling = doing(plain("A . . g . ."), wall(IMP, 2, 5));
        Map.of("stop", 0, "b1", 0, "c1", 1, "e1", 0)
                .forEach((square, worth) -> expectOptionWorth(walling, square, worth));
        expectOptionWorth(doing(plain("A . g/. . ."), wall(IMP, 2, 5)), "c2", 0);
    }

    @Test
    void stoppingAMomentIsWorthWhatWasAtStake() {
        Incident roll = asHero.use("g", "A", CommonPowers.MELEE_BASIC_ATTACK, Tags.ATTACK)
                .withFace(6);
        double fresh = (3 * 1.8 + 3.6) / 6;
        asHero.amid(roll)
                .expectWorth(cancel(), 3.6)
                .expectWorth(setFace(4), 1.8)
                .expectWorth(setFace(2), 3.6)
                .expectWorth(reroll(), 3.6 - fresh)
                .expectWorth(deflectOnto(TARGET, 4), 1.8);
        asHero.amid(roll.withFace(0)).expectWorth(cancel(), 2);
        asHero.amid(roll.withAmount(3)).expectWorth(cancel(), 2.7);
        Incident save = asHero.moment("A", "", Tags.SAVE);
        asHero.amid(save.withFace(3))
                .expectWorth(setFace(4), 2.5)
                .expectWorth(reroll(), 1.25)
                .expectWorth(changeAmount(Amount.of(1)), 0);
        asHero.amid(asHero.moment("g", "", Tags.SAVE).withFace(4)).expectWorth(cancel(), 2.5);
        Incident blow = asHero.moment("g", "A").withAmount(3);
        asHero.amid(blow)
                .expectWorth(cancel(), 2.7)
                .expectWorth(changeAmount(Amount.of(-2)), 1.8)
                .expectWorth(redirect(TARGET), 2.7 + 2.7)
                .expectWorth(redirect(ALLIES), 0);
        asHero.amid(blow)
                .amid(save.withFace(6))
                .expectWorth(cancelAction(), 2.7)
                .expectWorth(cancel(), -2.5);
        asHero.supposing(blow).expectWorth(cancel(), 2.7);
        asHero.amid(asHero.moment("A", "g", Tags.FORCED)).expectWorth(cancel(), 3);
        asHero.amid(asHero.moment("g", "").withAmount(3)).expectWorth(cancel(), 2);
        asHero.expectWorth(cancel(), 0);
    }

    @Test
    void borrowedEffectsAreWorthTheOriginals() {
        CombatPower hex = CombatPower.attack("Hex", Targeting.melee(), 1).withEffect(JAB);
        asHero.supposing(asHero.use("A", "g", hex))
                .expectWorth(applyEffectLine(ENEMIES), 3.6)
                .expectWorth(copyPower(YOU), 1);
        probe(plain("A g", HERO.with(hex))).expectWorth(turnPowerOnTarget("hex"), 1.8);
        asHero.expectWorth(oncePerUse(GOOD), 3).expectWorth(boostedDamage(3, 4), 2.7);
        Incident area = asHero.use("A", "g", hex, Tags.AREA);
        asHero.supposing(area).expectWorth(oncePerUse(GOOD), 0.6 * 3);
        asHero.amid(area).expectWorth(oncePerUse(GOOD), 3);
        probe(line.given("A", trait(CombatStats.EXTRA_DAMAGE.by(2)))).expectWorth(boostedDamage(3, 4), 4.5);
    }

    @Test
    void zonesAreWorthWhomTheyCover() {
        Function<Lasting, CombatEffect> mire =
                lasting -> zone(AreaShape.square(3), SPOT, EVERYONE, Statuses.SLOWED, lasting);
        CombatEffect brief = mire.apply(Lasting.thisTurn());
        asHero.expectWorth(brief, 0)
                .at("d1")
                .expectWorth(brief, 2 * 0.6 * 0.7)
                .expectWorth(mire.apply(Lasting.encounter()), 2 * 0.6 * 1.5 * 0.7);
        asHero.at("a1").expectWorth(brief, -2 * 0.6 * 0.7);
        probe(line.given("g", Statuses.SLOWED)).at("d1").expectWorth(brief, 0.6 * 0.7);
        asHero.expectWorth(chooseSquare(2, YOU, brief), 2 * 0.6 * 0.7)
                .expectWorth(chooseSquare(1, YOU, brief), 0.6 * 0.7)
                .expectWorth(chooseSquare(1, NOBODY, brief), 0);
        expectOptionWorth(doing(line, chooseSquare(3, YOU, brief)), "e1", 0.6 * 0.7);
    }

    @Test
    void blastsAreWorthTheirPayloadForEachCreatureCaught() {
        BlastEffects.Payload smoke = new BlastEffects.Payload(CombatFeature.named("Smoke"), NOTHING, Amount.of(0), -20);
        List<BlastEffects.Outline> shapes = List.of(
                new BlastEffects.Outline("Dot", When.ALWAYS, AreaShape.square(1)),
                new BlastEffects.Outline("Block", When.ALWAYS, AreaShape.square(3)));
        CombatEffect onTarget = blastOn(smoke, TARGET, AreaShape.square(3));
        CombatEffect shaped = blast(smoke, TARGET, shapes, When.ALWAYS);
        asHero.expectWorth(onTarget, -2 + 2 + 2)
                .expectWorth(blastOn(smoke, NOBODY, AreaShape.square(3)), 0)
                .expectWorth(blast(smoke, NOBODY, shapes, NEVER), 0);
        probe(doing(line, onTarget)).expectWorth(onTarget, 2 * 0.2);
        probe(plain("B A g h i j")).expectWorth(shaped, 2 * (1 + 0.8 + 0.7 - 0.2));
        Scene shaping = doing(line, shaped);
        expectOptionWorth(shaping, "dot", 2);
        expectOptionWorth(shaping, "block", 4);
        expectOptionWorth(shaping.play("block"), "b1", -2);
        expectOptionWorth(shaping.play("dot c1"), "none", 2);
        expectOptionWorth(shaping.play("block d1"), "dot", 4);
    }

    @Test
    void minesAreDiscountedSinceTheirVictimsMayMove() {
        CombatFeature mine = CombatFeature.named("Mine").withExpiry(damage(ENEMIES.within(1, SPOT), 2));
        asHero.expectWorth(plantMine(mine), 0).at("d1").expectWorth(plantMine(mine), 0.6 * 3.6);
        Scene mined = doing(
                        doing(line, chooseSquare(5, YOU, plantMine(mine))).play("e1"),
                        chooseSquare(5, YOU, plantMine(mine)))
                .play("f1");
        probe(mined)
                .expectWorth(setOffAll("mine"), 1.8 - 0.3)
                .expectWorth(setOffArmed("mine"), 0)
                .at("c1")
                .expectWorth(plantMine(mine), 0.2 * 3.6);
        expectOptionWorth(doing(mined.play("end-turn end-turn end-turn end-turn"), setOffArmed("mine")), "f1", -0.3);
    }

    @Test
    void sweepingEffectsCountWhomTheyWouldCatch() {
        CombatEffect drop = damage(ENEMIES.within(0, SPOT), 2);
        Scene strung = plain("A . g . . . . . h i");
        probe(strung).expectWorth(moveAndDrop(3, drop), 2 * 1.8).expectWorth(moveAndDrop(1, drop), 1.8);
        probe(strung.given("A", Statuses.IMMOBILIZED)).expectWorth(moveAndDrop(3, drop), 1.8);
        expectOptionWorth(doing(strung, moveAndDrop(2, GOOD)), "stay", 6);
        expectOptionWorth(doing(plain("A g"), moveAndDrop(1, drop)), "b1", 1.8);
        asHero.expectWorth(ripple(YOU, 1, 0, NOTHING, OTHERS, NOTHING), 2);
        CombatEffect gust = swath(1, 2, CombatPower.of("Gust", ActionKind.FREE, JAB));
        asHero.expectWorth(gust, 3.6);
        expectOptionWorth(doing(plain("i A g h"), gust), "a1-a1", 1.8);
        Scene sheltered = plain("A = . = g");
        probe(sheltered).expectWorth(demolish(1), 0.5);
        asHero.expectWorth(demolish(1), 0);
        expectOptionWorth(doing(sheltered, demolish(3)), "d1", 1);
        expectOptionWorth(doing(sheltered, demolish(3)), "b1", 0);
    }
}
