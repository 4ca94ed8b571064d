package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Wording;

/** A result, with every die and modifier that led to it. */
// Written out, since generated builders and their copies of lists would take ten times as long as the roll.
public final class Explanation<T> {
    private final T value;
    private final ImmutableList<RollPart> parts;
    private final int[] faces;
    private final int drawn;

    /** Takes over the array, of which the first {@code drawn} count. */
    Explanation(T value, ImmutableList<RollPart> parts, int[] faces, int drawn) {
        this.value = value;
        this.parts = parts;
        this.faces = faces;
        this.drawn = drawn;
    }

    /** The result of the roll. */
    public T value() {
        return value;
    }

    /** One tree for each piece of notation, pool or deal, in the order rolled. */
    public ImmutableList<RollPart> parts() {
        return parts;
    }

    /** Every face in the order drawn. {@link Roller#typed(List)} replays the roll from them. */
    public ImmutableList<Integer> faces() {
        return ImmutableList.copyOf(Ints.asList(faces).subList(0, drawn));
    }

    /** The dice of all the parts. */
    public ImmutableList<RolledDie> dice() {
        ImmutableList.Builder<RolledDie> dice = ImmutableList.builder();
        parts().forEach(part -> collectDice(part, dice));
        return dice.build();
    }

    /** The plain numbers that were added or subtracted; not factors, caps or numbers of dice. */
    public ImmutableList<FlatModifier> modifiers() {
        ImmutableList.Builder<FlatModifier> modifiers = ImmutableList.builder();
        parts().forEach(part -> collectModifiers(part, 1, modifiers));
        return modifiers.build();
    }

    /**
     * One line of plain text, of at most so many characters: {@code 4d6kh3 [3, 6, (2), 4] + 1 = 14}. To fit, it leaves
     * out dice and then working, and says so with dots; the result goes last. Labels, cards and results are
     * {@linkplain ChatSafe safe in chat}.
     */
    public String toChat(int maxLength) {
        if (maxLength < 1) {
            throw new RulesException("a chat line needs room for at least 1 character, got " + maxLength);
        }
        return ChatText.of(parts(), value(), maxLength);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Explanation<?> that && contents().equals(that.contents());
    }

    @Override
    public int hashCode() {
        return contents().hashCode();
    }

    private List<?> contents() {
        return List.of(value, parts, faces());
    }

    @Override
    public String toString() {
        return toChat(Wording.LONGEST_VALUE);
    }

    private static void collectDice(RollPart part, ImmutableList.Builder<RolledDie> dice) {
        part.parts().forEach(inner -> collectDice(inner, dice));
        dice.addAll(part.dice());
    }

    private static void collectModifiers(RollPart part, int sign, ImmutableList.Builder<FlatModifier> modifiers) {
        int own = part.operator().equals("-") != part.kind().equals(RollPart.NEGATION) ? -sign : sign;
        if (part.kind().equals(RollPart.MODIFIER)) {
            modifiers.add(new FlatModifier(own * part.total(), part.label()));
        } else if (!part.dropped() && !part.operator().equals(RollPart.AMOUNT)) {
            boolean adds = part.kind().equals(RollPart.SUM) || part.kind().equals(RollPart.NEGATION);
            part.parts().stream()
                    .filter(inner -> adds || !inner.kind().equals(RollPart.MODIFIER))
                    .forEach(inner -> collectModifiers(inner, own, modifiers));
        }
    }
}
