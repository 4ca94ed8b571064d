package org.tabletoprules.strike.chase;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.chase.ChaseState.Wait;
import org.tabletoprules.strike.skill.engine.Consolations;

/** The choices of a chase, and what each answer does. */
final class Decisions {
    private static final ChoiceOption DARE = ChoiceOption.of("dare", "Follow them");
    private static final ChoiceOption HOLD_BACK = ChoiceOption.of("hold-back", "Hold back, and lose two steps");
    private static final ChoiceOption GO_THROUGH = ChoiceOption.of("go-through", "Go through with it");
    private static final ChoiceOption ABANDON = ChoiceOption.of("abandon", "Try something else");
    private static final ChoiceOption HOLD = ChoiceOption.of("hold", "Hold on");
    private static final ChoiceOption KEEP = ChoiceOption.of("Keep");
    private static final ChoiceOption RAISE = ChoiceOption.of("Raise");
    private static final ChoiceOption LOWER = ChoiceOption.of("Lower");

    private Decisions() {}

    static ImmutableList<Choice> open(ChaseState at) {
        return switch (at.waits()) {
            case PICKS -> Picks.open(at);
            case DARE ->
                one(
                        "dare/" + at.runners().thrown().total(),
                        Chase.CHASERS,
                        "Do you take the same Risk?",
                        List.of(DARE, HOLD_BACK));
            case FORESEEN ->
                one(
                        "foreseen",
                        Chase.seatOf(at.runners().foresees()),
                        "It would be: " + vision(at) + ". Go through with it?",
                        List.of(GO_THROUGH, ABANDON));
            case CASUALTY -> casualty(at, Rounds.runnersAreHit(at));
            case RUNNERS_SET_DANGER, CHASERS_SET_DANGER ->
                one(
                        "danger/" + at.danger(),
                        Chase.seatOf(at.waits() == Wait.RUNNERS_SET_DANGER),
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
            case RUNNERS_YIELD, CHASERS_YIELD -> tie(at);
            case TRAP, RUNNERS_ROLL, CHASERS_ROLL, NOTHING -> ImmutableList.of();
        };
    }

    private static String vision(ChaseState at) {
        ChaseState seen = Rounds.afterDice(at.changingBoth(Party::goingThrough), EventSink.unread());
        return switch (seen.waits()) {
            case CASUALTY -> "a rider is shot";
            case RUNNERS_YIELD, CHASERS_YIELD -> "a tie";
            default -> seen.ending().map(ChaseEnding::toString).orElseGet(new Chase(seen)::situation);
        };
    }

    private static ImmutableList<Choice> tie(ChaseState at) {
        boolean isRunners = at.waits() == Wait.RUNNERS_YIELD;
        List<ChoiceOption> options = Lists.newArrayList(HOLD);
        troubles(at).forEach((id, trouble) -> options.add(ChoiceOption.of(id, "Give way through " + trouble)));
        return ImmutableList.of(
                Choice.of("tie", Chase.seatOf(isRunners), "It is a tie. Give way for an Action Point?", options)
                        .about(at.party(isRunners).driver().name()));
    }

    /** By the id of its option. */
    private static Map<String, String> troubles(ChaseState at) {
        Map<String, String> troubles = new LinkedHashMap<>();
        at.party(at.waits() == Wait.RUNNERS_YIELD)
                .driver()
                .standing()
                .troubles()
                .forEach(trouble -> troubles.putIfAbsent("play-up-" + Catalogue.idFor(trouble), trouble));
        return troubles;
    }

    private static ImmutableList<Choice> casualty(ChaseState at, boolean isRunners) {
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

    static ChaseState answered(ChaseState at, Answer answer, EventSink events) {
        String pick = answer.pick();
        return switch (at.waits()) {
            case PICKS -> Picks.answered(at, answer.seat().equals(Chase.RUNNERS), pick, events);
            case DARE -> pick.equals(DARE.id()) ? at.withWaits(Wait.CHASERS_ROLL) : Rounds.afterDice(at, events);
            case FORESEEN ->
                pick.equals(ABANDON.id())
                        ? Rounds.abandoned(at, events)
                        : Rounds.afterDice(at.changing(at.runners().foresees(), Party::goingThrough), events);
            case CASUALTY -> Rounds.shot(at, at.riders().get(pick), events);
            case OBSTACLE ->
                Rounds.next(Rounds.obstructed(at, at.rules().obstacleCatalogue().get(pick), events), events);
            case RUNNERS_YIELD, CHASERS_YIELD ->
                pick.equals(HOLD.id())
                        ? Rounds.held(at, answer.seat().equals(Chase.RUNNERS), events)
                        : Rounds.yielded(
                                at,
                                answer.seat().equals(Chase.RUNNERS),
                                requireNonNull(troubles(at).get(pick)),
                                events);
            case CONSOLATION -> {
                Rounds.note(
                        events,
                        "consolation",
                        answer.seat() + ": "
                                + Consolations.OPTIONS.stream()
                                        .filter(option -> option.id().equals(pick))
                                        .findFirst()
                                        .orElseThrow()
                                        .label());
                yield at.withConsolation(pick).withWaits(Wait.NOTHING);
            }
            default -> {
                int danger = at.danger() + (pick.equals(RAISE.id()) ? 1 : pick.equals(LOWER.id()) ? -1 : 0);
                Rounds.note(events, "danger", "The Danger Level is " + danger);
                yield Rounds.next(at.withDanger(danger), events);
            }
        };
    }
}
