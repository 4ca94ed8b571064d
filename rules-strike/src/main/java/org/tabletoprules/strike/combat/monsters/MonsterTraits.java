package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CombatStats.IMMOVABLE;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.When.targetsInclude;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.monsters.MonsterTrait.HALVES_HIT_POINTS;
import static org.tabletoprules.strike.combat.monsters.MonsterTrait.NOT_FOR_BOSSES;
import static org.tabletoprules.strike.combat.monsters.MonsterTrait.SPLITS;
import static org.tabletoprules.strike.combat.monsters.MonsterTrait.granting;
import static org.tabletoprules.strike.combat.monsters.MonsterTrait.on;
import static org.tabletoprules.strike.combat.monsters.MonsterTrait.priced;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.text.Grammar;

/**
 * The book's priced traits for a {@link MonsterDesign}, apart from Elite and Champion, which are ranks. Where the book
 * leaves a price to judgment, this gives the least: change it with {@link MonsterTrait#withPoints}.
 */
public final class MonsterTraits {
    public static final MonsterTrait MOB = priced(2, TraitRules.mob());

    public static final MonsterTrait RECHARGE = priced(
            1,
            feature("Recharge")
                    .on(
                            POWER_RESOLVED
                                    .by(YOU)
                                    .when(TraitRules.ROLLED_SIX.or(TraitRules.ROLLED_FIVE
                                            .and(not(When.AREA))
                                            .and(Amount.numberOf(OTHERS.evenIfTakenOut()
                                                            .where(targetsInclude(TARGET)))
                                                    .isAtMost(1)))),
                            recharge(YOU, "encounter"))
                    .wordedAs(
                            "when you roll a 6 on an attack, or a 5 on an attack with one target and no area, you regain a use"
                                    + " of an Encounter Power"));
    public static final MonsterTrait EXTRA_DAMAGE = priced(3, damageLine("Extra Damage", 1));
    public static final MonsterTrait SUPER_DAMAGE = priced(7, damageLine("Super Damage", 2));
    public static final MonsterTrait HYPER_DAMAGE = priced(12, damageLine("Hyper Damage", 3));
    public static final MonsterTrait WEAK_DAMAGE = priced(-3, damageLine("Weak Damage", -1));
    public static final MonsterTrait DAMAGE_ON_A_MISS =
            priced(1, feature("Damage on a Miss").on(MISS.by(YOU), damage(TARGET, 1)));
    public static final MonsterTrait TAKE_ADVANTAGE =
            on("Take Advantage", 1, HIT.by(YOU).when(When.WITH_ADVANTAGE), damage(TARGET, 1));
    public static final MonsterTrait TIME_SHIFT = granting(TraitRules.timeShift(), 1);
    public static final MonsterTrait POWER_THIEF = priced(3, TraitRules.powerThief());

    public static final MonsterTrait SPEEDY = priced("Speedy", 1, SPEED.by(2));
    public static final MonsterTrait SUPER_SPEEDY = priced("Super Speedy", 2, SPEED.by(4));
    public static final MonsterTrait SLIPPERY = priced("Slippery", 1, SHIFT_LENGTH.by(2));
    public static final MonsterTrait UNHINDERED = priced("Unhindered", 1, IGNORES_TERRAIN.on());
    public static final MonsterTrait INCORPOREAL =
            priced("Incorporeal", 3, IGNORES_TERRAIN.on(), PASSES_WALLS.on(), CombatStats.IGNORES_HAZARDS.on());
    public static final MonsterTrait FLYER = priced(2, MovementRules.flyer(true));

    /** The dearer Flyer, which stays up when Bloodied. */
    public static final MonsterTrait TIRELESS_FLYER = priced(4, MovementRules.flyer(false));

    public static final MonsterTrait CLIMBER = priced(1, MovementRules.climber());
    public static final MonsterTrait LEAPER = priced(1, MovementRules.leaper());
    public static final MonsterTrait BURROWER = priced(1, MovementRules.burrower());
    public static final MonsterTrait DODGE = priced(2, TraitRules.dodge());
    public static final MonsterTrait SUPER_DODGE = priced("Super Dodge", 5, NEVER_PROVOKES.on());

    public static final MonsterTrait DAMAGE_RESIST = priced("Damage Resist", 5, RESIST.on());
    public static final MonsterTrait SUPER_RESIST = priced("Super Resist", 12, RESIST.by(2));
    public static final MonsterTrait HYPER_RESIST = priced("Hyper Resist", 21, RESIST.by(3));
    public static final MonsterTrait STABLE_FOOTING = priced(
            1,
            feature("Stable Footing", STEADINESS.on()).on(WOULD_GAIN.on(YOU).when(tagIs("prone")), saveTo(cancel())));
    public static final MonsterTrait BELLY_CRAWL = on("Belly Crawl", 1, TraitRules.gaining("prone"), cancel());
    public static final MonsterTrait BALANCED = priced("Balanced", 1, CombatStats.STEERS_FORCED_MOVEMENT.on());
    public static final MonsterTrait PROTECTIVE_SHELL = priced("Protective Shell", 1, UNFLANKABLE.on());
    public static final MonsterTrait LIGHTWEIGHT = priced(
            -1,
            feature("Lightweight", STEADINESS.by(-1), ROLL_DISADVANTAGE.when(When.ESCAPE))
                    .wordedAs(
                            "Forced Movement on you is {steadiness} square longer, and you have Disadvantage on escape rolls"));
    public static final MonsterTrait HEAVY = priced(
            1,
            feature("Heavy", STEADINESS.on(), STEADINESS.by(IMMOVABLE).when(tagIs("throw")))
                    .wordedAs("Forced Movement on you is {steadiness} square shorter, and you cannot be thrown"));
    public static final MonsterTrait MASSIVE =
            // With 1 to spare, which Lightweight would take.
            priced(2, feature("Massive", STEADINESS.by(IMMOVABLE + 1)).wordedAs("you cannot be forced to move"));
    public static final MonsterTrait STRONG_WILLED = priced(1, TraitRules.strongWilled());
    public static final MonsterTrait BERSERKER = priced(1, TraitRules.berserker());
    public static final MonsterTrait COLD = priced(1, TraitRules.cold());
    public static final MonsterTrait PAINFUL_TOUCH = painfulTouch(damage(TARGET, 2));
    public static final MonsterTrait ALL_OR_NOTHING = priced(
            1,
            feature("All-or-nothing")
                    .on(TURN_OPENS.by(YOU), heal(YOU, Amount.maxHitPointsOf(YOU)))
                    .tagged(HALVES_HIT_POINTS, NOT_FOR_BOSSES)
                    .wordedAs("you have half the usual HP, and regain them all as each of your turns starts"));
    public static final MonsterTrait RESILIENT = priced("Resilient", 1, SAVES_EARLY.on());
    public static final MonsterTrait SECOND_CHANCE = priced(1, TraitRules.secondChance());

    /** It works through {@link MonsterDesign}, which makes the Stooges from the rest of the design. */
    public static final MonsterTrait SPLINTER = priced(
            1,
            feature("Splinter")
                    .tagged(HALVES_HIT_POINTS, SPLITS)
                    .wordedAs("you have half the usual HP. when you would drop to 0, you split into 4 Stooges"
                            + " with your other traits and At-Will powers, or 5 from level 4, or 6 from level 7"));

    public static final MonsterTrait REVENGE = priced(1, TraitRules.growingOn("Revenge", SAVE_FAILED.by(YOU)));

    public static final MonsterTrait OPPORTUNIST = priced(1, TraitRules.opportunist(1));
    public static final MonsterTrait DAMAGING_AURA = priced(3, TraitRules.aura("Damaging Aura", damage(YOU, 2)));
    public static final MonsterTrait STEALTHY = priced(1, TraitRules.stealthy());
    public static final MonsterTrait INVISIBLE =
            priced(6, feature("Always Invisible").including(Statuses.INVISIBLE));
    public static final MonsterTrait DISEASE = priced("Disease", 1, CombatStats.SICKENS.on());

    /** The other form of Disease. Its id leaves room for the Role Action of the same name. */
    public static final MonsterTrait CURSE =
            priced(1, feature("Curse", CombatStats.CURSES.on()).withId("lasting-curse"));

    public static final MonsterTrait HELPFUL_LEADER = priced(
            2,
            feature("Helpful Leader")
                    .radiating(
                            ALLIES,
                            feature("Helped", ROLL_ADVANTAGE.when(When.SAVE))
                                    .wordedAs("you have Advantage on all Saving Throws"))
                    .wordedAs("your allies have Advantage on all Saving Throws"));
    public static final MonsterTrait AGGRESSIVE_LEADER = priced(
            4,
            feature("Aggressive Leader")
                    // Living Missile deals its damage line even with no roll.
                    .radiating(
                            ALLIES,
                            feature(
                                    "Urged on",
                                    DAMAGE_LINE.when(ROLLED.or(tagIs("living-missile"))
                                            .wordedAs("the attack has a damage line"))))
                    .wordedAs("your allies' attacks have +{damage-line} to the damage line, if they have one"));
    public static final MonsterTrait PACK_LORD = priced(
            2,
            feature("Pack Lord")
                    .radiating(
                            ALLIES.where(TARGET.is(CombatRank.STOOGE)),
                            feature(
                                    "Led",
                                    CombatStats.ATTACK_DAMAGE.when(GIVER.isAmong(MASTER)
                                            .or(not(MASTER.has("pack-lord")))
                                            .wordedAs(""))))
                    .wordedAs("attacks by Stooges on your side deal +{attack-damage} damage"));
    public static final MonsterTrait DUELIST = priced(3, TraitRules.duelist());
    public static final MonsterTrait STICKY = priced(
            1,
            feature("Sticky")
                    .on(CLOSED_IN_ON, cancel().then(tagMoment(HALTED.moment())).onlyIf(When.possible(cancel())))
                    .wordedAs(
                            "an enemy that willingly steps beside you, at your height, stops there and loses all its squares of movement"));
    public static final MonsterTrait DEFENDER = priced(
            1,
            feature("Defender")
                    .radiating(ENEMIES_IN_REACH, Statuses.MARKED)
                    .wordedAs("enemies are Marked by you while they are in your reach"));
    public static final MonsterTrait GUARD = priced(
            1,
            feature("Guard")
                    .radiating(ALLIES.within(1), Statuses.GUARDED)
                    .wordedAs("allies are Guarded while they are beside you"));
    public static final MonsterTrait REACH = priced("Reach", 1, CombatStats.NATURAL_REACH.on());
    public static final MonsterTrait SUPER_REACH = priced("Super Reach", 3, CombatStats.NATURAL_REACH.by(2));
    public static final MonsterTrait HYPER_REACH = priced("Hyper Reach", 5, CombatStats.NATURAL_REACH.by(3));
    public static final MonsterTrait WRESTLER = priced("Wrestler", 1, ROLL_ADVANTAGE.when(When.ESCAPE), FIRM_GRIP.on());
    public static final MonsterTrait ABDUCTOR = priced("Abductor", 1, DRAGS.on());
    public static final MonsterTrait FRIENDLY_BLASTER = priced("Friendly Blaster", 1, SPARED_IN_AREAS.on());
    public static final MonsterTrait PRECISION_BLASTER = priced("Precision Blaster", 2, SPARED_IN_AREAS.by(99));
    public static final MonsterTrait DEADLY_BLASTER = priced("Deadly Blaster", 1, ADDED_TO_AREAS.on());
    public static final MonsterTrait HYDRA = priced(5, TraitRules.hydra().tagged(NOT_FOR_BOSSES));
    public static final MonsterTrait STRONGER_ON_A_MISS = priced(
            2, TraitRules.growingOn("Stronger on a Miss", POWER_RESOLVED.by(YOU).when(IS_A_MISS)));
    public static final MonsterTrait ZOMBIE = priced(2, TraitRules.zombie());

    public static final MonsterTrait SLOW_START = priced("Slow Start", -1, CombatStats.LOSES_INITIATIVE.on());
    public static final MonsterTrait MINDLESS = priced(
            -1,
            feature(
                            "Mindless",
                            CANNOT_TARGET.when(When.ATTACK.and(TARGET.isAmong(ENEMIES.except(
                                    ENEMIES.where(YOU.canSee(TARGET).and(not(TARGET.is(CombatStats.UNTARGETABLE))))
                                            .nearest())))))
                    .wordedAs("of your enemies, you can attack only the nearest that you can see and target"));
    public static final MonsterTrait TWO_LEFT_FEET = priced("Two Left Feet", -1, NO_SHIFTING.on());
    public static final MonsterTrait SLOW = priced("Slow", -1, SPEED.by(-2));
    public static final MonsterTrait VERY_SLOW = priced("Very Slow", -2, SPEED.by(-4));
    public static final MonsterTrait IMMOBILE = priced("Immobile", -4, CombatStats.IMMOBILE.on());
    public static final MonsterTrait FRAGILE = priced(
            -1,
            feature("Fragile")
                    // Any damage comes first, for what goes by it, as Cleave does.
                    .on(DAMAGED.on(YOU).when(faceIn(6, 6)), felled())
                    .on(ATTACK_ENDED.on(YOU).when(faceIn(6, 6)), felled())
                    .wordedAs("when a creature hits you on a roll of 6, you are Taken Out"));
    public static final MonsterTrait RANGED_ONLY = priced(
            -4,
            feature("Ranged Only", FORBIDDEN.when(MELEE_BASIC.or(tagIs("charge"))), CANNOT_TARGET.when(When.MELEE))
                    .on(
                            DAMAGED.on(YOU)
                                    .when(When.MELEE.and(When.ATTACK).and(not(IS_A_MISS.or(tagIs(TraitRules.RISEN))))),
                            felled())
                    .wordedAs(
                            "you cannot Charge or make melee attacks, and a melee attack that hits and damages you Takes you Out"));

    private MonsterTraits() {}

    /** It is the attacker who Takes the monster Out, and gets whatever comes of that. */
    private static CombatEffect felled() {
        return doneBy(ACTOR, takeOut(TARGET));
    }

    private static CombatFeature damageLine(String name, int change) {
        return feature(name, DAMAGE_LINE.by(change))
                .wordedAs("your attacks have " + (change < 0 ? "-" : "+")
                        + "{damage-line} to the damage line. with no roll, this applies once to each target that"
                        + " the attack damages");
    }

    /** Every hit also has this effect, at twice its price. */
    public static MonsterTrait effectOnAHit(TieredEffect effect) {
        return on("Effect on a Hit", 2 * effect.price(), HIT.by(YOU), effect.effect());
    }

    /** A hit with a 6 also has this effect, at half its price, rounded up. */
    public static MonsterTrait effectOnASix(TieredEffect effect) {
        return on("Effect on a 6", (effect.price() + 1) / 2, HIT.by(YOU).when(faceIn(6, 6)), effect.effect());
    }

    /** Advantage on attacks while the condition holds. */
    public static MonsterTrait conditionalAdvantage(When condition) {
        return priced("Conditional Advantage", 2, ADVANTAGE.when(condition));
    }

    /** For {@link When#MELEE} or {@link When#RANGED}. */
    public static MonsterTrait alwaysAdvantage(When kind) {
        return priced("Always Advantage", 6, ADVANTAGE.when(kind));
    }

    /** The effect happens when the monster is hit by an attack with the keyword. */
    public static MonsterTrait effectResist(String keyword, CombatEffect gain) {
        return on("Effect Resist (" + keyword + ")", 1, HIT.on(YOU).when(tagIs(keyword)), gain);
    }

    /** It takes this much more from damage with the keyword, and is as many points cheaper. */
    public static MonsterTrait vulnerable(String keyword, int damage) {
        return priced(
                "Vulnerable (" + keyword + ")", -damage, VULNERABLE.by(damage).when(tagIs(keyword)));
    }

    /** It suffers the effect, as the attacker's doing, when it is hit by an attack with the keyword. */
    public static MonsterTrait effectVulnerable(String keyword, TieredEffect effect) {
        return on(
                "Effect Vulnerable (" + keyword + ")",
                -effect.price(),
                HIT.on(YOU).when(tagIs(keyword)),
                doneBy(ACTOR, effect.effect()));
    }

    /** Whoever Grabs the monster is the target of the effect. */
    public static MonsterTrait painfulTouch(CombatEffect effect) {
        return on(
                "Painful Touch",
                1,
                GAINED.on(YOU).when(tagIs("grabbed")),
                effect.wordedAs(() -> Grammar.aimedAt("whoever Grabbed you", effect)));
    }

    /** Regenerates one more HP than it costs. */
    public static MonsterTrait regenerator(int points) {
        return priced("Regenerator", points, REGENERATION.by(points + 1));
    }

    /** Regains 2 HP for each player as its turn starts, until a turn when that leaves it hurt. */
    public static MonsterTrait superRegenerator(int players) {
        return priced(players, TraitRules.superRegenerator(2 * players));
    }

    /** Any creature that starts its turn beside it suffers the effect. */
    public static MonsterTrait effectAura(TieredEffect effect) {
        return priced(effect.price() + 1, TraitRules.aura("Effect Aura", doneBy(GIVER, effect.asTurnStarts())));
    }

    /** Each ally regains this many HP as its turn starts. */
    public static MonsterTrait inspirationalLeader(int hitPoints) {
        return on("Inspirational Leader", 2 * hitPoints, TURN_OPENS.by(ALLIES), heal(ACTOR, hitPoints));
    }

    /** Calls this many Stooges as each of its turns starts. They act after its next turn. */
    public static MonsterTrait summoner(int stooges) {
        return on("Summoner", stooges, TURN_OPENS.by(YOU), TraitRules.calling(TraitRules.STOOGE, stooges));
    }

    /** Attacks with the keyword are drawn to it from their targets. */
    public static MonsterTrait powerMagnet(String keyword) {
        return on(
                "Power Magnet",
                1,
                ATTACK_DECLARED.by(OTHERS).when(tagIs(keyword)),
                redirect(YOU).wordedAs("the attack targets you instead"));
    }

    /** Takes a token at each {@code charge}, and spends them all as damage at each {@code release}. */
    public static MonsterTrait chargeUp(CombatCue charge, CombatCue release) {
        return priced(1, TraitRules.chargeUp(charge, release));
    }

    /** Takes a token at each {@code charge}, and spends them all as damage when it chooses, with a Free Action. */
    public static MonsterTrait chargeUp(CombatCue charge) {
        return priced(1, TraitRules.chargeUp(charge));
    }

    /** Each of the book's traits once. Those that take arguments have the book's example, or the least. */
    public static Catalogue<MonsterTrait> all() {
        return Catalogue.of(
                "trait",
                List.of(
                        MOB,
                        RECHARGE,
                        EXTRA_DAMAGE,
                        SUPER_DAMAGE,
                        HYPER_DAMAGE,
                        WEAK_DAMAGE,
                        DAMAGE_ON_A_MISS,
                        effectOnAHit(TieredEffect.ofForcedMovement(Gait.THROW, 3, awayFrom(YOU))),
                        effectOnASix(TieredEffect.PRONE),
                        TAKE_ADVANTAGE,
                        conditionalAdvantage(YOU.has(CommonPowers.CHARGING)),
                        alwaysAdvantage(When.MELEE),
                        TIME_SHIFT,
                        POWER_THIEF,
                        SPEEDY,
                        SUPER_SPEEDY,
                        SLIPPERY,
                        UNHINDERED,
                        INCORPOREAL,
                        FLYER,
                        CLIMBER,
                        LEAPER,
                        BURROWER,
                        DODGE,
                        SUPER_DODGE,
                        DAMAGE_RESIST,
                        SUPER_RESIST,
                        HYPER_RESIST,
                        effectResist(
                                "fire",
                                giveForNextTurn(YOU, SPEEDY.feature())
                                        .wordedAs("you have +{speed} speed for your next turn")),
                        vulnerable("fire", 1),
                        effectVulnerable("fire", TieredEffect.of(Statuses.SLOWED)),
                        STABLE_FOOTING,
                        BELLY_CRAWL,
                        BALANCED,
                        PROTECTIVE_SHELL,
                        LIGHTWEIGHT,
                        HEAVY,
                        MASSIVE,
                        STRONG_WILLED,
                        BERSERKER,
                        COLD,
                        PAINFUL_TOUCH,
                        regenerator(1),
                        superRegenerator(1),
                        ALL_OR_NOTHING,
                        RESILIENT,
                        SECOND_CHANCE,
                        SPLINTER,
                        REVENGE,
                        OPPORTUNIST,
                        DAMAGING_AURA,
                        effectAura(TieredEffect.of(Statuses.SLOWED)),
                        STEALTHY,
                        INVISIBLE,
                        DISEASE,
                        inspirationalLeader(1),
                        HELPFUL_LEADER,
                        AGGRESSIVE_LEADER,
                        PACK_LORD,
                        summoner(1),
                        DUELIST,
                        STICKY,
                        DEFENDER,
                        GUARD,
                        REACH,
                        SUPER_REACH,
                        HYPER_REACH,
                        WRESTLER,
                        ABDUCTOR,
                        FRIENDLY_BLASTER,
                        PRECISION_BLASTER,
                        DEADLY_BLASTER,
                        powerMagnet("spell"),
                        chargeUp(HIT.on(YOU), TAKEN_OUT.on(YOU)),
                        HYDRA,
                        STRONGER_ON_A_MISS,
                        ZOMBIE,
                        SLOW_START,
                        MINDLESS,
                        TWO_LEFT_FEET,
                        SLOW,
                        VERY_SLOW,
                        IMMOBILE,
                        FRAGILE,
                        RANGED_ONLY),
                MonsterTrait::id,
                MonsterTrait::name);
    }
}
