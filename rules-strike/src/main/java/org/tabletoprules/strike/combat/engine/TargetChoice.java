package org.tabletoprules.strike.combat.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.strike.combat.CombatRefusals;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.rules.AreaTargets;
import org.tabletoprules.strike.combat.rules.Targets;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Refusals;
import org.tabletoprules.strike.combat.state.Seats;

/** Asks for a power's targets, or for the square that its area is aimed at. */
public record TargetChoice(PowerOrder order) implements Frame.Question {
    @Override
    public @Nullable Choice ask(Arena arena) {
        Fighter user = order.user(arena);
        Targeting targeting = order.power().targeting();
        if (user == null) {
            return null;
        }
        if (targeting.isSelf() || targeting.burst() > 0) {
            use(arena, user, targeting.isSelf() ? List.of() : AreaTargets.caught(arena, order, user, null), null);
            return null;
        }
        List<ChoiceOption> options = targeting.isArea()
                ? Lists.transform(AreaTargets.centres(arena, order, user), arena.map::option)
                : Lists.transform(Targets.targets(arena, order, user), target -> target.option);
        if (options.isEmpty()) {
            return null;
        }
        if (order.only().size() == 1 && !targeting.isArea()) {
            answer(arena, List.of(options.get(0).id()));
            return null;
        }
        Fighter decider = arena.get(order.decider());
        String name = order.power().name();
        if (targeting.isArea()) {
            return Seats.choice(arena, "area", decider, "aim " + name + " where?", options)
                    .withFreeForm("any square in range");
        }
        Choice choice = Seats.choice(arena, "target", decider, name + " on whom?", options);
        return targeting.most() == 1 ? choice : choice.picking(1, targeting.most());
    }

    @Override
    public void answer(Arena arena, List<String> picks) {
        Fighter user = requireNonNull(order.user(arena));
        if (!order.power().targeting().isArea()) {
            use(arena, user, Lists.transform(picks, arena::byId), null);
            return;
        }
        Square centre = centre(arena, picks);
        use(arena, user, AreaTargets.caught(arena, order, user, centre), centre);
    }

    /** The square that an area is aimed at, or a refusal. */
    public Square centre(Arena arena, List<String> picks) {
        Fighter user = requireNonNull(order.user(arena));
        if (picks.size() != 1) {
            throw Refusals.of(Refusal.WRONG_COUNT, "pick 1 square, not " + picks.size());
        }
        Square centre = arena.map.checked(Square.parse(picks.get(0)));
        Refusal refusal = AreaTargets.whyNot(arena, order, user, centre);
        if (refusal == null && !AreaTargets.meetsOrder(order, AreaTargets.caught(arena, order, user, centre))) {
            refusal = new Refusal(CombatRefusals.WRONG_TARGET, "it must catch the creature that it is to be used on");
        }
        if (refusal != null) {
            throw Refusals.of(refusal.code(), order.power().name() + " cannot be aimed at " + centre + ": " + refusal);
        }
        return centre;
    }

    private void use(Arena arena, Fighter user, List<Fighter> targets, @Nullable Square centre) {
        ImmutableList<Integer> indexes = Roster.indexesOf(targets);
        PowerUse.Begin use = new PowerUse.Begin(order, user.index, indexes, centre);
        arena.then(
                PowerKeys.of(order.power()).isAttack
                                && order.power().targeting().isArea()
                        ? new AreaTrim(use, true, null)
                        : use);
    }
}
