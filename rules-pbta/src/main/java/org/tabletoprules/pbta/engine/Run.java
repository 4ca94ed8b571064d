package org.tabletoprules.pbta.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.rules.Option;
import org.tabletoprules.pbta.text.MoveNames;

/** One step of a table being worked out: a scratch copy of the board, and the open move in hand. */
public final class Run {
    public static final int MOST_OPEN = 100;
    private static final int MOST_FRAMES = 20_000;

    private final Narrator narrator;
    private final Map<Integer, List<Frame>> stacks = new LinkedHashMap<>();
    private final Map<Integer, OpenMove> headings = new HashMap<>();
    /** Where each move last came to wait. While its top frame and the board are those, it need not be looked at. */
    private final Map<Integer, Halt> halts = new HashMap<>();

    private Board board;
    private int current;
    private boolean stopsAtDice;
    /** Whether the end of the fight has been announced. */
    private boolean isFightOver;

    private record Halt(Frame top, Board board) {
        // Identity is the point: it is cheap, and a false "changed" costs only a second look.
        @SuppressWarnings("ReferenceEquality")
        boolean holds(Frame now, Board current) {
            return top == now && board.sheets() == current.sheets();
        }
    }

    public Run(Board board, EventSink events) {
        this.board = board;
        this.narrator = new Narrator(events, this::board);
        this.isFightOver = board.hasFallenSide()
                && board.open().stream().allMatch(move -> move.source().equals(MoveMoment.END_OF_FIGHT.id()));
        for (OpenMove move : board.open()) {
            stacks.put(move.number(), new ArrayList<>(move.frames()));
            headings.put(move.number(), move);
            halts.put(move.number(), new Halt(move.top(), board));
        }
    }

    /** For reading a roll's odds: it then waits for dice even where its total is fixed. */
    Run stoppingAtDice(boolean stops) {
        stopsAtDice = stops;
        return this;
    }

    /** Its open moves are those from before this step. */
    public Board board() {
        return board;
    }

    public void setBoard(Board changed) {
        board = changed;
    }

    /** A fight that is set up with a side already down is over, as one that is loaded from a file may be. */
    public void setUp(boolean isFight, ImmutableList<Integer> drawn) {
        board = board.withFight(isFight).withDrawn(drawn);
        isFightOver = board.hasFallenSide();
    }

    public PbtaSheet sheet(String name) {
        return board.sheet(name);
    }

    public List<PbtaSheet> sheetsOf(MoveRole who, Scope scope) {
        return board.sheetsOf(who, scope);
    }

    public List<String> namesOf(MoveRole who, Scope scope) {
        return board.namesOf(who, scope);
    }

    public void put(PbtaSheet sheet) {
        board = board.with(sheet);
    }

    /** Stores the sheet and, if it differs, tells of it. */
    public void change(PbtaSheet sheet, Scope scope, Supplier<String> what) {
        Board before = board;
        if (!sheet.equals(sheet(sheet.name()))) {
            put(sheet);
            narrator.sheetChanged(before, sheet.name(), what, scope.source());
        }
    }

    public Narrator tell() {
        return narrator;
    }

    public int current() {
        return current;
    }

    public void select(int number) {
        current = number;
    }

    /** Opens a move under the lowest free number, so that equal positions stay equal, and takes it in hand. */
    public void open(String actor, String source) {
        if (stacks.values().stream().filter(stack -> !stack.isEmpty()).count() >= MOST_OPEN) {
            throw new RulesException(MOST_OPEN + " moves are open: finish or cancel some first");
        }
        alongside(actor, source);
    }

    /** As {@link #open}, for what the rules themselves set off, which is never refused. */
    public void alongside(String actor, String source) {
        current = 1;
        while (stacks.containsKey(current)) {
            current++;
        }
        stacks.put(current, new ArrayList<>());
        headings.put(current, new OpenMove(current, actor, source, ImmutableList.of()));
    }

    /** Whether the move in hand has nothing left, and the other still stands as it did before this step. */
    boolean canSwitchTo(OpenMove other) {
        return stack(current).isEmpty() && stack(other.number()).equals(other.frames());
    }

    public void cancel(int number) {
        stack(number).clear();
    }

    private List<Frame> stack(int number) {
        return requireNonNull(stacks.get(number));
    }

    public void push(Frame frame) {
        stack(current).add(frame);
    }

    Frame pop() {
        return stack(current).remove(stack(current).size() - 1);
    }

    /** These effects come next, in order, before anything that was already waiting. */
    public void next(List<? extends MoveEffect> effects, Scope scope) {
        Lists.reverse(effects).forEach(effect -> push(new EffectFrame(effect, scope)));
    }

    public void take(Option option, Scope scope) {
        narrator.optionPicked(scope.self(), option, scope);
        next(option.effects(), scope);
    }

    /** Rewrites the innermost matching frame of the move in hand, or else of another. Empty removes it. */
    public <F> boolean amend(Class<F> type, Predicate<F> test, Function<F, Optional<Frame>> change) {
        for (List<Frame> stack : Iterables.concat(List.of(stack(current)), stacks.values())) {
            for (int i = stack.size() - 1; i >= 0; i--) {
                if (type.isInstance(stack.get(i)) && test.test(type.cast(stack.get(i)))) {
                    Optional<Frame> changed = change.apply(type.cast(stack.remove(i)));
                    stack.addAll(i, changed.stream().toList());
                    return true;
                }
            }
        }
        return false;
    }

    boolean isWaitingFor(Class<? extends Frame> type) {
        return stacks.values().stream().flatMap(List::stream).anyMatch(type::isInstance);
    }

    public boolean isInHand(Frame frame) {
        return stack(current).contains(frame);
    }

    /** Takes every open move as far as it goes without dice or an answer. */
    public Board finish() {
        int frames = 0;
        for (int before = -1; before != frames; ) {
            before = frames;
            for (int number : List.copyOf(stacks.keySet())) {
                while (advance(number)) {
                    Require.that(++frames <= MOST_FRAMES, "these rules set each other off without end");
                }
            }
        }
        List<OpenMove> open = new ArrayList<>();
        stacks.forEach((number, stack) -> {
            if (stack.isEmpty()) {
                MoveMoment end = OpenMove.endOf(number);
                board.sheets()
                        .forEach((name, sheet) ->
                                Sheets.lastingUntil(sheet, end).forEach(rule -> LastingRules.end(this, name, rule)));
            } else {
                open.add(requireNonNull(headings.get(number)).withFrames(stack));
            }
        });
        if (open.isEmpty() && !isFightOver && board.hasFallenSide()) {
            isFightOver = true;
            MomentFrame.announce(
                    this,
                    List.of(MoveMoment.END_OF_FIGHT),
                    Scope.of(board.shared().name(), MoveNames.BY_HAND));
            return finish();
        }
        return board.withOpen(open);
    }

    private boolean advance(int number) {
        current = number;
        if (stack(number).isEmpty()) {
            return false;
        }
        Frame top = stack(number).get(stack(number).size() - 1);
        Halt halt = halts.get(number);
        if (halt != null && halt.holds(top, board)) {
            return false;
        }
        if (stopsAtDice && top instanceof RollFrame roll && roll.stage() == RollFrame.Stage.ROLLING) {
            return false;
        }
        List<Question> questions = top.questions(board);
        if (questions.isEmpty() && !top.needsDice(board)) {
            pop().proceed(this);
            return true;
        }
        Optional<List<String>> forced = questions.size() == 1 ? questions.get(0).forcedPicks() : Optional.empty();
        forced.ifPresentOrElse(
                picks -> pop().answer(this, questions.get(0), picks), () -> halts.put(number, new Halt(top, board)));
        return forced.isPresent();
    }
}
