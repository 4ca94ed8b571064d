package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Wording;

/** One node of an explained roll: some dice, a modifier, or the arithmetic that joins other parts. */
// Written out, since generated builders and their copies of lists would take ten times as long as the roll.
public final class RollPart {
    static final String DICE = "dice";
    static final String POOL = "pool";
    static final String MODIFIER = "modifier";
    static final String NUMBER = "number";
    static final String CARDS = "cards";
    static final String SUM = "sum";
    static final String PRODUCT = "product";
    static final String NEGATION = "negation";
    static final String FUNCTION = "function";
    static final String GROUP = "group";
    static final String STEPS = "steps";
    static final String AMOUNT = "amount";

    private final String kind;
    private final Written source;
    private final int total;
    private final ImmutableList<RolledDie> dice;
    private final ImmutableList<String> cards;
    private final ImmutableList<RollPart> parts;
    private final Role role;

    /** What a part was rolled from. It is written out only for those who read it. */
    interface Written {
        String notation();
    }

    /** What the part around this one makes of it. */
    private record Role(String operator, Optional<String> label, boolean dropped, boolean counted) {
        static final Role NONE = new Role("", Optional.empty(), false, false);
        static final Role ADDED = new Role("+", Optional.empty(), false, false);
    }

    private RollPart(
            String kind,
            Written source,
            int total,
            ImmutableList<RolledDie> dice,
            ImmutableList<String> cards,
            ImmutableList<RollPart> parts,
            Role role) {
        this.kind = kind;
        this.source = source;
        this.total = total;
        this.dice = dice;
        this.cards = cards;
        this.parts = parts;
        this.role = role;
    }

    /** For a part that has no notation but that of its own parts. */
    static RollPart of(String kind, int total, ImmutableList<RollPart> parts) {
        return of(kind, () -> "", total, parts);
    }

    static RollPart of(String kind, Written source, int total, ImmutableList<RollPart> parts) {
        return new RollPart(kind, source, total, ImmutableList.of(), ImmutableList.of(), parts, Role.NONE);
    }

    static RollPart ofDice(Written source, int total, ImmutableList<RolledDie> dice, ImmutableList<RollPart> amounts) {
        return new RollPart(DICE, source, total, dice, ImmutableList.of(), amounts, Role.NONE);
    }

    static RollPart ofStored(
            String kind,
            String notation,
            int total,
            ImmutableList<RolledDie> dice,
            ImmutableList<String> cards,
            ImmutableList<RollPart> parts) {
        if (kind.equals(NEGATION) && parts.size() != 1) {
            throw new RulesException("a negation has 1 part, got " + parts.size());
        }
        return new RollPart(kind, () -> notation, total, dice, cards, parts, Role.NONE);
    }

    static RollPart ofCards(Written source, ImmutableList<String> cards) {
        return new RollPart(CARDS, source, cards.size(), ImmutableList.of(), cards, ImmutableList.of(), Role.NONE);
    }

    /**
     * One of {@code dice}, {@code pool} for dice that a fold reads, {@code modifier}, {@code number} for a decimal,
     * {@code cards}, {@code sum}, {@code product}, {@code negation},
     * {@code function}, {@code group}, or {@code steps} for the rolls behind a computed number. More may come.
     */
    public String kind() {
        return kind;
    }

    /** What this part adds to the notation of its own parts: {@code 4d6kh3}, {@code 2}, {@code max}, a group's {@code kh2}. */
    public String notation() {
        return source.notation();
    }

    /** What it came to, before its operator, and rounded down if that is a fraction. For cards, how many there are. */
    public int total() {
        return total;
    }

    /** How it joins the parts before it: {@code + - * /}, {@code amount} for a rolled number of dice, or empty. */
    public String operator() {
        return role.operator;
    }

    /** The text in square brackets after it, or the name of its variable. */
    public Optional<String> label() {
        return role.label;
    }

    /** Whether its group dropped it. */
    public boolean dropped() {
        return role.dropped;
    }

    /** Whether it matched, in a group that counts. */
    public boolean counted() {
        return role.counted;
    }

    /** Its own dice, in the order rolled, with each extra die after the one that brought it. */
    public ImmutableList<RolledDie> dice() {
        return dice;
    }

    /** The names of the cards drawn. */
    public ImmutableList<String> cards() {
        return cards;
    }

    /** The parts within it, in the order rolled. */
    public ImmutableList<RollPart> parts() {
        return parts;
    }

    /** Whether this part's total is all that there is to say about the value. */
    boolean isSumOf(Object value) {
        return value.equals(total()) && !kind().equals(POOL) && !kind().equals(CARDS);
    }

    RollPart after(String operator) {
        boolean isPlain = operator.equals("+") && role.label.isEmpty() && !role.dropped && !role.counted;
        return in(isPlain ? Role.ADDED : new Role(operator, role.label, role.dropped, role.counted));
    }

    RollPart labelled(String label) {
        return role.label.isPresent()
                ? of(SUM, total, ImmutableList.of(this)).labelled(label)
                : in(new Role(role.operator, Optional.of(label), role.dropped, role.counted));
    }

    RollPart marked(boolean dropped, boolean counted) {
        return in(new Role(role.operator, role.label, dropped, counted));
    }

    RollPart readAs(String otherKind) {
        return new RollPart(otherKind, source, total, dice, cards, parts, role);
    }

    private RollPart in(Role otherRole) {
        return new RollPart(kind, source, total, dice, cards, parts, otherRole);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RollPart that && contents().equals(that.contents());
    }

    @Override
    public int hashCode() {
        return contents().hashCode();
    }

    private List<?> contents() {
        return List.of(kind, notation(), total, dice, cards, parts, role);
    }

    @Override
    public String toString() {
        return ChatText.of(List.of(this), total(), Wording.LONGEST_VALUE);
    }
}
