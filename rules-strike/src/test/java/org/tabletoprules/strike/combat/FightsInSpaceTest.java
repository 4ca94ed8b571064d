package org.tabletoprules.strike.combat;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.TravelEffects.push;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.encounter;
import static org.tabletoprules.strike.combat.testing.Scene.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.combat.heroes.Progression;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;

/** Joined edges, jumps between maps, and low gravity. */
class FightsInSpaceTest {
    private static final int SIDE = 16;
    private static final Combatant GUNNER = HERO.withSpeed(3)
            .with(
                    CombatPower.of("Shove", ActionKind.ROLE, Targeting.melee(), push(TARGET, 3)),
                    CombatPower.attack("Blast", Targeting.burstWithin(2, 1), 2));

    private static CombatEncounter ring(String map) {
        return encounter(map, GUNNER, DUMMY).withJoinedEdges(JoinedEdges.SIDES);
    }

    @Test
    void thoseAtOppositeEdgesAreAdjacent() {
        scene(ring("A . . . . . . g"))
                .play("melee-basic-attack g #4 shove g e1")
                .expectHp("g", 18)
                .expectMap("A . . . g . . .");
        scene(ring("A . . . . . . g")).play("move c1 yes").expectHp("A", 8);
    }

    @Test
    void aMoveGoesRoundAJoinedEdgeButNotRoundTheOthers() {
        Outlook outlook = ring("A # . . . . . .\n# # . . . . # #\n. . . g . . . .")
                .start()
                .outlookOf("A");
        assertThat(outlook.route("f2").path()).map(Square::toString).containsExactly("h1", "g1", "f2");
        assertThat(outlook.route("h1", "g1").cost()).isEqualTo(2);
        assertThat(outlook.reachable()).map(Square::toString).doesNotContain("a3", "h3");
    }

    @Test
    void edgesTooCloseTogetherAreRefused() {
        assertThatThrownBy(() -> BattleMap.parse(". . .\n. . .").withJoinedEdges(JoinedEdges.ALL))
                .hasMessageContaining("at least 3 squares");
    }

    /** A plain map with the same scene in its middle is the reference. */
    @Test
    void aSceneOnADonutIsTheSameWhereverTheEdgesCutIt() {
        Random random = new Random(1);
        for (int trial = 0; trial < 60; trial++) {
            char[][] scene = randomScene(random);
            int size = 1 + trial % 2;
            int across = 6 + random.nextInt(6);
            int down = 6 + random.nextInt(6);
            CombatEncounter plain = encounter(drawn(scene, 0, 0), GUNNER.withSize(size), DUMMY);
            CombatEncounter donut = CombatEncounter.on(
                            BattleMap.parse(drawn(scene, across, down)).withJoinedEdges(JoinedEdges.ALL))
                    .withHero('A', GUNNER.withSize(size))
                    .withMonster('g', DUMMY)
                    .withInitiative("Ag")
                    .withHouseRule(CombatVariants.OPEN_STAT_BLOCKS);
            assertThat(described(donut.start(), across, down))
                    .as("%s", donut)
                    .isEqualTo(described(plain.start(), 0, 0));
        }
    }

    private static char[][] randomScene(Random random) {
        char[][] squares = new char[SIDE][SIDE];
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                boolean isStart = (row == 7 || row == 8) && (column == 7 || column == 8);
                squares[row][column] = isStart ? '.' : "........##=~".charAt(random.nextInt(12));
            }
        }
        squares[7][7] = 'A';
        for (int monster = 0; monster < 3; monster++) {
            squares[5 + random.nextInt(6)][List.of(5, 6, 9, 10).get(random.nextInt(4))] = 'g';
        }
        return squares;
    }

    private static String drawn(char[][] scene, int across, int down) {
        return IntStream.range(0, SIDE)
                .mapToObj(row -> new String(scene[Math.floorMod(row - down, SIDE)])
                        .repeat(2)
                        .substring(SIDE - across, 2 * SIDE - across))
                .collect(joining("\n"));
    }

    /** By each square as the plain map names it: the way to it, or how the monster on it can be attacked. */
    private static Map<String, Object> described(Fight fight, int across, int down) {
        Outlook outlook = fight.outlookOf("A");
        Map<String, Object> found = new TreeMap<>();
        for (Square square : outlook.reachable()) {
            RoutePreview route = outlook.route(square.toString());
            found.put(
                    unshifted(square, across, down),
                    List.of(route.cost(), route.opportunities().size()));
        }
        for (Creature monster : fight.creatures().subList(1, fight.creatures().size())) {
            List<Object> attacks = new ArrayList<>();
            for (String power : List.of("melee-basic-attack", "ranged-basic-attack", "blast")) {
                attacks.add(
                        outlook.targets(power).contains(monster)
                                ? outlook.attack(power, monster.id()).disadvantages()
                                : "cannot");
            }
            found.put(unshifted(monster.square().orElseThrow(), across, down), attacks);
        }
        return found;
    }

    private static String unshifted(Square square, int across, int down) {
        return new Square(Math.floorMod(square.column() - across, SIDE), Math.floorMod(square.row() - down, SIDE))
                .toString();
    }

    @Test
    void everyClassFinishesAFightAcrossTheEdge() {
        for (Progression heroClass : CombatClasses.all()) {
            Fight fight = CombatEncounter.on(
                            ". A . . # . . . g .\n. . . . # . . . . .\n. . . . # . . . . .\n. . . . # . . . . .")
                    .withJoinedEdges(JoinedEdges.ALL)
                    .withHero(
                            'A',
                            HeroBuild.of("Ash", heroClass, CombatRoles.BLASTER)
                                    .withLevel(10)
                                    .toCombatant())
                    .withMonster('g', SampleMonsters.BRAWLER.at(8))
                    .start();
            assertThat(endingOf(fight)).as("%s", heroClass.name()).isNotEqualTo(Fight.UNDECIDED);
        }
    }

    private static String endingOf(Fight fight) {
        return Playthrough.seeded(fight, 1)
                .playedBy(fight.defaultPolicy())
                .game()
                .ending()
                .orElseThrow();
    }

    private static Scene inLowGravity(String map) {
        return scene(encounter(map, HERO, DUMMY).withEnvironment(Environments.LOW_GRAVITY));
    }

    @Test
    void aJumpInLowGravityGoesAnywhereAndGivesShootersAdvantageForTheRound() {
        Scene jumped = inLowGravity("A . # . . . . . . . . . g")
                .play("jump j1 end-turn")
                .expectMap(". . # . . . . . . A . . g");
        assertThat(jumped.fight()
                        .outlookOf("g")
                        .attack("ranged-basic-attack", "A")
                        .advantages())
                .containsExactly("Jumped");
        assertThat(jumped.play("move k1")
                        .fight()
                        .outlookOf("g")
                        .attack("melee-basic-attack", "A")
                        .advantages())
                .isEmpty();
        assertThat(jumped.play("end-turn")
                        .fight()
                        .outlookOf("g")
                        .attack("ranged-basic-attack", "A")
                        .advantages())
                .isEmpty();
    }

    @Test
    void aJumpProvokesAndNeedsFreeLegs() {
        inLowGravity("A g . . .").play("jump yes e1").expectHp("A", 8);
        inLowGravity("A g . . .").given("A", Statuses.IMMOBILIZED).expectNotOffered("jump");
        inLowGravity("A g . . .").given("A", Statuses.PRONE).expectNotOffered("jump");
    }

    private static CombatEncounter asteroids() {
        return encounter("A . 1 # 1 . . 2 # 2 . . . g\n. . . # . . . 2 # 2 . . . .", HERO, DUMMY)
                .withJumpArea('1', "Red")
                .withJumpArea('2', "Blue");
    }

    @Test
    void aJumpAreaLeadsOnlyToItsOwnSquares() {
        Scene start = scene(asteroids()).expectNotOffered("jump-red", "jump-blue");
        Scene aiming = start.play("move c1").expectNotOffered("jump-blue").play("jump-red");
        assertThat(aiming.options()).containsExactly("e1");
        assertThat(aiming.play("e1").fight().creature("A").square()).contains(Square.parse("e1"));
    }

    @Test
    void theDefaultPolicyFindsItsWayOverSeveralJumps() {
        assertThat(endingOf(asteroids().start())).isNotEqualTo(Fight.UNDECIDED);
    }
}
