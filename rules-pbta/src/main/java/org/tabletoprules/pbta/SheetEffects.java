package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.words.GearEffects;
import org.tabletoprules.pbta.words.LearningEffects;
import org.tabletoprules.pbta.words.PlaybookEffects;
import org.tabletoprules.pbta.words.StatEffects;
import org.tabletoprules.pbta.words.TrackEffects;
import org.tabletoprules.pbta.words.TraitEffects;

/** The effects that build and improve a character. Those with no role are about self. Moves can use them too. */
public final class SheetEffects {
    private SheetEffects() {}

    /** For good, and within the game's range. {@link MoveRules#tally} changes a stat for a while. */
    @Word(doc = "Changes a stat for good, within the game's range.")
    public static MoveEffect adjustStat(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key("stat") String stat,
            @Key(value = "change", orElse = "1") int change) {
        return new StatEffects.AdjustStat(who, stat, change);
    }

    /** Each change goes to a different stat that you pick, among those with room for it. */
    public static MoveEffect pickStats(int... changes) {
        return new StatEffects.PickStats(ImmutableList.copyOf(Ints.asList(changes)), ImmutableList.of());
    }

    @Word(doc = "Adds boxes to a track, or takes them away.")
    public static MoveEffect resize(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key("track") String track,
            @Key(value = "change", orElse = "1") int change) {
        return new TrackEffects.Resize(who, track, change);
    }

    /** See {@link PbtaGear#parse}. */
    public static MoveEffect gain(MoveRole who, String gear) {
        return new GearEffects.Gain(who, PbtaGear.parse(gear));
    }

    /** They lose the gear of this name. */
    public static MoveEffect lose(MoveRole who, String gear) {
        return new GearEffects.Lose(who, gear);
    }

    /** You lose one item of your choice, if you have any without this tag. */
    public static MoveEffect pickGearToLose(String keptTag) {
        return new GearEffects.PickGearToLose(keptTag);
    }

    @Word(doc = "A list of gear to pick from, by name.")
    public static MoveEffect pickGear(
            @Key("title") String title,
            @Key(value = "fewest", orElse = "1") int fewest,
            @Key(value = "most", orElse = "1") int most,
            @Key("gear") String... gear) {
        List<MoveOption> options = Stream.of(gear)
                .map(item -> MoveEffects.option(PbtaGear.parse(item).name(), gain(MoveRole.SELF, item)))
                .toList();
        return MoveEffects.choose(title, fewest, most, options);
    }

    /** You pick one of your weapons, which is in hand for the effects. */
    public static MoveEffect pickWeapon(MoveEffect... effects) {
        return new GearEffects.PickWeapon(Optional.empty(), ImmutableList.copyOf(effects));
    }

    /** Among those with this name or tag. */
    public static MoveEffect pickWeapon(String nameOrTag, MoveEffect... effects) {
        return new GearEffects.PickWeapon(Optional.of(nameOrTag), ImmutableList.copyOf(effects));
    }

    /** Changes the weapon in hand for good. */
    public static MoveEffect alterWeapon(int harm, int armour, String... tags) {
        return new GearEffects.AlterWeapon(harm, armour, ImmutableList.copyOf(tags));
    }

    /** Takes the tag off all of your gear, for good. */
    public static MoveEffect removeTag(String tag) {
        return new GearEffects.RemoveTag(tag);
    }

    /** Changes the harm that the weapon in hand deals, for a while. */
    public static MoveEffect boostWeapon(MoveMoment until, int harm, String... tags) {
        return new GearEffects.BoostWeapon(harm, ImmutableList.copyOf(tags), until);
    }

    @Word(doc = "You pick values that the trait does not have yet.")
    public static MoveEffect describe(
            @Key("trait") String trait,
            @Key(value = "fewest", orElse = "1") int fewest,
            @Key(value = "most", orElse = "1") int most,
            @Key("values") String... values) {
        return new TraitEffects.Describe(trait, fewest, most, ImmutableList.copyOf(values), false);
    }

    /** As {@link #describe}, but your own words are taken too. */
    @Word(doc = "As describe, but your own words are taken too.")
    public static MoveEffect describeFreely(
            @Key("trait") String trait,
            @Key(value = "fewest", orElse = "1") int fewest,
            @Key(value = "most", orElse = "1") int most,
            @Key("suggestions") String... suggestions) {
        return new TraitEffects.Describe(trait, fewest, most, ImmutableList.copyOf(suggestions), true);
    }

    /** Adds these values to the trait. */
    public static MoveEffect write(MoveRole who, String trait, String... values) {
        return new TraitEffects.Write(who, trait, ImmutableList.copyOf(values));
    }

    /** These values, or all if none are given. */
    public static MoveEffect erase(MoveRole who, String trait, String... values) {
        return new TraitEffects.Erase(who, trait, ImmutableList.copyOf(values));
    }

    @Word(doc = "You pick values to erase. The effects happen once for each.")
    public static MoveEffect pickToErase(
            @Key("trait") String trait,
            @Key(value = "fewest", orElse = "1") int fewest,
            @Key(value = "most", orElse = "1") int most,
            @Key("forEach") MoveEffect... forEach) {
        return new TraitEffects.PickToErase(trait, fewest, most, ImmutableList.copyOf(forEach));
    }

    /** They gain the move, and what it does when taken happens. */
    public static MoveEffect learn(MoveRole who, String move) {
        return new LearningEffects.Learn(who, move);
    }

    /** They lose the move. */
    public static MoveEffect forget(MoveRole who, String move) {
        return new LearningEffects.Forget(who, move);
    }

    @Word(doc = "You pick among these moves, which the game must have.")
    public static MoveEffect pickAmong(
            @Key("title") String title,
            @Key(value = "fewest", orElse = "1") int fewest,
            @Key(value = "most", orElse = "1") int most,
            @Key("moves") PbtaMove... moves) {
        List<MoveOption> options = Stream.of(moves)
                .map(move -> MoveEffects.option(move.name(), learn(MoveRole.SELF, move.id()))
                        .when(MoveConditions.not(MoveConditions.knows(MoveRole.SELF, move.id()))))
                .toList();
        return MoveEffects.choose(title, fewest, most, options);
    }

    @Word(doc = "You pick moves from your own playbook.")
    public static MoveEffect pickMoves(@Key(value = "count", orElse = "1") int count) {
        return new LearningEffects.PickMoves(count);
    }

    /** From any other playbook. */
    public static MoveEffect borrowMove() {
        return new LearningEffects.BorrowMove(false);
    }

    @Word(doc = "From a playbook that nobody at the table plays.")
    public static MoveEffect borrowUnplayedMove() {
        return new LearningEffects.BorrowMove(true);
    }

    @Word(doc = "You lose the moves that you do not pick.")
    public static MoveEffect pickMovesToKeep() {
        return new LearningEffects.PickToKeep();
    }

    /** You pick another playbook. Only that and your improvement boxes change: see {@link #followPlaybook}. */
    public static MoveEffect changePlaybook() {
        return new PlaybookEffects.ChangePlaybook(Optional.empty());
    }

    /** As {@link #changePlaybook()}, to this playbook with no pick. */
    public static MoveEffect changePlaybook(String playbook) {
        return new PlaybookEffects.ChangePlaybook(Optional.of(playbook));
    }

    /** They stop being a player's character, and so lose the basic moves. */
    public static MoveEffect handToGameMaster(MoveRole who) {
        return new PlaybookEffects.HandToGameMaster(who);
    }

    /** The starting moves and picks of your playbook, without its stats. */
    public static MoveEffect followPlaybook() {
        return new PlaybookEffects.FollowPlaybook();
    }

    /** You tick an improvement box of your playbook. The advanced ones are open while the condition holds. */
    public static MoveEffect improve(MoveCondition advancedIf) {
        return new PlaybookEffects.Improve(advancedIf);
    }

    /** A line of your playbook's history toward each other player's character, kept as the trait "history with NAME". */
    public static MoveEffect pickHistory() {
        return new PlaybookEffects.PickHistory();
    }
}
