package org.tabletoprules.strike.combat.heroes;

import static org.tabletoprules.strike.combat.BranchEffects.decidedBy;
import static org.tabletoprules.strike.combat.BranchEffects.ifElse;
import static org.tabletoprules.strike.combat.BranchEffects.inOrder;
import static org.tabletoprules.strike.combat.BranchEffects.save;
import static org.tabletoprules.strike.combat.BranchEffects.saveOr;
import static org.tabletoprules.strike.combat.ChooserEffects.askGameMaster;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseNumber;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseOne;
import static org.tabletoprules.strike.combat.ChooserEffects.chooseUpTo;
import static org.tabletoprules.strike.combat.ChooserEffects.may;
import static org.tabletoprules.strike.combat.CombatEffect.NOTHING;
import static org.tabletoprules.strike.combat.CombatStats.ALWAYS_MISSES;
import static org.tabletoprules.strike.combat.CombatStats.ATTACK_DAMAGE;
import static org.tabletoprules.strike.combat.CombatStats.CONTROLLED;
import static org.tabletoprules.strike.combat.CombatStats.DISADVANTAGE;
import static org.tabletoprules.strike.combat.CombatStats.DOES_NOT_PROVOKE;
import static org.tabletoprules.strike.combat.CombatStats.DRAGS;
import static org.tabletoprules.strike.combat.CombatStats.ELUSIVE;
import static org.tabletoprules.strike.combat.CombatStats.EXPOSED;
import static org.tabletoprules.strike.combat.CombatStats.EXTRA_GRABS;
import static org.tabletoprules.strike.combat.CombatStats.FLYING;
import static org.tabletoprules.strike.combat.CombatStats.GUARDED;
import static org.tabletoprules.strike.combat.CombatStats.NO_ACTIONS;
import static org.tabletoprules.strike.combat.CombatStats.ONGOING_DAMAGE;
import static org.tabletoprules.strike.combat.CombatStats.UNSEEN;
import static org.tabletoprules.strike.combat.CombatStats.UNTARGETABLE;
import static org.tabletoprules.strike.combat.CounterEffects.count;
import static org.tabletoprules.strike.combat.Cues.ATTACK_ROLLED;
import static org.tabletoprules.strike.combat.Cues.DAMAGED;
import static org.tabletoprules.strike.combat.Cues.ENTERED;
import static org.tabletoprules.strike.combat.Cues.GAINED;
import static org.tabletoprules.strike.combat.Cues.POWER_DECLARED;
import static org.tabletoprules.strike.combat.Cues.SAVE_FAILED;
import static org.tabletoprules.strike.combat.Cues.TURN_STARTS;
import static org.tabletoprules.strike.combat.FeatureEffects.during;
import static org.tabletoprules.strike.combat.FeatureEffects.end;
import static org.tabletoprules.strike.combat.FeatureEffects.endFrom;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.FeatureEffects.grab;
import static org.tabletoprules.strike.combat.FeatureEffects.knockProne;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.HealthEffects.takeOut;
import static org.tabletoprules.strike.combat.Lasting.cueEnds;
import static org.tabletoprules.strike.combat.Lasting.endOfItsNextTurn;
import static org.tabletoprules.strike.combat.Lasting.ofCondition;
import static org.tabletoprules.strike.combat.Lasting.saveEnds;
import static org.tabletoprules.strike.combat.Lasting.startOfYourNextTurn;
import static org.tabletoprules.strike.combat.Lasting.thisTurn;
import static org.tabletoprules.strike.combat.Targeting.melee;
import static org.tabletoprules.strike.combat.Targeting.meleeOrRanged;
import static org.tabletoprules.strike.combat.Targeting.ranged;
import static org.tabletoprules.strike.combat.Targeting.self;
import static org.tabletoprules.strike.combat.TravelEffects.moveSpeed;
import static org.tabletoprules.strike.combat.TravelEffects.teleport;
import static org.tabletoprules.strike.combat.Who.ACTOR;
import static org.tabletoprules.strike.combat.Who.ENEMIES;
import static org.tabletoprules.strike.combat.Who.GIVER;
import static org.tabletoprules.strike.combat.Who.OTHERS;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.WorthHints.favoured;
import static org.tabletoprules.strike.combat.WorthHints.favouredIf;
import static org.tabletoprules.strike.combat.heroes.Parts.atWillDamage;
import static org.tabletoprules.strike.combat.heroes.Parts.attack;
import static org.tabletoprules.strike.combat.heroes.Parts.unrolled;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.Voice;

/** The Hawk, the Viper and the Kraken. */
final class HuntingForms {
    private static final When ALOFT = YOU.is(FLYING);
    private static final CombatEffect FLY = give(YOU, Statuses.FLYING, ofCondition(YOU.has(Form.nameOf("Hawk"))))
            .onlyIf(ALOFT.negated())
            .wordedAs("you start Flying");
    private static final Who HELD =
            OTHERS.where(TARGET.hasFrom(Statuses.GRABBED, YOU)).wordedAs("each creature that you have Grabbed");
    private static final Lasting WHILE_HELD = ofCondition(YOU.hasFrom(Statuses.GRABBED, GIVER));

    private HuntingForms() {}

    static Form hawk(int level) {
        CombatFeature wings = Form.named("Hawk")
                .on(
                        POWER_DECLARED.by(YOU).when(When.tagIs("move").and(ALOFT.negated())),
                        may("Take off", favouredIf(ENEMIES.within(1).exists(), -40, FLY)));
        CombatEffect flit = during(YOU, CombatFeature.named("Flitting").with(DOES_NOT_PROVOKE.on()), FLY)
                .wordedAs("you start Flying without granting Opportunities");
        CombatFeature soaring = CombatFeature.named("High in the sky")
                .with(UNSEEN.on(), UNTARGETABLE.on())
                .withExpiry(teleport(YOU, 99).wordedAs(""))
                .wordedAs("you cannot be seen or targeted. as your next turn starts, you may fly to any square");
        CombatFeature feinted =
                CombatFeature.named("Diving Feint").with(EXPOSED.on()).wordedAs("the next attack on you has Advantage");
        return new Form(
                "Hawk",
                level < 5 ? wings : evasive(wings, level),
                NOTHING,
                attack(
                        "Hawk's Transformation",
                        melee(),
                        3,
                        flit.then(give(YOU, soaring, startOfYourNextTurn().or(ofCondition(ALOFT)))
                                .wordedAs(
                                        "you soar out of sight and cannot be targeted until your next turn starts, when you may"
                                                + " fly to any square"))),
                List.of(
                        attack("Fly", melee(), atWillDamage(level), flit),
                        // Range 1 lets a flier pick a target on the ground. It has landed by the time it rolls.
                        attack(
                                        "Diving Feint",
                                        meleeOrRanged(1).where(TARGET.is(FLYING).negated()),
                                        atWillDamage(level),
                                        favoured(
                                                60,
                                                give(TARGET, feinted, cueEnds(ATTACK_ROLLED.on(YOU)))
                                                        .wordedAs("the next attack on the target has Advantage")))
                                .requiring(ALOFT)
                                .withBefore(end(YOU, Statuses.FLYING).wordedAs("you land"))
                                .tagged("unprovoking")),
                attack("Dust Bath", melee(), 3, give(TARGET, Statuses.BLINDED, endOfItsNextTurn())),
                attack("Live Bomb", melee(), 4, liveBomb()));
    }

    private static CombatFeature evasive(CombatFeature form, int level) {
        CombatFeature aimed =
                CombatFeature.named("Aiming at the Hawk").wordedAs("your ranged attacks ignore the Hawk's evasion");
        CombatFeature mayAim = CombatFeature.named("May aim at the Hawk")
                .granting(CombatPower.of(
                                "Aim at the Hawk",
                                ActionKind.MOVE,
                                favouredIf(YOU.has("outflown"), 10, give(YOU, aimed, thisTurn()))
                                        .wordedAs("your ranged attacks this turn ignore the Hawk's evasion"))
                        .oncePerTurn());
        When wild = When.RANGED.and(TARGET.isAmong(GIVER)).and(YOU.has(aimed).negated());
        CombatFeature outflown = CombatFeature.named("Outflown")
                .including(mayAim)
                .with((level < 9 ? DISADVANTAGE : ALWAYS_MISSES).when(wild))
                .wordedAs("your ranged attacks on the giver " + (level < 9 ? "have Disadvantage" : "miss")
                        + ", unless you first use Aim at the Hawk");
        CombatFeature picking = form.on(
                GAINED.on(YOU).when(When.tagIs(Statuses.FLYING.id())),
                chooseOne(
                        ENEMIES,
                        give(TARGET, outflown, ofCondition(GIVER.is(FLYING).and(GIVER.has(form))))));
        return (level < 9
                        ? picking
                        : picking.with(ELUSIVE.when(ALOFT.and(When.RANGED)
                                        .and(ACTOR.has(aimed).negated())))
                                .on(TURN_STARTS.by(ENEMIES).when(ALOFT), give(ACTOR, mayAim, thisTurn())))
                .wordedAs(() -> form.rules()
                        + ". as you start Flying, choose an enemy: while you fly, its ranged attacks on you "
                        + (level < 9 ? "have Disadvantage" : "miss, and all others have Disadvantage")
                        + ", unless the attacker first spends a Move Action on Aim at the Hawk");
    }

    /** A fall that hurts also knocks Prone. */
    private static CombatEffect liveBomb() {
        CombatEffect carry =
                during(YOU, CombatFeature.named("Carrying").with(DRAGS.on()), moveSpeed(YOU, Course.anywhere()));
        CombatEffect fall = askGameMaster(
                "Is it an ordinary fall?",
                damage(TARGET, 3).then(knockProne(TARGET)),
                decidedBy(
                        TARGET,
                        chooseNumber(
                                "Damage from the fall",
                                Amount.of(20),
                                damage(TARGET, Amount.NUMBER).then(knockProne(TARGET)))));
        return inOrder(
                        grab(TARGET),
                        FLY,
                        carry,
                        endFrom(TARGET, Statuses.GRABBED.id(), YOU),
                        fall,
                        chooseUpTo(1, OTHERS.except(TARGET).within(1), damage(TARGET, 3)))
                .wordedAs("you Grab the target, fly up to your speed with it and drop it. it takes {deal-damage}"
                        + " damage, or what the GM rules for an unusual fall, and falls Prone. one other creature"
                        + " beside you may take {deal-damage 2} damage");
    }

    static Form viper(int level) {
        int venom = level < 5 ? 1 : 2;
        CombatFeature fangs = Form.named("Viper")
                .on(DAMAGED.by(YOU).when(When.OPPORTUNITY), Parts.poison(TARGET, "Viper's Bite", venom));
        CombatCue approached = ENTERED.by(ENEMIES.within(1)).when(When.WILLING.and(When.SHIFTING.negated()));
        Amount added = Amount.counterOf(YOU, "doubled venom");
        CombatFeature doubling = CombatFeature.named("Doubling Venom")
                .tagged("ongoing")
                .with(ONGOING_DAMAGE.by(added.plus(2)))
                .on(
                        SAVE_FAILED.by(YOU).when(When.tagIs("doubling-venom").and(YOU.isActive())),
                        favoured(-30, count(YOU, "doubled venom", added.plus(2))))
                .wordedAs("you take Ongoing {arithmetic} Damage, which doubles each time you fail the save in your"
                        + " turn");
        CombatEffect afresh = count(
                TARGET,
                "doubled venom",
                Amount.counterOf(TARGET, "doubled venom").times(-1));
        CombatFeature paralysis = CombatFeature.allOf(Statuses.INCAPACITATED, Statuses.ongoing(2));
        return new Form(
                "Viper",
                level < 9 ? fangs : fangs.on(approached, Parts.poison(ACTOR, "Viper's Touch", 2)),
                NOTHING,
                attack(
                        "Viper's Transformation",
                        melee(),
                        3,
                        afresh.then(give(TARGET, doubling, saveEnds()))
                                .wordedAs(
                                        "the target takes Ongoing {arithmetic 2} Damage (save ends), which doubles each time it"
                                                + " fails the save in its turn")),
                List.of(
                        attack("Venom", melee(), atWillDamage(level), poison(TARGET, venom)),
                        attack(
                                "Enervation",
                                melee(),
                                atWillDamage(level),
                                give(
                                        TARGET,
                                        CombatFeature.named("Enervated")
                                                .with(ATTACK_DAMAGE.by(-1))
                                                .wordedAs("your attacks deal {attack-damage} less damage"),
                                        endOfItsNextTurn()))),
                attack("Spit Poison", ranged(5), 3, give(TARGET, Statuses.BLINDED, endOfItsNextTurn())),
                attack(
                        "Inescapable Venom",
                        melee(),
                        4,
                        save(TARGET, give(TARGET, paralysis, saveEnds()), poison(TARGET, 2))));
    }

    private static CombatEffect poison(Who who, int damage) {
        return give(who, Statuses.ongoing(damage), saveEnds());
    }

    static Form kraken(int level) {
        CombatFeature arms = Form.named("Kraken")
                .with(
                        EXTRA_GRABS.by(99),
                        GUARDED.when(ENEMIES.where(TARGET.hasFrom(Statuses.GRABBED, YOU))
                                .exists()
                                .wordedAs("you have an enemy Grabbed")));
        return new Form(
                "Kraken",
                level < 5 ? arms : arms.radiating(HELD, Statuses.ongoing(level < 9 ? 1 : 3)),
                NOTHING,
                attack(
                        "Kraken's Transformation",
                        melee(),
                        3,
                        tighten(
                                "Tightening Grip",
                                give(YOU, Statuses.RESTRAINED, WHILE_HELD)
                                        .wordedAs("you are Restrained until you escape"))),
                List.of(
                        attack("Grab", melee(), atWillDamage(level), grab(TARGET)),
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
        CombatEffect expiry = ifElse(YOU.is(NO_ACTIONS).or(YOU.is(CONTROLLED)), saveOr(YOU, worse), worse)
                .wordedAs(() -> worse.text() + ". if you could not try to escape, you get a Saving Throw against that");
        return grab(TARGET)
                .then(give(
                        TARGET,
                        CombatFeature.named(name)
                                .withExpiry(expiry.wordedAs(""))
                                .wordedAs(() ->
                                        "if the giver still holds you at the end of your next turn, " + expiry.text()),
                        endOfItsNextTurn().or(WHILE_HELD)))
                .wordedAs(() -> "you Grab the target. if you still hold it at the end of its next turn, "
                        + Voice.ofGiver().retell(worse.text())
                        + ". one that could not try to escape gets a Saving Throw against that");
    }
}
