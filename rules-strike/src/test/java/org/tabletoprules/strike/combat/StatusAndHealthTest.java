package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CounterEffects.count;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.RewriteEffects.cancel;
import static org.tabletoprules.strike.combat.RewriteEffects.reroll;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords.SaveOnBareDie;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.combat.words.FeatureWords.ShedStatuses;

/** Giving and ending features, grabs, saves, damage and healing. */
class StatusAndHealthTest {
    private static final CombatFeature BADGE = CombatFeature.named("Badge");
    private static final Lasting FOR_GOOD = Lasting.encounter();

    private static List<String> statuses(Scene scene, String creature) {
        return scene.fight().creature(creature).statuses().stream()
                .map(status -> status.feature().name())
                .toList();
    }

    /** A hero who counts in {@code seen} the times that a cue comes. */
    private static Combatant watching(CombatCue cue) {
        return HERO.with(CombatFeature.named("Watchful").on(cue, count(YOU, "seen", 1)));
    }

    @Test
    void aSecondCopyReplacesTheFirstAsItsStackingSays() {
        Map.of(
                        CombatFeature.Stacking.BY_POWER,
                        2,
                        CombatFeature.Stacking.BY_GIVER,
                        3,
                        CombatFeature.Stacking.NEVER,
                        1,
                        CombatFeature.Stacking.ALWAYS,
                        5)
                .forEach((stacking, copies) -> {
                    CombatEffect pin = give(ENEMIES, BADGE.withStacking(stacking), FOR_GOOD);
                    Scene scene = doing(
                                    doing(plain("A B g", HERO.with(CombatPower.of("Pin", ActionKind.ROLE, pin))), pin),
                                    pin)
                            .command(CombatCommands.perform("B", "g", pin))
                            .play("pin")
                            .command(CombatCommands.perform("A", "A", pin));
                    assertThat(statuses(scene, "g")).as("%s", stacking).hasSize(copies);
                });
        assertThat(statuses(
                        plain("A g", HERO.with(Statuses.GUARDED))
                                .given("A", BADGE.inSlot("Stance"))
                                .given("A", Statuses.SLOWED)
                                .given("A", trait().inSlot("Stance")),
                        "A"))
                .containsExactly("Slowed", "Trait");
        assertThat(told(
                        doing(plain("A g"), knockProne(TARGET).then(knockProne(TARGET))),
                        FightEvents.StatusGained.class))
                .hasSize(1);
    }

    @Test
    void onlyTheNamedFeatureFromTheNamedGiverEnds() {
        CombatEffect mark = give(TARGET, Statuses.MARKED, FOR_GOOD);
        Scene marked = doing(
                        plain("A B g", watching(Cues.LOST), DUMMY.with(BADGE))
                                .command(CombatCommands.perform("B", "g", mark)),
                        mark)
                .given("g", Statuses.SLOWED);
        probe(doing(marked, endFrom(TARGET, "marked", YOU))
                        .expectCount("A", "seen", 1)
                        .expect("g", Statuses.SLOWED))
                .expectTrue(TARGET.hasFrom(Statuses.MARKED, ALLIES))
                .expectFalse(TARGET.hasFrom(Statuses.MARKED, YOU));
        probe(marked).expectImpossible(end(TARGET, BADGE));
        marked.command(CombatCommands.perform("g", "g", loseTrait("badge")))
                .expectNo("g", BADGE)
                .expect("g", Statuses.SLOWED);
        probe(marked.withHp("A", 0)).expectFalse(TARGET.hasFrom(Statuses.MARKED, YOU));
        Scene shed = doing(
                        plain("A g", HERO.with(Statuses.WEAKENED))
                                .given("A", Statuses.SLOWED)
                                .given("A", BADGE),
                        new ShedStatuses(YOU).toEffect())
                .expect("A", Statuses.WEAKENED);
        assertThat(statuses(shed, "A")).containsExactly("Badge");
    }

    @Test
    void durationsEndOnTheirOwnTerms() {
        Function<Lasting, Scene> pinned =
                lasting -> doing(plain("A . . g"), give(TARGET, BADGE.withExpiry(damage(YOU, 1)), lasting));
        pinned.apply(Lasting.startOfItsNextTurn())
                .play("end-turn")
                .expectNo("g", BADGE)
                .expectHp("g", 19);
        pinned.apply(Lasting.ofTurns(2, Lasting.Clock.START_OF_YOUR_TURN))
                .play("end-turn end-turn end-turn")
                .expect("g", BADGE)
                .play("end-turn")
                .expectNo("g", BADGE);
        pinned.apply(Lasting.actionEnds(ActionKind.MOVE))
                .play("end-turn end-badge")
                .expectNo("g", BADGE)
                .expectHp("g", 20);
        pinned.apply(Lasting.ofCondition(YOU.isWithin(2, GIVER).negated()))
                .expect("g", BADGE)
                .play("shift b1")
                .expectNo("g", BADGE);
        Scene delaying = plain("A g h")
                .command(CombatCommands.perform("g", "A", give(TARGET, Statuses.SLOWED, Lasting.endOfItsNextTurn())));
        for (Lasting lasting : List.of(Lasting.endOfItsNextTurn(), Lasting.endOfYourNextTurn())) {
            doing(delaying, give(YOU, BADGE, lasting)).play("delay").expect("A", BADGE);
            doing(delaying, give(YOU, BADGE, lasting))
                    .play("end-turn end-turn end-turn delay")
                    .expectNo("A", BADGE)
                    .expect("A", Statuses.SLOWED);
        }
    }

    @Test
    void remediesPickAmongTheStatusesThatTheyFit() {
        Scene ailing = doing(
                plain("A g").given("A", BADGE).given("A", Statuses.WEAKENED),
                give(YOU, Statuses.SLOWED, Lasting.saveEnds()).then(give(YOU, Statuses.HARRIED, Lasting.escapeEnds())));
        assertThat(doing(ailing, cure(YOU)).options()).containsExactly("weakened", "slowed", "harried");
        assertThat(doing(ailing, extraSave(YOU)).options()).containsExactly("slowed", "harried");
        doing(ailing, escape(YOU)).play("#4,5").expectNo("A", Statuses.HARRIED);
        doing(ailing, passOn(YOU))
                .play("weakened")
                .expectNo("A", Statuses.WEAKENED)
                .expect("g", Statuses.WEAKENED);
        doing(ailing, cure(YOU)).play("weakened").expectNo("g", Statuses.WEAKENED);
        CombatFeature twice = Statuses.SLOWED.withStacking(CombatFeature.Stacking.ALWAYS);
        assertThat(doing(plain("A g").given("A", twice).given("A", twice), cure(YOU))
                        .options())
                .containsExactly("slowed", "slowed-2");
        probe(plain("A g").withHp("A", 0).command(CombatCommands.end("A", Statuses.PRONE)))
                .expectImpossible(cure(YOU));
    }

    @Test
    void savesTakeBonusesExtraDiceAndAutomaticResults() {
        Scene start = plain("A g");
        CombatEffect test = saveOr(YOU, damage(YOU, 1));
        doing(start.given("A", trait(CombatStats.ROLL_BONUS.on())), test)
                .play("#3")
                .expectHp("A", 10);
        doing(start.given("A", trait(CombatStats.ROLL_ADVANTAGE.on(), CombatStats.ROLL_EXTRA_DIE.on())), test)
                .play("#1,1,4")
                .expectHp("A", 10);
        doing(start.given("A", trait(CombatStats.FAILS_SAVES.on())), test)
                .play("")
                .expectHp("A", 9);
        Scene blessed = start.given("A", trait(CombatStats.PASSES_SAVES.on(), CombatStats.ROLL_BONUS.on()));
        assertThat(told(
                        doing(blessed, new SaveOnBareDie(damage(TARGET, 1)).toEffect())
                                .play("#3")
                                .expectHp("g", 20),
                        FightEvents.SaveMade.class))
                .containsExactly("Hero fails to save against Game Master");
        assertThat(told(
                        doing(blessed, new SaveOnBareDie(damage(TARGET, 1)).toEffect())
                                .play("#4")
                                .expectHp("g", 19),
                        FightEvents.SaveMade.class))
                .containsExactly("Hero saves against Game Master");
        doing(start.given("A", trait(CombatStats.FIRM_GRIP.on())), grab(TARGET))
                .play("end-turn escape #6,3")
                .expect("g", Statuses.GRABBED);
        doing(start, forEach(ENEMIES, forEach(YOU, saveOr(TARGET, damage(EARLIER_TARGET, 1)))))
                .play("#1")
                .expectHp("g", 19);
        doing(plain("A g", watching(Cues.WOULD_SAVE)), test.then(test).then(test))
                .play("#3 #4 #5")
                .expectCount("A", "seen", 2);
        doing(start.given("g", trait(CombatStats.SAVES_EARLY.on())), give(TARGET, BADGE, Lasting.saveEnds()))
                .play("end-turn #3 end-turn end-turn #4")
                .expectNo("g", BADGE);
    }

    @Test
    void aThirdGrabLetsTheFirstVictimGo() {
        Scene start = plain("g A h/. i .");
        Scene full = doing(start.given("g", BADGE), grab(ENEMIES))
                .expectNo("g", Statuses.GRABBED)
                .expect("g", BADGE)
                .expect("h", Statuses.GRABBED)
                .expect("i", Statuses.GRABBED);
        full.command(CombatCommands.perform("A", "i", grab(TARGET))).expect("h", Statuses.GRABBED);
        doing(full, give(TARGET, Statuses.SLOWED, FOR_GOOD)).expect("h", Statuses.GRABBED);
        doing(start.given("A", trait(CombatStats.EXTRA_GRABS.on())), grab(ENEMIES))
                .expect("g", Statuses.GRABBED);
        doing(plain("g A h/B i .").command(CombatCommands.perform("B", "g", grab(TARGET))), grab(ENEMIES))
                .expect("g", Statuses.GRABBED);
    }

    @Test
    void forcedMovementOffersAnEscapeAndTeleportingIsOne() {
        Scene held = doing(plain(". . A g . ./. . . . . ."), grab(TARGET));
        doing(held, push(TARGET, 2)).play("f1 #4").expectMap(". . A . . g\n. . . . . .");
        doing(held, push(TARGET, 2)).play("f1 #3").expectMap(". . A g . .\n. . . . . .");
        doing(held, slide(TARGET, 1)).play("d2").expect("g", Statuses.GRABBED).expectMap(". . A . . .\n. . . g . .");
        doing(held, slide(YOU, 1)).play("b1 #3").expectMap(". A g . . .\n. . . . . .");
        doing(held, slide(YOU, 1)).play("c2").expectMap(". . . g . .\n. . A . . .");
        doing(held, teleport(TARGET, 1)).play("d2").expectNo("g", Statuses.GRABBED);
        held.play("shift b1").expectNo("g", Statuses.GRABBED).expectMap(". A . g . .\n. . . . . .");
        Scene mighty = held.given("g", trait(CombatStats.DRAGS_GRABBER.on(), CombatStats.DOES_NOT_PROVOKE.on()))
                .play("end-turn");
        mighty.play("move e1+f1").expectMap(". . . . A g\n. . . . . .");
        mighty.play("shift d2").expectMap(". . A . . .\n. . . g . .");
        doing(plain(". . g A h"), grab(ENEMIES)).play("drag #1,6,1").expectNo("h", Statuses.GRABBED);
    }

    @Test
    void walkingIntoTheHiddenFindsThem() {
        plain("A = g .")
                .given("g", BADGE)
                .given("g", Statuses.INVISIBLE)
                .given("g", Statuses.HIDDEN)
                .given("g", trait(CombatStats.NO_OPPORTUNITIES.on()))
                .play("move d1")
                .expectMap(". A g .")
                .expectNo("g", Statuses.HIDDEN)
                .expect("g", BADGE);
    }

    @Test
    void aSlideOffersTheSquareOfTheHiddenAndStopsShortOfIt() {
        Scene lurking = plain("A g . h").given("h", Statuses.INVISIBLE).given("h", Statuses.HIDDEN);
        Scene sliding = doing(lurking, TravelEffects.slide(TARGET, 2));
        assertThat(sliding.options()).contains("c1", "d1");
        sliding.play("d1").expectMap("A . g h").expectNo("h", Statuses.HIDDEN);
    }

    @Test
    void goonsNeedOneBigBlowAndHealWhollyOrNotAtAll() {
        Scene wounded = doing(plain("A g h", HERO, Combatant.of("Goon", CombatRank.GOON, 5)), damage(TARGET, 1))
                .expectHp("g", 1);
        doing(wounded, heal(TARGET, 1)).expectHp("g", 1);
        doing(wounded, heal(TARGET, 2)).expectHp("g", 5);
        doing(
                        plain("A g h", HERO, Combatant.of("Goon", CombatRank.GOON, 5)),
                        buffer(TARGET, 2).then(damage(TARGET, 2)))
                .expectHp("g", 5);
    }

    @Test
    void buffersAndWeaknessApplyOnlyWhereTheyShould() {
        Scene start = plain("A g h", watching(Cues.DAMAGED));
        assertThat(doing(start, buffer(TARGET, 3).then(damage(TARGET, 2)))
                        .expectHp("g", 20)
                        .fight()
                        .creature("g")
                        .bufferPoints())
                .isEqualTo(1);
        doing(start, buffer(TARGET, 3).then(loseHitPoints(TARGET, Amount.of(2))))
                .expectHp("g", 18);
        doing(start.given("A", Statuses.WEAKENED), damage(TARGET, 4))
                .expectHp("g", 16)
                .expectCount("A", "seen", 1);
        doing(start.given("g", Statuses.resist(2)), damage(TARGET, 2)).expectCount("A", "seen", 0);
        Scene undying = start.given("g", trait().on(Cues.WOULD_DROP.on(YOU), cancel()));
        doing(undying, damage(TARGET, 20)).expectHp("g", 1);
        doing(undying, buffer(TARGET, 5).then(damage(TARGET, 20))).expectHp("g", 5);
        CombatPower jab = CombatPower.attack("Jab", Targeting.melee(), 1).withEffect(damage(TARGET.and(ENEMIES), 4));
        plain("A g h", HERO.with(jab).with(trait(CombatStats.EFFECT_DAMAGE.by(2)), Statuses.WEAKENED))
                .play("jab g #4")
                .expectHp("g", 20 - 7 / 2)
                .expectHp("h", 20 - 6 / 2);
    }

    @Test
    void healingIsToldOnlyWhenItHelpsAndRevivalShedsHarm() {
        Scene start = plain("A B g", watching(Cues.HEALED));
        doing(start, heal(ALLIES, 2)).expectCount("A", "seen", 0);
        doing(start.withHp("B", -2), heal(ALLIES, 0)).expectHp("B", -2);
        assertThat(told(
                        doing(start.withHp("B", -2), heal(ALLIES, 3)).expectCount("A", "seen", 1),
                        FightEvents.Healed.class))
                .containsExactly("Hero 2 regains 3 HP (Game Master), making 3");
        Scene fallen = start.given("B", Statuses.SLOWED).given("B", BADGE).withHp("B", -5);
        assertThat(statuses(doing(fallen, revive(ALLIES.evenIfTakenOut(), 2)).expectHp("B", 2), "B"))
                .containsExactly("Badge");
        assertThat(statuses(doing(start.given("B", BADGE).withHp("B", 0), revive(ALLIES, 2)), "B"))
                .containsExactly("Badge");
    }

    @Test
    void ongoingDamageIsOneBlowCreditedToItsLargestPart() {
        Scene burning = plain("A B . g")
                .command(CombatCommands.perform("B", "g", give(TARGET, Statuses.ongoing(3), FOR_GOOD)))
                .given("g", Statuses.resist(1));
        Scene burnt = doing(
                        burning,
                        give(TARGET, trait(CombatStats.ONGOING_DAMAGE.by(3)), FOR_GOOD)
                                .then(give(TARGET, Statuses.ongoing(1), FOR_GOOD)))
                .play("end-turn end-turn");
        assertThat(burnt.playthrough().events(FightEvents.Damaged.class))
                .containsExactly(
                        new FightEvents.Damaged("Hero 2", "Dummy", 6, 14, CombatCommands.CAUSE, "Game Master"));
        Scene last = burning.withHp("g", 2);
        assertThat(asked(last.play("end-turn end-turn")).reason()).isEqualTo("Dummy: take which last action?");
        doing(last, buffer(TARGET, 1)).play("end-turn end-turn").expectTurn("g").expectHp("g", 1);
    }

    @Test
    void theGameMastersEditsAreChecked() {
        Scene start = plain("A . g h")
                .command(CombatCommands.withdraw("h"))
                .command(CombatCommands.count("A", "action-points", -1));
        ImmutableMap.<GameCommand, String>of(
                        CombatCommands.hurt("h", 1), "Dummy 2 is not on the map",
                        CombatCommands.end("g", BADGE), "this would do nothing: you lose Badge",
                        CombatCommands.add(DUMMY, CombatSide.MONSTERS, "a1"), "no room for Dummy 3 at a1",
                        CombatCommands.setTerrain(Terrain.OPEN), "name at least one square",
                        CombatCommands.addZone(BADGE, "z9"), "z9 is off the map",
                        CombatCommands.endZones("b1"), "no zone covers b1",
                        CombatCommands.setHitPoints("g", -1), "the HP of Dummy must be from 0 to 20",
                        CombatCommands.use("g", CommonPowers.MOVE), "Dummy is not choosing an action",
                        CombatCommands.rollSkill("A", "Leaping", true), "Hero has no Action Point")
                .forEach((command, reason) -> expectRefusal(() -> start.command(command), reason));
        expectRefusal(() -> start.withHp("g", 0).withHp("A", 1), "over");
        start.withHp("A", -3)
                .withHp("A", 0)
                .expectHp("A", 0)
                .expect("A", Statuses.INCAPACITATED)
                .withHp("A", 2)
                .expectNo("A", Statuses.INCAPACITATED);
        start.command(CombatCommands.addZone(BADGE, "a1"))
                .command(CombatCommands.addZone(BADGE, "c1"))
                .command(CombatCommands.endZones("a1"))
                .expectNo("A", BADGE)
                .expect("g", BADGE);
    }

    @Test
    void aSkillRollTakesPointsStatusesAndRerolls() {
        GameCommand leap = CombatCommands.rollSkill("A", "Leaping", false);
        Scene start = plain("A g", watching(Cues.WOULD_ROLL));
        assertThat(told(
                        start.command(CombatCommands.rollSkill("A", "Leaping", true))
                                .play("#1,6")
                                .expectCount("A", "action-points", 0)
                                .expectCount("A", "strikes", 0)
                                .expectCount("A", "seen", 1),
                        FightEvents.SkillRolled.class))
                .singleElement()
                .asString()
                .startsWith("Hero: Leaping, Success");
        start.given("A", trait(CombatStats.ROLL_DISADVANTAGE.on()))
                .command(leap)
                .play("#1,6")
                .expectCount("A", "strikes", 1);
        start.given("A", trait().on(Cues.DIE_ROLLED, reroll()))
                .command(leap)
                .play("#6 #1")
                .expectCount("A", "strikes", 1);
    }
}
