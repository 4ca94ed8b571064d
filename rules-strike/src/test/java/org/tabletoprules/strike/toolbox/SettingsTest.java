package org.tabletoprules.strike.toolbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.character.Cast.chance;
import static org.tabletoprules.strike.character.Cast.hero;
import static org.tabletoprules.strike.character.Cast.holding;
import static org.tabletoprules.strike.character.Cast.partly;
import static org.tabletoprules.strike.character.Cast.played;
import static org.tabletoprules.strike.character.Cast.refused;
import static org.tabletoprules.strike.character.Cast.suffering;
import static org.tabletoprules.strike.skill.StrikeConditions.AFRAID;
import static org.tabletoprules.strike.skill.StrikeConditions.ENRAGED;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.tabletoprules.strike.character.StrikeBackground;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.kits.StrikeBackgrounds;
import org.tabletoprules.strike.skill.DeclaredMove;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillScene;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.Standing;

class SettingsTest {
    private static final SkillTask SPELL = SkillTask.of("Magic").mental();

    private static StrikeCharacter white(int corruption) {
        return holding(hero(MagicPaths.WHITE), MagicPaths.CORRUPTION, corruption);
    }

    private static int corruption(SkillScene scene, String script) {
        return played(scene, script).standing().tokensOf(MagicPaths.CORRUPTION);
    }

    @Test
    void misuseCorrupts() {
        assertThat(corruption(white(0).attempt(SPELL), "roll 4")).isZero();
        assertThat(corruption(white(2).attempt(SPELL.involving("convenience")), "roll 4 3"))
                .isEqualTo(3);
        assertThat(corruption(suffering(white(2), AFRAID).attempt(SPELL), "roll 4,4 2"))
                .isEqualTo(2);
        assertThat(corruption(white(2).attempt(SPELL), "roll 2 tap-corruption 5 6"))
                .isEqualTo(3);
        assertThat(chance(white(2).attempt(SPELL), "tap-corruption")).isEqualTo(BigFraction.of(8, 9));
        assertThat(chance(white(1).attempt(SPELL), "tap-corruption")).isEqualTo(BigFraction.of(7, 9));
    }

    @Test
    void fallingTakesFourteenPointSevenRolls() {
        BigFraction rolls = BigFraction.ZERO;
        for (int rating = 0; rating < 6; rating++) {
            int next = rating + 1;
            rolls = rolls.add(white(rating)
                    .move("Corruption Roll")
                    .played()
                    .odds()
                    .probabilityOf(play -> play.standing().tokensOf(MagicPaths.CORRUPTION) == next)
                    .fraction()
                    .reciprocal());
        }
        assertThat(rolls).isEqualTo(BigFraction.of(147, 10));
        assertThat(MagicPaths.hasFallen(white(6))).isTrue();
        assertThat(MagicPaths.hasFallen(white(6).declare("Block your magic"))).isFalse();
    }

    @Test
    void temptation() {
        DeclaredMove tempted = white(3).move("Temptation");
        assertThat(played(tempted, "4").notes()).containsExactly("Resisted");
        assertThat(corruption(tempted, "3 give-in 4")).isEqualTo(4);
        StrikeCharacter blocked = white(3).after(played(tempted, "3 block-your-magic"));
        refused(() -> blocked.attempt(SPELL).start(), "blocked magic");
        assertThat(blocked.startAdventure()).isEqualTo(white(2));
    }

    @Test
    void passionInflames() {
        StrikeCharacter calm = hero(MagicPaths.BLACK);
        assertThat(partly(calm.attempt(SPELL), "roll 1").game().choices().get(0).id())
                .isEqualTo("cost");
        StrikeCharacter angry = calm.after(played(calm.attempt(SPELL), "roll 2 get-angry 4 keep"));
        assertThat(angry.standing().rollFor(SPELL)).isEqualTo(SkillRoll.skilled());
        Standing enraged =
                played(angry.attempt(SPELL), "roll 1 inflame-angry 5").standing();
        assertThat(enraged.conditions()).containsExactly(ENRAGED);
        assertThat(List.of(enraged.rollFor(SPELL), enraged.rollFor("Riding")))
                .extracting(SkillRoll::majorConditions)
                .containsExactly(0, 1);
        assertThat(played(suffering(calm, AFRAID).attempt(SPELL), "roll 1 tap-afraid 4 keep")
                        .standing()
                        .conditions())
                .containsExactly(AFRAID.about("tapped"));
    }

    @Test
    void theCompany() {
        StrikeBackground recruit = TheCompany.newRecruit(
                "Spear", StrikeBackgrounds.THIEF, List.of("Stealth", "climbing", "Bluffing"), "Forage", "scout");
        assertThat(List.of(
                        recruit,
                        TheCompany.veteran("Bow", "Dice", "Siege", "Scout", "Forage", "Cavalry"),
                        TheCompany.cultist("Axe", "Song", "Siege", "Scout", "Forage"),
                        TheCompany.wizard("weather"),
                        TheCompany.fallenGreatWizard("Staff"),
                        TheCompany.magicalNull(TheCompany.MASTER_OF_ARMS, "Song")))
                .allSatisfy(background -> assertThat(background.skills()).hasSize(6));
        SkillTrick lunge = SkillTrick.of("Lunge", "Spear");
        StrikeCharacter surgeon = TheCompany.enlist("Cy", recruit, lunge, "Green", TheCompany.SURGEON);
        assertThat(Stream.of("Spear", "Surgery").map(surgeon.baseStanding()::tierIn))
                .containsExactly(SkillTier.HEROIC, SkillTier.SKILLED);
        assertThat(List.of(
                        surgeon.baseStanding().wealth(),
                        surgeon.baseStanding().tricks().size(),
                        surgeon.declare("Surgeon").baseStanding().actionPoints(),
                        TheCompany.funds("Ravens").wealth()))
                .containsExactly(0, 2, 2, 2);
        refused(() -> surgeon.declare("Surgeon").declare("Surgeon"), "this session");
        refused(() -> TheCompany.enlist("Cy", recruit, lunge, "Green", TheCompany.CAPTAIN), "cannot be the Captain");
        refused(() -> TheCompany.veteran("Bow", "Dice", "Siege"), "takes 4");
    }
}
