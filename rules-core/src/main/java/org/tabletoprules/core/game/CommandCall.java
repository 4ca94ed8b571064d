package org.tabletoprules.core.game;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;

/** A seat takes up the {@link CommandOffer} with this id. A history holds the game's own commands in its place. */
public record CommandCall(Seat seat, String id, ImmutableListMultimap<String, String> arguments)
        implements GameCommand {
    public CommandCall {
        requireNonNull(seat);
        requireNonNull(id);
        requireNonNull(arguments);
    }

    /** A call with no arguments yet, of the {@link CommandOffer} that has this id. */
    public static CommandCall of(Seat seat, String id) {
        return new CommandCall(seat, id, ImmutableListMultimap.of());
    }

    /** With more values for a parameter. */
    public CommandCall with(String parameter, Object... values) {
        return new CommandCall(
                seat,
                id,
                ImmutableListMultimap.<String, String>builder()
                        .putAll(arguments)
                        .putAll(
                                parameter,
                                Stream.of(values).map(Object::toString).toList())
                        .build());
    }

    /** All that were given for the parameter with this id, in order. It is empty if there are none. */
    public ImmutableList<String> values(String parameter) {
        return arguments.get(parameter);
    }

    /** The first value, if there is one. */
    public Optional<String> find(String parameter) {
        return values(parameter).stream().findFirst();
    }

    /** The first value of the parameter with this id. It is refused if there is none. */
    public String text(String parameter) {
        return find(parameter).orElseThrow(() -> new RulesException(id + " needs a value for " + parameter));
    }

    /** 0 if it was left out. */
    public int number(String parameter) {
        return find(parameter).map(Integer::valueOf).orElse(0);
    }

    /** Whether the flag with this id was answered yes. One that was left out is no. */
    public boolean isYes(String parameter) {
        return values(parameter).contains(ChoiceOption.YES.id());
    }

    @Override
    public String toString() {
        return Wording.fitted(Wording.oneLine(seat + ": " + id + (arguments.isEmpty() ? "" : " " + arguments)));
    }
}
