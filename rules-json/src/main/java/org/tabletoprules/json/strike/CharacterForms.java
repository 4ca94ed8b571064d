package org.tabletoprules.json.strike;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.KitForms.ADVANCE;
import static org.tabletoprules.json.strike.KitForms.BACKGROUND;
import static org.tabletoprules.json.strike.KitForms.ITEM;
import static org.tabletoprules.json.strike.KitForms.ORIGIN;
import static org.tabletoprules.json.strike.KitForms.PICK;
import static org.tabletoprules.json.strike.skill.StandingForms.STANDING;
import static org.tabletoprules.json.strike.skill.StandingForms.TRICK;

import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.strike.combat.CombatantForms;
import org.tabletoprules.json.strike.skill.StandingForms;
import org.tabletoprules.strike.character.AdvanceSwap;
import org.tabletoprules.strike.character.AdvancementScheme;
import org.tabletoprules.strike.character.KitAdvance;
import org.tabletoprules.strike.character.SessionSeeds;
import org.tabletoprules.strike.character.SplitBuddies;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.character.StrikeCreation;
import org.tabletoprules.strike.character.StrikeRelationship;
import org.tabletoprules.strike.character.StrikeReputation;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.combat.heroes.HeroLevelUp;
import org.tabletoprules.strike.combat.heroes.NewHero;
import org.tabletoprules.strike.kits.NewStrikeCharacter;
import org.tabletoprules.strike.kits.StrikeLevelUp;

/** Strike! characters, finished or being made. */
public final class CharacterForms {
    private static final Shape<Combatant> COMBATANT = Shape.later(() -> CombatantForms.COMBATANT);
    private static final Shape<HeroBuild> BUILD = Shape.later(() -> CombatantForms.HERO_BUILD);
    private static final Shape<AdvancementScheme> SCHEME = ofEnum("scheme", AdvancementScheme.class);

    private static final Form<StrikeRelationship, StrikeRelationship> RELATIONSHIP = form(
                    StrikeRelationship.class, "strike.relationship")
            .from(
                    text("name", StrikeRelationship::name),
                    key(
                            "type",
                            ofEnum("type of Relationship", StrikeRelationship.Kind.class),
                            StrikeRelationship::kind),
                    StrikeRelationship::new);

    private static final Form<StrikeReputation, StrikeReputation> REPUTATION = form(
                    StrikeReputation.class, "strike.reputation")
            .from(
                    key("type", ofEnum("type of Reputation", StrikeReputation.Kind.class), StrikeReputation::kind),
                    list("communities", TEXT, StrikeReputation::communities),
                    StrikeReputation::new);

    private static final Form<AdvanceSwap, AdvanceSwap> SWAP =
            Shapes.of().and(KitAdvance.class, ADVANCE).record(AdvanceSwap.class, "strike.advance-swap");

    static final Form<StrikeCharacter, StrikeCharacter.Builder> CHARACTER = form(
                    StrikeCharacter.class, "strike.character")
            .building(StrikeCharacter.Builder::new, StrikeCharacter.Builder::build)
            .with(key("standing", STANDING, StrikeCharacter::baseStanding), StrikeCharacter.Builder::baseStanding)
            .with(text("motivation", StrikeCharacter::motivation), StrikeCharacter.Builder::motivation)
            .each("backgrounds", BACKGROUND, StrikeCharacter::backgrounds, StrikeCharacter.Builder::addBackgrounds)
            .maybe("origin", ORIGIN, StrikeCharacter::origin, StrikeCharacter.Builder::origin)
            .with("level", INT, StrikeCharacter::level, StrikeCharacter.Builder::level)
            .with("scheme", SCHEME, StrikeCharacter::scheme, StrikeCharacter.Builder::scheme)
            .with("advancesSlowly", BOOLEAN, StrikeCharacter::advancesSlowly, StrikeCharacter.Builder::advancesSlowly)
            .each("picksNotInUse", PICK, StrikeCharacter::picksNotInUse, StrikeCharacter.Builder::addPicksNotInUse)
            .each("granted", PICK, StrikeCharacter::granted, StrikeCharacter.Builder::addGranted)
            .each("advances", ADVANCE, StrikeCharacter::advances, StrikeCharacter.Builder::addAdvances)
            .each("swaps", SWAP, StrikeCharacter::swaps, StrikeCharacter.Builder::addSwaps)
            .each("items", ITEM, StrikeCharacter::items, StrikeCharacter.Builder::addItems)
            .each(
                    "relationships",
                    RELATIONSHIP,
                    StrikeCharacter::relationships,
                    StrikeCharacter.Builder::addRelationships)
            .each("reputations", REPUTATION, StrikeCharacter::reputations, StrikeCharacter.Builder::addReputations)
            .maybe("build", BUILD, StrikeCharacter::heroBuild, StrikeCharacter.Builder::heroBuild)
            .maybe("combatSheet", COMBATANT, StrikeCharacter::combatSheet, StrikeCharacter.Builder::combatSheet)
            .entries("followers", STANDING, StrikeCharacter::followers, StrikeCharacter.Builder::putFollowers);

    static final Form<StrikeCreation, StrikeCreation.Builder> CREATION = form(StrikeCreation.class, "strike.creation")
            .building(StrikeCreation.Builder::new, StrikeCreation.Builder::build)
            .with(text("name", StrikeCreation::name), StrikeCreation.Builder::name)
            .each("backgrounds", BACKGROUND, StrikeCreation::backgrounds, StrikeCreation.Builder::addBackgrounds)
            .maybe("origin", ORIGIN, StrikeCreation::origin, StrikeCreation.Builder::origin)
            .maybe("skill", TEXT, StrikeCreation::skill, StrikeCreation.Builder::skill)
            .with("takesWealth", BOOLEAN, StrikeCreation::takesWealth, StrikeCreation.Builder::takesWealth)
            .maybe("trick", TRICK, StrikeCreation::trick, StrikeCreation.Builder::trick)
            .maybe("complication", TEXT, StrikeCreation::complication, StrikeCreation.Builder::complication)
            .each("items", ITEM, StrikeCreation::items, StrikeCreation.Builder::addItems)
            .each("advances", ADVANCE, StrikeCreation::advances, StrikeCreation.Builder::addAdvances)
            .each(
                    "relationships",
                    RELATIONSHIP,
                    StrikeCreation::relationships,
                    StrikeCreation.Builder::addRelationships)
            .maybe("motivation", TEXT, StrikeCreation::motivation, StrikeCreation.Builder::motivation)
            .with("scheme", SCHEME, StrikeCreation::scheme, StrikeCreation.Builder::scheme)
            .with("advancesSlowly", BOOLEAN, StrikeCreation::advancesSlowly, StrikeCreation.Builder::advancesSlowly)
            .with("usesReputations", BOOLEAN, StrikeCreation::usesReputations, StrikeCreation.Builder::usesReputations)
            .each(
                    "houseRules",
                    StandingForms.HOUSE_RULE_ID,
                    StrikeCreation::houseRules,
                    StrikeCreation.Builder::addHouseRules)
            .each("barredSkills", TEXT, StrikeCreation::barredSkills, StrikeCreation.Builder::addBarredSkills)
            .maybe("bestSkill", TEXT, StrikeCreation::bestSkill, StrikeCreation.Builder::bestSkill)
            .with(
                    "startingTier",
                    StandingForms.TIER,
                    StrikeCreation::startingTier,
                    StrikeCreation.Builder::startingTier);

    private static final Form<SplitBuddies, SplitBuddies.Builder> BUDDIES = form(
                    SplitBuddies.class, "strike.split-buddies")
            .building(SplitBuddies.Builder::new, SplitBuddies.Builder::build)
            .with(key("first", STANDING, SplitBuddies::first), SplitBuddies.Builder::first)
            .with(key("second", STANDING, SplitBuddies::second), SplitBuddies.Builder::second);

    private static final Form<SessionSeeds, SessionSeeds> SEEDS = form(SessionSeeds.class, "strike.session-seeds")
            .from(list("names", TEXT, SessionSeeds::names), SessionSeeds::of);

    private CharacterForms() {}

    public static Family family() {
        return Family.of(CHARACTER, CREATION, BUDDIES, SEEDS);
    }

    /** What a character is made or advanced from. */
    public static Family makers() {
        Shapes parts = Shapes.of(CREATION, CHARACTER, CombatantForms.HERO_BUILD);
        return Family.of(
                parts.record(NewStrikeCharacter.class, "strike.new-character"),
                parts.record(StrikeLevelUp.class, "strike.level-up"),
                parts.record(NewHero.class, "combat.new-hero"),
                parts.record(HeroLevelUp.class, "combat.level-up"));
    }
}
