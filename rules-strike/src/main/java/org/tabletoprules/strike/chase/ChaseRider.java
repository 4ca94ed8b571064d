package org.tabletoprules.strike.chase;

import java.util.Optional;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.SkillDice;
import org.tabletoprules.strike.skill.words.Fact;
import org.tabletoprules.strike.skill.words.Situation;

/** Someone in a chase, who drives, helps the driver or shoots. {@link Chase#standings} hands them back. */
@Value.Immutable
public abstract sealed class ChaseRider permits ImmutableChaseRider {
    ChaseRider() {}

    /** Someone who makes this roll every round, with any helpers that it has. */
    public static ChaseRider of(String name, SkillRoll roll) {
        return ImmutableChaseRider.builder()
                .standing(
                        Standing.of(Names.checked("the name of a rider", name)).withActionPoints(0))
                .fixedRoll(roll)
                .build();
    }

    /** A character, who rolls for the task under their Conditions. */
    public static ChaseRider of(Standing standing, SkillTask task) {
        return ImmutableChaseRider.builder().standing(standing).task(task).build();
    }

    public abstract Standing standing();

    /** A rider has this or a {@link #fixedRoll}. */
    public abstract Optional<SkillTask> task();

    /** The roll that they make whatever their standing. */
    public abstract Optional<SkillRoll> fixedRoll();

    /** The roll with which they shoot each round, whatever their standing. A passenger who shoots does not help. */
    public abstract Optional<SkillRoll> shooting();

    /** In place of {@link #shooting}, the task with which they shoot under their Conditions and edges. */
    public abstract Optional<SkillTask> shootingTask();

    /** Whether they drive and shoot at once without Disadvantage. */
    @Value.Default
    public boolean shootsSteadily() {
        return false;
    }

    /** Whether, while they drive, a superior vehicle gives their opponents nothing. */
    @Value.Default
    public boolean ignoresMismatch() {
        return false;
    }

    /** How many times, as a Chaser who drives, they may see the Runners' action before predicting it. */
    @Value.Default
    public int peeks() {
        return 0;
    }

    public abstract ChaseRider withStanding(Standing standing);

    /**
     * Shooting each round with this roll. A passenger then does not help, and a driver has Disadvantage on both rolls
     * unless {@link #shootsSteadily}.
     */
    public abstract ChaseRider withShooting(SkillRoll roll);

    /** Empty to stop shooting with a fixed roll. */
    public abstract ChaseRider withShooting(Optional<? extends SkillRoll> roll);

    /** As {@link #withShooting(SkillRoll)}, but their sheet bears on each shot. The task involves "shooting" unasked. */
    public abstract ChaseRider withShootingTask(SkillTask task);

    /** Empty to stop shooting with a task. */
    public abstract ChaseRider withShootingTask(Optional<? extends SkillTask> task);

    /** With true, they drive and shoot at once without Disadvantage. */
    public abstract ChaseRider withShootsSteadily(boolean steadily);

    /** With true, a superior vehicle gives their opponents nothing while they drive. */
    public abstract ChaseRider withIgnoresMismatch(boolean ignores);

    /** How many times, from 0 to 1,000, a Chaser who drives may see the Runners' action before predicting it. */
    public abstract ChaseRider withPeeks(int peeks);

    public final String name() {
        return standing().name();
    }

    @Value.Lazy
    String id() {
        return Catalogue.idFor(name());
    }

    @Value.Lazy
    SkillRoll roll() {
        return fixedRoll()
                .orElseGet(() ->
                        new Situation(standing(), task().orElseThrow().involving(RollFacts.OPPOSED.toString())).roll());
    }

    /** As they drive against that rider: without the edges that both tasks have from one source. */
    final ChaseRider opposedTo(ChaseRider other) {
        if (task().isEmpty() || other.task().isEmpty()) {
            return this;
        }
        SkillTask left = new Situation(other.standing(), other.task().get().involving(RollFacts.OPPOSED.toString()))
                .opposing(task().get());
        return left.equals(task().get())
                ? this
                : ImmutableChaseRider.builder().from(this).task(left).build();
    }

    /** The roll of one with a task, under the edges that they have as a helper. */
    final SkillRoll helping(ChaseRider driver) {
        if (standing().edges().isEmpty()) {
            return roll();
        }
        SkillTask own = task().orElseThrow();
        return new Situation(
                        standing(),
                        own.involving(RollFacts.OPPOSED.toString())
                                .involving(Fact.ofHelping(
                                        driver.standing(), driver.task().orElse(own))))
                .roll();
    }

    final boolean shoots() {
        return shooting().isPresent() || shootingTask().isPresent();
    }

    /** The {@link #shootingTask}, with what is true of every shot. */
    final Optional<Situation> aim() {
        return shootingTask()
                .map(task -> new Situation(standing(), task.involving("shooting", RollFacts.OPPOSED.toString())));
    }

    /** The dice of their shot, away from the wheel. Those of a task are thrown as a helper's are. */
    @Value.Lazy
    Optional<SkillRoll> shot() {
        return shooting().or(() -> aim().map(Situation::roll).map(SkillDice.ONE::helping));
    }

    /** Without a sheet or peeks. */
    @Value.Lazy
    ChaseRider simplified() {
        return of(name(), roll())
                .withShooting(shot())
                .withShootsSteadily(shootsSteadily())
                .withIgnoresMismatch(ignoresMismatch());
    }

    /** Driving and shooting at once gives Disadvantage on both. */
    final SkillRoll atTheWheel(SkillRoll roll) {
        return shoots() && !shootsSteadily() ? roll.withDisadvantage() : roll;
    }

    @Value.Check
    void check() {
        Require.within("a rider's peeks", peeks(), 0, ChaseRules.LARGEST);
        Require.that(
                shooting().isEmpty() || shootingTask().isEmpty(), "a rider shoots with either a task or a fixed roll");
        Require.that(
                fixedRoll().stream()
                        .allMatch(roll -> roll.hinderers().isEmpty()
                                && roll.helpersWithTokens().isEmpty()),
                "a roll that is made every round of a chase cannot have hinderers or Teamwork Tokens");
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + " (" + roll()
                + shot().map(roll -> ", shooting " + roll).orElse("") + ")");
    }
}
