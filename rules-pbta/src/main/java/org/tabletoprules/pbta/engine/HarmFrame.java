package org.tabletoprules.pbta.engine;

import com.google.common.primitives.Ints;

/** Harm that is not yet marked, which effects can still change. */
public interface HarmFrame extends OfferWindow.Subject {
    Blow blow();

    HarmFrame withBlow(Blow blow);

    /** What the blow comes to under the rules in force. */
    int amount(Board board);

    @Override
    default Scope standing(Board board) {
        return scope().withAmount(amount(board));
    }

    /** An amount on its way to a track, with what is to be added to it and the fraction that it is then scaled by. */
    record Blow(int amount, String track, int added, int times, int over) {
        public static Blow of(int amount, String track) {
            return new Blow(amount, track, 0, 1, 1);
        }

        public Blow changed(int more, int factor, int divisor) {
            return new Blow(
                    amount,
                    track,
                    Ints.saturatedCast((long) added + more),
                    Ints.saturatedCast((long) times * factor),
                    Ints.saturatedCast((long) over * divisor));
        }

        /** Rounded down, and never below 0. */
        int through(int armour) {
            return Ints.saturatedCast(Math.max(0, (long) amount - armour + added) * times / over);
        }
    }
}
