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
        return of(roller, task, helpers, List.of());
    }

    public static Side of(Standing roller, SkillTask task, List<SkillHelper> helpers, List<Standing> bystanders) {
        return new Side(
                roller,
                task,
                helpers,
                List.of(),
                List.of(),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                bystanders,
                List.of());
    }

    public Side withTask(SkillTask changed) {
        return new Side(roller, changed, helpers, hinderers, edges, link, move, others, bystanders, risks);
    }

    Side aimedAt(List<Standing> people) {
        return new Side(roller, task, helpers, hinderers, edges, link, move, people, bystanders, risks);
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

    /** Those who could bear a Cost for the roller, the helpers first. */
    List<SkillHelper> allies(List<Standing> partners) {
        List<Standing> friends = people(partners);
        friends.remove(roller);
        Iterables.concat(helpers, hinderers).forEach(other -> friends.remove(other.person()));
        if (task.topics().contains(SkillTask.HOSTILE)) {
            friends.removeAll(others);
        }
        return Stream.concat(helpers.stream(), friends.stream().map(friend -> new SkillHelper(friend, task)))
                .toList();
    }

    /** The roller's own dice with those of the helpers and hinderers, as each stands now. */
    SkillRoll withOthers(WorkingPlay play, SkillRoll own) {
        return withOthers(play, own, Situation::roll);
    }

    SkillRoll withOthers(WorkingPlay play, SkillRoll own, Function<Situation, SkillRoll> diceOf) {
        SkillRoll roll = own;
        for (SkillHelper helper : helpers) {
            SkillRoll help = diceOf.apply(
                    new Situation(play.now(helper.person()), helper.task().involving(Fact.ofHelping(roller, task))));
            roll = play.helpersWithTokens().contains(helper.person().name())
                    ? roll.helpedWithTokenBy(help)
                    : roll.helpedBy(help);
        }
        for (SkillHelper hinderer : hinderers) {
            roll = roll.hinderedBy(diceOf.apply(new Situation(play.now(hinderer.person()), hinderer.task())));
        }
        return roll;
    }

    static void refuseMistakes(Standing person, SkillTask task, Mentions rules) {
        person.edges().forEach(DeadRules::refuseIn);
        new Slips(person).inRoll(task, rules);
    }
}
