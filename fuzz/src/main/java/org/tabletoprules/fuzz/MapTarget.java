package org.tabletoprules.fuzz;

import org.tabletoprules.strike.combat.BattleMap;
import org.tabletoprules.strike.combat.CombatEncounter;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Square;

/** Battle maps: one that is read prints, reads back equal, and can start a fight. */
public final class MapTarget {
    private static final Combatant HERO = Combatant.hero("Ann");
    private static final Combatant MONSTER = Combatant.of("Toad", CombatRank.STANDARD, 12);

    private MapTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = Law.text(input);
        Law.unlessRefused(() -> Square.parse(text))
                .ifPresent(square ->
                        Law.require(Square.parse(square.toString()).equals(square), "a square reads back", square));
        Law.unlessRefused(() -> BattleMap.parse(text)).ifPresent(map -> {
            Law.require(BattleMap.parse(map.toText()).equals(map), "a map reads back equal", map.toString());
            Law.unlessRefused(() -> CombatEncounter.on(map)
                            .withHero('A', HERO)
                            .withMonster('s', MONSTER)
                            .start())
                    .ifPresent(Documents::playOn);
        });
    }
}
