package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Course.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.SummonEffects.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.faceIn;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.When.targetsInclude;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;

import com.google.common.collect.ImmutableSet;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.AimBursts;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.Clipped;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords.ShrugOff;
import org.tabletoprules.strike.combat.monsters.words.ThiefWords.CopyPower;
import org.tabletoprules.strike.combat.text.Voice;

/** The priced traits and Miss Triggers that take more than a line to say. */
final class TraitRules {
    static final Combatant STOOGE =
            MonsterRanks.stooge(Combatant.of("Stooge", CombatRank.STANDARD, 1).withFigures(FigureSource.INFERRED));

    /** Held for the rest of a turn in which a Stealthy monster came out of hiding. */
    static final CombatFeature WAS_HIDDEN =
            marker("Was Hidden", "You were Hidden earlier in this turn, which counts for Sneak Attack");

    /** A Skill Roll to hide, under either name. */
    static final When HIDING = tagIs("hide").or(tagIs("stealth"));

    /** The tag of a blow that a Zombie has got up from. */
    static final String RISEN = "risen";

    /** Once a power is resolved, even if the hit was turned into a miss. */
    static final When ROLLED_FIVE = faceIn(5, 5).or(tagIs("averted-five"));

    static final When ROLLED_SIX = faceIn(6, 6).or(tagIs("averted-six"));

    private static final int ANY_DISTANCE = 100;

    private TraitRules() {}

    static CombatCue gaining(String first, String... others) {
        return WOULD_GAIN.on(YOU).when(Stream.of(others).map(When::tagIs).reduce(tagIs(first), When::or));
    }

    static CombatEffect calling(Combatant stooge, int count) {
        return repeated(count, call(stooge, SummonEffects.Timing.AFTER_NEXT_TURN));
    }

    /** The book gives no range, so a crowd around the monster does not keep the Stooge out. */
    static CombatEffect call(Combatant stooge, SummonEffects.Timing timing) {
        return call(stooge, timing, YOU);
    }

    static CombatEffect call(Combatant stooge, SummonEffects.Timing timing, Who centre) {
        CombatEffect arrive = summon(stooge, timing, NOTHING);
        CombatEffect near = chooseSquare(2, centre, arrive);
        return ifElse(When.possible(near), near, chooseSquare(99, centre, arrive))
                .wordedAs(near::text);
    }

    /** Before each move, whoever holds the monster may let go rather than be dragged. */
    static CombatFeature draggingGrabbers(CombatFeature trait) {
        CombatEffect letGo = forEach(
                        ENEMIES.where(YOU.hasFrom(Statuses.GRABBED, TARGET)),
                        decidedBy(TARGET, may("Let go", endFrom(YOU, "grabbed", TARGET))))
                .wordedAs("anyone who has you Grabbed may let go first");
        When isUndeclared = not(When.actionIsUnderWay("move").or(When.actionIsUnderWay("charge")));
        return trait.with(DRAGS_GRABBER.on())
                .on(
                        LEAVING.by(YOU)
                                .when(When.WILLING
                                        .and(Amount.EVENT_AMOUNT.isAtMost(0))
                                        .and(isUndeclared)),
                        letGo)
                .on(POWER_DECLARED.by(YOU).when(tagIs("move").or(tagIs("charge"))), letGo);
    }

    static CombatFeature mob() {
        When isEngulfed = When.AREA.and(not(new Clipped(YOU).toWhen()));
        // To ask about a secret one would give it away.
        When isPlainStatus = tagIs("status").or(tagIs("ongoing")).and(not(tagIs("secret")));
        return feature("Mob", SHARES_SQUARES.on(), PASSES_ENEMIES.on(), TAKES_DOUBLE.when(isEngulfed))
                .with(DOES_NOT_PROVOKE.when(When.WILLING.and(TARGET.isWithin(0, YOU))))
                .tagged("mob")
                .on(TURN_STARTS.by(ENEMIES.within(0)), attackOn(YOU, ROLLED, ACTOR))
                .on(
                        WOULD_GAIN.by(ENEMIES).on(YOU).when(isPlainStatus),
                        askGameMaster("Can this affect a whole mob?", NOTHING, cancel()))
                .wordedAs(
                        "you can share squares and move through enemies, and a step grants no Opportunity to those in your space."
                                + " area attacks deal their base damage to"
                                + " you twice, unless you are large and they cover only one of your squares. you make an attack on any enemy that starts its turn in your space,"
                                + " and you ignore statuses that the GM rules cannot affect a whole mob");
    }

    static CombatPower timeShift() {
        CombatFeature paradox = marker("Paradox", "You must get to where you could have made your Time Shift attack")
                .withExpiry(askGameMaster("Could it have made the shifted attack this turn?", NOTHING, damage(YOU, 5))
                        .wordedAs(""));
        CombatFeature debt = feature("Borrowed time")
                .withExpiry(gainActions(YOU, ActionKind.ATTACK, -1)
                        .then(give(YOU, paradox, thisTurn()))
                        .wordedAs(""))
                .wordedAs("you have spent the Attack Action of your next turn on Time Shift. as that turn ends, you"
                        + " take {deal-damage} damage if the GM rules that you could not have made the attack in it");
        CombatFeature anywhere = feature("Out of time", RANGE.by(ANY_DISTANCE), REACH.by(ANY_DISTANCE))
                .with(NEEDS_NO_LINE.when(When.ATTACKING))
                .with(NO_OPPORTUNITIES.when(
                        not(TARGET.isWithin(Amount.statOf(YOU, NATURAL_REACH).plus(1), YOU))))
                .changing(new AimBursts("attack").toChange())
                .wordedAs("")
                .describedAs("Your Time Shift attack reaches any distance");
        CombatEffect attack = during(YOU, anywhere, act(YOU, ActionKind.ATTACK, When.ATTACKING));
        CombatEffect effect = give(YOU, debt, startOfItsNextTurn())
                .then(attack)
                .wordedAs(
                        "you make an attack now at any range, even past walls, and give up the Attack Action of your next turn."
                                + " if the GM rules that you could not have made the attack in that turn, you take"
                                + " {deal-damage} damage");
        return CombatPower.of("Time Shift", ActionKind.FREE, effect)
                .requiring(not(YOU.has(debt))
                        .wordedAs("you have not spent your next turn's attack already")
                        .and(not(YOU.is(CONTROLLED)).wordedAs("you are not Dominated"))
                        .and(When.possible(attack).wordedAs("you have a target")));
    }

    static CombatFeature powerThief() {
        CombatEffect copy = new CopyPower(YOU).toEffect();
        return feature("Power Thief")
                .on(POWER_DECLARED.by(OTHERS).when(YOU.canSee(ACTOR)), copy)
                .on(WOULD_REACT.by(OTHERS).when(YOU.canSee(ACTOR)), copy)
                .wordedAs("for the rest of the encounter, you can use any power that you see another creature use");
    }

    static CombatFeature strongWilled() {
        CombatEffect resist = during(
                YOU,
                feature("Tested", PASSES_SAVES.by(-ANY_DISTANCE))
                        .wordedAs("")
                        .describedAs("You must roll this Strong Willed Saving Throw, even as an Elite or a Champion"),
                saveTo(new ShrugOff(ImmutableSet.of("dazed", "stunned", "panicked", "dominated", "incapacitated"))
                        .toEffect()));
        return feature("Strong Willed")
                .on(gaining("dazed", "stunned", "panicked", "dominated", "incapacitated"), resist)
                .wordedAs("when you would be Dazed, Stunned, Panicked, Dominated or Incapacitated, you roll"
                        + " a Saving Throw to avoid it. even an Elite or a Champion must roll");
    }

    static CombatFeature berserker() {
        CombatEffect lashOut = during(
                YOU,
                feature("Berserk", NO_ACTIONS.by(-ANY_DISTANCE))
                        .wordedAs("")
                        .describedAs("Though Stunned, you can make this one Basic Attack or Charge"),
                act(YOU, ActionKind.ATTACK, When.BASIC.or(tagIs("charge"))));
        When isStunned = YOU.has(Statuses.STUNNED).and(not(YOU.has(Statuses.INCAPACITATED)));
        return feature("Berserker", ROLL_COUNTS_AS.by(6).when(When.PANIC.and(YOU.has(Statuses.PANICKED))))
                .with(onceATurn(TURN_STARTS.by(YOU).when(isStunned), lashOut))
                .with(onceATurn(GAINED.on(YOU).when(YOU.isActive().and(isStunned)), lashOut))
                .wordedAs(
                        "while Panicked, your panic rolls count as {roll-counts-as}. while Stunned, you may still make one"
                                + " Basic Attack or a Charge in your turn");
    }

    static CombatFeature cold() {
        When isMental = tagIs("fear").or(tagIs("psychic"));
        return feature(
                        "Cold",
                        IMMUNE.when(isMental),
                        IGNORES_EFFECTS.when(isMental),
                        UNTARGETABLE.when(isMental.and(not(When.ATTACKING))))
                .on(ATTACK_DECLARED.on(YOU).when(isMental), cancel())
                .on(gaining("panicked", "fear", "psychic"), cancel())
                .wordedAs("you cannot be Panicked, and ignore fear and psychic powers, damage and statuses");
    }

    static CombatFeature superRegenerator(int hitPoints) {
        CombatFeature spent = feature("Regeneration spent").wordedAs("Super-Regenerator has stopped working");
        return feature("Super-Regenerator")
                .on(
                        TURN_OPENS.by(YOU).when(not(YOU.has(spent))),
                        heal(YOU, hitPoints).then(give(YOU, spent, encounter()).onlyIf(YOU.isHurt())))
                .wordedAs("you regain {heal} HP as each of your turns starts. once that fails to bring you to full"
                        + " HP, it stops for good");
    }

    static CombatFeature secondChance() {
        String falls = "times-taken-out";
        When isFirst = your(falls).isAtMost(1);
        return feature("Second Chance", RISES_AGAIN.when(isFirst))
                .with(evenIfOut(TAKEN_OUT.on(YOU), count(YOU, falls, 1)))
                .with(evenIfOut(COUNT_COMES.by(YOU).when(YOU.isTakenOut().and(isFirst)), revive(YOU, 1)))
                .wordedAs("the first time that you are Taken Out, you get up with {revive} HP on your next count");
    }

    static CombatFeature zombie() {
        // An Elite that has fallen is Bloodied, so it must roll.
        CombatFeature fallen = feature("Fallen", COUNTS_AS_BLOODIED.on())
                .wordedAs("")
                .describedAs("You count as Bloodied for this Saving Throw");
        CombatEffect rise = inOrder(cancel(), tagMoment(RISEN), end(YOU, Statuses.PRONE));
        return feature("Zombie")
                .tagged("undead")
                .on(WOULD_DROP.on(YOU).when(not(faceIn(6, 6))), during(YOU, fallen, saveTo(rise)))
                .wordedAs("you are undead. when you would drop to 0 HP or be Taken Out by an effect,"
                        + " other than from a roll of 6, a successful Saving Throw leaves you standing with 1 HP");
    }

    /** The triggers share their limit, so a turn that opened with the extra action does not gain another. */
    static CombatFeature hydra() {
        When wasBloodied = Amount.maxHitPointsOf(YOU)
                .isAtLeast(Amount.hitPointsOf(YOU).minus(Amount.EVENT_AMOUNT).times(2));
        return feature("Hydra", EXTRA_ATTACKS.when(YOU.isBloodied()))
                .with(onceATurn(TURN_OPENS.by(YOU).when(YOU.isBloodied()), NOTHING))
                .with(onceATurn(HEALED.on(YOU).when(wasBloodied), NOTHING))
                .with(onceATurn(BLOODIED.on(YOU).when(YOU.isActive()), gainActions(YOU, ActionKind.ATTACK, 1)))
                .wordedAs(
                        "you have {extra-attacks} more Attack Action in each of your turns in which you are Bloodied");
    }

    private static CombatTrigger onceATurn(CombatCue cue, CombatEffect effect) {
        return CombatTrigger.of(cue, effect).withLimit(CombatTrigger.Limit.ONCE_A_TURN);
    }

    /** Each time, attacks deal 1 more for the rest of the fight. */
    static CombatFeature growingOn(String name, CombatCue cue) {
        String growth = Catalogue.idFor(name);
        return feature(name, DAMAGE_LINE.by(your(growth)))
                .on(cue, count(YOU, growth, 1))
                .wordedAs(() -> "each time " + cue.text()
                        + ", your attacks gain +{change-counter} to the damage line for the encounter");
    }

    static CombatFeature duelist() {
        CombatFeature duel = feature("Duelling", ATTACK_DAMAGE.when(AT_NOTED), RESIST.when(AT_NOTED))
                .wordedAs("against the enemy that you named, your attacks deal +{attack-damage} damage and"
                        + " you have Resist {resist}");
        CombatEffect name = chooseOne(ENEMIES, give(YOU, duel, ofCondition(not(NOTED.isTakenOut()))))
                // While it is Dominated, its enemies are its own side.
                .onlyIf(not(YOU.is(CONTROLLED)));
        return feature("Duelist")
                .on(FIGHT_STARTS, name)
                .on(ARRIVES.by(YOU), name)
                .on(LOST.on(YOU).when(tagIs(duel.id())), name)
                .on(TURN_STARTS.by(YOU).when(not(YOU.has(duel))), name)
                .wordedAs(
                        "as the fight starts, choose an enemy: you deal it {attack-damage} more damage and have Resist"
                                + " {resist} against it. when it is Taken Out, choose another");
    }

    static CombatFeature chargeUp(CombatCue charge, CombatCue release) {
        CombatFeature trait = charge.moment().equals(DAMAGED.moment())
                        && Stream.of(BLOODIED, DROPPED, TAKEN_OUT)
                                .anyMatch(fall -> fall.moment().equals(release.moment()))
                ? chargingFirst(charge, release)
                : charging(beforeEffect(charge)).with(evenIfOut(release, discharge()));
        // Worded apart, since the cues may have distances of their own.
        CombatEffect blast = discharge()
                .wordedAs("you spend them all, and each enemy within {nearby} squares takes 1 damage for each");
        return trait.wordedAs(
                () -> "you gain a charge when " + charge.text() + ". when " + release.text() + ", " + blast.text());
    }

    static CombatFeature chargeUp(CombatCue charge) {
        return charging(charge)
                .granting(CombatPower.of("Discharge", ActionKind.FREE, discharge())
                        .requiring(your("charge").isAtLeast(1)));
    }

    /** A blow's damage is answered after the fall that it causes, so that release waits for the blow's token. */
    private static CombatFeature chargingFirst(CombatCue charge, CombatCue release) {
        String due = "fired-release";
        When isByBlow = SUBJECT.isAmong(YOU).and(Amount.EVENT_AMOUNT.isAtLeast(1));
        return feature("Charge Up")
                .with(
                        evenIfOut(charge, count(YOU, "charge", 1)),
                        evenIfOut(release, ifElse(isByBlow, count(YOU, due, 1), discharge())),
                        evenIfOut(
                                DAMAGED.on(YOU),
                                clear(YOU, due)
                                        .then(discharge())
                                        .onlyIf(your(due).isAtLeast(1))));
    }

    /** A hit's Effect may bring the fall, so its token comes before that. */
    private static CombatCue beforeEffect(CombatCue charge) {
        CombatCue early =
                charge.actor().map(ABOUT_TO_HIT::by).orElse(ABOUT_TO_HIT).when(charge.condition());
        return charge.moment().equals(HIT.moment())
                ? charge.subject().map(early::on).orElse(early)
                : charge;
    }

    private static CombatFeature charging(CombatCue charge) {
        return feature("Charge Up").on(charge, count(YOU, "charge", 1));
    }

    private static CombatEffect discharge() {
        return damage(ENEMIES.within(5), your("charge")).then(clear(YOU, "charge"));
    }

    /** Like any zone, it acts on each creature once a round. In the effect, "you" start a turn beside the monster. */
    static CombatFeature aura(String name, CombatEffect effect) {
        CombatTrigger touch = onceARound(TURN_STARTS.by(YOU), effect);
        return feature(name)
                .radiating(
                        OTHERS.within(1),
                        feature("In the " + name)
                                .with(touch)
                                .wordedAs(
                                        () -> "once a round, when you start a turn beside the monster with this aura, "
                                                + effect.text()))
                .wordedAs(() -> "once a round, when another creature starts a turn beside you, "
                        + Voice.ofGiver().retell(effect.text()));
    }

    static CombatFeature opportunist(int extra) {
        return feature("Opportunist", OPPORTUNITY_DAMAGE.by(extra));
    }

    static CombatFeature dodge() {
        CombatFeature dodged = marker(
                "Dodged",
                "You have tried to Dodge one Opportunity, and cannot Dodge another that you grant at the same moment");
        CombatEffect duck = give(
                        YOU,
                        dodged,
                        thisTurn()
                                .or(cueEnds(ENTERED.by(YOU)))
                                .or(cueEnds(ATTACK_DECLARED.by(YOU)))
                                .or(cueEnds(POWER_RESOLVED.by(YOU)))
                                .or(cueEnds(POWER_DECLARED.when(When.ON_ITS_OWN))))
                .then(saveTo(cancel()))
                .wordedAs("you make a Saving Throw to avoid this Opportunity, rather than a later one");
        When hasChoice = ENEMIES.and(ALLIES.where(TARGET.is(THREATENS_ALLIES)))
                .except(ACTOR.and(SUBJECT))
                .where(YOU.isWithin(Amount.reachOf(TARGET), TARGET)
                        .or(YOU.hasFrom(Statuses.MARKED, TARGET))
                        .or(TARGET.is(THREATENS_FROM_SPOT)))
                .exists();
        CombatEffect dodge = ifElse(hasChoice, may("Dodge", valued(10, duck)), duck);
        return feature("Dodge")
                .on(WOULD_TAKE_OPPORTUNITY.on(YOU).when(not(YOU.has(dodged))), dodge)
                // Boosted Focused needs no Opportunity taken.
                .on(
                        OPPORTUNITY_GRANTED
                                .by(YOU)
                                .when(YOU.has("closely-watched")
                                        .and(not(YOU.has(dodged).or(When.OPPORTUNITY)))),
                        dodge)
                .wordedAs("when a step or an action of yours grants Opportunities, you make a Saving Throw to avoid"
                        + " the damage and effects of one, which you choose");
    }

    static CombatFeature stealthy() {
        CombatFeature lurking = marker(
                "Began out of sight", "You began this Move Action unseen, and become Hidden if you also end it unseen");
        CombatFeature paused =
                marker("Stopped out of sight", "You are Hidden as long as this is where your Move Action ends");
        When moves = tagIs("move");
        // A Move Action may be spent in parts, and any part may turn out to be its last.
        When isAPart = tagIs("walk")
                .and(Stream.of("attack", "role", "miss-trigger")
                        .map(tag -> not(When.actionIsUnderWay(tag)))
                        .reduce(When.ALWAYS, When::and));
        CombatEffect hide = give(YOU, Statuses.HIDDEN, encounter())
                .then(give(YOU, paused, thisTurn()))
                .onlyIf(YOU.has(lurking).and(not(YOU.has(Statuses.HIDDEN))).and(YOU.isOutOfSight()));
        CombatEffect begin = inOrder(
                end(YOU, lurking),
                end(YOU, paused),
                give(YOU, lurking, thisTurn()).onlyIf(moves.and(YOU.isOutOfSight())));
        When needsNoRoll =
                isAPart.or(When.actionIsUnderWay("move")).and(YOU.has(lurking)).and(YOU.isOutOfSight());
        return feature("Stealthy")
                .on(MOVED.by(YOU).when(YOU.has("darting").and(needsNoRoll)), end(YOU, "darting"))
                .on(POWER_DECLARED.by(YOU).when(moves.or(YOU.has(paused))), begin)
                .on(POWER_RESOLVED.by(YOU).when(moves), hide)
                .on(MOVED.by(YOU).when(isAPart), hide)
                .on(
                        LEAVING.by(YOU).when(isAPart.and(YOU.has(paused))),
                        end(YOU, Statuses.HIDDEN).then(end(YOU, paused)))
                .on(LOST.on(YOU).when(tagIs("hidden").and(not(YOU.has(paused)))), give(YOU, WAS_HIDDEN, thisTurn()))
                .wordedAs("when you begin and end a Move Action out of the sight of all enemies, you are Hidden");
    }

    static CombatEffect advantageOnNextAttack() {
        CombatFeature aim =
                aiming(When.ALWAYS).wordedAs("your next attack on the enemy that you are aiming at has Advantage");
        return give(YOU, aim, endOfYourNextTurn().or(nextAttack(YOU, NOTED)))
                .wordedAs("your next attack on the target has Advantage, if made by the end of your next turn");
    }

    static CombatEffect takeAim() {
        CombatFeature aim = aiming(When.RANGED.and(YOU.isActive()))
                .wordedAs("in your turn, your ranged attacks on the enemy that missed you have Advantage");
        return giveForNextTurn(YOU, aim)
                .wordedAs("in your next turn, your ranged attacks on the target have Advantage");
    }

    private static CombatFeature aiming(When attack) {
        return feature("Taking aim", ADVANTAGE.when(attack.and(AT_NOTED)))
                .withStacking(CombatFeature.Stacking.BY_GIVER);
    }

    static CombatEffect falter(String name, When attack) {
        String rule = "whenever you begin an attack on "
                + (attack.equals(targetsInclude(GIVER)) ? "" : "anyone but ")
                + "the giver, you make a Saving Throw: on a failure the action is lost, and a success ends this";
        CombatFeature doubt = feature(name)
                .withStacking(CombatFeature.Stacking.BY_GIVER)
                .on(POWER_DECLARED.by(YOU).when(When.ATTACKING.and(attack)), save(YOU, cancel(), endThis()))
                .wordedAs(rule);
        return give(TARGET, doubt, encounter());
    }
}
