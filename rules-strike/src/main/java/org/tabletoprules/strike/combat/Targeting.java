package org.tabletoprules.strike.combat;

import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.text.Grammar;

/** Whom a power can be used on, and from how far. */
@Value.Immutable
public abstract sealed class Targeting permits ImmutableTargeting {
    public static final int ANY_DISTANCE = 99;

    Targeting() {}

    @Word(doc = "No target: the effect runs once, with you as the target, or in answer to a cue the other creature.")
    public static Targeting self() {
        return ImmutableTargeting.builder().build();
    }

    @Word(doc = "One enemy within your reach.")
    public static Targeting melee() {
        return ImmutableTargeting.builder().isMelee(true).build();
    }

    @Word(doc = "One enemy within so many squares.")
    public static Targeting ranged(@Key("range") int range) {
        return ImmutableTargeting.builder()
                .range(Require.within("a range", range, 1, ANY_DISTANCE))
                .build();
    }

    @Word(doc = "Melee when the target is in reach, and ranged otherwise.")
    public static Targeting meleeOrRanged(@Key("range") int range) {
        return ImmutableTargeting.builder().from(ranged(range)).isMelee(true).build();
    }

    @Word(doc = "Any enemy in sight.")
    public static Targeting inSight() {
        return ranged(ANY_DISTANCE);
    }

    @Word(doc = "Every other creature within so many squares.")
    public static Targeting burstAroundYou(@Key("radius") int radius) {
        return ImmutableTargeting.builder()
                .burst(Require.within("a burst", radius, 1, ANY_DISTANCE))
                .who(Who.OTHERS)
                .build();
    }

    @Word(doc = "Every other creature in a burst that is centred within range.")
    public static Targeting burstWithin(@Key("range") int range, @Key("radius") int radius) {
        return ranged(range).over(AreaShape.square(2 * radius + 1));
    }

    @Value.Default
    public boolean isMelee() {
        return false;
    }

    /** 0 if it is not ranged. */
    @Value.Default
    public int range() {
        return 0;
    }

    /** The radius of a burst around the user, or 0. */
    @Value.Default
    public int burst() {
        return 0;
    }

    /** The area around a square in reach or range. */
    public abstract Optional<AreaShape> area();

    /** The creatures that it can be used on. */
    @Value.Default
    public Who who() {
        return Who.ENEMIES;
    }

    /** How many targets may be picked. */
    @Value.Default
    public int most() {
        return 1;
    }

    @Word(doc = "Among these, in place of enemies or of all in an area.")
    public final Targeting among(@Key("who") Who who) {
        return ImmutableTargeting.builder().from(this).who(who).build();
    }

    @Word(doc = "Only those who pass a test, in which each is the target.")
    public final Targeting where(@Key("test") When test) {
        return among(who().where(test));
    }

    @Word(doc = "So many targets may be picked, in place of one.")
    public final Targeting upTo(@Key("targets") int targets) {
        return ImmutableTargeting.builder()
                .from(this)
                .most(Require.within("the targets", targets, 1, 99))
                .build();
    }

    @Word(doc = "Every other creature in an area, which is aimed at a square in reach or range.")
    public final Targeting over(@Key("shape") AreaShape shape) {
        return ImmutableTargeting.builder()
                .from(this)
                .area(shape)
                .who(Who.OTHERS)
                .build();
    }

    /** In squares, or 0 if it is not ranged. {@link #ANY_DISTANCE} is anywhere in sight. */
    public abstract Targeting withRange(int range);

    /** For rules-json, which calls it by name. */
    abstract Targeting withBurst(int radius);

    /** Whether it needs no target: see {@link #self}. */
    public final boolean isSelf() {
        return !isMelee() && range() == 0 && burst() == 0;
    }

    /** Whether it is a burst or has an {@link #area}. */
    public final boolean isArea() {
        return burst() > 0 || area().isPresent();
    }

    public final String text() {
        if (isSelf()) {
            return "self";
        }
        if (burst() > 0) {
            return "burst " + burst() + ", " + who().text();
        }
        String far = range() == ANY_DISTANCE ? "in sight" : "range " + range();
        String melee = range() == 0 ? "melee" : range() == 1 ? "melee, even from the air" : "melee or " + far;
        String how = range() == 0 || isMelee() ? melee : far;

        return how + ", "
                + area().map(shape -> who().text() + " in a " + shape.text() + " area")
                        .orElse(most() > 1 ? Grammar.several(most(), who()) : Grammar.one(who()));
    }

    @Override
    public final String toString() {
        return Wording.fitted(text());
    }

    @Value.Check
    void check() {
        Require.that(range() >= 0 && burst() >= 0, "a range or a burst cannot be negative");
    }
}
