package org.tabletoprules.pbta.rules;

import com.google.common.math.IntMath;
import java.util.Optional;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.text.MoveNames;

/** Rules that other words look up by name. */
public final class NamedRules {
    private NamedRules() {}

    /** The state of having used a move that is barred for a while afterwards. */
    public static String usedState(String move) {
        return "used-" + move;
    }

    @Word(id = "state", doc = "A named state, for conditions to find.")
    public record State(
            @Key(value = "name", names = "state") String name) implements Rule.Noun, Rule.Single {
        public State {
            name = MoveNames.id(name);
        }

        @Override
        public String toString() {
            return MoveNames.words(name);
        }
    }

    @Word(id = "tally", doc = "Adds to a stat, or to a number that other rules read.")
    public record Tally(
            @Key(value = "name", names = "tally") String name,
            @Key(value = "amount", orElse = "0") int amount) implements Rule.Noun {
        public Tally {
            name = MoveNames.id(name);
        }

        @Override
        public Optional<MoveRule> plus(MoveRule other) {
            return other instanceof Tally more && more.name.equals(name)
                    ? Optional.of(new Tally(name, IntMath.saturatedAdd(amount, more.amount)))
                    : Optional.empty();
        }

        @Override
        public String toString() {
            return Wording.signed(amount) + " " + MoveNames.title(name);
        }
    }

    @Word(id = "forbid", doc = "Bars a move, an option or healing on a track.")
    public record Forbid(@Key(value = "name", names = "ban") String name) implements Rule.Single {
        public Forbid {
            name = MoveNames.id(name);
        }

        @Override
        public String toString() {
            return name.startsWith("healing-")
                    ? "nothing heals your " + MoveNames.title(name.substring("healing-".length()))
                    : "you cannot use " + MoveNames.named(name);
        }
    }

    @Word(id = "even-out-of-play", doc = "A move can be started by one who is out of play.")
    public record EvenOutOfPlay(
            @Key(value = "move", names = "move") String move) implements Rule.Single {
        public EvenOutOfPlay {
            move = MoveNames.id(move);
        }

        @Override
        public String toString() {
            return "you can use " + MoveNames.named(move) + " even while out of play";
        }
    }
}
