package org.tabletoprules.core;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.notation.Modifier;
import org.tabletoprules.core.notation.Modifier.Kind;
import org.tabletoprules.core.notation.Modifier.Phase;
import org.tabletoprules.core.notation.Modifier.Sign;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;

/** Lists of modifiers: their one form, their numbers and their notation. */
final class Modifiers {
    private Modifiers() {}

    /** In the order in which they apply, with constant faces worked out. */
    static List<Modifier<Term>> ordered(List<Modifier<Term>> written) {
        List<Modifier<Term>> ordered = new ArrayList<>(written.size());
        for (Modifier<Term> modifier : written) {
            ordered.add(modifier.phase() == Phase.KEEP ? modifier : modifier.map(DiceSet::folded));
        }
        ordered.sort((a, b) -> a.inTurn() || b.inTurn()
                ? Boolean.compare(a.inTurn(), b.inTurn())
                : a.phase().compareTo(b.phase()));
        return ordered;
    }

    static ImmutableList<Modifier<Term>> inTurn(List<Modifier<Term>> written) {
        return ordered(written).stream().map(each -> each.withInTurn(true)).collect(toImmutableList());
    }

    static List<Term> numbers(List<Modifier<Term>> modifiers) {
        return modifiers.stream().flatMap(each -> each.number().stream()).toList();
    }

    static List<Modifier<Term>> withNumbers(List<Modifier<Term>> modifiers, UnaryOperator<Term> change) {
        return modifiers.stream().map(each -> each.map(change)).toList();
    }

    /** Every way that the numbers can come out, as constants. */
    static Weights<List<Term>> weigh(List<Term> numbers, Function<Term, Law> laws, Solving solving) {
        Weights<List<Term>> ways = Weights.certain(List.of());
        for (Term number : numbers) {
            ways = ways.combine(
                    solving.table(laws.apply(number)),
                    (known, value) -> Stream.concat(known.stream(), Stream.of(new ConstantTerm(value)))
                            .toList(),
                    solving);
        }
        return ways;
    }

    /** The same as a selection, if they only keep and then count against a plain number. */
    static Optional<Selection> selection(List<Modifier<Term>> modifiers) {
        Selection selection = Selection.ALL;
        for (Modifier<Term> modifier : modifiers) {
            boolean isFirstCount =
                    modifier.kind() == Kind.COUNT && selection.match().isEmpty() && isFixed(modifier);
            if (modifier.phase() != Phase.KEEP && !isFirstCount) {
                return Optional.empty();
            }
            selection = selection.with(modifier);
        }
        return Optional.of(selection);
    }

    static boolean isFixed(Modifier<Term> modifier) {
        return modifier.number().isEmpty() || modifier.number().get() instanceof ConstantTerm;
    }

    /** Only if {@link #isFixed}. */
    static Faces faces(Modifier<Term> modifier, int highestFace) {
        int number = modifier.number().isEmpty()
                ? highestFace
                : modifier.number().get().fixedValue().orElseThrow();
        return switch (modifier.sign()) {
            case EQUAL -> Faces.of(number);
            case AT_LEAST -> Faces.ofAtLeast(number);
            case AT_MOST -> Faces.ofAtMost(number);
        };
    }

    static Modifier<Term> on(Kind kind, Faces faces) {
        Span span = faces.span();
        Sign sign = span.isOpenAbove() ? Sign.AT_LEAST : span.isOpenBelow() ? Sign.AT_MOST : Sign.EQUAL;
        return Modifier.of(kind, sign, new ConstantTerm((int) (span.isOpenBelow() ? span.max() : span.min())));
    }

    /** Whether the check passes, where a refusal only means that the dice need another form. */
    static boolean isAllowed(Supplier<?> check) {
        try {
            return check.get() != null;
        } catch (RulesException refused) {
            return false;
        }
    }

    static boolean endInTarget(List<Modifier<Term>> modifiers) {
        return !modifiers.isEmpty() && modifiers.get(modifiers.size() - 1).hasTarget();
    }

    /** With colons from the first modifier that needs one, or before every one that applies in turn. */
    static String notation(List<Modifier<Term>> modifiers, boolean allColons) {
        StringBuilder text = new StringBuilder();
        boolean colons = allColons;
        for (int i = 0; i < modifiers.size(); i++) {
            Modifier<Term> modifier = modifiers.get(i);
            colons |= modifier.inTurn() && needsColon(modifier, i == 0 ? null : modifiers.get(i - 1));
            text.append(colons && modifier.inTurn() ? ":" : "").append(notation(modifier));
        }
        return text.toString();
    }

    private static boolean needsColon(Modifier<Term> modifier, @Nullable Modifier<Term> before) {
        if (DiceSet.isPerDie(modifier) || modifier.kind() == Kind.DEDUCT || modifier.kind() == Kind.SUBTRACT) {
            return true;
        }
        if (before == null) {
            return false;
        }
        boolean onlyOnce = modifier.phase() == Phase.EXPLODE || modifier.phase() == Phase.COUNT;
        // A comparison straight after an explosion would be read as its threshold.
        return modifier.phase().compareTo(before.phase()) < (onlyOnce ? 1 : 0)
                || (before.phase() == Phase.EXPLODE && modifier.phase() == Phase.COUNT);
    }

    private static String notation(Modifier<Term> modifier) {
        boolean signed =
                modifier.sign() != Sign.EQUAL || modifier.phase() == Phase.EXPLODE || modifier.kind() == Kind.COUNT;
        String number = modifier.number()
                .map(term -> signed
                        ? modifier.sign().spelling() + term.amountNotation()
                        : term.notation().startsWith("-") ? "(" + term.notation() + ")" : term.amountNotation())
                .orElse("");
        return modifier.kind().spelling()
                + number
                + (modifier.cap() == Modifier.UNCAPPED ? "" : "upto" + modifier.cap());
    }
}
