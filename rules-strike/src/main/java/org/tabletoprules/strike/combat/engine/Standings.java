package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.engine.ScenePlay;
import org.tabletoprules.strike.skill.rules.NextRolls;

/** Carries standings between the creatures of a fight and a Skill Roll in it. */
final class Standings {
    private Standings() {}

    /** With the name and the Action Points that the creature has in the fight. */
    static Optional<Standing> of(Fighter creature) {
        return creature.sheet.standing().map(own -> with(own, creature.name(), creature.actionPoints()));
    }

    static Standing orBlank(Fighter creature) {
        return of(creature).orElseGet(() -> Standing.of(creature.name()));
    }

    /** A blank one for each creature that has none. */
    static List<Standing> of(Arena arena, List<Integer> creatures) {
        return creatures.stream().map(arena::get).map(Standings::orBlank).toList();
    }

    /** Whether it has no standing, or one with nothing that a roll could use or change. */
    static boolean isBlank(Fighter creature) {
        return creature.sheet.standing().stream()
                .allMatch(own -> own.equals(Standing.of(own.name()).withActionPoints(own.actionPoints())));
    }

    private static Standing with(Standing standing, String name, int actionPoints) {
        return new Standing.Builder()
                .from(standing)
                .name(name)
                .actionPoints(actionPoints)
                .build();
    }

    static Fighter named(Arena arena, String name) {
        return find(arena, name).orElseThrow();
    }

    /** A player's view may lack someone who is Hidden. */
    private static Optional<Fighter> find(Arena arena, String name) {
        return arena.creatures.stream().filter(each -> each.name().equals(name)).findFirst();
    }

    static ScenePlay current(Arena arena, ScenePlay play) {
        return play.withStandings(
                person -> find(arena, person.name()).flatMap(Standings::of).orElse(person));
    }

    /** A creature that came with no standing keeps none. */
    static void takeIn(Arena arena, Standing rolled, String cause) {
        Fighter creature = named(arena, rolled.name());
        if (of(creature).orElse(rolled).equals(rolled)) {
            return;
        }
        Standing own = creature.sheet.standing().orElseThrow();
        int earned = rolled.actionPoints() - creature.actionPoints();
        // The sheet follows, so that a point spent on a Skill earns no combat check as well.
        Combatant sheet =
                creature.sheet.withStanding(with(rolled, own.name(), Math.max(0, own.actionPoints() + earned)));
        arena.edit(creature.index).sheet = sheet;
        swapFeatures(arena, creature, sheet);
        CounterChanges.add(arena, creature.index, Counter.ACTION_POINTS, earned, cause);
    }

    /** An attack roll uses up the Advantage and Disadvantage that waited for a roll that involves its target. */
    static void spendOn(Arena arena, Incident attack) {
        Combatant sheet = arena.get(attack.actor()).sheet;
        if (sheet.standing().isEmpty()) {
            return;
        }
        Standing own = sheet.standing().get();
        Predicate<String> isTarget =
                topic -> Names.same(topic, arena.get(attack.target()).name());
        if (Iterables.any(Iterables.concat(own.advantagesAhead(), own.disadvantagesAhead()), isTarget::test)) {
            arena.edit(attack.actor()).sheet =
                    sheet.withStanding(NextRolls.without(own, isTarget).build());
        }
    }

    /** A Condition that is gained or cured counts, or stops counting, at once. */
    private static void swapFeatures(Arena arena, Fighter before, Combatant sheet) {
        List<HeldFeature> lost = new ArrayList<>(Innate.profileOf(before.sheet).held);
        List<HeldFeature> gained = new ArrayList<>(Innate.profileOf(sheet).held);
        gained.removeIf(lost::remove);
        List<HeldFeature> held = new ArrayList<>(before.profile.held);
        lost.forEach(held::remove);
        held.addAll(gained);
        arena.setHeld(before.index, held);
    }
}
