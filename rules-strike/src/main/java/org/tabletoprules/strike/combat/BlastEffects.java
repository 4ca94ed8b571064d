package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Wording;

/** Bombs: zones whose maker picks their shape and where they lie, and mines, which show as zones of one square. */
public final class BlastEffects {
    /** A shape that is on offer while a condition holds. Its id is made from its label. */
    public record Outline(String label, When condition, AreaShape shape) {
        @Override
        public String toString() {
            return Wording.fitted(label + condition.clause() + ": " + shape);
        }
    }

    /**
     * What a blast leaves behind, until the start of its maker's next turn.
     *
     * @param feature what everyone in the zone has
     * @param onArrival runs for each creature that it covers, who is the target, with its centre as the spot
     * @param extraRounds how much longer it lasts
     * @param tenthsWorth what a policy takes it to gain each creature inside, in tenths of an HP
     */
    public record Payload(CombatFeature feature, CombatEffect onArrival, Amount extraRounds, int tenthsWorth) {
        @Override
        public String toString() {
            return Wording.fitted("a zone of " + feature);
        }
    }

    private static final ChoiceOption ALONE = ChoiceOption.of("none", "None");

    private BlastEffects() {}

    /** Asks for a shape, a centre from which it covers a creature or the spot, and if allowed a second shape there. */
    public static CombatEffect blast(Payload payload, Who including, List<Outline> outlines, When mayCombine) {
        return new CombatEffect(new ShapeBlast(payload, including, ImmutableList.copyOf(outlines), mayCombine));
    }

    /** With no choice of shape or place. */
    public static CombatEffect blastOn(Payload payload, Who centre, AreaShape shape) {
        return new CombatEffect(new FixedBlast(payload, centre, shape));
    }

    /** Leaves a mine on the {@link Who#SPOT}. Setting it off runs the feature's expiry, with that spot. */
    public static CombatEffect plantMine(CombatFeature mine) {
        return new CombatEffect(new MineEffects.PlantMine(mine));
    }

    /** Asks which of your mines with this id or tag go off. A mine is armed once your next turn has started. */
    public static CombatEffect setOffArmed(String idOrTag) {
        return new CombatEffect(new MineEffects.SetOffMines(Catalogue.idFor(idOrTag), false));
    }

    /** Sets off all your mines with this id or tag, armed or not. */
    public static CombatEffect setOffAll(String idOrTag) {
        return new CombatEffect(new MineEffects.SetOffMines(Catalogue.idFor(idOrTag), true));
    }

    /** You move your speed, then pick so many squares that were in reach on the way. Each is then the spot. */
    public static CombatEffect moveAndDrop(int squares, CombatEffect effect) {
        return new CombatEffect(new TrailEffects.MoveAndDrop(squares, effect));
    }

    private static void land(Arena arena, Scope scope, Payload payload, AreaShape shape, Square centre) {
        int rounds = Ints.constrainToRange(1 + payload.extraRounds.in(arena, scope), 1, 1_000);
        Held held = Held.given(
                payload.feature, Lasting.ofTurns(rounds, Lasting.Clock.START_OF_YOUR_TURN), scope.at(centre));
        AreaEffects.add(arena, new Zone(shape.at(arena.map, centre), held, Who.EVERYONE));
        for (Creature creature : arena.creatures) {
            if (creature.isInFight() && shape.covers(centre, creature.place)) {
                arena.then(payload.onArrival, scope.at(centre).aimedAt(creature.index));
            }
        }
    }

    /** What the maker's side gains if the zone covers a creature. */
    private static double gain(Arena arena, Scope scope, Payload payload, Creature creature) {
        if (!creature.isInFight() || creature.isObject() || !Sight.knows(arena, arena.get(scope.self()), creature)) {
            return 0;
        }
        double fresh = !arena.zones.isEmpty() && Auras.has(arena, creature, payload.feature.id(), null) ? 0.2 : 1;
        return fresh * Appraisal.regard(arena, scope.self(), creature) * payload.tenthsWorth / 10.0;
    }

    private static double gain(Arena arena, Scope scope, Payload payload, Predicate<Footprint> covers) {
        double total = 0;
        for (Creature creature : arena.creatures) {
            total += covers.test(creature.place) ? gain(arena, scope, payload, creature) : 0;
        }
        return total;
    }

    record FixedBlast(Payload payload, Who centre, AreaShape shape) implements CombatEffect.Deed {
        @Override
        public void run(Arena arena, Scope scope) {
            Footprint place = centre.place(arena, scope);
            if (place != null) {
                land(arena, scope, payload, shape, place.corner());
            }
        }

        @Override
        public double worth(Arena arena, Scope scope) {
            Footprint place = centre.place(arena, scope);
            return place == null ? 0 : gain(arena, scope, payload, other -> shape.covers(place.corner(), other));
        }

        @Override
        public String text() {
            return "make a " + shape.text() + " zone of " + payload.feature.name() + " on " + centre.one();
        }
    }

    record ShapeBlast(Payload payload, Who including, ImmutableList<Outline> outlines, When mayCombine)
            implements Asker {
        private List<ChoiceOption> options(Arena arena, Scope scope) {
            return outlines.stream()
                    .filter(outline -> outline.condition.holds(arena, scope))
                    .map(outline -> ChoiceOption.of(outline.label))
                    .toList();
        }

        private AreaShape shape(String id) {
            return outlines.stream()
                    .filter(each -> Catalogue.idFor(each.label).equals(id))
                    .findFirst()
                    .orElseThrow()
                    .shape;
        }

        private List<Square> centres(Arena arena, Scope scope, AreaShape shape) {
            Footprint place = including.place(arena, scope);
            return place == null
                    ? List.of()
                    : arena.map.around(place, shape.radius()).stream()
                            .filter(centre -> shape.covers(centre, place))
                            .toList();
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            List<ChoiceOption> options = new ArrayList<>(options(arena, scope));
            options.removeIf(option -> centres(arena, scope, shape(option.id())).isEmpty());
            if (options.size() <= 1) {
                options.forEach(only -> answer(arena, scope, List.of(only.id())));
                return null;
            }
            return arena.choice(
                    "shape", scope.chooser(arena), "which shape for " + payload.feature.name() + "?", options);
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            arena.then(new Centring(this, shape(picks.get(0)), scope));
        }

        @Override
        public double worth(Arena arena, Scope scope, String option) {
            AreaShape shape = shape(option);
            return centres(arena, scope, shape).stream()
                    .mapToDouble(centre -> gain(arena, scope, payload, place -> shape.covers(centre, place)))
                    .max()
                    .orElse(0);
        }

        /** A guess from distances alone, since a policy asks often: placing catches most foes and spares most friends. */
        @Override
        public double worth(Arena arena, Scope scope) {
            Footprint place = including.place(arena, scope);
            if (place == null) {
                return 0;
            }
            double total = 0;
            for (Creature creature : arena.creatures) {
                int distance = place.distanceTo(creature.place);
                double gain = distance <= 2 ? gain(arena, scope, payload, creature) : 0;
                total += gain * (distance == 0 ? 1 : gain > 0 ? 0.9 - 0.1 * distance : distance == 1 ? 0.2 : 0);
            }
            return total;
        }

        @Override
        public String text() {
            return "make a zone in one of your shapes that includes " + including.one()
                    + " (until the start of your next turn) in which each creature has " + payload.feature.mention()
                    + (payload.onArrival.isNothing()
                            ? ""
                            : ", and with each as the target " + payload.onArrival.text());
        }
    }

    record Centring(ShapeBlast blast, AreaShape shape, Scope scope) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            List<ChoiceOption> options = Lists.transform(blast.centres(arena, scope, shape), arena.map::option);
            return options.isEmpty()
                    ? null
                    : arena.choice("centre", scope.chooser(arena), "centre the zone where?", options);
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            arena.then(new Combining(blast, shape, Square.parse(picks.get(0)), scope));
        }

        @Override
        public double worth(Arena arena, String option) {
            Square centre = Square.parse(option);
            return gain(arena, scope, blast.payload, place -> shape.covers(centre, place));
        }
    }

    record Combining(ShapeBlast blast, AreaShape first, Square centre, Scope scope) implements Frame.Question {
        private AreaShape with(String option) {
            return option.equals(ALONE.id()) ? first : first.and(blast.shape(option));
        }

        @Override
        public @Nullable Choice ask(Arena arena) {
            if (!blast.mayCombine.holds(arena, scope)) {
                answer(arena, List.of(ALONE.id()));
                return null;
            }
            List<ChoiceOption> options = new ArrayList<>(List.of(ALONE));
            options.addAll(blast.options(arena, scope));
            return arena.choice("second-shape", scope.chooser(arena), "which second shape on " + centre + "?", options);
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            land(arena, scope, blast.payload, with(picks.get(0)), centre);
        }

        @Override
        public double worth(Arena arena, String option) {
            AreaShape shape = with(option);
            return gain(arena, scope, blast.payload, place -> shape.covers(centre, place));
        }
    }
}
