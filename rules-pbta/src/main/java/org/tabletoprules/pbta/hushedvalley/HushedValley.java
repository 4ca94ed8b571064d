package org.tabletoprules.pbta.hushedvalley;

import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyNames.*;
import static org.tabletoprules.pbta.hushedvalley.ValleyWords.*;

import org.tabletoprules.pbta.PbtaDraft;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTrack;

/** The game, and the ways in that most callers need. */
public final class HushedValley {
    /** The book gives no size. An even one has a half for Tend Wounds. */
    private static final int GAUGE_SIZE = 6;

    /** Stats are in the order Focus, Fight, Flight, Freakishness. The shared sheet is called MC. */
    public static final PbtaGame GAME = assemble();

    private HushedValley() {}

    private static PbtaGame assemble() {
        PbtaGame game = PbtaGame.named("Hushed Valley", FOCUS, FIGHT, FLIGHT, FREAKISHNESS)
                .describedAs("Survival horror in a town of fog and shifting Levels")
                // The Skeleton Key takes a starting -1 to -2.
                .withStatRange(-2, 3)
                .withHarmTrack(PHYSICAL)
                .withSharedSheet(PbtaSheet.named("MC"))
                .withBlankSheet(person("New character"))
                .onCreation(pickStats(2, 1, -1))
                .plusBasicMoves(ValleyMoves.BASIC.toArray(PbtaMove[]::new))
                .plusBasicMoves(
                        ValleyTown.REST, ValleyTown.SLOW_DOWN, ValleyTown.LEAVE_THE_FOG, ValleyTown.REJOIN_THE_GROUP)
                .plusCommonMoves(SurvivalMoves.gauges(), ValleyTown.ATTACK)
                .plusMasterMoves(
                        ValleyTown.BRING_THE_FOG,
                        ValleyTown.CHANGE_THE_LEVEL,
                        ValleyTown.END_A_LONG_BATTLE,
                        ValleyTown.DISMISS_A_DEMON,
                        ValleyTown.REVEAL_A_POWER);
        return game.plusExtraMoves(
                ValleyPowers.all().stream().map(ValleyPower::move).toArray(PbtaMove[]::new));
    }

    /** Starts to make a character: the picks are the stats to get +2, +1 and -1. */
    public static PbtaDraft create(String name) {
        return GAME.create(name);
    }

    /** One of the MC's people, with three gauges and bare hands. */
    public static PbtaSheet person(String name) {
        return PbtaSheet.named(name)
                .withTrack(PbtaTrack.of(PHYSICAL, GAUGE_SIZE))
                .withTrack(PbtaTrack.of(MENTAL, GAUGE_SIZE))
                .withTrack(PbtaTrack.of(FATIGUE, GAUGE_SIZE))
                .withGear("Bare hands (0-harm " + KEPT + ")");
    }

    /** It dies of this much physical harm. An attack is written as gear: {@code "Claws (2-harm)"}. */
    public static PbtaSheet monster(String name, int physical, String... attacks) {
        PbtaSheet monster =
                PbtaSheet.named(name).withTrait(PbtaSheet.KIND, MONSTER).withTrack(PbtaTrack.of(PHYSICAL, physical));
        for (String attack : attacks) {
            monster = monster.withGear(attack);
        }
        return monster;
    }
}
