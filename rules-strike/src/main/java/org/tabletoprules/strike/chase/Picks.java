package org.tabletoprules.strike.chase;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/** The secret choices that open a round. */
final class Picks {
    private static final String HIDDEN = "?";

    private Picks() {}

    /** The Runners' choice, and the Chasers' for one vehicle at a time. */
    static ImmutableList<Choice> open(ChaseState at) {
        ImmutableList.Builder<Choice> open = ImmutableList.builder();
        int ahead = at.runners().picks().size();
        if (ahead < depth(at)) {
            open.add(Choice.of(
                            id(at, "action", ahead),
                            Chase.RUNNERS,
                            ahead == 0 ? "What do you do?" : "What will you do next round?",
                            options(at, ahead))
                    .inSecret());
        }
        nextToPredict(at).ifPresent(place -> open.add(prediction(at, place)));
        return open.build();
    }

    private static Choice prediction(ChaseState at, int place) {
        ChaseRider driver = at.chasers().vehicles().get(place).driver();
        List<String> made = at.chasers().picks().get(place);
        List<ChoiceOption> options = new ArrayList<>(options(at, made.size()));
        if (driver.peeks() > Collections.frequency(made, Party.PEEK)) {
            options.add(ChoiceOption.of(Party.PEEK, "See it first"));
        }
        return Choice.of(
                        id(at, "prediction/" + driver.id(), made.size()),
                        Chase.CHASERS,
                        made.isEmpty() ? "What will the Runners do?" : "What will the Runners do next round?",
                        options)
                .about(driver.name())
                .inSecret();
    }

    private static String id(ChaseState at, String what, int ahead) {
        return what + "/" + Wording.words(at.range()) + (ahead == 0 ? "" : "/next");
    }

    private static int depth(ChaseState at) {
        return at.rules().isHighSpeed() ? 2 : 1;
    }

    /** Whether a round's choices are open and none is made yet. A view that hides last round's is not such a position. */
    static boolean areAwaited(ChaseState at) {
        return at.waits() == ChaseState.Wait.PICKS
                && at.interludes().isEmpty()
                && Stream.of(at.runners().picks(), at.chasers().picks())
                        .allMatch(picks -> !picks.containsValue(HIDDEN)
                                && picks.keys().entrySet().stream().allMatch(made -> made.getCount() < depth(at)));
    }

    static Optional<Integer> nextToPredict(ChaseState at) {
        return at.chasers().present(at.round()).stream()
                .filter(place -> at.chasers().picks().get(place).size() < depth(at))
                .findFirst();
    }

    /** Nobody knows what the next round will allow, so anything may be picked for it. */
    private static List<ChoiceOption> options(ChaseState at, int ahead) {
        return Stream.of(ChaseAction.values())
                .filter(action -> ahead > 0 || at.allows(action))
                .map(action -> ChoiceOption.of(action.id(), action.toString()))
                .toList();
    }

    static ChaseState answered(ChaseState before, boolean isRunners, String pick, EventSink events) {
        int place = isRunners ? 0 : nextToPredict(before).orElseThrow();
        return revealedIfReady(
                before.changing(
                        isRunners,
                        party -> party.withPicks(ImmutableListMultimap.<Integer, String>builder()
                                .putAll(party.picks())
                                .put(place, pick)
                                .build())),
                events);
    }

    static ChaseState revealedIfReady(ChaseState at, EventSink events) {
        return at.runners().picks().size() < depth(at) || nextToPredict(at).isPresent() ? at : revealed(at, events);
    }

    /** The vehicle with the best prediction rolls, and those that predicted the same help it. */
    private static ChaseState revealed(ChaseState at, EventSink events) {
        Require.that(
                !at.runners().picks().containsValue(HIDDEN)
                        && !at.chasers().picks().containsValue(HIDDEN),
                "the round depends on a pick that this view hides");
        ChaseAction chosen = ChaseAction.named(at.runners().picks().get(0).get(0));
        ChaseAction action = at.allows(chosen) ? chosen : ChaseAction.FLEE;
        if (action != chosen) {
            events.add(ChaseEvents.PlanFailed.class, () -> new ChaseEvents.PlanFailed(chosen));
        }
        Party chasers = at.chasers();
        List<Integer> places = bestFirst(chasers, at.round());
        Map<Integer, ChaseAction> predictions = new LinkedHashMap<>();
        for (int place : places) {
            String pick = chasers.picks().get(place).get(0);
            ChaseRider driver = chasers.vehicles().get(place).driver();
            boolean peeks = pick.equals(Party.PEEK);
            ChaseAction prediction = peeks ? action : ChaseAction.named(pick);
            if (peeks || places.size() > 1) {
                events.add(
                        ChaseEvents.Predicted.class, () -> new ChaseEvents.Predicted(driver.name(), prediction, peeks));
            }
            predictions.put(place, prediction);
            chasers = peeks ? chasers.with(driver.withPeeks(driver.peeks() - 1)) : chasers;
        }
        ChaseAction best = Collections.max(
                predictions.values(), Comparator.comparingInt(prediction -> prediction.edgeAgainst(action)));
        int edge = best.edgeAgainst(action);
        Party predicting = shifted(chasers)
                .withRolling(Maps.filterValues(predictions, best::equals).keySet())
                .withPredictedWell(edge > 0)
                .withHasDisadvantage(edge < 0);
        events.add(
                ChaseEvents.Revealed.class,
                () -> new ChaseEvents.Revealed(action, best, predicting.driver().name(), edge));
        return Interludes.beforeDice(
                at.withRunners(shifted(at.runners())
                                .withRolling(bestFirst(at.runners(), at.round()))
                                .withHasDisadvantage(action != chosen))
                        .withChasers(predicting)
                        .withAction(action),
                events);
    }

    /** Other things being equal, a superior vehicle rolls, and then the first listed. */
    static List<Integer> bestFirst(Party party, int round) {
        return party.present(round).stream()
                .sorted(Comparator.comparing(
                        place -> !party.vehicles().get(place).isSuperior()))
                .toList();
    }

    private static Party shifted(Party party) {
        return party.changingPicks(picks -> picks.skip(1));
    }

    /** All that a seat may not know: the picks of a side that is not its own, until their round is shown. */
    static ChaseState viewFor(ChaseState at, Seat seat) {
        ChaseState view = seat.equals(Chase.RUNNERS) ? at : at.changing(true, Picks::hidden);
        return seat.equals(Chase.CHASERS) ? view : view.changing(false, Picks::hidden);
    }

    private static Party hidden(Party party) {
        return party.changingPicks(picks -> picks.map(pick -> HIDDEN));
    }

    /** A view with this round's hidden picks taken back, and any action for those that high speed carries over. */
    static Roll<ChaseState> guessed(ChaseState view) {
        Roll<ChaseState> guess = Roll.constant(view);
        for (boolean isRunners : List.of(true, false)) {
            if (view.party(isRunners).picks().containsValue(HIDDEN)) {
                int vehicles = view.party(isRunners).vehicles().size();
                guess = guess.combine(
                        Roll.oneOf(List.of(ChaseAction.values())).repeat(vehicles),
                        (at, actions) -> takenBack(at, isRunners)
                                .changing(
                                        isRunners,
                                        party -> party.withPicks(Multimaps.transformEntries(
                                                party.picks(),
                                                (place, hidden) -> actions.get(requireNonNull(place))
                                                        .id()))));
            }
        }
        return guess;
    }

    /** With only the picks of a side that high speed carries over. */
    static ChaseState takenBack(ChaseState at, boolean isRunners) {
        return at.changing(isRunners, party -> party.changingPicks(picks -> picks.limit(depth(at) - 1)));
    }

    static ChaseState cleared(ChaseState at) {
        return at.changingBoth(party -> party.withPicks(ImmutableListMultimap.of()));
    }
}
