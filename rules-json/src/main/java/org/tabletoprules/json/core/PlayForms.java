package org.tabletoprules.json.core;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableTable;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.SeededRoller;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.CharacterMaker;
import org.tabletoprules.core.game.CharacterPlan;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.CommandCall;
import org.tabletoprules.core.game.DiceRolled;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.GameInput;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.game.RolledFaces;
import org.tabletoprules.core.game.RollerPosition;
import org.tabletoprules.core.game.SavedGame;
import org.tabletoprules.core.game.SavedHistory;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.game.TriggerHabit;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;

/** What all games share: choices, inputs and saves. */
public final class PlayForms {
    /** What the forms of any game may hold. */
    public static final Shapes PARTS = Shapes.later(PlayForms::parts);

    /** Always written in full, so that readers meet one shape. People may write a player's name alone. */
    public static final Shape<Seat> SEAT =
            PARTS.record(Seat.class, "seat").orScalar(TEXT, Seat::of, seat -> Optional.empty());

    private static final Form<ChoiceOption, ChoiceOption> OPTION = form(ChoiceOption.class, "choice-option")
            .<String, String>from("id", "label", ChoiceOption::of)
            .with("text?");

    private static final Form<Choice, Choice> CHOICE = choice();

    private static final Form<PendingRoll<?>, PendingRoll<?>> PENDING_ROLL = PARTS.<PendingRoll<?>>generic(
                    PendingRoll.class, "pending-roll")
            .shownOnly("answer it with faces")
            .showing("id", "topic", "seat", "subject?", "secret")
            .showing("dice", TEXT, roll -> roll.roll().toString())
            .showing("reason");

    private static final Form<Answer, Answer> ANSWER = form(Answer.class, "answer")
            .from(
                    key("seat", SEAT, Answer::seat),
                    text("choice", Answer::choiceId),
                    key("picks", TEXT.list(), Answer::picks),
                    Answer::new);

    private static final Form<RolledFaces, RolledFaces> FACES = form(RolledFaces.class, "faces")
            .from(text("roll", RolledFaces::rollId), key("faces", INT.list(), RolledFaces::faces), RolledFaces::new);

    private static final Shape<ImmutableListMultimap<String, String>> ARGUMENTS = TEXT.list()
            .orScalar(TEXT, ImmutableList::of, values -> Optional.empty())
            .byName()
            .as(
                    byName -> byName.entrySet().stream()
                            .collect(ImmutableListMultimap.flatteningToImmutableListMultimap(
                                    Map.Entry::getKey, entry -> entry.getValue().stream())),
                    arguments -> Maps.toMap(arguments.keySet(), arguments::get));

    private static final Form<CommandCall, CommandCall> COMMAND = form(CommandCall.class, "command-call")
            .from(
                    key("seat", SEAT, CommandCall::seat),
                    text("id", CommandCall::id),
                    key("arguments", ARGUMENTS, CommandCall::arguments, ImmutableListMultimap.of()),
                    CommandCall::new);

    private static final Form<DiceRolled, DiceRolled> DICE_ROLLED =
            PARTS.record(DiceRolled.class, "dice-rolled").showing("text");

    private static final Form<RollerPosition, RollerPosition> ROLLER = form(RollerPosition.class, "roller")
            .from(
                    key("seed", LONG, RollerPosition::seed),
                    key("position", LONG, RollerPosition::position),
                    (seed, position) -> {
                        SeededRoller checked = Roller.seeded(seed, position);
                        return new RollerPosition(checked.seed(), checked.position());
                    });

    private record Habit(Seat seat, String trigger, TriggerHabit answer) {}

    private static final Form<Habit, Habit> HABIT =
            PARTS.form(Habit.class, "habit").from("seat", "trigger", "answer", Habit::new);

    public static final Form<ImmutableList<Object>, ImmutableList<Object>> LIST = PARTS.<ImmutableList<Object>>generic(
                    ImmutableList.class, "list")
            .from(key("items", Family.ANY.list(), items -> items), items -> items);

    private static final Shape<GameInput> INPUT = Family.union("input", GameInput.class);

    private PlayForms() {}

    public static Family family() {
        return Family.of(
                save(),
                CHOICE,
                PENDING_ROLL,
                ANSWER,
                FACES,
                COMMAND,
                PARTS.record(Refusal.class, "refusal"),
                DICE_ROLLED);
    }

    private static Shapes parts() {
        return Shapes.of(
                        OPTION, CHOICE, PENDING_ROLL, ROLLER, RollForms.ROLL, RollForms.PROBABILITY, RollForms.INT_ODDS)
                .andRecord(Choice.Cause.class, "choice-cause")
                .and(Seat.class, SEAT)
                .and(Dice.class, RollForms.NOTATION)
                .and(GameInput.class, INPUT)
                .and(GameCommand.class, Family.union("command", GameCommand.class))
                .and(GameEvent.class, Family.union("event", GameEvent.class));
    }

    private static Form<Choice, Choice> choice() {
        Key<Choice, String> id = text("id", Choice::id);
        Key<Choice, Seat> seat = key("seat", SEAT, Choice::seat);
        Key<Choice, String> reason = text("reason", Choice::reason);
        Key<Choice, ImmutableList<ChoiceOption>> options = key("options", OPTION.list(), Choice::options);
        Key<Choice, Integer> fewest = number("fewest", Choice::fewest);
        Key<Choice, Integer> most = number("most", Choice::most);
        Key<Choice, Boolean> repeats = flag("repeats", Choice::allowsRepeats);
        Key<Choice, Optional<String>> trigger = optional("trigger", TEXT, Choice::trigger);
        return PARTS.form(Choice.class, "choice")
                .from(List.of(id, seat, reason, options, fewest, most, repeats, trigger), in -> {
                    Choice one = trigger.from(in)
                            .map(name -> Choice.ofTrigger(id.from(in), seat.from(in), reason.from(in), name))
                            .orElseGet(() -> Choice.of(id.from(in), seat.from(in), reason.from(in), options.from(in)));
                    return repeats.from(in)
                            ? one.pickingWithRepeats(fewest.from(in), most.from(in))
                            : one.picking(fewest.from(in), most.from(in));
                })
                .maybe("topic", TEXT, choice -> Optional.of(choice.topic()), Choice::withTopic)
                .maybe("subject", TEXT, Choice::subject, Choice::about)
                .with("sheet?", "cause?")
                .flag("optional", Choice::isOptional, Choice::optional)
                .flag("secret", Choice::isSecret, Choice::inSecret)
                .with("freeForm?");
    }

    /** It serves every game: {@code G} is whichever the checkpoint names. */
    private static <G extends Game<G>> Form<SavedGame<G>, SavedGame.Builder<G>> save() {
        Shape<G> game = Family.union("game", Game.class);

        Shape<SavedHistory<G>> history = history();
        return PARTS.<SavedGame<G>>generic(SavedGame.class, "saved-game")
                .building(SavedGame.Builder<G>::new, SavedGame.Builder::build)
                .with(key("checkpoint", game, SavedGame::checkpoint), SavedGame.Builder::checkpoint)
                .with("step", INT, SavedGame::checkpointStep, SavedGame.Builder::checkpointStep)
                .with(
                        list("inputsBeforeStart", INPUT, SavedGame::inputsBeforeStart),
                        SavedGame.Builder::inputsBeforeStart)
                .with(list("inputs", INPUT, SavedGame::inputs), SavedGame.Builder::inputs)
                .with(list("undoneSteps", INT, save -> save.undoneSteps().asList()), SavedGame.Builder::undoneSteps)
                .setting("openSince?", "roller?")
                .with(list("habits", HABIT, PlayForms::habits), (save, habits) -> save.habits(table(habits)))
                .maybe(
                        "history",
                        history,
                        save -> save.history().filter(own -> canBeWritten(own, history)),
                        SavedGame.Builder::history);
    }

    private static <G extends Game<G>> Shape<SavedHistory<G>> history() {
        Shape<SavedHistory.Input> given = PARTS.record(SavedHistory.Input.class, "saved-input");
        Supplier<Shape<SavedGame<G>>> start = Suppliers.memoize(PlayForms::save);
        return PARTS.<SavedHistory<G>>generic(SavedHistory.class, "saved-history")
                .from(
                        key("start", Shape.later(start), SavedHistory::start),
                        key("inputs", given.list(), SavedHistory::inputs),
                        SavedHistory::new);
    }

    /** A game is saved without its history if that holds what no file can, such as a rule written in Java. */
    private static <T> boolean canBeWritten(T value, Shape<T> shape) {
        try {
            shape.write(value);
            return true;
        } catch (RulesException unwritable) {
            return false;
        }
    }

    private static ImmutableList<Habit> habits(SavedGame<?> save) {
        return save.habits().cellSet().stream()
                .map(cell -> new Habit(
                        requireNonNull(cell.getRowKey()),
                        requireNonNull(cell.getColumnKey()),
                        requireNonNull(cell.getValue())))
                .collect(toImmutableList());
    }

    private static ImmutableTable<Seat, String, TriggerHabit> table(List<Habit> habits) {
        return habits.stream()
                .collect(ImmutableTable.toImmutableTable(
                        Habit::seat, habit -> Catalogue.idFor(habit.trigger()), Habit::answer));
    }

    public static Family maker() {
        Shape<CharacterPlan> plan = Family.union("character-plan", CharacterPlan.class);
        return Family.of(form(CharacterMaker.class, "character-maker")
                .from(key("plan", plan, CharacterMaker::plan), CharacterMaker::of));
    }
}
