package org.tabletoprules.pbta.words;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Condition;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Roles;

/** Conditions about a character. For a role of several, one is enough. */
public final class CharacterConditions {
    private CharacterConditions() {}

    private static boolean anyOf(
            MoveRole who, String key, Board board, Scope scope, BiPredicate<PbtaSheet, String> test) {
        List<String> ids = board.filled(key, scope);
        return board.sheetsOf(who, scope).stream()
                .anyMatch(sheet -> ids.stream().anyMatch(id -> test.test(sheet, id)));
    }

    @Word(id = "is", doc = "A character is of a kind or playbook, or in a state.")
    public record Is(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "name", names = "state") String name) implements Condition {
        public Is {
            name = MoveNames.id(name);
        }

        @Override
        public boolean test(Board board, Scope scope) {
            return anyOf(
                    who,
                    name,
                    board,
                    scope,
                    (sheet, id) -> sheet.playbook().equals(id)
                            || sheet.kindsAndStates().contains(id)
                            || board.hasState(id, scope.seenBy(sheet.name())));
        }

        @Override
        public String negatedText() {
            return Roles.is(who) + " not " + MoveNames.words(name);
        }

        @Override
        public String toString() {
            return Roles.is(who) + " " + MoveNames.words(name);
        }
    }

    @Word(id = "is-player", doc = "A character is a player's.")
    public record IsPlayer(
            @Key(value = "who", orElse = "self") MoveRole who) implements Condition {
        @Override
        public boolean test(Board board, Scope scope) {
            return board.sheetsOf(who, scope).stream().anyMatch(PbtaSheet::isPlayerCharacter);
        }

        @Override
        public String negatedText() {
            return Roles.is(who) + " not a player character";
        }

        @Override
        public String toString() {
            return Roles.is(who) + " a player character";
        }
    }

    @Word(id = "same", doc = "Two roles share a character.")
    public record Same(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "other", orElse = "self") MoveRole other) implements Condition {
        @Override
        public boolean test(Board board, Scope scope) {
            return !Collections.disjoint(board.namesOf(who, scope), board.namesOf(other, scope));
        }

        @Override
        public String negatedText() {
            return Roles.is(who) + " not " + Roles.text(other);
        }

        @Override
        public String toString() {
            return Roles.is(who) + " " + Roles.text(other);
        }
    }

    @Word(id = "knows", doc = "A character has a move.")
    public record Knows(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "move", names = "move") String move) implements Condition {
        public Knows {
            move = MoveNames.id(move);
        }

        @Override
        public boolean test(Board board, Scope scope) {
            return anyOf(
                    who,
                    move,
                    board,
                    scope,
                    (sheet, id) -> board.movesOf(sheet).stream()
                            .anyMatch(known -> known.id().equals(id)));
        }

        @Override
        public String negatedText() {
            return Roles.does(who, "lack") + " the move " + MoveNames.named(move);
        }

        @Override
        public String toString() {
            return Roles.has(who) + " the move " + MoveNames.named(move);
        }
    }

    @Word(id = "carries", doc = "A character has gear with a name or tag.")
    public record Carries(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "gear", names = "item") String gear) implements Condition {
        public Carries {
            gear = MoveNames.id(gear);
        }

        @Override
        public boolean test(Board board, Scope scope) {
            return anyOf(
                    who,
                    gear,
                    board,
                    scope,
                    (sheet, id) -> sheet.gear().stream()
                            .anyMatch(
                                    item -> item.id().equals(id) || item.tags().contains(id)));
        }

        @Override
        public String negatedText() {
            return Roles.has(who) + " no " + MoveNames.words(gear) + " gear";
        }

        @Override
        public String toString() {
            return Roles.has(who) + " " + MoveNames.words(gear) + " gear";
        }
    }

    @Word(id = "has-trait", doc = "A character has a trait, or one value of it.")
    public record HasTrait(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "trait", names = "trait") String trait,
            @Key(value = "value", names = "value") Optional<String> value)
            implements Condition {
        public HasTrait {
            trait = MoveNames.id(trait);
            value = value.map(MoveNames::id);
        }

        @Override
        public boolean test(Board board, Scope scope) {
            return anyOf(
                    who,
                    trait,
                    board,
                    scope,
                    (sheet, id) -> value.isEmpty()
                            ? !Sheets.trait(sheet, id).isEmpty()
                            : board.filled(value.get(), scope).stream()
                                    .anyMatch(wanted -> Sheets.hasTrait(sheet, id, wanted)));
        }

        @Override
        public String negatedText() {
            return value.map(wanted -> Roles.owning(who, MoveNames.words(trait)) + " lacks " + MoveNames.words(wanted))
                    .orElse(Roles.has(who) + " no " + MoveNames.words(trait));
        }

        @Override
        public String toString() {
            return value.map(wanted ->
                            Roles.owning(who, MoveNames.words(trait)) + " includes " + MoveNames.words(wanted))
                    .orElse(Roles.has(who) + " any " + MoveNames.words(trait));
        }
    }
}
