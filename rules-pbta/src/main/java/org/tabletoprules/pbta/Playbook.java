package org.tabletoprules.pbta;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.function.UnaryOperator;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.HasExtras;
import org.tabletoprules.core.report.Handout;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.rulebook.Mention;
import org.tabletoprules.pbta.rules.Qualified;
import org.tabletoprules.pbta.text.MoveParts;

/** A type of character: how one is made, and how it grows. Each call gives a new playbook with one more part. */
@Value.Immutable
public abstract sealed class Playbook implements HasExtras<Playbook> permits ImmutablePlaybook {
    Playbook() {}

    /** Its id is made from the name. */
    public static Playbook named(String name) {
        return ImmutablePlaybook.builder()
                .name(Names.checked("the name of a playbook", name))
                .summary("")
                .build();
    }

    public abstract String name();

    /** Made from the name. */
    @Value.Derived
    public String id() {
        return Names.id(name());
    }

    /** Its author's words on it, or empty text. */
    public abstract String summary();

    /** The stats that its lines give, in order. It is empty if they are in the order of the game's, as within a game. */
    public abstract ImmutableList<String> statNames();

    /** With these {@link #statNames}. A stat of the game that they leave out is 0. */
    public abstract Playbook withStatNames(Iterable<String> names);

    /** A new character picks one. */
    public abstract ImmutableList<ImmutableList<Integer>> statLines();

    /** The moves that its characters pick from, and that others may borrow. */
    public abstract ImmutableList<PbtaMove> moves();

    /** The ids of those that a new character has without picking. */
    public abstract ImmutableList<String> startingMoves();

    /** Moves that only {@link SheetEffects#learn} hands out, such as backgrounds and curses. */
    public abstract ImmutableList<PbtaMove> extraMoves();

    /** In force for as long as a character has this playbook. */
    public abstract ImmutableList<MoveRule> rules();

    /** The picks after the stats. */
    public abstract ImmutableList<MoveEffect> creation();

    /** One entry to a box, so an improvement that can be taken twice is listed twice. */
    public abstract ImmutableList<MoveOption> improvements();

    /** Boxes that open under the condition of {@link SheetEffects#improve}. */
    public abstract ImmutableList<MoveOption> advancedImprovements();

    /** What {@link SheetEffects#pickHistory} offers. */
    public abstract ImmutableList<String> history();

    /** With this {@link #summary}. */
    public final Playbook describedAs(String summary) {
        return copy().summary(Wording.oneLine(summary)).build();
    }

    /** Adds a line to pick from: a number for each stat, in the game's order or that of the {@link #statNames}. */
    public final Playbook plusStatLine(int... values) {
        return copy().addStatLines(ImmutableList.copyOf(Ints.asList(values))).build();
    }

    /** Adds moves that every new character of this playbook has. */
    public final Playbook plusStartingMoves(PbtaMove... moves) {
        return copy().addMoves(moves)
                .addAllStartingMoves(Lists.transform(List.of(moves), PbtaMove::id))
                .build();
    }

    /** Adds {@link #moves} to pick from. */
    public final Playbook plusMoves(PbtaMove... moves) {
        return copy().addMoves(moves).build();
    }

    /** Adds {@link #extraMoves}. */
    public final Playbook plusExtraMoves(PbtaMove... moves) {
        return copy().addExtraMoves(moves).build();
    }

    /** Adds {@link #rules}. */
    public final Playbook granting(MoveRule... rules) {
        return copy().addRules(rules).build();
    }

    /** Adds to the {@link #creation}. */
    public final Playbook onCreation(MoveEffect... effects) {
        return copy().addCreation(effects).build();
    }

    /** Adds boxes. Give an option twice for one that can be taken twice. */
    public final Playbook plusImprovements(MoveOption... boxes) {
        return copy().addImprovements(boxes).build();
    }

    /** Adds {@link #advancedImprovements}. */
    public final Playbook plusAdvancedImprovements(MoveOption... boxes) {
        return copy().addAdvancedImprovements(boxes).build();
    }

    /** Adds lines of {@link #history}. */
    public final Playbook plusHistory(String... lines) {
        return copy().addHistory(lines).build();
    }

    /** One of its moves or extra moves, by id or name as people type it. */
    public final PbtaMove move(String name) {
        return Catalogue.of("move of " + name(), Iterables.concat(moves(), extraMoves()), PbtaMove::id, PbtaMove::name)
                .get(name);
    }

    /** Every word in it but those of its moves, with those inside others. */
    @Value.Lazy
    public ImmutableList<MoveWord> words() {
        return MoveParts.of(Iterables.concat(creation(), improvements(), advancedImprovements(), rules()));
    }

    @Value.Lazy
    List<Mention> mentions() {
        return words().stream().flatMap(Mention::inItself).distinct().toList();
    }

    final Playbook withStatsInOrder(List<String> stats) {
        if (statNames().isEmpty()) {
            return this;
        }
        List<String> own = statNames().stream()
                .map(Catalogue.of("stat", stats, Names::id, stat -> stat)::get)
                .toList();
        return copy().statNames(List.of())
                .statLines(statLines().stream()
                        .map(line -> ImmutableList.copyOf(Lists.transform(
                                stats, stat -> own.contains(stat) ? line.get(own.indexOf(stat)) : Integer.valueOf(0))))
                        .toList())
                .build();
    }

    /** Its picks, moves and improvements. */
    public final Handout handout() {
        return Handouts.of(this);
    }

    /** The {@link #handout} as plain text. */
    public final String rulesText() {
        return handout().toText();
    }

    /** What its handout calls the numbers of a line of stats. A game gives its own playbooks these. */
    @Value.Default
    @Value.Auxiliary
    public ImmutableList<String> statLabels() {
        return ImmutableList.of();
    }

    /** With these {@link #statLabels}. */
    public abstract Playbook withStatLabels(Iterable<String> labels);

    /** Its game sets this. */
    @Value.Default
    @Value.Auxiliary
    CardStyle style() {
        return CardStyle.PLAIN;
    }

    abstract Playbook withStyle(CardStyle style);

    /** With each of its lists of moves changed. */
    final Playbook editingMoves(UnaryOperator<List<PbtaMove>> edit) {
        List<PbtaMove> kept = edit.apply(moves());
        return copy().moves(kept)
                .extraMoves(edit.apply(extraMoves()))
                .startingMoves(startingMoves().stream()
                        .filter(Lists.transform(kept, PbtaMove::id)::contains)
                        .toList())
                .build();
    }

    private ImmutablePlaybook.Builder copy() {
        return ImmutablePlaybook.builder().from(this);
    }

    @Value.Check
    void check() {
        Require.that(
                statNames().isEmpty()
                        || statLines().stream()
                                .allMatch(line -> line.size() == statNames().size()),
                "each line of stats needs a number for each of " + Wording.brief(statNames()));
        Qualified.checkStanding(rules(), name());
    }

    @Override
    public final String toString() {
        return Wording.fitted(name()
                + (summary().isEmpty() ? "" : ": " + summary())
                + moves().stream().map(PbtaMove::name).collect(joining(", ", "\n  Moves: ", "")));
    }
}
