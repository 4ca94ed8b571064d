package org.tabletoprules.strike.combat.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Usability;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Seats;

/** The choice of what to do next in one's own turn. It comes back after each action, until the turn ends. */
public record Menu(int owner) implements Frame.Question {
    public static final ChoiceOption END = ChoiceOption.of("end-turn", "End turn");
    public static final ChoiceOption MOVE_ON = ChoiceOption.of("move-on", "Move on");
    public static final ChoiceOption PICK_ORDER = ChoiceOption.of("pick-order", "Pick order");

    @Override
    public @Nullable Choice ask(Arena arena) {
        Fighter creature = arena.get(owner);
        if (!isOpen(arena)) {
            return null;
        }
        List<ChoiceOption> options = new ArrayList<>();
        for (CombatPower power : creature.profile.powers) {
            if (offers(arena, power)) {
                options.add(PowerKeys.of(power).option);
            }
        }
        if (canMoveOn(arena)) {
            options.add(MOVE_ON);
        }
        if (options.isEmpty() && !isOnlyHemmedIn(arena, creature)) {
            return null;
        }
        if (HitOrder.mayAsk(arena, creature)) {
            options.add(PICK_ORDER);
        }
        options.add(END);
        return Seats.choice(arena, "turn", creature, "what now?", options);
    }

    public boolean isOpen(Arena arena) {
        Fighter creature = arena.get(owner);
        return creature.isInFight() && !creature.budget.isEnded() && !Victory.isDecided(arena);
    }

    private boolean offers(Arena arena, CombatPower power) {
        return Usability.whyNot(arena, PowerOrder.paid(owner, power)) == null;
    }

    /** Whether an action would be on it, for one who need not list them all. */
    public Predicate<String> offers(Arena arena) {
        return id -> {
            CombatPower power = arena.get(owner).profile.repertoire.byId.get(id);
            return id.equals(MOVE_ON.id()) ? canMoveOn(arena) : power != null && offers(arena, power);
        };
    }

    /** One who lacks only the room to move ends the turn by choice, since the game master may yet make some. */
    private boolean isOnlyHemmedIn(Arena arena, Fighter creature) {
        return Abilities.canMove(arena, creature)
                && Abilities.canAct(arena, creature)
                && (creature.budget.movement() > 0
                        || Usability.whyNotAtAll(arena, PowerOrder.paid(owner, CommonPowers.MOVE)) == null);
    }

    public boolean canMoveOn(Arena arena) {
        Fighter creature = arena.get(owner);
        return creature.budget.movement() > 0
                && Abilities.canMove(arena, creature)
                && Abilities.canAct(arena, creature)
                && movingOn(arena).goesAnywhere(arena);
    }

    public Destination movingOn(Arena arena) {
        return Destination.walk(owner, arena.get(owner).budget.movement(), true, "move");
    }

    @Override
    public void answer(Arena arena, List<String> picks) {
        String pick = picks.get(0);
        if (pick.equals(PICK_ORDER.id())) {
            arena.notes.add(HitOrder.asked(owner));
            arena.then(this);
        } else if (!pick.equals(END.id())) {
            arena.then(
                    pick.equals(MOVE_ON.id())
                            ? movingOn(arena)
                            : new TargetChoice(PowerOrder.paid(
                                    owner, arena.get(owner).profile.power(pick))));
            if (arena.is(arena.get(owner), CombatStats.CONTROLLED)) {
                arena.then(new Upkeep.RallyIfHurt(owner, arena.get(owner).hitPoints));
            }
            arena.then(this);
        }
    }
}
