package org.tabletoprules.core;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Ranks;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

/** Keeps, drops or counts among the totals of its members. */
record GroupTerm(ImmutableList<Term> members, Selection selection) implements Term {
    @Override
    public int roll(Rolling rolling) {
        int mark = rolling.mark();
        int[] totals = new int[members.size()];
        for (int i = 0; i < totals.length; i++) {
            totals[i] = members.get(i).roll(rolling);
        }
        Ranks kept = selection.rollRanks(totals.length, rolling);
        if (!rolling.explains()) {
            return selection.score(totals, kept);
        }
        boolean[] dropped = Selection.dropped(totals, kept);
        List<RollPart> parts = new ArrayList<>(rolling.takeSince(mark));
        for (int i = 0; i < totals.length; i++) {
            parts.set(i, parts.get(i).marked(dropped[i], !dropped[i] && selection.counts(totals[i])));
        }
        int total = selection.score(totals, kept);
        rolling.record(RollPart.of(RollPart.GROUP, selection::notation, total, ImmutableList.copyOf(parts)));
        return total;
    }

    @Override
    public Law law(Solving solving) {
        List<Alike<Law>> pool = Term.laws(members, solving);
        Law law = selection.law(keeps -> Laws.kept(pool, keeps, selection.matchSpan()), solving);
        return selection.isFixed()
                ? law
                : Laws.vouched(law, extent().possible(), Laws.kept(pool, List.of(), selection.matchSpan()));
    }

    @Override
    public Extent extent() {
        List<Extent> parts = members.stream().map(Term::extent).toList();
        List<Extent> amounts = selection.amountExtents();
        Span size = Span.point(members.size());
        return Extent.of(ImmutableList.copyOf(Iterables.concat(parts, amounts)), 0, exploding -> {
            Span kept = selection.keptCount(size, amounts);
            selection.checkSomethingIsKept(size, kept);
            if (selection.match().isPresent()) {
                boolean isConstant = selection.isFixed()
                        && parts.stream()
                                .allMatch(part ->
                                        part.possible().min() == part.possible().max());
                return isConstant
                        ? Span.point(selection.score(
                                parts.stream()
                                        .mapToInt(part -> (int) part.possible().min())
                                        .toArray(),
                                selection.fixedRanks(parts.size())))
                        : new Span(0, kept.max());
            }
            List<Alike<Span>> spans = parts.stream()
                    .map(part -> new Alike<>(1, part.span(exploding)))
                    .toList();
            return selection.isFixed()
                    ? Laws.keptSpan(spans, selection.fixedRanks(members.size()))
                    : spans.stream()
                            .map(Alike::each)
                            .reduce(Span::union)
                            .orElseThrow()
                            .times(kept);
        });
    }

    @Override
    public Term bind(Map<String, Integer> values) {
        return new GroupTerm(Term.bindAll(members, values), selection.bind(values));
    }

    @Override
    public String notation() {
        // Without the colon, a keep among one total is refused as a slip.
        String colon = members.size() == 1 && !selection.steps().isEmpty() ? ":" : "";
        return members.stream().map(Term::notation).collect(joining(",", "{", "}")) + colon + selection.notation();
    }

    @Override
    public boolean hasTarget() {
        return selection.match().isPresent();
    }
}
