package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillEvents;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.OwnDice;
import org.tabletoprules.strike.skill.rules.SheetNames;

/**
 * A scene at one position, by itself or inside a conflict or a chase. Each input runs steps until one needs dice or a
 * choice.
 */
public record ScenePlay(Scene scene, PlayState state) {
    public static ScenePlay start(Scene scene, EventSink events) {
        WorkingPlay play = unplayed(scene, events);
        scene.begin(play);
        return advanced(play);
    }

    static WorkingPlay unplayed(Scene scene, EventSink events) {
        Set<String> names = new HashSet<>();
        for (Standing person : scene.people()) {
            Require.that(
                    names.add(SheetNames.lower(person.name())), person.name() + " cannot take two parts in one roll");
        }
        PlayState unplayed = new PlayState(
                scene.people(),
                ImmutableList.of(),
                ImmutableList.of(),
                ImmutableList.copyOf(Collections.nCopies(scene.sides().size(), PlayState.SideState.UNROLLED)),
                ImmutableSet.of(),
                ImmutableList.of(),
                "",
                false);
        return new WorkingPlay(scene, unplayed, events);
    }

    /** An outer game tells what happens here as notes of its own, from a cause and a line of text. */
    public static EventSink noting(EventSink events, BiConsumer<String, String> note) {
        return events == EventSink.unread()
                ? events
                : EventSink.of(event -> {
                    if (!(event instanceof SkillEvents.Decided)) {
                        note.accept(
                                event instanceof SkillEvents.SkillLearned ? "learning" : event.cause(), event.text());
                    }
                });
    }

    public boolean isOver() {
        return state.ending().isPresent();
    }

    /** Whether it was foreseen and not gone through with. */
    public boolean isAbandoned() {
        return isAbandoned(state.outcome());
    }

    public static boolean isAbandoned(String decided) {
        return decided.equals(OutcomeSteps.ABANDONED);
    }

    /** Of an {@link AttemptScene} that is over. A mix that no table has counts as a plain Success or Twist. */
    public SkillOutcome outcome() {
        return outcome(state.outcome());
    }

    public static SkillOutcome outcome(String decided) {
        return Stream.of(SkillOutcome.values())
                .filter(outcome -> outcome.toString().equals(decided))
                .findFirst()
                .orElse(
                        decided.startsWith(SkillOutcome.SUCCESS.toString())
                                ? SkillOutcome.SUCCESS
                                : SkillOutcome.TWIST);
    }

    public ImmutableList<Seat> seats() {
        ImmutableSet.Builder<Seat> seats = ImmutableSet.builder();
        state.standings().forEach(person -> seats.add(Seat.of(person.name())));
        return seats.add(working(EventSink.unread()).referee()).build().asList();
    }

    public ImmutableList<Choice> choices() {
        return next(Step.Ask.class)
                .map(ask ->
                        ImmutableList.of(ask.menu(working(EventSink.unread())).toChoice()))
                .orElse(ImmutableList.of());
    }

    public <G> Optional<PendingRoll<G>> pendingRoll(Function<ScenePlay, G> game) {
        return dice().map(dice -> dice.pending(game));
    }

    /** The dice that it waits for, and the state after their result. */
    public record Toss<T>(
            String id,
            Seat seat,
            String subject,
            String reason,
            Roll<T> roll,
            BiFunction<T, EventSink, ScenePlay> next) {
        private <G> PendingRoll<G> pending(Function<ScenePlay, G> game) {
            return PendingRoll.of(id, seat, reason, roll, next.andThen(game)).about(subject);
        }
    }

    public Optional<Toss<?>> dice() {
        return next(Step.Throw.class).map(step -> toss(step.dice(working(EventSink.unread()))));
    }

    /** In place of the {@link #dice} of the roll itself, the roller's own alone, for an outer game that may sway them. */
    public Optional<Toss<OwnDice>> ownDice() {
        return next(DiceSteps.RollDice.class).map(step -> toss(step.own(working(EventSink.unread()))));
    }

    private <T> Toss<T> toss(Step.Awaited<T> dice) {
        String subject = dice.seat().equals(WorkingPlay.NEIGHBOUR)
                ? state.standings().get(0).name()
                : dice.seat().name();
        return new Toss<>(
                dice.id(), dice.seat(), subject, Wording.fitted(dice.reason()), dice.roll(), (result, events) -> {
                    WorkingPlay play = working(events);
                    play.startStep();
                    dice.effect().accept(result, play);
                    return advanced(play);
                });
    }

    public ScenePlay answer(String pick, EventSink events) {
        WorkingPlay play = working(events);
        Menu menu = next(Step.Ask.class).orElseThrow().menu(play);
        play.startStep();
        menu.answer(pick);
        return advanced(play);
    }

    public ScenePlay edit(Standing old, Standing edited, EventSink events) {
        Require.that(
                state.ending().isEmpty()
                        && edited.vitality() == old.vitality()
                        && edited.houseRules().equals(old.houseRules()),
                "an edit is made during a roll, and cannot change house rules or vitality");
        WorkingPlay play = working(events);
        play.change(
                old,
                "edit",
                "is edited by the game master",
                person -> new Standing.Builder().from(edited).name(old.name()).build());
        if (state.outcome().isEmpty()) {
            scene.checkCanGoOn(play);
        }
        return advanced(play);
    }

    /** With the people as an outer game has them by now. No step is run. */
    public ScenePlay withStandings(UnaryOperator<Standing> now) {
        WorkingPlay play = working(EventSink.unread());
        state.standings().forEach(person -> play.set(now.apply(person)));
        return new ScenePlay(scene, play.state());
    }

    /** Past any question that {@link #withStandings} has left without a choice. */
    public ScenePlay resumed(EventSink events) {
        return advanced(working(events));
    }

    private <S extends Step> Optional<S> next(Class<S> kind) {
        return state.agenda().stream().findFirst().filter(kind::isInstance).map(kind::cast);
    }

    private WorkingPlay working(EventSink events) {
        return new WorkingPlay(scene, state, events);
    }

    private static ScenePlay advanced(WorkingPlay play) {
        return new ScenePlay(play.scene(), play.advance());
    }
}
