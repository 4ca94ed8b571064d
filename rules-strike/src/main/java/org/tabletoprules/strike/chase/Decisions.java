package org.tabletoprules.strike.chase;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.List;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.conflict.common.Checks;
import org.tabletoprules.strike.conflict.common.Consolations;

/** The choices of a chase, and what each answer or command does. */
final class Decisions {
    private static final ChoiceOption DARE = ChoiceOption.of("dare", "Follow them");
    private static final ChoiceOption HOLD_BACK = ChoiceOption.of("hold-back", "Hold back, and lose two steps");
    private static final ChoiceOption KEEP = ChoiceOption.of("Keep");
    private static final ChoiceOption RAISE = ChoiceOption.of("Raise");
    private static final ChoiceOption LOWER = ChoiceOption.of("Lower");

    private Decisions() {}

    static ImmutableList<Choice> open(Pursuit at) {
        return switch (at.waits()) {
            case PICKS -> Picks.open(at);
            case DARE ->
                one(
                        "dare/" + at.runners().thrown().total(),
                        Chase.CHASERS,
                        "Do you take the same Risk?",
                        List.of(DARE, HOLD_BACK));
            case CASUALTY -> casualty(at, Rounds.runnersAreHit(at));
            case RUNNERS_SET_DANGER, CHASERS_SET_DANGER ->
                one(
                        "danger/" + at.danger(),
                        Chase.seatOf(at.waits() == Pursuit.Wait.RUNNERS_SET_DANGER),
                        "Do you move the Danger Level from " + at.danger() + "?",
                        at.danger() == 0
                                ? List.of(KEEP, RAISE)
                                : at.danger() == ChaseRules.MOST_DANGER
                                        ? List.of(KEEP, LOWER)
                                        : List.of(KEEP, RAISE, LOWER));
            case OBSTACLE ->
                one(
                        "obstacle",
                        Seat.GAME_MASTER,
                        "What comes of the obstacle?",
                        Lists.transform(at.rules().obstacles(), obstacle -> ChoiceOption.of(obstacle.name())));
            case CONSOLATION ->
                one(
                        "consolation",
                        Chase.seatOf(!at.lastRoll().orElseThrow().isWin()),
                        "What softens the loss?",
                        Consolations.OPTIONS);
            case RUNNERS_ROLL, CHASERS_ROLL, NOTHING -> ImmutableList.of();
        };
    }

    private static ImmutableList<Choice> casualty(Pursuit at, boolean isRunners) {
        Party party = at.party(isRunners);
        return one(
                "casualty/" + party.out().size(),
                Chase.seatOf(isRunners),
                "Who is shot?",
                Lists.transform(
                        Lists.reverse(party.ridersIn(at.round())), rider -> ChoiceOption.of(rider.id(), rider.name())));
    }

    private static ImmutableList<Choice> one(String id, Seat seat, String reason, List<ChoiceOption> options) {
        return ImmutableList.of(Choice.of(id, seat, reason, options));
    }

    static Pursuit answered(Pursuit at, Answer answer, EventSink events) {
        String pick = answer.pick();
        return switch (at.waits()) {
            case PICKS -> Picks.answered(at, answer.seat().equals(Chase.RUNNERS), pick, events);
            case DARE ->
                pick.equals(DARE.id()) ? at.withWaits(Pursuit.Wait.CHASERS_ROLL) : Rounds.afterShots(at, events);
            case CASUALTY -> Rounds.shot(at, at.riders().get(pick), events);
            case OBSTACLE ->
                Rounds.next(Rounds.obstructed(at, at.rules().obstacleCatalogue().get(pick), events), events);
            case CONSOLATION -> {
                Rounds.note(events, "consolation", answer.seat() + ": " + pick);
                yield at.withConsolation(pick).withWaits(Pursuit.Wait.NOTHING);
            }
            default -> {
                int danger = at.danger() + (pick.equals(RAISE.id()) ? 1 : pick.equals(LOWER.id()) ? -1 : 0);
                Rounds.note(events, "danger", "The Danger Level is " + danger);
                yield Rounds.next(at.withDanger(danger), events);
            }
        };
    }

    static Pursuit obey(Pursuit at, GameCommand command, EventSink events) {
        Checks.that(at.waits() == Pursuit.Wait.PICKS, "a chase takes commands only while actions are being chosen");
        if (command instanceof ChaseCommands.SetShooting set) {
            ChaseRider armed = ownRider(at, set.seat(), set.rider()).withShooting(set.roll());
            return at.changingBoth(party -> party.with(armed));
        }
        if (command instanceof ChaseCommands.UseRelatedSkill use) {
            ChaseRider driver = ownRider(at, use.seat(), use.driver());
            Checks.that(at.party(isRunners(use.seat())).drives(driver), driver.name() + " is not driving");
            return at.changing(
                    isRunners(use.seat()),
                    party -> party.with(driver.withStanding(driver.standing().spendActionPoint()))
                            .withHasAdvantage(true));
        }
        if (command instanceof ChaseCommands.GiveAdvantage give) {
            return at.changing(isRunners(give.side()), party -> party.withHasAdvantage(true));
        }
        if (command instanceof ChaseCommands.Obstruct obstruct) {
            return Rounds.obstructed(at, obstruct.obstacle(), events);
        }
        if (command instanceof ChaseCommands.Split split) {
            return split(at, split.drivers(), events);
        }
        throw new RulesException("a chase takes only ChaseCommands");
    }

    private static boolean isRunners(Seat seat) {
        Checks.that(
                seat.equals(Chase.RUNNERS) || seat.equals(Chase.CHASERS),
                "the sides of a chase are Chase.RUNNERS and Chase.CHASERS, not " + seat);
        return seat.equals(Chase.RUNNERS);
    }

    private static ChaseRider ownRider(Pursuit at, Seat seat, String name) {
        ChaseRider rider = at.riders().get(name);
        Checks.that(
                at.party(isRunners(seat)).ridersIn(at.round()).contains(rider),
                rider.name() + " is not with the " + seat + " just now");
        return rider;
    }

    private static Pursuit split(Pursuit before, List<String> drivers, EventSink events) {
        List<ChaseRider> kept = drivers.stream().map(before.riders()::get).toList();
        kept.forEach(rider -> Checks.that(
                before.runners().drives(rider) || before.chasers().drives(rider), rider.name() + " is not driving"));
        Pursuit at = before.changingBoth(party -> party.withOut(Sets.union(
                party.out(),
                party.vehicles().stream()
                        .map(ChaseVehicle::driver)
                        .filter(driver -> !kept.contains(driver))
                        .map(ChaseRider::id)
                        .collect(toImmutableSet()))));
        Checks.that(!at.runners().present(at.round()).isEmpty(), "a split must keep one of the Runners' vehicles");
        return at.chasers().present(at.round()).isEmpty()
                ? Rounds.ended(at, ChaseEnding.ESCAPED, events)
                : Picks.revealedIfReady(at, events);
    }
}
