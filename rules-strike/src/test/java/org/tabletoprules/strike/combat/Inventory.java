package org.tabletoprules.strike.combat;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.Progression;
import org.tabletoprules.strike.combat.state.ContentParts;

/** Finds the powers and features inside content, however deep: in forms, stances and summoned creatures. */
final class Inventory {
    private static final Splitter PARTS =
            Splitter.on(CharMatcher.anyOf("()")).trimResults().omitEmptyStrings();

    private final Set<Object> seen = new HashSet<>();
    private final Set<String> powerNames = new LinkedHashSet<>();
    private final Set<String> featureNames = new LinkedHashSet<>();

    private Inventory() {}

    static Inventory of(Object content) {
        Inventory inventory = new Inventory();
        inventory.add(content);
        return inventory;
    }

    /** The book's names in a power's name, which may join several: "Grenade (Kaboom)", "Reserve: Soporific Decree". */
    static Stream<String> namesIn(String powerName) {
        return PARTS.splitToStream(powerName.substring(powerName.lastIndexOf(':') + 1));
    }

    private void add(Object part) {
        if (part instanceof CombatPower power) {
            powerNames.add(power.name());
        } else if (part instanceof CombatFeature feature) {
            featureNames.add(feature.name());
        }
        if (!(part instanceof When) && seen.add(part)) {
            partsOf(part).forEach(this::add);
        }
    }

    private static Collection<?> partsOf(Object content) {
        if (content instanceof Progression progression) {
            return progression.levels();
        } else if (content instanceof PerkPick pick) {
            return pick.options();
        } else if (content instanceof Perk perk) {
            return List.of(perk.powers(), perk.features());
        }
        return ContentParts.of(content);
    }

    <T> List<T> all(Class<T> type) {
        return seen.stream().filter(type::isInstance).map(type::cast).toList();
    }

    Set<String> powerNames() {
        return powerNames;
    }

    Set<String> featureNames() {
        return featureNames;
    }
}
