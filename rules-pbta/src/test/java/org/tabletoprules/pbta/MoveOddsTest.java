package org.tabletoprules.pbta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveAmounts.theAmount;
import static org.tabletoprules.pbta.MoveConditions.atLeast;
import static org.tabletoprules.pbta.MoveEffects.choose;
import static org.tabletoprules.pbta.MoveEffects.give;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveEffects.heal;
import static org.tabletoprules.pbta.MoveEffects.make;
import static org.tabletoprules.pbta.MoveEffects.mark;
import static org.tabletoprules.pbta.MoveEffects.option;
import static org.tabletoprules.pbta.MoveEffects.when;
import static org.tabletoprules.pbta.MoveRole.GROUP;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.MoveRules.armour;
import static org.tabletoprules.pbta.MoveRules.fixedTotal;
import static org.tabletoprules.pbta.MoveRules.forward;
import static org.tabletoprules.pbta.MoveRules.harmSuffered;
import static org.tabletoprules.pbta.MoveRules.ongoing;
import static org.tabletoprules.pbta.MoveRules.otherDice;
import static org.tabletoprules.pbta.MoveRules.shiftTier;
import static org.tabletoprules.pbta.MoveRules.swapStat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.Odds;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.RolledFaces;

/** The odds of generated moves for generated characters, against plain counting. */
class MoveOddsTest {
    private static final List<String> STATS = List.of("Nerve", "Wits");
    private static final PbtaGame GAME = PbtaGame.named("Heist", "Nerve", "Wits")
            .withTrack(PbtaTrack.of("Harm", 6))
            .withSharedTrack(PbtaTrack.of("Alarm", 4))
            .plusBasicMoves(
                    PbtaMove.named("Flee").rolling("Wits").onMiss(harm(SELF, 2)).onHit(give(SELF, forward(1))));
    private static final MoveCall DARE = MoveCall.of("Ann", "Dare");

    @Provide
    Arbitrary<PbtaSheet> characters() {
        Arbitrary<Integer> stat = Arbitraries.integers().between(-3, 3);
        Arbitrary<MoveRule> rule = Arbitraries.oneOf(
                stat.map(MoveRules::forward),
                stat.map(MoveRules::ongoing),
                stat.map(bonus -> ongoing(bonus, "aid")),
                Arbitraries.of(
                        armour(1),
                        swapStat("Wits"),
                        shiftTier(1).once(),
                        shiftTier(-1),
                        harmSuffered(1),
                        otherDice("3d4kl2").once(),
                        fixedTotal(8).once()));
        return Combinators.combine(stat, stat, rule.list().ofMaxSize(3))
                .as((nerve, wits, rules) -> rules.stream()
                        .reduce(GAME.character("Ann", nerve, wits), PbtaSheet::withRule, (one, other) -> other));
    }

    @Provide
    Arbitrary<PbtaMove> moves() {
        Arbitrary<MoveEffect[]> effects = Arbitraries.of(
                        harm(SELF, 2),
                        heal(SELF, 1),
                        mark(GROUP, "Alarm", 1),
                        give(SELF, forward(-1)),
                        when(atLeast(theAmount(), 9), mark(GROUP, "Alarm", 2)),
                        choose("Cost", 1, option("Noise", mark(GROUP, "Alarm", 3)), option("Time")))
                .array(MoveEffect[].class)
                .ofMaxSize(2);
        return Combinators.combine(Arbitraries.of(STATS), effects, effects, effects, Arbitraries.of(true, false))
                .as((stat, strong, weak, miss, flees) -> {
                    PbtaMove move = PbtaMove.named("Dare")
                            .rolling(stat)
                            .onStrongHit(strong)
                            .onWeakHit(weak)
                            .onMiss(miss);
                    return flees ? move.on(Set.of(MoveTier.MISS), make(SELF, "Flee")) : move;
                });
    }

    @Property(tries = 15)
    void theOddsAreThoseOfEverySequenceOfFacesAndSumToOne(
            @ForAll("characters") PbtaSheet ann, @ForAll("moves") PbtaMove move) {
        PbtaTable table = GAME.plusBasicMoves(move).table(ann);
        Map<PbtaTable, BigFraction> counted = new HashMap<>();
        playOut(table.after(DARE), BigFraction.ONE, counted);

        Odds<PbtaTable> odds = table.outcome(DARE).odds();
        counted.forEach(
                (end, chance) -> assertThat(odds.exactly(end).fraction()).isEqualTo(chance));
        assertThat(counted.keySet().stream()
                        .map(end -> odds.exactly(end).fraction())
                        .reduce(BigFraction::add))
                .contains(BigFraction.ONE);
    }

    /** Types in every handful of faces at each roll, and takes the first option of each list. */
    private static void playOut(PbtaTable table, BigFraction chance, Map<PbtaTable, BigFraction> ends) {
        if (table.isCheckpoint()) {
            ends.merge(table, chance, BigFraction::add);
        } else if (table.pendingRoll().isEmpty()) {
            Choice choice = table.choices().get(0);
            playOut(table.after(choice.answer(choice.options().get(0).id())), chance, ends);
        } else {
            PendingRoll<PbtaTable> dice = table.pendingRoll().orElseThrow();
            List<List<Integer>> hands = Lists.cartesianProduct(
                    dice.roll().toString().startsWith("3d4")
                            ? Collections.nCopies(3, List.of(1, 2, 3, 4))
                            : Collections.nCopies(2, List.of(1, 2, 3, 4, 5, 6)));
            for (List<Integer> faces : hands) {
                playOut(
                        table.after(new RolledFaces(dice.id(), ImmutableList.copyOf(faces))),
                        chance.divide(hands.size()),
                        ends);
            }
        }
    }

    @Property(tries = 100)
    void anEdgeNeverHurts(
            @ForAll("characters") PbtaSheet ann, @ForAll("moves") PbtaMove move, @ForAll("edges") MoveRule edge) {
        for (MoveTier tier : List.of(MoveTier.WEAK_HIT, MoveTier.STRONG_HIT)) {
            assertThat(chanceOfAtLeast(tier, ann.withRule(edge), move))
                    .isGreaterThanOrEqualTo(chanceOfAtLeast(tier, ann, move));
        }
    }

    @Provide
    Arbitrary<MoveRule> edges() {
        return Arbitraries.of(
                forward(1), ongoing(2), ongoing(1, "help"), swapStat("Nerve"), swapStat("Wits"), shiftTier(1));
    }

    private static BigFraction chanceOfAtLeast(MoveTier least, PbtaSheet sheet, PbtaMove move) {
        return GAME.check(sheet, move)
                .outcomes()
                .probabilityOf(tier -> tier.compareTo(least) >= 0)
                .fraction();
    }
}
