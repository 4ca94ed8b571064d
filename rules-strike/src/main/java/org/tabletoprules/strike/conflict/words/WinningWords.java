package org.tabletoprules.strike.conflict.words;

import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.skill.words.Reads;

/** Words that change who wins. */
public final class WinningWords {
    private WinningWords() {}

    @Word(id = "victory", doc = "The side wins at once, whatever its opponent's traits.")
    @Reads(phrase = "win the conflict", action = "win the conflict")
    public record Victory() implements ConflictWord {
        @Override
        public Meaning meaning() {
            return Meaning.of(Timing.WHILE_UNDECIDED, side -> side.win());
        }
    }

    @Word(id = "winning-ties", doc = "The side wins each tied comparison, unless its opponent has this too.")
    @Reads(phrase = "wins tied comparisons", action = "win every tied comparison")
    public record WinningTies() implements ConflictWord {
        @Override
        public Meaning meaning() {
            return Meaning.changing(RuleChange.WINS_TIES);
        }
    }

    @Word(id = "hit-for-loss", doc = "The side cannot lose a round, and takes a Hit instead.")
    @Reads(phrase = "takes a Hit in place of a loss", action = "cannot lose a round, and take a Hit instead")
    public record HitForLoss() implements ConflictWord {
        @Override
        public Meaning meaning() {
            return Meaning.changing(RuleChange.HIT_FOR_LOSS);
        }
    }

    @Word(id = "last-stand", doc = "Adds to the side's Defense when it would otherwise lose.")
    @Reads(phrase = "%+dD when about to lose", action = "get %+d Defense whenever you would lose")
    public record LastStand(
            @Key(value = "amount", orElse = "1") int amount) implements ConflictWord.Signed {
        @Override
        public Meaning meaning() {
            return Meaning.changing(RuleChange.LAST_STAND);
        }
    }
}
