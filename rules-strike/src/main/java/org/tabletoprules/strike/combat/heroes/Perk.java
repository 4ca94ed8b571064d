package org.tabletoprules.strike.combat.heroes;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.report.Handout;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.text.Cards;

/** Something that a Class or Role gives, or offers as a pick: powers, features and supplies under one name. */
@Value.Immutable
public abstract sealed class Perk permits ImmutablePerk {
    Perk() {}

    /** One that gives nothing yet. */
    public static Perk named(String name) {
        return ImmutablePerk.builder().name(name).build();
    }

    /** One power, under its own name. */
    public static Perk of(CombatPower power) {
        return named(power.name()).with(power);
    }

    /** One feature, under its own name. */
    public static Perk of(CombatFeature feature) {
        return named(feature.name()).with(feature);
    }

    public abstract String name();

    public abstract ImmutableList<CombatPower> powers();

    public abstract ImmutableList<CombatFeature> features();

    /** The counters that follow the hero from fight to fight, with what each starts at. */
    public abstract ImmutableMap<String, Integer> supplies();

    /** The name of an earlier pick that it needs. */
    public abstract Optional<String> prerequisite();

    /** The ids of earlier powers and features that it takes away. */
    public abstract ImmutableList<String> replaced();

    /** For rules-json, which calls it by name. */
    abstract Perk withReplaced(Iterable<String> ids);

    public final Perk with(CombatPower... powers) {
        return changed().addPowers(powers).build();
    }

    public final Perk with(CombatFeature... features) {
        return changed().addFeatures(features).build();
    }

    /** With one more of the {@link #supplies}. */
    public final Perk withSupply(String counter, int amount) {
        return changed().putSupplies(counter, amount).build();
    }

    /** On offer only to a hero who has the pick of this name. */
    public final Perk needing(String earlierPick) {
        return changed().prerequisite(earlierPick).build();
    }

    /** It needs that power, and takes its place. */
    public final Perk replacing(CombatPower earlier) {
        return changed().prerequisite(earlier.name()).addReplaced(earlier.id()).build();
    }

    private ImmutablePerk.Builder changed() {
        return ImmutablePerk.builder().from(this);
    }

    /** As an option among others, it begins by saying what it needs and gives, unless its one card says all. */
    final List<Handout.Card> cards(boolean isOption) {
        List<Handout.Card> own = Stream.concat(
                        features().stream().map(Cards::of), powers().stream().map(Cards::of))
                .toList();
        List<String> names = Lists.transform(own, Handout.Card::name);
        String terms = prerequisite()
                        .map(needed -> (replaced().isEmpty() ? "Needs " : "Replaces ") + needed + ". ")
                        .orElse("")
                + (own.isEmpty()
                        ? "It opens the picks that need it."
                        : names.equals(List.of(name())) ? "" : "Gives " + Wording.list(names) + ".");
        List<Handout.Card> cards = new ArrayList<>(own);
        if (isOption && names.equals(List.of(name()))) {
            cards.set(0, new Handout.Card(name(), terms + "\n" + own.get(0).text()));
        } else if (isOption) {
            cards.add(0, new Handout.Card(name(), terms));
        }
        cards.addAll(Cards.namedIn(own, List.of(features(), powers())));
        return cards;
    }

    final Combatant addedTo(Combatant before) {
        Combatant sheet = before;
        for (String id : replaced()) {
            sheet = sheet.withoutAny(id);
        }
        for (Map.Entry<String, Integer> supply : supplies().entrySet()) {
            sheet = sheet.withSupply(supply.getKey(), supply.getValue());
        }
        return sheet.with(powers().toArray(CombatPower[]::new)).with(features().toArray(CombatFeature[]::new));
    }

    @Override
    public final String toString() {
        return name();
    }
}
