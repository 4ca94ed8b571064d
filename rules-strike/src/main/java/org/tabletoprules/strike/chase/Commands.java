package org.tabletoprules.strike.chase;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.RelatedSkills;

/** Checks and carries out {@link ChaseCommands}. */
final class Commands {
    private Commands() {}

    static ChaseState obey(ChaseState at, GameCommand command, EventSink events) {
        Require.that(
                at.waits() == ChaseState.Wait.PICKS && at.interludes().isEmpty(),
                "a chase takes commands only while actions are being chosen");
        if (command instanceof ChaseCommands.SetShooting set) {
            ChaseRider shooter = ownRider(at, set.seat(), set.rider())
                    .withShootingTask(Optional.empty())
                    .withShooting(set.roll())
                    .withShootingTask(set.task());
            Mistakes.refuseShotOf(shooter, at);
            return at.with(shooter);
        }
        if (command instanceof ChaseCommands.UseRelatedSkill use) {
            ChaseRider driver = ownRider(at, use.seat(), use.driver());
            Require.that(at.party(isRunners(use.seat())).drives(driver), driver.name() + " is not driving");
            Standing checked = use.skill()
                    .map(new RelatedSkills(driver.standing(), driver.task())::afterUsing)
                    .orElse(driver.standing());
            return at.changing(
                    isRunners(use.seat()),
                    party -> party.with(driver.withStanding(checked.spendActionPoint()))
                            .withHasAdvantage(true));
        }
        if (command instanceof ChaseCommands.Declare declare) {
            return Interludes.declared(at, ownRider(at, declare.seat(), declare.rider()), declare.move(), events);
        }
        if (command instanceof ChaseCommands.GiveAdvantage give) {
            return at.changing(isRunners(give.side()), party -> party.withHasAdvantage(true));
        }
        if (command instanceof ChaseCommands.Obstruct obstruct) {
            return Rounds.obstructed(at, obstruct.obstacle(), events);
        }
        if (command instanceof ChaseCommands.Split split) {
            return split(at, split.drivers(), events);
        }
        throw new RulesException("a chase takes only ChaseCommands");
    }

    private static boolean isRunners(Seat seat) {
        Require.that(
                seat.equals(Chase.RUNNERS) || seat.equals(Chase.CHASERS),
                "the sides of a chase are Chase.RUNNERS and Chase.CHASERS, not " + seat);
        return seat.equals(Chase.RUNNERS);
    }

    private static ChaseRider ownRider(ChaseState at, Seat seat, String name) {
        ChaseRider rider = at.riders().get(name);
        Require.that(
                at.party(isRunners(seat)).ridersIn(at.round()).contains(rider),
                rider.name() + " is not with the " + seat + " just now");
        return rider;
    }

    private static ChaseState split(ChaseState before, List<String> drivers, EventSink events) {
        List<ChaseRider> kept = drivers.stream().map(before.riders()::get).toList();
        kept.forEach(rider -> Require.that(
                before.runners().drives(rider) || before.chasers().drives(rider), rider.name() + " is not driving"));
        ChaseState at = before.changingBoth(party -> party.withOut(Sets.union(
                party.out(),
                party.vehicles().stream()
                        .map(ChaseVehicle::driver)
                        .filter(driver -> !kept.contains(driver))
                        .map(ChaseRider::id)
                        .collect(toImmutableSet()))));
        Require.that(!at.isGone(true), "a split must keep one of the Runners' vehicles");
        return at.isGone(false) ? Rounds.ended(at, ChaseEnding.ESCAPED, events) : Picks.revealedIfReady(at, events);
    }
}
