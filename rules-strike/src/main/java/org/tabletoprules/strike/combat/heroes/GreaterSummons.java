package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.ActionEffects.act;
import static org.tabletoprules.strike.combat.ActionEffects.attackOn;
import static org.tabletoprules.strike.combat.ActionEffects.gainActions;
import static org.tabletoprules.strike.combat.ActionEffects.provoke;
import static org.tabletoprules.strike.combat.AreaEffects.chooseSquare;
import static org.tabletoprules.strike.combat.BranchEffects.doneBy;
import static org.tabletoprules.strike.combat.BranchEffects.forEach;
import static org.tabletoprules.strike.combat.BranchEffects.ifElse;
import static org.tabletoprules.strike.combat.BranchEffects.rollDie;
import static org.tabletoprules.strike.combat.BranchEffects.save;
import static org.tabletoprules.strike.combat.BranchEffects.saveOr;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseOne;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseUpTo;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.CONTROLLED;
import static org.tabletoprules.strike.combat.CombatStats.DOES_NOT_PROVOKE;
import static org.tabletoprules.strike.combat.CombatStats.EXTRA_GRABS;
import static org.tabletoprules.strike.combat.CombatStats.FORBIDDEN;
import static org.tabletoprules.strike.combat.CombatStats.IGNORES_COVER;
import static org.tabletoprules.strike.combat.CombatStats.NOT_AN_ALLY;
import static org.tabletoprules.strike.combat.CombatStats.NO_ACTIONS;
import static org.tabletoprules.strike.combat.CombatStats.NO_MISS_TRIGGERS;
import static org.tabletoprules.strike.combat.CombatStats.NO_OPPORTUNITIES;
import static org.tabletoprules.strike.combat.CombatStats.ONGOING_DAMAGE;
import static org.tabletoprules.strike.combat.CombatStats.REACH;
import static org.tabletoprules.strike.combat.CombatStats.ROLL_DISADVANTAGE;
import static org.tabletoprules.strike.combat.CounterEffects.count;
import static org.tabletoprules.strike.combat.Cues.DIE_ROLLED;
import static org.tabletoprules.strike.combat.Cues.LEAVING;
import static org.tabletoprules.strike.combat.Cues.MISS;
import static org.tabletoprules.strike.combat.Cues.POWER_DECLARED;
import static org.tabletoprules.strike.combat.Cues.TAKEN_OUT;
import static org.tabletoprules.strike.combat.Cues.TURN_ENDS;
import static org.tabletoprules.strike.combat.Cues.TURN_STARTS;
import static org.tabletoprules.strike.combat.FeatureEffects.during;
import static org.tabletoprules.strike.combat.FeatureEffects.endThis;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.FeatureEffects.grab;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.Lasting.cueEnds;
import static org.tabletoprules.strike.combat.Lasting.encounter;
import static org.tabletoprules.strike.combat.Lasting.escapeEnds;
import static org.tabletoprules.strike.combat.Lasting.ofCondition;
import static org.tabletoprules.strike.combat.Lasting.saveEnds;
import static org.tabletoprules.strike.combat.SummonEffects.summon;
import static org.tabletoprules.strike.combat.Targeting.inSight;
import static org.tabletoprules.strike.combat.Targeting.melee;
import static org.tabletoprules.strike.combat.Targeting.self;
import static org.tabletoprules.strike.combat.TravelEffects.moveSpeed;
import static org.tabletoprules.strike.combat.Who.ACTOR;
import static org.tabletoprules.strike.combat.Who.ALLIES;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.EVERYONE;
import static org.tabletoprules.strike.combat.Who.GIVER;
import static org.tabletoprules.strike.combat.Who.MASTER;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.WorthHints.favoured;
import static org.tabletoprules.strike.combat.WorthHints.favouredIf;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.able;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.minions;
import static org.tabletoprules.strike.combat.heroes.CompanionParts.repeated;
import static org.tabletoprules.strike.combat.heroes.Parts.attack;
import static org.tabletoprules.strike.combat.heroes.Parts.unrolled;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords.TurnPowerOnTarget;

/** The Summoner's Greater Beings. */
final class GreaterSummons {
    static final String SUMMON_THE_VOICE = "Summon The Voice";

    private static final CombatFeature PUPPET =
            CombatFeature.named("Obeying The Voice").with(CONTROLLED.on());

    private GreaterSummons() {}

    static ImmutableList<Perk> at(int level) {
        return ImmutableList.of(mother(level), voice(), strangler(level), contagion(level));
    }

    /** Brats are the Summoner's minions, so that they do not keep a lost fight going, but they take no commands. */
    private static Perk mother(int level) {
        CombatFeature unruly = CombatFeature.named("Brat")
                .with(NOT_AN_ALLY.on(), NO_OPPORTUNITIES.on(), FORBIDDEN.on())
                .wordedAs("you are nobody's ally, take no Opportunities, and act only through The Mother's Brood");
        Combatant brat = Combatant.of("Brat", CombatRank.STANDARD, 1)
                .withSpeed(8)
                .with(unruly)
                .withFigures(FigureSource.RESTORED);
        CombatEffect birth = chooseSquare(1, TARGET, summon(brat, SummonEffects.Timing.WITH_MASTER, NOTHING));
        CombatEffect bite = rollDie("brat", ifElse(Amount.NUMBER.isAtLeast(3), damage(TARGET, 2), damage(YOU, 1)));
        CombatEffect rampage = moveSpeed(YOU, Course.anywhere())
                .then(chooseOne(ENEMIES.within(1), bite))
                .onlyIf(ENEMIES.exists().and(YOU.is(NO_ACTIONS).negated()));
        CombatPower spawn = unrolled("Spawn", ActionKind.ATTACK, self(), doneBy(MASTER, brood(3, birth)));
        Combatant sheet = Summons.sheet(level, 10, Summons.nature("The Mother", Summons.GREATER), spawn)
                .withSize(2)
                .withSpeed(0);
        Who mother = minions(sheet.name());
        return Perk.of(Summons.summoning(
                        sheet.name(),
                        Summons.GREATER,
                        favoured(
                                40,
                                chooseSquare(Summons.RANGE_OF_SUMMONING, YOU, Summons.call(sheet, brood(5, birth))))))
                .with(spawn.carriedOutBy(able(mother)))
                .with(
                        CombatFeature.named("The Mother's Brood")
                                .on(
                                        TURN_ENDS.by(YOU),
                                        forEach(
                                                        mother.where(TARGET.is(NO_ACTIONS)
                                                                .negated()),
                                                        brood(2, birth))
                                                .wordedAs("if The Mother can act, 2 Brats are born beside her")
                                                .then(
                                                        doneBy(minions(unruly.id()), rampage)
                                                                .wordedAs(
                                                                        "each Brat moves its speed and rolls a die against an adjacent enemy: on {at-least} or"
                                                                                + " more it deals {deal-damage} damage, and otherwise takes {deal-damage 2} itself"))));
    }

    private static CombatEffect brood(int brats, CombatEffect birth) {
        return repeated(brats, birth).wordedAs(brats + " Brats are born beside The Mother");
    }

    /** With no body, it is a feature of the Summoner, who rolls its attacks. */
    private static Perk voice() {
        When bodiless = When.tagIs("the-voice");
        Who others = ENEMIES.except(TARGET);
        CombatEffect turn = during(TARGET, PUPPET, attackOn(TARGET, When.BASIC.or(When.tagIs("charge")), others));
        CombatFeature silenced = CombatFeature.named("The Voice has gone")
                .tagged(Summons.GREATER)
                .wordedAs("you cannot summon another Greater Being in this fight");
        CombatFeature voice = CombatFeature.named("The Voice")
                .tagged(Summons.GREATER)
                .with(IGNORES_COVER.when(bodiless))
                .with(CombatTrigger.of(TAKEN_OUT.on(YOU), endThis().then(give(YOU, silenced, encounter())))
                        .evenWhenTakenOut())
                .on(
                        TURN_ENDS.by(YOU),
                        chooseOne(
                                ENEMIES.where(others.exists()),
                                favouredIf(others.within(5, TARGET).exists(), 20, turn)))
                .wordedAs("The Voice leaves if you are Taken Out, and its attacks ignore cover."
                        + " when your turn ends, an enemy of your choice makes a"
                        + " Basic Attack or a Charge against another enemy, as you direct");
        CombatEffect command =
                save(TARGET, give(TARGET, Statuses.DOMINATED, saveEnds()), give(TARGET, Statuses.DAZED, saveEnds()));
        return Perk.of(attack(SUMMON_THE_VOICE, inSight(), 4, command)
                        .encounter()
                        .tagged("the-voice", "unprovoking")
                        .requiring(Summons.isUncalled(Summons.GREATER)
                                .or(YOU.has(voice))
                                .wordedAs("you have summoned no other Greater Being in this fight"))
                        .withBefore(give(YOU, voice, encounter())
                                .onlyIf(YOU.has(voice).negated())
                                .wordedAs(
                                        () -> "The Voice joins you for the encounter, with no body. " + voice.rules())))
                .with(attack("Confusion", inSight(), 3, give(TARGET, confusion(), saveEnds()))
                        .requiring(YOU.has(voice))
                        .tagged("the-voice", "unprovoking"));
    }

    /** For each thing that it does confused, the victim is briefly the Summoner's to command. */
    private static CombatFeature confusion() {
        When provokes = ACTOR.is(DOES_NOT_PROVOKE).negated();
        CombatEffect lashOut = during(YOU, PUPPET, provoke(ACTOR, YOU));
        CombatCue missed = MISS.by(ENEMIES)
                .on(YOU)
                .when(When.FIRST_ROLL.and(Amount.statOf(YOU, NO_MISS_TRIGGERS).isAtMost(1)));
        return CombatFeature.named("Confusion")
                .with(
                        NO_MISS_TRIGGERS.on(),
                        NO_OPPORTUNITIES.when(YOU.is(CONTROLLED).negated()))
                .on(
                        TURN_STARTS.by(YOU),
                        during(YOU, PUPPET, act(YOU, ActionKind.ROLE, When.ALWAYS))
                                .then(gainActions(YOU, ActionKind.ROLE, -1)))
                .on(
                        missed,
                        during(
                                YOU,
                                PUPPET,
                                chooseUpTo(1, ENEMIES.and(ACTOR), new TurnPowerOnTarget("miss-trigger").toEffect())))
                .on(
                        LEAVING.by(ALLIES.within(Amount.reachOf(YOU), YOU))
                                .when(When.WILLING.and(When.SHIFTING.negated()).and(provokes)),
                        lashOut)
                .on(
                        POWER_DECLARED
                                .by(ALLIES.within(1))
                                .when(When.ATTACK
                                        .and(When.RANGED)
                                        .and(When.tagIs("unprovoking").negated())
                                        .and(provokes)),
                        lashOut)
                .wordedAs("your Role Action and your Miss Trigger are directed by the giver, and you take Opportunities"
                        + " on your allies instead of your enemies");
    }

    private static Perk strangler(int level) {
        When isHeld = TARGET.hasFrom(Statuses.GRABBED, YOU);
        CombatFeature nature = Summons.nature("The Strangler", Summons.GREATER)
                .with(REACH.by(1), EXTRA_GRABS.by(99))
                .on(
                        Summons.ITS_TURN_ENDS,
                        chooseUpTo(1, ENEMIES.within(Amount.reachOf(YOU), YOU).where(isHeld.negated()), grab(TARGET)));
        CombatFeature squeezed = CombatFeature.named("Constricted")
                .with(ROLL_DISADVANTAGE.when(When.ESCAPE))
                .wordedAs("your next roll to escape has Disadvantage");
        Lasting nextEscape =
                cueEnds(DIE_ROLLED.by(YOU).when(When.ESCAPE)).or(ofCondition(YOU.hasFrom(Statuses.GRABBED, GIVER)));
        CombatPower constrict = attack(
                "Constrict",
                melee(),
                3,
                ifElse(isHeld, damage(TARGET, 3).then(give(TARGET, squeezed, nextEscape)), grab(TARGET))
                        .wordedAs(
                                "you Grab the target. if you already hold it, it takes {deal-damage} damage instead, and"
                                        + " has Disadvantage on its next roll to escape"));
        return Summons.attacking(
                Summons.sheet(level, 10, nature, constrict).withSpeed(4),
                Summons.GREATER,
                melee(),
                4,
                give(TARGET, CombatFeature.allOf(Statuses.GRABBED, Statuses.RESTRAINED), escapeEnds()),
                constrict);
    }

    /** The infection goes on spreading after Contagion is Taken Out. */
    private static Perk contagion(int level) {
        CombatFeature infected = CombatFeature.named("Infected")
                .including(Statuses.WEAKENED)
                .tagged("ongoing")
                .withStacking(CombatFeature.Stacking.NEVER)
                .with(ONGOING_DAMAGE.by(Amount.counterOf(GIVER, "virulence")
                        .plus(2)
                        .wordedAs("{arithmetic}, or more after Worsening Plague")))
                .wordedAs("you are Weakened, and take Ongoing {arithmetic} Damage, or more after Worsening Plague");
        Who healthy = ENEMIES.where(TARGET.has(infected).negated());
        CombatEffect infect = give(TARGET, infected, saveEnds());
        When besideCarrier =
                EVERYONE.where(TARGET.has(infected)).within(1, ACTOR).exists();
        When besideSource = ACTOR.isWithin(1, YOU).and(YOU.isTakenOut().negated());
        CombatEffect firstPangs = damage(
                        TARGET, Amount.counterOf(YOU, "virulence").plus(2), "ongoing")
                .onlyIf(besideSource);
        CombatFeature nature = Summons.nature("Contagion", Summons.GREATER)
                .with(CombatTrigger.of(
                                TURN_STARTS.by(healthy).when(besideCarrier.or(besideSource)),
                                saveOr(ACTOR, infect.then(firstPangs)))
                        .evenWhenTakenOut())
                .on(Summons.ITS_TURN_ENDS, chooseUpTo(1, healthy.within(1), infect))
                .wordedAs("an enemy that starts its turn beside you or beside an Infected creature makes a Saving"
                        + " Throw or is Infected (save ends), even after you fall. when your turn ends, you may"
                        + " infect an adjacent enemy. the Infected are Weakened and take Ongoing {arithmetic}"
                        + " Damage. when you are Taken Out, your master gains a Strike");
        Amount patients = Amount.numberOf(ENEMIES.where(TARGET.has(infected)));
        CombatPower worsen = attack(
                "Worsening Plague",
                melee(),
                3,
                favoured(
                        patients.times(10),
                        count(YOU, "virulence", 1)
                                .wordedAs(
                                        "the Ongoing Damage of all the Infected rises by {change-counter}, for the encounter")));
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
