package org.tabletoprules.strike.combat;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.HasExtras;
import org.tabletoprules.core.report.Handout;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.engine.Innate;
import org.tabletoprules.strike.combat.names.NamesInPlay;
import org.tabletoprules.strike.combat.state.Cached;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.state.PowerKeys;
import org.tabletoprules.strike.combat.text.Cards;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.skill.Standing;

/**
 * A character sheet or a monster's stat block, before any fight. Besides its own powers it has the {@link
 * CommonPowers}, which a power of its own with the same id replaces.
 */
@Value.Immutable
public abstract sealed class Combatant extends Cached implements HasExtras<Combatant> permits ImmutableCombatant {
    private static final int HERO_HIT_POINTS = 10;
    private static final int USUAL_SPEED = 6;

    Combatant() {}

    /** A player character with 10 HP, speed 6, 1 Action Point and plain Basic Attacks. */
    public static Combatant hero(String name) {
        return of(name, CombatRank.HERO, HERO_HIT_POINTS).withStanding(Standing.of(name));
    }

    /** At level 1, with speed 6 and only the {@link CommonPowers}. Its Hit Points are 1 to 10,000. */
    public static Combatant of(String name, CombatRank rank, int hitPoints) {
        return ImmutableCombatant.builder()
                .name(Names.checked("a combatant's name", name))
                .rank(rank)
                .hitPoints(hitPoints)
                .build();
    }

    public abstract String name();

    public abstract CombatRank rank();

    @Value.Default
    public int level() {
        return 1;
    }

    /** Its maximum, before any feature adds to that. */
    public abstract int hitPoints();

    @Value.Default
    public int speed() {
        return USUAL_SPEED;
    }

    /** Squares along each side. */
    @Value.Default
    public int size() {
        return 1;
    }

    /** The {@link #size} that it starts a fight with, where a feature such as Huge adds to it. */
    public final int fullSize() {
        return Innate.profileOf(this).size;
    }

    /** Its own, without the {@link CommonPowers} and those that features grant. */
    public abstract ImmutableList<CombatPower> powers();

    public abstract ImmutableList<CombatFeature> features();

    /** The counts that it acts on, with a turn for each. With none, it rolls. */
    public abstract ImmutableList<Integer> initiative();

    /** Counters that it brings into a fight and takes out again, such as ammunition. */
    public abstract ImmutableMap<String, Integer> supplies();

    /** The Conditions and Action Points that it brings into a fight and takes out again. */
    public abstract Optional<Standing> standing();

    /** Where its speed and other figures come from. */
    @Value.Default
    public FigureSource figures() {
        return FigureSource.STATED;
    }

    /** Its author's own words on it, or empty text. */
    @Value.Default
    public String summary() {
        return "";
    }

    abstract Combatant withSummary(String summary);

    /** With this {@link #summary}. */
    public final Combatant describedAs(String summary) {
        return withSummary(Wording.oneLine(summary));
    }

    /** Only the rank changes. {@code MonsterRanks} converts the Hit Points and damage too. */
    public abstract Combatant withRank(CombatRank rank);

    /** From 0 to 99. Nothing else changes with it. */
    public abstract Combatant withLevel(int level);

    /** From 1 to 10,000. */
    public abstract Combatant withHitPoints(int hitPoints);

    /** From 0 to 64. */
    public abstract Combatant withSpeed(int speed);

    /** From 1 to 16 squares along each side. */
    public abstract Combatant withSize(int size);

    public abstract Combatant withStanding(Standing standing);

    public abstract Combatant withFigures(FigureSource figures);

    public abstract Combatant withName(String name);

    public abstract Combatant withPowers(Iterable<? extends CombatPower> powers);

    public abstract Combatant withFeatures(Iterable<? extends CombatFeature> features);

    /** For rules-json, which calls it by name. */
    abstract Combatant withSupplies(Map<String, ? extends Integer> supplies);

    /** A blank name is refused. */
    public final Combatant renamed(String name) {
        return changed().name(Names.checked("a combatant's name", name)).build();
    }

    /** With these too. Each replaces any that has its id. */
    public final Combatant with(CombatPower... powers) {
        Map<String, CombatPower> byId = new LinkedHashMap<>();
        Stream.concat(powers().stream(), Stream.of(powers)).forEach(power -> byId.put(power.id(), power));
        return withPowers(byId.values());
    }

    /** With these too. Each replaces any that has its id. */
    public final Combatant with(CombatFeature... features) {
        Map<String, CombatFeature> byId = new LinkedHashMap<>();
        Stream.concat(features().stream(), Stream.of(features)).forEach(feature -> byId.put(feature.id(), feature));
        return withFeatures(byId.values());
    }

    /** Without its own powers and features that have this id or tag. It is refused if there are none. */
    public final Combatant without(String idOrTag) {
        return withoutAny(Catalogue.of("removable power, feature or tag", ownLabels(), identity(), identity())
                .get(Catalogue.idFor(idOrTag)));
    }

    private List<String> ownLabels() {
        return Stream.concat(
                        powers().stream().flatMap(power -> PowerKeys.of(power).labels.stream()),
                        features().stream().flatMap(feature -> FeatureRules.of(feature).labels.stream()))
                .distinct()
                .toList();
    }

    /** As {@link #without}, for a change made to many stat blocks: it refuses only a name that looks misspelt. */
    public final Combatant withoutAny(String idOrTag) {
        NamesInPlay.checkLabel(idOrTag, ownLabels());
        String label = Names.find(ownLabels(), idOrTag).orElse(idOrTag);
        return changed()
                .powers(powers().stream()
                        .filter(power -> !power.isTagged(label))
                        .toList())
                .features(features().stream()
                        .filter(each -> !FeatureRules.of(each).labels.contains(label))
                        .toList())
                .build();
    }

    /** With each of its own powers changed. Those that features grant are left alone. */
    public final Combatant withEachPower(UnaryOperator<CombatPower> change) {
        return changed().powers(powers().stream().map(change).toList()).build();
    }

    /** With fixed {@link #initiative} counts. */
    public final Combatant actingOn(int... counts) {
        return changed().initiative(Ints.asList(counts)).build();
    }

    /** With one of its {@link #supplies} set. */
    public final Combatant withSupply(String counter, int amount) {
        Map<String, Integer> supplies = new LinkedHashMap<>(supplies());
        supplies.put(Catalogue.idFor(counter), Require.within("a supply", amount, 0, 10_000));
        return withSupplies(supplies);
    }

    /** Any power that it starts a fight with, by id or name. */
    public final CombatPower power(String idOrName) {
        return Catalogue.of("power", Innate.profileOf(this).powers, CombatPower::id, CombatPower::name)
                .get(idOrName);
    }

    private ImmutableCombatant.Builder changed() {
        return ImmutableCombatant.builder().from(this);
    }

    @Value.Check
    void check() {
        Require.that(!name().isBlank(), "a combatant's name cannot be blank");
        Require.within("the Hit Points of " + name(), hitPoints(), 1, 10_000);
        Require.within("the level of " + name(), level(), 0, 99);
        Require.within("the speed of " + name(), speed(), 0, 64);
        Require.within("the size of " + name(), size(), 1, 16);
    }

    /** The whole stat block, a line for each feature and power. */
    public final String text() {
        return Streams.concat(
                        Stream.of(headline()),
                        features().stream()
                                .map(feature -> "  " + feature.name()
                                        + (feature.text().isEmpty() ? "" : ": " + feature.text())),
                        Stream.concat(
                                        powers().stream(),
                                        features().stream()
                                                .flatMap(feature -> feature.powers().stream()
                                                        .filter(power ->
                                                                !feature.text().contains(power.text()))))
                                .map(power -> "  " + power.text()))
                .collect(joining("\n"));
    }

    /** Its figures, traits and powers, with a card for each stance, form, granted power or creature that they name. */
    public final Handout handout() {
        List<Handout.Card> traits = features().stream().map(Cards::of).toList();
        List<Handout.Card> own = Innate.profileOf(this).powers.stream()
                .filter(power -> power.isRolled() || !CommonPowers.of(rank()).contains(power))
                .map(Cards::of)
                .toList();
        String counts = initiative().isEmpty() ? "" : "Acts on counts " + Wording.list(initiative()) + ".";
        return Handout.titled(name())
                .plus(
                        "Figures",
                        List.of(new Handout.Card(
                                "", String.join("\n", summary(), Grammar.sentence(Cards.figures(this)), counts))))
                .plus("Traits", traits)
                .plus("Powers", own)
                .plus(
                        "Named above",
                        Cards.namedIn(
                                Stream.concat(traits.stream(), own.stream()).toList(), List.of(features(), powers())));
    }

    /** The {@link #handout} as text. */
    public final String rulesText() {
        return handout().toText();
    }

    private String headline() {
        return name() + ": " + Cards.figures(this);
    }

    @Override
    public final String toString() {
        return Wording.fitted(headline()
                + Stream.concat(
                                features().stream().map(CombatFeature::name),
                                powers().stream().map(CombatPower::name))
                        .map(name -> "; " + name)
                        .collect(joining()));
    }
}
