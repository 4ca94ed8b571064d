package org.tabletoprules.json.core;

import static org.tabletoprules.json.core.ShownForms.showing;
import static org.tabletoprules.json.shape.Forms.form;

import org.tabletoprules.core.game.CommandOffer;
import org.tabletoprules.core.game.CommandParameter;
import org.tabletoprules.core.game.Display;
import org.tabletoprules.core.game.DisplayEntry;
import org.tabletoprules.core.game.DisplayMap;
import org.tabletoprules.core.game.DisplayMap.Area;
import org.tabletoprules.core.game.DisplaySheet;
import org.tabletoprules.core.game.Preview;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.game.Snapshot;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shapes;

/** What a seat is shown. None of it is read back, and a part that is empty is left out unless every reader needs it. */
public final class SnapshotForms {
    private static final String ENTRY = "id name value? most? note? text? tags? steps? turnsLeft? sheets?";

    private Shapes parts = Shapes.of(PlayForms.OPTION, PlayForms.CHOICE, PlayForms.PENDING_ROLL, RollForms.PROBABILITY)
            .and(Seat.class, PlayForms.SEAT);

    private SnapshotForms() {
        add(DisplayEntry.class, "entry", ENTRY);
        add(DisplaySheet.Section.class, "section", "id name entries");
        add(DisplaySheet.class, "sheet", "id name type side? seat? text? tags? sections");
        Form<Area, Area> area =
                showing(ShownForms.ofSnapshot(Area.class, "area"), parts, DisplayEntry.class, Area::entry, ENTRY);
        parts = parts.and(showing(area, parts, "squares"));
        add(DisplayMap.Token.class, "token", "sheet symbol square size");
        add(DisplayMap.class, "map", "width height terrain heights? zones tokens");
        add(Display.class, "display", "game title text? order? active? underWay? sheets map?");
        add(CommandParameter.class, "parameter", "id name type fewest most options? lowest? highest?");
        add(CommandOffer.class, "command", "id name text? sheet? parameters");
        add(Preview.Chance.class, "chance", "id name chance");
    }

    private void add(Class<?> type, String part, String keys) {
        parts = parts.and(showing(ShownForms.ofSnapshot(type, part), parts, keys));
    }

    public static Family family() {
        Shapes parts = new SnapshotForms().parts;
        Form<Snapshot, Snapshot> snapshot = form(Snapshot.class, "snapshot").shownOnly("save the Playthrough");
        snapshot = showing(snapshot, parts, "seat seats waitingFor step since ending? mayUndo mayCancel")
                .showing("log", LogForms.LOG, own -> own);
        Form<Preview, Preview> preview = form(Preview.class, "preview").shownOnly("ask the Playthrough for another");
        return Family.of(
                showing(snapshot, parts, "choices roll? commands display"),
                showing(preview, parts, "text? chances? entries? path? squares? sheets?"));
    }
}
