package org.tabletoprules.strike.conflict;

import static org.tabletoprules.strike.conflict.ConflictEffects.*;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.conflict.words.ConflictWord;
import org.tabletoprules.strike.conflict.words.Counter;
import org.tabletoprules.strike.conflict.words.Meaning;
import org.tabletoprules.strike.conflict.words.Timing;
import org.tabletoprules.strike.skill.words.Reads;

/** The 6 preparatory actions of the book. */
public final class ConflictPreparations {
    public static final ConflictPreparation STOCK_UP = simple("Stock Up", lateTokens(1), earlyTokens(1));
    public static final ConflictPreparation SCOUT = simple("Scout", scouting(2), scouting(1));
    public static final ConflictPreparation FORTIFY = simple(
            "Fortify", ConflictEffect.of(new HoldingDefense(1)), defense(1).inRounds(1, 1));
    public static final ConflictPreparation SEIZE_THE_ADVANTAGE =
            simple("Seize the Advantage", hit().onOpponent(), advance(1).inRounds(1, 1));
    public static final ConflictPreparation INSPIRE =
            simple("Inspire", ConflictEffect.of(new ReliefForAll()), ConflictEffect.of(new ReliefForOne()));
    public static final ConflictPreparation PLAY_THE_LONG_GAME = ConflictPreparation.of(
            "Play the Long Game",
            List.of(advance(1).inRounds(2, 2), advance(2).inRounds(3, 4)),
            List.of(advance(1).inRounds(3, 4)));

    private static final Catalogue<ConflictPreparation> ALL = Catalogue.of(
            "preparation",
            List.of(STOCK_UP, SCOUT, FORTIFY, SEIZE_THE_ADVANTAGE, INSPIRE, PLAY_THE_LONG_GAME),
            ConflictPreparation::id,
            ConflictPreparation::name);

    private ConflictPreparations() {}

    /** In the book's order. */
    public static Catalogue<ConflictPreparation> all() {
        return ALL;
    }

    /** Ignores case and spacing. */
    public static ConflictPreparation named(String name) {
        return ALL.get(name);
    }

    private static ConflictPreparation simple(String name, ConflictEffect onFiveOrSix, ConflictEffect onThreeOrFour) {
        return ConflictPreparation.of(name, List.of(onFiveOrSix), List.of(onThreeOrFour));
    }

    @Word(id = "holding-defense", doc = "Adds to Defense in every round, until the side loses one or Pushes.")
    @Reads(phrase = "%+dD until a loss or Push", action = "get %+d Defense until you lose a round or Push")
    private record HoldingDefense(
            @Key(value = "amount", orElse = "1") int amount) implements ConflictWord.Signed {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.UNTIL_LOSS_OR_PUSH, side -> side.addToTotals(0, amount));
        }
    }

    @Word(id = "relief-for-one", doc = "One member ignores one Condition for the rest of the conflict.")
    @Reads(
            phrase = "one member ignores a Condition",
            action = "have one member ignore one Condition for the whole conflict")
    private record ReliefForOne() implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.WHILE_UNDECIDED, side -> side.add(Counter.RELIEFS, 1));
        }
    }

    @Word(id = "relief-for-all", doc = "Every member ignores one Condition for the rest of the conflict.")
    @Reads(phrase = "every member ignores a Condition", action = "each ignore one Condition for the whole conflict")
    private record ReliefForAll() implements ConflictWord {
        @Override
        public Meaning meaning() {
            return new Meaning(Timing.WHILE_UNDECIDED, side -> side.relieveEveryMember());
        }
    }
}
