package org.tabletoprules.strike.combat.policy;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.AreaTargets;
import org.tabletoprules.strike.combat.rules.Areas;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Targets;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.PowerOrder;

/** Finds where to aim an area: each creature adds its share to every centre that would cover it, and the best few are weighed in full. */
final class AreaAim {
    private static final int CENTRES_WEIGHED = 2;

    private final Arena arena;
    private final PowerOrder order;
    private final Fighter user;
    private final AreaShape shape;
    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final float[] totals;

    private AreaAim(Arena arena, PowerOrder order, Fighter user, boolean isRough) {
        this.arena = arena;
        this.order = order;
        this.user = user;
        Targeting targeting = order.power().targeting();
        shape = targeting.area().orElseThrow();
        int range =
                Targets.range(arena, user, targeting, order.scope(user.index).incident());
        int far = searched(range + 1);
        left = Math.max(0, user.place.column() - far);
        top = Math.max(0, user.place.row() - far);
        width = Math.min(arena.map.width(), user.place.column() + user.size() + far) - left;
        height = Math.min(arena.map.height(), user.place.row() + user.size() + far) - top;
        totals = new float[width * height];
        int sign = Worth.sign(arena, arena.get(order.decider()), user);
        for (Fighter target : arena.creatures) {
            if (target.isOnMap()
                    && target.distanceTo(user) <= range + shape.radius()
                    && Sight.knows(arena, user, target)
                    && Targets.isEligible(arena, order, user, target)) {
                boolean isNamed = order.only().contains(target.index);
                spread(
                        target.place,
                        (isNamed ? 100 : 0)
                                + sign
                                        * (isRough && order.power().isRolled()
                                                ? Appraisal.of(order.power()).on(arena, user, target)
                                                : Worth.ofUse(arena, order, user, target, null, false)));
            }
        }
    }

    /** What the best placing is worth to the user. */
    static double ofBest(Arena arena, PowerOrder order, Fighter user) {
        Square centre = new AreaAim(arena, order, user, true).nextBest();
        return centre == null ? 0 : Worth.ofArea(arena, order, user, centre);
    }

    /** The id of the square to aim at, or null if none gains anything. */
    static @Nullable String answer(Arena arena, PowerOrder order) {
        Fighter user = requireNonNull(order.user(arena));
        AreaAim aim = new AreaAim(arena, order, user, false);
        int sign = Worth.sign(arena, arena.get(order.decider()), user);
        String best = null;
        double most = Double.NEGATIVE_INFINITY;
        Square centre;
        for (int tried = 0; tried < CENTRES_WEIGHED && (centre = aim.nextBest()) != null; tried++) {
            double worth = sign * Worth.ofArea(arena, order, user, centre);
            if (worth > most) {
                best = arena.map.option(centre).id();
                most = worth;
            }
        }
        return best;
    }

    /** Where edges are joined, what is near may lie on the far side of the map. */
    private int searched(int distance) {
        return arena.map.edges().wrapFrom(user.place.column(), user.place.row()) ? Targeting.ANY_DISTANCE : distance;
    }

    private void spread(Footprint place, double share) {
        int radius = searched(shape.radius());
        int lastRow = Math.min(height - 1, place.row() + place.size() - 1 + radius - top);
        int lastColumn = Math.min(width - 1, place.column() + place.size() - 1 + radius - left);
        for (int row = Math.max(0, place.row() - radius - top); row <= lastRow; row++) {
            for (int column = Math.max(0, place.column() - radius - left); column <= lastColumn; column++) {
                totals[row * width + column] +=
                        Areas.covers(shape, left + column, top + row, place) ? (float) share : 0;
            }
        }
    }

    /** The best legal centre that has not been given yet, if it covers anyone. */
    private @Nullable Square nextBest() {
        while (true) {
            int best = -1;
            for (int index = 0; index < totals.length; index++) {
                best = totals[index] != 0 && (best < 0 || totals[index] > totals[best]) ? index : best;
            }
            if (best < 0) {
                return null;
            }
            totals[best] = 0;
            Square centre = new Square(left + best % width, top + best / width);
            if (AreaTargets.whyNot(arena, order, user, centre) == null) {
                return centre;
            }
        }
    }
}
