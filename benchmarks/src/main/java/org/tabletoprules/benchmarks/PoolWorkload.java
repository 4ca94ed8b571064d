package org.tabletoprules.benchmarks;

import static org.tabletoprules.core.Dice.dice;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.Deck;
import org.tabletoprules.core.Faces;
import org.tabletoprules.core.IntRoll;
import org.tabletoprules.core.Pool;
import org.tabletoprules.core.PoolFold;
import org.tabletoprules.core.Quantity;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.SymbolDice;

/** A question about pools, symbols or decks. icepool_pools.py asks the same ones. */
@SuppressWarnings("ImmutableEnumChecker") // The questions hold no state.
enum PoolWorkload {
    CANCEL(
            "12d6 cancelled by 12d6: a 6 is left",
            () -> Pool.of(12, 6).cancelledBy(Pool.of(12, 6)).highest().odds().exactly(6)),
    PAIR(
            "10d20 paired with 10d20: wins",
            () -> mean(Pool.of(10, 20).pairedWith(Pool.of(10, 20)).wins())),
    BEAT(
            "10d20 above all of 8d20",
            () -> mean(Pool.of(10, 20).beating(Pool.of(8, 20)).size())),
    SYMBOLS("12 and 10 symbol dice: both kinds net above 0", PoolWorkload::symbols),
    MIDDLE(
            "The middle 50 of 100d20 reach 550",
            () -> dice("100d20dh25dl25").odds().atLeast(550)),
    RISK(
            "Risk with 5d10 a side",
            () -> mean(Pool.of(5, 10).pairedWith(Pool.of(5, 10)).wins())),
    RISK_WAR("Risk to the end, 10 armies a side", PoolWorkload::riskWar),
    TIES(
            "8d10 paired with 8d10: ties",
            () -> mean(Pool.of(8, 10).pairedWith(Pool.of(8, 10)).ties())),
    CANCEL_SUM(
            "10d10 cancelled by 10d10: the sum",
            () -> mean(Pool.of(10, 10).cancelledBy(Pool.of(10, 10)).sum())),
    HURT(
            "The best of 8d6 that none of 4d6 matches",
            () -> mean(Pool.of(8, 6).notMatching(Pool.of(4, 6)).highest())),
    UNION(
            "The longest straight in the union of two 6d10",
            () -> mean(Pool.of(6, 10).union(Pool.of(6, 10)).longestStraight())),
    INTERSECTION(
            "Dice that two 8d12 share",
            () -> mean(Pool.of(8, 12).intersection(Pool.of(8, 12)).size())),
    DISTINCT(
            "The sum of the distinct faces of 20d20",
            () -> mean(Pool.of(20, 20).distinct().sum())),
    SETS(
            "Sets of 4, 3, 2 and 2 in 15d10",
            () -> Pool.of(15, 10).fold(PoolFold.ofSets()).odds().probabilityOf(List.of(4, 3, 2, 2)::equals)),
    CORTEX("Cortex with seven dice: total and effect die", PoolWorkload::cortex),
    FOCUS("12d6 at 5 or more, with 3 points to raise dice", PoolWorkload::focus),
    PUSHED("A pushed roll of 5 and 4 dice: a 6 and no bane", PoolWorkload::pushed),
    REROLLS(
            "8d10, rerolling up to three below 5",
            () -> mean(Pool.of(8, 10).rerolling(Faces.ofAtMost(4), 3).sum())),
    ARRAY(
            "Every array of six 4d6kh3",
            () -> stats(6).sorted().odds().probabilityOf(List.of(15, 14, 13, 12, 10, 8)::equals)),
    BETTER_ARRAY(
            "One array is nowhere worse than another",
            () -> stats(6).pairedWith(stats(6)).losses().odds().exactly(0)),
    BEST_SIX(
            "The best six of twelve 3d6",
            () -> mean(Pool.of(12, dice("3d6")).keepHighest(6).sum())),
    BEST_CHARACTER(
            "The best of twelve 18d6", () -> mean(Pool.of(12, dice("18d6")).highest())),
    DRAFT(
            "First pick in a snake draft of 24 scores",
            () -> mean(stats(24).keepPlaces(1, 8, 9, 16, 17, 24).sum())),
    NINE_SYMBOL_DICE("Nine dice of four kinds and six symbols", PoolWorkload::nineSymbolDice),
    HUNGER("A messy critical on 7 dice and 3 of hunger", PoolWorkload::hunger),
    JOKERS("The largest set on nine dice with jokers", PoolWorkload::jokers),
    CARD_RUN(
            "The longest run in 13 cards",
            () -> mean(cards().deal(13, card -> card % 13).longestStraight())),
    TWO_HANDS("Ranks that two hands of five share", PoolWorkload::sharedRanks),
    LEVEL_UP("Rounds until one of two characters has five misses", PoolWorkload::levelUp),
    MIXED_MIDDLE(
            "The middle five of 3d12, 3d10 and 3d8",
            () -> mean(Pool.of(dice("3d12"), dice("3d10"), dice("3d8"))
                    .keepMiddle(5)
                    .sum()));

    private static final String ABILITY = ",s,s,s s,a,a,s a,a a";
    private static final String DIFFICULTY = ",f,f f,t,t,t,t t,f t";

    final String title;
    private final Supplier<Quantity> question;

    PoolWorkload(String title, Supplier<Quantity> question) {
        this.title = title;
        this.question = question;
    }

    BigFraction solve() {
        return question.get().fraction();
    }

    private static Quantity mean(IntRoll roll) {
        return roll.odds().mean();
    }

    private static Pool stats(int count) {
        return Pool.of(count, dice("4d6kh3"));
    }

    private static Deck<Integer> cards() {
        return Deck.of(IntStream.range(0, 52).boxed().toList());
    }

    private static SymbolDice symbolDice(int count, String faces) {
        return SymbolDice.of(faces.split(",", -1)).times(count);
    }

    private static Quantity symbols() {
        return symbolDice(12, ABILITY)
                .plus(symbolDice(10, DIFFICULTY))
                .cancelling("s", "f")
                .cancelling("a", "t")
                .odds()
                .probabilityOf(shown -> shown.count("s") > 0 && shown.count("a") > 0);
    }

    private static Quantity nineSymbolDice() {
        return symbolDice(3, ABILITY)
                .plus(symbolDice(2, ",s,s,s s,s s,a,s a,s a,s a,a a,a a,s X"))
                .plus(symbolDice(2, DIFFICULTY))
                .plus(symbolDice(2, ",f,f,f f,f f,t,t,f t,f t,t t,t t,f Y"))
                .cancelling("s", "f")
                .cancelling("a", "t")
                .odds()
                .probabilityOf(shown -> shown.count("s") > 0 && shown.count("X") > shown.count("Y"));
    }

    private static Quantity hunger() {
        return symbolDice(7, ",,,,,s,s,s,s,c")
                .plus(symbolDice(3, ",,,,,s,s,s,s,c h"))
                .odds()
                .probabilityOf(shown -> {
                    int tens = shown.count("c");
                    return tens >= 2 && shown.count("h") > 0 && shown.count("s") + tens + tens / 2 * 2 >= 6;
                });
    }

    private static Quantity jokers() {
        return mean(symbolDice(9, "a,b,c,d,j,")
                .mapToInt(shown -> shown.count("j")
                        + Stream.of("a", "b", "c", "d")
                                .mapToInt(shown::count)
                                .max()
                                .orElseThrow()));
    }

    private static Quantity riskWar() {
        record Armies(int attackers, int defenders) {}
        return Roll.iterate(new Armies(10, 10), armies -> {
                    int attack = Math.min(armies.attackers, 3);
                    int defence = Math.min(armies.defenders, 2);
                    return Pool.of(attack, 6)
                            .pairedWith(Pool.of(defence, 6))
                            .wins()
                            .map(won -> new Armies(
                                    armies.attackers - Math.min(attack, defence) + won, armies.defenders - won));
                })
                .until(armies -> armies.attackers == 0 || armies.defenders == 0)
                .odds()
                .probabilityOf(armies -> armies.defenders == 0);
    }

    /** The best two dice make the total, the smaller die first of equal ones, and the largest other die is the effect. */
    private static Quantity cortex() {
        record Picked(int dice, int total, int effect) {}
        int[] sides = {4, 6, 8, 10, 12};
        List<Pool> kinds = List.of(Pool.of(1, 4), Pool.of(1, 6), Pool.of(2, 8), Pool.of(2, 10), Pool.of(1, 12));
        return Pool.foldTogether(kinds, new Picked(0, 0, 4), (before, face, counts) -> {
                    int dice = before.dice;
                    int effect = before.effect;
                    for (int kind = 0; kind < sides.length && face > 1; kind++) {
                        int used = Math.min(counts.get(kind), 2 - dice);
                        dice += used;
                        effect = counts.get(kind) > used ? Math.max(effect, sides[kind]) : effect;
                    }
                    return new Picked(dice, before.total + (dice - before.dice) * face, effect);
                })
                .odds()
                .probabilityOf(picked -> picked.total >= 15 && picked.effect >= 10);
    }

    private static Quantity focus() {
        record Raised(int successes, int points) {}
        PoolFold<Raised> raising = PoolFold.ofHighestFirst(new Raised(0, 3), (before, face, count) -> {
            int raised = face >= 5 ? count : Math.min(count, before.points / (5 - face));
            return new Raised(before.successes + raised, before.points - raised * Math.max(0, 5 - face));
        });
        return mean(Pool.of(12, 6).fold(raising).mapToInt(Raised::successes));
    }

    private static Quantity pushed() {
        List<Pool> kinds = Stream.of(5, 4)
                .map(count -> Pool.of(count, 6).rerolling(face -> face > 1 && face < 6))
                .toList();
        return Pool.foldTogether(
                        kinds, false, (clean, face, counts) -> face == 6 || (clean && (face > 1 || counts.get(0) == 0)))
                .odds()
                .exactly(true);
    }

    private static Quantity sharedRanks() {
        List<Pool> hands = cards().dealHands(List.of(5, 5), card -> card % 13);
        return mean(hands.get(0).intersection(hands.get(1)).size());
    }

    private static Quantity levelUp() {
        record Marks(int first, int second) {}
        IntRoll miss = dice("2d6+1").mapToInt(total -> total <= 6 ? 1 : 0);
        return mean(Roll.iterate(
                        new Marks(0, 0),
                        marks -> miss.combine(miss, (a, b) -> new Marks(marks.first + a, marks.second + b)))
                .until(marks -> marks.first == 5 || marks.second == 5)
                .length());
    }
}
