package org.tabletoprules.pbta.rulebook;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.LastingRule;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.rules.Qualified;
import org.tabletoprules.pbta.text.MoveNames;

/** Reads a sheet by id, for rules. Unlike the sheet's own methods, these take any name to be meant as written. */
public final class Sheets {
    private Sheets() {}

    public static Optional<PbtaTrack> track(PbtaSheet sheet, String id) {
        return Optional.ofNullable(sheet.tracks().get(id));
    }

    public static int marks(PbtaSheet sheet, String id) {
        return track(sheet, id).map(PbtaTrack::marks).orElse(0);
    }

    public static ImmutableList<String> trait(PbtaSheet sheet, String id) {
        return sheet.traits().getOrDefault(id, ImmutableList.of());
    }

    public static boolean hasTrait(PbtaSheet sheet, String id, String value) {
        return trait(sheet, id).stream().map(Names::id).anyMatch(Names.id(value)::equals);
    }

    public static List<LastingRule> lastingUntil(PbtaSheet sheet, MoveMoment moment) {
        return sheet.lasting().stream()
                .filter(held -> Qualified.of(held.rule()).expiry().equals(Optional.of(moment)))
                .toList();
    }

    public static String statsText(PbtaSheet sheet) {
        return sheet.stats().entrySet().stream()
                .map(stat -> MoveNames.title(stat.getKey()) + " " + Wording.signed(stat.getValue()))
                .collect(joining(", "));
    }

    /** A key that is there already keeps its place. */
    public static <V> ImmutableMap<String, V> put(Map<String, V> map, String key, V value) {
        return ImmutableMap.<String, V>builder().putAll(map).put(key, value).buildKeepingLast();
    }
}
