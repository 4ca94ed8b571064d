package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.rules.Defences;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;

/** The Ongoing Damage that a creature takes as its turn starts. One whom it would drop may act first. */
record OngoingDamage(int index, boolean mayActFirst) implements HealingOrder.Hurt {
    private record Part(HeldFeature source, int amount) {}

    @Override
    public void run(Arena arena) {
        Fighter creature = arena.get(index);
        List<Part> parts = parts(arena, creature);
        if (parts.isEmpty()) {
            return;
        }
        if (mayActFirst && creature.isUp() && damage(arena) >= creature.hitPoints + creature.buffer) {
            arena.then(new GrantedAction(index, Scope.NOBODY, null, When.ALWAYS, ImmutableList.of(), true));
            arena.then(new OngoingDamage(index, false));
        } else {
            blows(arena, parts).forEach(arena::then);
        }
    }

    @Override
    public int damage(Arena arena) {
        List<Part> parts = parts(arena, arena.get(index));
        return parts.isEmpty()
                ? 0
                : blows(arena, parts).stream()
                        .mapToInt(each -> Defences.against(arena, each.blow()))
                        .sum();
    }

    /** One power or trait counts once, whoever its givers are. */
    private List<Part> parts(Arena arena, Fighter creature) {
        Map<Object, Part> bySource = new LinkedHashMap<>();
        for (HeldFeature held : arena.sources(creature, CombatStats.ONGOING_DAMAGE, Incident.NONE)) {
            int amount = held.stat(arena, index, CombatStats.ONGOING_DAMAGE, Incident.NONE, false)
                    + EffectLines.extraDamage(arena, held);
            boolean addsUp = held.feature().stacking() != CombatFeature.Stacking.BY_POWER;
            if (amount > 0) {
                bySource.merge(
                        addsUp ? bySource.size() : List.of(held.feature().id(), held.cause()),
                        new Part(held, amount),
                        (first, second) -> second.amount > first.amount ? second : first);
            }
        }
        return List.copyOf(bySource.values());
    }

    /** It is one blow, unless the creature's defences tell its givers apart, or an attack's part from a trait's. */
    private List<Harm.Blow> blows(Arena arena, List<Part> parts) {
        Harm.Blow whole = blow(arena, parts);
        if (parts.size() == 1) {
            return List.of(whole);
        }
        Map<Integer, List<Part>> alike = new LinkedHashMap<>();
        for (Part part : parts) {
            Incident all = Incident.of(part.source.giver(), index, whole.blow().tags())
                    .withAmount(whole.blow().amount());
            boolean isOfAttack = EffectLines.keywordsOf(arena, part.source).contains(Tags.ATTACKING);
            int taken = Defences.against(arena, isOfAttack ? all : all.untagged(Tags.ATTACKING));
            alike.computeIfAbsent(taken, key -> new ArrayList<>()).add(part);
        }
        return alike.values().stream().map(own -> blow(arena, own)).toList();
    }

    /** It is credited to its largest part. */
    private Harm.Blow blow(Arena arena, List<Part> parts) {
        HeldFeature largest = Collections.max(parts, Comparator.comparingInt(Part::amount)).source;
        ImmutableSet.Builder<String> tags = ImmutableSet.<String>builder().add(Tags.ONGOING);
        parts.forEach(part -> tags.addAll(EffectLines.keywordsOf(arena, part.source)));
        int total = parts.stream().mapToInt(Part::amount).sum();
        return new Harm.Blow(Incident.of(largest.giver(), index, tags.build()).withAmount(total), largest.cause());
    }
}
