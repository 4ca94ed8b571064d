package org.tabletoprules.pbta.engine;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.Streams;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.rulebook.Glossary;
import org.tabletoprules.pbta.rulebook.Mention;
import org.tabletoprules.pbta.rulebook.NameSort;
import org.tabletoprules.pbta.text.MoveNames;

/** Refuses a pick that would be passed over because it is a mistake, and not because of how the dice fell. */
public final class PickChecks {
    private static final int MOST_SEARCHED = 500;

    private PickChecks() {}

    /** Each must be an option of a move or rule that the command can set off, or be asked for after some dice. */
    public static void refuseImpossible(Autoplay start, Stream<Mention> ofCommand) {
        if (start.picks().isEmpty()) {
            return;
        }
        Board board = start.board();
        List<Mention> direct = Stream.concat(
                        ofCommand,
                        board.sheets().values().stream()
                                .flatMap(board::rulesOf)
                                .flatMap(held -> Mention.in(held.rule())
                                        .filter(used -> !used.use().equals("making"))))
                .toList();
        Glossary glossary = board.rulebook().glossary();
        Set<String> moves = glossary.reachedFrom(direct.stream()
                .filter(used -> used.sort() == NameSort.MOVE)
                .map(Mention::name)
                .toList());
        Set<String> labels = labels(board, Stream.concat(direct.stream(), glossary.mentionsBy(moves)));
        List<String> doubtful = new ArrayList<>(start.picks());
        doubtful.removeIf(pick -> labels.contains(idOf(board, pick)));
        if (searchesAll(start, doubtful) && !doubtful.isEmpty()) {
            throw refusal(
                    doubtful.get(0),
                    Names.nearest(idOf(board, doubtful.get(0)), List.copyOf(labels), id -> id, 1).stream()
                            .findFirst());
        }
        refuseSlips(board, doubtful);
    }

    /** Takes out the picks that are used after some fall of the dice, and says whether it could try every fall. */
    private static boolean searchesAll(Autoplay start, List<String> unused) {
        Set<Autoplay> seen = new HashSet<>();
        Deque<Autoplay> waiting = new ArrayDeque<>(List.of(start));
        try {
            while (!unused.isEmpty() && !waiting.isEmpty() && seen.size() < MOST_SEARCHED) {
                Autoplay play = waiting.removeFirst();
                unused.retainAll(play.picks());
                if (play.dice().isPresent()) {
                    play.next().odds().results().stream().filter(seen::add).forEach(waiting::add);
                }
            }
        } catch (LimitException tooLarge) {
            return false;
        }
        return waiting.isEmpty();
    }

    /** For picks that never came up: one that is a slip for any label in the game, or name at the table, is refused. */
    public static void refuseSlips(Board board, List<String> picks) {
        for (String pick : picks) {
            Set<String> labels = labels(
                    board,
                    board.rulebook().glossary().names().entries().stream()
                            .map(name -> new Mention(name.getKey(), name.getValue(), "")));
            String id = idOf(board, pick);
            Optional<String> meant = Names.find(labels, id).or(() -> Names.slipFor(id, labels));
            if (meant.isPresent() && !labels.contains(id)) {
                throw refusal(pick, meant);
            }
            int colon = pick.indexOf(':');
            meant = colon < 0 || labels.contains(id)
                    ? Optional.empty()
                    : Names.slipFor(pick.substring(0, colon), board.sheets().keySet());
            if (meant.isPresent()) {
                throw refusal(pick, meant);
            }
        }
    }

    private static Set<String> labels(Board board, Stream<Mention> mentions) {
        List<NameSort> listed =
                List.of(NameSort.OPTION, NameSort.WRITTEN, NameSort.MOVE, NameSort.STAT, NameSort.PLAYBOOK);
        Stream<String> atTable = board.sheets().values().stream()
                .flatMap(sheet -> Stream.concat(
                        Stream.of(Names.id(sheet.name())), sheet.gear().stream().map(PbtaGear::id)));
        return Streams.concat(
                        mentions.filter(used -> listed.contains(used.sort())).map(Mention::name),
                        atTable,
                        Stream.of(OfferWindow.ACCEPT.id()))
                .collect(toImmutableSet());
    }

    /** Without the name of whom it is for. */
    private static String idOf(Board board, String pick) {
        int colon = pick.indexOf(':');
        boolean isAddressed = colon > 0
                && Names.find(board.sheets().keySet(), pick.substring(0, colon)).isPresent();
        return Names.id(isAddressed ? pick.substring(colon + 1) : pick);
    }

    private static RulesException refusal(String pick, Optional<String> meant) {
        return new RulesException(Wording.quoted(pick) + " is never on offer here"
                + meant.map(id -> "; did you mean " + Wording.brief(MoveNames.words(id)) + "?")
                        .orElse(""));
    }
}
