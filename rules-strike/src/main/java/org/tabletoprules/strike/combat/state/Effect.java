package org.tabletoprules.strike.combat.state;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Who;

/** What a {@link CombatEffect} does. */
public interface Effect extends Phrased {
    /** One of the things that an effect lets someone pick. */
    interface Option {
        CombatEffect effect();
    }

    /** Changes the arena, or queues frames that will. */
    void run(Arena arena, Scope scope);

    /** Whether it could do anything. A power whose effect could not is left off the menu. */
    default boolean isPossible(Arena arena, Scope scope) {
        return true;
    }

    /** Whether it lets someone else attack. */
    default boolean grantsAttack() {
        return false;
    }

    /** Whether it has its user attack with another power. */
    default boolean leadsToAttack() {
        return false;
    }

    /** Whether it is of use against an object or a trap. */
    default boolean breaksObjects() {
        return leadsToAttack();
    }

    /** The attack that it only aims. A granted action goes by that attack, and hands on any targets that it names. */
    default Optional<CombatPower> aims() {
        return Optional.empty();
    }

    /** Whether it hits with no roll, and has Role Boosts all the same. */
    default boolean countsAsHit() {
        return false;
    }

    /** Whether it forces its target away. */
    default boolean pushes() {
        return false;
    }

    /** Whom it is bad for. A feature that does it to its own holder is harmful. */
    default Optional<Who> hurts() {
        return Optional.empty();
    }

    /** The damage that it deals itself, where that is a plain number. */
    default int fixedDamage() {
        return 0;
    }

    /** Whether it gives HP or Buffer Points. */
    default boolean restores() {
        return false;
    }

    /** Whether it runs even in an action that is lost, so that what the action put on for its length comes off. */
    default boolean tidiesUp() {
        return false;
    }

    /** Whether it stops the moment that its trigger answers. */
    default boolean cancels() {
        return false;
    }

    /** An effect and those within it, but not in the features that they give. Each turn asks, so the list is kept. */
    static Stream<Effect> partsOf(CombatEffect effect) {
        CombatWord<Effect, CombatEffect> wrapped = effect;
        ImmutableList<Effect> parts = wrapped.parts;
        if (parts == null) {
            Stream<Effect> inner = WordType.of(wrapped.word.getClass()).argumentsOf(wrapped.word).values().stream()
                    .<Object>flatMap(part -> part instanceof List<?> items ? items.stream() : Stream.of(part))
                    .map(part -> part instanceof Option option ? option.effect() : part)
                    .flatMap(part -> part instanceof CombatEffect within ? partsOf(within) : Stream.empty());
            parts = Stream.concat(Stream.of(wrapped.word), inner).collect(toImmutableList());
            wrapped.parts = parts;
        }
        return parts.stream();
    }

    static Effect of(CombatEffect wrapped) {
        return ((CombatWord<Effect, CombatEffect>) wrapped).word;
    }

    default CombatEffect toEffect() {
        return CombatWord.wrapLike(CombatEffect.NOTHING, this);
    }
}
