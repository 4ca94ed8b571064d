package org.tabletoprules.core.report;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.TextFiles;
import org.tabletoprules.core.text.Wording;

/**
 * A chart, a table, a comparison or a handout, or several of them together. Each saves as a picture, or as one page that
 * needs no other file.
 *
 * <pre>
 * Report.of("Damage", Comparison.of(dice("2d6"), dice("d12")), game.handout()).save("playtest.html")
 * </pre>
 */
public abstract sealed class Report permits Chart, Comparison, Handout, ReportParts, ReportTable {
    Report() {}

    /** These parts, one under another. An empty title takes no room. */
    public static Report of(String title, Report first, Report... others) {
        return new ReportParts(
                Wording.shown(title), Lists.asList(first, others).stream().toList());
    }

    /** What a browser calls the page. */
    abstract String title();

    /** What stands in the page. */
    abstract String body();

    /** Draws it with its upper edge at {@code top}, and gives its lower right corner. */
    abstract Canvas.Point draw(Canvas canvas, double top);

    /** The forms that it has beside the page and the picture, by extension. */
    ImmutableMap<String, Supplier<String>> texts() {
        return ImmutableMap.of();
    }

    /** Prints all of a table, a comparison's summary or a handout, as in a .txt file. A picture prints how to save it. */
    public final void print() {
        System.out.print(texts().getOrDefault("txt", () -> this + "\n").get());
    }

    /** One page, with no script and nothing to fetch, which is also laid out for printing. */
    public final String toHtml() {
        return Html.page(title(), body());
    }

    /**
     * The bytes of a PNG file.
     *
     * @throws RulesException if Java has no font for its text or lacks the module {@code java.desktop}, or past 32
     *     million pixels
     */
    public final byte[] toPng() {
        if (ModuleLayer.boot().findModule("java.desktop").isEmpty()) {
            throw new RulesException("a PNG needs the JDK's module java.desktop: add it to your runtime and to"
                    + " --add-modules, or save it as .html");
        }
        Canvas.Point size = draw(new Svg(), 0);
        return Png.of(size.x(), size.y(), canvas -> draw(canvas, 0));
    }

    /** As {@link #save(Path)}. */
    public final Path save(String file) {
        try {
            return save(Path.of(file));
        } catch (InvalidPathException invalid) {
            throw new RulesException(Wording.brief(file) + " cannot name a file: " + invalid.getReason());
        }
    }

    /**
     * Writes a file of the kind that its extension names, with any folders that it needs, and gives its full path. Any
     * report is .html or .png; a chart also .svg, a handout .md or .txt, and a table or comparison those or .csv.
     *
     * @throws RulesException for another extension, or as {@link #toPng} does
     * @throws UncheckedIOException if it cannot be written
     */
    public final Path save(Path file) {
        byte[] bytes = bytesOf(file);
        try {
            MoreFiles.createParentDirectories(file);
            TextFiles.save(file, bytes, TextFiles.Readers.USUAL);
            return file.toAbsolutePath();
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot write " + file, failure);
        }
    }

    private byte[] bytesOf(Path file) {
        String extension = Ascii.toLowerCase(MoreFiles.getFileExtension(file));
        if (extension.equals("png")) {
            return toPng();
        }
        ImmutableMap<String, Supplier<String>> texts = ImmutableMap.<String, Supplier<String>>builder()
                .putAll(texts())
                .put("html", this::toHtml)
                .buildOrThrow();
        Supplier<String> text = texts.get(extension);
        if (text == null) {
            throw new RulesException(
                    "this is saved as ." + String.join(", .", texts.keySet()) + " or .png, got " + Wording.brief(file));
        }
        return TextFiles.utf8(text.get());
    }
}
