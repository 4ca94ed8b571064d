package org.tabletoprules.pbta;

import org.tabletoprules.pbta.PbtaEvents.TrackChanged;

/** Effects on tracks, clocks and counters. */
final class TrackSteps {
    private TrackSteps() {}

    /** Marks a track of the scope's self, starting an open counter if there is none. */
    static void mark(Run run, Scope scope, String id, int amount) {
        PbtaSheet sheet = run.sheet(scope.self());
        PbtaTrack before = sheet.findTrack(id).orElseGet(() -> PbtaTrack.ofCounter(Phrases.title(id)));
        PbtaTrack after = before.plus(amount);
        int change = after.marks() - before.marks();
        if (change != 0) {
            run.put(sheet.withTrack(after));
            run.tell(
                    TrackChanged.class,
                    () -> new TrackChanged(
                            sheet.name(), after, change, scope.source(), PlayersView.hides(run.board(), sheet, after)));
        }
        if (change > 0) {
            run.push(new MomentFrame(MoveMoment.ofMarking(id), scope.withAmount(change)));
        }
    }

    record Mark(MoveRole who, String track, MoveAmount amount) implements Step {
        Mark {
            track = Names.key(track);
        }

        @Override
        public void run(Run run, Scope scope) {
            int marks = run.board().value(amount, scope);
            for (String name : who.names(run.board(), scope)) {
                run.board().filled(track, scope).forEach(id -> mark(run, scope.seenBy(name), id, marks));
            }
        }

        @Override
        public String text() {
            if (amount.equals(MoveAmounts.multiple(-1, MoveAmounts.marks(who, track)))) {
                return who.does("clear") + " all " + Phrases.words(track);
            }
            return amount.text().startsWith("-")
                    ? who.does("clear") + " " + amount.text().substring(1) + " from " + Phrases.words(track)
                    : who.does("mark") + " " + amount.text() + " " + Phrases.words(track);
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }

    record Resize(MoveRole who, String track, int change) implements Step {
        Resize {
            track = Names.key(track);
        }

        @Override
        public void run(Run run, Scope scope) {
            for (PbtaSheet sheet : who.sheets(run.board(), scope)) {
                PbtaTrack before = sheet.track(track);
                PbtaTrack after = before.resized(Math.max(1, before.size() + change));
                run.change(sheet.withTrack(after), scope, () -> "now has " + after);
            }
        }

        @Override
        public String text() {
            return who.owning(Phrases.words(track)) + " track gets " + Phrases.signed(change) + " in size";
        }

        @Override
        public String toString() {
            return Phrases.fitted(text());
        }
    }
}
