package org.tabletoprules.strike.combat.words;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.BlastEffects.Outline;
import org.tabletoprules.strike.combat.BlastEffects.Payload;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.EffectLines;
import org.tabletoprules.strike.combat.engine.MapChanges;
import org.tabletoprules.strike.combat.engine.PowerUse;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.Areas;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Seclusion;
import org.tabletoprules.strike.combat.state.Zone;
import org.tabletoprules.strike.combat.text.FeatureText;
import org.tabletoprules.strike.combat.text.Grammar;

/** The effects that place bombs, whose maker picks their shape. {@code BlastEffects} makes them. */
public final class BlastWords {
    private static final ChoiceOption ALONE = ChoiceOption.of("none", "None");

    private BlastWords() {}

    /** On the actions that a bomb's zone formed too late to meet. */
    public static String tagOf(HeldFeature zone) {
        return "before-" + zone.feature().id() + "-" + zone.giver();
    }

    private static void land(Arena arena, Scope scope, Payload payload, AreaShape shape, Square centre, Square bomb) {
        int rounds = Ints.constrainToRange(1 + arena.valueOf(payload.extraRounds(), scope), 1, 1_000);
        HeldFeature held = HeldFeature.given(
                payload.feature(), Lasting.ofTurns(rounds, Lasting.Clock.START_OF_YOUR_TURN), scope.at(centre));
        ImmutableList<Zone> older = arena.zones;
        Zone blast = EffectLines.outsideShelters(
                arena, new Zone(Areas.squaresOf(shape, arena.map, centre), held, Who.EVERYONE));
        MapChanges.addZone(arena, blast);
        // The farthest come first, so that none is pushed into another.
        for (Fighter creature : ImmutableList.sortedCopyOf(
                Comparator.comparingInt(each -> -each.place.distanceTo(bomb)), arena.creatures)) {
            if (creature.isInFight()
                    && blast.overlaps(creature.place)
                    && !Seclusion.parts(arena, arena.map.place(bomb, 1), creature.place)) {
                if (older.stream()
                        .noneMatch(zone -> zone.overlaps(creature.place)
                                && tagOf(zone.held()).equals(tagOf(held)))) {
                    PowerUse.tagActionsTaken(arena, creature.index, tagOf(held));
                }
                arena.then(payload.onArrival(), scope.at(bomb).aimedAt(creature.index));
            }
        }
    }

    @Word(id = "fixed-blast", doc = "Makes a bomb's zone with no choice of shape or place.")
    public record FixedBlast(
            @Key("payload") Payload payload,
            @Key("centre") Who centre,
            @Key("shape") AreaShape shape) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Footprint place = arena.placeOf(centre, scope);
            if (place != null) {
                land(arena, scope, payload, shape, place.middle(), place.middle());
            }
        }

        @Override
        public String text() {
            return "make a " + shape.text() + " zone of " + payload.feature().name() + " on " + Grammar.one(centre);
        }
    }

    @Word(id = "shape-blast", doc = "Asks for the shape and the centre of a bomb's zone.")
    public record ShapeBlast(
            @Key("payload") Payload payload,
            @Key("including") Who including,
            @Key("outlines") ImmutableList<Outline> outlines,
            @Key("mayCombine") When mayCombine)
            implements AskingEffect {
        private List<ChoiceOption> options(Arena arena, Scope scope) {
            return outlines.stream()
                    .filter(outline -> arena.holds(outline.condition(), scope))
                    .map(outline -> ChoiceOption.of(outline.label()))
                    .toList();
        }

        public AreaShape shape(String id) {
            return outlines.stream()
                    .filter(each -> Catalogue.idFor(each.label()).equals(id))
                    .findFirst()
                    .orElseThrow()
                    .shape();
        }

        public List<Square> centres(Arena arena, Scope scope, AreaShape shape) {
            Footprint place = arena.placeOf(including, scope);
            return place == null
                    ? List.of()
                    : arena.map.around(place, shape.radius()).stream()
                            .filter(centre -> Areas.covers(shape, centre, place))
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
            return Seats.choice(
                    arena,
                    "shape",
                    scope.chooser(arena),
                    "which shape for " + payload.feature().name() + "?",
                    options);
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            arena.then(new Centring(this, shape(picks.get(0)), scope));
        }

        @Override
        public String text() {
            return "make a zone in one of your shapes that covers " + Grammar.one(including)
                    + ", until the start of your next turn" + FeatureText.inZone(Who.EVERYONE, payload.feature())
                    + (payload.onArrival().isNothing()
                            ? ""
                            : ". as it goes off, "
                                    + Grammar.aimedAt("each creature in it", payload.onArrival())
                                            .replace(
                                                    "that square",
                                                    including.equals(Who.SPOT) ? "the bomb" : "the centre"));
        }
    }

    public record Centring(ShapeBlast blast, AreaShape shape, Scope scope) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            List<ChoiceOption> options = Lists.transform(blast.centres(arena, scope, shape), arena.map::option);
            return options.isEmpty()
                    ? null
                    : Seats.choice(arena, "centre", scope.chooser(arena), "centre the zone where?", options);
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            arena.then(new Combining(blast, shape, Square.parse(picks.get(0)), scope));
        }
    }

    public record Combining(ShapeBlast blast, AreaShape first, Square centre, Scope scope) implements Frame.Question {
        public AreaShape with(String option) {
            return option.equals(ALONE.id()) ? first : first.and(blast.shape(option));
        }

        @Override
        public @Nullable Choice ask(Arena arena) {
            if (!arena.holds(blast.mayCombine, scope)) {
                answer(arena, List.of(ALONE.id()));
                return null;
            }
            List<ChoiceOption> options = new ArrayList<>(List.of(ALONE));
            options.addAll(blast.options(arena, scope));
            return Seats.choice(
                    arena, "second-shape", scope.chooser(arena), "which second shape on " + centre + "?", options);
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            Square bomb = blast.including.equals(Who.SPOT) ? scope.square() : null;
            land(arena, scope, blast.payload, with(picks.get(0)), centre, bomb == null ? centre : bomb);
        }
    }
}
