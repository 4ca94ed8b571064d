package org.tabletoprules.strike.combat;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.AreaEffects.chooseSquare;
import static org.tabletoprules.strike.combat.BranchEffects.doneBy;
import static org.tabletoprules.strike.combat.CounterEffects.count;
import static org.tabletoprules.strike.combat.FeatureEffects.grab;
import static org.tabletoprules.strike.combat.FeatureEffects.knockProne;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.strike.combat.heroes.words.DuelistWords.EnterSeclusion;
import org.tabletoprules.strike.combat.heroes.words.ShapechangerWords.SpreadOverSpot;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.CentreOnSpot;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.Ripple;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.SlideStraight;
import org.tabletoprules.strike.combat.testing.Scene;

/** Newcomers, rooms apart, and other ways of being put somewhere without choosing a route. */
class PlacementTest {
    private static final Combatant IMP = Combatant.of("Imp", CombatRank.STANDARD, 4);

    private static CombatEffect impBy(Who near, SummonEffects.FirstTurn first) {
        return appear(IMP, near, first, NOTHING);
    }

    private static String order(Scene scene) {
        return scene.fight().order().stream()
                .map(each -> String.valueOf(each.symbol()))
                .collect(joining());
    }

    private static String squareOf(Scene scene, String creature) {
        return scene.fight().creature(creature).square().orElseThrow().toString();
    }

    private static Scene onSquare(Scene scene, String square, CombatEffect effect) {
        return doing(scene, chooseSquare(20, YOU, effect)).play(square);
    }

    @Test
    void aNewcomerTakesTheNearestFreePlaceOnTheEnemysSide() {
        CombatEffect imp = impBy(YOU, SummonEffects.FirstTurn.AFTER_THIS_TURN);
        doing(plain("B . . A . . . g"), imp).expectMap("B . . A i . . g");
        doing(plain("h . . A . . . g").withHp("h", 0), imp).expectMap(". . . A i . . g");
        doing(plain("h = . A . . . g").given("h", Statuses.HIDDEN), imp).expectMap("h = . A i . . g");
        doing(plain(". # A g . ."), imp).expectMap(". # A g i .");
        doing(plain("A g h .").withHp("g", 0), impBy(TARGET, SummonEffects.FirstTurn.AFTER_THIS_TURN))
                .expectMap("A i h .");
        doing(
                        plain(". . A g/. . # ."),
                        appear(IMP.withSize(2), YOU, SummonEffects.FirstTurn.AFTER_THIS_TURN, knockProne(TARGET)))
                .expectMap("i i A g\ni i # .")
                .expect("i", Statuses.PRONE);
        assertThat(doing(plain("A g"), imp).fight().creature("Imp").presence()).isEqualTo(Presence.GONE);
    }

    @Test
    void aNewcomerActsWhenItsPowerSays() {
        Scene start = plain("A B . . g");
        doing(start, impBy(YOU, SummonEffects.FirstTurn.AFTER_THIS_TURN))
                .play("end-turn")
                .expectTurn("i");
        doing(start, impBy(YOU, SummonEffects.FirstTurn.ON_THIS_COUNT_NEXT_ROUND))
                .play("end-turn")
                .expectTurn("B")
                .play("end-turn end-turn end-turn")
                .expectTurn("i");
        assertThat(order(doing(start, impBy(YOU, SummonEffects.FirstTurn.ON_ITS_OWN_INITIATIVE))
                        .play("#3")))
                .isEqualTo("ABgi");
        GameCommand byB = CombatCommands.perform("B", "g", impBy(YOU, SummonEffects.FirstTurn.AFTER_YOUR_NEXT_TURN));
        start.command(byB).play("end-turn end-turn").expectTurn("i");
        Scene late = start.play("end-turn").command(byB);
        assertThat(order(late)).isEqualTo("ABig");
        late.play("end-turn").expectTurn("g");
        assertThat(order(doing(start.play("end-turn"), impBy(YOU, SummonEffects.FirstTurn.AFTER_YOUR_NEXT_TURN))))
                .isEqualTo("AiBg");
    }

    @Test
    void aSummonActsWithOrAfterItsMaster() {
        Scene start = plain("A B . g");
        Function<SummonEffects.Timing, CombatEffect> imp = timing -> summon(IMP, timing, NOTHING);
        assertThat(order(onSquare(start, "c1", imp.apply(SummonEffects.Timing.WITH_MASTER))))
                .isEqualTo("ABg");
        onSquare(start, "c1", imp.apply(SummonEffects.Timing.AFTER_THIS_TURN))
                .play("end-turn")
                .expectTurn("i");
        onSquare(start, "c1", imp.apply(SummonEffects.Timing.AFTER_NEXT_TURN))
                .play("end-turn")
                .expectTurn("B")
                .play("end-turn end-turn end-turn")
                .expectTurn("i");
        assertThat(order(onSquare(start.play("end-turn"), "c1", imp.apply(SummonEffects.Timing.AFTER_NEXT_TURN))))
                .isEqualTo("AiBg");
        assertThat(doing(plain("A . # g"), chooseSquare(3, YOU, imp.apply(SummonEffects.Timing.WITH_MASTER)))
                        .options())
                .containsExactly("b1");
        Scene served = onSquare(
                start,
                "c1",
                summon(
                        IMP,
                        SummonEffects.Timing.WITH_MASTER,
                        count(TARGET, "strikes", 1).then(count(TARGET, "ki", 1))));
        served.expectCount("A", "strikes", 1).expectCount("i", "ki", 1).expectCount("A", "ki", 0);
        assertThat(served.withHp("A", -5).withHp("B", -5).fight().ending()).contains(Fight.MONSTERS_WIN);
    }

    @Test
    void aWallGrowsSideBySideUntilItIsLongEnough() {
        Scene building = doing(
                        plain("A . . ./. . . ./. . . g"), wall(Combatant.of("Block", CombatRank.OBJECT, 2), 2, 2))
                .play("b2");
        assertThat(asked(building).reason()).isEqualTo("Hero: where is square 2 of the wall?");
        assertThat(building.options()).containsExactly("stop", "b1", "a2", "c2", "b3");
        building.play("c2").expectTurn("A").expectMap("A . . .\n. + + .\n. . . g");
        building.play("stop").expectTurn("A").withHp("Block", 0).expectMap("A . . .\n. . . .\n. . . g");
    }

    @Test
    void creaturesChangeSidesShapesAndPresence() {
        Scene start = plain("B A g h/. . . .").given("g", Statuses.SLOWED);
        Scene changed = doing(start, transform(TARGET, IMP.withSize(2)))
                .expect("g", Statuses.SLOWED)
                .expectHp("g", 4);
        assertThat(told(changed, FightEvents.Transformed.class)).containsExactly("Dummy: becomes Imp");
        assertThat(changed.fight().creature("g").presence()).isEqualTo(Presence.GONE);
        doing(plain("A . g/. . ."), transform(TARGET, IMP.withSize(2))).expectMap("A g g\n. g g");
        probe(doing(start, enthrall(TARGET.and(ALLIES))))
                .expectSelected(MINIONS, "g")
                .expectSelected(ENEMIES, "h");
        probe(doing(start, enthrall(TARGET).then(doneBy(TARGET, enthrall(YOU)))))
                .expectSelected(MINIONS, "g");
        Scene raised = doing(
                        plain("A g h i", HERO, DUMMY.withSpeed(3))
                                .withHp("g", 0)
                                .withHp("h", 0),
                        raise(TARGET, IMP))
                .command(CombatCommands.perform("g", "h", raiseLikeYou(TARGET)));
        probe(raised.expectHp("h", 4)).expectSelected(MINIONS, "gh").expectAmount(Amount.speedOf(TARGET), 3);
        doing(start, banish(TARGET).then(moveSpeed(YOU, Course.anywhere())).then(bringBack(TARGET)))
                .expectMap("B A . h\n. . . .")
                .play("c1")
                .expectMap("B g A h\n. . . .");
        doing(start, swapPlaces(TARGET)).expectMap("B g A h\n. . . .");
    }

    @Test
    void oneWhoNoLongerFitsMovesToTheNearestSquareThatItCouldWalkTo() {
        GameCommand wall = CombatCommands.setTerrain(Terrain.FULL_COVER, "b2");
        plain(". # #/# g ./# # A").command(wall).expectMap(". # #\n# # g\n# # A");
        plain("A # #/# g #/# # .").command(wall).expectMap("A # #\n# # #\n# # g");
        plain("A . g/. . .").given("g", trait(CombatStats.SIZE.on())).expectMap("A g g\n. g g");
        Scene shared = plain("A . g")
                .given("g", trait(CombatStats.SHARES_SQUARES.on()))
                .command(CombatCommands.place("g", "a1"));
        shared.command(CombatCommands.end("g", trait())).expectMap("A g .");
        plain("A g h .")
                .withHp("g", 0)
                .command(CombatCommands.place("A", "b1"))
                .withHp("g", 5)
                .expectMap("g A h .");
    }

    @Test
    void oneWhoGrowsPicksItsSquaresOrCentresItself() {
        Scene large = plain(". . . . ./. A . . ./. . . . ./. . . . g", HERO.withSize(2));
        Scene growing = onSquare(large, "d3", new SpreadOverSpot().toEffect());
        assertThat(growing.options()).containsExactly("c3", "d2", "c2");
        assertThat(squareOf(growing.play("d2"), "A")).isEqualTo("d2");
        assertThat(advice(growing)).isEqualTo("c3");
        assertThat(squareOf(
                        onSquare(large, "a1", new SpreadOverSpot().toEffect()).expectTurn("A"), "A"))
                .isEqualTo("a1");
        assertThat(squareOf(
                        onSquare(
                                plain("A . . . . g/" + ". . . . . ./".repeat(5), HERO.withSize(3)),
                                "d4",
                                new CentreOnSpot().toEffect()),
                        "A"))
                .isEqualTo("c3");
    }

    @Test
    void aStraightSlideStopsAtTheFirstObstacle() {
        Scene start = plain("A . . . ./. g . # ./. . . . ./. . . . .");
        assertThat(squareOf(doing(start, new SlideStraight(TARGET, 1, 0, 3).toEffect()), "g"))
                .isEqualTo("c2");
        assertThat(squareOf(doing(start, new SlideStraight(TARGET, 1, 1, 2).toEffect()), "g"))
                .isEqualTo("d4");
        assertThat(squareOf(doing(start, new SlideStraight(TARGET, -1, -1, 2).toEffect()), "g"))
                .isEqualTo("b2");
        assertThat(squareOf(
                        doing(
                                start.given("g", trait(CombatStats.STEADINESS.on())),
                                new SlideStraight(TARGET, 0, 1, 2).toEffect()),
                        "g"))
                .isEqualTo("b3");
    }

    @Test
    void aRippleMovesTheForemostFirstAndCatchesThoseThatTheyReach() {
        doing(
                        plain("A B . g . . h . ."),
                        new Ripple(
                                        YOU_AND_ALLIES,
                                        1,
                                        0,
                                        new SlideStraight(TARGET, 1, 0, 1).toEffect(),
                                        ENEMIES,
                                        damage(TARGET, 1))
                                .toEffect())
                .expectMap(". A B . g . h . .")
                .expectHp("g", 19)
                .expectHp("h", 20);
        doing(
                        plain("g/./B/A"),
                        new Ripple(
                                        YOU_AND_ALLIES,
                                        0,
                                        -1,
                                        new SlideStraight(TARGET, 0, -1, 1).toEffect(),
                                        NOBODY,
                                        NOTHING)
                                .toEffect())
                .expectMap("g\nB\nA\n.");
        doing(
                        plain("A/B/./g"),
                        new Ripple(YOU_AND_ALLIES, 0, 1, new SlideStraight(TARGET, 0, 1, 1).toEffect(), NOBODY, NOTHING)
                                .toEffect())
                .expectMap(".\nA\nB\ng");
        doing(
                        plain("A . . g h B"),
                        new Ripple(YOU_AND_ALLIES, 1, 0, damage(EARLIER_TARGET, 1), ENEMIES, NOTHING).toEffect())
                .expectHp("A", 9)
                .expectHp("B", 7);
    }

    @Test
    void aRoomApartKeepsItsGuestsToThemselves() {
        Scene apart = doing(
                        plain(". . . B/. A . h/. . g ."),
                        grab(ENEMIES.within(1)).then(new EnterSeclusion(TARGET).toEffect()))
                .expectNo("g", Statuses.GRABBED);
        assertThat(List.of(squareOf(apart, "A"), squareOf(apart, "g"))).containsExactly("e9", "f10");
        assertThat(List.of(apart.fight().map().width(), apart.fight().map().height()))
                .containsExactly(10, 3 + 1 + 10);
        probe(apart).expectSelected(EVERYONE, "Ag").expectImpossible(new EnterSeclusion(TARGET).toEffect());
        assertThat(doing(apart, teleport(YOU, 20)).options())
                .contains("a5", "j14")
                .doesNotContain("a1");
        Scene twice = apart.command(CombatCommands.perform("B", "h", new EnterSeclusion(TARGET).toEffect()));
        probe(twice, "B", "h").expectSelected(EVERYONE, "Bh");
        assertThat(twice.withHp("g", 0).play("end-turn").fight().map().height()).isEqualTo(3 + 11 + 11);
        Scene back = apart.command(CombatCommands.addZone(Hazards.OBSCURED, "a1", "a5"))
                .command(CombatCommands.addZone(Hazards.DARKNESS, "a5"))
                .withHp("g", 0)
                .play("end-turn")
                .expectMap("* . . B\n. A . h\n. . . .");
        assertThat(squareOf(back, "g")).isEqualTo("c3");
        assertThat(back.fight().zones()).hasSize(1);
    }

    @Test
    void namesAndSymbolsDifferWithinAFight() {
        Scene scene = plain("A . . g")
                .command(CombatCommands.add(DUMMY.renamed("???"), CombatSide.MONSTERS, "b1"))
                .play("#1");
        assertThat(scene.fight().creature("?").name()).isEqualTo("???");
        assertThat(plain("A g g g").fight().creatures())
                .map(Creature::name)
                .containsExactly("Hero", "Dummy", "Dummy 2", "Dummy 3");
        expectRefusal(() -> plain("A g g").fight().creature("g"), "g");
    }
}
