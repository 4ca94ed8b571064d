package org.tabletoprules.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatVariants;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.Titans;
import org.tabletoprules.strike.combat.monsters.UnfairEnemies;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class CombatFormsTest {
    private static final CombatEncounter DUEL = CombatEncounter.on("A g")
            .withHero('A', Combatant.hero("Ada"))
            .withMonster('g', Combatant.of("Imp", CombatRank.STANDARD, 9))
            .withInitiative("Ag");

    private static void readsBack(Object value) {
        assertThat(RulesDocument.parse(RulesDocument.of(value).toJson()).value())
                .isEqualTo(value);
    }

    /** Built-in content goes by id, so this writes its powers and features under other names. */
    private static Combatant inFull(Combatant sheet) {
        return sheet.withEachPower(power -> power.withName("My " + power.name()))
                .withFeatures(Lists.transform(sheet.features(), each -> each.withName("My " + each.name())));
    }

    @Test
    void everyClassRoleAndNamedMonsterReadsBackWhenWrittenInFull() {
        for (int index = 0; index < CombatClasses.all().size(); index++) {
            HeroBuild build = HeroBuild.of(
                            "Hero",
                            CombatClasses.all().toList().get(index),
                            CombatRoles.all().toList().get(index % 5))
                    .withLevel(10);
            readsBack(
                    inFull(build.completedAtRandom().roll(Roller.seeded(index)).toCombatant()));
        }
        Iterables.concat(BackerMonsters.all(), Titans.all(), UnfairEnemies.all(2, 4))
                .forEach(monster -> readsBack(inFull(monster)));
        CombatVariants.all().forEach(rule -> readsBack(rule.withName("My " + rule.name())));
    }

    @ParameterizedTest
    @CsvSource({
        "'', active, -1, the active creature must be from 0 to 1",
        "'', cursor, 3, the place in the order",
        "/order/0, creature, 2, a creature in the order",
        "/notes/0, owner, 2, the owner of a note",
        "/creatures/0, master, 2, a master",
        "/creatures/0, square, f6, is off the map",
        "/creatures/0/held/0, giver, 2, a giver",
        "/creatures/0/held/0, noted, 2, a noted creature"
    })
    void aStoredFightMayNotReferToWhatIsNotThere(String place, String key, String value, String refusal) {
        Fight fight = Playthrough.of(DUEL.start())
                .apply(CombatCommands.give("A", Statuses.SLOWED, Lasting.encounter()))
                .choose("rally")
                .game();
        JsonNode json = new JsonMapper().readTree(RulesDocument.of(fight).toJson());
        ((ObjectNode) json.at(place)).put(key, value);
        assertThatThrownBy(() -> RulesDocument.parse(json.toString()))
                .isInstanceOf(RulesException.class)
                .hasMessageContaining(refusal);
    }

    @ParameterizedTest
    @CsvSource({
        "Bombardier, Bomberman, Kaboom, Grenade (Kaboom), Grenade",
        "Summoner, Fey Creatures, Summon Feegles, Feegle's Crivens!, Crivens!"
    })
    void anOlderBreadAndButterPickOpensAsTheBooksPower(
            String heroClass, String kind, String pick, String older, String current) {
        HeroBuild build = HeroBuild.of("Hero", CombatClasses.all().get(heroClass), CombatRoles.LEADER)
                .picking(kind, pick, "Bread and Butter");
        String saved =
                RulesDocument.of(build.picking("Bread and Butter: " + older)).toJson();
        HeroBuild opened = (HeroBuild) RulesDocument.parse(saved).value();
        assertThat(opened).isEqualTo(build.picking("Bread and Butter: " + current));
        assertThat(opened.problems()).isEmpty();
    }
}
