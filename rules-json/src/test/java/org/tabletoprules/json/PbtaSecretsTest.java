package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.core.game.GameStep;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.testing.SecretLaw;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveConditions;
import org.tabletoprules.pbta.MoveEffects;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveRules;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.bitemarks.BiteMarks;
import org.tabletoprules.pbta.bitemarks.BiteMarksSkins;
import org.tabletoprules.pbta.hushedvalley.HushedValley;
import org.tabletoprules.pbta.motw.MonsterOfTheWeek;
import org.tabletoprules.pbta.motw.MotwCustomMoves;
import org.tabletoprules.pbta.motw.MotwMystery;
import org.tabletoprules.pbta.motw.MotwThreat;
import org.tabletoprules.pbta.motw.MotwThreatType;
import org.tabletoprules.pbta.motw.MotwThreats;
import org.tabletoprules.pbta.motw.TheChosen;

/** Two tables that differ only in a secret give a player the same documents, byte for byte. */
class PbtaSecretsTest {
    private static final Seat ANN = Seat.of("Ann");
    private static final PbtaGame MOTW = MonsterOfTheWeek.GAME;
    private static final PbtaTable HUNT =
            MOTW.table(MOTW.create(TheChosen.PLAYBOOK, "Ann").withDefaults().sheet(), MOTW.character("Bob"));
    private static final MotwThreat MAYOR =
            MotwThreat.of("Mayor", MotwThreatType.TORTURER).withCapacity(90).plusAttacks("Cane (1-harm hand)");
    private static final PbtaTable VALLEY = HushedValley.GAME.table(
            HushedValley.GAME.character("Ann").withGear("Pipe (2-harm)"),
            HushedValley.monster("Mayor", 90, "Cane (1-harm)"));
    private static final PbtaTable PACK = BiteMarks.GAME.table(
            BiteMarks.create(BiteMarksSkins.ALPHA, "Ann", 2, 1, 0, -1)
                    .withDefaults()
                    .sheet()
                    .withGear("Pipe (2-harm)"),
            BiteMarks.npcPackmate("Mayor"));

    /** Whatever it is called, it does the same to the players. */
    private static PbtaMove curse(String name, String fact) {
        return PbtaMove.named(name)
                .describedAs("The mayor is the " + name)
                .onceUntil(MoveMoment.END_OF_SCENE)
                .granting(MoveRules.ongoing(1).when(MoveConditions.fact(fact)))
                .doing(
                        MoveEffects.story(name),
                        MoveEffects.give(MoveRole.PLAYERS, MoveRules.forward(-1)),
                        MoveEffects.harm(MoveRole.PLAYERS, 1),
                        MoveEffects.give(
                                MoveRole.GAME_MASTER,
                                MoveRules.offer(MoveEffects.option(name + " again"))
                                        .once()),
                        MoveEffects.chooseBy(MoveRole.PLAYERS, "Flinch", 1, 1, MoveEffects.options("Duck", "Run")));
    }

    private static PbtaTable edited(PbtaTable table, String name, UnaryOperator<PbtaSheet> edit) {
        return table.with(edit.apply(table.sheet(name)));
    }

    static Stream<Arguments> pairs() {
        PbtaTable hunt = MAYOR.addTo(HUNT);
        Stream<Arguments> ofHunt = Stream.of(
                arguments(
                        "a threat's armour and capacity",
                        hunt,
                        MAYOR.armoured(2).withCapacity(99).addTo(HUNT)),
                arguments(
                        "a weakness and a power",
                        hunt,
                        MAYOR.plusWeaknesses("hand", "moonlight")
                                .plusPowers("Flies")
                                .addTo(HUNT)),
                arguments(
                        "a threat's move",
                        hunt,
                        MAYOR.plusMoves(curse("Werewolf", "full moon at town hall"))
                                .addTo(HUNT)),
                arguments(
                        "a countdown",
                        hunt,
                        MotwMystery.ofArc("Doom")
                                .withCountdown("a", "b", "c", "d", "e", "f")
                                .addTo(hunt)),
                arguments(
                        "an unrevealed threat",
                        hunt,
                        MotwMystery.ofArc("Doom")
                                .plusThreats(MotwThreats.VAMPIRE)
                                .addTo(hunt)));
        return Stream.concat(
                ofHunt,
                Stream.of(hunt, VALLEY, PACK)
                        .flatMap(table -> Stream.of(
                                arguments(
                                        "the sheets of " + table.game().name(),
                                        table,
                                        edited(
                                                edited(
                                                        edited(
                                                                table,
                                                                "Mayor",
                                                                mayor -> mayor.withGear("Vest (1-armour)")
                                                                        .withStat(
                                                                                table.game()
                                                                                        .stats()
                                                                                        .get(0),
                                                                                2)),
                                                        "Ann",
                                                        ann -> ann.withTrait("secret past", "Spy")),
                                                table.shared().name(),
                                                shared -> shared.withTrack(
                                                        PbtaTrack.of("Plot", 4).inSecret()))),
                                arguments(
                                        "the master moves of " + table.game().name(),
                                        table,
                                        table.after(TableEdits.changeGame(table.game()
                                                .plusMasterMoves(curse("Werewolf", "full moon at town hall"))))))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pairs")
    void aPlayerCannotTell(String secret, PbtaTable one, PbtaTable other) {
        assertThat(law(one, other).holdsFor(1)).isGreaterThan(15);
    }

    @Test
    void aPlayerCannotTellWhichMoveTheGameMasterMade() {
        for (PbtaTable table : List.of(MAYOR.addTo(HUNT), VALLEY, PACK)) {
            for (String actor : List.of("Mayor", table.shared().name())) {
                List<GameStep<PbtaTable>> steps = Stream.of(
                                curse("Werewolf", "full moon at town hall"), curse("Witch", "black cat"))
                        .map(move -> edited(
                                        table.after(TableEdits.changeGame(
                                                table.game().plusExtraMoves(move))),
                                        actor,
                                        sheet -> sheet.withMove(move.id()))
                                .apply(MoveCall.of(actor, move)))
                        .toList();
                assertThat(steps.stream()
                                .map(step -> json(step.events().stream()
                                        .filter(event -> event.isSeenBy(ANN))
                                        .toList()))
                                .distinct())
                        .singleElement()
                        .asString()
                        .contains("-1 forward");
                assertThat(steps.stream()
                                .map(step -> json(List.of(
                                        step.game().viewFor(ANN), step.game().choicesFor(ANN))))
                                .distinct())
                        .hasSize(1);
            }
        }
    }

    @Test
    void whatPassesBetweenUnrevealedThreatsIsNotTold() {
        PbtaTable table = MotwMystery.ofArc("Doom")
                .plusThreats(
                        MAYOR.plusMoves(MotwCustomMoves.NIGHT_TERRORS), MotwThreat.of("Pat", MotwThreatType.VICTIM))
                .addTo(HUNT);
        for (String move : List.of("Attack", "Night Terrors")) {
            GameStep<PbtaTable> step = table.apply(MoveCall.of("Mayor", move).at("Pat"));
            assertThat(step.events()).as(move).isNotEmpty().noneMatch(event -> event.isSeenBy(ANN));
            for (String name : List.of("Ann", table.shared().name())) {
                assertThat(step.game().viewFor(ANN).sheet(name).lasting())
                        .as(move)
                        .isEqualTo(table.viewFor(ANN).sheet(name).lasting());
            }
        }
    }

    @Test
    void aBlowInProgressDoesNotShowTheRulesOfItsMove() {
        PbtaTable table = MAYOR.plusMoves(MotwCustomMoves.NIGHT_TERRORS).addTo(HUNT);
        PbtaTable struck = table.after(MoveCall.of("Mayor", "Night Terrors").at("Bob"));
        assertThat(json(struck.viewFor(ANN))).doesNotContain("smothering");
    }

    private static SecretLaw<PbtaTable> law(PbtaTable one, PbtaTable other) {
        MoveCall call = MoveCall.of("Ann", one.game().basicMoves().get(0));
        List<MoveCall> guesses = List.of(
                call.given("moon"),
                call.at("Vampir"),
                call.using("Stake (1-harm moonlihgt)"),
                MoveCall.of("Ann", "Werewolf"),
                MoveCall.of("Ann", "Werewol"));
        List<MoveCall> sent = List.of(
                call.given("full moon at town hall"),
                call.at("Vampire"),
                MoveCall.of("Mayor", "Attack").using("Vest"));
        return SecretLaw.between(one, other, ANN)
                .shownAs(PbtaSecretsTest::json)
                .trying(view -> Stream.concat(
                                Stream.concat(guesses.stream(), sent.stream()).map(guess -> guess.sentBy(ANN)),
                                Stream.of(guesses.get(0), guesses.get(1), guesses.get(3)))
                        .toList())
                .asking(table -> table.check(call.sentBy(ANN)).outcomes())
                .stoppingAfter(30);
    }

    @Test
    void thePreviewOfABlowShowsNoArmour() {
        MoveCall attack = MoveCall.of("Ann", "Attack").at("Mayor").using("Axe (3-harm hand)");
        PbtaTable armoured = MAYOR.armoured(2).addTo(HUNT);
        assertThat(armoured.outcome(attack.sentBy(ANN))
                        .mapToInt(after -> after.sheet("Mayor").marks("Harm"))
                        .odds()
                        .results())
                .containsExactly(3);
        assertThat(armoured.outcome(attack)
                        .mapToInt(after -> after.sheet("Mayor").marks("Harm"))
                        .odds()
                        .results())
                .containsExactly(1);
    }

    private static String json(Object value) {
        return RulesDocument.of(value).toCompactJson();
    }
}
