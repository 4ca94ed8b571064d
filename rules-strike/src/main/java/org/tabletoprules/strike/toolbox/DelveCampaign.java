package org.tabletoprules.strike.toolbox;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.util.Collections;
import java.util.Optional;
import java.util.function.Predicate;
import org.immutables.value.Value;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.character.LevelGains;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.combat.Creature;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.Vitality;
import org.tabletoprules.strike.skill.rules.Recovery;

/** The town's side of Dangerous Delves: downtime, the clock that brings assaults, and who is winning. */
@Value.Immutable
public abstract sealed class DelveCampaign permits ImmutableDelveCampaign {
    private static final int ASSAULT_AT = 10;
    private static final int UNITS = 2;
    private static final int FATAL_STRIKES = 7;

    DelveCampaign() {}

    /** A campaign that the players win by a Deadly Marathon of this level. */
    public static DelveCampaign ofTargetLevel(int targetLevel) {
        return new Builder().targetLevel(targetLevel).build();
    }

    public abstract int targetLevel();

    /** The running total of the dice rolled on returning to town. */
    @Value.Default
    public int clock() {
        return 0;
    }

    /** Whether an assault takes 10 off the clock, and does not reset it. */
    @Value.Default
    public boolean carriesClockOver() {
        return false;
    }

    @Value.Default
    public int assaultsWon() {
        return 0;
    }

    /** How many downtimes, counting the present one, are under Disadvantage. */
    @Value.Default
    public int downtimesDevastated() {
        return 0;
    }

    /** The game master's score. */
    @Value.Default
    public int kills() {
        return 0;
    }

    @Value.Default
    public boolean isBossBeaten() {
        return false;
    }

    /** See {@link #carriesClockOver}. */
    public final DelveCampaign carryingClockOver() {
        return changed().carriesClockOver(true).build();
    }

    /** One more die on the clock, and the last downtime is over. */
    public final Roll<DelveCampaign> returnToTown() {
        return changed()
                .downtimesDevastated(Math.max(0, downtimesDevastated() - 1))
                .build()
                .extraDowntime();
    }

    /** The die that two more units for everyone cost. Give the units with {@link #giveDowntime}. */
    public final Roll<DelveCampaign> extraDowntime() {
        Require.that(!isAssaultDue(), "the assault that is due has to be settled first");
        return Dice.of(1, 6).map(face -> changed().clock(clock() + face).build());
    }

    /** With two more units, rid of every Minor Condition, and under any devastation. */
    public final StrikeCharacter giveDowntime(StrikeCharacter character) {
        return underDevastation(character)
                .change(now -> rid(now, StrikeCondition::isMinor).plusTokens(DelveMoves.DOWNTIME, UNITS));
    }

    private StrikeCharacter underDevastation(StrikeCharacter character) {
        return DangerousDelves.join(character)
                .change(now -> now.withTokens(DelveMoves.DEVASTATED, Math.min(1, downtimesDevastated())));
    }

    /** Unspent units are lost, and the town's troubles stay behind. */
    public final StrikeCharacter leaveTown(StrikeCharacter character) {
        return character.change(now -> now.withTokens(DelveMoves.DOWNTIME, 0).withTokens(DelveMoves.DEVASTATED, 0));
    }

    private static Standing rid(Standing person, Predicate<StrikeCondition> ends) {
        return new Recovery(person).losing(ends);
    }

    /** It comes between the two units of downtime. */
    public final boolean isAssaultDue() {
        return clock() >= ASSAULT_AT;
    }

    /** The levels of the next assault's three fights. */
    public final ImmutableList<Integer> assaultLevels() {
        int first = 1 + 2 * assaultsWon();
        return ImmutableList.of(first, first + 1, first + 2);
    }

    /** After a loss, the next assault is as strong as this one, and this downtime and the next have Disadvantage. */
    public final DelveCampaign afterAssault(boolean isWon) {
        checkAssault();
        return changed()
                .clock(carriesClockOver() ? clock() - ASSAULT_AT : 0)
                .assaultsWon(assaultsWon() + (isWon ? 1 : 0))
                .downtimesDevastated(isWon ? downtimesDevastated() : 2)
                .build();
    }

    /**
     * A defender after the assault that is due: dead if Taken Out with 7 Strikes, and otherwise, after a win, healed and
     * with the hardest fight's level in experience.
     */
    public final StrikeCharacter defenderAfter(
            StrikeCharacter defender, boolean isWon, boolean isTakenOut, int strikes) {
        checkAssault();
        if (isTakenOut && strikes >= FATAL_STRIKES) {
            return defender.change(now -> now.withVitality(Vitality.DEAD));
        }
        return isWon
                ? DangerousDelves.earn(
                        defender.change(now -> rid(now, held -> held.isMinor() || held.isMajor())),
                        Collections.max(assaultLevels()))
                : afterAssault(false).underDevastation(defender);
    }

    /** A defender after the last section that was fought; see {@link DelveAssault#nextSection}. */
    public final StrikeCharacter defenderAfter(StrikeCharacter defender, Fight last) {
        Creature hero = last.creature(defender.name());
        // Only the assault's own rule kills, and not a second Injured.
        StrikeCharacter home = defender.after(last)
                .change(now -> now.withVitality(defender.baseStanding().vitality()));
        return defenderAfter(
                home,
                last.ending().orElseThrow().equals(Fight.HEROES_WIN),
                hero.presence() == Presence.TAKEN_OUT,
                hero.strikes());
    }

    private void checkAssault() {
        Require.that(isAssaultDue(), "no assault is due: the clock is at " + clock() + " of " + ASSAULT_AT);
    }

    /** With one more dead character to the game master's score. */
    public final DelveCampaign plusKill() {
        return changed().kills(kills() + 1).build();
    }

    /** Completing a Deadly Marathon of the target level wins. */
    public final DelveCampaign afterCompleting(DelveDungeon dungeon) {
        boolean isLast = dungeon.isDeadly() && dungeon.size() == 4 && dungeon.level() >= targetLevel();
        return changed().isBossBeaten(isBossBeaten() || isLast).build();
    }

    /** Who has won, if anyone. The game master does with more kills than the target level. */
    public final Optional<String> ending() {
        return kills() > targetLevel()
                ? Optional.of("the game master wins")
                : isBossBeaten() ? Optional.of("the players win") : Optional.empty();
    }

    private Builder changed() {
        return new Builder().from(this);
    }

    @Value.Check
    void check() {
        Require.within("the target level", targetLevel(), 1, LevelGains.HIGHEST_LEVEL);
        Require.within(
                "a campaign's lowest count",
                Ints.min(clock(), assaultsWon(), downtimesDevastated(), kills()),
                0,
                Integer.MAX_VALUE);
    }

    @Override
    public final String toString() {
        return "to level " + targetLevel() + ": " + Wording.counted(kills(), "kill") + ", clock " + clock()
                + (isAssaultDue() ? ", assault at levels " + assaultLevels() : "")
                + ending().map(ending -> "; " + ending).orElse("");
    }

    /** Sets the attributes as they are, with no rule applied. */
    public static final class Builder extends ImmutableDelveCampaign.Builder {
        public Builder() {}
    }
}
