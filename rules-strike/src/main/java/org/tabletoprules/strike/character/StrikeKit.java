package org.tabletoprules.strike.character;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.report.Handout;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;

/** A Kit, or, with no base, a Mini-Kit or a group of General Advances. */
@Value.Immutable
public abstract sealed class StrikeKit permits ImmutableStrikeKit {
    StrikeKit() {}

    /** The first may be a base. All have to name the same Kit. */
    public static StrikeKit of(KitAdvance first, KitAdvance... others) {
        Builder kit = new Builder();
        kit.name(first.kit());
        return (first.isBase() ? kit.base(first) : kit.addAdvances(first))
                .addAdvances(others)
                .build();
    }

    /** As it is printed. */
    public abstract String name();

    /** Stable, and made from the name: {@code earth-master}. */
    public final String id() {
        return Catalogue.idFor(name());
    }

    /** What all who join it get. */
    public abstract Optional<KitAdvance> base();

    /** All but the base. */
    public abstract ImmutableList<KitAdvance> advances();

    /** For a Kit that is a Background as well. */
    public abstract Optional<StrikeBackground> background();

    /** Ignores case and spacing. */
    public final KitAdvance advance(String name) {
        return Catalogue.of("Advance of " + name(), advances(), KitAdvance::id, KitAdvance::name)
                .get(name);
    }

    /** With these answers for its base. */
    public final StrikeKit choosing(String... answers) {
        return new Builder()
                .from(this)
                .base(base().orElseThrow(() -> new RulesException(name() + " has no base"))
                        .choosing(answers))
                .build();
    }

    /** As a Kit that is this Background as well. */
    public final StrikeKit withBackground(StrikeBackground background) {
        return new Builder().from(this).background(background).build();
    }

    /** A card for its base and for each Advance. */
    public final Handout handout() {
        return Handout.titled(name())
                .plus("Base", base().stream().map(KitAdvance::card).toList())
                .plus(
                        "Background",
                        background().stream()
                                .map(own -> new Handout.Card("", own.toString()))
                                .toList())
                .plus("Advances", Lists.transform(advances(), KitAdvance::card));
    }

    /** The {@link #handout} as plain text. */
    public final String rulesText() {
        return handout().toText();
    }

    @Value.Check
    void check() {
        Repeats.refuse(name(), Lists.transform(advances(), KitAdvance::name));
        for (KitAdvance advance : advances()) {
            Require.that(
                    advance.kit().equals(name()) && !advance.isBase(),
                    advance.name() + " is not an Advance of " + name());
        }
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + ": "
                + base().map(base -> base.summary() + " ").orElse("") + Lists.transform(advances(), KitAdvance::name));
    }

    /** Sets the attributes as they are, with no rule applied. */
    public static final class Builder extends ImmutableStrikeKit.Builder {
        public Builder() {}
    }
}
