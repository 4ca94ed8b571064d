package org.tabletoprules.strike.combat.engine;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.CombatAftermath;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Concession;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;

/** Works out what a fight leaves behind: Conditions, Concessions and what each hero takes away. */
public final class Consequences {
    private Consequences() {}

    public static CombatAftermath of(Arena arena) {
        CombatAftermath.Builder aftermath = new CombatAftermath.Builder()
                .ending(arena.ending.orElseThrow())
                .goal(arena.terms.goal())
                .rounds(arena.round);

        for (Fighter hero : party(arena)) {

            Optional<StrikeCondition> condition = CombatAftermath.conditionFor(
                            hero.strikes() - hero.count(Counter.EXCUSED_STRIKES))
                    .map(gained -> replacing(hero, gained))
                    .map(gained -> inflicted(arena, gained));
            aftermath
                    .putStrikes(hero.name(), hero.strikes())
                    .putHeroes(hero.name(), carriedOut(arena, hero, condition));
            condition.ifPresent(gained -> aftermath.putConditions(hero.name(), gained));
        }
        if (arena.ending.orElseThrow().equals(Victory.HEROES_WIN)) {
            aftermath.concession(concession(arena));
        }
        return aftermath.teamStrikes(teamStrikes(arena)).build();
    }

    private static List<Fighter> party(Arena arena) {
        return arena.creatures.stream()
                .filter(each -> each.isHero() && each.side == CombatSide.HEROES)
                .toList();
    }

    public static int teamStrikes(Arena arena) {
        return Math.max(
                0,
                party(arena).stream()
                        .mapToInt(hero -> hero.strikes() - hero.count(Counter.EXCUSED_TEAM_STRIKES))
                        .sum());
    }

    public static Concession concession(Arena arena) {
        return Concession.of(teamStrikes(arena), party(arena).size());
    }

    private static Combatant carriedOut(Arena arena, Fighter hero, Optional<StrikeCondition> condition) {
        Combatant sheet = hero.sheet;
        for (String supply : sheet.supplies().keySet()) {
            sheet = sheet.withSupply(supply, Math.min(10_000, hero.count(new Counter(supply))));
        }
        Standing standing = StandingRules.afterFight(
                        arena, hero, sheet.standing().orElseGet(() -> Standing.of(hero.name())))
                .withActionPoints(hero.actionPoints())
                .endScene();
        return sheet.withStanding(added(hero, condition.map(standing::gain).orElse(standing)));
    }

    private static StrikeCondition replacing(Fighter hero, StrikeCondition earned) {
        return earned.equals(StrikeConditions.INJURED)
                ? named(hero, Tags.IN_PLACE_OF_INJURED)
                        .findFirst()
                        .map(StrikeCondition::major)
                        .map(Consequences::byTheBook)
                        .orElse(earned)
                : earned;
    }

    private static Standing added(Fighter hero, Standing standing) {
        Standing after = standing;
        for (StrikeCondition condition : Stream.concat(
                        named(hero, Tags.MINOR_CONDITION).map(StrikeCondition::minor),
                        named(hero, Tags.MAJOR_CONDITION).map(StrikeCondition::major))
                .map(Consequences::byTheBook)
                .toList()) {
            after = after.has(condition) && condition.worsensTo().isEmpty() ? after : after.gain(condition);
        }
        return after;
    }

    /** A feature gives only a name, and the book may have a Condition of that name, with its limits and remedy. */
    private static StrikeCondition byTheBook(StrikeCondition bare) {
        return StrikeConditions.all()
                .find(bare.name())
                .filter(known -> known.severity() == bare.severity())
                .orElse(bare);
    }

    /** What the monsters of a fight turn an injury into. */
    private static StrikeCondition inflicted(Arena arena, StrikeCondition condition) {
        for (Fighter monster : arena.creatures) {
            // One that the heroes have raised or taken over fought them first.
            boolean wasFoe = monster.side == CombatSide.MONSTERS || monster.master != Scope.NOBODY;
            if (condition.equals(StrikeConditions.INJURED) && wasFoe) {
                if (arena.is(monster, CombatStats.CURSES)) {
                    return StrikeConditions.CURSED;
                } else if (arena.is(monster, CombatStats.SICKENS)) {
                    return StrikeConditions.SICK;
                }
            }
        }
        return condition;
    }

    private static Stream<String> named(Fighter hero, String tag) {
        return hero.profile.held.stream()
                .map(HeldFeature::feature)
                .filter(feature -> feature.tags().contains(tag))
                .map(CombatFeature::name);
    }
}
