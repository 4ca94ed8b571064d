package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.DOMINATED;
import static org.tabletoprules.strike.combat.Statuses.HIDDEN;
import static org.tabletoprules.strike.combat.Statuses.INVISIBLE;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.testing.Scene;

/** A question that goes to a player tells no secret, by its options or by being asked. */
class SecretsInQuestionsTest {
    private static final Seat PLAYER = Seat.of("Hero");
    private static final Combatant LURKER = DUMMY.renamed("Lurker").with(HIDDEN, INVISIBLE);

    @Test
    void theGameMasterTakesAConfusedOpportunityIfEitherMonsterIsHidden() {
        String voice = " end-turn g melee-basic-attack #2 ";
        Combatant summoner =
                withClass(CombatClasses.SUMMONER, 7, "Summon The Voice").without("interrupt");
        Scene confused = scene("A . . g h . .", summoner, DUMMY)
                .play("summon-the-voice g #3 damage" + voice + "end-turn end-turn confusion g #4" + voice);
        for (String hider : List.of("g", "h")) {
            Scene asked = confused.given(hider, INVISIBLE).given(hider, HIDDEN).play("end-turn #1 move g1");
            assertThat(asked.fight().choicesFor(PLAYER)).isEmpty();
            asked.play("yes").expectHp("h", 18);
        }
    }

    @Test
    void aSpiritsSquaresDoNotShowAHiddenMonster() {
        scene("A . g h", withClass(CombatClasses.SUMMONER, 1, "Punisher"), DUMMY, LURKER)
                .play("punisher g #4")
                .expectOffered("b1", "d1");
    }

    @Test
    void aDominatedHerosPlayerPicksASquareWithoutKnowingOfTheHidden() {
        Scene asked = scene("A h . g\n. . . B", HERO, HERO.renamed("Friend"), DUMMY, LURKER)
                .givenBy("g", "A", DOMINATED)
                .command(CombatCommands.perform("B", "A", TravelEffects.shift(Who.TARGET, 1)));
        assertThat(asked.fight().choicesFor(PLAYER)).hasSize(1);
        asked.expectOffered("b1");
    }

    @Test
    void aDominatedBombardierIsNotOfferedMinesAgainstTheHidden() {
        Scene armed = scene("A . . . g h . .", withClass(CombatClasses.BOMBARDIER, 1, "Slow Burn"), DUMMY, LURKER)
                .play("delayed-fuse-kaboom g #4");
        while (armed.fight().round() < 2 || !armed.fight().choices().get(0).id().equals("turn:dummy")) {
            List<String> options = armed.options();
            armed = armed.play(
                    options.contains("no") ? "no" : options.contains("end-turn") ? "end-turn" : options.get(0));
        }
        armed.givenBy("g", "A", DOMINATED)
                .play("end-turn")
                .expectTurn("h")
                .play("move g1")
                .expectTurn("h");
    }

    @Test
    void aViewInTheMidstOfAnAttackDoesNotKnowWhatDropsAGoon() {
        CombatPower jabs = CombatPower.of(
                        "Jabs",
                        ActionKind.ATTACK,
                        HealthEffects.damage(Who.ENEMIES, 2)
                                .then(ChooserEffects.may("Again", HealthEffects.damage(Who.ENEMIES, 3))))
                .tagged("attack");
        List<Presence> foreseen = List.of(4, 9).stream()
                .map(hitPoints -> {
                    Fight view = scene(CombatEncounter.on("A g h")
                                    .withHero('A', HERO.with(jabs))
                                    .withMonster('g', Combatant.of("Goon", CombatRank.GOON, hitPoints))
                                    .withMonster('h', DUMMY)
                                    .withInitiative("Agh"))
                            .play("jabs")
                            .fight()
                            .viewFor(PLAYER);
                    return view.after(view.choices().get(0).answer("yes"))
                            .creature("g")
                            .presence();
                })
                .toList();
        assertThat(foreseen.get(1)).isEqualTo(foreseen.get(0));
    }
}
