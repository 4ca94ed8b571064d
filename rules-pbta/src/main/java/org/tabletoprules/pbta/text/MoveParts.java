package org.tabletoprules.pbta.text;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;
import java.util.stream.Stream;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.pbta.MoveWord;

/** The words that content is made of, with those inside others. */
public final class MoveParts {
    private MoveParts() {}

    public static Stream<MoveWord> within(MoveWord word) {
        return WordType.within(word, part -> part).map(MoveWord.class::cast);
    }

    public static ImmutableList<MoveWord> of(Iterable<? extends MoveWord> words) {
        return Streams.stream(words).flatMap(MoveParts::within).collect(toImmutableList());
    }
}
