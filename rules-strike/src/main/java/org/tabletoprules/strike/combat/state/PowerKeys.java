package org.tabletoprules.strike.combat.state;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Who;

/** What the engine knows a power by, worked out once. */
public final class PowerKeys extends Cached {
    /** See {@link CombatPower#isTagged}. */
    public final ImmutableSet<String> labels;

    public final Counter spent;
    public final ChoiceOption option;

    /** See {@code When.ATTACKING}. */
    public final boolean isAttack;

    /** Whether its Effect has its user attack with another power. */
    public final boolean leadsToAttack;

    /** Whether an object or a trap can be its target. */
    public final boolean breaksObjects;

    private final long labelBits;
    private final Supplier<Boolean> pushes;
    private final Supplier<ImmutableSet<Who>> victims;
    private final Supplier<Boolean> grantsAttack;

    private PowerKeys(CombatPower power) {
        String usage = power.uses() == 0 ? Tags.AT_WILL : Tags.ENCOUNTER;
        isAttack = power.isRolled()
                || power.tags().contains(Tags.ATTACK)
                || (power.action() == ActionKind.ATTACK
                        && !power.tags().contains(Tags.NO_ATTACK)
                        && partsOf(power).noneMatch(Effect::leadsToAttack));
        labels = ImmutableSet.<String>builder()
                .addAll(isAttack ? List.of(Tags.ATTACKING) : List.of())
                .addAll(power.tags())
                .add(power.id(), power.usesId(), Names.id(power.action().name()), usage)
                .add(power.isRolled() ? "rolled" : "unrolled")
                .build();
        leadsToAttack = Effect.partsOf(power.effect()).anyMatch(Effect::leadsToAttack)
                && !power.tags().contains(Tags.NO_ATTACK);
        breaksObjects = power.isRolled() || partsOf(power).anyMatch(Effect::breaksObjects);
        labelBits = Masks.of(labels);
        spent = Counter.spentUsesOf(power);
        option = ChoiceOption.of(power.id(), power.name());
        grantsAttack = Suppliers.memoize(() -> partsOf(power).anyMatch(Effect::grantsAttack));
        pushes = Suppliers.memoize(() -> partsOf(power).anyMatch(Effect::pushes));
        victims = Suppliers.memoize(
                () -> partsOf(power).flatMap(part -> part.hurts().stream()).collect(toImmutableSet()));
    }

    private static Stream<Effect> partsOf(CombatPower power) {
        return Stream.of(power.before(), power.effect(), power.after()).flatMap(effect -> Effect.partsOf(effect));
    }

    public boolean pushes() {
        return pushes.get();
    }

    /** Whom its effects are bad for. */
    public ImmutableSet<Who> victims() {
        return victims.get();
    }

    public static PowerKeys of(CombatPower power) {
        return Derived.from(power, PowerKeys.class, PowerKeys::new);
    }

    /** Whether it lets someone else attack, which a granted attack may not. */
    public boolean grantsAttack() {
        return grantsAttack.get();
    }

    /** As {@link CombatPower#isTagged}, for a tag that is an id already. */
    public static boolean has(CombatPower power, String tag) {
        PowerKeys keys = of(power);
        return (keys.labelBits & Masks.of(tag)) != 0 && keys.labels.contains(tag);
    }
}
