package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.ActionEffects.gainActions;
import static org.tabletoprules.strike.combat.ActionEffects.makeAttack;
import static org.tabletoprules.strike.combat.BranchEffects.decidedBy;
import static org.tabletoprules.strike.combat.CompanionEffects.commandToMove;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.PowerChanges.withholding;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.testing.Scene;

/** How the default policy values attacks and squares. A plain Basic Attack deals 5/3 on average, which counts for 1.5. */
class PolicyValuationTest {
    private static final double BASIC = 1.5;
    private static final CombatPower HEX = CombatPower.attack("Hex", Targeting.meleeOrRanged(5), 2);
    private static final Combatant BRAWLER = HERO.with(CombatPower.attack("Smash", Targeting.melee(), 4))
            .with(CombatFeature.named("Unarmed").changing(withholding("ranged-basic-attack")));
    private static final Combatant SNIPER = HERO.with(CombatPower.attack("Snipe", Targeting.ranged(4), 4));

    private static void expectUseWorth(String map, CombatPower power, double worth) {
        expectOptionWorth(plain(map, HERO.with(power)), power.id(), worth);
    }

    /** What walking to a square gains, given that each square walked costs 0.01. */
    private static void expectGain(Scene scene, String square, double gain) {
        int walked = scene.fight().outlookOf("A").route(square).cost();
        expectOptionWorth(scene.play("move"), square, gain - 0.01 * walked);
    }

    @Test
    void anAttackIsWorthItsAverageOverTheFaces() {
        expectUseWorth("A g", HEX, BASIC);
        expectUseWorth("A g B", HEX, (21 * 1.8 + 11 * 3.6) / 36);
        expectUseWorth("A . = g", HEX, (15 * 1.8 + 3.6) / 36);
        expectUseWorth("A g", HEX.withEffect(worthOnly(3)), (3 + 2 * 4.8 + 6.6) / 6);
        expectUseWorth("A g", HEX.withEffect(worthOnly(1)), (1.8 + 2 * 2.8 + 4.6) / 6);
        expectUseWorth("A g", HEX.withBefore(worthOnly(1)).withAfter(worthOnly(2)), BASIC + 3);
        expectUseWorth("A g", CommonPowers.RANGED_BASIC_ATTACK, BASIC - 1.8);
        CombatFeature lucky = trait(CombatStats.DIE_COUNTS_AS.by(3).when(When.faceIn(2, 2)));
        expectOptionWorth(plain("A g", HERO.with(HEX).with(lucky)), "hex", BASIC + 1.8 / 6);
        expectOptionWorth(plain("A g"), "end-turn", 0);
    }

    @Test
    void theEffectOfAFellingBlowCountsForNothingAndAGrazedFriendGetsTheLesserHarm() {
        expectOptionWorth(
                plain("A g", HERO.with(HEX.withEffect(worthOnly(1)))).withHp("g", 2), "hex", 4 * (2 * 1.3 + 2.5) / 6);
        CombatPower friendly = HEX.withTargeting(Targeting.melee().among(ALLIES));
        expectUseWorth("B A . g", friendly.withEffect(worthOnly(-1)), (-1 - 2 * 2.8 - 4.6) / 6);
        expectUseWorth("B A . g", friendly.withEffect(worthOnly(1)), (0 - 2 * 0.8 - 2.6) / 6);
        expectUseWorth("A g", HEX.withDamage(0).withEffect(worthOnly(3)), 4 * 3.0 / 6);
    }

    @Test
    void severalTargetsAddUp() {
        CombatPower volley =
                HEX.withTargeting(Targeting.meleeOrRanged(5).among(OTHERS).upTo(2));
        expectUseWorth(". g ./h A i", volley, 2 * BASIC);
        expectUseWorth("B A g", volley, BASIC);
        expectUseWorth(
                "B g ./h A i",
                HEX.withTargeting(Targeting.burstAroundYou(1)).withAfter(worthOnly(1)),
                3 * BASIC - (2 * 1.8 + 3.6) / 6 + 1);
        CombatPower bomb = HEX.withTargeting(Targeting.burstWithin(5, 1));
        expectUseWorth("A . . g h . . .", bomb, 2 * BASIC);
        expectOptionWorth(plain("A . . g h", HERO.with(bomb)).play("hex"), "c1", BASIC);
        expectOptionWorth(plain("B A g", HERO.with(volley)).play("hex"), "hero-2", -(2 * 1.8 + 3.6) / 6);
        expectUseWorth(
                "A g", CombatPower.of("Pray", ActionKind.ROLE, worthOnly(3)).withAfter(worthOnly(2)), 5);
        expectUseWorth("A g", CombatPower.of("Curse", ActionKind.ROLE, Targeting.melee(), damage(TARGET, 3)), 2.7);
    }

    @Test
    void onlyTheEightNearestTargetsAreWeighed() {
        CombatPower curse = CombatPower.of("Curse", ActionKind.ROLE, Targeting.inSight(), damage(TARGET, 2));
        Scene crowd = plain("h i g g g g g g g A", HERO.with(curse));
        expectOptionWorth(crowd.withHp("h", 2), "curse", 1.8);
        expectOptionWorth(crowd.withHp("i", 2), "curse", 2 * 1.3 + 2.5);
    }

    @Test
    void tokensGrazesAndTriggersAreWorthWhatTheyChange() {
        Scene start = plain("A g", HERO.with(HEX.withEffect(worthOnly(1))));
        Scene missed =
                start.command(CombatCommands.count("A", "miss-tokens", 4)).play("hex g #2");
        Map.of("0", 0.0, "1", 1.8 - 0.6, "2", 2.8 - 1.2, "4", 4.6 - 2.4)
                .forEach((tokens, worth) -> expectOptionWorth(missed, tokens, worth));
        expectOptionWorth(start.play("hex g #3"), "damage", 1.8);
        expectOptionWorth(start.play("hex g #3"), "effect", 1);
        Scene provoked = start.play("ranged-basic-attack g");
        expectOptionWorth(provoked, "yes", 2);
        expectOptionWorth(provoked, "no", 0);
        CombatCue ended = Cues.TURN_ENDS.by(YOU);
        Scene prayed = plain(
                        "A g",
                        HERO.with(CombatPower.reaction("Pray", ended, worthOnly(5))
                                .encounter()
                                .withActionPoints(1)))
                .play("end-turn");
        expectOptionWorth(prayed, "yes", 5 - 2.5 - 0.5);
        expectOptionWorth(prayed, "no", 0);
        expectOptionWorth(
                plain("A g", HERO.with(HEX.withAction(ActionKind.REACTION).triggeredBy(ended)))
                        .play("end-turn"),
                "yes",
                BASIC);
        Scene optional = plain(
                        "A g",
                        HERO.with(trait().with(
                                        CombatTrigger.of(ended, worthOnly(3)).optional())))
                .play("end-turn");
        expectOptionWorth(optional, "yes", 3);
        expectOptionWorth(optional, "no", 0);
    }

    @Test
    void oneWhoDecidesForAnEnemyWantsTheWorstForIt() {
        Scene start = plain("A g", HERO.with(HEX.encounter().withEffect(worthOnly(1))));
        Scene granted = doing(start, makeAttack(YOU));
        expectOptionWorth(granted, "hex", (1.8 + 2 * 2.8 + 4.6) / 6 - 0.5);
        expectOptionWorth(granted, "pass", 0);
        Scene steered = doing(start, decidedBy(TARGET, makeAttack(YOU)));
        expectOptionWorth(steered, "melee-basic-attack", -BASIC);
        expectOptionWorth(steered.play("melee-basic-attack"), "dummy", -BASIC);
        expectOptionWorth(steered.play("hex g #3"), "effect", -1);
    }

    @Test
    void aBrawlerClosesInAndFlanks() {
        // Its attack counts for 3. Each step to go costs 0.3, and being seen 0.4, or 0.45 when adjacent and 0.2 from
        // afar.
        Scene far = plain("A . . . . g", BRAWLER);
        expectGain(far, "c1", 2 * 0.3);
        expectGain(far, "e1", 3 + 4 * 0.3 - 0.05);
        expectGain(plain("A . . g B", BRAWLER), "c1", 3 * 1.4 + 2 * 0.3 - 0.05);
        expectGain(plain("A . . . . . . . . . . g", BRAWLER), "b1", 0.3 - 0.2);
        expectGain(plain("A . = . . g", BRAWLER), "d1", 3 * 0.3 - 0.4 + 0.4);
        expectGain(plain(". A = . . g", BRAWLER), "a1", -0.3 - 0.4 + 0.1);
        expectGain(far.withHp("A", 5), "e1", 3 + 4 * 0.3 - 0.05 * 1.3);
        expectGain(doing(far, gainActions(YOU, ActionKind.ATTACK, -1)), "e1", 0.3 + 4 * 0.3 - 0.05);
        expectGain(far.given("A", trait(CombatStats.REACH.on())), "d1", 3 + 3 * 0.3);
        expectGain(plain("A # g/. # ./. . .", BRAWLER), "a2", 0.3);
        expectGain(far.given("g", Statuses.FLYING), "e1", 4 * 0.3 - 0.05);
        assertThat(advice(far.play("move"))).isEqualTo("e1");
    }

    @Test
    void aSniperKeepsInRangeAndOutOfReach() {
        // Its shot counts for 3, and the last 2 steps into range cost a tenth of the others.
        Scene far = plain("A . . . . . g", SNIPER);
        double approach = 0.3 * (5 - 0.9 * 2);
        expectGain(far, "c1", 3 + approach);
        expectGain(far, "b1", 0.3);
        expectGain(far, "f1", BASIC + approach - 0.05);
        expectGain(far.given("g", trait(CombatStats.NO_OPPORTUNITIES.on())), "f1", 3 + approach - 0.05);
        expectGain(plain("A . . . . = g", SNIPER), "c1", 3 * 0.6 + approach);
        expectOptionWorth(plain(". A g", SNIPER).play("move"), "a1", 3 - BASIC + 0.05 - 2.4 - 0.01);
        assertThat(advice(plain(". A . . g", SNIPER).play("move"))).isEqualTo("stay");
        expectOptionWorth(far.play("move"), "stay", 0);
        expectOptionWorth(far, "move", 3 + approach - 0.02);
        expectOptionWorth(far.play("move b1"), "move-on", 3 + approach - 0.3 - 0.01);
        expectGain(plain("A . . . . . g", HERO.with(SNIPER.power("snipe").encounter())), "c1", 2.5 + approach);
    }

    @Test
    void cautionIsSharedAmongEnemiesAndZonesCount() {
        expectGain(plain("h . . . A . . g", BRAWLER), "g1", 3 + 2 * 0.3 - 0.05 / Math.sqrt(2));
        CombatEncounter open = staged("A . % . . g", BRAWLER, DUMMY);
        expectGain(scene(open.withZone('%', Statuses.resist(2))), "c1", 2 * 0.3 + 1.8);
        expectGain(scene(open.withZone('%', trait().on(Cues.ENTERED, worthOnly(-2)))), "c1", 2 * 0.3 - 1 - 2.4);
    }

    @Test
    void withNoEnemyKnownItSearchesTheCornersInTurn() {
        Scene blind = plain(". . . . ./. . A B ./. . . . ./. . . = g").given("g", Statuses.HIDDEN);
        expectGain(blind, "a1", 2 * 0.3);
        assertThat(advice(blind.play("end-turn move"))).isEqualTo("e1");
        String round = " end-turn end-turn end-turn";
        Scene unseen =
                plain(". . . . ./. . A B ./. . . . ./. . . . g", HERO, DUMMY.with(trait(CombatStats.HIDDEN.on())));
        assertThat(advice(unseen.play(round + " move"))).isEqualTo("e1");
        assertThat(advice(unseen.play(round.repeat(3) + " move"))).isEqualTo("a4");
    }

    @Test
    void anEnemyIsBestPutAmongTheHealthyOutOfCoverAndIntoHarm() {
        String map = "A g . . . . B/. . . = . . .";
        Scene sliding = doing(plain(map), slide(TARGET, 5));
        double now = -0.3 + 0.02;
        expectOptionWorth(sliding, "c1", -0.5 + 0.04 - now);
        expectOptionWorth(sliding, "f1", 0.4 + 0.1 - now);
        expectOptionWorth(doing(plain(map).withHp("B", 5), slide(TARGET, 5)), "f1", -0.3 + 0.1 - now);
        expectOptionWorth(
                doing(scene(staged("A g ^", HERO, DUMMY).withZone('^', Hazards.damaging("Fire", 2))), slide(TARGET, 1)),
                "c1",
                0.04 - now + 2.4);
        assertThat(advice(sliding)).isEqualTo("g2");
    }

    @Test
    void movesWithinOtherPowersAreGuessedAt() {
        Probe probe = probe(plain(". A . g . ."));
        probe.expectWorth(push(TARGET, 2), 0.5)
                .expectWorth(push(TARGET, 9), 1.2)
                .expectWorth(shift(YOU, 2), 0.25)
                .expectWorth(gainMovement(YOU, Amount.of(3)), 0.5);
        CombatEffect rush =
                travel(Gait.CHARGE, YOU, Amount.of(6), Course.toward(TARGET).endingAdjacent());
        probe.expectWorth(rush, 0.5);
        probe(plain("A . . g", SNIPER)).expectWorth(rush, -0.5);
        probe(plain("A . . g", HERO.with(SNIPER.power("snipe").encounter()))).expectWorth(rush, 0.5);
        probe(plain("A . . g", HERO.with(HEX.withTargeting(Targeting.ranged(5)).withEffect(worthOnly(1)))))
                .expectWorth(rush, -0.5);
        probe(plain(
                        "A . . g",
                        SNIPER.with(
                                HEX.withTargeting(Targeting.burstAroundYou(1)).withDamage(4))))
                .expectWorth(rush, 0.5);
        probe(plain("h A . . g")).expectWorth(rush, 0.5 - 2.4);
        Scene far = plain("A . . . . g", BRAWLER);
        probe(far).expectWorth(commandToMove(YOU), 2 * (3 + 4 * 0.3 - 0.05 - 0.04));
        probe(far.command(CombatCommands.count("A", "kept", 2)))
                .expectWorth(spendSavedMovement("kept"), 2 * 0.3 - 0.02 - 1);
        expectOptionWorth(far, "shift", 0.3 - 0.01);
    }

    @Test
    void aSetbackHurtsMostWhenItCostsTheAttack() {
        String map = ". . . . . . . . A g";
        CombatEffect back = putBack(YOU);
        Probe probe = probe(plain(map));
        probe.at("h1")
                .expectWorth(back, -0.7)
                .at("c1")
                .expectWorth(back, -1.5)
                .at("b1")
                .expectWorth(back, -3.5);
        probe(plain(map, HERO.with(HEX.withTargeting(Targeting.ranged(8)))))
                .at("b1")
                .expectWorth(back, -1.5)
                .at("a1")
                .expectWorth(back, -3.5);
        probe(plain(map).play("melee-basic-attack g #4")).at("b1").expectWorth(back, -1.5);
    }

    @Test
    void aTurnGoesFromMovingToPreparingToAttacking() {
        Combatant busy = HERO.with(
                CombatPower.of("Stride", ActionKind.MOVE, worthOnly(0.5)),
                CombatPower.of("Shout", ActionKind.FREE, worthOnly(0.5)),
                CombatPower.of("Pray", ActionKind.ROLE, worthOnly(0.5)),
                CombatPower.of("Strike", ActionKind.ATTACK, worthOnly(9)),
                CombatPower.of("Fidget", ActionKind.FREE, worthOnly(0.2)),
                CombatPower.of("Gamble", ActionKind.FREE, worthOnly(2.7)).withActionPoints(1));
        Scene start = plain("A g", busy);
        Scene scene = start;
        for (String next : List.of("stride", "shout", "pray", "strike", "end-turn")) {
            assertThat(advice(scene)).isEqualTo(next);
            scene = scene.play(next);
        }
        assertThat(advice(start.given("A", Statuses.DAZED).play("shout"))).isEqualTo("strike");
        assertThat(advice(plain("A . . . . g", BRAWLER).play("move b1 charge g #2")))
                .isEqualTo("end-turn");
        assertThat(advice(
                        doing(plain("A . . . . g", BRAWLER).play("move b1"), gainActions(YOU, ActionKind.ATTACK, -1))))
                .isEqualTo("move-on");
    }

    @Test
    void itAnswersOnlyTheChoiceThatIsOpen() {
        Scene start = plain("A . g");
        expectRefusal(
                () -> CombatPolicy.standard().choose(start.play("move").fight(), asked(start)),
                "turn:hero is not open");
        assertThat(start.fight().defaultPolicy()).hasToString("the default combat policy");
    }

    @Test
    void onlyTheFiveNearestEnemiesAffectWhereItStands() {
        expectGain(
                plain("h . . . . . . A . . g g g g g", BRAWLER).withHp("h", 1),
                "j1",
                3 + 2 * 0.3 - 0.05 / Math.sqrt(5));
    }
}
