package org.tabletoprules.core.game;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.core.Roll;

/**
 * A toy with secret, simultaneous choices. Both sides show a coin; a match scores for Even and a mismatch for Odd.
 * The first to the goal wins.
 */
final class Pennies extends Game<Pennies> {
    static final Seat EVEN = Seat.of("Even");
    static final Seat ODD = Seat.of("Odd");
    private static final String UNSEEN = "?";

    record Revealed(String even, String odd, Seat scorer) implements GameEvent {
        @Override
        public String text() {
            return even + " and " + odd + ": " + scorer + " scores";
        }
    }

    record Hid(Seat seat, String side) implements GameEvent {
        @Override
        public String text() {
            return seat + " hides " + side;
        }

        @Override
        public boolean isSeenBy(Seat viewer) {
            return viewer.equals(seat);
        }
    }

    record State(int goal, int even, int odd, ImmutableMap<Seat, String> hidden) {}

    final State state;

    private Pennies(State state) {
        this.state = state;
    }

    static Pennies to(int goal) {
        return new Pennies(new State(goal, 0, 0, ImmutableMap.of()));
    }

    @Override
    public ImmutableList<Seat> seats() {
        return ImmutableList.of(EVEN, ODD);
    }

    @Override
    public ImmutableList<Choice> choices() {
        List<ChoiceOption> sides = List.of(ChoiceOption.of("Heads"), ChoiceOption.of("Tails"));
        return seats().stream()
                .filter(seat -> !isOver() && !state.hidden.containsKey(seat))
                .map(seat ->
                        Choice.of("coin/" + seat, seat, "Which side?", sides).inSecret())
                .collect(toImmutableList());
    }

    @Override
    public Optional<PendingRoll<Pennies>> pendingRoll() {
        return Optional.empty();
    }

    @Override
    public Optional<String> ending() {
        return Math.max(state.even, state.odd) < state.goal
                ? Optional.empty()
                : Optional.of(state.even > state.odd ? "Even wins" : "Odd wins");
    }

    @Override
    public boolean isCheckpoint() {
        return state.hidden.isEmpty();
    }

    @Override
    protected Pennies resolve(Choice choice, Answer answer, EventSink events) {
        events.add(Hid.class, () -> new Hid(answer.seat(), answer.pick()));
        Map<Seat, String> coins = new HashMap<>(state.hidden);
        coins.put(answer.seat(), answer.pick());
        if (coins.size() == 1) {
            return hiding(coins);
        }
        int match = coins.get(EVEN).equals(coins.get(ODD)) ? 1 : 0;
        events.add(Revealed.class, () -> new Revealed(coins.get(EVEN), coins.get(ODD), match == 1 ? EVEN : ODD));
        return new Pennies(new State(state.goal, state.even + match, state.odd + 1 - match, ImmutableMap.of()));
    }

    @Override
    public Pennies viewFor(Seat seat) {
        return hiding(Maps.transformEntries(state.hidden, (owner, side) -> owner.equals(seat) ? side : UNSEEN));
    }

    @Override
    protected SearchGuide<Pennies> guideFor(Choice choice) {
        SearchGuide<Pennies> toWin = super.guideFor(choice);
        return new SearchGuide<>() {
            @Override
            public double score(Pennies position) {
                return toWin.score(position);
            }

            @Override
            public Roll<Pennies> guess(Pennies view) {
                return Roll.constant(hiding(Maps.filterValues(view.state.hidden, side -> !side.equals(UNSEEN))));
            }
        };
    }

    private Pennies hiding(Map<Seat, String> coins) {
        return new Pennies(new State(state.goal, state.even, state.odd, ImmutableMap.copyOf(coins)));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pennies that && state.equals(that.state);
    }

    @Override
    public int hashCode() {
        return state.hashCode();
    }

    @Override
    public String toString() {
        return state.toString();
    }
}
