package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.skill.rules.Sessions;
import org.tabletoprules.strike.skill.words.ConditionEffects;
import org.tabletoprules.strike.skill.words.EffectWord;
import org.tabletoprules.strike.skill.words.NestedEffects;
import org.tabletoprules.strike.skill.words.RollEffects;
import org.tabletoprules.strike.skill.words.TokenEffects;

/**
 * The vocabulary of {@link SkillEffect}. One that cannot be paid for refuses the move, and keeps an option or an edge from
 * being offered.
 */
public final class SkillEffects {
    private SkillEffects() {}

    private static SkillEffect of(EffectWord word) {
        return new SkillEffect(word, RollGuard.ALWAYS);
    }

    private static String named(String text) {
        return Names.checked("an effect's text", text);
    }

    @Word(doc = "Something for the story, and whatever comes with it. As an option, the text is its label.")
    public static SkillEffect note(@Key("text") String text, @Key("with") SkillEffect... with) {
        return of(new NestedEffects.Group(Optional.of(named(text)), ImmutableList.copyOf(with)));
    }

    @Word(doc = "These, one after another. With none, nothing happens.")
    public static SkillEffect all(@Key("effects") SkillEffect... effects) {
        return of(new NestedEffects.Group(Optional.empty(), ImmutableList.copyOf(effects)));
    }

    @Word(doc = "The player picks so many different options.")
    public static SkillEffect pick(
            @Key(value = "count", orElse = "1") int count,
            @Key(value = "options", main = true) SkillEffect... options) {
        return of(new NestedEffects.Pick(count, ImmutableList.copyOf(options)));
    }

    @Word(doc = "The game master picks one.")
    public static SkillEffect gmPick(@Key("options") SkillEffect... options) {
        return of(new NestedEffects.GmPick(1, ImmutableList.copyOf(options)));
    }

    @Word(doc = "One plain die, with six rows from 1 up.")
    public static SkillEffect die(@Key("rows") SkillEffect... rows) {
        return of(new NestedEffects.Die(0, ImmutableList.copyOf(rows)));
    }

    /** As {@link #die}, with Disadvantage. */
    @Word(doc = "One die with Disadvantage, with six rows from 1 up.")
    public static SkillEffect worseDie(@Key("rows") SkillEffect... rows) {
        return of(new NestedEffects.Die(-1, ImmutableList.copyOf(rows)));
    }

    /** As {@link #die}, with Advantage. */
    @Word(doc = "One die with Advantage, with six rows from 1 up.")
    public static SkillEffect betterDie(@Key("rows") SkillEffect... rows) {
        return of(new NestedEffects.Die(1, ImmutableList.copyOf(rows)));
    }

    @Word(doc = "The effects happen for each helper.")
    public static SkillEffect forHelpers(@Key("effects") SkillEffect... effects) {
        return of(new NestedEffects.ForHelpers(ImmutableList.copyOf(effects)));
    }

    @Word(doc = "For each of the scene's others: the ally, follower or target that the move is aimed at.")
    public static SkillEffect forOthers(@Key("effects") SkillEffect... effects) {
        return of(new NestedEffects.ForOthers(ImmutableList.copyOf(effects)));
    }

    @Word(doc = "As forOthers, in a move that is aimed at exactly one person.")
    public static SkillEffect forOneOther(@Key("effects") SkillEffect... effects) {
        return of(new NestedEffects.ForOneOther(ImmutableList.copyOf(effects)));
    }

    @Word(doc = "As forOthers, in a move that need not be aimed at anyone with a sheet.")
    public static SkillEffect forAnyOthers(@Key("effects") SkillEffect... effects) {
        return of(new NestedEffects.ForAnyOthers(ImmutableList.copyOf(effects)));
    }

    @Word(doc = "For the one person whom the move is aimed at, or else for the one who makes it.")
    public static SkillEffect forOtherOrSelf(@Key("effects") SkillEffect... effects) {
        return of(new NestedEffects.ForOtherOrSelf(ImmutableList.copyOf(effects)));
    }

    /** Inside {@link #forOthers}: for the one who makes the move. */
    @Word(doc = "Inside forOthers: for the one who makes the move.")
    public static SkillEffect forSelf(@Key("effects") SkillEffect... effects) {
        return of(new NestedEffects.ForSelf(ImmutableList.copyOf(effects)));
    }

    @Word(doc = "For whoever a Linked Roll sets up, with its topic in the blank {link}.")
    public static SkillEffect forLinked(@Key("effects") SkillEffect... effects) {
        return of(new NestedEffects.ForLinked(ImmutableList.copyOf(effects)));
    }

    @Word(doc = "Gives Action Points. Negative for a price.")
    public static SkillEffect actionPoints(@Key("change") int change) {
        return of(new TokenEffects.ActionPoints(change));
    }

    @Word(doc = "This person sees the holder a step better for good, or with -1 a step worse.")
    public static SkillEffect disposition(@Key("text") String person, @Key("number") int step) {
        return of(new TokenEffects.Disposition(person, step));
    }

    @Word(doc = "Gives tokens of this name. Negative for a price.")
    public static SkillEffect tokens(@Key("token") String kind, @Key(value = "change", orElse = "1") int change) {
        return of(new TokenEffects.ChangeTokens(named(kind), change));
    }

    @Word(doc = "As setTokens, for a number that only guards read. Cards and narration leave it out.")
    public static SkillEffect remember(@Key("token") String kind, @Key("count") int count) {
        return of(new TokenEffects.Remember(named(kind), count));
    }

    @Word(doc = "Sets how many tokens of this name are held.")
    public static SkillEffect setTokens(@Key("token") String kind, @Key("count") int count) {
        return of(new TokenEffects.SetTokens(named(kind), count));
    }

    @Word(doc = "One token of a kind for each that is held of another.")
    public static SkillEffect tokensPer(@Key("token") String kind, @Key("counted") String counted) {
        return of(new TokenEffects.TokensPer(named(kind), named(counted)));
    }

    @Word(doc = "Tokens of two kinds cancel out one for one, as a debt and what pays it do.")
    public static SkillEffect offset(@Key("token") String kind, @Key("against") String against) {
        return of(new TokenEffects.Offset(named(kind), named(against)));
    }

    @Word(doc = "Marks a use with a token of this kind, and cannot be paid for after so many.")
    public static SkillEffect limit(@Key("token") String kind, @Key("uses") int uses) {
        return of(new TokenEffects.Limit(named(kind), uses));
    }

    /** Marks this as used until {@link Standing#startSession}, and cannot be paid for again until then. */
    public static SkillEffect oncePerSession(String what) {
        return of(new TokenEffects.OncePerSession(named(what)));
    }

    /** Until {@link Standing#startAdventure}. */
    @Word(doc = "Marks this as used until the next adventure, and cannot be paid for again until then.")
    public static SkillEffect oncePerAdventure(@Key("what") String what) {
        return limit(forThisAdventure(what), 1);
    }

    /** A kind of token that {@link Standing#startAdventure} clears. */
    public static String forThisAdventure(String kind) {
        return kind + Sessions.THIS_ADVENTURE;
    }

    /** Can never be paid for, so give it a guard. */
    public static SkillEffect refuse(String reason) {
        return of(new RollEffects.Refuse(named(reason)));
    }

    public static SkillEffect gain(StrikeCost cost) {
        return of(new ConditionEffects.Gain(cost));
    }

    /** Nothing happens if it is not held. */
    public static SkillEffect lose(StrikeCost cost) {
        return of(new ConditionEffects.Lose(cost));
    }

    @Word(doc = "Takes away every Flaw in the item or other topic. Those that a held item was made with stay.")
    public static SkillEffect mend(@Key("topic") String thing) {
        return of(new ConditionEffects.Mend(named(thing)));
    }

    /** A cash parcel of this rank. */
    public static SkillEffect cash(int rank) {
        return of(new TokenEffects.Cash(rank));
    }

    @Word(doc = "Advantage on the next roll that involves the topic.")
    public static SkillEffect advantageOn(@Key("topic") String topic) {
        return of(new RollEffects.AdvantageOn(named(topic)));
    }

    @Word(doc = "Disadvantage on the next roll that involves the topic.")
    public static SkillEffect disadvantageOn(@Key("topic") String topic) {
        return of(new RollEffects.DisadvantageOn(named(topic)));
    }

    /** An edge for the next roll that it applies to. */
    public static SkillEffect nextRoll(SkillEdge edge) {
        return of(new RollEffects.NextRoll(edge));
    }

    /** One tier up in the Skill, as far as Skilled. */
    public static SkillEffect learn(String skill) {
        return of(new RollEffects.Learn(named(skill)));
    }

    /** Gives one Minor Condition of the mover's choice: the book's, or one that they name. */
    public static SkillEffect gainMinor() {
        return of(new ConditionEffects.GainMinor());
    }

    /** Ends one Minor Condition, of the mover's choice. */
    public static SkillEffect cureMinor() {
        return of(new ConditionEffects.CureMinor());
    }

    /** Ends one Major Condition, of the mover's choice. */
    public static SkillEffect cureMajor() {
        return of(new ConditionEffects.CureMajor());
    }

    /** Ends one Condition such as Angry or Enraged. */
    public static SkillEffect cureEmotion() {
        return of(new ConditionEffects.CureEmotion());
    }

    /** Ignores one Condition until {@link Standing#endScene}. */
    public static SkillEffect suspendOne() {
        return of(new ConditionEffects.SuspendOne());
    }

    /** Ignores every Minor and Major Condition until {@link Standing#endScene}. */
    public static SkillEffect suspendAll() {
        return of(new ConditionEffects.SuspendAll());
    }

    /** A Cost of the game master's choice, as after any roll. */
    public static SkillEffect usualCost() {
        return of(new ConditionEffects.UsualCost());
    }

    /** A Bonus of the player's choice, as after any roll. */
    public static SkillEffect usualBonus() {
        return of(new RollEffects.UsualBonus());
    }

    public static SkillEffect death() {
        return of(new ConditionEffects.Death());
    }
}
