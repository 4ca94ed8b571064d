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
import org.tabletoprules.json.shape.Forms;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;

/** What all games share: choices, inputs and saves. */
public final class PlayForms {
    private static final Form<Seat, Seat> FULL_SEAT = Shapes.of().record(Seat.class, "seat");

    /** Always written in full, so that readers meet one shape. People may write a player's name alone. */
    public static final Shape<Seat> SEAT = FULL_SEAT.orScalar(TEXT, Seat::of, seat -> Optional.empty());

    static final Form<ChoiceOption, ChoiceOption> OPTION = form(ChoiceOption.class, "choice-option")
            .from(text("id", ChoiceOption::id), text("label", ChoiceOption::label), ChoiceOption::of)
            .text("text", ChoiceOption::text, ChoiceOption::withText);

    private static final Form<Choice.Cause, Choice.Cause> CAUSE =
            Shapes.of().record(Choice.Cause.class, "choice-cause");

    static final Form<Choice, Choice> CHOICE = choice();

    static final Form<PendingRoll<?>, PendingRoll<?>> PENDING_ROLL = Forms.<PendingRoll<?>>generic(
                    PendingRoll.class, "pending-roll")
            .shownOnly("answer it with faces")
            .showing("id", TEXT, PendingRoll::id)
            .showing("topic", TEXT, PendingRoll::topic)
            .showing("seat", SEAT, PendingRoll::seat)
            .showingAny("subject", TEXT, PendingRoll::subject)
            .showing("secret", BOOLEAN, PendingRoll::isSecret)
            .showing("dice", TEXT, roll -> roll.roll().toString())
            .showing("reason", TEXT, PendingRoll::reason);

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

    private static final Form<Refusal, Refusal> REFUSAL = Shapes.of().record(Refusal.class, "refusal");

    private static final Form<DiceRolled, DiceRolled> DICE_ROLLED = form(DiceRolled.class, "dice-rolled")
            .from(
                    key("seat", SEAT, DiceRolled::seat),
                    text("cause", DiceRolled::cause),
                    text("reason", DiceRolled::reason),
                    key("dice", RollForms.ROLL, DiceRolled::dice),
                    (seat, cause, reason, dice) -> new DiceRolled(seat, cause, reason, dice, false))
            .flag(
                    "secret",
                    DiceRolled::isSecret,
                    event -> new DiceRolled(event.seat(), event.cause(), event.reason(), event.dice(), true))
            .showing("text", TEXT, DiceRolled::text);

    private static final Form<RollerPosition, RollerPosition> ROLLER = form(RollerPosition.class, "roller")
            .from(
                    key("seed", LONG, RollerPosition::seed),
                    key("position", LONG, RollerPosition::position),
                    (seed, position) -> {
                        SeededRoller checked = Roller.seeded(seed, position);
                        return new RollerPosition(checked.seed(), checked.position());
                    });

    private record Habit(Seat seat, String trigger, TriggerHabit answer) {}

    private static final Form<Habit, Habit> HABIT = form(Habit.class, "habit")
            .from(
                    key("seat", SEAT, Habit::seat),
                    text("trigger", Habit::trigger),
                    key("answer", ofEnum("habit", TriggerHabit.class), Habit::answer),
                    Habit::new);

    public static final Form<ImmutableList<Object>, ImmutableList<Object>> LIST = Forms.<ImmutableList<Object>>generic(
                    ImmutableList.class, "list")
            .from(key("items", Family.ANY.list(), items -> items), items -> items);

    private PlayForms() {}

    public static Family family() {
        return Family.of(Map.of(), List.of(DICE_ROLLED), save(), CHOICE, PENDING_ROLL, ANSWER, FACES, COMMAND, REFUSAL);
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
        return form(Choice.class, "choice")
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
                .maybe("sheet", TEXT, Choice::sheet, Choice::withSheet)
                .maybe("cause", CAUSE, Choice::cause, Choice::withCause)
                .flag("optional", Choice::isOptional, Choice::optional)
                .flag("secret", Choice::isSecret, Choice::inSecret)
                .maybe("freeForm", TEXT, Choice::freeForm, Choice::withFreeForm);
    }

    /** It serves every game: {@code G} is whichever the checkpoint names. */
    private static <G extends Game<G>> Form<SavedGame<G>, SavedGame.Builder<G>> save() {
        Shape<G> game = Family.union("game", Game.class);
        Shape<GameInput> input = Family.union("input", GameInput.class);
        Shape<SavedHistory<G>> history = history(input);
        return Forms.<SavedGame<G>>generic(SavedGame.class, "saved-game")
                .building(SavedGame.Builder<G>::new, SavedGame.Builder::build)
                .with(key("checkpoint", game, SavedGame::checkpoint), SavedGame.Builder::checkpoint)
                .with("step", INT, SavedGame::checkpointStep, SavedGame.Builder::checkpointStep)
                .with(
                        list("inputsBeforeStart", input, SavedGame::inputsBeforeStart),
                        SavedGame.Builder::inputsBeforeStart)
                .with(list("inputs", input, SavedGame::inputs), SavedGame.Builder::inputs)
                .with(list("undoneSteps", INT, save -> save.undoneSteps().asList()), SavedGame.Builder::undoneSteps)
                .entries("openSince", INT, SavedGame::openSince, SavedGame.Builder::putOpenSince)
                .maybe("roller", ROLLER, SavedGame::roller, SavedGame.Builder::roller)
                .with(list("habits", HABIT, PlayForms::habits), (save, habits) -> save.habits(table(habits)))
                .maybe(
                        "history",
                        history,
                        save -> save.history().filter(own -> canBeWritten(own, history)),
                        SavedGame.Builder::history);
    }

    private static <G extends Game<G>> Shape<SavedHistory<G>> history(Shape<GameInput> input) {
        Shape<SavedHistory.Input> given =
                Shapes.of(ROLLER).and(GameInput.class, input).record(SavedHistory.Input.class, "saved-input");
        Supplier<Shape<SavedGame<G>>> start = Suppliers.memoize(PlayForms::save);
        return Forms.<SavedHistory<G>>generic(SavedHistory.class, "saved-history")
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
