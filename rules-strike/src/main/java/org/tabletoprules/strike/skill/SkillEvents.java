package org.tabletoprules.strike.skill;

import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.words.EdgePrice;

/** What happens in a {@link SkillPlay}, besides its dice. */
public final class SkillEvents {
    private SkillEvents() {}

    /** Someone paid for an edge and used it. */
    public record EdgeUsed(String person, SkillEdge edge) implements GameEvent.Printed {
        @Override
        public String cause() {
            return edge.id();
        }

        @Override
        public String toString() {
            return Wording.fitted(person + " uses " + new EdgePrice(edge).label());
        }
    }

    /** The outcome is known, as {@link SkillPlay#ending} will give it. Its Bonuses and Costs follow. */
    public record Decided(String outcome) implements GameEvent.Printed {
        @Override
        public String toString() {
            return Wording.fitted("Outcome: " + outcome);
        }
    }

    /** Someone took a Condition, a Flaw or a Favor. */
    public record CostTaken(String person, StrikeCost cost) implements GameEvent.Printed {
        @Override
        public String toString() {
            return Wording.fitted(person + " takes a Cost: " + cost);
        }
    }

    /** Someone went up a tier in a Skill. */
    public record SkillLearned(String person, String skill, SkillTier tier) implements GameEvent.Printed {
        @Override
        public String toString() {
            return Wording.fitted(person + " is now " + tier + " in " + skill);
        }
    }

    /** Any other change to someone's standing. */
    public record StandingChanged(Standing before, Standing after, String cause, String text) implements GameEvent {
        @Override
        public String toString() {
            return Wording.fitted(text);
        }
    }

    /** Something for the story alone, which {@link SkillPlay#notes} keeps. */
    public record Noted(String cause, String text) implements GameEvent {
        @Override
        public String toString() {
            return Wording.fitted(text());
        }
    }
}
