package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CombatStats.ROLL_COUNTS_AS;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.PowerChanges.*;
import static org.tabletoprules.strike.combat.PowerChanges.addingTagInMelee;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.When.targetsInclude;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.Who.MASTER;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.CombatFeat.Group.ADVANTAGES;
import static org.tabletoprules.strike.combat.heroes.CombatFeat.Group.DEFENSES;
import static org.tabletoprules.strike.combat.heroes.CombatFeat.Group.QUICKNESS;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.FAILING;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.OfferAtRange;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.SaveMovement;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.SpendSavedMovement;

/** The Feats of quickness, defense and advantage. */
final class GeneralFeats {
    private GeneralFeats() {}

    /** Entering an enemy's square closes in, so only leaving it needs excusing. */
    static CombatFeature passingThrough(CombatFeature feature) {
        return feature.with(PASSES_ENEMIES.on(), DOES_NOT_PROVOKE.when(When.WILLING.and(TARGET.isWithin(0, YOU))));
    }

    static CombatFeat slippery() {
        CombatFeature feat = passingThrough(
                        feature("Slippery").withId("slippery-feat").with(SHIFT_LENGTH.on()))
                .wordedAs("your shifts and teleports go {shift-length} square farther. you can move through"
                        + " enemies, and leaving their squares grants them no Opportunity");
        return CombatFeat.of(QUICKNESS, feat);
    }

    static CombatFeat sprinter() {
        String saved = "saved-movement";
        CombatEffect save = new SaveMovement(saved).toEffect();
        CombatEffect dash = new SpendSavedMovement(saved).toEffect();
        When isYourTurn = YOU.isActive().or(MASTER.isActive());
        CombatFeature feat = feature("Sprinter", SPEED.by(4))
                .on(TURN_STARTS.by(YOU), save)
                .on(MOVED.by(YOU).when(isYourTurn), save)
                .on(HALTED.by(YOU).when(isYourTurn), save)
                .on(POWER_RESOLVED.by(YOU).when(isYourTurn), save)
                .with(Stream.of(TURN_STARTS, MOVED, POWER_RESOLVED.when(not(tagIs("move"))))
                        .map(cue -> ifWanted(cue.by(OTHERS).when(not(isYourTurn)), dash))
                        .toArray(CombatTrigger[]::new))
                .wordedAs("you have +{speed} speed. you may spend movement left over from your turn in the turns"
                        + " of others, as a turn starts or after a move or an action");
        return CombatFeat.of(QUICKNESS, feat);
    }

    static CombatFeat fastReactions() {
        CombatFeature feat =
                feature("Fast Reactions", FIXED_INITIATIVE.by(7)).changing(addingUses("action-trigger", 1));
        return CombatFeat.of(QUICKNESS, feat);
    }

    static CombatFeat resilient() {
        When isHealed = tagIs("heal").and(tagIs("role")).and(targetsInclude(YOU));
        CombatFeature feat = feature("Resilient")
                .changing(addingUses("rally", 1))
                .on(POWER_RESOLVED.by(YOU).when(tagIs("rally")), heal(YOU, 1))

                // The point comes first, so that Heal sees whether you reach full HP.
                .on(POWER_DECLARED.when(isHealed), heal(YOU, 1))
                .with(ROLL_COUNTS_AS.by(4).when(When.SAVE.and(faceIn(3, 3))))
                .wordedAs("you can Rally one more time per encounter, and regain {heal} more HP from Rally and"
                        + " from a Leader's Heal. a 3 passes your Saving Throws");
        return CombatFeat.of(DEFENSES, feat);
    }

    static CombatFeat toughness() {
        When isEarly = Amount.ROUND.isAtMost(1).wordedAs("it is the first round");
        CombatFeature feat = feature("Toughness", MAX_HIT_POINTS.by(3), ELUSIVE.when(isEarly), RESIST.when(isEarly))
                .wordedAs("you have +{max-hit-points} maximum HP. in the first round, you have Resist {resist} and"
                        + " attacks on you have Disadvantage");
        return CombatFeat.of(DEFENSES, feat);
    }

    static CombatFeat nothingFazesYou() {
        When isNoTrap = not(ACTOR.is(CombatRank.OBJECT)).wordedAs("");
        CombatFeature feat = feature("Nothing Fazes You", SAVES_EARLY.on(), STEADINESS.on(), SLOWED_SPEED.on())
                .on(
                        WOULD_GAIN
                                .by(ENEMIES)
                                .on(YOU)
                                .when(tagIs(Statuses.PRONE.id()).and(isNoTrap)),
                        saveTo(cancel()));
        return CombatFeat.of(DEFENSES, feat);
    }

    /** The triggers of a feature share its limit, so the two rerolls are two features. */
    static CombatFeat lucky() {
        CombatFeature dodge = feature("Lucky Dodge")
                .with(onceIfWanted(ATTACK_ROLLED.by(ENEMIES).on(YOU).when(IS_A_HIT), reroll()))
                .wordedAs("once a fight, you may make an enemy reroll an attack that would hit you");
        CombatFeature save = feature("Lucky Save")
                .with(
                        onceIfWanted(FAILING.by(YOU), reroll()),
                        onceIfWanted(DIE_ROLLED.by(YOU).when(When.PANIC), reroll()))
                .wordedAs("once a fight, you may reroll a failed Saving Throw or escape roll, or a panic roll");
        return CombatFeat.giving(
                "Lucky",
                ADVANTAGES,
                dodge.text() + " " + save.text(),
                taker -> Perk.named("Lucky").with(dodge, save));
    }

    static CombatFeat reliable() {
        CombatCue missed =
                POWER_RESOLVED.by(YOU.and(MINIONS)).when(tagIs("encounter").and(IS_A_MISS));
        CombatFeature feat = feature("Reliable")
                .on(missed, refund())
                .wordedAs("an Encounter Power is not spent if all its attack rolls miss. one that makes no"
                        + " attack roll is spent as usual");
        return CombatFeat.of(ADVANTAGES, feat).notFor("Summoner");
    }

    static CombatFeat breadAndButter() {
        String name = "Bread and Butter";
        return CombatFeat.offering(
                        name,
                        ADVANTAGES,
                        "Choose one of your At-Will attacks. Once a turn, it can replace a granted Basic Attack.",
                        taker -> {
                            Perk[] options = taker.powers().stream()
                                    .filter(GeneralFeats::isAtWillAttack)
                                    .sorted(Comparator.comparing(
                                            power -> power.targeting().isSelf()))
                                    // Grenade is one power in the book, whatever its Ammo, and tags each of its forms.
                                    .map(power -> power.name().replaceFirst(" \\(.*", ""))
                                    .distinct()
                                    .map(power ->
                                            Perk.of(feature(name + ": " + power).changing(standingIn(power, true))))
                                    .toArray(Perk[]::new);
                            return options.length == 0 ? List.of() : List.of(PerkPick.of(1, name, 1, options));
                        })
                .notFor("Shapechanger");
    }

    private static boolean isAtWillAttack(CombatPower power) {
        return power.action() == ActionKind.ATTACK
                && !power.isTagged("encounter")
                && power.cue().isEmpty()
                && !power.isTagged("basic")
                && !power.isTagged("part-of-another")
                && (!power.targeting().isSelf() || power.isTagged("class"));
    }

    static CombatFeat likeABull() {
        CombatFeature feat = feature("Like a Bull")
                .changing(addingTagInMelee("attack", "ends-charge"))
                .wordedAs("you may end a Charge with any of your melee attacks, in place of a Melee Basic Attack");
        return CombatFeat.of(ADVANTAGES, feat);
    }

    static CombatFeat meleeShooter() {
        CombatFeature feat = feature("Melee Shooter")
                .with(
                        DOES_NOT_PROVOKE.when(When.RANGED),
                        EXTRA_DAMAGE.when(When.RANGED.and(TARGET.isAmong(ENEMIES.within(1)))))
                .changing(new OfferAtRange("attack").toChange())
                .wordedAs("your ranged attacks grant no Opportunities, and deal +{extra-damage} damage to an"
                        + " adjacent enemy");
        return CombatFeat.of(ADVANTAGES, feat);
    }
}
