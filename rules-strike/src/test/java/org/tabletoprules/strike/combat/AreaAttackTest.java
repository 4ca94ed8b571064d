package org.tabletoprules.strike.combat;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BlastEffects.*;
import static org.tabletoprules.strike.combat.FeatureEffects.endThis;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.OfferBeam;
import org.tabletoprules.strike.combat.heroes.words.BombardierWords.NearMine;
import org.tabletoprules.strike.combat.heroes.words.BombingRun.MoveAndDrop;
import org.tabletoprules.strike.combat.testing.Scene;

/** Beams, swaths, blasts, mines and zones. */
class AreaAttackTest {
    private static final CombatPower BOLT = CombatPower.attack("Bolt", Targeting.ranged(5), 2);
    private static final CombatEffect JAB = damage(TARGET, 1);
    private static final CombatFeature SMOKE = CombatFeature.named("Smoke");
    private static final String ROUND = " end-turn end-turn ";

    private static Combatant beamer(int widenings) {
        return HERO.with(BOLT).with(trait().changing(new OfferBeam("bolt", 4, widenings).toChange()));
    }

    private static String lastTargets(Playthrough<Fight> play) {
        return Iterables.getLast(play.events(FightEvents.PowerUsed.class)).targets().stream()
                .map(name -> String.valueOf(play.game().creature(name).symbol()))
                .sorted()
                .collect(joining());
    }

    private static List<String> zoneSquares(Scene scene) {
        return scene.fight().zones().stream()
                .flatMap(zone -> zone.squares().stream())
                .map(Square::toString)
                .sorted()
                .toList();
    }

    @Test
    void aBeamRunsStraightThroughItsMark() {
        Scene aiming = plain(". . . . . . ./. A . . . . k/. . . g . . ./. . . B j h .", beamer(0))
                .play("bolt-beam");
        assertThat(aiming.options()).containsExactly("d3", "f4", "e4");
        assertThat(lastTargets(aiming.playthrough().choose("d3"))).isEqualTo("ghj");
        assertThat(lastTargets(aiming.playthrough().choose("c3"))).isEqualTo("B");
        assertThat(lastTargets(aiming.playthrough().choose("c2", "d3", "e3", "f4")))
                .isEqualTo("gh");
        for (List<String> crooked : List.of(
                List.of("b2"), List.of("c2", "c3"), List.of("c1", "d3"), List.of("c2", "d2", "e2", "f2", "g2"))) {
            expectRefusal(
                    () -> aiming.playthrough().choose(crooked.toArray(String[]::new)),
                    "a beam is up to 4 squares in a row");
        }
        assertThat(plain("A . . . . g", beamer(1)).options()).doesNotContain("bolt-beam");
        assertThat(plain("B A . h = g", beamer(0))
                        .given("g", Statuses.HIDDEN)
                        .play("bolt-beam")
                        .options())
                .containsExactly("d1");
    }

    @Test
    void aBeamIsWidenedOnceForEachWideningAndValuedByWhomItCatches() {
        Scene start = plain("A . g h/. . i ./. . j .", beamer(1));
        Scene widening = start.play("bolt-beam c1");
        assertThat(lastTargets(widening.playthrough().choose("south"))).isEqualTo("ghi");
        assertThat(lastTargets(widening.playthrough().choose("no-wider"))).isEqualTo("gh");
        assertThat(advice(widening)).isEqualTo("south");
        assertThat(advice(start.play("bolt-beam"))).isEqualTo("c1");
        assertThat(plain("A g", beamer(0)).play("bolt-beam b1").options()).containsExactly("yes", "no");
    }

    @Test
    void aSwathLiesAgainstItsMakerOnAnySide() {
        CombatEffect gust = swath(1, 2, CombatPower.of("Gust", ActionKind.FREE, JAB));
        Scene aiming = doing(plain(". . g . ./. . . . ./h . A . i/. . . . ./. . j . B"), gust);
        assertThat(aiming.options()).containsExactlyInAnyOrder("c1-c2", "a3-b3", "d3-e3", "c4-c5");
        aiming.play("c4-c5").expectHp("j", 19).expectHp("g", 20);
        doing(plain("A # g"), gust).expectHp("g", 19);
        probe(plain("A # g")).expectImpossible(swath(1, 2, BOLT));
        probe(plain("B A . . g")).expectImpossible(gust);
        probe(plain("A = g").given("g", Statuses.HIDDEN)).expectImpossible(gust);
        doing(plain("g . . A/. . . .", HERO, DUMMY.withSize(2)), gust).expectHp("g", 19);
    }

    @Test
    void someAttackersSpareFriendsAndAddFoesFromTheFringe() {
        CombatFeature precise = trait(CombatStats.SPARED_IN_AREAS.on(), CombatStats.ADDED_TO_AREAS.on());
        Scene sparing = plain(
                        "i h B A g C . j/. . . D . . . .",
                        HERO.with(BOLT.withTargeting(Targeting.burstAroundYou(1)))
                                .with(precise))
                .play("bolt");
        assertThat(sparing.options()).containsExactly("hero-2", "hero-4");
        assertThat(List.of(
                        asked(sparing).id(),
                        asked(sparing).reason(),
                        asked(sparing).most()))
                .containsExactly("spare:hero", "Hero: leave whom out of the area?", 1);
        assertThat(advice(sparing)).isEqualTo("hero-2");
        Scene adding = sparing.play("B");
        assertThat(adding.options()).containsExactly("dummy-2");
        assertThat(adding.playthrough()
                        .choose("dummy-2")
                        .events(FightEvents.PowerUsed.class)
                        .get(0)
                        .targets())
                .containsExactly("Dummy", "Dummy 2", "Hero 4");
        Scene bombing = plain(
                        "A . . . . . ./. . . h . . ./. . . . . . ./. i . g . j k/. . . . . . ./. . . l . . .",
                        HERO.with(BOLT.withTargeting(Targeting.burstWithin(5, 1)))
                                .with(precise))
                .play("bolt d4");
        assertThat(bombing.options()).containsExactly("dummy-2", "dummy-3", "dummy-4", "dummy-6");
    }

    @Test
    void aBlastAsksOnlyWhatThereIsToChoose() {
        BlastEffects.Payload payload = new BlastEffects.Payload(SMOKE, JAB, Amount.of(1), 0);
        BlastEffects.Outline dot = new BlastEffects.Outline("Dot", When.ALWAYS, AreaShape.square(1));
        BlastEffects.Outline ring = new BlastEffects.Outline("Ring", When.ALWAYS, AreaShape.ring(1));
        BlastEffects.Outline barred = new BlastEffects.Outline("Barred", NEVER, AreaShape.square(3));
        BlastEffects.Outline huge = new BlastEffects.Outline("Huge", When.ALWAYS, AreaShape.ring(9));
        Scene start = plain("A . . g .");
        Scene centring = doing(start, blast(payload, TARGET, List.of(ring, barred, huge), NEVER));
        assertThat(centring.options()).containsExactly("c1", "e1");
        Scene landed = centring.play("c1").expectHp("g", 19).expectHp("A", 10);
        assertThat(zoneSquares(landed.play(ROUND))).containsExactly("b1", "d1");
        assertThat(zoneSquares(landed.play(ROUND + ROUND))).isEmpty();
        assertThat(zoneSquares(doing(start, blast(payload, TARGET, List.of(dot, ring), When.ALWAYS))
                        .play("dot d1 ring")))
                .containsExactly("c1", "d1", "e1");
    }

    @Test
    void aMineIsArmedOnItsMakersNextTurn() {
        CombatFeature mine = CombatFeature.named("Mine").withExpiry(damage(ENEMIES.within(1, SPOT), 2));
        CombatEffect plant = chooseSquare(5, YOU, plantMine(mine));
        Scene mined = doing(doing(plain("A . . . g"), plant).play("d1"), plant).play("d1");
        probe(mined)
                .expectImpossible(setOffArmed("mine"), setOffAll("bomb"))
                .expectTrue(new NearMine(TARGET, 1).toWhen())
                .expectFalse(new NearMine(YOU, 2).toWhen());
        probe(mined, "g", "A").expectImpossible(setOffAll("mine")).expectFalse(new NearMine(YOU, 1).toWhen());
        assertThat(zoneSquares(doing(mined, setOffAll("mine")).expectHp("g", 16)))
                .isEmpty();
        Scene picking = doing(mined.play(ROUND), setOffArmed("mine"));
        assertThat(picking.options()).containsExactly("d1", "d1-2");
        doing(picking.play("d1").expectHp("g", 18), setOffArmed("mine")).expectHp("g", 16);
    }

    @Test
    void dropsFallWithinReachOfTheSquaresPassed() {
        Scene moving = doing(
                plain("# A . . . . . g"),
                new MoveAndDrop(2, terrain(AreaShape.square(1), SPOT, Terrain.OPEN, Terrain.DIFFICULT)).toEffect());
        assertThat(moving.play("d1").options()).containsExactly("b1", "c1", "d1", "e1");
        moving.play("d1 b1 e1").expectTurn("A").expectMap("# ~ . A ~ . . g");
        assertThat(moving.play("stay").options()).containsExactly("b1", "c1");
    }

    @Test
    void coverAndObjectsCanBeDestroyedAndWallsRaisedWhereNobodyStands() {
        Combatant crate = Combatant.of("Crate", CombatRank.OBJECT, 9);
        Scene wrecking = doing(
                scene(staged("# ~ A + = =/. . g ! . .", HERO, DUMMY)
                        .withMonster('+', crate)
                        .withMonster('!', crate.with(trait(CombatStats.UNTARGETABLE.on())))),
                demolish(2));
        assertThat(wrecking.options()).containsExactly("a1", "d1", "e1");
        wrecking.play("d1").expectMap("# ~ A . = =\n. . g ! . .");
        wrecking.play("a1").expectMap(". ~ A + = =\n. . g ! . .");
        doing(
                        plain(". A . g/~ h . .").withHp("h", 0),
                        terrain(AreaShape.square(3), YOU, Terrain.OPEN, Terrain.FULL_COVER))
                .expectMap("# A # g\n~ # # .");
        assertThat(doing(plain("# A . g"), chooseSquare(1, YOU, NOTHING)).options())
                .containsExactly("b1", "c1");
    }

    @Test
    void aZoneEndsAsItsDurationSays() {
        Function<Lasting, Scene> smoked =
                lasting -> doing(plain("A B . g"), zone(AreaShape.square(1), TARGET, ENEMIES, SMOKE, lasting));
        Scene timed = smoked.apply(Lasting.endOfYourNextTurn())
                .play(ROUND + "end-turn")
                .expect("g", SMOKE)
                .play("end-turn")
                .expectNo("g", SMOKE);
        assertThat(told(timed, FightEvents.ZoneEnded.class)).containsExactly("The zone of Smoke ends");
        smoked.apply(Lasting.maintained())
                .withHp("A", 1)
                .expect("g", SMOKE)
                .withHp("A", 0)
                .expectNo("g", SMOKE);
        smoked.apply(Lasting.cueEnds(Cues.DAMAGED.on(YOU)))
                .withHp("B", 9)
                .expect("g", SMOKE)
                .withHp("A", 9)
                .expectNo("g", SMOKE);
        doing(
                        plain("A g"),
                        zone(
                                AreaShape.square(3),
                                YOU,
                                ENEMIES,
                                trait().on(Cues.TURN_STARTS.by(YOU), endThis()),
                                Lasting.encounter()))
                .expectNo("A", trait())
                .expect("g", trait())
                .play("end-turn")
                .expectNo("g", trait());
    }

    @Test
    void aZoneAnswersOnlyAStepInFromOutside() {
        Scene inside = scene(staged("A ^ ^ . . g", HERO, DUMMY)
                        .withZone('^', trait().on(Cues.ENTERED.by(YOU), damage(YOU, 1))))
                .command(CombatCommands.place("A", "b1"));
        inside.play("move d1").expectHp("A", 10).play("move-on c1").expectHp("A", 9);
        scene(staged("A ^ . . g", HERO, DUMMY).withZone('^', Hazards.pit(2)))
                .play("move c1")
                .expectMap(". A . . g")
                .expectHp("A", 8)
                .expect("A", Statuses.PRONE);
        Scene shallow = scene(staged("A ^ . . g", HERO, DUMMY).withZone('^', Hazards.pit(0)))
                .play("move c1")
                .expectMap(". A . . g")
                .expectNo("A", Statuses.PRONE);
        assertThat(shallow.options()).doesNotContain("move-on");
    }

    @Test
    void thoseAddedToAnAreaAreRolledForInOrderOfRank() {
        Combatant sweeper =
                HERO.with(BOLT.withTargeting(Targeting.burstAroundYou(1))).with(trait(CombatStats.ADDED_TO_AREAS.on()));
        Playthrough<Fight> added = plain("h A . g", sweeper, DUMMY.withRank(CombatRank.ELITE))
                .play("bolt")
                .playthrough()
                .choose("dummy");
        assertThat(added.events(FightEvents.PowerUsed.class).get(0).targets()).containsExactly("Dummy", "Dummy 2");
    }

    @Test
    void nobodySparesThemselves() {
        Combatant blaster = HERO.with(
                        BOLT.withTargeting(Targeting.burstAroundYou(1).among(EVERYONE)))
                .with(trait(CombatStats.SPARED_IN_AREAS.on()));
        assertThat(plain("B A g", blaster).play("bolt").options()).containsExactly("hero-2");
    }
}
