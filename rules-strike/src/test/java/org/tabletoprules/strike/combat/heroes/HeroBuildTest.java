package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;

class HeroBuildTest {
    private static final HeroBuild ARCHER = HeroBuild.of("Ash", CombatClasses.ARCHER, CombatRoles.CONTROLLER);

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 1", "3, 2", "5, 3", "7, 4", "8, 4", "9, 5", "10, 5"})
    void thereIsAFeatAtEachOddLevel(int level, int feats) {
        assertThat(ARCHER.withLevel(level).featsLeft()).isEqualTo(feats);
    }

    @Test
    void listsThePicksThatAreLeft() {
        assertThat(ARCHER.openPicks())
                .extracting(PerkPick::label)
                .containsExactly("Class Feature", "Level 1 Encounter Power");
        HeroBuild done = ARCHER.picking(" sniper", "BULLSEYE");
        assertThat(done.openPicks()).isEmpty();
        assertThat(done.withLevel(2).openPicks()).extracting(PerkPick::level).containsExactly(2);
        assertThat(done.taking(CombatFeats.SUPERHUMAN).openPicks()).hasSize(2);
    }

    @Test
    void anOptionWaitsForWhatItNeeds() {
        assertThat(Iterables.getLast(ARCHER.withLevel(10).picking("Flash").openPicks())
                        .options())
                .extracting(Perk::name)
                .containsExactly("Solarbeam");
    }

    @Test
    void listsTheFeatsThatSuitTheClassAndRole() {
        assertThat(ARCHER.openFeats())
                .contains(CombatFeats.FAST_ARCHER, CombatFeats.CRAFTY_CONTROLLER, CombatFeats.MINOR_STRIKER)
                .doesNotContain(CombatFeats.MINOR_CONTROLLER, CombatFeats.SAVAGE_STRIKER);
        assertThat(ARCHER.taking(CombatFeats.HUGE).openFeats()).isEmpty();
        assertThat(ARCHER.withLevel(3).taking(CombatFeats.HUGE).openFeats())
                .isNotEmpty()
                .doesNotContain(CombatFeats.HUGE);
        assertThat(HeroBuild.of("Sim", CombatClasses.SIMPLIFIED, CombatRoles.LEADER)
                        .openFeats())
                .doesNotContain(CombatFeats.BREAD_AND_BUTTER);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1  | Leg Shot                       | it needs level 3
            1  | Sniper, Blitzer                | Blitzer: Class Feature allows 1, used up by Sniper
            1  | Sniper, sniper                 | it is named twice
            3  | Lich Pact                      | it belongs to the Necromancer
            1  | Snipper                        | did you mean Sniper
            1  | Toughnes                       | did you mean Toughness
            10 | Solarbeam                      | it needs Flash first
            1  | Huge, Lucky                    | has 2 Feats, but level 1 allows 1
            3  | Huge, huge                     | has Huge twice
            1  | Minor Controller               | it is not for the Controller
            1  | Savage Striker                 | it is only for the Striker
            """)
    void namesWhatIsWrong(int level, String picks, String problem) {
        HeroBuild build = ARCHER.withLevel(level)
                .picking(Iterables.toArray(Splitter.on(", ").split(picks), String.class));
        assertThat(build.problems()).singleElement().asString().contains(problem);
        assertThatThrownBy(build::toCombatant)
                .isInstanceOf(RulesException.class)
                .hasMessageContaining(problem);
    }

    @Test
    void namesEveryProblemAndRetrainingMendsThem() {
        HeroBuild build = ARCHER.picking("Leg Shot", "Savage Striker", "Blitzer");
        assertThat(build.problems()).hasSize(2);
        assertThat(build.without("leg shot").without("Savage Striker")).isEqualTo(ARCHER.picking("Blitzer"));
    }

    @Test
    void randomBuildsAreLegalAndComplete() {
        Roller roller = Roller.seeded(1);
        for (Progression heroClass : CombatClasses.all()) {
            for (int level = 1; level <= Progression.TOP_LEVEL; level++) {
                HeroBuild build = HeroBuild.of(
                                "Hero", heroClass, CombatRoles.all().toList().get(level % 5))
                        .withLevel(level)
                        .completedAtRandom()
                        .roll(roller);
                assertThat(build.problems()).as("%s", build).isEmpty();
                assertThat(build.openPicks()).as("%s", build).isEmpty();
                assertThat(build.featsLeft()).as("%s", build).isZero();
            }
        }
    }

    @Test
    void theRoleThatEarlierPicksNeedStaysWithAForm() {
        HeroBuild build = HeroBuild.of("Ash", CombatClasses.SHAPECHANGER, CombatRoles.BLASTER)
                .withLevel(2)
                .withRandomPicks()
                .roll(Roller.seeded(1))
                .picking("Multi-Role Shapechanger");
        assertThat(build.problems()).isEmpty();
        Roller roller = Roller.seeded(2);
        for (int run = 0; run < 10; run++) {
            assertThat(build.withRandomPicks().roll(roller).problems()).isEmpty();
        }
        while (!build.openPicks().isEmpty()) {
            build = build.picking(
                    Iterables.getLast(build.openPicks().get(0).options()).name());
            assertThat(build.problems()).isEmpty();
        }
    }

    @Test
    void aClassAndARoleInTheWrongOrderAreRefused() {
        assertThatThrownBy(() -> HeroBuild.of("Ash", CombatRoles.STRIKER, CombatClasses.ARCHER))
                .hasMessage("Striker is a Role and Archer is a Class: give the Class first");
    }
}
