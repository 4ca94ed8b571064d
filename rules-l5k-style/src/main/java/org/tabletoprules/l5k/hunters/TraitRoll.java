package org.tabletoprules.l5k.hunters;

import java.util.Optional;
import java.util.OptionalInt;
import org.immutables.value.Value;
import org.tabletoprules.core.Check;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.l5k.FumbleRule;
import org.tabletoprules.l5k.KeepOutcome;
import org.tabletoprules.l5k.KeepResult;
import org.tabletoprules.l5k.KeepRoll;

/** A character's roll of a Trait, with or without a skill, less the wound penalty. Make one with {@link HuntCharacter#rolling}. */
@Value.Immutable
public abstract sealed class TraitRoll extends Check<KeepOutcome, KeepResult> permits ImmutableTraitRoll {
    /** What a raise adds to a TN, and what a Trait is multiplied by to give one. */
    static final int TN_STEP = 5;

    private static final int UNSKILLED_PENALTY = 10;
    private static final int HIGHEST_TN = 1_000;

    TraitRoll() {}

    static TraitRoll of(HuntCharacter character, HuntTrait trait) {
        return ImmutableTraitRoll.builder()
                .character(character.ableToAct())
                .trait(trait)
                .build();
    }

    /** Whatever skill it names. It is also for rules-json, which calls it by name. */
    final TraitRoll withStoredSkill(String name) {
        return ImmutableTraitRoll.builder().from(this).skill(Skills.idOf(name)).build();
    }

    public abstract HuntCharacter character();

    public abstract HuntTrait trait();

    /** The id of the skill that the task needs. */
    public abstract Optional<String> skill();

    /** The TN before raises and the Unskilled penalty. With none, anything but a fumble succeeds. */
    public abstract OptionalInt baseTargetNumber();

    @Value.Default
    public int raises() {
        return 0;
    }

    @Value.Default
    public int extraDice() {
        return 0;
    }

    @Value.Default
    public boolean spendsWillpower() {
        return false;
    }

    @Value.Default
    public HuntRules rules() {
        return HuntRules.standard();
    }

    /** The rank of the Trait that resists, or 1, which drops nothing. */
    @Value.Default
    int resistance() {
        return 1;
    }

    /** With this {@link #baseTargetNumber}. */
    public final TraitRoll against(int targetNumber) {
        return copy().baseTargetNumber(Require.within("a target number", targetNumber, 0, HIGHEST_TN))
                .build();
    }

    /** Against that difficulty's target number. */
    public final TraitRoll against(HuntDifficulty difficulty) {
        return against(difficulty.targetNumber());
    }

    /** Bids the TN up by 5 for each raise. Refused for a vampire. */
    public abstract TraitRoll withRaises(int raises);

    /** With this many more rolled dice, or fewer, from the circumstances. */
    public abstract TraitRoll withExtraDice(int dice);

    /** Rolls and keeps one more die. The character must have a point left; {@link HuntCharacter#spendingWillpower} takes it. */
    public final TraitRoll withWillpower() {
        character().spendingWillpower();
        return withSpendsWillpower(true);
    }

    /** Under these rulings in place of the standard ones. */
    public abstract TraitRoll withRules(HuntRules rules);

    /** Whether a hunter lacks the skill, which adds 10 to the TN. */
    public final boolean isUnskilled() {
        return !character().isVampire() && skill().isPresent() && skillRank() == 0;
    }

    /** The chance of success without and with a point of Willpower, whether or not the hunter has one left. */
    public final WillpowerWorth willpowerWorth() {
        TraitRoll lent = withCharacter(character().withWillpower(1));
        return WillpowerWorth.of(
                lent.withSpendsWillpower(false).chance(), lent.withWillpower().chance());
    }

    /** The dice and the final TN that all of this comes to. */
    @Value.Lazy
    public KeepRoll toKeepRoll() {
        KeepRoll roll = character()
                .pool(rank() + skillRank() + extraDice(), rank(), spendsWillpower(), rules())
                .droppingBelow(spendsWillpower() ? 1 : resistance())
                .withFumbleRule(character().isVampire() ? FumbleRule.IGNORED : rules().fumbleRule());
        if (skill().flatMap(id -> Names.find(character().emphases(), id)).isPresent()) {
            roll = roll.withEmphasis();
        }
        return baseTargetNumber().isEmpty()
                ? roll
                : roll.against(
                        baseTargetNumber().getAsInt() + TN_STEP * raises() + (isUnskilled() ? UNSKILLED_PENALTY : 0));
    }

    @Override
    protected final Check<KeepOutcome, KeepResult> definition() {
        return toKeepRoll();
    }

    final TraitRoll resistedBy(TraitRoll opponent) {
        return copy().baseTargetNumber(TN_STEP * opponent.rank())
                .resistance(opponent.rank())
                .build();
    }

    abstract TraitRoll withCharacter(HuntCharacter character);

    abstract TraitRoll withSpendsWillpower(boolean spends);

    /** Such as {@code Agility + firearms}. */
    final String pool() {
        return trait()
                + skill().map(id -> " + " + id + (isUnskilled() ? " (Unskilled)" : ""))
                        .orElse("");
    }

    private int rank() {
        return character().trait(trait());
    }

    private int skillRank() {
        return skill().map(character()::rankOf).orElse(0);
    }

    private ImmutableTraitRoll.Builder copy() {
        return ImmutableTraitRoll.builder().from(this);
    }

    @Value.Check
    void check() {
        character().checkedRaises(raises());
        Require.within("the extra dice", extraDice(), -HuntRules.MOST_RANKS, HuntRules.MOST_RANKS);
    }

    @Override
    public final String toString() {
        return character().name() + " rolls " + pool()
                + (raises() == 0 ? "" : ", " + Wording.counted(raises(), "raise"))
                + (spendsWillpower() ? ", with Willpower" : "") + ": " + toKeepRoll();
    }
}
