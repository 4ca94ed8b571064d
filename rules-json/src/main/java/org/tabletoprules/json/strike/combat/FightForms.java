package org.tabletoprules.json.strike.combat;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.LASTING;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.PRESENCE;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.SIDE;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.SQUARE;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.WHO;
import static org.tabletoprules.json.strike.combat.PowerForms.FEATURE;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSortedMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.json.core.PlayForms;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.engine.Arena.Note;
import org.tabletoprules.strike.combat.engine.Arena.Slot;
import org.tabletoprules.strike.combat.engine.Arena.Terms;
import org.tabletoprules.strike.combat.engine.Budget;
import org.tabletoprules.strike.combat.engine.Checkpoint;
import org.tabletoprules.strike.combat.engine.CreatureState;
import org.tabletoprules.strike.combat.engine.HeldFeature;
import org.tabletoprules.strike.combat.engine.Zone;
import org.tabletoprules.strike.combat.stored.Checkpoints;

/** A fight at a checkpoint. Creatures go by their place in its list, and -1 is nobody. */
final class FightForms {
    private static final Shape<HeldFeature> HELD = held();
    private static final Shape<Zone> ZONE = form(Zone.class, "combat.zone")
            .from(
                    key("squares", SQUARE.set(), Zone::squares, ImmutableSet.of()),
                    key("held", HELD, Zone::held),
                    key("affects", WHO, Zone::affects),
                    Zone::new);
    private static final Shape<Terms> TERMS = form(Terms.class, "combat.terms")
            .from(
                    text("goal", Terms::goal),
                    number("roundLimit", Terms::roundLimit),
                    list("houseRules", FEATURE, Terms::houseRules),
                    Terms::new);
    private static final Shape<Slot> SLOT = form(Slot.class, "combat.slot")
            .from(number("creature", Slot::creature), number("count", Slot::count), Slot::new);
    private static final Shape<Note> NOTE = form(Note.class, "combat.note")
            .from(
                    text("key", Note::key),
                    number("owner", Note::owner),
                    number("other", Note::other),
                    flag("perRound", Note::isPerRound),
                    Note::new);

    private FightForms() {}

    static Form<Fight, Fight> fight() {
        Key<Fight, Terms> terms = key("terms", TERMS, part(Checkpoint::terms));
        Key<Fight, ImmutableList<String>> rows = key("map", TEXT.list(), part(Checkpoint::rows));
        Key<Fight, ImmutableList<String>> heights = list("heights", TEXT, part(Checkpoint::heights));
        Key<Fight, ImmutableList<CreatureState>> creatures = list("creatures", creature(), part(Checkpoint::creatures));
        Key<Fight, ImmutableList<Zone>> zones = list("zones", ZONE, part(Checkpoint::zones));
        Key<Fight, ImmutableList<Slot>> order = list("order", SLOT, part(Checkpoint::order));
        Key<Fight, ImmutableList<Note>> notes = list("notes", NOTE, part(Checkpoint::notes));
        Key<Fight, Integer> round = number("round", part(Checkpoint::round));
        Key<Fight, Integer> cursor = number("cursor", part(Checkpoint::cursor));
        Key<Fight, Integer> active = number("active", part(Checkpoint::active));
        Key<Fight, Integer> turnsInARow = number("turnsInARow", part(Checkpoint::turnsInARow));
        Key<Fight, Integer> gameMasterPoints = number("gameMasterPoints", part(Checkpoint::gameMasterPoints));
        Key<Fight, Optional<String>> ending = optional("ending", TEXT, part(Checkpoint::ending));
        return form(Fight.class, "combat.fight")
                .from(
                        List.of(
                                terms,
                                rows,
                                heights,
                                creatures,
                                zones,
                                order,
                                notes,
                                round,
                                cursor,
                                active,
                                turnsInARow,
                                gameMasterPoints,
                                ending),
                        given -> Checkpoints.restore(new Checkpoint(
                                terms.from(given),
                                rows.from(given),
                                heights.from(given),
                                creatures.from(given),
                                zones.from(given),
                                order.from(given),
                                notes.from(given),
                                round.from(given),
                                cursor.from(given),
                                active.from(given),
                                turnsInARow.from(given),
                                gameMasterPoints.from(given),
                                ending.from(given))));
    }

    private static <V> Function<Fight, V> part(Function<Checkpoint, V> getter) {
        return getter.compose(Checkpoints::of);
    }

    private static Shape<CreatureState> creature() {
        Key<CreatureState, String> name = text("name", CreatureState::name);
        Key<CreatureState, String> symbol = text("symbol", CreatureState::symbol);
        Key<CreatureState, Combatant> sheet = key("sheet", CombatantForms.COMBATANT, CreatureState::sheet);
        Key<CreatureState, CombatSide> side = key("side", SIDE, CreatureState::side);
        Key<CreatureState, Integer> master = number("master", CreatureState::master);
        Key<CreatureState, Presence> presence = key("presence", PRESENCE, CreatureState::presence);
        Key<CreatureState, Square> square = key("square", SQUARE, CreatureState::square);
        Key<CreatureState, Integer> hitPoints = number("hitPoints", CreatureState::hitPoints);
        Key<CreatureState, Integer> buffer = number("buffer", CreatureState::buffer);
        Key<CreatureState, ImmutableList<HeldFeature>> held = list("held", HELD, CreatureState::held);
        Key<CreatureState, ImmutableMap<String, Integer>> counters =
                key("counters", INT.byName(), CreatureState::counters, ImmutableMap.of());
        Key<CreatureState, Budget> budget = key("budget", budget(), CreatureState::budget);
        Key<CreatureState, Integer> moved = number("moved", CreatureState::moved);
        Key<CreatureState, Integer> lastMove = number("lastMove", CreatureState::lastMove);
        Key<CreatureState, Integer> arrival = number("arrival", CreatureState::arrival);
        Key<CreatureState, Seat> seat = key("seat", PlayForms.SEAT, CreatureState::seat);
        Key<CreatureState, Boolean> sharesTurn = flag("sharesTurn", CreatureState::sharesTurn);
        Key<CreatureState, Boolean> isDelaying = flag("delaying", CreatureState::isDelaying);
        Key<CreatureState, Boolean> isLurking = flag("lurking", CreatureState::isLurking);
        return form(CreatureState.class, "combat.creature-state")
                .from(
                        List.of(
                                name,
                                symbol,
                                sheet,
                                side,
                                master,
                                presence,
                                square,
                                hitPoints,
                                buffer,
                                held,
                                counters,
                                budget,
                                moved,
                                lastMove,
                                arrival,
                                seat,
                                sharesTurn,
                                isDelaying,
                                isLurking),
                        given -> new CreatureState(
                                name.from(given),
                                symbol.from(given),
                                sheet.from(given),
                                side.from(given),
                                master.from(given),
                                presence.from(given),
                                square.from(given),
                                hitPoints.from(given),
                                buffer.from(given),
                                held.from(given),
                                ImmutableSortedMap.copyOf(counters.from(given)),
                                budget.from(given),
                                moved.from(given),
                                lastMove.from(given),
                                arrival.from(given),
                                seat.from(given),
                                sharesTurn.from(given),
                                isDelaying.from(given),
                                isLurking.from(given)));
    }

    private static Shape<HeldFeature> held() {
        Key<HeldFeature, CombatFeature> feature = key("feature", FEATURE, HeldFeature::feature);
        Key<HeldFeature, Boolean> isInnate = flag("innate", HeldFeature::isInnate);
        Key<HeldFeature, Integer> giver = number("giver", HeldFeature::giver);
        Key<HeldFeature, Integer> noted = number("noted", HeldFeature::noted);
        Key<HeldFeature, Integer> number = number("number", HeldFeature::number);
        Key<HeldFeature, Optional<Square>> square = optional("square", SQUARE, HeldFeature::square);
        Key<HeldFeature, String> cause = text("cause", HeldFeature::cause);
        Key<HeldFeature, Lasting> lasting = key("lasting", LASTING, HeldFeature::lasting);
        Key<HeldFeature, Integer> turnsLeft = number("turnsLeft", HeldFeature::turnsLeft);
        return form(HeldFeature.class, "combat.held")
                .from(
                        List.of(feature, isInnate, giver, noted, number, square, cause, lasting, turnsLeft),
                        given -> new HeldFeature(
                                feature.from(given),
                                isInnate.from(given),
                                giver.from(given),
                                noted.from(given),
                                number.from(given),
                                square.from(given),
                                cause.from(given),
                                lasting.from(given),
                                turnsLeft.from(given)));
    }

    private static Shape<Budget> budget() {
        Key<Budget, Integer> attacks = number("attacks", Budget::attacks);
        Key<Budget, Integer> moves = number("moves", Budget::moves);
        Key<Budget, Integer> roles = number("roles", Budget::roles);
        Key<Budget, Integer> movement = number("movement", Budget::movement);
        Key<Budget, Integer> taken = number("taken", Budget::taken);
        Key<Budget, Boolean> isEnded = flag("ended", Budget::isEnded);
        return form(Budget.class, "combat.budget")
                .from(
                        List.of(attacks, moves, roles, movement, taken, isEnded),
                        given -> new Budget(
                                attacks.from(given),
                                moves.from(given),
                                roles.from(given),
                                movement.from(given),
                                taken.from(given),
                                isEnded.from(given)));
    }
}
