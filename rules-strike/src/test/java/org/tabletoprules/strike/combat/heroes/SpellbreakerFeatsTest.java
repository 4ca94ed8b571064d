package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.FeatureEffects.knockProne;
import static org.tabletoprules.strike.combat.Targeting.ranged;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.LEADER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;
import static org.tabletoprules.strike.combat.testing.Scene.withRole;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.testing.Scene;

class SpellbreakerFeatsTest {
    private static final Combatant WITCH = DUMMY.with(CombatPower.attack("Hex", ranged(10), 3)
            .withEffect(knockProne(TARGET))
            .tagged("spell"));

    @Test
    void spellbreakCallsForASaveInTheNextTurnOnly() {
        Combatant breaker = withRole(LEADER, 1, "Spellbreak");
        Scene hit = scene("A . g", breaker, WITCH).play("ranged-basic-attack g #4");
        hit.play("end-turn #4").expectOffered("hex");
        hit.play("end-turn #3")
                .expectNotOffered("hex")
                .expectOffered("ranged-basic-attack")
                .play("end-turn end-turn")
                .expectOffered("hex");
        scene("A . g", breaker, DUMMY).play("ranged-basic-attack g #4 end-turn").expectTurn("g");
    }

    @Test
    void combatResistTakesOneOffASpellAndSavesAgainstItsEffect() {
        Scene scene =
                scene("A . g", withRole(LEADER, 1, "Combat Resist"), WITCH).play("end-turn");
        scene.play("hex A #4 #4").expectHp("A", 8).expectNo("A", Statuses.PRONE);
        scene.play("hex A #4 #3").expectHp("A", 8).expect("A", Statuses.PRONE);
        scene.play("hex A #3 damage").expectHp("A", 8);
        scene.play("ranged-basic-attack A #4").expectHp("A", 8);
    }

    @Test
    void areaResistReachesThreeSquares() {
        Scene scene = scene("A . . B C . g", withRole(LEADER, 3, "Combat Resist", "Area Resist"), HERO, HERO, WITCH)
                .play("end-turn end-turn end-turn");
        scene.play("hex B #4,4 #4").expectHp("B", 8).expectNo("B", Statuses.PRONE);
        scene.play("hex C #4").expectHp("C", 7).expect("C", Statuses.PRONE);
    }

    @Test
    void combatImmuneLeavesASpellNoTarget() {
        scene("A . g", withRole(LEADER, 3, "Combat Resist", "Combat Immune"), WITCH)
                .play("end-turn")
                .expectNotOffered("hex")
                .expectOffered("ranged-basic-attack");
    }

    @Test
    void combatImmuneIsNotCaughtByASpellAimedAtAnother() {
        Combatant immune = withRole(CombatRoles.STRIKER, 3, "Combat Resist", "Combat Immune");
        Combatant mage = withClass(
                CombatClasses.MAGICIAN,
                7,
                "Star",
                "The Instant Repulsion",
                "The Dome of Many Colors",
                "Renalai's Slow Moment");
        Scene scene = scene(". g A B . .", mage, immune, DUMMY);
        scene.play("the-instant-repulsion g #4 a1").expectTurn("A").expectMap("g . A B . .");
        scene.play("the-dome-of-many-colors g no #4")
                .expect("A", CombatFeature.named("Inside the Dome"))
                .expectNo("B", CombatFeature.named("Inside the Dome"));
        scene.play("renalais-slow-moment g no #4").expect("g", Statuses.STUNNED).expectNo("B", Statuses.STUNNED);
    }

    @Test
    void twoOfThemNeedCombatResist() {
        HeroBuild build = HeroBuild.of("Ash", CombatClasses.SIMPLIFIED, LEADER);
        assertThat(build.taking(CombatFeats.AREA_RESIST).problems().toString())
                .contains("cannot take Area Resist: it is only for one who has Combat Resist");
        assertThat(build.openFeats()).contains(CombatFeats.COMBAT_RESIST).doesNotContain(CombatFeats.COMBAT_IMMUNE);
    }

    @Test
    void aDomeDoesNotKeepOutOneWhoIsImmune() {
        Combatant mage = Scene.withClass(CombatClasses.MAGICIAN, 5, "The Dome of Many Colors");
        Combatant immune = Scene.withClass(CombatClasses.SIMPLIFIED, 3, "Combat Resist", "Combat Immune");
        String script = "the-dome-of-many-colors g #4 end-turn move";
        scene("A . . B . g", mage, immune, DUMMY).play(script).expectOffered("b1");
        scene("A . . B . g", mage, Scene.HERO, DUMMY).play(script).expectNotOffered("b1");
    }

    @Test
    void spellbreakWorksThroughASummons() {
        Combatant caster =
                DUMMY.with(CombatPower.attack("Zap", Targeting.ranged(5), 2).tagged("spell"));
        scene("A . . g", Scene.withClass(CombatClasses.SUMMONER, 1, "Spellbreak"), caster)
                .play("summon-fire-elemental c1 #4 end-turn #1")
                .expectTurn("g")
                .expectNotOffered("zap");
    }

    @Test
    void combatResistMeetsTheDamageThatASpellDealsLater() {
        CombatFeature curse =
                CombatFeature.named("Curse").on(Cues.TURN_STARTS.by(Who.YOU), HealthEffects.damage(Who.YOU, 4));
        Combatant curser = DUMMY.with(CombatPower.attack("Curse", ranged(10), 0)
                .withEffect(FeatureEffects.give(TARGET, curse, Lasting.encounter()))
                .tagged("spell"));
        scene("A . g", withRole(LEADER, 1, "Combat Resist"), curser)
                .play("end-turn curse A #4 #1 end-turn")
                .expectHp("A", 7);
    }

    @Test
    void aChaosSurgesEffectCanBeSavedAgainstToo() {
        Combatant mage = Scene.withClass(CombatClasses.MAGICIAN, 3, "Chaos", "Margul's Toxic Missile");
        Combatant warder = HeroBuild.of("Warder", CombatClasses.ARCHER, CombatRoles.STRIKER)
                .withLevel(3)
                .taking(CombatFeats.COMBAT_RESIST, CombatFeats.AREA_RESIST)
                .toCombatant();
        Scene start = scene("A . B . g", mage, warder, DUMMY);
        String surge = "#1 #2 marguls-toxic-missile g #6 #6 yes ";
        CombatFeature befriended = CombatFeature.named("Befriended");
        start.play(surge + "#4").expectNo("g", befriended);
        start.play(surge + "#3 #1").expect("g", befriended);
    }
}
