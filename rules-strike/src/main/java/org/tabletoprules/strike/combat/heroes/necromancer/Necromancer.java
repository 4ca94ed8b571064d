package org.tabletoprules.strike.combat.heroes.necromancer;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.possible;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;

/** The Necromancer's powers. Its Gifts are in {@link NecromancerGifts}. */
public final class Necromancer {
    private static final Who FALLEN_ENEMIES =
            ENEMIES.evenIfTakenOut().where(TARGET.isTakenOut()).wordedAs("each enemy that is Taken Out");

    private Necromancer() {}

    public static List<PerkPick> at(int level) {
        int damage = atWillDamage(level);
        return List.of(
                PerkPick.given(1, Perk.named("Basic Attacks").with(basicAttacks(damage))),
                NecromancerGifts.at(level),
                atWillPowers(2, deadlyPoison(level), phantasms(damage), terrifyingVisage(level)),
                PerkPick.given(1, Perk.of(commandUndead(level))),
                encounterPower(1, lifeDrain(), corpseExplosion(), raiseAlly(), seedOfFear()),
                encounterPower(3, Perk.of(greaterMark()), lichPact(), Perk.of(healthSwap())),
                encounterPower(7, crudeDomination(), armyOfSpecters(), playDice(), terror()));
    }

    private static CombatPower deadlyPoison(int level) {
        CombatFeature poison = feature("Deadly Poison")
                .including(Statuses.ongoing(level < 5 ? 1 : 2))
                .with(NO_HEALING.on());
        return attack("Deadly Poison", meleeOrRanged(5), atWillDamage(level), untilItSaves(poison));
    }

    private static CombatPower phantasms(int damage) {
        CombatFeature haunted = perGiver("Phantasms", EXPOSED.when(ACTOR.isAmong(GIVERS_ALLIES)))
                .wordedAs("the next attack on you by an ally of the giver has Advantage");
        CombatEffect effect = give(TARGET, haunted, nextAttack(GIVERS_ALLIES, YOU))
                .wordedAs("your allies' next attack on the target has Advantage");
        return attack("Phantasms", ranged(5), damage, effect);
    }

    /** Fleeing is offered as a Move Action of its own. From level 5, any other action first brings the damage. */
    private static CombatPower terrifyingVisage(int level) {
        Who fright = GIVER;
        CombatEffect run = moveSpeed(YOU, awayFrom(fright).asFarAsPossible());
        CombatEffect suffer = endThis().then(damage(YOU, 3));
        When hasRun = Amount.lastMoveOf(YOU).isAtLeast(1);
        CombatEffect runInTerror = end(YOU, "terrifying-visage")
                .wordedAs("you move your speed away from whoever terrified you, which ends Terrifying Visage. if"
                        + " you cannot, you take its damage");
        CombatFeature terrified = feature("Terrifying Visage")
                .granting(CombatPower.of("Run in Terror", ActionKind.MOVE, runInTerror)
                        .requiring(YOU.isActive()))
                .on(
                        POWER_DECLARED.by(YOU).when(tagIs("run-in-terror")),
                        ifElse(possible(run), run.then(ifElse(hasRun, endThis(), suffer)), suffer))
                .on(TURN_ENDS.by(YOU), suffer);
        When other = When.ATTACK
                .or(tagIs("role"))
                .or(tagIs("move"))
                .or(tagIs("free"))
                .and(not(tagIs("run-in-terror").or(tagIs("delay"))));
        CombatFeature status = (level < 5
                        ? terrified
                        : terrified.on(POWER_DECLARED.by(YOU).when(other.and(YOU.isActive())), suffer))
                .wordedAs("in your turn you must use Run in Terror" + (level < 5 ? "" : " before any other action")
                        + ", or take {deal-damage} damage");
        CombatEffect effect = giveForNextTurn(TARGET, status)
                .wordedAs("in its next turn the target must use Run in Terror"
                        + (level < 5 ? "" : " before any other action")
                        + ", moving its speed away from you, or take {deal-damage} damage");
        return attack("Terrifying Visage", melee(), atWillDamage(level), effect).withFigures(FigureSource.INFERRED);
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
        return encounterAttack("Life Drain", melee(), 2, damage(TARGET, 2).then(heal(YOU, 3)));
    }

    private static CombatPower corpseExplosion() {
        return unrolled(
                        "Corpse Explosion",
                        ActionKind.ATTACK,
                        ranged(10).among(FALLEN_ENEMIES),
                        damage(EVERYONE.within(1, TARGET), 4))
                .tagged("area")
                .encounter();
    }

    private static CombatPower raiseAlly() {
        return unrolled("Raise Ally", ActionKind.FREE, ranged(5).among(ALLIES.evenIfTakenOut()), revive(TARGET, 1))
                .encounter();
    }

    private static CombatPower seedOfFear() {
        CombatFeature seed = perGiver("Seed of Fear")
                .on(
                        TURN_ENDS.by(YOU).when(YOU.isWithin(5, GIVER)),
                        give(YOU, CombatFeature.allOf(Statuses.HARRIED, Statuses.DISTRACTED), endOfItsNextTurn()));
        return encounterAttack("Seed of Fear", ranged(5), 3, give(TARGET, seed, encounter()));
    }

    private static CombatPower greaterMark() {
        CombatEffect toughen = give(YOU, feature("Risen", MAX_HIT_POINTS.by(3)), encounter())
                .onlyIf(Amount.maxHitPointsOf(YOU).isAtMost(3));
        CombatEffect rise = inOrder(toughen, revive(YOU, 4), doneBy(GIVER, enslave(When.ALWAYS)), endThis());
        CombatFeature mark = feature(NecromancerGifts.GREATER_MARK)
                .with(whileOut(rise))
                .wordedAs("if you are Taken Out, you rise on your next count with {revive} HP, Dominated and on"
                        + " the giver's side");
        CombatEffect effect = give(TARGET, mark, encounter())
                .wordedAs("if the target is Taken Out in this fight, it rises on its next count with {revive} HP,"
                        + " Dominated and on your side");
        return encounterAttack(NecromancerGifts.GREATER_MARK, meleeOrRanged(5), 3, effect);
    }

    /** One Reaction with two triggers, which works while Incapacitated. */
    private static Perk lichPact() {
        CombatEffect rise = ifElse(YOU.isDown(), revive(YOU, 4), heal(YOU, 4).then(end(YOU, Statuses.PRONE)))
                .wordedAs("you stand up and regain {heal} HP, counting from 0 if you are down");
        CombatEffect dazed = rise.then(give(YOU, Statuses.DAZED, encounter()));
        CombatPower pact = unrolled(
                        "Lich Pact",
                        ActionKind.NO_ACTION,
                        self(),
                        dazed.onlyIf(possible(rise)).wordedAs(dazed::text))
                .encounter();
        return Perk.of(pact.triggeredBy(TAKEN_OUT.on(YOU)))
                .with(pact.withId("lich-pact-comeback")
                        .withName("Lich Pact (Comeback)")
                        .sharingUsesWith(pact.id())
                        .triggeredBy(COMEBACK_MADE.by(YOU)));
    }

    private static CombatPower healthSwap() {
        CombatFeature sapped = feature("Health Swap", COUNTS_AS_BLOODIED.on());
        CombatEffect effect = ifElse(possible(passOn(YOU)), passOn(YOU), give(TARGET, sapped, encounter()))
                .wordedAs("you pass one harmful status to the target. if you have none, the target counts as"
                        + " Bloodied for the encounter");
        return unrolled("Health Swap", ActionKind.FREE, ranged(5), effect).encounter();
    }

    private static CombatPower crudeDomination() {
        CombatFeature bowled = feature("Bowled over")
                .wordedAs("you have made your Saving Throw against Crude Domination, and make no other against it");
        CombatEffect noted = give(TARGET, bowled, thisTurn().or(cueEnds(POWER_RESOLVED.by(GIVER))));
        Who beside = ENEMIES.within(1, ACTOR)
                .except(ACTOR)
                .where(not(TARGET.has(bowled).or(TARGET.is(UNTARGETABLE))));
        CombatFeature puppet = feature("Puppet")
                .on(ENTERED.by(YOU), doneBy(GIVER, forEach(beside, noted.then(saveOr(TARGET, knockProne(TARGET))))))
                .wordedAs(
                        "each enemy of the giver that you pass beside in this slide makes one Saving Throw or falls Prone");
        CombatEffect slide = travel(Gait.SLIDE, TARGET, Amount.speedOf(TARGET), anywhere());
        CombatEffect effect = during(TARGET, puppet, slide)
                .then(knockProne(TARGET))
                .wordedAs("slide the target up to its speed, then it falls Prone. each enemy that it"
                        + " passes beside makes one Saving Throw or falls Prone");
        return encounterAttack("Crude Domination", ranged(5), 4, effect);
    }

    private static CombatPower armyOfSpecters() {
        return unrolled(
                        "Army of Specters",
                        ActionKind.ATTACK,
                        burstAroundYou(10)
                                .among(FALLEN_ENEMIES.where(not(TARGET.has("stirring")
                                                .or(TARGET.has("devoured"))
                                                .or(TARGET.has(NecromancerGifts.GREATER_MARK)))
                                        .wordedAs("the target is not about to rise"))),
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
        CombatFeature terror = feature("Terror")
                .on(TURN_STARTS.by(YOU), saveOr(YOU, panic))
                .wordedAs("as each of your turns starts, you make a Saving Throw, and on a failure you are"
                        + " Panicked for that turn");
        CombatEffect effect = give(TARGET, terror, encounter())
                .wordedAs("for the encounter, the target makes a Saving Throw as each of its turns starts, and on"
                        + " a failure is Panicked for that turn");
        return encounterAttack("Terror", meleeOrRanged(5), 4, effect);
    }
}
