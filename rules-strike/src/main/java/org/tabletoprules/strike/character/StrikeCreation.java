package org.tabletoprules.strike.character;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.StrikeHouseRule;

/**
 * A character being made. The steps can come in any order: {@link #problems} lists what is missing or wrong, and {@link
 * #finish} refuses while anything is.
 */
@Value.Immutable
public abstract sealed class StrikeCreation permits ImmutableStrikeCreation {
    StrikeCreation() {}

    /** A character of this name, with nothing picked yet. */
    public static StrikeCreation of(String name) {
        return new Builder().name(Names.checked("a name", name)).build();
    }

    /** The character's. */
    public abstract String name();

    /** The Trick comes from the first. */
    public abstract ImmutableList<StrikeBackground> backgrounds();

    /** Empty until it is picked. */
    public abstract Optional<StrikeOrigin> origin();

    /** The personal Skill. */
    public abstract Optional<String> skill();

    /** Whether a point of Wealth takes the place of the personal Skill. */
    @Value.Default
    public boolean takesWealth() {
        return false;
    }

    /** The personal Trick. */
    public abstract Optional<SkillTrick> trick();

    /** The personal Complication. */
    public abstract Optional<String> complication();

    /** Besides the tools for the starting Skills, which are taken for granted. */
    public abstract ImmutableList<StrikeItem> items();

    /** The base of the Kit, if there is one, and then the Advances. */
    public abstract ImmutableList<KitAdvance> advances();

    /** Empty until they are named, which is optional. */
    public abstract ImmutableList<StrikeRelationship> relationships();

    /** Empty until it is given. */
    public abstract Optional<String> motivation();

    /** The mixed one, unless it is changed. */
    @Value.Default
    public AdvancementScheme scheme() {
        return AdvancementScheme.MIXED;
    }

    /** See {@link #advancingSlowly}. */
    @Value.Default
    public boolean advancesSlowly() {
        return false;
    }

    /** Whether levels give Reputations. */
    @Value.Default
    public boolean usesReputations() {
        return true;
    }

    /** Those that the character will follow. */
    public abstract ImmutableSet<StrikeHouseRule> houseRules();

    /** The Restricted or Exotic Skills that nobody starts with, unless their Origin has them. */
    public abstract ImmutableSet<String> barredSkills();

    /** Under Skill Tiers, the Background Skill that starts a tier above the rest, as the personal one does. */
    public abstract Optional<String> bestSkill();

    /** The tier of the other Skills. */
    @Value.Default
    public SkillTier startingTier() {
        return SkillTier.SKILLED;
    }

    /** In place of any picked so far. */
    public final StrikeCreation withBackground(StrikeBackground background) {
        return changed().backgrounds(List.of(background)).build();
    }

    /** For a late joiner, in a party where everyone has more than ten Skills. */
    public final StrikeCreation withSecondBackground(StrikeBackground background, List<StrikeCharacter> party) {
        if (backgrounds().size() != 1
                || party.isEmpty()
                || party.stream()
                        .anyMatch(member -> member.baseStanding().skills().size() <= 10)) {
            throw new RulesException(
                    "a second Background comes after a first, in a party where everyone has more than ten Skills");
        }
        return changed().addBackgrounds(background).build();
    }

    /** Narrow it to two Skills, or one and Wealth, and one Complication. */
    public final StrikeCreation withOrigin(StrikeOrigin origin) {
        return changed().origin(origin).build();
    }

    /** With this personal Skill, in place of any other or of Wealth. */
    public final StrikeCreation withSkill(String skill) {
        return changed()
                .skill(Names.checked("a Skill", skill))
                .takesWealth(false)
                .build();
    }

    /** With a point of Wealth in place of the personal Skill. */
    public final StrikeCreation withWealthForSkill() {
        return changed().skill(Optional.empty()).takesWealth(true).build();
    }

    /** With this personal Trick, which has to come from one of the character's Skills. */
    public final StrikeCreation withTrick(String name, String skill) {
        return changed().trick(SkillTrick.of(name, skill)).build();
    }

    /** With this personal Complication. */
    public final StrikeCreation withComplication(String complication) {
        return changed()
                .complication(Names.checked("a Complication", complication))
                .build();
    }

    /** With these items as well. */
    public final StrikeCreation withItems(StrikeItem... items) {
        return changed().addItems(items).build();
    }

    /** A Kit that is a Background as well gives that too. */
    public final StrikeCreation withKit(StrikeKit kit, KitAdvance advance) {
        KitAdvance base = kit.base()
                .orElseThrow(() -> new RulesException(kit.name() + " has no base; take its Advances withoutKit"));
        StrikeCreation joined = changed().advances(List.of(base, advance)).build();
        return kit.background()
                .filter(own -> !backgrounds().contains(own))
                .map(joined::withBackground)
                .orElse(joined);
    }

    /** At a table with Kits: two General or Mini-Kit Advances in place of one. */
    public final StrikeCreation withoutKit(KitAdvance first, KitAdvance second) {
        Require.that(first.isOpen() && second.isOpen(), "without a Kit, both Advances are General or from Mini-Kits");
        return changed().advances(List.of(first, second)).build();
    }

    /** With the three that a character starts with, by name. */
    public final StrikeCreation withRelationships(String ally, String enemy, String inBetween) {
        return changed()
                .relationships(List.of(
                        StrikeRelationship.ally(ally),
                        StrikeRelationship.enemy(enemy),
                        StrikeRelationship.inBetween(inBetween)))
                .build();
    }

    /** With what drives the character, in the player's words. */
    public final StrikeCreation withMotivation(String motivation) {
        return changed().motivation(Names.checked("a motivation", motivation)).build();
    }

    /** Advancing by this scheme. With Kits, it cannot be the natural one. */
    public final StrikeCreation withScheme(AdvancementScheme scheme) {
        return changed().scheme(scheme).build();
    }

    /** Over 19 levels; see {@link LevelGains#atSlow}. */
    public final StrikeCreation advancingSlowly() {
        return changed().advancesSlowly(true).build();
    }

    /** At a table where levels give no Reputations. */
    public final StrikeCreation withoutReputations() {
        return changed().usesReputations(false).build();
    }

    /** Under these house rules as well. */
    public final StrikeCreation withHouseRules(StrikeHouseRule... rules) {
        return changed().addHouseRules(rules).build();
    }

    /** With these among the {@link #barredSkills}. */
    public final StrikeCreation barring(Collection<String> skills) {
        return changed().addAllBarredSkills(skills).build();
    }

    /** Under Skill Tiers: this Background Skill and the personal one are Skilled, and the rest Unskilled. */
    public final StrikeCreation lowPowered(String bestSkill) {
        return tiered(bestSkill, SkillTier.UNSKILLED);
    }

    /** Under Skill Tiers: this Background Skill and the personal one are Heroic, and the rest Skilled. */
    public final StrikeCreation highPowered(String bestSkill) {
        return tiered(bestSkill, SkillTier.SKILLED);
    }

    private StrikeCreation tiered(String bestSkill, SkillTier rest) {
        return changed()
                .bestSkill(Names.checked("a Skill", bestSkill))
                .startingTier(rest)
                .addHouseRules(StrikeHouseRule.SKILL_TIERS)
                .build();
    }

    /** Empty when the character can be finished. A code names the step to mend: {@code background}, {@code origin},
     * {@code skill}, {@code trick}, {@code complication}, {@code items}, {@code motivation} or {@code scheme}. Picks that clash are {@link Refusal#ILLEGAL}. */
    public final ImmutableList<Refusal> problems() {
        return new CreationRules(this).problems();
    }

    /** The character. Refused while there are {@link #problems}. */
    public final StrikeCharacter finish() {
        List<Refusal> problems = problems();
        Require.that(
                problems.isEmpty(), name() + " is not ready: " + Joiner.on("; ").join(problems));
        return new CreationRules(this).character();
    }

    private Builder changed() {
        return new Builder().from(this);
    }

    @Override
    public final String toString() {
        List<Refusal> problems = problems();
        return Wording.fitted(name()
                + (problems.isEmpty() ? " is ready" : ": " + Joiner.on("; ").join(problems)));
    }

    /** Sets the attributes as they are, with no rule applied. */
    public static final class Builder extends ImmutableStrikeCreation.Builder {
        public Builder() {}
    }
}
