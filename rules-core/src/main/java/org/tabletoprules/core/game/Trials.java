package org.tabletoprules.core.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.solver.Work;

/** Plays a game on from one view, for one choice, and counts the steps. Trials of one number share their guess and dice. */
final class Trials<G extends Game<G>> {
    private static final int MOST_STEPS = 1_000;

    final G view;
    final Choice choice;
    final SearchGuide<G> guide;
    final Policy<G> quick;
    final int effort;
    long steps;

    private final Roll<G> guess;
    private final @Nullable ToDoubleBiFunction<G, Seat> ownScore;
    private final @Nullable SearchTree<G> tree;

    Trials(G view, Choice choice, OptionalInt effort, @Nullable ToDoubleBiFunction<G, Seat> ownScore) {
        this.view = view;
        this.choice = choice;
        this.ownScore = ownScore;
        this.guide = view.guideFor(choice);
        this.effort = effort.orElse(guide.effort());
        this.guess = guide.guess(view);
        Policy<G> given = guide.quickPolicy(view);
        this.quick = given instanceof SearchingPolicy ? Policy.random() : given;
        this.tree = quick.equals(Policy.random()) ? new SearchTree<>(this::scoreOf) : null;
    }

    /** Whether the game has a policy of its own, whose answer deserves the benefit of the doubt. */
    boolean hasPolicy() {
        return tree == null;
    }

    G guess(int trial) {
        return guess.roll(roller(trial, "guess", 0));
    }

    /** Each roll and choice has its own stream, so that it falls the same way whatever was done before it. */
    Roller roller(int trial, String id, int times) {
        return Roller.seeded(((long) id.hashCode() << 32) + choice.id().hashCode() + trial, (long) times << 20);
    }

    /** The score after giving these answers as soon as their choices are open, and playing on. */
    double play(int trial, G start, List<Answer> answers) {
        Work.stopIfInterrupted();
        Map<String, Integer> met = new HashMap<>();
        G game = start;
        int given = 0;
        boolean isHurried = false;
        long first = steps;
        long last = first + MOST_STEPS;
        while (steps < last && !game.isOver()) {
            boolean hasAnswered = steps > first && given == answers.size();
            if (hasAnswered && isFarEnough(game)) {
                break;
            }
            if (hasAnswered && !isHurried) {
                isHurried = true;
                game = game.playedOn(
                        quick,
                        id -> roller(trial, id, met.merge(id, 1, Integer::sum)),
                        state -> !isFarEnough(state) && steps++ < last,
                        EventSink.unread());
                continue;
            }
            steps++;
            Choice awaited = given < answers.size() ? open(game, answers.get(given)) : null;
            if (awaited != null) {
                game = game.answered(awaited, answers.get(given++), EventSink.unread());
                continue;
            }
            Optional<PendingRoll<G>> dice = game.pendingRoll();
            Choice next = dice.isPresent() ? null : game.firstChoice();
            String id = next == null ? dice.orElseThrow().id() : next.id();
            Roller roller = roller(trial, id, met.merge(id, 1, Integer::sum));
            game = next == null
                    ? dice.orElseThrow().resolve(roller, EventSink.unread())
                    : game.answered(next, answer(game, next, roller), EventSink.unread());
        }
        steps++;
        if (tree != null) {
            tree.learn(game);
        }
        double score = ownScore == null ? guide.score(game) : ownScore.applyAsDouble(game, choice.seat());
        if (!Double.isFinite(score)) {
            throw new RulesException("a search needs a finite score, got " + score);
        }
        return score;
    }

    private boolean isFarEnough(G game) {
        return ownScore == null && guide.isFarEnough(game);
    }

    private static @Nullable Choice open(Game<?> game, Answer answer) {
        for (Choice open : game.choices()) {
            if (open.id().equals(answer.choiceId()) && open.seat().equals(answer.seat())) {
                return open;
            }
        }
        return null;
    }

    private Answer answer(G game, Choice asked, Roller roller) {
        Answer learnt = tree == null || asked.isSecret() ? null : tree.answer(game.viewFor(asked.seat()), asked);
        return learnt != null ? learnt : game.ask(quick, asked).roll(roller);
    }

    private ToDoubleFunction<G> scoreOf(G position, Choice asked) {
        ToDoubleBiFunction<G, Seat> own = ownScore;
        return own == null ? position.guideFor(asked)::score : last -> own.applyAsDouble(last, asked.seat());
    }
}
