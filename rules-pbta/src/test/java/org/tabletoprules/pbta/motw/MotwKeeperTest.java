package org.tabletoprules.pbta.motw;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.motw.Hunters.GAME;
import static org.tabletoprules.pbta.motw.Hunters.hunter;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaEvents;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class MotwKeeperTest {
    private static final PbtaTable ANN = GAME.table(hunter("Ann"));

    @Test
    void theListsAreAsLongAsTheBooks() {
        assertThat(MotwThreatType.all().stream().collect(groupingBy(MotwThreatType::category, Collectors.counting())))
                .isEqualTo(Map.of("monster", 12L, "minion", 10L, "bystander", 9L, "location", 10L));
        assertThat(Stream.of(
                                MotwKeeper.AGENDA,
                                MotwKeeper.PRINCIPLES,
                                MotwKeeper.ALWAYS_SAY,
                                MotwKeeper.BASIC_MOVES,
                                MotwKeeper.MONSTER_MOVES,
                                MotwKeeper.MINION_MOVES,
                                MotwKeeper.BYSTANDER_MOVES,
                                MotwKeeper.LOCATION_MOVES)
                        .map(List::size))
                .containsExactly(3, 12, 4, 13, 14, 11, 10, 11);
    }

    @ParameterizedTest
    @CsvSource({
        "Vampire, Queen, 9, 1", "Monstrosity from Beyond, Collector, 12, 2", "Uhul, Tempter, 12, 1",
                "Vrykolakas, Breeder, 10, 2",
        "Spore Troll, Parasite, 12, 2", "Werewolf as Human, Beast, 7, 0", "Werewolf, Beast, 18, 1",
                "De-Identifier, Devourer, 7, 0",
        "Chupacabras, Devourer, 5, 0", "Ghoul, Torturer, 8, 1", "Marie OConnell, Executioner, 7, 0",
                "Possessed Rats, Scout, 10, 0",
        "Bonecruncher, Beast, 9, 0", "Oberon, Right hand, 15, 3", "Violet, Thief, 7, 0", "Dr Beech, Sorcerer, 7, 0",
        "Dr Beech Upgraded, Sorcerer, 7, 2", "Koko, Assassin, 12, 2", "Robo Chimp, Thief, 7, 1",
                "Robo Monkeys, Plague, 5, 1",
        "Homunculus Swarm, Brute, 7, 0"
    })
    void aSampleFallsAtItsCapacityAfterArmour(String name, String type, int capacity, int armour) {
        MotwThreat threat = MotwThreats.named(name);
        Scenario nearly = Scenario.at(threat.addTo(ANN)).apply(name, harm(SELF, capacity + armour - 1, "magic"));
        assertThat(threat.type()).isEqualTo(MotwThreatType.named(type));
        assertThat(nearly.sheet(name).isInPlay()).isTrue();
        assertThat(nearly.apply(name, harm(SELF, armour + 1, "magic"))
                        .sheet(name)
                        .isInPlay())
                .isFalse();
    }

    @Test
    void keeperAndThreatMovesReachTheSheets() {
        Scenario table = Scenario.at(MotwThreats.VAMPIRE.addTo(ANN));
        assertThat(table.play("Keeper", MotwKeeper.KEEPER_MOVE, "Inflict harm", "Ann", "2 harm")
                        .marks("Ann", HARM))
                .isEqualTo(2);
        assertThat(table.play("Keeper", MotwKeeper.KEEPER_MOVE, "Make a threat move", "Attack with fury", "Bite")
                        .marks("Ann", HARM))
                .isEqualTo(3);
        assertThat(table.play(MoveCall.of("Vampire", "Monster Move"), "Gloat").narration())
                .contains("Vampire: Gloat");
    }

    @Test
    void aGroupHitsHarderAndAFormKeepsItsHarm() {
        MotwThreat thug =
                MotwThreat.of("Thug", MotwThreatType.BRUTE).withCapacity(6).plusAttacks("Club (2-harm hand)");
        assertThat(thug.asGroupOf(6).attacks().get(0).harm()).hasValue(3);
        PbtaSheet man = MotwThreats.WEREWOLF_AS_HUMAN.asFormOf(
                MotwThreats.WEREWOLF.sheet().withMarks(HARM, 5));
        assertThat(man.name()).isEqualTo("Werewolf");
        assertThat(man.track(HARM)).hasToString("Harm 5/7");
    }

    @Test
    void adviceIsAWarningAndNeverARefusal() {
        assertThat(MotwThreats.VAMPIRE.warnings()).isEmpty();
        assertThat(MotwMysteries.HAUNTED_HOUSE.warnings()).isEmpty();
        assertThat(MotwThreats.WEREWOLF.warnings()).containsExactly("Werewolf has 18 harm capacity; 7 to 14 is usual");
        assertThat(MotwMysteries.BUG_HUNT.warnings())
                .containsExactly("there is no monster", "there are fewer than two bystanders");
        assertThat(MotwMysteries.NEMESIS.warnings()).isEmpty();
        assertThatThrownBy(() -> MotwMystery.named("Short").withCountdown("Only this"))
                .hasMessageContaining("6 events");
    }

    @Test
    void theCountdownAdvancesInSecretToMidnight() {
        Scenario table = Scenario.at(MotwMysteries.HAUNTED_HOUSE.addTo(MotwMysteries.NEMESIS.addTo(ANN)));
        Scenario day = table.play("Keeper", MotwKeeper.ADVANCE_THE_COUNTDOWN);
        assertThat(day.sheet("Keeper").track("Countdown").step()).hasValue("Day: The family is shut in");
        assertThat(day.marks("Keeper", "Nemesis")).isZero();
        assertThat(day.events(PbtaEvents.TrackChanged.class))
                .singleElement()
                .matches(event -> !event.isSeenBy(Seat.of("Ann")));
        assertThat(day.apply("Keeper", mark(SELF, "Countdown", 9))
                        .refusal(MoveCall.of("Keeper", MotwKeeper.ADVANCE_THE_COUNTDOWN)))
                .isNotEmpty();
        assertThat(day.sheet("Keeper")
                        .track("Countdown")
                        .withStep(1, "Day: A fire")
                        .step())
                .hasValue("Day: A fire");
    }

    @Test
    void aPlayerSeesNeitherWeaknessesNorTheCountdown() {
        PbtaTable view = MotwMysteries.HAUNTED_HOUSE.addTo(ANN).viewFor(Seat.of("Ann"));
        assertThat(view.shared().tracks()).isEmpty();
        assertThat(view.characters()).map(PbtaSheet::name).containsExactly("Ann");
        assertThat(view.choices()).isNotEmpty().allMatch(choice -> choice.seat().equals(Seat.of("Ann")));
    }

    @Test
    void everyMysterySetsUpItsThreats() {
        for (MotwMystery mystery : MotwMysteries.all()) {
            assertThat(mystery.addTo(ANN).characters())
                    .hasSize(1 + mystery.threats().size());
        }
    }

    @Test
    void aBeatenMonsterCanReturnAndDoNothingElse() {
        Scenario beaten = Scenario.at(MotwThreats.VAMPIRE.addTo(ANN)).apply("Vampire", harm(SELF, 10));
        MoveCall own = MoveCall.of("Vampire", "Monster Move");
        assertThat(List.of(beaten.play(own), beaten.play("Keeper", MotwKeeper.KEEPER_MOVE, "Make a threat move")))
                .allMatch(back -> back.sheet("Vampire").isInPlay() && back.marks("Vampire", HARM) == 0);
        assertThat(beaten.offers(own, "Attack with fury")).isFalse();
        assertThat(beaten.refusal(MoveCall.of("Vampire", MotwHarm.ATTACK))).contains("out of play");
        assertThat(beaten.play("Keeper", MotwKeeper.USE_A_WEAKNESS).refusal(own))
                .contains("out of play");
    }

    @Test
    void anOrdinaryMinionCanTurnViolentAndCanDie() {
        Scenario bar = Scenario.at(MotwThreats.CHUCK.addTo(ANN));
        String chuck = MotwThreats.CHUCK.name();
        assertThat(bar.offers(MoveCall.of(chuck, "Minion Move"), "Sudden violence"))
                .isTrue();
        assertThat(bar.apply(chuck, harm(SELF, 8)).sheet(chuck).isInPlay()).isFalse();
    }

    @Test
    void offersAboutARemovedSheetAreNotListedUntilItIsBack() {
        MoveCall jinx = MoveCall.of("Ann", TheSpooky.JINX).at("Beast");
        Scenario held = Hunters.annWith(TheSpooky.JINX)
                .rolling(2)
                .play(jinx)
                .rolling(10)
                .play(jinx);
        PbtaTable away = held.table().after(TableEdits.remove("Ann"));
        assertThat(menu(away, "Keeper")).doesNotContain("Cause an accident", "Hinder a hunter");
        assertThat(menu(away.plus(held.sheet("Ann")), "Keeper")).contains("Cause an accident", "Hinder a hunter");
        assertThat(menu(held.table().after(TableEdits.remove("Beast")), "Ann"))
                .contains("Hinder a hunter")
                .doesNotContain("Cause an accident");
    }

    private static List<String> menu(PbtaTable table, String name) {
        return table.choices().stream()
                .filter(choice -> choice.subject().orElseThrow().equals(name))
                .flatMap(choice -> choice.options().stream())
                .map(ChoiceOption::label)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"BRUTE, Minion Move, Sudden violence", "BEAST, Monster Move, Attack with fury"})
    void aThreatMoveAttacksSeveralOnlyWithAnAreaWeapon(String type, String move, String attack) {
        Scenario scene = Scenario.at(MotwThreat.of("Foe", MotwThreatType.named(type))
                .plusAttacks("Club (3-harm hand)", "Flail (2-harm hand area)")
                .addTo(ANN.plus(hunter("Bob"))));
        MoveCall call = MoveCall.of("Foe", move);

        assertThat(Stream.of(call.at("Ann"), call.at("Ann", "Bob").using("Flail")))
                .allMatch(legal -> scene.offers(legal, attack));
        assertThat(Stream.of(call.at("Foe"), call.at("Ann", "Bob").using("Club")))
                .noneMatch(illegal -> scene.offers(illegal, attack));
    }
}
