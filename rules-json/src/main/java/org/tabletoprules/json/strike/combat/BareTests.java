package org.tabletoprules.json.strike.combat;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static org.tabletoprules.strike.combat.CombatStats.*;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;

/** A test that names nobody, such as {@code isBloodied}, is of the target. Where there is none, it is of the holder. */
final class BareTests {
    /** Any other word may bring a target of its own, as {@code forEach} and {@code where} do. */
    private static final Set<String> ONLY_JOINING = Stream.of(
                    "all-of", "any-of", "not", "and", "or", "when", "in-order", "then", "if-else", "only-if")
            .map(Names::key)
            .collect(toImmutableSet());

    static final Loading.Assumption OF_THE_HOLDER =
            new Loading.Assumption(When.class, "who", "you", kind -> ONLY_JOINING.contains(Names.key(kind)));

    private static final Set<CombatStat> OF_YOUR_ATTACKS = Set.of(
            ADVANTAGE,
            DISADVANTAGE,
            EXTRA_DIE,
            DIE_COUNTS_AS,
            ATTACK_BONUS,
            HIT_BONUS,
            ALWAYS_MISSES,
            DAMAGE_LINE,
            REPEATED_DAMAGE_LINE,
            EXTRA_DAMAGE,
            ATTACK_DAMAGE,
            EFFECT_DAMAGE,
            OPPORTUNITY_DAMAGE,
            DAMAGE_HALVED,
            CANNOT_TARGET,
            IGNORES_COVER,
            IGNORES_LOW_COVER,
            IGNORES_CONCEALMENT);

    private BareTests() {}

    static Optional<Loading.Assumption> inModifierOf(CombatStat stat) {
        return OF_YOUR_ATTACKS.contains(stat) ? Optional.empty() : Optional.of(OF_THE_HOLDER);
    }

    static Optional<Loading.Assumption> inAnswerTo(CombatCue cue) {
        return isYoursAlone(cue) ? Optional.of(OF_THE_HOLDER) : Optional.empty();
    }

    /** Whether nobody but you has a part in the moment, so that there is no target. */
    static boolean isYoursAlone(CombatCue cue) {
        boolean hasActor = cue.phrase().contains("{}");
        boolean hasSubject = cue.phrase().contains("[]");
        return hasActor == hasSubject
                ? !hasActor
                : (hasActor ? cue.actor() : cue.subject()).equals(Optional.of(Who.YOU));
    }
}
