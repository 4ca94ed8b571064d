package org.tabletoprules.pbta.engine;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.pbta.LastingRule;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.rules.NamedRules;

/** The start of a move: it settles the target, then the weapon, and lays out the rest. */
public record OpeningFrame(Scope scope, boolean isAimed) implements Frame {

    private static final ChoiceOption NOBODY = ChoiceOption.of("off-the-table", "Someone with no sheet");

    public OpeningFrame(Scope scope) {
        this(scope, !scope.targets().isEmpty());
    }

    private PbtaMove move(Board board) {
        return board.move(scope.move());
    }

    /**
     * The other side comes first, so that the default is not a friend. The game master's own moves
     * also reach those who are out of play.
     */
    private Question targets(Board board) {
        PbtaMove move = move(board);
        List<ChoiceOption> options =
                new ArrayList<>(legalTargets(board).map(Question::listed).toList());
        if (!move.needsTarget()
                && !board.sheets().keySet().stream().map(Names::id).toList().contains(NOBODY.id())) {
            options.add(NOBODY);
        }
        boolean isPlayer = board.sheet(scope.self()).isPlayerCharacter();
        options.sort(Comparator.comparingInt(option ->
                option.equals(NOBODY) ? 1 : board.sheet(option.label()).isPlayerCharacter() == isPlayer ? 2 : 0));
        return Question.of(Topic.TARGET, scope.self(), "Target", options, 1, 1);
    }

    Stream<PbtaSheet> legalTargets(Board board) {
        MoveCondition legal = move(board).target().orElseThrow();
        boolean reachesAll = scope.self().equals(board.shared().name());
        return board.characters()
                .filter(sheet -> (reachesAll || sheet.isInPlay())
                        && Secrets.mayList(board, scope.self(), sheet.name())
                        && board.test(legal, scope.withTargets(List.of(sheet.name()))));
    }

    @Override
    public List<Question> questions(Board board) {
        PbtaMove move = move(board);
        List<Question> needed = new ArrayList<>();
        if (!isAimed && move.target().isPresent()) {
            needed.add(targets(board));
        }
        if (move.usesWeapon() && scope.weapon().isEmpty()) {
            needed.add(Question.ofWeapon(board.sheet(scope.self()), gear -> true));
        }
        return needed.stream()
                .filter(each -> !each.options().isEmpty())
                .limit(1)
                .toList();
    }

    @Override
    public void answer(Run run, Question question, List<String> picks) {
        OpeningFrame next = answered(run.board(), question, picks.get(0));
        run.push(
                question.topic() == Topic.TARGET
                        ? new OpeningFrame(MoveCalls.placeOnceAimed(run, next.scope), true)
                        : next);
    }

    /** Refuses a stat that no target or weapon would allow, which would leave a question with no legal answer. */
    void checkStat(Board board) {
        if (!scope.stat().isEmpty() && move(board).roll().isPresent() && !allowsStat(board)) {
            new RollPlan(board, RollFrame.of(scope)).checkStat();
        }
    }

    private boolean allowsStat(Board board) {
        return questions(board).stream()
                .findFirst()
                .map(question -> question.options().stream()
                        .anyMatch(
                                option -> answered(board, question, option.id()).allowsStat(board)))
                .orElseGet(() -> new RollPlan(board, RollFrame.of(scope)).allowsStat());
    }

    private OpeningFrame answered(Board board, Question question, String pick) {
        Scope known = scope;
        if (question.topic() == Topic.WEAPON) {
            known = scope.wielding(board.sheet(scope.self()).gear(pick));
        } else if (!pick.equals(NOBODY.id()) || !question.options().contains(NOBODY)) {
            known = scope.withTargets(List.of(board.sheet(pick).name()));
        }
        return new OpeningFrame(known, true);
    }

    @Override
    public void proceed(Run run) {
        PbtaMove move = move(run.board());
        if (!move.isAutomatic() || move.roll().isPresent()) {
            LastingRules.revealTargets(run, scope);
            run.tell().moveStarted(move, scope);
        }
        move.oncePer().ifPresent(period -> {
            PbtaSheet sheet = run.sheet(scope.self());
            LastingRule used =
                    new LastingRule(move.id(), new NamedRules.State(NamedRules.usedState(move.id())).until(period), "");
            run.put(sheet.withLasting(Iterables.concat(sheet.lasting(), List.of(used))));
        });
        if (move.roll().isPresent()) {
            RollFrame roll = RollFrame.of(scope);
            new RollPlan(run.board(), roll).checkStat();
            run.push(roll);
            run.push(new MomentFrame(MoveMoment.YOU_WILL_ROLL, scope));
        }
        run.next(move.effects(), scope);
    }
}
