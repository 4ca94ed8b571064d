package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.game.RefusalException;

/** What a character can start, and starting it. One test serves both the menu and the refusal. */
final class Calling {
    static final String TITLE = "What do you do?";

    private static final ImmutableMap<ChoiceOption, GameCommand> PERIODS = ImmutableMap.of(
            ChoiceOption.of("End the scene"), TableEdits.END_SCENE,
            ChoiceOption.of("End the day"), TableEdits.END_DAY,
            ChoiceOption.of("End the session"), TableEdits.END_SESSION);

    private Calling() {}

    /** The moves and hold that the sheet can use now. The game master can always let time pass. */
    static Question menu(Board board, PbtaSheet sheet) {
        List<ChoiceOption> options = new ArrayList<>();
        Scope scope = Scope.of(sheet.name(), "");
        if (sheet.isInPlay()) {
            board.movesOf(sheet).stream()
                    .filter(move -> move.isCallable()
                            && whyNot(board, move, scope.starting(move.id())).isEmpty())
                    .forEach(move -> options.add(LearningSteps.listed(move)));
            Offered.at(Optional.empty(), board, scope).stream()
                    .filter(offer -> offer.whyBarred(board).isEmpty())
                    .forEach(offer -> options.add(offer.option().listed()));
        }
        if (sheet.equals(board.shared())) {
            options.addAll(PERIODS.keySet());
        }
        return Question.among(
                        Topic.MENU, sheet.name(), TITLE, options, option -> option, option -> Optional.empty(), 1, 1)
                .optional();
    }

    static GameCommand commandFor(Board board, String actor, String pick) {
        return PERIODS.entrySet().stream()
                .filter(period -> period.getKey().id().equals(pick)
                        && actor.equals(board.shared().name()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseGet(() -> MoveCall.of(actor, pick));
    }

    private static Optional<String> whyNot(Board board, PbtaMove move, Scope scope) {
        if (!board.movesOf(board.sheet(scope.self())).contains(move)) {
            return Optional.of("is not one of their moves");
        }
        if (!move.isCallable()) {
            return Optional.of("is not a move that one starts: it applies by itself");
        }
        if (move.oncePer().isPresent() && board.hasState(move.usedState(), scope)) {
            return Optional.of("is used up until " + move.oncePer().get().text());
        }
        if (move.needsTarget()
                && scope.targets().isEmpty()
                && new OpeningFrame(scope).targets(board).options().isEmpty()) {
            return Optional.of("has no legal target");
        }
        Stream<Optional<String>> targets = move.target().stream()
                .flatMap(legal ->
                        scope.targets().stream().map(name -> board.unmet(legal, scope.withTargets(List.of(name)))));
        return board.whyForbidden(move.id(), scope)
                .or(() -> Stream.concat(
                                move.requirements().stream().map(condition -> board.unmet(condition, scope)), targets)
                        .flatMap(Optional::stream)
                        .findFirst());
    }

    static Scope scopeOf(Board board, MoveCall call) {
        PbtaSheet actor = board.sheet(call.actor());
        Glossary.checkFacts(board, call.facts());
        Scope scope = Scope.of(actor.name(), "")
                .withFacts(call.facts())
                .withTargets(call.targets().stream()
                        .map(name -> board.sheet(name).name())
                        .distinct()
                        .toList());
        return call.weapon().map(name -> scope.wielding(weapon(actor, name))).orElse(scope);
    }

    private static PbtaGear weapon(PbtaSheet actor, String name) {
        PbtaGear written = PbtaGear.parse(name);
        PbtaGear gear = written.isWeapon() ? written : actor.gear(name);
        if (!gear.isWeapon()) {
            throw new RulesException(Phrases.quoted(gear.name()) + " is not a weapon");
        }
        return gear;
    }

    /** Unchecked, any move of the game starts for anyone, as when asking for its odds. */
    static void start(Run run, MoveCall call, boolean isChecked) {
        Board board = run.board();
        Scope scope = scopeOf(board, call);
        PbtaSheet actor = board.sheet(scope.self());
        if (call.sender()
                .filter(seat -> !seat.isGameMaster() && !seat.equals(actor.seat()))
                .isPresent()) {
            throw new RefusalException(Refusal.WRONG_SEAT, actor.name() + " is played by " + actor.seat());
        }
        if (isChecked && !actor.isInPlay()) {
            throw new RefusalException(Refusal.ILLEGAL, actor.name() + " is out of play");
        }
        List<Offered> offers = Offered.at(Optional.empty(), board, scope);
        ChoiceOption wanted = find(board, actor, offers, call.what());
        List<Offered> matching = offers.stream()
                .filter(offer -> offer.option().id().equals(wanted.id()))
                .toList();
        if (matching.isEmpty()) {
            startMove(run, call, scope, board.game().move(wanted.id()), isChecked);
            return;
        }
        Offered offer = Collections.min(
                matching,
                Comparator.<Offered, Boolean>comparing(
                                each -> each.whyBarred(board).isPresent())
                        .thenComparing(
                                each -> !scope.targets().contains(each.scope().bound())));
        refuse(offer.whyBarred(board), actor.name(), wanted.label());
        place(run, scope, offer.scope().source());
        offer.take(run);
    }

    /** The actor's own moves and options are searched first, so that a name need not be unique in the game. */
    private static ChoiceOption find(Board board, PbtaSheet actor, List<Offered> offers, String what) {
        Map<String, ChoiceOption> known = new LinkedHashMap<>();
        offers.forEach(
                offer -> known.putIfAbsent(offer.option().id(), offer.option().listed()));
        board.movesOf(actor).forEach(move -> known.putIfAbsent(move.id(), LearningSteps.listed(move)));
        Catalogue<ChoiceOption> own =
                Catalogue.of("move or hold of " + actor.name(), known.values(), ChoiceOption::id, ChoiceOption::label);
        return own.find(what)
                .or(() -> board.game().moves().find(what).map(LearningSteps::listed))
                .orElseGet(() -> own.get(what));
    }

    private static void startMove(Run run, MoveCall call, Scope from, PbtaMove move, boolean isChecked) {
        Board board = run.board();
        Scope scope = from.starting(move.id())
                .withStat(call.stat().map(board.game()::statId).orElse(""));
        if (isChecked) {
            refuse(whyNot(board, move, scope), scope.self(), move.name());
        }
        run.push(new OpeningFrame(place(run, scope, move.id())));
    }

    private static void refuse(Optional<String> reason, String actor, String what) {
        if (reason.isPresent()) {
            throw new RefusalException(Refusal.ILLEGAL, "for " + actor + ", " + what + " " + reason.get());
        }
    }

    /** A move aimed at someone whose roll or harm is in question steps in there. Any other opens on its own. */
    private static Scope place(Run run, Scope scope, String source) {
        for (OpenMove open : run.board().open()) {
            if (open.top() instanceof Window.Subject subject
                    && scope.targets().contains(subject.scope().self())) {
                run.select(open.number());
                run.pop();
                run.push(subject.withWindow(subject.window().after(scope.self(), source)));
                return scope.withFoe(subject.scope().foe());
            }
        }
        run.open(scope.self(), source);
        return scope;
    }
}
