package org.tabletoprules.pbta.text;

import java.util.stream.Stream;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.pbta.MoveWord;

/** The words that content is made of, with those inside others. */
public final class MoveParts {
    private MoveParts() {}

    public static Stream<MoveWord> within(MoveWord word) {
        return WordType.within(word, part -> part).map(MoveWord.class::cast);
    }
}
