package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.oneOf;
import static org.tabletoprules.strike.combat.ChooserEffects.option;
import static org.tabletoprules.strike.combat.CompanionEffects.lendTraits;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.FeatureEffects.cure;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.PowerChanges.standingIn;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.Probe.expectRefusal;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.heroes.words.MagicianWords.powerIsDrawn;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords.BoostedDamage;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords.DrawPowers;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords.DeflectOnto;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords.HandOverAttackBonuses;
import org.tabletoprules.strike.combat.testing.Scene;

/** Actions outside the menu: granted ones, extra turns, triggers and Opportunities. */
class GrantedActionTest {
    private static final CombatPower HEX =
            CombatPower.attack("Hex", Targeting.melee(), 2).encounter();
    private static final CombatEffect TALLY = count(YOU, "seen", 1);
    private static final String PUNCH = "melee-basic-attack g ";

    @Test
    void aGrantedActionOffersWhatItsFilterLetsThrough() {
        Scene start = plain("A g B", HERO.with(HEX).with(trait().changing(standingIn("Hex", false))));
        assertThat(start.options()).doesNotContain("hex-as-basic");
        assertThat(doing(start, makeAttack(YOU)).options())
                .containsExactly("hex", "melee-basic-attack", "ranged-basic-attack", "pass");
        assertThat(doing(start, attackOn(YOU, When.BASIC, TARGET)).options())
                .containsExactly("hex-as-basic", "melee-basic-attack", "ranged-basic-attack");
        expectRefusal(() -> doing(start, act(YOU, ActionKind.ATTACK, When.tagIs("charge"))), "this would do nothing");
        assertThat(asked(doing(start, decidedBy(YOU, makeAttack(ALLIES)))).reason())
                .isEqualTo("Hero: take which Attack Action for Hero 2?");
        expectRefusal(() -> doing(start, attackOn(YOU, When.BASIC, NOBODY)), "this would do nothing");
    }

    @Test
    void grantedAttacksDoNotChain() {
        CombatPower order = CombatPower.of("Order", ActionKind.ATTACK, oneOf(option("Now", makeAttack(ALLIES))));
        CombatPower again = CombatPower.of("Again", ActionKind.ATTACK, makeAttack(YOU));
        Scene start = scene("A g B", HERO.with(order, again), HERO.with(order, again), DUMMY);
        assertThat(start.play("order").options()).contains("again").doesNotContain("order");
        assertThat(start.play("again").options()).contains("order").doesNotContain("again");
    }

    @Test
    void anExtraTurnLeavesTheTurnUnderWayAsItWas() {
        Scene resumed = doing(plain(". A . g").play("shift a1"), extraTurn(TARGET))
                .expectTurn("g")
                .play("end-turn")
                .expectTurn("A");
        assertThat(resumed.fight().active().orElseThrow().actionsLeft(ActionKind.MOVE))
                .isZero();
        assertThat(doing(plain("A g"), extraTurn(YOU)).play("end-turn").options())
                .contains("melee-basic-attack");
        doing(plain("A g"), endTurn(YOU)).expectTurn("g");
        assertThat(plain("A g", HERO.with(trait(CombatStats.EXTRA_ATTACKS.on())))
                        .play(PUNCH + "#4")
                        .options())
                .contains("melee-basic-attack");
        assertThat(doing(plain("A g"), endFight()).fight().ending()).contains(Fight.UNDECIDED);
    }

    @Test
    void theGameMastersPointsBuyAnyMonsterAnAction() {
        Scene spent = scene(staged("A g h", HERO, DUMMY).withGameMasterPoints(1))
                .play("end-turn extra-action attack melee-basic-attack A #4 melee-basic-attack A #4")
                .expectHp("A", 6);
        assertThat(spent.play("end-turn").options()).doesNotContain("extra-action");
    }

    @Test
    void oneDelaysOnlyAtTheStartOfATurnAndOnlyOnce() {
        Scene start = plain(". A g h");
        assertThat(start.play("shift a1").options()).doesNotContain("delay");
        start.given("A", Statuses.FLYING).play("no land").expectNotOffered("delay");
        assertThat(advice(start.play("delay end-turn"))).isEqualTo("yes");
        assertThat(start.play("delay end-turn yes").options()).doesNotContain("delay");
        assertThat(start.play("delay end-turn no end-turn yes").fight().order())
                .map(Creature::symbol)
                .containsExactly('g', 'h', 'A');
        start.play("end-turn delay end-turn no end-turn yes")
                .expectTurn("g")
                .play("end-turn")
                .expectTurn("h");
    }

    @Test
    void initiativeCanBeFixedLostOrShared() {
        Combatant crate = Combatant.of("Crate", CombatRank.OBJECT, 1);
        Scene rolled = scene(encounter(
                                "A B C g h i",
                                HERO,
                                HERO,
                                HERO.with(trait(CombatStats.FIXED_INITIATIVE.by(7))),
                                DUMMY.with(trait(CombatStats.LOSES_INITIATIVE.on())),
                                crate,
                                crate.with(trait(CombatStats.HAS_INITIATIVE.on())))
                        .withInitiative(""))
                .play("#2 #2 #1");
        assertThat(rolled.fight().order()).map(Creature::symbol).containsExactly('C', 'A', 'B', 'i', 'g');
        plain("A . g")
                .play("end-turn")
                .command(CombatCommands.add(DUMMY.actingOn(20), CombatSide.MONSTERS, "b1"))
                .play("end-turn")
                .expectTurn("d");
    }

    @Test
    void aTriggersLimitResetsWithTheTurnTheRoundOrNever() {
        Map.of(
                        CombatTrigger.Limit.NONE,
                        4,
                        CombatTrigger.Limit.ONCE_A_TURN,
                        3,
                        CombatTrigger.Limit.ONCE_A_ROUND,
                        2,
                        CombatTrigger.Limit.ONCE_A_FIGHT,
                        1)
                .forEach((limit, times) -> plain(
                                "A g",
                                HERO.with(trait().with(CombatTrigger.of(Cues.DAMAGED, TALLY)
                                        .withLimit(limit))))
                        .withHp("g", 19)
                        .withHp("g", 18)
                        .play("end-turn")
                        .withHp("g", 17)
                        .play("end-turn")
                        .withHp("g", 16)
                        .expectCount("A", "seen", times));
    }

    @Test
    void momentsAreAnnouncedInTheirOrder() {
        CombatFeature crier = CombatFeature.named("Crier");
        List<CombatCue> cues = List.of(
                Cues.FIGHT_STARTS,
                Cues.ROUND_STARTS,
                Cues.COUNT_COMES,
                Cues.TURN_STARTS,
                Cues.POWER_DECLARED,
                Cues.ATTACK_DECLARED,
                Cues.ATTACK_ROLLED,
                Cues.WOULD_HIT,
                Cues.HIT,
                Cues.WOULD_DAMAGE,
                Cues.DAMAGED,
                Cues.ATTACK_ENDED,
                Cues.POWER_RESOLVED,
                Cues.TURN_ENDS,
                Cues.ROUND_ENDS,
                Cues.FIGHT_ENDS);
        for (CombatCue cue : cues) {
            crier = crier.on(cue, note(cue.moment()));
        }
        for (CombatFeature rule : List.of(trait(), CombatVariants.TEAM_INITIATIVE)) {
            Scene played = scene(staged("A g", HERO.with(crier), DUMMY)
                            .withRoundLimit(2)
                            .withHouseRule(rule))
                    .play("end-turn end-turn " + PUNCH + "#4 end-turn end-turn");
            assertThat(played.playthrough().events(FightEvents.Noted.class))
                    .map(FightEvents.Noted::note)
                    .containsSubsequence(Lists.transform(cues.subList(1, cues.size()), CombatCue::moment));
        }
        doing(
                        plain(
                                "A g",
                                HERO.with(trait().tagged("cry")
                                        .on(
                                                CombatCue.named("Cry").on(ENEMIES),
                                                count(YOU, "seen", Amount.EVENT_AMOUNT)))),
                        noting(Amount.of(3), announce("Cry")))
                .expectCount("A", "seen", 3);
    }

    @Test
    void aReactionRunsAllItsStepsAndNeedsSomethingToDo() {
        CombatPower flinch = CombatPower.reaction("Flinch", Cues.DAMAGED.on(YOU), TALLY)
                .withBefore(TALLY)
                .withAfter(TALLY);
        plain("A g", HERO.with(flinch)).withHp("A", 9).play("yes").expectCount("A", "seen", 3);
        plain("A g", HERO.with(flinch.withEffect(IMPOSSIBLE))).withHp("A", 9).expectTurn("A");
        plain("A . g", HERO.with(HEX.withAction(ActionKind.REACTION).triggeredBy(Cues.DAMAGED)))
                .withHp("A", 9)
                .expectTurn("A");
        Scene jammed = plain("A g", HERO.with(flinch.encounter()), DUMMY.with(trait().on(Cues.WOULD_REACT, cancel())))
                .withHp("A", 9)
                .play("yes");
        jammed.expectCount("A", "seen", 0).expectCount("A", "spent-flinch", 0);
        Combatant touchy = DUMMY.with(CombatPower.missTrigger(TALLY));
        plain("A g", HERO, touchy).play(PUNCH + "#2 yes").expectCount("g", "seen", 1);
        plain("A g", HERO, touchy).given("g", Statuses.DAZED).play(PUNCH + "#2").expectTurn("A");
        plain("f A g", HERO.with(HEX.withTargeting(Targeting.burstAroundYou(1))), touchy)
                .play("hex #2 #2")
                .expectTurn("A");
    }

    @Test
    void onlyBenefitsFromOnesOwnPowersCanBeWithheld() {
        Combatant spoiler = DUMMY.with(trait().on(Cues.WOULD_BENEFIT, TALLY));
        ImmutableMap.of(
                        heal(YOU, 1),
                        1,
                        shift(ALLIES, 1),
                        1,
                        gainMovement(ALLIES, Amount.of(1)),
                        1,
                        makeAttack(ALLIES),
                        1,
                        cure(YOU),
                        1,
                        makeAttack(YOU),
                        0,
                        slide(ALLIES, 1),
                        0,
                        count(YOU, "ki", 1),
                        0,
                        damage(ALLIES, 1),
                        0,
                        heal(ALLIES, 1),
                        0)
                .forEach((effect, times) -> plain(
                                ". B A . g", HERO.with(CombatPower.of("Aid", ActionKind.ROLE, effect)), spoiler)
                        .withHp("A", 8)
                        .given("A", Statuses.WEAKENED)
                        .play("aid")
                        .expectCount("g", "seen", times));
        plain("A g", HERO, spoiler)
                .withHp("A", 8)
                .play("rally")
                .expectCount("g", "seen", 0)
                .expectHp("A", 10);
    }

    @Test
    void triggersRewriteTheAttackThatTheyAnswer() {
        BiFunction<CombatCue, CombatEffect, Scene> defended =
                (cue, effect) -> plain("A g h", HERO, DUMMY.with(trait().on(cue.on(YOU), effect)));
        defended.apply(Cues.WOULD_HIT, cancel())
                .play(PUNCH + "#6")
                .expectHp("g", 20)
                .expectCount("A", "miss-tokens", 1);
        defended.apply(Cues.WOULD_HIT, redirect(ALLIES))
                .play(PUNCH + "#3")
                .expectHp("g", 20)
                .expectHp("h", 18);
        defended.apply(Cues.ATTACK_ROLLED, reroll()).play(PUNCH + "#6 #4").expectHp("g", 18);
        defended.apply(Cues.ATTACK_DECLARED, reroll()).play(PUNCH + "#6").expectHp("g", 16);
        defended.apply(Cues.ATTACK_DECLARED, setFace(6)).play(PUNCH).expectHp("g", 16);
        defended.apply(Cues.WOULD_DAMAGE, changeAmount(Amount.of(-1)))
                .play(PUNCH + "#6")
                .expectHp("g", 17);
        defended.apply(Cues.MISS, new DeflectOnto(ALLIES, 6).toEffect())
                .play(PUNCH + "#2")
                .expectHp("h", 16)
                .expectCount("A", "miss-tokens", 1);
        Combatant sweeper = HERO.with(HEX.withTargeting(Targeting.burstAroundYou(1)));
        plain("g A h", sweeper, DUMMY.with(trait().on(Cues.HIT.on(YOU), cancelAction())))
                .play("hex #4")
                .expectHp("h", 20);
        plain(
                        "A . . g",
                        HERO.with(trait().on(Cues.ENTERED.by(YOU).when(YOU.isWithin(1, ENEMIES)), undoStep())
                                .on(Cues.MOVED, count(YOU, "seen", Amount.EVENT_AMOUNT))))
                .play("move c1")
                .expectMap(". A . g")
                .expectCount("A", "seen", 1);
    }

    @Test
    void aUseOfAPowerIsTalliedAsAWhole() {
        CombatFeature tallier = trait().on(
                        Cues.POWER_RESOLVED,
                        count(YOU, "hits", Amount.EVENT_AMOUNT).then(count(YOU, "best", Amount.FACE)));
        CombatPower sweep = HEX.withTargeting(Targeting.burstAroundYou(1)).withEffect(oncePerUse(TALLY));
        plain("g A h", HERO.with(sweep).with(tallier))
                .play("hex #5 #4")
                .expectCount("A", "hits", 2)
                .expectCount("A", "best", 5)
                .expectCount("A", "seen", 1);
        CombatPower sure =
                CombatPower.of("Sure", ActionKind.ATTACK, Targeting.melee(), new BoostedDamage(3, 5).toEffect());
        plain("A g", HERO.with(sure).with(tallier.on(Cues.HIT.when(When.tagIs("sure")), damage(TARGET, 1))))
                .play("sure g")
                .expectHp("g", 16)
                .expectCount("A", "hits", 1)
                .expectCount("A", "best", 5);
        Scene fumbling = plain("g A h", HERO.with(sweep).with(trait().on(Cues.MISS.when(When.FUMBLED), TALLY)));
        fumbling.play("hex #1 #1").expectCount("A", "seen", 1);
        fumbling.play("hex #2 #1").expectCount("A", "seen", 0);
        assertThat(plain("A g")
                        .command(CombatCommands.count("A", "miss-tokens", 5))
                        .play(PUNCH + "#4")
                        .options())
                .containsExactly("0", "1", "2");
    }

    @Test
    void spentUsesComeBackOneAtATime() {
        CombatPower zap =
                CombatPower.of("Zap", ActionKind.FREE, TALLY).withUses(2).tagged("class");
        Scene spent = plain("A g", HERO.with(HEX.withDamage(3).tagged("class"), zap, zap.withId("unused")))
                .play("zap zap hex g #4");
        Scene picking = doing(spent, recharge(YOU, "class"));
        assertThat(picking.options()).containsExactly("hex", "zap");
        assertThat(advice(picking)).isEqualTo("hex");
        assertThat(told(picking.play("zap").expectCount("A", "spent-zap", 1), FightEvents.UseRestored.class))
                .containsExactly("Hero: regains Zap");
        Scene thrifty = plain("A g", HERO.with(HEX).with(trait().on(Cues.MISS.by(YOU), refund())));
        assertThat(told(thrifty.play("hex g #2").expectCount("A", "spent-hex", 0), FightEvents.UseRestored.class))
                .containsExactly("Hero: keeps Hex");
        assertThat(told(thrifty.play(PUNCH + "#2"), FightEvents.UseRestored.class))
                .isEmpty();
    }

    @Test
    void powersAreDrawnByNumberAndARepeatIsAFreeChoice() {
        Function<Integer, Scene> drawing = known -> doing(
                plain(
                        "A g",
                        HERO.with(IntStream.rangeClosed(1, known)
                                .mapToObj(number -> HEX.withId("s" + number)
                                        .withDamage(number)
                                        .tagged("spell"))
                                .toArray(CombatPower[]::new))),
                new DrawPowers("spell", 2).toEffect());
        probe(drawing.apply(3).play("#2 #5"))
                .expectTrue(powerIsDrawn("s1"), powerIsDrawn("s3"))
                .expectFalse(powerIsDrawn("s2"));
        Scene repeated = drawing.apply(6).play("#6 #6").expectCount("A", "drawn-s6", 1);
        assertThat(advice(repeated)).isEqualTo("s5");
        probe(repeated.play("s2").expectTurn("A")).expectTrue(powerIsDrawn("s2"));
        probe(drawing.apply(7).play("s2+s3+s4+s5+s6+s7 #1 #6")).expectTrue(powerIsDrawn("s2"), powerIsDrawn("s7"));
    }

    @Test
    void aMarkBitesAsFarAsItsMakersLongestAttack() {
        Combatant marker = DUMMY.with(
                HEX.withTargeting(Targeting.ranged(6)),
                CombatPower.of("Glare", ActionKind.ATTACK, Targeting.inSight(), NOTHING));
        Function<String, List<String>> takers = map -> plain(map, HERO, marker)
                .command(CombatCommands.perform("g", "A", give(TARGET, Statuses.MARKED, Lasting.encounter())))
                .fight()
                .outlookOf("A")
                .attack("melee-basic-attack", "h")
                .opportunities();
        assertThat(takers.apply("h A . . . . . g")).containsExactly("Dummy");
        assertThat(takers.apply("h A . . . . . . g")).isEmpty();
        assertThat(plain("A g")
                        .given("A", Statuses.PRONE)
                        .fight()
                        .outlookOf("A")
                        .attack("melee-basic-attack", "g")
                        .opportunities())
                .containsExactly("Dummy");
        plain("A g/. .").play("move a2 yes").expectHp("A", 8);
        plain(". A g")
                .given("g", trait(CombatStats.OPPORTUNITY_DAMAGE.on()))
                .play("move a1 yes")
                .expectHp("A", 7);
    }

    @Test
    void willingMoversSteerThemselvesUnlessAPowerSaysOtherwise() {
        Scene start = plain("A . g . .");
        assertThat(asked(doing(start, shift(TARGET, 1))).id()).isEqualTo("destination:dummy");
        assertThat(asked(doing(start, decidedBy(YOU, shift(TARGET, 1)))).id()).isEqualTo("destination:hero");
        assertThat(asked(doing(
                                start.given("g", trait(CombatStats.STEERS_FORCED_MOVEMENT.on())),
                                TravelEffects.slide(TARGET, 1)))
                        .id())
                .isEqualTo("destination:dummy");
        assertThat(plain("A . . . . . . g").options()).contains("charge");
        assertThat(plain("A . . . . . . . g").options()).doesNotContain("charge");
        assertThat(doing(start, gainMovement(TARGET, Amount.of(1))).options())
                .containsExactlyInAnyOrder("b1", "d1", "stay");
        assertThat(start.command(CombatCommands.perform("g", "A", gainMovement(TARGET, Amount.of(1))))
                        .options())
                .contains("move-on");
    }

    @Test
    void companionsBorrowTraitsAndAttackBonuses() {
        CombatFeature boost = CombatFeature.named("Boost");
        doing(plain("A B g", HERO.with(boost, Statuses.GUARDED)), lendTraits(ALLIES, "boost"))
                .expect("B", boost)
                .expectNo("B", Statuses.GUARDED);
        CombatFeature eager = CombatFeature.named("Eager").on(Cues.HIT, TALLY);
        CombatFeature wary = CombatFeature.named("Wary").on(Cues.MISS, TALLY);
        CombatFeature keen = trait(CombatStats.ADVANTAGE.on());
        Function<CombatFeature, CombatEffect> gift = feature -> give(YOU, feature, Lasting.encounter());
        Combatant leader = HERO.with(
                CombatPower.of(
                        "Cheer",
                        ActionKind.ROLE,
                        gift.apply(keen).then(gift.apply(eager)).then(gift.apply(wary))),
                CombatPower.of("Aim", ActionKind.MOVE, gift.apply(boost.including(keen))));
        doing(plain("A B g", leader).play("cheer aim"), new HandOverAttackBonuses(YOU, ALLIES).toEffect())
                .expect("B", keen)
                .expect("B", eager)
                .expectNo("A", eager)
                .expectNo("B", wary)
                .expect("A", wary)
                .expectNo("B", boost);
    }

    @Test
    void aReactionDoesNotAnswerItsOwnDoing() {
        CombatPower spite = CombatPower.reaction("Spite", Cues.DAMAGED, damage(YOU, 1));
        plain("A g", HERO.with(spite))
                .withHp("g", 19)
                .play("yes")
                .expectTurn("A")
                .expectHp("A", 9);
    }

    @Test
    void aSecondMoveActionAddsToTheSquaresLeft() {
        Scene twice = plain("A . . . . . . g", HERO.withSpeed(3)).play("move b1 move");
        assertThat(twice.options()).contains("g1");
    }
}
