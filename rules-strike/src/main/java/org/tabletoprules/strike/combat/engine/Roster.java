package org.tabletoprules.strike.combat.engine;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.grid.Grid;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Profile;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.text.Causes;

/** Naming creatures, finding them, and bringing them in and out. */
public final class Roster {
    /** The tag of a house rule that only the heroes have. */
    public static final String FOR_HEROES = "for-heroes";

    public static final String FOR_MONSTERS = "for-monsters";

    private static final int MOST_CREATURES = 500;

    private Roster() {}

    static String nameOf(Arena arena, int index) {
        return index == Scope.NOBODY ? "" : arena.get(index).name();
    }

    public static ImmutableList<Integer> indexesOf(List<Fighter> creatures) {
        return creatures.size() == 1
                ? ImmutableList.of(creatures.get(0).index)
                : ImmutableList.copyOf(Lists.transform(creatures, creature -> creature.index));
    }

    public static boolean isFull(Arena arena) {
        return arena.creatures.size() >= MOST_CREATURES;
    }

    /** Adds a creature that is still waiting to {@link #enter}, and gives a copy to change. */
    public static Fighter add(Arena arena, Combatant sheet, CombatSide side, char symbol, Square square) {
        if (isFull(arena)) {
            throw new RulesException("a fight holds at most " + MOST_CREATURES + " creatures");
        }
        int index = arena.creatures.size();
        Set<String> taken = arena.creatures.stream().map(Fighter::id).collect(toImmutableSet());
        String name = sheet.name();
        for (int number = 2; taken.contains(Catalogue.idFor(name)); number++) {
            name = sheet.name() + " " + number;
        }
        Fighter creature = fighter(arena.map, index, name, symbol, sheet, side, square);
        creature.presence = Presence.WAITING;
        arena.add(creature);
        return dress(arena, index, sheet);
    }

    /** Gives a creature a stat block, with the house rules, full HP and no statuses. */
    public static Fighter dress(Arena arena, int index, Combatant sheet) {
        Secrets.forget(arena, index);
        Fighter creature = arena.edit(index);
        creature.sheet = sheet;
        creature.profile = Innate.profileOf(sheet);
        arena.setHeld(
                index,
                Stream.concat(
                                Innate.profileOf(sheet).held.stream(),
                                arena.terms.houseRules().stream()
                                        .filter(rule -> isFor(rule, creature))
                                        .map(HeldFeature::innate))
                        .toList());
        Fighter dressed = arena.edit(index);
        dressed.hitPoints = dressed.maxHitPoints();
        return dressed;
    }

    private static boolean isFor(CombatFeature rule, Fighter creature) {
        return rule.tags().contains(FOR_HEROES)
                ? creature.side == CombatSide.HEROES && creature.isHero()
                : !rule.tags().contains(FOR_MONSTERS) || (creature.side == CombatSide.MONSTERS && !creature.isObject());
    }

    /** That of the highest on the heroes' side. */
    public static int partyLevel(Arena arena) {
        return arena.creatures.stream()
                .filter(each -> each.side == CombatSide.HEROES && each.master == Scope.NOBODY)
                .mapToInt(each -> each.sheet.level())
                .max()
                .orElse(1);
    }

    public static char symbolFor(Combatant sheet) {
        char first = sheet.name().charAt(0);
        return sheet.rank() == CombatRank.OBJECT ? '+' : Character.isLetter(first) ? Character.toLowerCase(first) : '?';
    }

    public static void enter(Arena arena, int index, String cause) {
        if (arena.get(index).presence == Presence.WAITING) {
            Triggers.announce(arena, Cues.ARRIVES, Incident.of(index, Scope.NOBODY, ImmutableSet.of()));
        }
        arena.edit(index).presence = Presence.IN_FIGHT;
        Placing.arrive(arena, index);
        Fighter creature = arena.get(index);
        arena.tell(
                FightEvents.Joined.class,
                () -> new FightEvents.Joined(
                        creature.name(),
                        creature.place.corner(),
                        cause,
                        Causes.name(arena, cause),
                        Secrets.isSecret(arena, creature)));
    }

    public static void leave(Arena arena, int index, Presence how, String cause) {
        Fighter creature = arena.edit(index);
        creature.presence = how;
        creature.isDelaying = false;
        arena.tell(FightEvents.Left.class, () -> new FightEvents.Left(creature.name(), cause));
        arena.then(new Durations.Sweep());
    }

    /** One that is in no fight yet. */
    public static Fighter fighter(
            Grid map, int index, String name, char symbol, Combatant sheet, CombatSide side, Square square) {
        Profile profile = Innate.profileOf(sheet);
        return new Fighter(index, name, symbol, sheet, profile, side, map.place(square, profile.size));
    }
}
