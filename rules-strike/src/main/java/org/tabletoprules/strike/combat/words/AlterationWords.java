package org.tabletoprules.strike.combat.words;

import java.util.List;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.state.Alteration;
import org.tabletoprules.strike.combat.state.Budget;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.text.TagNames;

/** The ways to alter powers. {@code PowerChanges} makes them. */
public final class AlterationWords {
    private AlterationWords() {}

    @Word(id = "add-effect", doc = "Adds to the Effect line of powers.")
    public record AddEffect(
            @Key(value = "tag", names = "label") String tag,
            @Key("effect") CombatEffect effect) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return List.of(power.withEffect(power.effect().then(effect)));
        }

        @Override
        public String text() {
            return TagNames.each(tag) + " adds to its Effect: " + effect.text();
        }
    }

    @Word(id = "add-tag", doc = "Lets powers count as something else.")
    public record AddTag(
            @Key(value = "tag", names = "label") String tag,
            @Key(value = "added", names = "keyword") String added) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return List.of(power.tagged(added));
        }

        @Override
        public String text() {
            return TagNames.each(tag) + " counts as " + TagNames.noun(added);
        }
    }

    @Word(id = "tag-melee", doc = "Lets melee powers count as something else.")
    public record TagMelee(
            @Key(value = "tag", names = "label") String tag,
            @Key(value = "added", names = "keyword") String added) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return List.of(power.targeting().isMelee() && power.origin().isEmpty() ? power.tagged(added) : power);
        }

        @Override
        public String text() {
            return TagNames.each(tag) + " made in melee counts as " + TagNames.noun(added);
        }
    }

    @Word(id = "add-uses", doc = "Gives Encounter Powers more uses.")
    public record AddUses(
            @Key(value = "tag", names = "label") String tag,
            @Key("uses") int uses) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return List.of(power.uses() == 0 ? power : power.withUses(power.uses() + uses));
        }

        @Override
        public String text() {
            return TagNames.each(tag) + " has " + Wording.counted(uses, "more use") + " per encounter";
        }
    }

    @Word(id = "multiply-range", doc = "Multiplies the range of powers.")
    public record MultiplyRange(
            @Key(value = "tag", names = "label") String tag,
            @Key("factor") int factor) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            int range = Math.min(Targeting.ANY_DISTANCE, power.targeting().range() * factor);
            return List.of(power.withTargeting(power.targeting().withRange(range)));
        }

        @Override
        public String text() {
            return TagNames.each(tag) + " has " + (factor == 2 ? "twice" : factor + " times") + " the range";
        }
    }

    @Word(id = "offer-area", doc = "Offers attacks on one target over an area too.")
    public record OfferArea(
            @Key(value = "tag", names = "label") String tag,
            @Key("shape") AreaShape shape) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return !Alteration.canSpread(power)
                    ? List.of(power)
                    : List.of(
                            power,
                            Alteration.covering(
                                    Alteration.boostedArea(power, shape.text()),
                                    power.targeting().over(shape)));
        }

        @Override
        public String text() {
            return TagNames.each(tag) + " on one target may cover a " + shape.text() + " area instead";
        }
    }

    @Word(id = "offer-action", doc = "Offers powers for another kind of action too.")
    public record OfferAction(
            @Key(value = "tag", names = "label") String tag,
            @Key("action") ActionKind action) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return Budget.counts(power.action())
                    ? List.of(
                            power, Alteration.variant(power, action.toString()).withAction(action))
                    : List.of(power);
        }

        @Override
        public String text() {
            return TagNames.each(tag) + " may be used as " + Grammar.article(action.toString()) + " instead";
        }
    }

    @Word(id = "give-range-to-melee", doc = "Gives melee attacks a range too.")
    public record GiveRangeToMelee(
            @Key(value = "tag", names = "label") String tag,
            @Key("range") int range) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            Targeting targeting = power.targeting();
            return List.of(
                    (power.isRolled() || power.id().equals(tag)) && targeting.isMelee()
                            ? power.withTargeting(targeting.withRange(Math.max(range, targeting.range())))
                            : power);
        }

        @Override
        public boolean comesFirst() {
            return true;
        }

        @Override
        public String text() {
            return TagNames.each(tag) + " that is made in melee can also be made at range " + range;
        }
    }

    @Word(id = "stand-in", doc = "Offers powers wherever a Basic Attack is granted.")
    public record StandIn(
            @Key(value = "tag", names = "label") String tag,
            @Key("oncePerTurn") boolean isOncePerTurn) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            CombatPower copy = Alteration.variant(power, "as Basic").tagged(Tags.STAND_IN);
            return List.of(power, isOncePerTurn ? copy.oncePerTurn() : copy);
        }

        @Override
        public String text() {
            return TagNames.each(tag) + " may replace a Basic Attack that you are granted"
                    + (isOncePerTurn ? ", once a turn" : "");
        }
    }

    @Word(id = "withhold-powers", doc = "Takes powers away.")
    public record WithholdPowers(
            @Key(value = "tag", names = "label") String tag) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return List.of();
        }

        @Override
        public String text() {
            return "you cannot use " + TagNames.noun(tag);
        }
    }

    @Word(id = "delegate-power", doc = "Has powers carried out by another creature.")
    public record DelegatePower(
            @Key(value = "tag", names = "label") String tag,
            @Key("origin") Who origin) implements Alteration {
        @Override
        public List<CombatPower> apply(CombatPower power) {
            return List.of(power.carriedOutBy(origin));
        }

        @Override
        public String text() {
            return TagNames.each(tag) + " is made by " + Grammar.one(origin);
        }
    }
}
