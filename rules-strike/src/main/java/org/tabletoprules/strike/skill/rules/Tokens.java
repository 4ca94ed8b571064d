package org.tabletoprules.strike.skill.rules;

import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.skill.Standing;

/** Counts and changes the tokens on a sheet. */
public final class Tokens {

    /** Starts the name of a kind of token that counts the copies of an Advance which were given up and left their gifts behind. */
    public static final String GIVEN_UP = "gave up the advance ";

    private Tokens() {}

    public static int count(Standing holder, String kind) {
        return holder.tokens().isEmpty() ? 0 : holder.tokens().count(asHeld(holder, kind));
    }

    /** Those that a sheet lists as tokens. */
    public static Multiset<String> shown(Standing holder) {
        return Multisets.filter(
                holder.tokens(), kind -> !Recovery.IGNORING_ALL.equals(kind) && !kind.startsWith(GIVEN_UP));
    }

    public static Standing set(Standing holder, String kind, int count) {
        Multiset<String> tokens = LinkedHashMultiset.create(holder.tokens());
        tokens.setCount(
                asHeld(holder, Names.checked("a kind of token", kind)),
                Require.within("a number of tokens", count, 0, Standing.MOST_TOKENS));
        return new Standing.Builder().from(holder).tokens(tokens).build();
    }

    public static Standing plus(Standing holder, String kind, int change) {
        return set(holder, kind, count(holder, kind) + change);
    }

    private static String asHeld(Standing holder, String kind) {
        String lower = SheetNames.lower(kind);
        return Names.find(holder.tokens().elementSet(), lower).orElse(lower);
    }
}
