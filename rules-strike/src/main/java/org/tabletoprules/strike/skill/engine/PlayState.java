package org.tabletoprules.strike.skill.engine;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.skill.SkillEvents;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.OwnDice;
import org.tabletoprules.strike.skill.words.Fact;

/**
 * All that changes as a scene is played.
 *
 * @param agenda the steps to come, the next first
 * @param outcome empty until it is decided
 */
public record PlayState(
        ImmutableList<Standing> standings,
        ImmutableList<Step> agenda,
        ImmutableList<SkillEvents.EdgeUsed> edgesUsed,
        ImmutableList<SideState> sides,
        ImmutableSet<String> helpersWithTokens,
        ImmutableList<String> notes,
        String outcome,
        boolean isSuccess) {

    /** What one side's dice and outcome have settled. All but the score is dropped at the end. */
    public record SideState(Optional<SkillScore> score, Optional<OwnDice> own, ImmutableSet<Fact.OfTheRoll> known) {
        static final SideState UNROLLED = new SideState(Optional.empty(), Optional.empty(), ImmutableSet.of());
    }

    /** A stored scene that is over. */
    public static PlayState ended(
            Scene scene,
            String ending,
            boolean isSuccess,
            List<Standing> standings,
            List<SkillScore> scores,
            List<SkillEvents.EdgeUsed> edgesUsed,
            List<String> notes) {
        Require.that(
                Lists.transform(standings, Standing::name).equals(Lists.transform(scene.people(), Standing::name)),
                "a finished roll has one standing for each person in its scene, in their order");
        Require.within("the number of scores", scores.size(), 0, scene.sides().size());
        ImmutableList<SideState> sides = IntStream.range(0, scene.sides().size())
                .mapToObj(side ->
                        new SideState(scores.stream().skip(side).findFirst(), Optional.empty(), ImmutableSet.of()))
                .collect(toImmutableList());
        return new PlayState(
                ImmutableList.copyOf(standings),
                ImmutableList.of(),
                ImmutableList.copyOf(edgesUsed),
                sides,
                ImmutableSet.of(),
                ImmutableList.copyOf(notes),
                ending,
                isSuccess);
    }

    public ImmutableList<SkillScore> scores() {
        return sides.stream().flatMap(side -> side.score.stream()).collect(toImmutableList());
    }

    public Optional<String> ending() {
        return agenda.isEmpty() ? Optional.of(outcome) : Optional.empty();
    }
}
