package org.tabletoprules.core.game;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;

/**
 * A question for one seat, with its legal options. Any {@link #fewest} to {@link #most} of them make a legal answer, so
 * a decision with further limits is put as a run of choices.
 */
@Value.Immutable
public abstract sealed class Choice permits ImmutableChoice {
    /** The move, power or rule that a choice belongs to. */
    public record Cause(String id, String name) {}

    Choice() {}

    /** A choice of exactly one option. */
    public static Choice of(String id, Seat seat, String reason, List<ChoiceOption> options) {
        ImmutableList<ChoiceOption> listed = ImmutableList.copyOf(options);
        Set<String> ids = Sets.newHashSetWithExpectedSize(listed.size());
        for (ChoiceOption option : listed) {
            if (!ids.add(option.id())) {
                throw new RulesException("the choice " + id + " offers " + option.id() + " twice");
            }
        }
        return ImmutableChoice.builder()
                .id(id)
                .seat(seat)
                .reason(reason)
                .options(listed)
                .build();
    }

    /** A yes or no that the seat can settle once and for all: see {@link Playthrough#withHabit}. */
    public static Choice ofTrigger(String id, Seat seat, String reason, String trigger) {
        return of(id, seat, reason, ImmutableList.of(ChoiceOption.YES, ChoiceOption.NO))
                .withTrigger(trigger);
    }

    /** Differs among the open choices, and is the same in every release, since saves name their questions by it. */
    public abstract String id();

    /**
     * What sort of question this is, such as {@code target}: each game's page lists its own. By default it is the id up to
     * the first colon or slash. Read this and {@link #subject}, and never parse the id.
     */
    public final String topic() {
        return statedTopic().orElseGet(() -> topicOf(id()));
    }

    abstract Optional<String> statedTopic();

    public abstract Seat seat();

    /** The character who decides or acts, by the name that events use. One seat may play many. */
    public abstract Optional<String> subject();

    /** In a {@link Snapshot}, the id of the subject's sheet. */
    public abstract Optional<String> sheet();

    /** In a {@link Snapshot}, what it belongs to. A menu of things to start has none. */
    public abstract Optional<Cause> cause();

    /** Whether play can go on without an answer, as with a standing menu or "anyone may help". */
    @Value.Default
    public boolean isOptional() {
        return false;
    }

    /** The question, in a line for people. */
    public abstract String reason();

    public abstract ImmutableList<ChoiceOption> options();

    @Value.Default
    public int fewest() {
        return 1;
    }

    @Value.Default
    public int most() {
        return 1;
    }

    /** Whether an answer may pick one option more than once. */
    @Value.Default
    public boolean allowsRepeats() {
        return false;
    }

    /** Whether the other seats must not see the answer until the game shows it. */
    @Value.Default
    public boolean isSecret() {
        return false;
    }

    /** What else the choice accepts in place of options, such as "a route, square by square". The game checks it. */
    public abstract Optional<String> freeForm();

    /** The kind of optional trigger that this is, such as {@code opportunity}. */
    public abstract Optional<String> trigger();

    /** Asks for {@code fewest} to {@code most} different options. */
    public final Choice picking(int fewest, int most) {
        return withFewest(0).withMost(most).withFewest(fewest);
    }

    /** Asks for {@code fewest} to {@code most} options, which need not differ. */
    public final Choice pickingWithRepeats(int fewest, int most) {
        return withAllowsRepeats(true).picking(fewest, most);
    }

    public final Choice inSecret() {
        return withIsSecret(true);
    }

    /**
     * Also accepting picks that are not options, which the game must check. The description tells people what to type.
     */
    public abstract Choice withFreeForm(String description);

    /** With the id of the subject's {@link DisplaySheet}. */
    public abstract Choice withSheet(String sheet);

    public abstract Choice withCause(Cause cause);

    /** With the {@link ChoiceOption#text} that the function gives for each option's id. */
    public final Choice withOptionTexts(UnaryOperator<String> textOf) {
        return ((ImmutableChoice) this)
                .withOptions(options().stream()
                        .map(option -> option.withText(textOf.apply(option.id())))
                        .toList());
    }

    /** With this {@link #topic}, in place of the one that its id gives. */
    public final Choice withTopic(String topic) {
        return ((ImmutableChoice) this)
                .withStatedTopic(Optional.of(topic).filter(stated -> !stated.equals(topicOf(id()))));
    }

    /** With this {@link #subject}. */
    public final Choice about(String subject) {
        return withSubject(subject);
    }

    /** As a choice that {@link #isOptional}. */
    public final Choice optional() {
        return withIsOptional(true);
    }

    /** Its seat's answer. Options go by id or label, and are checked when the answer is given. */
    public final Answer answer(String... picks) {
        return answer(List.of(picks));
    }

    /** Its seat's answer. Options go by id or label, and are checked when the answer is given. */
    public final Answer answer(List<String> picks) {
        return new Answer(seat(), id(), ImmutableList.copyOf(picks));
    }

    /** Whether an option has exactly this id. */
    public final boolean offers(String optionId) {
        for (ChoiceOption option : options()) {
            if (option.id().equals(optionId)) {
                return true;
            }
        }
        return false;
    }

    final Catalogue<ChoiceOption> catalogue() {
        return Catalogue.of("option", options(), ChoiceOption::id, ChoiceOption::label);
    }

    static String topicOf(String id) {
        int end = CharMatcher.anyOf(":/").indexIn(id);
        return end < 0 ? id : id.substring(0, end);
    }

    abstract Choice withSubject(String subject);

    abstract Choice withIsOptional(boolean isOptional);

    abstract Choice withFewest(int fewest);

    abstract Choice withMost(int most);

    abstract Choice withAllowsRepeats(boolean allowsRepeats);

    abstract Choice withIsSecret(boolean isSecret);

    abstract Choice withTrigger(String trigger);

    @Value.Check
    void check() {
        if (options().isEmpty()) {
            throw new RulesException("the choice " + id() + " has no options");
        }
        if (fewest() < 0
                || most() < Math.max(1, fewest())
                || (!allowsRepeats() && fewest() > options().size())) {
            throw new RulesException("the choice " + id() + " cannot ask for " + fewest() + " to " + most() + " of "
                    + options().size() + " options");
        }
    }

    final String count() {
        return fewest() == most() ? String.valueOf(most()) : fewest() + " to " + most();
    }

    @Override
    public final String toString() {
        return Wording.fitted(seat() + ": " + reason() + (fewest() == 1 && most() == 1 ? "" : " (pick " + count() + ")")
                + options().stream().map(ChoiceOption::id).collect(joining(", ", " [", "]")));
    }
}
