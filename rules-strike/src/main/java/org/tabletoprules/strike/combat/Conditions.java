package org.tabletoprules.strike.combat;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import java.util.regex.Pattern;

/** The meanings of {@link When}. A test about nobody fails. */
final class Conditions {
    private Conditions() {}

    record AllOf(ImmutableList<When> tests) implements When.Test {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            for (int index = 0; index < tests.size(); index++) {
                if (!tests.get(index).holds(arena, scope)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public String text() {
            return tests.isEmpty() ? "always" : tests.stream().map(When::text).collect(joining(" and "));
        }
    }

    record AnyOf(ImmutableList<When> tests) implements When.Test {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            for (int index = 0; index < tests.size(); index++) {
                if (tests.get(index).holds(arena, scope)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public String text() {
            return tests.stream().map(When::text).collect(joining(" or ", "(", ")"));
        }
    }

    record Not(When test) implements When.Test {
        private static final Pattern VERB = Pattern.compile(" (is|are) ");

        @Override
        public boolean holds(Arena arena, Scope scope) {
            return !test.holds(arena, scope);
        }

        @Override
        public String text() {
            String plain = test.text();
            return VERB.matcher(plain).results().count() == 1 && !plain.contains(" and ") && !plain.contains(" or ")
                    ? VERB.matcher(plain).replaceFirst(" $1 not ")
                    : "not (" + plain + ")";
        }
    }

    record Tagged(String tag) implements When.Test {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return arena.live(scope).isTagged(tag);
        }

        @Override
        public String text() {
            return "it is " + tag.replace('-', ' ');
        }
    }

    record Rolled(int lowest, int highest) implements When.Test {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            int face = arena.live(scope).face();
            return face >= lowest && face <= highest;
        }

        @Override
        public String text() {
            return "the roll is " + lowest + (lowest == highest ? "" : " to " + highest);
        }
    }

    record WithAdvantage() implements When.Test {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return arena.live(scope).edge() > 0;
        }

        @Override
        public String text() {
            return "it is rolled with Advantage";
        }
    }

    record Targets(Who who) implements When.Test {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            Creature creature = who.first(arena, scope);
            Incident incident = arena.live(scope);
            return creature != null
                    && (incident.target() == creature.index
                            || incident.targets().contains(creature.index));
        }

        @Override
        public String text() {
            return "it is aimed at " + who.one();
        }
    }

    record AtLeast(Amount amount, Amount least) implements When.Test {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return amount.in(arena, scope) >= least.in(arena, scope);
        }

        @Override
        public String text() {
            return amount.meaning() instanceof Amount.Constant
                    ? least.text() + " is at most " + amount.text()
                    : amount.text() + " is at least " + least.text();
        }
    }

    record Exists(Who who) implements When.Test {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return who.first(arena, scope) != null;
        }

        @Override
        public String text() {
            return "there is " + who.one();
        }
    }

    /** A test of the first creature that a selector gives. */
    interface About extends When.Test {
        Who who();

        boolean fits(Arena arena, Scope scope, Creature creature);

        String quality();

        @Override
        default boolean holds(Arena arena, Scope scope) {
            Creature creature = who().first(arena, scope);
            return creature != null && fits(arena, scope, creature);
        }

        @Override
        default String text() {
            return who().doing("are ", "is ") + quality();
        }
    }

    record Among(Who who, Who others) implements About {
        @Override
        public boolean fits(Arena arena, Scope scope, Creature creature) {
            return others.includes(arena, scope, creature);
        }

        @Override
        public String quality() {
            return others.one();
        }
    }

    record InRange(Who who, Amount squares, Who other) implements About {
        @Override
        public boolean fits(Arena arena, Scope scope, Creature creature) {
            Footprint place = other.place(arena, scope);
            return place != null && creature.isOnMap() && place.distanceTo(creature.place) <= squares.in(arena, scope);
        }

        @Override
        public String quality() {
            return "within " + squares.text() + " of " + other.one();
        }
    }

    record Has(Who who, String feature, Optional<Who> giver) implements About {
        @Override
        public boolean fits(Arena arena, Scope scope, Creature creature) {
            Creature source = giver.isEmpty() ? null : giver.get().first(arena, scope);
            return (giver.isEmpty() || source != null) && Auras.has(arena, creature, feature, source);
        }

        @Override
        public String quality() {
            return "under " + feature.replace('-', ' ')
                    + giver.map(from -> " from " + from.one()).orElse("");
        }
    }

    record Is(Who who, CombatStat stat) implements About {
        @Override
        public boolean fits(Arena arena, Scope scope, Creature creature) {
            return arena.stat(creature, stat, arena.live(scope)) > 0;
        }

        @Override
        public String quality() {
            return "subject to \"" + stat.id().replace('-', ' ') + "\"";
        }
    }

    record OfRank(Who who, CombatRank rank) implements About {
        @Override
        public boolean fits(Arena arena, Scope scope, Creature creature) {
            return creature.sheet.rank() == rank;
        }

        @Override
        public String quality() {
            return "of rank " + rank;
        }
    }

    enum State {
        BLOODIED,
        HURT,
        DOWN,
        TAKEN_OUT,
        TAKING_A_TURN,
        BESIDE_COVER,
        OUT_OF_SIGHT,
        A_FULL_ROUND_OUT_OF_SIGHT
    }

    record InState(Who who, State state) implements About {
        @Override
        public boolean fits(Arena arena, Scope scope, Creature creature) {
            return switch (state) {
                case BLOODIED -> creature.isBloodied();
                case HURT -> creature.hitPoints < creature.maxHitPoints();
                case DOWN -> creature.isDown();
                case TAKEN_OUT -> creature.presence == Presence.TAKEN_OUT;
                case TAKING_A_TURN -> arena.active == creature.index;
                case BESIDE_COVER -> Cover.isBeside(arena.map, creature.place);
                case OUT_OF_SIGHT -> Sight.isOutOfSight(arena, creature);
                case A_FULL_ROUND_OUT_OF_SIGHT -> creature.isLurking && Sight.isOutOfSight(arena, creature);
            };
        }

        @Override
        public String quality() {
            return Prose.lower(state);
        }
    }

    enum Relation {
        IN_SIGHT_OF,
        FLANKING,
        IN_COVER_FROM,
        JUST_OUT_OF_COVER_FROM
    }

    record Related(Who who, Relation relation, Who other) implements About {
        @Override
        public boolean fits(Arena arena, Scope scope, Creature creature) {
            Creature second = other.first(arena, scope);
            if (second == null || !second.isOnMap() || !creature.isOnMap()) {
                return false;
            }
            Square before = arena.live(scope).square();
            return switch (relation) {
                case IN_SIGHT_OF -> Sight.sees(arena, creature, second);
                case FLANKING -> Abilities.flanks(arena, creature, creature.place, second);
                case IN_COVER_FROM -> isCovered(arena, second, creature.place);
                case JUST_OUT_OF_COVER_FROM ->
                    before != null
                            && isCovered(arena, second, Footprint.of(before, creature.size()))
                            && !isCovered(arena, second, creature.place);
            };
        }

        private static boolean isCovered(Arena arena, Creature from, Footprint place) {
            return Cover.ofTerrain(arena.map, from.place, place) != Sightline.CLEAR;
        }

        @Override
        public String quality() {
            return Prose.lower(relation) + " " + other.one();
        }
    }

    record InHalfPlane(Who who, int columns, int rows, Who from) implements About {
        @Override
        public boolean fits(Arena arena, Scope scope, Creature creature) {
            Footprint origin = from.place(arena, scope);
            Footprint place = creature.place;
            return origin != null
                    && (place.column() - origin.column()) * columns + (place.row() - origin.row()) * rows > 0;
        }

        @Override
        public String quality() {
            return (rows < 0 ? "north" : rows > 0 ? "south" : "") + (columns < 0 ? "west" : columns > 0 ? "east" : "")
                    + " of " + from.one();
        }
    }
}
