package org.tabletoprules.l5k.hunters;

import org.immutables.value.Value;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.l5k.FumbleRule;
import org.tabletoprules.l5k.KeepRoll;

/** The rulings that tables differ on. The {@link WoundLadder} is set on each character. */
@Value.Immutable
public abstract sealed class HuntRules permits ImmutableHuntRules {
    /** The highest Trait, skill, Damage Rating and number of raises or actions. */
    static final int MOST_RANKS = 20;

    static final int MOST_POINTS = 1_000_000;

    HuntRules() {}

    /** The book's rules, with none of its options. */
    public static HuntRules standard() {
        return ImmutableHuntRules.builder()
                .soak(BodySoak.VAMPIRES)
                .fumbleRule(FumbleRule.FAILS)
                .willpowerBeatsDodge(true)
                .lowestDeclaresFirst(false)
                .tenDiceRule(false)
                .roundLimit(100)
                .build();
    }

    /** Whose Body turns the damage dice below it into 1s. */
    public abstract BodySoak soak();

    /** What a hunter's fumble does. There are none on damage and initiative. */
    public abstract FumbleRule fumbleRule();

    /** Whether an attacker who spends Willpower drops no dice against a Full Dodge. */
    public abstract boolean willpowerBeatsDodge();

    /** The book's optional rule: actions are declared from the lowest initiative up. */
    public abstract boolean lowestDeclaresFirst();

    /** Whether every pool follows {@link KeepRoll#withTenDiceRule}: Trait rolls, initiative, attacks and damage. */
    public abstract boolean tenDiceRule();

    /** A fight still undecided after this many rounds is a stalemate. */
    public abstract int roundLimit();

    /** With this {@link #soak}. */
    public abstract HuntRules withSoak(BodySoak soak);

    /** With this {@link #fumbleRule}. */
    public abstract HuntRules withFumbleRule(FumbleRule rule);

    /** Turns {@link #willpowerBeatsDodge} on or off. */
    public abstract HuntRules withWillpowerBeatsDodge(boolean beatsDodge);

    /** Turns {@link #lowestDeclaresFirst} on or off. */
    public abstract HuntRules withLowestDeclaresFirst(boolean lowestFirst);

    /** Turns the {@link #tenDiceRule} on or off. */
    public abstract HuntRules withTenDiceRule(boolean applies);

    /** With this {@link #roundLimit}, which is at least 1. */
    public abstract HuntRules withRoundLimit(int rounds);

    @Value.Check
    void check() {
        Require.within("the round limit", roundLimit(), 1, MOST_POINTS);
    }

    @Override
    public final String toString() {
        return "Body soaks for " + soak() + "; fumbles "
                + switch (fumbleRule()) {
                    case FAILS -> "fail";
                    case REPORTED -> "are only reported";
                    case IGNORED -> "are ignored";
                }
                + "; Willpower " + (willpowerBeatsDodge() ? "beats" : "does not beat") + " Full Dodge; "
                + (lowestDeclaresFirst() ? "lowest" : "highest") + " declares first; stalemate after "
                + Wording.counted(roundLimit(), "round") + (tenDiceRule() ? "; at most ten dice" : "");
    }
}
