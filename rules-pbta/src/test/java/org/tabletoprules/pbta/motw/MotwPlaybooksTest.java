package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.MoveTier.MISS;
import static org.tabletoprules.pbta.MoveTier.STRONG_HIT;
import static org.tabletoprules.pbta.MoveTier.WEAK_HIT;
import static org.tabletoprules.pbta.SheetEffects.learn;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.Hunters.beast;
import static org.tabletoprules.pbta.motw.Hunters.hunter;
import static org.tabletoprules.pbta.motw.MotwNames.IMPROVEMENTS_DUE;
import static org.tabletoprules.pbta.motw.MotwNames.LUCK;
import static org.tabletoprules.pbta.motw.Trials.rated;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.core.Roller;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.PbtaEvents.StoryTold;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.Playbook;
import org.tabletoprules.pbta.testing.ContentLaws;
import org.tabletoprules.pbta.testing.Scenario;

class MotwPlaybooksTest {
    private static final PbtaGame GAME = MonsterOfTheWeek.GAME;

    static Stream<String> playbooks() {
        return GAME.playbooks().stream().map(Playbook::name);
    }

    private static Stream<PbtaMove> moves() {
        return GAME.playbooks().stream().flatMap(book -> book.moves().stream());
    }

    private static PbtaSheet atRandom(String playbook, long seed) {
        return GAME.create(GAME.playbooks().get(playbook), "Ann")
                .atRandom(Roller.seeded(seed))
                .sheet();
    }

    @Test
    void theCatalogueHasTheBooksTotals() {
        assertThat(playbooks()).hasSize(12);
        assertThat(GAME.playbooks().stream().flatMap(book -> book.statLines().stream()))
                .hasSize(60);
        assertThat(moves().map(PbtaMove::id)).hasSize(101).doesNotHaveDuplicates();
        assertThat(moves().filter(move -> move.roll().isPresent())).hasSize(29);
        assertThat(MotwHaven.OPTIONS).hasSize(9);
    }

    @ParameterizedTest
    @CsvSource({
        "The Chosen,7,2,3,10,7",
        "The Crooked,8,0,2,10,7",
        "The Divine,7,0,3,10,8",
        "The Expert,7,0,2,10,6",
        "The Flake,8,0,3,10,6",
        "The Initiate,9,1,4,10,7",
        "The Monstrous,12,0,2,10,8",
        "The Mundane,8,0,3,10,8",
        "The Professional,8,1,4,10,7",
        "The Spell-slinger,11,1,4,9,9",
        "The Spooky,8,0,3,10,7",
        "The Wronged,8,1,3,10,8"
    })
    void eachHasTheBooksCounts(String name, int moves, int fixed, int atStart, int boxes, int advanced) {
        Playbook book = GAME.playbooks().get(name);

        assertThat(book.moves()).hasSize(moves);
        assertThat(book.startingMoves()).hasSize(fixed);
        assertThat(book.statLines()).hasSize(5).doesNotHaveDuplicates();
        assertThat(book.improvements()).hasSize(boxes);
        assertThat(book.advancedImprovements()).hasSize(advanced);
        assertThat(book.history()).hasSize(8).doesNotHaveDuplicates();
        for (int seed = 0; seed < 5; seed++) {
            PbtaSheet hunter = atRandom(name, seed);
            assertThat(book.moves())
                    .filteredOn(move -> hunter.moves().contains(move.id()))
                    .hasSize(atStart);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "Charm|Fixer;Pickpocket;Net Friends;Sect Standing;Mental Dominion;Trust Me",
                "Cool|The Big Entrance;Charlatan;Lay On Hands;It Wasn't As Bad As It Looked;Unquenchable Vitality;Medic;DIY Surgery",
                "Sharp|Burglar;Preparedness;The Woman (or Man) With The Plan;Connect the Dots;Mentor;Panic Button;Deal with the Agency;Leave No One Behind;Hunches",
                "Tough|Cast Out Evil;Precise Strike",
                "Weird|Destiny's Plaything;Boss from Beyond;Angel Wings;Dark Past;Armory;Often Overlooked;Fortunes;Premonitions;Tune In;Jinx"
            })
    void movesRollTheBooksRatingAndHaveEveryResult(String rating, String names) {
        for (String name : Splitter.on(';').split(names)) {
            PbtaMove move = GAME.move(name);
            assertThat(rated(rating, move).modifier("Ann", move)).as(name).isEqualTo(2);
            assertThat(Stream.of(MISS, WEAK_HIT, STRONG_HIT).map(move::effectsOn))
                    .as(name)
                    .doesNotHaveDuplicates()
                    .noneMatch(List::isEmpty);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "I've Read About This Sort Of Thing|Sharp|Act Under Pressure",
                "See, It All Fits Together|Sharp|Manipulate Someone",
                "Unnatural Appeal|Weird|Manipulate Someone",
                "Unholy Strength|Weird|Kick Some Ass",
                "Tactical Genius|Cool|Read a Bad Situation",
                "Fervor|Tough|Manipulate Someone"
            })
    void aSwapChangesOneBasicMove(String swap, String rating, String basic) {
        Scenario ann = rated(rating, GAME.move(swap));
        Scenario plain = rated(rating, TheMundane.OOPS);

        for (PbtaMove move : HunterMoves.BASIC) {
            assertThat(ann.modifier("Ann", move) - plain.modifier("Ann", move))
                    .as(move.name())
                    .isEqualTo(move.name().equals(basic) ? 2 : 0);
        }
    }

    @Test
    void aNarrativeMoveTellsOneLine() {
        for (String name : List.of(
                "Made",
                "Home Ground",
                "Notorious",
                "What I Need, When I Need It",
                "Soothe",
                "Suspicious Mind",
                "Dark Master",
                "Incorporeal",
                "Flight",
                "Oops!",
                "Telepathy",
                "The Sight",
                "Protection Spells",
                "Workshop",
                "Oubliette",
                "Panic Room",
                "Magical Laboratory")) {
            PbtaMove move = GAME.move(name);
            assertThat(annWith(move).play("Ann", move).events(StoryTold.class))
                    .as(name)
                    .hasSize(1);
        }
    }

    /** It ticks every box. Ratings start at 0 and Luck is spent, so that no box is capped. */
    @ParameterizedTest
    @MethodSource("playbooks")
    void everyImprovementCanBeTaken(String name) {
        Playbook book = GAME.playbooks().get(name);
        PbtaSheet hunter = atRandom(name, 7)
                .withMarks(LUCK, 7)
                .withTrack(PbtaTrack.ofCounter(IMPROVEMENTS_DUE).plus(20));
        for (String rating : GAME.stats()) {
            hunter = hunter.withStat(rating, 0);
        }
        PbtaTable table = GAME.table(hunter, hunter("Bob"));
        Set<String> exits = Set.of("Change type", "Retire to safety", "Turn evil");
        List<String> boxes = Stream.concat(book.improvements().stream(), book.advancedImprovements().stream())
                .map(MoveOption::label)
                .toList();
        List<String> staying =
                boxes.stream().filter(box -> !exits.contains(box)).toList();
        for (String box : staying) {
            table = Scenario.at(table).play("Ann", MotwExperience.LEVEL_UP, box).table();
        }

        assertThat(table.sheet("Ann").trait(PbtaSheet.IMPROVEMENTS_TAKEN)).isEqualTo(staying);
        for (String exit : boxes.stream().filter(exits::contains).toList()) {
            PbtaSheet gone = Scenario.at(table)
                    .play("Ann", MotwExperience.LEVEL_UP, exit)
                    .sheet("Ann");
            assertThat(gone.isInPlay()
                            && gone.isPlayerCharacter()
                            && gone.playbook().equals(book.id()))
                    .as(exit)
                    .isFalse();
        }
    }

    @ParameterizedTest
    @MethodSource("playbooks")
    void aHunterWithEveryMoveKeepsTheLawsOfGames(String name) {
        Scenario scene = Scenario.at(GAME, atRandom(name, 3), hunter("Bob"), beast());
        Playbook book = GAME.playbooks().get(name);
        for (PbtaMove move : Iterables.concat(book.moves(), book.extraMoves())) {
            scene = scene.apply("Ann", learn(SELF, move.id()));
        }

        assertThat(ContentLaws.playsAtRandom(scene.table(), 1, 60)).hasSize(1);
    }

    @ParameterizedTest
    @MethodSource("playbooks")
    void historyIsPickedFromThePlaybook(String name) {
        String line = GAME.playbooks().get(name).history().get(5);
        Scenario after = Scenario.at(GAME, atRandom(name, 1), hunter("Bob")).play("Ann", MotwExperience.HISTORY, line);

        assertThat(after.sheet("Ann").trait("history with bob")).containsExactly(line);
    }

    @ParameterizedTest
    @CsvSource({
        "Unnatural Appeal, Manipulate Someone, Charm, 0",
        "Unholy Strength, Kick Some Ass, Tough, 0",
        "Fervor, Manipulate Someone, Charm, 0",
        "Ive Read About This Sort Of Thing, Act Under Pressure, Cool, 0",
        "Tactical Genius, Read a Bad Situation, Sharp, 2"
    })
    void onlyAnOptionalSwapKeepsTheBetterRating(String swap, String move, String usual, int modifier) {
        PbtaSheet ann = Hunters.hunter("Ann", Hunters.GAME.move(swap)).withStat(usual, 2);
        assertThat(Scenario.at(Hunters.GAME, ann).modifier(MoveCall.of("Ann", move)))
                .isEqualTo(modifier);
    }
}
