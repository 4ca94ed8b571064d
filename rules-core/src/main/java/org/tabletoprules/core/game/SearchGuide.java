package org.tabletoprules.core.game;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.RulesException;

/**
 * What a game tells {@link Policy#searching} about one choice. A score is enough for a game without secrets.
 *
 * @param <G> the type of the game
 */
@FunctionalInterface
public interface SearchGuide<G extends Game<G>> {
    /** How well a position stands for whoever has the choice, on any scale. It is over, or {@link #isFarEnough}. */
    double score(G position);

    /** Whether to score a position before the game is over. Whatever it says, a trial stops after 1,000 steps. */
    default boolean isFarEnough(G position) {
        return false;
    }

    /** Plays every seat in the trials. Its own answer stands unless another is clearly better. */
    default Policy<G> quickPolicy(G view) {
        return view.defaultPolicy();
    }

    /** The answers worth trying, the likeliest first, since the effort may not reach to the last. */
    default List<Answer> candidates(G view, Choice choice) {
        if (choice.fewest() == 1 && choice.most() == 1) {
            return Lists.transform(choice.options(), option -> choice.answer(option.id()));
        }
        Roll<Answer> any = Policy.random().choose(view, choice);
        Roller roller = Roller.seeded(0);
        return Stream.generate(() -> any.roll(roller)).limit(200).distinct().toList();
    }

    /**
     * A position that the view may stand for, and that can be played on. Deal hidden cards at random, but take back the
     * other seats' secret picks, so that they are asked again. A game that overrides {@link Game#viewFor} must give this.
     */
    default Roll<G> guess(G view) {
        if (Stream.of(view.getClass().getMethods())
                .anyMatch(method -> method.getName().equals("viewFor") && method.getDeclaringClass() != Game.class)) {
            throw new RulesException("this game keeps secrets, so a search cannot play on from a view: override"
                    + " Game.guideFor, with a SearchGuide whose guess(view) fills in what the view hides");
        }
        return Roll.constant(view);
    }

    /** A guess with the seat's own secret picks taken back too. Give this if it makes several that are shown together. */
    default G withoutOwnPicks(G guess) {
        return guess;
    }

    /** The steps that {@link Policy#searching()} spends on the choice. */
    default int effort() {
        return 20_000;
    }

    /** By how many standard errors an answer must beat that of the {@link #quickPolicy} to replace it. */
    default double margin() {
        return 2;
    }
}
