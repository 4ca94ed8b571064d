package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.BUDDIES;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SUMMONER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.testing.Scene;

/** Where summons and Buddies stand as they join or rejoin a fight. */
class RoomForCompanionsTest {
    private static final Combatant HUGE_ELEMENTALS = withClass(SUMMONER, 1, "Huge", "Huge for Elementals or Fey");
    private static final Combatant BIG_BUDDY = withClass(BUDDIES, 1, "Big Buddy");

    @Test
    void aHugeSummonsIsCalledOnlyWhereItFits() {
        scene("A . . g", HUGE_ELEMENTALS, DUMMY).expectNotOffered("summon-fire-elemental");
        Scene placing =
                scene("A . . g # . .\n# # # # # . .", HUGE_ELEMENTALS, DUMMY).play("summon-fire-elemental");
        assertThat(placing.options()).containsExactlyInAnyOrder("f1", "g1", "f2", "g2");
        placing.play("g2").expectMap("A . . g # f f\n# # # # # f f").expectHp("f", 8);
    }

    @Test
    void aHugeAngelArrivesBesideItsFocus() {
        scene(". . # . .\n. . A g .", withClass(SUMMONER, 3, "Huge", "Huge for Angels or Daemons"), DUMMY)
                .play("end-turn melee-basic-attack A #4 yes b2")
                .expectMap("a a # . .\na a A g .");
    }

    @Test
    void aBigBuddyStartsBesideItsHeroWhereItFits() {
        Scene placing = scene(". . A . g\n. . # # #", BIG_BUDDY, DUMMY);
        assertThat(placing.options()).containsExactlyInAnyOrder("b1", "b2");
        placing.play("b2").expectMap("b b A . g\nb b # # #");
        Scene boosted = scene(
                ". . . # . .\n. . . A . .\n. . . # . g",
                withClass(BUDDIES, 5, "Big Buddy", "Boosted Big Buddy"),
                DUMMY);
        assertThat(boosted.options()).containsExactlyInAnyOrder("c1", "c2", "c3");
        boosted.play("c3").expectMap("b b b # . .\nb b b A . .\nb b b # . g");
    }

    @Test
    void aBigBuddyWithNoRoomStillJoinsTheFight() {
        scene("A . . g", BIG_BUDDY, DUMMY).play("b1").expectMap("A b . g");
        scene("A . . g # . .\n# # # # # . .", BIG_BUDDY, DUMMY).play("b1").expectMap("A b . g # . .\n# # # # # . .");
    }

    @Test
    void aBuddyThatFellFromTheAirGetsUpOnTheGround() {
        Scene aloft =
                scene("A . . g", withClass(BUDDIES, 1, "Flying Buddy"), DUMMY).play("b1 move-buddy take-off");
        aloft.withHp("b", 1).play("recall-buddy").expect("b", Statuses.FLYING);
        aloft.withHp("b", 0).play("recall-buddy").expectHp("b", 2).expectNo("b", Statuses.FLYING);
    }
}
