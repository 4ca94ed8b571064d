package org.tabletoprules.json;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.core.Dice.dice;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.DiceRolled;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.GameInput;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.ResumedGame;
import org.tabletoprules.core.game.RolledFaces;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.game.TriggerHabit;
import org.tabletoprules.json.SampleGames.Sample;
import org.tabletoprules.l5k.hunters.HuntCharacter;
import org.tabletoprules.l5k.hunters.HuntFight;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveEffects;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveRules;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.motw.MonsterOfTheWeek;
import org.tabletoprules.pbta.motw.TheChosen;
import org.tabletoprules.strike.chase.Chase;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.words.DuelistWords;

class SavedGamesTest {
    private static final int SEEDS = Integer.getInteger("seeds", 1);
    private static final int STEPS = Integer.getInteger("steps", 24);

    static List<Sample<?>> games() {
        return SampleGames.all();
    }

    /** Two playthroughs get the same inputs, and one of them goes through text before each. */
    @ParameterizedTest
    @MethodSource("games")
    <G extends Game<G>> void aGameSavedAndLoadedAtEveryStepPlaysOnAsTheOriginal(Sample<G> sample) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Roller chance = Roller.seeded(seed);
            Playthrough<G> original = (seed + sample.name().length()) % 2 == 0
                    ? Playthrough.seeded(sample.start(), Long.MIN_VALUE + seed)
                    : Playthrough.of(sample.start());
            Playthrough<G> reloaded = original;
            for (int step = 0; step < STEPS && !original.game().isOver(); step++) {
                GameInput input = anyInput(original, sample, chance);
                int before = original.step();
                original = original.apply(input);
                reloaded = reloaded.apply(input);
                assertThat(reloaded.eventsSince(before)).isEqualTo(original.eventsSince(before));

                String json = RulesDocument.of(reloaded).toCompactJson();
                RulesDocument read = RulesDocument.parse(json);
                assertThat(read.value()).isEqualTo(original.save());
                ResumedGame<G> resumed = read.resume(sample.type());
                assertThat(resumed.dropped()).isEmpty();
                reloaded = resumed.playthrough();
                assertThat(reloaded.game()).isEqualTo(original.game());
                assertThat(reloaded.narration()).isEqualTo(original.narration());
                assertThat(reloaded.undo().game()).isEqualTo(original.undo().game());
                assertThat(RulesDocument.parse(RulesDocument.of(original.game().choices())
                                        .toJson())
                                .value())
                        .isEqualTo(original.game().choices());
            }
            Documents.survives(original);
            Documents.survives(original.game().choices());
            eventsSurvive(original.events());
        }
    }

    static <G extends Game<G>> GameInput anyInput(Playthrough<G> play, Sample<G> sample, Roller chance) {
        G game = play.game();
        GameCommand command = Roll.oneOf(sample.commands()).roll(chance);
        if (dice("d6").roll(chance) == 1 && game.whyNot(command).isEmpty()) {
            return command;
        }
        if (game.pendingRoll().isPresent()) {
            PendingRoll<G> dice = game.pendingRoll().get();
            return new RolledFaces(dice.id(), dice.roll().explain(chance).faces());
        }
        return Policy.<G>random().choose(game, game.choices().get(0)).roll(chance);
    }

    /** A result that is no number comes back as its text, so a roll is compared by what it shows. */
    private static void eventsSurvive(List<GameEvent> events) {
        Function<GameEvent, Object> shown = event -> event instanceof DiceRolled rolled
                ? List.of(
                        rolled.seat(),
                        rolled.cause(),
                        rolled.isSecret(),
                        rolled.text(),
                        rolled.dice().parts(),
                        rolled.dice().faces())
                : event;
        String json = RulesDocument.of(events).toJson();
        assertThat(RulesDocument.parse(json).asListOf(GameEvent.class).stream()
                        .map(shown)
                        .toList())
                .isEqualTo(events.stream().map(shown).toList());
        Documents.written(events.stream()
                .collect(toImmutableMap(GameEvent::kind, event -> event, (first, later) -> later))
                .values());
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyCommandSurvives(Sample<?> sample) {
        Documents.survives(sample.commands());
    }

    @Test
    void habitsSurvive() {
        HuntFight fight = HuntFight.of(HuntCharacter.hunter("Joe", 4, 3, 2), HuntCharacter.vampire("Count", 5, 3, 2));
        Seat joe = fight.seat("Joe");
        Playthrough<HuntFight> play = Playthrough.seeded(fight, 1)
                .withHabit(joe, "Willpower Initiative", TriggerHabit.NEVER)
                .withHabit(Seat.GAME_MASTER, "willpower initiative", TriggerHabit.ALWAYS);

        Playthrough<HuntFight> loaded = RulesDocument.parse(Documents.written(play))
                .resume(HuntFight.class)
                .playthrough();

        assertThat(loaded.habit(joe, "willpower-initiative")).isEqualTo(TriggerHabit.NEVER);
        assertThat(loaded.habit(Seat.GAME_MASTER, "willpower-initiative")).isEqualTo(TriggerHabit.ALWAYS);
    }

    @Test
    void builtInContentGoesByIdAndCustomContentInFull() {
        assertThat(RulesDocument.of(MonsterOfTheWeek.GAME.table()).toJson())
                .contains("\"game\": \"monster-of-the-week\"");
        assertThat(RulesDocument.of(SampleGames.hunt()).toJson())
                .contains(
                        "\"monster-of-the-week/kick-some-ass\"",
                        "\"monster-of-the-week/the-chosen\"",
                        "\"line\": \"It opens\"")
                .doesNotContain("Kick Some Ass");
    }

    @Test
    void answersThatNoLongerFitAreDroppedAndNamed() {
        Playthrough<PbtaTable> play = Playthrough.of(SampleGames.hunt())
                .apply(MoveCall.of("Ann", "Pick a Lock"))
                .roll(1, 2);
        String olderRules = RulesDocument.of(play).toCompactJson().replace("\"faces\":[1,2]", "\"faces\":[1,2,3]");

        ResumedGame<PbtaTable> resumed = RulesDocument.parse(olderRules).resume(PbtaTable.class);

        assertThat(resumed.dropped()).singleElement().isInstanceOf(RolledFaces.class);
        assertThat(resumed.reason().orElseThrow().text()).contains("too many faces");
        assertThat(resumed.playthrough().game()).isEqualTo(play.undo().game());
    }

    @Test
    void aTableWhereTheDeadReturnedToATakenPlaybookStillLoads() {
        PbtaSheet ann = MonsterOfTheWeek.create(TheChosen.PLAYBOOK, "Ann")
                .withDefaults()
                .sheet();
        PbtaTable table = MonsterOfTheWeek.GAME
                .table(ann.withRule(MoveRules.state(PbtaSheet.OUT_OF_PLAY)), ann.renamed("Bea"))
                .after(TableEdits.apply("Ann", MoveEffects.lift(MoveRole.SELF, PbtaSheet.OUT_OF_PLAY)));

        assertThat(table.characters()).allMatch(PbtaSheet::isInPlay);
        Documents.survives(table);
    }

    @Test
    void aHalfResolvedPositionIsRefusedWithTheWayRound() {
        PbtaTable open = SampleGames.hunt().after(MoveCall.of("Ann", "Pick a Lock"));

        assertThatThrownBy(() -> RulesDocument.of(open).toJson())
                .isInstanceOf(RulesException.class)
                .hasMessageContaining("Playthrough");
        assertThat(Documents.written(open.pendingRoll().orElseThrow())).contains("\"name\": \"Ann\"", "2d6-1[Cool]");
    }

    @Test
    void aSaveOfAnotherGameIsRefused() {
        RulesDocument save = RulesDocument.of(Playthrough.of(SampleGames.hunt()));

        assertThatThrownBy(() -> save.resume(Chase.class)).hasMessage("this is a pbta.table, not a Chase");
        assertThatThrownBy(() -> save.as(PbtaTable.class)).hasMessageContaining("open it with resume");
    }

    @Test
    void aFightIsSavedWhileARoomMakesItsMapTallerThanOneThatCanBeTyped() {
        Fight apart = Playthrough.of(CombatEncounter.on("Agh" + "\n...".repeat(63))
                        .withHero('A', Combatant.hero("Ash"))
                        .withMonster('g', Combatant.hero("Gil"))
                        .withMonster('h', Combatant.hero("Hal"))
                        .withInitiative("Agh")
                        .start())
                .apply(CombatCommands.perform("A", "g", new DuelistWords.EnterSeclusion(Who.TARGET).toEffect()))
                .game();
        assertThat(apart.map().height()).isGreaterThan(64);
        assertThat(RulesDocument.parse(RulesDocument.of(apart).toCompactJson()).as(Fight.class))
                .isEqualTo(apart);
    }
}
