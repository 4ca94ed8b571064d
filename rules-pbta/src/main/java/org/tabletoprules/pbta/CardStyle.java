package org.tabletoprules.pbta;

import com.google.common.collect.ImmutableMap;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.pbta.text.MoveNames;

/**
 * What the text of a move takes from its game.
 *
 * @param spellings each name that cannot be told from its id, such as XP, by what the id reads as
 */
record CardStyle(MoveTiers tiers, ImmutableMap<String, String> spellings) {
    static final CardStyle PLAIN = new CardStyle(MoveTiers.standard(), ImmutableMap.of());

    static CardStyle of(PbtaGame game) {
        Stream<String> tracks = Stream.of(game.blankSheet(), game.sharedSheet())
                .flatMap(sheet -> sheet.tracks().values().stream())
                .map(PbtaTrack::name);
        return new CardStyle(game.tiers(), ImmutableMap.of())
                .spelling(Stream.concat(game.stats().stream(), tracks), MoveNames::title);
    }

    CardStyle spellingMoves(Stream<PbtaMove> moves) {
        return spelling(moves.map(PbtaMove::name), MoveNames::named);
    }

    private CardStyle spelling(Stream<String> names, UnaryOperator<String> fromId) {
        ImmutableMap.Builder<String, String> all =
                ImmutableMap.<String, String>builder().putAll(spellings);
        names.forEach(name -> {
            String read = fromId.apply(Names.id(name));
            if (!name.contains(read)) {
                all.put(read, name);
            }
        });
        return new CardStyle(tiers, all.buildKeepingLast());
    }

    String spelt(String text) {
        String spelt = text;
        for (Map.Entry<String, String> name : spellings.entrySet()) {
            if (spelt.contains(name.getKey())) {
                spelt = spelt.replaceAll(
                        "\\b" + Pattern.quote(name.getKey()) + "\\b", Matcher.quoteReplacement(name.getValue()));
            }
        }
        return spelt;
    }

    /** The totals that give these results, such as 7-9. */
    String totals(Set<MoveTier> results, boolean hasTopTier) {
        List<Integer> lowest = List.of(Integer.MIN_VALUE, tiers.weakHit(), tiers.strongHit(), tiers.advancedHit());
        List<MoveTier> order = List.of(MoveTier.values());
        int from = order.indexOf(Collections.min(results));
        int past = order.indexOf(Collections.max(results)) + 1;
        if (past >= (hasTopTier ? 4 : 3)) {
            return from == 0 ? "Any result" : lowest.get(from) + "+";
        }
        int highest = lowest.get(past) - 1;
        return from == 0
                ? highest + "-"
                : lowest.get(from) == highest ? String.valueOf(highest) : lowest.get(from) + "-" + highest;
    }
}
