package org.tabletoprules.l5k.hunters;

import java.util.Locale;
import org.immutables.value.Value;
import org.tabletoprules.core.Probability;
import org.tabletoprules.core.Quantity;

/** A chance of success, or an expected number of wounds, without and with one point of Willpower. */
@Value.Immutable
public abstract sealed class WillpowerWorth permits ImmutableWillpowerWorth {
    WillpowerWorth() {}

    static WillpowerWorth of(Quantity without, Quantity with) {
        return ImmutableWillpowerWorth.of(without, with);
    }

    /** The chance or the wounds with no Willpower spent. */
    @Value.Parameter
    public abstract Quantity without();

    /** The same, with one point spent. */
    @Value.Parameter
    public abstract Quantity with();

    /** The difference. It can be negative, since an extra die can bring a fumble. */
    public final double gain() {
        return with().doubleValue() - without().doubleValue();
    }

    @Override
    public final String toString() {
        boolean isChance = with() instanceof Probability;
        int scale = isChance ? 100 : 1;
        return String.format(
                Locale.ROOT,
                isChance
                        ? "%+.2f points: %.2f%% without Willpower, %.2f%% with"
                        : "%+.2f wounds: %.2f without Willpower, %.2f with",
                scale * gain(),
                scale * without().doubleValue(),
                scale * with().doubleValue());
    }
}
