package org.tabletoprules.strike.skill;

import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.Objects.requireNonNull;
import static org.tabletoprules.core.game.CommandParameter.ofNumber;
import static org.tabletoprules.core.game.CommandParameter.ofOptions;
import static org.tabletoprules.core.game.CommandParameter.ofText;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.tabletoprules.core.Probability;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.CommandCall;
import org.tabletoprules.core.game.CommandOffer;
import org.tabletoprules.core.game.CommandParameter;
import org.tabletoprules.core.game.Display;
import org.tabletoprules.core.game.DisplayEntry;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Presenter;
import org.tabletoprules.core.game.Preview;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.skill.rules.StandingSheets;
import org.tabletoprules.strike.skill.words.EdgeWord;

/** A roll in one seat's snapshot. Nothing in it is secret. */
record SkillPresenter(SkillPlay play, Seat seat) implements Presenter {
    private static final int MOST_POINTS = 99;

    @Override
    public Display display() {
        return Display.of("skill-roll", subject().map(Choice.Cause::name).orElse("Opposed Roll"))
                .withText(Joiner.on('\n').join(Iterables.concat(List.of(play.scene()), play.notes())))
                .withSheets(
                        Lists.transform(play.standings(), person -> StandingSheets.of(person, Seat.of(person.name()))))
                .withUnderWay(Lists.transform(
                        play.scores(), score -> DisplayEntry.named("Roll").withNote(score.toString())));
    }

    /** The Skill, the move or the purchase that the scene is about. */
    private Optional<Choice.Cause> subject() {
        SkillScene scene = play.scene();
        Optional<String> name = scene instanceof SkillAttempt attempt
                ? Optional.of(attempt.task().skill())
                : scene instanceof DeclaredMove declared
                        ? Optional.of(declared.move().name())
                        : scene instanceof Purchase ? Optional.of("Purchase") : Optional.empty();
        return name.map(own -> new Choice.Cause(Names.id(own), own));
    }

    @Override
    public Choice described(Choice choice) {
        Stream<SkillEdge> edges = Stream.concat(
                play.scene() instanceof SkillAttempt attempt ? attempt.edges().stream() : Stream.empty(),
                play.standings().stream()
                        .flatMap(person -> Stream.concat(person.edges().stream(), person.edgesAhead().stream())));
        ImmutableMap<String, String> texts = edges.filter(edge -> !(edge.kind() instanceof EdgeWord.InForce))
                .collect(toImmutableMap(SkillEdge::id, SkillEdge::text, (first, second) -> first));
        return choice.withCause(subject().orElse(new Choice.Cause("opposed-roll", "Opposed Roll")))
                .withOptionTexts(id -> texts.getOrDefault(id, ""));
    }

    /** If nothing more is spent after this answer. */
    @Override
    public Preview preview(Choice choice, Answer answer) {
        Probability chance =
                play.after(answer).playedBy(Policy.firstOption()).odds().probabilityOf(SkillPlay::isSuccess);
        String name = play.standing().name() + " succeeds";
        return Preview.ofChances(List.of(new Preview.Chance("success", name, chance)));
    }

    @Override
    public List<CommandOffer> commands() {
        if (!seat.isGameMaster() || play.isOver()) {
            return List.of();
        }
        ImmutableMap<String, StrikeCondition> held = play.standings().stream()
                .flatMap(person -> person.conditions().stream())
                .collect(toImmutableMap(StrikeCondition::id, condition -> condition, (first, second) -> first));
        return List.of(
                edit(
                        "set-action-points",
                        "Set Action Points",
                        (person, call) -> person.withActionPoints(call.number("points")),
                        ofNumber("Points", 0, MOST_POINTS)),
                edit(
                        "give-condition",
                        "Give a Condition",
                        (person, call) -> person.gain(StrikeConditions.named(call.text("condition"))),
                        conditions(StrikeConditions.all().toList())),
                edit(
                        "end-condition",
                        "End a Condition",
                        (person, call) -> person.without(requireNonNull(held.get(call.text("condition")))),
                        conditions(held.values())),
                edit(
                        "give-advantage",
                        "Give Advantage",
                        (person, call) -> person.withAdvantageOn(call.text("topic")),
                        ofText("Topic")),
                edit(
                        "give-disadvantage",
                        "Give Disadvantage",
                        (person, call) -> person.withDisadvantageOn(call.text("topic")),
                        ofText("Topic")));
    }

    private CommandOffer edit(
            String id, String name, BiFunction<Standing, CommandCall, Standing> change, CommandParameter what) {
        return CommandOffer.of(
                id,
                name,
                call -> new SkillCommands.Edit(change.apply(play.standingOf(call.text("character")), call)),
                ofOptions("Character", Lists.transform(play.standings(), person -> ChoiceOption.of(person.name()))),
                what);
    }

    private static CommandParameter conditions(Collection<StrikeCondition> conditions) {
        return ofOptions(
                "Condition",
                conditions.stream()
                        .map(condition -> ChoiceOption.of(condition.id(), condition.name()))
                        .toList());
    }
}
