package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.*;
import static org.tabletoprules.strike.combat.BranchEffects.*;
import static org.tabletoprules.strike.combat.ChooserEffects.*;
import static org.tabletoprules.strike.combat.CombatPower.missTrigger;
import static org.tabletoprules.strike.combat.CombatStats.*;
import static org.tabletoprules.strike.combat.CounterEffects.*;
import static org.tabletoprules.strike.combat.Cues.*;
import static org.tabletoprules.strike.combat.FeatureEffects.*;
import static org.tabletoprules.strike.combat.HealthEffects.*;
import static org.tabletoprules.strike.combat.Lasting.*;
import static org.tabletoprules.strike.combat.RewriteEffects.*;
import static org.tabletoprules.strike.combat.Targeting.*;
import static org.tabletoprules.strike.combat.TravelEffects.*;
import static org.tabletoprules.strike.combat.When.tagIs;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.Who.GIVER;
import static org.tabletoprules.strike.combat.content.Shorthand.*;
import static org.tabletoprules.strike.combat.monsters.Bestiary.*;

import java.util.List;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;

/** The Plague Thrower and the Whisperer, whose statuses grow worse. */
final class Contagions {
    private static final String PLAGUE = "plague";
    private static final String REVERSION = "reversion";
    private static final String STAGE = "reversion-stage";

    private Contagions() {}

    static Combatant plagueThrower() {
        When isNearAnother = OTHERS.within(5).where(TARGET.has(PLAGUE)).exists();
        CombatCue exposure = TURN_STARTS.by(OTHERS.within(1)).when(not(ACTOR.has(PLAGUE)));
        // One who is about to recover does so before the damage, since a creature orders the start of its own turn.
        CombatFeature infected = feature("Infected")
                .with(ONGOING_DAMAGE.by(fever(YOU)))
                .including(Statuses.WEAKENED)
                .tagged(PLAGUE)
                .withStacking(CombatFeature.Stacking.NEVER)
                .on(DAMAGED.on(YOU).when(tagIs("ongoing")), count(YOU, PLAGUE, 1))
                .on(TURN_OPENS.by(YOU).when(not(isNearAnother)), endThis())
                .on(exposure, clear(ACTOR, PLAGUE).then(spread(ACTOR)))
                .wordedAs("you are Weakened and take Ongoing {arithmetic} Damage, 1 more each turn. any creature"
                        + " that starts a turn beside you catches the plague. you recover on starting a turn with"
                        + " no other carrier within {nearby} squares");
        CombatEffect infect = clear(TARGET, PLAGUE)
                .then(give(TARGET, infected, encounter()))
                .onlyIf(not(TARGET.has(PLAGUE)))
                .wordedAs("the target catches the plague: it is Weakened and takes Ongoing {arithmetic 2} Damage,"
                        + " 1 more each turn, and passes it to any creature that starts a turn beside it. it"
                        + " recovers on starting a turn with no other carrier within {nearby} squares");
        return sheet("Plague Thrower", CombatRank.STANDARD, 2, 10)
                .with(
                        feature("Immune")
                                .tagged(PLAGUE)
                                .on(WOULD_GAIN.on(YOU).when(tagIs(PLAGUE)), cancel())
                                .wordedAs("you carry the plague but do not suffer from it"),
                        feature("Contagious")
                                .on(exposure, infect)
                                .wordedAs("any creature that starts its turn beside you catches the plague"))
                .with(
                        inferred("Plague Toss", ranged(10), 2, infect),
                        inferred("Make Space", melee(), 2, infect.then(slide(TARGET, 2))),
                        inferred("Plague Blast", burstWithin(10, 2).where(TARGET.has(PLAGUE)), 2, damage(TARGET, 3))
                                .encounter(),
                        missTrigger(damage(TARGET, fever(TARGET), "ongoing")
                                        .wordedAs("the attacker takes its plague damage now"))
                                .requiring(TARGET.has(infected).wordedAs("the target has the plague")));
    }

    private static Amount fever(Who who) {
        return Amount.counterOf(who, PLAGUE).plus(1);
    }

    static Combatant whisperer() {
        Amount stage = Amount.counterOf(TARGET, REVERSION);
        When isAtAStage = your(REVERSION).isAtLeast(1);
        When isEarly = YOU.is(SAVES_EARLY);
        CombatFeature reverting = feature("Reverting")
                .tagged("status")
                .withStacking(CombatFeature.Stacking.NEVER)
                .on(TURN_OPENS.by(YOU).when(isAtAStage.and(isEarly)), saveTo(revert(-1)))
                .on(TURN_ENDS.by(YOU).when(isAtAStage.and(not(isEarly))), saveTo(revert(-1)))
                .wordedAs("as each of your turns ends, a Saving Throw takes you back one stage of Reversion");
        CombatFeature mute = feature("Unable to speak", FORBIDDEN.when(tagIs("speech")))
                .withStacking(CombatFeature.Stacking.BY_GIVER)
                .wordedAs("you cannot use powers that need speech");
        CombatEffect whisper = clear(TARGET, REVERSION)
                .then(give(TARGET, reverting, encounter()))
                .onlyIf(not(TARGET.has(reverting)))
                .then(give(TARGET, mute, ofCondition(not(GIVER.isTakenOut()))).onlyIf(not(TARGET.hasFrom(mute, YOU))));
        // The victim's tokens and triggered powers stay its own.
        CombatFeature obeying = feature("Obeying", CONTROLLED.on(), PLAYS_ITSELF.on())
                .wordedAs("the Whisperer chooses this attack of yours and its target");
        CombatEffect obey = during(TARGET, obeying, decidedBy(YOU, act(TARGET, ActionKind.ATTACK, When.AT_WILL)))
                .wordedAs("the target uses an At-Will attack at once, as you direct");
        CombatEffect reversion = whisper.then(revert(1))
                .wordedAs("the target goes one stage into Reversion: 1, Distracted; 2, Dazed, and able to attack"
                        + " only you or an area; 3, Panicked; 4, Taken Out. a Saving Throw at the end of each of"
                        + " its turns takes it back a stage. each stage replaces the last. from now on it can see"
                        + " you, but cannot speak until you are Taken Out");
        return sheet("The Whisperer", CombatRank.STANDARD, 5, 16)
                .with(feature("Invisibility", UNSEEN.when(not(TARGET.has(reverting))))
                        .wordedAs("only those whom Reversion has hit can see you, even once they are back at stage 0"))
                .with(
                        inferred("Reversion", ranged(10), 2, reversion),
                        CombatPower.of(
                                        "Command",
                                        ActionKind.ATTACK,
                                        ranged(10)
                                                .where(TARGET.has(reverting)
                                                        .and(stage.isAtLeast(1))
                                                        .wordedAs("the target is at a stage of Reversion")),
                                        obey)
                                .withFigures(FigureSource.INFERRED),
                        CombatPower.interrupt(
                                        "Diversion",
                                        WOULD_HIT.by(ENEMIES).on(YOU),
                                        chooseOne(ENEMIES.within(2), redirect(TARGET)))
                                .encounter(),
                        missTrigger(revert(1).wordedAs("the attacker goes one stage further into Reversion"))
                                .requiring(TARGET.has(reverting).wordedAs("the target has been hit by Reversion")));
    }

    /** Moves the target so many stages on. */
    private static CombatEffect revert(int stages) {
        Amount stage = Amount.counterOf(TARGET, REVERSION);
        CombatFeature tunnelVision = feature(
                        "Sees only the Whisperer",
                        CANNOT_TARGET.when(
                                not(TARGET.has("invisibility").or(When.AREA).or(YOU.has("obeying")))))
                .wordedAs("you can attack only the Whisperer or an area, except at its Command");
        List<CombatFeature> statuses =
                List.of(Statuses.DISTRACTED, CombatFeature.allOf(Statuses.DAZED, tunnelVision), Statuses.PANICKED);
        CombatEffect suffer = takeOut(TARGET);
        for (int number = statuses.size(); number > 0; number--) {
            CombatFeature status = feature("Stage " + number)
                    .including(statuses.get(number - 1))
                    .inSlot(STAGE);
            suffer = ifElse(stage.isAtMost(number), give(TARGET, status, ofCondition(YOU.has("reverting"))), suffer);
        }
        return count(TARGET, REVERSION, stages).then(ifElse(stage.isAtMost(0), end(TARGET, STAGE), suffer));
    }
}
