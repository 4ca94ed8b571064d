package org.tabletoprules.strike.combat.heroes.parts;

import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.Cues.DIE_ROLLED;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.cancel;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords.InRangeOfPower;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.AgainstYourAllies;
import org.tabletoprules.strike.combat.heroes.words.FeatWords.ShelteredBy;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.Grammar;

/** Shorthand that the Classes and Roles share. */
public final class Parts {
    /** Role Boosts test this, so that a power can switch them off with {@link #UNBOOSTED}. */
    public static final When BOOSTED = not(YOU.is(NO_ROLE_BOOSTS)).wordedAs("");

    public static final CombatFeature UNBOOSTED = feature("Unboosted", NO_ROLE_BOOSTS.on());

    /** A monster that copies a power has no magical source, Form or quiver to hold it back. */
    public static final When IS_A_THIEF = not(YOU.is(CombatRank.HERO));

    /** One who delays takes no action, and nor does one who Rallies. */
    public static final When IS_AN_ACTION =
            not(tagIs("delay").or(tagIs("no-action"))).wordedAs("");

    /** Ends with the holder's next attack, however many targets that has. */
    public static final Lasting ONE_ATTACK = cueEnds(POWER_RESOLVED.by(YOU).when(COUNTS_AS_ATTACK));

    /** Whose lines are blocked by a creature that is Full Cover for its allies. */
    public static final When HOSTILE = new AgainstYourAllies(TARGET).toWhen();

    /** The cover that an ally takes beside a creature that counts as Full Cover. */
    public static final CombatFeature SHELTERED = feature("Sheltered")
            .with(COVER.when(When.RANGED.or(When.AREA).and(new ShelteredBy(GIVER, TARGET).toWhen())))
            .tagged(Tags.SHELTER)
            .wordedAs("you have cover from ranged and area attacks while the giver is between you and the attacker");

    /** How the card of a zone's rule opens. */
    public static final String IN_ZONE = "This applies inside the zone";

    public static final String IN_ZONE_ONCE = IN_ZONE + ", at most once a round";

    /** A Saving Throw that still fails after any reroll by another. */
    public static final CombatCue FAILING = WOULD_FAIL.when(When.faceIn(1, 3).wordedAs(""));

    /** A panic roll that leaves you no actions of your own. */
    public static final CombatCue LOSES_TURN_TO_PANIC = DIE_ROLLED.by(YOU).when(When.PANIC.and(When.faceIn(1, 4)));

    public static final CombatFeature GRABBED_FROM_AFAR = perGiver("Grabbed from afar")
            .tagged(Statuses.GRABBED.id())
            .including(Statuses.IMMOBILIZED)
            .with(NO_OPPORTUNITIES.on(), NO_MISS_TRIGGERS.on());

    private Parts() {}

    /** Gives a monster that copies a power the feature that holds the rest of that power's rules. */
    public static CombatEffect lentToAThief(CombatFeature rules) {
        return give(YOU, rules.withStacking(CombatFeature.Stacking.NEVER), Lasting.encounter())
                .onlyIf(IS_A_THIEF)
                .wordedAs("");
    }

    /** A moment of your own attack, even one that you make through a companion, who is then the actor. */
    public static CombatCue ofYourAttack(CombatCue moment) {
        return moment.by(YOU.and(MINIONS).wordedAs("your attack"))
                .when(ACTOR.isAmong(YOU).or(tagIs("class")).wordedAs(""));
    }

    /** An answer to an attack, which is lost if that leaves its one target out of range or sight. */
    public static CombatEffect interrupting(CombatEffect effect) {
        When isInRange = new InRangeOfPower(SUBJECT).toWhen();
        return ifElse(not(When.AREA).and(isInRange), effect.then(cancel().onlyIf(not(isInRange))), effect)
                .wordedAs(() -> effect.text() + ". the attack is lost if its target is then out of range or sight");
    }

    /** The first below level 5, the second below level 9, then the third. */
    public static <T> T byClassTier(int level, T low, T middle, T high) {
        return level < 5 ? low : level < 9 ? middle : high;
    }

    /** The first below level 4, the second below level 8, then the third. */
    public static <T> T byRoleTier(int level, T low, T middle, T high) {
        return level < 4 ? low : level < 8 ? middle : high;
    }

    public static int atWillDamage(int level) {
        return level < 5 ? 2 : 3;
    }

    /** A zone of your own squares and all within so many of them, whatever size your Feats make you. */
    public static CombatEffect zoneAroundYou(int squares, Who affects, CombatFeature feature, Lasting lasting) {
        CombatEffect effect = CombatEffect.NOTHING;
        for (int size = 4; size >= 1; size--) {
            CombatEffect sized = zone(AreaShape.square(2 * squares + size), YOU, affects, feature, lasting);
            effect =
                    effect.isNothing() ? sized : ifElse(Amount.statOf(YOU, SIZE).isAtMost(size - 1), sized, effect);
        }
        return effect;
    }

    /** A class attack, whose range and damage the book's text lost. */
    public static CombatPower attack(String name, Targeting targeting, int damage, CombatEffect effect) {
        return CombatPower.attack(name, targeting, damage)
                .withEffect(effect)
                .tagged("class")
                .withFigures(FigureSource.RESTORED);
    }

    /** As {@link #attack}, once in each encounter. */
    public static CombatPower encounterAttack(String name, Targeting targeting, int damage, CombatEffect effect) {
        return attack(name, targeting, damage, effect).encounter();
    }

    /** The Class Feature that a hero picks at level 1. */
    public static PerkPick classFeature(Perk... options) {
        return PerkPick.of(1, "Class Feature", 1, options);
    }

    /** So many At-Will Powers, picked at level 1. */
    public static PerkPick atWillPowers(int count, CombatPower... options) {
        return PerkPick.of(1, "At-Will Powers", count, options);
    }

    /** The Class Encounter Power that a hero picks at a level. */
    public static PerkPick encounterPower(int level, Perk... options) {
        return PerkPick.of(level, "Level " + level + " Encounter Power", 1, options);
    }

    public static PerkPick encounterPower(int level, CombatPower... options) {
        return encounterPower(level, Stream.of(options).map(Perk::of).toArray(Perk[]::new));
    }

    /** Ongoing Damage from a trait, which adds to that of other traits but not to its own. */
    public static CombatEffect poison(Who victim, String name, int damage) {
        return give(victim, feature(name).including(Statuses.ongoing(damage)), saveEnds())
                .wordedAs(() -> Grammar.all(victim, "take") + " Ongoing {ongoing-damage} Damage (save ends)");
    }

    /** A Grab. One made from beyond your reach pins its victim all the same, until it escapes or teleports. */
    public static CombatEffect hold(CombatFeature grip, Lasting lasting) {
        return hold(grip, GRABBED_FROM_AFAR, lasting);
    }

    /** For a grip that does more than Grab. The distant one includes {@link #GRABBED_FROM_AFAR}. */
    public static CombatEffect hold(CombatFeature grip, CombatFeature distant, Lasting lasting) {
        return ifElse(
                TARGET.isWithin(Amount.reachOf(YOU), YOU),
                give(TARGET, grip, lasting),
                give(
                        TARGET,
                        distant,
                        lasting.or(maintained()).or(cueEnds(ENTERED.by(YOU).when(tagIs("teleport"))))));
    }

    /** A class power with no roll. */
    public static CombatPower unrolled(String name, ActionKind action, Targeting targeting, CombatEffect effect) {
        return CombatPower.of(name, action, targeting, effect).tagged("class");
    }

    /** A Role Action whose range the book's text lost. */
    public static CombatPower role(String name, Targeting targeting, CombatEffect effect) {
        return CombatPower.of(name, ActionKind.ROLE, targeting, effect)
                .withFigures(targeting.equals(self()) ? FigureSource.STATED : FigureSource.RESTORED);
    }

    public static CombatPower role(String name, CombatEffect effect) {
        return role(name, self(), effect);
    }

    /** All that a Role offers. Its Encounter Powers come in pairs, of a power and its level 10 form. */
    public static List<PerkPick> rolePicks(
            int level, List<PerkPick> boosts, CombatPower actionTrigger, CombatPower... pairs) {
        List<Perk> plain = new ArrayList<>();
        List<Perk> improved = new ArrayList<>();
        for (int index = 0; index < pairs.length; index += 2) {
            plain.add(Perk.of(pairs[index].encounter().tagged("role-encounter")));
            improved.add(Perk.of(pairs[index + 1].encounter().tagged("role-encounter"))
                    .replacing(pairs[index]));
        }
        return ImmutableList.<PerkPick>builder()
                .addAll(boosts)
                .add(PerkPick.given(
                        1, Perk.of(actionTrigger.encounter().withActionPoints(1).tagged("action-trigger"))))
                .add(PerkPick.of(2, "Role Encounter Powers", level < 6 ? 1 : 2, ImmutableList.copyOf(plain)))
                .add(PerkPick.of(10, "Improved Role Encounter Power", 1, ImmutableList.copyOf(improved)))
                .build();
    }
}
