package org.tabletoprules.pbta.text;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.util.Optional;
import org.tabletoprules.pbta.MoveRole;

/** How rules text speaks of a role. */
public final class Roles {
    /** Harm that is dealt to them is told, and other effects do nothing. */
    public static final MoveRole NO_SHEET = MoveRole.named("no-sheet");

    private static final ImmutableMap<MoveRole, String> TEXT = ImmutableMap.of(
            MoveRole.SELF,
            "you",
            MoveRole.TARGET,
            "the target",
            MoveRole.PICKED,
            "the one picked",
            MoveRole.FOE,
            "the attacker",
            MoveRole.BOUND,
            "the other party",
            MoveRole.GROUP,
            "the group",
            MoveRole.GAME_MASTER,
            "the game master",
            MoveRole.PLAYERS,
            "each player character",
            MoveRole.OTHER_PLAYERS,
            "each other player character",
            NO_SHEET,
            "someone with no sheet");

    private Roles() {}

    /** The role that a blank in a name stands for, if it is one. */
    public static Optional<MoveRole> find(String blank) {
        return TEXT.keySet().stream().filter(role -> role.id().equals(blank)).findFirst();
    }

    public static String text(MoveRole who) {
        return requireNonNull(TEXT.get(who));
    }

    /** With a regular verb: "you take", "the target takes". */
    public static String does(MoveRole who, String verb) {
        return text(who) + " " + verb + (who.equals(MoveRole.SELF) ? "" : "s");
    }

    public static String is(MoveRole who) {
        return text(who) + (who.equals(MoveRole.SELF) ? " are" : " is");
    }

    public static String has(MoveRole who) {
        return text(who) + (who.equals(MoveRole.SELF) ? " have" : " has");
    }

    public static String owning(MoveRole who, String thing) {
        return (who.equals(MoveRole.SELF) ? "your " : text(who) + "'s ") + thing;
    }
}
