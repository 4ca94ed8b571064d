package org.tabletoprules.strike.conflict.engine;

import static org.tabletoprules.strike.conflict.words.HoldsWord.wordOf;

import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.conflict.words.RuleChange;

/**
 * Compares a round's totals. It holds all that the comparison reads from the position.
 *
 * @param ties 1 if the first side wins tied comparisons, -1 if its opponent does, and otherwise 0
 */
public record Judge(int ties, Stand first, Stand second) {
    /** What one side brings to the comparison. */
    record Stand(int lastStand, boolean collapses, boolean readsMargin) {
        static Stand of(Position at, int side) {
            return new Stand(
                    at.amountOf(side, RuleChange.LastStand.class),
                    at.roster(side).side().isPlayers() || at.rules().oppositionCollapses(),
                    at.side(side).pending().stream()
                            .anyMatch(due -> wordOf(due.effect()).readsMargin()));
        }
    }

    /** A round's result for the first side, with each side's margin if one of its effects reads it. */
    public record Verdict(ConflictResult result, int firstMargin, int secondMargin) {}

    public static Judge of(Position at) {
        return new Judge(
                Boolean.compare(at.has(0, RuleChange.WinningTies.class), at.has(1, RuleChange.WinningTies.class)),
                Stand.of(at, 0),
                Stand.of(at, 1));
    }

    static Step toss(Position at) {
        return new Step.Toss<>(
                at.id("dice", 0),
                at.roster(0).seat(),
                "The dice of round " + at.round(),
                Totals.of(at).roll(),
                (rolled, events) -> rolled.putInto(at).onward());
    }

    public Verdict verdict(Totals rolled) {
        return verdict(
                rolled.advance().total(),
                rolled.defense().total(),
                rolled.opposingAdvance().total(),
                rolled.opposingDefense().total());
    }

    public Verdict verdict(int advance, int plainDefense, int opposingAdvance, int plainOpposingDefense) {
        ConflictResult plain = compare(advance, plainDefense, opposingAdvance, plainOpposingDefense);
        int defense = plainDefense + (plain == ConflictResult.LOSS ? first.lastStand : 0);
        int opposingDefense = plainOpposingDefense + (plain == ConflictResult.WIN ? second.lastStand : 0);
        ConflictResult result = compare(advance, defense, opposingAdvance, opposingDefense);
        int attack = advance - opposingDefense;
        int guard = defense - opposingAdvance;
        boolean isPush = result == ConflictResult.PUSH;
        return result.isFinal()
                ? new Verdict(result, 0, 0)
                : new Verdict(
                        result,
                        first.readsMargin ? (isPush ? attack : guard) : 0,
                        second.readsMargin ? -(isPush ? guard : attack) : 0);
    }

    private ConflictResult compare(int advance, int defense, int opposingAdvance, int opposingDefense) {
        boolean falls = first.collapses && Math.min(advance, defense) <= 0;
        boolean opponentFalls = second.collapses && Math.min(opposingAdvance, opposingDefense) <= 0;
        if (falls || opponentFalls) {
            return falls == opponentFalls
                    ? ConflictResult.DOUBLE_TIE
                    : falls ? ConflictResult.LOSS : ConflictResult.WIN;
        }
        int own = advance == opposingDefense ? ties : Integer.compare(advance, opposingDefense);
        int theirs = opposingAdvance == defense ? -ties : Integer.compare(opposingAdvance, defense);
        if (own + theirs != 0) {
            return own + theirs > 0 ? ConflictResult.PUSH : ConflictResult.DRAW;
        }
        return own == 0 ? ConflictResult.DOUBLE_TIE : own > 0 ? ConflictResult.WIN : ConflictResult.LOSS;
    }
}
