package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.core.Catalogue;

/** A test of the fight or of the moment at hand. {@link Who} makes those of creatures, and {@link Amount} those of numbers. */
public final class When extends CombatWord {
    public static final When ALWAYS = new When(new Conditions.AllOf(ImmutableList.of()));

    /** An attack roll or its damage, or an Attack Action. */
    public static final When ATTACK = tagIs(Tags.ATTACK);

    public static final When MELEE = tagIs(Tags.MELEE);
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

    public static final When WITH_ADVANTAGE = new When(new Conditions.WithAdvantage());

    public static final When ODD_ROUND = new When(new BossWords.OddRound());

    /** Whether the power at hand was taken from the turn's menu, and not as part of something else. */
    public static final When ON_ITS_OWN = new When(new PowerHandling.OnItsOwn());

    /** The first roll of an attack came up 1, whatever Miss Tokens then made of it. */
    public static final When FUMBLED = tagIs(Tags.FUMBLE);

    /** What a condition tests. */
    interface Test extends Meaning {
        boolean holds(Arena arena, Scope scope);
    }

    private final Test test;

    When(Test test) {
        super(test);
        this.test = test;
    }

    /** Whether the moment, its power or its feature has this id, tag or keyword. */
    public static When tagIs(String tag) {
        return new When(new Conditions.Tagged(Catalogue.idFor(tag)));
    }

    /** Whether the die shows a face in this range. Once a power is resolved, its best roll counts. */
    public static When faceIn(int lowest, int highest) {
        return new When(new Conditions.Rolled(lowest, highest));
    }

    /** Whether the power in use has this creature among its targets. */
    public static When targetsInclude(Who who) {
        return new When(new Conditions.Targets(who));
    }

    /** Whether the order of turns has come to this Initiative count. */
    public static When countIs(int count) {
        return new When(new BossWords.OnCount(count));
    }

    /** Whether the attack being aimed has this creature as its target, in its area or in range of a further pick. */
    public static When attackCovers(Who who) {
        return new When(new CloseCombat.AttackCovers(who));
    }

    /** Whether you have drawn this power in this fight. */
    public static When powerIsDrawn(String powerId) {
        return Amount.counterOf(Who.YOU, DrawEffects.counter(powerId)).isAtLeast(1);
    }

    /** In a trigger on {@link Cues#ENTERED}: whether the step began within so many of a creature or the spot. */
    public static When stepBeganWithin(int squares, Who of) {
        return new When(new Footwork.SteppedFromWithin(squares, of));
    }

    /** Whether a move or action of yours with this tag is under way, however much has interrupted it. */
    public static When actionIsUnderWay(String tag) {
        return new When(new FormEffects.InTheCourseOf(Catalogue.idFor(tag)));
    }

    /** Whether an effect could do anything now. */
    public static When possible(CombatEffect effect) {
        return new When(new BranchEffects.Possible(effect));
    }

    public When and(When other) {
        return equals(ALWAYS) ? other : new When(new Conditions.AllOf(ImmutableList.of(this, other)));
    }

    public When or(When other) {
        return new When(new Conditions.AnyOf(ImmutableList.of(this, other)));
    }

    public When negated() {
        return new When(new Conditions.Not(this));
    }

    boolean isAlways() {
        return equals(ALWAYS);
    }

    boolean holds(Arena arena, Scope scope) {
        return test.holds(arena, scope);
    }

    /** " if ...", or nothing. */
    String clause() {
        return isAlways() ? "" : " if " + text();
    }
}
