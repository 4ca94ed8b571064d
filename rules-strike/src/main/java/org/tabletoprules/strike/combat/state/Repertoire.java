package org.tabletoprules.strike.combat.state;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;

/** The powers that a creature has with the features that it holds. */
public final class Repertoire extends Cached {
    public final ImmutableList<CombatPower> powers;
    public final ImmutableMap<String, CombatPower> byId;
    public final ImmutableList<CombatPower> triggered;
    public final long cues;
    final long bystanderCues;

    private Repertoire(ImmutableList<CombatPower> powers) {
        this.powers = powers;
        byId = Maps.uniqueIndex(powers, CombatPower::id);
        triggered = powers.stream().filter(power -> power.cue().isPresent()).collect(toImmutableList());
        List<CombatCue> awaited =
                Lists.transform(triggered, power -> power.cue().orElseThrow());
        cues = awaited.stream().mapToLong(Masks::of).reduce(0, (a, b) -> a | b);
        bystanderCues =
                awaited.stream().mapToLong(cue -> Masks.asBystander(cue, true)).reduce(0, (a, b) -> a | b);
    }

    /** Makes those of one stat block. Stances and forms come round again, so it keeps what it has made. */
    public static final class Maker {
        private static final int MOST_KEPT = 256;

        private final Map<List<Object>, Repertoire> made = new ConcurrentHashMap<>();
        private final ImmutableList<CombatPower> own;
        private final BiFunction<CombatFeature, ActionKind, CombatPower> ending;

        /** {@code ending} makes the power that spends an action to end a feature. */
        public Maker(ImmutableList<CombatPower> own, BiFunction<CombatFeature, ActionKind, CombatPower> ending) {
            this.own = own;
            this.ending = ending;
        }

        Repertoire with(List<HeldFeature> sources) {
            List<Object> key = new ArrayList<>();
            for (HeldFeature source : sources) {
                key.add(source.rules());
                source.lasting().endingAction().ifPresent(key::add);
            }
            Repertoire known = made.get(key);
            if (known == null) {
                known = new Repertoire(powersWith(sources));
                if (made.size() >= MOST_KEPT) {
                    made.clear();
                }
                made.put(key, known);
            }
            return known;
        }

        private ImmutableList<CombatPower> powersWith(List<HeldFeature> sources) {
            Map<String, CombatPower> byId = new LinkedHashMap<>();
            own.forEach(power -> byId.put(power.id(), power));
            for (HeldFeature source : sources) {
                source.rules().powers.forEach(power -> byId.put(power.id(), power));
                source.lasting()
                        .endingAction()
                        .map(action -> ending.apply(source.feature(), action))
                        .ifPresent(power -> byId.put(power.id(), power));
            }
            List<Alteration> changes = sources.stream()
                    .flatMap(source -> source.rules().powerChanges.stream())
                    .map(Alteration::of)
                    .sorted(Comparator.comparing(change -> !change.comesFirst()))
                    .toList();
            for (Alteration change : changes) {
                List<CombatPower> before = List.copyOf(byId.values());
                byId.clear();
                before.forEach(power -> altered(power, change).forEach(changed -> byId.put(changed.id(), changed)));
            }
            return ImmutableList.copyOf(byId.values());
        }

        private static List<CombatPower> altered(CombatPower power, Alteration change) {
            return power.isTagged(change.tag()) ? change.apply(power) : List.of(power);
        }
    }
}
