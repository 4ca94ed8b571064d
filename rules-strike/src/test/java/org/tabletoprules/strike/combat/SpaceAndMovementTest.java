package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.strike.combat.FeatureEffects.grab;
import static org.tabletoprules.strike.combat.Statuses.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.*;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.*;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;

/** What teleports, Forced Movement, cliffs and flight do to any power that meets them. */
class SpaceAndMovementTest {
    private static final Combatant SWAPPER = withRole(LEADER, 1, "Superhuman", "Swap Places");
    private static final Combatant SHOVER =
            HERO.with(CombatPower.of("Shove", ActionKind.ROLE, Targeting.melee(), push(TARGET, 1)));

    private static Scene doing(Scene scene, String who, String target, CombatEffect effect) {
        return scene.command(CombatCommands.perform(who, target, effect));
    }

    private static void expectIdle(Scene scene, String who, String target, CombatEffect effect) {
        assertThatThrownBy(() -> doing(scene, who, target, effect)).hasMessageStartingWith("this would do nothing");
    }

    @Test
    void aSplashPushSparesOneWhoCannotBeAttacked() {
        Combatant mist = DUMMY.with(CombatFeature.named("Mist").with(CombatStats.UNTARGETABLE.when(When.ATTACK)));
        scene(". h A g . . .", withClass(MAGICIAN, 1, "The Instant Repulsion"), DUMMY, mist)
                .play("the-instant-repulsion g #4 g1")
                .expectMap(". h A . . . g")
                .expectTurn("A");
    }

    @Test
    void aMeleeSplashStaysOnTheGround() {
        CombatPower stomp = CombatPower.attack("Stomp", Targeting.melee(), 2)
                .withEffect(HealthEffects.damage(ENEMIES.within(1).except(TARGET), 2));
        scene("g A h\n. i .", HERO.with(stomp), DUMMY)
                .given("h", CombatFeature.named("Aloft").with(CombatStats.FLYING.on()))
                .play("stomp g #4")
                .expectHp("h", 20)
                .expectHp("i", 18);
    }

    @Test
    void whatNeedsMeleeDoesNotCrossACliff() {
        scene(encounter("g A h .", withRole(STRIKER, 2, "Strike and dodge"), DUMMY)
                        .withHeights("9 9 0 0"))
                .play("strike-and-dodge")
                .expectHp("g", 18)
                .expectHp("h", 20);
        scene(encounter("A . . g", withRole(STRIKER, 1, "Long Reach"), DUMMY).withHeights("9 0 0 0"))
                .play("end-turn move b1")
                .expectTurn("g");
    }

    @Test
    void aLongSlopeIsNoCliffToACharger() {
        scene(encounter("A . . g", HERO, SampleMonsters.CHARGER.at(2)).withHeights("0 2 4 6"))
                .play("end-turn")
                .expectOffered("bouncing-charge");
    }

    @Test
    void aPushOverACliffGivesTheGrabbedAFreeEscape() {
        Scene held = doing(
                scene(encounter("A g .\n. B .", SHOVER, HERO, DUMMY).withHeights("6 6 0\n6 6 0")),
                "B",
                "g",
                grab(TARGET));
        held.play("shove g c1 #3").expectMap("A g .\n. B .").expect("g", GRABBED);
        held.play("shove g c1 #4 no").expectNo("g", GRABBED).expectHp("g", 17);
    }

    @Test
    void oneWhoIsDraggedOverACliffFallsToo() {
        Scene held = doing(
                scene(encounter("A g .\n. B .", SHOVER, HERO, DUMMY).withHeights("6 6 0\n6 6 0")),
                "g",
                "B",
                grab(TARGET));
        held.play("shove g c1 #3 no").expectHp("g", 17).expectHp("B", 7).expect("B", GRABBED);
        held.play("shove g c1 #4 no").expectHp("B", 10).expectNo("B", GRABBED);
    }

    @Test
    void aSwapIsATeleportForBoth() {
        CombatFeature tied = CombatFeature.named("Tied");
        CombatEffect tie = FeatureEffects.give(
                YOU.and(TARGET), tied, Lasting.cueEnds(Cues.MOVED.by(YOU).when(When.tagIs("teleport"))));
        Scene start = doing(doing(scene("A g h", HERO, DUMMY), "g", "A", grab(TARGET)), "A", "h", tie);
        doing(start, "A", "h", swapPlaces(TARGET))
                .expectMap("h g A")
                .expectNo("A", GRABBED)
                .expectNo("A", tied)
                .expectNo("h", tied);
    }

    @Test
    void aSwapIsForcedMovementForAnEnemy() {
        expectIdle(scene("A . g", HERO, DUMMY.with(MonsterTraits.MASSIVE.feature())), "A", "g", swapPlaces(TARGET));
        Scene swapping = scene(encounter("^ A . g", SWAPPER, DUMMY).withZone('^', Hazards.damaging("Fire", 3)))
                .play("move a1 force-a-swap g");
        swapping.play("yes #4").expectMap("A . . g").expect("g", PRONE).expectHp("g", 20);
        swapping.play("yes #3").expectMap("g . . A").expect("g", PRONE).expectHp("g", 17);
    }

    @Test
    void noSwapEntersAZoneThatBarsTheWay() {
        CombatFeature barred = CombatFeature.named("Barred").with(CombatStats.ENTRY_COST.by(99));
        Scene start = scene("A . B . g", SWAPPER, HERO, DUMMY).expectOffered("swap-places");
        doing(start, "B", "B", AreaEffects.zone(AreaShape.square(1), YOU, OTHERS, barred, Lasting.encounter()))
                .expectNotOffered("swap-places");
    }

    @Test
    void theSlowedCannotSpendAMoveActionOnAnyTeleport() {
        Combatant blinker = SWAPPER.with(
                CombatPower.of("Blink", ActionKind.MOVE, teleport(YOU, 3)),
                CombatPower.of("Wink", ActionKind.ROLE, teleport(YOU, 3)));
        scene("A B . . g", blinker, HERO, DUMMY)
                .expectOffered("blink", "swap-places")
                .given("A", SLOWED)
                .expectOffered("wink")
                .expectNotOffered("blink", "swap-places");
    }

    @Test
    void theFallenDoNotTeleportThemselves() {
        expectIdle(scene("A B . g", HERO, HERO, DUMMY).withHp("B", 0), "B", "B", teleport(YOU, 3));
    }

    @Test
    void lightweightDoesNotLengthenAPushOfNothing() {
        Scene start = scene("A g . .", HERO, DUMMY.with(MonsterTraits.LIGHTWEIGHT.feature()));
        doing(start, "A", "g", push(TARGET, 1)).expectOffered("d1");
        expectIdle(start, "A", "g", travel(Gait.SLIDE, TARGET, Amount.lastMoveOf(YOU), Course.awayFrom(YOU)));
    }

    @Test
    void theOfferOfASwapGivesNoHiddenEnemyAway() {
        Combatant unseen = DUMMY.with(CombatFeature.named("Invisible").with(CombatStats.UNSEEN.on()));
        scene("A . . B . h\ng . . . . .", SWAPPER, HERO.withSize(2), unseen, DUMMY)
                .expectNotOffered("swap-places")
                .given("g", Statuses.HIDDEN)
                .play("swap-places B")
                .expectMap(". B B A . h\ng B B . . .");
    }
}
