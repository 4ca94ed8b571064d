package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.FeatureEffects.giveForNextTurn;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.possible;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.heroes.Parts.*;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;

/** The Necromancer's powers. Its Gifts are in {@link NecromancerGifts}. */
final class Necromancer {
    private static final Who FALLEN_ENEMIES =
            ENEMIES.evenIfTakenOut().where(TARGET.isTakenOut()).wordedAs("each enemy that is Taken Out");

    private Necromancer() {}

    static List<PerkPick> at(int level) {
        int damage = atWillDamage(level);
        return List.of(
                PerkPick.given(
                        1,
                        Perk.named("Basic Attacks")
                                .with(
                                        CommonPowers.MELEE_BASIC_ATTACK.withDamage(damage),
                                        CommonPowers.RANGED_BASIC_ATTACK.withDamage(damage))),
                NecromancerGifts.at(level),
                PerkPick.of(1, "At-Will Powers", 2, deadlyPoison(level), phantasms(damage), terrifyingVisage(level)),
                PerkPick.given(1, Perk.of(commandUndead(level))),
                PerkPick.of(1, "Level 1 Encounter Power", 1, lifeDrain(), corpseExplosion(), raiseAlly(), seedOfFear()),
                PerkPick.of(3, "Level 3 Encounter Power", 1, Perk.of(greaterMark()), lichPact(), Perk.of(healthSwap())),
                PerkPick.of(
                        7, "Level 7 Encounter Power", 1, crudeDomination(), armyOfSpecters(), playDice(), terror()));
    }

    private static CombatPower deadlyPoison(int level) {
        CombatFeature poison = CombatFeature.named("Deadly Poison")
                .including(Statuses.ongoing(level < 5 ? 1 : 2))
                .with(NO_HEALING.on());
        return attack("Deadly Poison", meleeOrRanged(5), atWillDamage(level), give(TARGET, poison, saveEnds()));
    }

    private static CombatPower phantasms(int damage) {
        CombatFeature haunted = CombatFeature.named("Phantasms")
                .with(EXPOSED.when(ACTOR.isAmong(GIVERS_ALLIES)))
                .wordedAs("the next attack on you by an ally of the giver has Advantage");
        return attack(
                "Phantasms",
                ranged(5),
                damage,
                give(TARGET, haunted, cueEnds(ATTACK_ROLLED.by(GIVERS_ALLIES).on(YOU)))
                        .wordedAs("your allies' next attack on the target has Advantage"));
    }

    /** Fleeing is offered as a Move Action of its own. From level 5, any other action first brings the damage. */
    private static CombatPower terrifyingVisage(int level) {
        Who fright = GIVER;
        CombatEffect run = moveSpeed(YOU, Course.awayFrom(fright).asFarAsPossible());
        CombatEffect suffer = endThis().then(damage(YOU, 3));
        CombatFeature terrified = CombatFeature.named("Terrifying Visage")
                .granting(CombatPower.of(
                        "Run in Terror",
                        ActionKind.MOVE,
                        end(YOU, "terrifying-visage")
                                .wordedAs(
                                        "you move your speed away from whoever terrified you, which ends Terrifying Visage. if"
                                                + " you cannot, you take its damage")))
                .on(POWER_DECLARED.by(YOU).when(When.tagIs("run-in-terror")), ifElse(possible(run), run, suffer))
                .on(TURN_ENDS.by(YOU), suffer);
        When other = When.ATTACK
                .or(When.tagIs("role"))
                .or(When.tagIs("move"))
                .and(When.tagIs("run-in-terror").negated());
        CombatFeature status = (level < 5
                        ? terrified
                        : terrified.on(POWER_DECLARED.by(YOU).when(other.and(YOU.isActive())), suffer))
                .wordedAs("in your turn you must use Run in Terror" + (level < 5 ? "" : " before any other action")
                        + ", or take {deal-damage} damage");
        return attack(
                        "Terrifying Visage",
                        melee(),
                        atWillDamage(level),
                        giveForNextTurn(TARGET, status)
                                .wordedAs("in its next turn the target must use Run in Terror"
                                        + (level < 5 ? "" : " before any other action")
                                        + ", moving its speed away from you, or take {deal-damage} damage"))
                .withFigures(FigureSource.INFERRED);
    }

    /** A Strong Willed target may shake off Dominated, and then changes sides only if the power says so besides. */
    private static CombatEffect enslave(When joins) {
        return give(TARGET, Statuses.DOMINATED, encounter())
                .then(enthrall(TARGET).onlyIf(joins))
                .wordedAs("the target is Dominated for the encounter and joins your side");
    }

    private static CombatPower commandUndead(int level) {
        Targeting undead = ranged(10).where(TARGET.has("undead")).upTo(level < 9 ? 1 : 2);
        return unrolled(
                        "Command Undead",
                        ActionKind.ATTACK,
                        undead,
                        saveOr(TARGET, enslave(TARGET.has(Statuses.DOMINATED))))
                .encounter()
                .withFigures(FigureSource.RESTORED);
    }

    private static CombatPower lifeDrain() {
        return attack("Life Drain", melee(), 2, damage(TARGET, 2).then(heal(YOU, 3)))
                .encounter();
    }

    private static CombatPower corpseExplosion() {
        return unrolled(
                        "Corpse Explosion",
                        ActionKind.ATTACK,
                        ranged(10).among(FALLEN_ENEMIES),
                        damage(EVERYONE.within(1, TARGET), 4))
                .encounter();
    }

    private static CombatPower raiseAlly() {
        return unrolled("Raise Ally", ActionKind.FREE, ranged(5).among(ALLIES.evenIfTakenOut()), revive(TARGET, 1))
                .encounter();
    }

    private static CombatPower seedOfFear() {
        CombatFeature seed = CombatFeature.named("Seed of Fear")
                .on(
                        TURN_ENDS.by(YOU).when(YOU.isWithin(5, GIVER)),
                        give(YOU, CombatFeature.allOf(Statuses.HARRIED, Statuses.DISTRACTED), endOfItsNextTurn()));
        return attack("Seed of Fear", ranged(5), 3, give(TARGET, seed, encounter()))
                .encounter();
    }

    private static CombatPower greaterMark() {
        CombatEffect rise =
                revive(YOU, 4).then(doneBy(GIVER, enslave(When.ALWAYS))).then(endThis());
        CombatFeature mark = CombatFeature.named(NecromancerGifts.GREATER_MARK)
                .with(CombatTrigger.of(COUNT_COMES.by(YOU).when(YOU.isTakenOut()), rise)
                        .evenWhenTakenOut())
                .wordedAs("if you are Taken Out, you rise on your next count with {revive} HP, Dominated and on"
                        + " the giver's side");
        return attack(
                        NecromancerGifts.GREATER_MARK,
                        meleeOrRanged(5),
                        3,
                        give(TARGET, mark, encounter())
                                .wordedAs(
                                        "if the target is Taken Out in this fight, it rises on its next count with {revive} HP, Dominated and"
                                                + " on your side"))
                .encounter();
    }

    /** One Reaction with two triggers, which works while Incapacitated. */
    private static Perk lichPact() {
        CombatEffect rise = ifElse(YOU.isDown(), revive(YOU, 4), heal(YOU, 4).then(end(YOU, Statuses.PRONE)))
                .wordedAs("you stand up and regain {heal} HP, counting from 0 if you are down");
        CombatPower pact = unrolled(
                        "Lich Pact", ActionKind.NO_ACTION, self(), rise.then(give(YOU, Statuses.DAZED, encounter())))
                .encounter();
        return Perk.of(pact.triggeredBy(TAKEN_OUT.on(YOU)))
                .with(pact.withId("lich-pact-comeback")
                        .withName("Lich Pact (Comeback)")
                        .sharingUsesWith(pact.id())
                        .triggeredBy(COMEBACK_MADE.by(YOU)));
    }

    private static CombatPower healthSwap() {
        CombatFeature sapped = CombatFeature.named("Health Swap").with(COUNTS_AS_BLOODIED.on());
        return unrolled(
                        "Health Swap",
                        ActionKind.FREE,
                        ranged(5),
                        ifElse(possible(passOn(YOU)), passOn(YOU), give(TARGET, sapped, encounter()))
                                .wordedAs(
                                        "you pass one harmful status to the target. if you have none, the target counts as"
                                                + " Bloodied for the encounter"))
                .encounter();
    }

    private static CombatPower crudeDomination() {
        CombatFeature bowled = CombatFeature.named("Bowled over")
                .wordedAs("you have made your Saving Throw against Crude Domination, and make no other this turn");
        Who beside = ALLIES.within(1).where(TARGET.has(bowled).negated());
        CombatFeature puppet = CombatFeature.named("Puppet")
                .on(
                        ENTERED.by(YOU),
                        forEach(beside, give(TARGET, bowled, thisTurn()).then(saveOr(TARGET, knockProne(TARGET)))))
                .wordedAs("each ally that you pass beside in this slide makes one Saving Throw or falls Prone");
        CombatEffect slide = travel(Gait.SLIDE, TARGET, Amount.speedOf(TARGET), Course.anywhere());
        return attack(
                        "Crude Domination",
                        ranged(5),
                        4,
                        during(TARGET, puppet, slide)
                                .then(knockProne(TARGET))
                                .wordedAs(
                                        "slide the target up to its speed, then it falls Prone. each of its allies that it"
                                                + " passes beside makes one Saving Throw or falls Prone"))
                .encounter();
    }

    private static CombatPower armyOfSpecters() {
        return unrolled(
                        "Army of Specters",
                        ActionKind.ATTACK,
                        burstAroundYou(10).among(FALLEN_ENEMIES),
                        NecromancerGifts.riseAs(TARGET, NecromancerGifts.SPECTER))
                .encounter()
                .withFigures(FigureSource.RESTORED);
    }

    private static CombatPower playDice() {
        return unrolled(
                        "Play Dice with Death",
                        ActionKind.ATTACK,
                        ranged(5).upTo(99),
                        save(TARGET, takeOut(TARGET), damage(YOU, 4)))
                .encounter()
                .tagged("unprovoking");
    }

    private static CombatPower terror() {
        CombatEffect panic = give(YOU, Statuses.PANICKED, thisTurn())
                .then(Statuses.panicRoll().onlyIf(YOU.has(Statuses.PANICKED)));
        CombatFeature terror = CombatFeature.named("Terror")
                .on(TURN_STARTS.by(YOU), saveOr(YOU, panic))
                .wordedAs("as each of your turns starts, you make a Saving Throw, and on a failure you are"
                        + " Panicked for that turn");
        return attack(
                        "Terror",
                        meleeOrRanged(5),
                        4,
                        give(TARGET, terror, encounter())
                                .wordedAs(
                                        "for the encounter, the target makes a Saving Throw as each of its turns starts, and on"
                                                + " a failure is Panicked for that turn"))
                .encounter();
    }
}
