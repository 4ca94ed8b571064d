package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.grid.Grid;
import org.tabletoprules.strike.combat.state.Budget;
import org.tabletoprules.strike.combat.state.Counts;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Profile;

/** Everything about a creature, as data. */
public record CreatureState(
        @Key("name") String name,
        @Key("symbol") String symbol,
        @Key("sheet") Combatant sheet,
        @Key("side") CombatSide side,
        @Key("master") int master,
        @Key("presence") Presence presence,
        @Key("square") Square square,
        @Key("hitPoints") int hitPoints,
        @Key("buffer") int buffer,
        @Key("held") ImmutableList<HeldFeature> held,
        @Key("counters") ImmutableSortedMap<String, Integer> counters,
        @Key("budget") Budget budget,
        @Key("moved") int moved,
        @Key("lastMove") int lastMove,
        @Key("arrival") int arrival,
        @Key("seat") Seat seat,
        @Key("sharesTurn") boolean sharesTurn,
        @Key("delaying") boolean isDelaying,
        @Key("lurking") boolean isLurking) {

    static CreatureState of(Fighter own) {
        return new CreatureState(
                own.name(),
                String.valueOf(own.symbol),
                own.sheet,
                own.side,
                own.master,
                own.presence,
                own.place.corner(),
                own.hitPoints,
                own.buffer,
                own.profile.held,
                own.counters.toMap(),
                own.budget,
                own.moved,
                own.lastMove,
                own.arrival,
                own.seat,
                own.sharesTurn,
                own.isDelaying,
                own.isLurking);
    }

    Fighter restored(int index, Grid map) {
        Profile profile = Innate.profileOf(sheet).withHeld(held);
        Fighter creature = new Fighter(
                index, name, (symbol + "?").charAt(0), sheet, profile, side, map.place(square, profile.size));
        creature.seat = seat;
        creature.hitPoints = hitPoints;
        creature.master = master;
        creature.presence = presence;
        creature.buffer = buffer;
        creature.counters = Counts.of(counters);
        creature.budget = budget;
        creature.moved = moved;
        creature.lastMove = lastMove;
        creature.arrival = arrival;
        creature.sharesTurn = sharesTurn;
        creature.isDelaying = isDelaying;
        creature.isLurking = isLurking;
        return creature;
    }
}
