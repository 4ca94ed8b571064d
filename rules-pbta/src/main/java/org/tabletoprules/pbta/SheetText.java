package org.tabletoprules.pbta;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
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
                line("", tracks(sheet)),
                line("Moves: ", sheet.moves().stream().map(sheet.knownNames()::nameOf)),
                line("Gear: ", sheet.gear().stream()),
                line("Now: ", statuses(sheet)));
        Stream<String> traits = sheet.traits().entrySet().stream()
                .map(trait -> line(
                        MoveNames.title(trait.getKey(), sheet.knownNames().people()) + ": ",
                        trait.getValue().stream()));
        return Stream.concat(lines, traits).filter(line -> !line.isEmpty());
    }

    /** What changes in play, on one line. */
    static String brief(PbtaSheet sheet) {
        return heading(sheet) + line(": ", Stream.concat(tracks(sheet), statuses(sheet)));
    }

    static String heading(PbtaSheet sheet) {
        return sheet.name()
                + (sheet.playbook().isEmpty() ? "" : " (" + sheet.knownNames().nameOf(sheet.playbook()) + ")");
    }

    private static Stream<String> statuses(PbtaSheet sheet) {
        return sheet.lasting().stream()
                .filter(held -> !LastingRules.isBookkeeping(held))
                .map(held -> held.textFrom(sheet.knownNames().nameOf(held.source())));
    }

    private static Stream<PbtaTrack> tracks(PbtaSheet sheet) {
        return sheet.tracks().values().stream().filter(track -> track.size() > 0 || track.marks() > 0);
    }

    private static String line(String start, Stream<?> items) {
        String listed = items.map(Object::toString).collect(joining(", "));
        return listed.isEmpty() ? "" : start + listed;
    }
}
