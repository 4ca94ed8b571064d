package org.tabletoprules.strike.combat.heroes.words;

import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.CreatureCondition;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.words.BlastWords;
import org.tabletoprules.strike.combat.words.MineWords;

/** What only the Bombardier needs, beside the {@code BlastEffects}. */
public final class BombardierWords {
    private BombardierWords() {}

    @Word(id = "near-mine", doc = "Whether a creature is near a mine of yours.")
    public record NearMine(
            @Key("who") Who who, @Key("squares") int squares) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            return MineWords.isNear(arena, scope, creature.place, squares);
        }

        @Override
        public String quality() {
            return "within " + squares + " of a mine of yours";
        }
    }

    @Word(
            id = "zone-came-mid-action",
            doc = "Whether this bomb's zone formed on you after you took the action at hand.")
    public record ZoneCameMidAction() implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            HeldFeature zone = scope.held();
            return zone != null && arena.live(scope).tags().contains(BlastWords.tagOf(zone));
        }

        @Override
        public String text() {
            return "the zone formed on you after you took the action";
        }
    }
}
