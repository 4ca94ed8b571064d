package org.tabletoprules.strike.combat;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.engine.Menu;
import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.policy.Advice;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Seats;

/** The default policy playing on in one arena. It lists no options for a menu or a move, and makes no state between steps. */
final class QuickPlay implements Arena.Autoplay {
    private final Arena arena;
    private final Fight fight;
    private final Function<String, Roller> dice;
    private final Predicate<Fight> goesOn;

    QuickPlay(Arena arena, Function<String, Roller> dice, Predicate<Fight> goesOn) {
        this.arena = arena;
        this.fight = new Fight(arena);
        this.dice = dice;
        this.goesOn = goesOn;
    }

    @Override
    public boolean rolls(Frame.DiceRoll frame) {
        if (!goesOn.test(fight)) {
            return false;
        }
        Frame.DiceRoll.RollRequest request = frame.dice(arena);
        frame.rolled(arena, request.roll().roll(dice.apply(request.id())));
        return true;
    }

    @Override
    public boolean answers(Frame.Question question) {
        if (question instanceof Menu menu && isPlainTo(menu.owner())) {
            return !menu.isOpen(arena) || step(menu, () -> List.of(Advice.on(arena, menu, menu.offers(arena))));
        }
        if (question instanceof Destination move && isPlainTo(move.decider())) {
            if (!goesOn.test(fight)) {
                return false;
            }
            move.set(arena, Advice.on(arena, move));
            return true;
        }
        Choice choice = question.ask(arena);
        return choice == null || step(question, () -> picks(choice));
    }

    private boolean isPlainTo(int creature) {
        return !Secrets.mayKeepAnyFrom(arena, Seats.of(arena, arena.get(creature)));
    }

    private List<String> picks(Choice choice) {
        arena.choice = choice;
        Arena view = Secrets.mayKeepAnyFrom(arena, choice.seat()) ? fight.viewFor(choice.seat()).arena : arena;
        List<String> picks = Advice.on(view, (Frame.Question) view.pending(), choice);
        arena.choice = null;
        return picks;
    }

    /** The question lies on the stack while it is weighed, as it would if it waited. */
    private boolean step(Frame.Question question, Supplier<List<String>> advice) {
        if (!goesOn.test(fight)) {
            return false;
        }
        arena.stack.add(question);
        List<String> picks = advice.get();
        arena.pop();
        question.answer(arena, picks);
        return true;
    }
}
