package org.tabletoprules.strike.combat.heroes.shapechanger;

import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.Lasting.escapeEnds;
import static org.tabletoprules.strike.combat.RewriteEffects.changeAmount;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.parts.Parts;
import org.tabletoprules.strike.combat.text.Voice;

/** The Hawk, the Viper and the Kraken. */
final class HuntingForms {
    private static final When ALOFT = YOU.is(FLYING);
    private static final CombatEffect FLY = give(YOU, Statuses.FLYING, ofCondition(YOU.has(Form.nameOf("Hawk"))))
            .onlyIf(not(ALOFT.or(YOU.is(IMMOBILE))))
            .wordedAs("you start Flying");
    private static final When IN_GRIP = YOU.hasFrom(Statuses.GRABBED, GIVER);
    private static final Lasting WHILE_HELD = ofCondition(IN_GRIP);

    /** The Kraken keeps one hold on a creature, whether it was taken from near or far. */
    private static final CombatEffect SEIZE = Parts.hold(Statuses.GRABBED, escapeEnds())
            .then(endFrom(TARGET, "grabbed-from-afar", YOU).onlyIf(TARGET.isWithin(Amount.reachOf(YOU), YOU)))
            .wordedAs(grab(TARGET)::text);

    private HuntingForms() {}

    static Form hawk(int level) {
        CombatEffect takeOff = may("Take off", favouredIf(ENEMIES.within(1).exists(), -40, FLY));
        // For one who is hemmed in on the ground, and so has no Move on the menu.
        CombatPower takeWing = CombatPower.of("Take Wing", ActionKind.MOVE, FLY.then(CommonPowers.MOVE.effect()))
                .requiring(When.possible(FLY).wordedAs("you are on the ground and not Immobilized"))
                .tagged(CommonPowers.SITUATIONAL);
        When isDive = tagIs("diving-feint")
                .and(none(ENEMIES.except(ENEMIES_IN_REACH).where(When.targetsInclude(TARGET))))
                .and(not(YOU.is(PRONE)));
        CombatFeature wings = Form.named("Hawk")
                .with(DOES_NOT_PROVOKE.when(isDive))
                .on(POWER_DECLARED.by(YOU).when(tagIs("move").and(not(tagIs(takeWing.id())))), takeOff)
                .on(POWER_RESOLVED.by(YOU).when(tagIs("escape")), takeOff)
                // The next Form's attack is made from the ground.
                .on(WOULD_GAIN.on(YOU).when(tagIs(Form.SLOT)), end(YOU, Statuses.FLYING))
                .granting(takeWing)
                .wordedAs("you may start Flying as you begin any Move Action, or once an Escape has freed you");
        CombatEffect flit = during(YOU, feature("Flitting", DOES_NOT_PROVOKE.on()), FLY)
                .wordedAs("you start Flying without granting Opportunities");
        CombatFeature soaring = feature("High in the sky", UNSEEN.on(), UNTARGETABLE.on(), NEVER_PROVOKES.on())
                .withExpiry(teleport(YOU, 99).wordedAs(""))
                .wordedAs("you cannot be seen or targeted. as your next turn starts, you may fly to any square");
        CombatEffect hawkTransformation = flit.then(give(
                        YOU, soaring, startOfYourNextTurn().or(ofCondition(ALOFT)))
                .wordedAs("you soar out of sight and cannot be targeted until your next turn starts, when you may"
                        + " fly to any square"));
        When isOpenToDive = not(TARGET.is(FLYING).and(TARGET.isAmong(ENEMIES_IN_REACH)))
                .wordedAs("the target is not a flier in your reach");
        return new Form(
                "Hawk",
                level < 5 ? wings : evasive(wings, level),
                NOTHING,
                attack("Hawk's Transformation", melee(), 3, hawkTransformation),
                List.of(
                        attack("Fly", melee(), atWillDamage(level), flit),
                        // Range 1 lets a flier pick a target on the ground. It has landed by the time it rolls, so that
                        // is no shot.
                        attack(
                                        "Diving Feint",
                                        meleeOrRanged(1).where(isOpenToDive),
                                        atWillDamage(level),
                                        favoured(60, exposing("Diving Feint")))
                                .requiring(ALOFT)
                                .withBefore(end(YOU, Statuses.FLYING).wordedAs("you land"))),
                attack("Dust Bath", melee(), 3, briefly(Statuses.BLINDED)),
                attack("Live Bomb", melee(), 4, liveBomb()));
    }

    private static CombatFeature evasive(CombatFeature form, int level) {
        CombatFeature aimed = feature("Aiming at the Hawk").wordedAs("your ranged attacks ignore the Hawk's evasion");
        CombatFeature mayAim = feature("May aim at the Hawk")
                .granting(CombatPower.of(
                                "Aim at the Hawk",
                                ActionKind.MOVE,
                                favouredIf(YOU.has("outflown"), 10, give(YOU, aimed, thisTurn()))
                                        .wordedAs("your ranged attacks this turn ignore the Hawk's evasion"))
                        .oncePerTurn());
        When wild = When.RANGED.and(AT_GIVER).and(not(YOU.has(aimed)));
        CombatFeature outflown = perGiver("Outflown")
                .including(mayAim)
                .with((level < 9 ? DISADVANTAGE : ALWAYS_MISSES).when(wild))
                .wordedAs("your ranged attacks on the giver " + (level < 9 ? "have Disadvantage" : "miss")
                        + ", except after Aim at the Hawk");
        CombatFeature picking = form.on(
                GAINED.on(YOU).when(tagIs(Statuses.FLYING.id())),
                chooseOne(
                        ENEMIES,
                        give(TARGET, outflown, ofCondition(GIVER.is(FLYING).and(GIVER.has(form))))));
        return (level < 9
                        ? picking
                        : picking.with(ELUSIVE.when(ALOFT.and(When.RANGED).and(not(ACTOR.has(aimed)))))
                                .on(TURN_STARTS.by(ENEMIES).when(ALOFT), give(ACTOR, mayAim, thisTurn())))
                .wordedAs(() -> form.rules()
                        + ". as you start Flying, choose an enemy: while you fly, its ranged attacks on you "
                        + (level < 9 ? "have Disadvantage" : "miss, and all others have Disadvantage")
                        + ", unless the attacker first spends a Move Action on Aim at the Hawk");
    }

    /** A fall that hurts also knocks Prone. */
    private static CombatEffect liveBomb() {
        CombatEffect carry = during(
                YOU,
                feature("Carrying", DRAGS.on()).radiating(HELD.where(ALOFT), feature("Carried", FLYING.on())),
                MOVE_FREELY);
        CombatEffect fall = askGameMaster(
                "Is it an ordinary fall?",
                damage(TARGET, 3).then(knockProne(TARGET)),
                decidedBy(
                        TARGET,
                        chooseNumber(
                                "Damage from the fall",
                                Amount.of(20),
                                damage(TARGET, Amount.NUMBER).then(knockProne(TARGET)))));
        CombatEffect drop = inOrder(
                endFrom(TARGET, Statuses.GRABBED.id(), YOU),
                fall,
                chooseUpTo(1, OTHERS.except(TARGET).within(1), damage(TARGET, 3)));
        When isLifted = ALOFT.and(IS_HELD).and(Amount.statOf(TARGET, STEADINESS).isAtMost(IMMOVABLE - 1));
        return inOrder(grab(TARGET), FLY, carry, drop.onlyIf(isLifted))
                .wordedAs("you Grab the target, fly up to your speed with it and drop it. it takes {deal-damage}"
                        + " damage, or what the GM rules for an unusual fall, and falls Prone. one other creature"
                        + " beside you may take {deal-damage 2} damage");
    }

    static Form viper(int level) {
        int venom = level < 5 ? 1 : 2;
        CombatFeature fangs = Form.named("Viper")
                .on(DAMAGED.by(YOU).when(When.OPPORTUNITY), Parts.poison(TARGET, "Viper's Bite", venom));
        CombatFeature coils = feature("Beside the Viper")
                .with(onceARound(
                        ENTERED.by(YOU).when(When.WILLING.and(not(When.SHIFTING))),
                        Parts.poison(YOU, "Viper's Touch", 2)))
                .describedAs("This applies beside the Viper");
        Amount added = your("doubled venom");
        CombatFeature doubling = feature("Doubling Venom")
                .tagged("ongoing")
                .with(ONGOING_DAMAGE.by(added.plus(2)))
                .on(TURN_ENDS.by(YOU), favoured(-30, count(YOU, "doubled venom", added.plus(2))))
                .wordedAs("you take Ongoing {arithmetic} Damage, which doubles each time you end a turn with it");
        CombatEffect afresh = clear(TARGET, "doubled venom").onlyIf(not(TARGET.has(doubling)));
        CombatFeature paralysis = CombatFeature.allOf(Statuses.INCAPACITATED, Statuses.ongoing(2));
        // The poison alone and the paralysis are one source, so they never add up.
        CombatEffect sicken = Parts.poison(TARGET, "Inescapable Venom", 2)
                .onlyIf(not(TARGET.has(paralysis)).wordedAs(""));
        // One who shakes off being Incapacitated is poisoned all the same.
        CombatEffect overcome = end(TARGET, "inescapable-venom")
                .wordedAs("")
                .then(untilItSaves(paralysis))
                .then(sicken.wordedAs(""));
        CombatEffect viperTransformation = afresh.then(untilItSaves(doubling))
                .wordedAs("the target takes Ongoing {arithmetic 2} Damage (save ends), which doubles each time it"
                        + " fails the save as its turn ends");
        CombatFeature enervated = feature("Enervated")
                .with(evenIfOut(
                        WOULD_DAMAGE.by(YOU).when(When.ATTACK.and(not(tagIs("later-blow")))),
                        changeAmount(Amount.of(-1))))
                .wordedAs("your attacks deal {change-amount} less damage");
        return new Form(
                "Viper",
                level < 9 ? fangs : fangs.radiating(ENEMIES.within(1), coils),
                NOTHING,
                attack("Viper's Transformation", melee(), 3, viperTransformation),
                List.of(
                        attack("Venom", melee(), atWillDamage(level), untilItSaves(Statuses.ongoing(venom))),
                        attack("Enervation", melee(), atWillDamage(level), valued(10, briefly(enervated)))),
                attack("Spit Poison", ranged(5), 3, briefly(Statuses.BLINDED)),
                attack("Inescapable Venom", melee(), 4, save(TARGET, overcome, sicken)));
    }

    static Form kraken(int level) {
        CombatFeature arms = Form.named("Kraken")
                .with(
                        EXTRA_GRABS.by(99),
                        GUARDED.when(ENEMIES.where(IS_HELD).exists().wordedAs("you have an enemy Grabbed")));
        CombatEffect krakenTransformation = tighten(
                "Tightening Grip",
                give(YOU, Statuses.RESTRAINED, WHILE_HELD).wordedAs("you are Restrained until you escape"));
        return new Form(
                "Kraken",
                level < 5 ? arms : arms.radiating(HELD, Statuses.ongoing(level < 9 ? 1 : 3)),
                NOTHING,
                attack("Kraken's Transformation", melee(), 3, krakenTransformation),
                List.of(
                        attack("Grab", melee(), atWillDamage(level), SEIZE),
                        unrolled("Crush", ActionKind.ATTACK, self(), damage(HELD, 2))),
                attack(
                                "Choke Out",
                                melee(),
                                3,
                                tighten("Choking", give(YOU, Statuses.INCAPACITATED, saveEnds()))
                                        .then(give(TARGET, Statuses.WEAKENED, WHILE_HELD)))
                        .withFigures(FigureSource.INFERRED),
                attack("Death Grip", melee(), 4, tighten("Death Grip", takeOut(YOU))));
    }

    /** A Grab that gets worse after the victim's next turn. One who had no chance to escape gets a save. */
    private static CombatEffect tighten(String name, CombatEffect worse) {
        When isHelpless = YOU.is(NO_ACTIONS).or(YOU.is(CONTROLLED));
        // What took its turn away may end with that turn, just before the Grab gets worse.
        CombatFeature helpless = feature("Had no chance to escape").wordedAs("");
        CombatEffect remember = give(YOU, helpless, thisTurn());
        CombatEffect expiry = ifElse(isHelpless.or(YOU.has(helpless)), saveOr(YOU, worse), worse)
                .wordedAs(() -> worse.text() + ". if you could not try to escape, you get a Saving Throw against that");
        return SEIZE.then(give(
                        TARGET,
                        feature(name)
                                .on(TURN_STARTS.by(YOU).when(isHelpless), remember)
                                .on(LOSES_TURN_TO_PANIC, remember)
                                .withExpiry(expiry.onlyIf(IN_GRIP).wordedAs(""))
                                .wordedAs(() ->
                                        "if the giver still holds you at the end of your next turn, " + expiry.text()),
                        endOfItsNextTurn().or(WHILE_HELD)))
                .wordedAs(() -> "you Grab the target. if you still hold it at the end of its next turn, "
                        + Voice.ofGiver().retell(worse.text())
                        + ". one that could not try to escape gets a Saving Throw against that");
    }
}
