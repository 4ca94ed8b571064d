package org.tabletoprules.core.game;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Wording;

/** Something that a seat can do unasked, described so that a front end can offer it. A {@link CommandCall} takes it up. */
@Value.Immutable
public abstract sealed class CommandOffer permits ImmutableCommandOffer {
    CommandOffer() {}

    /** {@code command} is given a call whose arguments fit the parameters. */
    public static CommandOffer of(
            String id,
            String name,
            Function<CommandCall, ? extends GameCommand> command,
            CommandParameter... parameters) {
        return ofSeveral(id, name, call -> List.of(command.apply(call)), parameters);
    }

    /** One that comes to several commands. They are obeyed all or none, and undone together. */
    public static CommandOffer ofSeveral(
            String id, String name, Function<CommandCall, List<GameCommand>> commands, CommandParameter... parameters) {
        return ImmutableCommandOffer.builder()
                .id(id)
                .name(name)
                .text("")
                .commands(commands)
                .parameters(Stream.of(parameters)
                        .filter(parameter -> parameter.fewest() > 0 || !parameter.hasNothingToPick())
                        .toList())
                .build();
    }

    /** Differs among the seat's commands. */
    public abstract String id();

    public abstract String name();

    /** What it does, or empty text. */
    public abstract String text();

    /** The id of the sheet that it belongs on. */
    public abstract Optional<String> sheet();

    public abstract ImmutableList<CommandParameter> parameters();

    public abstract CommandOffer withText(String text);

    /** With the id of the {@link DisplaySheet} that it belongs on. */
    public abstract CommandOffer withSheet(String sheet);

    @Value.Auxiliary
    abstract Function<CommandCall, List<GameCommand>> commands();

    final boolean isPossible() {
        return parameters().stream().noneMatch(CommandParameter::hasNothingToPick);
    }

    final List<GameCommand> commandsFor(CommandCall call) {
        Catalogue<CommandParameter> known =
                Catalogue.of("parameter of " + id(), parameters(), CommandParameter::id, CommandParameter::name);
        ImmutableListMultimap.Builder<CommandParameter, String> named = ImmutableListMultimap.builder();
        call.arguments().forEach((name, value) -> named.put(known.get(name), value));
        ImmutableListMultimap<CommandParameter, String> given = named.build();
        ImmutableListMultimap.Builder<String, String> exact = ImmutableListMultimap.builder();
        parameters().forEach(parameter -> exact.putAll(parameter.id(), parameter.checked(given.get(parameter))));
        return commands().apply(new CommandCall(call.seat(), id(), exact.build()));
    }

    @Override
    public final String toString() {
        return Wording.fitted(id() + "(" + Wording.list(parameters()) + ")");
    }
}
