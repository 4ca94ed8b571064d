package org.tabletoprules.strike.combat.heroes.summoner;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.doneBy;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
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
import static org.tabletoprules.strike.combat.Who.MASTER;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.content.Shorthand.asYouFall;
import static org.tabletoprules.strike.combat.heroes.parts.CompanionParts.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.lentToAThief;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.text.Voice;

/** The Summoner's four Fey Creatures. Each picks on one, two or three creatures when its master's turn ends. */
public final class FeySummons {
    public static final String FEEGLE = "Feegle";

    private static final Who FEEGLES = EVERYONE.where(TARGET.has(FEEGLE));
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
        CombatFeature smitten = perGiver("Smitten", NO_RETREAT.when(YOU.isActive()))
                .wordedAs("in your turn, you cannot move farther from the giver");
        CombatFeature charmed = perGiver("Innocent Charm")
                .on(
                        ATTACK_ENDED.by(YOU).on(GIVER).when(YOU.isActive()),
                        endThis().then(damage(YOU, 3)))
                .wordedAs("the first time that you attack the giver in your turn, you take {deal-damage} damage");
        return Summons.lesser(
                level,
                fey("Nymph")
                        .on(
                                Summons.ITS_TURN_ENDS,
                                chooseUpTo(picks, Summons.targetable(OTHERS.within(10)), briefly(Statuses.MARKED))),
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
                .with(FORBIDDEN.when(When.BASIC.or(tagIs("charge"))), NO_OPPORTUNITIES.on())
                .with(asYouFall(doneBy(MASTER, count(YOU, STRIKES, 1).onlyIf(none(minions(FEEGLE))))))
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
                                        travel(Gait.SLIDE, EARLIER_TARGET, Amount.NUMBER, awayFrom(TARGET)))))
                .wordedAs("push each enemy 1 square for each Feegle beside it, away from one of them");
        CombatEffect swarm = repeated(
                SWARM,
                chooseSquare(
                        Summons.RANGE_OF_SUMMONING, YOU, Summons.call(Summons.sheet(level, 1, nature, blow), NOTHING)));
        CombatFeature chosen =
                feature("Leading the charge").wordedAs("you are the Feegle that makes the attack of Crivens!");
        CombatEffect crivens =
                chooseOne(able(minions(FEEGLE)), during(TARGET, chosen, attackOn(YOU, tagIs(blow.id()), ENEMIES)));
        Amount reward =
                Amount.numberOf(ENEMIES.where(crowd.isAtLeast(4))).times(2).plus(atWillDamage(level));
        CombatFeature underfoot = feature("Feegles Underfoot", NO_SHIFTING.on(), SPEED.by(Amount.NUMBER.times(-1)))
                .wordedAs("you cannot shift, and you have -1 speed for each Feegle that was beside you");
        CombatEffect crivensEffect =
                favoured(reward.times(10), crivens).wordedAs("one of your Feegles uses Feegle's Crivens!");
        CombatFeature mischief = feature("Feegle Mischief")
                .on(
                        TURN_ENDS.by(YOU),
                        chooseUpTo(
                                picks,
                                Summons.targetable(EVERYONE.except(FEEGLES)
                                        .where(minions(FEEGLE).within(1, TARGET).exists())),
                                noting(crowd, briefly(underfoot))))
                .wordedAs("when your turn ends, you may choose "
                        + (picks == 1 ? "a creature" : "up to {pick-creatures 2} creatures")
                        + " beside your Feegles, friend or foe. until the end of its next turn, a creature so chosen cannot"
                        + " shift, and has -1 speed for each Feegle beside it now");
        return Perk.of(Summons.summoning(
                                "Feegles",
                                Summons.LESSER,
                                swarm.then(Summons.arrive(minions(FEEGLE), Summons.LESSER))
                                        .wordedAs("summon " + SWARM
                                                + " Feegles of 1 HP within {pick-square} squares of you. one of them then"
                                                + " uses Feegle's Arrival"))
                        .withBefore(lentToAThief(mischief)))
                .with(
                        Summons.arrival(FEEGLE, Summons.LESSER, melee(), 3, shove),
                        unrolled("Crivens!", ActionKind.ATTACK, self(), crivensEffect),
                        blow.carriedOutBy(minions(chosen.id()).wordedAs("the Feegle that you chose with Crivens!"))
                                .tagged("part-of-another"))
                .with(mischief);
    }

    private static Perk wisp(int level, int picks) {
        CombatFeature nature = fey("Wisp")
                .on(ATTACK_ENDED.on(YOU).when(IS_A_HIT.and(not(YOU.is(NO_ACTIONS)))), teleport(YOU, 6))
                .on(
                        Summons.ITS_TURN_ENDS,
                        chooseUpTo(
                                picks,
                                Summons.targetable(OTHERS.within(5)),
                                favouredIf(TARGET.isAmong(ALLIES), -10, pull(TARGET, 3))));
        // The aura hides the ally. The modifier is what marks the status as harmful.
        CombatFeature dazzled = perGiver(
                        "Led Astray", CANNOT_TARGET.when(AT_NOTED.and(not(When.AREA.or(YOU.canSee(TARGET))))))
                .radiating(
                        NOTED, feature("Lost from Sight", UNSEEN.when(AT_GIVER)).wordedAs("the giver cannot see you"))
                .wordedAs("you cannot see the chosen creature, and so can attack it only with area attacks");
        CombatFeature tricked = perGiver("Trick")
                .on(
                        TURN_STARTS.by(YOU),
                        endThis()
                                .then(damage(YOU, 2)
                                        .onlyIf(YOU.isWithin(1, GIVER).and(not(GIVER.isTakenOut())))))
                .wordedAs("if you start your next turn beside the giver, and it is still in the fight, you take"
                        + " {deal-damage} damage");
        CombatEffect trick = briefly(tricked)
                .wordedAs("the target takes {deal-damage} damage if it starts its next turn beside you");
        return Summons.lesser(
                level,
                nature,
                ranged(5),
                chooseOne(ALLIES.within(10), give(EARLIER_TARGET, dazzled, saveEnds()))
                        .wordedAs(
                                "choose an ally within {nearby} squares of you: the target cannot see that ally (save ends)"),
                attack("Trick", ranged(5), atWillDamage(level), trick));
    }

    private static Perk redCap(int level, int picks) {
        CombatFeature nature = fey("Red Cap")
                .on(TAKEN_OUT.on(ENEMIES), buffer(YOU, 2))
                .on(
                        Summons.ITS_TURN_ENDS,
                        chooseUpTo(
                                picks,
                                Summons.targetable(OTHERS.within(10)),
                                damage(TARGET, your("trophies").plus(1).wordedAs("{arithmetic} plus your Trophies"))));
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
        CombatTrigger falls = evenIfOut(
                TAKEN_OUT.on(YOU).when(not(GIVER.isTakenOut())), endThis().then(effect));
        return give(
                        TARGET,
                        perGiver(name)
                                .with(falls)
                                .wordedAs(() -> "when you are Taken Out, "
                                        + Voice.calling(Voice.YOU, Voice.GIVER).retell(effect.text())),
                        encounter())
                .wordedAs(() -> "when the target is Taken Out, if you are still in the fight, " + effect.text());
    }
}
