package org.tabletoprules.strike.chase;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.chase.ChaseState.Wait;
import org.tabletoprules.strike.skill.OpposedOutcome;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEvents;
import org.tabletoprules.strike.skill.SkillHelper;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.engine.BorrowedRoll;
import org.tabletoprules.strike.skill.engine.DeclaredScene;
import org.tabletoprules.strike.skill.engine.Scene;
import org.tabletoprules.strike.skill.engine.ScenePlay;
import org.tabletoprules.strike.skill.engine.Side;
import org.tabletoprules.strike.skill.rules.OwnDice;
import org.tabletoprules.strike.skill.rules.Tokens;
import org.tabletoprules.strike.skill.words.EdgesAfterDice;
import org.tabletoprules.strike.skill.words.Mentions;
import org.tabletoprules.strike.skill.words.Situation;

/** What riders' sheets bring to a round, played as in any Opposed Roll: edges before and after the dice, rewards and learning. */
final class Interludes {
    /** For a driver who makes a fixed roll. */
    private static final SkillTask NO_TASK = SkillTask.of("Chase").withoutLearning();

    private Interludes() {}

    static BorrowedRoll borrowed(ChaseState at, boolean isRunners, SkillRoll roll) {
        Party party = at.party(isRunners);
        ChaseRider driver = Driving.driver(at, isRunners);
        boolean hasSheet = Driving.hasSheet(at, isRunners);
        List<SkillHelper> helpers = Driving.helpers(party).stream()
                .flatMap(rider -> rider.task().map(task -> new SkillHelper(rider.standing(), task)).stream())
                .toList();
        List<Standing> seers = party.ridersIn(at.round()).stream()
                .map(ChaseRider::standing)
                .filter(person -> BorrowedRoll.isSeer(person)
                        && !person.equals(driver.standing())
                        && helpers.stream().noneMatch(helper -> helper.person().equals(person)))
                .toList();
        return new BorrowedRoll(
                Side.of(driver.standing(), hasSheet ? driver.task().orElseThrow() : NO_TASK, helpers, seers),
                roll,
                party.edgesUsed());
    }

    private static boolean hasEdges(ChaseState at, boolean isRunners) {
        return !at.rules().plainRolls() && Driving.hasSheet(at, isRunners);
    }

    private static boolean hasSeer(ChaseState at, boolean isRunners) {
        return !at.rules().plainRolls()
                && at.party(isRunners).riders().anyMatch(rider -> BorrowedRoll.isSeer(rider.standing()));
    }

    /** Both sides spend what they will before either rolls. */
    static ChaseState beforeDice(ChaseState before, EventSink events) {
        ChaseState at = before.withWaits(Wait.RUNNERS_ROLL);
        for (boolean isRunners : List.of(true, false)) {
            if (hasEdges(at, isRunners) || hasSeer(at, isRunners)) {
                at = begin(
                        at,
                        new BorrowedRoll.Approach(
                                borrowed(at, isRunners, Driving.driversRoll(at, isRunners)),
                                hasEdges(at, isRunners),
                                Driving.hindrances(at, isRunners)),
                        events);
            }
        }
        return at;
    }

    static boolean awaitsOwnDice(ChaseState at, boolean isRunners) {
        return hasEdges(at, isRunners)
                && at.party(isRunners).kept().isEmpty()
                && borrowed(at, isRunners, Driving.ownRoll(at, isRunners)).mayReroll();
    }

    static ChaseState afterOwnDice(ChaseState at, boolean isRunners, OwnDice own, EventSink events) {
        return begin(
                at, new BorrowedRoll.Rerolls(borrowed(at, isRunners, Driving.ownRoll(at, isRunners)), own), events);
    }

    static boolean winsTotally(ChaseState at, boolean isRunners) {
        return hasEdges(at, isRunners)
                && borrowed(at, isRunners, Driving.ownRoll(at, isRunners)).winsTotally();
    }

    /** The outcome is the Runners', and empty if neither side won, lost or tied. */
    static ChaseState afterRolls(ChaseState rolled, Optional<OpposedOutcome> outcome, EventSink events) {
        ChaseState at = rolled;
        for (boolean isRunners : List.of(true, false)) {
            Optional<SkillScore> score = rolled.party(isRunners).thrown().score();
            if (score.isPresent() && !at.rules().plainRolls()) {
                at = begin(
                        at,
                        new BorrowedRoll.Aftermath(
                                borrowed(rolled, isRunners, Driving.ownRoll(rolled, isRunners)),
                                score.get(),
                                isRunners ? outcome : outcome.map(OpposedOutcome::reversed)),
                        events);
            }
        }
        for (boolean isRunners : at.rules().plainRolls() ? List.<Boolean>of() : List.of(true, false)) {
            for (Party.Shot shot : rolled.party(!isRunners).thrown().shots()) {
                Situation aim = at.riders().get(shot.shooter()).aim().orElseThrow();
                ChaseRider fired = rolled.riders().get(shot.shooter());
                BorrowedRoll roll = new BorrowedRoll(
                        Side.of(aim.person(), aim.task(), List.of()),
                        rolled.party(isRunners)
                                .fromSeat(fired, fired.aim().orElseThrow().roll()),
                        ImmutableList.of());
                at = begin(at, new BorrowedRoll.AfterShot(roll, shot.hits(), shot.mayLearn()), events);
            }
        }
        return at;
    }

    static ChaseState declared(ChaseState at, ChaseRider rider, SkillMove move, EventSink events) {
        return begin(at, DeclaredScene.of(rider.standing(), move, List.of()), events);
    }

    private static EventSink noting(EventSink events) {
        return ScenePlay.noting(events, (cause, text) -> Rounds.note(events, cause, text));
    }

    private static ChaseState begin(ChaseState at, Scene part, EventSink events) {
        ScenePlay play = ScenePlay.start(part, noting(events));
        return takingIn(
                play.isOver() ? at : at.withInterludes(Iterables.concat(at.interludes(), List.of(play))), play, events);
    }

    private static ChaseState next(ChaseState at, ScenePlay play, EventSink events) {
        ChaseState next = takingIn(
                at.withInterludes(Iterables.concat(
                        play.isOver() ? List.of() : List.of(play), Iterables.skip(at.interludes(), 1))),
                play,
                events);
        return next.waits() == Wait.TRAP && next.interludes().isEmpty() ? beforeDice(next, events) : next;
    }

    private static ChaseState takingIn(ChaseState before, ScenePlay play, EventSink events) {
        ChaseState at = before;
        for (Standing person : play.state().standings()) {
            at = at.with(at.riders().get(person.name()).withStanding(person));
        }
        if (!play.isOver()
                || !(play.scene() instanceof BorrowedRoll.Approach || play.scene() instanceof BorrowedRoll.Rerolls)) {
            return at;
        }
        boolean isRunners = isRunners(at, play);
        at = at.changing(
                isRunners,
                party -> party.withEdgesUsed(Lists.transform(play.state().edgesUsed(), SkillEvents.EdgeUsed::edge))
                        .withKept(play.state().scores().stream().findFirst()));
        return at.party(isRunners).kept().isEmpty() || Driving.hasOtherDice(at, isRunners)
                ? at
                : Rounds.rolled(at, isRunners, Driving.roll(at, isRunners).roll(Roller.typed(List.of())), events);
    }

    private static boolean isRunners(ChaseState at, ScenePlay play) {
        return at.runners()
                .riders()
                .anyMatch(at.riders().get(play.state().standings().get(0).name())::equals);
    }

    /** With its people as they are by now, since a driver who shoots is in two interludes. */
    private static ScenePlay first(ChaseState at) {
        return at.interludes()
                .get(0)
                .withStandings(person -> at.riders().get(person.name()).standing());
    }

    /** A side's seat answers for its riders. */
    static ImmutableList<Choice> choices(ChaseState at) {
        ScenePlay play = first(at);
        return play.choices().stream()
                .map(asked -> {
                    Choice choice = Choice.of(
                                    asked.id(),
                                    asked.seat().isGameMaster() ? asked.seat() : Chase.seatOf(isRunners(at, play)),
                                    asked.reason(),
                                    asked.options())
                            .about(asked.subject().orElseThrow());
                    return asked.freeForm().map(choice::withFreeForm).orElse(choice);
                })
                .collect(toImmutableList());
    }

    static ChaseState answered(ChaseState at, String pick, EventSink events) {
        return next(at, first(at).answer(pick, noting(events)), events);
    }

    static Optional<PendingRoll<Chase>> pendingRoll(ChaseState at, Function<ChaseState, Chase> game) {
        return first(at).dice().map(dice -> pending(at, dice, game));
    }

    private static <T> PendingRoll<Chase> pending(
            ChaseState at, ScenePlay.Toss<T> dice, Function<ChaseState, Chase> game) {
        return PendingRoll.of(
                        dice.id(),
                        Chase.seatOf(isRunners(at, at.interludes().get(0))),
                        dice.reason(),
                        dice.roll(),
                        (T result, EventSink events) ->
                                game.apply(next(at, dice.next().apply(result, noting(events)), events)))
                .about(dice.subject());
    }

    /** Without the Action Points and tokens that no edge of their holder's reads, which rewards could pile up without end. */
    static ChaseState withoutWinnings(ChaseState before) {
        ChaseState at = before;
        for (ChaseRider rider : Stream.concat(
                        before.runners().riders(), before.chasers().riders())
                .toList()) {
            if (rider.standing().edges().isEmpty()) {
                continue;
            }
            Predicate<SkillEdge> isReward = edge -> edge.kind() instanceof EdgesAfterDice.Reward;
            List<SkillEdge> rewards =
                    rider.standing().edges().stream().filter(isReward).toList();
            List<SkillEdge> others =
                    rider.standing().edges().stream().filter(isReward.negate()).toList();
            Mentions read = new Mentions();
            others.forEach(read::plus);
            Standing standing = rewards.isEmpty() || others.stream().anyMatch(edge -> edge.actionPoints() < 0)
                    ? rider.standing()
                    : rider.standing().withActionPoints(0);
            for (SkillEdge reward : rewards) {
                for (String kind : reward.tokens().keySet()) {
                    boolean isRead = Stream.of(Mentions.Sort.TOKEN, Mentions.Sort.HELD)
                            .anyMatch(sort -> Names.find(read.of(sort), kind).isPresent());
                    standing = isRead ? standing : Tokens.set(standing, kind, 0);
                }
            }
            ChaseRider changed = rider.withStanding(standing);
            at = changed.equals(rider) ? at : at.with(changed);
        }
        return at;
    }
}
