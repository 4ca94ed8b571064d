package org.tabletoprules.pbta.words;

import java.util.List;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveAmount;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.engine.Effect;
import org.tabletoprules.pbta.engine.Run;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.engine.Tracks;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Roles;

/** Effects on tracks, clocks and counters. */
public final class TrackEffects {
    private TrackEffects() {}

    private static List<PbtaSheet> owners(Run run, MoveRole who, String id, Scope scope) {
        return run.sheetsOf(who, scope).stream()
                .map(sheet -> Tracks.ownerOf(run.board(), sheet, id))
                .distinct()
                .toList();
    }

    @Word(id = "mark", doc = "Marks a track, or with a negative amount erases marks.")
    public record Mark(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "track", names = "track") String track,
            @Key(value = "amount", orElse = "1") MoveAmount amount)
            implements Effect {
        public Mark {
            track = MoveNames.id(track);
        }

        @Override
        public void run(Run run, Scope scope) {
            int marks = run.board().value(amount, scope);
            for (String id : run.board().filled(track, scope)) {
                owners(run, who, id, scope).forEach(sheet -> Tracks.mark(run, scope.seenBy(sheet.name()), id, marks));
            }
        }

        @Override
        public String toString() {
            if (amount.equals(new Amounts.Multiple(-1, new Amounts.Marks(who, track)))) {
                return Roles.does(who, "clear") + " all " + MoveNames.title(track);
            }
            return amount.text().startsWith("-")
                    ? Roles.does(who, "clear") + " " + amount.text().substring(1) + " from " + MoveNames.title(track)
                    : Roles.does(who, "mark") + " " + amount.text() + " " + MoveNames.title(track);
        }
    }

    @Word(id = "resize", doc = "Adds boxes to a track, or takes them away.")
    public record Resize(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "track", names = "track") String track,
            @Key(value = "change", orElse = "0") int change)
            implements Effect {
        public Resize {
            track = MoveNames.id(track);
        }

        @Override
        public void run(Run run, Scope scope) {
            for (PbtaSheet sheet : owners(run, who, track, scope)) {
                PbtaTrack before = sheet.track(track);
                PbtaTrack after = before.resized(Math.max(1, before.size() + change));
                run.change(sheet.withTrack(after), scope, () -> "now has " + after);
            }
        }

        @Override
        public String toString() {
            return Roles.owning(who, MoveNames.title(track)) + " track " + (change < 0 ? "loses " : "gains ")
                    + Math.abs((long) change) + (Math.abs((long) change) == 1 ? " box" : " boxes");
        }
    }
}
