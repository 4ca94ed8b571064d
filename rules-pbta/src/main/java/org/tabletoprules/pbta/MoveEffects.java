package org.tabletoprules.pbta;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.rules.Option;
import org.tabletoprules.pbta.words.ChoiceEffects;
import org.tabletoprules.pbta.words.FlowEffects;
import org.tabletoprules.pbta.words.HarmEffects;
import org.tabletoprules.pbta.words.LastingEffects;
import org.tabletoprules.pbta.words.RollEffects;
import org.tabletoprules.pbta.words.TrackEffects;

/**
 * What a move can do in play; {@link SheetEffects} has those that build a character. Moves, tracks and states go by
 * name, and a name may hold blanks: see {@link MoveConditions}.
 */
public final class MoveEffects {
    private MoveEffects() {}

    /** A result for the people at the table to play out. */
    public static MoveEffect story(String line) {
        return new FlowEffects.Story(line);
    }

    /**
     * The effects, with your own words as their text. Numbers come from the effects: {@code {heal}} is that of the first
     * {@code heal} among them, {@code {heal 2}} that of the second, and {@code {+bonus}} has its sign. Empty text keeps
     * bookkeeping off the card.
     */
    public static MoveEffect worded(String text, MoveEffect... effects) {
        return new FlowEffects.Worded(text, ImmutableList.copyOf(effects));
    }

    @Word(doc = "The effects happen only if the condition holds.")
    public static MoveEffect when(@Key("condition") MoveCondition condition, @Key("effects") MoveEffect... effects) {
        return either(condition, List.of(effects), List.of());
    }

    /** One effect if the condition holds, and otherwise the other. */
    public static MoveEffect either(MoveCondition condition, MoveEffect then, MoveEffect otherwise) {
        return either(condition, List.of(then), List.of(otherwise));
    }

    @Word(doc = "One list of effects if the condition holds, and otherwise the other.")
    public static MoveEffect either(
            @Key("condition") MoveCondition condition,
            @Key("then") List<MoveEffect> then,
            @Key("otherwise") List<MoveEffect> otherwise) {
        return new FlowEffects.Branch(condition, ImmutableList.copyOf(then), ImmutableList.copyOf(otherwise));
    }

    @Word(doc = "For each character in the role, as self. If that is someone else, you are their target.")
    public static MoveEffect as(@Key("who") MoveRole who, @Key("effects") MoveEffect... effects) {
        return new FlowEffects.As(who, ImmutableList.copyOf(effects), ImmutableList.of());
    }

    @Word(doc = "The effects happen with the role as the target.")
    public static MoveEffect toward(@Key("who") MoveRole who, @Key("effects") MoveEffect... effects) {
        return new FlowEffects.Toward(who, ImmutableList.copyOf(effects));
    }

    /** Forces a move, whatever its requirements. One that is forbidden counts as a miss. Nobody out of play rolls. */
    public static MoveEffect make(MoveRole who, String move) {
        return new FlowEffects.Make(who, move);
    }

    /** A moment comes for these characters alone. */
    public static MoveEffect cue(MoveRole who, MoveMoment moment) {
        return new FlowEffects.Cue(who, moment);
    }

    /** The moments come, in order, for every sheet. */
    public static MoveEffect announce(MoveMoment... moments) {
        return new FlowEffects.Announce(ImmutableList.copyOf(moments));
    }

    /** An entry for {@link #choose} or {@link MoveRules#offer}. Its id is made from the label. */
    public static MoveOption option(String label, MoveEffect... effects) {
        return new Option(
                label, ImmutableList.copyOf(effects), Optional.empty(), Optional.empty(), false, Optional.empty());
    }

    /** Options that are only story, such as questions to ask. */
    public static ImmutableList<MoveOption> options(String... labels) {
        return Stream.of(labels).map(label -> option(label)).collect(toImmutableList());
    }

    @Word(doc = "You pick exactly this many of the options.")
    public static MoveEffect choose(
            @Key(value = "title", orElse = "Choose") String title,
            @Key(value = "count", orElse = "1") int count,
            @Key(value = "options", main = true) MoveOption... options) {
        return choose(title, count, count, List.of(options));
    }

    /** You pick different options, or as many as are legal. They happen in the list's order. */
    public static MoveEffect choose(String title, int fewest, int most, List<MoveOption> options) {
        return chooseBy(MoveRole.SELF, title, fewest, most, options);
    }

    @Word(doc = "Someone else picks, but you are still self in the options.")
    public static MoveEffect chooseBy(
            @Key(value = "chooser", main = true) MoveRole chooser,
            @Key(value = "title", orElse = "Choose") String title,
            @Key(value = "fewest", orElse = "1") int fewest,
            @Key(value = "most", orElse = "1") int most,
            @Key("options") List<MoveOption> options) {
        return new ChoiceEffects.Choose(chooser, title, fewest, most, ImmutableList.copyOf(options));
    }

    /** You name a character in play, who is {@link MoveRole#PICKED} in the condition and the effects. */
    @Word(doc = "You name a character in play, who is `picked` in the condition and the effects.")
    public static MoveEffect pickSomeone(
            @Key("title") String title,
            @Key(value = "among", orElse = "all") MoveCondition among,
            @Key("effects") MoveEffect... effects) {
        return pickSome(MoveRole.SELF, title, 1, 1, among, effects);
    }

    /** As {@link #pickSomeone}, for any chooser and number. */
    @Word(doc = "As pickSomeone, for any chooser and number.")
    public static MoveEffect pickSome(
            @Key(value = "chooser", orElse = "self") MoveRole chooser,
            @Key("title") String title,
            @Key(value = "fewest", orElse = "1") int fewest,
            @Key(value = "most", orElse = "1") int most,
            @Key(value = "among", orElse = "all") MoveCondition among,
            @Key("effects") MoveEffect... effects) {
        return new ChoiceEffects.PickSomeone(chooser, title, fewest, most, among, ImmutableList.copyOf(effects));
    }

    /** Hands out forward, ongoing, a state or any other rule. */
    public static MoveEffect give(MoveRole who, MoveRule rule) {
        return new LastingEffects.Give(who, rule, Optional.empty());
    }

    /** Points to spend one at a time on the options of a {@link MoveRules#offer}. */
    @Word(doc = "Points to spend one at a time on the options of an offer.")
    public static MoveEffect hold(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key("points") int points,
            @Key("offer") MoveRule offer) {
        return give(who, offer.times(points));
    }

    @Word(doc = "Points to spend one at a time on these options.")
    public static MoveEffect hold(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key("points") int points,
            @Key("options") MoveOption... options) {
        return hold(who, points, MoveRules.offer(options));
    }

    /** Hold whose points are worked out in play. Below 1, nothing is given. */
    public static MoveEffect hold(MoveRole who, MoveAmount points, MoveRule offer) {
        return new LastingEffects.Give(who, offer, Optional.of(points));
    }

    /** Ends the given state, ban or group of bonuses of this name, or all that the move of this name gave. */
    public static MoveEffect lift(MoveRole who, String name) {
        return new LastingEffects.Lift(who, name);
    }

    /** A negative number erases marks. A name that the sheet lacks starts a counter, such as "ties on {target}". */
    public static MoveEffect mark(MoveRole who, String track, int marks) {
        return mark(who, track, MoveAmounts.number(marks));
    }

    /** As {@link #mark(MoveRole, String, int)}, with a number that is worked out in play. */
    public static MoveEffect mark(MoveRole who, String track, MoveAmount marks) {
        return new TrackEffects.Mark(who, track, marks);
    }

    @Word(doc = "Erases every mark on the track.")
    public static MoveEffect clear(@Key(value = "who", orElse = "self") MoveRole who, @Key("track") String track) {
        return as(who, mark(MoveRole.SELF, track, MoveAmounts.multiple(-1, MoveAmounts.marks(MoveRole.SELF, track))));
    }

    @Word(doc = "Erases so many marks from the track.")
    public static MoveEffect clear(
            @Key(value = "who", orElse = "self") MoveRole who, @Key("track") String track, @Key("amount") int marks) {
        return mark(who, track, -Require.within("the marks to clear", marks, 1, Integer.MAX_VALUE));
    }

    /** Through armour and every harm rule. On another character it is harm that you deal. */
    public static MoveEffect harm(MoveRole who, int amount, String... tags) {
        return harm(who, MoveAmounts.number(amount), tags);
    }

    /** As {@link #harm(MoveRole, int, String...)}, with an amount that is worked out in play. */
    public static MoveEffect harm(MoveRole who, MoveAmount amount, String... tags) {
        return new HarmEffects.Harm(who, amount, Optional.empty(), ImmutableList.copyOf(tags));
    }

    @Word(doc = "Harm on another track than the game's main one. The track's name is also a tag of the harm.")
    public static MoveEffect harmOn(
            @Key(value = "who", orElse = "self") MoveRole who, @Key("track") String track, @Key("amount") int amount) {
        return new HarmEffects.Harm(who, MoveAmounts.number(amount), Optional.of(track), ImmutableList.of(track));
    }

    @Word(doc = "The harm of the weapon in hand, or of one that the attacker picks. Several victims share it.")
    public static MoveEffect strike(
            @Key(value = "attacker", orElse = "self") MoveRole attacker,
            @Key(value = "victim", orElse = "target", main = true) MoveRole victim) {
        return new HarmEffects.Strike(attacker, victim);
    }

    /** As {@link #strike}, among the attacker's weapons that have one of these tags. With none, there is no blow. */
    public static MoveEffect strikeWith(MoveRole attacker, MoveRole victim, String... tags) {
        return new HarmEffects.StrikeWith(attacker, victim, ImmutableList.copyOf(tags));
    }

    /** They pick a weapon, unless it is you with one in hand. Its harm adds to the harm being dealt or faced. */
    public static MoveEffect addWeaponHarm(MoveRole who) {
        return new HarmEffects.AddWeaponHarm(who);
    }

    /** Erases marks from the game's main harm track, with any bonus to healing. */
    public static MoveEffect heal(MoveRole who, int amount) {
        return heal(who, MoveAmounts.number(amount));
    }

    /** As {@link #heal(MoveRole, int)}, with an amount that is worked out in play. */
    public static MoveEffect heal(MoveRole who, MoveAmount amount) {
        return new HarmEffects.Heal(who, amount, Optional.empty());
    }

    @Word(doc = "Heals on another track than the game's main one.")
    public static MoveEffect healOn(
            @Key(value = "who", orElse = "self") MoveRole who, @Key("track") String track, @Key("amount") int amount) {
        return new HarmEffects.Heal(who, MoveAmounts.number(amount), Optional.of(track));
    }

    /** Changes the harm that is being dealt or faced. */
    public static MoveEffect adjustHarm(int change) {
        return new HarmEffects.AdjustHarm(MoveAmounts.number(change));
    }

    /** Multiplies that harm by a fraction, last of all, and rounds down. Scaled to 0, it is still a wound. */
    public static MoveEffect scaleHarm(int times, int over) {
        return new HarmEffects.ScaleHarm(times, over);
    }

    /** The harm being dealt or faced does not happen, and sets nothing off. */
    public static MoveEffect cancelHarm() {
        return new HarmEffects.CancelHarm();
    }

    /** The harm being faced goes to them, against their own armour. */
    public static MoveEffect redirectHarm(MoveRole who) {
        return new HarmEffects.RedirectHarm(who);
    }

    /** On their open roll, before or after the dice, or else on their next. */
    public static MoveEffect adjustRoll(MoveRole who, int change) {
        return new RollEffects.AdjustRoll(who, MoveAmounts.number(change), Optional.empty());
    }

    /** Of the changes in one group, only the largest counts. */
    public static MoveEffect adjustRoll(MoveRole who, MoveAmount change, String group) {
        return new RollEffects.AdjustRoll(who, change, Optional.of(group));
    }

    /** Their open roll, or else their next, counts as this whatever its dice and modifiers. */
    public static MoveEffect setTotal(MoveRole who, int total) {
        return new RollEffects.SetTotal(who, total);
    }

    /** Before your dice: this stat is rolled, and no other. */
    public static MoveEffect useStat(String stat) {
        return new RollEffects.UseStat(stat);
    }
}
