package org.tabletoprules.strike.conflict;

import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.conflict.words.HitWords;
import org.tabletoprules.strike.conflict.words.RuleChange;
import org.tabletoprules.strike.conflict.words.ScoreWords;

/** The general {@link ConflictEffect}s. One that a single trait or preparation has is taken from it, as in {@code FINAL.effects()}. */
public final class ConflictEffects {
    private ConflictEffects() {}

    /** Added to the Advance total. */
    public static ConflictEffect advance(int amount) {
        return ConflictEffect.of(new ScoreWords.Advance(amount));
    }

    /** Added to the Defense total. */
    public static ConflictEffect defense(int amount) {
        return ConflictEffect.of(new ScoreWords.Defense(amount));
    }

    public static ConflictEffect advanceDisadvantage() {
        return ConflictEffect.of(new ScoreWords.AdvanceDisadvantage());
    }

    public static ConflictEffect defenseDisadvantage() {
        return ConflictEffect.of(new ScoreWords.DefenseDisadvantage());
    }

    @Word(doc = "Points to put on either score before this round's dice.")
    public static ConflictEffect earlyPoints(@Key(value = "amount", orElse = "1") int points) {
        return ConflictEffect.of(new ScoreWords.EarlyPoint(points));
    }

    @Word(doc = "Points to put on either score after this round's dice.")
    public static ConflictEffect latePoints(@Key(value = "amount", orElse = "1") int points) {
        return ConflictEffect.of(new ScoreWords.LatePoint(points));
    }

    /** Owed by the member whose action this is. */
    public static ConflictEffect personalConcession() {
        return ConflictEffect.of(new HitWords.PersonalConcession());
    }

    /** The side takes a Hit, which its opponent assigns. */
    public static ConflictEffect hit() {
        return ConflictEffect.of(new HitWords.Hit());
    }

    /** The side takes a Strike, and not a Hit that could be put on a trait. */
    public static ConflictEffect strike() {
        return ConflictEffect.of(new HitWords.Strike());
    }

    /** A Strike that no recovery clears. */
    public static ConflictEffect lastingStrike() {
        return ConflictEffect.of(new HitWords.LastingStrike());
    }

    /** Clears a Strike or regains a trait, after the round's Hits. */
    public static ConflictEffect recovery() {
        return ConflictEffect.of(new HitWords.Recovery());
    }

    /** Added to that total in the next round only. */
    public static ConflictEffect nextAdvance(int amount) {
        return ConflictEffect.of(new ScoreWords.NextAdvance(amount));
    }

    /** Added to that total in the next round only. */
    public static ConflictEffect nextDefense(int amount) {
        return ConflictEffect.of(new ScoreWords.NextDefense(amount));
    }

    /** Changes the Advance score for the rest of the conflict, each time it happens. */
    public static ConflictEffect advanceGrowth(int amount) {
        return ConflictEffect.of(new ScoreWords.AdvanceGrowth(amount));
    }

    /** Changes the Defense score for the rest of the conflict, each time it happens. */
    public static ConflictEffect defenseGrowth(int amount) {
        return ConflictEffect.of(new ScoreWords.DefenseGrowth(amount));
    }

    /** Sees opposing dice before choosing the next round's actions. */
    public static ConflictEffect scouting(int dice) {
        return ConflictEffect.of(new ScoreWords.Scouting(dice));
    }

    @Word(doc = "Each is +1 to either score, kept until it is spent before the dice of some round.")
    public static ConflictEffect earlyTokens(@Key(value = "amount", orElse = "1") int tokens) {
        return ConflictEffect.of(new ScoreWords.EarlyToken(tokens));
    }

    @Word(doc = "Each is +1 to either score, kept until it is spent after the dice of some round.")
    public static ConflictEffect lateTokens(@Key(value = "amount", orElse = "1") int tokens) {
        return ConflictEffect.of(new ScoreWords.LateToken(tokens));
    }

    /** Disables the trait of this name, even an irremovable one. */
    public static ConflictEffect disabling(String trait) {
        return ConflictEffect.of(new HitWords.Disabling(Names.checked("the name of a trait", trait)));
    }

    /** The side wins at once, whatever its opponent's traits. */
    public static ConflictEffect victory() {
        return ConflictEffect.of(new HitWords.Victory());
    }

    /** The side wins each tied comparison, unless its opponent has this too. */
    public static ConflictEffect winningTies() {
        return ConflictEffect.of(new RuleChange.WinningTies());
    }

    /** The side cannot lose a round, and takes a Hit instead. */
    public static ConflictEffect hitForLoss() {
        return ConflictEffect.of(new RuleChange.HitForLoss());
    }

    /** Added to the side's Defense when it would otherwise lose. */
    public static ConflictEffect lastStand(int defense) {
        return ConflictEffect.of(new RuleChange.LastStand(defense));
    }

    /** The side ignores its first Hits of the conflict. */
    public static ConflictEffect ignoredHits(int hits) {
        return ConflictEffect.of(new RuleChange.IgnoredHits(hits));
    }
}
