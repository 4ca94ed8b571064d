package org.tabletoprules.strike.conflict.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.Faces;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeHouseRule;

/** The Skills that members try Unskilled, and may learn once the conflict is decided. */
final class Learning {
    private Learning() {}

    /** Keeps the Skill of a member who acts Unskilled, once however often it is used. */
    static Position practising(Position at, int side, int member, SkillTask task) {
        if (!task.teaches()
                || practice(at, side, member).stream()
                        .anyMatch(noted -> idOf(noted.task()).equals(idOf(task)))) {
            return at;
        }
        Iterable<EndNotes.Practice> all =
                Iterables.concat(at.notes().practice(), List.of(new EndNotes.Practice(side, member, task)));
        return at.withNotes(at.notes().withPractice(ImmutableList.sortedCopyOf(EndNotes.Practice.BY_MEMBER, all)));
    }

    private static String idOf(SkillTask task) {
        return "learn/" + Catalogue.idFor(task.skill());
    }

    static List<EndNotes.Practice> practice(Position at, int side, int member) {
        return at.notes().practice().stream()
                .filter(noted -> noted.side() == side && noted.member() == member)
                .toList();
    }

    /** A die for each Skill that a member used Unskilled; each 6 teaches any one of them. */
    static Step roll(Position at) {
        int mover = at.mover();
        Optional<EndNotes.Practice> next = at.notes().practice().stream()
                .filter(noted -> noted.side() == mover)
                .findFirst();
        if (next.isEmpty()) {
            return new Step.Go(at.onward());
        }
        int member = next.get().member();
        List<EndNotes.Practice> skills = practice(at, mover, member);
        Roster roster = at.roster(mover);
        Standing learner = roster.standingOf(member);
        if (learner.follows(StrikeHouseRule.SIMPLER_LEARNING)) {
            String skill = next.get().task().skill();
            Standing practised = new Standing.Builder()
                    .from(learner)
                    .addPractised(Names.find(learner.practised(), skill).orElse(skill))
                    .build();
            return new Step.Go(crossingOff(at, 0, List.of(next.get())).withStanding(mover, member, practised));
        }
        Seat seat = roster.memberSeats().get(member);
        String id = "learning/" + mover + "/" + member;
        if (at.notes().sixes() == 0) {
            return new Step.Toss<>(
                    id,
                    seat,
                    "learning",
                    Dice.of(skills.size(), 6).counting(Faces.of(6)),
                    (sixes, events) -> crossingOff(at, sixes, sixes == 0 ? skills : List.of()));
        }
        int left = at.notes().sixes() - 1;
        List<Step.Move> moves = Lists.transform(
                skills,
                skill -> new Step.Move(idOf(skill.task()), skill.task().skill(), events -> {
                    Step.note(
                            events,
                            roster.nameOf(member),
                            "learning",
                            "a 6 for " + skill.task().skill());
                    return crossingOff(at, left, left == 0 ? skills : List.of(skill))
                            .withStanding(mover, member, learner.learnFrom(skill.task()));
                }));
        return new Step.Ask(List.of(
                new Step.Question(id + "/" + left, mover, member, seat, "Which Skill do you learn?", moves, false)));
    }

    private static Position crossingOff(Position at, int sixes, List<EndNotes.Practice> done) {
        return at.withNotes(at.notes()
                .withSixes(sixes)
                .withPractice(at.notes().practice().stream()
                        .filter(noted -> !done.contains(noted))
                        .toList()));
    }
}
