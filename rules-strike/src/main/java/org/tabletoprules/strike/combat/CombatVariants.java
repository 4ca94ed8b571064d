package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.When.possible;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.engine.StandingRules;
import org.tabletoprules.strike.combat.engine.TeamTurns;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.words.ActionWords;
import org.tabletoprules.strike.combat.words.AmountWords;
import org.tabletoprules.strike.combat.words.CoverWords;
import org.tabletoprules.strike.combat.words.CreatureWords;
import org.tabletoprules.strike.combat.words.SceneWords;

/**
 * The book's variants of Tactical Combat, for {@link CombatEncounter#withHouseRule}. Any of them combine. See also
 * {@link DamageTypes}, and {@code LevelZero} among the heroes.
 */
public final class CombatVariants {
    private static final String WILLPOWER = "willpower";
    private static final When IS_HERO = YOU.is(CombatRank.HERO);
    private static final When IS_WILLPOWER = tagIs(WILLPOWER);
    private static final Amount LEVEL = new Amount(new AmountWords.YourLevel());

    /** Low Cover gives Resist 1 in place of Disadvantage. */
    public static final CombatFeature COVER_FIDDLING = CombatFeature.named("Cover Fiddling")
            .with(
                    IGNORES_LOW_COVER.when(TARGET.is(CombatStats.PRONE).negated()),
                    RESIST.when(new When(new CoverWords.BehindLowCover())))
            .wordedAs("Low Cover gives Resist {resist} in place of Disadvantage, unless its user is Prone");

    /** A Comeback Roll loses HP on 1 to 3, and gets you up only on a 6. */
    public static final CombatFeature LIFE_BELOW_ZERO =
            CombatFeature.named("Life Below Zero").with(ROLL_BONUS.by(-1).when(tagIs(Tags.COMEBACK)));

    /** The sides take turns as wholes, and a side's members interleave their actions. */
    public static final CombatFeature TEAM_INITIATIVE = CombatFeature.named("Team Initiative")
            .with(TeamTurns.RULE.on(), FORBIDDEN.when(tagIs("delay")))
            .granting(CombatPower.of("Hand Over", ActionKind.NO_ACTION, new CombatEffect(new TeamTurns.HandOver()))
                    .tagged(CommonPowers.SITUATIONAL))
            .wordedAs("each side takes its turn as a whole, and its members mix their actions freely with Hand"
                    + " Over. nobody can Delay");

    /** A hero's 3 on a Saving Throw passes if the game master agrees that one of their Skills fits. */
    public static final CombatFeature SKILLED_SAVES = CombatFeature.named("Skilled Saves")
            .on(
                    WOULD_FAIL.by(YOU).when(faceIn(3, 3).and(IS_HERO).and(new When(new CreatureWords.HasSkills()))),
                    doneBy(YOU, askGameMaster("Does a Skill fit this Saving Throw?", setFace(4), NOTHING)))
            .wordedAs("a hero's roll of {rolled} on a Saving Throw passes if the GM agrees that one of their"
                    + " Skills fits");

    /** From round 2 an attack's 2s count as 3s, from round 3 its 3s as 4s, and so on up to 5s as 6s. */
    public static final CombatFeature ESCALATION = CombatFeature.named("Escalation")
            .with(IntStream.rangeClosed(2, 5)
                    .mapToObj(face ->
                            DIE_COUNTS_AS.by(face + 1).when(faceIn(face, face).and(Amount.ROUND.isAtLeast(face))))
                    .toArray(CombatModifier[]::new))
            .wordedAs("from round 2 an attack's 2s count as 3s, from round 3 its 3s as 4s, from round 4 its 4s"
                    + " as 5s, and from round 5 its 5s as 6s");

    /** Heroes make a {@link #willpowerRoll} when first Bloodied, and when an ally is Taken Out or Dominated. */
    public static final CombatFeature PANIC = panic();

    /** With the game master's leave, the heroes may end a fight against small fry at a price in Strikes. */
    public static final CombatFeature MOPPING_UP = CombatFeature.named("Mopping Up")
            .granting(CombatPower.of(
                            "Mop Up",
                            ActionKind.FREE,
                            askGameMaster(
                                    "Does the story allow mopping up?",
                                    new CombatEffect(new ActionWords.MopUp()),
                                    NOTHING))
                    .requiring(IS_HERO.and(possible(new CombatEffect(new ActionWords.MopUp())))
                            .wordedAs("you are a hero and no monster left is bigger than Standard"))
                    .oncePerTurn()
                    .tagged(CommonPowers.SITUATIONAL));

    /** A trait: under {@link #EXPOSED_RULE}, never exposed to ranged attacks. */
    public static final CombatFeature BRAZEN =
            CombatFeature.named("Brazen").wordedAs("under the Exposed rule, you are never exposed to ranged attacks");

    /** A trait: under {@link #EXPOSED_RULE}, no free move into cover. */
    public static final CombatFeature AMBUSHED =
            CombatFeature.named("Ambushed").wordedAs("under the Exposed rule, you get no free move into cover");

    /** A melee or ranged hit on a target without cover deals the damage line once more. */
    public static final CombatFeature EXPOSED_RULE = exposed();

    /** Attacks roll 2d6, which halves the chances of a Strike and of a Critical Hit. */
    public static final CombatFeature TWO_DICE =
            CombatFeature.named("2d6 Attacks").with(TWO_DICE_ATTACKS.on());

    /** For {@link CombatCommands#use}: kills an adjacent hero who is Taken Out and follows Lethality. */
    public static final CombatPower FINISH_OFF = CombatPower.of(
            "Finish Off",
            ActionKind.ATTACK,
            melee().among(fallen().within(1)),
            count(TARGET, StandingRules.SLAIN.id(), 1).wordedAs("the target dies"));

    /** Players know every monster's Hit Points, powers and traits. As a trait, it opens that one stat block. */
    public static final CombatFeature OPEN_STAT_BLOCKS =
            CombatFeature.named("Open Stat Blocks").with(Arena.OPEN_STAT_BLOCK.on());

    /** An Archer's Rally may refill a kind of arrow that has run out, in place of regaining an Encounter Power. */
    public static final CombatFeature VARIANT_TRICK_ARROW = CombatFeature.named("Variant Trick Arrow")
            .with(CombatStats.RALLY_REFILLS.when(tagIs("trick-arrow").or(tagIs("super-trick-arrow"))))
            .wordedAs("an Archer's Rally may refill a kind of arrow that has run out, in place of regaining an"
                    + " Encounter Power");

    /**
     * The glossary's first version of Dominated. The creature has its whole turn and its own player, who carries out a brief
     * command that the dominator gives as the turn starts.
     */
    public static final CombatFeature DOMINATED_BY_COMMAND = dominatedByCommand();

    /** A hero's trait, with which the party can Take Out what is {@link #BEYOND_YOUR_ABILITIES}. */
    public static final CombatFeature SPECIALLY_ARMED = CombatFeature.named("Specially Armed")
            .wordedAs("your party can Take Out monsters that are Beyond Your Abilities");

    /** A monster more than 3 levels above every hero is driven off, and never Taken Out. The players are told so beforehand. */
    public static final CombatFeature BEYOND_YOUR_ABILITIES = beyondYourAbilities();

    private CombatVariants() {}

    /** The house rules that need no settings. */
    public static Catalogue<CombatFeature> all() {
        return Catalogue.of(
                "combat variant",
                List.of(
                        COVER_FIDDLING,
                        LIFE_BELOW_ZERO,
                        TEAM_INITIATIVE,
                        SKILLED_SAVES,
                        ESCALATION,
                        PANIC,
                        MOPPING_UP,
                        EXPOSED_RULE,
                        TWO_DICE,
                        DamageTypes.DEFENSES,
                        OPEN_STAT_BLOCKS,
                        VARIANT_TRICK_ARROW,
                        DOMINATED_BY_COMMAND,
                        BEYOND_YOUR_ABILITIES),
                CombatFeature::id,
                CombatFeature::name);
    }

    /** On a 1 or 2 you are Panicked (save ends), by the target if there is one. */
    public static CombatEffect willpowerRoll() {
        CombatEffect panic = ifElse(
                TARGET.isAmong(ENEMIES),
                doneBy(TARGET, give(TARGET, Statuses.PANICKED, saveEnds())),
                give(YOU, Statuses.PANICKED, saveEnds()));
        return rollDie(WILLPOWER, panic.onlyIf(Amount.NUMBER.isAtMost(2)));
    }

    /** As {@link #FINISH_OFF} from farther away, on a roll of 3 or more. */
    public static CombatPower finishOffWithin(int range) {
        return FINISH_OFF
                .withTargeting(ranged(range).among(fallen()))
                .withEffect(rollDie("finish-off", FINISH_OFF.effect().onlyIf(Amount.NUMBER.isAtLeast(3))));
    }

    private static Who fallen() {
        return ENEMIES.evenIfTakenOut().where(TARGET.isTakenOut().and(TARGET.has(StandingRules.MORTAL)));
    }

    private static CombatFeature panic() {
        When canPanic = IS_HERO.and(YOU.isDown().negated());
        When isFirstTime = Amount.counterOf(YOU, Counter.TIMES_BLOODIED.id()).isAtMost(1);
        return CombatFeature.named("Panic")
                .with(
                        ROLL_DISADVANTAGE.when(IS_WILLPOWER.and(LEVEL.isAtMost(1))),
                        ROLL_ADVANTAGE.when(IS_WILLPOWER.and(LEVEL.isAtLeast(5))),
                        ROLL_EXTRA_DIE.when(IS_WILLPOWER.and(LEVEL.isAtLeast(9))))
                .on(BLOODIED.on(YOU).when(canPanic.and(isFirstTime)), willpowerRoll())
                .on(TAKEN_OUT.on(ALLIES).when(canPanic), willpowerRoll())
                .on(GAINED.on(ALLIES).when(canPanic.and(tagIs(Statuses.DOMINATED.id()))), willpowerRoll())
                .wordedAs("a hero rolls a die when first Bloodied, and when an ally is Taken Out or Dominated, and"
                        + " on a 1 or 2 is Panicked (save ends). the roll has Disadvantage at level 1, Advantage"
                        + " from level 5, and one more die from level 9");
    }

    private static CombatFeature exposed() {
        CombatFeature shielded = CombatFeature.named("Shielded").wordedAs("you are not exposed to melee attacks");
        When openToBlows = When.MELEE.and(TARGET.has(shielded).negated());
        When openToShots = When.RANGED.and(When.AREA
                .or(TARGET.is(CombatStats.FLYING))
                .or(TARGET.has(BRAZEN))
                .negated());
        When isExposed = openToBlows
                .or(openToShots)
                .and(TARGET.isActive().negated())
                .and(new When(new CoverWords.WithoutCover()));
        CombatEffect dash = advisedIf(YOU.isBesideCover().negated(), moveSpeed(YOU, anyWayIntoCoverFrom(ENEMIES)));
        CombatEffect shield = give(YOU, shielded, startOfYourNextTurn().or(cueEnds(ENTERED.by(YOU))))
                .wordedAs("you are not exposed to melee attacks until you move or your next turn starts");
        return CombatFeature.named("Exposed")
                .with(REPEATED_DAMAGE_LINE.when(isExposed))
                .with(CombatTrigger.of(FIGHT_STARTS.when(YOU.has(AMBUSHED).negated()), dash)
                        .optional())
                .on(
                        LEAVING.by(YOU).on(ENEMIES).when(new When(new CoverWords.ForcedFromCover())),
                        save(YOU, NOTHING, cancel()))
                .granting(CombatPower.of(
                        "Shield Yourself",
                        ActionKind.MOVE,
                        ifElse(ENEMIES.within(1).exists(), valued(10, shield), shield)))
                .wordedAs("a melee or ranged hit on a target with no cover deals its damage line once more, except"
                        + " in the target's own turn. area attacks, and shots at fliers, do not. as the fight"
                        + " starts you may move your speed into cover, and you get a Saving Throw against being"
                        + " forced out of it. you can use Shield Yourself");
    }

    private static CombatFeature dominatedByCommand() {
        When isDominated = YOU.has(Statuses.DOMINATED);
        CombatFeature sent = CombatFeature.named("Commanded to attack")
                .with(CombatStats.CANNOT_TARGET.when(TARGET.isAmong(NOTED).negated()))
                .wordedAs("you can attack only the chosen creature");
        CombatEffect attack = chooseOne(
                ENEMIES, valued(provided(TARGET.isAmong(ENEMIES.nearest()), 10).plus(20), give(YOU, sent, thisTurn())));
        CombatEffect command = forEach(
                OTHERS.where(YOU.hasFrom(Statuses.DOMINATED, TARGET)).nearest(),
                decidedBy(
                        TARGET,
                        oneOf(
                                option("Attack", attack),
                                option("Come here", obey(toward(TARGET))),
                                option("Run away", obey(awayFrom(TARGET))),
                                option("Halt", valued(1, endTurn(YOU))),
                                option("Something else", note("is given a command")))));
        // The negative amounts take back what the strict version imposes.
        return CombatFeature.named("Dominated by Command")
                .with(
                        CombatStats.PLAYS_ITSELF.when(isDominated),
                        CombatStats.ONE_ACTION.by(-1).when(isDominated),
                        FORBIDDEN.by(-1).when(isDominated.and(When.AT_WILL.negated())))
                .on(TURN_STARTS.by(YOU).when(isDominated), command)
                .on(GAINED.on(YOU).when(YOU.isActive().and(tagIs(Statuses.DOMINATED.id()))), command)
                .wordedAs("a Dominated creature has its whole turn and its own player, who carries out a brief"
                        + " command that the dominator gives as the turn starts");
    }

    private static CombatEffect obey(Course course) {
        return valued(
                5, decidedBy(YOU, moveSpeed(YOU, course.asFarAsPossible())).then(endTurn(YOU)));
    }

    private static CombatFeature beyondYourAbilities() {
        When isBeyond = new SceneWords.OutclassesHeroes(3)
                .toWhen()
                .and(ENEMIES.evenIfTakenOut()
                        .where(TARGET.has(SPECIALLY_ARMED))
                        .exists()
                        .negated());
        CombatEffect warning = note("cannot be killed or captured, only driven off");
        return CombatFeature.named("Beyond Your Abilities")
                .with(CombatStats.DRIVEN_OFF.when(isBeyond))
                .with(Stream.of(ROUND_STARTS, TURN_STARTS.by(YOU))
                        .map(cue -> CombatTrigger.of(
                                        cue.when(isBeyond.and(
                                                YOU.is(CombatStats.HIDDEN).negated())),
                                        warning)
                                .withLimit(CombatTrigger.Limit.ONCE_A_FIGHT))
                        .toArray(CombatTrigger[]::new))
                .wordedAs("a monster more than {outclasses-heroes} levels above every hero is driven off instead"
                        + " of being Taken Out, unless a hero is Specially Armed");
    }
}
