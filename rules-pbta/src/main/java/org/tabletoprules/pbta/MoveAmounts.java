package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableList;

/** The numbers that words can read. Where a role stands for several characters, the first counts; for none, it is 0. */
public final class MoveAmounts {
    private MoveAmounts() {}

    public static MoveAmount number(int number) {
        return new FactAmounts.Constant(number);
    }

    /** Your own, with any passing change. */
    public static MoveAmount stat(String stat) {
        return stat(MoveRole.SELF, stat);
    }

    public static MoveAmount stat(MoveRole who, String stat) {
        return new FactAmounts.Stat(who, stat);
    }

    /** The marks on that track, or 0 without it. */
    public static MoveAmount marks(MoveRole who, String track) {
        return new FactAmounts.Marks(who, track);
    }

    /** The boxes of that track, or 0 for a counter. */
    public static MoveAmount sizeOf(MoveRole who, String track) {
        return new FactAmounts.Size(who, track);
    }

    /** The sum of the {@link MoveRules#tally} rules of this name. It lets one move tune a number in another. */
    public static MoveAmount tallied(MoveRole who, String name) {
        return new FactAmounts.Tallied(who, name);
    }

    /** How many characters at the table fill the role. */
    public static MoveAmount headcount(MoveRole who) {
        return new FactAmounts.Headcount(who);
    }

    /** The total of the roll in hand, or the harm, healing or marks that a moment is about. */
    public static MoveAmount theAmount() {
        return new FactAmounts.InHand();
    }

    public static MoveAmount sumOf(MoveAmount... amounts) {
        return new FactAmounts.Sum(ImmutableList.copyOf(amounts));
    }

    /** The amount times the factor. */
    public static MoveAmount multiple(int factor, MoveAmount amount) {
        return new FactAmounts.Multiple(factor, amount);
    }
}
