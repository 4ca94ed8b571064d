package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.DAZED;
import static org.tabletoprules.strike.combat.Statuses.FLYING;
import static org.tabletoprules.strike.combat.Statuses.MARKED;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.BUDDIES;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SUMMONER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.BLASTER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.DEFENDER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.hero;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.testing.Scene;

/** Boosted Buddies, and what a hero's Role and senses do through a Buddy, a summons or a spirit. */
class CompanionsTest {
    private static Scene boosted(String passive, String map) {
        return scene(map, withClass(BUDDIES, 5, passive + " Buddy", "Boosted " + passive + " Buddy"), DUMMY)
                .play("b1");
    }

    private static Scene defending(String map, String power) {
        return scene(map, hero(BUDDIES, DEFENDER, 2, "Defender Buddy", power), DUMMY)
                .play("b1");
    }

    @Test
    void boostedLongLimbsReachThree() {
        assertThat(boosted("Long-Limbed", "A . . . g h").play("boosted-buddy").options())
                .containsExactly("dummy");
    }

    @Test
    void boostedRangeIsTwenty() {
        assertThat(boosted("Ranged", "A ." + " .".repeat(19) + " g h")
                        .play("boosted-buddy")
                        .options())
                .containsExactly("dummy");
    }

    @Test
    void aBoostedBraveBuddyComesFromFiveAway() {
        boosted("Brave", "A . . . . . .\ng # # # # # #")
                .play("move-buddy move f1 no end-turn melee-basic-attack A #4 yes")
                .expectHp("A", 8)
                .expectHp("b", 3)
                .expectMap("A b . . . . .\ng # # # # # #");
    }

    @Test
    void aBoostedFlierMovesAsItTakesOff() {
        boosted("Flying", "A . . . . . . . . g")
                .play("move-buddy take-off h1")
                .expect("b", FLYING)
                .expectMap("A . . . . . . b . g");
    }

    @Test
    void aBoostedBigBuddyFillsThreeByThree() {
        Scene big = boosted("Big", "A . . . . g\n. . . . . .\n. . . . . .");
        assertThat(big.fight().creature("b").size()).isEqualTo(3);
        assertThat(big.play("end-turn ranged-basic-attack").options()).containsExactly("buddy");
    }

    @Test
    void aDefenderBuddyPullsEnemiesToItself() {
        defending("A . . g", "Come and get it!")
                .play("come-and-get-it c1 g")
                .expectMap("A b g .")
                .expect("g", MARKED);
    }

    @Test
    void aDefenderBuddyDrawsAttacksToItself() {
        Scene taunted = defending("A . . g", "You're mine!").play("youre-mine g end-turn");
        taunted.play("ranged-basic-attack b #4").expectHp("b", 6);
        taunted.play("move c1")
                .command(CombatCommands.place("A", "d1"))
                .play("melee-basic-attack A #6,2")
                .expectHp("A", 5);
    }

    @Test
    void aDefenderBuddyCoversItsHero() {
        defending("A .\ng #", "I'll Cover You!")
                .play("ill-cover-you end-turn melee-basic-attack A #6,2")
                .expectHp("A", 5);
    }

    @Test
    void aBuddyFightsOnAfterItsHeroIsTakenOut() {
        scene("A . . g . B", withClass(BUDDIES, 1), HERO, DUMMY)
                .play("b1 end-turn")
                .withHp("A", -5)
                .expectTakenOut("A")
                .play("end-turn end-turn move c1 #4 damage")
                .expectHp("g", 19)
                .expectTurn("B");
    }

    @Test
    void precisionWorksThroughACompanionOnce() {
        scene("A . . . g h", hero(BUDDIES, BLASTER, 1, "Precision"), DUMMY)
                .play("b1 move-buddy move d1 precision boosted-buddy-3x3 d1 h #3 damage #3 damage")
                .expectHp("h", 17)
                .expectNo("A", CombatFeature.named("Precision"));
    }

    @Test
    void theScoutGivesALineOfFire() {
        Scene start = scene("A . . g .\n# # # # .\n. . . . h", withClass(SUMMONER, 1, "Scout"), DUMMY);
        assertThat(start.play("ranged-basic-attack").options()).containsExactly("dummy");
        start.play("scout g #4 e1 end-turn end-turn end-turn ranged-basic-attack h #4")
                .expectHp("h", 18);
    }

    @Test
    void anAwareBuddyDealsOneMoreOnOpportunities() {
        scene("A . g .", withClass(BUDDIES, 1, "Aware Buddy"), DUMMY)
                .play("b1 end-turn move d1 yes")
                .expectHp("g", 17);
    }

    @Test
    void aRangedBuddyAppliesItsEffectsFromAfar() {
        Scene held = scene("A . . . . . g", withClass(BUDDIES, 1, "Ranged Buddy", "Handsy Buddy"), DUMMY)
                .play("b1 team-attack g #4 handsy end-turn")
                .expectHp("g", 17);
        assertThat(held.options()).contains("escape").doesNotContain("move");
    }

    @Test
    void fightingBackToBackCoversTheHeroToo() {
        scene("A .\ng #", withClass(BUDDIES, 3, "Fight Back to Back"), DUMMY)
                .play("b1 fight-back-to-back end-turn melee-basic-attack A #6,2")
                .expectHp("A", 8);
    }

    @Test
    void aDazedBuddyMovesOrAttacks() {
        Scene dazed =
                scene("A . g\n. . .", withClass(BUDDIES, 1), DUMMY).play("b1").given("b", DAZED);
        assertThat(dazed.options()).contains("boosted-buddy");
        assertThat(dazed.play("move-buddy shift b2").options()).doesNotContain("boosted-buddy");
        assertThat(dazed.play("boosted-buddy g #3 damage").options()).doesNotContain("move-buddy");
    }
}
