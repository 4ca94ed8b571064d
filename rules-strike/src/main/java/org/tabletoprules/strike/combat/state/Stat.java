package org.tabletoprules.strike.combat.state;

import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;

/** What a {@link CombatStat} is. */
@Word(id = "stat", doc = "A number that features add to.")
public record Stat(
        @Key("id") String id,
        @Key("wording") String wording,
        @Key("tenthsWorth") int tenthsWorth) implements Phrased {
    @Override
    public String text() {
        return saying("N");
    }

    /** With an amount in place of #, and of "die/dice" the word that goes with it. */
    public String saying(String amount) {
        String counted =
                amount.matches("99|\\d{3,}") ? wording.replaceFirst("#( more)?(?= \\w+/)", "any number of") : wording;
        return counted.replaceAll("(\\w+)/(\\w+)", amount.equals("1") ? "$1" : "$2")
                .replace("#", amount)
                .replace("+-", "-");
    }

    public static Stat of(CombatStat wrapped) {
        return ((CombatWord<Stat, CombatStat>) wrapped).word;
    }

    public CombatStat toStat() {
        return CombatWord.wrapLike(CombatStats.RESIST, this);
    }

    /** Its wording is no part of the rule, and stored files hold earlier ones. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Stat that && id.equals(that.id) && tenthsWorth == that.tenthsWorth;
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
