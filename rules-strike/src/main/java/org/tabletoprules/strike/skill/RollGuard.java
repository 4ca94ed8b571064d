package org.tabletoprules.strike.skill;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.text.Words;

/**
 * When an edge or an effect applies. Each word is a Skill, a topic of the task or one of the {@link RollFacts}.
 *
 * @param needs one word of every set has to hold
 * @param bars none of these may hold
 */
public record RollGuard(ImmutableList<ImmutableSet<String>> needs, ImmutableSet<String> bars) {
    public static final RollGuard ALWAYS = new RollGuard(ImmutableList.of(), ImmutableSet.of());

    public RollGuard {
        needs = needs.stream().map(RollGuard::keys).collect(toImmutableList());
        bars = keys(bars);
    }

    private static ImmutableSet<String> keys(Collection<String> words) {
        return words.stream().map(Words::key).collect(toImmutableSet());
    }

    RollGuard needing(String first, String... others) {
        return new RollGuard(
                ImmutableList.<ImmutableSet<String>>builder()
                        .addAll(needs)
                        .add(Words.keys("a topic", first, others))
                        .build(),
                bars);
    }

    RollGuard barring(String first, String... others) {
        return new RollGuard(
                needs, Sets.union(bars, Words.keys("a topic", first, others)).immutableCopy());
    }

    boolean holdsFor(Standing person, SkillTask task) {
        return needs.stream().allMatch(any -> any.stream().anyMatch(fact -> RollFacts.holdsAsKeyed(fact, person, task)))
                && bars.stream().noneMatch(fact -> RollFacts.holdsAsKeyed(fact, person, task));
    }

    Stream<String> words() {
        return Stream.concat(needs.stream().flatMap(Set::stream), bars.stream());
    }

    RollGuard filled(Blanks blanks) {
        return new RollGuard(needs.stream().map(blanks::expand).collect(toImmutableList()), blanks.expand(bars));
    }

    /** Empty text if it always holds. */
    @Override
    public String toString() {
        String on = needs.stream().map(any -> String.join(" or ", any)).collect(joining(" and "));
        return Wording.fitted(Wording.oneLine(
                (on.isEmpty() ? "" : "on " + on) + (bars.isEmpty() ? "" : " unless " + String.join(" or ", bars))));
    }
}
