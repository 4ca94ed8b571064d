package org.tabletoprules.strike.skill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.skill.Exact.fractions;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.testing.EveryFace;
import org.tabletoprules.core.testing.GameLaws;

class SkillPlayTest {
    private static final SkillTask CLIMB = SkillTask.of("Climbing").physical().involving("rope");

    private static Standing rich(String name, Collection<StrikeHouseRule> rules) {
        return Standing.of(name)
                .withSkills("Riding")
                .withComplication("Vain")
                .withTrick(SkillTrick.of("Scramble", "Climbing"))
                .withFallback("Grit")
                .withEmotionalPower(
                        EmotionalPower.of("Pride", "Climbing", "Wealth").withRating(3))
                .withTeamworkTokenFrom("Ann")
                .withAptitude("physical", 2)
                .withWealth(1)
                .purse()
                .plusCash(1, 2)
                .gain(StrikeConditions.INJURED)
                .withHouseRules(rules.toArray(StrikeHouseRule[]::new));
    }

    @Provide
    Arbitrary<Set<StrikeHouseRule>> houseRules() {
        return Arbitraries.subsetOf(StrikeHouseRule.all().toList());
    }

    @Property(tries = 12)
    void everySceneKeepsTheLawsUnderAnyHouseRules(@ForAll("houseRules") Set<StrikeHouseRule> rules) {
        Standing ann = rich("Ann", rules);
        Standing bo = rich("Bo", rules);
        Standing cy = rich("Cy", rules);
        SkillAttempt climb = SkillAttempt.of(
                        ann, rules.contains(StrikeHouseRule.LETHALITY) ? CLIMB.withLifeOnTheLine() : CLIMB)
                .helpedBy(bo, "Riding")
                .withEdge(SkillEdges.twistReroll("Brute").costing(StrikeConditions.WINDED));
        List<SkillScene> scenes = List.of(
                climb.hinderedBy(cy, CLIMB).linkedTo(bo, "Riding"),
                SkillContest.between(climb, SkillAttempt.of(cy, "Riding")).forStake(Liability.favor("Ann")),
                Purchase.of(ann, "rope", 2)
                        .pooledWith(bo, cy)
                        .helpedBy(rich("Di", rules))
                        .linkedTo(bo, "rope")
                        .withBarter());
        for (SkillScene scene : scenes) {
            GameLaws.of(scene.start())
                    .playedBy((view, choice) -> Dice.of(1, 2)
                            .flatMap(coin -> (coin == 1 ? Policy.<SkillPlay>random() : Policy.<SkillPlay>firstOption())
                                    .choose(view, choice)))
                    .commanding(play -> List.of(
                            new SkillCommands.Edit(play.standing().withActionPoints(0)),
                            new SkillCommands.Edit(play.standing().gain(StrikeConditions.SICK))))
                    .holdFor(3);
        }
    }

    @Test
    void playingItOutLeavesTheOddsOfTheTable() {
        for (SkillTier tier : SkillTier.values()) {
            Standing ann = Standing.of("Ann")
                    .withSkill("Climbing", tier)
                    .gain(StrikeConditions.WINDED)
                    .gain(StrikeConditions.SICK);
            assertThat(fractions(SkillAttempt.of(ann, CLIMB)
                            .helpedBy(Standing.of("Bo"), "Knots")
                            .endings()))
                    .isEqualTo(fractions(SkillRoll.of(tier)
                            .withDisadvantage()
                            .withMajorConditions(1)
                            .helpedBy(SkillRoll.unskilled())
                            .outcomes()
                            .map(Object::toString)));
        }
    }

    @Test
    void oddsOfWholeEndStatesEqualRollingEveryFace() {
        Roll<SkillPlay> played = SkillAttempt.of(rich("Ann", List.of()), CLIMB)
                .helpedBy(rich("Bo", List.of()), "Riding")
                .start()
                .playedBy(Policy.<SkillPlay>firstOption().preferring("spend", "pride", "fallback"));
        assertThat(fractions(played.odds())).isEqualTo(EveryFace.chances(played, 3));
    }
}
