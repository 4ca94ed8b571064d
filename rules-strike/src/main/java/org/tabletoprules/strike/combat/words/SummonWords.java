package org.tabletoprules.strike.combat.words;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.SummonEffects.Timing;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.CreatureEffect;
import org.tabletoprules.strike.combat.engine.EffectLines;
import org.tabletoprules.strike.combat.engine.Initiative;
import org.tabletoprules.strike.combat.engine.Placing;
import org.tabletoprules.strike.combat.engine.Roster;
import org.tabletoprules.strike.combat.engine.TurnOrder;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.MoveCosts;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Space;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Seclusion;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.FeatureText;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.text.Voice;

/** The effects that bring creatures in, change them and send them away. {@link SummonEffects} makes them. */
public final class SummonWords {
    private SummonWords() {}

    private static String introduced(Combatant sheet) {
        return (sheet.name().startsWith("The ") ? sheet.name() : Grammar.article(sheet.name()))
                + (sheet.rank() == CombatRank.GOON ? "" : " (" + sheet.hitPoints() + " HP)");
    }

    private static void serve(Arena arena, int index, Fighter master) {
        Fighter servant = arena.edit(index);
        if (!servant.isHero() && !isAbove(arena, index, master)) {
            servant.master = master.index;
            servant.side = master.side;
            servant.seat = master.seat;
        }
    }

    private static boolean isAbove(Arena arena, int index, Fighter other) {
        return other.index == index || (other.master != Scope.NOBODY && isAbove(arena, index, arena.get(other.master)));
    }

    private static int bring(Arena arena, Scope scope, Combatant sheet, Square square) {
        Fighter master = arena.get(scope.self());
        int index = Roster.add(arena, sheet, master.side, Roster.symbolFor(sheet), square).index;
        serve(arena, index, master);
        Roster.enter(arena, index, scope.cause());
        return index;
    }

    private static int nextSlotOf(Arena arena, int creature) {
        for (int position = arena.cursor + 1; position < arena.order.size(); position++) {
            if (arena.order.get(position).creature() == creature) {
                return position;
            }
        }
        return TurnOrder.positionOf(arena, creature);
    }

    /** Whether a creature's next turn is in the next round, at the place in the order that has come up now. */
    private static boolean isARoundAway(Arena arena, int creature) {
        boolean goesAgain = arena.active == creature
                && arena.turnsInARow <= arena.stat(arena.get(creature), CombatStats.EXTRA_TURNS);
        return nextSlotOf(arena, creature) == arena.cursor && !goesAgain;
    }

    @Word(id = "summon", doc = "Puts a new creature of yours on the spot.")
    public record Summon(
            @Key("sheet") Combatant sheet,
            @Key("timing") Timing timing,
            @Key("then") CombatEffect then) implements Effect {
        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            if (scope.square() == null || Roster.isFull(arena)) {
                return false;
            }
            Fighter master = arena.get(scope.self());
            Footprint place = arena.map.place(scope.square(), sheet.size());
            return Space.isVacant(arena, master, place) && !MoveCosts.isBarred(arena, master, place);
        }

        @Override
        public void run(Arena arena, Scope scope) {
            if (!isPossible(arena, scope)) {
                return;
            }
            int index = bring(arena, scope, sheet, requireNonNull(scope.square()));
            int owner = TurnOrder.ownerOfTurn(arena, arena.get(scope.self()));
            boolean isMastersSlot = arena.cursor >= 0
                    && arena.cursor < arena.order.size()
                    && arena.order.get(arena.cursor).creature() == owner;
            int position = isMastersSlot && timing != Timing.AFTER_NEXT_TURN ? arena.cursor : nextSlotOf(arena, owner);
            if (timing == Timing.WITH_MASTER || position < 0) {
                arena.edit(index).sharesTurn = true;
            } else {
                arena.edit(index).arrival =
                        timing == Timing.AFTER_NEXT_TURN && isARoundAway(arena, owner) ? arena.round + 1 : 0;
                TurnOrder.insert(
                        arena,
                        position + 1,
                        new Arena.Slot(index, arena.order.get(position).count()));
            }
            arena.then(then, scope.aimedAt(index));
        }

        @Override
        public String text() {
            String acts = switch (timing) {
                case WITH_MASTER -> "";
                case AFTER_THIS_TURN -> ", to act straight after you";
                case AFTER_NEXT_TURN -> ", to act straight after you from your next turn on";
            };
            return "summon " + introduced(sheet) + " there" + acts + Grammar.thenOn(Voice.IT, then);
        }
    }

    @Word(id = "build-wall", doc = "Asks for joined squares, and puts an object on each.")
    public record BuildWall(
            @Key("block") Combatant block,
            @Key("squares") int squares,
            @Key("range") int range,
            @Key("built") int built)
            implements AskingEffect {
        public static final ChoiceOption STOP = ChoiceOption.of("stop", "Stop");

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            Fighter self = arena.get(scope.self());
            List<Fighter> earlier = arena.creatures.subList(arena.creatures.size() - built, arena.creatures.size());
            List<ChoiceOption> options = new ArrayList<>();
            for (Square square : Roster.isFull(arena) ? List.<Square>of() : arena.map.around(self.place, range)) {
                if ((built == 0 || Iterables.any(earlier, other -> isSideBySide(other.place, square)))
                        && !Seclusion.parts(arena, self.place, arena.map.place(square, 1))
                        && Space.isVacant(arena, self, arena.map.place(square, 1))) {
                    options.add(arena.map.option(square));
                }
            }
            if (options.isEmpty()) {
                return null;
            }
            options.add(0, STOP);
            return Seats.choice(
                    arena, "wall", scope.chooser(arena), "where is square " + (built + 1) + " of the wall?", options);
        }

        private static boolean isSideBySide(Footprint place, Square square) {
            Square seen = place.edges().seenFrom(place.corner(), square);
            return Math.abs(place.column() - seen.column()) + Math.abs(place.row() - seen.row()) == 1;
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            if (!picks.contains(STOP.id())) {
                bring(arena, scope, block, Square.parse(picks.get(0)));
                if (built + 1 < squares) {
                    new BuildWall(block, squares, range, built + 1).run(arena, scope);
                }
            }
        }

        @Override
        public String text() {
            return "build a wall of up to " + squares + " joined squares " + Grammar.within(Amount.of(range), Who.YOU)
                    + ", with " + block.hitPoints() + " HP each"
                    + block.features().stream()
                            .map(trait -> ". " + FeatureText.whileThere(trait))
                            .collect(joining());
        }
    }

    @Word(id = "raise", doc = "Stands up those Taken Out as your creatures.")
    public record Raise(@Key("who") Who who, @Key("sheet") Optional<Combatant> sheet) implements CreatureEffect {
        /** Its ways of moving, and what it has done to those who fought it. */
        private static final List<CombatStat> KEPT = List.of(
                CombatStats.SPEED,
                CombatStats.SHIFT_LENGTH,
                CombatStats.NO_SHIFTING,
                CombatStats.IMMOBILE,
                CombatStats.IGNORES_TERRAIN,
                CombatStats.IGNORES_HAZARDS,
                CombatStats.PASSES_WALLS,
                CombatStats.SICKENS,
                CombatStats.CURSES);

        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter body) {
            return body.presence == Presence.TAKEN_OUT && !body.isHero();
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter body) {
            Fighter self = arena.get(scope.self());
            Combatant form = sheet.orElse(self.sheet);
            serve(arena, body.index, sheet.isEmpty() && self.master != Scope.NOBODY ? arena.get(self.master) : self);
            Roster.dress(arena, body.index, shapedLike(body.sheet, form));
            if (form.initiative().size() <= 1) {
                TurnOrder.keepOnePlace(arena, body.index);
            }
            Roster.enter(arena, body.index, scope.cause());
        }

        private static Combatant shapedLike(Combatant body, Combatant form) {
            Predicate<CombatFeature> isKept = trait -> trait.tags().contains(Tags.MOVEMENT)
                    || (!trait.modifiers().isEmpty()
                            && trait.triggers().isEmpty()
                            && trait.modifiers().stream().allMatch(each -> KEPT.contains(each.stat())));
            return form.withSize(body.size())
                    .withSpeed(body.speed())
                    .withFeatures(Stream.concat(
                                    form.features().stream().filter(isKept.negate()),
                                    body.features().stream().filter(isKept))
                            .toList());
        }

        @Override
        public String text() {
            return Grammar.all(who, "rise") + " as "
                    + sheet.map(form -> introduced(form) + " on your side").orElse("one like you");
        }
    }

    @Word(id = "enthrall", doc = "Makes creatures other than heroes join your side.")
    public record Enthrall(@Key("who") Who who) implements CreatureEffect {
        @Override
        public void affect(Arena arena, Scope scope, Fighter thrall) {
            serve(arena, thrall.index, arena.get(scope.self()));
        }

        @Override
        public String text() {
            return Grammar.all(who, "join") + " your side";
        }
    }

    @Word(id = "transform", doc = "Gives creatures another stat block.")
    public record Transform(
            @Key("who") Who who, @Key("sheet") Combatant sheet) implements CreatureEffect {
        @Override
        public void affect(Arena arena, Scope scope, Fighter creature) {
            Fighter changed = Roster.dress(arena, creature.index, sheet);
            arena.setHeld(
                    creature.index,
                    Stream.concat(
                                    changed.profile.held.stream(),
                                    creature.profile.held.stream().filter(held -> !held.isInnate()))
                            .toList());
            arena.tell(
                    FightEvents.Transformed.class,
                    () -> new FightEvents.Transformed(creature.name(), sheet.name(), scope.cause()));
            Placing.settle(arena, creature.index);
        }

        @Override
        public String text() {
            return Grammar.all(who, "become") + " " + sheet.name();
        }
    }

    @Word(id = "set-presence", doc = "Sends creatures off the map or out of the fight, or brings them back.")
    public record SetPresence(
            @Key("who") Who who, @Key("presence") Presence presence) implements CreatureEffect {
        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter creature) {
            return presence == Presence.IN_FIGHT ? creature.presence == Presence.AWAY : creature.isInFight();
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter creature) {
            if (presence == Presence.IN_FIGHT) {
                Roster.enter(arena, creature.index, scope.cause());
            } else {
                Roster.leave(
                        arena, creature.index, presence == Presence.AWAY ? presence : Presence.GONE, scope.cause());
            }
        }

        @Override
        public String text() {
            return presence == Presence.IN_FIGHT
                    ? Grammar.all(who, "return") + " to the map"
                    : Grammar.all(who, "leave") + " the " + (presence == Presence.AWAY ? "map" : "fight");
        }

        @Override
        public Optional<Who> hurts() {
            return presence != Presence.IN_FIGHT ? Optional.of(who) : Optional.empty();
        }
    }

    @Word(id = "appear", doc = "Brings in a creature of yours, as near another as there is room.")
    public record Appear(
            @Key("sheet") Combatant sheet,
            @Key("near") Who near,
            @Key("first") SummonEffects.FirstTurn first,
            @Key("then") CombatEffect then)
            implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Footprint anchor = arena.placeOf(near, scope);
            Fighter host = arena.first(near, scope);
            if (anchor == null
                    || Roster.isFull(arena)
                    || (host != null && EffectLines.isSheltered(arena, scope, host))) {
                return;
            }
            Fighter master = arena.get(scope.self());
            Fighter newcomer = Roster.add(arena, sheet, master.side, Roster.symbolFor(sheet), anchor.corner());
            newcomer.master = master.index;
            newcomer.seat = master.seat;
            Optional<Footprint> place = placeFor(arena, newcomer, anchor, host != null && host.isInFight() ? 1 : 0);
            if (place.isEmpty()) {
                Roster.leave(arena, newcomer.index, Presence.GONE, "no-room");
                return;
            }
            arena.edit(newcomer.index).place = place.get();
            Roster.enter(arena, newcomer.index, scope.cause());
            schedule(arena, newcomer.index, master.index);
            arena.then(then, scope.aimedAt(newcomer.index));
        }

        /** Of the nearest free places, the one nearest to an enemy. With no other room, a Mob shares the anchor's. */
        private static Optional<Footprint> placeFor(Arena arena, Fighter newcomer, Footprint anchor, int least) {
            boolean isInside = MoveCosts.isBarred(arena, newcomer, arena.get(newcomer.master).place);
            IntStream outward = IntStream.rangeClosed(least, Math.max(arena.map.width(), arena.map.height()));
            return IntStream.concat(outward, IntStream.range(0, least))
                    .mapToObj(distance -> arena.map.around(anchor, distance + newcomer.size() - 1).stream()
                            .map(corner -> arena.map.place(corner, newcomer.size()))
                            .filter(place -> place.distanceTo(anchor) == distance
                                    && Space.fits(arena, newcomer, place)
                                    && (isInside || !MoveCosts.isBarred(arena, newcomer, place))
                                    && !Seclusion.parts(arena, anchor, place))
                            .min(Comparator.comparingInt(place -> toEnemy(arena, newcomer, place))))
                    .flatMap(Optional::stream)
                    .findFirst();
        }

        private static int toEnemy(Arena arena, Fighter newcomer, Footprint place) {
            return arena.creatures.stream()
                    .filter(other -> other.isUp() && other.side != newcomer.side && Sight.knows(arena, newcomer, other))
                    .mapToInt(other -> other.place.distanceTo(place))
                    .min()
                    .orElse(0);
        }

        private void schedule(Arena arena, int newcomer, int master) {
            int after =
                    first == SummonEffects.FirstTurn.AFTER_YOUR_NEXT_TURN ? nextSlotOf(arena, master) : arena.cursor;
            if (first == SummonEffects.FirstTurn.ON_ITS_OWN_INITIATIVE || after < 0 || after >= arena.order.size()) {
                arena.then(new Initiative(false));
                return;
            }
            if (first == SummonEffects.FirstTurn.ON_THIS_COUNT_NEXT_ROUND
                    || (first == SummonEffects.FirstTurn.AFTER_YOUR_NEXT_TURN && isARoundAway(arena, master))) {
                arena.edit(newcomer).arrival = arena.round + 1;
            }
            TurnOrder.insert(
                    arena,
                    after + 1,
                    new Arena.Slot(newcomer, arena.order.get(after).count()));
        }

        @Override
        public String text() {
            return introduced(sheet) + " appears beside " + Grammar.one(near) + ", to act "
                    + Wording.words(first).replace("initiative", "Initiative") + Grammar.thenOn(Voice.IT, then);
        }
    }
}
