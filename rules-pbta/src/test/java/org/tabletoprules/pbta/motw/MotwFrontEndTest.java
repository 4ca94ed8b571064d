package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.motw.MonsterOfTheWeek.GAME;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveEffects;
import org.tabletoprules.pbta.PbtaDraft;
import org.tabletoprules.pbta.PbtaEvents;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.PlayedMove;
import org.tabletoprules.pbta.SheetEffects;
import org.tabletoprules.pbta.TableEdits;

/** What a front end can tell of each question, and what it may show the players. */
class MotwFrontEndTest {
    private static final Seat BOB = Seat.of("Bob");
    private static final PbtaTable TABLE = MotwThreat.of("Ogre", MotwThreatType.BEAST)
            .withCapacity(7)
            .plusAttacks("Club (2-harm hand)")
            .plusWeaknesses("silver")
            .addTo(GAME.table(GAME.character("Ann").withGear("Axe (3-harm hand)"), GAME.character("Bob")));

    private static List<String> asked(Playthrough<PbtaTable> play) {
        return play.game().choices().stream()
                .filter(choice -> !choice.topic().equals("menu"))
                .map(choice -> choice.subject().orElseThrow() + " " + choice.topic() + (choice.isOptional() ? "?" : ""))
                .toList();
    }

    private static List<String> seen(PlayedMove played) {
        return played.events().stream()
                .filter(event -> event.isSeenBy(BOB))
                .map(GameEvent::text)
                .toList();
    }

    @Test
    void everySheetHasAnOptionalMenu() {
        assertThat(TABLE.choices())
                .allMatch(choice -> choice.topic().equals("menu") && choice.isOptional())
                .map(choice -> choice.subject().orElseThrow())
                .containsExactly("Ann", "Bob", "Ogre", "Keeper");
    }

    @Test
    void aMoveWaitsForItsMakerButNotForThoseWhoMayHelp() {
        Playthrough<PbtaTable> play = Playthrough.of(TABLE).apply(MoveCall.of("Ann", HunterMoves.KICK_SOME_ASS));
        assertThat(asked(play)).containsExactly("Ann target");
        play = play.chooseFor("Ann", "Ogre");
        assertThat(asked(play)).containsExactly("Ann weapon");
        play = play.chooseFor("Ann", "Axe");
        PendingRoll<PbtaTable> dice = play.game().pendingRoll().orElseThrow();
        assertThat(dice.topic()).isEqualTo("move");
        assertThat(dice.subject()).contains("Ann");
        assertThat(asked(play.roll(3, 3))).containsExactly("Bob after-roll?", "Ann after-roll");
        assertThat(asked(Playthrough.of(TABLE)
                        .apply(MoveCall.of("Ogre", "Attack").at("Bob"))))
                .containsExactly("Ann facing-harm?", "Bob facing-harm");
    }

    @Test
    void aDraftSaysWhatEachQuestionIsFor() {
        List<String> topics = new ArrayList<>();
        PbtaDraft draft = MonsterOfTheWeek.create(TheFlake.PLAYBOOK, "Iris");
        while (draft.choice().isPresent()) {
            Choice choice = draft.choice().orElseThrow();
            topics.add(choice.topic());
            draft = draft.choose(choice.options().stream()
                    .limit(choice.fewest())
                    .map(option -> option.id())
                    .toArray(String[]::new));
        }
        assertThat(topics).startsWith("stat-line", "learn-move").contains("option", "write-trait");
    }

    @Test
    void playersSeeAMonsterFallButNotItsHarmNorWhetherItIsReallyDead() {
        MoveCall attack = MoveCall.of("Ann", "Attack").at("Ogre");
        PlayedMove beaten = TABLE.play(attack.using("Stake (7-harm)"));
        PlayedMove killed = TABLE.play(attack.using("Stake (7-harm silver)"));
        assertThat(beaten.narration()).contains("beaten", "Harm 7/7");
        assertThat(killed.narration()).contains("weakness used", "dead");
        assertThat(seen(beaten))
                .isEqualTo(seen(killed))
                .contains("Ann deals 7 harm to Ogre")
                .anyMatch(line -> line.contains("out of play"));
        assertThat(beaten.table().viewFor(BOB)).isEqualTo(killed.table().viewFor(BOB));
        assertThat(beaten.table().viewFor(BOB).sheet("Ogre").tracks()).isEmpty();
        assertThat(beaten.events()).allMatch(event -> event.isSeenBy(Seat.GAME_MASTER));
        PlayedMove lifted = beaten.table().play(TableEdits.apply("Ogre", MoveEffects.lift(SELF, MotwNames.BEATEN)));
        assertThat(lifted.events())
                .singleElement()
                .matches(event -> !event.isSeenBy(BOB) && event.isSeenBy(Seat.GAME_MASTER));
    }

    @Test
    void aSecretTraitOfAHunterIsNotToldAsItIsWrittenOrErased() {
        PlayedMove played = TABLE.play(TableEdits.apply(
                "Ann",
                SheetEffects.write(SELF, "secret origin", "demon"),
                SheetEffects.erase(SELF, "secret origin"),
                SheetEffects.write(SELF, "look", "pale")));
        assertThat(played.events()).hasSize(3);
        assertThat(seen(played)).containsExactly("Ann notes look: pale");
    }

    @Test
    void keeperMovesAreNotNamed() {
        PlayedMove played = TABLE.play(MoveCall.of("Keeper", MotwKeeper.KEEPER_MOVE), "Inflict harm", "Ann", "2 harm");
        assertThat(played.narration()).contains("Keeper Move", "Inflict harm");
        assertThat(seen(played)).startsWith("Ann suffers 2 harm").noneMatch(line -> line.startsWith("Keeper"));
        assertThat(played.events())
                .filteredOn(event -> event.isSeenBy(BOB))
                .noneMatch(event -> event.cause().equals("keeper-move"));
    }

    @Test
    void aMysterysThreatIsRevealedByTheKeeperOrByMeetingAHunter() {
        PbtaTable table =
                MotwMystery.named("Woods").plusThreats(MotwThreats.GHOUL).addTo(GAME.table(GAME.character("Bob")));
        MoveCall attack = MoveCall.of("Bob", "Attack").at("Ghoul");
        assertThat(table.viewFor(BOB).toString()).doesNotContain("Ghoul");
        assertThat(table.whyNot(attack.sentBy(BOB)).orElseThrow().text()).startsWith("there is no character called");
        for (MoveCall call : List.of(
                MoveCall.of("Keeper", "Reveal a Threat").at("Ghoul"),
                MoveCall.of("Ghoul", "Attack").at("Bob"),
                attack)) {
            PlayedMove played = table.play(call);
            assertThat(played.events(PbtaEvents.SheetShown.class))
                    .singleElement()
                    .matches(event -> event.isSeenBy(BOB))
                    .extracting(PbtaEvents.SheetShown::sheet)
                    .isEqualTo(played.table().viewFor(BOB).sheet("Ghoul"));
        }
        assertThat(table.asFight().viewFor(BOB).characters()).hasSize(2);
    }
}
