package org.tabletoprules.strike.combat.state;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Who;

/** What creatures have because of where they stand, and masks of all that anyone in the fight listens for. */
public final class Auras {
    /** One aura in force. */
    public record ActiveAura(int owner, HeldFeature source, Who on, HeldFeature held) {
        public boolean reaches(Arena arena, Fighter creature) {
            Fighter radiator = arena.get(owner);
            return radiator.isUp()
                    && !radiator.profile.modifies(CombatStats.INCAPACITATED)
                    && arena.includes(on, source.scope(owner, Incident.NONE), creature);
        }
    }

    public final List<ActiveAura> activeAuras = new ArrayList<>();
    final StatSet ambientStats;
    public final long ambientCues;
    public final long ambientBystanderCues;
    public final long cues;
    final StatSet stats;
    public final boolean hasSecrets;
    private final long ambientLabels;

    Auras(Arena arena) {
        long allCues = 0;
        StatSet allStats = StatSet.NONE;
        boolean conceals = false;
        List<FeatureRules> ambient = new ArrayList<>();
        for (Fighter creature : arena.creatures) {
            allCues |= creature.profile.cues;
            allStats = allStats.and(creature.profile.stats);
            conceals |= creature.profile.hasSecrets;
            for (int index = 0; creature.profile.hasAuras && index < creature.profile.rules.length; index++) {
                HeldFeature held = creature.profile.held.get(index);
                for (CombatFeature.Aura aura : held.rules().auras) {
                    activeAuras.add(new ActiveAura(
                            creature.index, held, aura.on(), held.radiating(aura.feature(), creature.index)));
                    ambient.add(FeatureRules.of(aura.feature()));
                }
            }
        }
        for (Zone zone : arena.zones) {
            ambient.add(zone.held().rules());
            for (CombatCue cue : zone.held().lasting().endingCues()) {
                allCues |= Masks.of(cue);
            }
        }
        StatSet statBits = StatSet.NONE;
        long cueBits = 0;
        long bystanderBits = 0;
        long labelBits = 0;
        for (FeatureRules rules : ambient) {
            statBits = statBits.and(rules.stats);
            cueBits |= rules.cues;
            bystanderBits |= rules.bystanderCues;
            labelBits |= rules.labelBits;
        }
        ambientStats = statBits;
        ambientCues = cueBits;
        ambientBystanderCues = bystanderBits;
        ambientLabels = labelBits;
        cues = allCues | cueBits;
        stats = allStats.and(statBits);
        hasSecrets = conceals;
    }

    /** The features of zones and auras that pass a test and that a creature has now. */
    static List<HeldFeature> on(Arena arena, Fighter creature, Predicate<FeatureRules> test) {
        List<HeldFeature> found = new ArrayList<>();
        if (!creature.isInFight()) {
            return found;
        }
        for (ActiveAura aura : arena.auras().activeAuras) {
            if (test.test(aura.held.rules()) && aura.reaches(arena, creature)) {
                found.add(aura.held);
            }
        }
        for (Zone zone : arena.zones) {
            if (test.test(zone.held().rules()) && zone.overlaps(creature.place) && zone.appliesTo(arena, creature)) {
                found.removeIf(zone.held()::replaces);
                found.add(zone.held());
            }
        }
        return found;
    }

    public static boolean has(Arena arena, Fighter creature, String label, @Nullable Fighter giver) {
        return creature.profile.holds(label, giver == null ? Scope.NOBODY : giver.index)
                || ((arena.auras().ambientLabels & Masks.of(label)) != 0
                        && Iterables.any(
                                on(arena, creature, rules -> rules.isLabelled(label)),
                                held -> giver == null || held.giver() == giver.index));
    }
}
