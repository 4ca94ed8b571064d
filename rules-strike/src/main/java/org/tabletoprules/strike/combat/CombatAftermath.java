package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;

/** What a fight leaves behind. */
@Value.Immutable
public abstract sealed class CombatAftermath permits ImmutableCombatAftermath {
    private static final int WINDED_AT = 2;
    private static final int EXHAUSTED_AT = 4;

    CombatAftermath() {}

    /** The Condition that a hero's own Strikes bring. */
    public static Optional<StrikeCondition> conditionFor(int strikes) {
        if (strikes < WINDED_AT) {
            return Optional.empty();
        }
        return Optional.of(
                strikes < EXHAUSTED_AT
                        ? StrikeConditions.WINDED
                        : strikes == EXHAUSTED_AT ? StrikeConditions.EXHAUSTED : StrikeConditions.INJURED);
    }

    static CombatAftermath of(Arena arena) {
        ImmutableCombatAftermath.Builder aftermath = ImmutableCombatAftermath.builder()
                .ending(arena.ending.orElseThrow())
                .goal(arena.terms.goal())
                .rounds(arena.round);

        for (Creature hero : party(arena)) {

            Optional<StrikeCondition> condition = conditionFor(hero.strikes() - hero.count(Counting.EXCUSED_STRIKES))
                    .map(gained -> Afflictions.replacing(hero, gained))
                    .map(gained -> TraitWords.inflicted(arena, gained));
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

    private static List<Creature> party(Arena arena) {
        return arena.creatures.stream()
                .filter(each -> each.isHero() && each.side == CombatSide.HEROES)
                .toList();
    }

    static int teamStrikes(Arena arena) {
        return Math.max(
                0,
                party(arena).stream()
                        .mapToInt(hero -> hero.strikes() - hero.count(Counting.EXCUSED_TEAM_STRIKES))
                        .sum());
    }

    static Concession concession(Arena arena) {
        return Concession.of(teamStrikes(arena), party(arena).size());
    }

    private static Combatant carriedOut(Arena arena, Creature hero, Optional<StrikeCondition> condition) {
        Combatant sheet = hero.sheet;
        for (String supply : sheet.supplies().keySet()) {
            sheet = sheet.withSupply(supply, Math.min(10_000, hero.count(supply)));
        }
        Standing standing = StandingRules.afterFight(
                        arena, hero, sheet.standing().orElseGet(() -> Standing.of(hero.name())))
                .withActionPoints(hero.actionPoints());
        return sheet.withStanding(
                Afflictions.added(hero, condition.map(standing::gain).orElse(standing)));
    }

    /** One of {@link Fight#HEROES_WIN}, {@link Fight#MONSTERS_WIN} and {@link Fight#UNDECIDED}. */
    public abstract String ending();

    public abstract String goal();

    /** The round in which it ended. */
    public abstract int rounds();

    /** The Strikes that count toward the Concession. */
    public abstract int teamStrikes();

    /** Only if the heroes won. */
    public abstract Optional<Concession> concession();

    /** By each hero's name. */
    public abstract ImmutableMap<String, Integer> strikes();

    /** The Conditions gained, by name. */
    public abstract ImmutableMap<String, StrikeCondition> conditions();

    /** Each hero by name, with the Conditions, Action Points and supplies to take into the next scene. */
    public abstract ImmutableMap<String, Combatant> heroes();

    /** One of the {@link #heroes}, by name in any letter case. */
    public final Combatant hero(String name) {
        return Catalogue.of("hero", heroes().entrySet(), Map.Entry::getKey, Map.Entry::getKey)
                .get(name)
                .getValue();
    }

    /** What a hero takes into the next scene outside combat. */
    public final Standing standingOf(String name) {
        return hero(name).standing().orElseThrow();
    }

    @Override
    public final String toString() {
        StringBuilder text = new StringBuilder(
                Prose.sentence(ending() + " in round " + rounds() + ", with " + Wording.counted(teamStrikes(), "Strike")
                        + concession().map(cost -> ": " + cost).orElse("")));
        strikes()
                .forEach((name, count) -> text.append("\n" + name + ": " + Wording.counted(count, "Strike")
                        + (conditions().containsKey(name) ? ", " + conditions().get(name) : "")));
        return Wording.fitted(text.toString());
    }
}
