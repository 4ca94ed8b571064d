package org.tabletoprules.strike.combat.heroes.duelist;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.When.targetsInclude;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;
import static org.tabletoprules.strike.combat.policy.WorthOfEffect.worthOf;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;
import org.tabletoprules.strike.combat.heroes.words.DuelistWords.AttackCovers;
import org.tabletoprules.strike.combat.heroes.words.DuelistWords.EnterSeclusion;
import org.tabletoprules.strike.combat.state.Tags;

/** The Duelist. Its Duel and Focus are in {@link DuelFocus}. */
public final class Duelist {
    private Duelist() {}

    public static List<PerkPick> at(int level) {
        int damage = atWillDamage(level);
        Perk duel = Perk.of(DuelFocus.duel(level))
                .with(changeTarget(level))
                .with(DuelFocus.rules(level))
                .with(basicAttacks(damage));
        return List.of(
                PerkPick.given(1, duel),
                DuelFocus.classFeatures(level),
                atWillPowers(
                        2,
                        attack(
                                "Demand Attention",
                                meleeOrRanged(5),
                                damage,
                                count(YOU, DuelFocus.FOCUS, 1).onlyIf(DuelFocus.isDueled(TARGET))),
                        exploitWeakness(damage),
                        attack("Get Over Here", ranged(5), damage, pullAdjacent(TARGET)),
                        attack("No Escape", melee(), damage, untilItSaves(Statuses.SLOWED)),
                        guessingGame(damage)),
                encounterPower(1, aintNoOneElseAround(), perfectDefense()),
                encounterPower(3, takeTheOpening(), stalker()),
                encounterPower(7, youCantIgnoreMe(), letsTakeThisOutside(), whereYouGo()));
    }

    private static CombatPower changeTarget(int level) {
        Who attacked = ENEMIES.evenIfTakenOut().where(targetsInclude(TARGET));
        CombatEffect change =
                ifElse(DuelFocus.isDueled(TARGET), note("keeps the same opponent"), DuelFocus.challenge(level));
        // A beam is aimed by a Basic Attack with no roll, which must not ask again.
        CombatFeature changing = feature("Changing Target")
                .on(
                        POWER_RESOLVED.by(YOU).when(ROLLED.and(When.BASIC.or(tagIs(Tags.STAND_IN)))),
                        chooseOne(attacked, change))
                .wordedAs("once the Basic Attack from Change Target is over, its target becomes your Duel opponent");
        CombatEffect attack = during(YOU, changing, attackOn(YOU, When.BASIC, TARGET));
        When isHandier = TARGET.isWithin(1, YOU).and(none(DuelFocus.OPPONENT.within(1)));
        Amount worth = worthOf(attack).plus(provided(isHandier, 25)).minus(DuelFocus.POINTS.times(6));
        CombatEffect effect = valued(worth, attack)
                .wordedAs("you make a Basic Attack against the target. hit or miss, it becomes your Duel opponent,"
                        + " and your Focus starts again from 0");
        return unrolled(
                        "Change Target",
                        ActionKind.ATTACK,
                        inSight()
                                .where(not(TARGET.is(CombatRank.OBJECT))
                                        .wordedAs("")
                                        .and(not(DuelFocus.isDueled(TARGET)))),
                        effect)
                .requiring(DuelFocus.OPPONENT
                        .exists()
                        .or(your("spent-duel").isAtLeast(1))
                        .wordedAs("you are in a Duel or have spent Duel"))
                .tagged("unprovoking");
    }

    private static CombatPower exploitWeakness(int damage) {
        CombatFeature exploited = feature("Exploit Weakness", VULNERABLE.when(ACTOR.isAmong(GIVER)))
                .withStacking(CombatFeature.Stacking.BY_GIVER);
        CombatEffect effect = give(TARGET, exploited, encounter())
                .wordedAs("the target is Vulnerable {vulnerable} to your damage for the encounter");
        return attack("Exploit Weakness", melee(), damage, effect);
    }

    /** Both sides of the die have one name, so that the game master cannot tell them apart. */
    private static CombatPower guessingGame(int damage) {
        CombatFeature secret = feature("Guessing Game").tagged("secret").withStacking(CombatFeature.Stacking.ALWAYS);
        CombatFeature baited = secret.radiating(GIVER, feature("On Guard", GUARDED.when(AT_GIVER)))
                .on(POWER_DECLARED.by(YOU).when(When.ATTACKING.and(targetsInclude(GIVER))), provoke(YOU, GIVER))
                .wordedAs(
                        "the giver is Guarded against your attacks, and you grant it an Opportunity if you attack it");
        CombatEffect effect = secretlyOneOf(
                        option("Mark", briefly(secret.including(Statuses.MARKED))),
                        option("Guard", valued(provided(none(ALLIES.within(1, TARGET)), 15), briefly(baited))))
                .wordedAs("secretly choose one, until the end of the target's next turn: it is Marked; or you are"
                        + " Guarded against it, and it grants you an Opportunity if it attacks you");
        return attack("Guessing Game", melee(), damage, effect);
    }

    private static CombatPower aintNoOneElseAround() {
        Who bystanders = OTHERS.within(1).and(OTHERS.within(1, TARGET)).except(TARGET);
        CombatEffect effect =
                damage(TARGET, 3).onlyIf(none(bystanders).wordedAs("no other creature is beside you or the target"));
        return encounterAttack("Ain't No One Else Around", melee(), 3, effect);
    }

    private static CombatPower perfectDefense() {
        CombatFeature foiled = perGiver("Perfect Defense", DISADVANTAGE.when(AT_GIVER))
                .on(HIT.by(YOU).on(GIVER), saveTo(endThis()));
        CombatEffect effect = give(TARGET, foiled, encounter())
                .wordedAs("for the encounter, the target has Disadvantage on attacks against you. each time it hits"
                        + " you, it makes a Saving Throw to end this");
        return encounterAttack("Perfect Defense", melee(), 3, effect);
    }

    private static CombatPower takeTheOpening() {
        return encounterAttack(
                "Take the Opening", melee(), 3, damage(TARGET, DuelFocus.POINTS).onlyIf(DuelFocus.isDueled(TARGET)));
    }

    private static CombatPower stalker() {
        CombatFeature stalked = feature("Stalked")
                .on(
                        TURN_ENDS
                                .by(GIVER)
                                .when(YOU.hasFrom(DuelFocus.DUELED, GIVER)
                                        .and(YOU.isWithin(1, GIVER))
                                        .and(not(GIVER.is(INCAPACITATED)))),
                        count(GIVER, DuelFocus.FOCUS, 1))
                .withStacking(CombatFeature.Stacking.BY_GIVER)
                .wordedAs("while you are its Duel opponent, the giver gains {change-counter} more Focus whenever"
                        + " it ends a turn beside you");
        CombatEffect effect = give(TARGET, stalked, encounter())
                .wordedAs("for the encounter, you gain {change-counter} more Focus whenever you end your turn"
                        + " beside the target while it is your Duel opponent");
        return encounterAttack("Stalker", melee(), 3, effect);
    }

    private static CombatPower youCantIgnoreMe() {
        When ignores = not(new AttackCovers(GIVER).toWhen());
        CombatFeature fixated = perGiver("You Can't Ignore Me")
                .with(CANNOT_TARGET.when(ignores), FORBIDDEN.when(When.ATTACKING.and(ignores)))
                .on(
                        POWER_DECLARED
                                .by(YOU)
                                .when(When.ATTACKING
                                        .and(OTHERS.where(targetsInclude(TARGET))
                                                .exists())
                                        .and(not(targetsInclude(GIVER)))),
                        cancel())
                .wordedAs("you cannot make attacks that leave the giver out");
        CombatEffect effect =
                untilItSaves(fixated).wordedAs("the target cannot make attacks that leave you out (save ends)");
        return encounterAttack("You Can't Ignore Me", melee(), 4, effect);
    }

    /** Everyone leaves together once the attack is over, however many it hit. */
    private static CombatPower letsTakeThisOutside() {
        CombatFeature calledOut =
                feature("Called Out").wordedAs("once the attack is over, you go to the empty room with the giver");
        CombatEffect effect = give(TARGET, calledOut, thisTurn())
                .onlyIf(Amount.statOf(TARGET, STEADINESS).isAtMost(CombatStats.IMMOVABLE - 1))
                .wordedAs("you and the target go to an empty 10x10 room, away from the fight. all there return"
                        + " once you are Taken Out or alone. it fails on one who cannot be forced to move");
        return attack("Let's Take This Outside", melee(), 4, effect)
                .withAfter(new EnterSeclusion(OTHERS.where(TARGET.has(calledOut)))
                        .toEffect()
                        .then(end(EVERYONE, calledOut))
                        .wordedAs(""))
                .encounter();
    }

    private static CombatPower whereYouGo() {
        CombatEffect follow = travel(Gait.SHIFT, GIVER, Amount.speedOf(GIVER).plus(4), anyWayNear(1, YOU));
        When isMoving = When.actionIsUnderWay(Tags.WILLING).or(When.actionIsUnderWay(Tags.FORCED));
        CombatFeature leaving = perGiver("Getting away")
                .on(MOVED.by(YOU), endThis().then(follow))
                // Being dragged has no end but that of its action.
                .on(POWER_RESOLVED.when(not(isMoving)), endThis().then(follow))
                .wordedAs("");
        CombatFeature followed = perGiver("Followed")
                .on(
                        ENTERED.by(YOU).when(When.stepBeganWithin(1, GIVER).and(not(YOU.hasFrom(leaving, GIVER)))),
                        give(YOU, leaving, thisTurn()))
                .wordedAs("whenever you move away from beside the giver, the giver may shift up to its speed plus"
                        + " {arithmetic} to a square beside you");
        CombatEffect effect = give(TARGET, followed, encounter())
                .wordedAs("for the encounter, whenever the target moves away from beside you, you may shift up to"
                        + " your speed plus {arithmetic} to a square beside it");
        return encounterAttack("Where You Go, I Follow", melee(), 4, effect);
    }
}
