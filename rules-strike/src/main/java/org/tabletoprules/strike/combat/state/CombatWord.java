package org.tabletoprules.strike.combat.state;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Wording;

/**
 * The base of the API's types that each hold one word. It compares by value and prints as rules text, and only the engine can reach the word.
 *
 * @param <W> the interface of the words
 * @param <S> the type that extends this
 */
public abstract class CombatWord<W extends Phrased, S> extends Cached {
    final W word;

    /** What spares the commonest calls: for a stat its bit in a {@link StatSet}, and for an amount its fixed value. */
    final int number;

    /** Kept for {@link Effect#partsOf}. */
    @Nullable
    ImmutableList<W> parts;

    private final Function<W, S> wrap;
    private final int hash;
    private @Nullable String text;

    /** Set only on a fresh copy, before anyone else has it. */
    private @Nullable Supplier<String> wording;

    protected CombatWord(W word, Function<W, S> wrap) {
        this.word = word;
        this.number = word instanceof Stat stat
                ? StatSet.SLOTS.of(stat.id())
                : word instanceof Formula formula ? formula.fixed().orElse(Formula.VARIES) : 0;
        this.wrap = wrap;
        this.hash = 31 * word.getClass().getName().hashCode() + word.hashCode();
    }

    /** The API's constructors are hidden, so each value lends its own. */
    static <W extends Phrased, S> S wrapLike(CombatWord<W, S> sample, W word) {
        return sample.wrap.apply(word);
    }

    /**
     * The same rule, and equal to this one, in your own words in place of the generated ones. Start in lower case and
     * leave out the last full stop. A blank takes a figure from the rule: {@code {deal-damage}} is the first number of
     * that word in it, {@code {deal-damage 2}} the second, {@code {resist}} that of a stat and {@code {area}} a shape.
     * Empty text leaves it unsaid.
     */
    public final S wordedAs(String words) {
        return wordedAs(() -> words);
    }

    /** For words that quote other rules, which are put together only when someone reads them. */
    public final S wordedAs(Supplier<String> words) {
        S copy = wrap.apply(word);
        ((CombatWord<?, ?>) copy).wording = OwnWords.whenRead(words);
        return copy;
    }

    /** What {@link #wordedAs} gave it. */
    public final Optional<String> wording() {
        return Optional.ofNullable(wording).map(Supplier::get);
    }

    public final boolean isWorded() {
        return wording != null;
    }

    /** Its rules text, as part of a sentence. */
    public final String text() {
        String known = text;
        if (known == null) {
            known = wording == null ? word.text() : OwnWords.filled(wording.get(), word);
            text = known;
        }
        return known;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other || (other instanceof CombatWord<?, ?> that && hash == that.hash && word.equals(that.word));
    }

    @Override
    public final int hashCode() {
        return hash;
    }

    @Override
    public final String toString() {
        return Wording.fitted(text());
    }
}
