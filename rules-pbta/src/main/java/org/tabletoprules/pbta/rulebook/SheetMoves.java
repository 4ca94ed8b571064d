package org.tabletoprules.pbta.rulebook;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tabletoprules.pbta.LastingRule;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.Playbook;
import org.tabletoprules.pbta.rules.Qualified;

/** The moves that a sheet has, its own and those that the game gives to its like, and their rules by type. */
public record SheetMoves(ImmutableList<PbtaMove> moves, ImmutableListMultimap<Class<?>, LastingRule> rules) {
    /** All that they depend on. */
    public record Key(boolean isShared, boolean isPlayer, String playbook, ImmutableList<String> moves) {}

    public static SheetMoves of(Set<PbtaMove> moves, Optional<Playbook> playbook, List<LastingRule> ofTheGame) {
        List<LastingRule> rules = new ArrayList<>();
        moves.forEach(move -> move.rules().forEach(rule -> rules.add(new LastingRule(move.id(), rule, ""))));
        playbook.ifPresent(book -> book.rules().forEach(rule -> rules.add(new LastingRule(book.id(), rule, ""))));
        rules.addAll(ofTheGame);
        return new SheetMoves(
                ImmutableList.copyOf(moves),
                Multimaps.index(rules, held -> Qualified.core(held.rule()).getClass()));
    }
}
