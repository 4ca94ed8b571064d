package org.tabletoprules.strike.combat;

import static java.util.Objects.requireNonNull;

import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;

/** Words that monsters' traits need. */
final class TraitWords {

    private TraitWords() {}

    /** What the monsters of a fight turn an injury into. */
    static StrikeCondition inflicted(Arena arena, StrikeCondition condition) {
        for (Creature monster : arena.creatures) {
            if (condition.equals(StrikeConditions.INJURED) && monster.side == CombatSide.MONSTERS) {
                if (arena.is(monster, CombatStats.CURSES)) {
                    return StrikeConditions.CURSED;
                } else if (arena.is(monster, CombatStats.SICKENS)) {
                    return StrikeConditions.SICK;
                }
            }
        }
        return condition;
    }

    record NearestOf(Who of) implements Selectors.Narrowing {
        @Override
        public boolean keeps(Arena arena, Scope scope, Creature creature) {
            Footprint self = arena.get(scope.self()).place;
            int distance = self.distanceTo(creature.place);
            return of.all(arena, scope).stream().allMatch(other -> self.distanceTo(other.place) >= distance);
        }

        @Override
        public String clause() {
            return "nearest to you";
        }
    }

    record CopyPower(Who who) implements OnEach {
        @Override
        public boolean canAffect(Arena arena, Scope scope, Creature thief) {
            CombatPower seen = scope.incident().power();
            return seen != null
                    && thief.powers().stream().noneMatch(own -> own.id().equals(seen.id()));
        }

        @Override
        public void affect(Arena arena, Scope scope, Creature thief) {
            CombatPower seen = requireNonNull(scope.incident().power());
            CombatFeature copy = CombatFeature.named("Knows " + seen.name()).granting(seen);
            arena.then(FeatureEffects.give(Who.TARGET, copy, Lasting.encounter()), scope.aimedAt(thief.index));
        }

        @Override
        public double benefit(Arena arena, Scope scope, Creature thief) {
            return 1;
        }

        @Override
        public String text() {
            return who.text() + " may use that power too";
        }
    }
}
