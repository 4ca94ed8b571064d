package org.tabletoprules.strike.chase;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;

/** What can be done unasked, while a round's actions are being chosen. Riders go by name, and vehicles by driver. */
public final class ChaseCommands {
    private ChaseCommands() {}

    /** A rider starts to shoot with this fixed roll or this task or, with neither, goes back to driving or helping. */
    public record SetShooting(@Override Seat seat, String rider, Optional<SkillRoll> roll, Optional<SkillTask> task)
            implements GameCommand {
        /** With a fixed roll, or with none to stop. */
        public SetShooting(Seat seat, String rider, Optional<SkillRoll> roll) {
            this(seat, rider, roll, Optional.empty());
        }

        /** Their sheet bears on each shot. Refused for a task that they cannot try. */
        public SetShooting(Seat seat, String rider, SkillTask task) {
            this(seat, rider, Optional.empty(), Optional.of(task));
        }

        @Override
        public String toString() {
            return Wording.fitted(rider
                    + roll.map(SkillRoll::toString)
                            .or(() -> task.map(SkillTask::skill))
                            .map(shot -> " shoots, " + shot)
                            .orElse(" stops shooting"));
        }
    }

    /** A driver spends an Action Point on a Related Skill, for Advantage on the side's next roll. One that is named gets its check. */
    public record UseRelatedSkill(@Override Seat seat, String driver, Optional<String> skill) implements GameCommand {
        /** With no Skill named, and so no check. */
        public UseRelatedSkill(Seat seat, String driver) {
            this(seat, driver, Optional.empty());
        }

        /** Refused for the Skill of the driver's task, and for one that they lack. */
        public UseRelatedSkill(Seat seat, String driver, String skill) {
            this(seat, driver, Optional.of(skill));
        }

        @Override
        public String toString() {
            return Wording.fitted(
                    driver + " uses " + skill.map(name -> name + " as ").orElse("") + "a Related Skill");
        }
    }

    /** A rider makes a move that has no Skill Roll and is aimed at nobody, such as {@code ann.move("Get Mad").move()}. */
    public record Declare(@Override Seat seat, String rider, SkillMove move) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted(rider + " declares " + move.name());
        }
    }

    /** The game master gives a side Advantage on its next roll, as for a vehicle's special power. */
    public record GiveAdvantage(Seat side) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted("Advantage for the " + side);
        }
    }

    /** The game master puts an obstacle in the way, tie or no tie. */
    public record Obstruct(ChaseObstacle obstacle) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted("Obstacle: " + obstacle);
        }
    }

    /**
     * The Runners split up, and this chase goes on with only these vehicles of both sides. Apply it to the same position
     * once for each group. Runners whom no Chaser follows escape.
     */
    public record Split(ImmutableList<String> drivers) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted("The chase goes on with " + Wording.list(drivers));
        }

        /**
         * Keeps the vehicles of these drivers, by name. The chase refuses a passenger, and a split that keeps no
         * Runner.
         */
        public static Split keeping(String... drivers) {
            return new Split(ImmutableList.copyOf(drivers));
        }
    }
}
