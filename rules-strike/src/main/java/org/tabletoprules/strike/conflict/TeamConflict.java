package org.tabletoprules.strike.conflict;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.Odds;
import org.tabletoprules.core.RulesException;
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
import org.tabletoprules.strike.conflict.engine.Checkpoints;
import org.tabletoprules.strike.conflict.engine.Commands;
import org.tabletoprules.strike.conflict.engine.Effects;
import org.tabletoprules.strike.conflict.engine.Flow;
import org.tabletoprules.strike.conflict.engine.Mistakes;
import org.tabletoprules.strike.conflict.engine.Place;
import org.tabletoprules.strike.conflict.engine.Position;
import org.tabletoprules.strike.conflict.engine.Secrets;
import org.tabletoprules.strike.conflict.engine.Side;
import org.tabletoprules.strike.conflict.engine.Stage;
import org.tabletoprules.strike.conflict.engine.Step;
import org.tabletoprules.strike.conflict.policy.ConflictAdvice;
import org.tabletoprules.strike.conflict.solver.Forecaster;
import org.tabletoprules.strike.conflict.solver.RoundOdds;
import org.tabletoprules.strike.conflict.solver.Solver;
import org.tabletoprules.strike.skill.Standing;

/**
 * A Team Conflict: a game to play through, and to ask "is this fair?" of.
 *
 * <pre>
 * TeamConflict journey = TeamConflict.between(ConflictSide.ofSkilled(3),
 *         ConflictSide.ofScores(3, 3).plusTraits(ConflictTraits.ATTRITION, ConflictTraits.INVULNERABILITY));
 * journey.solve().chance()     // of a win with at most 2 Strikes, at best play
 * </pre>
 *
 * <p>Results are told from the first side's view. Members answer for their own preparations and actions, and a seat with
 * the side's name for what the team decides together. The start of each round is a checkpoint.
 */
public final class TeamConflict extends Game<TeamConflict> {
    private record Setup(ConflictSide players, ConflictSide opposition, Position start) {}

    private final Setup setup;
    final Position position;

    /** The position that the round opened from, until the first input of the round. */
    private final Optional<Position> opening;

    private final Supplier<Step> step;

    /** Shared by the positions of one conflict. It plays no part in the value. */
    final ConflictAdvice advice;

    private TeamConflict(Setup setup, Position position, Optional<Position> opening, ConflictAdvice advice) {
        this.advice = advice;
        this.opening = opening;
        this.setup = setup;
        this.position = position;
        this.step = Suppliers.memoize(() -> Flow.step(position));
    }

    /** The opposition may be a second team of players, under another name. */
    public static TeamConflict between(ConflictSide players, ConflictSide opposition) {
        return between(players, opposition, ConflictRules.standard());
    }

    /** Refuses a name that is one slip from a known one, a task that its member cannot try, and a trait or an effect that could never work. */
    public static TeamConflict between(ConflictSide players, ConflictSide opposition, ConflictRules rules) {
        TeamConflict conflict = ofCheckpoint(players, opposition, rules);
        Mistakes.refuseIn(conflict.position);
        return conflict;
    }

    /** The start of a stored conflict, which opens with any mistakes that {@link #between} would refuse. */
    public static TeamConflict ofCheckpoint(ConflictSide players, ConflictSide opposition, ConflictRules rules) {
        Require.that(players.isPlayers(), "the first side of a conflict is a team of players");
        Require.that(
                !Catalogue.idFor(players.name()).equals(Catalogue.idFor(opposition.name())),
                "both sides are called " + players.name() + "; rename one with renamed(..)");
        Position start = Position.start(players, opposition, rules);
        Commands.players(start);
        for (int side = 0; side < 2; side++) {
            Effects.checkTargets(start, side, Effects.openTo(start, side));
        }
        Position settled = Flow.played(start, EventSink.unread());
        TeamConflict conflict = new TeamConflict(
                new Setup(players, opposition, settled), settled, Optional.empty(), new ConflictAdvice());
        Require.that(
                Set.copyOf(conflict.seats()).size() == conflict.seats().size(),
                "a member cannot have the name of a side");
        return conflict;
    }

    /** The conflict at the start of a round, from the sides as they started and its {@link #progress}. */
    public static TeamConflict ofCheckpoint(
            ConflictSide players, ConflictSide opposition, ConflictRules rules, ConflictProgress progress) {
        return ofCheckpoint(players, opposition, rules)
                .runFrom(
                        Checkpoints.restored(Position.start(players, opposition, rules), progress), EventSink.unread());
    }

    /** What has changed since the conflict started. It is present at the start of a round, and empty at the start of the conflict. */
    public Optional<ConflictProgress> progress() {
        return opening.map(at -> Checkpoints.progressOf(at, Position.start(players(), opposition(), rules())));
    }

    /** The first side, as it started. */
    public ConflictSide players() {
        return setup.players;
    }

    /** The second side, as it started. */
    public ConflictSide opposition() {
        return setup.opposition;
    }

    public ConflictRules rules() {
        return position.rules();
    }

    /** From 1. Preparations count as part of round 1. */
    public int round() {
        return position.round();
    }

    public ConflictStatus playersStatus() {
        return ConflictStatus.of(position.first(), position.stage() == Stage.ACT);
    }

    public ConflictStatus oppositionStatus() {
        return ConflictStatus.of(position.second(), position.stage() == Stage.ACT);
    }

    /** Every player, with the Action Points left and, once it is over, the Conditions and Skills that they came by. */
    public ImmutableList<Standing> standings() {
        return Commands.players(position).stream().map(this::standingAt).collect(toImmutableList());
    }

    /** One of the {@link #standings}. */
    public Standing standingOf(String member) {
        return standingAt(Commands.players(position).get(member));
    }

    private Standing standingAt(Place place) {
        Standing now = position.roster(place.side())
                .standingOf(place.member())
                .withActionPoints(position.member(place).actionPoints());
        return position.result().isPresent() ? now.endScene() : now;
    }

    /** The first side's, from the moment that the conflict is decided and its last Hits are settled. */
    public Optional<ConflictOutcome> outcome() {
        return outcomeFor(0);
    }

    /** As {@link #outcome}, for the second side. */
    public Optional<ConflictOutcome> oppositionOutcome() {
        return outcomeFor(1);
    }

    private Optional<ConflictOutcome> outcomeFor(int side) {
        return position.isDecided() ? Optional.of(position.outcomeFor(side)) : Optional.empty();
    }

    /** What the die said, after a Double Tie. */
    public Optional<String> doubleTie() {
        return position.notes().doubleTie();
    }

    /** The id of what the loser picked. */
    public Optional<String> consolation() {
        return position.notes().consolation();
    }

    /**
     * The exact odds of this round if the members who have yet to choose take these actions, in order: the first side's,
     * then its opponent's. It counts dice already seen and no bonus still to be spent. A Disadvantage not yet placed goes
     * on Advance. With no actions, it gives the odds once all have chosen.
     */
    public Odds<ConflictResult> roundOdds(ConflictAction... plan) {
        return RoundOdds.of(position, List.of(plan));
    }

    /** The odds of each outcome when the policy makes every choice. */
    public ConflictForecast forecast(Policy<TeamConflict> policy) {
        return forecast(policy, Limits.standard());
    }

    /**
     * The odds of each outcome when the policy makes every choice. It is refused if it takes more work than the limits
     * allow.
     */
    public ConflictForecast forecast(Policy<TeamConflict> policy, Limits limits) {
        Function<Position, Odds<Position>> answered = waiting -> {
            TeamConflict game = at(waiting);
            Choice choice = game.questions().get(0).choice(waiting);
            return policy.choose(game.viewFor(choice.seat()), choice)
                    .map(answer -> game.after(answer).position)
                    .odds(limits);
        };
        return ImmutableConflictForecast.of(new Forecaster(answered, limits).outcomesFrom(position));
    }

    /** Best play from here for a win with at most 2 Strikes. */
    public ConflictSolution solve() {
        return solve(ConflictOutcome::isCleanWin);
    }

    /** Best play from here for a goal, against a fixed opposition whose game master does the most to thwart it. */
    public ConflictSolution solve(Predicate<? super ConflictOutcome> goal) {
        return solve(goal, Limits.standard());
    }

    /**
     * As {@link #solve(Predicate)}.
     *
     * @throws LimitException past {@link Limits#oddsWork} or {@link Limits#oddsMemory}
     * @throws CancellationException if the thread is interrupted
     */
    public ConflictSolution solve(Predicate<? super ConflictOutcome> goal, Limits limits) {
        return new ConflictSolution(this, new Solver(position, goal, limits));
    }

    @Override
    public ImmutableList<Seat> seats() {
        ImmutableList.Builder<Seat> seats = ImmutableList.<Seat>builder().add(Seat.GAME_MASTER);
        for (Side side : List.of(position.first(), position.second())) {
            if (side.roster().side().isPlayers()) {
                seats.add(side.roster().seat()).addAll(side.roster().memberSeats());
            }
        }
        return seats.build();
    }

    /** {@link ConflictPolicies#sensible}. */
    @Override
    public Policy<TeamConflict> defaultPolicy() {
        return ConflictPolicies.sensible();
    }

    @Override
    protected SearchGuide<TeamConflict> guideFor(Choice choice) {
        return new TeamConflictGuide(question(choice).side(), round());
    }

    List<Step.Question> questions() {
        return step.get() instanceof Step.Ask ask ? ask.questions() : List.of();
    }

    Step.Question question(Choice choice) {
        return questions().stream()
                .filter(question -> question.id().equals(choice.id()))
                .findFirst()
                .orElseThrow(() -> new RulesException(Wording.fitted("the choice " + choice.id() + " is not open")));
    }

    @Override
    public ImmutableList<Choice> choices() {
        return questions().stream().map(question -> question.choice(position)).collect(toImmutableList());
    }

    @Override
    protected Optional<Choice> leadingChoice() {
        return questions().stream().findFirst().map(question -> question.choice(position));
    }

    @Override
    public Optional<PendingRoll<TeamConflict>> pendingRoll() {
        return step.get() instanceof Step.Toss<?> toss ? Optional.of(pending(toss)) : Optional.empty();
    }

    private <T> PendingRoll<TeamConflict> pending(Step.Toss<T> toss) {
        PendingRoll<TeamConflict> dice = PendingRoll.of(
                toss.id(),
                toss.seat(),
                toss.reason(),
                toss.roll(),
                (result, events) -> runFrom(toss.next().apply(result, events), events));
        return toss.seat().isGameMaster() ? dice : dice.about(toss.seat().name());
    }

    @Override
    public Optional<String> ending() {
        return position.stage() == Stage.OVER ? outcome().map(ConflictOutcome::ending) : Optional.empty();
    }

    @Override
    public ImmutableSet<String> endings() {
        return ImmutableSet.of("win", "loss", "conceded", "Double Tie");
    }

    @Override
    public Optional<ImmutableSet<String>> triggers() {
        return Optional.of(ImmutableSet.of());
    }

    @Override
    protected Optional<TeamConflict> underEarlierRules() {
        ConflictRules plain = rules().withPlainRolls(true);
        return Optional.of(progress()
                .map(progress -> ofCheckpoint(players(), opposition(), plain, progress))
                .orElseGet(() -> ofCheckpoint(players(), opposition(), plain)));
    }

    @Override
    public boolean isCheckpoint() {
        return opening.isPresent() || isAtStart();
    }

    private boolean isAtStart() {
        return position.equals(setup.start);
    }

    @Override
    protected TeamConflict resolve(Choice choice, Answer answer, EventSink events) {
        return runFrom(question(choice).move(answer.pick()).next().apply(events), events);
    }

    @Override
    protected TeamConflict obey(GameCommand command, EventSink events) {
        return runFrom(Commands.obey(position, command, events), events);
    }

    private TeamConflict runFrom(Position next, EventSink events) {
        Position paused = Flow.beforeRound(next, events);
        Position played = Flow.played(paused, events);
        return new TeamConflict(
                setup,
                played,
                paused.opensRound() && !played.equals(setup.start) ? Optional.of(paused) : Optional.empty(),
                advice);
    }

    boolean startedAs(TeamConflict other) {
        return setup.equals(other.setup);
    }

    TeamConflict atStart() {
        return at(setup.start);
    }

    TeamConflict at(Position other) {
        return new TeamConflict(setup, other, Optional.empty(), advice);
    }

    @Override
    public TeamConflict viewFor(Seat seat) {
        Position view = Secrets.viewFor(position, seat);
        return view.equals(position) ? this : at(view);
    }

    @Override
    protected Presenter presenterFor(Seat seat) {
        return new TeamConflictPresenter(viewFor(seat), seat);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TeamConflict that
                && position.equals(that.position)
                && opening.equals(that.opening)
                && setup.equals(that.setup);
    }

    @Override
    public int hashCode() {
        return position.hashCode();
    }

    @Override
    public String toString() {
        return Wording.fitted(
                isAtStart()
                        ? players() + " against " + opposition()
                        : outcome().map(Object::toString).orElse("Round " + round()) + "\n" + playersStatus() + "\n"
                                + oppositionStatus());
    }
}
