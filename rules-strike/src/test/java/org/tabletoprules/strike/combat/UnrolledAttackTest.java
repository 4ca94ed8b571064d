package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MAGICIAN;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.STRIKER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;
import static org.tabletoprules.strike.combat.testing.Scene.withRole;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.testing.Scene;

/** An attack with no roll is an attack. */
class UnrolledAttackTest {
    private static final CombatPower JAB =
            CombatPower.of("Jab", ActionKind.ATTACK, Targeting.melee(), HealthEffects.damage(TARGET, 3));
    private static final Combatant SPRAYER = withClass(MAGICIAN, 1, "Star", "The Excellent Prismatic Spray");

    private static Scene crush(Combatant grappler) {
        return scene("A g", HERO, grappler)
                .command(CombatCommands.perform("g", "A", FeatureEffects.grab(TARGET)))
                .play("end-turn crush");
    }

    @Test
    void itDefiesAMark() {
        scene("A . . g\n. . . .\nh . . .", SPRAYER, DUMMY)
                .givenBy("g", "A", Statuses.MARKED)
                .play("the-excellent-prismatic-spray h yes")
                .expectHp("A", 8);
    }

    @Test
    void itGrantsOpportunitiesWhileProne() {
        scene("A g", HERO.with(JAB), DUMMY)
                .given("A", Statuses.PRONE)
                .play("jab g yes")
                .expectHp("A", 8)
                .expectHp("g", 17);
    }

    @Test
    void crushingTheMarkerDefiesNoMark() {
        CombatPower quake = CombatPower.of("Quake", ActionKind.ATTACK, HealthEffects.damage(Who.ENEMIES.within(1), 1));
        scene("A g . h", HERO.with(quake), DUMMY)
                .givenBy("g", "A", Statuses.MARKED)
                .play("quake")
                .expectTurn("A");
        scene("A g . h", HERO.with(quake), DUMMY)
                .givenBy("h", "A", Statuses.MARKED)
                .play("quake yes")
                .expectHp("A", 8);
    }

    @Test
    void aChargeOrAPreparationIsNoAttackInItself() {
        Scene marked = scene("A . . g\nh . . .", HERO, DUMMY).givenBy("h", "A", Statuses.MARKED);
        marked.play("prepare attack an-enemy-attacks melee-basic-attack").expectTurn("A");
        scene("A . . g\n. . . .\n. . . h", HERO, DUMMY)
                .givenBy("h", "A", Statuses.MARKED)
                .play("charge g c1 no #4")
                .expectHp("g", 18);
    }

    @Test
    void traitsAndRanksChangeItsDamage() {
        crush(SampleMonsters.GRAPPLER.at(2)).expectHp("A", 7);
        crush(SampleMonsters.GRAPPLER.at(6)).expectHp("A", 6);
        crush(SampleMonsters.GRAPPLER.stooge(1)).expectHp("A", 8);
        crush(SampleMonsters.GRAPPLER.elite(1)).expectHp("A", 6);
        crush(SampleMonsters.GRAPPLER.elite(3)).expectHp("A", 5);
    }

    @Test
    void aBonusCountsOnceForEachVictim() {
        Combatant twice =
                HERO.with(JAB.withEffect(JAB.effect().then(JAB.effect()))).with(MonsterTraits.EXTRA_DAMAGE.feature());
        scene("A g", twice, DUMMY).play("jab g").expectHp("g", 13);
    }

    @Test
    void aStrikersBoostNeedsARoll() {
        scene("A g", withRole(STRIKER, 1).with(JAB), DUMMY).play("jab g").expectHp("g", 17);
    }

    @Test
    void anAreaDoublesOnAMob() {
        CombatPower burst = JAB.withTargeting(Targeting.burstAroundYou(1));
        scene("A g", HERO.with(burst), DUMMY.with(MonsterTraits.MOB.feature()))
                .play("jab")
                .expectHp("g", 14);
    }

    @Test
    void itEndsHiding() {
        scene("A = . g", SPRAYER, DUMMY)
                .given("A", Statuses.HIDDEN)
                .expect("A", Statuses.HIDDEN)
                .play("the-excellent-prismatic-spray g")
                .expectNo("A", Statuses.HIDDEN);
    }

    @Test
    void itCannotReachAFlierInMelee() {
        scene("A g", HERO.with(JAB), DUMMY)
                .given("g", Statuses.FLYING)
                .play("no")
                .expectNotOffered("jab");
    }

    @Test
    void itSetsOffWhatAnswersAnAttack() {
        CombatFeature thorns =
                CombatFeature.named("Thorns").on(Cues.ATTACK_DECLARED.on(Who.YOU), HealthEffects.damage(Who.ACTOR, 1));
        scene("A g", HERO.with(JAB), DUMMY.with(thorns)).play("jab g").expectHp("A", 9);
        scene("A g", HERO.with(JAB), SampleMonsters.HORROR.at(2))
                .play("melee-basic-attack g #2 yes end-turn end-turn jab g #1")
                .expectHp("g", 10);
    }
}
