package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.rules.HarmRules;
import org.tabletoprules.pbta.rules.NamedRules;
import org.tabletoprules.pbta.rules.ReactionRules;
import org.tabletoprules.pbta.rules.RollRules;

/** The rules that a character can have. Narrow any of them with {@link MoveRule#when}, {@code times} and {@code until}. */
public final class MoveRules {
    private MoveRules() {}

    @Word(doc = "A bonus on every roll.")
    public static MoveRule ongoing(@Key("amount") int bonus) {
        return new RollRules.Bonus(bonus, Optional.empty());
    }

    @Word(doc = "Of the bonuses in one group, only the largest counts on a roll.")
    public static MoveRule ongoing(@Key("amount") int bonus, @Key("group") String group) {
        return new RollRules.Bonus(bonus, Optional.of(group));
    }

    @Word(doc = "A bonus on the next roll that it applies to.")
    public static MoveRule forward(@Key("amount") int bonus) {
        return ongoing(bonus).once();
    }

    @Word(doc = "This stat may be rolled instead. The better one is, unless the call names one.")
    public static MoveRule swapStat(@Key("stat") String stat) {
        return new RollRules.Swap(stat, false);
    }

    @Word(doc = "This stat is rolled in place of the move's own, even if it is worse.")
    public static MoveRule replaceStat(@Key("stat") String stat) {
        return new RollRules.Swap(stat, true);
    }

    /** There are no dice and no modifiers. */
    public static MoveRule fixedTotal(int total) {
        return new RollRules.FixedTotal(total);
    }

    @Word(doc = "A result moves up or down, between a miss and a strong hit. A use is spent only if it moves.")
    public static MoveRule shiftTier(@Key("steps") int steps) {
        return new RollRules.Shift(steps);
    }

    /** In place of the game's dice, such as {@code 3d6kh2} for advantage. Of several, the latest counts. */
    public static MoveRule otherDice(String notation) {
        return new RollRules.OtherDice(Dice.parse(notation));
    }

    @Word(doc = "More, or less, harm each time you deal some.")
    public static MoveRule harmDealt(@Key("amount") int change) {
        return new HarmRules.HarmDealt(change, 1);
    }

    @Word(
            doc =
                    "Changes the harm rating of your weapons with a name or tag, even when that is added to another's blow.")
    public static MoveRule weaponHarm(@Key(value = "weapon", names = "item") String weapon, @Key("amount") int change) {
        return new HarmRules.WeaponBoost(weapon, change, ImmutableList.of());
    }

    @Word(doc = "Multiplies the harm that you deal, after all additions.")
    public static MoveRule harmDealtTimes(@Key("factor") int factor) {
        return new HarmRules.HarmDealt(0, factor);
    }

    @Word(
            doc =
                    "More, or less, harm each time you suffer some. It applies after armour, and to harm that ignores armour.")
    public static MoveRule harmSuffered(@Key("amount") int change) {
        return new HarmRules.HarmSuffered(change, 1);
    }

    @Word(doc = "Multiplies the harm that gets through your armour, after all additions.")
    public static MoveRule harmSufferedTimes(@Key("factor") int factor) {
        return new HarmRules.HarmSuffered(0, factor);
    }

    /** Only the best of these and of worn armour counts. */
    public static MoveRule armour(int rating, String... tags) {
        return new HarmRules.Armour(rating, ImmutableList.copyOf(tags));
    }

    @Word(doc = "Armour on top of the best that you have.")
    public static MoveRule extraArmour(@Key("amount") int amount) {
        return extraArmour(amount, Integer.MAX_VALUE);
    }

    /** On top of the best armour, but not past the cap. */
    public static MoveRule extraArmour(int amount, int cap) {
        return new HarmRules.ExtraArmour(amount, cap);
    }

    @Word(doc = "More, or less, each time you are healed.")
    public static MoveRule healingReceived(@Key("amount") int change) {
        return tally("healing", change);
    }

    /** A reaction: the effects happen each time that the moment comes. */
    public static MoveRule on(MoveMoment moment, MoveEffect... effects) {
        return new ReactionRules.On(moment, ImmutableList.copyOf(effects));
    }

    /** Options to take at any time, or {@link MoveOption#at} a moment. With {@link MoveRule#times} it is hold. */
    public static MoveRule offer(MoveOption... options) {
        return offer(List.of(options));
    }

    /** As {@link #offer(MoveOption...)}. An empty list is refused. */
    public static MoveRule offer(List<MoveOption> options) {
        return new ReactionRules.Offer(ImmutableList.copyOf(options));
    }

    /** Replaces what a settled roll does; narrow it with {@code making} and {@code scored}. Reactions still follow. */
    public static MoveRule instead(MoveEffect... effects) {
        return new ReactionRules.Instead(ImmutableList.copyOf(effects));
    }

    /** Adds to the {@link MoveEffects#choose} lists with this title. */
    public static MoveRule moreOptions(String title, MoveOption... options) {
        return new ReactionRules.MoreOptions(title, ImmutableList.copyOf(options));
    }

    /** These options, moves and traits come first, in this order, whenever you pick among them. */
    public static MoveRule suggest(String... picks) {
        return new ReactionRules.Suggest(ImmutableList.copyOf(picks));
    }

    /** A name for {@link MoveConditions#is} and {@link MoveConditions#fact} to find. */
    public static MoveRule state(String name) {
        return new NamedRules.State(name);
    }

    /** Adds to the stat of this name, or to a number that {@link MoveAmounts#tallied} reads. */
    @Word(doc = "Adds to the stat of this name, or to a number that `tallied` reads.")
    public static MoveRule tally(@Key("name") String name, @Key(value = "amount", orElse = "1") int amount) {
        return new NamedRules.Tally(name, amount);
    }

    /** Bars the move or option of this name. {@code "healing Harm"} bars healing on the track called Harm. */
    public static MoveRule forbid(String name) {
        return new NamedRules.Forbid(name);
    }

    /** This move can be started while you are out of play, and the game master's lists then have your name. */
    public static MoveRule evenOutOfPlay(String move) {
        return new NamedRules.EvenOutOfPlay(move);
    }
}
