package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Auras;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Masks;
import org.tabletoprules.strike.combat.state.Profile;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Selector;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.state.Zone;

/** Finds what answers a moment. With four exceptions, creatures answer in the order that they joined the fight. */
public final class Triggers {
    private Triggers() {}

    record Announce(CombatCue cue, Incident incident) implements Frame {
        @Override
        public void run(Arena arena) {
            if ((arena.auras().cues & Masks.of(cue)) != 0) {
                arena.begin(incident);
                fire(arena, cue);
                arena.then(new Frame.Close());
            }
        }
    }

    /** Who may answer, as the one acting sees them. */
    enum Among {
        ALL,
        FRIENDS,
        ENEMIES,
        ALL_BUT_ACTORS_TRAITS,

        /** Only the traits whose cue names whom it happens to, and any triggered power. */
        TARGET_WATCHERS
    }

    record Fire(CombatCue cue, Among among) implements Frame {
        @Override
        public void run(Arena arena) {
            if (arena.keepsStatBlocks) {
                Sightings.atMoment(arena, cue);
            }
            if ((arena.auras().cues & Masks.of(cue)) == 0) {
                return;
            }
            Incident incident = arena.top();
            List<Frame> endings = new ArrayList<>();
            // A Reaction to an attack roll meets the die as everyone's traits have left it.
            List<Frame> reactions = new ArrayList<>();
            Consumer<Frame> offers = cue.moment().equals(Cues.ATTACK_ROLLED.moment()) ? reactions::add : arena::then;
            Consumer<TriggerOffers.Firing> found = firing -> {
                if (!Upkeep.orders(firing)
                        && (among != Among.ALL_BUT_ACTORS_TRAITS
                                || firing.scope().self() != incident.actor())) {
                    arena.then(firing);
                }
            };
            gather(arena, incident, found, offers, endings);
            for (Zone zone : arena.zones) {
                HeldFeature held = zone.held();
                if (held.giver() != Scope.NOBODY && ends(arena, held, held.giver(), incident)) {
                    endings.add(new Durations.EndZone(held));
                }
            }
            reactions.forEach(arena::then);
            endings.forEach(arena::then);
        }

        private void gather(
                Arena arena,
                Incident incident,
                Consumer<TriggerOffers.Firing> found,
                Consumer<Frame> offers,
                List<Frame> endings) {
            long bit = Masks.of(cue);
            Auras auras = arena.auras();
            for (Fighter holder : inOrder(arena, incident)) {
                if ((among == Among.FRIENDS || among == Among.ENEMIES)
                        && arena.areEnemies(arena.get(incident.actor()), holder) != (among == Among.ENEMIES)) {
                    continue;
                }
                boolean hasPart = incident.involves(holder);
                if (((hasPart ? holder.profile.cues : holder.profile.bystanderCues) & bit) != 0 && holder.isOnMap()) {
                    findOwn(arena, holder, incident, found, offers, endings);
                }
                if (((hasPart ? auras.ambientCues : auras.ambientBystanderCues) & bit) != 0 && holder.isInFight()) {
                    findAmbient(arena, holder, incident, found);
                }
            }
        }

        /**
         * The victim of a blow answers last, so that its defences meet the damage as others have left it. So does one
         * who starts a turn in a panic, so that others find it there before it runs. A flier who swoops answers first,
         * so that others find it on the ground.
         */
        private List<Fighter> inOrder(Arena arena, Incident incident) {
            if (cue.moment().equals(Cues.POWER_DECLARED.moment())
                    && incident.tags().contains(Tags.MELEE)
                    && arena.is(arena.get(incident.actor()), CombatStats.STRIKES_FROM_ABOVE)) {
                return arena.creatures.stream()
                        .sorted(Comparator.comparing(each -> each.index != incident.actor()))
                        .toList();
            }
            int last = cue.moment().equals(Cues.WOULD_DAMAGE.moment())
                            || cue.moment().equals(Cues.ABOUT_TO_DAMAGE.moment())
                    ? incident.target()
                    : cue.moment().equals(Cues.TURN_STARTS.moment()) && mayRun(arena.get(incident.actor()))
                            ? incident.actor()
                            : Scope.NOBODY;
            if (last == Scope.NOBODY) {
                return arena.creatures;
            }
            List<Fighter> order = new ArrayList<>(arena.creatures);
            order.add(order.remove(last));
            return order;
        }

        private static boolean mayRun(Fighter creature) {
            return creature.holds(Statuses.PANICKED) || creature.holds(Statuses.FRENZIED);
        }

        private void findOwn(
                Arena arena,
                Fighter holder,
                Incident incident,
                Consumer<TriggerOffers.Firing> found,
                Consumer<Frame> offers,
                List<Frame> endings) {
            Profile profile = holder.profile;
            long bit = Masks.of(cue);
            for (int index = 0; index < profile.rules.length; index++) {
                if ((profile.awaited[index] & bit) == 0) {
                    continue;
                }
                HeldFeature held = profile.held.get(index);
                find(arena, holder, held, incident, false, found);
                if (ends(arena, held, holder.index, incident)) {
                    endings.add(new Features.Remove(holder.index, held));
                }
            }
            for (int index = 0;
                    (profile.repertoire.cues & bit) != 0 && index < profile.repertoire.triggered.size();
                    index++) {
                CombatPower power = profile.repertoire.triggered.get(index);
                CombatCue awaited = power.cue().orElseThrow();
                if (awaited.moment().equals(cue.moment())
                        && !StepInterrupts.includes(power)
                        && (holder.index == incident.actor() || Masks.asBystander(awaited, true) != 0)) {
                    int other = incident.otherThan(holder.index);
                    offers.accept(new TriggerOffers.OfferPower(
                            power, Scope.of(holder.index, other, incident, power.usesId()), ImmutableMap.of()));
                }
            }
        }

        private void findAmbient(Arena arena, Fighter holder, Incident incident, Consumer<TriggerOffers.Firing> found) {
            for (Auras.ActiveAura aura : arena.auras().activeAuras) {
                if (mayAnswer(aura.held(), holder, incident) && aura.reaches(arena, holder)) {
                    find(arena, holder, aura.held(), incident, false, found);
                }
            }
            Square before = cue.moment().equals(Cues.ENTERED.moment()) ? incident.square() : null;
            for (Zone zone : arena.zones) {
                if (mayAnswer(zone.held(), holder, incident)
                        && zone.overlaps(holder.place)
                        && zone.appliesTo(arena, holder)
                        && (before == null
                                || !zone.overlaps(arena.map.place(before, holder.size()))
                                || zone.held().feature().tags().contains(Tags.EACH_SQUARE))) {
                    find(arena, holder, zone.held(), incident, true, found);
                }
            }
        }

        private boolean mayAnswer(HeldFeature held, Fighter holder, Incident incident) {
            return ((incident.involves(holder) ? held.rules().cues : held.rules().bystanderCues) & Masks.of(cue)) != 0;
        }

        private void find(
                Arena arena,
                Fighter holder,
                HeldFeature held,
                Incident incident,
                boolean isZone,
                Consumer<TriggerOffers.Firing> found) {
            for (CombatTrigger trigger : held.rules().triggers) {
                if (trigger.cue().moment().equals(cue.moment())
                        && (among != Among.TARGET_WATCHERS
                                || trigger.cue().subject().isPresent())) {
                    Scope scope = held.scope(holder.index, incident);
                    if (matches(trigger.cue(), arena, scope)) {
                        found.accept(new TriggerOffers.Firing(trigger, scope, isZone));
                    }
                }
            }
        }

        private boolean ends(Arena arena, HeldFeature held, int holder, Incident incident) {
            for (CombatCue ending : held.lasting().endingCues()) {
                if (ending.moment().equals(cue.moment()) && matches(ending, arena, held.scope(holder, incident))) {
                    return true;
                }
            }
            return false;
        }
    }

    /** The triggers that would answer a moment now. */
    static List<TriggerOffers.Firing> answering(Arena arena, CombatCue cue, Incident incident) {
        List<TriggerOffers.Firing> found = new ArrayList<>();
        if ((arena.auras().cues & Masks.of(cue)) != 0) {
            new Fire(cue, Among.ALL).gather(arena, incident, found::add, offer -> {}, new ArrayList<>());
        }
        return found;
    }

    public static boolean isYes(String option) {
        return option.equals(ChoiceOption.YES.id());
    }

    static boolean matches(CombatCue cue, Arena arena, Scope scope) {
        Incident incident = arena.live(scope);
        return involves(arena, scope, cue.actor(), incident.actor())
                && involves(arena, scope, cue.subject(), incident.target())
                && !isOnlyAnObject(arena, scope, cue.subject(), incident.target())
                && arena.holds(cue.condition(), scope);
    }

    /** What waits for something to happen to a creature does not answer when it happens to an object. */
    private static boolean isOnlyAnObject(Arena arena, Scope scope, Optional<Who> who, int index) {
        return who.isPresent()
                && index != scope.self()
                && arena.get(index).isObject()
                && Selector.of(who.get()).among() == Selector.Among.THOSE_IN_THE_FIGHT;
    }

    private static boolean involves(Arena arena, Scope scope, Optional<Who> who, int index) {
        return who.isEmpty() || (index != Scope.NOBODY && arena.includes(who.get(), scope, arena.get(index)));
    }

    /** Queues the triggers of a moment of the innermost open incident. */
    public static void fire(Arena arena, CombatCue cue) {
        arena.then(new Fire(cue, Among.ALL));
    }

    /** Queues the triggers of a moment that nothing can rewrite. */
    public static void announce(Arena arena, CombatCue cue, Incident incident) {
        arena.then(new Announce(cue, incident));
    }
}
