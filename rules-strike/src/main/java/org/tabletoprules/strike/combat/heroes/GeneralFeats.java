package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.heroes.CombatFeat.Group.ADVANTAGES;
import static org.tabletoprules.strike.combat.heroes.CombatFeat.Group.DEFENSES;
import static org.tabletoprules.strike.combat.heroes.CombatFeat.Group.QUICKNESS;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.PowerChanges;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.SaveMovement;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.SpendSavedMovement;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.TagMelee;

/** The Feats of quickness, defense and advantage. */
final class GeneralFeats {
    private GeneralFeats() {}

    /** Entering an enemy's square closes in, so only leaving it needs excusing. */
    static CombatFeature passingThrough(CombatFeature feature) {
        return feature.with(PASSES_ENEMIES.on(), DOES_NOT_PROVOKE.when(When.WILLING.and(TARGET.isWithin(0, YOU))));
    }

    static CombatTrigger onceIfWanted(CombatCue cue, CombatEffect effect) {
        return CombatTrigger.of(cue, effect).optional().withLimit(CombatTrigger.Limit.ONCE_A_FIGHT);
    }

    static CombatFeat slippery() {
        return CombatFeat.of(
                QUICKNESS,
                passingThrough(CombatFeature.named("Slippery")
                                .withId("slippery-feat")
                                .with(SHIFT_LENGTH.on()))
                        .wordedAs(
                                "your shifts and teleports go {shift-length} square farther. you can move through enemies, and leaving"
                                        + " their squares grants them no Opportunity"));
    }

    static CombatFeat sprinter() {
        String saved = "saved-movement";
        CombatEffect save = new SaveMovement(saved).toEffect();
        CombatEffect dash = new SpendSavedMovement(saved).toEffect();
        When isOffTurn = YOU.isActive().negated();
        return CombatFeat.of(
                QUICKNESS,
                CombatFeature.named("Sprinter")
                        .with(SPEED.by(4))
                        .on(TURN_STARTS.by(YOU), save)
                        .on(MOVED.by(YOU).when(YOU.isActive()), save)
                        .on(POWER_RESOLVED.by(YOU).when(YOU.isActive()), save)
                        .with(Stream.of(
                                        TURN_STARTS,
                                        MOVED,
                                        POWER_RESOLVED.when(When.tagIs("move").negated()))
                                .map(cue -> CombatTrigger.of(cue.by(OTHERS).when(isOffTurn), dash)
                                        .optional())
                                .toArray(CombatTrigger[]::new))
                        .wordedAs(
                                "you have +{speed} speed. you may spend movement left over from your turn in the turns"
                                        + " of others, as a turn starts or after a move or an action"));
    }

    static CombatFeat fastReactions() {
        return CombatFeat.of(
                QUICKNESS,
                CombatFeature.named("Fast Reactions")
                        .with(FIXED_INITIATIVE.by(7))
                        .changing(PowerChanges.addingUses("action-trigger", 1)));
    }

    static CombatFeat resilient() {
        When isHealed = When.tagIs("heal").and(When.tagIs("role")).and(When.targetsInclude(YOU));
        return CombatFeat.of(
                DEFENSES,
                CombatFeature.named("Resilient")
                        .changing(PowerChanges.addingUses("rally", 1))
                        .on(POWER_RESOLVED.by(YOU).when(When.tagIs("rally")), heal(YOU, 1))

                        // The point comes first, so that Heal sees whether you reach full HP.
                        .on(POWER_DECLARED.when(isHealed), heal(YOU, 1))
                        .with(ROLL_BONUS.when(When.SAVE))
                        .wordedAs("you can Rally one more time per encounter, and regain {heal} more HP from Rally and"
                                + " from a Leader's Heal. you have +{roll-bonus} on Saving Throws"));
    }

    static CombatFeat toughness() {
        When isEarly = Amount.ROUND.isAtMost(1).wordedAs("it is the first round");
        return CombatFeat.of(
                DEFENSES,
                CombatFeature.named("Toughness")
                        .with(MAX_HIT_POINTS.by(3), ELUSIVE.when(isEarly), RESIST.when(isEarly))
                        .wordedAs(
                                "you have +{max-hit-points} maximum HP. in the first round, you have Resist {resist} and"
                                        + " attacks on you have Disadvantage"));
    }

    static CombatFeat nothingFazesYou() {
        return CombatFeat.of(
                DEFENSES,
                CombatFeature.named("Nothing Fazes You")
                        .with(SAVES_EARLY.on(), STEADINESS.on(), SLOWED_SPEED.on())
                        .on(
                                WOULD_GAIN.by(ENEMIES).on(YOU).when(When.tagIs(Statuses.PRONE.id())),
                                save(YOU, CombatEffect.NOTHING, cancel())));
    }

    /** The triggers of a feature share its limit, so the two rerolls are two features. */
    static CombatFeat lucky() {
        CombatFeature dodge = CombatFeature.named("Lucky Dodge")
                .with(onceIfWanted(ATTACK_ROLLED.by(ENEMIES).on(YOU).when(When.faceIn(3, 6)), reroll()))
                .wordedAs("once a fight, you may make an enemy reroll an attack that would hit you");
        CombatFeature save = CombatFeature.named("Lucky Save")
                .with(
                        onceIfWanted(WOULD_FAIL.by(YOU), reroll()),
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
                POWER_RESOLVED.by(YOU.and(MINIONS)).when(When.tagIs("encounter").and(When.faceIn(1, 2)));
        return CombatFeat.of(
                        ADVANTAGES,
                        CombatFeature.named("Reliable")
                                .on(missed, CounterEffects.refund())
                                .wordedAs(
                                        "an Encounter Power is not spent if all its attack rolls miss. one that makes no"
                                                + " attack roll is spent as usual"))
                .notFor("Summoner");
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
                                    .map(power -> Perk.of(CombatFeature.named(name + ": " + power.name())
                                            .changing(PowerChanges.standingIn(power.id(), true))))
                                    .toArray(Perk[]::new);
                            return options.length == 0 ? List.of() : List.of(PerkPick.of(1, name, 1, options));
                        })
                .notFor("Shapechanger");
    }

    private static boolean isAtWillAttack(CombatPower power) {
        return power.action() == ActionKind.ATTACK
                && power.uses() == 0
                && power.cue().isEmpty()
                && !power.isTagged("basic")
                && (!power.targeting().isSelf() || power.isTagged("class"));
    }

    static CombatFeat likeABull() {
        return CombatFeat.of(
                ADVANTAGES,
                CombatFeature.named("Like a Bull")
                        .changing(new TagMelee("attack", "ends-charge").toChange())
                        .wordedAs(
                                "you may end a Charge with any of your melee attacks, in place of a Melee Basic Attack"));
    }

    static CombatFeat meleeShooter() {
        return CombatFeat.of(
                ADVANTAGES,
                CombatFeature.named("Melee Shooter")
                        .with(
                                DOES_NOT_PROVOKE.when(When.RANGED),
                                EXTRA_DAMAGE.when(When.RANGED.and(TARGET.isAmong(ENEMIES.within(1)))))
                        .wordedAs("your ranged attacks grant no Opportunities, and deal +{extra-damage} damage to an"
                                + " adjacent enemy"));
    }
}
