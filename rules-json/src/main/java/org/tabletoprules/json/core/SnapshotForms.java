package org.tabletoprules.json.core;

import static org.tabletoprules.json.core.PlayForms.SEAT;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.collect.ImmutableCollection;
import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.tabletoprules.core.game.CommandOffer;
import org.tabletoprules.core.game.CommandParameter;
import org.tabletoprules.core.game.Display;
import org.tabletoprules.core.game.DisplayEntry;
import org.tabletoprules.core.game.DisplayMap;
import org.tabletoprules.core.game.DisplaySheet;
import org.tabletoprules.core.game.Preview;
import org.tabletoprules.core.game.Snapshot;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shape;

/** What a seat is shown. None of it is read back, and a part that is empty is left out unless every reader needs it. */
public final class SnapshotForms {
    private static final Shape<ImmutableList<String>> TEXTS = TEXT.list();

    private static final Form<DisplayEntry, DisplayEntry> ENTRY =
            entry(shown(DisplayEntry.class, "entry"), entry -> entry);

    private static final Form<DisplaySheet.Section, DisplaySheet.Section> SECTION = shown(
                    DisplaySheet.Section.class, "section")
            .showing("id", TEXT, DisplaySheet.Section::id)
            .showing("name", TEXT, DisplaySheet.Section::name)
            .showing("entries", ENTRY.list(), DisplaySheet.Section::entries);

    private static final Form<DisplaySheet, DisplaySheet> SHEET = shown(DisplaySheet.class, "sheet")
            .showing("id", TEXT, DisplaySheet::id)
            .showing("name", TEXT, DisplaySheet::name)
            .showing("type", TEXT, DisplaySheet::type)
            .showingAny("side", TEXT, DisplaySheet::side)
            .showingAny("seat", SEAT, DisplaySheet::seat)
            .showingAny("text", TEXT, sheet -> any(sheet.text()))
            .showingAny("tags", TEXTS, sheet -> any(sheet.tags()))
            .showing("sections", SECTION.list(), DisplaySheet::sections);

    private static final Form<DisplayMap.Area, DisplayMap.Area> AREA = entry(
                    shown(DisplayMap.Area.class, "area"), DisplayMap.Area::entry)
            .showing("squares", TEXTS, DisplayMap.Area::squares);

    private static final Form<DisplayMap.Token, DisplayMap.Token> TOKEN = shown(DisplayMap.Token.class, "token")
            .showing("sheet", TEXT, DisplayMap.Token::sheet)
            .showing("symbol", TEXT, DisplayMap.Token::symbol)
            .showing("square", TEXT, DisplayMap.Token::square)
            .showing("size", INT, DisplayMap.Token::size);

    private static final Form<DisplayMap, DisplayMap> MAP = shown(DisplayMap.class, "map")
            .showing("width", INT, DisplayMap::width)
            .showing("height", INT, DisplayMap::height)
            .showing("terrain", AREA.list(), DisplayMap::terrain)
            .showingAny("heights", AREA.list(), map -> any(map.heights()))
            .showing("zones", AREA.list(), DisplayMap::zones)
            .showing("tokens", TOKEN.list(), DisplayMap::tokens);

    private static final Form<Display, Display> DISPLAY = shown(Display.class, "display")
            .showing("game", TEXT, Display::game)
            .showing("title", TEXT, Display::title)
            .showingAny("text", TEXT, display -> any(display.text()))
            .showingAny("order", TEXTS, display -> any(display.order()))
            .showingAny("active", TEXT, Display::active)
            .showingAny("underWay", ENTRY.list(), display -> any(display.underWay()))
            .showing("sheets", SHEET.list(), Display::sheets)
            .showingAny("map", MAP, Display::map);

    private static final Form<CommandParameter, CommandParameter> PARAMETER = shown(CommandParameter.class, "parameter")
            .showing("id", TEXT, CommandParameter::id)
            .showing("name", TEXT, CommandParameter::name)
            .showing("type", TEXT, CommandParameter::type)
            .showing("fewest", INT, CommandParameter::fewest)
            .showing("most", INT, CommandParameter::most)
            .showingAny("options", PlayForms.OPTION.list(), parameter -> any(parameter.options()))
            .showingAny("lowest", INT, parameter -> any(parameter.lowest()))
            .showingAny("highest", INT, parameter -> any(parameter.highest()));

    private static final Form<CommandOffer, CommandOffer> COMMAND = shown(CommandOffer.class, "command")
            .showing("id", TEXT, CommandOffer::id)
            .showing("name", TEXT, CommandOffer::name)
            .showingAny("text", TEXT, command -> any(command.text()))
            .showingAny("sheet", TEXT, CommandOffer::sheet)
            .showing("parameters", PARAMETER.list(), CommandOffer::parameters);

    private static final Form<Snapshot, Snapshot> SNAPSHOT = form(Snapshot.class, "snapshot")
            .shownOnly("save the Playthrough")
            .showing("seat", SEAT, Snapshot::seat)
            .showing("seats", SEAT.list(), Snapshot::seats)
            .showing("waitingFor", SEAT.set(), Snapshot::waitingFor)
            .showing("step", INT, Snapshot::step)
            .showing("since", INT, Snapshot::since)
            .showingAny("ending", TEXT, Snapshot::ending)
            .showing("mayUndo", BOOLEAN, Snapshot::mayUndo)
            .showing("mayCancel", BOOLEAN, Snapshot::mayCancel)
            .showing("log", LogForms.LOG, snapshot -> snapshot)
            .showing("choices", PlayForms.CHOICE.list(), Snapshot::choices)
            .showingAny("roll", PlayForms.PENDING_ROLL, Snapshot::roll)
            .showing("commands", COMMAND.list(), Snapshot::commands)
            .showing("display", DISPLAY, Snapshot::display);

    private static final Form<Preview.Chance, Preview.Chance> CHANCE = shown(Preview.Chance.class, "chance")
            .showing("id", TEXT, Preview.Chance::id)
            .showing("name", TEXT, Preview.Chance::name)
            .showing("chance", RollForms.PROBABILITY, Preview.Chance::chance);

    private static final Form<Preview, Preview> PREVIEW = form(Preview.class, "preview")
            .shownOnly("ask the Playthrough for another")
            .showingAny("text", TEXT, preview -> any(preview.text()))
            .showingAny("chances", CHANCE.list(), preview -> any(preview.chances()))
            .showingAny("entries", ENTRY.list(), preview -> any(preview.entries()))
            .showingAny("path", TEXTS, preview -> any(preview.path()))
            .showingAny("squares", TEXTS, preview -> any(preview.squares()))
            .showingAny("sheets", TEXTS, preview -> any(preview.sheets()));

    private SnapshotForms() {}

    public static Family family() {
        return Family.of(Map.of(), List.of(), SNAPSHOT, PREVIEW);
    }

    static <T> Form<T, T> shown(Class<T> type, String part) {
        return form(type, part).within("snapshot").shownOnly("save the Playthrough");
    }

    private static <T> Form<T, T> entry(Form<T, T> form, Function<T, DisplayEntry> entry) {
        return form.showing("id", TEXT, entry.andThen(DisplayEntry::id))
                .showing("name", TEXT, entry.andThen(DisplayEntry::name))
                .showingAny("value", INT, entry.andThen(own -> any(own.value())))
                .showingAny("most", INT, entry.andThen(own -> any(own.most())))
                .showingAny("note", TEXT, entry.andThen(own -> any(own.note())))
                .showingAny("text", TEXT, entry.andThen(own -> any(own.text())))
                .showingAny("tags", TEXTS, entry.andThen(own -> any(own.tags())))
                .showingAny("steps", TEXTS, entry.andThen(own -> any(own.steps())))
                .showingAny("turnsLeft", INT, entry.andThen(own -> any(own.turnsLeft())))
                .showingAny("sheets", TEXTS, entry.andThen(own -> any(own.sheets())));
    }

    private static Optional<String> any(String text) {
        return Optional.of(text).filter(own -> !own.isEmpty());
    }

    private static <T> Optional<ImmutableList<T>> any(ImmutableCollection<T> items) {
        return Optional.of(items.asList()).filter(own -> !own.isEmpty());
    }

    private static Optional<Integer> any(OptionalInt number) {
        return number.stream().boxed().findFirst();
    }
}
