package org.tabletoprules.strike.combat.state;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.grid.Footprint;

/** The state of one creature. {@link Arena#edit} gives a fresh copy to change, so no other state of the fight sees it change. */
public final class Fighter {

    public final int index;
    public final ChoiceOption option;
    public final char symbol;
    public Combatant sheet;
    public CombatSide side;
    public Seat seat;
    public Footprint place;
    public Profile profile;
    public int hitPoints;
    public int master = Scope.NOBODY;
    public Presence presence = Presence.IN_FIGHT;
    public int buffer;
    public Counts counters;
    public Budget budget = Budget.NONE;
    public int moved;
    public int lastMove;
    public int arrival;
    public boolean sharesTurn;
    public boolean isDelaying;
    public boolean isLurking;

    public Fighter(
            int index, String name, char symbol, Combatant sheet, Profile profile, CombatSide side, Footprint place) {
        this.index = index;
        this.option = ChoiceOption.of(name);
        this.symbol = symbol;
        this.sheet = sheet;
        this.side = side;
        this.seat = side == CombatSide.HEROES ? Seat.of(name) : Seat.GAME_MASTER;
        this.profile = profile;
        this.place = place;
        this.hitPoints = profile.maxHitPoints;
        this.counters = Counts.of(Counter.startingWith(sheet));
    }

    public Fighter(Fighter other) {
        this(other, other.index);
    }

    private Fighter(Fighter other, int index) {
        this.index = index;
        option = other.option;
        symbol = other.symbol;
        sheet = other.sheet;
        side = other.side;
        seat = other.seat;
        place = other.place;
        profile = other.profile;
        hitPoints = other.hitPoints;
        master = other.master;
        presence = other.presence;
        buffer = other.buffer;
        counters = other.counters;
        budget = other.budget;
        moved = other.moved;
        lastMove = other.lastMove;
        arrival = other.arrival;
        sharesTurn = other.sharesTurn;
        isDelaying = other.isDelaying;
        isLurking = other.isLurking;
    }

    /** As it would be if every creature had another place in the fight's list. */
    public Fighter renumbered(IntUnaryOperator newIndex) {
        ImmutableList<HeldFeature> held =
                profile.held.stream().map(each -> each.renumbered(newIndex)).collect(toImmutableList());
        Fighter copy = new Fighter(this, newIndex.applyAsInt(index));
        copy.master = newIndex.applyAsInt(master);
        copy.profile = held.equals(profile.held) ? profile : profile.withHeld(held);
        return copy;
    }

    public String id() {
        return option.id();
    }

    public String name() {
        return option.label();
    }

    public int size() {
        return place.size();
    }

    public int maxHitPoints() {
        return profile.maxHitPoints;
    }

    public boolean isInFight() {
        return presence == Presence.IN_FIGHT;
    }

    public boolean isBloodied() {
        return isBloodiedByWounds() || profile.modifies(CombatStats.COUNTS_AS_BLOODIED);
    }

    public int strikes() {
        return count(Counter.STRIKES);
    }

    public int missTokens() {
        return count(Counter.MISS_TOKENS);
    }

    public int actionPoints() {
        return count(Counter.ACTION_POINTS);
    }

    public boolean holds(CombatFeature feature) {
        return profile.holds(feature.id(), Scope.NOBODY);
    }

    public int count(Counter counter) {
        return counters.get(counter.id());
    }

    public boolean isBloodiedByWounds() {
        return hitPoints <= maxHitPoints() / 2 && !profile.modifies(CombatStats.NEVER_BLOODIED);
    }

    public boolean isOnMap() {
        return presence == Presence.IN_FIGHT || presence == Presence.TAKEN_OUT;
    }

    public boolean isDown() {
        return hitPoints <= 0 || presence == Presence.TAKEN_OUT;
    }

    public boolean isUp() {
        return isInFight() && hitPoints > 0;
    }

    public boolean isHero() {
        return sheet.rank() == CombatRank.HERO;
    }

    public boolean isObject() {
        return sheet.rank() == CombatRank.OBJECT || profile.isTrap;
    }

    /** Such as the Spirit of Disco, which has a square only because everything in a fight must. */
    public boolean isBodiless() {
        return isObject() && !isTrap() && profile.modifies(CombatStats.SHARES_SQUARES);
    }

    public boolean isTrap() {
        return profile.isTrap;
    }

    public int distanceTo(Fighter other) {
        return place.distanceTo(other.place);
    }

    private List<Object> identity() {
        return List.of(
                option,
                symbol,
                sheet,
                side,
                master,
                presence,
                place,
                hitPoints,
                buffer,
                profile.held,
                counters,
                budget,
                moved,
                lastMove,
                arrival,
                seat,
                sharesTurn,
                isDelaying,
                isLurking);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Fighter that && identity().equals(that.identity()));
    }

    @Override
    public int hashCode() {
        return Objects.hash(index, place, hitPoints, profile.held.size(), counters, budget);
    }

    /** What it has been given, without its own traits. */
    public List<HeldFeature> statuses() {
        return profile.held.stream().filter(held -> !held.isInnate()).toList();
    }
}
