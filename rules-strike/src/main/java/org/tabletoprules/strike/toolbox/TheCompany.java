package org.tabletoprules.strike.toolbox;

import static org.tabletoprules.strike.skill.SkillEffects.actionPoints;
import static org.tabletoprules.strike.skill.SkillEffects.oncePerSession;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.character.AdvanceQuestion;
import org.tabletoprules.strike.character.AdvancementPick;
import org.tabletoprules.strike.character.AdvancementScheme;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.StrikeBackground;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.character.StrikeKit;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.SheetNames;

/**
 * Characters for a mercenary company: a Company Background, a Trick, a Complication and a role, with no Origin and no Wealth.
 * A combat Skill is {@link #MASTER_OF_ARMS}, or one weapon, which is then Heroic.
 */
public final class TheCompany {
    public static final String MASTER_OF_ARMS = "Master of Arms";

    public static final ImmutableList<String> SKILLS = ImmutableList.of(
            "Artillery",
            "Cavalry",
            "Forage",
            "Intimidate",
            "Logistics",
            "Scout",
            "Siege",
            "Soldiering",
            "Tactics",
            "Tracking");

    public static final KitAdvance CAPTAIN = role(
            "Captain",
            "You command the company, and cannot be a New Recruit. When you hear everyone out on a big choice, and then decide:");
    public static final KitAdvance ANNALIST = role(
            "Annalist",
            "You keep the chronicle, by the Restricted Skill Annals of the Company. It recalls the company's past and its ruses, and can foretell the enemy's move, though failing at that is a disaster. When you read out your account of the last session:",
            "Annals of the Company");
    public static final KitAdvance SURGEON = role(
            "Surgeon",
            "You alone have the Restricted Skill Surgery. When you head off a problem or a quarrel:",
            "Surgery");
    public static final KitAdvance STANDARD_BEARER = role(
            "Standard Bearer",
            "You have the Skills Conspicuous and Battlefield Inspiration. When you end the talk and lead on:",
            "Conspicuous",
            "Battlefield Inspiration");
    public static final KitAdvance CARTOGRAPHER = role(
            "Cartographer",
            "You have the Skills Geography and Cartography. When you draw a real map of a new place:",
            "Geography",
            "Cartography");
    public static final StrikeKit ROLES = StrikeKit.of(CAPTAIN, ANNALIST, SURGEON, STANDARD_BEARER, CARTOGRAPHER);

    private static final String NEW_RECRUIT = "New Recruit";
    private static final ImmutableList<String> RESTRICTED = ImmutableList.of("Surgery", "Annals of the Company");

    private TheCompany() {}

    private static KitAdvance role(String name, String text, String... skills) {
        KitAdvance role = KitAdvance.ofOpen("Company Role", name, text).declared(oncePerSession(name), actionPoints(1));
        return skills.length == 0
                ? role
                : role.asking("skills of the " + name, skills.length, AdvanceQuestion.Use.NEW_SKILL)
                        .choosing(skills);
    }

    /** With four of the {@link #SKILLS}. */
    public static StrikeBackground veteran(String combatSkill, String freeSkill, String... companySkills) {
        return background(
                "Company Veteran",
                SkillTrick.of("Escape", combatSkill),
                combatSkill,
                drilled(4, companySkills),
                freeSkill);
    }

    /** With two of the {@link #SKILLS}, and three Skills and the Trick of a former life. */
    public static StrikeBackground newRecruit(
            String combatSkill, StrikeBackground former, List<String> formerSkills, String... companySkills) {
        Require.within("the number of Skills from a former Background", formerSkills.size(), 3, 3);
        String[] kept = formerSkills.stream()
                .map(skill -> SheetNames.lookUp("Skill of " + former.name(), former.skills(), skill))
                .toArray(String[]::new);
        return background(NEW_RECRUIT, former.trick(), combatSkill, drilled(2, companySkills), kept);
    }

    /** With three of the {@link #SKILLS}. */
    public static StrikeBackground cultist(String combatSkill, String freeSkill, String... companySkills) {
        String cult = "Cult of the Company";
        return background(
                "Company Cultist",
                SkillTrick.of("Incredible Athleticism", cult),
                combatSkill,
                drilled(3, companySkills),
                cult,
                freeSkill);
    }

    /** The Background of a wizard, whose Trick is this specialty. */
    public static StrikeBackground wizard(String specialty) {
        return StrikeBackground.of(
                "Wizard",
                SkillTrick.of("Magical Specialist", specialty),
                "Combat Magic",
                "People-Sensing",
                "Showmanship",
                "Magical Lore",
                "Toughness",
                "Trickery");
    }

    /** The Background of a wizard who has lost their greater sorcery. */
    public static StrikeBackground fallenGreatWizard(String combatSkill) {
        String lost = "Greater Sorcery (Lost)";
        return background(
                "Fallen Great Wizard",
                SkillTrick.of("Fearsome Reputation", lost),
                combatSkill,
                List.of(),
                "Administration",
                "Command",
                "Strategy",
                lost,
                "Empire History");
    }

    /** The Background of someone with the Skill Magical Null, and one more of the player's choice. */
    public static StrikeBackground magicalNull(String combatSkill, String freeSkill) {
        return background(
                "Magical Null",
                SkillTrick.of("Strategic Genius", "Strategy"),
                combatSkill,
                List.of(),
                freeSkill,
                "Strategy",
                "Tactics",
                "Inspiration",
                "Magical Null");
    }

    private static List<String> drilled(int count, String[] skills) {
        Require.that(
                skills.length == count, "this Background takes " + count + " Company Skills, got " + skills.length);
        return Stream.of(skills)
                .map(skill -> SheetNames.lookUp("Company Skill", SKILLS, skill))
                .toList();
    }

    private static StrikeBackground background(
            String name, SkillTrick trick, String combatSkill, List<String> drilled, String... others) {
        StrikeBackground background = StrikeBackground.of(
                name,
                trick,
                Streams.concat(Stream.of(combatSkill), drilled.stream(), Stream.of(others))
                        .toArray(String[]::new));
        Names.refuseSlip("combat Skill", combatSkill, List.of(MASTER_OF_ARMS), "give the weapon a name less like it");
        return Names.same(combatSkill, MASTER_OF_ARMS)
                ? background.withBroadSkill(combatSkill)
                : background.withHeroicSkill(combatSkill);
    }

    /** A member of the company, who advances by levels. The role is one of the {@link #ROLES}, or your own. */
    public static StrikeCharacter enlist(
            String name, StrikeBackground background, SkillTrick trick, String complication, KitAdvance role) {
        if (role.equals(CAPTAIN) && background.name().equals(NEW_RECRUIT)) {
            throw new RulesException("a New Recruit cannot be the Captain");
        }
        Standing own = Standing.of(name).withTrick(background.trick()).withComplication(complication);
        for (String skill : background.skills()) {
            Require.that(
                    Names.find(RESTRICTED, skill).isEmpty(), "in the company, " + skill + " comes only with a role");
            own = own.withSkill(
                    skill, background.heroicSkills().contains(skill) ? SkillTier.HEROIC : SkillTier.SKILLED);
        }
        return StrikeCharacter.of(own, background, "The company", AdvancementScheme.LEVEL_BASED)
                .advancement()
                .grant(AdvancementPick.TRICK)
                .advancement()
                .bestow(role)
                .advancement()
                .pickTrick(trick);
    }

    /** The company's own purse, at Wealth 2, for making its purchases. */
    public static Standing funds(String companyName) {
        return Standing.of(companyName).withWealth(2).withActionPoints(0);
    }
}
