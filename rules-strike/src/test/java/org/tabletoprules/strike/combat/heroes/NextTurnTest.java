package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.MAGICIAN;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SHAPECHANGER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SUMMONER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.monsters.MissTriggers;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.testing.Scene;

/** What the book says of a creature's next turn does not apply to the turn in which it lands. */
class NextTurnTest {
    private static final Combatant NYMPH = withClass(SUMMONER, 1, "Fey Creatures", "Summon Nymph");

    /** A gives g the Effect in g's turn, as a prepared attack would. */
    private static Scene inItsTurn(String map, CombatEffect effect) {
        return scene(map, HERO, DUMMY).play("end-turn").command(CombatCommands.perform("A", "g", effect));
    }

    private static CombatEffect spell(String name) {
        return withClass(MAGICIAN, 1, "Star", name).power(name).effect();
    }

    @Test
    void theTortoiseRebuffsInTheNextTurn() {
        scene(
                        "A g",
                        withClass(SHAPECHANGER, 1, "One-Form Shifter", "Form of the Tortoise"),
                        DUMMY.with(MonsterTraits.HYDRA.feature()))
                .withHp("g", 9)
                .play(
                        "prepare attack an-enemy-attacks tortoises-transformation end-turn melee-basic-attack A yes g #4 #2")
                .expectOffered("melee-basic-attack")
                .play("end-turn end-turn")
                .expectNotOffered("melee-basic-attack")
                .play("end-turn end-turn")
                .expectOffered("melee-basic-attack");
    }

    @Test
    void lubricationTripsInTheNextTurn() {
        inItsTurn("A . g . .", spell("Liscato's Bountiful Lubrication"))
                .play("shift d1 end-turn end-turn shift e1 #1")
                .expectMap("A . . g .");
    }

    @Test
    void friendshipSparesBothInTheNextTurn() {
        Scene cast = scene("A g B\n. C .", HERO, HERO, HERO, DUMMY)
                .play("end-turn end-turn end-turn")
                .command(CombatCommands.perform("A", "g", spell("Word of Instant Friendship")))
                .play("B");
        assertThat(cast.play("melee-basic-attack").options()).hasSize(3);
        assertThat(cast.play("end-turn end-turn end-turn end-turn melee-basic-attack")
                        .options())
                .containsExactly(cast.fight().creature("C").id());
    }

    @Test
    void lustDrawsToTheChosenCreatureInTheNextTurn() {
        scene("A . g . . B", HERO, HERO, DUMMY)
                .play("end-turn end-turn")
                .command(CombatCommands.perform("A", "g", spell("The Cant of Inexplicable Lust")))
                .play("B end-turn end-turn end-turn")
                .expectMap("A . . . g B");
    }

    @Test
    void theNymphHoldsAndCharmsInTheNextTurn() {
        inItsTurn("A g . .", nymphs("Nymph's Arrival"))
                .play("shift c1 end-turn end-turn move")
                .expectNotOffered("d1");
        inItsTurn("A g", nymphs("Innocent Charm"))
                .play("melee-basic-attack A #2")
                .expectHp("g", 20)
                .play("end-turn end-turn melee-basic-attack A #2")
                .expectHp("g", 17);
    }

    private static CombatEffect nymphs(String name) {
        return NYMPH.powers().stream()
                .filter(power -> power.name().contains(name))
                .map(CombatPower::effect)
                .findFirst()
                .orElseThrow(() -> new AssertionError(NYMPH.powers()));
    }

    @Test
    void takeAimGivesAdvantageInTheNextTurn() {
        scene("A . g", HERO, DUMMY.with(MissTriggers.TAKE_AIM))
                .play(
                        "prepare attack an-enemy-attacks ranged-basic-attack end-turn ranged-basic-attack A yes g #2 yes #4")
                .expectHp("A", 8)
                .play("end-turn end-turn ranged-basic-attack A #2,4")
                .expectHp("A", 6);
    }
}
