package org.tabletoprules.pbta.engine;

import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.text.MoveNames;

/** Marks tracks, clocks and counters. */
public final class Tracks {
    private Tracks() {}

    /** A track of the group's is found by its name, from any sheet that has no such track itself. */
    public static PbtaSheet ownerOf(Board board, PbtaSheet sheet, String id) {
        return !sheet.tracks().containsKey(id) && isShared(board, id) ? board.shared() : sheet;
    }

    /** A counter that play started on the shared sheet is not: each sheet may start one of that name. */
    public static boolean isShared(Board board, String id) {
        return Sheets.track(board.shared(), id)
                .filter(track -> track.size() > 0 || board.rulebook().glossary().isSharedTrack(id))
                .isPresent();
    }

    /** Marks a track of the scope's self, starting an open counter if there is none. */
    public static void mark(Run run, Scope scope, String id, int amount) {
        Board before = run.board();
        PbtaSheet sheet = run.sheet(scope.self());
        PbtaTrack old = Sheets.track(sheet, id)
                .orElseGet(() ->
                        PbtaTrack.ofCounter(MoveNames.title(id, before.sheets().keySet())));
        PbtaTrack marked = old.plus(amount);
        int change = marked.marks() - old.marks();
        if (change != 0) {
            run.put(sheet.withTrack(marked));
            run.tell().trackChanged(before, sheet.name(), marked, change, scope.source());
        }
        if (marked.isFull() && !old.isFull()) {
            run.next(marked.whenFull(), scope);
        }
        if (change > 0) {
            run.push(new MomentFrame(MoveMoment.ofMarking(id), scope.withAmount(change)));
        }
    }
}
