package org.tabletoprules.strike.combat.heroes.magician;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.WorthHints.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import com.google.common.collect.ImmutableList;
import java.util.function.UnaryOperator;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.BranchEffects;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords.Afterwards;

/** The Magician's Major Spells. */
final class MajorSpells {
    static final String DOME = "The Dome of Many Colors";
    private static final String NEW_DOME = "new-dome";
    private static final String DOME_HIT_POINTS = "dome-hit-points";
    private static final CombatFeature IN_A_DOME = perGiver("Inside the Dome");

    static final ImmutableList<CombatPower> ALL = ImmutableList.of(
            major("Thanatin's Malediction", save(TARGET, takeOut(TARGET), untilItSaves(Statuses.DAZED))),
            major("Fay Zu's Lesser Subjugation", untilItSaves(Statuses.DOMINATED)),
            major("The Otherworldly Encasement", encasement()),
            major("Incantation of Vulnerability", give(TARGET, feature("Laid open", EXPOSED.on()), encounter())),
            major("Renalai's Slow Moment", slowMoment()),
            major(DOME, dome(BranchEffects::oncePerUse)));

    private MajorSpells() {}

    private static CombatPower major(String name, CombatEffect effect) {
        return encounterAttack(name, ranged(10), 5, effect).tagged(Spells.TAG, "major-spell");
    }

    private static CombatEffect encasement() {
        CombatFeature encased = feature("Encased").including(Statuses.RESTRAINED);
        CombatEffect close =
                knockProne(YOU).then(ifElse(YOU.has(encased), damage(YOU, 4), give(YOU, encased, escapeEnds())));
        return give(
                        TARGET,
                        Spells.single("Otherworldly Encasement").on(TURN_STARTS.by(YOU), saveOr(YOU, close)),
                        encounter())
                .wordedAs("for the encounter, the target makes a Saving Throw as each of its turns starts. on a"
                        + " failure it falls Prone and is Restrained (escape ends). if this spell held it already, it"
                        + " also takes {deal-damage} damage");
    }

    /** The turn waits for the spell to be resolved, so that several targets still give only one. */
    private static CombatEffect slowMoment() {
        CombatFeature slowed = Spells.single("Slow Moment")
                .on(
                        POWER_RESOLVED.by(YOU),
                        endThis()
                                .then(new Afterwards(
                                                during(Spells.unlessImmune(OTHERS), Statuses.STUNNED, extraTurn(YOU)))
                                        .toEffect()))
                .wordedAs("once this spell is over, you take another turn, during which everyone else is Stunned");
        return valued(35, give(YOU, slowed, thisTurn()).onlyIf(not(YOU.isTakenOut())))
                .wordedAs("you take another turn at once, during which everyone else is Stunned");
    }

    /** A Weakened attack has yet to be halved, so each point of the dome then stops two. */
    private static CombatEffect absorb(Amount left, int perPoint) {
        Amount dealt = Amount.EVENT_AMOUNT.dividedBy(perPoint);
        CombatEffect take = changeAmount(Amount.NUMBER.times(-perPoint))
                .then(count(GIVER, DOME_HIT_POINTS, Amount.NUMBER.times(-1)));
        return ifElse(left.isAtLeast(dealt), noting(dealt, take), noting(left, take));
    }

    static CombatEffect dome(UnaryOperator<CombatEffect> limit) {
        Amount left = Amount.counterOf(GIVER, DOME_HIT_POINTS);
        When stands = left.isAtLeast(1);
        When isOutside = not(TARGET.hasFrom(IN_A_DOME, GIVER));
        When isHostile = TARGET.isAmong(ENEMIES).or(ROLLED);
        CombatEffect stopAttacker = doneBy(TARGET, cancel().onlyIf(When.actionIsUnderWay("attack")));
        CombatFeature shell = feature("Dome of Many Colors", ENTRY_COST.by(99).when(not(YOU.hasFrom(IN_A_DOME, GIVER))))
                .with(BORDER_COST.by(99))
                .with(IGNORES_EFFECTS.when(YOU.hasFrom(IN_A_DOME, GIVER)
                        .and(isHostile)
                        .and(isOutside)
                        .and(stands)))
                .wordedAs("nobody can enter from outside");
        CombatFeature inside = IN_A_DOME
                .on(
                        WOULD_DAMAGE
                                .by(OTHERS.where(isOutside))
                                .on(YOU)
                                .when(When.ATTACK.or(When.tagIs("later-blast"))),
                        ifElse(When.ATTACK.and(ACTOR.is(DAMAGE_HALVED)), absorb(left, 2), absorb(left, 1)))
                .on(WOULD_GAIN.by(ENEMIES.where(isOutside)).on(YOU).when(stands), stopAttacker)
                // For one who has since been summoned or raised inside.
                .on(POWER_DECLARED, spread(Spells.unlessImmune(OTHERS.where(TARGET.hasFrom(shell, GIVER)))))
                .with(STEADINESS
                        .by(CombatStats.IMMOVABLE)
                        .when(TARGET.isAmong(ENEMIES).and(isOutside).and(stands).and(When.possible(stopAttacker))))
                .wordedAs(
                        "while the dome stands, it takes the damage of attacks on you from outside and stops their Effects, and any"
                                + " status or Forced Movement that an enemy adds to them");
        When isUnder = YOU.hasFrom(shell, GIVER);
        // A creature can also be put elsewhere without a step.
        Lasting untilItLeaves = cueEnds(ENTERED.by(YOU).when(not(isUnder))).or(ofCondition(isUnder));
        Lasting whileItStands = ofCondition(stands)
                .or(cueEnds(
                        CombatCue.of(NEW_DOME, "{} raise/raises another dome").by(GIVER)));
        Lasting whileInside = whileItStands.or(untilItLeaves);
        return valued(
                        30,
                        limit.apply(inOrder(
                                announce(NEW_DOME),
                                count(YOU, DOME_HIT_POINTS, Amount.of(7).minus(left)),
                                zoneAroundYou(1, Spells.unlessImmune(EVERYONE).and(YOU), shell, whileItStands),
                                // Named apart, since a group leaves out the caster of a Blood Curse.
                                give(YOU, inside, whileInside),
                                give(Spells.unlessImmune(OTHERS.within(1)), inside, whileInside))))
                .wordedAs("a {area} dome with {arithmetic} HP forms around you. while it stands, it takes the"
                        + " damage of attacks from outside on those within, and stops their Effects and any status or Forced Movement"
                        + " that an enemy adds to them. nobody can enter it, and one who leaves loses its"
                        + " protection");
    }
}
