package org.tabletoprules.core;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.notation.Dialect;
import org.tabletoprules.core.notation.Misread;
import org.tabletoprules.core.notation.Modifier;
import org.tabletoprules.core.notation.Modifier.Phase;
import org.tabletoprules.core.notation.Syntax;
import org.tabletoprules.core.text.Wording;

/** Gives parsed notation its meaning as a term. Here division rounds down; {@link FormulaBuilder} keeps fractions. */
final class TermBuilder {
    private final Dialect dialect;
    private final Limits limits;

    /** Whether each part is checked by itself, which is slower but finds the place of a refusal. */
    private final boolean checksParts;

    private TermBuilder(Dialect dialect, Limits limits, boolean checksParts) {
        this.dialect = dialect;
        this.limits = limits;
        this.checksParts = checksParts;
    }

    static Dice parse(String text, Dialect dialect, Limits limits) {
        if (text.length() > limits.textLength()) {
            throw new NotationException(
                    text,
                    limits.textLength(),
                    "the text is too long: " + Wording.number(text.length()) + " characters, where the limit is "
                            + Wording.number(limits.textLength()) + "; raise it with Limits.withTextLength");
        }
        try {
            Dialect.Parsed parsed = dialect.parse(text, limits);
            try {
                Dice dice = new Dice(new TermBuilder(dialect, limits, false).term(parsed.roll()), parsed.comment());
                dice.extent().checkFaces(limits);
                return dice;
            } catch (RulesException | Misread somewhere) {
                return new Dice(new TermBuilder(dialect, limits, true).term(parsed.roll()), parsed.comment());
            }
        } catch (Misread refusal) {
            throw new NotationException(text, refusal.index(), String.valueOf(refusal.getMessage()));
        }
    }

    Term term(Syntax syntax) {
        try {
            Term term = unchecked(syntax);
            if (checksParts) {
                term.extent().checkFaces(limits);
            }
            return term;
        } catch (RulesException refusal) {
            throw new Misread(syntax.at(), String.valueOf(refusal.getMessage()));
        }
    }

    private Term unchecked(Syntax syntax) {
        if (syntax instanceof Syntax.Literal number) {
            return constant(number);
        } else if (syntax instanceof Syntax.Pool pool) {
            return pool(pool);
        } else if (syntax instanceof Syntax.Sum sum) {
            return SumTerm.of(operands(sum.links()));
        } else if (syntax instanceof Syntax.Product product) {
            return product(operands(product.links()));
        } else if (syntax instanceof Syntax.Variable variable) {
            return VariableTerm.of(variable.name());
        } else if (syntax instanceof Syntax.Negation negation) {
            return NegatedTerm.of(term(negation.term()));
        } else if (syntax instanceof Syntax.Labelled labelled) {
            return LabelledTerm.of(term(labelled.term()), labelled.label());
        } else if (syntax instanceof Syntax.Inline inline) {
            return term(inline.term());
        } else if (syntax instanceof Syntax.Call call) {
            return call(call);
        } else if (syntax instanceof Syntax.Mixed mixed) {
            return SteppedTerm.ofMixed(
                    mixed.pools().stream().map(pool -> set(pool, count(pool))).toList(), modifiers(mixed.modifiers()));
        }
        Syntax.Group group = (Syntax.Group) syntax;
        return FormulaGroup.of(wholes(group.members()), modifiers(group.modifiers()))
                .asTerm(isMeant(group.modifiers()));
    }

    private static Term constant(Syntax.Literal number) {
        if (number.isFractional()) {
            throw new RulesException(
                    number.value().scale() > 0
                            ? "numbers are whole here; multiply and divide, as in 2d6*3/2, or round, as in floor(2d6*1.5)"
                            : "this number is too large; the most is " + Wording.number(Integer.MAX_VALUE));
        }
        return new ConstantTerm(number.value().intValue());
    }

    private List<Operand> operands(List<Syntax.Link> links) {
        List<Operand> operands = new ArrayList<>(links.size());
        for (Syntax.Link link : links) {
            operands.add(new Operand(link.inverse(), term(link.term())));
        }
        return operands;
    }

    private Term product(List<Operand> operands) {
        if (dialect == Dialect.COMMON && ProductTerm.roundsAConstantFactor(operands)) {
            throw new RulesException("this division is rounded down before it multiplies, so 1/2*d8 is always 0;"
                    + " divide last, as in d8*1/2, or write floor(3/2)*d8 if that is meant");
        }
        return ProductTerm.of(operands);
    }

    private Term call(Syntax.Call call) {
        if (call.rounds()) {
            return RoundedTerm.of(
                    Rounding.named(call.function()),
                    new FormulaBuilder(this).formula(call.arguments().get(0)));
        }
        boolean highest = call.function().equals("max");
        return highest || call.function().equals("min")
                ? ExtremeTerm.of(
                        highest, call.arguments().stream().map(this::term).toList())
                : RoundedTerm.of(Rounding.UNWRITTEN, FormulaBuilder.call(call.function(), wholes(call.arguments())));
    }

    private List<Formula> wholes(List<Syntax> members) {
        return members.stream()
                .<Formula>map(member -> new Formula.Whole(term(member)))
                .toList();
    }

    private Term pool(Syntax.Pool pool) {
        Term count = count(pool);
        // The commonest dice, which at most keep or drop, need none of the work below.
        if (dialect == Dialect.COMMON
                && count instanceof ConstantTerm dice
                && dice.value() > 0
                && pool.sides() instanceof Syntax.Literal number
                && number.value().signum() > 0
                && !number.isFractional()) {
            Selection keeps = onlyKeeps(pool.modifiers());
            if (keeps != null) {
                return new PoolTerm(count, DieRule.plain(Die.of(number.value().intValue())), keeps);
            }
        }
        boolean negated = dialect == Dialect.FOUNDRY && isNegative(count);
        DiceSet set = set(pool, negated ? NegatedTerm.of(DiceSet.folded(count)) : count);
        boolean meant = isMeant(pool.modifiers());
        Term term = SteppedTerm.of(set, meant);
        if (dialect == Dialect.COMMON && !meant && term instanceof PoolTerm plain) {
            plain.checkSomeDieCanMiss();
        }
        return negated ? NegatedTerm.of(term) : term;
    }

    /** Null if there is any other modifier. */
    private @Nullable Selection onlyKeeps(List<Modifier<Syntax>> modifiers) {
        Selection keeps = Selection.ALL;
        for (Modifier<Syntax> modifier : modifiers) {
            if (modifier.phase() != Phase.KEEP
                    || modifier.inTurn()
                    || !(modifier.number().orElseThrow() instanceof Syntax.Literal amount)) {
                return null;
            }
            keeps = keeps.then(Step.way(modifier.kind()), term(amount));
        }
        return keeps;
    }

    /** A huge pool would also pass an int, but too many dice is the plainer cause. */
    private Term count(Syntax.Pool pool) {
        Term count = term(pool.count());
        if (count instanceof ConstantTerm fixed && fixed.value() > limits.faces()) {
            throw LimitException.tooManyFaces(Wording.number(fixed.value()) + " is", limits);
        }
        return count;
    }

    private static boolean isNegative(Term count) {
        return DiceSet.folded(count) instanceof ConstantTerm constant && constant.value() < 0;
    }

    private DiceSet set(Syntax.Pool pool, Term count) {
        if (dialect == Dialect.FOUNDRY && pool.sides().isFractional()) {
            throw new RulesException("the sides of this die can be a fraction; round them with floor or ceil");
        }
        List<Modifier<Term>> modifiers = modifiers(pool.modifiers());
        boolean meant = isMeant(pool.modifiers());
        return pool.sides() instanceof Syntax.Listed listed
                ? DiceSet.of(count, DiceSet.Sides.of(Die.of(listed.faces())), modifiers, meant)
                : DiceSet.of(count, DiceSet.Sides.of(term(pool.sides())), modifiers, meant);
    }

    /** Whether a modifier that can never apply, or that always does, is taken as written. */
    private boolean isMeant(List<Modifier<Syntax>> modifiers) {
        return dialect.isForeign()
                || (!modifiers.isEmpty() && modifiers.get(modifiers.size() - 1).inTurn());
    }

    List<Modifier<Term>> modifiers(List<Modifier<Syntax>> written) {
        List<Modifier<Term>> modifiers = new ArrayList<>(written.size());
        for (Modifier<Syntax> modifier : written) {
            modifiers.add(modifier.map(this::term));
        }
        return modifiers;
    }
}
