package org.tabletoprules.pbta.rulebook;

import com.google.common.collect.ImmutableMap;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.pbta.MoveDice;
import org.tabletoprules.pbta.MoveTiers;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.Playbook;
import org.tabletoprules.pbta.text.MoveNames;

/** A game as the engine reads it. */
public interface Rulebook {
    Stats stats();

    MoveDice dice();

    MoveTiers tiers();

    /** The id of the track that harm goes to unless it names another. */
    String harmTrack();

    boolean hasUniquePlaybooks();

    Catalogue<PbtaMove> moves();

    Catalogue<Playbook> playbooks();

    SheetMoves movesOf(SheetMoves.Key sheet);

    /** The name of each move and playbook, by its id. */
    ImmutableMap<String, String> names();

    Glossary glossary();

    /** Without the moves that players cannot come by, given those that their sheets name. */
    Rulebook forPlayers(Stream<String> theirMoves);

    default Optional<Playbook> playbookOf(PbtaSheet sheet) {
        return sheet.playbook().isEmpty()
                ? Optional.empty()
                : Optional.of(playbooks().get(sheet.playbook()));
    }

    /** For the source of a rule, which is a move, a playbook or neither. */
    default String nameOf(String source) {
        return Optional.ofNullable(names().get(source)).orElseGet(() -> MoveNames.title(source));
    }
}
