package org.tabletoprules.shell.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.json.RulesDocument;
import org.tabletoprules.pbta.MoveRules;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Statuses;

class NewcomersTest {
    private static final Seat CY = Seat.of("Cy");
    private static final PbtaGame GAME = PbtaGame.named("Salt", "Grit");
    private static final Combatant LURKER =
            Combatant.of("Lurker", CombatRank.STANDARD, 9).with(Statuses.HIDDEN);

    private static PbtaSheet unrevealed(String name) {
        return PbtaSheet.named(name).withRule(MoveRules.state(PbtaSheet.UNREVEALED));
    }

    private static Fight fight(String map, Combatant lurker) {
        return CombatEncounter.on(map)
                .withHero('A', Combatant.hero("Ash"))
                .withMonster('b', Combatant.of("Brute", CombatRank.STANDARD, 9))
                .withMonster('s', lurker)
                .withInitiative("Abs")
                .start();
    }

    private static <G extends Game<G>> Table hosting(G game) {
        return new Table(Playthrough.of(game), ImmutableMap.of(), ImmutableSet.of());
    }

    private static Table finishing(Table table) {
        Table next = table;
        while (next.drafts().containsKey(CY)) {
            next = next.changing(
                    CY,
                    draft -> Autopilot.answered(draft, draft.game().choices().get(0)));
        }
        return next;
    }

    @Test
    void theGameMasterIsToldOfAClashWithASecretName() {
        PbtaTable table = GAME.table(unrevealed("The Pale Man"));
        for (String name : List.of("the paleman", table.shared().name())) {
            assertThatThrownBy(() -> hosting(table).inviting(name)).hasMessageContaining("is taken");
        }
        assertThatThrownBy(() -> hosting(fight("A . s b", LURKER)).inviting("lurker"))
                .hasMessageContaining("is taken");
    }

    @Test
    void anInvitedNameIsKeptForItsPlayer() {
        Table table = hosting(GAME.table()).inviting("Cy");
        assertThatThrownBy(() -> table.changing(Seat.GAME_MASTER, now -> now.apply(TableEdits.put(unrevealed("CY")))))
                .hasMessageContaining("Cy is being made");
        assertThat(finishing(table).playing().game().seats()).contains(CY);

        Table fight = hosting(fight("A . s b", LURKER)).inviting("Cy");
        assertThatThrownBy(() -> fight.changing(
                        Seat.GAME_MASTER,
                        now -> now.apply(CombatCommands.add(LURKER.renamed("Cy"), CombatSide.MONSTERS, "b1"))))
                .hasMessageContaining("Cy is being made");
    }

    @Test
    void aHeroJoinsOnTheSameSquareWhereverTheHiddenAre() {
        List<Fight> fights = List.of(
                fight("A . . . b\n. . . . .\n. . s . .", LURKER),
                fight("A s . . b\n. . . . .\n. . . . .", LURKER),
                fight("A s . . b\n. . . . .\n. . . . .", LURKER.withSize(2)));
        for (Fight before : fights) {
            Playthrough<?> playing = finishing(hosting(before).inviting("Cy")).playing();
            Fight after = (Fight) playing.game();

            assertThat(after.creature("Cy").square()).contains(Square.parse("b1"));
            assertThat(after.creature("Lurker").has(Statuses.HIDDEN)).isTrue();
            assertThat(RulesDocument.of(playing.snapshotFor(CY, 0)).toJson())
                    .contains("Brute")
                    .doesNotContainIgnoringCase("Lurker");
        }
    }
}
