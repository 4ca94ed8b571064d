package org.tabletoprules.strike.combat.words;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.EffectLines;
import org.tabletoprules.strike.combat.engine.MapChanges;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.Areas;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Seclusion;
import org.tabletoprules.strike.combat.state.Zone;
import org.tabletoprules.strike.combat.text.CardText;
import org.tabletoprules.strike.combat.text.Causes;
import org.tabletoprules.strike.combat.text.FeatureText;
import org.tabletoprules.strike.combat.text.Grammar;

/** The effects that make zones and change terrain. {@code AreaEffects} makes them. */
public final class AreaWords {
    private AreaWords() {}

    @Word(id = "make-zone", doc = "Makes a zone, whose feature those inside have.")
    public record MakeZone(
            @Key("shape") AreaShape shape,
            @Key("centre") Who centre,
            @Key("affects") Who affects,
            @Key("feature") CombatFeature feature,
            @Key("lasting") Lasting lasting)
            implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Footprint place = arena.placeOf(centre, scope);
            if (place != null) {
                Square middle = place.middle();
                MapChanges.addZone(
                        arena,
                        EffectLines.outsideShelters(
                                arena,
                                new Zone(
                                        Areas.squaresOf(shape, arena.map, middle),
                                        HeldFeature.given(feature, lasting, scope.at(middle)),
                                        affects)));
            }
        }

        @Override
        public String text() {
            boolean isTargets = lasting.clock() == Lasting.Clock.START_OF_ITS_TURN
                    || lasting.clock() == Lasting.Clock.END_OF_ITS_TURN;
            return "make a " + shape.text() + " zone on " + Grammar.one(centre) + CardText.after(lasting, !isTargets)
                    + FeatureText.inZone(affects, feature);
        }
    }

    @Word(id = "change-terrain", doc = "Turns the squares of one terrain in an area into another.")
    public record ChangeTerrain(
            @Key("shape") AreaShape shape,
            @Key("centre") Who centre,
            @Key("from") Terrain from,
            @Key("to") Terrain to) implements Effect {
        private List<Square> squares(Arena arena, Scope scope) {
            Footprint place = arena.placeOf(centre, scope);
            Set<Square> area = new LinkedHashSet<>();
            // The shape goes on each square of a large creature, so that it lies on all of its sides.
            for (Square middle : place == null ? List.<Square>of() : place.squares()) {
                area.addAll(Areas.squaresOf(shape, arena.map, middle));
            }
            List<Square> squares = new ArrayList<>(area);
            squares.removeIf(square -> arena.map.terrainAt(square) != from
                    || (to == Terrain.FULL_COVER
                            && Iterables.any(
                                    arena.creatures, each -> each.isInFight() && each.place.distanceTo(square) == 0)));
            return squares;
        }

        @Override
        public void run(Arena arena, Scope scope) {
            MapChanges.changeTerrain(arena, squares(arena, scope), to, scope.cause());
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !squares(arena, scope).isEmpty();
        }

        @Override
        public String text() {
            String where = shape.offsets().size() == 1 ? " on " : " in a " + shape.text() + " area on ";
            return named(from) + where + Grammar.one(centre) + " becomes " + named(to);
        }

        private static String named(Terrain terrain) {
            String name = Grammar.title(Wording.words(terrain).replace(' ', '-'));
            return terrain == Terrain.OPEN ? "open ground" : terrain == Terrain.DIFFICULT ? name + " Terrain" : name;
        }
    }

    @Word(id = "pick-square", doc = "Asks for a square, which is then the spot.")
    public record PickSquare(
            @Key("within") int within,
            @Key("of") Who of,
            @Key("effect") CombatEffect effect,
            @Key("walls") boolean offersWalls)
            implements AskingEffect {
        private boolean isOpen(Arena arena, Scope scope, Square square) {
            return (offersWalls || arena.map.terrainAt(square) != Terrain.FULL_COVER)
                    && arena.isPossible(effect, scope.at(square));
        }

        private List<Square> around(Arena arena, Scope scope) {
            Footprint centre = arena.placeOf(of, scope);
            // The square is the corner of what is summoned, whose range is measured to its nearest square.
            int size = Effect.partsOf(effect)
                    .mapToInt(part -> part instanceof SummonWords.Summon summon
                            ? summon.sheet().size()
                            : 1)
                    .reduce(1, Math::max);
            return centre == null
                    ? List.of()
                    : arena.map.around(centre, within + size - 1).stream()
                            .filter(corner -> arena.map.place(corner, size).distanceTo(centre) <= within
                                    && !Seclusion.parts(arena, centre, arena.map.place(corner, size)))
                            .toList();
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            List<ChoiceOption> options = new ArrayList<>();
            for (Square square : around(arena, scope)) {
                if (isOpen(arena, scope, square)) {
                    options.add(arena.map.option(square));
                }
            }
            return options.isEmpty()
                    ? null
                    : Seats.choice(
                            arena,
                            "square",
                            scope.chooser(arena),
                            "which square, for " + Causes.name(arena, scope.cause()) + "?",
                            options);
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            arena.then(effect, scope.at(Square.parse(picks.get(0))));
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            Footprint centre = arena.placeOf(of, scope);
            return centre != null
                    && (isOpen(arena, scope, centre.corner())
                            || Iterables.any(around(arena, scope), square -> isOpen(arena, scope, square)));
        }

        @Override
        public String text() {
            String where =
                    within >= Grammar.UNLIMITED ? "any square" : "a square " + Grammar.within(Amount.of(within), of);
            return "choose " + where + (effect.text().startsWith("summon ") ? " and " : ". ") + effect.text();
        }
    }

    @Word(id = "demolish", doc = "Destroys one square of cover, or one object.")
    public record Demolish(@Key("within") int within) implements AskingEffect {
        private List<Square> squares(Arena arena, Scope scope) {
            return arena.map.around(arena.get(scope.self()).place, within).stream()
                    .filter(square ->
                            isCover(arena, square) || objectOn(arena, square).isPresent())
                    .toList();
        }

        private static boolean isCover(Arena arena, Square square) {
            Terrain terrain = arena.map.terrainAt(square);
            return terrain == Terrain.LOW_COVER || terrain == Terrain.FULL_COVER;
        }

        private static Optional<Fighter> objectOn(Arena arena, Square square) {
            return arena.creatures.stream()
                    .filter(each -> each.isObject()
                            && each.isInFight()
                            && each.place.distanceTo(square) == 0
                            && !arena.is(each, CombatStats.UNTARGETABLE))
                    .findFirst();
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !squares(arena, scope).isEmpty();
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            List<Square> squares = squares(arena, scope);
            return squares.isEmpty()
                    ? null
                    : Seats.choice(
                            arena,
                            "square",
                            scope.chooser(arena),
                            "destroy what?",
                            Lists.transform(squares, arena.map::option));
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            Square square = Square.parse(picks.get(0));
            objectOn(arena, square)
                    .ifPresentOrElse(
                            object -> arena.then(HealthEffects.takeOut(Who.TARGET), scope.aimedAt(object.index)),
                            () -> MapChanges.changeTerrain(arena, List.of(square), Terrain.OPEN, scope.cause()));
        }

        @Override
        public String text() {
            return "destroy one square of cover or one object " + Grammar.within(Amount.of(within), Who.YOU);
        }
    }
}
