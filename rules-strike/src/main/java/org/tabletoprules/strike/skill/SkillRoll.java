package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import org.immutables.value.Value;
import org.tabletoprules.core.Check;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Score;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.skill.rules.RollText;
import org.tabletoprules.strike.skill.rules.SkillDice;

/**
 * A Skill Roll: one d6, read on the table of the roller's tier. Any Success counts for {@link #chance}.
 *
 * <p>The roller's dice are drawn first, then each helper's in order, then each hinderer's.
 */
@Value.Immutable
public abstract sealed class SkillRoll extends Check<SkillOutcome, SkillResult> permits ImmutableSkillRoll {

    private static final int MOST_HELPERS = 20;
    private static final int MOST_BONUS = 100;

    SkillRoll() {}

    /** One die at this tier, with no edge and no help. */
    public static SkillRoll of(SkillTier tier) {
        return ImmutableSkillRoll.builder().tier(tier).build();
    }

    /** A plain roll on the Skilled table. */
    public static SkillRoll skilled() {
        return of(SkillTier.SKILLED);
    }

    /** A plain roll on the Unskilled table. */
    public static SkillRoll unskilled() {
        return of(SkillTier.UNSKILLED);
    }

    /** A plain roll on the Heroic table, of an optional rule. */
    public static SkillRoll heroic() {
        return of(SkillTier.HEROIC);
    }

    /** A plain roll on the No Skill table, of an optional rule. */
    public static SkillRoll noSkill() {
        return of(SkillTier.NO_SKILL);
    }

    /** Whose table it is read on. */
    public abstract SkillTier tier();

    /** True even if Disadvantage cancels it. */
    @Value.Default
    public boolean hasAdvantage() {
        return false;
    }

    /** True even if Advantage cancels it. */
    @Value.Default
    public boolean hasDisadvantage() {
        return false;
    }

    /** How many count against the dice. */
    @Value.Default
    public int majorConditions() {
        return 0;
    }

    /** Added to the roller's own dice. */
    @Value.Default
    public int bonus() {
        return 0;
    }

    /** With this {@link #bonus} in place of any other. Refused outside 0 to 100. */
    public abstract SkillRoll withBonus(int bonus);

    /** Whether Advantage, if it is not cancelled, takes the best of three dice. */
    @Value.Default
    public boolean isBestOfThree() {
        return false;
    }

    /** Their own rolls, in the order in which their dice are drawn. */
    public abstract ImmutableList<SkillRoll> helpers();

    /** The places in {@link #helpers}, from 0, of those for whom a Teamwork Token was spent. */
    public abstract ImmutableSet<Integer> helpersWithTokens();

    /** See {@link #hinderedBy}. */
    public abstract ImmutableList<SkillRoll> hinderers();

    /** The book's, unless they are changed. */
    @Value.Default
    public SkillTables tables() {
        return SkillTables.STANDARD;
    }

    /** Read on these tables. */
    public abstract SkillRoll withTables(SkillTables tables);

    /** The same dice and help, at this tier. */
    public abstract SkillRoll withTier(SkillTier tier);

    /** The Advantage of some Kits: the best of three dice. With Disadvantage, one die is rolled. */
    public final SkillRoll withBestOfThree() {
        return changed().hasAdvantage(true).isBestOfThree(true).build();
    }

    /** The better of two dice. It does not stack, and with Disadvantage too, one die is rolled. */
    public final SkillRoll withAdvantage() {
        return changed().hasAdvantage(true).build();
    }

    /** The worse of two dice. It does not stack, and with Advantage too, one die is rolled. */
    public final SkillRoll withDisadvantage() {
        return changed().hasDisadvantage(true).build();
    }

    /** With no Disadvantage, so that any Advantage counts. */
    public final SkillRoll withoutDisadvantage() {
        return changed().hasDisadvantage(false).build();
    }

    /** Each takes 1 off the roller's dice, down to 1. */
    public abstract SkillRoll withMajorConditions(int count);

    /** With more helpers, each under their own Advantage and Conditions. Helping Unskilled is a Disadvantage. */
    public final SkillRoll helpedBy(SkillRoll helper, SkillRoll... others) {
        return changed().addHelpers(helper).addHelpers(others).build();
    }

    /** With a helper for whom a Teamwork Token was spent, and whose higher die adds 2. */
    public final SkillRoll helpedWithTokenBy(SkillRoll helper) {
        return changed()
                .addHelpers(helper)
                .addHelpersWithTokens(helpers().size())
                .build();
    }

    /** With someone who rolls as a helper does, after any help, and whose higher die takes 1 off. */
    public final SkillRoll hinderedBy(SkillRoll hinderer) {
        return changed().addHinderers(hinderer).build();
    }

    @Override
    @Value.Lazy
    protected Check<SkillOutcome, SkillResult> definition() {
        return Check.of(
                score().map(score -> new Score<>(score.total(), score)),
                tables().table(tier()),
                (score, outcome) -> ImmutableSkillResult.of(outcome, score.detail()));
    }

    /** This roll as it is made against that one: with Disadvantage if its tier is the lower. */
    public final SkillRoll facing(SkillRoll opponent) {
        return tier().compareTo(opponent.tier()) < 0 ? withDisadvantage() : this;
    }

    /** The dice with their help, before any table is read. */
    public final Roll<SkillScore> score() {
        return SkillDice.ONE.score(this);
    }

    private ImmutableSkillRoll.Builder changed() {
        return ImmutableSkillRoll.builder().from(this);
    }

    @Value.Check
    void check() {
        Require.that(
                majorConditions() >= 0, "a number of Major Conditions cannot be negative, got " + majorConditions());
        Require.within("a bonus to a die", bonus(), 0, MOST_BONUS);
        int others = helpers().size() + hinderers().size();
        Require.that(
                others <= MOST_HELPERS, "a roll has at most " + MOST_HELPERS + " helpers and hinderers, got " + others);
        Require.that(
                Iterables.all(Iterables.concat(helpers(), hinderers()), SkillDice::isAlone),
                "a helper cannot be helped or hindered; add everyone to the main roll");
    }

    @Override
    public final String toString() {
        return tier() + RollText.circumstances(this);
    }
}
