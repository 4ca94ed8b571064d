package org.tabletoprules.pbta.words;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import java.util.Comparator;
import java.util.Optional;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveAmount;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveWord;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.engine.Amount;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.engine.Tracks;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Roles;

/** The amounts. */
public final class Amounts {
    private Amounts() {}

    @Word(id = "constant", doc = "A whole number.")
    public record Constant(
            @Key(value = "number", orElse = "0") int number) implements Amount {
        @Override
        public int value(Board board, Scope scope) {
            return number;
        }

        @Override
        public String toString() {
            return String.valueOf(number);
        }
    }

    @Word(id = "marks", doc = "The marks on a track, or 0 without it.")
    public record Marks(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "track", names = "track") String track) implements Amount {
        public Marks {
            track = MoveNames.id(track);
        }

        @Override
        public int value(Board board, Scope scope) {
            return trackOf(who, track, board, scope).map(PbtaTrack::marks).orElse(0);
        }

        @Override
        public String toString() {
            return Roles.owning(who, MoveNames.title(track));
        }
    }

    @Word(id = "size", doc = "The boxes of a track, or 0 for a counter.")
    public record Size(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "track", names = "track") String track) implements Amount {
        public Size {
            track = MoveNames.id(track);
        }

        @Override
        public int value(Board board, Scope scope) {
            return trackOf(who, track, board, scope).map(PbtaTrack::size).orElse(0);
        }

        @Override
        public String toString() {
            return "the size of " + Roles.owning(who, MoveNames.title(track));
        }
    }

    /** Of the tracks that a name with a blank stands for, the one with the most marks. */
    static Optional<PbtaTrack> trackOf(MoveRole who, String track, Board board, Scope scope) {
        return board.firstOf(who, scope)
                .flatMap(sheet -> board.filled(track, scope).stream()
                        .flatMap(id -> Sheets.track(Tracks.ownerOf(board, sheet, id), id).stream())
                        .max(Comparator.comparingInt(PbtaTrack::marks)));
    }

    @Word(id = "tallied", doc = "The sum of a character's tallies of one name.")
    public record Tallied(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "name", names = "tally") String name) implements Amount {
        public Tallied {
            name = MoveNames.id(name);
        }

        @Override
        public int value(Board board, Scope scope) {
            return board.firstOf(who, scope)
                    .map(sheet -> board.tally(name, scope.seenBy(sheet.name())))
                    .orElse(0);
        }

        @Override
        public String toString() {
            return Roles.owning(who, MoveNames.words(name));
        }
    }

    @Word(id = "headcount", doc = "How many characters at the table fill a role.")
    public record Headcount(
            @Key(value = "who", orElse = "self") MoveRole who) implements Amount {
        @Override
        public int value(Board board, Scope scope) {
            return board.sheetsOf(who, scope).size();
        }

        @Override
        public String toString() {
            return "the number of " + noun();
        }

        String noun() {
            return MoveNames.words(who.id()) + (who.id().endsWith("s") ? "" : "s");
        }
    }

    @Word(id = "in-hand", doc = "The total of the roll in hand, or the harm, healing or marks that a moment is about.")
    public record InHand() implements Amount {
        @Override
        public int value(Board board, Scope scope) {
            return scope.amount();
        }

        @Override
        public String toString() {
            return "the amount";
        }
    }

    @Word(id = "sum", doc = "Several amounts added up.")
    public record Sum(@Key("amounts") ImmutableList<MoveAmount> amounts) implements Amount {
        @Override
        public int value(Board board, Scope scope) {
            return Ints.saturatedCast(amounts.stream()
                    .mapToLong(amount -> board.value(amount, scope))
                    .sum());
        }

        @Override
        public String toString() {
            return amounts.stream().map(MoveWord::text).collect(joining(" + ")).replace("+ -", "- ");
        }
    }

    @Word(id = "multiple", doc = "An amount times a factor.")
    public record Multiple(
            @Key(value = "factor", orElse = "0") int factor,
            @Key("amount") MoveAmount amount) implements Amount {
        @Override
        public int value(Board board, Scope scope) {
            return Ints.saturatedCast((long) factor * board.value(amount, scope));
        }

        @Override
        public String toString() {
            return (factor == -1 ? "-" : factor + " times ")
                    + (amount instanceof Sum ? "(" + amount + ")" : amount.text());
        }
    }
}
