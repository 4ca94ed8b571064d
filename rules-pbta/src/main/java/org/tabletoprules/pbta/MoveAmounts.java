package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.rules.StatAmount;
import org.tabletoprules.pbta.words.Amounts;

/** The numbers that words can read. Where a role stands for several characters, the first counts; for none, it is 0. */
public final class MoveAmounts {
    private MoveAmounts() {}

    @Word(doc = "A fixed number.")
    public static MoveAmount number(@Key("number") int number) {
        return new Amounts.Constant(number);
    }

    /** Your own, with any passing change. */
    public static MoveAmount stat(String stat) {
        return stat(MoveRole.SELF, stat);
    }

    /** Theirs, with any passing change. */
    public static MoveAmount stat(MoveRole who, String stat) {
        return new StatAmount(who, stat);
    }

    /** The marks on that track, or 0 without it. */
    public static MoveAmount marks(MoveRole who, String track) {
        return new Amounts.Marks(who, track);
    }

    @Word(doc = "The boxes of that track, or 0 for a counter.")
    public static MoveAmount sizeOf(@Key(value = "who", orElse = "self") MoveRole who, @Key("track") String track) {
        return new Amounts.Size(who, track);
    }

    /** The sum of the {@link MoveRules#tally} rules of this name. It lets one move tune a number in another. */
    public static MoveAmount tallied(MoveRole who, String name) {
        return new Amounts.Tallied(who, name);
    }

    /** How many characters at the table fill the role. */
    public static MoveAmount headcount(MoveRole who) {
        return new Amounts.Headcount(who);
    }

    @Word(doc = "The total of the roll in hand, or the harm, healing or marks that a moment is about.")
    public static MoveAmount theAmount() {
        return new Amounts.InHand();
    }

    @Word(doc = "The amounts added up.")
    public static MoveAmount sumOf(@Key("amounts") MoveAmount... amounts) {
        return new Amounts.Sum(ImmutableList.copyOf(amounts));
    }

    /** The amount times the factor. */
    public static MoveAmount multiple(int factor, MoveAmount amount) {
        return new Amounts.Multiple(factor, amount);
    }
}
