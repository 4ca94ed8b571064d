package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.skill.RollLink;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillHelper;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.words.DeadRules;
import org.tabletoprules.strike.skill.words.Fact;
import org.tabletoprules.strike.skill.words.Mentions;
import org.tabletoprules.strike.skill.words.Situation;
import org.tabletoprules.strike.skill.words.Slips;

/** One roller and those around them, as the scene was set up. */
public record Side(
        Standing roller,
        SkillTask task,
        List<SkillHelper> helpers,
        List<SkillHelper> hinderers,
        List<SkillEdge> edges,
        Optional<RollLink> link,
        Optional<SkillMove> move,
        List<Standing> others,
        List<Standing> bystanders,
        List<StrikeCost> risks) {

    public static Side of(Standing roller, SkillTask task, List<SkillHelper> helpers) {
        return new Side(
                roller,
                task,
                helpers,
                List.of(),
                List.of(),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                List.of(),
                List.of());
    }

    List<Standing> people(List<Standing> partners) {
        List<Standing> people = new ArrayList<>(List.of(roller));
        people.addAll(partners);
        Iterables.concat(helpers, hinderers).forEach(other -> people.add(other.person()));
        people.addAll(others);
        people.addAll(bystanders);
        link.map(RollLink::person)
                .filter(linked -> people.stream().noneMatch(person -> Names.same(person.name(), linked.name())))
                .ifPresent(people::add);
        return people;
    }

    /** Those who could bear a Cost for the roller. */
    List<SkillHelper> allies() {
        Stream<Standing> friends = task.topics().contains(SkillTask.HOSTILE) ? Stream.empty() : others.stream();
        return Stream.concat(
                        helpers.stream(),
                        Stream.concat(friends, bystanders.stream()).map(other -> new SkillHelper(other, task)))
                .toList();
    }

    /** The roller's own dice with those of the helpers and hinderers, as each stands now. */
    SkillRoll withOthers(WorkingPlay play, SkillRoll own) {
        List<String> facts = Fact.ofHelping(roller, task);
        return withOthers(
                play,
                own,
                other -> new Situation(
                                play.now(other.person()),
                                hinderers.contains(other)
                                        ? other.task()
                                        : other.task().involving(facts))
                        .roll());
    }

    SkillRoll withOthers(WorkingPlay play, SkillRoll own, Function<SkillHelper, SkillRoll> diceOf) {
        SkillRoll roll = own;
        for (SkillHelper helper : helpers) {
            roll = play.helpersWithTokens().contains(helper.person().name())
                    ? roll.helpedWithTokenBy(diceOf.apply(helper))
                    : roll.helpedBy(diceOf.apply(helper));
        }
        for (SkillHelper hinderer : hinderers) {
            roll = roll.hinderedBy(diceOf.apply(hinderer));
        }
        return roll;
    }

    static void refuseMistakes(Standing person, SkillTask task, Mentions rules) {
        person.edges().forEach(DeadRules::refuseIn);
        new Slips(person).inRoll(task, rules);
    }
}
