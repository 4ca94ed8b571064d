package org.tabletoprules.core;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Map;
import org.tabletoprules.core.solver.Keep;
import org.tabletoprules.core.solver.law.Law;

/** {@code max(a,b)} or {@code min(a,b)}: a group that keeps one. */
record ExtremeTerm(boolean highest, GroupTerm group) implements Term {
    static Term of(boolean highest, List<Term> members) {
        ImmutableList<Term> flat = members.get(0) instanceof ExtremeTerm first && first.highest == highest
                ? ImmutableList.copyOf(Iterables.concat(first.group.members(), Iterables.skip(members, 1)))
                : ImmutableList.copyOf(members);
        Keep.Way way = highest ? Keep.Way.KEEP_HIGHEST : Keep.Way.KEEP_LOWEST;
        return new ExtremeTerm(highest, new GroupTerm(flat, Selection.ALL.then(way, new ConstantTerm(1))));
    }

    @Override
    public int roll(Rolling rolling) {
        int total = group.roll(rolling);
        if (rolling.explains()) {
            rolling.amend(part -> RollPart.of(RollPart.FUNCTION, this::name, total, part.parts()));
        }
        return total;
    }

    @Override
    public Law law(Solving solving) {
        return group.law(solving);
    }

    @Override
    public Extent extent() {
        return group.extent();
    }

    @Override
    public Term bind(Map<String, Integer> values) {
        return of(highest, Term.bindAll(group.members(), values));
    }

    @Override
    public String notation() {
        return group.members().stream().map(Term::notation).collect(joining(",", name() + "(", ")"));
    }

    private String name() {
        return highest ? "max" : "min";
    }
}
