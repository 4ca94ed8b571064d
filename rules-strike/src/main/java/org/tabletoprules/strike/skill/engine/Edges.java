package org.tabletoprules.strike.skill.engine;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.words.EdgePrice;
import org.tabletoprules.strike.skill.words.EdgeWord;
import org.tabletoprules.strike.skill.words.EdgesBeforeDice;

/** The edges of one side's roller, and their use. */
record Edges(WorkingPlay play, int side) {
    private static final ImmutableList<Class<? extends EdgeWord.Offered>> LISTED_IN_ORDER = ImmutableList.of(
            EdgeWord.BetterDice.class,
            EdgesBeforeDice.Automatic.class,
            EdgesBeforeDice.Six.class,
            EdgesBeforeDice.Dare.class,
            EdgesBeforeDice.Cancel.class);

    /** Those with such a word that can still be used. Of several with one name, the first counts, unless they wait for this roll with different effects. */
    List<SkillEdge> open(Class<? extends EdgeWord> word) {
        Standing roller = play.situation(side).person();
        SkillTask task = play.facts(side);
        Set<String> used = play.usedBy(side).map(SkillEdge::name).collect(toImmutableSet());
        Set<List<Object>> listed = new HashSet<>();
        return Streams.concat(
                        roller.edges().stream(),
                        roller.edgesAhead().stream(),
                        // A game that borrows the roll has its own way to use a Related Skill.
                        SheetEdges.of(roller, task).stream()
                                .filter(edge -> !play.scene().isBorrowed() || edge.kind() instanceof EdgeWord.Reroll))
                .filter(edge -> word.isInstance(edge.kind())
                        && !used.contains(edge.name())
                        && edge.guard().holdsFor(roller, task)
                        && !(edge.kind() instanceof EdgesBeforeDice.Automatic sure && sure.isBarredFor(roller))
                        && new EdgePrice(edge).canBePaidBy(roller, task)
                        && listed.add(List.of(
                                edge.name(),
                                place(edge),
                                roller.edgesAhead().contains(edge) ? edge.effects() : List.of())))
                .sorted(Comparator.comparingInt(Edges::place))
                .toList();
    }

    private static int place(SkillEdge edge) {
        return Iterables.indexOf(LISTED_IN_ORDER, word -> word.isInstance(edge.kind()));
    }

    SkillRoll changedByUsed(SkillRoll roll, BiFunction<EdgeWord.Offered, SkillRoll, SkillRoll> change) {
        return changedBy(play.usedBy(side).toList(), roll, change);
    }

    static SkillRoll changedBy(
            List<SkillEdge> used, SkillRoll roll, BiFunction<EdgeWord.Offered, SkillRoll, SkillRoll> change) {
        SkillRoll changed = roll;
        for (SkillEdge edge : used) {
            changed = edge.kind() instanceof EdgeWord.Offered offered ? change.apply(offered, changed) : changed;
        }
        return changed;
    }

    void use(SkillEdge edge) {
        useBy(play.roller(side).name(), edge, () -> {});
    }

    /** The edge's own effects wait until all that {@code result} starts is over. */
    void useBy(String user, SkillEdge edge, Runnable result) {
        play.pay(user, edge);
        result.run();
        new EffectSteps.Aim(edge.name(), side, user, play.facts(side)).then(play, edge.effects());
    }

    void offer(Menu menu, SkillEdge edge, Runnable result) {
        menu.add(
                edge.id(),
                new EdgePrice(edge).label(),
                () -> useBy(play.roller(side).name(), edge, result));
    }
}
