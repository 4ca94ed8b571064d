package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.DAZED;
import static org.tabletoprules.strike.combat.Statuses.FRENZIED;
import static org.tabletoprules.strike.combat.Statuses.PRONE;
import static org.tabletoprules.strike.combat.Statuses.SLOWED;
import static org.tabletoprules.strike.combat.Statuses.ongoing;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SHAPECHANGER;
import static org.tabletoprules.strike.combat.heroes.CombatRoles.DEFENDER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;
import static org.tabletoprules.strike.combat.testing.Scene.withRole;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.monsters.UnfairEnemies;
import org.tabletoprules.strike.combat.testing.Scene;

/** Where one side's power or trait meets a status or a rank of the other's. */
class RulesThatCrossTest {
    private static Combatant shifter(String animal, int level) {
        return withClass(SHAPECHANGER, level, "One-Form Shifter", "Form of the " + animal);
    }

    /** In the Form, which it has spent its Move Action to take. */
    private static Scene as(String animal, int level, String map, Combatant foe) {
        String name = animal.toLowerCase(Locale.ROOT);
        return scene(map, shifter(animal, level), foe)
                .command(CombatCommands.count("A", "form-of-the-" + name, 1))
                .play("become-the-" + name);
    }

    @Test
    void strongWilledAvoidsOnlyThePartThatItNames() {
        CombatPower daze = CombatPower.attack("Daze", Targeting.melee(), 2)
                .withEffect(FeatureEffects.give(Who.TARGET, CombatFeature.allOf(DAZED, SLOWED), Lasting.saveEnds()));

        scene("A g", HERO.with(daze), DUMMY.with(MonsterTraits.STRONG_WILLED.feature()))
                .play("daze g #4 #4")
                .expectNo("g", DAZED)
                .expect("g", SLOWED);
    }

    @Test
    void aPullToAnAdjacentSquareMayStopShort() {
        Scene pulling =
                scene("A . g", withRole(DEFENDER, 2, "Come and get it!"), DUMMY).play("come-and-get-it");

        pulling.play("stay g").expectMap("A . g");
        pulling.play("b1 g").expectMap("A g .");
    }

    @Test
    void theStandardPolicyPullsAllTheWay() {
        CombatPower haul =
                CombatPower.of("Haul", ActionKind.ATTACK, Targeting.ranged(5), TravelEffects.pullAdjacent(Who.TARGET));
        Fight pulling = scene("A . . g", HERO.with(haul), DUMMY).play("haul g").fight();

        Answer answer = CombatPolicy.standard()
                .choose(pulling, pulling.choices().get(0))
                .roll(Roller.typed());

        assertThat(answer.picks()).containsExactly("b1");
    }

    @Test
    void aFrenziedBullChargesAsABull() {
        as("Bull", 1, "A . . g", DUMMY)
                .givenBy("g", "A", FRENZIED)
                .play("end-turn end-turn #3 bulls-transformation #4")
                .expect("g", PRONE);
    }

    @Test
    void venomDoublesOnceInATurnWithAnExtraSave() {
        Combatant hardy = DUMMY.with(CombatPower.of("Shake", ActionKind.MOVE, FeatureEffects.extraSave(Who.YOU)));

        // 3 from the bite, 2 in the first turn and 4 in the second.
        scene("A g", shifter("Viper", 1), hardy)
                .play("vipers-transformation g #4 end-turn shake #1 end-turn #1 end-turn")
                .expectHp("g", 11);
    }

    @Test
    void aFormsDamageIsCreditedToTheForm() {
        Scene held = as("Kraken", 5, "A g", DUMMY).play("grab g #4 end-turn");

        assertThat(held.playthrough().events(FightEvents.Damaged.class))
                .last()
                .extracting("causeName")
                .isEqualTo("Form of the Kraken");
    }

    @Test
    void batsThatDisperseGoNoFarther() {
        Scene scattered = scene(
                        ". . . . . . . .\nA g . . . . . .\n. . . . . . . .\n. . . . . . . .",
                        HERO,
                        UnfairEnemies.SWARM_OF_BATS)
                .play("end-turn land move no f2 yes");

        assertThat(scattered.playthrough().events(FightEvents.Moved.class)).isEmpty();
    }

    @Test
    void oneWhoAlwaysSavesHasNoSaveInsideTheSwarm() {
        Combatant champion = HERO.with(CombatFeature.named("Sure").with(CombatStats.PASSES_SAVES.on()));
        String map = ". . g . . .\n. . . . . .\n. . . . . .\nA . . . . .";

        scene(map, champion, BackerMonsters.NECROTIC_WASP_SWARM)
                .play("end-turn")
                .command(CombatCommands.place("A", "c1"))
                .play("sting A #4 end-turn sting #2 end-turn")
                .expect("A", ongoing(2));
    }
}
