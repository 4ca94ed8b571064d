package org.tabletoprules.strike.skill;

import static java.util.Objects.requireNonNull;

import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;

/**
 * A Flaw in an item or in information, a Favor owed, or the Bad Reputation that an unpaid Favor becomes. Each gives
 * Disadvantage on tasks that involve its subject.
 *
 * @param subject the flawed thing, or the party that is owed or offended
 * @param note what is wrong or what is owed; may be empty
 */
public record Liability(Kind kind, String subject, String note) implements StrikeCost {
    /** The three that the rules know. Later releases may add constants; give a switch a default. */
    public enum Kind {
        FLAW("Flaw in "),
        FAVOR("Favor owed to "),
        BAD_REPUTATION("Bad Reputation with ");

        private final String wording;

        Kind(String wording) {
            this.wording = wording;
        }
    }

    public Liability {
        requireNonNull(kind);
        subject = Names.checked("the subject of a Flaw, Favor or Bad Reputation", subject);
        note = Wording.oneLine(note);
    }

    /** A Flaw in an item or a piece of information, which hinders the tasks that involve it by this name. */
    public static Liability flaw(String thing) {
        return new Liability(Kind.FLAW, thing, "");
    }

    /** A Favor owed to this party, which hinders the tasks that involve them by this name. */
    public static Liability favor(String owedTo) {
        return new Liability(Kind.FAVOR, owedTo, "");
    }

    /** A Bad Reputation with this party, which hinders the tasks that involve them by this name. */
    public static Liability badReputation(String party) {
        return new Liability(Kind.BAD_REPUTATION, party, "");
    }

    /** Saying what is wrong or what is owed. The note may be empty. */
    public Liability withNote(String note) {
        return new Liability(kind, subject, note);
    }

    @Override
    public boolean hinders(SkillTask task) {
        return task.involves(subject);
    }

    @Override
    public boolean standsFor(StrikeCost cost) {
        return cost instanceof Liability held
                && kind == held.kind
                && Names.same(subject, held.subject)
                && (note.isEmpty() || Names.same(note, held.note));
    }

    @Override
    public String toString() {
        return Wording.fitted(kind.wording + subject + (note.isEmpty() ? "" : " (" + note + ")"));
    }
}
