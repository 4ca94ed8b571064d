package org.tabletoprules.strike.combat.state;

import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.ActionKind;

/** What a creature has left of its turn. Of its movement, the squares that another has given are spent last. */
@Word(id = "combat.budget", doc = "What a creature has left of its turn.")
public record Budget(
        @Key("attacks") int attacks,
        @Key("moves") int moves,
        @Key("roles") int roles,
        @Key("movement") int movement,
        @Key(value = "given", orElse = "0") int given,
        @Key("taken") int taken,
        @Key("ended") boolean isEnded) {
    public static final Budget NONE = new Budget(0, 0, 0, 0, 0, 0, false);

    public static Budget ofTurn(int attacks) {
        return new Budget(attacks, 1, 1, 0, 0, 0, false);
    }

    public boolean affords(ActionKind action) {
        return switch (action) {
            case ATTACK -> attacks > 0;
            case MOVE -> moves > 0 || attacks > 0;
            case ROLE -> roles > 0;
            case FREE, NO_ACTION, INTERRUPT, REACTION -> true;
        };
    }

    public Budget paying(ActionKind action) {
        Budget left = plus(action == ActionKind.MOVE && moves == 0 ? ActionKind.ATTACK : action, -1);
        return counts(action)
                ? new Budget(left.attacks, left.moves, left.roles, movement, given, taken + 1, isEnded)
                : this;
    }

    public Budget plus(ActionKind action, int count) {
        return new Budget(
                Math.max(0, attacks + (action == ActionKind.ATTACK ? count : 0)),
                Math.max(0, moves + (action == ActionKind.MOVE ? count : 0)),
                Math.max(0, roles + (action == ActionKind.ROLE ? count : 0)),
                movement,
                given,
                taken,
                isEnded);
    }

    public Budget withMovement(int squares) {
        int left = Math.max(0, squares);
        return new Budget(attacks, moves, roles, left, Math.min(given, left), taken, isEnded);
    }

    public Budget plusGiven(int squares) {
        return new Budget(attacks, moves, roles, movement + squares, given + squares, taken, isEnded);
    }

    public Budget ended() {
        return new Budget(0, 0, 0, 0, 0, taken, true);
    }

    public static boolean counts(ActionKind action) {
        return action == ActionKind.ATTACK || action == ActionKind.MOVE || action == ActionKind.ROLE;
    }
}
