package org.tabletoprules.core.report;

import java.util.List;

/** What a report draws on: an {@link Svg} or a {@link Png}. Colours are written as {@code #rrggbb}. */
interface Canvas {
    /** Of a chart. */
    int WIDTH = 720;

    int MARGIN = 24;
    int RIGHT = WIDTH - MARGIN;
    int FONT_SIZE = 13;
    int LINE = 22;
    double CURVE_WIDTH = 2.2;
    double DOT_RADIUS = 3.5;
    String WHITE = "#ffffff";

    enum Anchor {
        START,
        MIDDLE,
        END
    }

    record Point(double x, double y) {}

    void rect(double x, double y, double width, double height, String fill);

    void disc(double x, double y, double radius, String fill, String ring, double ringWidth);

    void rule(double x1, double y1, double x2, double y2, String colour);

    void curve(List<Point> points, Palette.Pen pen);

    /** A polygon through which the ground shows. */
    void wash(List<Point> points, String colour, double opacity);

    /** Text whose middle is at {@code y}. */
    void text(double x, double y, String text, Anchor anchor, String colour);

    void boldText(double x, double y, String text, Anchor anchor, String colour, int size);

    /** Text that rises to the right, and ends at this point. */
    void slantedText(double x, double y, String text);

    default void heading(double x, double y, String text, int size) {
        boldText(x, y, text, Anchor.START, Palette.INK, size);
    }

    default void dot(double x, double y, String fill) {
        disc(x, y, DOT_RADIUS, fill, WHITE, 1);
    }

    /** A square through which the ground shows. */
    default void tint(double x, double y, double side, String fill) {
        wash(
                List.of(new Point(x, y), new Point(x + side, y), new Point(x + side, y + side), new Point(x, y + side)),
                fill,
                0.35);
    }

    /** A disc with a symbol on it. */
    default void token(double x, double y, double radius, String symbol, String fill, String ring) {
        disc(x, y, radius, fill, ring, radius / 6);
        boldText(x, y, symbol, Anchor.MIDDLE, WHITE, (int) Math.ceil(radius * 1.1));
    }

    static double baseline(double middle, int size) {
        return middle + 0.35 * size;
    }
}
