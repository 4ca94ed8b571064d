package org.tabletoprules.strike.combat;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.GameInput;
import org.tabletoprules.core.game.RolledFaces;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.engine.GrantedAction;
import org.tabletoprules.strike.combat.engine.Menu;
import org.tabletoprules.strike.combat.engine.SkillRolls;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.words.ChoiceWords;

/**
 * Replays a save whose release asked other questions. A new offer is declined. Any other new question gets the answer
 * that the release assumed, or else the only one that leads on to what was saved.
 */
final class SavedAnswers {
    private static final List<String> DECLINING =
            List.of(ChoiceOption.NO.id(), GrantedAction.PASS.id(), Destination.STAY.id());
    private static final List<String> MOVING = List.of(CommonPowers.MOVE.id(), CommonPowers.SHIFT.id());
    private static final int MOST_NEW_QUESTIONS = 8;
    private static final int MOST_OPTIONS_TRIED = 8;

    private SavedAnswers() {}

    static List<GameInput> leadingTo(GameInput saved, Fight fight) {
        return way(saved, fight, MOST_NEW_QUESTIONS).orElse(isNeedless(saved, fight) ? List.of() : List.of(saved));
    }

    /** It is no longer asked for, and play has gone on as it would have with it. */
    private static boolean isNeedless(GameInput saved, Fight fight) {
        if (saved instanceof RolledFaces faces) {
            return fight.arena.creatures.stream()
                    .anyMatch(roller -> !roller.isInFight() && faces.rollId().equals("die:" + roller.id()));
        }
        if (!(saved instanceof Answer answer) || isAsked(fight, saved)) {
            return false;
        }
        Choice open = fight.arena.choice;
        boolean isPickedUnasked = open != null
                && answer.choiceId().startsWith("creature:")
                && List.of(open.id()).equals(Lists.transform(answer.picks(), pick -> "granted:" + pick));
        return DECLINING.containsAll(answer.picks()) || isPickedUnasked || goesNowhere(answer);
    }

    /** Of an answer that is refused: the release offered a granted move even with no square to go to. */
    private static boolean goesNowhere(Answer answer) {
        return answer.choiceId().startsWith("granted:") && MOVING.containsAll(answer.picks());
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
        if (open == null || questions <= 0) {
            return Optional.empty();
        }
        if (isAsked(fight, saved) && goesNowhere((Answer) saved) && open.offers(GrantedAction.PASS.id())) {
            return Optional.of(List.of(open.answer(GrantedAction.PASS.id())));
        }
        List<? extends GameInput> answers = isAsked(fight, saved) ? allowing(open, fight) : answersTo(open, fight);
        List<List<GameInput>> ways = answers.stream()
                .flatMap(answer -> way(saved, fight.after(answer), questions - answers.size()).stream()
                        .map(rest -> Stream.<GameInput>concat(Stream.of(answer), rest.stream())
                                .toList()))
                .toList();
        return ways.size() == 1 ? Optional.of(ways.get(0)) : Optional.empty();
    }

    /** What may come first, when the saved question is open and its answer is refused. */
    private static List<? extends GameInput> allowing(Choice open, Fight fight) {
        // The last resort for a power that could be used from Prone.
        if (fight.arena.notes.contains(Arena.Note.EARLIER_RULES)
                && fight.arena.pending() instanceof Menu
                && open.offers(CommonPowers.STAND.id())) {
            return List.of(open.answer(CommonPowers.STAND.id()));
        }
        // A granted attack had its Role Boosts, such as a Blaster's area.
        if (fight.arena.pending() instanceof GrantedAction granted) {
            Fighter actor = fight.arena.get(granted.actor());
            return actor.profile.held.stream()
                    .map(HeldFeature::feature)
                    .filter(feature -> feature.id().equals("unboosted"))
                    .distinct()
                    .map(feature -> CombatCommands.end(actor.name(), feature))
                    .toList();
        }
        // The answer may be for the next one who is pulled.
        return isPullAllTheWay(fight) ? answersTo(open, fight) : List.of();
    }

    private static boolean isPullAllTheWay(Fight fight) {
        return fight.arena.pending() instanceof Destination pull && !pull.equals(pull.inFull());
    }

    private static List<Answer> answersTo(Choice open, Fight fight) {
        // Such a pull went all the way without asking.
        if (isPullAllTheWay(fight)) {
            return List.of(CombatPolicy.standard()
                    .choose(fight.viewFor(open.seat()), open)
                    .roll());
        }
        // A Skill Roll spent nothing.
        if (fight.arena.pending() instanceof SkillRolls.Asking) {
            return List.of(open.answer(open.options().get(0).id()));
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
        // A granted power that now has other forms was used as it is.
        String plain = open.options().get(0).id();
        if (fight.arena.pending() instanceof GrantedAction
                && open.options().stream().allMatch(form -> form.id().startsWith(plain))) {
            return List.of(open.answer(plain));
        }
        // An Interrupt that may now go to others fell on the creature that it answers.
        if (fight.arena.pending() instanceof AskingEffect.Asking asking
                && asking.effect() instanceof ChoiceWords.PickCreatures
                && asking.scope().incident().target() != Scope.NOBODY
                && asking.scope().incident().actor() == asking.scope().self()) {
            String target = fight.arena.get(asking.scope().incident().target()).id();
            if (open.offers(target)) {
                return List.of(open.answer(target));
            }
        }
        List<String> picks = DECLINING.stream().anyMatch(open::offers)
                ? DECLINING.stream().filter(open::offers).toList()
                : open.options().stream().map(ChoiceOption::id).toList();
        return open.fewest() > 1 || picks.size() > MOST_OPTIONS_TRIED
                ? List.of()
                : picks.stream().map(open::answer).toList();
    }
}
