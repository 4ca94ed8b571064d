package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.text.CardText;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.skill.SkillOutcome;

/**
 * What a fight tells. Creatures go by {@link Creature#name}, and nobody by empty text. A cause is the id of a power or
 * feature. An event that {@code isSecret} is for the game master alone, and so is a {@link Secret}.
 */
public final class FightEvents {
    private FightEvents() {}

    /** An event that may concern something Hidden. */
    interface Guarded extends GameEvent {
        boolean isSecret();

        @Override
        default boolean isSeenBy(Seat seat) {
            return !isSecret() || seat.isGameMaster();
        }
    }

    /** The events that a count of damage must read. */
    interface MayHurt extends GameEvent {}

    /** Stored events have no name for their cause. */
    private static String from(String cause, String causeName) {
        return causeName.isEmpty() && cause.isEmpty()
                ? ""
                : " (" + (causeName.isEmpty() ? Grammar.title(cause) : causeName) + ")";
    }

    /** As the game master knows them: each {@link Secret} opened, and in place of what the players were told of it. */
    static List<GameEvent> inFull(List<GameEvent> events) {
        List<GameEvent> full = new ArrayList<>();
        for (int index = 0; index < events.size(); index++) {
            if (events.get(index) instanceof Secret secret) {
                full.add(secret.event());
                index += secret.isToldInPart() ? 1 : 0;
            } else {
                full.add(events.get(index));
            }
        }
        return full;
    }

    /**
     * An event that names a creature that the players do not know of. If it {@code isToldInPart}, the next event is the
     * same one without that creature.
     */
    public record Secret(GameEvent event, boolean isToldInPart) implements MayHurt {
        @Override
        public String text() {
            return "In secret: " + event.text();
        }

        @Override
        public String cause() {
            return event.cause();
        }

        @Override
        public boolean isSeenBy(Seat seat) {
            return seat.isGameMaster();
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** The players learn of a monster that was Hidden or has just come. Its top left corner is on the square. Hit Points that they do not know are 0 of 0. */
    public record Revealed(
            String creature,
            String symbol,
            CombatRank rank,
            Square square,
            int size,
            int hitPoints,
            int maxHitPoints,
            int bufferPoints,
            ImmutableList<String> statuses)
            implements GameEvent {
        @Override
        public String text() {
            return creature + " is seen at " + square;
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** The players lose track of a monster. */
    public record Vanished(String creature) implements GameEvent {
        @Override
        public String text() {
            return creature + " is lost from sight";
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** A creature gets a place in the order. */
    public record InitiativeSet(String creature, int count, boolean isSecret) implements Guarded {
        @Override
        public String text() {
            return creature + " acts on " + count;
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** Rounds count from 1. */
    public record RoundStarted(int round) implements GameEvent {
        @Override
        public String text() {
            return "Round " + round;
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** A turn begins, or a delayed one resumes. */
    public record TurnStarted(String creature, boolean isSecret) implements Guarded {
        @Override
        public String text() {
            return creature + "'s turn";
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** Any action or triggered power. The cause is its id. */
    public record PowerUsed(
            String creature, String cause, String power, ImmutableList<String> targets, boolean isSecret)
            implements Guarded {
        @Override
        public String text() {
            return creature + " uses " + power + (targets.isEmpty() ? "" : " on " + String.join(", ", targets));
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** The final face of an attack roll. Extra dice are positive for Advantage and negative for Disadvantage. */
    public record AttackMade(String attacker, String target, int face, int extraDice, String cause)
            implements GameEvent {
        @Override
        public String text() {
            return attacker
                    + (face < 3 ? " misses " : face == 3 ? " grazes " : face < 6 ? " hits " : " critically hits ")
                    + (target.isEmpty() ? Secrets.UNSEEN : target) + " with a " + face
                    + (extraDice == 0 ? "" : extraDice > 0 ? " (Advantage)" : " (Disadvantage)");
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /**
     * What players are told in place of {@link Damaged} and {@link Healed}, of a monster whose Hit Points they do not know.
     *
     * @param change below 0 for damage, and 0 when a hurt monster comes into view
     * @param damageTaken see {@link Creature#damageTaken}
     */
    public record HealthChanged(
            String source,
            String target,
            int change,
            int damageTaken,
            boolean isBloodied,
            String cause,
            String causeName)
            implements GameEvent {
        @Override
        public String text() {
            String what = change > 0 ? " regains " + change + " HP" : " takes " + -change + " damage";
            return target
                    + (change == 0 && cause.isEmpty() ? " is hurt" : what)
                    + from(cause, causeName)
                    + (damageTaken == 0
                            ? ""
                            : ": " + damageTaken + " damage in all" + (isBloodied ? ", Bloodied" : ""));
        }

        @Override
        public boolean isSeenBy(Seat seat) {
            return !seat.isGameMaster();
        }

        @Override
        public boolean isRetelling() {
            return true;
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** The amount is after Resist, and counts Buffer Points lost. It is secret if the target's Hit Points are. */
    public record Damaged(
            String source, String target, int amount, int hitPoints, String cause, String causeName, boolean isSecret)
            implements MayHurt, Guarded {
        public Damaged(String source, String target, int amount, int hitPoints, String cause, String causeName) {
            this(source, target, amount, hitPoints, cause, causeName, false);
        }

        @Override
        public String text() {
            return target + " takes " + amount + " damage" + from(cause, causeName) + ", leaving " + hitPoints + " HP";
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** Below 0 HP, the amount counts from 0. It is secret if the target's Hit Points are. */
    public record Healed(
            String source, String target, int amount, int hitPoints, String cause, String causeName, boolean isSecret)
            implements Guarded {
        public Healed(String source, String target, int amount, int hitPoints, String cause, String causeName) {
            this(source, target, amount, hitPoints, cause, causeName, false);
        }

        @Override
        public String text() {
            return target + " regains " + amount + " HP" + from(cause, causeName) + ", making " + hitPoints;
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** A creature is out of the fight. */
    public record TakenOut(String creature, String source, String cause) implements GameEvent {
        @Override
        public String text() {
            return creature + " is Taken Out";
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** The path begins with the square that was left. */
    public record Moved(String creature, Gait gait, ImmutableList<Square> path, String cause, boolean isSecret)
            implements Guarded {
        @Override
        public String text() {
            return creature + " " + Grammar.verb(gait) + " from " + path.get(0) + " to " + path.get(path.size() - 1);
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** Its damage follows as an event of its own. */
    public record OpportunityTaken(String taker, String target) implements GameEvent {
        @Override
        public String text() {
            return taker + " takes an Opportunity on " + target;
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** A creature is given a feature. */
    public record StatusGained(String creature, String status, Lasting lasting, String cause, boolean isSecret)
            implements Guarded {
        @Override
        public String text() {
            return creature + " gains " + status
                    + (lasting.equals(Lasting.encounter()) ? "" : " (" + CardText.onSheet(lasting, "the giver") + ")");
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** A feature that was given ends. */
    public record StatusEnded(String creature, String status, String cause, boolean isSecret) implements Guarded {
        @Override
        public String text() {
            return status + " ends on " + creature;
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** A Saving Throw, rolled or automatic. */
    public record SaveMade(String creature, String against, boolean isPassed, String cause) implements GameEvent {
        @Override
        public String text() {
            return creature + (isPassed ? " saves against " : " fails to save against ") + against;
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** Strikes, tokens, Action Points or Buffer Points. */
    public record CounterChanged(String creature, String counter, int change, int total, String cause)
            implements GameEvent {
        @Override
        public String text() {
            return creature + ": " + Grammar.title(counter) + (change > 0 ? " +" : " ") + change + ", now " + total;
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** A zone appears. */
    public record ZoneMade(String zone, ImmutableSet<Square> squares, String cause) implements GameEvent {
        @Override
        public String text() {
            return zone + " covers " + Wording.counted(squares.size(), "square");
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** A zone is gone. */
    public record ZoneEnded(String zone, String cause) implements GameEvent {
        @Override
        public String text() {
            return "The zone of " + zone + " ends";
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** The map changes. */
    public record TerrainChanged(ImmutableSet<Square> squares, Terrain terrain, String cause) implements GameEvent {
        @Override
        public String text() {
            return "The ground is now " + Wording.words(terrain) + " on " + Wording.counted(squares.size(), "square");
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** A reinforcement comes, or a creature is summoned or raised. */
    public record Joined(String creature, Square square, String cause, String causeName, boolean isSecret)
            implements Guarded {
        @Override
        public String text() {
            return creature + " enters the fight at " + square + from(cause, causeName);
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** A creature flees, surrenders or is sent away. */
    public record Left(String creature, String cause) implements GameEvent {
        @Override
        public String text() {
            return creature + " leaves the fight" + from(cause, "");
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** A creature gets back a use of the power with this id and name, or keeps the one that it has just spent. */
    public record UseRestored(String creature, String power, String powerName, boolean isKept, String cause)
            implements GameEvent {
        @Override
        public String text() {
            return creature + ": " + (isKept ? "keeps " : "regains ") + powerName;
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** A creature takes on another stat block. */
    public record Transformed(String creature, String into, String cause) implements GameEvent {
        @Override
        public String text() {
            return creature + ": becomes " + into;
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** The outcome of a Skill Roll in the fight. */
    public record SkillRolled(String creature, String skill, SkillOutcome outcome, String cause) implements GameEvent {
        @Override
        public String text() {
            return creature + ": " + skill + ", " + outcome;
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** Something for the table to act on, in the words of the power that causes it. */
    public record Noted(String creature, String note, String cause) implements GameEvent {
        @Override
        public String text() {
            return creature + ": " + note;
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }

    /** The last event. */
    public record FightEnded(String ending, CombatAftermath aftermath) implements GameEvent {
        @Override
        public String text() {
            return aftermath.toString().replaceAll("\\.?\n", "; ");
        }

        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }
}
