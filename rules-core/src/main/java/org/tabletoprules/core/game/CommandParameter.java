package org.tabletoprules.core.game;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.OptionalInt;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/** Something that a {@link CommandOffer} needs to be told. It takes {@link #fewest} to {@link #most} values. */
@Value.Immutable
public abstract sealed class CommandParameter permits ImmutableCommandParameter {
    private static final String OPTION = "option";
    private static final String NUMBER = "number";

    CommandParameter() {}

    /** One of these options, by id or label. */
    public static CommandParameter ofOptions(String name, List<ChoiceOption> options) {
        return of(name, OPTION).withOptions(options);
    }

    /** A line of text. Any {@link #options} are suggestions. */
    public static CommandParameter ofText(String name) {
        return of(name, "text");
    }

    /** A whole number from {@code lowest} to {@code highest}, both included. A call with any other is refused. */
    public static CommandParameter ofNumber(String name, int lowest, int highest) {
        return of(name, NUMBER).withLowest(lowest).withHighest(highest);
    }

    /** A square of the {@link DisplayMap}. */
    public static CommandParameter ofSquare(String name) {
        return of(name, "square");
    }

    /** Yes or no, and no if it is left out. */
    public static CommandParameter ofFlag(String name) {
        return of(name, "flag")
                .withOptions(List.of(ChoiceOption.YES, ChoiceOption.NO))
                .optional();
    }

    private static CommandParameter of(String name, String type) {
        return ImmutableCommandParameter.builder()
                .name(name)
                .type(type)
                .fewest(1)
                .most(1)
                .build();
    }

    /** Made from the name. */
    public final String id() {
        return Names.id(name());
    }

    public abstract String name();

    /** {@code option}, {@code text}, {@code number}, {@code square} or {@code flag}. Treat any other as text. */
    public abstract String type();

    public abstract int fewest();

    public abstract int most();

    public abstract ImmutableList<ChoiceOption> options();

    public abstract OptionalInt lowest();

    public abstract OptionalInt highest();

    /** As one that may be left out. */
    public final CommandParameter optional() {
        return withFewest(0);
    }

    /** Taking up to so many values, in place of one. */
    public abstract CommandParameter withMost(int most);

    public abstract CommandParameter withOptions(Iterable<? extends ChoiceOption> options);

    abstract CommandParameter withFewest(int fewest);

    abstract CommandParameter withLowest(int lowest);

    abstract CommandParameter withHighest(int highest);

    final boolean hasNothingToPick() {
        return type().equals(OPTION) && options().isEmpty();
    }

    /** The values that are not blank, with options under their exact ids and numbers in plain digits. */
    final ImmutableList<String> checked(List<String> given) {
        List<String> values = given.stream()
                .map(Wording::oneLine)
                .filter(value -> !value.isEmpty())
                .toList();
        if (values.size() < fewest() || values.size() > most()) {
            throw new RefusalException(
                    Refusal.WRONG_COUNT,
                    name() + " takes " + (fewest() == most() ? "" : fewest() + " to ")
                            + Wording.counted(most(), "value") + ", not " + values.size());
        }
        return values.stream().map(this::checked).collect(toImmutableList());
    }

    private String checked(String value) {
        return switch (type()) {
            case OPTION -> optionId(value);
            case "flag" -> optionId(Names.same(value, "true") ? "yes" : Names.same(value, "false") ? "no" : value);
            case NUMBER -> String.valueOf(number(value));
            default -> Names.checked(name(), value);
        };
    }

    private String optionId(String value) {
        return Referee.optionId(
                Catalogue.of("option for " + name(), options(), ChoiceOption::id, ChoiceOption::label), value);
    }

    private int number(String value) {
        Integer number = Ints.tryParse(value.replaceFirst("^\\+", "").replace('\u2212', '-'));
        if (number == null) {
            throw new RulesException(name() + " must be a whole number, not " + Wording.quoted(value));
        }
        return Require.within(name(), number, lowest().orElseThrow(), highest().orElseThrow());
    }

    @Override
    public final String toString() {
        return id() + (fewest() == 0 ? "?" : "");
    }

    @Value.Check
    void check() {
        Require.that(most() >= 0, "a parameter cannot take a negative number of values");
        Require.that(
                lowest().orElse(Integer.MIN_VALUE) <= highest().orElse(Integer.MAX_VALUE),
                "a parameter's lowest number cannot be above its highest");
    }
}
