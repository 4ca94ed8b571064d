package org.tabletoprules.pbta;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.pbta.PbtaEvents.OptionPicked;

/** The data of a {@link MoveOption}. */
record Option(
        String label,
        ImmutableList<MoveEffect> effects,
        Optional<MoveCondition> condition,
        Optional<MoveMoment> moment,
        boolean repeats)
        implements MoveOption {
    Option {
        label = Names.required(label, "an option's label");
    }

    static Option of(MoveOption option) {
        return (Option) option;
    }

    @Override
    public String id() {
        return Names.id(label);
    }

    @Override
    public MoveOption when(MoveCondition test) {
        MoveCondition both = condition.map(old -> MoveConditions.all(old, test)).orElse(test);
        return new Option(label, effects, Optional.of(both), moment, repeats);
    }

    @Override
    public MoveOption at(MoveMoment time) {
        return new Option(label, effects, condition, Optional.of(time), repeats);
    }

    @Override
    public MoveOption repeatable() {
        return new Option(label, effects, condition, moment, true);
    }

    Optional<String> whyBarred(Board board, Scope scope) {
        return board.whyForbidden(id(), scope).or(() -> condition.flatMap(test -> board.unmet(test, scope)));
    }

    ChoiceOption listed() {
        return ChoiceOption.of(id(), label);
    }

    void take(Run run, Scope scope) {
        run.tell(OptionPicked.class, () -> new OptionPicked(scope.self(), id(), label, scope.source()));
        run.next(effects, scope);
    }

    @Override
    public String text() {
        String terms = Stream.of(
                        moment.map(MoveMoment::whenText),
                        condition.map(test -> "if " + test.text()),
                        effects.isEmpty() ? Optional.<String>empty() : Optional.of(Phrases.series(effects)))
                .flatMap(Optional::stream)
                .collect(joining(", "));
        return terms.isEmpty() ? label : label + " [" + terms + "]";
    }

    @Override
    public String toString() {
        return Phrases.fitted(text());
    }
}
