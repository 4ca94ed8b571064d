package org.tabletoprules.core.report;

import com.google.common.primitives.Floats;
import java.awt.AWTError;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;

/** A drawing in pixels. It is the only class that needs {@code java.desktop}. */
final class Png implements Canvas {
    private static final int MOST_PIXELS = 32_000_000;

    /** Up to this area a picture is drawn at twice its size, which keeps small text sharp. */
    private static final int MOST_DOUBLED = MOST_PIXELS / 8;

    private final Graphics2D graphics;
    private final List<Font> fonts;

    private Png(Graphics2D graphics, List<Font> fonts) {
        this.graphics = graphics;
        this.fonts = fonts;
    }

    static byte[] of(double width, double height, Consumer<Canvas> drawing) {
        if (width * height > MOST_PIXELS) {
            throw new LimitException("a picture has at most " + Wording.number(MOST_PIXELS)
                    + " pixels, and this one would have more; save it as .html");
        }
        int scale = width * height <= MOST_DOUBLED ? 2 : 1;
        List<Font> fonts = fonts();
        BufferedImage image = new BufferedImage(
                (int) Math.ceil(width) * scale, (int) Math.ceil(height) * scale, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        graphics.scale(scale, scale);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        drawing.accept(new Png(graphics, fonts));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /** Those installed that are as wide as the layout assumes, and then Java's own, which draws on all the others. */
    private static List<Font> fonts() {
        try {
            new BufferedImage(1, 1, BufferedImage.TYPE_3BYTE_BGR)
                    .createGraphics()
                    .dispose();
            return Stream.of("Arial", "Liberation Sans", Font.SANS_SERIF)
                    .map(name -> new Font(name, Font.PLAIN, FONT_SIZE))
                    .filter(font -> font.getFamily(Locale.ROOT).equals(font.getName()))
                    .toList();
        } catch (AWTError noScreen) {
            throw new RulesException("Java cannot reach the screen that DISPLAY names; a PNG needs none, so start Java"
                    + " with -Djava.awt.headless=true");
        } catch (InternalError | LinkageError | RuntimeException noFonts) {
            // What is thrown depends on the JDK, and on which of the three is missing.
            throw new RulesException("a PNG needs a font, and Java finds none: install fontconfig, FreeType and a font"
                    + " such as Liberation Sans, or save it as .html");
        }
    }

    @Override
    public void rect(double x, double y, double width, double height, String fill) {
        fill(new Rectangle2D.Double(x, y, width, height), fill);
    }

    @Override
    public void disc(double x, double y, double radius, String fill, String ring, double ringWidth) {
        Shape disc = new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
        fill(disc, fill);
        stroke(disc, new Palette.Pen(ring, List.of()), ringWidth);
    }

    @Override
    public void rule(double x1, double y1, double x2, double y2, String colour) {
        stroke(new Line2D.Double(x1, y1, x2, y2), new Palette.Pen(colour, List.of()), 1);
    }

    @Override
    public void curve(List<Point> points, Palette.Pen pen) {
        stroke(path(points), pen, CURVE_WIDTH);
    }

    @Override
    public void wash(List<Point> points, String colour, double opacity) {
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
        fill(path(points), colour);
        graphics.setComposite(AlphaComposite.SrcOver);
    }

    @Override
    public void text(double x, double y, String text, Anchor anchor, String colour) {
        write(at(x, Canvas.baseline(y, FONT_SIZE), colour), text, anchor, Font.PLAIN, FONT_SIZE);
    }

    @Override
    public void boldText(double x, double y, String text, Anchor anchor, String colour, int size) {
        write(at(x, Canvas.baseline(y, size), colour), text, anchor, Font.BOLD, size);
    }

    @Override
    public void slantedText(double x, double y, String text) {
        Graphics2D slanted = at(x, y, Palette.INK);
        slanted.rotate(-Math.PI / 4);
        write(slanted, text, Anchor.END, Font.PLAIN, FONT_SIZE);
    }

    private Graphics2D at(double x, double y, String colour) {
        Graphics2D moved = (Graphics2D) graphics.create();
        moved.translate(x, y);
        moved.setColor(Color.decode(colour));
        return moved;
    }

    private void write(Graphics2D place, String text, Anchor anchor, int style, int size) {
        String shown = Wording.shown(text);
        Font font = fonts.stream()
                .filter(each -> each.canDisplayUpTo(shown) < 0)
                .findFirst()
                .orElseThrow(() -> new RulesException("no installed font has all the letters of "
                        + Wording.quoted(shown) + "; install one that has, or save it as .html"))
                .deriveFont(style, size);
        double width = font.getStringBounds(shown, place.getFontRenderContext()).getWidth();
        double room = style == Font.BOLD ? TextWidth.boldPixels(shown, size) : TextWidth.pixels(shown);
        // A wide font is squeezed, so that it keeps clear of its neighbours.
        place.scale(width > room && room > 0 ? room / width : 1, 1);
        place.setFont(font);
        place.drawString(shown, (float) (anchor == Anchor.START ? 0 : anchor == Anchor.END ? -width : -width / 2), 0);
        place.dispose();
    }

    private void fill(Shape shape, String colour) {
        graphics.setColor(Color.decode(colour));
        graphics.fill(shape);
    }

    private void stroke(Shape shape, Palette.Pen pen, double width) {
        float[] dashes = pen.dashes().isEmpty() ? null : Floats.toArray(pen.dashes());
        graphics.setColor(Color.decode(pen.colour()));
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        graphics.draw(shape);
    }

    private static Shape path(List<Point> points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points.get(0).x(), points.get(0).y());
        points.stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
        return path;
    }
}
