package org.tabletoprules.strike.conflict;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.conflict.common.Checks;
import org.tabletoprules.strike.text.Words;

/**
 * One thing that an action, a preparation or a trait does. It falls on its owner's side in every round, until it is
 * narrowed: Attrition is {@code ofHit().onOpponent().on(DRAW)}.
 */
@Value.Immutable
public abstract sealed class ConflictEffect permits ImmutableConflictEffect {
    private static final Catalogue<EffectKind> KINDS =
            Catalogue.of("kind of effect", List.of(EffectKind.values()), EffectKind::id, EffectKind::id);

    ConflictEffect() {}

    /** By its {@link #kind}. The amount is 1 for a kind that takes none. */
    public static ConflictEffect of(String kind, int amount) {
        return of(KINDS.get(kind), amount);
    }

    private static ConflictEffect of(EffectKind type, int amount) {
        return ImmutableConflictEffect.builder().type(type).amount(amount).build();
    }

    public static ConflictEffect ofAdvance(int amount) {
        return of(EffectKind.ADVANCE, amount);
    }

    public static ConflictEffect ofDefense(int amount) {
        return of(EffectKind.DEFENSE, amount);
    }

    /** From a preparation or a command: Defense in every round until the side loses one or Pushes. */
    public static ConflictEffect ofHoldingDefense(int amount) {
        return of(EffectKind.HOLDING_DEFENSE, amount);
    }

    public static ConflictEffect ofAdvanceDisadvantage() {
        return of(EffectKind.ADVANCE_DISADVANTAGE, 1);
    }

    public static ConflictEffect ofDefenseDisadvantage() {
        return of(EffectKind.DEFENSE_DISADVANTAGE, 1);
    }

    /** Points to put on either score before this round's dice. */
    public static ConflictEffect ofEarlyPoints(int points) {
        return of(EffectKind.EARLY_POINT, points);
    }

    /** Points to put on either score after this round's dice. */
    public static ConflictEffect ofLatePoints(int points) {
        return of(EffectKind.LATE_POINT, points);
    }

    /** Owed by the member whose action this is. */
    public static ConflictEffect ofPersonalConcession() {
        return of(EffectKind.PERSONAL_CONCESSION, 1);
    }

    /** The side takes a Hit, which its opponent assigns. */
    public static ConflictEffect ofHit() {
        return of(EffectKind.HIT, 1);
    }

    public static ConflictEffect ofStrike() {
        return of(EffectKind.STRIKE, 1);
    }

    /** A Strike that no recovery clears. */
    public static ConflictEffect ofLastingStrike() {
        return of(EffectKind.LASTING_STRIKE, 1);
    }

    /** Clears a Strike or regains a trait, after the round's Hits. */
    public static ConflictEffect ofRecovery() {
        return of(EffectKind.RECOVERY, 1);
    }

    /** Clears a Strike or regains a trait, before the round's Hits. */
    public static ConflictEffect ofEarlierRecovery() {
        return of(EffectKind.EARLIER_RECOVERY, 1);
    }

    public static ConflictEffect ofNextAdvance(int amount) {
        return of(EffectKind.NEXT_ADVANCE, amount);
    }

    public static ConflictEffect ofNextDefense(int amount) {
        return of(EffectKind.NEXT_DEFENSE, amount);
    }

    /** Lowers next round's Defense by the margin of the owner's Advance on a Push, or of its Defense on a Draw. */
    public static ConflictEffect ofNextDefenseLessMargin() {
        return of(EffectKind.NEXT_DEFENSE_LESS_MARGIN, 1);
    }

    /** Changes the Advance score for the rest of the conflict, each time it happens. */
    public static ConflictEffect ofAdvanceGrowth(int amount) {
        return of(EffectKind.ADVANCE_GROWTH, amount);
    }

    /** Changes the Defense score for the rest of the conflict, each time it happens. */
    public static ConflictEffect ofDefenseGrowth(int amount) {
        return of(EffectKind.DEFENSE_GROWTH, amount);
    }

    /** Sees opposing dice before choosing the next round's actions. */
    public static ConflictEffect ofScouting(int dice) {
        return of(EffectKind.SCOUTING, dice);
    }

    /** Sees opposing dice in the round after next. */
    public static ConflictEffect ofLaterScouting(int dice) {
        return of(EffectKind.LATER_SCOUTING, dice);
    }

    /** Each is +1 to either score, kept until it is spent before the dice of some round. */
    public static ConflictEffect ofEarlyTokens(int tokens) {
        return of(EffectKind.EARLY_TOKEN, tokens);
    }

    /** Each is +1 to either score, kept until it is spent after the dice of some round. */
    public static ConflictEffect ofLateTokens(int tokens) {
        return of(EffectKind.LATE_TOKEN, tokens);
    }

    /** One member ignores one Condition for the rest of the conflict. */
    public static ConflictEffect ofReliefForOne() {
        return of(EffectKind.RELIEF_FOR_ONE, 1);
    }

    /** Every member ignores one Condition for the rest of the conflict. */
    public static ConflictEffect ofReliefForAll() {
        return of(EffectKind.RELIEF_FOR_ALL, 1);
    }

    /** Disables the trait of this name, even an irremovable one. */
    public static ConflictEffect ofDisabling(String trait) {
        return ImmutableConflictEffect.builder()
                .type(EffectKind.DISABLING)
                .amount(1)
                .trait(Checks.name("a trait", trait))
                .build();
    }

    /** The side wins at once, whatever its opponent's traits. */
    public static ConflictEffect ofVictory() {
        return of(EffectKind.VICTORY, 1);
    }

    public static ConflictEffect ofWinningTies() {
        return of(EffectKind.WINNING_TIES, 1);
    }

    /** The side cannot lose a round, and takes a Hit instead. */
    public static ConflictEffect ofHitForLoss() {
        return of(EffectKind.HIT_FOR_LOSS, 1);
    }

    /** Added to the side's Defense when it would otherwise lose. */
    public static ConflictEffect ofLastStand(int defense) {
        return of(EffectKind.LAST_STAND, defense);
    }

    /** The side ignores its first Hits of the conflict. */
    public static ConflictEffect ofIgnoredHits(int hits) {
        return of(EffectKind.IGNORED_HITS, hits);
    }

    /** The side may deal a Hit as this change to its opponent's Defense next round. */
    public static ConflictEffect ofHitAsDefense(int amount) {
        return of(EffectKind.HIT_AS_DEFENSE, amount);
    }

    /** The side may recover in place of dealing a Hit. */
    public static ConflictEffect ofHitAsRecovery() {
        return of(EffectKind.HIT_AS_RECOVERY, 1);
    }

    /** The side recovers whenever it deals a Hit. */
    public static ConflictEffect ofRecoveryWithHit() {
        return of(EffectKind.RECOVERY_WITH_HIT, 1);
    }

    /** The opponent cannot clear Strikes. */
    public static ConflictEffect ofStrikeLock() {
        return of(EffectKind.STRIKE_LOCK, 1);
    }

    /** Players who beat this side owe one more Minor Concession. */
    public static ConflictEffect ofExtraConcession() {
        return of(EffectKind.EXTRA_CONCESSION, 1);
    }

    /** The side takes only Basic and Defensive actions. */
    public static ConflictEffect ofNoAdvancing() {
        return of(EffectKind.NO_ADVANCING, 1);
    }

    abstract EffectKind type();

    /** The stable id of what it does, such as {@code next-defense}. */
    public final String kind() {
        return type().id();
    }

    public abstract int amount();

    /** The trait that it disables. */
    public abstract Optional<String> trait();

    @Value.Default
    public boolean isOnOpponent() {
        return false;
    }

    /** The owner's result that it waits for. */
    public abstract Optional<ConflictResult> trigger();

    @Value.Default
    public int firstRound() {
        return 1;
    }

    public abstract OptionalInt lastRound();

    /** The type of action that it needs. */
    public abstract Optional<ConflictAction.Type> actionType();

    public final ConflictEffect onOpponent() {
        return changed().isOnOpponent(true).build();
    }

    /** Only when the owner has this result. A loss that was refused, or turned into a Hit, is no result. */
    public final ConflictEffect on(ConflictResult result) {
        return changed().trigger(result).build();
    }

    public final ConflictEffect inRounds(int first, int last) {
        return changed().firstRound(first).lastRound(last).build();
    }

    public final ConflictEffect fromRound(int first) {
        return changed().firstRound(first).build();
    }

    /** Once for each member who takes an action of this type, or only for the holder of a trait that has one. */
    public final ConflictEffect perAction(ConflictAction.Type type) {
        return changed().actionType(type).build();
    }

    final boolean worksIn(int round) {
        return round >= firstRound() && round <= lastRound().orElse(round);
    }

    /** Whether it is done the moment that a preparation, a secondary goal or a command gives it. */
    final boolean isImmediate() {
        return type().timing == EffectKind.Timing.AFTER_DICE
                && trigger().isEmpty()
                && actionType().isEmpty()
                && firstRound() == 1
                && lastRound().isEmpty();
    }

    private ImmutableConflictEffect.Builder changed() {
        return ImmutableConflictEffect.builder().from(this);
    }

    @Value.Check
    void check() {
        Words.checkBetween(
                "the amount of " + kind(),
                amount(),
                type().isSigned() ? -Checks.LARGEST : 1,
                type().takesAmount() ? Checks.LARGEST : 1);
        Words.checkBetween("an effect's first round", firstRound(), 1, Checks.LARGEST);
        lastRound().ifPresent(last -> Words.checkBetween("an effect's last round", last, firstRound(), Checks.LARGEST));
        Checks.that(
                trait().isPresent() == (type() == EffectKind.DISABLING), "make a disabling effect with ofDisabling");
        Checks.that(
                trigger().isEmpty() || type().timing == EffectKind.Timing.AFTER_DICE,
                kind() + " works before a round has a result, so it cannot wait for one");
        Checks.that(
                type().timing != EffectKind.Timing.STANDING
                        || (!isOnOpponent() && actionType().isEmpty()),
                kind() + " changes a rule for its owner, and can be narrowed only by round");
    }

    @Override
    public final String toString() {
        String rounds = lastRound().isEmpty()
                ? (firstRound() == 1 ? "" : " from round " + firstRound())
                : lastRound().getAsInt() == firstRound()
                        ? " in round " + firstRound()
                        : " in rounds " + firstRound() + " to " + lastRound().getAsInt();
        return type().text(amount())
                + trait().map(name -> " " + name).orElse("")
                + (isOnOpponent() ? " for the opponent" : "")
                + trigger().map(result -> " on a " + result).orElse("")
                + actionType().map(type -> " per " + type + " action").orElse("")
                + rounds;
    }
}
