package org.tabletoprules.strike.combat;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;

/** Words for creatures that change their shape and throw their weight about. */
final class FormEffects {
    private FormEffects() {}

    record SpreadOverSpot() implements Asker {
        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            Creature self = arena.get(scope.self());
            Square spot = scope.square();
            List<ChoiceOption> options = new ArrayList<>();
            for (int index = 0; spot != null && self.isInFight() && index < self.size() * self.size(); index++) {
                Square corner = spot.plus(-(index % self.size()), -(index / self.size()));
                if (Room.fits(arena, self, Footprint.of(corner, self.size()))) {
                    options.add(arena.map.option(corner));
                }
            }
            if (options.size() <= 1) {
                options.forEach(only -> answer(arena, scope, List.of(only.id())));
                return null;
            }
            return arena.choice("growth", scope.chooser(arena), "grow with which square at the top left?", options);
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            Room.placeNear(arena, scope.self(), Square.parse(picks.get(0)));
        }

        @Override
        public double worth(Arena arena, Scope scope, String option) {
            Footprint target = Who.TARGET.place(arena, scope);
            return target == null
                    ? 0
                    : -target.distanceTo(Footprint.of(
                            Square.parse(option), arena.get(scope.self()).size()));
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            return 0;
        }

        @Override
        public String text() {
            return "pick the squares that you now fill";
        }
    }

    record GiveRangeToMelee(String tag, int range) implements PowerChange.Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            Targeting targeting = power.targeting();
            return List.of(
                    power.isRolled() && targeting.isMelee()
                            ? power.withTargeting(targeting.withRange(Math.max(range, targeting.range())))
                            : power);
        }

        @Override
        public String text() {
            return "melee " + tag.replace('-', ' ') + " powers also have range " + range;
        }
    }

    record BackedAgainstObstacle(Who who) implements Conditions.About {
        @Override
        public boolean fits(Arena arena, Scope scope, Creature creature) {
            Footprint from = arena.get(scope.self()).place;
            Square corner =
                    creature.place.corner().plus(from.sideAcross(creature.place), from.sideDown(creature.place));
            Footprint behind = Footprint.of(corner, creature.size());
            Creature blocker = Room.blocker(arena, creature, behind);
            return !Room.isOpen(arena.map, behind) || (blocker != null && blocker.isObject());
        }

        @Override
        public String quality() {
            return "up against an obstacle";
        }
    }

    record InTheCourseOf(String tag) implements When.Test {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return Iterables.any(arena.open, incident -> incident.actor() == scope.self() && incident.isTagged(tag));
        }

        @Override
        public String text() {
            return "your " + tag.replace('-', ' ') + " move or action is under way";
        }
    }
}
