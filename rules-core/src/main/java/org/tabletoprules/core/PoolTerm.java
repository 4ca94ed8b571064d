package org.tabletoprules.core;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import org.tabletoprules.core.solver.Keep;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.Weights;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;
import org.tabletoprules.core.text.Wording;

/** A number of like dice, with their rerolls and explosions, and what is kept or counted. */
record PoolTerm(Term count, DieRule rule, Selection selection) implements Term {
    static final DieRule ROLL_AND_KEEP = DieRule.plain(Die.of(10)).exploding(true, Faces.of(10));

    @Override
    public int roll(Rolling rolling) {
        int mark = rolling.mark();
        int dice = count.rollAmount(rolling);
        if (!rolling.explains() && rule.isPlain() && selection.isAll()) {
            long sum = 0;
            for (int i = 0; i < dice; i++) {
                sum += rolling.face(rule.die());
            }
            return Rolling.withinInt(sum);
        }
        if (count instanceof ConstantTerm && rule.isPlain() && selection.isAll()) {
            return explainPlainDice(rolling, dice);
        }
        Handful handful = new Handful(rolling, dice);
        handful.roll(dice, rule);
        int[] values = handful.values();
        Ranks kept = selection.rollRanks(values.length, rolling);
        if (!rolling.explains()) {
            return selection.score(values, kept);
        }
        int total = selection.isAll() ? selection.score(values, kept) : scoreAndMark(handful, values, kept);
        rolling.record(RollPart.ofDice(this, total, handful.shown(), rolling.takeSince(mark)));
        return total;
    }

    private int explainPlainDice(Rolling rolling, int count) {
        rolling.expect(count);
        RolledDie[] dice = new RolledDie[count];
        long sum = 0;
        for (int i = 0; i < count; i++) {
            int face = rolling.face(rule.die());
            dice[i] = new RolledDie(rule.die(), face, RolledDie.History.NONE, false, false);
            sum += face;
        }
        int total = Rolling.withinInt(sum);
        rolling.record(RollPart.ofDice(this, total, Trace.listOf(dice, 0, count), ImmutableList.of()));
        return total;
    }

    private int scoreAndMark(Handful handful, int[] values, Ranks kept) {
        boolean[] dropped = Selection.dropped(values, kept);
        long total = 0;
        for (int i = 0; i < values.length; i++) {
            handful.mark(i, dropped[i], !dropped[i] && selection.counts(values[i]));
            total += dropped[i] ? 0 : selection.score(values[i]);
        }
        return Rolling.withinInt(total);
    }

    @Override
    public Law law(Solving solving) {
        Optional<Span> match = selection.matchSpan();
        if (count instanceof ConstantTerm fixed && selection.isFixed()) {
            return rule.total(fixed.value(), selection.fixedKeeps(), match, solving);
        }
        Law dice = count.law(solving);
        IntFunction<Law> all = rule.totals(match, solving);
        if (selection.steps().isEmpty()) {
            return Laws.randomCount(dice, all);
        }
        BiFunction<Integer, List<Keep>, Law> kept = rule.keptTotals(match, solving);
        Weights<Integer> sizes = solving.table(dice);
        Law law = selection.law(keeps -> Laws.mixture(sizes, size -> kept.apply(size, keeps), solving), solving);
        return Laws.vouched(law, extent().possible(), Laws.randomCount(dice, all));
    }

    @Override
    public Extent extent() {
        if (count instanceof ConstantTerm fixed
                && fixed.value() >= 0
                && rule.isPlain()
                && rule.die().listed().isEmpty()
                && selection.isAll()) {
            return Extent.ofPlainDice(fixed.value(), rule.die().sides());
        }
        Extent dice = count.extent().notNegative(count);
        List<Extent> amounts = selection.amountExtents();
        DieRule.Profile die = rule.profile();
        if (selection.match().isPresent()) {
            checkCanMatch(selection.match().get(), die);
        }
        List<Extent> parts = new ArrayList<>(amounts);
        parts.add(0, dice);
        double faces = dice.known() ? (double) dice.usual().max() * die.draws() : die.draws();

        return Extent.of(parts, faces, exploding -> {
            selection.checkSomethingIsKept(dice.possible(), selection.keptCount(dice.possible(), amounts));
            Span size = dice.span(exploding);
            Span kept = selection.keptCount(
                    exploding && rule.grows() && size.max() > 0 ? Span.from(size.min()) : size, amounts);
            return kept.times(selection.match().isPresent() ? new Span(0, 1) : die.span(exploding));
        });
    }

    private void checkCanMatch(Faces match, DieRule.Profile die) {
        boolean possible = rule.compounds() ? match.span().overlaps(die.possible()) : rule.canShow(match);
        if (!possible) {
            throw meantForTheTotal("no die can match ", match);
        }
    }

    /** Throws if the dice are counted and every one is sure to match. */
    void checkSomeDieCanMiss() {
        if (everyDieMatches()) {
            throw meantForTheTotal("every die matches ", selection.match().orElseThrow());
        }
    }

    private RulesException meantForTheTotal(String fault, Faces match) {
        String sum = Wording.brief(new PoolTerm(count, rule, selection.withoutCount()).notation());
        return new RulesException(
                fault + match + ", which counts single dice; to compare the total, write {" + sum + "}" + match);
    }

    private boolean everyDieMatches() {
        if (selection.match().isEmpty() || rule.grows()) {
            return false;
        }
        Span values = rule.profile().possible();
        return selection.match().get().span().clamp(values).equals(values);
    }

    @Override
    public boolean hasTarget() {
        return selection.match().isPresent() && (rule.explosion().isEmpty() || everyDieMatches());
    }

    @Override
    public Term bind(Map<String, Integer> values) {
        return new PoolTerm(count.bind(values), rule, selection.bind(values));
    }

    @Override
    public String notation() {
        List<Selection.Keeping> steps = selection.steps();
        if (rule.equals(ROLL_AND_KEEP)
                && selection.match().isEmpty()
                && steps.size() == 1
                && steps.get(0).way() == Keep.Way.KEEP_HIGHEST) {
            return count.amountNotation() + "k" + steps.get(0).amount().amountNotation();
        }
        String dice = (count.equals(new ConstantTerm(1)) ? "" : count.amountNotation())
                + rule.die().name()
                + rule.rerollNotation();
        if (everyDieMatches()) {
            return dice + rule.explosionNotation() + selection.withoutCount().notation() + ":"
                    + selection.match().orElseThrow();
        }
        // A comparison straight after ! would be read as its threshold.
        return selection.match().isPresent()
                ? dice + selection.notation() + rule.explosionNotation()
                : dice + rule.explosionNotation() + selection.notation();
    }
}
