package org.tabletoprules.strike.skill.rules;

import com.google.common.collect.Iterables;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;

/** The Advantage, Disadvantage and edges that wait on a sheet for a roll to come. */
public final class NextRolls {
    private static final Set<SkillEdge.Kind> ONE_AT_A_TIME = Set.of(
            SkillEdges.advantage("Any").kind(), SkillEdges.disadvantage("Any").kind());

    private NextRolls() {}

    public static Standing withAdvantage(Standing person, String topic) {
        return new Standing.Builder()
                .from(person)
                .addAllAdvantagesAhead(SheetNames.lower("a topic", topic))
                .build();
    }

    public static Standing withDisadvantage(Standing person, String topic) {
        return new Standing.Builder()
                .from(person)
                .addAllDisadvantagesAhead(SheetNames.lower("a topic", topic))
                .build();
    }

    /** Rolling uses up what was set up for the task, and counts as practice. */
    public static Standing after(Standing person, SkillTask task) {
        Standing spent = spent(person, task);
        return Learning.isPractice(person, task)
                ? new Standing.Builder()
                        .from(spent)
                        .practised(SheetNames.plus(person.practised(), task.skill()))
                        .build()
                : spent;
    }

    /** Without what was set up for the task. Of two equal edges that give Advantage or Disadvantage, the second waits for another roll. */
    public static Standing spent(Standing person, SkillTask task) {
        Set<SkillEdge> used = new HashSet<>();
        return without(person, task::involves)
                .edgesAhead(person.edgesAhead().stream()
                        .filter(edge -> !edge.guard().holdsFor(person, task)
                                || (ONE_AT_A_TIME.contains(edge.kind()) && !used.add(edge)))
                        .toList())
                .build();
    }

    /** Without the Advantage and Disadvantage that wait on these topics. */
    public static Standing.Builder without(Standing person, Predicate<String> isSpent) {
        return new Standing.Builder()
                .from(person)
                .advantagesAhead(Iterables.filter(person.advantagesAhead(), topic -> !isSpent.test(topic)))
                .disadvantagesAhead(Iterables.filter(person.disadvantagesAhead(), topic -> !isSpent.test(topic)));
    }
}
