package org.tabletoprules.pbta.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.pbta.MoveTier;
import org.tabletoprules.pbta.PbtaGear;

/** Who and what a word is about at the point where it is used. Names that do not apply are empty text. */
@Value.Immutable
public abstract class Scope implements WithScope {
    public static Scope of(String self, String source) {
        return ImmutableScope.builder()
                .self(self)
                .source(source)
                .foe("")
                .victim("")
                .bound("")
                .move("")
                .stat("")
                .amount(0)
                .depth(0)
                .build();
    }

    public abstract String self();

    /** The id of the move that the word belongs to. */
    public abstract String source();

    public abstract ImmutableList<String> targets();

    abstract ImmutableList<String> picked();

    abstract String foe();

    /** Who faces the harm in hand, while it can still be changed. */
    public abstract String victim();

    public abstract String bound();

    /** The id of the move being made. */
    public abstract String move();

    public abstract String stat();

    public abstract Optional<PbtaGear> weapon();

    /** Those of the weapon, or of the harm in hand. */
    public abstract ImmutableSet<String> tags();

    public abstract ImmutableSet<String> facts();

    public abstract Optional<MoveTier> tier();

    /** The total, harm or marks in hand. */
    public abstract int amount();

    /** How many rules' conditions are being tested, one within another. */
    abstract int depth();

    public final Scope wielding(PbtaGear gear) {
        return withWeapon(Optional.of(gear)).withTags(Iterables.concat(gear.tags(), List.of(gear.id())));
    }

    /** The same events for someone else, whose target is the former self. Facts and weapon were not theirs. */
    public final Scope seenBy(String name) {
        return name.equals(self())
                ? this
                : withSelf(name)
                        .withTargets(List.of(self()))
                        .withFacts(List.of())
                        .withWeapon(Optional.empty());
    }

    /** The facts of an attack that has landed do not count for a roll that it forces on its victim. */
    public final Scope withoutAttackersFacts() {
        return foe().isEmpty() || foe().equals(self()) || !victim().isEmpty() ? this : withFacts(List.of());
    }

    /** For a move that starts from here. */
    public final Scope starting(String moveId) {
        Scope fresh = of(self(), moveId)
                .withMove(moveId)
                .withTargets(targets())
                .withFoe(foe())
                .withVictim(victim())
                .withFacts(facts())
                .withAmount(amount());
        return weapon().map(fresh::wielding).orElse(fresh);
    }

    public final boolean mentions(String name) {
        return self().equals(name) || foe().equals(name) || targets().contains(name);
    }
}
