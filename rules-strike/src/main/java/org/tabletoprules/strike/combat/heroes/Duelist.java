package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.ActionEffects.attackOn;
import static org.tabletoprules.strike.combat.ActionEffects.provoke;
import static org.tabletoprules.strike.combat.BranchEffects.save;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseOne;
import static org.tabletoprules.strike.combat.ChooserEffects.option;
import static org.tabletoprules.strike.combat.ChooserEffects.secretlyOneOf;
import static org.tabletoprules.strike.combat.CombatStats.CANNOT_TARGET;
import static org.tabletoprules.strike.combat.CombatStats.DISADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.GUARDED;
import static org.tabletoprules.strike.combat.CombatStats.INCAPACITATED;
import static org.tabletoprules.strike.combat.CombatStats.VULNERABLE;
import static org.tabletoprules.strike.combat.CounterEffects.count;
import static org.tabletoprules.strike.combat.Cues.HIT;
import static org.tabletoprules.strike.combat.Cues.LEAVING;
import static org.tabletoprules.strike.combat.Cues.MOVED;
import static org.tabletoprules.strike.combat.Cues.POWER_DECLARED;
import static org.tabletoprules.strike.combat.Cues.POWER_RESOLVED;
import static org.tabletoprules.strike.combat.Cues.TURN_ENDS;
import static org.tabletoprules.strike.combat.FeatureEffects.during;
import static org.tabletoprules.strike.combat.FeatureEffects.end;
import static org.tabletoprules.strike.combat.FeatureEffects.endThis;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.Lasting.encounter;
import static org.tabletoprules.strike.combat.Lasting.endOfItsNextTurn;
import static org.tabletoprules.strike.combat.Lasting.saveEnds;
import static org.tabletoprules.strike.combat.Lasting.thisTurn;
import static org.tabletoprules.strike.combat.RewriteEffects.cancel;
import static org.tabletoprules.strike.combat.RewriteEffects.tagMoment;
import static org.tabletoprules.strike.combat.Targeting.melee;
import static org.tabletoprules.strike.combat.Targeting.meleeOrRanged;
import static org.tabletoprules.strike.combat.Targeting.ranged;
import static org.tabletoprules.strike.combat.TravelEffects.pullAdjacent;
import static org.tabletoprules.strike.combat.TravelEffects.travel;
import static org.tabletoprules.strike.combat.Who.ACTOR;
import static org.tabletoprules.strike.combat.Who.ALLIES;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.EVERYONE;
import static org.tabletoprules.strike.combat.Who.GIVER;
import static org.tabletoprules.strike.combat.Who.OTHERS;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.WorthHints.provided;
import static org.tabletoprules.strike.combat.WorthHints.valued;
import static org.tabletoprules.strike.combat.heroes.Parts.atWillDamage;
import static org.tabletoprules.strike.combat.heroes.Parts.attack;
import static org.tabletoprules.strike.combat.heroes.Parts.unrolled;
import static org.tabletoprules.strike.combat.policy.WorthOfEffect.worthOf;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.Tags;
import org.tabletoprules.strike.combat.heroes.words.DuelistWords.AttackCovers;
import org.tabletoprules.strike.combat.heroes.words.DuelistWords.EnterSeclusion;

/** The Duelist. Its Duel and Focus are in {@link DuelFocus}. */
final class Duelist {
    private static final When AT_GIVER = TARGET.isAmong(GIVER);

    private Duelist() {}

    static List<PerkPick> at(int level) {
        int damage = atWillDamage(level);
        Perk duel = Perk.of(DuelFocus.duel())
                .with(changeTarget())
                .with(DuelFocus.rules(level))
                .with(
                        CommonPowers.MELEE_BASIC_ATTACK.withDamage(damage),
                        CommonPowers.RANGED_BASIC_ATTACK.withDamage(damage));
        return List.of(
                PerkPick.given(1, duel),
                DuelFocus.classFeatures(level),
                PerkPick.of(
                        1,
                        "At-Will Powers",
                        2,
                        attack(
                                "Demand Attention",
                                meleeOrRanged(5),
                                damage,
                                count(YOU, DuelFocus.FOCUS, 1).onlyIf(DuelFocus.isDueled(TARGET))),
                        exploitWeakness(damage),
                        attack("Get Over Here", ranged(5), damage, pullAdjacent(TARGET)),
                        attack("No Escape", melee(), damage, give(TARGET, Statuses.SLOWED, saveEnds())),
                        guessingGame(damage)),
                PerkPick.of(1, "Level 1 Encounter Power", 1, aintNoOneElseAround(), perfectDefense()),
                PerkPick.of(3, "Level 3 Encounter Power", 1, takeTheOpening(), stalker()),
                PerkPick.of(7, "Level 7 Encounter Power", 1, youCantIgnoreMe(), letsTakeThisOutside(), whereYouGo()));
    }

    private static CombatPower changeTarget() {
        Who attacked = ENEMIES.evenIfTakenOut().where(When.targetsInclude(TARGET));
        CombatFeature changing = CombatFeature.named("Changing Target")
                .on(
                        POWER_RESOLVED.by(YOU).when(When.BASIC.or(When.tagIs(Tags.STAND_IN))),
                        chooseOne(attacked, DuelFocus.challenge()))
                .wordedAs("once the Basic Attack from Change Target is over, its target becomes your Duel opponent");
        CombatEffect attack = during(YOU, changing, attackOn(YOU, When.BASIC, TARGET));
        When isHandier = TARGET.isWithin(1, YOU)
                .and(DuelFocus.OPPONENT.within(1).exists().negated());
        Amount worth = worthOf(attack).plus(provided(isHandier, 25)).minus(DuelFocus.POINTS.times(6));
        return unrolled(
                        "Change Target",
                        ActionKind.ATTACK,
                        meleeOrRanged(5).where(DuelFocus.isDueled(TARGET).negated()),
                        valued(worth, attack)
                                .wordedAs(
                                        "you make a Basic Attack against the target. hit or miss, it becomes your Duel opponent,"
                                                + " and your Focus starts again from 0"))
                .requiring(DuelFocus.OPPONENT
                        .exists()
                        .or(Amount.counterOf(YOU, "spent-duel").isAtLeast(1))
                        .wordedAs("you are in a Duel or have spent Duel"))
                .tagged("unprovoking");
    }

    private static CombatPower exploitWeakness(int damage) {
        CombatFeature exploited = CombatFeature.named("Exploit Weakness")
                .with(VULNERABLE.when(ACTOR.isAmong(GIVER)))
                .withStacking(CombatFeature.Stacking.BY_GIVER);
        return attack(
                "Exploit Weakness",
                melee(),
                damage,
                give(TARGET, exploited, encounter())
                        .wordedAs("the target is Vulnerable {vulnerable} to your damage for the encounter"));
    }

    /** Both sides of the die have one name, so that the game master cannot tell them apart. */
    private static CombatPower guessingGame(int damage) {
        CombatFeature secret =
                CombatFeature.named("Guessing Game").tagged("secret").withStacking(CombatFeature.Stacking.BY_GIVER);
        CombatFeature baited = secret.radiating(
                        GIVER, CombatFeature.named("On Guard").with(GUARDED.when(AT_GIVER)))
                .on(POWER_DECLARED.by(YOU).when(When.ATTACKING.and(When.targetsInclude(GIVER))), provoke(YOU, GIVER))
                .wordedAs(
                        "the giver is Guarded against your attacks, and you grant it an Opportunity if you attack it");
        return attack(
                "Guessing Game",
                melee(),
                damage,
                secretlyOneOf(
                                option("Mark", give(TARGET, secret.including(Statuses.MARKED), endOfItsNextTurn())),
                                option(
                                        "Guard",
                                        valued(
                                                provided(
                                                        ALLIES.within(1, TARGET)
                                                                .exists()
                                                                .negated(),
                                                        15),
                                                give(TARGET, baited, endOfItsNextTurn()))))
                        .wordedAs(
                                "secretly choose one, until the end of the target's next turn: it is Marked; or you are"
                                        + " Guarded against it, and it grants you an Opportunity if it attacks you"));
    }

    private static CombatPower aintNoOneElseAround() {
        Who bystanders = OTHERS.within(1).and(OTHERS.within(1, TARGET)).except(TARGET);
        return attack(
                        "Ain't No One Else Around",
                        melee(),
                        3,
                        damage(TARGET, 3)
                                .onlyIf(bystanders
                                        .exists()
                                        .negated()
                                        .wordedAs("no other creature is beside you or the target")))
                .encounter();
    }

    private static CombatPower perfectDefense() {
        CombatFeature foiled = CombatFeature.named("Perfect Defense")
                .with(DISADVANTAGE.when(AT_GIVER))
                .on(HIT.by(YOU).on(GIVER), save(YOU, CombatEffect.NOTHING, endThis()));
        return attack(
                        "Perfect Defense",
                        melee(),
                        3,
                        give(TARGET, foiled, encounter())
                                .wordedAs(
                                        "for the encounter, the target has Disadvantage on attacks against you. each time it"
                                                + " hits you, it makes a" + " Saving Throw to end this"))
                .encounter();
    }

    private static CombatPower takeTheOpening() {
        return attack(
                        "Take the Opening",
                        melee(),
                        3,
                        damage(TARGET, DuelFocus.POINTS).onlyIf(DuelFocus.isDueled(TARGET)))
                .encounter();
    }

    private static CombatPower stalker() {
        CombatFeature stalked = CombatFeature.named("Stalked")
                .on(
                        TURN_ENDS
                                .by(GIVER)
                                .when(YOU.hasFrom(DuelFocus.DUELED, GIVER)
                                        .and(YOU.isWithin(1, GIVER))
                                        .and(GIVER.is(INCAPACITATED).negated())),
                        count(GIVER, DuelFocus.FOCUS, 1))
                .withStacking(CombatFeature.Stacking.BY_GIVER)
                .wordedAs("while you are its Duel opponent, the giver gains {change-counter} more Focus whenever"
                        + " it ends a turn beside you");
        return attack(
                        "Stalker",
                        melee(),
                        3,
                        give(TARGET, stalked, encounter())
                                .wordedAs(
                                        "for the encounter, you gain {change-counter} more Focus whenever you end your turn"
                                                + " beside the target while it is your Duel opponent"))
                .encounter();
    }

    private static CombatPower youCantIgnoreMe() {
        CombatFeature fixated = CombatFeature.named("You Can't Ignore Me")
                .with(CANNOT_TARGET.when(new AttackCovers(GIVER).toWhen().negated()))
                .on(
                        POWER_DECLARED
                                .by(YOU)
                                .when(When.ATTACKING
                                        .and(OTHERS.where(When.targetsInclude(TARGET))
                                                .exists())
                                        .and(When.targetsInclude(GIVER).negated())),
                        cancel())
                .wordedAs("you cannot make attacks that leave the giver out");
        return attack(
                        "You Can't Ignore Me",
                        melee(),
                        4,
                        give(TARGET, fixated, saveEnds())
                                .wordedAs("the target cannot make attacks that leave you out (save ends)"))
                .encounter();
    }

    /** Everyone leaves together once the attack is over, however many it hit. */
    private static CombatPower letsTakeThisOutside() {
        CombatFeature calledOut = CombatFeature.named("Called Out")
                .wordedAs("once the attack is over, you go to the empty room with the giver");
        return attack(
                        "Let's Take This Outside",
                        melee(),
                        4,
                        give(TARGET, calledOut, thisTurn())
                                .wordedAs(
                                        "you and the target go to an empty 10x10 room, away from the fight. all there return"
                                                + " once you are Taken Out or alone"))
                .withAfter(new EnterSeclusion(OTHERS.where(TARGET.has(calledOut)))
                        .toEffect()
                        .then(end(EVERYONE, calledOut))
                        .wordedAs(""))
                .encounter();
    }

    private static CombatPower whereYouGo() {
        CombatFeature followed = CombatFeature.named("Followed")
                .on(LEAVING.by(YOU).when(YOU.isWithin(1, GIVER)), tagMoment("followed"))
                .on(
                        MOVED.by(YOU).when(When.tagIs("followed")),
                        travel(Gait.SHIFT, GIVER, Amount.speedOf(GIVER).plus(4), Course.anyWayNear(1, YOU)))
                .withStacking(CombatFeature.Stacking.BY_GIVER)
                .wordedAs("whenever you move away from beside the giver, the giver may shift up to its"
                        + " speed plus {arithmetic} to a square beside"
                        + " you");
        return attack(
                        "Where You Go, I Follow",
                        melee(),
                        4,
                        give(TARGET, followed, encounter())
                                .wordedAs(
                                        "for the encounter, whenever the target moves away from beside you, you may shift up to"
                                                + " your speed plus {arithmetic} to a square beside it"))
                .encounter();
    }
}
