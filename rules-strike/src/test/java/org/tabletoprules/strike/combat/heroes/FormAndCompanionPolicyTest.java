package org.tabletoprules.strike.combat.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.BUDDIES;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SHAPECHANGER;
import static org.tabletoprules.strike.combat.heroes.CombatClasses.SUMMONER;
import static org.tabletoprules.strike.combat.testing.Scene.DUMMY;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.encounter;
import static org.tabletoprules.strike.combat.testing.Scene.withClass;

import com.google.common.collect.Lists;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatPolicy;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.FightEvents;

class FormAndCompanionPolicyTest {
    private static CombatEncounter skirmish(Combatant hero) {
        return encounter(
                        ". . . . . . .\n. A a . . . b\n. B . . . . .\n. . . . . c .",
                        hero.withHitPoints(40),
                        HERO,
                        DUMMY.withHitPoints(60))
                .withRoundLimit(5);
    }

    @Test
    void theDefaultPolicyUsesEachSubsystem() {
        assertThat(usedByPolicy(withClass(SHAPECHANGER, 3))).anyMatch(power -> power.endsWith("Transformation"));
        assertThat(usedByPolicy(withClass(SUMMONER, 3)))
                .anyMatch(power -> power.endsWith("Elemental's Arrival"))
                .anyMatch(power -> power.startsWith("Summon Angel"));
        assertThat(usedByPolicy(withClass(BUDDIES, 3))).contains("Boosted Buddy", "Team Attack");
    }

    private static List<String> usedByPolicy(Combatant hero) {
        return Lists.transform(
                Playthrough.seeded(skirmish(hero).start(), 1)
                        .playedBy(CombatPolicy.standard())
                        .events(FightEvents.PowerUsed.class),
                FightEvents.PowerUsed::power);
    }
}
