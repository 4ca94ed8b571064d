package org.tabletoprules.strike.conflict;

import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTask;

/** What can be done in a conflict unasked. Sides and members go by name. */
public final class ConflictCommands {
    private ConflictCommands() {}

    /** A side concedes, before the round's actions are shown. A choice offers it too. */
    public record Concede(@Override Seat seat) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted(seat + ": concede");
        }
    }

    /** A member takes no more actions, and will take Conditions by the Strikes of this moment. */
    public record Withdraw(String member) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted(member + " withdraws");
        }

        @Override
        public Seat seat() {
            return Seat.of(member);
        }
    }

    /** A member turns to another task, before choosing an action. An Unskilled one leaves only Basic actions. */
    public record UseSkill(String member, SkillTask task) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted(member + " turns to " + task);
        }

        @Override
        public Seat seat() {
            return Seat.of(member);
        }
    }

    /** A member spends an Action Point on this Related Skill, which gets its check, while the team is asked for a bonus before the dice. */
    public record UseRelatedSkill(String member, String skill, boolean isForDefense) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted(
                    member + " uses " + skill + " as a Related Skill, for " + (isForDefense ? "Defense" : "Advance"));
        }

        @Override
        public Seat seat() {
            return Seat.of(member);
        }
    }

    /** A member makes a move that has no Skill Roll and is aimed at nobody, such as {@code ann.move("Brush It Off").move()}. */
    public record Declare(String member, SkillMove move) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted(member + " declares " + move.name());
        }

        @Override
        public Seat seat() {
            return Seat.of(member);
        }
    }

    /** The game master gives a side an effect, as a preparation would: a Hit, tokens, a lasting bonus, the win. */
    public record Grant(String side, ConflictEffect effect) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted(side + ": " + effect);
        }
    }

    /** The game master disables a trait or brings it back, whatever the rules for removing it. */
    public record SetTrait(String side, String trait, boolean isActive) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted(side + ": " + (isActive ? "bring back " : "disable ") + trait);
        }
    }

    /** The game master opens a secondary goal, such as a secret win condition that has come to light. */
    public record OpenGoal(String side, SecondaryGoal goal) implements GameCommand {
        @Override
        public String toString() {
            return Wording.fitted(side + ": a new goal, " + goal);
        }
    }
}
