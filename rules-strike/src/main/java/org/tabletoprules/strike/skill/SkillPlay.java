package org.tabletoprules.strike.skill;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSetMultimap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.immutables.value.Value;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.text.Words;

/**
 * A {@link SkillScene} being played: a game that stops for its dice and its choices, and ends with everyone's new
 * {@link Standing}. In every choice of a player, the first option spends nothing.
 */
@Value.Immutable
public abstract sealed class SkillPlay extends Game<SkillPlay> permits ImmutableSkillPlay {
    SkillPlay() {}

    static SkillPlay of(SkillScene scene) {
        List<Standing> people = scene.people();
        Set<String> names = new HashSet<>();
        for (Standing person : people) {
            if (!names.add(Words.key(person.name()))) {
                throw new RulesException(person.name() + " cannot take two parts in one roll");
            }
        }
        SkillTable table = new SkillTable(
                ImmutableSkillPlay.builder().scene(scene).standings(people).build(), EventSink.unread());
        scene.begin(table);
        return ImmutableSkillPlay.builder()
                .from(table.advance())
                .isCheckpoint(true)
                .build();
    }

    public abstract SkillScene scene();

    /** Everyone in the scene as they stand now, the roller first. */
    public abstract ImmutableList<Standing> standings();

    /** Whether the roller, or the first side, has got what they wanted. Breaking the bank counts. */
    @Value.Default
    public boolean isSuccess() {
        return false;
    }

    /** In order, so that a character can mark checks for them. */
    public abstract ImmutableList<SkillEvents.EdgeUsed> edgesUsed();

    /** What was settled for the story alone, such as that the winner's hold is insecure. */
    public abstract ImmutableList<String> notes();

    /** Only the start is one: {@link SkillScene#start} rebuilds it. */
    @Override
    @Value.Default
    public boolean isCheckpoint() {
        return false;
    }

    abstract ImmutableList<SkillStep> agenda();

    abstract ImmutableMap<Integer, SkillScore> scoresBySide();

    abstract ImmutableMap<Integer, OwnDice> ownDice();

    abstract ImmutableSet<String> helpersWithTokens();

    /** The {@link RollFacts} that dice and outcomes have settled, by side. */
    abstract ImmutableSetMultimap<Integer, String> known();

    @Value.Default
    String outcome() {
        return "";
    }

    /** What each side's dice came to, the first side first. There are none if no dice were rolled. */
    public final ImmutableList<SkillScore> scores() {
        return scoresBySide().values().asList();
    }

    /** The roller, the first side or the buyer, as they stand now. */
    public final Standing standing() {
        return standings().get(0);
    }

    public final Standing standingOf(String name) {
        return Words.lookUp("person in this roll", standings(), Standing::name, name);
    }

    @Override
    public final ImmutableList<Seat> seats() {
        ImmutableSet.Builder<Seat> seats = ImmutableSet.builder();
        scene().people().forEach(person -> seats.add(Seat.of(person.name())));
        return seats.add(referee()).build().asList();
    }

    @Override
    public final Policy<SkillPlay> defaultPolicy() {
        return Policy.firstOption();
    }

    final Seat referee() {
        return standing().follows(StrikeHouseRule.NO_GAME_MASTER) ? TwistSteps.NEIGHBOUR : Seat.GAME_MASTER;
    }

    @Override
    public final ImmutableList<Choice> choices() {
        return !agenda().isEmpty() && agenda().get(0) instanceof SkillStep.Ask ask
                ? ImmutableList.of(
                        ask.menu(new SkillTable(this, EventSink.unread())).toChoice())
                : ImmutableList.of();
    }

    @Override
    public final Optional<PendingRoll<SkillPlay>> pendingRoll() {
        return !agenda().isEmpty() && agenda().get(0) instanceof SkillStep.Throw step
                ? Optional.of(step.dice(new SkillTable(this, EventSink.unread())))
                : Optional.empty();
    }

    /** The outcome, worded as {@link SkillOutcome}, {@link OpposedOutcome} or {@link WealthOutcome} words it. */
    @Override
    public final Optional<String> ending() {
        return agenda().isEmpty() ? Optional.of(outcome()) : Optional.empty();
    }

    @Override
    protected final SkillPlay resolve(Choice choice, Answer answer, EventSink events) {
        SkillTable table = new SkillTable(this, events);
        SkillMenu menu = ((SkillStep.Ask) agenda().get(0)).menu(table);
        table.startStep();
        menu.answer(answer.pick());
        return table.advance();
    }

    @Override
    protected final SkillPlay obey(GameCommand command, EventSink events) {
        if (!(command instanceof SkillCommands.Edit edit)) {
            return super.obey(command, events);
        }
        Standing old = standingOf(edit.standing().name());
        Standing edited = edit.standing().changed().name(old.name()).build();
        if (isOver()
                || edited.vitality() != old.vitality()
                || !edited.houseRules().equals(old.houseRules())) {
            throw new RulesException("an edit is made during a roll, and cannot change house rules or vitality");
        }
        SkillTable table = new SkillTable(this, events);
        table.change(old, "edit", "is edited by the game master", person -> edited);
        if (outcome().isEmpty()) {
            scene().checkCanGoOn(table);
        }
        return table.advance();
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
