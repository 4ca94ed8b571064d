package org.tabletoprules.strike.conflict;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.strike.conflict.words.ConflictWord;
import org.tabletoprules.strike.conflict.words.HoldsWord;
import org.tabletoprules.strike.conflict.words.Timing;

/**
 * One thing that an action, a preparation or a trait does, made with {@link ConflictEffects}.
 * It falls on its owner's side in every round, until it is
 * narrowed: Attrition is {@code hit().onOpponent().on(DRAW)}.
 */
@Value.Immutable
public abstract sealed class ConflictEffect extends HoldsWord permits ImmutableConflictEffect {
    ConflictEffect() {}

    static ConflictEffect of(ConflictWord word) {
        return ImmutableConflictEffect.builder().word(word).build();
    }

    abstract ConflictWord word();

    @Override
    protected final Object heldWord() {
        return word();
    }

    @Override
    protected final ConflictEffect holding(Object word) {
        return changed().word((ConflictWord) word).build();
    }

    /** The stable id of what it does, such as {@code next-defense}. */
    public final String kind() {
        return WordType.of(word().getClass()).id();
    }

    /** How much: points, dice, tokens or Hits. It is 1 for a kind that takes none. */
    public final int amount() {
        return word().amount();
    }

    /** The trait that it disables. */
    public final Optional<String> trait() {
        return WordType.namesIn(word(), "trait").findFirst();
    }

    /** See {@link #onOpponent}. */
    @Value.Default
    public boolean isOnOpponent() {
        return false;
    }

    /** The owner's result that it waits for. */
    public abstract Optional<ConflictResult> trigger();

    /** The first round in which it works. */
    @Value.Default
    public int firstRound() {
        return 1;
    }

    /** Empty if it works to the end. */
    public abstract OptionalInt lastRound();

    /** The type of action that it needs. */
    public abstract Optional<ConflictAction.Type> actionType();

    /** Falling on the owner's opponent instead. */
    public final ConflictEffect onOpponent() {
        return changed().isOnOpponent(true).build();
    }

    /** Only after a round with this result. Refused for an effect that works before the dice. */
    @Word(doc = "Only after a round with this result.")
    public final ConflictEffect on(@Key("result") ConflictResult result) {
        return changed().trigger(result).build();
    }

    /** Only in these rounds, both included. */
    @Word(doc = "Only in these rounds, both included.")
    public final ConflictEffect inRounds(@Key("first") int first, @Key("last") int last) {
        return changed().firstRound(first).lastRound(last).build();
    }

    /** Only from this round on. */
    @Word(doc = "Only from this round on.")
    public final ConflictEffect fromRound(@Key("first") int first) {
        return changed().firstRound(first).build();
    }

    /** Once for each member who takes an action of this type, or only for the holder of a trait that has one. */
    public final ConflictEffect perAction(ConflictAction.Type type) {
        return changed().actionType(type).build();
    }

    /** Whether this is one of its rounds. */
    public final boolean worksIn(int round) {
        return round >= firstRound() && round <= lastRound().orElse(round);
    }

    /** What it does, as a sentence to the side that has it. */
    public final String text() {
        return ConflictText.of(List.of(this), "");
    }

    final String rounds() {
        return lastRound().isEmpty()
                ? (firstRound() == 1 ? "" : " from round " + firstRound())
                : lastRound().getAsInt() == firstRound()
                        ? " in round " + firstRound()
                        : " in rounds " + firstRound() + " to " + lastRound().getAsInt();
    }

    final Timing timing() {
        return word().meaning().timing();
    }

    private ImmutableConflictEffect.Builder changed() {
        return ImmutableConflictEffect.builder().from(this);
    }

    @Value.Check
    void check() {
        Require.within(
                "the amount of " + kind(),
                amount(),
                word() instanceof ConflictWord.Signed ? -ConflictRules.LARGEST : 1,
                ConflictRules.LARGEST);
        Require.within("an effect's first round", firstRound(), 1, ConflictRules.LARGEST);
        lastRound()
                .ifPresent(last -> Require.within("an effect's last round", last, firstRound(), ConflictRules.LARGEST));

        Require.that(
                trigger().isEmpty() || timing().isAfterDice(),
                kind() + " works before a round has a result, so it cannot wait for one");
        Require.that(
                timing() != Timing.STANDING || (!isOnOpponent() && actionType().isEmpty()),
                kind() + " changes a rule for its owner, and can be narrowed only by round");
    }

    @Override
    public final String toString() {
        return word().phrase()
                + (isOnOpponent() ? " for the opponent" : "")
                + trigger().map(result -> " on a " + result).orElse("")
                + actionType().map(type -> " per " + type + " action").orElse("")
                + rounds();
    }
}
