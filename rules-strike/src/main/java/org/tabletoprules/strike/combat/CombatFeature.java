package org.tabletoprules.strike.combat;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.HasExtras;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.state.Cached;
import org.tabletoprules.strike.combat.state.OwnWords;
import org.tabletoprules.strike.combat.text.CardText;
import org.tabletoprules.strike.combat.text.Grammar;

/**
 * A bundle of rules that a creature holds or a zone imposes: a status, trait, stance, form, boost, feat or house rule.
 * In its parts, "you" are the holder.
 *
 * <pre>
 * CombatFeature.named("Thorns").with(RESIST.by(1)).on(HIT.on(YOU).when(MELEE), damage(TARGET, 1))
 * </pre>
 */
@Value.Immutable
public abstract sealed class CombatFeature extends Cached implements HasExtras<CombatFeature>
        permits ImmutableCombatFeature {
    /** What a second copy replaces. */
    public enum Stacking {
        /** The copy from the same power, unless another gave it and it may last longer. */
        BY_POWER,
        /** The copy that the same creature gave about the same target, but not its Mark of another power and duration. */
        BY_GIVER,
        /** Any copy. */
        NEVER,
        /** Nothing: copies add up. */
        ALWAYS
    }

    /** A feature that others have because of where they are. The selector's "you" are the one who radiates it. */
    public record Aura(Who on, CombatFeature feature) {
        @Override
        public String toString() {
            return Wording.fitted("an aura on " + on + ": " + feature);
        }
    }

    CombatFeature() {}

    /** One with no rules yet, whose id is made from its name. A blank name is refused. */
    public static CombatFeature named(String name) {
        return ImmutableCombatFeature.builder()
                .name(Names.checked("a feature's name", name))
                .id(Catalogue.idFor(name))
                .build();
    }

    /** Several features that come and go together, such as "Restrained and Vulnerable 2", with one save for all. */
    public static CombatFeature allOf(CombatFeature first, CombatFeature... rest) {
        List<CombatFeature> parts = Lists.asList(first, rest);
        return named(parts.stream().map(CombatFeature::name).collect(joining(" and ")))
                .including(parts.toArray(CombatFeature[]::new));
    }

    /** What rules and events know it by. */
    public abstract String id();

    public abstract String name();

    public abstract ImmutableList<CombatModifier> modifiers();

    public abstract ImmutableList<CombatTrigger> triggers();

    /** The powers that it gives its holder. */
    public abstract ImmutableList<CombatPower> powers();

    public abstract ImmutableList<PowerChange> powerChanges();

    public abstract ImmutableList<Aura> auras();

    /** Features that it counts as: Grabbed includes Immobilized. */
    public abstract ImmutableList<CombatFeature> parts();

    /** Keywords such as {@code undead}. One tagged {@code secret} is hidden from the other side. */
    public abstract ImmutableSet<String> tags();

    /** A creature holds one feature of each slot, so a new stance or form replaces the last. */
    public abstract Optional<String> slot();

    /** Unless it is set, a copy replaces only one from the same power. */
    @Value.Default
    public Stacking stacking() {
        return Stacking.BY_POWER;
    }

    /** What happens when its turns run out, but not when it ends in another way. */
    @Value.Default
    public CombatEffect expiry() {
        return CombatEffect.NOTHING;
    }

    /** Its author's own words on it, or empty text. */
    @Value.Default
    public String summary() {
        return "";
    }

    abstract CombatFeature withSummary(String summary);

    /** With this {@link #summary}. */
    public final CombatFeature describedAs(String summary) {
        return withSummary(Wording.oneLine(summary));
    }

    @Value.Auxiliary
    abstract Optional<Supplier<String>> words();

    /** See {@link #wordedAs}. It plays no part in equality. */
    public final Optional<String> wording() {
        return words().map(Supplier::get);
    }

    /** In your own words in place of the generated ones, as {@link CombatEffect#wordedAs}. They stand for all but its expiry, and any further rule drops them. */
    public final CombatFeature wordedAs(String words) {
        return wordedAs(() -> words);
    }

    /** For words that quote other rules, which are put together only when someone reads them. */
    public final CombatFeature wordedAs(Supplier<String> words) {
        return changed().words(OwnWords.whenRead(words)).build();
    }

    public abstract CombatFeature withId(String id);

    /** Its id stays as it was. */
    public abstract CombatFeature withName(String name);

    /** For rules-json, which calls it by name. */
    abstract CombatFeature withTags(Iterable<String> tags);

    /** For rules-json, which calls it by name. */
    abstract CombatFeature withSlot(String slot);

    public abstract CombatFeature withStacking(Stacking stacking);

    /** With what happens when its turns run out, but not when it ends in another way. */
    public abstract CombatFeature withExpiry(CombatEffect expiry);

    public final CombatFeature with(CombatModifier... modifiers) {
        return extended().addModifiers(modifiers).build();
    }

    public final CombatFeature with(CombatTrigger... triggers) {
        return extended().addTriggers(triggers).build();
    }

    /** With a trigger that always fires. See {@link CombatTrigger} for optional and limited ones. */
    public final CombatFeature on(CombatCue cue, CombatEffect effect) {
        return with(CombatTrigger.of(cue, effect));
    }

    /** With these {@link #powers} too. */
    public final CombatFeature granting(CombatPower... powers) {
        return extended().addPowers(powers).build();
    }

    /** With these changes to its holder's powers too: see {@link PowerChanges}. */
    public final CombatFeature changing(PowerChange... changes) {
        return extended().addPowerChanges(changes).build();
    }

    /** An aura, which lapses while its holder is Incapacitated. */
    public final CombatFeature radiating(Who on, CombatFeature feature) {
        return extended().addAuras(new Aura(on, feature)).build();
    }

    /** With these {@link #parts} too. */
    public final CombatFeature including(CombatFeature... parts) {
        return extended().addParts(parts).build();
    }

    /** With these {@link #tags} too. */
    public final CombatFeature tagged(String... tags) {
        return changed()
                .addAllTags(Stream.of(tags).map(Catalogue::idFor).toList())
                .build();
    }

    /** See {@link #slot}. */
    public final CombatFeature inSlot(String slot) {
        return changed().slot(Catalogue.idFor(slot)).build();
    }

    private ImmutableCombatFeature.Builder changed() {
        return ImmutableCombatFeature.builder().from(this);
    }

    private ImmutableCombatFeature.Builder extended() {
        return changed().words(Optional.empty());
    }

    /** Its rules as part of a longer text: in lower case, and with no last full stop. */
    public final String rules() {
        return CardText.of(this);
    }

    /** Its summary and its rules, as on a reference card. */
    public final String text() {
        String rules = rules().isEmpty() && wording().isPresent() && summary().isEmpty()
                ? "it only keeps track of something for another rule"
                : rules();
        return (Grammar.sentence(summary()) + " " + Grammar.sentence(rules)).strip();
    }

    @Override
    public final String toString() {
        return Wording.fitted(text().isEmpty() ? name() : name() + ": " + text());
    }

    @Value.Check
    void check() {
        Require.that(!id().isBlank(), "a feature's id cannot be blank");
    }
}
