package org.tabletoprules.strike.combat.policy;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.engine.Menu;
import org.tabletoprules.strike.combat.engine.Victory;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.PowerKeys;

/** How a fight stands, roughly in HP, and which options look best. A search reads both. */
public final class Prospects {
    /** A creature fights as well with 1 HP as with all, so this share of its HP counts for standing at all. */
    private static final double STANDING = 0.6;

    private static final double VICTORY = 10;

    private Prospects() {}

    public static double of(Arena arena, CombatSide side) {
        double heroes = arena.ending
                .map(ending ->
                        ending.equals(Victory.UNDECIDED) ? 0 : ending.equals(Victory.HEROES_WIN) ? VICTORY : -VICTORY)
                .orElse(0.0);
        for (Fighter creature : arena.creatures) {
            heroes += (creature.side == CombatSide.HEROES ? 1 : -1) * strength(creature);
        }
        return side == CombatSide.HEROES ? heroes : -heroes;
    }

    private static double strength(Fighter creature) {
        if (creature.isObject() || creature.presence == Presence.TAKEN_OUT || creature.presence == Presence.GONE) {
            return 0;
        }
        if (creature.isDown()) {
            return STANDING * creature.maxHitPoints() / 3;
        }
        double strength = creature.hitPoints
                + creature.buffer
                + STANDING * creature.maxHitPoints()
                + Worth.TOKEN * creature.missTokens()
                + creature.actionPoints();
        for (CombatPower power : creature.profile.powers) {
            strength -= power.uses() > 0 ? creature.count(PowerKeys.of(power).spent) : 0;
        }
        return strength;
    }

    /** The ids of the options worth trying, the best first. */
    public static List<String> ranked(Arena arena, Frame.Question question, Choice choice) {
        return choice.options().stream()
                .filter(option -> !mayGoRound(arena, question, option.id()))
                .map(option -> Map.entry(option.id(), Valuations.ALL.of(question, arena, option.id())))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether an option could lead back to this very position, where a search would take it again, for ever. */
    private static boolean mayGoRound(Arena arena, Frame.Question question, String option) {
        if (question instanceof Menu menu) {
            CombatPower power = arena.get(menu.owner()).profile.repertoire.byId.get(option);
            return power != null && TurnPlan.isRepeat(arena, menu.owner(), power);
        }
        return question instanceof Destination move
                && move.isPaidFor()
                && arena.open.isEmpty()
                && option.equals(Destination.STAY.id());
    }
}
