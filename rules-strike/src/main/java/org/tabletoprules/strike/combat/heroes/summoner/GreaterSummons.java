package org.tabletoprules.strike.combat.heroes.summoner;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.Cues.TURN_OPENS;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.Who.OTHERS;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.CompanionParts.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.lentToAThief;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords.TurnPowerOnTarget;

/** The Summoner's Greater Beings. */
public final class GreaterSummons {
    public static final String SUMMON_THE_VOICE = "Summon The Voice";

    private static final CombatFeature PUPPET = feature("Obeying The Voice", CONTROLLED.on());

    private GreaterSummons() {}

    static ImmutableList<Perk> at(int level) {
        return ImmutableList.of(mother(level), voice(), strangler(level), contagion(level));
    }

    /** Brats are the Summoner's minions, so that they do not keep a lost fight going, but they take no commands. */
    private static Perk mother(int level) {
        CombatFeature unruly = feature("Brat", NOT_AN_ALLY.on(), NO_OPPORTUNITIES.on(), FORBIDDEN.on())
                .wordedAs("you are nobody's ally, take no Opportunities, and act only through The Mother's Brood");
        Combatant brat = Combatant.of("Brat", CombatRank.STANDARD, 1)
                .withSpeed(8)
                .with(unruly)
                .withFigures(FigureSource.RESTORED);
        CombatEffect birth = chooseSquare(1, TARGET, summon(brat, SummonEffects.Timing.WITH_MASTER, NOTHING));
        CombatEffect bite = rollDie("brat", ifElse(Amount.NUMBER.isAtLeast(3), damage(TARGET, 2), damage(YOU, 1)));
        When isAble = not(YOU.isTakenOut().or(YOU.is(NO_ACTIONS)));
        CombatEffect rampage = MOVE_FREELY
                .then(chooseOne(inMelee(ENEMIES.within(1)), bite).onlyIf(isAble))
                .onlyIf(ENEMIES.exists().and(isAble));
        CombatPower spawn = unrolled("Spawn", ActionKind.ATTACK, self(), doneBy(MASTER, brood(3, birth)));
        Combatant sheet = Summons.sheet(level, 10, Summons.nature("The Mother", Summons.GREATER), spawn)
                .withSize(2)
                .withSpeed(0);
        Who mother = minions(sheet.name());
        CombatFeature brood = feature("The Mother's Brood")
                .on(
                        TURN_ENDS.by(YOU),
                        forEach(mother.where(not(TARGET.is(NO_ACTIONS))), brood(2, birth))
                                .wordedAs("if The Mother can act, 2 Brats are born beside her")
                                .then(
                                        doneBy(minions(unruly.id()), rampage)
                                                .wordedAs(
                                                        "each Brat moves its speed and rolls a die against an adjacent enemy: on {at-least} or"
                                                                + " more it deals {deal-damage} damage, and otherwise takes {deal-damage 2} itself")));
        return Perk.of(Summons.summoning(
                                sheet.name(),
                                Summons.GREATER,
                                favoured(
                                        40,
                                        chooseSquare(
                                                Summons.RANGE_OF_SUMMONING,
                                                YOU,
                                                Summons.call(sheet, Summons.GREATER, brood(5, birth)))))
                        .withBefore(lentToAThief(brood)))
                .with(spawn.carriedOutBy(able(mother)))
                .with(brood);
    }

    /** Those of them that a melee attack could be aimed at. */
    private static Who inMelee(Who them) {
        return Summons.targetable(them).where(TARGET.isLevelWith(YOU).and(YOU.canSee(TARGET)));
    }

    private static CombatEffect brood(int brats, CombatEffect birth) {
        return repeated(brats, birth).wordedAs(brats + " Brats are born beside The Mother");
    }

    /** With no body, it is a feature of the Summoner, who rolls its attacks. */
    private static Perk voice() {
        When bodiless = tagIs("the-voice");
        Who others = ENEMIES.except(TARGET);
        CombatEffect turn = during(TARGET, PUPPET, attackOn(TARGET, When.BASIC.or(tagIs("charge")), others));
        CombatFeature silenced = feature("The Voice has gone")
                .tagged(Summons.GREATER)
                .wordedAs("you cannot summon another Greater Being in this fight");
        CombatFeature voice = feature("The Voice")
                .tagged(Summons.GREATER)
                .with(
                        IGNORES_COVER.when(bodiless),
                        NEEDS_NO_LINE.when(tagIs("confusion")),
                        SEES_UNSEEN.when(tagIs("confusion")))
                .with(asYouFall(endThis().then(give(YOU, silenced, encounter()))))
                .on(
                        TURN_ENDS.by(YOU),
                        chooseOne(
                                ENEMIES.where(others.exists()),
                                favouredIf(others.within(5, TARGET).exists(), 20, turn)))
                .wordedAs(
                        "The Voice leaves if you are Taken Out. its attacks ignore cover, and Confusion needs no sight of its target."
                                + " when your turn ends, an enemy of your choice makes a"
                                + " Basic Attack or a Charge against another enemy, as you direct");
        CombatEffect command = save(TARGET, untilItSaves(Statuses.DOMINATED), untilItSaves(Statuses.DAZED));
        return Perk.of(encounterAttack(SUMMON_THE_VOICE, inSight(), 4, command)
                        .tagged("the-voice", "unprovoking")
                        .requiring(Summons.isUncalled(Summons.GREATER)
                                .or(YOU.has(voice))
                                .wordedAs("you have summoned no other Greater Being in this fight"))
                        .withBefore(give(YOU, voice, encounter())
                                .onlyIf(not(YOU.has(voice)))
                                .wordedAs(
                                        () -> "The Voice joins you for the encounter, with no body. " + voice.rules())))
                .with(attack("Confusion", inSight(), 3, untilItSaves(confusion()))
                        .requiring(YOU.has(voice))
                        .tagged("the-voice", "unprovoking"));
    }

    /** For its Role Action and its Miss Trigger, the victim is briefly the Summoner's to command. */
    private static CombatFeature confusion() {

        CombatCue missed = MISS.by(ENEMIES)
                .on(YOU)
                .when(When.FIRST_ROLL.and(Amount.statOf(YOU, NO_MISS_TRIGGERS).isAtMost(1)));
        return feature("Confusion", NO_MISS_TRIGGERS.on(), THREATENS_ALLIES.on())
                .on(
                        TURN_STARTS.by(YOU),
                        during(YOU, PUPPET, act(YOU, ActionKind.ROLE, When.ALWAYS))
                                .then(gainActions(YOU, ActionKind.ROLE, -1)))
                .on(
                        POWER_RESOLVED
                                .by(YOU)
                                .when(tagIs("role").and(YOU.is(ONE_ACTION)).and(YOU.isActive())),
                        endTurn(YOU))
                .on(
                        missed,
                        during(
                                // An ally whom it sends after the attacker is redirected too.
                                YOU_AND_ALLIES,
                                PUPPET,
                                chooseUpTo(1, ALLIES.and(ACTOR), new TurnPowerOnTarget("miss-trigger").toEffect())))
                .wordedAs("your Role Action and your Miss Trigger are directed by the giver, and you take Opportunities"
                        + " on your allies instead of your enemies");
    }

    private static Perk strangler(int level) {
        Who loose = inMelee(OTHERS.within(Amount.reachOf(YOU), YOU).where(not(IS_HELD)));
        CombatFeature nature = Summons.nature("The Strangler", Summons.GREATER)
                .with(REACH.by(1), EXTRA_GRABS.by(99))
                .on(Summons.ITS_TURN_ENDS, chooseUpTo(1, loose, grab(TARGET)));
        CombatFeature squeezed = feature("Constricted", ROLL_DISADVANTAGE.when(When.ESCAPE))
                .wordedAs("your next roll to escape has Disadvantage");
        Lasting whileHeld = ofCondition(YOU.hasFrom(Statuses.GRABBED, GIVER));
        Lasting nextEscape = cueEnds(DIE_ROLLED.by(YOU).when(When.ESCAPE)).or(whileHeld);
        CombatEffect seize = hold(Statuses.GRABBED, escapeEnds());
        CombatEffect constrictEffect = ifElse(
                        IS_HELD, damage(TARGET, 3).then(give(TARGET, squeezed, nextEscape)), seize)
                .wordedAs("you Grab the target. if you already hold it, it takes {deal-damage} damage instead, and"
                        + " has Disadvantage on its next roll to escape");
        CombatPower constrict = attack("Constrict", melee(), 3, constrictEffect);
        return Summons.attacking(
                Summons.sheet(level, 10, nature, constrict).withSpeed(4),
                Summons.GREATER,
                melee(),
                4,
                seize.then(give(TARGET, Statuses.RESTRAINED, whileHeld))
                        .wordedAs("you Grab the target, which is Restrained until it escapes"),
                constrict);
    }

    /** The infection goes on spreading after Contagion is Taken Out. */
    private static Perk contagion(int level) {
        CombatFeature infected = feature("Infected")
                .withId("contagion-infection")
                .including(Statuses.WEAKENED)
                .tagged("ongoing")
                .withStacking(CombatFeature.Stacking.NEVER)
                .with(ONGOING_DAMAGE.by(Amount.counterOf(GIVER, "virulence")
                        .plus(2)
                        .wordedAs("{arithmetic}, or more after Worsening Plague")))
                .wordedAs("you are Weakened, and take Ongoing {arithmetic} Damage, or more after Worsening Plague");
        Who healthy = ENEMIES.where(not(TARGET.has(infected)));
        CombatEffect infect = untilItSaves(infected).onlyIf(not(TARGET.has(infected)));
        // Each Contagion spreads its own infection, so a carrier calls for one save.
        Who otherContagions = OTHERS.evenIfTakenOut().where(TARGET.has("Contagion"));
        When besideCarrier = EVERYONE.where(TARGET.has(infected).and(not(TARGET.hasFrom(infected, otherContagions))))
                .within(1, ACTOR)
                .exists();
        When besideSource = ACTOR.isWithin(1, YOU).and(not(YOU.isTakenOut()));
        // Caught from Contagion itself, it comes in time for this turn's Ongoing Damage.

        CombatFeature nature = Summons.nature("Contagion", Summons.GREATER)
                .on(TURN_OPENS.by(healthy).when(besideSource), saveOr(ACTOR, infect))
                .with(evenIfOut(
                        TURN_STARTS.by(healthy).when(besideCarrier.and(not(besideSource))), saveOr(ACTOR, infect)))
                .on(
                        Summons.ITS_TURN_ENDS,
                        chooseUpTo(1, Summons.targetable(OTHERS.within(1).where(not(TARGET.has(infected)))), infect))
                .wordedAs("an enemy that starts its turn beside you or beside an Infected creature makes a Saving"
                        + " Throw or is Infected (save ends), even after you fall. when your turn ends, you may"
                        + " infect an adjacent creature. the Infected are Weakened and take Ongoing {arithmetic}"
                        + " Damage. when you are Taken Out, your master gains a Strike");
        Amount patients = Amount.numberOf(ENEMIES.where(TARGET.has(infected)));
        CombatEffect worseningPlague = favoured(
                patients.times(10),
                count(YOU, "virulence", 1)
                        .wordedAs(
                                "the Ongoing Damage of all the Infected rises by {change-counter}, for the encounter"));
        CombatPower worsen = attack("Worsening Plague", melee(), 3, worseningPlague);
        return Summons.attacking(
                Summons.sheet(level, 10, nature, worsen),
                Summons.GREATER,
                melee(),
                4,
                save(TARGET, give(TARGET, infected, encounter()), infect)
                        .wordedAs(
                                "the target is Infected: Weakened, with Ongoing {arithmetic} Damage. it makes a Saving"
                                        + " Throw now: on a failure this lasts for the encounter, and otherwise a save ends it"),
                worsen);
    }
}
