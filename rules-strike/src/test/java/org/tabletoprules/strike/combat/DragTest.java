package org.tabletoprules.strike.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.Statuses.GRABBED;
import static org.tabletoprules.strike.combat.testing.Scene.*;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.RolledFaces;
import org.tabletoprules.core.game.SavedGame;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.kits.SeerKit;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;

/** A drag is an Opposed Roll, with results of its own. */
class DragTest {
    private static final Standing SKILLED =
            Standing.of("Hero").withSkills("Wrestling").withActionPoints(0);
    private static final Standing SEER = SKILLED.withEdges(SeerKit.BASE.edges());
    private static final Standing TIRED = SKILLED.gain(StrikeConditions.EXHAUSTED);

    private static Scene holding(Standing hero) {
        return scene(". . . . A g", HERO.withStanding(hero), DUMMY).givenBy("A", "g", GRABBED);
    }

    private static Scene held(Standing hero) {
        return scene(". . . . A g", HERO.withStanding(hero), DUMMY)
                .givenBy("g", "A", GRABBED)
                .play("end-turn");
    }

    @Test
    void aSheetWithNothingThatAppliesMeetsOnlyTheDragsOwnResults() {
        Scene start = holding(SKILLED.withComplication("Proud"));
        start.play("drag #6 #3 a1").expectMap("A g . . . .").expectHp("A", 10).expectTurn("A");
        start.play("drag #4 #3 freely a1").expectMap("A g . . . .").expectHp("A", 8);
        start.play("drag #3 #3 c1").expectMap(". . A g . .").expectHp("A", 8).expectHp("g", 18);
        start.play("drag #1 #3 no c1").expectMap(". . A g . .").expectHp("g", 20);
        start.play("drag #1 #4").expectNo("g", GRABBED).expectTurn("A");
    }

    @Test
    void sawThatOneComingNegatesADisadvantageOnEitherSide() {
        Standing prepared = TIRED.withEdges(SeerKit.SAW_THAT_ONE_COMING.edges());
        holding(prepared).play("drag saw-that-one-coming #6 #3 a1").expectMap("A g . . . .");
        holding(prepared).play("drag roll #6,1 #4").expectNo("g", GRABBED);
        held(prepared).play("drag saw-that-one-coming #3 #6").expectNo("A", GRABBED);
    }

    @Test
    void aRelatedSkillCostsAnActionPoint() {
        Scene after = holding(SKILLED.withActionPoints(1))
                .play("drag related-wrestling #1,6 #3 a1")
                .expectMap("A g . . . .");
        assertThat(after.fight().creature("A").actionPoints()).isZero();
    }

    @Test
    void aRerollComesBeforeTheOtherSidesDie() {
        holding(SKILLED.withEdges(List.of(SkillEdges.lowReroll("Grit", 2))))
                .play("drag #1 grit #6 #3 a1")
                .expectMap("A g . . . .");
    }

    @Test
    void aForeseenDragIsKeptOrAbandoned() {
        Scene foreseen = holding(SEER).play("drag foresee #1 #6");
        foreseen.play("go-through").expectNo("g", GRABBED);
        foreseen.play("abandon").expect("g", GRABBED).expectMap(". . . . A g");
        held(SEER).play("drag foresee #6 #1 abandon").expectMap(". . . . A g").expect("A", GRABBED);
    }

    @Test
    void aSeerForeseesTheRollOfAnAllyOnEitherSide() {
        Scene start = scene("B . . . A g", HERO, HERO.withStanding(SEER), DUMMY);
        start.givenBy("A", "g", GRABBED).play("drag foresee #1 #6 abandon").expect("g", GRABBED);
        start.givenBy("g", "A", GRABBED)
                .play("end-turn end-turn drag foresee #1 #6 go-through")
                .expectNo("A", GRABBED);
    }

    @Test
    void aSecondVictimHelpsAsSkilledWithItsOwnConditions() {
        scene(". . g A h", HERO.withStanding(SKILLED), DUMMY, DUMMY)
                .givenBy("A", "g", GRABBED)
                .givenBy("A", "h", GRABBED)
                .play("drag #1 #3 #6")
                .expectNo("h", GRABBED);
        scene(". . g A h", HERO, DUMMY, DUMMY.withStanding(TIRED))
                .givenBy("A", "g", GRABBED)
                .givenBy("A", "h", GRABBED)
                .play("drag #1 #3 #6,1 no no")
                .expect("h", GRABBED);
    }

    @Test
    void aSaveThatHoldsBothDiceAsOneRollStillReplays() {
        Fight held = holding(TIRED.withActionPoints(1)).fight();
        SavedGame<Fight> old = new SavedGame.Builder<Fight>()
                .checkpoint(held)
                .addInputs(held.choices().get(0).answer("drag"))
                .addInputs(new RolledFaces("drag:" + held.creature("A").id(), ImmutableList.of(1, 6)))
                .addInputs(held.choices().get(0).answer("end-turn"))
                .build();

        assertThat(old.resume().dropped()).isEmpty();
        assertThat(old.resume().playthrough().game().has("g", GRABBED)).isFalse();
    }

    @Test
    void aSavesTwoDiceAreNotReadAsAnExhaustedDraggersOwn() {
        Fight held = holding(TIRED).fight();
        SavedGame<Fight> old = new SavedGame.Builder<Fight>()
                .checkpoint(held)
                .addInputs(held.choices().get(0).answer("drag"))
                .addInputs(new RolledFaces("drag:" + held.creature("A").id(), ImmutableList.of(1, 6)))
                .build();

        assertThat(old.resume().dropped()).isEmpty();
        assertThat(old.resume().playthrough().game().has("g", GRABBED)).isFalse();
    }

    @Test
    void aSavedDragOfAnExhaustedVictimKeepsItsTwoDice() {
        Fight held = held(TIRED).fight();
        SavedGame<Fight> old = new SavedGame.Builder<Fight>()
                .checkpoint(held)
                .addInputs(held.choices().get(0).answer("drag"))
                .addInputs(new RolledFaces("drag:" + held.creature("g").id(), ImmutableList.of(1, 6)))
                .build();

        assertThat(old.resume().dropped()).isEmpty();
        assertThat(old.resume().playthrough().game().has("A", GRABBED)).isFalse();
    }
}
