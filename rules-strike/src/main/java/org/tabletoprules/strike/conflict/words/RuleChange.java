package org.tabletoprules.strike.conflict.words;

import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.skill.words.Reads;

/** A word that changes a rule for as long as it is held. At that rule, the engine reads the sum of the amounts that the side holds. */
public interface RuleChange extends ConflictWord {
    @Override
    default Meaning meaning() {
        return new Meaning(Timing.STANDING, side -> {});
    }

    @Word(id = "winning-ties", doc = "The side wins each tied comparison, unless its opponent has this too.")
    @Reads(phrase = "wins tied comparisons", action = "win every tied comparison")
    record WinningTies() implements RuleChange {}

    @Word(id = "hit-for-loss", doc = "The side cannot lose a round, and takes a Hit instead.")
    @Reads(phrase = "takes a Hit in place of a loss", action = "cannot lose a round, and take a Hit instead")
    record HitForLoss() implements RuleChange {}

    @Word(id = "last-stand", doc = "Adds to the side's Defense when it would otherwise lose.")
    @Reads(phrase = "%+dD when about to lose", action = "get %+d Defense whenever you would lose")
    record LastStand(@Key(value = "amount", orElse = "1") int amount) implements RuleChange, Signed {}

    @Word(id = "ignored-hits", doc = "The side ignores its first Hits of the conflict.")
    @Reads(phrase = "ignores the first %d of its Hits")
    record IgnoredHits(@Key(value = "amount", orElse = "1") int amount) implements RuleChange {
        @Override
        public String action() {
            return amount == 1
                    ? "ignore the first Hit of the conflict"
                    : "ignore the first " + amount + " Hits of the conflict";
        }
    }

    @Word(id = "hit-as-defense", doc = "The side may deal a Hit as this change to its opponent's Defense next round.")
    @Reads(
            phrase = "may deal a Hit as %+dD next round",
            action = "may deal a Hit as %+d Defense for your opponents next round")
    record HitAsDefense(@Key(value = "amount", orElse = "1") int amount) implements RuleChange, Signed {}

    @Word(id = "hit-as-recovery", doc = "The side may recover in place of dealing a Hit.")
    @Reads(
            phrase = "may recover in place of dealing a Hit",
            action = "may clear a Strike or regain a trait in place of dealing a Hit")
    record HitAsRecovery() implements RuleChange {}

    @Word(id = "recovery-with-hit", doc = "The side recovers whenever it deals a Hit.")
    @Reads(
            phrase = "recovers whenever it deals a Hit",
            action = "also clear a Strike or regain a trait whenever you deal a Hit")
    record RecoveryWithHit() implements RuleChange {}

    @Word(id = "strike-lock", doc = "The opponent cannot clear Strikes.")
    @Reads(phrase = "the opponent cannot clear Strikes", action = "keep your opponents from clearing Strikes")
    record StrikeLock() implements RuleChange {}

    @Word(id = "extra-concession", doc = "Players who beat this side owe one more Minor Concession.")
    @Reads(
            phrase = "players who beat it owe one more Minor Concession",
            action = "make players who beat you owe one more Minor Concession")
    record ExtraConcession() implements RuleChange {}

    @Word(id = "no-advancing", doc = "The side takes only Basic and Defensive actions.")
    @Reads(phrase = "only Basic and Defensive actions", action = "can take only Basic and Defensive actions")
    record NoAdvancing() implements RuleChange {}
}
