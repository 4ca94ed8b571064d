package org.tabletoprules.strike.conflict;

import org.tabletoprules.strike.conflict.common.Checks;

/** The vocabulary of {@link ConflictEffect}. */
public final class ConflictEffects {
    private ConflictEffects() {}

    /** Added to the Advance total. */
    public static ConflictEffect advance(int amount) {
        return ConflictEffect.of(EffectKind.ADVANCE, amount);
    }

    /** Added to the Defense total. */
    public static ConflictEffect defense(int amount) {
        return ConflictEffect.of(EffectKind.DEFENSE, amount);
    }

    /** From a preparation or a command: Defense in every round until the side loses one or Pushes. */
    public static ConflictEffect holdingDefense(int amount) {
        return ConflictEffect.of(EffectKind.HOLDING_DEFENSE, amount);
    }

    public static ConflictEffect advanceDisadvantage() {
        return ConflictEffect.of(EffectKind.ADVANCE_DISADVANTAGE, 1);
    }

    public static ConflictEffect defenseDisadvantage() {
        return ConflictEffect.of(EffectKind.DEFENSE_DISADVANTAGE, 1);
    }

    /** Points to put on either score before this round's dice. */
    public static ConflictEffect earlyPoints(int points) {
        return ConflictEffect.of(EffectKind.EARLY_POINT, points);
    }

    /** Points to put on either score after this round's dice. */
    public static ConflictEffect latePoints(int points) {
        return ConflictEffect.of(EffectKind.LATE_POINT, points);
    }

    /** Owed by the member whose action this is. */
    public static ConflictEffect personalConcession() {
        return ConflictEffect.of(EffectKind.PERSONAL_CONCESSION, 1);
    }

    /** The side takes a Hit, which its opponent assigns. */
    public static ConflictEffect hit() {
        return ConflictEffect.of(EffectKind.HIT, 1);
    }

    /** The side takes a Strike, and not a Hit that could be put on a trait. */
    public static ConflictEffect strike() {
        return ConflictEffect.of(EffectKind.STRIKE, 1);
    }

    /** A Strike that no recovery clears. */
    public static ConflictEffect lastingStrike() {
        return ConflictEffect.of(EffectKind.LASTING_STRIKE, 1);
    }

    /** Clears a Strike or regains a trait, after the round's Hits. */
    public static ConflictEffect recovery() {
        return ConflictEffect.of(EffectKind.RECOVERY, 1);
    }

    /** Clears a Strike or regains a trait, before the round's Hits. */
    public static ConflictEffect earlierRecovery() {
        return ConflictEffect.of(EffectKind.EARLIER_RECOVERY, 1);
    }

    /** Added to that total in the next round only. */
    public static ConflictEffect nextAdvance(int amount) {
        return ConflictEffect.of(EffectKind.NEXT_ADVANCE, amount);
    }

    /** Added to that total in the next round only. */
    public static ConflictEffect nextDefense(int amount) {
        return ConflictEffect.of(EffectKind.NEXT_DEFENSE, amount);
    }

    /** Lowers next round's Defense by the margin of the owner's Advance on a Push, or of its Defense on a Draw. */
    public static ConflictEffect nextDefenseLessMargin() {
        return ConflictEffect.of(EffectKind.NEXT_DEFENSE_LESS_MARGIN, 1);
    }

    /** Changes the Advance score for the rest of the conflict, each time it happens. */
    public static ConflictEffect advanceGrowth(int amount) {
        return ConflictEffect.of(EffectKind.ADVANCE_GROWTH, amount);
    }

    /** Changes the Defense score for the rest of the conflict, each time it happens. */
    public static ConflictEffect defenseGrowth(int amount) {
        return ConflictEffect.of(EffectKind.DEFENSE_GROWTH, amount);
    }

    /** Sees opposing dice before choosing the next round's actions. */
    public static ConflictEffect scouting(int dice) {
        return ConflictEffect.of(EffectKind.SCOUTING, dice);
    }

    /** Sees opposing dice in the round after next. */
    public static ConflictEffect laterScouting(int dice) {
        return ConflictEffect.of(EffectKind.LATER_SCOUTING, dice);
    }

    /** Each is +1 to either score, kept until it is spent before the dice of some round. */
    public static ConflictEffect earlyTokens(int tokens) {
        return ConflictEffect.of(EffectKind.EARLY_TOKEN, tokens);
    }

    /** Each is +1 to either score, kept until it is spent after the dice of some round. */
    public static ConflictEffect lateTokens(int tokens) {
        return ConflictEffect.of(EffectKind.LATE_TOKEN, tokens);
    }

    /** One member ignores one Condition for the rest of the conflict. */
    public static ConflictEffect reliefForOne() {
        return ConflictEffect.of(EffectKind.RELIEF_FOR_ONE, 1);
    }

    /** Every member ignores one Condition for the rest of the conflict. */
    public static ConflictEffect reliefForAll() {
        return ConflictEffect.of(EffectKind.RELIEF_FOR_ALL, 1);
    }

    /** Disables the trait of this name, even an irremovable one. */
    public static ConflictEffect disabling(String trait) {
        return ImmutableConflictEffect.builder()
                .type(EffectKind.DISABLING)
                .amount(1)
                .trait(Checks.name("a trait", trait))
                .build();
    }

    /** The side wins at once, whatever its opponent's traits. */
    public static ConflictEffect victory() {
        return ConflictEffect.of(EffectKind.VICTORY, 1);
    }

    /** The side wins each tied comparison, unless its opponent has this too. */
    public static ConflictEffect winningTies() {
        return ConflictEffect.of(EffectKind.WINNING_TIES, 1);
    }

    /** The side cannot lose a round, and takes a Hit instead. */
    public static ConflictEffect hitForLoss() {
        return ConflictEffect.of(EffectKind.HIT_FOR_LOSS, 1);
    }

    /** Added to the side's Defense when it would otherwise lose. */
    public static ConflictEffect lastStand(int defense) {
        return ConflictEffect.of(EffectKind.LAST_STAND, defense);
    }

    /** The side ignores its first Hits of the conflict. */
    public static ConflictEffect ignoredHits(int hits) {
        return ConflictEffect.of(EffectKind.IGNORED_HITS, hits);
    }

    /** The side may deal a Hit as this change to its opponent's Defense next round. */
    public static ConflictEffect hitAsDefense(int amount) {
        return ConflictEffect.of(EffectKind.HIT_AS_DEFENSE, amount);
    }

    /** The side may recover in place of dealing a Hit. */
    public static ConflictEffect hitAsRecovery() {
        return ConflictEffect.of(EffectKind.HIT_AS_RECOVERY, 1);
    }

    /** The side recovers whenever it deals a Hit. */
    public static ConflictEffect recoveryWithHit() {
        return ConflictEffect.of(EffectKind.RECOVERY_WITH_HIT, 1);
    }

    /** The opponent cannot clear Strikes. */
    public static ConflictEffect strikeLock() {
        return ConflictEffect.of(EffectKind.STRIKE_LOCK, 1);
    }

    /** Players who beat this side owe one more Minor Concession. */
    public static ConflictEffect extraConcession() {
        return ConflictEffect.of(EffectKind.EXTRA_CONCESSION, 1);
    }

    /** The side takes only Basic and Defensive actions. */
    public static ConflictEffect noAdvancing() {
        return ConflictEffect.of(EffectKind.NO_ADVANCING, 1);
    }
}
