package org.tabletoprules.core;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.pool.VectorSums;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/**
 * Dice whose faces show symbols, which add up and may cancel. The dice are rolled in the order that they were added, and
 * a face is typed as its place in its die's list, from 1.
 */
public final class SymbolDice extends Roll<Symbols> {
    static final String BLANK = "blank";

    private static final Splitter SYMBOLS =
            Splitter.on(CharMatcher.whitespace().or(CharMatcher.is(','))).omitEmptyStrings();

    private final ImmutableList<Alike<Kind>> dice;
    private final ImmutableList<Opposed> opposed;
    private final ImmutableList<String> names;

    private record Kind(ImmutableList<List<String>> faces) {}

    private record Opposed(String one, String other) {
        boolean has(String symbol) {
            return one.equals(symbol) || other.equals(symbol);
        }
    }

    private SymbolDice(Iterable<Alike<Kind>> dice, Iterable<Opposed> opposed) {
        this.dice = ImmutableList.copyOf(dice);
        this.opposed = ImmutableSet.copyOf(opposed).asList();
        this.names = Stream.concat(
                        this.dice.stream()
                                .flatMap(kind -> kind.each().faces.stream())
                                .flatMap(List::stream),
                        this.opposed.stream().flatMap(pair -> Stream.of(pair.one, pair.other)))
                .distinct()
                .collect(toImmutableList());
    }

    /** One die. Each face lists its symbols with spaces or commas between them, and {@code ""} is blank. Case matters. */
    public static SymbolDice of(String... faces) {
        return of(Arrays.asList(faces));
    }

    /** As {@link #of(String...)}. */
    public static SymbolDice of(List<String> faces) {
        Require.that(!faces.isEmpty(), "a die needs at least 1 face");
        Kind kind = new Kind(faces.stream()
                .map(face -> SYMBOLS.splitToStream(face)
                        .map(symbol -> Names.checked("a symbol", symbol))
                        .toList())
                .collect(toImmutableList()));
        return new SymbolDice(List.of(new Alike<>(1, kind)), List.of());
    }

    /** So many of each of these dice. */
    public SymbolDice times(int count) {
        Require.that(count >= 0, "a number of dice cannot be negative, got " + count);
        return new SymbolDice(
                dice.stream()
                        .map(kind -> new Alike<>(Ints.saturatedCast((long) kind.count() * count), kind.each()))
                        .toList(),
                opposed);
    }

    /** These dice and then the others. What cancels in either cancels among them all. */
    public SymbolDice plus(SymbolDice others) {
        return new SymbolDice(Iterables.concat(dice, others.dice), Iterables.concat(opposed, others.opposed));
    }

    /** Each of one symbol removes one of the other, once all dice are rolled. Pairs cancel in the order given. */
    public SymbolDice cancelling(String one, String other) {
        Opposed pair = new Opposed(symbol(one), symbol(other));
        Require.that(!pair.one.equals(pair.other), "a symbol cannot cancel itself, got " + Wording.quoted(one));
        return new SymbolDice(dice, Iterables.concat(opposed, List.of(pair)));
    }

    /** How many of one symbol are left. */
    public IntRoll count(String symbol) {
        String counted = symbol(symbol);
        return mapToInt(shown -> shown.count(counted));
    }

    private String symbol(String typed) {
        List<String> symbols = SYMBOLS.splitToList(typed);
        Require.that(symbols.size() == 1, "expected one symbol, got " + Wording.quoted(typed));
        String symbol = Names.checked("a symbol", symbols.get(0));
        Symbols.checkSpelling(symbol, names);
        return symbol;
    }

    @Override
    Symbols rollWith(Rolling rolling) {
        rolling.expect(Alike.size(dice));
        int[] counts = new int[names.size()];
        for (Alike<Kind> kind : dice) {
            Die die = Die.of(kind.each().faces.size());
            ImmutableList.Builder<String> shown = ImmutableList.builder();
            for (int i = 0; i < kind.count(); i++) {
                List<String> face = kind.each().faces.get(rolling.side(die));
                face.forEach(symbol -> counts[names.indexOf(symbol)]++);
                if (rolling.explains()) {
                    shown.add(face.isEmpty() ? BLANK : String.join(" ", face));
                }
            }
            if (rolling.explains() && kind.count() > 0) {
                rolling.record(RollPart.ofCards(() -> notation(kind), shown.build()));
            }
        }
        return cancelled(counts);
    }

    /** Also mends a count that is negative, since it stands for that many of the opposite symbol. */
    private Symbols cancelled(int[] counts) {
        for (Opposed pair : opposed) {
            int one = names.indexOf(pair.one);
            int other = names.indexOf(pair.other);
            int pairs = Math.min(counts[one], counts[other]);
            counts[one] -= pairs;
            counts[other] -= pairs;
        }
        return new Symbols(names, counts);
    }

    @Override
    Weights<Symbols> weigh(Solving solving) {
        if (Alike.size(dice) > solving.limits().faces()) {
            throw LimitException.tooManyFaces("this roll draws", solving.limits());
        }
        // Of two symbols that cancel only each other, the difference is all that matters, which leaves far fewer sums.
        List<Opposed> netted = opposed.stream()
                .filter(pair -> opposed.stream().allMatch(other -> other.has(pair.one) == other.has(pair.other)))
                .toList();
        List<Alike<List<int[]>>> faces = Alike.map(
                dice,
                kind -> kind.faces.stream().map(face -> counts(face, netted)).toList());
        return VectorSums.of(faces, names.size(), this::cancelled, solving);
    }

    private int[] counts(List<String> face, List<Opposed> netted) {
        int[] counts = new int[names.size()];
        face.forEach(symbol -> counts[names.indexOf(symbol)]++);
        for (Opposed pair : netted) {
            counts[names.indexOf(pair.one)] -= counts[names.indexOf(pair.other)];
            counts[names.indexOf(pair.other)] = 0;
        }
        return counts;
    }

    private static String notation(Alike<Kind> kind) {
        return kind.count() + "d" + kind.each().faces.size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SymbolDice that && dice.equals(that.dice) && opposed.equals(that.opposed);
    }

    @Override
    public int hashCode() {
        return Objects.hash(dice, opposed);
    }

    @Override
    public String toString() {
        return Wording.fitted(dice.stream().map(SymbolDice::notation).collect(joining(" and ")) + " of symbols "
                + names
                + opposed.stream()
                        .map(pair -> ", " + pair.one + " against " + pair.other)
                        .collect(joining()));
    }
}
