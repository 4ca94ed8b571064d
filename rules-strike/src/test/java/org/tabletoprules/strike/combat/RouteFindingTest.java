package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.ActionEffects.note;
import static org.tabletoprules.strike.combat.AreaEffects.chooseSquare;
import static org.tabletoprules.strike.combat.AreaEffects.zone;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.MoveOn;
import org.tabletoprules.strike.combat.testing.Scene;

/** Where a move can go, what it costs and what it risks. */
class RouteFindingTest {
    private static final CombatFeature FIRE = Hazards.damaging("Fire", 1);

    private static Outlook outlook(Scene scene) {
        return scene.fight().outlookOf("A");
    }

    private static Scene zoned(String map, CombatFeature feature) {
        return scene(staged(map, HERO, DUMMY).withZone('%', feature));
    }

    /** Tries every walk, and keeps for each square 100 if it must provoke, plus the least cost. */
    private static void walk(
            BattleMap map, Footprint at, int cost, int left, boolean hasProvoked, Map<Square, Integer> best) {
        Square foe = map.marked('g').get(0);
        Predicate<Footprint> isWalled =
                place -> place.squares().stream().anyMatch(square -> map.terrainAt(square) == Terrain.FULL_COVER);
        best.merge(at.corner(), (hasProvoked ? 100 : 0) + cost, Math::min);
        for (Square corner : left == 0 ? List.<Square>of() : map.grid.around(map.grid.place(at.corner(), 1), 1)) {
            Footprint to = at.at(corner);
            if (to.equals(at)
                    || !to.squares().stream().allMatch(map::contains)
                    || isWalled.test(to)
                    || to.distanceTo(foe) == 0
                    || (isWalled.test(map.grid.place(at.column(), to.row(), at.size()))
                            && isWalled.test(map.grid.place(to.column(), at.row(), at.size())))) {
                continue;
            }
            int step = to.squares().stream().allMatch(square -> map.terrainAt(square) == Terrain.OPEN) ? 1 : 2;
            if (step <= left) {
                walk(map, to, cost + step, left - step, hasProvoked || at.distanceTo(foe) == 1, best);
            }
        }
    }

    private static void expectSameAsEveryWalk(String drawing, int size, int speed) {
        BattleMap map = BattleMap.parse(drawing.replace('/', '\n'));
        Square start = map.marked('A').get(0);
        Map<Square, Integer> expected = new HashMap<>();
        walk(map, map.grid.place(start, size), 0, speed, false, expected);
        expected.remove(start);
        Outlook outlook = outlook(plain(drawing, HERO.withSize(size).withSpeed(speed)));
        assertThat(Maps.toMap(outlook.reachable(), square -> {
                    RoutePreview route = outlook.route(square.toString());
                    return 100 * route.opportunities().size() + route.cost();
                }))
                .as(drawing)
                .containsExactlyInAnyOrderEntriesOf(expected);
    }

    @Test
    void theSearchFindsTheSafestAndThenTheCheapestOfAllWalks() {
        expectSameAsEveryWalk("A . . . ./. . g . ./. ~ . # ./. . # . .", 1, 4);
        expectSameAsEveryWalk("~ . . . ~/# ~ . ~ A/. g . . #/. . . = .", 1, 4);
    }

    @Test
    void soItDoesFarFromTheCornerOfTheMap() {
        String margin = ". . . . . . . . ./".repeat(3);
        expectSameAsEveryWalk(
                margin + ". . . . . . ~ . ./. . . . . A # . ./. . . . g . . . ./" + margin + margin, 1, 2);
        expectSameAsEveryWalk(
                margin + ". . . . . . g . ./. . . . . . . . ./. . . . . A . . ./. . . . # . . . ./. . . . . . . ~ ./"
                        + margin,
                2,
                2);
    }

    @Test
    void aRouteNamesEachThreatAndAnyHazard() {
        assertThat(outlook(plain("A . . . . ./# g # # h #")).route("f1"))
                .hasToString("b1 c1 d1 e1 f1: 5 squares; Opportunity for Dummy, Dummy 2");
        assertThat(outlook(plain("A . . . . ./# # # # h #/g . . . . ."))
                        .route("e1")
                        .opportunities())
                .containsExactly("Dummy 2");
        assertThat(outlook(zoned("A % . . . . g", FIRE)).route("b1")).hasToString("b1: 1 square; enters a hazard");
        assertThat(outlook(zoned("A % . . . g/. . . . . .", FIRE)).route("c1")).hasToString("b2 c1: 2 squares");
        Scene fires = scene(staged("A % . . . g/^ ^ . . . ./. . . . . .", HERO, DUMMY)
                .withZone('%', FIRE)
                .withZone('^', FIRE));
        assertThat(outlook(fires).route("b2").path()).map(Square::toString).containsExactly("b2");
        assertThat(outlook(fires.command(CombatCommands.place("A", "a2")))
                        .route("b2")
                        .entersHazard())
                .isFalse();
        assertThat(outlook(zoned("A % . . g", Hazards.OBSCURED)).route("b1").entersHazard())
                .isFalse();
        assertThat(outlook(zoned("A % . . g", Statuses.vulnerable(1)))
                        .route("b1")
                        .entersHazard())
                .isTrue();
    }

    @Test
    void zonesChargeForEnteringLeavingAndCrossingTheirBorder() {
        String map = "A % % . . . . . g";
        Map.of(
                        CombatStats.ENTRY_COST,
                        List.of(2, 4, 5),
                        CombatStats.EXIT_COST,
                        List.of(1, 3, 5),
                        CombatStats.BORDER_COST,
                        List.of(2, 3, 4))
                .forEach((stat, costs) -> {
                    Scene scene = zoned(map, trait(stat.on()));
                    assertThat(Stream.of("b1", "c1", "d1")
                                    .map(square -> outlook(scene).route(square).cost()))
                            .isEqualTo(costs);
                    assertThat(outlook(scene.given("A", Statuses.PHASING))
                                    .route("d1")
                                    .cost())
                            .as("only a dearer entry is Difficult Terrain")
                            .isEqualTo(stat.equals(CombatStats.ENTRY_COST) ? 3 : costs.get(2));
                });
        assertThat(zoned("A % . g", trait(CombatStats.ENTRY_COST.on())).options())
                .doesNotContain("charge");
        zoned("A % . g", trait(CombatStats.EXIT_COST.on())).play("charge g #4").expectMap(". * A g");
        Combatant sticky = DUMMY.with(trait().radiating(ENEMIES.within(1), trait(CombatStats.ENTRY_COST.by(2))));
        assertThat(outlook(plain("A . . g", HERO, sticky)).route("c1").cost()).isEqualTo(1 + 3);
    }

    @Test
    void eachGaitPassesItsOwnObstacles() {
        Scene walled = plain(". # A g h . ~ .");
        assertThat(doing(walled, teleport(YOU, 3)).options()).containsExactlyInAnyOrder("a1", "f1", "stay");
        assertThat(doing(walled, hurl(TARGET, 4)).options()).containsExactly("f1", "g1", "h1", "stay");
        expectRefusal(() -> doing(plain("A g # ."), hurl(TARGET, 4)), "this would do nothing");
        expectRefusal(() -> doing(walled, push(TARGET, 4)), "this would do nothing");
        assertThat(walled.given("A", Statuses.PHASING).play("move").options())
                .containsExactlyInAnyOrder("a1", "f1", "g1", "h1", "stay");
        expectRefusal(
                () -> doing(plain("A g # .").given("g", Statuses.PHASING), push(TARGET, 4)), "this would do nothing");
        Scene blocked = plain("A B . . . g").given("B", trait(CombatStats.BLOCKS_ALLIES.on()));
        assertThat(outlook(blocked).reachable()).isEmpty();
        assertThat(outlook(blocked.given("A", Statuses.PHASING)).reachable()).contains(Square.parse("c1"));
    }

    @Test
    void pushesAndPullsGainGroundWithEveryStep() {
        Scene open = plain(". . . ./A . g ./. . . .");
        assertThat(doing(open, push(TARGET, 2)).options()).containsExactlyInAnyOrder("d1", "d2", "d3", "stay");
        assertThat(doing(open, pull(TARGET, 2)).options()).containsExactlyInAnyOrder("b1", "b2", "b3", "stay");
        assertThat(asked(doing(open, pull(TARGET, 2))).reason()).isEqualTo("Hero: slide Dummy where?");
        assertThat(asked(open.play("move")).reason()).isEqualTo("Hero: move where?");
        expectRefusal(
                () -> doing(open, push(TARGET, 2)).playthrough().choose("c1"),
                "cannot end at c1; it goes away from you");
        Scene near = doing(plain("A . . . g"), travel(Gait.WALK, YOU, Amount.of(6), Course.anyWayNear(2, TARGET)));
        assertThat(near.options()).containsExactly("c1", "d1", "stay");
        expectRefusal(() -> near.playthrough().choose("b1"), "cannot end at b1");
        Scene tethered = plain(". . . ./. A . g/. . . .")
                .command(CombatCommands.perform(
                        "g", "A", give(TARGET, trait(CombatStats.NO_RETREAT.on()), Lasting.encounter())));
        assertThat(tethered.play("shift").options()).containsExactlyInAnyOrder("b1", "b3", "c1", "c2", "c3", "stay");
    }

    @Test
    void aStraightMoveMayNotStrayAWholeSquare() {
        Scene rushing = doing(
                plain("g . . . . . ./. . . . . . ./. . A . . . ./. . . . . . ./. . . . . . ."),
                travel(Gait.SHIFT, YOU, Amount.of(4), Course.anyStraightLine()));
        for (String route : List.of("d3 e4 f4 g5", "d4 e4 f5 g5", "d3 e3 f3")) {
            rushing.play(route.replace(' ', '+')).expectTurn("A");
        }
        for (String route : List.of("d3 e3 f4 g5", "d2 e3", "d4 e5 f5 g5")) {
            expectRefusal(() -> rushing.playthrough().choose(route), "straight line");
        }
    }

    @Test
    void aBadRouteIsRefusedWhereItFails() {
        Outlook outlook = outlook(plain("A ~ ~ ~ . . g/# . . . . . .", HERO.withSpeed(3)));
        Map.of(
                        "b1 c1",
                        "the move runs out before c1: it has 3 squares",
                        "a2 b2",
                        "this move cannot enter a2",
                        "b2 c2 d2 e2",
                        "the move runs out before e2",
                        "f2",
                        "f2 takes 5 squares, and Hero has 3",
                        "g1",
                        "g1 is not free",
                        "h1",
                        "h1 is off the map",
                        "",
                        "pick a square")
                .forEach((route, reason) -> expectRefusal(() -> outlook.route(route), reason));
        assertThat(outlook.route("b2 a1 b2").cost()).isEqualTo(3);
        expectRefusal(
                () -> outlook(plain("A . g").given("A", Statuses.IMMOBILIZED)).route("b1"), "Hero cannot move");
    }

    @Test
    void theOutlookCountsSquaresPaidForAndThoseThatAnActionCouldBuy() {
        Scene start = plain("A . . . . . . . . g", HERO.withSpeed(3), DUMMY.withSpeed(2));
        assertThat(outlook(start.play("move b1")).reachable()).hasSize(1 + 2 + 3);
        assertThat(outlook(start.play("move b1 shift a1")).reachable()).hasSize(2);
        assertThat(outlook(start.play("shift")).reachable()).hasSize(1);
        assertThat(start.play("shift").fight().outlookOf("g").reachable()).hasSize(2);
    }

    @Test
    void aLargeCreatureIsInAZoneIfAnyOfItsSquaresIs() {
        Scene scene =
                scene(staged("A . . . g/. . % . .", HERO.withSize(2), DUMMY).withZone('%', Statuses.GUARDED));
        scene.expectNo("A", Statuses.GUARDED).play("shift b1").expect("A", Statuses.GUARDED);
        assertThat(outlook(scene(staged("A . % . g", HERO.withSpeed(2), DUMMY).withZone('%', FIRE)))
                        .route("c1")
                        .entersHazard())
                .isTrue();
    }

    @Test
    void aZoneThatHelpsItsMakerIsNoHazardToOthersWhomItHelps() {
        CombatFeature spring = trait().on(Cues.ENTERED.by(YOU), worthOnly(2));
        Function<Who, Scene> made = who -> plain("A . . . g")
                .command(CombatCommands.perform(
                        "g",
                        "A",
                        chooseSquare(5, YOU, zone(AreaShape.square(1), SPOT, who, spring, Lasting.encounter()))))
                .play("b1");
        assertThat(outlook(made.apply(EVERYONE)).route("b1").entersHazard()).isFalse();
        assertThat(outlook(made.apply(ENEMIES)).route("b1").entersHazard()).isTrue();
        assertThat(outlook(zoned("A % . g", trait().on(Cues.ENTERED, note("Splash"))))
                        .route("b1")
                        .entersHazard())
                .isFalse();
    }

    @Test
    void squaresLeftOverCanBeSpentInsideAPowerButOnlyInOnesOwnTurn() {
        Scene halfway = plain("A . . . . . . . g").play("move e1");
        doing(halfway, new MoveOn().toEffect()).play("g1").expectMap(". . . . . . A . g");
        probe(halfway.play("move-on g1")).expectImpossible(new MoveOn().toEffect());
        probe(halfway.play("end-turn")).expectImpossible(new MoveOn().toEffect());
    }
}
