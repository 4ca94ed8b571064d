package org.tabletoprules.strike.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.character.Cast.draft;
import static org.tabletoprules.strike.character.Cast.hero;
import static org.tabletoprules.strike.character.Cast.holding;
import static org.tabletoprules.strike.character.Cast.refused;
import static org.tabletoprules.strike.skill.StrikeConditions.EXHAUSTED;
import static org.tabletoprules.strike.skill.StrikeConditions.INJURED;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.CombatAftermath;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.kits.DoctorKit;
import org.tabletoprules.strike.kits.GeneralAdvances;
import org.tabletoprules.strike.kits.ScholarKit;
import org.tabletoprules.strike.kits.SeerKit;
import org.tabletoprules.strike.skill.StrikeTokens;

class FightsTest {
    private static Playthrough<Fight> fight(StrikeCharacter hero, Combatant friend) {
        return Playthrough.of(CombatEncounter.on("A . . . r\nB . . . .")
                .withHero('A', hero.toCombatant())
                .withHero('B', friend)
                .withMonster('r', Combatant.of("Rat", CombatRank.STOOGE, 1))
                .withInitiative("ABr")
                .start());
    }

    private static Playthrough<Fight> fight(StrikeCharacter hero) {
        return fight(hero, Combatant.hero("Bo"));
    }

    private static Fight won(Playthrough<Fight> play) {
        return play.apply(CombatCommands.hurt("Rat", 5))
                .playedBy(Policy.firstOption())
                .game();
    }

    @Test
    void aFightsStrikesPointsAndSuppliesComeHome() {
        StrikeCharacter ann =
                draft("Ann").finish().withCombatSheet(Combatant.hero("Archer").withSupply("arrows", 3));
        Playthrough<Fight> play = fight(ann)
                .apply(CombatCommands.hurt("Ann", 2))
                .choose("rally")
                .apply(CombatCommands.count("Ann", "arrows", -1))
                .apply(CombatCommands.count("Ann", CounterEffects.STRIKES, 2));
        StrikeCharacter after = ann.after(won(play));
        assertThat(after.baseStanding().conditions()).containsExactly(WINDED);
        assertThat(List.of(
                        after.baseStanding().actionPoints(),
                        after.baseStanding().tokensOf(StrikeTokens.COMBAT_CHECKS)))
                .containsExactly(0, 1);
        assertThat(after.toCombatant().supplies()).containsEntry("arrows", 2);
        refused(() -> ann.after(play.game()), "not over");
    }

    @Test
    void firstAidSparesAnAllyAStrike() {
        GameCommand wounds = CombatCommands.count("Bo", CounterEffects.STRIKES, 5);
        CombatAftermath alone = won(fight(hero()).apply(wounds)).aftermath().orElseThrow();
        CombatAftermath treated =
                won(fight(hero(DoctorKit.FIRST_AID)).apply(wounds)).aftermath().orElseThrow();
        assertThat(List.of(alone.conditions().get("Bo"), treated.conditions().get("Bo")))
                .containsExactly(INJURED, EXHAUSTED);
        assertThat(treated.concession()).isEqualTo(alone.concession());
    }

    @Test
    void aStudiedFoeIsAssessedForFreeOnce() {
        for (KitAdvance advance : List.of(ScholarKit.BESTIARY, GeneralAdvances.FAVORED_ENEMY.choosing("rats"))) {
            Fight assessed =
                    fight(hero(advance)).choose("assess-studied-foe").roll(4).game();
            assertThat(assessed.creature("Ann").actionsLeft(ActionKind.ROLE)).isEqualTo(1);
            assertThat(assessed.choices().get(0).offers("assess-studied-foe")).isFalse();
        }
    }

    @Test
    void dangerSenseActsBeforeTheFirstRound() {
        Fight start = fight(hero(SeerKit.DANGER_SENSE)).choose("yes").game();
        assertThat(start.round()).isZero();
        assertThat(start.choices().get(0).options())
                .extracting(ChoiceOption::id)
                .containsExactly("move-action", "role-action");
    }

    @Test
    void anItemFightsUntilItBreaks() {
        StrikeItem mail = StrikeItem.of("mail").inCombat(CombatFeature.named("Mail"));
        assertThat(hero().withItem(mail).toCombatant().features()).hasSize(1);
        assertThat(holding(hero().withItem(mail), mail.brokenToken(), 1)
                        .toCombatant()
                        .features())
                .isEmpty();
    }
}
