package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.state.CombatWord;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.words.ConditionWords;

/** A test of the fight or of the moment at hand. {@link Who} makes those of creatures, and {@link Amount} those of numbers. */
public final class When extends CombatWord<Condition, When> {
    public static final When ALWAYS = new When(new ConditionWords.AllOf(ImmutableList.of()));

    /** An attack roll or its damage, or an Attack Action. */
    public static final When ATTACK = tagIs(Tags.ATTACK);

    public static final When MELEE = tagIs(Tags.MELEE);

    /** A power that is itself an attack, rolled or not. One that only leads to its user's attack, as Charge does, is not. */
    public static final When ATTACKING = tagIs(Tags.ATTACKING);

    public static final When RANGED = tagIs(Tags.RANGED);
    public static final When AREA = tagIs(Tags.AREA);
    public static final When BASIC = tagIs(Tags.BASIC);
    public static final When AT_WILL = tagIs(Tags.AT_WILL);
    public static final When OPPORTUNITY = tagIs(Tags.OPPORTUNITY);
    public static final When SAVE = tagIs(Tags.SAVE);
    public static final When ESCAPE = tagIs(Tags.ESCAPE);
    public static final When PANIC = tagIs(Tags.PANIC);

    /** Movement of the mover's own will. */
    public static final When WILLING = tagIs(Tags.WILLING);

    /** A shift or a teleport. */
    public static final When SHIFTING = tagIs(Tags.SHIFT);

    /** The first roll of a power, when it has several targets. */
    public static final When FIRST_ROLL = tagIs(Tags.LATER_ROLL).negated();

    public static final When WITH_ADVANTAGE = new When(new ConditionWords.WithAdvantage());

    public static final When ODD_ROUND = new When(new ConditionWords.OddRound());

    /** Whether the power at hand was taken from the turn's menu, and not as part of something else. */
    public static final When ON_ITS_OWN = new When(new ConditionWords.OnItsOwn());

    /** The first roll of an attack came up 1, whatever Miss Tokens then made of it. */
    public static final When FUMBLED = tagIs(Tags.FUMBLE);

    When(Condition word) {
        super(word, When::new);
    }

    @Word(doc = "Whether the moment, its power or its feature has this id, tag or keyword.")
    public static When tagIs(@Key("tag") String tag) {
        return new When(new ConditionWords.Tagged(Catalogue.idFor(tag)));
    }

    @Word(doc = "Whether the die shows a face in this range. Once a power is resolved, its best roll counts.")
    public static When faceIn(@Key("lowest") int lowest, @Key("highest") int highest) {
        return new When(new ConditionWords.Rolled(lowest, highest));
    }

    @Word(doc = "Whether the power in use has this creature among its targets.")
    public static When targetsInclude(@Key("who") Who who) {
        return new When(new ConditionWords.AimedAt(who));
    }

    @Word(doc = "Whether the order of turns has come to this Initiative count.")
    public static When countIs(@Key("count") int count) {
        return new When(new ConditionWords.OnCount(count));
    }

    /** In a trigger on {@link Cues#ENTERED}: whether the step began within so many of a creature or the spot. */
    @Word(doc = "In a trigger on `entered`: whether the step began within so many of a creature or the spot.")
    public static When stepBeganWithin(@Key("squares") int squares, @Key(value = "of", orElse = "you") Who of) {
        return new When(new ConditionWords.SteppedFromWithin(squares, of));
    }

    @Word(doc = "Whether a move or action of yours with this tag is under way, however much has interrupted it.")
    public static When actionIsUnderWay(@Key("tag") String tag) {
        return new When(new ConditionWords.InTheCourseOf(Catalogue.idFor(tag)));
    }

    /** Whether an effect could do anything now. */
    public static When possible(CombatEffect effect) {
        return new When(new ConditionWords.Possible(effect));
    }

    @Word(doc = "This holds as well.")
    public When and(@Key("other") When other) {
        return equals(ALWAYS) ? other : new When(new ConditionWords.AllOf(ImmutableList.of(this, other)));
    }

    @Word(doc = "Or else this holds.")
    public When or(@Key("other") When other) {
        return new When(new ConditionWords.AnyOf(ImmutableList.of(this, other)));
    }

    @Word(doc = "The opposite.")
    public When negated() {
        return new When(new ConditionWords.Not(this));
    }

    public boolean isAlways() {
        return equals(ALWAYS);
    }
}
