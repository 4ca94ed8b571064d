package org.tabletoprules.benchmarks;

import static org.tabletoprules.core.Dice.dice;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.IntOdds;
import org.tabletoprules.core.Pool;
import org.tabletoprules.l5k.KeepRoll;

/** A question about exact odds, from its text to its answers in lowest terms. icepool_odds.py asks the same ones. */
public enum OddsWorkload {
    SUM_100("All of 100d6"),
    SUM_1000("All of 1000d6"),
    KEEP_100("All of 100d20kh50"),
    TEN_KEEP_FIVE("10k5, at least 1 to 100"),
    TN_TABLE("Each XkY to 10k10, at TN 5 to 60"),
    FUMBLE("7k4 dropping below 4, TN 30, fumbles"),
    STRAIGHT("Longest straight in 10d10"),
    DUEL_15("Duel, 15 HP each"),
    DUEL_30("Duel, 30 HP each");

    final String title;

    OddsWorkload(String title) {
        this.title = title;
    }

    List<BigFraction> solve() {
        return switch (this) {
            case SUM_100 -> List.of(dice("100d6").odds().exactly(350).fraction());
            case SUM_1000 -> List.of(dice("1000d6").odds().exactly(3_500).fraction());
            case KEEP_100 -> List.of(dice("100d20kh50").odds().atLeast(800).fraction());
            case TEN_KEEP_FIVE -> atLeast("10k5", 1, 100);
            case TN_TABLE -> targetNumberTable();
            case FUMBLE ->
                List.of(KeepRoll.of(7, 4).droppingBelow(4).against(30).chance().fraction());
            case STRAIGHT ->
                List.of(Pool.of(10, 10).longestStraight().odds().mean().fraction());
            case DUEL_15 -> List.of(Duel.firstWins(15).fraction());
            case DUEL_30 -> List.of(Duel.firstWins(30).fraction());
        };
    }

    private static List<BigFraction> targetNumberTable() {
        List<BigFraction> chances = new ArrayList<>();
        for (int rolled = 1; rolled <= 10; rolled++) {
            for (int kept = 1; kept <= rolled; kept++) {
                chances.addAll(atLeast(rolled + "k" + kept, 5, 60));
            }
        }
        return chances;
    }

    static List<BigFraction> atLeast(String notation, int step, int last) {
        IntOdds odds = dice(notation).odds();
        List<BigFraction> chances = new ArrayList<>();
        for (int total = step; total <= last; total += step) {
            chances.add(odds.atLeast(total).fraction());
        }
        return chances;
    }
}
