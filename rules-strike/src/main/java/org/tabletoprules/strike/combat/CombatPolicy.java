package org.tabletoprules.strike.combat;

import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.strike.combat.policy.Advice;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Refusals;

/**
 * The default way of playing either side. It focuses fire, flanks, takes cover, heals and avoids needless
 * Opportunities. It weighs each power by its effects, one step ahead, so it plays new powers too, and it uses no chance.
 */
public final class CombatPolicy implements Policy<Fight> {
    private static final CombatPolicy STANDARD = new CombatPolicy();

    private CombatPolicy() {}

    public static CombatPolicy standard() {
        return STANDARD;
    }

    @Override
    public Roll<Answer> choose(Fight view, Choice choice) {
        Arena arena = view.arena;
        if (!choice.equals(arena.choice) || !(arena.pending() instanceof Frame.Question question)) {
            throw Refusals.of(Refusal.STALE, "the choice " + choice.id() + " is not open in this fight");
        }
        return Roll.constant(choice.answer(Advice.on(arena, question, choice)));
    }

    @Override
    public String toString() {
        return "the default combat policy";
    }
}
