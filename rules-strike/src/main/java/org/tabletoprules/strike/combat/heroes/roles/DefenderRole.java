package org.tabletoprules.strike.combat.heroes.roles;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.targetsInclude;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.heroes.parts.Parts.*;

import java.util.List;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.PerkPick;

/** The Defender. */
public final class DefenderRole {
    private DefenderRole() {}

    public static List<PerkPick> at(int level) {
        CombatCue struck = WOULD_HIT.by(ENEMIES).on(YOU);
        CombatPower trigger = level < 6
                ? CombatPower.interrupt("You call that a punch?", struck, cancel())
                : CombatPower.interrupt("THIS is a punch!", struck, cancel().then(provoke(ACTOR, YOU)));
        CombatCue opening = OPPORTUNITY_TAKEN.by(YOU);

        CombatEffect markThem = anyOf(
                        ENEMIES.where(targetsInclude(TARGET)), give(TARGET, Statuses.MARKED, endOfYourNextTurn()))
                .wordedAs("you may Mark any of the targets until the end of your next turn");
        CombatFeature taunted = perGiver("You're mine!", DISADVANTAGE.when(not(targetsInclude(GIVER))))
                .wordedAs("you have Disadvantage on attacks that leave the giver out");
        CombatEffect taunt = give(TARGET, taunted, saveEnds().or(ofCondition(not(GIVER.isTakenOut()))))
                .wordedAs("the target has Disadvantage on attacks that leave you out, until it saves or you are"
                        + " Taken Out");
        CombatFeature covered = perGiver("Covered", COVER.when(When.MELEE.and(YOU.isWithin(1, GIVER))));
        CombatEffect cover = give(
                        TARGET,
                        covered,
                        maintained().or(cueEnds(TURN_ENDS.by(YOU).when(not(YOU.isWithin(1, GIVER))))))
                .wordedAs("the target has cover against melee attacks while beside you. this ends if it ends a"
                        + " turn elsewhere, or you fall");
        CombatEffect expose = briefly(feature("Off balance", EXPOSED.on()));
        return rolePicks(
                level,
                List.of(PerkPick.given(
                        1, Perk.of(defense(level)).with(stickiness(level)).with(mark(level)))),
                trigger,
                CombatPower.interrupt("I don't think so!", opening, cancelAction()),
                CombatPower.interrupt(
                        "I REALLY don't think so!",
                        opening,
                        cancelAction().then(endTurn(TARGET)).then(expose)),
                role("Come and get it!", burstAroundYou(2).among(ENEMIES), pullAdjacent(TARGET))
                        .withAfter(markThem),
                role("Come and get seconds!", burstAroundYou(3).among(ENEMIES), pullAdjacent(TARGET))
                        .withAfter(give(ENEMIES.within(1), Statuses.IMMOBILIZED, saveEnds())
                                .then(markThem)),
                role("You're mine!", ranged(5), taunt).withFigures(FigureSource.INFERRED),
                role("You're all mine!", anyOf(ENEMIES, taunt)),
                role("I'll Cover You!", chooseOne(ALLIES.within(1), cover)).withFigures(FigureSource.INFERRED),
                role("I'll Cover You All!", burstAroundYou(1).among(ALLIES), cover)
                        .withFigures(FigureSource.INFERRED));
    }

    /** Those whom you pick, and the Hidden, whom no question may name. */
    private static CombatEffect anyOf(Who them, CombatEffect effect) {
        return chooseUpTo(99, them, effect)
                .then(forEach(them.where(TARGET.is(HIDDEN)), effect).wordedAs(""));
    }

    private static CombatFeature defense(int level) {
        return feature("Defense Boost")
                .with(RESIST.when(
                        level < 4
                                ? Amount.EVENT_AMOUNT.isAtLeast(3).wordedAs("the damage is {at-least} or more")
                                : When.ALWAYS))
                .on(
                        ofYourAttack(HIT).when(not(ACTOR.is(NO_ROLE_BOOSTS)).wordedAs("")),
                        oncePerUse(heal(YOU, level < 8 ? 1 : 2)).wordedAs("you regain {heal} HP, once for the attack"));
    }

    private static CombatFeature stickiness(int level) {
        CombatFeature boost = feature("Stickiness Boost", OPPORTUNITY_DAMAGE.by(level < 8 ? 1 : 2));
        return level < 4 ? boost : boost.on(CLOSED_IN_ON, cancel());
    }

    public static CombatPower mark(int level) {
        return role("Mark", ranged(5).upTo(byRoleTier(level, 1, 2, 3)), briefly(Statuses.MARKED));
    }
}
