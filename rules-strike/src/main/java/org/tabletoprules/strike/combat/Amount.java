package org.tabletoprules.strike.combat;

import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.state.CombatWord;
import org.tabletoprules.strike.combat.state.Formula;
import org.tabletoprules.strike.combat.words.AmountWords;
import org.tabletoprules.strike.combat.words.ConditionWords;

/** A number that is read when it is needed. */
public final class Amount extends CombatWord<Formula, Amount> {

    /** The number last chosen, spent or rolled in this effect, or noted when this feature was given. */
    public static final Amount NUMBER = new Amount(new AmountWords.ReadMoment(AmountWords.Reading.THAT_NUMBER));

    /** The damage, healing, squares or change of the moment that a trigger answers. */
    public static final Amount EVENT_AMOUNT = new Amount(new AmountWords.ReadMoment(AmountWords.Reading.THAT_AMOUNT));

    /** The damage line of the power in use. */
    public static final Amount DAMAGE_LINE =
            new Amount(new AmountWords.ReadMoment(AmountWords.Reading.THE_DAMAGE_LINE));

    /** The face of the die of the moment at hand. */
    public static final Amount FACE = new Amount(new AmountWords.ReadMoment(AmountWords.Reading.THE_ROLL));

    public static final Amount ROUND = new Amount(new AmountWords.ReadMoment(AmountWords.Reading.THE_ROUND));

    /** In a trigger on {@link Cues#WOULD_DAMAGE} or {@link Cues#ABOUT_TO_DAMAGE}: what would get through. */
    public static final Amount DAMAGE_AFTER_DEFENSES = new Amount(new AmountWords.AfterDefenses());

    Amount(Formula word) {
        super(word, Amount::new);
    }

    /** A fixed number, from -10,000 to 10,000. */
    public static Amount of(int value) {
        return new Amount(new AmountWords.Constant(value));
    }

    @Word(doc = "Its speed.")
    public static Amount speedOf(@Key(value = "who", orElse = "you") Who who) {
        return new Amount(new AmountWords.ReadCreature(AmountWords.Measure.SPEED, who));
    }

    @Word(doc = "Its reach.")
    public static Amount reachOf(@Key(value = "who", orElse = "you") Who who) {
        return new Amount(new AmountWords.ReadCreature(AmountWords.Measure.REACH, who));
    }

    @Word(doc = "How many metres high the ground under it is.")
    public static Amount heightOf(@Key(value = "who", orElse = "you") Who who) {
        return new Amount(new AmountWords.ReadCreature(AmountWords.Measure.HEIGHT, who));
    }

    @Word(doc = "Its Hit Points.")
    public static Amount hitPointsOf(@Key(value = "who", orElse = "you") Who who) {
        return new Amount(new AmountWords.ReadCreature(AmountWords.Measure.HIT_POINTS, who));
    }

    @Word(doc = "Its maximum Hit Points.")
    public static Amount maxHitPointsOf(@Key(value = "who", orElse = "you") Who who) {
        return new Amount(new AmountWords.ReadCreature(AmountWords.Measure.MAXIMUM_HIT_POINTS, who));
    }

    @Word(doc = "The length of its latest move, willing or not.")
    public static Amount lastMoveOf(@Key(value = "who", orElse = "you") Who who) {
        return new Amount(new AmountWords.ReadCreature(AmountWords.Measure.LAST_MOVE, who));
    }

    @Word(doc = "How far it has moved willingly since its latest turn began.")
    public static Amount squaresMovedBy(@Key(value = "who", orElse = "you") Who who) {
        return new Amount(new AmountWords.ReadCreature(AmountWords.Measure.SQUARES_MOVED_THIS_TURN, who));
    }

    @Word(doc = "How many Attack, Move and Role Actions it has taken since its latest turn began.")
    public static Amount actionsTakenBy(@Key(value = "who", orElse = "you") Who who) {
        return new Amount(new AmountWords.ReadCreature(AmountWords.Measure.ACTIONS_THIS_TURN, who));
    }

    /** A counter of any name, which starts at 0: see {@link CounterEffects}. */
    @Word(doc = "One of its counters.")
    public static Amount counterOf(@Key(value = "who", orElse = "you") Who who, @Key("counter") String counter) {
        return new Amount(new AmountWords.ReadCounter(who, Catalogue.idFor(counter)));
    }

    @Word(doc = "The total of one of its stats.")
    public static Amount statOf(@Key(value = "who", orElse = "you") Who who, @Key("stat") CombatStat stat) {
        return new Amount(new AmountWords.ReadStat(who, stat));
    }

    @Word(doc = "How many of them there are.")
    public static Amount numberOf(@Key("who") Who who) {
        return new Amount(new AmountWords.Headcount(who));
    }

    public Amount plus(int other) {
        return plus(of(other));
    }

    @Word(doc = "The amount plus the other.", receiver = @Key("amount"))
    public Amount plus(@Key("other") Amount other) {
        return new Amount(new AmountWords.Arithmetic(this, AmountWords.Operator.PLUS, other));
    }

    @Word(doc = "The amount less the other.", receiver = @Key("amount"))
    public Amount minus(@Key("other") Amount other) {
        return new Amount(new AmountWords.Arithmetic(this, AmountWords.Operator.MINUS, other));
    }

    @Word(doc = "The amount times the factor.", receiver = @Key("amount"))
    public Amount times(@Key("factor") int factor) {
        return new Amount(new AmountWords.Arithmetic(this, AmountWords.Operator.TIMES, of(factor)));
    }

    @Word(doc = "The amount over the divisor, rounding down.", receiver = @Key("amount"))
    public Amount dividedBy(@Key("divisor") int divisor) {
        return new Amount(new AmountWords.Arithmetic(
                this,
                AmountWords.Operator.DIVIDED_BY,
                of(Require.within("a divisor", divisor, 1, AmountWords.LARGEST))));
    }

    @Word(doc = "The amount, but no more than this.", receiver = @Key("amount"))
    public Amount cappedAt(@Key("most") int most) {
        return new Amount(new AmountWords.Arithmetic(this, AmountWords.Operator.CAPPED_AT, of(most)));
    }

    public When isAtLeast(int least) {
        return isAtLeast(of(least));
    }

    @Word(doc = "The amount is this or more.", receiver = @Key("amount"))
    public When isAtLeast(@Key("least") Amount least) {
        return new When(new ConditionWords.AtLeast(this, least));
    }

    @Word(doc = "The amount is this or less.", receiver = @Key("amount"))
    public When isAtMost(@Key("most") int most) {
        return of(most).isAtLeast(this);
    }
}
