package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.ActionEffects.note;
import static org.tabletoprules.strike.combat.BranchEffects.saveOr;
import static org.tabletoprules.strike.combat.ChooserEffects.may;
import static org.tabletoprules.strike.combat.CounterEffects.count;
import static org.tabletoprules.strike.combat.FeatureEffects.give;
import static org.tabletoprules.strike.combat.FeatureEffects.grab;
import static org.tabletoprules.strike.combat.HealthEffects.damage;
import static org.tabletoprules.strike.combat.HealthEffects.takeOut;
import static org.tabletoprules.strike.combat.Probe.*;
import static org.tabletoprules.strike.combat.RewriteEffects.setFace;
import static org.tabletoprules.strike.combat.SummonEffects.dismiss;
import static org.tabletoprules.strike.combat.TravelEffects.shift;
import static org.tabletoprules.strike.combat.Who.*;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.StrikeTokens;

/** Whose turn comes when, under Team Initiative and Teamwork Tokens too, and what the ends of turns bring. */
class TurnOrderTest {
    private static final CombatFeature BADGE = CombatFeature.named("Badge");

    private static Scene teams(String map, Combatant monster) {
        return scene(staged(map, HERO, monster).withHouseRule(CombatVariants.TEAM_INITIATIVE));
    }

    private static Scene teamwork(String order, Standing standing) {
        return scene(
                encounter("A B C g", Combatant.hero("Ann"), HERO.withStanding(standing), Combatant.hero("Cy"), DUMMY)
                        .withInitiative(order));
    }

    @Test
    void aTeamsTurnsAllEndTogether() {
        Scene slowed = doing(teams("A B . g", DUMMY), give(YOU, Statuses.SLOWED, Lasting.saveEnds()))
                .play("A");
        assertThat(slowed.fight().active().map(Creature::symbol)).contains('A');
        Playthrough<Fight> saving =
                slowed.play("end-turn").expectTurn("B").playthrough().choose("end-turn");
        assertThat(saving.game().active().map(Creature::symbol)).contains('A');
        assertThat(saving.roll(4).game().has("A", Statuses.SLOWED)).isFalse();
        teams("A . g", DUMMY.actingOn(7, 5))
                .play("end-turn end-turn")
                .expectTurn("g")
                .play("end-turn")
                .expectTurn("A");
    }

    @Test
    void aTeamMemberHandsOverOnlyWhileAnotherIsLeftAndAfterSpendingSomething() {
        Scene first = teams(". A B . g", DUMMY).play("A");
        assertThat(first.play("hand-over A").options()).doesNotContain("hand-over");
        assertThat(first.play("hand-over A shift a1").options()).contains("hand-over");
        assertThat(first.play("end-turn").options()).doesNotContain("hand-over");
    }

    @Test
    void theFallenAndTheDominatedAreNotAmongThoseWhomATeamPicks() {
        Scene start = teams("A B C g", DUMMY);
        assertThat(start.withHp("B", -5).options()).containsExactly("hero", "hero-3");
        assertThat(start.command(
                                CombatCommands.perform("g", "B", give(TARGET, Statuses.DOMINATED, Lasting.encounter())))
                        .options())
                .containsExactly("hero", "hero-3");
        Scene bereft = scene(encounter(
                                "A B g",
                                HERO,
                                HERO,
                                DUMMY.with(trait().on(Cues.TURN_ENDS.by(ENEMIES), count(YOU, "seen", 1))))
                        .withHouseRule(CombatVariants.TEAM_INITIATIVE))
                .play("A end-turn end-turn")
                .withHp("B", -5);
        bereft.play("end-turn end-turn").expectCount("g", "seen", 3);
    }

    @Test
    void aTeamworkTokenIsOfferedOnlyWhereItWouldBringATurnForward() {
        Standing plain = Standing.of("Hero").withHouseRules(StrikeHouseRule.TEAMWORK_TOKENS);
        Standing helped = plain.withTeamworkTokenFrom("Ann");
        teamwork("AgBC", plain).play("end-turn").expectTurn("g");
        teamwork("ABgC", helped).play("end-turn").expectTurn("B");
        teamwork("CgAB", helped).play("end-turn").expectTurn("g");
        Scene offered = teamwork("AgBC", helped).play("end-turn");
        offered.play("yes end-turn end-turn")
                .expectTurn("C")
                .play("end-turn end-turn")
                .expectTurn("g")
                .play("end-turn")
                .expectTurn("B");
        Map.of("yes", 0, "no", 1)
                .forEach((answer, left) -> assertThat(offered.play(answer)
                                .withHp("g", 0)
                                .fight()
                                .aftermath()
                                .orElseThrow()
                                .standingOf("Hero")
                                .tokensOf(StrikeTokens.teamworkFrom("Ann")))
                        .isEqualTo(left));
    }

    @Test
    void theTurnsOfTheFallenStillCountForDurations() {
        Scene start = plain("A g h");
        for (Lasting lasting : List.of(Lasting.startOfYourNextTurn(), Lasting.endOfYourNextTurn())) {
            start.command(CombatCommands.perform("g", "A", give(TARGET, BADGE, lasting)))
                    .withHp("g", 0)
                    .expect("A", BADGE)
                    .play("end-turn")
                    .expectNo("A", BADGE);
        }
    }

    @Test
    void aConditionIsCheckedAtEachEndOfATurnAndAfterEachCommand() {
        Scene start = plain("A . g");
        Function<When, CombatEffect> badge = test -> give(TARGET, BADGE, Lasting.ofCondition(test));
        doing(start, badge.apply(YOU.isActive().negated()))
                .expect("g", BADGE)
                .play("end-turn")
                .expectNo("g", BADGE);
        doing(start, badge.apply(YOU.isWithin(1, GIVER).negated()))
                .command(CombatCommands.place("g", "b1"))
                .expectNo("g", BADGE);
        Scene slowed = doing(
                plain("A g").given("g", trait().on(Cues.LOST.on(YOU), note("lost"))),
                give(TARGET, Statuses.SLOWED, Lasting.thisTurn()).then(badge.apply(YOU.has(Statuses.SLOWED))));
        assertThat(slowed.play("end-turn").playthrough().events())
                .map(GameEvent::text)
                .containsSubsequence("Slowed ends on Dummy", "Badge ends on Dummy", "Dummy's turn");
    }

    @Test
    void whatDependsOnACreatureEndsTheMomentThatItGoes() {
        Scene marked = plain("A g h")
                .command(CombatCommands.perform("g", "A", give(TARGET, Statuses.MARKED, Lasting.encounter())));
        for (CombatEffect going :
                List.of(takeOut(TARGET), dismiss(TARGET), give(TARGET, Statuses.INCAPACITATED, Lasting.encounter()))) {
            doing(marked, going.then(may("Pause", NOTHING))).expectNo("A", Statuses.MARKED);
        }
        doing(plain(". A g"), grab(TARGET).then(shift(YOU, 1)).then(may("Pause", NOTHING)))
                .play("a1")
                .expectNo("g", Statuses.GRABBED);
    }

    @Test
    void beingSeenInAnothersTurnRestartsTheRoundOutOfSight() {
        Scene lurking = plain("A # g/. # ./. . .").play("end-turn");
        probe(lurking).expectTrue(YOU.isLongUnseen()).expectFalse(TARGET.isLongUnseen());
        probe(lurking.play("move a3 end-turn").command(CombatCommands.place("g", "c1")))
                .expectFalse(YOU.isLongUnseen());
    }

    @Test
    void aRoleActionIsSpentAndMajorConditionsLowerSaves() {
        assertThat(plain("A g").play("assess #1").options()).doesNotContain("assess");
        Combatant injured = HERO.withStanding(Standing.of("Hero").gain(StrikeConditions.INJURED));
        doing(plain("A g", injured), saveOr(YOU, damage(YOU, 1))).play("#4").expectHp("A", 9);
        doing(plain("A g", HERO.with(trait().on(Cues.DIE_ROLLED, setFace(4)))), saveOr(YOU, damage(YOU, 1)))
                .play("#1")
                .expectHp("A", 10);
    }

    @Test
    void aSlowStarterActsAfterEveryHeroUnderTeamInitiative() {
        Combatant slow = DUMMY.with(MonsterTraits.SLOW_START.feature());
        CombatEncounter alone = CombatEncounter.on("A . g")
                .withHero('A', HERO.actingOn(1))
                .withMonster('g', slow)
                .withHouseRule(CombatVariants.TEAM_INITIATIVE);
        scene(alone).expectTurn("A").play("end-turn").expectTurn("g");
        scene(CombatEncounter.on("A . g h")
                        .withHero('A', HERO.actingOn(1))
                        .withMonster('g', slow)
                        .withMonster('h', DUMMY)
                        .withHouseRule(CombatVariants.TEAM_INITIATIVE))
                .play("#3")
                .expectTurn("h")
                .play("end-turn")
                .expectTurn("A")
                .play("end-turn g")
                .expectTurn("g");
    }
}
