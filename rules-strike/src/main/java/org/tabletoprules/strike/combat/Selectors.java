package org.tabletoprules.strike.combat;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The meanings of {@link Who}. */
final class Selectors {
    private Selectors() {}

    enum Part {
        YOU,
        THE_TARGET,
        THE_EARLIER_TARGET,
        THE_SOURCE,
        THE_NAMED_CREATURE,
        THE_ONE_ACTING,
        THE_ONE_AFFECTED,
        YOUR_MASTER
    }

    record Party(Part part) implements Who.Selector {
        @Nullable
        Creature find(Arena arena, Scope scope) {
            int index = index(arena, scope);
            return index == Scope.NOBODY ? null : arena.get(index);
        }

        private int index(Arena arena, Scope scope) {
            return switch (part) {
                case YOU -> scope.self();
                case THE_TARGET -> scope.target();
                case THE_EARLIER_TARGET -> scope.earlier();
                case THE_SOURCE -> scope.source();
                case THE_NAMED_CREATURE ->
                    scope.held() == null ? Scope.NOBODY : scope.held().noted();
                case THE_ONE_ACTING -> arena.live(scope).actor();
                case THE_ONE_AFFECTED -> arena.live(scope).target();
                case YOUR_MASTER -> arena.get(scope.self()).master;
            };
        }

        @Override
        public boolean includes(Arena arena, Scope scope, Creature creature) {
            return index(arena, scope) == creature.index;
        }

        @Override
        public List<Creature> all(Arena arena, Scope scope) {
            Creature creature = find(arena, scope);
            return creature == null ? List.of() : List.of(creature);
        }

        @Override
        public boolean admits(Creature creature) {
            return creature.isOnMap();
        }

        @Override
        public String text() {
            return Prose.lower(part);
        }
    }

    record Spot() implements Who.Selector {
        @Override
        public boolean includes(Arena arena, Scope scope, Creature creature) {
            return false;
        }

        @Override
        public String text() {
            return "that square";
        }
    }

    enum Kin {
        ENEMY,
        ALLY,
        TEAM_MEMBER,
        OTHER_CREATURE,
        CREATURE,
        MINION,
        ALLY_OF_THE_SOURCE
    }

    record Group(Kin kin) implements Who.Selector {
        @Override
        public boolean includes(Arena arena, Scope scope, Creature creature) {
            Creature self = arena.get(scope.self());
            boolean isOther = creature.index != self.index;
            if (Seclusion.parts(arena, self, creature)) {
                return false;
            }
            return switch (kin) {
                case ENEMY -> arena.areEnemies(self, creature);
                case ALLY -> arena.areAllies(self, creature);
                case TEAM_MEMBER -> !isOther || arena.areAllies(self, creature);
                case OTHER_CREATURE -> isOther;
                case CREATURE -> true;
                case MINION -> creature.master == self.index && !creature.isObject();
                case ALLY_OF_THE_SOURCE -> {
                    Creature giver = Who.GIVER.first(arena, scope);
                    yield giver != null && arena.areAllies(giver, creature);
                }
            };
        }

        @Override
        public String text() {
            return "each " + Prose.lower(kin);
        }

        @Override
        public String one() {
            String article =
                    kin == Kin.OTHER_CREATURE ? "an" : "EA".indexOf(kin.name().charAt(0)) >= 0 ? "an " : "a ";
            return article + Prose.lower(kin);
        }
    }

    /** Some of those whom another selector gives. */
    interface Narrowing extends Who.Selector {
        Who of();

        boolean keeps(Arena arena, Scope scope, Creature creature);

        String clause();

        @Override
        default boolean includes(Arena arena, Scope scope, Creature creature) {
            return of().includes(arena, scope, creature) && keeps(arena, scope, creature);
        }

        @Override
        default boolean admits(Creature creature) {
            return of().selector().admits(creature);
        }

        @Override
        default String text() {
            return of().text() + " " + clause();
        }

        @Override
        default String one() {
            return of().one() + " " + clause();
        }
    }

    record Nearby(Who of, Amount squares, Who centre) implements Narrowing {
        @Override
        public boolean keeps(Arena arena, Scope scope, Creature creature) {
            Footprint place = centre.place(arena, scope);
            return place != null && creature.isOnMap() && place.distanceTo(creature.place) <= squares.in(arena, scope);
        }

        @Override
        public String clause() {
            return "within " + squares.text() + " of " + centre.text();
        }
    }

    record Filtered(Who of, When test) implements Narrowing {
        @Override
        public boolean keeps(Arena arena, Scope scope, Creature creature) {
            return test.holds(arena, scope.aimedAt(creature.index));
        }

        @Override
        public String clause() {
            return "(if " + test.text().replace("the target's", "its").replace("the target", "it") + ")";
        }
    }

    record Except(Who of, Who others) implements Narrowing {
        @Override
        public boolean keeps(Arena arena, Scope scope, Creature creature) {
            return !others.includes(arena, scope, creature);
        }

        @Override
        public String clause() {
            return "other than " + others.one();
        }
    }

    record EvenIfTakenOut(Who of) implements Narrowing {
        @Override
        public boolean keeps(Arena arena, Scope scope, Creature creature) {
            return true;
        }

        @Override
        public boolean admits(Creature creature) {
            return creature.isOnMap() && !creature.isObject();
        }

        @Override
        public String clause() {
            return "in or out of the fight";
        }
    }

    record Together(Who first, Who second) implements Who.Selector {
        @Override
        public boolean includes(Arena arena, Scope scope, Creature creature) {
            return first.includes(arena, scope, creature) || second.includes(arena, scope, creature);
        }

        @Override
        public String text() {
            return first.text() + " and " + second.text();
        }

        @Override
        public String one() {
            return first.one() + " or " + second.one();
        }
    }
}
