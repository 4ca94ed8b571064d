package org.tabletoprules.core.report;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import com.google.common.xml.XmlEscapers;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.tabletoprules.core.text.Wording;

/** A drawing in SVG. All text goes in through here, where it is escaped. */
final class Svg implements Canvas {
    private final StringBuilder body = new StringBuilder();

    @Override
    public void rect(double x, double y, double width, double height, String fill) {
        add("<rect x='%s' y='%s' width='%s' height='%s' fill='%s'/>", x, y, width, height, fill);
    }

    @Override
    public void disc(double x, double y, double radius, String fill, String ring, double ringWidth) {
        String width = ringWidth == 1 ? "" : filled(" stroke-width='%s'", ringWidth);
        add("<circle cx='%s' cy='%s' r='%s' fill='%s' stroke='%s'%s/>", x, y, radius, fill, ring, width);
    }

    @Override
    public void rule(double x1, double y1, double x2, double y2, String colour) {
        add("<line x1='%s' y1='%s' x2='%s' y2='%s' stroke='%s'/>", x1, y1, x2, y2, colour);
    }

    @Override
    public void curve(List<Point> points, Palette.Pen pen) {
        add(
                "<polyline points='%s' fill='none' stroke='%s' stroke-width='%s' stroke-linejoin='round'"
                        + " stroke-dasharray='%s'/>",
                listed(points),
                pen.colour(),
                CURVE_WIDTH,
                pen.dashes().isEmpty() ? "none" : Joiner.on(' ').join(pen.dashes()));
    }

    @Override
    public void wash(List<Point> points, String colour, double opacity) {
        add("<polygon points='%s' fill='%s' fill-opacity='%s'/>", listed(points), colour, String.valueOf(opacity));
    }

    private static String listed(List<Point> points) {
        return String.join(" ", Lists.transform(points, point -> number(point.x()) + "," + number(point.y())));
    }

    @Override
    public void text(double x, double y, String text, Anchor anchor, String colour) {
        add(
                "<text x='%s' y='%s' text-anchor='%s' fill='%s'>%s</text>",
                x, Canvas.baseline(y, FONT_SIZE), Ascii.toLowerCase(anchor.name()), colour, escaped(text));
    }

    @Override
    public void boldText(double x, double y, String text, Anchor anchor, String colour, int size) {
        String side = anchor == Anchor.START ? "" : filled(" text-anchor='%s'", Ascii.toLowerCase(anchor.name()));
        add(
                "<text x='%s' y='%s' font-size='%s' font-weight='bold'%s fill='%s'>%s</text>",
                x, Canvas.baseline(y, size), size, side, colour, escaped(text));
    }

    @Override
    public void slantedText(double x, double y, String text) {
        add(
                "<text transform='translate(%s %s) rotate(-45)' text-anchor='end' fill='%s'>%s</text>",
                x, y, Palette.INK, escaped(text));
    }

    String document(double height, String title, String description) {
        double whole = Math.ceil(height);
        return filled("""
                <svg xmlns='http://www.w3.org/2000/svg' width='%1$s' height='%2$s' viewBox='0 0 %1$s %2$s' role='img' \
                font-family='Helvetica, Arial, sans-serif' font-size='%3$s'>
                <title>%4$s</title>
                <desc>%5$s</desc>
                <rect x='0.5' y='0.5' width='%6$s' height='%7$s' rx='8' fill='#ffffff' stroke='#d0d7de'/>
                %8$s</svg>
                """, WIDTH, whole, FONT_SIZE, escaped(title), escaped(description), WIDTH - 1, whole - 1, body);
    }

    private void add(String element, Object... values) {
        body.append(filled(element, values)).append('\n');
    }

    private static String filled(String template, Object... values) {
        Object[] texts = Arrays.stream(values)
                .map(value -> value instanceof Double number ? number(number) : value)
                .toArray();
        return String.format(Locale.ROOT, template.replace('\'', '"'), texts);
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 10), 1)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String escaped(String text) {
        return XmlEscapers.xmlContentEscaper().escape(Wording.shown(text));
    }
}
