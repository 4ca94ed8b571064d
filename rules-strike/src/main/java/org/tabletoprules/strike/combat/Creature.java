package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Sets;
import java.util.Optional;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.names.NamesInPlay;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.text.CardText;
import org.tabletoprules.strike.combat.view.FightText;

/** A read-only view of one combatant as it stands in a {@link Fight}. */
public final class Creature {
    /** A feature that a creature was given during the fight. */
    @Value.Immutable
    public abstract static sealed class Status permits ImmutableStatus {
        Status() {}

        public abstract CombatFeature feature();

        public abstract Lasting lasting();

        /** The id of the power or feature that gave it. */
        public abstract String cause();

        @Override
        public final String toString() {
            return Wording.fitted(feature().name() + " (" + CardText.onSheet(lasting(), "the giver") + ")");
        }
    }

    private final Fighter state;

    Creature(Fighter state) {
        this.state = state;
    }

    /** Its id among the options of a choice. */
    public String id() {
        return state.id();
    }

    /** Differs within a fight, and is how events name it. A second Sniper is "Sniper 2". */
    public String name() {
        return state.name();
    }

    /** How the map draws it. Several creatures may share one. */
    public char symbol() {
        return state.symbol;
    }

    /** Its stat block, without what has happened to it in the fight. */
    public Combatant sheet() {
        return state.sheet;
    }

    public CombatSide side() {
        return state.side;
    }

    public Presence presence() {
        return state.presence;
    }

    /** Its top left square, if it or its body is on the map. */
    public Optional<Square> square() {
        return state.isOnMap() ? Optional.of(state.place.corner()) : Optional.empty();
    }

    /** Squares along each side. */
    public int size() {
        return state.size();
    }

    /**
     * False in a player's view of a monster, until Assess tells them. Its Hit Points and level are then a guess, from its rank,
     * its {@link #damageTaken} and whether it is Bloodied.
     */
    public boolean hasKnownHitPoints() {
        return !Secrets.hasGuessedHitPoints(state);
    }

    /** What it has lost and not regained, which anyone can see. It is 0 for one that is down. */
    public int damageTaken() {
        return Secrets.damageTaken(state);
    }

    /** See {@link #hasKnownHitPoints}. */
    public int hitPoints() {
        return state.hitPoints;
    }

    public int maxHitPoints() {
        return state.maxHitPoints();
    }

    public int bufferPoints() {
        return state.buffer;
    }

    /** Whether its {@link #presence} is {@link Presence#IN_FIGHT}. A hero at 0 HP still is. */
    public boolean isInFight() {
        return state.isInFight();
    }

    /** At half its maximum HP or less, unless a feature says otherwise. */
    public boolean isBloodied() {
        return state.isBloodied();
    }

    public int strikes() {
        return state.strikes();
    }

    public int missTokens() {
        return state.missTokens();
    }

    public int actionPoints() {
        return state.actionPoints();
    }

    /** One of its {@link #counters}, by name. It is 0 if there is none, but a misspelt name is refused. */
    public int counter(String name) {
        NamesInPlay.checkCounter(
                name,
                Sets.union(
                        state.counters.toMap().keySet(), state.sheet.supplies().keySet()));
        return Names.find(state.counters.toMap().keySet(), name)
                .map(id -> state.count(new Counter(id)))
                .orElse(0);
    }

    /** Every counter above 0: tokens, supplies, Strikes, and {@code spent-} uses of powers. */
    public ImmutableSortedMap<String, Integer> counters() {
        return state.counters.toMap();
    }

    /** What it has been given, without its own traits and what zones and auras impose. */
    public ImmutableList<Status> statuses() {
        return state.statuses().stream()
                .map(held -> ImmutableStatus.builder()
                        .feature(held.feature())
                        .lasting(held.lasting())
                        .cause(held.cause())
                        .build())
                .collect(toImmutableList());
    }

    /** Whether it holds a feature that is or includes this one. */
    public boolean has(CombatFeature feature) {
        NamesInPlay.checkLabel(
                feature.id(),
                state.profile.held.stream()
                        .flatMap(held -> held.rules().labels.stream())
                        .toList());
        return state.holds(feature);
    }

    /** Every power that it has now, usable or not. */
    public ImmutableList<CombatPower> powers() {
        return state.profile.powers;
    }

    /** Actions of this kind left in its turn. */
    public int actionsLeft(ActionKind action) {
        return action == ActionKind.ATTACK
                ? state.budget.attacks()
                : action == ActionKind.MOVE
                        ? state.budget.moves()
                        : action == ActionKind.ROLE ? state.budget.roles() : 0;
    }

    /** Squares that it has paid for and not yet moved. */
    public int movementLeft() {
        return state.budget.movement();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Creature that && state.equals(that.state);
    }

    @Override
    public int hashCode() {
        return state.hashCode();
    }

    @Override
    public String toString() {
        return Wording.fitted(FightText.line(state));
    }
}
