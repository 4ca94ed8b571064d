package org.tabletoprules.strike.chase;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillRoll;

/** The options and scenarios of one chase, which all combine. Shooting, mismatches and backup belong to vehicles. */
@Value.Immutable
public abstract sealed class ChaseRules permits ImmutableChaseRules {
    /** Far beyond any table's needs, and small enough that no sum overflows. */
    static final int LARGEST = 1_000;

    static final int MOST_DANGER = 2;

    ChaseRules() {}

    /** From Medium, with no options. */
    public static ChaseRules standard() {
        return ImmutableChaseRules.builder().build();
    }

    @Value.Default
    public ChaseRange startingRange() {
        return ChaseRange.MEDIUM;
    }

    /** Where the Danger Level starts, from 0 to 2; empty to play without it. */
    public abstract OptionalInt dangerLevel();

    /** What the game master picks from after a tie; empty to play without obstacles. */
    public abstract ImmutableList<ChaseObstacle> obstacles();

    /** Whether both sides choose a round ahead. */
    @Value.Default
    public boolean isHighSpeed() {
        return false;
    }

    /** The Trap: after this round one Opposed Roll decides. The book's is 5. */
    public abstract OptionalInt roundsToTrap();

    /** What the Chasers roll at the trap, if not their usual roll. */
    public abstract Optional<SkillRoll> trapRoll();

    /** Home Free: the Runners are safe after so many Flees. The book's is 4. */
    public abstract OptionalInt fleesToSafety();

    /** Follow: the Chasers stay at Close, and win after this round. The book's is 7. */
    public abstract OptionalInt roundsToFollow();

    /** Whether the Runners count as away when both sides crash. By default nobody wins. */
    @Value.Default
    public boolean doubleCrashIsEscape() {
        return false;
    }

    /** Whether a Risk and the Danger Level test the roll after help. By default they test the driver's own die. */
    @Value.Default
    public boolean helpPreventsCrashes() {
        return false;
    }

    /** Whether rolls are only their dice: no edge with a price or a trigger, no tie given away, and only a driver learns. */
    @Value.Default
    public boolean plainRolls() {
        return false;
    }

    /** With true, rolls are only their dice: see {@link #plainRolls}. */
    public abstract ChaseRules withPlainRolls(boolean plain);

    public abstract ChaseRules withStartingRange(ChaseRange range);

    /** Played with a Danger Level, which starts at this, from 0 to 2. */
    public abstract ChaseRules withDangerLevel(int level);

    /** With these and no others. */
    public abstract ChaseRules withObstacles(ChaseObstacle... obstacles);

    /** With every constant of {@link ChaseObstacle}. */
    public final ChaseRules withUsualObstacles() {
        return withObstacles(
                ChaseObstacle.NO_CHANGE,
                ChaseObstacle.LOSE_GROUND,
                ChaseObstacle.GAIN_GROUND,
                ChaseObstacle.CONSTRUCTION_SITE,
                ChaseObstacle.DETOUR,
                ChaseObstacle.GET_CLEAR,
                ChaseObstacle.BROUGHT_TO_A_STOP);
    }

    public final ChaseRules atHighSpeed() {
        return ImmutableChaseRules.builder().from(this).isHighSpeed(true).build();
    }

    /** The book's trap, after round 5. */
    public final ChaseRules withTrap() {
        return withRoundsToTrap(5);
    }

    /** The book's haven, after 4 Flees. */
    public final ChaseRules withHomeFree() {
        return withFleesToSafety(4);
    }

    /** The book's tail, for 7 rounds. */
    public final ChaseRules withFollowing() {
        return withRoundsToFollow(7);
    }

    /** With a trap: after this round, from 1 to 1,000, one Opposed Roll decides. */
    public abstract ChaseRules withRoundsToTrap(int rounds);

    /** What the Chasers roll at the trap, in place of their usual roll. A chase with no trap refuses it. */
    public abstract ChaseRules withTrapRoll(SkillRoll roll);

    /** The Runners are safe after so many Flees, from 1 to 1,000. A chase that would end sooner refuses it. */
    public abstract ChaseRules withFleesToSafety(int flees);

    /** The Chasers stay at Close, and win after this round, from 1 to 1,000. Any trap must come sooner. */
    public abstract ChaseRules withRoundsToFollow(int rounds);

    /** With true, the Runners count as away when both sides crash. By default nobody wins. */
    public abstract ChaseRules withDoubleCrashIsEscape(boolean isEscape);

    /** With true, a Risk and the Danger Level test the roll after help, and not the driver's own die. */
    public abstract ChaseRules withHelpPreventsCrashes(boolean prevents);

    final Catalogue<ChaseObstacle> obstacleCatalogue() {
        return Catalogue.of("obstacle", obstacles(), obstacle -> Catalogue.idFor(obstacle.name()), ChaseObstacle::name);
    }

    /** Without what the solver refuses. */
    @Value.Lazy
    ChaseRules simplified() {
        return ImmutableChaseRules.builder()
                .from(this)
                .isHighSpeed(false)
                .obstacles(List.of())
                .build();
    }

    @Value.Check
    void check() {
        dangerLevel().ifPresent(level -> Require.within("the Danger Level", level, 0, MOST_DANGER));
        Stream.of(roundsToTrap(), fleesToSafety(), roundsToFollow())
                .flatMapToInt(OptionalInt::stream)
                .forEach(rounds -> Require.within("the rounds of a scenario", rounds, 1, LARGEST));
        obstacleCatalogue();
    }

    @Override
    public final String toString() {
        List<String> parts = new ArrayList<>(List.of("from " + startingRange()));
        dangerLevel().ifPresent(level -> parts.add("Danger Level " + level));
        if (!obstacles().isEmpty()) {
            parts.add("obstacles");
        }
        if (isHighSpeed()) {
            parts.add("high speed");
        }
        roundsToTrap().ifPresent(rounds -> parts.add("a trap after round " + rounds));
        fleesToSafety().ifPresent(flees -> parts.add("home free after " + Wording.counted(flees, "Flee")));
        roundsToFollow().ifPresent(rounds -> parts.add("following for " + Wording.counted(rounds, "round")));
        return Wording.list(parts);
    }
}
