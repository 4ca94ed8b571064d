package org.tabletoprules.strike.conflict.words;

import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.skill.words.Reads;

/** Words for what a side takes, gets back or wins. */
public final class HitWords {
    private HitWords() {}

    @Word(id = "hit", doc = "The side takes a Hit, which its opponent assigns.")
    @Reads(phrase = "a Hit", action = "take a Hit")
    public record Hit() implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.AFTER_DICE, side -> side.add(Counter.HITS, 1));
        }
    }

    @Word(id = "strike", doc = "The side takes a Strike, and not a Hit that could be put on a trait.")
    @Reads(phrase = "a Strike", action = "take a Strike")
    public record Strike() implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.AFTER_DICE, side -> side.takeStrike(false));
        }
    }

    @Word(id = "lasting-strike", doc = "The side takes a Strike that no recovery clears.")
    @Reads(phrase = "a Strike that cannot be cleared", action = "take a Strike that cannot be cleared")
    public record LastingStrike() implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.AFTER_DICE, side -> side.takeStrike(true));
        }
    }

    @Word(id = "disabling", doc = "Disables a trait, even an irremovable one.")
    @Reads(phrase = "disable %s", action = "lose the use of %s")
    public record Disabling(
            @Key(value = "trait", names = "trait") String trait) implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.AFTER_DICE, side -> side.disable(trait));
        }
    }

    @Word(id = "personal-concession", doc = "The member whose action this is owes a Concession.")
    @Reads(phrase = "a personal Concession", action = "owe a personal Concession")
    public record PersonalConcession() implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.BEFORE_DICE, side -> side.oweConcession());
        }
    }

    @Word(id = "recovery", doc = "Clears a Strike or regains a trait, after the round's Hits.")
    @Reads(phrase = "clear a Strike or regain a trait", action = "clear a Strike or regain a trait")
    public record Recovery() implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.AFTER_DICE, side -> side.add(Counter.RECOVERIES, 1));
        }
    }

    @Word(id = "victory", doc = "The side wins at once, whatever its opponent's traits.")
    @Reads(phrase = "win the conflict", action = "win the conflict")
    public record Victory() implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.WHILE_UNDECIDED, side -> side.win());
        }
    }
}
