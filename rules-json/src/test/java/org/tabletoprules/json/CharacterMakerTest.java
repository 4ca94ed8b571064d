package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.core.game.CharacterMaker;
import org.tabletoprules.core.game.CharacterPlan;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.testing.GameLaws;
import org.tabletoprules.pbta.MoveEffects;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.NewPbtaCharacter;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaLevelUp;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.bitemarks.BiteMarks;
import org.tabletoprules.pbta.hushedvalley.HushedValley;
import org.tabletoprules.pbta.motw.MonsterOfTheWeek;
import org.tabletoprules.pbta.motw.MotwExperience;
import org.tabletoprules.pbta.motw.TheChosen;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.combat.heroes.HeroLevelUp;
import org.tabletoprules.strike.combat.heroes.NewHero;
import org.tabletoprules.strike.kits.NewStrikeCharacter;
import org.tabletoprules.strike.kits.StrikeLevelUp;
import org.tabletoprules.strike.kits.WaterMasterKit;

class CharacterMakerTest {
    private static final PbtaGame MOTW = MonsterOfTheWeek.GAME;
    private static final PbtaSheet ANN =
            MOTW.create(TheChosen.PLAYBOOK, "Ann").withDefaults().sheet();

    static List<CharacterPlan> plans() {
        return List.of(
                NewPbtaCharacter.at(MOTW.table(ANN), "Ben"),
                NewPbtaCharacter.of(BiteMarks.GAME, "Ben"),
                NewPbtaCharacter.of(HushedValley.GAME, "Ben"),
                new PbtaLevelUp(
                        MOTW,
                        MOTW.table(ANN)
                                .after(TableEdits.apply("Ann", MoveEffects.mark(MoveRole.SELF, "Experience", 5)))
                                .sheet("Ann"),
                        MotwExperience.LEVEL_UP),
                NewStrikeCharacter.of("Ben"),
                new StrikeLevelUp(SampleGames.character().advancement().toLevel(6)),
                new NewHero("Ben", 3),
                new HeroLevelUp(HeroBuild.of("Ben", CombatClasses.ARCHER, CombatRoles.STRIKER), 4));
    }

    @ParameterizedTest
    @MethodSource("plans")
    void everyOptionIsLegalAndAHalfMadeCharacterSaves(CharacterPlan plan) {
        for (Playthrough<CharacterMaker> made :
                GameLaws.of(CharacterMaker.of(plan)).holdFor(3)) {
            Playthrough<CharacterMaker> halfway = made.undo();

            assertThat(RulesDocument.parse(RulesDocument.of(halfway).toJson())
                            .resume(CharacterMaker.class)
                            .playthrough()
                            .game())
                    .isEqualTo(halfway.game());
        }
    }

    @Test
    void aPlaybookThatIsTakenIsNotOffered() {
        CharacterMaker maker = CharacterMaker.of(NewPbtaCharacter.at(MOTW.table(ANN), "Ben"));

        assertThat(maker.choices().get(0).options())
                .extracting(ChoiceOption::label)
                .hasSize(11)
                .doesNotContain("The Chosen");
        assertThatThrownBy(() -> maker.character(PbtaSheet.class)).hasMessage("Ben is not finished: Playbook");
    }

    @Test
    void aHeroHasEveryPickAndFeatOfTheLevel() {
        HeroBuild hero = firstOptions(new NewHero("Ash", 3)).character(HeroBuild.class);

        assertThat(hero.feats()).hasSize(2);
        assertThat(hero.openPicks()).isEmpty();
        assertThat(hero.problems()).isEmpty();
    }

    @Test
    void anElementalBackgroundOffersItsKit() {
        Playthrough<CharacterMaker> play = Playthrough.of(CharacterMaker.of(NewStrikeCharacter.of("Rime")))
                .choose("water-master")
                .playedBy(
                        Policy.firstOption(),
                        maker -> maker.choices().get(0).reason().equals("Kit"));

        assertThat(play.game().choices().get(0).options())
                .noneMatch(option -> option.id().equals("air-master"));
        assertThat(play.choose("water-master")
                        .choose("water-master-snow-control")
                        .game()
                        .character(StrikeCharacter.class)
                        .advances())
                .containsExactly(WaterMasterKit.BASE, WaterMasterKit.SNOW_CONTROL);
    }

    @Test
    void aStrikeCharacterTakesThePlayersOwnWords() {
        Playthrough<CharacterMaker> play = Playthrough.of(CharacterMaker.of(NewStrikeCharacter.of("Luz")))
                .playedBy(
                        Policy.firstOption(),
                        maker -> maker.choices().get(0).reason().equals("A personal Skill"))
                .choose("Bee Keeping")
                .playedBy(Policy.firstOption());

        assertThat(play.game().character(StrikeCharacter.class).standing().skills())
                .containsKey("Bee Keeping");
    }

    private static CharacterMaker firstOptions(CharacterPlan plan) {
        return Playthrough.of(CharacterMaker.of(plan))
                .playedBy(Policy.firstOption())
                .game();
    }
}
