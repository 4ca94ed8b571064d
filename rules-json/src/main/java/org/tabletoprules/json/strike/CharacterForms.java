package org.tabletoprules.json.strike;

import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.strike.skill.StandingForms.STANDING;

import java.util.List;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.strike.combat.CombatantForms;
import org.tabletoprules.strike.character.AdvanceSwap;
import org.tabletoprules.strike.character.SessionSeeds;
import org.tabletoprules.strike.character.SplitBuddies;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.character.StrikeCreation;
import org.tabletoprules.strike.character.StrikeRelationship;
import org.tabletoprules.strike.character.StrikeReputation;
import org.tabletoprules.strike.combat.heroes.HeroLevelUp;
import org.tabletoprules.strike.combat.heroes.NewHero;
import org.tabletoprules.strike.kits.NewStrikeCharacter;
import org.tabletoprules.strike.kits.StrikeLevelUp;

/** Strike! characters, finished or being made. */
public final class CharacterForms {
    private static final Shapes PARTS = KitForms.PARTS
            .andRecord(StrikeRelationship.class, "strike.relationship")
            .andRecord(StrikeReputation.class, "strike.reputation")
            .andRecord(AdvanceSwap.class, "strike.advance-swap");

    private static final Form<StrikeCharacter, ?> CHARACTER = PARTS.form(StrikeCharacter.class, "strike.character")
            .building(StrikeCharacter.Builder::new, StrikeCharacter.Builder::build)
            .with(key("standing", STANDING, StrikeCharacter::baseStanding), StrikeCharacter.Builder::baseStanding)
            .needing("motivation")
            .setting("backgrounds?", "origin?", "level", "scheme", "advancesSlowly", "picksNotInUse?", "granted?")
            .setting("advances?", "swaps?", "items?", "relationships?", "reputations?")
            .maybe("build", CombatantForms.HERO_BUILD, StrikeCharacter::heroBuild, StrikeCharacter.Builder::heroBuild)
            .setting("combatSheet?", "followers?");

    private static final Form<StrikeCreation, ?> CREATION = PARTS.form(StrikeCreation.class, "strike.creation")
            .building(StrikeCreation.Builder::new, StrikeCreation.Builder::build)
            .needing("name")
            .setting("backgrounds?", "origin?", "skill?", "takesWealth", "trick?", "complication?", "items?")
            .setting("advances?", "relationships?", "motivation?", "scheme", "advancesSlowly", "usesReputations")
            .setting("houseRules?", "barredSkills?", "bestSkill?", "startingTier");

    private static final Form<SplitBuddies, ?> BUDDIES = PARTS.form(SplitBuddies.class, "strike.split-buddies")
            .building(SplitBuddies.Builder::new, SplitBuddies.Builder::build)
            .needing("first", "second");

    private static final Form<SessionSeeds, ?> SEEDS = PARTS.form(SessionSeeds.class, "strike.session-seeds")
            .from("names?", (List<String> names) -> SessionSeeds.of(names));

    private CharacterForms() {}

    public static Family family() {
        return Family.of(CHARACTER, CREATION, BUDDIES, SEEDS);
    }

    /** What a character is made or advanced from. */
    public static Family makers() {
        Shapes parts = PARTS.and(CREATION, CHARACTER);
        return Family.of(
                parts.record(NewStrikeCharacter.class, "strike.new-character"),
                parts.record(StrikeLevelUp.class, "strike.level-up"),
                parts.record(NewHero.class, "combat.new-hero"),
                parts.record(HeroLevelUp.class, "combat.level-up"));
    }
}
