package org.tabletoprules.shell.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Choice;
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

    /** Cy picks what is wanted where it is offered, and the rest by seeded dice. */
    private static Table finishing(Table table, String... wanted) {
        Table next = table;
        while (next.drafts().containsKey(CY)) {
            next = next.changing(CY, draft -> answering(draft, List.of(wanted)));
        }
        return next;
    }

    private static <G extends Game<G>> Playthrough<G> answering(Playthrough<G> draft, List<String> wanted) {
        Choice choice = draft.game().choices().get(0);
        return wanted.stream()
                .filter(choice::offers)
                .findFirst()
                .map(draft::choose)
                .orElseGet(() -> draft.apply(draft.game()
                        .defaultPolicy()
                        .choose(draft.game(), choice)
                        .roll(Roller.seeded(draft.step()))));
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

    @ParameterizedTest
    @CsvSource({"toughness, 1", "huge, 2"})
    void aHeroJoinsOnTheSameSquareWhereverTheHiddenAre(String feat, int size) {
        List<Fight> fights = List.of(
                fight("A . . . b\n. . . . .\n. . s . .", LURKER),
                fight("A . . . b\n. . s . .\n. . . . .", LURKER),
                fight("A s . . b\n. . . . .\n. . . . .", LURKER),
                fight("A s . . b\n. . . . .\n. . . . .", LURKER.withSize(2)));
        for (Fight before : fights) {
            Playthrough<?> playing =
                    finishing(hosting(before).inviting("Cy"), feat).playing();
            Fight after = (Fight) playing.game();

            assertThat(after.creature("Cy").size()).isEqualTo(size);
            assertThat(after.creature("Cy").square()).contains(Square.parse("b1"));
            assertThat(after.creature("Lurker").has(Statuses.HIDDEN)).isTrue();
            assertThat(RulesDocument.of(playing.snapshotFor(CY, 0)).toJson())
                    .contains("Brute")
                    .doesNotContainIgnoringCase("Lurker");
        }
    }

    @Test
    void aLargeHeroJoinsWhereAllItsSquaresAreFree() {
        Fight before = fight("A . b . .\n. . . . .\n. . . . .\n. . . . s", LURKER);
        Fight after = (Fight)
                finishing(hosting(before).inviting("Cy"), "huge").playing().game();

        assertThat(after.creature("Cy").square()).contains(Square.parse("a2"));
    }
}
