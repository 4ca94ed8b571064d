package org.tabletoprules.json.core;

import org.tabletoprules.core.game.CommandOffer;
import org.tabletoprules.core.game.CommandParameter;
import org.tabletoprules.core.game.Display;
import org.tabletoprules.core.game.DisplayEntry;
import org.tabletoprules.core.game.DisplayMap;
import org.tabletoprules.core.game.DisplayMap.Area;
import org.tabletoprules.core.game.DisplaySheet;
import org.tabletoprules.core.game.Preview;
import org.tabletoprules.core.game.Snapshot;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Shapes;

/** What a seat is shown. None of it is read back, and a part that is empty is left out unless every reader needs it. */
public final class SnapshotForms {
    private static final Shapes PARTS = Shapes.later(SnapshotForms::parts);

    private SnapshotForms() {}

    public static Family family() {
        return Family.of(
                PARTS.form(Snapshot.class, "snapshot")
                        .shownOnly("save the Playthrough")
                        .showing("seat", "seats", "waitingFor", "step", "since", "ending?", "mayUndo", "mayCancel")
                        .showing("log", LogForms.LOG, own -> own)
                        .showing("choices", "roll?", "commands", "display"),
                PARTS.form(Preview.class, "preview")
                        .shownOnly("ask the Playthrough for another")
                        .showing("text?", "chances?", "entries?", "path?", "squares?", "sheets?"));
    }

    private static Shapes parts() {
        Form<DisplayEntry, DisplayEntry> entry = part(DisplayEntry.class, "entry")
                .showing("id", "name", "value?", "most?", "note?", "text?", "tags?", "steps?", "turnsLeft?", "sheets?");
        Form<Area, Area> area = part(Area.class, "area");
        for (Key<DisplayEntry, ?> key : entry.keys()) {
            area = area.showing(key.within(Area::entry));
        }
        return PlayForms.PARTS.and(
                entry,
                area.showing("squares"),
                part(DisplaySheet.Section.class, "section").showing("id", "name", "entries"),
                part(DisplaySheet.class, "sheet")
                        .showing("id", "name", "type", "side?", "seat?", "text?", "tags?", "sections"),
                part(DisplayMap.Token.class, "token").showing("sheet", "symbol", "square", "size"),
                part(DisplayMap.class, "map").showing("width", "height", "terrain", "heights?", "zones", "tokens"),
                part(Display.class, "display")
                        .showing("game", "title", "text?", "order?", "active?", "underWay?", "sheets", "map?"),
                part(CommandParameter.class, "parameter")
                        .showing("id", "name", "type", "fewest", "most", "options?", "lowest?", "highest?"),
                part(CommandOffer.class, "command").showing("id", "name", "text?", "sheet?", "parameters"),
                part(Preview.Chance.class, "chance").showing("id", "name", "chance"));
    }

    static <T> Form<T, T> part(Class<T> type, String kind) {
        return PARTS.form(type, kind).within("snapshot").shownOnly("save the Playthrough");
    }
}
