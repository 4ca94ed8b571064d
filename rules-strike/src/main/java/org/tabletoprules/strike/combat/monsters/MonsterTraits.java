package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.BranchEffects.doneBy;
import static org.tabletoprules.strike.combat.BranchEffects.forEach;
import static org.tabletoprules.strike.combat.BranchEffects.save;
import static org.tabletoprules.strike.combat.CombatStats.ADDED_TO_AREAS;
import static org.tabletoprules.strike.combat.CombatStats.ADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.CANNOT_TARGET;
import static org.tabletoprules.strike.combat.CombatStats.DAMAGE_LINE;
import static org.tabletoprules.strike.combat.CombatStats.DRAGS;
import static org.tabletoprules.strike.combat.CombatStats.EXTRA_ATTACKS;
import static org.tabletoprules.strike.combat.CombatStats.FIRM_GRIP;
import static org.tabletoprules.strike.combat.CombatStats.FORBIDDEN;
import static org.tabletoprules.strike.combat.CombatStats.IGNORES_TERRAIN;
import static org.tabletoprules.strike.combat.CombatStats.NEVER_PROVOKES;
import static org.tabletoprules.strike.combat.CombatStats.NO_SHIFTING;
import static org.tabletoprules.strike.combat.CombatStats.PASSES_WALLS;
import static org.tabletoprules.strike.combat.CombatStats.REGENERATION;
import static org.tabletoprules.strike.combat.CombatStats.RESIST;
import static org.tabletoprules.strike.combat.CombatStats.ROLL_ADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.ROLL_DISADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.SAVES_EARLY;
import static org.tabletoprules.strike.combat.CombatStats.SHIFT_LENGTH;
import static org.tabletoprules.strike.combat.CombatStats.SPARED_IN_AREAS;
import static org.tabletoprules.strike.combat.CombatStats.SPEED;
import static org.tabletoprules.strike.combat.CombatStats.STEADINESS;
import static org.tabletoprules.strike.combat.CombatStats.UNFLANKABLE;
import static org.tabletoprules.strike.combat.CombatStats.VULNERABLE;
import static org.tabletoprules.strike.combat.CounterEffects.recharge;
import static org.tabletoprules.strike.combat.Cues.ATTACK_DECLARED;
import static org.tabletoprules.strike.combat.Cues.DAMAGED;
import static org.tabletoprules.strike.combat.Cues.ENTERED;
import static org.tabletoprules.strike.combat.Cues.GAINED;
import static org.tabletoprules.strike.combat.Cues.HIT;
import static org.tabletoprules.strike.combat.Cues.MISS;
import static org.tabletoprules.strike.combat.Cues.POWER_DECLARED;
import static org.tabletoprules.strike.combat.Cues.POWER_RESOLVED;
import static org.tabletoprules.strike.combat.Cues.SAVE_FAILED;
import static org.tabletoprules.strike.combat.Cues.TAKEN_OUT;
import static org.tabletoprules.strike.combat.Cues.TURN_OPENS;
import static org.tabletoprules.strike.combat.Cues.TURN_STARTS;
import static org.tabletoprules.strike.combat.Cues.WOULD_GAIN;
import static org.tabletoprules.strike.combat.FeatureEffects.giveForNextTurn;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.HealthEffects.heal;
import static org.tabletoprules.strike.combat.HealthEffects.takeOut;
import static org.tabletoprules.strike.combat.RewriteEffects.cancel;
import static org.tabletoprules.strike.combat.RewriteEffects.redirect;
import static org.tabletoprules.strike.combat.Who.ACTOR;
import static org.tabletoprules.strike.combat.Who.ALLIES;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.GIVER;
import static org.tabletoprules.strike.combat.Who.OTHERS;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.monsters.MonsterTrait.HALVES_HIT_POINTS;
import static org.tabletoprules.strike.combat.monsters.MonsterTrait.NOT_FOR_BOSSES;
import static org.tabletoprules.strike.combat.monsters.MonsterTrait.SPLITS;
import static org.tabletoprules.strike.combat.monsters.MonsterTrait.granting;
import static org.tabletoprules.strike.combat.monsters.MonsterTrait.on;
import static org.tabletoprules.strike.combat.monsters.MonsterTrait.priced;
import static org.tabletoprules.strike.combat.monsters.StatBlock.named;

import java.util.List;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.CopyPower;

/**
 * The book's priced traits for a {@link MonsterDesign}, apart from Elite and Champion, which are ranks. Where the book
 * leaves a price to judgment, this gives the least: change it with {@link MonsterTrait#withPoints}.
 */
public final class MonsterTraits {
    public static final MonsterTrait MOB = MonsterTrait.of(TraitRules.mob(), 2);

    public static final MonsterTrait RECHARGE = MonsterTrait.of(
            named("Recharge")
                    .on(
                            POWER_RESOLVED
                                    .by(YOU)
                                    .when(When.faceIn(6, 6)
                                            .or(When.faceIn(5, 5)
                                                    .and(When.AREA.negated())
                                                    .and(Amount.numberOf(OTHERS.evenIfTakenOut()
                                                                    .where(When.targetsInclude(TARGET)))
                                                            .isAtMost(1)))),
                            recharge(YOU, "encounter"))
                    .wordedAs("when you roll a 6 on an attack, or a 5 on an attack with one target, you regain a use"
                            + " of an Encounter Power"),
            1);
    public static final MonsterTrait EXTRA_DAMAGE = MonsterTrait.of(damageLine("Extra Damage", 1), 3);
    public static final MonsterTrait SUPER_DAMAGE = MonsterTrait.of(damageLine("Super Damage", 2), 7);
    public static final MonsterTrait HYPER_DAMAGE = MonsterTrait.of(damageLine("Hyper Damage", 3), 12);
    public static final MonsterTrait WEAK_DAMAGE = MonsterTrait.of(damageLine("Weak Damage", -1), -3);
    public static final MonsterTrait DAMAGE_ON_A_MISS =
            MonsterTrait.of(named("Damage on a Miss").on(MISS.by(YOU), damage(TARGET, 1)), 1);
    public static final MonsterTrait TAKE_ADVANTAGE =
            on("Take Advantage", 1, HIT.by(YOU).when(When.WITH_ADVANTAGE), damage(TARGET, 1));
    public static final MonsterTrait TIME_SHIFT = granting(TraitRules.timeShift(), 1);
    public static final MonsterTrait POWER_THIEF =
            on("Power Thief", 3, POWER_DECLARED.by(OTHERS).when(YOU.canSee(ACTOR)), new CopyPower(YOU).toEffect());

    public static final MonsterTrait SPEEDY = priced("Speedy", 1, SPEED.by(2));
    public static final MonsterTrait SUPER_SPEEDY = priced("Super Speedy", 2, SPEED.by(4));
    public static final MonsterTrait SLIPPERY = priced("Slippery", 1, SHIFT_LENGTH.by(2));
    public static final MonsterTrait UNHINDERED = priced("Unhindered", 1, IGNORES_TERRAIN.on());
    public static final MonsterTrait INCORPOREAL =
            priced("Incorporeal", 3, IGNORES_TERRAIN.on(), PASSES_WALLS.on(), CombatStats.IGNORES_HAZARDS.on());
    public static final MonsterTrait FLYER = MonsterTrait.of(TraitRules.flyer(true), 2);

    /** The dearer Flyer, which stays up when Bloodied. */
    public static final MonsterTrait TIRELESS_FLYER = MonsterTrait.of(TraitRules.flyer(false), 4);

    public static final MonsterTrait CLIMBER = MonsterTrait.of(TraitRules.climber(), 1);
    public static final MonsterTrait LEAPER = MonsterTrait.of(TraitRules.leaper(), 1);
    public static final MonsterTrait BURROWER = MonsterTrait.of(TraitRules.burrower(), 1);
    public static final MonsterTrait DODGE = MonsterTrait.of(TraitRules.dodge(), 2);
    public static final MonsterTrait SUPER_DODGE = priced("Super Dodge", 5, NEVER_PROVOKES.on());

    public static final MonsterTrait DAMAGE_RESIST = priced("Damage Resist", 5, RESIST.on());
    public static final MonsterTrait SUPER_RESIST = priced("Super Resist", 12, RESIST.by(2));
    public static final MonsterTrait HYPER_RESIST = priced("Hyper Resist", 21, RESIST.by(3));
    public static final MonsterTrait STABLE_FOOTING = MonsterTrait.of(
            named("Stable Footing", STEADINESS.on())
                    .on(WOULD_GAIN.on(YOU).when(When.tagIs("prone")), save(YOU, CombatEffect.NOTHING, cancel())),
            1);
    public static final MonsterTrait BELLY_CRAWL = on("Belly Crawl", 1, TraitRules.gaining("prone"), cancel());
    public static final MonsterTrait BALANCED = priced("Balanced", 1, CombatStats.STEERS_FORCED_MOVEMENT.on());
    public static final MonsterTrait PROTECTIVE_SHELL = priced("Protective Shell", 1, UNFLANKABLE.on());
    public static final MonsterTrait LIGHTWEIGHT = MonsterTrait.of(
            named("Lightweight", STEADINESS.by(-1), ROLL_DISADVANTAGE.when(When.ESCAPE))
                    .wordedAs(
                            "Forced Movement on you is {steadiness} square longer, and you have Disadvantage on escape rolls"),
            -1);
    public static final MonsterTrait HEAVY = MonsterTrait.of(
            named("Heavy", STEADINESS.on(), STEADINESS.by(999).when(When.tagIs("throw")))
                    .wordedAs("Forced Movement on you is {steadiness} square shorter, and you cannot be thrown"),
            1);
    public static final MonsterTrait MASSIVE =
            MonsterTrait.of(named("Massive", STEADINESS.by(999)).wordedAs("you cannot be forced to move"), 2);
    public static final MonsterTrait STRONG_WILLED = MonsterTrait.of(TraitRules.strongWilled(), 1);
    public static final MonsterTrait BERSERKER = MonsterTrait.of(TraitRules.berserker(), 1);
    public static final MonsterTrait COLD = MonsterTrait.of(TraitRules.cold(), 1);
    public static final MonsterTrait PAINFUL_TOUCH = on(
            "Painful Touch",
            1,
            GAINED.on(YOU).when(When.tagIs("grabbed")),
            damage(ACTOR, 2).wordedAs("whoever Grabbed you takes {deal-damage} damage"));
    public static final MonsterTrait ALL_OR_NOTHING = MonsterTrait.of(
            named("All-or-nothing")
                    .on(TURN_OPENS.by(YOU), heal(YOU, Amount.maxHitPointsOf(YOU)))
                    .tagged(HALVES_HIT_POINTS, NOT_FOR_BOSSES)
                    .wordedAs("you have half the usual HP, and regain them all as each of your turns starts"),
            1);
    public static final MonsterTrait RESILIENT = priced("Resilient", 1, SAVES_EARLY.on());
    public static final MonsterTrait SECOND_CHANCE = MonsterTrait.of(TraitRules.secondChance(), 1);

    /** It works through {@link MonsterDesign}, which makes the Stooges from the rest of the design. */
    public static final MonsterTrait SPLINTER = MonsterTrait.of(
            named("Splinter")
                    .tagged(HALVES_HIT_POINTS, SPLITS)
                    .wordedAs("you have half the usual HP. when you would drop to 0, you split into 4 Stooges"
                            + " with your other traits and At-Will powers, or 5 from level 4, or 6 from level 7"),
            1);

    public static final MonsterTrait REVENGE = MonsterTrait.of(TraitRules.growingOn("Revenge", SAVE_FAILED.by(YOU)), 1);

    public static final MonsterTrait OPPORTUNIST = MonsterTrait.of(TraitRules.opportunist(1), 1);
    public static final MonsterTrait DAMAGING_AURA =
            MonsterTrait.of(TraitRules.aura("Damaging Aura", damage(YOU, 2)), 3);
    public static final MonsterTrait STEALTHY = MonsterTrait.of(TraitRules.stealthy(), 1);
    public static final MonsterTrait INVISIBLE =
            MonsterTrait.of(named("Always Invisible").including(Statuses.INVISIBLE), 6);
    public static final MonsterTrait DISEASE = priced("Disease", 1, CombatStats.SICKENS.on());

    /** The other form of Disease. */
    public static final MonsterTrait CURSE = priced("Curse", 1, CombatStats.CURSES.on());

    public static final MonsterTrait HELPFUL_LEADER = MonsterTrait.of(
            named("Helpful Leader")
                    .radiating(
                            ALLIES,
                            named("Helped", ROLL_ADVANTAGE.when(When.SAVE))
                                    .wordedAs("you have Advantage on all Saving Throws"))
                    .wordedAs("your allies have Advantage on all Saving Throws"),
            2);
    public static final MonsterTrait AGGRESSIVE_LEADER = MonsterTrait.of(
            named("Aggressive Leader")
                    .radiating(ALLIES, damageLine("Urged on", 1))
                    .wordedAs(
                            "your allies' attacks have +{damage-line} to the damage line. with no roll, this applies once to each creature that the attack damages"),
            4);
    public static final MonsterTrait PACK_LORD = MonsterTrait.of(
            named("Pack Lord")
                    .radiating(ALLIES.where(TARGET.is(CombatRank.STOOGE)), named("Led", CombatStats.ATTACK_DAMAGE.on()))
                    .wordedAs("attacks by Stooges on your side deal +{attack-damage} damage"),
            2);
    public static final MonsterTrait DUELIST = MonsterTrait.of(TraitRules.duelist(), 3);
    public static final MonsterTrait STICKY = MonsterTrait.of(
            named("Sticky")
                    .on(
                            ENTERED.by(ENEMIES.within(1))
                                    .when(When.WILLING
                                            .and(YOU.isDown().negated())
                                            .and(ACTOR.isLevelWith(YOU))),
                            cancel())
                    .wordedAs("an enemy that willingly steps beside you, at your height, must end its move there"),
            1);
    public static final MonsterTrait DEFENDER = MonsterTrait.of(
            named("Defender")
                    .radiating(ENEMIES.within(Amount.reachOf(YOU), YOU), Statuses.MARKED)
                    .wordedAs("enemies are Marked by you while they are in your reach"),
            1);
    public static final MonsterTrait GUARD = MonsterTrait.of(
            named("Guard")
                    .radiating(ALLIES.within(1), Statuses.GUARDED)
                    .wordedAs("allies are Guarded while they are beside you"),
            1);
    public static final MonsterTrait REACH = priced("Reach", 1, CombatStats.REACH.on());
    public static final MonsterTrait SUPER_REACH = priced("Super Reach", 3, CombatStats.REACH.by(2));
    public static final MonsterTrait HYPER_REACH = priced("Hyper Reach", 5, CombatStats.REACH.by(3));
    public static final MonsterTrait WRESTLER = priced("Wrestler", 1, ROLL_ADVANTAGE.when(When.ESCAPE), FIRM_GRIP.on());
    public static final MonsterTrait ABDUCTOR = priced("Abductor", 1, DRAGS.on());
    public static final MonsterTrait FRIENDLY_BLASTER = priced("Friendly Blaster", 1, SPARED_IN_AREAS.on());
    public static final MonsterTrait PRECISION_BLASTER = priced("Precision Blaster", 2, SPARED_IN_AREAS.by(99));
    public static final MonsterTrait DEADLY_BLASTER = priced("Deadly Blaster", 1, ADDED_TO_AREAS.on());
    public static final MonsterTrait HYDRA =
            MonsterTrait.of(named("Hydra", EXTRA_ATTACKS.when(YOU.isBloodied())).tagged(NOT_FOR_BOSSES), 5);
    public static final MonsterTrait STRONGER_ON_A_MISS = MonsterTrait.of(
            TraitRules.growingOn("Stronger on a Miss", POWER_RESOLVED.by(YOU).when(When.faceIn(1, 2))), 2);
    public static final MonsterTrait ZOMBIE = MonsterTrait.of(TraitRules.zombie(), 2);

    public static final MonsterTrait SLOW_START = priced("Slow Start", -1, CombatStats.LOSES_INITIATIVE.on());
    public static final MonsterTrait MINDLESS = MonsterTrait.of(
            named("Mindless", CANNOT_TARGET.when(When.ATTACK.and(TARGET.isAmong(ENEMIES.except(ENEMIES.nearest())))))
                    .wordedAs("of your enemies, you can attack only the nearest"),
            -1);
    public static final MonsterTrait TWO_LEFT_FEET = priced("Two Left Feet", -1, NO_SHIFTING.on());
    public static final MonsterTrait SLOW = priced("Slow", -1, SPEED.by(-2));
    public static final MonsterTrait VERY_SLOW = priced("Very Slow", -2, SPEED.by(-4));
    public static final MonsterTrait IMMOBILE = priced("Immobile", -4, CombatStats.IMMOBILE.on());
    public static final MonsterTrait FRAGILE = on("Fragile", -1, HIT.on(YOU).when(When.faceIn(6, 6)), takeOut(YOU));
    public static final MonsterTrait RANGED_ONLY = MonsterTrait.of(
            named("Ranged Only", FORBIDDEN.when(When.tagIs("melee-basic-attack").or(When.tagIs("charge"))))
                    .on(DAMAGED.on(YOU).when(When.MELEE.and(When.ATTACK)), takeOut(YOU))
                    .wordedAs("you cannot Charge or make Melee Basic Attacks, and any melee attack that damages you"
                            + " Takes you Out"),
            -4);

    private MonsterTraits() {}

    private static CombatFeature damageLine(String name, int change) {
        return named(name, DAMAGE_LINE.by(change))
                .wordedAs(
                        "your attacks have " + (change < 0 ? "-" : "+")
                                + "{damage-line} to the damage line. with no roll, this applies once to each creature that the attack damages");
    }

    /** Every hit also has this effect, at twice its price. */
    public static MonsterTrait effectOnAHit(TieredEffect effect) {
        return on("Effect on a Hit", 2 * effect.price(), HIT.by(YOU), effect.effect());
    }

    /** A hit with a 6 also has this effect, at half its price, rounded up. */
    public static MonsterTrait effectOnASix(TieredEffect effect) {
        return on("Effect on a 6", (effect.price() + 1) / 2, HIT.by(YOU).when(When.faceIn(6, 6)), effect.effect());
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
        return on("Effect Resist (" + keyword + ")", 1, HIT.on(YOU).when(When.tagIs(keyword)), gain);
    }

    /** It takes this much more from damage with the keyword, and is as many points cheaper. */
    public static MonsterTrait vulnerable(String keyword, int damage) {
        return priced(
                "Vulnerable (" + keyword + ")", -damage, VULNERABLE.by(damage).when(When.tagIs(keyword)));
    }

    /** It suffers the effect when it is hit by an attack with the keyword. */
    public static MonsterTrait effectVulnerable(String keyword, TieredEffect effect) {
        return on(
                "Effect Vulnerable (" + keyword + ")",
                -effect.price(),
                HIT.on(YOU).when(When.tagIs(keyword)),
                forEach(YOU, effect.effect()));
    }

    /** Regenerates one more HP than it costs. */
    public static MonsterTrait regenerator(int points) {
        return priced("Regenerator", points, REGENERATION.by(points + 1));
    }

    /** Regains 2 HP for each player as its turn starts, until a turn when that leaves it hurt. */
    public static MonsterTrait superRegenerator(int players) {
        return MonsterTrait.of(TraitRules.superRegenerator(2 * players), players);
    }

    /** Any creature that starts its turn beside it suffers the effect. */
    public static MonsterTrait effectAura(TieredEffect effect) {
        return MonsterTrait.of(
                TraitRules.aura("Effect Aura", doneBy(GIVER, effect.asTurnStarts())), effect.price() + 1);
    }

    /** Each ally regains this many HP as its turn starts. */
    public static MonsterTrait inspirationalLeader(int hitPoints) {
        return on("Inspirational Leader", 2 * hitPoints, TURN_OPENS.by(ALLIES), heal(ACTOR, hitPoints));
    }

    /** Calls this many Stooges as each of its turns starts. They act after its next turn. */
    public static MonsterTrait summoner(int stooges) {
        return on("Summoner", stooges, TURN_STARTS.by(YOU), TraitRules.calling(TraitRules.STOOGE, stooges));
    }

    /** Attacks with the keyword are drawn to it from their targets. */
    public static MonsterTrait powerMagnet(String keyword) {
        return on(
                "Power Magnet",
                1,
                ATTACK_DECLARED.by(OTHERS).when(When.tagIs(keyword)),
                redirect(YOU).wordedAs("the attack targets you instead"));
    }

    /** Takes a token at each {@code charge}, and spends them all as damage at each {@code release}. */
    public static MonsterTrait chargeUp(CombatCue charge, CombatCue release) {
        return MonsterTrait.of(TraitRules.chargeUp(charge, release), 1);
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
                        effectOnAHit(TieredEffect.ofForcedMovement(Gait.THROW, 3, Course.awayFrom(YOU))),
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
                        powerMagnet("magic"),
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
