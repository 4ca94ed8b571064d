package org.tabletoprules.strike.toolbox;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.immutables.value.Value;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.SearchGuide;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.conflict.ConflictSide;

/**
 * The sealed bids for who sets a scene of an {@link Invasion}. Each side names a number of Black Tokens in secret, and the
 * ending is the winner's name. Its start is its checkpoint.
 */
@Value.Immutable
public abstract sealed class InvasionBidding extends Game<InvasionBidding> permits ImmutableInvasionBidding {
    /** In a view, a bid that is made and not yet shown. */
    private static final int SEALED = -1;

    /** The book gives no price for setting a scene, so a search supposes this one. */
    private static final int TOKENS_WORTH_PAYING = 2;

    private static final ImmutableList<ChoiceOption> BIDS = IntStream.rangeClosed(0, Invasion.HIGHEST_BID)
            .mapToObj(tokens -> ChoiceOption.of(String.valueOf(tokens), Wording.counted(tokens, "Black Token")))
            .collect(toImmutableList());

    /** A side has bid, without saying what. */
    public record BidSealed(String side) implements GameEvent.Printed {
        @Override
        public String toString() {
            return side + ": the bid is in";
        }
    }

    /** Both bids are shown. */
    public record BidsShown(int invaders, int defenders, String winner) implements GameEvent.Printed {
        @Override
        public String toString() {
            return "The invaders bid " + invaders + " and the defenders " + defenders + ": " + winner + " win";
        }
    }

    InvasionBidding() {}

    @Value.Parameter
    public abstract Invasion invasion();

    /** False if both sides want to go second. */
    @Value.Parameter
    public abstract boolean isToGoFirst();

    /** By the name of the side. */
    @Value.Parameter
    abstract ImmutableMap<String, Integer> bids();

    /** Present once both have bid. Its payment is for the conflict. */
    public final Optional<Invasion.Bid> result() {
        if (bids().size() < 2) {
            return Optional.empty();
        }
        int invading = bidOf(invasion().invaders());
        int defending = bidOf(invasion().defenders());
        return Optional.of(
                isToGoFirst()
                        ? invasion().bidToGoFirst(invading, defending)
                        : invasion().bidToGoSecond(invading, defending));
    }

    private int bidOf(String side) {
        return requireNonNull(bids().get(side));
    }

    private List<String> sides() {
        return List.of(invasion().invaders(), invasion().defenders());
    }

    /** The game master bids for an opposition. */
    private Seat seatOf(String side) {
        ConflictSide opposition = invasion().conflict().opposition();
        return !opposition.isPlayers() && Names.same(opposition.name(), side) ? Seat.GAME_MASTER : Seat.of(side);
    }

    @Override
    public final ImmutableList<Seat> seats() {
        return sides().stream().map(this::seatOf).collect(toImmutableList());
    }

    @Override
    public final ImmutableList<Choice> choices() {
        return sides().stream()
                .filter(side -> !bids().containsKey(side))
                .map(side -> Choice.of(
                                "bid/" + sides().indexOf(side),
                                seatOf(side),
                                "How many Black Tokens would you give the other side to go " + place() + "?",
                                BIDS)
                        .about(side)
                        .inSecret())
                .collect(toImmutableList());
    }

    private String place() {
        return isToGoFirst() ? "first" : "second";
    }

    @Override
    public final Optional<PendingRoll<InvasionBidding>> pendingRoll() {
        return Optional.empty();
    }

    @Override
    public final Optional<String> ending() {
        return result().map(Invasion.Bid::winner);
    }

    @Override
    public final ImmutableSet<String> endings() {
        return ImmutableSet.copyOf(sides());
    }

    @Override
    public final Optional<ImmutableSet<String>> triggers() {
        return Optional.of(ImmutableSet.of());
    }

    @Override
    public final boolean isCheckpoint() {
        return bids().isEmpty();
    }

    /** It bids nothing. */
    @Override
    public final Policy<InvasionBidding> defaultPolicy() {
        return Policy.firstOption();
    }

    @Override
    protected final SearchGuide<InvasionBidding> guideFor(Choice choice) {
        String side = choice.subject().orElseThrow();
        return new SearchGuide<>() {
            @Override
            public double score(InvasionBidding shown) {
                int gain = TOKENS_WORTH_PAYING - Collections.max(shown.bids().values());
                return shown.ending().orElseThrow().equals(side) ? gain : -gain;
            }

            @Override
            public Roll<InvasionBidding> guess(InvasionBidding view) {
                return Roll.constant(with(Map.of()));
            }
        };
    }

    @Override
    protected final InvasionBidding resolve(Choice choice, Answer answer, EventSink events) {
        Require.that(!bids().containsValue(SEALED), "the result depends on a bid that this view hides");
        String side = choice.subject().orElseThrow();
        InvasionBidding next = with(ImmutableMap.<String, Integer>builder()
                .putAll(bids())
                .put(side, Integer.valueOf(answer.pick()))
                .buildOrThrow());
        events.add(BidSealed.class, () -> new BidSealed(side));
        next.ending()
                .ifPresent(winner -> events.add(
                        BidsShown.class,
                        () -> new BidsShown(
                                next.bidOf(invasion().invaders()),
                                next.bidOf(invasion().defenders()),
                                winner)));
        return next;
    }

    /** A bid is known only to its own side, until both are in. */
    @Override
    public final InvasionBidding viewFor(Seat seat) {
        return isOver()
                ? this
                : with(bids().keySet().stream()
                        .collect(toImmutableMap(
                                side -> side, side -> seatOf(side).equals(seat) ? bidOf(side) : SEALED)));
    }

    private InvasionBidding with(Map<String, Integer> bids) {
        return ImmutableInvasionBidding.of(invasion(), isToGoFirst(), ImmutableMap.copyOf(bids));
    }

    @Override
    public final String toString() {
        return Wording.fitted("Bids to go " + place() + ": "
                + sides().stream()
                        .map(side -> side + " "
                                + (!bids().containsKey(side)
                                        ? "to bid"
                                        : bidOf(side) == SEALED ? "sealed" : bidOf(side)))
                        .collect(joining(", "))
                + result().map(bid -> "; " + bid).orElse(""));
    }
}
