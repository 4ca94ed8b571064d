package org.tabletoprules.strike.combat;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.Progression;
import org.tabletoprules.strike.combat.monsters.MonsterKind;
import org.tabletoprules.strike.combat.monsters.MonsterTrait;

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
        if (part instanceof Iterable<?> items) {
            items.forEach(this::add);
        } else if (part instanceof Optional<?> optional) {
            optional.ifPresent(this::add);
        } else if (mayHoldPowers(part) && seen.add(part)) {
            if (part instanceof CombatPower power) {
                powerNames.add(power.name());
            } else if (part instanceof CombatFeature feature) {
                featureNames.add(feature.name());
            }
            add((part instanceof CombatWord word ? word.arguments() : DataShapes.partsOf(part)).values());
        }
    }

    private static boolean mayHoldPowers(Object part) {
        return part.getClass().isRecord()
                || part instanceof CombatEffect
                || part instanceof PowerChange
                || part instanceof CombatPower
                || part instanceof CombatFeature
                || part instanceof CombatTrigger
                || part instanceof Combatant
                || part instanceof Perk
                || part instanceof PerkPick
                || part instanceof Progression
                || part instanceof MonsterKind
                || part instanceof MonsterTrait;
    }

    Set<String> powerNames() {
        return powerNames;
    }

    Set<String> featureNames() {
        return featureNames;
    }
}
