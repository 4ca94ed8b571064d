package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.engine.Checkpoint;
import org.tabletoprules.strike.combat.engine.DamageSoFar;
import org.tabletoprules.strike.combat.engine.Roster;
import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.engine.Victory;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Zone;
import org.tabletoprules.strike.combat.view.Guesses;

/** Takes the {@link Secrets} out of a fight. */
final class Views {
    private static final Combatant STRANGER = Combatant.of("Unknown", CombatRank.STANDARD, 1);

    private Views() {}

    /** The fight as a seat may read it. It keeps no work but what the seat may see being done. */
    static Fight masked(Fight fight, Seat seat) {
        Arena arena = fight.arena;
        Arena known = knownTo(arena, seat);
        boolean isAsked = arena.choice == null
                ? fight.pendingRoll()
                        .filter(roll -> roll.isSecret() && !roll.seat().equals(seat))
                        .isEmpty()
                : seat.isGameMaster()
                        || arena.choice.seat().equals(seat)
                        || !(arena.choice.seat().isGameMaster() || arena.choice.isSecret());
        if (known == arena && isAsked && (seat.isGameMaster() || arena.opening == null)) {
            return fight;
        }
        boolean isBetweenActions = arena.stack.equals(Checkpoint.stackOf(arena))
                && (arena.round == 0 ? isAsked : known.active == Scope.NOBODY || !isUnknown(known, known.active));
        Arena view = isBetweenActions || !isAsked ? withoutStrangers(known) : new Arena(known);
        if (isBetweenActions) {
            view.stack.addAll(Checkpoint.stackOf(view));
        }
        view.choice = isAsked ? arena.choice : null;
        return new Fight(view);
    }

    /** With a blank stranger in place of each secret creature, so that the work in hand can go on. */
    static Arena knownTo(Arena arena, Seat seat) {
        Arena view = arena;
        if (!seat.isGameMaster() && arena.map.hasMarks()) {
            view = new Arena(arena);
            view.setMap(arena.map.withoutMarks());
        }
        if (!seat.isGameMaster() && Iterables.any(arena.terms.houseRules(), Secrets::isSecret)) {
            view = new Arena(
                    view,
                    arena.terms.withHouseRules(
                            Iterables.filter(arena.terms.houseRules(), rule -> !Secrets.isSecret(rule))));
        }
        for (Fighter creature : arena.creatures) {
            if (!seat.isGameMaster() && creature.presence != Presence.UNKNOWN && Secrets.isSecret(arena, creature)) {
                view = view == arena ? new Arena(arena) : view;
                view.creatures.set(creature.index, stranger(arena, creature.index));
                view.featuresChanged();
                continue;
            }
            if (!seat.isGameMaster() && Secrets.hasSecretBlock(arena, creature)) {
                view = view == arena ? new Arena(arena) : view;
                Fighter guess = Guesses.of(arena, creature);
                view.creatures.set(creature.index, guess);
                view.stack.replaceAll(frame -> frame instanceof DamageSoFar dealt ? dealt.guessing(guess) : frame);
                view.featuresChanged();
            }
            if (creature.profile.hasSecrets
                    && Iterables.any(creature.profile.held, held -> Secrets.isKeptFrom(arena, held, seat))) {
                view = view == arena ? new Arena(arena) : view;
                view.setHeld(
                        creature.index,
                        view.get(creature.index).profile.held.stream()
                                .filter(held -> !Secrets.isKeptFrom(arena, held, seat))
                                .toList());
            }
        }
        return view;
    }

    /** The same position, with every stat block known to the players. */
    static Arena opened(Arena arena) {
        if (!arena.keepsStatBlocks) {
            return arena;
        }
        Arena opened = new Arena(
                arena,
                arena.terms.withHouseRules(
                        Iterables.concat(arena.terms.houseRules(), List.of(CombatVariants.OPEN_STAT_BLOCKS))));
        opened.choice = arena.choice;
        opened.opening = arena.opening == null ? null : opened(arena.opening);
        return opened;
    }

    private static boolean isUnknown(Arena arena, int index) {
        return index != Scope.NOBODY && arena.get(index).presence == Presence.UNKNOWN;
    }

    /**
     * Numbers the known creatures afresh, since a gap would tell how many others there are. One stranger stands for them
     * all where the players can tell that someone is there: it gave them something, or it keeps the fight going.
     */
    private static Arena withoutStrangers(Arena arena) {
        List<Integer> kept = arena.creatures.stream()
                .map(creature -> creature.index)
                .filter(index -> !isUnknown(arena, index))
                .toList();
        boolean[] needsStranger = {false};
        IntUnaryOperator renumbered = index -> {
            needsStranger[0] |= isUnknown(arena, index);
            return isUnknown(arena, index) ? kept.size() : kept.indexOf(index);
        };
        Arena view = new Arena(arena);
        List.of(view.creatures, view.stack, view.open, view.notes).forEach(List::clear);
        boolean isWhole = kept.size() == arena.creatures.size();
        kept.forEach(
                index -> view.add(isWhole ? arena.get(index) : arena.get(index).renumbered(renumbered)));
        view.setZones(Lists.transform(
                arena.zones, zone -> new Zone(zone.squares(), zone.held().renumbered(renumbered), zone.affects())));
        for (Arena.Note note : arena.notes) {
            if (!isUnknown(arena, note.owner()) && !isUnknown(arena, note.other())) {
                view.notes.add(new Arena.Note(
                        note.key(), kept.indexOf(note.owner()), kept.indexOf(note.other()), note.isPerRound()));
            }
        }
        view.order = knownSlots(arena.order, kept);
        int passed = Math.min(arena.cursor + 1, arena.order.size());
        view.cursor -= passed - knownSlots(arena.order.subList(0, passed), kept).size();
        view.active = kept.indexOf(arena.active);
        if (needsStranger[0] || (Victory.isDecided(view) && !Victory.isDecided(arena))) {
            view.add(stranger(arena, kept.size()));
        }
        return view;
    }

    private static ImmutableList<Arena.Slot> knownSlots(List<Arena.Slot> slots, List<Integer> kept) {
        return slots.stream()
                .filter(slot -> kept.contains(slot.creature()))
                .map(slot -> new Arena.Slot(kept.indexOf(slot.creature()), slot.count()))
                .collect(toImmutableList());
    }

    private static Fighter stranger(Arena arena, int index) {
        Fighter stranger = Roster.fighter(
                arena.map, index, "Unknown " + (index + 1), '?', STRANGER, CombatSide.MONSTERS, new Square(0, 0));
        stranger.presence = Presence.UNKNOWN;
        return stranger;
    }
}
