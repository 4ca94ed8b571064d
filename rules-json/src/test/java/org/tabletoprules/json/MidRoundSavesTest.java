package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.testing.GameLaws;
import org.tabletoprules.l5k.hunters.HuntCharacter;
import org.tabletoprules.l5k.hunters.HuntContest;
import org.tabletoprules.l5k.hunters.HuntFight;
import org.tabletoprules.l5k.hunters.HuntTrait;
import org.tabletoprules.strike.chase.Chase;
import org.tabletoprules.strike.chase.ChaseCommands;
import org.tabletoprules.strike.chase.ChaseRules;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.monsters.MonsterTraits;
import org.tabletoprules.strike.conflict.ConflictRules;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.TeamConflict;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.toolbox.InvasionBidding;

/** A playthrough that begins at any position of a conflict, a chase or a hunt can be saved, as can a fight in mid-turn. */
class MidRoundSavesTest {
    private static final HuntCharacter JOE =
            HuntCharacter.hunter("Joe", 2, 3, 2).withWillpower(1);
    private static final HuntCharacter COUNT = HuntCharacter.vampire("Count", 1, 2, 2);

    private static <G extends Game<G>> void savesFromEachPosition(G start, Class<G> type) {
        GameLaws.of(start)
                .stoppingAfter(30)
                .always(game -> assertThat(RulesDocument.parse(
                                        RulesDocument.of(Playthrough.of(game)).toJson())
                                .resume(type)
                                .playthrough()
                                .game())
                        .isEqualTo(game))
                .holdFor(2);
    }

    @Test
    void aChaseWithAShootingTask() {
        ChaseCommands.SetShooting shoot =
                new ChaseCommands.SetShooting(Chase.RUNNERS, "Runner", SkillTask.of("Pistol"));

        assertThat(RulesDocument.parse(RulesDocument.of(shoot).toJson()).value())
                .isEqualTo(shoot);
        savesFromEachPosition(
                Chase.between(SkillRoll.skilled(), SkillRoll.skilled())
                        .apply(shoot)
                        .game(),
                Chase.class);
    }

    @Test
    void aConflictAndAChase() {
        savesFromEachPosition(
                TeamConflict.between(
                        ConflictSide.ofSkilled(2),
                        ConflictSide.ofScores(2, 2).intelligent(),
                        ConflictRules.standard().withTimeToPrepare()),
                TeamConflict.class);
        savesFromEachPosition(
                Chase.between(
                        SkillRoll.skilled(),
                        SkillRoll.unskilled(),
                        ChaseRules.standard().atHighSpeed()),
                Chase.class);
    }

    @Test
    void sealedBids() {
        savesFromEachPosition(SampleGames.invasion().biddingToGoSecond(), InvasionBidding.class);
    }

    @Test
    void aFightAndAContest() {
        savesFromEachPosition(HuntFight.of(JOE, COUNT), HuntFight.class);
        savesFromEachPosition(HuntContest.between(JOE, COUNT, HuntTrait.MIND), HuntContest.class);
    }

    @Test
    void aFightThatAsksWhenToHeal() {
        Combatant troll = Combatant.of("Troll", CombatRank.STANDARD, 20)
                .with(MonsterTraits.superRegenerator(1).feature());
        Playthrough<Fight> asked = Playthrough.of(CombatEncounter.on("A g")
                        .withInitiative("Ag")
                        .withHero('A', Combatant.hero("Hero"))
                        .withMonster('g', troll)
                        .start())
                .apply(CombatCommands.give("g", Statuses.ongoing(3), Lasting.encounter()))
                .choose("end-turn");
        assertThat(asked.game().choices().get(0).id()).isEqualTo("heal-later:troll");
        assertThat(asked.game().viewFor(Seat.of("Hero")).choices()).isEmpty();
        Playthrough<Fight> reopened = RulesDocument.parse(
                        RulesDocument.of(asked).toJson())
                .resume(Fight.class)
                .playthrough();
        assertThat(reopened.game()).isEqualTo(asked.game());
        assertThat(reopened.choose("yes").game().creature("g").hitPoints()).isEqualTo(19);
    }
}
