package org.tabletoprules.strike.conflict.engine;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multisets;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.SecondaryGoal;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.SkillResult;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.engine.AttemptScene;
import org.tabletoprules.strike.skill.engine.ScenePlay;
import org.tabletoprules.strike.skill.words.Situation;

/** Secondary goals. A member with a sheet makes a whole Skill Roll for one, with the rest of the team as bystanders. */
final class Goals {
    private Goals() {}

    /** The roll of the next member who chose a goal. */
    static Step tryNext(Position at, EventSink events) {
        Side team = at.side(at.mover());
        int member = team.firstMember(each -> each.pick() >= 0);
        if (member < 0) {
            return new Step.Go(at.onward());
        }
        if (at.attempt().isPresent()) {
            return goOn(at, member, at.attempt().get(), events);
        }
        ConflictMember actor = team.roster().members().get(member);
        SecondaryGoal goal = goalOf(at, member);
        boolean hasSheet = hasSheet(actor);
        if (hasSheet && !at.rules().plainRolls()) {
            List<Standing> teammates = IntStream.range(0, team.members().size())
                    .filter(other -> other != member)
                    .mapToObj(other -> counted(team, other))
                    .toList();
            return new Step.Go(at.withAttempt(ScenePlay.start(
                    AttemptScene.of(counted(team, member), goal.task(), teammates), noting(actor.name(), events))));
        }
        return new Step.Toss<>(
                at.id("goal", at.mover()) + "/" + goal.id(),
                team.roster().memberSeats().get(member),
                goal.name(),
                (hasSheet ? actor.withTask(goal.task()) : actor).roll().map(SkillResult::outcome),
                (outcome, sink) -> tried(at, member, outcome, sink));
    }

    private static boolean hasSheet(ConflictMember actor) {
        return actor.task().isPresent() || !actor.standing().skills().isEmpty();
    }

    /** Not if the goal's Skill is Restricted for the member, say. */
    static boolean canTry(Roster roster, int member, int goal) {
        ConflictMember actor = roster.members().get(member);
        SkillTask task = roster.side().secondaryGoals().get(goal).task();
        return !hasSheet(actor) || new Situation(actor.counted(), task).whyNot().isEmpty();
    }

    private static Standing counted(Side team, int member) {
        return team.roster()
                .members()
                .get(member)
                .counted()
                .withActionPoints(team.member(member).actionPoints());
    }

    private static int placeOf(Position at, String name) {
        return Iterables.indexOf(
                at.roster(at.mover()).members(), member -> member.name().equals(name));
    }

    private static int numberOf(Position at, int member) {
        Side team = at.side(at.mover());
        return team.roster().offers().get(team.member(member).pick()).goal();
    }

    private static SecondaryGoal goalOf(Position at, int member) {
        return at.roster(at.mover()).side().secondaryGoals().get(numberOf(at, member));
    }

    private static EventSink noting(String member, EventSink events) {
        return ScenePlay.noting(
                events,
                (cause, text) ->
                        Step.note(events, member, cause, text.replaceFirst("^" + Pattern.quote(member + " "), "")));
    }

    private static Step goOn(Position at, int member, ScenePlay play, EventSink events) {
        if (play.isOver()) {
            Position done = at.withAttempt(Optional.empty());
            for (Standing person : play.state().standings()) {
                done = takingIn(done, placeOf(at, person.name()), person);
            }
            return new Step.Go(
                    play.isAbandoned()
                            ? Acting.picking(done, at.mover(), member, Member.NONE)
                            : tried(done, member, play.outcome(), events));
        }
        Optional<ScenePlay.Toss<?>> dice = play.dice();
        if (dice.isPresent()) {
            return toss(at, member, dice.get());
        }
        Roster roster = at.roster(at.mover());
        Choice choice = play.choices().get(0);
        int subject = placeOf(at, choice.subject().orElseThrow());
        BiFunction<String, String, Step.Move> move = (pick, label) -> new Step.Move(
                pick, label, sink -> at.withAttempt(play.answer(pick, noting(roster.nameOf(subject), sink))));
        Seat own = roster.memberSeats().get(subject);
        return new Step.Ask(List.of(new Step.Question(
                at.id(choice.id(), at.mover()) + "/" + subject,
                at.mover(),
                subject,
                choice.seat().equals(own) ? own : Seat.GAME_MASTER,
                choice.reason(),
                Lists.transform(choice.options(), option -> move.apply(option.id(), option.label())),
                false,
                choice.freeForm().map(what -> new Step.FreeForm(what, text -> move.apply(text, text))))));
    }

    private static <T> Step toss(Position at, int member, ScenePlay.Toss<T> dice) {
        return new Step.Toss<>(
                at.id("goal", at.mover()) + "/" + goalOf(at, member).id()
                        + (dice.id().equals("dice") ? "" : "/" + dice.id()),
                at.roster(at.mover()).memberSeats().get(member),
                dice.reason(),
                dice.roll(),
                (result, events) -> at.withAttempt(dice.next().apply(result, noting(dice.subject(), events))));
    }

    /** What was set aside for the conflict comes back, and a Condition that the roll brought counts from here on. */
    private static Position takingIn(Position at, int member, Standing rolled) {
        if (rolled.equals(counted(at.side(at.mover()), member))) {
            return at;
        }
        ConflictMember before = at.roster(at.mover()).members().get(member);
        Standing whole = new Standing.Builder()
                .from(rolled)
                .addAllConditions(Multisets.difference(
                        before.standing().conditions(), before.counted().conditions()))
                .addAllLiabilities(Iterables.filter(
                        before.standing().liabilities(),
                        held -> !before.counted().liabilities().contains(held)))
                .build();
        ConflictMember after = before.withStanding(whole);
        int minors = after.minorConditions() - before.minorConditions();
        int majors = after.majorConditions() - before.majorConditions();
        return at.withStanding(at.mover(), member, whole)
                .changing(
                        at.mover(),
                        member,
                        old -> old.withActionPoints(rolled.actionPoints())
                                .withMinors(Math.max(0, old.minors() + minors))
                                .withMajors(Math.max(0, old.majors() + majors)));
    }

    private static Position tried(Position at, int member, SkillOutcome outcome, EventSink events) {
        int mover = at.mover();
        SecondaryGoal goal = goalOf(at, member);
        events.add(
                ConflictEvents.GoalTried.class,
                () -> new ConflictEvents.GoalTried(at.roster(mover).nameOf(member), goal.id(), outcome));
        int closed = outcome.isSuccess() || goal.isOneShot() ? 1 << numberOf(at, member) : 0;
        Position tried = Acting.picking(at, mover, member, Member.NONE)
                .changing(mover, side -> side.withClosedGoals(side.closedGoals() | closed));
        return Effects.grant(tried, mover, outcome.isSuccess() ? goal.onSuccess() : goal.onTwist(), goal.id(), events);
    }
}
