package org.tabletoprules.pbta.words;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveTier;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Condition;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Phrases;
import org.tabletoprules.pbta.text.Roles;
import org.tabletoprules.pbta.text.Tags;

/** Conditions about the move or the harm in hand. */
public final class SituationConditions {
    private SituationConditions() {}

    @Word(id = "fact", doc = "The call states a fact, or it is a state of yours or of the group's.")
    public record Fact(@Key(value = "fact", names = "fact") String fact) implements Condition {
        public Fact {
            fact = MoveNames.id(fact);
        }

        @Override
        public boolean test(Board board, Scope scope) {
            return board.filled(fact, scope).stream()
                    .anyMatch(id -> scope.facts().contains(id)
                            || board.hasState(id, scope)
                            || board.hasState(id, scope.seenBy(board.shared().name())));
        }

        @Override
        public String negatedText() {
            return "\"" + MoveNames.words(fact) + "\" does not apply";
        }

        @Override
        public String toString() {
            return "\"" + MoveNames.words(fact) + "\" applies";
        }
    }

    @Word(id = "making", doc = "The move being made is one of these.")
    public record Making(
            @Key(value = "moves", names = "move") ImmutableList<String> moves) implements Condition {
        public Making {
            moves = MoveNames.ids(moves);
        }

        @Override
        public boolean test(Board board, Scope scope) {
            return moves.stream().anyMatch(move -> board.filled(move, scope).contains(scope.move()));
        }

        @Override
        public String negatedText() {
            return "the move is not " + Phrases.moves(moves);
        }

        @Override
        public String toString() {
            return "the move is " + Phrases.moves(moves);
        }
    }

    @Word(id = "scored", doc = "The roll in hand has one of these results.")
    public record Scored(@Key("tiers") ImmutableList<MoveTier> tiers) implements Condition {
        @Override
        public boolean test(Board board, Scope scope) {
            return scope.tier().filter(tiers::contains).isPresent();
        }

        @Override
        public String toString() {
            return "the result is " + Phrases.tiers(tiers);
        }
    }

    @Word(id = "rolled-with", doc = "The roll in hand uses a stat.")
    public record RolledWith(
            @Key(value = "stat", names = "stat") String stat) implements Condition {
        public RolledWith {
            stat = MoveNames.id(stat);
        }

        @Override
        public boolean test(Board board, Scope scope) {
            return board.filled(stat, scope).contains(scope.stat());
        }

        @Override
        public String toString() {
            return "the roll uses " + MoveNames.title(stat);
        }
    }

    @Word(id = "tagged", doc = "The weapon or harm in hand has a tag, or the weapon has that name.")
    public record Tagged(@Key(value = "tag", names = "item") String tag) implements Condition {
        public Tagged {
            tag = MoveNames.id(tag);
        }

        @Override
        public boolean test(Board board, Scope scope) {
            return board.filled(tag, scope).stream().map(Tags::id).anyMatch(scope.tags()::contains);
        }

        @Override
        public String negatedText() {
            return "the attack is not " + MoveNames.words(tag);
        }

        @Override
        public String toString() {
            return "the attack is " + MoveNames.words(tag);
        }
    }

    @Word(id = "faces-harm", doc = "The harm in hand is about to reach a character, and can still be changed.")
    public record FacesHarm(
            @Key(value = "who", orElse = "self") MoveRole who) implements Condition {
        @Override
        public boolean test(Board board, Scope scope) {
            return board.namesOf(who, scope).contains(scope.victim());
        }

        @Override
        public String negatedText() {
            return Roles.is(who) + " not about to suffer harm";
        }

        @Override
        public String toString() {
            return Roles.is(who) + " about to suffer harm";
        }
    }
}
