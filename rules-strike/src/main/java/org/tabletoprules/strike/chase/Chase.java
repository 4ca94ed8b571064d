package org.tabletoprules.strike.chase;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Presenter;
import org.tabletoprules.core.game.SearchGuide;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.chase.ChaseState.Wait;
import org.tabletoprules.strike.skill.OpposedOutcome;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.SkillDice;

/**
 * A Chase: each round the Runners pick an action and the Chasers a prediction, both in secret, and then both roll.
 *
 * <pre>
 * Chase.between(SkillRoll.skilled(), SkillRoll.skilled()).solve().runnersChance()     // 0.474597
 * </pre>
 *
 * <p>The start of each round is a checkpoint.
 */
public final class Chase extends Game<Chase> {
    public static final Seat RUNNERS = Seat.of("Runners");
    public static final Seat CHASERS = Seat.of("Chasers");

    private static final int MOST_VEHICLES = 8;

    final ChaseState state;

    Chase(ChaseState state) {
        this.state = state;
    }

    /** A basic chase from Medium. */
    public static Chase between(SkillRoll runners, SkillRoll chasers) {
        return between(runners, chasers, ChaseRules.standard());
    }

    /** One vehicle a side, each making this roll every round. */
    public static Chase between(SkillRoll runners, SkillRoll chasers, ChaseRules rules) {
        return between(List.of(ChaseVehicle.of("Runner", runners)), List.of(ChaseVehicle.of("Chaser", chasers)), rules);
    }

    /** Each of the Chasers' vehicles makes its own prediction. The Runners' first rolls, and the others help. */
    public static Chase between(List<ChaseVehicle> runners, List<ChaseVehicle> chasers, ChaseRules rules) {
        Chase chase = ofCheckpoint(runners, chasers, rules);
        Mistakes.refuseIn(chase.state);
        return chase;
    }

    /** The start of a stored chase, which opens with any mistakes that {@link #between} would refuse. */
    public static Chase ofCheckpoint(List<ChaseVehicle> runners, List<ChaseVehicle> chasers, ChaseRules rules) {
        ChaseState start = startOf(partyOf(runners), partyOf(chasers), rules);
        start.riders().forEach(ChaseRider::roll);
        return new Chase(start);
    }

    static ChaseState startOf(Party runners, Party chasers, ChaseRules rules) {
        return ImmutableChaseState.builder()
                .rules(rules)
                .runners(runners)
                .chasers(chasers)
                .range(rules.startingRange())
                .danger(rules.dangerLevel().orElse(0))
                .build();
    }

    /** The chase at the start of a round, from its vehicles as they then stand and its {@link #progress}. */
    public static Chase ofCheckpoint(
            List<ChaseVehicle> runners, List<ChaseVehicle> chasers, ChaseRules rules, ChaseProgress progress) {
        return new Chase(Checkpoints.restored(ofCheckpoint(runners, chasers, rules).state, progress));
    }

    /** Present at the start of a round, unless a new chase of these vehicles would stand just the same. */
    public Optional<ChaseProgress> progress() {
        return isCheckpoint() && !equals(ofCheckpoint(runners(), chasers(), rules()))
                ? Optional.of(Checkpoints.progressOf(state))
                : Optional.empty();
    }

    private static Party partyOf(List<ChaseVehicle> vehicles) {
        Require.within("the vehicles of a side", vehicles.size(), 1, MOST_VEHICLES);
        Party party = ImmutableParty.builder().vehicles(vehicles).build();
        Require.that(!party.present(1).isEmpty(), "each side needs a vehicle that is there from round 1");
        return party;
    }

    static Seat seatOf(boolean isRunners) {
        return isRunners ? RUNNERS : CHASERS;
    }

    /** The options and scenarios in play. */
    public ChaseRules rules() {
        return state.rules();
    }

    /** The vehicles with their riders as they stand now, even those that have left the chase. */
    public ImmutableList<ChaseVehicle> runners() {
        return state.runners().vehicles();
    }

    /** The vehicles with their riders as they stand now, even those that have left the chase. */
    public ImmutableList<ChaseVehicle> chasers() {
        return state.chasers().vehicles();
    }

    /** How far apart the sides are now. */
    public ChaseRange range() {
        return state.range();
    }

    /** For the next roll; 0 if it is not in play. */
    public int dangerLevel() {
        return state.dangerNow();
    }

    /** The round, up to the last one that a scenario or backup reads. In a basic chase it is always 1. */
    public int countedRound() {
        return state.round();
    }

    /** The Flees made towards a haven. */
    public int flees() {
        return state.flees();
    }

    /** Whether the Runners have Advantage on their coming roll, as from a Set Up. */
    public boolean runnersHaveAdvantage() {
        return state.runners().hasAdvantage();
    }

    /** The action being resolved, once it is shown. */
    public Optional<ChaseAction> action() {
        return state.action();
    }

    /** The names of the riders who are in the chase just now. */
    public ImmutableList<String> ridersInChase() {
        return Stream.of(state.runners(), state.chasers())
                .flatMap(party -> party.ridersIn(state.round()).stream())
                .map(ChaseRider::name)
                .collect(toImmutableList());
    }

    /** Every rider, with what the chase has done to them. */
    public ImmutableList<Standing> standings() {
        return state.riders().stream().map(this::standingOf).collect(toImmutableList());
    }

    /** One of the {@link #standings}. */
    public Standing standingOf(String rider) {
        return standingOf(state.riders().get(rider));
    }

    private Standing standingOf(ChaseRider rider) {
        return outcome().isPresent() ? rider.standing().endScene() : rider.standing();
    }

    /** Present once the chase is decided, though a consolation may still be open. */
    public Optional<ChaseEnding> outcome() {
        return state.ending();
    }

    /** Whether the {@link #outcome} is an escape. It is false until there is one. */
    public boolean runnersGotAway() {
        return state.ending().filter(ChaseEnding::isEscape).isPresent();
    }

    /** The Runners' result, if a Hide or the trap ended the chase. */
    public Optional<OpposedOutcome> lastRoll() {
        return state.lastRoll();
    }

    /** The id of what the narrow loser of the {@link #lastRoll} picked. */
    public Optional<String> consolation() {
        return state.consolation();
    }

    /** The best mixed strategies of both sides from here. */
    public ChaseSolution solve() {
        return solve(Limits.standard());
    }

    /**
     * As {@link #solve()}. A chase at high speed or with obstacles is refused, and has to be simulated.
     *
     * @throws LimitException past {@link Limits#oddsWork} or {@link Limits#oddsMemory}
     * @throws CancellationException if the thread is interrupted
     */
    public ChaseSolution solve(Limits limits) {
        return new ChaseSolution(new ChaseSolver(unpicked(), limits));
    }

    /** This position before anyone picked. */
    Chase unpicked() {
        return at(Picks.cleared(state));
    }

    Chase withoutWinnings() {
        return at(Interludes.withoutWinnings(state));
    }

    @Override
    public ImmutableList<Seat> seats() {
        return ImmutableList.of(RUNNERS, CHASERS, Seat.GAME_MASTER);
    }

    @Override
    public ImmutableList<Choice> choices() {
        return state.interludes().isEmpty() ? Decisions.open(state) : Interludes.choices(state);
    }

    @Override
    public Optional<PendingRoll<Chase>> pendingRoll() {
        if (!state.interludes().isEmpty()) {
            return Interludes.pendingRoll(state, this::at);
        }
        boolean isRunners = state.waits() == Wait.RUNNERS_ROLL;
        if (!isRunners && state.waits() != Wait.CHASERS_ROLL) {
            return Optional.empty();
        }
        return Optional.of(
                Interludes.awaitsOwnDice(state, isRunners)
                        ? pending(
                                isRunners,
                                SkillDice.ONE.own(Driving.ownRoll(state, isRunners)),
                                (own, events) -> Interludes.afterOwnDice(state, isRunners, own, events))
                        : pending(
                                isRunners,
                                Driving.roll(state, isRunners),
                                (result, events) -> Rounds.rolled(state, isRunners, result, events)));
    }

    private <T> PendingRoll<Chase> pending(boolean isRunners, Roll<T> roll, BiFunction<T, EventSink, ChaseState> next) {
        boolean isRest = state.party(isRunners).kept().isPresent();
        return PendingRoll.of(
                        (isRunners ? "runners/" : "chasers/")
                                + state.action().map(ChaseAction::id).orElse("trap")
                                + (isRest ? "/others" : ""),
                        seatOf(isRunners),
                        seatOf(isRunners) + ", "
                                + state.action().map(ChaseAction::toString).orElse("the trap")
                                + (isRest ? ": the other dice" : ""),
                        roll,
                        next.andThen(this::at))
                .about(state.party(isRunners).driver().name());
    }

    /** Best play in a simpler chase, which is quick to solve. That in this one is {@link ChaseSolution#policy}. */
    @Override
    public Policy<Chase> defaultPolicy() {
        return new ChasePolicy();
    }

    @Override
    protected SearchGuide<Chase> guideFor(Choice choice) {
        return new ChaseGuide(choice.seat());
    }

    /** The text of a {@link ChaseEnding}. */
    @Override
    public Optional<String> ending() {
        return state.waits() == Wait.NOTHING && state.interludes().isEmpty()
                ? state.ending().map(ChaseEnding::toString)
                : Optional.empty();
    }

    @Override
    public ImmutableSet<String> endings() {
        return ImmutableSet.copyOf(Lists.transform(ChaseEnding.all(), ChaseEnding::toString));
    }

    @Override
    public Optional<ImmutableSet<String>> triggers() {
        return Optional.of(ImmutableSet.of());
    }

    @Override
    protected Optional<Chase> underEarlierRules() {
        return Optional.of(at(state.withRules(rules().withPlainRolls(true))));
    }

    @Override
    public boolean isCheckpoint() {
        return Picks.areAwaited(state);
    }

    @Override
    protected Chase resolve(Choice choice, Answer answer, EventSink events) {
        return at(
                state.interludes().isEmpty()
                        ? Decisions.answered(state, answer, events)
                        : Interludes.answered(state, answer.pick(), events));
    }

    @Override
    protected Chase obey(GameCommand command, EventSink events) {
        return at(Commands.obey(state, command, events));
    }

    @Override
    public Chase viewFor(Seat seat) {
        return at(Picks.viewFor(state, seat));
    }

    @Override
    protected Presenter presenterFor(Seat seat) {
        return new ChasePresenter(viewFor(seat), seat);
    }

    Chase at(ChaseState other) {
        return new Chase(other);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Chase that && state.equals(that.state);
    }

    @Override
    public int hashCode() {
        return state.hashCode();
    }

    @Override
    public String toString() {
        if (isCheckpoint() && progress().isEmpty()) {
            return Wording.fitted(Wording.list(runners()) + " chased by " + Wording.list(chasers()) + ", " + rules());
        }
        return state.ending().map(ChaseEnding::toString).orElseGet(this::situation);
    }

    /** Such as "Close, set up, Danger Level 1". */
    String situation() {
        return range()
                + (runnersHaveAdvantage() ? ", set up" : "")
                + (rules().dangerLevel().isPresent() || dangerLevel() > 0 ? ", Danger Level " + dangerLevel() : "")
                + (rules().fleesToSafety().isPresent() ? ", " + Wording.counted(flees(), "Flee") : "")
                + (state.lastRoundRead() > 1 ? ", round " + countedRound() : "");
    }
}
