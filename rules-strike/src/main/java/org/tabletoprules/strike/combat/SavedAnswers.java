package org.tabletoprules.strike.combat;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.GameInput;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.engine.GrantedAction;
import org.tabletoprules.strike.combat.engine.Menu;

/**
 * Replays a save whose release asked other questions. It decides nothing for a player: a new offer is declined, and any other new
 * question gets an answer only if just one leads on to what was saved.
 */
final class SavedAnswers {
    private static final List<String> DECLINING =
            List.of(ChoiceOption.NO.id(), GrantedAction.PASS.id(), Destination.STAY.id());
    private static final int MOST_NEW_QUESTIONS = 8;
    private static final int MOST_OPTIONS_TRIED = 8;

    private SavedAnswers() {}

    static List<GameInput> leadingTo(GameInput saved, Fight fight) {
        return way(saved, fight, MOST_NEW_QUESTIONS).orElse(isNeedless(saved, fight) ? List.of() : List.of(saved));
    }

    /** It declines what is no longer offered, or picks the one creature that has now been picked without asking. */
    private static boolean isNeedless(GameInput saved, Fight fight) {
        Choice open = fight.arena.choice;
        return saved instanceof Answer answer
                && !isAsked(fight, saved)
                && (DECLINING.containsAll(answer.picks())
                        || (open != null
                                && answer.choiceId().startsWith("creature:")
                                && List.of(open.id())
                                        .equals(Lists.transform(answer.picks(), pick -> "granted:" + pick))));
    }

    private static boolean isAsked(Fight fight, GameInput saved) {
        Choice open = fight.arena.choice;
        return open != null
                && saved instanceof Answer answer
                && answer.choiceId().equals(open.id());
    }

    private static Optional<List<GameInput>> way(GameInput saved, Fight fight, int questions) {
        if (fight.whyNot(saved).isEmpty()) {
            return Optional.of(List.of(saved));
        }
        Choice open = fight.arena.choice;
        if (open == null || questions <= 0 || isAsked(fight, saved)) {
            return Optional.empty();
        }
        List<Answer> answers = answersTo(open, fight);
        List<List<GameInput>> ways = answers.stream()
                .flatMap(answer -> way(saved, fight.after(answer), questions - answers.size()).stream()
                        .map(rest ->
                                Stream.concat(Stream.of(answer), rest.stream()).toList()))
                .toList();
        return ways.size() == 1 ? Optional.of(ways.get(0)) : Optional.empty();
    }

    private static List<Answer> answersTo(Choice open, Fight fight) {
        // Such a pull went all the way without asking.
        if (fight.arena.pending() instanceof Destination pull && !pull.equals(pull.inFull())) {
            return List.of(CombatPolicy.standard()
                    .choose(fight.viewFor(open.seat()), open)
                    .roll());
        }
        // A turn ended by itself once nothing was left to do, and a new power may now be left.
        if (fight.arena.pending() instanceof Menu menu) {
            return fight.arena.get(menu.owner()).budget.attacks() == 0
                    ? List.of(open.answer(Menu.END.id()))
                    : List.of();
        }
        if (open.fewest() == 0) {
            return List.of(open.answer(List.of()));
        }
        List<String> picks = DECLINING.stream().anyMatch(open::offers)
                ? DECLINING.stream().filter(open::offers).toList()
                : open.options().stream().map(ChoiceOption::id).toList();
        return open.fewest() > 1 || picks.size() > MOST_OPTIONS_TRIED
                ? List.of()
                : picks.stream().map(open::answer).toList();
    }
}
