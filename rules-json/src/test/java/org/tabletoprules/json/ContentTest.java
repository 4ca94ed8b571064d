package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.core.Dice.dice;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tabletoprules.core.Check;
import org.tabletoprules.core.OutcomeTable;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.json.text.DocumentFiles;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveTier;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.bitemarks.BiteMarks;
import org.tabletoprules.pbta.bitemarks.BiteMarksVariants;
import org.tabletoprules.pbta.hushedvalley.HushedValley;
import org.tabletoprules.pbta.hushedvalley.ValleyPowers;
import org.tabletoprules.pbta.hushedvalley.ValleyVariants;
import org.tabletoprules.pbta.motw.MonsterOfTheWeek;
import org.tabletoprules.pbta.motw.MotwVariants;
import org.tabletoprules.strike.skill.DeclaredMove;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.Standing;

class ContentTest {
    static List<String> catalogues() {
        return RulesFormat.catalogues();
    }

    @ParameterizedTest
    @MethodSource("catalogues")
    void everyCatalogueExportsAndReadsBackEqual(String name) {
        RulesDocument catalogue = RulesFormat.catalogue(name);
        String json = catalogue.toJson();

        assertThat(catalogue.asListOf(Object.class)).isNotEmpty();
        assertThat(json.length())
                .as("three quarters of the limit, which leaves room to grow")
                .isLessThan(DocumentFiles.MOST_BYTES / 4 * 3);
        assertThat(Documents.faults(json)).isEmpty();
        assertThat(RulesDocument.parse(json).equals(catalogue)).isTrue();
    }

    @Test
    void strikesCharactersAndEncountersSurvive() {
        Documents.survives(SampleValues.strike());
        assertThat(Documents.written(SampleGames.encounter().start().creatures()))
                .contains("\"square\": \"d2\"");
    }

    @Test
    void aSceneThatFollowsAKitsMoveSurvives() {
        Standing ada = SampleGames.character().standing();
        SkillMove rolled =
                SkillMove.ofRoll("Scout", SkillEffects.tokens("Insight", 1).on(RollFacts.SUCCESS));
        SkillMove declared = SkillMove.ofTrigger("Brood", SkillEffects.nextRoll(SkillEdges.plusOne("Brooding")));

        Documents.survives(List.of(
                SkillAttempt.of(ada, "Climbing").following(rolled).withOther(Standing.of("Ben")),
                DeclaredMove.of(ada, declared).roll(Roller.seeded(1)).standing(),
                Playthrough.of(DeclaredMove.of(ada, declared).start())));
    }

    @Test
    void variantsOfAGameSurvive() {
        Documents.survives(List.of(
                MotwVariants.legacyExperience(MonsterOfTheWeek.GAME),
                MotwVariants.oneShot(MonsterOfTheWeek.GAME, 1, true),
                ValleyPowers.CHERUBS.addTo(ValleyVariants.gaugeSizes(HushedValley.GAME, 5, 6, 7)),
                BiteMarksVariants.limitedTiesAndPool(BiteMarks.GAME)));
    }

    @Test
    void aYamlHackPlaysLikeBuiltInContent() throws IOException {
        PbtaGame game = RulesDocument.load(Documents.sample("hack.yaml")).as(PbtaGame.class);
        PbtaTable table = game.table(game.create(game.playbooks().get("The Locksmith"), "Ann")
                .withDefaults()
                .sheet());

        assertThat(game.move("Pick a Lock")).isEqualTo(SampleGames.PICK_A_LOCK);
        assertThat(game.moves().find("Big Magic")).isEmpty();
        assertThat(game.move("Read a Bad Situation").summary()).isEqualTo("Look around");
        // Cool +2 and the playbook's +1 make a strong hit of 7 or more on the dice: 21 of 36.
        assertThat(table.check(MoveCall.of("Ann", "pick a lock"))
                        .outcomes()
                        .exactly(MoveTier.STRONG_HIT)
                        .fraction())
                .isEqualTo(BigFraction.of(21, 36));
        assertThat(table.play(MoveCall.of("Ann", "pick a lock"), Roller.typed(1, 1))
                        .table()
                        .sheet("Ann")
                        .marks("Harm"))
                .isEqualTo(1);
        Documents.survives(table);
    }

    @Test
    void anOutcomeTableLoadsAndGivesOdds() {
        OutcomeTable<?> table = RulesDocument.parse("""
                kind: outcome-table
                version: 1
                rows:
                  - {from: 6, outcome: clean, success: true}
                  - {to: 3, outcome: bad}
                  - {from: 4, to: 5, outcome: messy, success: yes}
                """).as(OutcomeTable.class);

        assertThat(table)
                .isEqualTo(OutcomeTable.startingWith("bad")
                        .from(4, "messy")
                        .from(6, "clean")
                        .succeedingOn("messy", "clean"));
        assertThat(Check.of(dice("2d6kh1"), table).chance().fraction()).isEqualTo(BigFraction.of(3, 4));
        Documents.survives(List.of(table, OutcomeTable.startingWith(true).succeedingOn(true)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "no",
                "~",
                "null",
                "+1",
                "010",
                "1e3",
                "true",
                "*a",
                "&a",
                "!x",
                "<<",
                "- a",
                "a: b",
                "# c",
                "\"q\" 'r'",
                "\uD83D\uDC3A",
                "a\\b",
                "{x}"
            })
    void usersTextStaysText(String text) {
        Documents.survives(List.of(
                PbtaSheet.named(text).withTrait("notes", text),
                Standing.of(text),
                OutcomeTable.startingWith(text),
                new Answer(Seat.of(text), " " + text + "\n\t\u0001\u0085 ", ImmutableList.of("", text))));
    }

    @Test
    void aValueWithNoKindIsRefusedAtOnce() {
        assertThatThrownBy(() -> RulesDocument.of(List.of("2d6")))
                .isInstanceOf(RulesException.class)
                .hasMessage("no kind of document holds a String: 2d6");
    }
}
