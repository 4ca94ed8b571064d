package org.tabletoprules.strike.combat.heroes.shapechanger;

import static java.util.stream.Collectors.joining;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.PowerChanges.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.IS_A_THIEF;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.words.ShapechangerWords.HasRoomToGrow;
import org.tabletoprules.strike.combat.heroes.words.ShapechangerWords.SpreadOverSpot;

/** One of the Shapechanger's Forms at one level: what it is while taken, and the powers that it brings. */
public record Form(
        String animal,
        CombatFeature rules,
        CombatEffect makeRoom,
        CombatPower transformation,
        List<CombatPower> atWills,
        CombatPower third,
        CombatPower seventh) {
    public static final String SLOT = "form";
    static final String TRANSFORMATION = "transformation";
    static final String THIRD = "level-3-power";
    static final String SEVENTH = "level-7-power";

    /** The tag of what makes a Form larger. */
    static final String BULK = "form-bulk";

    /** Counts a Transformation that was gained by a sacrifice, until it is used. */
    static final String SACRIFICED = "sacrificed-powers";

    /** Counts the further Forms that Rally and sacrifices have opened. */
    static final String EXTRA_FORMS = "extra-forms";

    /** Counts a Transformation that was gained while Reliable had kept another, until that one is spent. */
    static final String SPARE = "spare-transformations";

    /** Counts the times that a One-Form Shifter's Transformation Power was used. */
    static final String TRANSFORMED = "times-transformed";

    static String nameOf(String animal) {
        return "Form of the " + animal;
    }

    static CombatFeature named(String animal) {
        return CombatFeature.named(nameOf(animal)).inSlot(SLOT);
    }

    /** Whether the one use that a group of powers shares is gone. */
    static When isSpent(String group) {
        return your("spent-" + group).isAtLeast(1);
    }

    static CombatEffect spend(String group, int uses) {
        return count(YOU, "spent-" + group, uses);
    }

    /** Its powers, for one who knows three Forms or for one who knows this one alone. */
    Perk toPerk(int level, boolean isOnlyForm, Amount formsTaken) {
        When inForm = YOU.has(rules).wordedAs("you are in the " + rules.name());
        When mayUse = inForm.or(IS_A_THIEF).wordedAs(inForm::text);
        CombatEffect enter = count(YOU, rules.id(), 1)
                .onlyIf(not(isKnown()))
                .then(makeRoom)
                .then(resizing(end(YOU, BULK)
                        .then(give(YOU, rules, encounter()))
                        .then(isOnlyForm ? Trait.regainAll() : NOTHING)));
        CombatEffect take = enter.onlyIf(not(inForm))
                .wordedAs(() ->
                        (makeRoom.isNothing() ? "" : makeRoom.text() + ", and ") + "you take the " + rules.name());
        CombatEffect transform = isOnlyForm
                ? take.then(Trait.pickOne().onlyIf(your(TRANSFORMED).isAtLeast(1)))
                        .then(count(YOU, TRANSFORMED, 1))
                        .wordedAs(() -> take.text() + ". each time after the first, you add one of these to the Form: "
                                + Trait.ALL.stream()
                                        .map(trait -> trait.feature.rules())
                                        .collect(joining("; ")))
                : take;
        // A Transformation that is given back some other way, as by Reliable, opens no further Form.
        When isAllowed = isKnown()
                .and(your(SACRIFICED).isAtMost(0))
                .or(not(isKnown()).and(your(EXTRA_FORMS).isAtLeast(formsTaken)))
                .wordedAs(
                        "each new Form after your first has cost a Rally or a sacrifice, and no sacrifice goes to a Form already taken in this fight");
        CombatPower change = (isOnlyForm ? transformation : transformation.requiring(isAllowed))
                .withBefore(transform.then(count(YOU, SACRIFICED, -1).wordedAs("")))
                .withEffect(favouredIf(not(YOU.has(SLOT)), 40, transformation.effect()))
                .withAfter(spend(TRANSFORMATION, -1)
                        .then(count(YOU, SPARE, -1))
                        .onlyIf(your(SPARE)
                                .isAtLeast(1)
                                .and(isSpent(TRANSFORMATION))
                                .and(not(IS_A_MISS)))
                        .wordedAs(""))
                .tagged(transformation.id())
                .encounter()
                .sharingUsesWith(TRANSFORMATION);
        Perk perk = Perk.named(rules.name())
                .with(change)
                .with(atWills.stream().map(power -> power.requiring(mayUse)).toArray(CombatPower[]::new))
                .with(CombatPower.of("Become the " + animal, ActionKind.MOVE, take)
                        .requiring(isKnown())
                        .tagged(CommonPowers.SITUATIONAL));
        if (transformation.isTagged("ends-charge")) {
            perk = perk.with(eagerCharge());
        }
        if (transformation.targeting().isSelf()) {
            // Only a melee power can end a Charge.
            perk = perk.with(change.withId(change.id() + "-charging")
                    .withName(change.name() + " (Charging)")
                    .withTargeting(Targeting.melee())
                    .requiring(HeavyForms.CHARGING)
                    .describedAs("Only for a hero with Like a Bull"));
        }
        perk = level < 3 ? perk : perk.with(onlyOneOf(THIRD, third.requiring(mayUse)));
        return level < 7 ? perk : perk.with(onlyOneOf(SEVENTH, seventh.requiring(mayUse)));
    }

    /** The Forms share one use, and what Rally gives back is the power that was spent. */
    private static CombatPower onlyOneOf(String group, CombatPower power) {
        String any = "times-" + group;
        String own = "times-" + power.id();
        return power.requiring(your(own)
                        .isAtLeast(your(any))
                        .wordedAs("you have used no other Form's power of this level in this fight"))
                .withBefore(count(YOU, any, 1).then(count(YOU, own, 1)).wordedAs(""))
                .encounter()
                .sharingUsesWith(group);
    }

    /** The common Charge, which the default policy now sees as a way to transform. */
    private static CombatPower eagerCharge() {
        When opens = not(YOU.has(SLOT).or(isSpent(TRANSFORMATION)).or(TARGET.isWithin(2, YOU)));
        return CommonPowers.CHARGE.withEffect(favouredIf(opens, 40, CommonPowers.CHARGE.effect()));
    }

    /** Whether it has been taken in this fight. */
    private When isKnown() {
        return your(rules.id()).isAtLeast(1).wordedAs("you have already taken this Form in this fight");
    }

    static When hasRoom(int sizes) {
        return new HasRoomToGrow(YOU, sizes).toWhen();
    }

    /** If the change alters your size, you then pick the squares that you fill. */
    static CombatEffect resizing(CombatEffect change) {
        Amount side = Amount.statOf(YOU, SIZE).plus(1);
        When isSame = side.isAtLeast(Amount.NUMBER).and(Amount.NUMBER.isAtLeast(side));
        return atSquareOf(
                YOU, noting(side, change.then(new SpreadOverSpot().toEffect().onlyIf(not(isSame)))));
    }

    /** What a One-Form Shifter adds by transforming again. A counter remembers it through the normal Form. */
    private record Trait(CombatFeature feature, When fits) {
        private static final ImmutableList<Trait> ALL = ImmutableList.of(
                new Trait(CombatFeature.named("Larger").tagged(BULK).with(SIZE.by(1)), hasRoom(1)),
                new Trait(CombatFeature.named("Longer Reach").with(REACH.by(1))),
                new Trait(CombatFeature.named("Faster").with(SPEED.by(4))),
                new Trait(CombatFeature.named("Ranged Attacks")
                        .changing(addingRange("attack", 5), addingRange("shove-and-follow", 5))
                        .wordedAs("your melee attacks can also be made at range {give-range-to-melee}")));

        Trait(CombatFeature feature) {
            this(feature, When.ALWAYS);
        }

        static CombatEffect pickOne() {
            return resizing(oneOf(ALL.stream()
                    .map(trait -> option(
                            trait.feature.name(),
                            not(trait.isChosen()),
                            count(YOU, trait.feature.id(), 1).then(trait.gain())))
                    .toArray(ChooserEffects.Alternative[]::new)));
        }

        static CombatEffect regainAll() {
            return inOrder(ALL.stream()
                    .map(trait -> trait.gain().onlyIf(trait.isChosen()))
                    .toArray(CombatEffect[]::new));
        }

        private When isChosen() {
            return your(feature.id()).isAtLeast(1);
        }

        private CombatEffect gain() {
            // The slot keeps a trait from being named for what the Transformation does.
            return give(YOU, feature.inSlot(feature.id()), ofCondition(YOU.has(SLOT)))
                    .onlyIf(fits);
        }
    }
}
