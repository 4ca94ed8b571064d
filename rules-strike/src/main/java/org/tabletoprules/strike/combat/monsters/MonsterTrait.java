package org.tabletoprules.strike.combat.monsters;

import org.immutables.value.Value;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatModifier;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.content.Shorthand;

/** A trait or a Role Action, with its price in points. {@link MonsterTraits} has the book's. */
@Value.Immutable
public abstract sealed class MonsterTrait permits ImmutableMonsterTrait {
    /** The tag of a trait that halves the monster's Hit Points. */
    static final String HALVES_HIT_POINTS = "halves-hit-points";

    /** The tag of a trait that makes the monster split into Stooges when it falls. */
    static final String SPLITS = "splits";

    /** The tag of a trait that Elites and Champions may not have. */
    static final String NOT_FOR_BOSSES = "not-for-bosses";

    /** The tag of a Role Action that is an Encounter Power. */
    static final String ENCOUNTER = "encounter";

    MonsterTrait() {}

    /** A trait of your own, at a price in points. */
    public static MonsterTrait of(CombatFeature feature, int points) {
        return ImmutableMonsterTrait.builder().feature(feature).points(points).build();
    }

    static MonsterTrait priced(int points, CombatFeature feature) {
        return of(feature, points);
    }

    static MonsterTrait priced(String name, int points, CombatModifier... modifiers) {
        return of(Shorthand.feature(name, modifiers), points);
    }

    static MonsterTrait on(String name, int points, CombatCue cue, CombatEffect effect) {
        return of(CombatFeature.named(name).on(cue, effect), points);
    }

    static MonsterTrait granting(CombatPower power, int points) {
        CombatFeature feature = CombatFeature.named(power.name()).granting(power);
        // The tag lets a conversion to a lower rank take it away.
        return of(power.uses() > 0 ? feature.tagged(ENCOUNTER) : feature, points);
    }

    public abstract CombatFeature feature();

    /** Its price, which is below 0 for a weakness. */
    public abstract int points();

    public final String id() {
        return feature().id();
    }

    public final String name() {
        return feature().name();
    }

    /** For the prices that the book leaves to the game master's judgment. */
    public abstract MonsterTrait withPoints(int points);

    @Override
    public final String toString() {
        return Wording.fitted("[" + points() + "] " + feature());
    }
}
