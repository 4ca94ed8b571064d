package org.tabletoprules.strike.combat.words;

import com.google.common.collect.Lists;
import java.util.List;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.engine.Walk;
import org.tabletoprules.strike.combat.grid.Cover;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Sightline;
import org.tabletoprules.strike.combat.rules.AttackDice;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;

/** What only the {@code CombatVariants} on cover ask of a fight. */
public final class CoverWords {
    private CoverWords() {}

    /** Whether an attack's target has only Low Cover from it, which the attacker has no way of its own to ignore. */
    private static boolean hasOnlyLowCover(Arena arena, Incident attack) {
        if (attack.actor() == Scope.NOBODY
                || attack.target() == Scope.NOBODY
                || !attack.tags().contains(Tags.ATTACK)) {
            return false;
        }
        Fighter attacker = arena.get(attack.actor());
        Fighter target = arena.get(attack.target());
        Footprint from = AttackDice.origin(arena, attack);
        return !attack.tags().contains(Tags.MELEE)
                && !arena.is(target, CombatStats.FLYING)
                && !arena.is(target, CombatStats.PRONE)
                && !arena.is(attacker, CombatStats.IGNORES_COVER, attack)
                && arena.sources(attacker, CombatStats.IGNORES_LOW_COVER, attack).stream()
                        .allMatch(held -> arena.terms.houseRules().contains(held.feature()))
                && Cover.taken(arena.map, from, target.place, Terrain.LOW_COVER) != Sightline.CLEAR
                && Cover.taken(arena.map, from, target.place, Terrain.OPEN) == Sightline.CLEAR;
    }

    @Word(id = "behind-low-cover", doc = "Whether the attack's target has only Low Cover.")
    public record BehindLowCover() implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return hasOnlyLowCover(arena, arena.live(scope));
        }

        @Override
        public String text() {
            return "it is an attack past Low Cover";
        }
    }

    @Word(id = "without-cover", doc = "Whether the attack's target has no cover.")
    public record WithoutCover() implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            Incident attack = arena.live(scope);
            return attack.actor() != Scope.NOBODY
                    && attack.target() != Scope.NOBODY
                    && !AttackDice.hasCover(arena, attack)
                    && !hasOnlyLowCover(arena, attack);
        }

        @Override
        public String text() {
            return "the target has no cover";
        }
    }

    @Word(id = "forced-from-cover", doc = "Whether you are being forced away from cover.")
    public record ForcedFromCover() implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            Fighter mover = arena.get(scope.self());
            for (Frame frame : Lists.reverse(arena.stack)) {
                if (frame instanceof Walk.End end) {
                    List<Square> path = end.move().path();
                    Footprint last = arena.map.place(path.get(path.size() - 1), mover.size());
                    return end.move().gait().isForced()
                            && end.start().equals(mover.place.corner())
                            && Cover.isBeside(arena.map, mover.place)
                            && !Cover.isBeside(arena.map, last);
                }
            }
            return false;
        }

        @Override
        public String text() {
            return "you are being forced away from cover";
        }
    }
}
