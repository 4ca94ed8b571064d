package org.tabletoprules.strike.chase;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.strike.chase.ChaseState.Wait;
import org.tabletoprules.strike.skill.OpposedOutcome;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.rules.Margins;

/** What follows from the rolls of a round. */
final class Rounds {
    private static final int CRASH_ON_A_RISK = 3;
    private static final int STEPS_FOR_NOT_DARING = 2;

    private Rounds() {}

    static ChaseState rolled(ChaseState before, boolean isRunners, Driving.Result result, EventSink events) {
        boolean learns = before.rules().plainRolls()
                && result.thrown().score().filter(SkillScore::mayLearn).isPresent();
        ChaseState at = before.changing(
                isRunners,
                party -> (learns ? learning(party, events) : party)
                        .withThrown(result.thrown())
                        .withCasualties(result.hits()));
        if (!isRunners) {
            return afterDice(at, events);
        }
        if (!at.action().equals(Optional.of(ChaseAction.RISK))) {
            return at.withWaits(Wait.CHASERS_ROLL);
        }
        return crashes(at, true) ? afterDice(at, events) : at.withWaits(Wait.DARE);
    }

    /** Nothing comes of the round's dice until each side that foresaw them has gone through with it. */
    static ChaseState afterDice(ChaseState at, EventSink events) {
        if (at.runners().foresees() || at.chasers().foresees()) {
            return at.withWaits(Wait.FORESEEN);
        }
        return at.action().equals(Optional.of(ChaseAction.RISK)) && crashes(at, true)
                ? stopped(at, ChaseEnding.RUNNERS_CRASHED, events)
                : afterShots(at, events);
    }

    /** The round starts again, and each side keeps any Advantage that it had for it. */
    static ChaseState abandoned(ChaseState at, EventSink events) {
        note(events, "abandoned", "The round is abandoned");
        ChaseState again = Picks.cleared(
                        at.changingBoth(party -> party.rested().withHasAdvantage(party.hasAdvantage())))
                .withAction(Optional.empty());
        return at.action().isPresent() ? again.withWaits(Wait.PICKS) : next(again, events);
    }

    private static Party learning(Party party, EventSink events) {
        ChaseRider driver = party.driver();
        SkillTask task = driver.task().orElseThrow();
        Standing taught = driver.standing().learnFrom(task);
        if (!taught.equals(driver.standing())) {
            note(events, "learning", driver.name() + " learns from " + task.skill());
        }
        return party.with(driver.withStanding(taught));
    }

    private static boolean crashes(ChaseState at, boolean isRunners) {
        int own = at.party(isRunners).thrown().own();
        return own > 0
                && at.action().isPresent()
                && own <= (at.action().get() == ChaseAction.RISK ? CRASH_ON_A_RISK : at.dangerNow());
    }

    /** Whether it is the Runners who must give someone up next. */
    static boolean runnersAreHit(ChaseState at) {
        return at.runners().casualties() > 0
                && !at.runners().ridersIn(at.round()).isEmpty();
    }

    /** Takes out riders who were shot, asking when there is more than one to pick from, and then compares. */
    static ChaseState afterShots(ChaseState at, EventSink events) {
        Party hit = at.party(runnersAreHit(at));
        List<ChaseRider> riders = hit.casualties() > 0 ? hit.ridersIn(at.round()) : List.of();
        if (riders.isEmpty()) {
            return compared(at, events);
        }
        return riders.size() == 1 ? shot(at, riders.get(0), events) : at.withWaits(Wait.CASUALTY);
    }

    static ChaseState shot(ChaseState at, ChaseRider rider, EventSink events) {
        return afterShots(
                at.changing(runnersAreHit(at), party -> {
                    events.add(ChaseEvents.Shot.class, () -> new ChaseEvents.Shot(rider.name(), party.drives(rider)));
                    Party hurt = party.drives(rider)
                            ? party.with(rider.withStanding(rider.standing().gain(StrikeConditions.INJURED)))
                            : party;
                    return hurt.without(rider).withCasualties(party.casualties() - 1);
                }),
                events);
    }

    private static ChaseState compared(ChaseState at, EventSink events) {
        boolean runnersStop = crashes(at, true) || at.isGone(true);
        boolean chasersStop = crashes(at, false) || at.isGone(false);
        if (runnersStop && chasersStop) {
            return stopped(
                    at,
                    at.rules().doubleCrashIsEscape() ? ChaseEnding.CHASERS_CRASHED : ChaseEnding.BOTH_STOPPED,
                    events);
        }
        if (runnersStop) {
            return stopped(at, crashes(at, true) ? ChaseEnding.RUNNERS_CRASHED : ChaseEnding.CAUGHT, events);
        }
        if (chasersStop) {
            return stopped(at, crashes(at, false) ? ChaseEnding.CHASERS_CRASHED : ChaseEnding.ESCAPED, events);
        }
        if (at.chasers().thrown().equals(Party.Throw.NONE)) {
            return next(
                    moved(
                            rested(Interludes.afterRolls(at, Optional.of(OpposedOutcome.TOTAL_WIN), events)),
                            STEPS_FOR_NOT_DARING,
                            events),
                    events);
        }
        boolean hides = at.action().equals(Optional.of(ChaseAction.HIDE));
        int modifier = at.action().isPresent() ? at.range().modifier : 0;
        int runners = onADie(at.runners().thrown().total() + (hides ? modifier : 0));
        int chasers = onADie(at.chasers().thrown().total() + (hides ? 0 : modifier));
        events.add(ChaseEvents.Compared.class, () -> new ChaseEvents.Compared(runners, chasers));
        OpposedOutcome outcome = Margins.outcome(
                Driving.driversRoll(at, true)
                        .tables()
                        .marginsAgainst(Driving.driversRoll(at, false).tables()),
                runners - chasers,
                isRunners -> Interludes.winsTotally(at, isRunners));
        if (!hides && at.action().isPresent()) {
            return manoeuvred(
                    Interludes.afterRolls(at, Optional.of(outcome), events),
                    Integer.signum(outcome.compareTo(OpposedOutcome.TIE)),
                    events);
        }
        if (outcome == OpposedOutcome.TIE) {
            return offeringToYield(at, true, events);
        }
        ChaseState over = decided(at, outcome, events);
        return outcome == OpposedOutcome.NARROW_WIN || outcome == OpposedOutcome.NARROW_LOSS
                ? over.withWaits(Wait.CONSOLATION)
                : over;
    }

    /** A side that keeps going when the other crashes has won the roll. */
    private static ChaseState stopped(ChaseState at, ChaseEnding ending, EventSink events) {
        Optional<OpposedOutcome> outcome = Optional.of(
                        crashes(at, true) ? OpposedOutcome.TOTAL_LOSS : OpposedOutcome.TOTAL_WIN)
                .filter(won -> crashes(at, true) != crashes(at, false) && !at.isGone(won.isWin()));
        return ended(Interludes.afterRolls(at, outcome, events), ending, events);
    }

    private static int onADie(int total) {
        return Ints.constrainToRange(total, 1, 6);
    }

    /** Ends the chase by a Hide or the trap. */
    private static ChaseState decided(ChaseState rolled, OpposedOutcome outcome, EventSink events) {
        ChaseState at = Interludes.afterRolls(rolled, Optional.of(outcome), events);
        ChaseEnding won = at.action().isPresent() ? ChaseEnding.HIDDEN : ChaseEnding.SLIPPED_THE_TRAP;
        ChaseEnding lost = at.action().isPresent() ? ChaseEnding.FOUND : ChaseEnding.TRAPPED;
        return ended(at, outcome == OpposedOutcome.TIE ? ChaseEnding.PINNED_DOWN : outcome.isWin() ? won : lost, events)
                .withLastRoll(outcome);
    }

    /** As in any Opposed Roll, a driver may give away a tie through a trouble of theirs. The Runners are asked first. */
    private static ChaseState offeringToYield(ChaseState at, boolean isRunners, EventSink events) {
        return at.rules().plainRolls()
                        || at.party(isRunners).driver().standing().troubles().isEmpty()
                ? held(at, isRunners, events)
                : at.withWaits(isRunners ? Wait.RUNNERS_YIELD : Wait.CHASERS_YIELD);
    }

    static ChaseState held(ChaseState at, boolean isRunners, EventSink events) {
        return isRunners ? offeringToYield(at, false, events) : decided(at, OpposedOutcome.TIE, events);
    }

    static ChaseState yielded(ChaseState at, boolean isRunners, String trouble, EventSink events) {
        ChaseRider driver = at.party(isRunners).driver();
        note(events, "yield", driver.name() + " gives way through " + trouble + " for an Action Point");
        OpposedOutcome win =
                Interludes.winsTotally(at, !isRunners) ? OpposedOutcome.TOTAL_WIN : OpposedOutcome.NARROW_WIN;
        return decided(
                at.with(driver.withStanding(driver.standing().earnActionPoint())),
                isRunners ? win.reversed() : win,
                events);
    }

    /** The lead is 1 if the Runners won the roll, -1 if they lost it, and 0 for a tie. */
    private static ChaseState manoeuvred(ChaseState before, int lead, EventSink events) {
        ChaseAction action = before.action().orElseThrow();
        int steps = switch (action) {
            case DOUBLE_BACK ->
                lead > 0
                        ? ChaseRange.FAR.modifier - before.range().modifier
                        : before.range() == ChaseRange.CLOSE ? -1 : lead;
            case SET_UP -> Math.min(lead, 0);
            default -> lead;
        };
        ChaseState at = moved(
                rested(before)
                        .changing(true, party -> party.withHasAdvantage(action == ChaseAction.SET_UP && lead != 0)),
                steps,
                events);
        if (at.ending().isEmpty()
                && action == ChaseAction.FLEE
                && at.rules().fleesToSafety().isPresent()) {
            at = at.withFlees(at.flees() + 1);
            at = at.flees() == at.rules().fleesToSafety().getAsInt() ? ended(at, ChaseEnding.HOME_FREE, events) : at;
        }
        if (at.ending().isEmpty()
                && (lead == 0
                        ? !at.rules().obstacles().isEmpty()
                        : at.rules().dangerLevel().isPresent())) {
            return at.withWaits(
                    lead == 0 ? Wait.OBSTACLE : lead > 0 ? Wait.RUNNERS_SET_DANGER : Wait.CHASERS_SET_DANGER);
        }
        return next(at, events);
    }

    private static ChaseState rested(ChaseState at) {
        return at.changingBoth(Party::rested)
                .withAction(Optional.empty())
                .withDangerousRounds(Math.max(0, at.dangerousRounds() - 1))
                .withNarrowRounds(Math.max(0, at.narrowRounds() - 1));
    }

    private static ChaseState moved(ChaseState at, int steps, EventSink events) {
        int to = at.range().modifier + steps;
        if (to > ChaseRange.FAR.modifier) {
            return ended(at, ChaseEnding.ESCAPED, events);
        }
        if (to < ChaseRange.CLOSE.modifier && at.rules().roundsToFollow().isEmpty()) {
            return ended(at, ChaseEnding.CAUGHT, events);
        }
        ChaseRange range = to < 0 ? ChaseRange.CLOSE : to > 0 ? ChaseRange.FAR : ChaseRange.MEDIUM;
        if (range != at.range()) {
            events.add(ChaseEvents.RangeChanged.class, () -> new ChaseEvents.RangeChanged(range));
        }
        return at.withRange(range);
    }

    static ChaseState obstructed(ChaseState at, ChaseObstacle obstacle, EventSink events) {
        note(events, "obstacle", "Obstacle: " + obstacle);
        return moved(
                at.withDangerousRounds(Math.max(at.dangerousRounds(), obstacle.dangerousRounds()))
                        .withNarrowRounds(Math.max(at.narrowRounds(), obstacle.narrowRounds())),
                obstacle.rangeChange(),
                events);
    }

    /** Ends the round: by a scenario if its time has come, and otherwise with the next round. */
    static ChaseState next(ChaseState at, EventSink events) {
        if (at.ending().isPresent()) {
            return at;
        }
        if (at.rules().roundsToFollow().orElse(0) == at.round()) {
            return ended(
                    at, at.range() == ChaseRange.CLOSE ? ChaseEnding.FOLLOWED_INSIDE : ChaseEnding.FOLLOWED, events);
        }
        if (at.rules().roundsToTrap().orElse(0) == at.round()) {
            ChaseState atTrap =
                    Picks.cleared(at).changingBoth(party -> party.withRolling(Picks.bestFirst(party, at.round())));
            return at.interludes().isEmpty() ? Interludes.beforeDice(atTrap, events) : atTrap.withWaits(Wait.TRAP);
        }
        for (ChaseVehicle vehicle : at.vehicles()) {
            if (vehicle.firstRound() == at.round() + 1 && at.isIn(vehicle.driver())) {
                note(events, "backup", vehicle.driver().name() + " joins the chase");
            }
        }
        return at.withRound(Math.min(at.round() + 1, at.lastRoundRead())).withWaits(Wait.PICKS);
    }

    static ChaseState ended(ChaseState at, ChaseEnding ending, EventSink events) {
        events.add(ChaseEvents.Ended.class, () -> new ChaseEvents.Ended(ending));
        return Picks.cleared(rested(at)).withEnding(ending).withWaits(Wait.NOTHING);
    }

    static void note(EventSink events, String cause, String text) {
        events.add(ChaseEvents.Noted.class, () -> new ChaseEvents.Noted(cause, text));
    }
}
