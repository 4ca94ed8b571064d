package org.tabletoprules.strike.skill.engine;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.strike.skill.OpposedOutcome;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.words.EdgeWord;
import org.tabletoprules.strike.skill.words.Mentions;
import org.tabletoprules.strike.skill.words.Situation;
import org.tabletoprules.strike.skill.words.Slips;

/** An Opposed Roll. {@link ContestSteps} takes it on from the two scores. */
public record ContestScene(List<Side> sides, Optional<StrikeCost> stake) implements Scene {
    @Override
    public ImmutableSet<String> endings() {
        return Stream.concat(
                        Stream.of(OpposedOutcome.values()).map(OpposedOutcome::toString),
                        Stream.of(OutcomeSteps.ABANDONED))
                .collect(toImmutableSet());
    }

    @Override
    public void begin(WorkingPlay play) {
        ApproachSteps.begin(play);
    }

    @Override
    public SkillRoll dice(WorkingPlay play, int side) {
        return play.side(side).withOthers(play, ownDice(play, side));
    }

    static SkillRoll ownDice(WorkingPlay play, int side) {
        SkillRoll own = play.situation(side).roll().facing(opponent(play, side));
        return new Edges(play, 1 - side).changedByUsed(own, EdgeWord.Offered::changeOpposing);
    }

    @Override
    public long sourcesOfDisadvantage(WorkingPlay play, int side) {
        Situation own = play.situation(side);
        return own.sourcesOfDisadvantage()
                + (SkillRoll.of(own.tier()).facing(opponent(play, side)).hasDisadvantage() ? 1 : 0);
    }

    private static SkillRoll opponent(WorkingPlay play, int side) {
        return SkillRoll.of(new Situation(
                        play.situation(1 - side).person(), play.side(1 - side).task())
                .tier());
    }

    @Override
    public void read(WorkingPlay play, int side, SkillScore score) {
        if (side == 1) {
            play.then(play.seer()
                    .<Step>map(seer -> new ContestSteps.Confirm(sideOf(seer)))
                    .orElseGet(ContestSteps.Compare::new));
        }
    }

    /** A source that both sides have cancels out, so they have to spell it alike. */
    @Override
    public void refuseMistakes(Side side, Mentions rules) {
        stake.ifPresent(rules::plus);
        Scene.super.refuseMistakes(side, rules);
        SkillTask other = sides().get(1 - sides().indexOf(side)).task();
        Slips slips = new Slips(side.roller());
        side.task().advantages().forEach(source -> slips.among("source of Advantage", source, other.advantages()));
        side.task()
                .disadvantages()
                .forEach(source -> slips.among("source of Disadvantage", source, other.disadvantages()));
    }
}
