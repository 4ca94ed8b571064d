package org.tabletoprules.strike.combat.heroes.summoner;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.AreaEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.CompanionParts.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.text.Grammar;

/** The Summoner's Angels and Daemons, each of which follows one creature, its Focus. */
final class AttendantSummons {
    /** Held by the enemy whose attack calls the Daemon of Pride. */
    private static final CombatFeature HUMBLED =
            feature("Humbled", DISADVANTAGE.on()).wordedAs("the attack that you are making has Disadvantage");

    private static final CombatFeature FOCUSED =
            feature("Attended").withStacking(CombatFeature.Stacking.BY_GIVER).wordedAs("you are the giver's Focus");
    private static final Who FOCUS = focusOf(YOU);
    private static final Who FOCUS_BESIDE = FOCUS.within(1).wordedAs("your Focus, while beside you");

    /** Defences meet the total of an attack, so a later blow may get through though it is small. */
    private static final When GETS_THROUGH = Amount.DAMAGE_AFTER_DEFENSES
            .isAtLeast(1)
            .or(not(Summons.FIRST_BLOW).and(Amount.EVENT_AMOUNT.isAtLeast(1)))
            .wordedAs("");

    /** You take the target as your Focus. */
    private static final CombatEffect ATTEND = inOrder(
                    endFrom(EVERYONE.evenIfTakenOut(), FOCUSED.id(), YOU),
                    give(TARGET, FOCUSED, encounter()),
                    rejoin(YOU, TARGET))
            .wordedAs("you take the target as your Focus and shift beside it");

    private AttendantSummons() {}

    static List<Perk> angels(int level) {
        CombatCue hurt = ABOUT_TO_DAMAGE.on(YOU_AND_ALLIES).when(GETS_THROUGH);
        When byCreature = not(ACTOR.is(CombatRank.OBJECT)).wordedAs("");
        CombatFeature spared = feature("Spared")
                .on(WOULD_DAMAGE.by(NOTED).on(YOU).when(When.ATTACK), cancel())
                .wordedAs("");
        Lasting restOfAttack = cueEnds(POWER_RESOLVED.by(NOTED)).or(thisTurn());
        CombatEffect spare = forEach(ACTOR, give(SUBJECT, spared, restOfAttack))
                .onlyIf(When.ATTACK)
                .then(cancel())
                .wordedAs("the Focus takes none of that damage, nor any more from that attack");
        When isHalved = When.ATTACK.and(ACTOR.is(DAMAGE_HALVED));
        When isResisted = not(tagIs("unresistable")
                .or(Amount.EVENT_AMOUNT.isAtMost(0))
                .or(isHalved.and(Amount.EVENT_AMOUNT.isAtMost(1))));
        // The blow that costs the Angel its last Hit Point is still resisted, after any halving.
        CombatEffect lastResist = ifElse(isHalved, changeAmount(Amount.of(-4)), changeAmount(Amount.of(-2)));
        CombatFeature shielded = feature("Angelic Protection", RESIST.by(2))
                .on(
                        WOULD_DAMAGE.on(YOU).when(isResisted.and(Summons.FIRST_BLOW)),
                        damage(GIVER, 1).then(lastResist.onlyIf(GIVER.isTakenOut())))
                .wordedAs("you have Resist {resist}, and whenever you are damaged the giver takes {deal-damage}"
                        + " damage")
                .describedAs("This applies while the Angel is beside you");
        // The Angel holds this itself, since an aura would lapse with a Focus that the blow Takes Out.
        CombatCue wounded = DAMAGED.on(FOCUS_BESIDE)
                .by(EVERYONE.except(FOCUS))
                .when(not(YOU.is(INCAPACITATED)).and(Summons.FIRST_BLOW).and(byCreature));
        CombatFeature tended = feature("Angelic Healing")
                .on(TURN_OPENS.by(YOU), buffer(YOU, 2))
                .describedAs("This applies while the Angel is beside you");
        CombatFeature warded = perGiver("Protective Smite", DISADVANTAGE.when(TARGET.isAmong(focusOf(GIVER))));
        CombatFeature warned =
                perGiver("Vengeful Smite").on(ATTACK_ENDED.by(YOU).on(focusOf(GIVER)), damage(YOU, 2));
        return List.of(
                attendant(
                        level,
                        nature("Angel of Protection", shielded).tagged("angel"),
                        hurt.when(not(tagIs("unresistable")).wordedAs("the damage can be resisted")),
                        SUBJECT,
                        spare,
                        smite("Protective", level, untilItSaves(warded))),
                attendant(
                        level,
                        nature("Angel of Vengeance")
                                .on(wounded, damage(ACTOR, 2))
                                .tagged("angel"),
                        hurt.by(ENEMIES).when(byCreature),
                        SUBJECT,
                        damage(ACTOR, 3),
                        smite("Vengeful", level, untilItSaves(warned))),
                attendant(
                        level,
                        nature("Angel of Healing", tended).tagged("angel"),
                        hurt,
                        SUBJECT,
                        buffer(SUBJECT, 2),
                        smite("Healing", level, heal(FOCUS, 2))));
    }

    private static CombatPower smite(String kind, int level, CombatEffect effect) {
        return attack(kind + " Smite", meleeOrRanged(5), atWillDamage(level), effect);
    }

    static List<Perk> daemons(int level) {
        int damage = atWillDamage(level);
        CombatFeature sluggish = feature("Sloth", SPEED_HALVED.on(), NO_SHIFTING.on())
                .describedAs("This applies while the Daemon is beside you");
        Who known = ENEMIES.where(not(TARGET.is(HIDDEN))).wordedAs(ENEMIES::text);
        CombatCue setsOff = LEAVING.by(ENEMIES)
                .when(When.WILLING.and(Amount.EVENT_AMOUNT.isAtMost(0)).wordedAs("it is starting a willing move"));
        When isStopped = When.SHIFTING.or(ACTOR.is(IMMOBILE).and(not(ACTOR.is(NEVER_IMMOBILE))));
        CombatEffect stop = give(ACTOR, Statuses.IMMOBILIZED, saveEnds())
                .then(cancel().onlyIf(isStopped).wordedAs(""));

        CombatEffect humble = give(
                        ACTOR, HUMBLED, cueEnds(POWER_RESOLVED.by(YOU)).or(thisTurn()))
                .then(interrupting(provoke(ACTOR, EVERYONE.within(1, ACTOR))))
                .then(cancel().onlyIf(ACTOR.isTakenOut().or(ACTOR.is(NO_ACTIONS))))
                .wordedAs("the attack has Disadvantage, and the attacker grants an Opportunity to each creature"
                        + " beside it");
        return List.of(
                attendant(
                        level,
                        daemon("Wrath", Statuses.vulnerable(1)),
                        ABOUT_TO_DAMAGE.on(known).when(GETS_THROUGH),
                        SUBJECT,
                        changeAmount(Amount.of(3)),
                        attack("Wrathful Claw", melee(), damage, exposing("Wrathful Claw"))),
                attendant(
                        level,
                        daemon("Sloth", sluggish),
                        setsOff,
                        ACTOR,
                        stop,
                        attack("Slothful Stupor", melee(), damage, untilItSaves(Statuses.SLOWED))),
                attendant(
                        level,
                        daemon(
                                "Pride",
                                feature("Pride", ATTACKS_PROVOKE.on())
                                        .describedAs("This applies while the Daemon is beside you")),
                        ATTACK_DECLARED.by(ENEMIES),
                        ACTOR,
                        humble,
                        attack("Prideful Arrogance", melee(), damage, briefly(Statuses.DISTRACTED))));
    }

    /** As the doing of the Angel or Daemon. */
    static CombatEffect changeFocus() {
        return ifElse(
                YOU.has("angel"),
                chooseUpTo(1, ALLIES.except(FOCUS), ATTEND),
                chooseUpTo(1, ENEMIES.except(FOCUS), ATTEND));
    }

    private static Who focusOf(Who attendant) {
        return EVERYONE.where(TARGET.hasFrom(FOCUSED, attendant))
                .wordedAs(() -> Grammar.possessive(attendant) + " Focus");
    }

    private static CombatFeature nature(String name, CombatFeature onFocus) {
        return nature(name).radiating(FOCUS_BESIDE, onFocus);
    }

    /** The default policy leaves it beside its Focus. */
    private static CombatFeature nature(String name) {
        CombatPower[] moves = Stream.of(CommonPowers.MOVE, CommonPowers.SHIFT)
                .map(move -> move.withEffect(favouredIf(FOCUS_BESIDE.exists(), -90, move.effect())))
                .toArray(CombatPower[]::new);
        return Summons.nature(name, Summons.ATTENDANT)
                .with(NO_OPPORTUNITIES.on())
                .granting(moves)
                .with(Summons.whenMoved(FOCUS, rejoin(YOU, FOCUS)));
    }

    private static CombatFeature daemon(String sin, CombatFeature onFocus) {
        return nature("Daemon of " + sin, onFocus)
                .tagged("daemon")
                .on(TAKEN_OUT.on(FOCUS), chooseUpTo(1, ENEMIES, favoured(20, ATTEND)));
    }

    private static Perk attendant(
            int level, CombatFeature nature, CombatCue cue, Who focus, CombatEffect effect, CombatPower atWill) {
        CombatEffect arrive = Summons.call(
                Summons.sheet(level, 5, nature, atWill),
                Summons.ATTENDANT,
                doneBy(TARGET, forEach(focus, ATTEND)).then(effect));
        return Perk.of(CombatPower.interrupt(
                                "Summon " + nature.name(),
                                cue,
                                chooseSquare(1, focus, arrive)
                                        .wordedAs(() -> "summon the " + nature.name() + " beside " + focus.text()
                                                + ", who becomes its Focus. then " + effect.text()))
                        .encounter()
                        .requiring(Summons.isUncalled(Summons.ATTENDANT))
                        .tagged("class"))
                .with(atWill.carriedOutBy(able(minions(nature.id()))));
    }
}
