package org.tabletoprules.shell.terminal;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.CharMatcher;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.TypedFacesException;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.RolledFaces;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.game.TriggerHabit;

/** Lets a person play some seats of any game, while a policy plays the rest. It uses only the public API. */
public final class Terminal<G extends Game<G>> {
    private static final String HELP = """
            Type the numbers or names of options, with commas between several, or "none".
            At a roll, press Enter or type the faces from your table.
            do (a move with facts, or a game master's command), seat NAME (go to a seat)
            undo, auto (the policy picks), next (another open choice), always or never (for a trigger), look, sheets, quit""";

    private static final String ACCEPT = "accept";

    private final BufferedReader in;
    private final PrintStream out;
    private final Narration narration;
    private final Policy<G> policy;
    private final Predicate<Seat> isYours;
    /** Undo is keeping the old value: one for each thing that the person did. */
    private final Deque<Playthrough<G>> earlier = new ArrayDeque<>();

    private Playthrough<G> play;
    private int choicesPassed;
    /** The seat that the person went to by name. */
    private @Nullable Seat visited;

    private String lastView = "";

    public Terminal(Playthrough<G> play, Policy<G> policy, List<String> yourSeats, BufferedReader in, PrintStream out) {
        Set<Seat> yours = yourSeats.stream().map(play.game()::seat).collect(toImmutableSet());
        this.isYours = seat -> yours.isEmpty() || yours.contains(seat);
        this.play = play;
        this.policy = policy;
        this.in = in;
        this.out = out;
        this.narration = new Narration(out);
    }

    public Playthrough<G> run() throws IOException {
        out.println("Type help for the commands.");
        narrateSince(0);
        boolean goesOn = true;
        while (goesOn && !play.game().isOver()) {
            Seat seat = visited != null ? visited : seatInTurn();
            if (!isYours.test(seat)) {
                goesOn = letOthersPlay();
            } else if (choiceOf(seat).filter(this::hasNothingToOffer).isPresent()) {
                advance(play.apply(choice().answer(ACCEPT)));
            } else {
                goesOn = ask(seat);
            }
        }
        if (play.game().isOver()) {
            yourSeats().stream().max(Comparator.comparing(Seat::isGameMaster)).ifPresent(seat -> {
                narration.catchUp(seat);
                showView(seat);
            });
            out.println("Over: " + play.game().ending().orElseThrow());
        }
        // The shell prints what is returned.
        return play.printingFor(yourSeats());
    }

    private Seat seatInTurn() {
        return play.game().pendingRoll().map(PendingRoll::seat).orElseGet(() -> choice().seat());
    }

    /** The others who might step in are asked first, so there is nothing left to decide. */
    private boolean hasNothingToOffer(Choice choice) {
        return choicesPassed == 0 && visited == null && choice.options().size() == 1 && choice.offers(ACCEPT);
    }

    private Optional<PendingRoll<G>> rollOf(Seat seat) {
        return play.game().pendingRoll().filter(dice -> dice.seat().equals(seat));
    }

    private Optional<Choice> choiceOf(Seat seat) {
        return rollOf(seat).isPresent() || play.game().choicesFor(seat).isEmpty()
                ? Optional.empty()
                : Optional.of(choice());
    }

    private List<Seat> yourSeats() {
        return play.game().seats().stream().filter(isYours).toList();
    }

    /** Returns whether the policy could play. If not, the person still gets the game so far. */
    private boolean letOthersPlay() {
        int limit = Limits.standard().loopSteps();
        try {
            for (int steps = 0; !play.game().isOver() && !isYours.test(seatInTurn()); steps++) {
                if (steps == limit) {
                    throw new RulesException("the other seats took " + limit + " steps without asking you anything");
                }
                advance(automatically());
            }
            return true;
        } catch (RulesException refused) {
            out.println("Stopped: " + refused.getMessage());
            return false;
        }
    }

    /** Returns whether the person wants to go on. */
    private boolean ask(Seat seat) throws IOException {
        narration.catchUp(seat);
        Optional<PendingRoll<G>> dice = rollOf(seat);
        if (dice.isPresent()) {
            out.print(dice.get().reason() + ". Enter rolls, or type the faces> ");
        } else {
            showView(seat);
            out.print(choiceOf(seat)
                            .map(choice -> Menu.of(choice) + otherChoices())
                            .orElse(seat.toString()) + "> ");
        }
        out.flush();
        String line = in.readLine();
        if (line == null) {
            out.println("\nStopped: the input ran out before the game was over");
            return false;
        }
        if (command(line, seat).equals("quit")) {
            return false;
        }
        try {
            obey(line, seat);
        } catch (RulesException refused) {
            out.println("Not accepted: " + refused.getMessage());
        }
        return true;
    }

    private void obey(String line, Seat seat) throws IOException {
        String command = command(line, seat);
        String rest = line.strip().replaceFirst("^\\S+\\s*", "");
        switch (command.matches("(do|seat)\\s.*") ? command.replaceFirst("\\s.*", "") : command) {
            case "do" ->
                new CommandPrompt(play.snapshotFor(seat, play.step()), in, out)
                        .ask(rest)
                        .ifPresent(call -> act(play.applyFrom(seat, call, play.step())));
            case "seat" -> visited = Seat.named(rest, yourSeats());
            case "help" -> out.println(HELP);
            case "look" -> out.println(play.game().viewFor(seat));
            case "sheets" ->
                play.snapshotFor(seat, play.step()).display().sheets().forEach(out::println);
            case "next" -> {
                choicesPassed += visited == null ? 1 : 0;
                visited = null;
            }
            case "undo" -> undo();
            case "auto" -> act(rollOf(seat).isPresent() ? automatically() : play.answeredBy(policy, asked(seat)));
            case "always" -> act(withHabit(seat, TriggerHabit.ALWAYS));
            case "never" -> act(withHabit(seat, TriggerHabit.NEVER));
            default -> act(rollOf(seat).isPresent() ? rolled(line) : play.apply(Menu.read(line, asked(seat))));
        }
    }

    private Choice asked(Seat seat) {
        return choiceOf(seat).orElseThrow(() -> new RulesException(seat + " has no choice open; try do, or next"));
    }

    /** An option of the same name comes before a command, which a slash then still reaches. */
    private String command(String line, Seat seat) {
        String word = line.strip().toLowerCase(Locale.ROOT);
        boolean isOption = choiceOf(seat)
                        .flatMap(choice -> Menu.optionsOf(choice).find(word))
                        .isPresent()
                && !word.startsWith("/");
        return isOption ? "" : CharMatcher.is('/').trimLeadingFrom(word);
    }

    private Playthrough<G> rolled(String line) throws IOException {
        if (line.isBlank()) {
            return automatically();
        }
        String id = play.game().pendingRoll().orElseThrow().id();
        for (String faces = line; ; ) {
            try {
                return play.apply(new RolledFaces(id, Menu.faces(faces)));
            } catch (TypedFacesException refused) {
                String more = refused.ranOut() ? another(refused.die()) : null;
                if (more == null || more.isBlank()) {
                    throw refused;
                }
                faces += " " + more;
            }
        }
    }

    private @Nullable String another(String die) throws IOException {
        out.print("Another " + die + "> ");
        out.flush();
        return in.readLine();
    }

    private Playthrough<G> automatically() {
        return play.game().pendingRoll().isPresent() ? play.roll(Roller.fresh()) : play.answeredBy(policy, choice());
    }

    private Playthrough<G> withHabit(Seat seat, TriggerHabit habit) {
        String trigger = choiceOf(seat)
                .flatMap(Choice::trigger)
                .orElseThrow(() -> new RulesException("this is not an optional trigger"));
        return play.withHabit(seat, trigger, habit);
    }

    private void act(Playthrough<G> next) {
        earlier.push(play);
        advance(next);
    }

    private void advance(Playthrough<G> next) {
        int before = play.step();
        play = next;
        choicesPassed = 0;
        // At a standing menu the person stays in the seat that they went to.
        if (visited != null
                && choiceOf(visited)
                        .filter(Choice::isOptional)
                        .filter(menu -> play.game().isCheckpoint())
                        .isEmpty()) {
            visited = null;
        }
        narrateSince(before);
    }

    private void undo() {
        if (earlier.isEmpty()) {
            throw new RulesException("there is nothing to undo");
        }
        play = earlier.pop();
        narration.keepOnly(play.events());
        choicesPassed = 0;
    }

    /** When nothing is half resolved the person goes first, or a policy that can always act would never stop. */
    private Choice choice() {
        List<Choice> open = new ArrayList<>(
                visited == null ? play.game().choices() : play.game().choicesFor(visited));
        if (play.game().isCheckpoint()) {
            open.sort(Comparator.comparing(choice -> !isYours.test(choice.seat())));
        }
        return open.get(choicesPassed % open.size());
    }

    /** Gives no number, which would tell how much the other seats have to decide. */
    private String otherChoices() {
        return play.game().choices().size() == 1 ? "" : "  (next: another open choice)\n";
    }

    private void showView(Seat seat) {
        String view = play.game().viewFor(seat).toString();
        if (!view.equals(lastView)) {
            out.println(view);
            lastView = view;
        }
    }

    private void narrateSince(int step) {
        narration.tell(play.eventsSince(step), yourSeats());
    }
}
