package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.ResumedGame;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;

class FightSavesTest {
    /** The release wrote these files in mid-action. Each square and figure is the one that it showed. */
    @ParameterizedTest
    @CsvSource({
        "after-a-move-past-a-stop, Charger 2, g4, 18",
        "in-a-prone-bouncing-charge, Charger, g4, 6",
        "in-a-prone-charge, Striker, c3, 13",
        "after-a-shift-to-nowhere, Fire Elemental, g1, 5",
        "after-dependable, Defender, h3, 21",
        "in-a-granted-area, Hero B, f5, 6",
        "after-two-pulls, Leader, i2, 6",
        "in-a-melee-shooters-team-attack, Dummy, b1, 18",
        "after-a-fallen-brats-roll, Brat, h1, -1"
    })
    void anActionThatIsNowPlayedOtherwiseKeepsWhatHappened(String file, String name, String square, int hitPoints)
            throws IOException {
        ResumedGame<Fight> resumed = RulesDocument.load(Path.of("src/test/resources/fight-saves", file + ".json"))
                .resume(Fight.class);
        ResumedGame<Fight> again = RulesDocument.parse(
                        RulesDocument.of(resumed.playthrough()).toJson())
                .resume(Fight.class);

        assertThat(resumed.dropped()).isEmpty();
        assertThat(again.dropped()).isEmpty();
        Fight fight = resumed.playthrough().game();
        assertThat(fight.creature(name).square().map(Object::toString)).contains(square);
        assertThat(fight.creature(name).hitPoints()).isEqualTo(hitPoints);
        assertThat(again.playthrough().game()).hasToString(fight.toString());
    }

    @Test
    void aSkillRollAndAMoveResumeFromEachOfTheirStepsAndAfterThem() {
        Standing ann = Standing.of("Ann").withSkills("Leaping").withEdges(List.of(SkillEdges.twistReroll("Grit")));
        SkillMove dare = SkillMove.ofRoll("Dare", SkillEffects.forOthers(SkillEffects.gain(StrikeConditions.WINDED)));
        SkillMove boast = SkillMove.ofTrigger(
                "Boast",
                SkillEffects.pick(
                        1, SkillEffects.note("Softly"), SkillEffects.note("Loudly", SkillEffects.actionPoints(1))));
        Playthrough<Fight> play = Playthrough.of(CombatEncounter.on("A B . r")
                .withHero('A', Combatant.hero("Ann").withStanding(ann.withActionPoints(1)))
                .withHero('B', Combatant.hero("Bo").withStanding(Standing.of("Bo")))
                .withMonster('r', Combatant.of("Rat", CombatRank.STOOGE, 1))
                .withInitiative("ABr")
                .start());
        List<UnaryOperator<Playthrough<Fight>>> steps = List.of(
                now -> now.apply(CombatCommands.rollSkill("Ann", SkillTask.of("Taunting"), dare, "Bo")),
                now -> now.choose("related-leaping"),
                now -> now.roll(1, 2),
                now -> now.choose("grit"),
                now -> now.roll(4, 1),
                now -> now.apply(CombatCommands.declare("Bo", boast)),
                now -> now.choose("loudly"),
                now -> now.choose("end-turn"));
        for (UnaryOperator<Playthrough<Fight>> step : steps) {
            Playthrough<Fight> saved = step.apply(play);
            play = RulesDocument.parse(RulesDocument.of(saved).toJson())
                    .resume(Fight.class)
                    .playthrough();
            assertThat(play.game()).isEqualTo(saved.game());
        }

        assertThat(play.game().has("Bo", CombatFeature.named("Winded"))).isTrue();
        assertThat(play.game().creature("Ann").actionPoints()).isZero();
        assertThat(play.game().creature("Bo").actionPoints()).isEqualTo(2);
    }
}
