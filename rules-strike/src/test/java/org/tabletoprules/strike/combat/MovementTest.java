package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.push;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.strike.character.Cast;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.kits.PsychicKit;
import org.tabletoprules.strike.kits.WhoKit;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;

class MovementTest {
    private static final Combatant PUSHER =
            HERO.with(CombatPower.of("Shove", ActionKind.ATTACK, Targeting.melee(), push(TARGET, 3)));

    @Test
    void movementSplitsAroundOtherActions() {
        Scene after = scene("A . . . g . . . h", HERO, DUMMY.withHitPoints(2), DUMMY)
                .play("move d1 melee-basic-attack g #4 move-on");
        assertThat(after.options()).contains("g1").doesNotContain("h1");
    }

    @Test
    void leavingProvokesOnceButShiftingAndClosingInDoNot() {
        Scene start = scene(". . . A g", HERO, DUMMY);
        start.play("move c1 yes").expectHp("A", 8).play("move-on d1 move-on a1").expectHp("A", 8);
        start.play("shift c1").expectHp("A", 10).expectTurn("A");
        start.play("ranged-basic-attack g yes #4").expectHp("A", 8);
        Combatant reach = DUMMY.with(CombatFeature.named("Reach").with(CombatStats.REACH.on()));
        scene(". A . g", HERO, reach)
                .play("move c1")
                .expectTurn("A")
                .play("move-on a1 yes")
                .expectHp("A", 8);
    }

    @Test
    void routesArePreviewedAndExplicitOnesChecked() {
        Scene start = scene("A ~ ~ . . . . .\n# # # # # g . .", HERO, DUMMY);
        Outlook outlook = start.fight().outlookOf("A");
        assertThat(outlook.route("d1").cost()).isEqualTo(5);
        assertThat(outlook.reachable()).map(Square::toString).containsExactly("b1", "c1", "d1", "e1");
        assertThatThrownBy(() -> outlook.route("f1")).hasMessage("f1 takes 7 squares, and Hero has 6");
        assertThatThrownBy(() -> outlook.route("B1, d1")).hasMessage("d1 is not next to b1");
        Scene open = scene("A . . . .\n. . . . .\n. . g . .", HERO, DUMMY);
        assertThat(open.fight().outlookOf("A").route("e2").opportunities()).isEmpty();
        assertThat(open.fight().outlookOf("A").route("b2 c2 d2 e2").opportunities())
                .containsExactly("Dummy");
        open.play("move b2+c2+d2+e2 yes").expectHp("A", 8);
    }

    @Test
    void alliesCanBePassedButEnemiesAndNarrowGapsCannot() {
        assertThat(scene("A B . g .", HERO, HERO, DUMMY).play("move").options()).containsExactly("c1", "stay");
        assertThat(scene("A . # . g\n. . . . .", HERO.withSize(2), DUMMY)
                        .fight()
                        .outlookOf("A")
                        .reachable())
                .isEmpty();
    }

    @Test
    void aPushStopsAtAWallAndIntoHarmAllowsASave() {
        assertThat(scene("A g . # .", PUSHER, DUMMY).play("shove g").options()).containsExactly("c1", "stay");
        Scene edge = scene(encounter("A g . ^ .", PUSHER, DUMMY).withZone('^', Hazards.damaging("Fire", 3)))
                .play("shove g d1");
        edge.play("yes #4").expectMap("A . g * .").expect("g", Statuses.PRONE).expectHp("g", 20);
        edge.play("yes #3").expectMap("A . . g .").expect("g", Statuses.PRONE).expectHp("g", 17);
        edge.play("no").expectNo("g", Statuses.PRONE).expectHp("g", 17);
    }

    @Test
    void aZoneHurtsOnceARound() {
        scene(encounter("A ^ . ^ . . . g", HERO, DUMMY).withZone('^', Hazards.damaging("Fire", 2)))
                .play("move d1")
                .expectHp("A", 8)
                .play("end-turn end-turn")
                .expectHp("A", 6);
    }

    @Test
    void aChargeClosesInButNotThroughDifficultTerrain() {
        scene("A . . . g", HERO, DUMMY)
                .play("charge g #4")
                .expectMap(". . . A g")
                .expectHp("g", 18);
        assertThat(scene("A . ~ . g", HERO, DUMMY).options()).doesNotContain("charge");
    }

    @Test
    void grabsHoldUntilEscapedAndCanDrag() {
        Combatant wrestler = HERO.with(CombatPower.of("Hold", ActionKind.ATTACK, Targeting.melee(), grab(TARGET)));
        Scene held = scene(". . . A g", wrestler, DUMMY).play("hold g");
        assertThat(held.play("end-turn").options()).contains("escape").doesNotContain("move", "shift");
        held.play("end-turn escape #3")
                .expect("g", Statuses.GRABBED)
                .play("escape #4")
                .expectNo("g", Statuses.GRABBED);
        held.play("drag #6,2 a1").expectMap("A g . . .").expect("g", Statuses.GRABBED);
        held.play("drag #3,3 b1").expectMap(". A g . .").expectHp("A", 8).expectHp("g", 18);
        held.play("drag #1,5").expectNo("g", Statuses.GRABBED);
    }

    @Test
    void fliersMeetOnlyFliers() {
        Scene aloft = scene(". A g", HERO, DUMMY).given("g", Statuses.FLYING).play("no");
        assertThat(aloft.options()).doesNotContain("melee-basic-attack");
        aloft.play("move a1").expectTurn("A");
        scene("A g", HERO, DUMMY).given("A", Statuses.FLYING).play("yes").expectHp("A", 8);
    }

    @Test
    void mapsReadTheSameHoweverTyped() {
        assertThat(BattleMap.parse("\uFEFF A.#\r\n\r\n  .\t= ~ \r\n")).isEqualTo(BattleMap.parse("A . #\n. = ~"));
        assertThatThrownBy(() -> BattleMap.parse("...\n.."))
                .hasMessage("row 2 of the map has 2 squares, but the first has 3");
        assertThatThrownBy(() -> CombatEncounter.on("A .").withMonster('g', DUMMY))
                .hasMessage("the map has no g");
        assertThatThrownBy(() -> CombatEncounter.on("A .").withHero('A', HERO).start())
                .hasMessage("the encounter has no monsters");
    }

    @Test
    void theSubjectOfAForcedMoveIsWhoeverMoves() {
        Fight pushing = scene("A g . .", Scene.HERO, Scene.DUMMY)
                .command(CombatCommands.perform("A", "g", TravelEffects.push(Who.TARGET, 2)))
                .fight();
        Choice where = pushing.choices().get(0);
        assertThat(where.seat().name()).isEqualTo("Hero");
        assertThat(pushing.outlookOf(where.subject().orElseThrow()).reachable())
                .containsExactly(Square.parse("c1"), Square.parse("d1"));
    }

    @Test
    void nobodyChargesWhileProneOrAtAFlierFromTheGround() {
        Scene start = scene("A . g", HERO, DUMMY).expectOffered("charge");
        start.given("A", Statuses.PRONE).expectNotOffered("charge");
        start.given("g", Statuses.FLYING)
                .expectNotOffered("charge")
                .given("A", Statuses.FLYING)
                .expectOffered("charge");
    }

    @Test
    void conditionsHinderADrag() {
        Standing fit = Standing.of("Hero");
        scene(". . . A g", HERO.withStanding(fit.gain(StrikeConditions.EXHAUSTED)), DUMMY)
                .givenBy("A", "g", Statuses.GRABBED)
                .play("drag #6,1 #5")
                .expectNo("g", Statuses.GRABBED);
        scene(". . . A g", HERO.withStanding(fit.gain(StrikeConditions.INJURED)), DUMMY)
                .givenBy("A", "g", Statuses.GRABBED)
                .play("drag #4 #3 b1")
                .expectHp("g", 18);
    }

    @Test
    void theAcheOfAMindRendHindersEitherSideOfADrag() {
        Standing aching = Cast.played(
                        Cast.hero(PsychicKit.MIND_REND)
                                .attempt("Mind Rend", SkillTask.of("Magic"))
                                .withOther(Standing.of("Victim")),
                        "roll 2")
                .standings()
                .get(1);

        scene(". . . . A g", HERO, DUMMY.withStanding(aching))
                .givenBy("A", "g", Statuses.GRABBED)
                .play("drag #4 #6,1 a1")
                .expectMap("A g . . . .");
        scene(". . . . A g", HERO, DUMMY.withStanding(aching))
                .givenBy("g", "A", Statuses.GRABBED)
                .play("end-turn drag #6,1 #4")
                .expectNo("A", Statuses.GRABBED);
    }

    @Test
    void anUnderdogsNarrowWinOfADragIsATotalOne() {
        Combatant underdog = HERO.withStanding(
                Standing.of("Hero").gain(StrikeConditions.EXHAUSTED).withEdges(WhoKit.UNDERESTIMATED.edges()));
        scene(". . . . A g", underdog, DUMMY)
                .givenBy("A", "g", Statuses.GRABBED)
                .play("drag #5,4 #3 a1")
                .expectMap("A g . . . .")
                .expectHp("A", 10);
        scene(". . . . A g", underdog, DUMMY)
                .givenBy("g", "A", Statuses.GRABBED)
                .play("end-turn drag #3 #5,4")
                .expectNo("A", Statuses.GRABBED)
                .expectHp("A", 10);
    }

    @Test
    void advantageCountsOnEitherSideOfADrag() {
        CombatFeature strong = CombatFeature.named("Strength of Stone").with(CombatStats.ROLL_ADVANTAGE.on());
        scene(". . . . A g", Combatant.hero("Hero").with(strong), DUMMY)
                .givenBy("A", "g", Statuses.GRABBED)
                .play("drag #1,6,3 a1")
                .expectMap("A g . . . .");
        scene(". . . . A g", Combatant.hero("Hero").with(strong), DUMMY)
                .givenBy("g", "A", Statuses.GRABBED)
                .play("end-turn drag #3,1,6")
                .expectNo("A", Statuses.GRABBED);
    }
}
