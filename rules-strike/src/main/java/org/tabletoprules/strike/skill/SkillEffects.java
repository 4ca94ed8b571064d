package org.tabletoprules.strike.skill;

import org.tabletoprules.strike.text.Words;

/**
 * The vocabulary of {@link SkillEffect}. One that cannot be paid for refuses the move, and keeps an option or an edge from
 * being offered.
 */
public final class SkillEffects {
    private SkillEffects() {}

    private static ImmutableSkillEffect.Builder kind(String kind) {
        return new SkillEffect.Builder().kind(kind);
    }

    private static ImmutableSkillEffect.Builder kind(String kind, String text) {
        return kind(kind).text(Words.name("an effect's text", text));
    }

    /** Something for the story, and whatever comes with it. As an option, the text is its label. */
    public static SkillEffect note(String text, SkillEffect... with) {
        return kind(EffectKinds.GROUP, text).addParts(with).build();
    }

    /** These, one after another. With none, nothing happens. */
    public static SkillEffect all(SkillEffect... effects) {
        return kind(EffectKinds.GROUP).addParts(effects).build();
    }

    /** The player picks so many different options. */
    public static SkillEffect pick(int count, SkillEffect... options) {
        return kind(EffectKinds.PICK).number(count).addParts(options).build();
    }

    /** The game master picks one. */
    public static SkillEffect gmPick(SkillEffect... options) {
        return kind(EffectKinds.GM_PICK).number(1).addParts(options).build();
    }

    /** One plain die, with six rows from 1 up. */
    public static SkillEffect die(SkillEffect... rows) {
        return kind(EffectKinds.DIE).addParts(rows).build();
    }

    /** As {@link #die}, with Disadvantage. */
    public static SkillEffect worseDie(SkillEffect... rows) {
        return kind(EffectKinds.DIE).number(-1).addParts(rows).build();
    }

    /** As {@link #die}, with Advantage. */
    public static SkillEffect betterDie(SkillEffect... rows) {
        return kind(EffectKinds.DIE).number(1).addParts(rows).build();
    }

    /** For each helper. */
    public static SkillEffect forHelpers(SkillEffect... effects) {
        return kind(EffectKinds.FOR_HELPERS).addParts(effects).build();
    }

    /** For each of the scene's others: the ally, follower or target that the move is aimed at. */
    public static SkillEffect forOthers(SkillEffect... effects) {
        return kind(EffectKinds.FOR_OTHERS).addParts(effects).build();
    }

    /** Inside {@link #forOthers}: for the one who makes the move. */
    public static SkillEffect forSelf(SkillEffect... effects) {
        return kind(EffectKinds.FOR_SELF).addParts(effects).build();
    }

    /** For whoever a Linked Roll sets up, with its topic in the blank <code>{link}</code>. */
    public static SkillEffect forLinked(SkillEffect... effects) {
        return kind(EffectKinds.FOR_LINKED).addParts(effects).build();
    }

    /** Negative for a price. */
    public static SkillEffect actionPoints(int change) {
        return kind(EffectKinds.ACTION_POINTS).number(change).build();
    }

    /** Negative for a price. */
    public static SkillEffect tokens(String kind, int change) {
        return kind(EffectKinds.TOKENS, kind).number(change).build();
    }

    public static SkillEffect setTokens(String kind, int count) {
        return kind(EffectKinds.SET_TOKENS, kind).number(count).build();
    }

    /** One token of a kind for each that is held of another. */
    public static SkillEffect tokensPer(String kind, String counted) {
        return kind(EffectKinds.TOKENS_PER, kind).source(counted).build();
    }

    /** Tokens of two kinds cancel out one for one, as a debt and what pays it do. */
    public static SkillEffect offset(String kind, String against) {
        return kind(EffectKinds.OFFSET, kind).source(against).build();
    }

    /** Marks a use with a token of this kind, and cannot be paid for after so many. */
    public static SkillEffect limit(String kind, int uses) {
        return kind(EffectKinds.LIMIT, kind).number(uses).build();
    }

    /** Marks this as used until {@link Standing#startSession}, and cannot be paid for again until then. */
    public static SkillEffect oncePerSession(String what) {
        return kind(EffectKinds.ONCE, what).build();
    }

    /** Until {@link Standing#startAdventure}. */
    public static SkillEffect oncePerAdventure(String what) {
        return limit(forThisAdventure(what), 1);
    }

    /** A kind of token that {@link Standing#startAdventure} clears. */
    public static String forThisAdventure(String kind) {
        return kind + Standing.THIS_ADVENTURE;
    }

    /** Can never be paid for, so give it a guard. */
    public static SkillEffect refuse(String reason) {
        return kind(EffectKinds.REFUSE, reason).build();
    }

    public static SkillEffect gain(StrikeCost cost) {
        return kind(EffectKinds.GAIN).cost(cost).build();
    }

    /** Nothing happens if it is not held. */
    public static SkillEffect lose(StrikeCost cost) {
        return kind(EffectKinds.LOSE).cost(cost).build();
    }

    /** A cash parcel of this rank. */
    public static SkillEffect cash(int rank) {
        return kind(EffectKinds.CASH).number(rank).build();
    }

    /** Advantage on the next roll that involves the topic. */
    public static SkillEffect advantageOn(String topic) {
        return kind(EffectKinds.ADVANTAGE, topic).build();
    }

    /** Disadvantage on the next roll that involves the topic. */
    public static SkillEffect disadvantageOn(String topic) {
        return kind(EffectKinds.DISADVANTAGE, topic).build();
    }

    /** An edge for the next roll that it applies to. */
    public static SkillEffect nextRoll(SkillEdge edge) {
        return kind(EffectKinds.NEXT_ROLL).edge(edge).build();
    }

    /** One tier up in the Skill, as far as Skilled. */
    public static SkillEffect learn(String skill) {
        return kind(EffectKinds.LEARN, skill).build();
    }

    /** Ends one Minor Condition, of the mover's choice. */
    public static SkillEffect cureMinor() {
        return kind(EffectKinds.CURE_MINOR).build();
    }

    /** Ends one Major Condition, of the mover's choice. */
    public static SkillEffect cureMajor() {
        return kind(EffectKinds.CURE_MAJOR).build();
    }

    /** Ends one Condition such as Angry or Enraged. */
    public static SkillEffect cureEmotion() {
        return kind(EffectKinds.CURE_EMOTION).build();
    }

    /** Ignores one Condition until {@link Standing#endScene}. */
    public static SkillEffect suspendOne() {
        return kind(EffectKinds.SUSPEND_ONE).build();
    }

    /** Ignores every Minor and Major Condition until {@link Standing#endScene}. */
    public static SkillEffect suspendAll() {
        return kind(EffectKinds.SUSPEND_ALL).build();
    }

    /** A Cost of the game master's choice, as after any roll. */
    public static SkillEffect usualCost() {
        return kind(EffectKinds.USUAL_COST).build();
    }

    /** A Bonus of the player's choice, as after any roll. */
    public static SkillEffect usualBonus() {
        return kind(EffectKinds.USUAL_BONUS).build();
    }

    public static SkillEffect death() {
        return kind(EffectKinds.DEATH).build();
    }
}
