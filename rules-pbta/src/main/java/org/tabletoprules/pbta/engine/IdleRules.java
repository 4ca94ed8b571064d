package org.tabletoprules.pbta.engine;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveWord;
import org.tabletoprules.pbta.rules.AllOf;
import org.tabletoprules.pbta.rules.Option;
import org.tabletoprules.pbta.rules.Qualified;
import org.tabletoprules.pbta.rules.ReactionRules;
import org.tabletoprules.pbta.rules.RollRules;

/** Finds the rules that can never apply. */
public final class IdleRules {

    private static final ImmutableSet<MoveMoment> PAUSES = ImmutableSet.copyOf(
            Iterables.concat(OfferWindow.OWN_MOMENTS.values(), OfferWindow.OTHERS_MOMENTS.values()));

    private IdleRules() {}

    /**
     * A line on each.
     *
     * @param words all those of one move or playbook, with the ones inside others
     * @param sharedTracks the tracks that its holder cannot have
     */
    public static Stream<String> among(List<MoveWord> words, Set<String> sharedTracks) {
        Set<MoveMoment> unheard = sharedTracks.isEmpty() || words.stream().anyMatch(IdleRules::reachesTheGroup)
                ? Set.of()
                : sharedTracks.stream().map(MoveMoment::ofMarking).collect(toImmutableSet());
        return words.stream()
                .flatMap(word ->
                        whyIdle(word, unheard)
                                .map(why -> Wording.quoted(word.text()) + " can never apply: " + why)
                                .stream());
    }

    private static boolean reachesTheGroup(MoveWord word) {
        return List.of("give", "as", "make", "learn").contains(word.kind())
                && List.of("group", "game-master").contains(word.arguments().get("who"));
    }

    private static Optional<String> whyIdle(MoveWord word, Set<MoveMoment> unheard) {
        if (word instanceof ReactionRules.On on && unheard.contains(on.moment())) {
            return Optional.of("a shared track's marks come to the shared sheet, so put the rule in a master move");
        }
        if (word instanceof ReactionRules.On on && OfferWindow.OTHERS_MOMENTS.containsValue(on.moment())) {
            return Optional.of("that moment is only for offers");
        }
        if (word instanceof ReactionRules.On on && on.moment().equals(MoveMoment.END_OF_MOVE)) {
            return Optional.of("rules can end at that moment, but to react use " + MoveMoment.YOU_MADE_A_MOVE);
        }
        if (word instanceof Option option
                && !option.moment().map(PAUSES::contains).orElse(true)) {
            return Optional.of("play pauses for offers only at " + Wording.list(PAUSES));
        }
        if (word instanceof Qualified rule
                && rule.rule().getClass().getEnclosingClass() == RollRules.class
                && rule.condition().filter(IdleRules::needsAResult).isPresent()) {
            return Optional.of("it is read before the roll has a result");
        }
        return Optional.empty();
    }

    private static boolean needsAResult(MoveCondition condition) {
        return condition instanceof AllOf all
                ? all.conditions().stream().anyMatch(IdleRules::needsAResult)
                : condition.kind().equals("scored");
    }
}
