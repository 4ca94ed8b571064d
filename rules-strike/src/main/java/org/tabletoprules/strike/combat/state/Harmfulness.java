package org.tabletoprules.strike.combat.state;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Who;

/**
 * Whether a feature is good or bad for its holder, for rules such as "end one harmful status". Its stats count as they declare. Its triggers count
 * against the holder if they hurt it or an enemy planted them, and otherwise for it.
 *
 * @param stats what its stats alone come to, in tenths of an HP
 * @param fromFriend above 0 if it is good, and below 0 if it is bad
 */
public record Harmfulness(int stats, int fromFriend, int fromFoe, boolean hurtsAnyone) {
    /** What a power, an aura or a trigger counts for beside stats. */
    private static final int PART = 5;

    static Harmfulness of(CombatFeature feature, FeatureRules rules) {
        int stats = Stream.of(rules.modifiers)
                .mapToInt(each -> Stat.of(each.stat()).tenthsWorth()
                        * Formula.of(each.amount()).fixed().orElse(1))
                .sum();
        if (rules.labels.contains(Statuses.DEAFENED.id())) {
            // What it costs is left to the game master, so no stat declares it.
            stats -= PART;
        }
        int base = stats + PART * (rules.powers.size() + rules.powerChanges.size() + rules.auras.size());
        List<Who> victims = Stream.concat(
                        Stream.of(rules.triggers)
                                .filter(trigger -> !isTakingOff(trigger))
                                .map(CombatTrigger::effect),
                        Stream.of(feature.expiry()))
                .flatMap(effect -> Effect.partsOf(effect))
                .flatMap(part -> part.hurts().stream())
                .toList();
        if (victims.contains(Who.YOU) || Stream.of(rules.triggers).anyMatch(Harmfulness::stopsHolder)) {
            return new Harmfulness(stats, base - 2 * PART, base - 2 * PART, true);
        }
        int triggers = rules.triggers.length == 0 && feature.expiry().isNothing() ? 0 : PART;
        return new Harmfulness(stats, base + triggers, base - triggers, !victims.isEmpty());
    }

    /** Its Opportunities are over by the time that anyone is Flying. */
    private static boolean isTakingOff(CombatTrigger trigger) {
        return Statuses.FLYING.triggers().contains(trigger);
    }

    private static boolean stopsHolder(CombatTrigger trigger) {
        return !trigger.isOptional()
                && trigger.cue().actor().equals(Optional.of(Who.YOU))
                && Effect.partsOf(trigger.effect()).anyMatch(Effect::cancels);
    }

    int balance(boolean isFromFoe) {
        return isFromFoe ? fromFoe : fromFriend;
    }

    public boolean helpsAll() {
        return fromFriend > 0 && !hurtsAnyone;
    }
}
