package org.tabletoprules.strike.skill;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.GameInput;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Presenter;
import org.tabletoprules.core.game.SearchGuide;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.engine.PlayState;
import org.tabletoprules.strike.skill.engine.ScenePlay;
import org.tabletoprules.strike.skill.rules.SheetNames;

/**
 * A {@link SkillScene} being played: a game that stops for its dice and its choices, and ends with everyone's new
 * {@link Standing}. In every choice of a player, the first option spends nothing. Nothing in it is secret.
 */
@Value.Immutable
public abstract sealed class SkillPlay extends Game<SkillPlay> permits ImmutableSkillPlay {
    SkillPlay() {}

    /** The start of a stored scene, whatever names it holds. {@link SkillScene#start} is the way to begin one. */
    public static SkillPlay restore(SkillScene scene) {
        return ImmutableSkillPlay.of(
                scene, ScenePlay.start(scene.rules(), EventSink.unread()).state(), true);
    }

    /** A stored scene that is over. */
    public static SkillPlay restore(
            SkillScene scene,
            String ending,
            boolean isSuccess,
            List<Standing> standings,
            List<SkillScore> scores,
            List<SkillEvents.EdgeUsed> edgesUsed,
            List<String> notes) {
        PlayState end = PlayState.ended(scene.rules(), ending, isSuccess, standings, scores, edgesUsed, notes);
        return ImmutableSkillPlay.of(scene, end, true);
    }

    @Value.Parameter
    public abstract SkillScene scene();

    @Value.Parameter
    abstract PlayState state();

    /** The start and the end are checkpoints. */
    @Override
    @Value.Parameter
    public abstract boolean isCheckpoint();

    /** Everyone in the scene as they stand now, the roller first. */
    public final ImmutableList<Standing> standings() {
        return state().standings();
    }

    /** The roller, the first side or the buyer, as they stand now. */
    public final Standing standing() {
        return standings().get(0);
    }

    /** Someone in the scene as they stand now. An unknown name is refused. */
    public final Standing standingOf(String name) {
        return SheetNames.lookUp("person in this roll", standings(), Standing::name, name);
    }

    /** Whether the roller, or the first side, has got what they wanted. Breaking the bank counts. */
    public final boolean isSuccess() {
        return state().isSuccess();
    }

    /** In order, so that a character can mark checks for them. */
    public final ImmutableList<SkillEvents.EdgeUsed> edgesUsed() {
        return state().edgesUsed();
    }

    /** What was settled for the story alone, such as that the winner's hold is insecure. */
    public final ImmutableList<String> notes() {
        return state().notes();
    }

    /** What each side's dice came to, the first side first. There are none if no dice were rolled. */
    public final ImmutableList<SkillScore> scores() {
        return state().scores();
    }

    @Override
    public final ImmutableList<Seat> seats() {
        return engine().seats();
    }

    @Override
    public final Policy<SkillPlay> defaultPolicy() {
        return Policy.firstOption();
    }

    @Override
    protected final SearchGuide<SkillPlay> guideFor(Choice choice) {
        return new SkillGuide(choice.seat());
    }

    @Override
    public final ImmutableList<Choice> choices() {
        return engine().choices();
    }

    @Override
    public final Optional<PendingRoll<SkillPlay>> pendingRoll() {
        return engine().pendingRoll(this::at);
    }

    /** The outcome, worded as {@link SkillOutcome}, {@link OpposedOutcome} or {@link WealthOutcome} words it. */
    @Override
    public final Optional<String> ending() {
        return state().ending();
    }

    @Override
    public final ImmutableSet<String> endings() {
        return scene().rules().endings();
    }

    @Override
    public final Optional<ImmutableSet<String>> triggers() {
        return Optional.of(ImmutableSet.of());
    }

    @Override
    protected final SkillPlay resolve(Choice choice, Answer answer, EventSink events) {
        return at(engine().answer(answer.pick(), events));
    }

    @Override
    protected final SkillPlay obey(GameCommand command, EventSink events) {
        return command instanceof SkillCommands.Edit edit
                ? at(engine().edit(standingOf(edit.standing().name()), edit.standing(), events))
                : super.obey(command, events);
    }

    @Override
    protected final List<GameInput> migrated(GameInput saved) {
        return SavedAnswers.leadingTo(saved, this);
    }

    @Override
    protected final Presenter presenterFor(Seat seat) {
        return new SkillPresenter(this, seat);
    }

    private ScenePlay engine() {
        return new ScenePlay(scene().rules(), state());
    }

    private SkillPlay at(ScenePlay next) {
        return ImmutableSkillPlay.of(scene(), next.state(), next.isOver());
    }

    @Override
    public final String toString() {
        String head = ending().orElseGet(() -> pendingRoll()
                .map(Object::toString)
                .orElseGet(() -> choices().get(0).toString()));
        return Wording.fitted(head
                + (notes().isEmpty() ? "" : " (" + String.join("; ", notes()) + ")")
                + standings().stream().map(person -> "\n" + person).collect(joining()));
    }
}
