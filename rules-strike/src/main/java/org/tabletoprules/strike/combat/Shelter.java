package org.tabletoprules.strike.combat;

/** Taking cover behind a creature. */
final class Shelter {
    private Shelter() {}

    record ShelteredBy(Who creature, Who shooter) implements When.Test {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            Creature wall = creature.first(arena, scope);
            Creature enemy = shooter.first(arena, scope);
            Footprint place = arena.get(scope.self()).place;
            if (wall == null || enemy == null || place.distanceTo(wall.place) != 1) {
                return false;
            }
            int across = place.sideAcross(wall.place);
            int down = place.sideDown(wall.place);
            return (across == 0 || across == place.sideAcross(enemy.place))
                    && (down == 0 || down == place.sideDown(enemy.place));
        }

        @Override
        public String text() {
            return "you are behind " + creature.one() + " as " + shooter.one() + " sees it";
        }
    }
}
