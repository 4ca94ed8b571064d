package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.rules.AllOf;
import org.tabletoprules.pbta.words.CharacterConditions;
import org.tabletoprules.pbta.words.LogicConditions;
import org.tabletoprules.pbta.words.SituationConditions;

/**
 * The tests that words can make. A name may hold a blank: {@code {target}} or another role is that character's name,
 * and any other, such as {@code {prey}}, is each value of that trait of yours.
 */
public final class MoveConditions {
    private MoveConditions() {}

    /** Something so in the fiction: stated by {@link MoveCall#given}, or a state of yours or of the group's. */
    public static MoveCondition fact(String fact) {
        return new SituationConditions.Fact(fact);
    }

    /** The move being made is one of these. */
    public static MoveCondition making(String... moves) {
        return new SituationConditions.Making(ImmutableList.copyOf(moves));
    }

    /** The roll in hand has one of these results. */
    public static MoveCondition scored(MoveTier... tiers) {
        return new SituationConditions.Scored(ImmutableList.copyOf(tiers));
    }

    @Word(doc = "The roll in hand is anything but a miss.")
    public static MoveCondition scoredHit() {
        return scored(MoveTier.WEAK_HIT, MoveTier.STRONG_HIT, MoveTier.ADVANCED_HIT);
    }

    /** The roll in hand uses this stat. */
    public static MoveCondition rolledWith(String stat) {
        return new SituationConditions.RolledWith(stat);
    }

    /** The weapon or harm in hand has this tag, or the weapon has this name. */
    public static MoveCondition tagged(String tag) {
        return new SituationConditions.Tagged(tag);
    }

    /** The harm in hand is about to reach them, and can still be changed. */
    public static MoveCondition facesHarm(MoveRole who) {
        return new SituationConditions.FacesHarm(who);
    }

    /** They are of this kind or playbook, or in this state. */
    public static MoveCondition is(MoveRole who, String name) {
        return new CharacterConditions.Is(who, name);
    }

    /** They are a player's character. */
    public static MoveCondition isPlayer(MoveRole who) {
        return new CharacterConditions.IsPlayer(who);
    }

    /** The two roles share a character. */
    public static MoveCondition same(MoveRole who, MoveRole other) {
        return new CharacterConditions.Same(who, other);
    }

    @Word(doc = "Someone at the table fills the role.")
    public static MoveCondition exists(@Key(value = "who", orElse = "self") MoveRole who) {
        return atLeast(MoveAmounts.headcount(who), 1);
    }

    /** They have this move. */
    public static MoveCondition knows(MoveRole who, String move) {
        return new CharacterConditions.Knows(who, move);
    }

    /** They have gear with this name or tag. */
    public static MoveCondition carries(MoveRole who, String gear) {
        return new CharacterConditions.Carries(who, gear);
    }

    /** The trait has any value on their sheet. */
    public static MoveCondition hasTrait(MoveRole who, String trait) {
        return new CharacterConditions.HasTrait(who, trait, Optional.empty());
    }

    /** The trait has this value, perhaps among others. */
    public static MoveCondition hasTrait(MoveRole who, String trait, String value) {
        return new CharacterConditions.HasTrait(who, trait, Optional.of(value));
    }

    /** The amount is this number or more. */
    public static MoveCondition atLeast(MoveAmount amount, int least) {
        return atLeast(amount, MoveAmounts.number(least));
    }

    /** The first amount is the second or more. */
    public static MoveCondition atLeast(MoveAmount amount, MoveAmount least) {
        return new LogicConditions.AtLeast(amount, least);
    }

    @Word(doc = "The amount is less than the limit.")
    public static MoveCondition below(@Key("amount") MoveAmount amount, @Key("limit") int limit) {
        return not(atLeast(amount, limit));
    }

    @Word(doc = "The track, which has a size, is full.")
    public static MoveCondition isFull(@Key(value = "who", orElse = "self") MoveRole who, @Key("track") String track) {
        return atLeast(MoveAmounts.marks(who, track), MoveAmounts.sizeOf(who, track));
    }

    /** The condition, with your own words as its text: see {@link MoveEffects#worded}. */
    public static MoveCondition meaning(String text, MoveCondition condition) {
        return new LogicConditions.Meaning(text, condition);
    }

    /** The condition does not hold. */
    public static MoveCondition not(MoveCondition condition) {
        return condition instanceof LogicConditions.Not negated
                ? negated.condition()
                : new LogicConditions.Not(condition);
    }

    /** With none, it always holds. */
    public static MoveCondition all(MoveCondition... conditions) {
        return new AllOf(ImmutableList.copyOf(conditions));
    }

    /** With none, it never holds. */
    public static MoveCondition any(MoveCondition... conditions) {
        return new LogicConditions.Any(ImmutableList.copyOf(conditions));
    }
}
