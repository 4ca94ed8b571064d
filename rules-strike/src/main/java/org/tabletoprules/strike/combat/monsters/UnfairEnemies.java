package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatPower.missTrigger;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.monsters.Bestiary.*;

import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Afflictions;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.BehindWall;
import org.tabletoprules.strike.combat.state.Tags;

/**
 * Three Champions who are not meant to be beaten head-on. They have no level, so each takes the level and size of the
 * party, which set its HP and nothing else.
 */
public final class UnfairEnemies {
    /** For a zone, or as a house rule for a fight by day. It weakens and burns the Vampire. */
    public static final CombatFeature SUNLIGHT = feature("Sunlight", Vampire.SUNLIT.on());

    /** The Vampire's Miss Trigger brings these. */
    public static final Combatant SWARM_OF_BATS = Vampire.bats();

    private static final CombatEffect CUT = attackOn(YOU, tagIs("sword"), ENEMIES);

    private static final CombatFeature CARRIED = feature("Carried", FLYING.on());

    private static final Who RIDERS = HELD.and(OTHERS.where(YOU.hasFrom(Statuses.GRABBED, TARGET)));

    private UnfairEnemies() {}

    /** Her gaze petrifies and her hair poisons. The game master is asked whether a hero who looks is protected. */
    public static Combatant medusa(int level, int players) {
        CombatEffect parry = give(YOU, feature("Parrying", COVER.when(not(When.AREA))), endOfYourNextTurn());
        CombatFeature venom =
                feature("Serpent venom").including(Statuses.ongoing(4)).withStacking(CombatFeature.Stacking.NEVER);
        CombatEffect poison = give(TARGET, venom, encounter())
                .then(give(TARGET, Afflictions.ofMajor("Fatally Poisoned"), encounter()));
        CombatFeature snakes = feature("Beside the Serpent Hair")
                .with(onceARound(TURN_STARTS.by(YOU), saveOr(YOU, poison)))
                .wordedAs("once a round, when you start a turn beside Medusa, you make a Saving Throw or are poisoned");
        CombatEffect wallBlades = repeated(2, CUT)
                .then(parry)
                .onlyIf(When.possible(CUT))
                .wordedAs("attack twice with Sword. you then have cover from melee and ranged attacks"
                        + " until the end of your next turn");
        CombatEffect bladeDance = dance(4).wordedAs(
                        "attack four times with Sword, shifting up to {travel} squares between attacks. it ends if you have no target");
        return withBasicRange(champion("Medusa", level, players)
                .with(
                        visage(),
                        feature("Serpent Hair")
                                .radiating(ENEMIES.within(1), snakes)
                                .wordedAs(
                                        "once a round, an enemy that starts its turn beside you makes a Saving Throw, or takes Ongoing"
                                                + " {ongoing-damage} Damage for the encounter and the Major Condition Fatally"
                                                + " Poisoned, which kills in 24 hours unless it is removed"),
                        senses("Supernatural Senses"))
                .with(
                        inferred("Sword", melee(), 3, NOTHING),
                        inferred("Bow", ranged(10), 3, damage(TARGET, 3)),
                        CombatPower.of("Wall of Blades", ActionKind.ATTACK, wallBlades),
                        CombatPower.of("Blade Dance", ActionKind.ATTACK, bladeDance),
                        missTrigger(shift(YOU, 4))));
    }

    private static CombatEffect dance(int attacks) {
        return attacks == 1
                ? CUT
                : CUT.then(shift(YOU, 2)).then(dance(attacks - 1)).onlyIf(When.possible(CUT));
    }

    /** It charms, drinks blood and turns to mist. {@link #SUNLIGHT} and holy symbols work against it. */
    public static Combatant vampire(int level, int players) {
        return withBasicRange(Vampire.of(champion("The Vampire", level, players).with(senses("Unnatural Senses"))));
    }

    /** The Unfair Edition, which swallows heroes and flies out of range. {@link Titans} has the one that can be fought. */
    public static Combatant dragon(int level, int players) {
        CombatFeature justBitten = feature("Just bitten")
                .wordedAs("")
                .describedAs("You were bitten in your own turn, and have your next one to escape");
        CombatFeature stalling = feature("Stalling")
                .wordedAs("")
                .describedAs("You Delayed in the jaws, and are swallowed if you never take that turn");
        CombatEffect stall = give(YOU, stalling, ofCondition(YOU.has("in-the-jaws")));
        CombatFeature jaws = feature("In the jaws")
                .including(Statuses.GRABBED)
                .on(GAINED.on(YOU).when(tagIs("in-the-jaws").and(YOU.isActive())), give(YOU, justBitten, thisTurn()))
                .on(TURN_ENDS.by(YOU).when(not(YOU.has(justBitten))), takeOut(YOU))
                .on(POWER_DECLARED.by(YOU.and(MASTER)).when(tagIs("delay")), stall)
                .on(TURN_OPENS.by(YOU).when(YOU.has(stalling)), takeOut(YOU))
                .withStacking(CombatFeature.Stacking.BY_GIVER)
                .wordedAs(
                        "you are Grabbed, and you are swallowed and Taken Out if still held when your next turn ends");

        When isCovered = TARGET.hasCoverFrom(YOU).and(not(TARGET.is(FLYING)));
        CombatEffect burn = ifElse(
                        new BehindWall(TARGET).toWhen().or(isCovered.and(TARGET.is(PRONE))),
                        fire(4),
                        ifElse(isCovered.or(TARGET.is(COVER)), fire(8), fire(16)))
                .wordedAs("the target takes {deal-damage 3} fire damage, or {deal-damage 2} with cover, or"
                        + " {deal-damage} behind Full Cover");
        CombatEffect terror = saveOr(ENEMIES.where(TARGET.canSee(YOU)), untilItSaves(Statuses.PANICKED));
        CombatEffect fieryBreath = swath(
                2,
                5,
                CombatPower.of("Flames", ActionKind.ATTACK, burn)
                        .tagged("fire")
                        .describedAs(
                                "What Fiery Breath does to each creature in its 2x5 area. It is never used alone"));
        return champion("The Dragon", level, players)
                .withSize(4)
                .with(
                        feature("Scales", RESIST.by(3), COVER.on()),
                        TraitRules.draggingGrabbers(ENORMOUS.with(DRAGS.on()))
                                .radiating(RIDERS.where(YOU.has(Statuses.FLYING)), CARRIED)
                                .wordedAs(
                                        () -> ENORMOUS.rules()
                                                + ". when you move, you drag along those you hold, and any who hold you unless they let go, even into the air"),
                        feature(
                                        "Lashing Tail and Swiping Claws",
                                        CombatStats.NATURAL_REACH.by(2),
                                        OPPORTUNITY_DAMAGE.by(2))
                                .on(OPPORTUNITY_TAKEN.by(YOU), knockProne(TARGET)),
                        MonsterTraits.TIRELESS_FLYER.feature(),
                        SWOOP,
                        feature("Recharge")
                                .on(
                                        POWER_RESOLVED.by(YOU).when(TraitRules.ROLLED_FIVE.or(TraitRules.ROLLED_SIX)),
                                        recharge(YOU, "fiery-breath"))
                                .wordedAs("when you roll a 5 or 6 on an attack, you regain a use of Fiery Breath"))
                .with(
                        inferred("Bite", melee(), 3, give(TARGET, jaws, escapeEnds())),
                        inferred(
                                "Rampage",
                                burstAroundYou(3),
                                2,
                                damage(TARGET, 2).then(slide(TARGET, 4))),
                        CombatPower.of("Fiery Breath", ActionKind.ATTACK, fieryBreath)
                                .encounter(),
                        flyAway(),
                        CombatPower.reaction("Terror", BLOODIED.on(YOU), terror).encounter(),
                        missTrigger(moveSpeed(TARGET, toward(YOU).asFarAsPossible()))
                                .requiring(When.RANGED));
    }

    /** The three, for a party of this level and size. */
    public static Catalogue<Combatant> all(int level, int players) {
        return Bestiary.catalogue(
                "unfair enemy", medusa(level, players), vampire(level, players), dragon(level, players));
    }

    private static Combatant champion(String name, int level, int players) {
        if (level < 1 || players < 1) {
            throw new RulesException(
                    name + " needs a party's level and size of 1 or more, got " + level + " and " + players);
        }
        return MonsterRanks.champion(sheet(name, CombatRank.STANDARD, level, 1), players)
                .with(MonsterTraits.STRONG_WILLED.feature());
    }

    private static CombatFeature senses(String name) {
        return feature(name, ROLL_ADVANTAGE.when(tagIs("senses").or(tagIs("search"))))
                .radiating(
                        ENEMIES,
                        feature("Easily found", ROLL_DISADVANTAGE.when(TraitRules.HIDING))
                                .wordedAs("you have Disadvantage on rolls to hide"))
                .wordedAs("you have Advantage on rolls to notice things, and enemies have Disadvantage on rolls to"
                        + " hide");
    }

    /** Once a turn, whoever could see her picks between fighting blind and the game master's ruling. */
    private static CombatFeature visage() {
        CombatFeature daring = feature("Looking at Medusa").wordedAs("you can look at her safely this turn");
        CombatFeature petrified = Afflictions.ofMajor("Petrified")
                .tagged(Tags.PAST_REVIVING)
                .wordedAs("no power can bring you back, and you leave the fight with this Major Condition");
        CombatEffect stone = give(ACTOR, petrified, encounter()).then(takeOut(ACTOR));
        CombatEffect decide = decidedBy(
                ACTOR,
                oneOf(
                        option("Shut your eyes", give(ACTOR, Statuses.BLINDED, startOfItsNextTurn())),
                        option(
                                "Look",
                                askGameMaster(
                                        "Does it gaze on her with nothing to protect it?",
                                        stone,
                                        give(ACTOR, daring, startOfItsNextTurn())))));
        When isAtRisk = ACTOR.canSee(YOU)
                .and(not(YOU.is(HIDDEN)))
                .and(not(ACTOR.has(Statuses.BLINDED).or(ACTOR.has(daring)).or(ACTOR.isDown())));
        // Those who Dominate her count as her allies, but are no safer for it.
        Who viewers = ENEMIES.and(ALLIES.where(YOU.has(Statuses.DOMINATED)));
        return feature("Petrifying Visage")
                .on(TURN_STARTS.by(viewers).when(isAtRisk), decide)
                .on(ENTERED.by(viewers).when(isAtRisk), decide)
                .on(POWER_DECLARED.by(viewers).when(When.targetsInclude(YOU).and(isAtRisk)), decide)
                .wordedAs(
                        "an enemy that can see you as it starts its turn, moves or targets you must shut its eyes, and be"
                                + " Blinded until its next turn, or look. if it looks and the GM rules that nothing"
                                + " protects it, it is Taken Out with the Major Condition Petrified");
    }

    private static CombatEffect fire(int damage) {
        return damage(TARGET, Amount.of(damage), "fire");
    }

    private static CombatPower flyAway() {
        CombatFeature drop = feature("Over a long drop")
                .on(
                        LOST.by(GIVER).on(YOU).when(tagIs("grabbed").and(not(When.actionIsUnderWay("teleport")))),
                        oneOf(option("Cling on", grab(YOU)), option("Fall", takeOut(YOU))))
                .wordedAs("")
                .describedAs("If you get out of the Dragon's grip, you cling on or fall");
        CombatFeature high = feature("Flying High")
                .with(
                        CombatStats.FLYING.on(),
                        UNTARGETABLE.when(not(TARGET.isAmong(RIDERS))),
                        NO_ATTACKS,
                        NO_OPPORTUNITIES.on(),
                        DOES_NOT_PROVOKE.on())
                .radiating(RIDERS, CARRIED)
                .radiating(OTHERS.within(Amount.reachOf(YOU), YOU), drop)
                .granting(CombatPower.of("Drop", ActionKind.FREE, chooseOne(HELD, takeOut(TARGET))))
                .wordedAs(
                        "you are Flying out of range: only those who hold or are held by you can target you, you cannot"
                                + " attack, and you neither take nor grant Opportunities. one who escapes your grip"
                                + " must cling on, Grabbed but safe from being swallowed, or fall and be Taken Out."
                                + " as a Free Action you can drop one you hold, who is Taken Out");
        When isSlowed = YOU.has(Statuses.SLOWED);
        When isPinned = YOU.has(Statuses.RESTRAINED)
                .or(Amount.statOf(YOU, IMMOBILE)
                        .minus(Amount.statOf(YOU, GRABBED))
                        .isAtLeast(1));
        CombatEffect takeOff =
                provoke(YOU, ENEMIES.within(1)).onlyIf(not(YOU.is(FLYING).or(YOU.is(DOES_NOT_PROVOKE))));
        CombatEffect effect = takeOff.then(
                        give(YOU, high, actionEnds(ActionKind.MOVE).or(ofCondition(not(YOU.is(INCAPACITATED))))))
                .then(gainActions(YOU, ActionKind.ATTACK, -1).onlyIf(isSlowed))
                .wordedAs(() -> "until you spend a Move Action to return, " + high.rules()
                        + ". if you are Slowed, flying away costs your Attack Action too");
        return CombatPower.of("Fly Away", ActionKind.MOVE, effect)
                .requiring(not(YOU.has(high)
                                .or(isPinned)
                                .or(isSlowed.and(Amount.actionsTakenBy(YOU)
                                        .isAtLeast(1)
                                        .or(YOU.is(ONE_ACTION))
                                        .or(not(YOU.isActive())))))
                        .wordedAs(
                                "you are not Restrained or Immobilized (a Grab does not count), and, if Slowed, are not Dazed and have"
                                        + " yet to act in a turn of your own"))
                .tagged("situational");
    }
}
