package org.tabletoprules.l5k.hunters;

import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;

/** Armour, whose rating adds to the TN to be hit. {@link HuntGear} has the book's. */
@Value.Immutable
public abstract sealed class HuntArmour permits ImmutableHuntArmour {
    private static final int HIGHEST_RATING = 100;

    HuntArmour() {}

    /** The rating, 0 to 100, is added to the TN to hit its wearer. */
    public static HuntArmour of(String name, int rating) {
        return ImmutableHuntArmour.of(
                Names.checked("the name of armour", name),
                Require.within("an armour rating", rating, 0, HIGHEST_RATING));
    }

    /** Made from the name. */
    public final String id() {
        return Catalogue.idFor(name());
    }

    @Value.Parameter
    public abstract String name();

    @Value.Parameter
    public abstract int rating();

    @Override
    public final String toString() {
        return name() + " (+" + rating() + ")";
    }
}
