package org.tabletoprules.core.game;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Explanation;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.text.Wording;

/** The dice that a game waits for, and what follows from them. A state works this out when asked, and never holds it. */
public final class PendingRoll<G> {
    private final String id;
    private final @Nullable String topic;
    private final Seat seat;
    private final String reason;
    private final Sequel<?, G> sequel;
    private final boolean isSecret;
    private final Optional<String> subject;

    private record Sequel<T, G>(Roll<T> roll, BiFunction<? super T, EventSink, G> next) {}

    private PendingRoll(
            String id,
            @Nullable String topic,
            Seat seat,
            String reason,
            Sequel<?, G> sequel,
            boolean isSecret,
            Optional<String> subject) {
        this.topic = topic;
        this.subject = subject;
        this.id = requireNonNull(id);
        this.seat = requireNonNull(seat);
        this.reason = requireNonNull(reason);
        this.sequel = sequel;
        this.isSecret = isSecret;
    }

    /**
     * {@code next} gives the state after a result. Let the result hold only what the rules read: the odds of the game
     * branch once for each.
     */
    public static <T, G> PendingRoll<G> of(
            String id, Seat seat, String reason, Roll<T> roll, BiFunction<? super T, EventSink, G> next) {
        return new PendingRoll<>(
                id,
                null,
                seat,
                reason,
                new Sequel<>(requireNonNull(roll), requireNonNull(next)),
                false,
                Optional.empty());
    }

    /** Hides the dice from the other seats. */
    public PendingRoll<G> inSecret() {
        return new PendingRoll<>(id, topic, seat, reason, sequel, true, subject);
    }

    /** With this {@link #subject}. */
    public PendingRoll<G> about(String character) {
        return new PendingRoll<>(id, topic, seat, reason, sequel, isSecret, Optional.of(character));
    }

    /** For a roll whose id does not start with its {@link #topic}. */
    public PendingRoll<G> withTopic(String topic) {
        return new PendingRoll<>(id, requireNonNull(topic), seat, reason, sequel, isSecret, subject);
    }

    /** What sort of roll this is: each game's page lists its own. By default it is the id up to the first colon or slash. */
    public String topic() {
        return topic == null ? Choice.topicOf(id) : topic;
    }

    /** The character whom the dice are rolled for, by the name that events use. */
    public Optional<String> subject() {
        return subject;
    }

    /** The same in every release, since saves name their questions by it. */
    public String id() {
        return id;
    }

    /** Whether the other seats must not see the dice. */
    public boolean isSecret() {
        return isSecret;
    }

    /** Who rolls. */
    public Seat seat() {
        return seat;
    }

    /** What the dice are for, in a line for people. */
    public String reason() {
        return reason;
    }

    public Roll<?> roll() {
        return sequel.roll;
    }

    /** The state after these dice, as a roll with odds. */
    public Roll<G> nextState() {
        return nextState(sequel);
    }

    private static <T, G> Roll<G> nextState(Sequel<T, G> sequel) {
        return sequel.roll.map(result -> sequel.next.apply(result, EventSink.unread()));
    }

    G resolve(Roller roller, EventSink events) {
        return resolve(sequel, roller, events);
    }

    private <T> G resolve(Sequel<T, G> typed, Roller roller, EventSink events) {
        if (!events.reads(DiceRolled.class)) {
            return typed.next.apply(typed.roll.roll(roller), events);
        }
        Explanation<T> dice = typed.roll.explain(roller);
        events.add(DiceRolled.class, () -> new DiceRolled(seat, id, reason, dice, isSecret));
        return typed.next.apply(dice.value(), events);
    }

    @Override
    public String toString() {
        return Wording.fitted(seat + " rolls: " + reason);
    }
}
