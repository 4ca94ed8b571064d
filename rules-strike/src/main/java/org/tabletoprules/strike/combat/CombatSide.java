package org.tabletoprules.strike.combat;

/** The two teams. The game master plays the monsters, and each hero has a seat. */
public enum CombatSide {
    HEROES,
    MONSTERS
}
