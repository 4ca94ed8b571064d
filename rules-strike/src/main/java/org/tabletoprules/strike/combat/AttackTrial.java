package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.strike.combat.engine.Attack;
import org.tabletoprules.strike.combat.engine.PowerUse;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.PowerOrder;

/**
 * An attack played out on a copy of the fight, for an {@link AttackPreview}.
 *
 * @param face that of the first attack roll, or 0 before it
 * @param damage what the target has taken so far
 */
record AttackTrial(Fight fight, String attacker, String target, int face, int damage) {
    /** Lies under the attack, and keeps the fight from going on after it. */
    private record Stop() implements Frame {
        @Override
        public void run(Arena arena) {
            arena.waitFor(this, null);
        }
    }

    /** The trial when the power has been resolved. */
    static Roll<AttackTrial> of(Arena arena, PowerOrder order, Fighter user, Fighter target, @Nullable Square centre) {
        AttackTrial start = new AttackTrial(new Fight(arena), user.name(), target.name(), 0, 0).after(next -> {
            next.then(new PowerUse.Begin(order, user.index, ImmutableList.of(target.index), centre));
            next.then(new Stop());
        });
        return Roll.iterate(start, AttackTrial::step)
                .until(trial -> trial.fight.arena.stack.isEmpty() || trial.fight.arena.pending() instanceof Stop);
    }

    boolean isTargetTakenOut() {
        return fight.creature(target).presence() == Presence.TAKEN_OUT;
    }

    private Roll<AttackTrial> step() {
        if (fight.arena.pending() instanceof Frame.DiceRoll dice) {
            return dice.dice(fight.arena)
                    .roll()
                    .map(result -> after(next -> ((Frame.DiceRoll) next.pop()).rolled(next, result)));
        }
        return answer(fight.choices().get(0))
                .map(answer -> after(next -> ((Frame.Question) next.pop()).answer(next, answer.picks())));
    }

    /** The first options of these two are no tokens, and damage. */
    private Roll<Answer> answer(Choice choice) {
        return fight.arena.pending() instanceof Attack.Tokens || fight.arena.pending() instanceof Attack.Outcome
                ? Roll.constant(choice.answer(choice.options().get(0).id()))
                : fight.defaultPolicy().choose(fight.viewFor(choice.seat()), choice);
    }

    private AttackTrial after(Consumer<Arena> step) {
        List<GameEvent> events = new ArrayList<>();
        Fight next = fight.next(EventSink.of(events::add), step);
        int rolled = face;
        int taken = damage;
        for (GameEvent event : FightEvents.inFull(events)) {
            if (rolled == 0
                    && event instanceof FightEvents.AttackMade attack
                    && attack.attacker().equals(attacker)) {
                rolled = attack.face();
            } else if (event instanceof FightEvents.Damaged blow
                    && blow.target().equals(target)) {
                taken += blow.amount();
            }
        }
        return new AttackTrial(next, attacker, target, rolled, taken);
    }
}
