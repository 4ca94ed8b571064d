package org.tabletoprules.strike.combat;

import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.words.CounterWords;

/** Effects on counters: tokens of any name, Strikes, and the uses of powers. */
public final class CounterEffects {
    public static final String STRIKES = Counter.STRIKES.id();
    public static final String MISS_TOKENS = Counter.MISS_TOKENS.id();
    public static final String ACTION_POINTS = Counter.ACTION_POINTS.id();

    /** Strikes that do not count toward the holder's Condition, but still do toward Concessions. */
    public static final String EXCUSED_STRIKES = Counter.EXCUSED_STRIKES.id();

    /** Strikes that do not count toward Concessions. */
    public static final String EXCUSED_TEAM_STRIKES = Counter.EXCUSED_TEAM_STRIKES.id();

    private CounterEffects() {}

    /** Adds to a counter, or takes from it down to 0. */
    public static CombatEffect count(Who who, String counter, int change) {
        return count(who, counter, Amount.of(change));
    }

    @Word(doc = "Changes a counter, such as Miss Tokens or one of your own.")
    public static CombatEffect count(
            @Key(value = "who", orElse = "you") Who who,
            @Key("counter") String counter,
            @Key(value = "change", orElse = "1") Amount change) {
        return new CombatEffect(new CounterWords.ChangeCounter(who, Catalogue.idFor(counter), change));
    }

    /** Asks how many to spend, which is then the {@link Amount#NUMBER}. */
    @Word(doc = "Asks how many to spend, which is then the amount `number`.")
    public static CombatEffect spendAny(
            @Key(value = "who", orElse = "you") Who who,
            @Key("counter") String counter,
            @Key("effect") CombatEffect effect) {
        return ChooserEffects.chooseNumber(
                "Spend " + counter.replace('-', ' '),
                Amount.counterOf(who, counter),
                count(who, counter, Amount.NUMBER.times(-1)).then(effect));
    }

    @Word(doc = "Gives back one use of a spent power with this id or tag.")
    public static CombatEffect recharge(@Key(value = "who", orElse = "you") Who who, @Key("power") String idOrTag) {
        return new CombatEffect(new CounterWords.Recharge(who, Catalogue.idFor(idOrTag)));
    }

    @Word(doc = "In a trigger on a power: gives you back the use that it cost.")
    public static CombatEffect refund() {
        return new CombatEffect(new CounterWords.RefundPower());
    }
}
