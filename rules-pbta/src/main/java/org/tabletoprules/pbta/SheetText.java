package org.tabletoprules.pbta;

import static java.util.stream.Collectors.joining;
import static org.tabletoprules.pbta.text.Phrases.listed;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.engine.LastingRules;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.text.MoveNames;

/** A sheet as lines for people. */
final class SheetText {
    private SheetText() {}

    static String whole(PbtaSheet sheet) {
        return Stream.concat(Stream.of(heading(sheet)), lines(sheet)).collect(joining("\n  "));
    }

    static Stream<String> lines(PbtaSheet sheet) {
        Stream<String> lines = Stream.of(
                sheet.summary(),
                Sheets.statsText(sheet),
                Wording.list(tracks(sheet)),
                listed("Moves: ", Iterables.transform(sheet.moves(), sheet.knownNames()::nameOf)),
                listed("Gear: ", sheet.gear()),
                listed("Now: ", statuses(sheet)));
        Stream<String> traits = sheet.traits().entrySet().stream()
                .map(trait -> listed(
                        MoveNames.title(trait.getKey(), sheet.knownNames().people()) + ": ", trait.getValue()));
        return Stream.concat(lines, traits).filter(line -> !line.isEmpty());
    }

    /** What changes in play, on one line. */
    static String brief(PbtaSheet sheet) {
        return heading(sheet) + listed(": ", Iterables.concat(tracks(sheet), statuses(sheet)));
    }

    static String heading(PbtaSheet sheet) {
        return sheet.name()
                + (sheet.playbook().isEmpty() ? "" : " (" + sheet.knownNames().nameOf(sheet.playbook()) + ")");
    }

    private static List<String> statuses(PbtaSheet sheet) {
        return sheet.lasting().stream()
                .filter(held -> !LastingRules.isBookkeeping(held))
                .map(held -> held.textFrom(sheet.knownNames().nameOf(held.source())))
                .toList();
    }

    private static Iterable<PbtaTrack> tracks(PbtaSheet sheet) {
        return Iterables.filter(sheet.tracks().values(), track -> track.size() > 0 || track.marks() > 0);
    }
}
