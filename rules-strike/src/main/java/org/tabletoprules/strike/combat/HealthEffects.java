package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.words.HealthWords;

/** Effects on Hit Points. */
public final class HealthEffects {
    private static final ImmutableSet<String> UNRESISTABLE = ImmutableSet.of(Tags.UNRESISTABLE);

    private HealthEffects() {}

    /** Damage to the target of an attack that is being resolved joins that attack's damage. */
    public static CombatEffect damage(Who who, int amount) {
        return damage(who, Amount.of(amount));
    }

    /** The keywords, such as {@code fire}, are what {@link When#tagIs} sees. */
    @Word(doc = "Deals damage, which Resist and the like change.")
    public static CombatEffect damage(
            @Key(value = "who", orElse = "target") Who who,
            @Key("amount") Amount amount,
            @Key("keywords") String... keywords) {
        return new CombatEffect(new HealthWords.DealDamage(
                who, amount, Stream.of(keywords).map(Catalogue::idFor).collect(toImmutableSet())));
    }

    @Word(doc = "Damage that nothing reduces.")
    public static CombatEffect loseHitPoints(
            @Key(value = "who", orElse = "target") Who who, @Key("amount") Amount amount) {
        return new CombatEffect(new HealthWords.DealDamage(who, amount, UNRESISTABLE));
    }

    /** Below 0 HP it counts from 0. A wounded Goon needs 2 or more, and then recovers wholly. */
    public static CombatEffect heal(Who who, int amount) {
        return heal(who, Amount.of(amount));
    }

    @Word(doc = "Regains Hit Points.")
    public static CombatEffect heal(@Key(value = "who", orElse = "you") Who who, @Key("amount") Amount amount) {
        return new CombatEffect(new HealthWords.Heal(who, amount));
    }

    @Word(doc = "Stands up those at 0 HP or Taken Out, with so many HP.")
    public static CombatEffect revive(@Key(value = "who", orElse = "target") Who who, @Key("hitPoints") int hitPoints) {
        return new CombatEffect(
                new HealthWords.Revive(who, Require.within("the HP of the revived", hitPoints, 1, 10_000)));
    }

    @Word(doc = "Gives Buffer Points. Only the highest amount is kept.")
    public static CombatEffect buffer(@Key(value = "who", orElse = "you") Who who, @Key("points") int points) {
        return new CombatEffect(new HealthWords.GiveBuffer(who, Amount.of(points)));
    }

    @Word(doc = "Takes them out of the fight, unless a monster's own answer to being dropped saves it.")
    public static CombatEffect takeOut(@Key(value = "who", orElse = "target") Who who) {
        return new CombatEffect(new HealthWords.TakeOut(who));
    }
}
