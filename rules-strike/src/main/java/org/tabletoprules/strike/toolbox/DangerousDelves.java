package org.tabletoprules.strike.toolbox;

import com.google.common.collect.ImmutableList;
import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import java.math.RoundingMode;
import java.util.List;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.character.LevelGains;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.character.StrikeCreation;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.rules.HeldConditions;

/** What Dangerous Delves adds to a character: its limits, experience and death. See also {@link DelveCampaign}. */
public final class DangerousDelves {
    /** The kind of token that counts experience. */
    public static final String EXPERIENCE = "XP";

    public static final ImmutableList<String> SAMPLE_SKILLS = ImmutableList.of(
            "Shooting",
            "Heavy Weapons",
            "Hand-to-Hand Combat",
            "Hacking",
            "Explosives",
            "Swimming",
            "Running",
            "Reflexes",
            "Spelunking",
            "Climbing",
            "Biology",
            "Chemistry",
            "First Aid",
            "Stealth",
            "Observation",
            "Engineering",
            "Logistics",
            "Leadership",
            "Tactics",
            "Administration");

    /** For {@link StrikeCreation#barring}. */
    public static final ImmutableList<String> SAMPLE_EXOTIC_SKILLS = ImmutableList.of(
            "Alien Behavior",
            "Exobiology",
            "Alien Weapon Tech",
            "Alien Flight Tech",
            "Telepathy",
            "Combat Empath",
            "Alien Languages");

    private static final int FEWEST_DUNGEONS = 6;
    private static final int WIDEST_GAP = 3;
    private static final SkillEdge DEVASTATION =
            SkillEdges.disadvantage("Devastated town").on(RollFacts.having(DelveMoves.DEVASTATED));

    private DangerousDelves() {}

    /** Under {@link StrikeHouseRule#DANGEROUS_DELVES} with any followers, and open to the effects of a lost assault. */
    public static StrikeCharacter join(StrikeCharacter character) {
        StrikeCharacter leader = character;
        for (String role : character.followers().keySet()) {
            leader = leader.withStanding(leader.follower(role).withHouseRules(StrikeHouseRule.DANGEROUS_DELVES));
        }
        return leader.change(now -> now.withHouseRules(StrikeHouseRule.DANGEROUS_DELVES)
                .withEdges(now.edges().contains(DEVASTATION) ? List.of() : List.of(DEVASTATION)));
    }

    /** Level N takes N squared, and everyone is level 1 at least. */
    public static int levelFor(int experience) {
        Require.within("experience", experience, 0, Integer.MAX_VALUE);
        return Ints.constrainToRange(IntMath.sqrt(experience, RoundingMode.FLOOR), 1, LevelGains.HIGHEST_LEVEL);
    }

    /** With the experience, and any levels that it brings. */
    public static StrikeCharacter earn(StrikeCharacter character, int experience) {
        StrikeCharacter wiser = character.change(now -> now.plusTokens(EXPERIENCE, experience));
        return wiser.advancement()
                .toLevel(Math.max(wiser.level(), levelFor(wiser.baseStanding().tokensOf(EXPERIENCE))));
    }

    /** Whether the game master has outlined six dungeons within three levels of the party. */
    public static boolean isEnoughChoice(List<DelveDungeon> outlined, int partyLevel) {
        return outlined.stream()
                        .filter(dungeon -> Math.abs(dungeon.level() - partyLevel) <= WIDEST_GAP)
                        .count()
                >= FEWEST_DUNGEONS;
    }

    /** For someone who was Taken Out: as the fight left them, or dead if they went in Injured and came out Injured again. */
    public static StrikeCharacter afterFight(StrikeCharacter before, StrikeCharacter after) {
        return after.change(now -> HeldConditions.afterFightInDelves(before.baseStanding(), now));
    }
}
