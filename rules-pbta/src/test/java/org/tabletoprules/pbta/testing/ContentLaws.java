package org.tabletoprules.pbta.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.testing.GameLaws;
import org.tabletoprules.pbta.MoveVocabulary;
import org.tabletoprules.pbta.MoveWord;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.rules.Qualified;

/** What holds for the content of any game. */
public final class ContentLaws {
    private ContentLaws() {}

    /** Every word is rebuilt from its arguments, and every move that a word names exists. */
    public static void isSoundData(PbtaGame game) {
        Stream<MoveWord> ofPlaybooks = game.playbooks().stream()
                .flatMap(book ->
                        Stream.of(book.rules(), book.creation(), book.improvements(), book.advancedImprovements()))
                .flatMap(List::stream);
        Streams.<MoveWord>concat(
                        game.moves().stream().flatMap(move -> move.words().stream()),
                        ofPlaybooks,
                        game.creation().stream())
                .distinct()
                .forEach(word -> {
                    assertThat(rebuilt(word, game)).isEqualTo(word);
                });
        game.moves().forEach(move -> assertThat(move.toString().length()).isBetween(1, 999));
    }

    private static Object rebuilt(Object value, PbtaGame game) {
        if (value instanceof List<?> list) {
            return list.stream().map(item -> rebuilt(item, game)).toList();
        }
        if (!(value instanceof MoveWord word)) {
            assertThat(value).isInstanceOfAny(String.class, Integer.class, Boolean.class);
            return value;
        }
        word.arguments().forEach((name, argument) -> checkNames(name, argument, game));
        return MoveVocabulary.word(word.kind(), Maps.transformValues(word.arguments(), inner -> rebuilt(inner, game)));
    }

    private static void checkNames(String parameter, Object argument, PbtaGame game) {
        if (argument instanceof List<?> list) {
            list.forEach(item -> checkNames(parameter, item, game));
        } else if (argument instanceof String id && !id.contains("{")) {
            if (parameter.equals("move") || parameter.equals("moves")) {
                assertThat(game.moves().stream().map(PbtaMove::id)).contains(id);
            } else if (parameter.equals("stat")) {
                assertThat(game.stats().stream().map(Catalogue::idFor)).contains(id);
            }
        }
    }

    /** Starts so many moves at random, and sees that each comes to an end and leaves no momentary rule behind. */
    public static void finishesEachMove(PbtaTable start, Roller roller, int moves) {
        Policy<PbtaTable> random = Policy.random();
        PbtaTable table = start;
        for (int i = 0; i < moves; i++) {
            Choice menu = Roll.oneOf(table.choices()).roll(roller);
            table = table.after(random.choose(table, menu).roll(roller))
                    .playedBy(random, PbtaTable::isCheckpoint)
                    .roll(roller);
            assertThat(table.characters())
                    .allMatch(sheet -> sheet.lasting().stream()
                            .flatMap(held -> Qualified.of(held.rule()).expiry().stream())
                            .noneMatch(end -> end.id().startsWith("end-of-move")));
        }
    }

    /** Plays the table at random under {@link GameLaws}, with the game master ending periods and cancelling moves. */
    public static List<Playthrough<PbtaTable>> playsAtRandom(PbtaTable table, int playouts, int steps) {
        return GameLaws.of(table)
                .stoppingAfter(steps)
                .commanding(now -> List.of(
                        TableEdits.END_FIGHT, TableEdits.START_MYSTERY, TableEdits.END_MYSTERY, TableEdits.cancel(2)))
                .holdFor(playouts);
    }
}
