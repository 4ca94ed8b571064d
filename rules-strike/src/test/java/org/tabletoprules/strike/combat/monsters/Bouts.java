package org.tabletoprules.strike.combat.monsters;

import static org.tabletoprules.strike.combat.ActionEffects.endFight;
import static org.tabletoprules.strike.combat.testing.Scene.HERO;
import static org.tabletoprules.strike.combat.testing.Scene.scene;

import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.skill.Standing;

/** Scenes in which monsters keep their own Initiative counts. Heroes A and B have 40 HP; g and h are the monsters. */
final class Bouts {
    static final String HIT = " melee-basic-attack g #4 ";
    static final String MISS = " melee-basic-attack g #2 ";
    static final String SHOOT = " ranged-basic-attack g ";

    private Bouts() {}

    /** The monsters act on 6 unless they have counts, and the heroes on 2 and 1. */
    static Scene monsterFirst(String map, Combatant... monsters) {
        return scene(bout(map, 2, monsters));
    }

    static Scene heroFirst(String map, Combatant... monsters) {
        return scene(bout(map, 9, monsters));
    }

    static CombatEncounter bout(String map, int heroCount, Combatant... monsters) {
        CombatEncounter bout =
                CombatEncounter.on(map).withHero('A', HERO.withHitPoints(40).actingOn(heroCount));
        bout = map.contains("B") ? bout.withHero('B', HERO.withHitPoints(40).actingOn(heroCount - 1)) : bout;
        for (int index = 0; index < monsters.length; index++) {
            Combatant monster = monsters[index];
            bout = bout.withMonster(
                    (char) ('g' + index), monster.initiative().isEmpty() ? monster.actingOn(6) : monster);
        }
        return bout;
    }

    /** The first row as drawn, in an open field of this size. */
    static String field(String row, int side) {
        return row + " .".repeat(side - (row.length() + 1) / 2) + ("\n." + " .".repeat(side - 1)).repeat(side - 1);
    }

    static String pass(int turns) {
        return " end-turn ".repeat(turns);
    }

    static CombatFeature status(String name) {
        return CombatFeature.named(name);
    }

    static GameCommand doing(String creature, String target, CombatEffect effect) {
        return CombatCommands.perform(creature, target, effect);
    }

    static String squareOf(Scene scene, String creature) {
        return scene.fight().creature(creature).square().orElseThrow().toString();
    }

    static long numberOf(Scene scene, String kind) {
        return scene.fight().creatures().stream()
                .filter(each -> each.isInFight() && each.sheet().name().equals(kind))
                .count();
    }

    /** The hero as it leaves a fight that the game master ends now. */
    static Standing afterwards(Scene scene) {
        return scene.command(doing("A", "A", endFight()))
                .fight()
                .aftermath()
                .orElseThrow()
                .standingOf("Hero");
    }
}
