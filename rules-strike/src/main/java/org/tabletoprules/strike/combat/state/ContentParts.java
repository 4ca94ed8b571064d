package org.tabletoprules.strike.combat.state;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.strike.combat.BlastEffects;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatModifier;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Lasting;

/** Takes content apart a level at a time, for checks that look through all of it. */
public final class ContentParts {
    private ContentParts() {}

    /** Whether it has no rules at all, whatever its text says. */
    public static boolean isBare(CombatFeature feature) {
        return of(feature).stream().allMatch(part -> part.equals(List.of()) || part.equals(CombatEffect.NOTHING));
    }

    /** The values within that may hold words or names: of a word, its arguments. */
    public static Collection<?> of(Object value) {
        if (value instanceof Collection<?> items) {
            return items;
        } else if (value instanceof Optional<?> optional) {
            return optional.stream().toList();
        } else if (value instanceof CombatWord<?, ?> wrapped) {
            return List.of(wrapped.word);
        } else if (WordType.isWord(value.getClass())) {
            return WordType.of(value.getClass()).argumentsOf(value).values();
        } else if (value instanceof Combatant sheet) {
            return List.of(sheet.features(), sheet.powers());
        } else if (value instanceof CombatPower power) {
            return List.of(
                    power.cue(),
                    power.requirement(),
                    power.origin(),
                    power.targeting().who(),
                    power.before(),
                    power.effect(),
                    power.after());
        } else if (value instanceof CombatFeature feature) {
            return List.of(
                    feature.modifiers(),
                    feature.triggers(),
                    feature.powers(),
                    feature.powerChanges(),
                    feature.auras(),
                    feature.parts(),
                    feature.expiry());
        } else if (value instanceof CombatFeature.Aura aura) {
            return List.of(aura.on(), aura.feature());
        } else if (value instanceof CombatModifier modifier) {
            return List.of(modifier.amount(), modifier.condition());
        } else if (value instanceof CombatTrigger trigger) {
            return List.of(trigger.cue(), trigger.effect());
        } else if (value instanceof CombatCue cue) {
            return List.of(cue.actor(), cue.subject(), cue.condition());
        } else if (value instanceof Lasting lasting) {
            return List.of(lasting.endingCues(), lasting.condition());
        } else if (value instanceof ChooserEffects.Alternative option) {
            return List.of(option.condition(), option.effect());
        } else if (value instanceof BlastEffects.Payload payload) {
            return List.of(payload.feature(), payload.onArrival(), payload.extraRounds());
        } else if (value instanceof BlastEffects.Outline outline) {
            return List.of(outline.condition());
        }
        return value instanceof Course course ? List.of(course.anchor()) : List.of();
    }
}
