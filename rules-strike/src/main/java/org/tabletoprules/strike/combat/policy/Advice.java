package org.tabletoprules.strike.combat.policy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.engine.Menu;
import org.tabletoprules.strike.combat.engine.TargetChoice;
import org.tabletoprules.strike.combat.rules.Routes;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Frame;

/** What the default policy answers to the question that a fight waits for. */
public final class Advice {
    private Advice() {}

    public static List<String> on(Arena arena, Frame.Question question, Choice choice) {
        if (question instanceof Menu menu) {
            return List.of(on(arena, menu, choice::offers));
        }
        if (question instanceof Destination move) {
            Routes.Way way = on(arena, move);
            return List.of(
                    way == null
                            ? choice.options().reverse().get(0).id()
                            : arena.map.option(way.square()).id());
        }
        if (question instanceof TargetChoice aim
                && aim.order().power().targeting().isArea()) {
            String centre = AreaAim.answer(arena, aim.order());
            return List.of(
                    centre != null && choice.offers(centre)
                            ? centre
                            : choice.options().get(0).id());
        }
        if (question instanceof TargetChoice aim
                && aim.order().power().targeting().most() == 1
                && choice.options().size() > 1) {
            List<ChoiceOption> likeliest = Quarry.likeliest(arena, aim.order(), choice);
            return best(choice, likeliest, option -> Valuations.ALL.of(question, arena, option));
        }
        return choice.options().size() == 1 && choice.fewest() == 1
                ? List.of(choice.options().get(0).id())
                : best(choice, choice.options(), option -> Valuations.ALL.of(question, arena, option));
    }

    /** The id of what to do next in a turn. */
    public static String on(Arena arena, Menu menu, Predicate<String> isOffered) {
        return TurnPlan.next(arena, menu, isOffered);
    }

    /** Where to go, or null to stay. */
    public static Routes.@Nullable Way on(Arena arena, Destination offered) {
        Destination move = offered.inFull();
        Positioning.Pick pick = Positioning.best(arena, move);
        return move.course().isCompulsory() || (pick.worth() > 0 && !Stealth.liesLow(arena, move)) ? pick.way() : null;
    }

    /** As many of the best options as it must take, and any more that help. The earlier of equals wins. */
    private static List<String> best(Choice choice, List<ChoiceOption> options, ToDoubleFunction<String> worth) {
        double[] worths = new double[options.size()];
        Arrays.setAll(worths, index -> worth.applyAsDouble(options.get(index).id()));
        List<String> picks = new ArrayList<>();
        while (picks.size() < Math.min(choice.most(), options.size())) {
            int best = 0;
            for (int index = 1; index < worths.length; index++) {
                best = worths[index] > worths[best] ? index : best;
            }
            if (picks.size() >= choice.fewest() && worths[best] <= 0) {
                break;
            }
            picks.add(options.get(best).id());
            worths[best] = Double.NEGATIVE_INFINITY;
        }
        return picks;
    }
}
