package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableMap;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;

/** What a fight leaves behind. */
@Value.Immutable
public abstract sealed class CombatAftermath permits ImmutableCombatAftermath {
    private static final int WINDED_AT = 2;
    private static final int EXHAUSTED_AT = 4;

    /** For a fight that was played elsewhere. */
    public static final class Builder extends ImmutableCombatAftermath.Builder {
        public Builder() {}
    }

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

    /** One of {@link Fight#HEROES_WIN}, {@link Fight#MONSTERS_WIN} and {@link Fight#UNDECIDED}. */
    public abstract String ending();

    /** What the heroes fought for, or empty text. */
    public abstract String goal();

    /** The round in which it ended. */
    public abstract int rounds();

    /** The Strikes that count toward the Concession. */
    public abstract int teamStrikes();

    /** Only if the heroes won. */
    public abstract Optional<Concession> concession();

    /** By each hero's name. */
    public abstract ImmutableMap<String, Integer> strikes();

    /** The Condition that each hero's Strikes brought, by name. {@link #standingOf} has any that a monster inflicted too. */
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

    /** A fight that was played elsewhere may have no sheets. */
    private Collection<StrikeCondition> leavesWith(String name) {
        return Optional.ofNullable(heroes().get(name))
                .flatMap(Combatant::standing)
                .<Collection<StrikeCondition>>map(own -> own.conditions().elementSet())
                .orElseGet(() -> Stream.ofNullable(conditions().get(name)).toList());
    }

    @Override
    public final String toString() {
        StringBuilder text = new StringBuilder(Grammar.sentence(
                ending() + " in round " + rounds() + ", with " + Wording.counted(teamStrikes(), "Strike")
                        + concession().map(cost -> ": " + cost).orElse("")));
        strikes().forEach((name, count) -> {
            text.append("\n" + name + ": " + Wording.counted(count, "Strike"));
            leavesWith(name).forEach(condition -> text.append(", " + condition));
        });
        return Wording.fitted(text.toString());
    }
}
