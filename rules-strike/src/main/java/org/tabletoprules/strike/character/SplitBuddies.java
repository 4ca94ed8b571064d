package org.tabletoprules.strike.character;

import java.util.List;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.Purse;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.SheetNames;

/** Two Buddies who are tracked apart outside combat. Their Wealth and Action Points are in common. */
@Value.Immutable
public abstract sealed class SplitBuddies permits ImmutableSplitBuddies {

    SplitBuddies() {}

    /** One Buddy, with the Wealth and Action Points of both. */
    public abstract Standing first();

    /** The other, with the same Wealth and Action Points. */
    public abstract Standing second();

    @Value.Check
    void check() {
        Repeats.refuse("a pair of Buddies", List.of(first().name(), second().name()));
    }

    /** From two of {@link #buddy}, with their Wealth pooled. */
    public static SplitBuddies of(Standing first, Standing second) {
        int wealth = Math.min(Purse.HIGHEST_WEALTH, first.wealth() + second.wealth());
        return pair(first.withWealth(wealth), second.withWealth(wealth).withActionPoints(first.actionPoints()));
    }

    private static SplitBuddies pair(Standing first, Standing second) {
        return new Builder().first(first).second(second).build();
    }

    /**
     * One of the pair, with the Background's Trick.
     *
     * @param origin narrowed to one Skill and one Complication
     * @param skills two of the Background's and its Connections, or just the two if it has Wealth to give in their place
     */
    public static Standing buddy(String name, StrikeBackground background, StrikeOrigin origin, String... skills) {
        Require.within("the number of a Buddy's Background Skills", skills.length, background.wealth() > 0 ? 2 : 3, 3);
        Require.that(
                origin.skills().size() == 1 && origin.complications().size() == 1,
                "a Buddy takes one Skill and one Complication from an Origin");
        List<String> all = Stream.concat(Stream.of(skills).map(background::listed), origin.skills().stream())
                .toList();
        Repeats.refuse(name, all);
        return Standing.of(name)
                .withSkills(all.toArray(String[]::new))
                .withWealth(3 - skills.length)
                .withTrick(background.trick())
                .withComplication(origin.complications().get(0));
    }

    /** With one Buddy as a scene left them, and the other's Wealth, cash and Action Points brought into line. */
    public final SplitBuddies withStanding(Standing changed) {
        Standing old = SheetNames.lookUp("Buddy", List.of(first(), second()), Standing::name, changed.name());
        Standing other = new Standing.Builder()
                .from(old.equals(first()) ? second() : first())
                .wealth(changed.wealth())
                .cash(changed.cash())
                .actionPoints(changed.actionPoints())
                .build();
        return old.equals(first()) ? pair(changed, other) : pair(other, changed);
    }

    @Override
    public final String toString() {
        return Wording.fitted(first() + "\n" + second());
    }

    /** Sets the attributes as they are, with no rule applied. */
    public static final class Builder extends ImmutableSplitBuddies.Builder {
        public Builder() {}
    }
}
