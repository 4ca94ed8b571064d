package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.rules.AreaTargets;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Seats;

/**
 * Lets a creature with the right traits leave some out of an area attack, and then add some from beside it.
 *
 * @param beside those at the edge of an area that the power's targeting does not describe
 */
public record AreaTrim(
        PowerUse.Begin use, boolean isSparing, @Nullable ImmutableList<Integer> beside) implements Frame.Question {
    @Override
    public @Nullable Choice ask(Arena arena) {
        Fighter user = arena.get(use.user());
        CombatStat stat = isSparing ? CombatStats.SPARED_IN_AREAS : CombatStats.ADDED_TO_AREAS;

        // One who attacks through a companion lends it their aim.
        Fighter maker = use.order().maker(arena);
        boolean mayTrim = arena.mayHave(user, stat) || arena.mayHave(maker, stat);
        int most = 0;
        List<ChoiceOption> options = new ArrayList<>();
        for (Fighter other : mayTrim ? arena.creatures : List.<Fighter>of()) {
            if (other.isInFight() && Sight.knows(arena, user, other) && isCandidate(arena, user, other)) {
                Incident attack = use.order().scope(user.index).incident().withTarget(other.index);
                int allowed = arena.stat(user, stat, attack)
                        + (maker.index == user.index ? 0 : arena.stat(maker, stat, attack));
                if (allowed > 0) {
                    options.add(other.option);
                    most = Math.max(most, allowed);
                }
            }
        }
        if (options.isEmpty()) {
            answer(arena, List.of());
            return null;
        }
        String reason = isSparing ? "leave whom out of the area?" : "add whom to the area?";
        return Seats.choice(arena, isSparing ? "spare" : "add", user, reason, options)
                .picking(0, Math.min(most, options.size()));
    }

    private boolean isCandidate(Arena arena, Fighter user, Fighter other) {
        boolean isCaught = use.targets().contains(other.index);
        Fighter maker = use.order().maker(arena);
        boolean isAllowed = arena.areEnemies(user, other) != isSparing
                || (arena.is(maker, CombatStats.ADDS_OR_SPARES_ANYONE)
                        && !other.isObject()
                        && other.index != user.index
                        && other.index != maker.index
                        && !use.order().only().contains(other.index));
        if (isSparing) {
            return isCaught && isAllowed && other.index != user.index;
        }
        return !isCaught
                && isAllowed
                && (beside == null
                        ? AreaTargets.isBesideArea(arena, use.order(), user, other, use.centre())
                        : beside.contains(other.index));
    }

    @Override
    public void answer(Arena arena, List<String> picks) {
        List<Integer> targets = new ArrayList<>(use.targets());
        for (String pick : picks) {
            Integer index = arena.byId(pick).index;
            if (!targets.remove(index)) {
                targets.add(index);
            }
        }
        List<Fighter> caught = new ArrayList<>(Lists.transform(targets, arena::get));
        AreaTargets.sort(arena, use.order(), arena.get(use.user()), caught);
        PowerUse.Begin trimmed =
                new PowerUse.Begin(use.order(), use.user(), Roster.indexesOf(caught), use.centre(), use.drawn());
        arena.then(isSparing ? new AreaTrim(trimmed, false, beside) : trimmed);
    }
}
