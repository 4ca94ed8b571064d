package org.tabletoprules.core.notation;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What follows dice or a group: a reroll, an explosion, a keep or a way to score.
 *
 * @param number the face to compare with, or how many to keep; if empty, the die's highest face
 * @param cap the most rerolls or explosions in the whole pool
 * @param inTurn whether it applies in its written place, to the pool as it then stands
 */
public record Modifier<N>(Kind kind, Sign sign, Optional<N> number, int cap, boolean inTurn) {
    public static final int UNCAPPED = Integer.MAX_VALUE;

    /** In the order in which modifiers apply, unless they apply in turn. */
    public enum Phase {
        REROLL,
        EXPLODE,
        KEEP,
        LIMIT,
        COUNT,
        FAIL
    }

    /** A spelling comes before those that it starts with. */
    public enum Kind {
        REROLL("rr", Phase.REROLL),
        REROLL_ONCE("ro", Phase.REROLL),
        COMPOUND("!!", Phase.EXPLODE),
        PENETRATE("!p", Phase.EXPLODE),
        EXPLODE_ONCE("!o", Phase.EXPLODE),
        EXPLODE("!", Phase.EXPLODE),
        KEEP_HIGHEST("kh", Phase.KEEP),
        KEEP_LOWEST("kl", Phase.KEEP),
        KEEP_MIDDLE("km", Phase.KEEP),
        DROP_HIGHEST("dh", Phase.KEEP),
        DROP_LOWEST("dl", Phase.KEEP),
        MIN("min", Phase.LIMIT),
        MAX("max", Phase.LIMIT),
        EVEN("even", Phase.COUNT),
        ODD("odd", Phase.COUNT),
        FAIL("f", Phase.FAIL),
        DEDUCT("df", Phase.FAIL),
        SUBTRACT("sf", Phase.FAIL),
        COUNT("", Phase.COUNT);

        private final String spelling;
        private final Phase phase;

        Kind(String spelling, Phase phase) {
            this.spelling = spelling;
            this.phase = phase;
        }

        public String spelling() {
            return spelling;
        }

        public Phase phase() {
            return phase;
        }

        /** Whether it can draw further faces. */
        public boolean draws() {
            return phase == Phase.REROLL || phase == Phase.EXPLODE;
        }
    }

    public enum Sign {
        EQUAL("="),
        AT_LEAST(">="),
        AT_MOST("<=");

        private final String spelling;

        Sign(String spelling) {
            this.spelling = spelling;
        }

        public String spelling() {
            return spelling;
        }

        Sign reversed() {
            return this == EQUAL ? EQUAL : this == AT_LEAST ? AT_MOST : AT_LEAST;
        }
    }

    public static <N> Modifier<N> of(Kind kind, Sign sign, N number) {
        return new Modifier<>(kind, sign, Optional.of(number), UNCAPPED, false);
    }

    public static <N> Modifier<N> of(Kind kind) {
        return new Modifier<>(kind, Sign.EQUAL, Optional.empty(), UNCAPPED, false);
    }

    public static boolean any(List<? extends Modifier<?>> modifiers, Phase phase) {
        for (int i = 0; i < modifiers.size(); i++) {
            if (modifiers.get(i).phase() == phase) {
                return true;
            }
        }
        return false;
    }

    public Phase phase() {
        return kind.phase;
    }

    /** Whether it counts successes or failures against a number. */
    public boolean hasTarget() {
        return kind == Kind.COUNT || kind.phase == Phase.FAIL;
    }

    public <M> Modifier<M> map(Function<N, M> function) {
        return new Modifier<>(kind, sign, number.map(function), cap, inTurn);
    }

    public Modifier<N> withInTurn(boolean value) {
        return value == inTurn ? this : new Modifier<>(kind, sign, number, cap, value);
    }

    Modifier<N> withKind(Kind value) {
        return new Modifier<>(value, sign, number, cap, inTurn);
    }

    Modifier<N> withCap(int value) {
        return new Modifier<>(kind, sign, number, value, inTurn);
    }
}
