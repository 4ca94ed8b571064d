package org.tabletoprules.strike.combat.policy;

import java.util.List;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.grid.Walls;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Zone;
import org.tabletoprules.strike.combat.words.JumpWords;

/** How far it is to a square that only jumps lead to. */
final class JumpPaths {
    /** A jump takes a Move Action, which would otherwise go about so far. */
    private static final int STEPS_PER_JUMP = 6;

    private JumpPaths() {}

    /** Between the squares of these indexes, which are so far apart. */
    static int steps(Arena arena, int from, int to, int distance) {
        int walk = arena.map.walls().steps(from, to, distance);
        if (walk < Walls.UNREACHED) {
            return walk;
        }
        List<Zone> areas = arena.zones.stream()
                .filter(zone -> zone.held().rules().isLabelled(JumpWords.AREA))
                .toList();
        Square goal = arena.map.squareAt(to);
        int[] toGoal = areas.stream().mapToInt(area -> walk(arena, goal, area)).toArray();
        // Each pass allows for one more jump on the way.
        for (int pass = 1; pass < areas.size(); pass++) {
            for (int index = 0; index < toGoal.length; index++) {
                for (Square square : areas.get(index).squares()) {
                    toGoal[index] = Math.min(toGoal[index], byJump(arena, square, areas, toGoal));
                }
            }
        }
        return byJump(arena, arena.map.squareAt(from), areas, toGoal);
    }

    private static int byJump(Arena arena, Square from, List<Zone> areas, int[] toGoal) {
        int least = Walls.UNREACHED;
        for (int index = 0; index < toGoal.length; index++) {
            least = Math.min(least, walk(arena, from, areas.get(index)) + STEPS_PER_JUMP + toGoal[index]);
        }
        return least;
    }

    private static int walk(Arena arena, Square from, Zone area) {
        return area.squares().stream()
                .mapToInt(square -> arena.map.walls().steps(from, square))
                .min()
                .orElse(Walls.UNREACHED);
    }
}
