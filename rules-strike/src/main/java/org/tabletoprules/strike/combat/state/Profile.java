package org.tabletoprules.strike.combat.state;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Lasting;

/** The features that a creature holds, and what follows from them. It is rebuilt only when they change. */
public final class Profile {
    public final ImmutableList<HeldFeature> held;
    public final Repertoire repertoire;
    public final ImmutableList<CombatPower> powers;
    public final int size;
    public final int maxHitPoints;
    public final boolean hasSecrets;

    /** The rules of each that is held. */
    public final FeatureRules[] rules;

    /** The moments that each answers or ends at. */
    public final long[] awaited;

    final StatSet stats;
    public final long cues;

    /** The moments that it may answer without having a part in them. */
    public final long bystanderCues;

    final long labelBits;
    final boolean hasAuras;

    /** Whether anything that it holds counts turns. */
    public final boolean hasClocks;

    public final boolean mayLapse;

    final boolean isTrap;

    /** Who makes its choices. */
    final int controller;

    /** Who decides which its allies are. One who only directs an action does not. */
    final int dominator;

    /** A stat block as the players know it, which takes long to make. */
    public @Nullable Object lastGuess;

    private final List<HeldFeature> sourcesOfPowers = new ArrayList<>();
    private final Base base;

    /** What a stat block gives before any feature. */
    public record Base(int size, int hitPoints, Repertoire.Maker powers) {}

    public Profile(Base base, ImmutableList<HeldFeature> held, @Nullable Profile before) {
        rules = new FeatureRules[held.size()];
        awaited = new long[rules.length];
        StatSet allStats = StatSet.NONE;
        long cueBits = 0;
        long bystanderBits = 0;
        long labels = 0;
        int growth = 0;
        int extraHitPoints = 0;
        int director = Scope.NOBODY;
        int master = Scope.NOBODY;
        boolean radiates = false;
        boolean conceals = false;
        boolean counts = false;
        boolean lapses = false;
        for (int index = 0; index < rules.length; index++) {
            HeldFeature each = held.get(index);
            FeatureRules its = each.rules();
            rules[index] = its;
            allStats = its.modifiers.length == 0 ? allStats : allStats.and(its.stats);
            awaited[index] = its.cues;
            bystanderBits |= its.bystanderCues;
            labels |= its.labelBits;
            growth += its.size;
            extraHitPoints += its.hitPoints;
            radiates |= !its.auras.isEmpty();
            conceals |= its.isSecret;
            counts |= each.lasting().clock() != Lasting.Clock.NONE;
            lapses |= each.mayLapse();
            if (its.modifies(CombatStats.CONTROLLED)) {
                director = each.giver();
                master = its.isLabelled("dominated") || its.modifies(CombatStats.CHANGES_SIDES) ? director : master;
            }
            List<CombatCue> endings = each.lasting().endingCues();
            for (int place = 0; place < endings.size(); place++) {
                awaited[index] |= Masks.of(endings.get(place));
                bystanderBits |= Masks.asBystander(endings.get(place), false);
            }
            cueBits |= awaited[index];
            if (its.touchesPowers() || each.lasting().endingAction().isPresent()) {
                sourcesOfPowers.add(each);
            }
        }
        this.repertoire = before != null && before.sourcesOfPowers.equals(sourcesOfPowers)
                ? before.repertoire
                : base.powers.with(sourcesOfPowers);
        this.powers = repertoire.powers;
        this.base = base;
        this.held = held;
        this.stats = allStats;
        this.cues = cueBits | repertoire.cues;
        this.bystanderCues = bystanderBits | repertoire.bystanderCues;
        this.labelBits = labels;
        this.hasAuras = radiates;
        this.hasSecrets = conceals;
        this.hasClocks = counts;
        this.mayLapse = lapses;
        this.size = Math.max(1, base.size + growth);
        this.maxHitPoints = Math.max(1, base.hitPoints + extraHitPoints);
        this.controller = director;
        this.dominator = master;
        this.isTrap = modifies(Traps.TRAP);
    }

    public Profile withHeld(List<HeldFeature> changed) {
        return new Profile(base, ImmutableList.copyOf(changed), this);
    }

    /** Whether a feature that it holds has a modifier of this stat, whatever its condition. */
    public boolean modifies(CombatStat stat) {
        return stats.mayHold(stat)
                && (StatSet.hasOwnSlot(stat) || Stream.of(rules).anyMatch(each -> each.modifies(stat)));
    }

    /** The features that it holds which may change a stat. Nearly always that is one. */
    List<HeldFeature> modifiersOf(CombatStat stat) {
        List<HeldFeature> found = ImmutableList.of();
        for (int index = 0; index < rules.length; index++) {
            if (rules[index].stats.mayHold(stat)) {
                if (!found.isEmpty()) {
                    return held;
                }
                found = ImmutableList.of(held.get(index));
            }
        }
        return found;
    }

    /** False only if nothing of its own waits for the moment. */
    public boolean answers(CombatCue cue) {
        return (cues & Masks.of(cue)) != 0;
    }

    /** Whether it holds a feature with this id, tag or slot, from the giver if one is named. */
    public boolean holds(String label, int giver) {
        if ((labelBits & Masks.of(label)) != 0) {
            for (int index = 0; index < rules.length; index++) {
                if (rules[index].isLabelled(label)
                        && (giver == Scope.NOBODY || held.get(index).giver() == giver)) {
                    return true;
                }
            }
        }
        return false;
    }

    public CombatPower power(String id) {
        CombatPower power = repertoire.byId.get(id);
        return power != null
                ? power
                : Catalogue.of("power", powers, CombatPower::id, CombatPower::name)
                        .get(id);
    }
}
