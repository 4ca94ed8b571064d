package org.tabletoprules.json;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Sets;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatLayout;
import org.tabletoprules.strike.combat.CombatModifier;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;

/** Forms whose keys are the parts of a {@link CombatLayout}. */
final class LayoutForms {
    /** One value of each type that content is full of. Their defaults are left out of what is written. */
    private static final Map<Class<?>, Supplier<Object>> SAMPLES = Map.of(
            CombatPower.class, () -> CombatPower.attack("Sample", Targeting.melee(), 1),
            CombatFeature.class, () -> CombatFeature.named("Sample"),
            CombatModifier.class, () -> Statuses.resist(1).modifiers().get(0),
            CombatTrigger.class, () -> CombatTrigger.of(CombatCue.named("sample"), CombatEffect.NOTHING),
            CombatCue.class, () -> CombatCue.named("sample"),
            Targeting.class, Targeting::self,
            Course.class, Course::anywhere,
            Lasting.class, Lasting::encounter);

    private static final String NAME = "name";
    private static final String ID = "id";

    private LayoutForms() {}

    static <T> Form<T, Map<String, Object>> of(Forms<T> head, CombatLayout layout) {
        Map<String, Object> usual = usualParts(layout);
        boolean isNamed = layout.parts().keySet().containsAll(List.of(NAME, ID));
        Form<T, Map<String, Object>> form = head.building(() -> new HashMap<>(usual), parts -> {
            if (isNamed) {
                parts.computeIfAbsent(ID, id -> Catalogue.idFor(String.valueOf(parts.get(NAME))));
            }
            return head.cast(layout.build(parts));
        });
        Comparator<Map.Entry<String, Type>> nameFirst =
                Comparator.comparing(part -> !part.getKey().equals(NAME));
        for (Map.Entry<String, Type> part :
                ImmutableList.sortedCopyOf(nameFirst, layout.parts().entrySet())) {
            String name = part.getKey();
            Optional<Object> fallback = Optional.ofNullable(usual.get(name));
            boolean isOptional = fallback.isPresent()
                    || (isNamed && name.equals(ID))
                    || layout.partsWithDefaults().contains(name)
                    || LayoutShapes.rawOf(part.getValue()) == Optional.class
                    || part.getValue() == OptionalInt.class;
            Key<T, Object> key = new Key<>(
                    KeptNames.of(head.definition(), name.equals(Form.KIND) ? "type" : EventForms.keyFor(name)),
                    LayoutShapes.ofPart(layout.type(), part.getValue()).untyped(),
                    value -> plain(layout.partOf(value, name)).filter(own -> !fallback.equals(Optional.of(own))),
                    isOptional ? Key.Use.OPTIONAL : Key.Use.REQUIRED,
                    fallback);
            form = form.with(key, (parts, value) -> {
                parts.put(name, value);
                return parts;
            });
        }
        return form;
    }

    /** What each key that is left out stands for. */
    private static Map<String, Object> usualParts(CombatLayout layout) {
        Set<String> defaulted = layout.partsWithDefaults();
        Map<String, Object> usual = new HashMap<>();
        layout.parts()
                .forEach((name, type) -> blankOf(type)
                        .filter(blank -> !defaulted.contains(name))
                        .ifPresent(blank -> usual.put(name, blank)));
        Supplier<Object> supplier = SAMPLES.get(layout.type());
        if (supplier != null) {
            Object sample = supplier.get();
            Map<String, Object> others = new HashMap<>();
            Sets.difference(layout.parts().keySet(), defaulted)
                    .forEach(name -> plain(layout.partOf(sample, name)).ifPresent(part -> others.put(name, part)));
            Object bare = layout.build(others);
            defaulted.forEach(name -> usual.put(name, layout.partOf(bare, name)));
        }
        if (layout.type() == CombatPower.class) {
            usual.put("effect", CombatEffect.NOTHING);
        }
        return usual;
    }

    private static Optional<Object> blankOf(Type type) {
        if (Collection.class.isAssignableFrom(LayoutShapes.rawOf(type))) {
            return Optional.of(ImmutableList.of());
        }
        return Map.class.isAssignableFrom(LayoutShapes.rawOf(type))
                ? Optional.of(ImmutableMap.of())
                : type == boolean.class ? Optional.of(false) : Optional.empty();
    }

    private static Optional<Object> plain(Object part) {
        if (part instanceof OptionalInt number) {
            return number.stream().<Object>mapToObj(Integer::valueOf).findFirst();
        }
        if (part instanceof Optional<?> optional) {
            return optional.flatMap(LayoutForms::plain);
        }
        return Optional.of(
                part instanceof Collection<?> items
                        ? items.stream().map(item -> plain(item).orElseThrow()).collect(toImmutableList())
                        : part);
    }
}
