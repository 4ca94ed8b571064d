package org.tabletoprules.pbta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.core.text.Wording.oneLine;
import static org.tabletoprules.pbta.MoveAmounts.marks;
import static org.tabletoprules.pbta.MoveConditions.atLeast;
import static org.tabletoprules.pbta.MoveConditions.meaning;
import static org.tabletoprules.pbta.MoveEffects.give;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveEffects.heal;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveEffects.story;
import static org.tabletoprules.pbta.MoveEffects.worded;
import static org.tabletoprules.pbta.MoveMoment.END_OF_DAY;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.MoveRole.TARGET;
import static org.tabletoprules.pbta.MoveRules.extraArmour;
import static org.tabletoprules.pbta.MoveRules.forward;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.pbta.bitemarks.BiteMarks;
import org.tabletoprules.pbta.bitemarks.BiteMarksVariants;
import org.tabletoprules.pbta.hushedvalley.HushedValley;
import org.tabletoprules.pbta.motw.MonsterOfTheWeek;
import org.tabletoprules.pbta.motw.MotwCustomMoves;
import org.tabletoprules.pbta.motw.MotwThreat;
import org.tabletoprules.pbta.motw.MotwThreats;
import org.tabletoprules.pbta.motw.TheChosen;
import org.tabletoprules.pbta.testing.Scenario;

/** Cards, handouts and narration as a player reads them. */
class CardTextTest {
    private static final List<PbtaGame> GAMES = List.of(MonsterOfTheWeek.GAME, HushedValley.GAME, BiteMarks.GAME);

    /** Brackets of lists and blanks, ids, and the engine's own words for roles, numbers and moments. */
    private static final Pattern ENGINE_TALK = Pattern.compile(
            "[{}\\[\\]|]|\\b[a-z]+(-[a-z]+){3,}\\b|the amount|the one picked|the other party|as for the"
                    + "|happens now|nothing happens|end of (the )?move|\" (applies|does not apply)|(?i:worse today|yes answers|wound severity|endurance)");

    private static final PbtaGame SALT = PbtaGame.named("Salt", "Grit")
            .describedAs("A voyage")
            .withDice("2d10")
            .withTiers(10, 16)
            .withTrack(PbtaTrack.of("XP", 5))
            .plusBasicMoves(PbtaMove.named("Brave the Sea")
                    .triggeredBy("When you steer into weather")
                    .rolling("Grit")
                    .onStrongHit(give(SELF, forward(1)))
                    .onWeakHit(harm(SELF, 1))
                    .onMiss(story("The sea takes its due"), mark(SELF, "XP", 1)))
            .withPlaybook(Playbook.named("Bosun")
                    .plusStatLine(2)
                    .plusStartingMoves(
                            PbtaMove.named("Sailor's Luck").rolling("Grit").onHit(heal(SELF, 1))));

    private static List<PbtaMove> moves() {
        return GAMES.stream().flatMap(game -> game.moves().stream()).toList();
    }

    @Test
    void nineteenMovesInTwentyFitOnACard() {
        assertThat(moves().stream()
                        .filter(move -> move.rulesText().length() > 700)
                        .count())
                .isLessThanOrEqualTo(moves().size() / 20);
    }

    @Test
    void noCardShowsEngineTalk() {
        Stream<String> texts = Stream.concat(
                GAMES.stream().map(PbtaGame::rulesText),
                MotwThreats.all().stream().map(MotwThreat::rulesText));
        assertThat(texts.flatMap(String::lines).filter(ENGINE_TALK.asPredicate()))
                .isEmpty();
    }

    @Test
    void everyRolledMoveHasATriggerAndThreeResults() {
        assertThat(moves()).filteredOn(move -> move.roll().isPresent()).allSatisfy(move -> {
            assertThat(move.trigger()).as(move.name()).isNotEmpty();
            assertThat(move.rulesText()).contains("\n  10+: ", "\n  7-9: ", "\n  6-: ");
        });
    }

    @Test
    void aMoveTakesItsTotalsAndNamesFromItsGame() {
        assertThat(SALT.move("Brave the Sea").rulesText().lines())
                .containsExactly(
                        "Brave the Sea",
                        "  When you steer into weather, roll +Grit.",
                        "  16+: You get +1 forward.",
                        "  10-15: You suffer 1 harm.",
                        "  9-: The sea takes its due. You mark 1 XP.");
        assertThat(SALT.playbook("Bosun").rulesText()).contains("Grit +2", "10-15: You heal 1 harm.");
        assertThat(SALT.rulesText()).contains("A voyage.", "Roll 2d10", "16+ is a strong hit", "XP: 5 boxes.");
        assertThat(MonsterOfTheWeek.GAME.withTiers(8, 11).move("Medic").rulesText())
                .contains("11+: ", "8-10: ", "7-: ");
    }

    @Test
    void aTopTierOnEveryRollEndsTheStrongHit() {
        PbtaGame game = SALT.withTiers(MoveTiers.standard().alwaysAdvanced());
        assertThat(game.withMove(game.move("Brave the Sea").onAdvancedHit(heal(SELF, 1)))
                        .move("Brave the Sea")
                        .rulesText())
                .contains("10-11: You get +1 forward.", "12+: As for 10-11. You heal 1 harm.");
    }

    @Test
    void ownWordsTakeTheirNumbersFromTheData() {
        assertThat(worded(
                        "mend {heal}, then {heal 2}, at {+bonus} {sic}",
                        heal(SELF, 2),
                        heal(TARGET, 3),
                        give(SELF, forward(-1))))
                .hasToString("mend 2, then 3, at -1 {sic}");
        assertThat(extraArmour(1, 3).wordedAs("at most {extra-armour.cap}").until(END_OF_DAY))
                .hasToString("at most 3");
        assertThat(meaning("you owe {at-least}", atLeast(marks(SELF, "Debt"), 4)))
                .hasToString("you owe 4");
    }

    /** A blank such as {@code {mark 5}} counts words, so a word added before it silently changes the card. */
    @Test
    void numberedBlanksShowTheRightNumbers() {
        assertThat(oneLine(MonsterOfTheWeek.GAME.rulesText()))
                .contains(
                        "mark 1 Luck and come back, stable, with 7 harm",
                        "spikes (+1 harm, messy), blade (+1 harm), heavy (+1 harm)",
                        "deal +1 harm, to cut anyone's harm by 1, or to take +2 forward",
                        "add up to +3. The Keeper holds as many points, each good for -1",
                        "open your third eye for 1 more hold",
                        "-1 forward. For real harm, also: a fall, -1 ongoing",
                        "From 4 harm a person is unstable",
                        "With 1 or more yeses, each hunter marks 1 experience; with 3 or more yeses, 2 instead");
        assertThat(oneLine(MotwCustomMoves.NIGHT_TERRORS.rulesText()))
                .contains("takes 2 more wasting harm. Anyone else suffers 3 harm");
        assertThat(oneLine(HushedValley.GAME.rulesText())).contains("MC picks 2 from the weak hit's list");
        assertThat(oneLine(BiteMarksVariants.limitedTiesAndPool(BiteMarks.GAME).rulesText()))
                .contains("defend them gets +1, or +2 if they reject you", "1 more Tie on them, up to 3, or 10 for");
    }

    @Test
    void aSheetShowsNamesAndTheRulesOfItsMoves() {
        PbtaSheet iris = MonsterOfTheWeek.create(TheChosen.PLAYBOOK, "Iris")
                .withDefaults()
                .sheet();
        assertThat(iris.toString()).contains("Iris (The Chosen)", "Destiny's Plaything, I'm Here For A Reason");
        assertThat(iris.describedAs("A reluctant heir").rulesText())
                .contains("A reluctant heir", "As each mystery starts, roll +Weird.");
        assertThat(TheChosen.PLAYBOOK.handout().toMarkdown()).contains("### Dutiful", "Charm +2, Cool -1");
    }

    @Test
    void aRewordedQuestionAnswersToItsIdToo() {
        Scenario attuned = Scenario.at(
                        MonsterOfTheWeek.GAME,
                        MonsterOfTheWeek.GAME.character("Ann").withMove("Tune In"))
                .rolling(10)
                .play(MoveCall.of("Ann", "Tune In"));
        assertThat(attuned.spend("Ann", "Whom does it fear most?").narration())
                .contains("Whom does it see as its greatest threat?");
    }

    @Test
    void narrationAndSheetsShowNoEngineTalk() {
        for (PbtaGame game : GAMES) {
            PbtaSheet ann = game.character("Ann");
            for (Playbook book : game.playbooks()) {
                for (PbtaMove move : book.moves()) {
                    ann = ann.withMove(move.id());
                }
            }
            Playthrough<PbtaTable> play = Playthrough.of(game.table(
                    ann, game.character("Bob"), PbtaSheet.named("Ogre").withGear("Club (2-harm hand)")));
            Roller roller = Roller.seeded(1);
            for (int step = 0; step < 500; step++) {
                PbtaTable table = play.game();
                if (table.pendingRoll().isPresent()) {
                    play = play.roll(1 + step % 6, 4);
                    continue;
                }
                Choice choice = table.isCheckpoint()
                        ? Roll.oneOf(table.choices()).roll(roller)
                        : table.choices().get(0);
                play = play.apply(
                        Policy.<PbtaTable>random().choose(table, choice).roll(roller));
                assertThat(play.game().characters())
                        .allSatisfy(sheet -> assertThat(sheet.toText()).doesNotContainPattern(ENGINE_TALK));
            }
            assertThat(play.events(PbtaEvents.TableEvent.class).stream()
                            .map(GameEvent::text)
                            .filter(ENGINE_TALK.asPredicate()))
                    .isEmpty();
        }
    }
}
