package org.tabletoprules.strike.combat;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.possible;
import static org.tabletoprules.strike.combat.Who.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.function.BiFunction;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.CardText;
import org.tabletoprules.strike.combat.text.Voice;
import org.tabletoprules.strike.combat.words.ActionWords;
import org.tabletoprules.strike.combat.words.AssessWords;
import org.tabletoprules.strike.combat.words.DragWords;

/** What everyone can do. These are ordinary powers, which a combatant's own replace by id. */
public final class CommonPowers {
    /** The tag of powers that the default policy leaves alone, and that no granted attack or last action offers. */
    public static final String SITUATIONAL = "situational";

    /** Held in the course of a Charge. */
    public static final CombatFeature CHARGING = Charges.CHARGING;

    /** Added to speed for a Charge. */
    public static final CombatStat CHARGE_SPEED = Charges.SPEED;

    public static final CombatPower MELEE_BASIC_ATTACK =
            CombatPower.attack("Melee Basic Attack", melee(), 2).tagged(Tags.BASIC);
    public static final CombatPower RANGED_BASIC_ATTACK =
            CombatPower.attack("Ranged Basic Attack", ranged(5), 2).tagged(Tags.BASIC);

    /** It ends with a Melee Basic Attack, or any power tagged {@code ends-charge}. */
    public static final CombatPower CHARGE = CombatPower.of(
                    "Charge",
                    ActionKind.ATTACK,
                    inSight()
                            .among(ENEMIES.within(Charges.length().plus(1), YOU).wordedAs("an enemy"))
                            .where(possible(Charges.rush(TARGET)).wordedAs("the target can be reached")),
                    charge(Charges.BLOW))
            .tagged("unprovoking");

    public static final CombatPower MOVE =
            CombatPower.of("Move", ActionKind.MOVE, gainMovement(YOU, Amount.speedOf(YOU)));
    public static final CombatPower SHIFT = CombatPower.of("Shift", ActionKind.MOVE, shift(YOU, 1))
            .requiring(YOU.is(CombatStats.SLOWED).negated());
    public static final CombatPower STAND = CombatPower.of(
                    "Stand", ActionKind.MOVE, end(YOU, Statuses.PRONE).wordedAs("you stand up from Prone"))
            .requiring(YOU.is(CombatStats.CANNOT_STAND).negated());
    public static final CombatPower ESCAPE = CombatPower.of("Escape", ActionKind.MOVE, escape(YOU));
    public static final CombatPower DRAG = CombatPower.of(
                    "Drag",
                    ActionKind.MOVE,
                    new CombatEffect(new DragWords.DragRoll(dragged()))
                            .wordedAs(
                                    "make an Opposed Roll to drag those you have Grabbed. win by 3 or more: move your speed"
                                            + " with them. win by less: move as if Slowed, or take {deal-damage} damage to move your"
                                            + " speed. tie: all of you take {deal-damage} damage and you move as if Slowed. lose by 1"
                                            + " or 2: each may take {deal-damage} damage to get free, and you move as if Slowed. lose"
                                            + " by more: they get free"))
            .tagged(SITUATIONAL);
    public static final CombatPower LAND = CombatPower.of(
                    "Land", ActionKind.FREE, end(YOU, Statuses.FLYING).wordedAs("you stop Flying"))
            .tagged(SITUATIONAL);

    public static final CombatPower HUNKER_DOWN = CombatPower.of(
                    "Hunker Down",
                    ActionKind.ATTACK,
                    give(
                                    YOU,
                                    CombatFeature.named("Hunkered")
                                            .with(CombatStats.ATTACKERS_WORSE_DIE.when(When.RANGED
                                                    .and(YOU.hasCoverFrom(TARGET)
                                                            .or(YOU.is(CombatStats.COVER)))
                                                    .and(TARGET.is(CombatStats.IGNORES_COVER)
                                                            .negated())))
                                            .wordedAs(
                                                    "ranged attacks that you have cover from roll {attackers-worse-die} more die for their"
                                                            + " Disadvantage"),
                                    startOfYourNextTurn().or(cueEnds(ENTERED.by(YOU))))
                            .wordedAs(
                                    "until you move or your next turn starts, ranged attacks that you have cover from roll"
                                            + " {attackers-worse-die} more die for their Disadvantage"))
            .requiring(YOU.isBesideCover().or(YOU.has(Tags.SHELTER)).wordedAs("you are beside cover"))
            .tagged(SITUATIONAL, Tags.NO_ATTACK);

    /** For other triggers, the game master can give {@link #prepared} with any cue. */
    public static final CombatPower PREPARE = CombatPower.of(
                    "Prepare",
                    ActionKind.ATTACK,
                    oneOf(option("Attack", preparing(ActionKind.ATTACK)), option("Move", preparing(ActionKind.MOVE)))
                            .wordedAs("name an attack or a Move Action, and a trigger: an enemy comes adjacent, comes"
                                    + " into sight or attacks, or an ally moves. if that happens before your next turn, you"
                                    + " may take the action then"))
            .tagged(SITUATIONAL, Tags.NO_ATTACK);

    public static final CombatPower DELAY = CombatPower.of(
                    "Delay", ActionKind.FREE, new CombatEffect(new ActionWords.Delay()))
            .tagged(SITUATIONAL);

    /** The game master rules on whether there is room to move about unseen. */
    public static final CombatPower HIDE = CombatPower.of(
                    "Hide",
                    ActionKind.FREE,
                    askGameMaster("Is there room to hide here?", give(YOU, Statuses.HIDDEN, encounter()), NOTHING))
            .requiring(YOU.isLongUnseen()
                    .and(YOU.has(Statuses.HIDDEN).negated())
                    .wordedAs("no enemy has seen you since your last turn"))
            .oncePerTurn()
            .tagged(SITUATIONAL);

    public static final CombatPower FLEE = CombatPower.of("Flee", ActionKind.FREE, dismiss(YOU))
            .requiring(ENEMIES.within(19)
                    .where(TARGET.is(CombatStats.HIDDEN).negated())
                    .exists()
                    .or(YOU.is(CombatStats.CONTROLLED))
                    .negated()
                    .wordedAs("no enemy is within {nearby} squares of you, and you are not under another's control"))
            .tagged(SITUATIONAL);

    /** For heroes. It gives back a power tagged {@code class}. */
    public static final CombatPower RALLY = CombatPower.of(
                    "Rally",
                    ActionKind.NO_ACTION,
                    heal(YOU, 4).then(recharge(YOU, "class").wordedAs("you regain a use of one Class Encounter Power")))
            .encounter()
            .withActionPoints(1);

    /** For heroes. Each of its questions is then a Free Action, {@code ask}, until the turn ends. */
    public static final CombatPower ASSESS = CombatPower.of(
                    "Assess",
                    ActionKind.ROLE,
                    rollDie("assess", new AssessWords.GainQuestions().toEffect())
                            .wordedAs("roll a die. until your turn ends, you can ask that many questions with Ask"))
            .tagged(SITUATIONAL);

    /** For monsters, while the game master has Action Points. */
    public static final CombatPower EXTRA_ACTION = CombatPower.of(
                    "Extra Action",
                    ActionKind.FREE,
                    oneOf(
                                    option("Attack", gainActions(YOU, ActionKind.ATTACK, 1)),
                                    option("Move", gainActions(YOU, ActionKind.MOVE, 1)),
                                    option("Role", gainActions(YOU, ActionKind.ROLE, 1)))
                            .wordedAs("you gain one more Attack, Move or Role Action this turn"))
            .withActionPoints(1)
            .requiring(MASTER.is(CombatRank.HERO)
                    .or(YOU.is(CombatStats.CONTROLLED))
                    .negated()
                    .wordedAs("you serve no hero and are not under another's control"));

    private static final ImmutableList<CombatPower> SHARED = ImmutableList.of(
            MELEE_BASIC_ATTACK,
            RANGED_BASIC_ATTACK,
            CHARGE,
            MOVE,
            SHIFT,
            STAND,
            ESCAPE,
            DRAG,
            LAND,
            HUNKER_DOWN,
            PREPARE,
            DELAY,
            HIDE,
            FLEE);

    private CommonPowers() {}

    /** Those that a rank has. */
    public static ImmutableList<CombatPower> of(CombatRank rank) {
        return rank == CombatRank.OBJECT
                ? ImmutableList.of()
                : ImmutableList.copyOf(Iterables.concat(
                        SHARED, rank == CombatRank.HERO ? List.of(RALLY, ASSESS) : List.of(EXTRA_ACTION)));
    }

    /** Charges the target, and ends with an attack that passes the filter. */
    public static CombatEffect charge(When attack) {
        return Charges.at(TARGET, attack)
                .onlyIf(Charges.isPossible(TARGET, attack))
                .wordedAs(
                        () -> "you Charge: move up to your speed toward the target, avoiding Difficult Terrain, to end"
                                + " beside it, and attack it with "
                                + Condition.of(attack).kind().orElse("a melee attack"));
    }

    /** An attack that is on no sheet, for {@link CombatCommands#use}: 3 damage, or 2 when the trick is repeated. */
    public static CombatPower improvised(String name, Targeting targeting, CombatEffect effect, boolean isRepeated) {
        return CombatPower.attack(name, targeting, isRepeated ? 2 : 3).withEffect(effect);
    }

    /** A prepared action, which is taken once if its cue comes before the holder's next turn. */
    public static CombatEffect prepared(CombatCue cue, CombatEffect action) {
        CombatFeature feature = CombatFeature.named("Prepared")
                .with(CombatTrigger.of(cue, endThis().then(action)).optional())
                .withStacking(CombatFeature.Stacking.ALWAYS);
        return give(YOU, feature, startOfYourNextTurn())
                .wordedAs(() -> "once before your next turn, when "
                        + Voice.calling(Voice.CHOSEN, Voice.TARGET).retell(cue.text()) + ", if you wish, "
                        + Voice.calling(Voice.CHOSEN, Voice.TARGET).retell(CardText.inAnswerTo(cue, action)));
    }

    private static CombatEffect preparing(ActionKind kind) {
        BiFunction<CombatCue, Boolean, CombatEffect> on =
                (cue, glimpses) -> new CombatEffect(new ActionWords.Prepare(kind, cue, glimpses));
        return oneOf(
                option("An enemy comes adjacent", on.apply(ENTERED.by(ENEMIES.within(1)), false)),
                option("An enemy comes into sight", on.apply(ENTERED.by(ENEMIES).when(YOU.canSee(ACTOR)), false)),
                option("An enemy attacks", on.apply(POWER_DECLARED.by(ENEMIES).when(When.ATTACK), true)),
                option("An ally has moved", on.apply(MOVED.by(ALLIES), false)));
    }

    private static CombatEffect dragged() {
        Who held = OTHERS.where(TARGET.hasFrom(Statuses.GRABBED, YOU));
        CombatFeature hauling = CombatFeature.named("Dragging").with(CombatStats.DRAGS.on());
        CombatEffect freely = during(YOU, hauling, moveSpeed(YOU, anywhere()));
        Amount leeway = Amount.statOf(YOU, CombatStats.SLOWED_SPEED);
        Amount asIfSlowed = Amount.speedOf(YOU).minus(leeway).cappedAt(2).plus(leeway);
        CombatEffect slowly = during(YOU, hauling, TravelEffects.travel(Gait.WALK, YOU, asIfSlowed, anywhere()));
        CombatEffect release = endFrom(TARGET, Statuses.GRABBED.id(), YOU);
        CombatEffect lost = ifElse(
                Amount.NUMBER.isAtLeast(-2),
                forEach(
                                held,
                                decidedBy(
                                        TARGET,
                                        may(
                                                "Take 2 damage to escape",
                                                damage(TARGET, 2).then(release))))
                        .then(slowly),
                forEach(held, release));
        CombatEffect won = ifElse(
                Amount.NUMBER.isAtLeast(3),
                freely,
                oneOf(option("Slowly", slowly), option("Freely", damage(YOU, 2).then(freely))));
        return ifElse(
                Amount.NUMBER.isAtLeast(1),
                won,
                ifElse(Amount.NUMBER.isAtLeast(0), damage(YOU.and(held), 2).then(slowly), lost));
    }
}
