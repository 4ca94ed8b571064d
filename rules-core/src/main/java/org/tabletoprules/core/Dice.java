package org.tabletoprules.core;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.core.notation.Modifier;
import org.tabletoprules.core.notation.Modifier.Kind;
import org.tabletoprules.core.notation.Modifier.Sign;
import org.tabletoprules.core.text.Wording;

/**
 * A roll that is plain data: it compares by value, prints as notation and parses back.
 *
 * <p>{@code Dice.of(4, 6).keepHighest(3)} prints {@code 4d6kh3} and equals {@code dice("4d6kh3")}. Keeping, counting,
 * rerolling and exploding apply to dice, so they come before any arithmetic.
 */
public final class Dice extends IntRoll {
    private final String comment;

    Dice(Term term, String comment) {
        super(term);
        this.comment = Wording.oneLine(comment);
    }

    /**
     * Short for {@link #parse(String)}, to import statically.
     *
     * @param notation such as {@code 2d6+1}, {@code 4d6kh3} or {@code 5d10>=8}
     * @throws NotationException if it is not dice notation, with the place of the mistake
     */
    public static Dice dice(String notation) {
        return parse(notation);
    }

    /** Reads all of the text as dice notation, or throws a {@link NotationException}. */
    public static Dice parse(String notation) {
        return parse(notation, Limits.standard());
    }

    /** As {@link #parse(String)}, under other limits than the standard ones. */
    public static Dice parse(String notation, Limits limits) {
        return parse(notation, DiceDialect.COMMON, limits);
    }

    /** Reads the text as the dialect's roller does. The result prints in the common notation. */
    public static Dice parse(String notation, DiceDialect dialect) {
        return parse(notation, dialect, Limits.standard());
    }

    /** As {@link #parse(String, DiceDialect)}, under other limits than the standard ones. */
    public static Dice parse(String notation, DiceDialect dialect, Limits limits) {
        return TermBuilder.parse(notation, dialect.rules(), limits);
    }

    /**
     * The sum of so many dice, each numbered from 1: {@code 3d6}.
     *
     * @throws RulesException for a negative count, or fewer than 1 side
     */
    public static Dice of(int count, int sides) {
        return of(ofConstant(count), sides);
    }

    /** A rolled number of dice: {@code (d4)d6}. */
    public static Dice of(Dice count, int sides) {
        return pool(count, Die.of(sides));
    }

    /** Dice with these faces, which may repeat: {@code 2d{0,0,1,2}}. Refused if there are no faces. */
    public static Dice ofFaces(int count, List<Integer> faces) {
        return ofFaces(ofConstant(count), faces);
    }

    /** As {@link #ofFaces(int, List)}, for a rolled number of dice. */
    public static Dice ofFaces(Dice count, List<Integer> faces) {
        return pool(count, Die.of(faces));
    }

    /** Dice that show -1, 0 or 1: {@code 4dF}. */
    public static Dice ofFudge(int count) {
        return pool(ofConstant(count), Die.FUDGE);
    }

    /** {@code 5k3}, which is {@code 5d10!!kh3}. */
    public static Dice ofRollAndKeep(int rolled, int kept) {
        return of(rolled, 10).compounding().keepHighest(kept);
    }

    /** A group, which keeps, drops or counts among the totals of its members: <code>{d10,d8,d6}</code>. */
    public static Dice ofGroup(Dice first, Dice... others) {
        return new Dice(
                new GroupTerm(
                        Lists.asList(first, others).stream().map(Dice::term).collect(toImmutableList()), Selection.ALL),
                "");
    }

    /** A number that needs no dice. */
    public static Dice ofConstant(int value) {
        return new Dice(new ConstantTerm(value), "");
    }

    /** A value to be supplied by {@link #withValue}: {@code @cool}. */
    public static Dice ofVariable(String name) {
        return new Dice(VariableTerm.of(name), "");
    }

    private static Dice pool(Dice count, Die die) {
        return new Dice(new PoolTerm(count.term(), DieRule.plain(die), Selection.ALL), "");
    }

    /**
     * Only the highest dice count: {@code 4d6kh3}.
     *
     * @param count how many to keep; all are kept if there are fewer
     * @throws RulesException for a negative count, or after arithmetic such as {@code 4d6+1}
     */
    public Dice keepHighest(int count) {
        return keepHighest(ofConstant(count));
    }

    /** As {@link #keepHighest(int)}, for a rolled count or a variable. */
    public Dice keepHighest(Dice count) {
        return selecting(Kind.KEEP_HIGHEST, count);
    }

    /** Only the lowest dice count: {@code 2d20kl1}. Refused as {@link #keepHighest(int)} is. */
    public Dice keepLowest(int count) {
        return keepLowest(ofConstant(count));
    }

    /** As {@link #keepLowest(int)}, for a rolled count or a variable. */
    public Dice keepLowest(Dice count) {
        return selecting(Kind.KEEP_LOWEST, count);
    }

    /** If an odd number of dice is left out, the one more is from the low end: {@code 5d6km3}. */
    public Dice keepMiddle(int count) {
        return selecting(Kind.KEEP_MIDDLE, ofConstant(count));
    }

    /** Leaves out the highest dice: {@code 4d6dh1}. Refused as {@link #keepHighest(int)} is. */
    public Dice dropHighest(int count) {
        return dropHighest(ofConstant(count));
    }

    /** As {@link #dropHighest(int)}, for a rolled count or a variable. */
    public Dice dropHighest(Dice count) {
        return selecting(Kind.DROP_HIGHEST, count);
    }

    /** Leaves out the lowest dice: {@code 4d6dl1}. Refused as {@link #keepHighest(int)} is. */
    public Dice dropLowest(int count) {
        return dropLowest(ofConstant(count));
    }

    /** As {@link #dropLowest(int)}, for a rolled count or a variable. */
    public Dice dropLowest(Dice count) {
        return selecting(Kind.DROP_LOWEST, count);
    }

    /**
     * Counts the kept dice that match, in place of adding them: {@code 5d10>=8}.
     *
     * @param faces those that count, such as {@code Faces.ofAtLeast(8)}
     */
    public Dice counting(Faces faces) {
        return with(Modifiers.on(Kind.COUNT, faces));
    }

    /** The highest face brings a new die into the pool: {@code !}. */
    public Dice exploding() {
        return with(Modifier.of(Kind.EXPLODE));
    }

    /** Each of these faces brings a new die into the pool. Refused if every face would. */
    public Dice exploding(Faces faces) {
        return with(Modifiers.on(Kind.EXPLODE, faces));
    }

    /** The highest face is rolled again and added to its own die: {@code !!}. */
    public Dice compounding() {
        return with(Modifier.of(Kind.COMPOUND));
    }

    /** Each of these faces is rolled again and added to its own die. Refused if every face would be. */
    public Dice compounding(Faces faces) {
        return with(Modifiers.on(Kind.COMPOUND, faces));
    }

    /** Rerolls a die's first face once, and keeps what comes: {@code ro1}. */
    public Dice rerollingOnce(Faces faces) {
        return with(Modifiers.on(Kind.REROLL_ONCE, faces));
    }

    /** Rerolls a die's first face until it is something else: {@code rr1}. Refused if no face would stay. */
    public Dice rerolling(Faces faces) {
        return with(Modifiers.on(Kind.REROLL, faces));
    }

    /** The names that still need a value, in lower case. */
    public ImmutableSet<String> variables() {
        return extent().variables();
    }

    /** Puts the value, labelled with its name, in place of {@code @name}. Letter case makes no difference. */
    public Dice withValue(String name, int value) {
        return withValues(Map.of(name, value));
    }

    /** As {@link #withValue}. Names that the notation does not use are passed over, so a whole sheet can be given. */
    public Dice withValues(Map<String, Integer> values) {
        Map<String, Integer> byName = new HashMap<>();
        values.forEach((name, value) -> {
            Integer other = byName.put(VariableTerm.normalName(name), value);
            if (other != null && !other.equals(value)) {
                throw new RulesException("two values are given for @" + VariableTerm.normalName(name));
            }
        });
        return withTerm(term().bind(byName));
    }

    /** The text after {@code #}. */
    public Optional<String> comment() {
        return comment.isEmpty() ? Optional.empty() : Optional.of(comment);
    }

    /** With this text after {@code #}, in place of any other. */
    public Dice withComment(String comment) {
        return new Dice(term(), comment);
    }

    @Override
    public Dice plus(int amount) {
        return plus(ofConstant(amount));
    }

    /** The sum of this and the other, rolled apart. */
    public Dice plus(Dice other) {
        return withTerm(SumTerm.of(term(), false, other.term()));
    }

    @Override
    public Dice minus(int amount) {
        return minus(ofConstant(amount));
    }

    /** This less the other, rolled apart. */
    public Dice minus(Dice other) {
        return withTerm(SumTerm.of(term(), true, other.term()));
    }

    @Override
    public Dice times(int factor) {
        return times(ofConstant(factor));
    }

    /** The product of this and the other, rolled apart. */
    public Dice times(Dice other) {
        return withTerm(ProductTerm.of(term(), false, other.term()));
    }

    @Override
    public Dice dividedBy(int divisor) {
        return dividedBy(ofConstant(divisor));
    }

    /** Rounds down, as {@link #dividedBy(int)} does. */
    public Dice dividedBy(Dice divisor) {
        return withTerm(ProductTerm.of(term(), true, divisor.term()));
    }

    @Override
    public Dice negated() {
        return withTerm(NegatedTerm.of(term()));
    }

    /** The lower of this and the other. */
    public Dice min(Dice other) {
        return withTerm(ExtremeTerm.of(false, List.of(term(), other.term())));
    }

    /** The higher of this and the other. */
    public Dice max(Dice other) {
        return withTerm(ExtremeTerm.of(true, List.of(term(), other.term())));
    }

    @Override
    public Dice cappedAt(int most) {
        return min(ofConstant(most));
    }

    @Override
    public Dice flooredAt(int least) {
        return max(ofConstant(least));
    }

    @Override
    public Dice labelled(String label) {
        return withTerm(LabelledTerm.of(term(), label));
    }

    private Dice selecting(Kind way, Dice count) {
        return with(Modifier.of(way, Sign.EQUAL, count.term()));
    }

    private Dice with(Modifier<Term> modifier) {
        return withTerm(
                term() instanceof LabelledTerm labelled
                        ? new LabelledTerm(modified(labelled.term(), modifier), labelled.label())
                        : modified(term(), modifier));
    }

    private Term modified(Term dice, Modifier<Term> modifier) {
        boolean draws = modifier.kind().draws();
        if (dice instanceof SteppedTerm stepped) {
            return stepped.with(modifier);
        }
        if (dice instanceof PoolTerm pool) {
            return draws
                    ? new PoolTerm(pool.count(), pool.rule().with(modifier), pool.selection())
                    : new PoolTerm(pool.count(), pool.rule(), pool.selection().with(modifier));
        }
        if (dice instanceof GroupTerm group && !draws) {
            return new GroupTerm(group.members(), group.selection().with(modifier));
        }
        throw new RulesException(Wording.brief(this) + " is not a set of like dice, so it cannot "
                + (draws ? "explode or be rerolled" : "keep, drop or count; to do so among totals, use Dice.ofGroup"));
    }

    private Dice withTerm(Term term) {
        return new Dice(term, comment);
    }

    @Override
    String remark() {
        return comment;
    }

    /** The notation, which {@link #parse} reads back as an equal value. */
    @Override
    public String toString() {
        return comment.isEmpty() ? term().notation() : term().notation() + " # " + comment;
    }
}
