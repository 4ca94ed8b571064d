package org.tabletoprules.strike.combat.heroes.words;

import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.Destination.OnCourse;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.words.FeatureWords.PickStatus;
import org.tabletoprules.strike.combat.words.FeatureWords.Remedy;
import org.tabletoprules.strike.combat.words.FeatureWords.Which;

/** What only the Necromancer's Gifts need. */
public final class NecromancerWords {
    public static final When HAS_SAVE_ENDS_STATUS =
            When.possible(new PickStatus(Who.YOU, Which.THAT_A_SAVE_ENDS, Remedy.SAVE_AGAINST).toEffect());

    private NecromancerWords() {}

    @Word(id = "keep-to-course", doc = "Lengthens the move at hand, if it has a course to keep to.")
    public record KeepToCourse(@Key("squares") Amount squares) implements Effect {
        private static Optional<OnCourse> course(Arena arena, Scope scope) {
            return arena.stack.stream()
                    .flatMap(frame -> frame instanceof OnCourse course ? Stream.of(course) : Stream.empty())
                    .filter(course -> course.depth() == scope.incident().depth())
                    .findFirst();
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return course(arena, scope).isPresent();
        }

        @Override
        public void run(Arena arena, Scope scope) {
            course(arena, scope).ifPresent(course -> arena.then(course.onward(arena.valueOf(squares, scope))));
        }

        @Override
        public String text() {
            return "the move goes on for " + Grammar.distance(squares) + " on the same course";
        }
    }
}
