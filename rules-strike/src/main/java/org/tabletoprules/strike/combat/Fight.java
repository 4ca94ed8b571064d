package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.GameInput;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Presenter;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.game.SearchGuide;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.game.Simulation;
import org.tabletoprules.core.report.Chart;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.engine.Checkpoint;
import org.tabletoprules.strike.combat.engine.Commands;
import org.tabletoprules.strike.combat.engine.Consequences;
import org.tabletoprules.strike.combat.engine.Durations;
import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.engine.Victory;
import org.tabletoprules.strike.combat.names.NamesInPlay;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Auras;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Refusals;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.view.FightText;
import org.tabletoprules.strike.combat.view.Narrator;

/**
 * One position in a fight. Start one with {@link CombatEncounter#start}.
 *
 * <p>A turn is a run of small choices: first a power or {@code end-turn}, then its targets, squares and options. The
 * game master steps in with {@link CombatCommands}. Creatures are named by id, name or map symbol.
 */
public final class Fight extends Game<Fight> {
    public static final String HEROES_WIN = Victory.HEROES_WIN;
    public static final String MONSTERS_WIN = Victory.MONSTERS_WIN;

    /** The ending when the round limit is reached. */
    public static final String UNDECIDED = Victory.UNDECIDED;

    final Arena arena;

    Fight(Arena arena) {
        this.arena = arena;
    }

    /** The terrain as it is now. */
    public BattleMap map() {
        return new BattleMap(arena.map);
    }

    /** Everyone who has been in the fight or is to come, in the order placed. */
    public ImmutableList<Creature> creatures() {
        return arena.creatures.stream()
                .filter(each -> each.presence != Presence.UNKNOWN)
                .map(Creature::new)
                .collect(toImmutableList());
    }

    /** By id, name or map symbol. An unknown one is refused. */
    public Creature creature(String name) {
        return new Creature(arena.find(name));
    }

    /** Whether a creature has a feature, counting those of zones and auras. */
    public boolean has(String creature, CombatFeature feature) {
        NamesInPlay.in(arena).checkLabel(feature.id());
        return Auras.has(arena, arena.find(creature), feature.id(), null);
    }

    /** The zones, oldest first. */
    public ImmutableList<CombatEncounter.Scenery> zones() {
        return arena.zones.stream()
                .map(zone -> CombatEncounter.Scenery.of(zone.held().feature(), zone.squares()))
                .collect(toImmutableList());
    }

    /** 0 until Initiative is rolled. */
    public int round() {
        return arena.round;
    }

    /** Whose turn it is. */
    public Optional<Creature> active() {
        return arena.active == Scope.NOBODY
                ? Optional.empty()
                : Optional.of(arena.get(arena.active))
                        .filter(each -> each.presence != Presence.UNKNOWN)
                        .map(Creature::new);
    }

    /** The order of turns, in which a Champion comes three times. */
    public ImmutableList<Creature> order() {
        return arena.order.stream()
                .map(slot -> arena.get(slot.creature()))
                .filter(Fighter::isInFight)
                .map(Creature::new)
                .collect(toImmutableList());
    }

    /** Empty until the fight is over. */
    public Optional<CombatAftermath> aftermath() {
        return isOver() ? Optional.of(Consequences.of(arena)) : Optional.empty();
    }

    /** What a creature could do from where it stands, with what odds, and why not, as far as its seat knows. */
    public Outlook outlookOf(String creature) {
        Fighter self = arena.find(creature);
        Arena known = Secrets.isSecret(arena, self) ? arena : Views.knownTo(arena, Seats.of(arena, self));
        return new Outlook(known, known.get(self.index));
    }

    /**
     * Plays this position out many times. It measures the endings, {@code rounds}, {@code Strikes}, {@code outcome}
     * (the Concession), and {@code damage} and {@code uses} by creature and power. The heroes know the stat blocks, as under {@link
     * CombatVariants#OPEN_STAT_BLOCKS}.
     */
    public Simulation<Fight> simulation(Policy<Fight> policy) {
        return FightMeasures.added(Simulation.of(new Fight(Views.opened(arena)), policy));
    }

    /** The map alone, with creatures by their symbols and * for zones. */
    public String drawMap() {
        return String.join("\n", FightText.rows(arena));
    }

    /** The map and a line for each creature, however long that is. */
    public String toText() {
        return FightText.whole(arena);
    }

    /** The map and a line for each creature, as a picture. It shows any secrets: for players, draw {@link #viewFor}. */
    public Chart chart() {
        return Chart.ofMap(FightDisplay.of(this));
    }

    /** The {@link #chart} as SVG. */
    public String toSvg() {
        return chart().toSvg();
    }

    /** Prints {@link #toText} to standard output. */
    public void print() {
        System.out.println(toText());
    }

    @Override
    public ImmutableList<Seat> seats() {
        return Stream.concat(
                        arena.creatures.stream()
                                .filter(each -> each.presence != Presence.UNKNOWN)
                                .map(each -> each.seat),
                        Stream.of(Seat.GAME_MASTER))
                .distinct()
                .collect(toImmutableList());
    }

    @Override
    public ImmutableList<Choice> choices() {
        return arena.choice == null ? ImmutableList.of() : ImmutableList.of(arena.choice);
    }

    @Override
    public Optional<PendingRoll<Fight>> pendingRoll() {
        if (arena.choice != null || arena.stack.isEmpty()) {
            return Optional.empty();
        }
        return arena.pending() instanceof Frame.AnyRoll frame
                ? Optional.of(pending(frame.toss(arena)))
                : Optional.empty();
    }

    private <T> PendingRoll<Fight> pending(Frame.AnyRoll.Toss<T> dice) {
        Fighter roller = dice.roller();
        PendingRoll<Fight> roll = PendingRoll.of(
                        dice.kind() + ":" + roller.id(),
                        Seats.of(arena, roller),
                        roller.name() + ": " + dice.reason(),
                        dice.roll(),
                        (result, events) -> next(events, next -> {
                            next.pop();
                            dice.rolled().accept(next, result);
                        }))
                .about(roller.name());
        return Secrets.isSecret(arena, roller) ? roll.inSecret() : roll;
    }

    @Override
    public Policy<Fight> defaultPolicy() {
        return CombatPolicy.standard();
    }

    @Override
    protected SearchGuide<Fight> guideFor(Choice choice) {
        return FightGuide.of(arena, choice);
    }

    @Override
    public Optional<String> ending() {
        return arena.ending;
    }

    @Override
    public ImmutableSet<String> endings() {
        return ImmutableSet.of(HEROES_WIN, MONSTERS_WIN, UNDECIDED);
    }

    @Override
    public Optional<ImmutableSet<String>> triggers() {
        return Optional.of(NamesInPlay.in(arena).triggers());
    }

    /** At the start, before the first round, between the actions of a turn, and at the end. */
    @Override
    public boolean isCheckpoint() {
        return arena.opening != null || arena.stack.equals(Checkpoint.stackOf(arena));
    }

    @Override
    protected Fight resolve(Choice choice, Answer answer, EventSink events) {
        return next(events, next -> ((Frame.Question) next.pop()).answer(next, answer.picks()));
    }

    @Override
    protected Fight obey(GameCommand command, EventSink events) {
        if (!(command instanceof Commands.Edit edit)) {
            return super.obey(command, events);
        }
        if (isOver()) {
            throw Refusals.of(Refusal.STALE, "the fight is over");
        }
        return next(events, next -> {
            Commands.carryOut(next, edit);
            next.then(new Durations.Sweep());
        });
    }

    @Override
    protected Fight playedOn(
            Policy<? super Fight> policy, Function<String, Roller> dice, Predicate<Fight> goesOn, EventSink events) {
        if (!(policy instanceof CombatPolicy) || isOver()) {
            return this;
        }
        return next(events, next -> {
            next.autoplay = new QuickPlay(next, dice, goesOn);
            next.then(next.pop());
        });
    }

    Fight next(EventSink events, Consumer<Arena> step) {
        Arena next = new Arena(arena);
        next.narrator = events == EventSink.unread() ? null : new Narrator(next, events);
        step.accept(next);
        next.proceed();
        return new Fight(next);
    }

    @Override
    protected List<GameInput> migrated(GameInput saved) {
        return SavedAnswers.leadingTo(saved, this);
    }

    @Override
    protected Optional<Fight> underEarlierRules() {
        return isOver() || arena.opening != null
                ? Optional.empty()
                : Optional.of(next(EventSink.unread(), next -> next.notes.add(Arena.Note.EARLIER_RULES)));
    }

    /** The game master sees all. A player does not see Hidden monsters, their secrets, reinforcements to come,
     * what the game master is asked, or what they have yet to learn of a stat block. */
    @Override
    public Fight viewFor(Seat seat) {
        return Views.masked(this, seat);
    }

    @Override
    protected Presenter presenterFor(Seat seat) {
        return new FightPresenter(this, seat);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fight that && arena.identity().equals(that.arena.identity());
    }

    @Override
    public int hashCode() {
        return Objects.hash(arena.round, arena.cursor, arena.creatures, arena.stack.size());
    }

    @Override
    public String toString() {
        return Wording.fitted(toText());
    }
}
