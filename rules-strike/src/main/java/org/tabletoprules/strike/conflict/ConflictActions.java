package org.tabletoprules.strike.conflict;

import static org.tabletoprules.strike.conflict.ConflictAction.Type.ADVANCING;
import static org.tabletoprules.strike.conflict.ConflictAction.Type.DEFENSIVE;
import static org.tabletoprules.strike.conflict.ConflictEffects.*;
import static org.tabletoprules.strike.conflict.ConflictResult.DRAW;

import java.util.List;
import org.tabletoprules.core.Catalogue;

/** The 12 actions of the book. */
public final class ConflictActions {
    public static final ConflictAction PROGRESS =
            ConflictAction.of("Progress", ADVANCING, advance(2)).basic();
    public static final ConflictAction BLOCK =
            ConflictAction.of("Block", DEFENSIVE, defense(2)).basic();
    public static final ConflictAction RECKLESS_EFFORT =
            ConflictAction.of("Reckless Effort", ADVANCING, advance(3), hit()).basic();
    public static final ConflictAction TAKE_ONE_FOR_THE_TEAM = ConflictAction.of(
                    "Take One for the Team", DEFENSIVE, defense(3), personalConcession())
            .basic()
            .oncePerMember();
    public static final ConflictAction ALL_OUT_EFFORT =
            ConflictAction.of("All-Out Effort", ADVANCING, advance(3), defense(-1));
    public static final ConflictAction CALCULATED_RISK =
            ConflictAction.of("Calculated Risk", ADVANCING, advance(3), hit().on(DRAW));
    public static final ConflictAction WIN_AT_ALL_COSTS =
            ConflictAction.of("Win At All Costs", ADVANCING, advance(4), lastingStrike());
    public static final ConflictAction TARGETED_EFFORT = ConflictAction.of(
            "Targeted Effort", ADVANCING, advance(2), hit().onOpponent().on(DRAW));
    public static final ConflictAction TOTAL_DEFENSE =
            ConflictAction.of("Total Defense", DEFENSIVE, defense(3), advance(-1));
    public static final ConflictAction PREPARE =
            ConflictAction.of("Prepare", DEFENSIVE, defense(2), advance(-1), nextAdvance(1));
    public static final ConflictAction OBSERVE =
            ConflictAction.of("Observe", DEFENSIVE, defense(1), advance(1), scouting(1));
    public static final ConflictAction RECOVER = ConflictAction.of("Recover", DEFENSIVE, defense(1), recovery());

    /** Taking no action this round. It is always open, and is not one of the 12. */
    public static final ConflictAction PASS =
            ConflictAction.of("Pass", DEFENSIVE).basic();

    private static final Catalogue<ConflictAction> ALL = Catalogue.of(
            "action",
            List.of(
                    PROGRESS,
                    BLOCK,
                    RECKLESS_EFFORT,
                    TAKE_ONE_FOR_THE_TEAM,
                    ALL_OUT_EFFORT,
                    CALCULATED_RISK,
                    WIN_AT_ALL_COSTS,
                    TARGETED_EFFORT,
                    TOTAL_DEFENSE,
                    PREPARE,
                    OBSERVE,
                    RECOVER),
            ConflictAction::id,
            ConflictAction::name);

    private ConflictActions() {}

    /** The 12, without {@link #PASS}. */
    public static Catalogue<ConflictAction> all() {
        return ALL;
    }

    /** Ignores case and spacing. */
    public static ConflictAction named(String name) {
        return ALL.get(name);
    }
}
