package org.tabletoprules.strike.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.strike.Scripts;
import org.tabletoprules.strike.kits.StrikeBackgrounds;
import org.tabletoprules.strike.kits.StrikeOrigins;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillScene;
import org.tabletoprules.strike.skill.StrikeCost;

/** Characters for tests, and scenes played from a line of faces and option ids. */
public final class Cast {
    private Cast() {}

    /** Skilled in Riding, Etiquette, Master at Arms, Tactics, Inherited Titles, Cooking, Horses and Magic; Wealth 1. */
    public static StrikeCreation draft(String name) {
        return StrikeCreation.of(name)
                .withBackground(StrikeBackgrounds.NOBLE_KNIGHT)
                .withOrigin(StrikeOrigins.LIZARD_NOMAD)
                .withSkill("Magic")
                .withTrick("Vault", "Riding")
                .withComplication("Proud")
                .withMotivation("Glory");
    }

    public static StrikeCharacter hero(KitAdvance... advances) {
        StrikeCharacter hero =
                draft("Ann").withScheme(AdvancementScheme.LEVEL_BASED).finish();
        for (KitAdvance advance : advances) {
            hero = hero.advancement().bestow(advance);
        }
        return hero;
    }

    public static Playthrough<SkillPlay> partly(SkillScene scene, String script) {
        return Scripts.play(Playthrough.of(scene.start()), script);
    }

    /** Fails unless the script ends the scene. */
    public static SkillPlay played(SkillScene scene, String script) {
        SkillPlay play = partly(scene, script).game();
        assertThat(play.isOver()).as("%s is over", play).isTrue();
        return play;
    }

    public static List<String> options(SkillScene scene, String script) {
        return Lists.transform(partly(scene, script).game().choices().get(0).options(), ChoiceOption::id);
    }

    /** The chance of success when these options are taken wherever they are offered. */
    public static BigFraction chance(SkillScene scene, String... preferred) {
        return scene.start()
                .playedBy(Policy.<SkillPlay>firstOption().preferring(preferred))
                .odds()
                .probabilityOf(SkillPlay::isSuccess)
                .fraction();
    }

    public static StrikeCharacter holding(StrikeCharacter character, String tokens, int count) {
        return character.change(now -> now.withTokens(tokens, count));
    }

    public static StrikeCharacter suffering(StrikeCharacter character, StrikeCost cost) {
        return character.change(now -> now.gain(cost));
    }

    public static void refused(ThrowingCallable call, String cause) {
        assertThatThrownBy(call).isInstanceOf(RulesException.class).hasMessageContaining(cause);
    }
}
