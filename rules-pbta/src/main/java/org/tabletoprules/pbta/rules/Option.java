package org.tabletoprules.pbta.rules;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveWord;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Phrases;

/** The data of a {@link MoveOption}. */
@Word(id = "option", doc = "An entry in a list to choose from, or a way to spend hold.")
public record Option(
        @Key(value = "label", names = "option") String label,
        @Key("effects") ImmutableList<MoveEffect> effects,
        @Key("condition") Optional<MoveCondition> condition,
        @Key("moment") Optional<MoveMoment> moment,
        @Key("repeats") boolean repeats,
        @Key(value = "id", names = "option") Optional<String> ownId)
        implements MoveOption {
    /** What comes before a list, by which a card finds one that it has twice. */
    public static final String THESE = "these: ";

    public Option {
        ownId = ownId.map(MoveNames::id);
        label = Phrases.line("an option's label", label);
    }

    public static Option of(MoveOption option) {
        return (Option) option;
    }

    /** What all of them do alike is said once. */
    public static String textOf(List<MoveOption> options) {
        List<Option> all = Lists.transform(options, Option::of);
        String shared =
                all.size() > 1 && all.stream().map(Option::terms).distinct().count() == 1
                        ? all.get(0).terms()
                        : "";
        String list = all.stream()
                .map(option -> shared.isEmpty() ? option.text() : option.label)
                .distinct()
                .collect(joining("; "))
                .replace("?; ", "? ");
        return shared.isEmpty() ? list : list + " (in each case, " + shared + ")";
    }

    @Override
    public String id() {
        return ownId.orElseGet(() -> Names.id(label));
    }

    @Override
    public MoveOption identifiedBy(String id) {
        return new Option(label, effects, condition, moment, repeats, Optional.of(id));
    }

    @Override
    public MoveOption when(MoveCondition test) {

        return new Option(label, effects, AllOf.both(condition, test), moment, repeats, ownId);
    }

    @Override
    public MoveOption at(MoveMoment time) {
        return new Option(label, effects, condition, Optional.of(time), repeats, ownId);
    }

    @Override
    public MoveOption repeatable() {
        return new Option(label, effects, condition, moment, true, ownId);
    }

    public ChoiceOption listed() {
        return ChoiceOption.of(id(), label);
    }

    /** When it can be taken and what it does, without what its label says already. */
    private String terms() {
        String test = Phrases.texts(condition.stream()
                        .flatMap(AllOf::partsOf)
                        .filter(part -> !repeatsLabel(part))
                        .toList())
                .collect(joining(" and "));
        List<MoveEffect> told = told();
        String terms = Stream.of(
                        moment.map(Phrases::when).orElse(""),
                        test.isEmpty() ? "" : (told.isEmpty() ? "only if " : "if ") + test,
                        told.isEmpty() ? "" : Phrases.series(told))
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
        return moment.map(time -> Phrases.at(time, terms)).orElse(terms);
    }

    private List<MoveEffect> told() {
        return effects.stream()
                .filter(effect -> !repeatsLabel(effect) && !effect.text().isEmpty())
                .toList();
    }

    /** Whether the word only gives what the label names, or checks that you lack it. */
    private boolean repeatsLabel(MoveWord word) {
        if (word.arguments().get("condition") instanceof MoveWord inner
                && word.kind().equals("not")) {
            return repeatsLabel(inner);
        }
        Object named = switch (word.kind()) {
            case "learn", "knows" -> word.arguments().get("move");
            case "has-trait" -> word.arguments().get("value");
            case "write" -> word.arguments().get("values");
            default -> null;
        };
        return named != null && Names.id(named.toString()).equals(id());
    }

    @Override
    public String toString() {
        if (told().size() == 1
                && terms().equals(told().get(0).text())
                && told().get(0).kind().equals("gain")
                && told().get(0).arguments().get("gear") instanceof String gear
                && gear.startsWith(label)) {
            return gear;
        }
        return terms().isEmpty() ? label : label + " (" + terms() + ")";
    }
}
