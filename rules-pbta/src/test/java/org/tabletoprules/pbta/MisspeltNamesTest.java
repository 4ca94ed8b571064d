package org.tabletoprules.pbta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveConditions.fact;
import static org.tabletoprules.pbta.MoveConditions.is;
import static org.tabletoprules.pbta.MoveEffects.give;
import static org.tabletoprules.pbta.MoveEffects.lift;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.MoveRules.ongoing;
import static org.tabletoprules.pbta.MoveRules.state;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.bitemarks.BiteMarks;
import org.tabletoprules.pbta.hushedvalley.HushedValley;
import org.tabletoprules.pbta.motw.MonsterOfTheWeek;

class MisspeltNamesTest {
    private static final PbtaMove SNEAK = PbtaMove.named("Sneak")
            .rolling("Nerve")
            .onHit(
                    give(SELF, state("hidden")),
                    give(SELF, state("cold")),
                    give(SELF, state("floor 1")),
                    give(SELF, state("eager")))
            .granting(
                    ongoing(1).when(fact("in the dark")),
                    ongoing(2).when(fact("guarding {target}")),
                    ongoing(3).when(fact("hunting {prey}")));
    private static final PbtaGame GAME = PbtaGame.named("Heist", "Nerve").plusBasicMoves(SNEAK);
    private static final PbtaTable TABLE = GAME.table(
            GAME.character("Ann").withTrait("prey", "rats").withRule(ongoing(1).when(fact("uphill"))),
            GAME.character("Bo"));
    private static final MoveCall CALL = MoveCall.of("Ann", SNEAK).at("Bo");

    @Test
    void aCallMayStateAnyFactThatARuleAtTheTableAsksAbout() {
        assertThat(TABLE.check(CALL.given("In the Dark", "guarding Bo", "hunting rats", "uphill", "guarding Ann"))
                        .odds()
                        .toString())
                .isEqualTo(GAME.check(GAME.character("Cy").withRule(ongoing(1 + 2 + 3 + 1)), SNEAK)
                        .odds()
                        .toString());
    }

    @Test
    void anyOtherFactIsRefusedWithWhatWasMeant() {
        assertThatThrownBy(() -> TABLE.after(CALL.given("in the drak")))
                .hasMessageContainingAll("in the drak", "did you mean in the dark");
        assertThatThrownBy(() -> TABLE.check(CALL.given("guarding Bob")))
                .hasMessageContaining("did you mean guarding bo");
        assertThatThrownBy(() -> TABLE.after(CALL.given("up hill"))).hasMessageContaining("did you mean uphill");
        assertThatThrownBy(() -> TABLE.after(CALL.given("raining"))).hasMessageContaining("no fact called \"raining\"");
    }

    @Test
    void aScriptMayReadAnyFact() {
        MoveEffect echo = MoveScripts.register(
                "echo facts",
                (table, call) -> List.of(MoveEffects.story(call.facts().toString())));
        PbtaGame game = GAME.plusBasicMoves(PbtaMove.named("Echo").doing(echo));
        assertThat(game.table(game.character("Ann"))
                        .play(MoveCall.of("Ann", "Echo").given("raining"))
                        .narration())
                .contains("[raining]");
        PbtaTable held = TABLE.with(TABLE.sheet("Bo").withRule(MoveRules.on(MoveMoment.END_OF_DAY, echo)));
        assertThat(held.whyNot(CALL.given("raining"))).isEmpty();
    }

    @Test
    void theGameMasterMayMakeUpAStateButNotMisspellOne() {
        for (String slip : List.of("hiden", "hiddden", "hiddens", "hidded", "hidedn", "ihdden")) {
            for (MoveEffect effect :
                    List.of(give(SELF, state(slip)), lift(SELF, slip), MoveEffects.when(is(SELF, slip)))) {
                assertThatThrownBy(() -> TABLE.after(TableEdits.apply("Ann", effect)))
                        .hasMessageContainingAll(slip, "did you mean hidden?");
            }
        }
        assertThat(TABLE.whyNot(TableEdits.apply("Ann", give(SELF, state("eagre")))))
                .isPresent();
        for (String own : List.of("hidden", "on fire", "bold", "floor 2", "hidxyn", "unhidden")) {
            assertThat(TABLE.after(TableEdits.apply("Ann", give(SELF, state(own))))
                            .sheet("Ann")
                            .is(own))
                    .as(own)
                    .isTrue();
        }
    }

    @Test
    void aStateThatIsOnASheetCanBeLiftedHoweverItIsSpelt() {
        PbtaTable table = TABLE.with(TABLE.sheet("Bo").withRule(state("ridden")));
        assertThat(table.after(TableEdits.apply("Bo", lift(SELF, "ridden")))
                        .sheet("Bo")
                        .lasting())
                .isEmpty();
    }

    @Test
    void aGameWarnsOfNamesThatAreLookedForButNeverGiven() {
        Playbook thief = Playbook.named("Thief")
                .granting(ongoing(1).when(is(SELF, "hiden")), ongoing(1).when(is(SELF, "hidden")));
        assertThat(GAME.withPlaybook(thief).warnings())
                .containsExactly("\"hiden\" looks misspelt; did you mean hidden?");
        assertThat(List.of(GAME, MonsterOfTheWeek.GAME, HushedValley.GAME, BiteMarks.GAME))
                .flatMap(PbtaGame::warnings)
                .isEmpty();
    }

    @Test
    void aPlayedMovePrintsThePicksThatNeverCameUp() {
        assertThat(TABLE.play(TableEdits.END_FIGHT, "Hlep")).hasToString("Never offered: Hlep\nEnd of fight");
    }
}
