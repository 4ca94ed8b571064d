package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.ActionEffects.attackOn;
import static org.tabletoprules.strike.combat.AreaEffects.chooseSquare;
import static org.tabletoprules.strike.combat.BranchEffects.forEach;
import static org.tabletoprules.strike.combat.BranchEffects.noting;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseOne;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseUpTo;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.CANNOT_TARGET;
import static org.tabletoprules.strike.combat.CombatStats.FORBIDDEN;
import static org.tabletoprules.strike.combat.CombatStats.NO_ACTIONS;
import static org.tabletoprules.strike.combat.CombatStats.NO_OPPORTUNITIES;
import static org.tabletoprules.strike.combat.CombatStats.NO_RETREAT;
import static org.tabletoprules.strike.combat.CombatStats.NO_SHIFTING;
import static org.tabletoprules.strike.combat.CombatStats.SPEED;
import static org.tabletoprules.strike.combat.CounterEffects.STRIKES;
import static org.tabletoprules.strike.combat.CounterEffects.count;
import static org.tabletoprules.strike.combat.Cues.ATTACK_DECLARED;
import static org.tabletoprules.strike.combat.Cues.ATTACK_ENDED;
import static org.tabletoprules.strike.combat.Cues.TAKEN_OUT;
import static org.tabletoprules.strike.combat.Cues.TURN_ENDS;
import static org.tabletoprules.strike.combat.Cues.TURN_STARTS;
import static org.tabletoprules.strike.combat.FeatureEffects.during;
import static org.tabletoprules.strike.combat.FeatureEffects.endThis;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.FeatureEffects.giveForNextTurn;
import static org.tabletoprules.strike.combat.HealthEffects.buffer;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.Lasting.encounter;
import static org.tabletoprules.strike.combat.Lasting.saveEnds;
import static org.tabletoprules.strike.combat.Targeting.melee;
import static org.tabletoprules.strike.combat.Targeting.meleeOrRanged;
import static org.tabletoprules.strike.combat.Targeting.ranged;
import static org.tabletoprules.strike.combat.Targeting.self;
import static org.tabletoprules.strike.combat.TravelEffects.pull;
import static org.tabletoprules.strike.combat.TravelEffects.teleport;
import static org.tabletoprules.strike.combat.TravelEffects.travel;
import static org.tabletoprules.strike.combat.Who.ALLIES;
import static org.tabletoprules.strike.combat.Who.EARLIER_TARGET;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.EVERYONE;
import static org.tabletoprules.strike.combat.Who.GIVER;
import static org.tabletoprules.strike.combat.Who.NOTED;
import static org.tabletoprules.strike.combat.Who.OTHERS;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.Who.YOU_AND_ALLIES;
import static org.tabletoprules.strike.combat.WorthHints.favoured;
import static org.tabletoprules.strike.combat.WorthHints.favouredIf;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.able;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.briefly;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.companion;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.minions;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.repeated;
import static org.tabletoprules.strike.combat.heroes.Parts.atWillDamage;
import static org.tabletoprules.strike.combat.heroes.Parts.attack;
import static org.tabletoprules.strike.combat.heroes.Parts.byClassTier;
import static org.tabletoprules.strike.combat.heroes.Parts.unrolled;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.Voice;

/** The Summoner's four Fey Creatures. Each picks on one, two or three creatures when its master's turn ends. */
final class FeySummons {
    static final String FEEGLE = "Feegle";

    private static final Who FEEGLES = YOU_AND_ALLIES.where(TARGET.has(FEEGLE));
    private static final Who FEEGLES_BESIDE = FEEGLES.within(1, TARGET);

    private static final int SWARM = 10;

    private FeySummons() {}

    static List<Perk> at(int level) {
        int picks = byClassTier(level, 1, 2, 3);
        return List.of(nymph(level, picks), feegles(level, picks), wisp(level, picks), redCap(level, picks));
    }

    private static CombatFeature fey(String name) {
        return Summons.nature(name, Summons.LESSER).tagged("fey");
    }

    private static Perk nymph(int level, int picks) {
        CombatFeature smitten = CombatFeature.named("Smitten")
                .with(NO_RETREAT.when(YOU.isActive()))
                .wordedAs("in your turn, you cannot move farther from the giver");
        CombatFeature charmed = CombatFeature.named("Innocent Charm")
                .on(
                        ATTACK_DECLARED.by(YOU).on(GIVER).when(YOU.isActive()),
                        endThis().then(damage(YOU, 3)))
                .wordedAs("the first time that you attack the giver in your turn, you take {deal-damage} damage");
        return Summons.lesser(
                level,
                fey("Nymph").on(Summons.ITS_TURN_ENDS, chooseUpTo(picks, ENEMIES.within(10), briefly(Statuses.MARKED))),
                ranged(5),
                giveForNextTurn(TARGET, smitten).wordedAs("the target cannot move farther from you in its next turn"),
                attack(
                        "Innocent Charm",
                        ranged(10),
                        atWillDamage(level),
                        giveForNextTurn(TARGET, charmed)
                                .wordedAs("the target takes {deal-damage} damage if it attacks you in its next turn")));
    }

    private static Perk feegles(int level, int picks) {
        Amount crowd = Amount.numberOf(FEEGLES_BESIDE);
        CombatFeature nature = companion(FEEGLE)
                .tagged(Summons.SUMMONED, Summons.LESSER)
                .with(FORBIDDEN.when(When.BASIC.or(When.tagIs("charge"))), NO_OPPORTUNITIES.on())
                .with(CombatTrigger.of(TAKEN_OUT.on(YOU).when(FEEGLES.exists().negated()), count(YOU, STRIKES, 1))
                        .evenWhenTakenOut())
                .wordedAs("you cannot make Basic Attacks, Charge or take Opportunities. when the last Feegle is"
                        + " Taken Out, your master gains a Strike");
        CombatPower blow = attack(
                "Feegle's Crivens!",
                melee(),
                atWillDamage(level),
                damage(ENEMIES.where(crowd.isAtLeast(4)), 2)
                        .wordedAs("each enemy with {at-least} or more Feegles beside it takes {deal-damage} damage"));
        CombatEffect shove = forEach(
                        ENEMIES,
                        noting(
                                crowd,
                                chooseOne(
                                        FEEGLES_BESIDE,
                                        travel(Gait.SLIDE, EARLIER_TARGET, Amount.NUMBER, Course.awayFrom(TARGET)))))
                .wordedAs("push each enemy 1 square for each Feegle beside it, away from one of them");
        CombatEffect swarm = repeated(
                SWARM,
                chooseSquare(
                        Summons.RANGE_OF_SUMMONING, YOU, Summons.call(Summons.sheet(level, 1, nature, blow), NOTHING)));
        CombatFeature chosen = CombatFeature.named("Leading the charge")
                .wordedAs("you are the Feegle that makes the attack of Crivens!");
        CombatEffect crivens = chooseOne(
                able(minions(FEEGLE)).where(ENEMIES.within(1, TARGET).exists()),
                during(TARGET, chosen, attackOn(YOU, When.tagIs(blow.id()), ENEMIES)));
        Amount reward =
                Amount.numberOf(ENEMIES.where(crowd.isAtLeast(4))).times(2).plus(atWillDamage(level));
        CombatFeature underfoot = CombatFeature.named("Feegles Underfoot")
                .with(NO_SHIFTING.on(), SPEED.by(Amount.NUMBER.times(-1)))
                .wordedAs("you cannot shift, and you have -1 speed for each Feegle that was beside you");
        return Perk.of(Summons.summoning(
                        "Feegles",
                        Summons.LESSER,
                        swarm.then(Summons.arrive(minions(FEEGLE), Summons.LESSER))
                                .wordedAs("summon " + SWARM
                                        + " Feegles of 1 HP within {pick-square} squares of you. one that is beside an enemy then"
                                        + " uses Feegle's Arrival")))
                .with(
                        Summons.arrival(FEEGLE, Summons.LESSER, melee(), 3, shove),
                        unrolled(
                                "Crivens!",
                                ActionKind.ATTACK,
                                self(),
                                favoured(reward.times(10), crivens)
                                        .wordedAs(
                                                "one of your Feegles that is beside an enemy uses Feegle's Crivens!")),
                        blow.carriedOutBy(minions(chosen.id()).wordedAs("the Feegle that you chose with Crivens!")))
                .with(CombatFeature.named("Feegle Mischief")
                        .on(
                                TURN_ENDS.by(YOU),
                                chooseUpTo(
                                        picks,
                                        EVERYONE.except(FEEGLES).where(crowd.isAtLeast(1)),
                                        noting(crowd, briefly(underfoot))))
                        .wordedAs("when your turn ends, you may choose "
                                + (picks == 1 ? "a creature" : "up to {pick-creatures 2} creatures")
                                + " beside your Feegles, friend or foe. until the end of its next turn, a creature so chosen cannot"
                                + " shift, and has -1 speed for each Feegle beside it now"));
    }

    private static Perk wisp(int level, int picks) {
        CombatFeature nature = fey("Wisp")
                .on(
                        ATTACK_ENDED
                                .on(YOU)
                                .when(When.faceIn(3, 6).and(YOU.is(NO_ACTIONS).negated())),
                        teleport(YOU, 6))
                .on(
                        Summons.ITS_TURN_ENDS,
                        chooseUpTo(picks, OTHERS.within(5), favouredIf(TARGET.isAmong(ALLIES), -10, pull(TARGET, 3))));
        CombatFeature dazzled = CombatFeature.named("Led Astray")
                .with(CANNOT_TARGET.when(TARGET.isAmong(NOTED).and(When.AREA.negated())));
        CombatFeature tricked = CombatFeature.named("Trick")
                .on(
                        TURN_STARTS.by(YOU),
                        endThis()
                                .then(damage(YOU, 2)
                                        .onlyIf(YOU.isWithin(1, GIVER)
                                                .and(GIVER.isTakenOut().negated()))))
                .wordedAs("if you start your next turn beside the giver, and it is still in the fight, you take"
                        + " {deal-damage} damage");
        return Summons.lesser(
                level,
                nature,
                ranged(5),
                chooseOne(ALLIES.within(10), give(EARLIER_TARGET, dazzled, saveEnds()))
                        .wordedAs("choose an ally within {nearby} squares of you: the target cannot attack that ally,"
                                + " except with area attacks (save ends)"),
                attack(
                        "Trick",
                        ranged(5),
                        atWillDamage(level),
                        briefly(tricked)
                                .wordedAs(
                                        "the target takes {deal-damage} damage if it starts its next turn beside you")));
    }

    private static Perk redCap(int level, int picks) {
        CombatFeature nature = fey("Red Cap")
                .on(TAKEN_OUT.on(ENEMIES), buffer(YOU, 2))
                .on(
                        Summons.ITS_TURN_ENDS,
                        chooseUpTo(
                                picks,
                                ENEMIES.within(10),
                                damage(
                                        TARGET,
                                        Amount.counterOf(YOU, "trophies")
                                                .plus(1)
                                                .wordedAs("{arithmetic} plus your Trophies"))));
        CombatPower mark = attack(
                "Marked for Death",
                meleeOrRanged(5),
                atWillDamage(level),
                onceItFalls("Marked for Death", count(GIVER, "trophies", 1).wordedAs("you gain a Trophy")));
        return Summons.attacking(
                Summons.sheet(level, 5, nature, mark).withFigures(FigureSource.INFERRED),
                Summons.LESSER,
                melee(),
                3,
                onceItFalls(
                        "Red Cap's Quarry",
                        damage(EVERYONE.except(GIVER).within(1, GIVER), 3)
                                .wordedAs("each creature beside you takes {deal-damage} damage")),
                mark);
    }

    private static CombatEffect onceItFalls(String name, CombatEffect effect) {
        CombatTrigger falls = CombatTrigger.of(
                        TAKEN_OUT.on(YOU).when(GIVER.isTakenOut().negated()),
                        endThis().then(effect))
                .evenWhenTakenOut();
        return give(
                        TARGET,
                        CombatFeature.named(name)
                                .with(falls)
                                .wordedAs(() -> "when you are Taken Out, "
                                        + Voice.calling(Voice.YOU, Voice.GIVER).retell(effect.text())),
                        encounter())
                .wordedAs(() -> "when the target is Taken Out, if you are still in the fight, " + effect.text());
    }
}
