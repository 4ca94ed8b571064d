package org.tabletoprules.pbta.engine;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.game.RefusalException;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.text.Phrases;

/**
 * What a frame asks, before it is given an id and a seat.
 *
 * @param decider the name of a sheet
 * @param isOptional whether play goes on without an answer
 * @param barred why each option that the list leaves out is not legal, by its id
 */
public record Question(
        Topic topic,
        String decider,
        String title,
        ImmutableList<ChoiceOption> options,
        int fewest,
        int most,
        boolean repeats,
        boolean takesOwnWords,
        boolean isOptional,
        ImmutableMap<String, String> barred) {

    /** Asks for as many as there are, if that is fewer. */
    public static Question of(
            Topic topic, String decider, String title, Iterable<ChoiceOption> options, int fewest, int most) {
        return among(topic, decider, title, options, option -> option, option -> Optional.empty(), fewest, most);
    }

    /** The items that are not barred. Of several with one id, the first legal one counts. */
    public static <T> Question among(
            Topic topic,
            String decider,
            String title,
            Iterable<T> items,
            Function<T, ChoiceOption> listing,
            Function<T, Optional<String>> whyBarred,
            int fewest,
            int most) {
        Map<String, ChoiceOption> legal = new LinkedHashMap<>();
        Map<String, String> barred = new LinkedHashMap<>();
        for (T item : items) {
            ChoiceOption option = listing.apply(item);
            whyBarred
                    .apply(item)
                    .ifPresentOrElse(
                            reason -> barred.put(option.id(), option.label() + " " + reason),
                            () -> legal.putIfAbsent(option.id(), option));
        }
        barred.keySet().removeAll(legal.keySet());
        ImmutableList<ChoiceOption> options = ImmutableList.copyOf(legal.values());
        int least = Math.min(fewest, options.size());
        int limit = Math.min(most, options.size());
        return new Question(
                topic, decider, title, options, least, limit, false, false, false, ImmutableMap.copyOf(barred));
    }

    /** The most harmful comes first, so that it is the default. */
    public static Question ofWeapon(PbtaSheet sheet, Predicate<PbtaGear> filter) {
        List<ChoiceOption> weapons = sheet.gear().stream()
                .filter(gear -> gear.isWeapon() && filter.test(gear))
                .sorted(Comparator.comparingInt(gear -> -gear.harm().orElse(0)))
                .map(gear -> ChoiceOption.of(gear.id(), gear.toString()))
                .toList();
        return of(Topic.WEAPON, sheet.name(), "Weapon", weapons, 1, 1);
    }

    public static ChoiceOption listed(PbtaMove move) {
        return ChoiceOption.of(move.id(), move.name());
    }

    public static ChoiceOption listed(PbtaSheet sheet) {
        return ChoiceOption.of(sheet.name());
    }

    /** With those of the picks that it offers at the head of its options. */
    Question startingWith(List<String> picks) {
        if (picks.isEmpty()) {
            return this;
        }
        Stream<ChoiceOption> first = picks.stream()
                .flatMap(pick -> optionId(pick).stream())
                .flatMap(id -> options.stream().filter(option -> option.id().equals(id)));
        ImmutableList<ChoiceOption> ordered =
                Stream.concat(first, options.stream()).distinct().collect(toImmutableList());
        return new Question(topic, decider, title, ordered, fewest, most, repeats, takesOwnWords, isOptional, barred);
    }

    Question repeating(int count) {
        return new Question(topic, decider, title, options, count, count, true, false, isOptional, barred);
    }

    public Question takingOwnWords(int least, int limit) {
        return new Question(topic, decider, title, options, least, limit, false, true, isOptional, barred);
    }

    public Question optional() {
        return new Question(topic, decider, title, options, fewest, most, repeats, takesOwnWords, true, barred);
    }

    /** The only legal answer, if there is just one. */
    Optional<List<String>> forcedPicks() {
        return !takesOwnWords && !repeats && options.size() == fewest
                ? Optional.of(Lists.transform(options, ChoiceOption::id))
                : Optional.empty();
    }

    Choice toChoice(String prefix, Seat seat, boolean isShared) {
        boolean isPlain = seat.name().equals(decider) || isShared;
        Choice choice = Choice.of(
                        prefix + "/" + Names.id(title) + "/" + Names.id(decider),
                        seat,
                        isPlain ? title : title + " (" + decider + ")",
                        options)
                .withTopic(topic.id())
                .about(decider);
        choice = isOptional ? choice.optional() : choice;
        choice = repeats ? choice.pickingWithRepeats(fewest, most) : choice.picking(fewest, most);
        return takesOwnWords ? choice.withFreeForm("your own words") : choice;
    }

    /** The game layer leaves an answer in one's own words unchecked. */
    public void check(List<String> picks) {
        if (picks.size() < fewest || picks.size() > most) {
            throw new RefusalException(
                    Refusal.WRONG_COUNT, title + ": pick " + Phrases.count(fewest, most) + ", not " + picks.size());
        }
        if (!repeats && picks.stream().map(Names::id).distinct().count() < picks.size()) {
            throw new RefusalException(Refusal.WRONG_COUNT, title + ": each option can be picked only once");
        }
        for (String pick : picks) {
            checkNotBarred(Phrases.line("an answer", pick));
        }
    }

    public void checkNotBarred(String pick) {
        String reason = barred.get(Names.id(pick));
        if (reason != null) {
            throw new RefusalException(Refusal.ILLEGAL, reason);
        }
    }

    public Optional<String> optionId(String pick) {
        String id = Names.id(pick);
        return options.stream()
                .filter(option ->
                        option.id().equals(id) || Names.id(option.label()).equals(id))
                .map(ChoiceOption::id)
                .findFirst();
    }
}
