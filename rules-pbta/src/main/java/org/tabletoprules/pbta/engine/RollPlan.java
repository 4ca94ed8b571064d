package org.tabletoprules.pbta.engine;

import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import org.tabletoprules.core.Check;
import org.tabletoprules.core.CheckResult;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.IntRoll;
import org.tabletoprules.core.OutcomeTable;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.pbta.MoveAmount;
import org.tabletoprules.pbta.MoveBonus;
import org.tabletoprules.pbta.MoveDice;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveTier;
import org.tabletoprules.pbta.MoveTiers;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.rules.RollRules;
import org.tabletoprules.pbta.rules.StatAmount;
import org.tabletoprules.pbta.text.MoveNames;

/** What the rules in force make of a roll. Play and odds both read it, so they cannot differ. */
public final class RollPlan {
    private final Board board;
    private final RollFrame frame;
    private final Scope scope;
    private final MoveAmount written;

    RollPlan(Board board, RollFrame frame) {
        this.board = board;
        this.frame = frame;
        this.scope = frame.scope();
        this.written = board.move(scope.move()).roll().orElseThrow();
    }

    /** The move's own stat unless it must be replaced, and then those that replace it. Any other amount is empty text. */
    private List<String> stats() {
        String own = written instanceof StatAmount stat && stat.who().equals(MoveRole.SELF) ? stat.stat() : "";
        List<RollRules.Swap> swaps = board.rules(RollRules.Swap.class, scope).stream()
                .map(ActiveRule::rule)
                .toList();
        List<String> stats = new ArrayList<>();
        if (swaps.stream().noneMatch(RollRules.Swap::isCompulsory)) {
            stats.add(own);
        }
        swaps.forEach(swap -> stats.add(swap.stat()));
        return stats;
    }

    boolean allowsStat() {
        return scope.stat().isEmpty() || stats().contains(scope.stat());
    }

    void checkStat() {
        if (!allowsStat()) {
            throw new RulesException(scope.self() + " cannot roll " + MoveNames.title(scope.stat()) + " for "
                    + board.rulebook().nameOf(scope.move()));
        }
    }

    /** The one asked for, or else the best allowed. */
    public String stat() {
        return scope.stat().isEmpty() ? Collections.max(stats(), Comparator.comparingInt(this::valueOf)) : scope.stat();
    }

    private int valueOf(String stat) {
        return stat.isEmpty() ? board.value(written, scope) : board.stat(stat, scope);
    }

    public List<MoveBonus> bonuses() {
        String stat = stat();
        List<MoveBonus> all = new ArrayList<>();
        if (!stat.isEmpty() || !written.text().equals("0")) {
            all.add(new MoveBonus(stat.isEmpty() ? written.text() : MoveNames.title(stat), valueOf(stat), ""));
        }
        for (ActiveRule<RollRules.Bonus> bonus : board.rules(RollRules.Bonus.class, scope.withStat(stat))) {
            all.add(new MoveBonus(
                    Secrets.nameOfCause(board, bonus.scope().source()),
                    bonus.rule().amount(),
                    bonus.rule().group().orElse("")));
        }
        all.addAll(frame.bonuses());
        return all;
    }

    List<ActiveRule<?>> usedByDice() {
        List<ActiveRule<?>> used = new ArrayList<>(board.rules(RollRules.Bonus.class, scope.withStat(stat())));
        otherDice().ifPresent(used::add);
        return used;
    }

    private Optional<ActiveRule<RollRules.OtherDice>> otherDice() {
        return Streams.findLast(board.rules(RollRules.OtherDice.class, scope).stream());
    }

    Optional<ActiveRule<RollRules.FixedTotal>> fixing() {
        return frame.fixed().isPresent()
                ? Optional.empty()
                : board.rules(RollRules.FixedTotal.class, scope).stream()
                        .max(Comparator.comparingInt(active -> active.rule().total()));
    }

    OptionalInt fixedTotal() {
        return fixing().map(active -> OptionalInt.of(active.rule().total())).orElse(frame.fixed());
    }

    /** The total, with the cards that it took. */
    Roll<Throw> throwing() {
        return Throw.of(dice(), Bonuses.counting(bonuses()), board.drawn());
    }

    public IntRoll total() {
        return Throw.totalOf(dice(), Bonuses.counting(bonuses()), board.drawn());
    }

    boolean usesCards() {
        return dice().dice().isEmpty();
    }

    private MoveDice dice() {
        return otherDice()
                .map(active -> MoveDice.of(active.rule().dice()))
                .orElse(board.rulebook().dice());
    }

    public Check<MoveTier, CheckResult<MoveTier>> check() {
        return Check.of(fixedTotal().isPresent() ? Dice.ofConstant(fixedTotal().getAsInt()) : total(), tiers());
    }

    private List<ActiveRule<RollRules.Shift>> shifts() {
        return board.rules(RollRules.Shift.class, scope);
    }

    List<ActiveRule<RollRules.Shift>> shiftsUsedAt(int total) {
        return tiers(0).outcomeOf(total) == tiers().outcomeOf(total) ? List.of() : shifts();
    }

    public OutcomeTable<MoveTier> tiers() {
        return tiers(shifts().stream().mapToInt(active -> active.rule().steps()).sum());
    }

    /** A shift moves results between a miss and a strong hit; it never makes an advanced hit. */
    private OutcomeTable<MoveTier> tiers(int shift) {
        MoveTiers tiers = board.rulebook().tiers();
        boolean isAdvanced = tiers.isAlwaysAdvanced()
                || Sheets.hasTrait(board.sheet(scope.self()), PbtaSheet.ADVANCED_MOVES, scope.move());

        List<MoveTier> ladder = List.of(MoveTier.MISS, MoveTier.WEAK_HIT, MoveTier.STRONG_HIT);
        IntFunction<MoveTier> shifted = rank -> ladder.get(Ints.constrainToRange(rank + shift, 0, ladder.size() - 1));
        OutcomeTable<MoveTier> table = OutcomeTable.startingWith(shifted.apply(0))
                .from(tiers.weakHit(), shifted.apply(1))
                .from(tiers.strongHit(), shifted.apply(2));
        if (isAdvanced) {
            table = table.from(tiers.advancedHit(), shift < 0 ? shifted.apply(3) : MoveTier.ADVANCED_HIT);
        }
        return table.succeedingOn(Sets.filter(table.outcomes(), MoveTier::isHit));
    }
}
