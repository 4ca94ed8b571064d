package org.tabletoprules.pbta.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.immutables.value.Value;
import org.tabletoprules.core.Explanation;
import org.tabletoprules.core.Loop;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.DiceRolled;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/**
 * Sees a command through with a list of picks. The earliest pick that is on offer answers; with none, a question gets
 * its default. Moves that were open before are left alone.
 */
@Value.Immutable
public abstract class Autoplay implements Loop.Costly {
    public abstract Board board();

    /** Those not yet used. */
    public abstract ImmutableList<String> picks();

    /** The moves that were open before, by number. */
    abstract ImmutableMap<Integer, OpenMove> before();

    abstract boolean stopsAtDice();

    /** One way that the dice could have come here. */
    @Value.Auxiliary
    public abstract ImmutableList<Throw> thrown();

    public static Autoplay start(
            Board board, Consumer<Run> command, List<String> picks, boolean stopsAtDice, EventSink events) {
        Run run = new Run(board, events).stoppingAtDice(stopsAtDice);
        command.accept(run);
        return ImmutableAutoplay.builder()
                .board(run.finish())
                .picks(picks)
                .before(Maps.uniqueIndex(board.open(), OpenMove::number))
                .stopsAtDice(stopsAtDice)
                .build()
                .answered(events);
    }

    private Optional<OpenMove> own() {
        return board().open().stream().filter(this::isOwn).findFirst();
    }

    /** A move that stepped into another is over once the roll or harm that it stepped into is on top, or gone. */
    private boolean isOwn(OpenMove move) {
        OpenMove earlier = before().get(move.number());
        if (earlier == null) {
            return true;
        }
        int depth = earlier.frames().size();
        return move.frames().size() > depth
                && earlier.top() instanceof OfferWindow.Subject
                && earlier.top().getClass().isInstance(move.frames().get(depth - 1));
    }

    public Optional<WaitingRoll> dice() {
        return own().flatMap(move -> WaitingRoll.of(board(), move));
    }

    public Autoplay after(Throw thrown, EventSink events) {
        WaitingRoll due = dice().orElseThrow(() -> new RulesException("there is nothing to roll"));
        return ImmutableAutoplay.builder()
                .from(this)
                .board(due.after(thrown, events))
                .addThrown(thrown)
                .build()
                .answered(events);
    }

    public Autoplay rolled(Roller roller, EventSink events) {
        WaitingRoll due = dice().orElseThrow();
        Explanation<?> dice = due.roll().explain(roller);
        events.add(DiceRolled.class, () -> new DiceRolled(due.seat(), due.id(), due.reason(), dice, due.isSecret()));
        return after(due.read(dice.value()), events);
    }

    /** The command, seen through. */
    public Roll<Autoplay> outcome() {
        return Roll.iterate(this, Autoplay::next).until(play -> play.dice().isEmpty());
    }

    /** The rest of the move is played once for each way that its dice can fall. */
    @Override
    public int stepCost() {
        return 200_000;
    }

    public Roll<Autoplay> next() {
        return dice().orElseThrow().plan().throwing().map(thrown -> after(thrown, EventSink.unread()));
    }

    private Autoplay answered(EventSink events) {
        Autoplay play = this;
        for (int steps = 0; play.own().isPresent() && play.dice().isEmpty(); steps++) {
            checkGoesOn(steps);
            play = play.answeredOnce(Prompt.of(play.board(), play.own().get()), events);
        }
        return play;
    }

    public static void checkGoesOn(int steps) {
        Require.that(steps <= 10_000, "this move never ends when it is given its default answers");
    }

    private Autoplay answeredOnce(List<Prompt> prompts, EventSink events) {
        Prompt prompt = picks().stream()
                .flatMap(pick ->
                        prompts.stream().filter(each -> match(each, pick).isPresent()))
                .findFirst()
                .orElse(prompts.get(prompts.size() - 1));
        Question question = prompt.question();
        List<String> taken = new ArrayList<>();
        ImmutableList.Builder<String> rest = ImmutableList.builder();
        for (String pick : picks()) {
            match(prompt, pick)
                    .filter(id -> taken.size() < question.most() && (question.repeats() || !taken.contains(id)))
                    .ifPresentOrElse(taken::add, () -> rest.add(pick));
        }
        Run run = new Run(board(), events).stoppingAtDice(stopsAtDice());
        return ImmutableAutoplay.builder()
                .from(this)
                .board(prompt.answered(run, prompt.padded(taken)))
                .picks(rest.build())
                .build();
    }

    /** It names the roll that {@link #outcome} builds from it. */
    @Override
    public String toString() {
        return "the move";
    }

    /** "Ann: Help Out" is for Ann alone, and "Ally: Giles" gives one's own words to the question called Ally. */
    private static Optional<String> match(Prompt prompt, String pick) {
        Question question = prompt.question();
        int colon = pick.indexOf(':');
        Optional<String> whole = question.optionId(pick);
        if (whole.isPresent() || colon < 0) {
            return whole;
        }
        String address = Names.id(pick.substring(0, colon));
        String words = Wording.oneLine(pick.substring(colon + 1));
        if (address.equals(Names.id(question.title()))) {
            return question.optionId(words).or(() -> Optional.of(words).filter(own -> question.takesOwnWords()));
        }
        return address.equals(Names.id(question.decider())) ? question.optionId(words) : Optional.empty();
    }
}
