package org.tabletoprules.core.report;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Display;
import org.tabletoprules.core.game.DisplayEntry;
import org.tabletoprules.core.game.DisplayMap;
import org.tabletoprules.core.game.DisplaySheet;
import org.tabletoprules.core.text.Wording;

/** The map of a {@link Display}, with a line under it for each sheet that stands on it. */
record MapPlot(Display display, DisplayMap map) implements Plot {
    private static final int LARGEST_SQUARE = 44;
    private static final int SMALLEST_LABELLED = 16;
    private static final int LEFT = Canvas.MARGIN + 20;
    private static final int LETTERS = 26;
    private static final String LINES = "#d0d7de";
    private static final String ZONE = "#f0883e";
    private static final ImmutableMap<String, String> GROUND =
            ImmutableMap.of("difficult", "#cfe3c0", "low-cover", "#c9b79c", "full-cover", "#57606a");
    private static final ImmutableMap<String, String> SIDES =
            ImmutableMap.of(DisplaySheet.PLAYERS, "#0969da", DisplaySheet.OPPOSITION, "#cf222e");

    private double side() {
        return Math.min(LARGEST_SQUARE, Math.floor((double) (Canvas.RIGHT - LEFT) / map.width()));
    }

    @Override
    public double drawKey(Canvas canvas, double top) {
        double x = Canvas.MARGIN;
        for (DisplayMap.Area area : map.terrain()) {
            canvas.rect(x, top + 4, 14, 14, colourOf(area));
            canvas.text(x + 20, top + Canvas.LINE / 2.0, area.entry().name(), Canvas.Anchor.START, Palette.INK);
            x += 120;
        }
        return map.terrain().isEmpty() ? top : top + Canvas.LINE;
    }

    private static String colourOf(DisplayMap.Area terrain) {
        return GROUND.getOrDefault(terrain.entry().id(), LINES);
    }

    @Override
    public Drawn draw(Canvas canvas, double above) {
        double top = above + Canvas.LINE;
        double side = side();
        for (DisplayMap.Area area : map.terrain()) {
            area.squares().forEach(square -> canvas.rect(x(square), y(square, top), side, side, colourOf(area)));
        }
        map.zones()
                .forEach(zone -> zone.squares().forEach(square -> canvas.tint(x(square), y(square, top), side, ZONE)));
        drawGrid(canvas, top);
        for (DisplayMap.Area area : side < SMALLEST_LABELLED ? List.<DisplayMap.Area>of() : map.heights()) {
            String height = String.valueOf(area.entry().value().orElse(0));
            area.squares()
                    .forEach(square ->
                            canvas.text(x(square) + 2, y(square, top) + 8, height, Canvas.Anchor.START, Palette.MUTED));
        }
        // A body lies under whoever stands on it.
        map.tokens().stream()
                .sorted(Comparator.comparing(token -> !isOut(token)))
                .forEach(token -> drawToken(canvas, token, top));

        double y = top + map.height() * side + 8;
        for (String line : lines()) {
            canvas.text(
                    Canvas.MARGIN,
                    y + Canvas.LINE / 2.0,
                    TextWidth.cut(line, Canvas.RIGHT - Canvas.MARGIN),
                    Canvas.Anchor.START,
                    Palette.INK);
            y += Canvas.LINE;
        }
        return new Drawn(LEFT, y);
    }

    private void drawGrid(Canvas canvas, double top) {
        double side = side();
        int every = side < SMALLEST_LABELLED ? 2 : 1;
        for (int column = 0; column <= map.width(); column++) {
            canvas.rule(LEFT + column * side, top, LEFT + column * side, top + map.height() * side, LINES);
            if (column < map.width() && column % every == 0) {
                String name = (column < LETTERS ? "" : Character.toString('a' + column / LETTERS - 1))
                        + (char) ('a' + column % LETTERS);
                canvas.text(
                        LEFT + (column + 0.5) * side,
                        top - Canvas.LINE / 2.0,
                        name,
                        Canvas.Anchor.MIDDLE,
                        Palette.MUTED);
            }
        }
        for (int row = 0; row <= map.height(); row++) {
            canvas.rule(LEFT, top + row * side, LEFT + map.width() * side, top + row * side, LINES);
            if (row < map.height() && row % every == 0) {
                canvas.text(
                        LEFT - 6, top + (row + 0.5) * side, String.valueOf(row + 1), Canvas.Anchor.END, Palette.MUTED);
            }
        }
    }

    private void drawToken(Canvas canvas, DisplayMap.Token token, double top) {
        DisplaySheet sheet = sheetOf(token);
        double radius = token.size() * side() / 2;
        canvas.token(
                x(token.square()) + radius,
                y(token.square(), top) + radius,
                radius * 0.84,
                token.symbol(),
                isOut(token) ? "#afb8c1" : SIDES.getOrDefault(sheet.side().orElse(""), Palette.MUTED),
                display.active().equals(Optional.of(token.sheet())) ? "#d4a72c" : "#ffffff");
    }

    private List<String> lines() {
        Stream<String> creatures = map.tokens().stream().map(token -> {
            DisplaySheet sheet = sheetOf(token);
            Stream<DisplayEntry> entries = sheet.sections().stream()
                    .flatMap(section -> section.entries().stream()
                            .filter(entry -> section.id().equals("statuses")
                                    || (section.id().equals("tracks")
                                            && (entry.most().isPresent()
                                                    || entry.id().equals("damage-taken")))));
            return token.symbol() + " " + sheet.name() + ", " + token.square() + ": "
                    + (isOut(token) ? "out" : Wording.list(entries.toList()));
        });
        Stream<String> zones =
                map.zones().stream().map(zone -> "Zone: " + zone.entry() + ", " + String.join(" ", zone.squares()));
        return Stream.concat(creatures, zones).toList();
    }

    private DisplaySheet sheetOf(DisplayMap.Token token) {
        return display.sheets().stream()
                .filter(sheet -> sheet.id().equals(token.sheet()))
                .findFirst()
                .orElseThrow(
                        () -> new RulesException("the map has a token of no sheet: " + Wording.quoted(token.sheet())));
    }

    private boolean isOut(DisplayMap.Token token) {
        return sheetOf(token).tags().contains("out-of-play");
    }

    private double x(String square) {
        int column =
                square.chars().filter(Character::isLetter).reduce(0, (sum, letter) -> sum * LETTERS + letter - 'a' + 1);
        return LEFT + (column - 1) * side();
    }

    private double y(String square, double top) {
        return top + (Integer.parseInt(CharMatcher.inRange('0', '9').retainFrom(square)) - 1) * side();
    }

    @Override
    public String note() {
        return display.text();
    }

    @Override
    public String description() {
        return map + ". " + String.join(". ", lines());
    }
}
