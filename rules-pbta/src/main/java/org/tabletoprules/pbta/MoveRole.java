package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.tabletoprules.core.Catalogue;

/** Whom a word is about. A role may stand for several characters, or for nobody; then effects on it do nothing. */
public record MoveRole(String id) {
    private static final Catalogue<String> IDS = Catalogue.of(
            "role",
            List.of(
                    "self",
                    "target",
                    "picked",
                    "foe",
                    "bound",
                    "group",
                    "game-master",
                    "players",
                    "other-players",
                    "no-sheet"),
            id -> id,
            id -> id);

    /** Who makes the move, or has the rule. */
    public static final MoveRole SELF = new MoveRole("self");

    public static final MoveRole TARGET = new MoveRole("target");
    /** Who was named in {@link MoveEffects#pickSomeone}. */
    public static final MoveRole PICKED = new MoveRole("picked");
    /** Who deals the harm in hand. For one who steps into another's roll with a weapon, its target. */
    public static final MoveRole FOE = new MoveRole("foe");
    /** In a rule that was given: who gave it, or the giver's target if they gave it to themselves. */
    public static final MoveRole BOUND = new MoveRole("bound");
    /** The shared sheet, for pools, clocks and states of the whole table. */
    public static final MoveRole GROUP = new MoveRole("group");
    /** The shared sheet again, for the hold and choices of the game master, who decides for it. */
    public static final MoveRole GAME_MASTER = new MoveRole("game-master");
    /** Every player character in play. */
    public static final MoveRole PLAYERS = new MoveRole("players");

    public static final MoveRole OTHER_PLAYERS = new MoveRole("other-players");

    static ImmutableList<String> ids() {
        return IDS.toList();
    }

    public MoveRole {
        id = IDS.get(id);
    }

    /** By id, as people type it, such as "other players". */
    public static MoveRole named(String id) {
        return new MoveRole(id);
    }

    @Override
    public String toString() {
        return id;
    }
}
