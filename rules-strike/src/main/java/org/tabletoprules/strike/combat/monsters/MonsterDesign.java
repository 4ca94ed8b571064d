package org.tabletoprules.strike.combat.monsters;

import static java.util.stream.Collectors.joining;
import static org.tabletoprules.strike.combat.BranchEffects.repeated;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;

import com.google.common.collect.ImmutableList;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.BranchEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Targeting;

/** A monster from scratch: a rank, priced traits and tiered powers, which add up to a level. */
@Value.Immutable
public abstract sealed class MonsterDesign permits ImmutableMonsterDesign {
    private static final int STOOGES_TOP_TIER = 4;

    /** A power as a Standard Monster has it, with the tier of its effect. */
    public record PricedPower(CombatPower power, int tier) {
        @Override
        public String toString() {
            return Wording.fitted("tier " + tier + ": " + power);
        }
    }

    MonsterDesign() {}

    /** For a Stooge, a Goon, a Standard Monster, an Elite or a Champion. */
    public static MonsterDesign named(String name, CombatRank rank) {
        return ImmutableMonsterDesign.builder().name(name).rank(rank).build();
    }

    public abstract String name();

    public abstract CombatRank rank();

    public abstract ImmutableList<MonsterTrait> traits();

    public abstract ImmutableList<PricedPower> powers();

    public abstract Optional<CombatPower> missTrigger();

    /** See {@link MissTriggers}, or {@link CombatPower#missTrigger} for your own. */
    public abstract MonsterDesign withMissTrigger(CombatPower missTrigger);

    /** With these traits too. One that it has already, or that its rank may not have, is refused. */
    public final MonsterDesign with(MonsterTrait... more) {
        return ImmutableMonsterDesign.builder().from(this).addTraits(more).build();
    }

    /** With a power of your own. Give its damage as for a Standard Monster. */
    public final MonsterDesign with(CombatPower power, int tier) {
        return ImmutableMonsterDesign.builder()
                .from(this)
                .addPowers(new PricedPower(power, tier))
                .build();
    }

    /** With an attack whose damage follows from the rank, and is 1 less if it has several targets. */
    public final MonsterDesign withAtWill(String name, Targeting targeting, TieredEffect effect) {
        return with(StatBlock.attack(name, targeting, targeting.most() > 1 ? 1 : 2, effect.effect()), effect.tier());
    }

    /** With an attack that can be used once a fight. */
    public final MonsterDesign withEncounterPower(String name, Targeting targeting, TieredEffect effect) {
        return with(
                StatBlock.attack(name, targeting, targeting.most() > 1 ? 2 : 3, effect.effect())
                        .encounter(),
                effect.tier());
    }

    /** The price of its traits and powers. */
    public final int points() {
        int freeTier = rank() == CombatRank.STOOGE ? 1 : 2;
        int bestAtWill = freeTier;
        int encounterPowers = 0;
        int points = traits().stream().mapToInt(MonsterTrait::points).sum();
        for (PricedPower priced : powers()) {
            boolean isEncounter = priced.power.uses() > 0;
            encounterPowers += isEncounter ? 1 : 0;
            if (isEncounter || priced.power.cue().isPresent()) {
                points += Math.max(0, priced.tier - 4);
            } else {
                bestAtWill = Math.max(bestAtWill, priced.tier);
            }
        }
        return points + 2 * (bestAtWill - freeTier) + 2 * Math.max(0, encounterPowers - 1);
    }

    /** Its points, halved and rounded up for an Elite or a Champion, and at least 1. */
    public final int level() {
        return Math.max(1, isBoss() ? (points() + 1) / 2 : points());
    }

    /** The precise way: at the level that its points come to. */
    public final Combatant toCombatant() {
        return toCombatant(level());
    }

    /** The easy way: at any level, whatever its points. A Champion has the HP for four players. */
    public final Combatant toCombatant(int level) {
        Combatant sheet = ranked(level, rank());
        if (rank() == CombatRank.STOOGE) {
            // It is priced as it stands, so it loses nothing of what a converted Stooge does.
            sheet = sheet.withoutAny(MonsterRanks.FEEBLE.id())
                    .with(missTrigger().stream().toArray(CombatPower[]::new));
        }
        for (MonsterTrait trait : traits()) {
            if (trait.feature().tags().contains(MonsterTrait.HALVES_HIT_POINTS)) {
                // A Goon has 1 HP more than its threshold, which is what halves.
                int spare = rank() == CombatRank.GOON ? 1 : 0;
                sheet = sheet.withHitPoints(Math.max(1, (sheet.hitPoints() - spare) / 2 + spare));
            }
        }
        if (!has(MonsterTrait.SPLITS)) {
            return sheet;
        }
        Combatant shard =
                ranked(level, CombatRank.STOOGE).withoutAny(MonsterTrait.SPLITS).renamed(name() + " Splinter");
        CombatEffect split =
                repeated(level < 4 ? 4 : level < 7 ? 5 : 6, TraitRules.call(shard, Timing.AFTER_NEXT_TURN, SPOT));
        // It leaves first, so that its own square is free.
        return sheet.with(feature("Splitting")
                .on(
                        WOULD_DROP.on(YOU),
                        cancel().wordedAs("")
                                .then(BranchEffects.atSquareOf(YOU, dismiss(YOU).then(split)))));
    }

    private Combatant ranked(int level, CombatRank rank) {
        Combatant standard = Combatant.of(name(), CombatRank.STANDARD, MonsterRanks.standardHitPoints(level))
                .withLevel(level)
                .with(traits().stream().map(MonsterTrait::feature).toArray(CombatFeature[]::new))
                .with(Stream.concat(powers().stream().map(PricedPower::power), missTrigger().stream())
                        .toArray(CombatPower[]::new));
        return MonsterRanks.converted(standard, rank, 4);
    }

    private boolean isBoss() {
        return rank() == CombatRank.ELITE || rank() == CombatRank.CHAMPION;
    }

    private boolean has(String tag) {
        return traits().stream().anyMatch(trait -> trait.feature().tags().contains(tag));
    }

    @Value.Check
    void check() {
        boolean isMinion = rank() == CombatRank.STOOGE || rank() == CombatRank.GOON;
        if (!isMinion && !isBoss() && rank() != CombatRank.STANDARD) {
            throw new RulesException(
                    "a design is a Stooge, a Goon, a Standard Monster, an Elite or a Champion, not " + rank());
        }
        Set<String> ids = new HashSet<>();
        for (MonsterTrait trait : traits()) {
            refuseIf(!ids.add(trait.id()), "has " + trait.name() + " twice");
            refuseIf(
                    isBoss() && trait.feature().tags().contains(MonsterTrait.NOT_FOR_BOSSES),
                    "cannot have " + trait.name() + " as an Elite or a Champion");
            refuseIf(
                    isMinion && trait.feature().tags().contains(MonsterTrait.ENCOUNTER),
                    "cannot have the Encounter Power " + trait.name() + " as a Stooge or a Goon");
        }
        for (PricedPower priced : powers()) {
            refuseIf(
                    isMinion && priced.power.uses() > 0,
                    "cannot have the Encounter Power " + priced.power.name() + " as a Stooge or a Goon");
            refuseIf(
                    rank() == CombatRank.STOOGE && priced.tier > STOOGES_TOP_TIER,
                    "is a Stooge, so " + priced.power.name() + " cannot be above tier 4");
        }
    }

    private void refuseIf(boolean isWrong, String fault) {
        if (isWrong) {
            throw new RulesException(Wording.brief(name()) + " " + fault);
        }
    }

    @Override
    public final String toString() {
        Stream<String> parts = Stream.concat(
                traits().stream().map(trait -> trait.name() + " [" + trait.points() + "]"),
                powers().stream().map(priced -> priced.power.name() + " (tier " + priced.tier + ")"));
        return Wording.fitted(name() + ": level " + level() + " " + rank() + ", " + Wording.counted(points(), "point")
                + parts.map(part -> "\n  " + part).collect(joining()));
    }
}
