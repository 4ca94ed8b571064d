package org.tabletoprules.strike.chase;

import com.google.common.primitives.Booleans;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.rules.Learning;
import org.tabletoprules.strike.skill.rules.OwnDice;
import org.tabletoprules.strike.skill.rules.SkillDice;

/** One side's roll: the driver's dice, then each helper's, then those of each opponent who shoots. */
final class Driving {
    private static final int SIDES = 6;

    private record Tally(int own, SkillScore helped, int bestShot, int hits, List<Party.Shot> shots) {
        Tally shotAt(ChaseRider shooter, SkillScore die) {
            boolean isHit = die.total() == SIDES;
            Stream<Party.Shot> shot = shooter.shootingTask().stream()
                    .map(task -> new Party.Shot(
                            shooter.name(), isHit, Learning.isOffered(shooter.standing(), task, SkillDice.ONE, die)));
            return new Tally(
                    own,
                    helped,
                    Math.max(bestShot, die.total()),
                    hits + (isHit ? 1 : 0),
                    Stream.concat(shots.stream(), shot).toList());
        }
    }

    /** A side's roll, with the 6s that its opponents' shooters rolled. */
    record Result(Party.Throw thrown, int hits) {
        @Override
        public String toString() {
            return thrown.total() + (hits > 0 ? ", " + Wording.counted(hits, "rider") + " shot" : "");
        }
    }

    private Driving() {}

    static Roll<Result> roll(ChaseState at, boolean isRunners) {
        Party party = at.party(isRunners);
        SkillRoll roll = ownRoll(at, isRunners);
        int ownHelpingDice = roll.helpers().size();
        List<Integer> learners = new ArrayList<>();
        for (ChaseRider helper : helpers(party)) {
            boolean isWhole = helper.task().isPresent() && !at.rules().plainRolls();
            if (isWhole) {
                learners.add(roll.helpers().size());
            }
            roll = roll.helpedBy(helper.atTheWheel(isWhole ? helper.helping(party.driver()) : helper.roll()));
        }
        boolean hasSheet = hasSheet(at, isRunners);
        IntStream.range(0, hasSheet ? ownHelpingDice : 0).forEach(learners::add);
        Roll<OwnDice> own =
                party.kept().isPresent() ? Roll.constant(OwnDice.of(party.kept().get())) : SkillDice.ONE.own(roll);
        Roll<Tally> tally = SkillDice.ONE
                .withOthers(roll, own)
                .map(thrown -> new Tally(
                        thrown.own().total(),
                        SkillScore.of(
                                thrown.score().total(),
                                hasSheet && thrown.score().mayLearn(),
                                thrown.score().helpersWhoMayLearn().stream()
                                        .map(learners::indexOf)
                                        .filter(place -> place >= 0)
                                        .toList()),
                        0,
                        0,
                        List.of()));
        for (ChaseRider shooter : shooters(at, !isRunners)) {
            SkillRoll shot =
                    at.party(!isRunners).fromSeat(shooter, shooter.shot().orElseThrow());
            tally = tally.combine(
                    shot.score().labelled(shooter.name() + " shoots"), (sofar, die) -> sofar.shotAt(shooter, die));
        }
        return tally.map(all -> result(all, at.rules(), hasSheet || !learners.isEmpty()));
    }

    private static Result result(Tally tally, ChaseRules rules, boolean keepsScore) {
        int helped = tally.helped.total();
        int total = tally.bestShot > helped ? Math.max(1, helped - 1) : helped;
        return new Result(
                new Party.Throw(
                        rules.helpPreventsCrashes() ? helped : tally.own,
                        total,
                        Optional.of(tally.helped).filter(score -> keepsScore),
                        tally.shots),
                tally.hits);
    }

    /** Whether the roll is that of the driver's own task. */
    static boolean hasSheet(ChaseState at, boolean isRunners) {
        return at.party(isRunners).driver().task().isPresent() && !isAtTrap(at, isRunners);
    }

    /** Whether there are dice to throw besides the driver's. */
    static boolean hasOtherDice(ChaseState at, boolean isRunners) {
        return !helpers(at.party(isRunners)).isEmpty()
                || !SkillDice.isAlone(ownRoll(at, isRunners))
                || !shooters(at, !isRunners).isEmpty();
    }

    private static List<ChaseRider> shooters(ChaseState at, boolean isRunners) {
        return at.party(isRunners).ridersIn(at.round()).stream()
                .filter(rider -> at.action().isPresent() && rider.shoots())
                .toList();
    }

    /** The driver's dice, with every edge that bears on them. */
    static SkillRoll ownRoll(ChaseState at, boolean isRunners) {
        SkillRoll roll = driversRoll(at, isRunners);
        return at.rules().plainRolls()
                ? roll
                : Interludes.borrowed(at, isRunners, roll)
                        .against(at.party(!isRunners).edgesUsed());
    }

    private static boolean isAtTrap(ChaseState at, boolean isRunners) {
        return !isRunners && at.action().isEmpty() && at.rules().trapRoll().isPresent();
    }

    /** With their task as it is rolled against the other side's. */
    static ChaseRider driver(ChaseState at, boolean isRunners) {
        ChaseRider driver = at.party(isRunners).driver();
        return at.rules().plainRolls() || isAtTrap(at, !isRunners)
                ? driver
                : driver.opposedTo(at.party(!isRunners).driver());
    }

    private static SkillRoll plainRoll(ChaseState at, boolean isRunners) {
        ChaseRider driver = driver(at, isRunners);
        return isAtTrap(at, isRunners)
                ? at.rules().trapRoll().orElseThrow()
                : at.action().isEmpty() ? driver.roll() : driver.atTheWheel(driver.roll());
    }

    static SkillRoll driversRoll(ChaseState at, boolean isRunners) {
        Party party = at.party(isRunners);
        ChaseVehicle opposing = at.party(!isRunners).roller();
        boolean outclasses = party.roller().isSuperior()
                && !opposing.isSuperior()
                && !opposing.driver().ignoresMismatch();
        SkillRoll roll = plainRoll(at, isRunners).facing(plainRoll(at, !isRunners));
        roll = party.rollsWithAdvantage() || outclasses ? roll.withAdvantage() : roll;
        return party.hasDisadvantage() ? roll.withDisadvantage() : roll;
    }

    /** How many sources of Disadvantage the chase adds to the driver's own. */
    static int hindrances(ChaseState at, boolean isRunners) {
        SkillRoll bare = SkillRoll.of(plainRoll(at, isRunners).tier());
        return Booleans.countTrue(
                at.party(isRunners).hasDisadvantage(),
                bare.facing(plainRoll(at, !isRunners)).hasDisadvantage(),
                at.action().isPresent()
                        && at.party(isRunners).driver().atTheWheel(bare).hasDisadvantage());
    }

    static List<ChaseRider> helpers(Party party) {
        return party.rolling().stream()
                .flatMap(place -> party.vehicles().get(place).riders().stream())
                .skip(1)
                .filter(rider -> party.isIn(rider) && (!rider.shoots() || party.drives(rider)))
                .toList();
    }
}
