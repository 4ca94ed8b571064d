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
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.conflict.ConflictEvents;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.SecondaryGoal;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.SkillResult;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.engine.AttemptScene;
import org.tabletoprules.strike.skill.engine.DeclaredScene;
import org.tabletoprules.strike.skill.engine.ScenePlay;
import org.tabletoprules.strike.skill.words.Situation;

/** Secondary goals and declared moves. A member with a sheet makes a whole Skill Roll for a goal, with the rest of the team as bystanders. */
final class Goals {
    private Goals() {}

    /** The roll of the next member who chose a goal. */
    static Step tryNext(Position at, EventSink events) {
        Side team = at.side(at.mover());
        int member = trying(at);
        if (member < 0) {
            return new Step.Go(at.onward());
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

    static void checkNoneIsUnderWay(Position at) {
        Require.that(
                at.attempt().isEmpty(),
                "the roll for a secondary goal, or the declared move, has to be finished first");
    }

    static Position declaring(Position at, Place place, SkillMove move, EventSink events) {
        checkNoneIsUnderWay(at);
        Standing person = counted(at.side(place.side()), place.member());
        return at.withAttempt(
                ScenePlay.start(DeclaredScene.of(person, move, List.of()), noting(person.name(), events)));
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

    private static int placeOf(Position at, int side, String name) {
        return Iterables.indexOf(
                at.roster(side).members(), member -> member.name().equals(name));
    }

    private static int trying(Position at) {
        return at.side(at.mover()).firstMember(each -> each.pick() >= 0);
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

    static Step goOn(Position at, ScenePlay play, EventSink events) {
        int side = placeOf(at, 0, play.state().standings().get(0).name()) < 0 ? 1 : 0;
        if (play.isOver()) {
            Position done = at.withAttempt(Optional.empty());
            for (Standing person : play.state().standings()) {
                done = takingIn(done, side, placeOf(at, side, person.name()), person);
            }
            if (play.scene() instanceof DeclaredScene) {
                return new Step.Go(done);
            }
            int member = trying(at);
            return new Step.Go(
                    play.isAbandoned()
                            ? Acting.picking(done, side, member, Member.NONE)
                            : tried(done, member, play.outcome(), events));
        }
        Optional<ScenePlay.Toss<?>> dice = play.dice();
        if (dice.isPresent()) {
            return toss(at, side, play, dice.get());
        }
        Roster roster = at.roster(side);
        Choice choice = play.choices().get(0);
        int subject = placeOf(at, side, choice.subject().orElseThrow());
        BiFunction<String, String, Step.Move> move = (pick, label) -> new Step.Move(
                pick, label, sink -> at.withAttempt(play.answer(pick, noting(roster.nameOf(subject), sink))));
        Seat own = roster.memberSeats().get(subject);
        return new Step.Ask(List.of(new Step.Question(
                at.id(choice.id(), side) + "/" + subject,
                side,
                subject,
                choice.seat().equals(own) ? own : Seat.GAME_MASTER,
                choice.reason(),
                Lists.transform(choice.options(), option -> move.apply(option.id(), option.label())),
                false,
                choice.freeForm().map(what -> new Step.FreeForm(what, text -> move.apply(text, text))))));
    }

    private static <T> Step toss(Position at, int side, ScenePlay play, ScenePlay.Toss<T> dice) {
        boolean isMove = play.scene() instanceof DeclaredScene;
        int member = isMove ? placeOf(at, side, play.state().standings().get(0).name()) : trying(at);
        return new Step.Toss<>(
                (isMove
                                ? at.id("move", side)
                                : at.id("goal", side) + "/" + goalOf(at, member).id())
                        + (dice.id().equals("dice") ? "" : "/" + dice.id()),
                at.roster(side).memberSeats().get(member),
                dice.reason(),
                dice.roll(),
                (result, events) -> at.withAttempt(dice.next().apply(result, noting(dice.subject(), events))));
    }

    /** What was set aside for the conflict comes back, and a Condition that the roll brought counts from here on. */
    private static Position takingIn(Position at, int side, int member, Standing rolled) {
        if (rolled.equals(counted(at.side(side), member))) {
            return at;
        }
        ConflictMember before = at.roster(side).members().get(member);
        Standing whole = new Standing.Builder()
                .from(rolled)
                .addAllConditions(Multisets.difference(
                        before.standing().conditions(), before.counted().conditions()))
                .addAllSuspendedConditions(Multisets.difference(
                        before.standing().suspendedConditions(),
                        before.counted().suspendedConditions()))
                .addAllLiabilities(Iterables.filter(
                        before.standing().liabilities(),
                        held -> !before.counted().liabilities().contains(held)))
                .build();
        ConflictMember after = before.withStanding(whole);
        int minors = after.minorConditions() - before.minorConditions();
        int majors = after.majorConditions() - before.majorConditions();
        return at.withStanding(side, member, whole)
                .changing(
                        side,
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
