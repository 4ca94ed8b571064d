package org.tabletoprules.pbta;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.rules.RuleText;
import org.tabletoprules.pbta.text.MoveNames;

/**
 * What happens at a {@link PbtaTable}. Characters go by name. A cause is the id of a move, or
 * {@code game-master} for an edit or, in an event that players see, for a move that they may not know.
 */
public final class PbtaEvents {
    private PbtaEvents() {}

    /** The name is empty text for a cause that is no move, such as the end of a day. */
    private static String spelt(String causeName, String cause) {
        return causeName.isEmpty() ? MoveNames.named(cause) : causeName;
    }

    /** Any event of a table but its dice. It prints as its text. */
    public interface TableEvent extends GameEvent {
        /** Whether only the game master sees it. */
        default boolean isSecret() {
            return false;
        }

        @Override
        default boolean isSeenBy(Seat seat) {
            return !isSecret() || seat.isGameMaster();
        }

        @Override
        default String text() {
            return toString();
        }
    }

    /** Someone starts a move, before any dice. */
    public record MoveStarted(
            String actor, String cause, String moveName, ImmutableList<String> targets, boolean isSecret)
            implements TableEvent {
        @Override
        public String toString() {
            return actor + ": " + moveName + (targets.isEmpty() ? "" : " (" + String.join(", ", targets) + ")");
        }
    }

    /** A roll that is still open is changed: to this total if it is fixed, or else by this amount. */
    public record RollChanged(String actor, int amount, boolean isFixed, String cause, boolean isSecret)
            implements TableEvent {
        @Override
        public String toString() {
            return actor + "'s roll " + (isFixed ? "counts as " + amount : "gets " + Wording.signed(amount));
        }
    }

    /** The result that counts, with every modifier that went into it. A fixed total has none. */
    public record MoveSettled(
            String actor, String cause, int total, MoveTier tier, ImmutableList<MoveBonus> bonuses, boolean isSecret)
            implements TableEvent {
        @Override
        public String toString() {
            String parts = bonuses.stream().map(MoveBonus::toString).collect(joining(", ", " (", ")"));
            return actor + " gets " + total + (bonuses.isEmpty() ? "" : parts) + ": " + tier;
        }
    }

    /** The game master takes an open move off the table. */
    public record MoveCancelled(String actor, String cause, String causeName, boolean isSecret) implements TableEvent {
        @Override
        public String toString() {
            return actor + "'s " + spelt(causeName, cause) + " is cancelled";
        }
    }

    /** A result that is for the people at the table to play out. */
    public record StoryTold(String actor, String line, String cause, boolean isSecret) implements TableEvent {
        @Override
        public String toString() {
            return actor + ": " + line;
        }
    }

    /** An option of a list, an offer or a hold is taken. */
    public record OptionPicked(String actor, String option, String label, String cause, boolean isSecret)
            implements TableEvent {
        @Override
        public String toString() {
            return actor + ": " + label;
        }
    }

    /** What players see of harm to one of the game master's characters: the blow, before any armour. */
    public record BlowLanded(String victim, int dealt, String track, String foe, String cause) implements TableEvent {
        @Override
        public String toString() {
            return foe + " deals " + dealt + " harm to " + victim;
        }
    }

    /** Harm lands. {@code dealt} is what it was before armour, and {@code foe} is empty text if nobody dealt it. */
    public record HarmSuffered(
            String victim, int amount, int dealt, int armour, String track, String foe, String cause, boolean isSecret)
            implements TableEvent {
        @Override
        public String toString() {
            return victim + " suffers " + amount + " harm" + (foe.isEmpty() ? "" : " from " + foe)
                    + (amount == dealt
                            ? ""
                            : " (" + dealt + " dealt" + (armour > 0 ? ", " + armour + "-armour)" : ")"));
        }
    }

    /** A track, clock or counter moves. Like any change to a sheet, it is secret unless players can see the difference. */
    public record TrackChanged(String owner, PbtaTrack track, int change, String cause, boolean isSecret)
            implements TableEvent {
        @Override
        public String toString() {
            return owner + ": " + track + " (" + Wording.signed(change) + ")";
        }
    }

    /** Someone gets hold, forward, ongoing or a state. */
    public record RuleGained(String owner, LastingRule rule, boolean isSecret) implements TableEvent {
        @Override
        public String toString() {
            return owner + ": " + RuleText.status(rule);
        }

        @Override
        public String cause() {
            return rule.source();
        }
    }

    /** Such a rule is used up, lifted or out of time. */
    public record RuleEnded(String owner, LastingRule rule, String causeName, boolean isSecret) implements TableEvent {
        @Override
        public String toString() {
            return owner + " " + RuleText.ended(rule, spelt(causeName, cause()));
        }

        @Override
        public String cause() {
            return rule.source();
        }
    }

    /**
     * One part of a sheet, as it was and as it is. A part that is not there has no values.
     *
     * @param part {@code stat}, {@code track} (its marks and size), {@code move}, {@code gear} or {@code trait}; or, with
     *     an empty id, {@code playbook} or {@code player}
     */
    public record Difference(String part, String id, ImmutableList<String> before, ImmutableList<String> after) {}

    /** Any other change to a sheet, in words and part by part. Players are told only of the parts that they see. */
    public record SheetRevised(
            String owner, String change, ImmutableList<Difference> differences, String cause, boolean isSecret)
            implements TableEvent {
        @Override
        public String toString() {
            return owner + " " + change;
        }
    }

    /** A character comes or goes: the change is {@code joins} or {@code leaves}. */
    public record SheetChanged(String owner, String change, String cause, boolean isSecret) implements TableEvent {
        @Override
        public String toString() {
            return owner + " " + change;
        }
    }

    /** A threat is revealed, or an edit changes what players see of a sheet. This is the sheet as they see it. */
    public record SheetShown(PbtaSheet sheet) implements TableEvent {
        @Override
        public String toString() {
            return "In view: " + SheetText.brief(sheet);
        }
    }

    /** A moment, such as the end of a scene, reaches the whole table. */
    public record MomentReached(MoveMoment moment, String cause, boolean isSecret) implements TableEvent {
        @Override
        public String toString() {
            return MoveNames.title(moment.id());
        }
    }
}
