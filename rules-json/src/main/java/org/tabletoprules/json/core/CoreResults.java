package org.tabletoprules.json.core;

import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Set;
import org.tabletoprules.core.CheckOutcome;
import org.tabletoprules.core.Deck;
import org.tabletoprules.core.Pairing;
import org.tabletoprules.core.Score;
import org.tabletoprules.core.Symbols;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Forms;
import org.tabletoprules.json.shape.Shape;

/** The {@link Results} that belong to no game. */
public final class CoreResults {
    private CoreResults() {}

    public static Family family() {
        Shape<ImmutableList<Object>> several = Results.SHAPE.list();
        return Family.of()
                .withResults(
                        Results.of("outcome", CheckOutcome.class),
                        Results.of("long", Long.class, LONG),
                        Results.of("double", Double.class, TEXT.as(Double::valueOf, Object::toString)),
                        Results.<List<Object>>of("list", List.class, several.as(items -> items, ImmutableList::copyOf)),
                        Results.<Set<Object>>of(
                                "set", Set.class, several.as(ImmutableSet::copyOf, ImmutableList::copyOf)),
                        Results.<Deck<Object>>of("deck", Deck.class, several.as(cards -> Deck.of(cards), Deck::cards)),
                        Results.of("symbols", Symbols.class, INT.byName().as(Symbols::of, Symbols::toMap)),
                        Forms.form(Pairing.Result.class, "pairs")
                                .within("result")
                                .from("wins", "ties", "losses", Pairing.Result::new),
                        Results.PARTS
                                .<Score<?>>generic(Score.class, "score")
                                .within("result")
                                .from("total", "detail", Score<Object>::new)
                                .showing("text", TEXT, Object::toString));
    }
}
