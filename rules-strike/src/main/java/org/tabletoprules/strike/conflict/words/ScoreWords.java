package org.tabletoprules.strike.conflict.words;

import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.skill.words.Reads;

/** Words that change a side's Advance and Defense, now or later. */
public final class ScoreWords {
    private ScoreWords() {}

    @Word(id = "advance", doc = "Adds to the Advance total.")
    @Reads(phrase = "%+dA", action = "get %+d Advance")
    public record Advance(
            @Key(value = "amount", orElse = "1") int amount) implements ConflictWord.Signed {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.BEFORE_DICE, side -> side.addToTotals(amount, 0));
        }
    }

    @Word(id = "defense", doc = "Adds to the Defense total.")
    @Reads(phrase = "%+dD", action = "get %+d Defense")
    public record Defense(
            @Key(value = "amount", orElse = "1") int amount) implements ConflictWord.Signed {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.BEFORE_DICE, side -> side.addToTotals(0, amount));
        }
    }

    @Word(id = "advance-disadvantage", doc = "Gives the Advance die Disadvantage.")
    @Reads(phrase = "Disadvantage on the Advance die", action = "roll Advance with Disadvantage")
    public record AdvanceDisadvantage() implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.BEFORE_DICE, side -> side.giveDisadvantage(true));
        }
    }

    @Word(id = "defense-disadvantage", doc = "Gives the Defense die Disadvantage.")
    @Reads(phrase = "Disadvantage on the Defense die", action = "roll Defense with Disadvantage")
    public record DefenseDisadvantage() implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.BEFORE_DICE, side -> side.giveDisadvantage(false));
        }
    }

    @Word(id = "early-point", doc = "Gives points to put on either score before this round's dice.")
    @Reads(phrase = "%+d to either score before the dice", action = "add %d to Advance or Defense before the dice")
    public record EarlyPoint(
            @Key(value = "amount", orElse = "1") int amount) implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.BEFORE_DICE, side -> side.add(Counter.EARLY_POINTS, amount));
        }
    }

    @Word(id = "late-point", doc = "Gives points to put on either score after this round's dice.")
    @Reads(phrase = "%+d to either score after the dice", action = "add %d to Advance or Defense after the dice")
    public record LatePoint(
            @Key(value = "amount", orElse = "1") int amount) implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.BEFORE_DICE, side -> side.add(Counter.LATE_POINTS, amount));
        }
    }

    @Word(id = "early-token", doc = "Gives points that are kept until they are spent before the dice of some round.")
    @Reads(
            phrase = "%d to spend before the dice of any round",
            action = "get %+d to spend on either score before the dice of any round")
    public record EarlyToken(
            @Key(value = "amount", orElse = "1") int amount) implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.WHILE_UNDECIDED, side -> side.add(Counter.EARLY_TOKENS, amount));
        }
    }

    @Word(id = "late-token", doc = "Gives points that are kept until they are spent after the dice of some round.")
    @Reads(
            phrase = "%d to spend after the dice of any round",
            action = "get %+d to spend on either score after the dice of any round")
    public record LateToken(
            @Key(value = "amount", orElse = "1") int amount) implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.WHILE_UNDECIDED, side -> side.add(Counter.LATE_TOKENS, amount));
        }
    }

    @Word(id = "next-advance", doc = "Adds to the Advance total of the next round only.")
    @Reads(phrase = "%+dA next round", action = "get %+d Advance next round")
    public record NextAdvance(
            @Key(value = "amount", orElse = "1") int amount) implements ConflictWord.Signed {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.NEXT_ROUND, side -> side.addToTotals(amount, 0));
        }
    }

    @Word(id = "next-defense", doc = "Adds to the Defense total of the next round only.")
    @Reads(phrase = "%+dD next round", action = "get %+d Defense next round")
    public record NextDefense(
            @Key(value = "amount", orElse = "1") int amount) implements ConflictWord.Signed {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.NEXT_ROUND, side -> side.addToTotals(0, amount));
        }
    }

    @Word(id = "advance-growth", doc = "Changes the Advance score for the rest of the conflict.")
    @Reads(phrase = "%+dA from then on", action = "get %+d Advance for all later rounds")
    public record AdvanceGrowth(
            @Key(value = "amount", orElse = "1") int amount) implements ConflictWord.Signed {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.WHILE_UNDECIDED, side -> side.add(Counter.ADVANCE_GROWTH, amount));
        }
    }

    @Word(id = "defense-growth", doc = "Changes the Defense score for the rest of the conflict.")
    @Reads(phrase = "%+dD from then on", action = "get %+d Defense for all later rounds")
    public record DefenseGrowth(
            @Key(value = "amount", orElse = "1") int amount) implements ConflictWord.Signed {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.WHILE_UNDECIDED, side -> side.add(Counter.DEFENSE_GROWTH, amount));
        }
    }

    @Word(id = "scouting", doc = "Shows opposing dice before the next round's actions are chosen.")
    @Reads(
            phrase = "see %d of the opposing dice next round",
            action = "see %d of the opposing dice before the next actions are chosen")
    public record Scouting(
            @Key(value = "amount", orElse = "1") int amount) implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.WHILE_UNDECIDED, side -> side.add(Counter.SCOUTING, amount));
        }
    }
}
