package org.tabletoprules.pbta.engine;

import com.google.common.collect.Sets;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.game.RefusalException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.rules.NamedRules;
import org.tabletoprules.pbta.text.MoveParts;
import org.tabletoprules.pbta.text.Phrases;

/** What a character can start, and starting it. One test serves both the menu and the refusal. */
public final class MoveCalls {

    private MoveCalls() {}

    /** The moves and hold that the sheet can use now. */
    public static List<ChoiceOption> startable(Board board, PbtaSheet sheet) {
        Scope scope = Scope.of(sheet.name(), "");
        Stream<ChoiceOption> moves = board.movesOf(sheet).stream()
                .filter(move -> move.isCallable()
                        && whyNotNow(board, move, scope.starting(move.id())).isEmpty())
                .map(Question::listed);
        Stream<ChoiceOption> offers = OpenOffer.at(Optional.empty(), board, scope).stream()
                .filter(offer -> offer.whyBarred(board).isEmpty())
                .map(offer -> offer.option().listed());
        return Stream.concat(moves, offers)
                .filter(option -> isAble(board, sheet, option.id()))
                .toList();
    }

    private static boolean isAble(Board board, PbtaSheet sheet, String id) {
        return sheet.isInPlay() || board.movesOutOfPlay(sheet.name()).contains(id);
    }

    private static Optional<String> whyNot(Board board, PbtaMove move, Scope scope) {
        if (!board.movesOf(board.sheet(scope.self())).contains(move)) {
            return Optional.of("is not one of their moves");
        }
        if (!move.isCallable()) {
            return Optional.of("is not a move that one starts: it applies by itself");
        }
        return whyNotNow(board, move, scope);
    }

    private static Optional<String> whyNotNow(Board board, PbtaMove move, Scope scope) {
        if (move.oncePer().isPresent() && board.hasState(NamedRules.usedState(move.id()), scope)) {
            return Optional.of(
                    "is used up until " + Phrases.moment(move.oncePer().get()));
        }
        if (move.needsTarget()
                && scope.targets().isEmpty()
                && new OpeningFrame(scope).legalTargets(board).findAny().isEmpty()) {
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

    /** The id of the move or option that the call names. It refuses a call with any name that the table lacks. */
    public static String idOf(Board board, MoveCall call) {
        Scope scope = scopeOf(board, call);
        return find(board, board.sheet(scope.self()), OpenOffer.at(Optional.empty(), board, scope), call.what(), true)
                .id();
    }

    /** Refuses a call that names more targets than its move has, or that aims hold at someone whom it is not over. */
    public static void checkTargets(Board board, MoveCall call) {
        Scope scope = scopeOf(board, call);
        if (!scope.targets().isEmpty()) {
            meant(board, scope, OpenOffer.at(Optional.empty(), board, scope), idOf(board, call))
                    .ifPresent(offer -> refuse(
                            offer.whyMisaimed(board),
                            scope.self(),
                            offer.option().listed().label()));
        }
        if (scope.targets().size() > 1) {
            board.rulebook().moves().find(idOf(board, call)).ifPresent(move -> {
                int most = move.mostTargets().orElse(Integer.MAX_VALUE);
                refuse(
                        Optional.of("has at most " + Wording.counted(most, "target"))
                                .filter(why -> scope.targets().size() > most),
                        scope.self(),
                        move.name());
            });
        }
    }

    private static Scope scopeOf(Board board, MoveCall call) {
        PbtaSheet actor = board.sheet(call.actor());
        if (call.sender()
                .filter(seat -> !seat.isGameMaster() && !seat.equals(actor.seat()))
                .isPresent()) {
            throw new RefusalException(Refusal.WRONG_SEAT, actor.name() + " is played by " + actor.seat());
        }
        Scope scope = Scope.of(actor.name(), "")
                .withFacts(call.facts())
                .withTargets(call.targets().stream()
                        .map(name -> board.sheet(name).name())
                        .distinct()
                        .toList());
        return call.weapon().map(name -> scope.wielding(weapon(actor, name))).orElse(scope);
    }

    private static PbtaGear weapon(PbtaSheet actor, String name) {
        PbtaGear written = PbtaGear.parseStored(name);
        PbtaGear gear = written.isWeapon() ? written : actor.gear(name);
        if (!gear.isWeapon()) {
            throw new RulesException(Wording.quoted(gear.name()) + " is not a weapon");
        }
        return gear;
    }

    /** Unchecked, any move of the game starts for anyone, as when asking for its odds. */
    public static void start(Run run, MoveCall call, boolean isChecked) {
        Board board = run.board();
        Scope scope = scopeOf(board, call);
        PbtaSheet actor = board.sheet(scope.self());
        if (isChecked && !isAble(board, actor, Names.id(call.what()))) {
            throw new RefusalException(Refusal.ILLEGAL, actor.name() + " is out of play");
        }
        List<OpenOffer> offers = OpenOffer.at(Optional.empty(), board, scope);
        ChoiceOption wanted = find(board, actor, offers, call.what(), !isChecked);
        OpenOffer offer = meant(board, scope, offers, wanted.id()).orElse(null);
        if (offer == null) {
            startMove(run, call, scope, board.move(wanted.id()), isChecked);
            return;
        }
        refuse(offer.whyBarred(board), actor.name(), wanted.label());
        place(run, scope, offer.scope().source());
        offer.take(run);
    }

    /** A call with no target is the only way to reach hold over someone with no sheet. */
    private static Optional<OpenOffer> meant(Board board, Scope scope, List<OpenOffer> offers, String id) {
        return offers.stream()
                .filter(offer -> offer.option().id().equals(id))
                .min(Comparator.<OpenOffer, Boolean>comparing(
                                each -> each.whyBarred(board).isPresent())
                        .thenComparing(each -> scope.targets().isEmpty()
                                ? !each.scope().bound().isEmpty()
                                : !scope.targets().contains(each.scope().bound())));
    }

    /** The actor's own moves and options are searched first, so that a name need not be unique in the game. */
    private static ChoiceOption find(
            Board board, PbtaSheet actor, List<OpenOffer> offers, String what, boolean findsSecrets) {
        Map<String, ChoiceOption> known = new LinkedHashMap<>();
        offers.forEach(
                offer -> known.putIfAbsent(offer.option().id(), offer.option().listed()));
        board.movesOf(actor).forEach(move -> known.putIfAbsent(move.id(), Question.listed(move)));
        Catalogue<ChoiceOption> own =
                Catalogue.of("move or hold of " + actor.name(), known.values(), ChoiceOption::id, ChoiceOption::label);
        return own.find(what)
                .or(() -> board.rulebook()
                        .moves()
                        .find(what)
                        .filter(move ->
                                findsSecrets || !actor.isPlayerCharacter() || !Secrets.isSecretMove(board, move.id()))
                        .map(Question::listed))
                .orElseGet(() -> own.get(what));
    }

    private static void startMove(Run run, MoveCall call, Scope from, PbtaMove move, boolean isChecked) {
        Board board = run.board();
        Scope scope = from.starting(move.id())
                .withStat(call.stat().map(board.rulebook().stats()::id).orElse(""));
        if (isChecked) {
            refuse(whyNot(board, move, scope).or(() -> whyNotAtTheHarm(board, move, scope)), scope.self(), move.name());
        }
        OpeningFrame opening = new OpeningFrame(place(run, scope, move.id()));
        opening.checkStat(board);
        run.push(opening);
    }

    /** A target who faces harm is also tested as an offer would be, with that harm's tags, attacker and move. */
    private static Optional<String> whyNotAtTheHarm(Board board, PbtaMove move, Scope scope) {
        if (move.target().isEmpty()
                || !(steppedInto(board, scope).map(OpenMove::top).orElse(null) instanceof SufferingFrame harm)) {
            return Optional.empty();
        }
        Scope seen = harm.standing(board)
                .withSelf(scope.self())
                .withTargets(List.of(harm.scope().self()))
                .withFacts(scope.facts())
                .withTags(Sets.union(harm.scope().tags(), scope.tags()));
        return board.unmet(move.target().get(), seen);
    }

    private static void refuse(Optional<String> reason, String actor, String what) {
        if (reason.isPresent()) {
            throw new RefusalException(Refusal.ILLEGAL, "for " + actor + ", " + what + " " + reason.get());
        }
    }

    private static Optional<OpenMove> steppedInto(Board board, Scope scope) {
        return board.open().stream()
                .filter(open -> open.top() instanceof OfferWindow.Subject subject
                        && scope.targets().contains(subject.scope().self()))
                .findFirst();
    }

    /** A move that asks whether its target faces harm steps in even if that target was picked after it opened. */
    static Scope placeOnceAimed(Run run, Scope scope) {
        Board board = run.board();
        PbtaMove move = board.move(scope.move());
        boolean stepsIn = steppedInto(board, scope).filter(run::canSwitchTo).isPresent()
                && MoveParts.within(move.target().orElseThrow())
                        .anyMatch(word -> word.kind().equals("faces-harm"))
                && whyNotAtTheHarm(board, move, scope).isEmpty();
        return stepsIn ? place(run, scope, move.id()) : scope;
    }

    /** A move aimed at someone whose roll or harm is in question steps in there. Any other opens on its own. */
    private static Scope place(Run run, Scope scope, String source) {
        Optional<OpenMove> open = steppedInto(run.board(), scope);
        if (open.isEmpty()) {
            run.open(scope.self(), source);
            return scope;
        }
        run.select(open.get().number());
        OfferWindow.Subject subject = (OfferWindow.Subject) run.pop();
        run.push(subject.withWindow(subject.window().after(scope.self(), source)));
        return scope.withFoe(subject.foe(run.board()))
                .withVictim(subject.scope().victim());
    }
}
