package org.tabletoprules.strike.combat.words;

import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.CreatureCondition;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seclusion;
import org.tabletoprules.strike.combat.text.Grammar;

/** Tests of where a creature stands and what it sees. A test about nobody fails. */
public final class PositionWords {
    private PositionWords() {}

    @Word(id = "in-range", doc = "Whether a creature is within so many squares of another or the spot.")
    public record InRange(
            @Key("who") Who who,
            @Key("squares") Amount squares,
            @Key("other") Who other) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            Footprint place = arena.placeOf(other, scope);
            return place != null
                    && creature.isOnMap()
                    && !Seclusion.parts(arena, place, creature.place)
                    && place.distanceTo(creature.place) <= arena.valueOf(squares, scope);
        }

        @Override
        public String quality() {
            return squares.equals(Amount.of(1)) ? "adjacent to " + Grammar.one(other) : Grammar.within(squares, other);
        }
    }

    public enum Relation {
        @Key("in-sight-of")
        IN_SIGHT_OF,
        @Key("flanking")
        FLANKING,
        @Key("level-with")
        LEVEL_WITH,
        @Key("in-cover-from")
        IN_COVER_FROM,
        @Key("just-out-of-cover-from")
        JUST_OUT_OF_COVER_FROM,
        @Key("a-step-farther-from")
        A_STEP_FARTHER_FROM
    }

    @Word(id = "related", doc = "Whether a creature sees, flanks or has cover from another.")
    public record Related(
            @Key("who") Who who,
            @Key("relation") Relation relation,
            @Key("other") Who other) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            Fighter second = arena.first(other, scope);
            if (second == null || !second.isOnMap() || !creature.isOnMap()) {
                return false;
            }
            Square before = arena.live(scope).square();
            return switch (relation) {
                case IN_SIGHT_OF -> Sight.knows(arena, creature, second) && Sight.sees(arena, creature, second);
                case LEVEL_WITH ->
                    Abilities.areLevel(arena, creature, second) && !Abilities.areParted(arena, creature, second);
                case FLANKING -> Abilities.flanks(arena, creature, creature.place, second);
                case IN_COVER_FROM -> Sight.isCoveredAt(arena, second, creature, creature.place);
                case A_STEP_FARTHER_FROM ->
                    before != null && second.distanceTo(creature) > second.place.distanceTo(creature.place.at(before));
                case JUST_OUT_OF_COVER_FROM ->
                    before != null
                            && Sight.isCoveredAt(arena, second, creature, arena.map.place(before, creature.size()))
                            && !Sight.isCoveredAt(arena, second, creature, creature.place);
            };
        }

        @Override
        public String quality() {
            return switch (relation) {
                        case IN_SIGHT_OF -> "able to see ";
                        case LEVEL_WITH -> "at the same height as ";
                        default -> Wording.words(relation) + " ";
                    }
                    + Grammar.one(other);
        }
    }

    @Word(id = "in-the-open", doc = "Whether an enemy sees a creature with no cover or concealment.")
    public record InTheOpen(@Key("who") Who who) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            return Sight.isInTheOpen(arena, creature);
        }

        @Override
        public String quality() {
            return "in the open";
        }
    }
}
