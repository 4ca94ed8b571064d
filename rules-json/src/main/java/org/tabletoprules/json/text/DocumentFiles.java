package org.tabletoprules.json.text;

import com.google.common.base.CharMatcher;
import com.google.common.io.CharStreams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.tabletoprules.core.text.TextFiles;
import org.tabletoprules.core.text.Wording;

/** Text to and from files. */
public final class DocumentFiles {
    public static final int MOST_BYTES = 8_000_000;

    private static final Pattern JSON_START = Pattern.compile("\\s*(\\{|//|/\\*)");

    private DocumentFiles() {}

    public static boolean isYaml(Path file) {
        return file.toString().matches("(?is).*\\.ya?ml");
    }

    public static void checkSize(long size, String file) {
        if (size > MOST_BYTES) {
            throw Place.errorIn(file, "a document is at most " + Wording.number(MOST_BYTES) + " bytes long");
        }
    }

    public static Node parse(Path file, Object load) throws IOException {
        Place start = Place.startOf(file.toString(), load);
        return parse(read(file, start), start, isYaml(file));
    }

    public static Node parse(String text, Place start, boolean isYaml) {
        checkSize(text.length(), start.file());
        String plain = CharMatcher.is('\uFEFF').trimLeadingFrom(text);
        return !isYaml && JSON_START.matcher(plain).lookingAt()
                ? JsonText.read(plain, start)
                : YamlText.read(plain, start);
    }

    /** UTF-8, or what a byte-order mark says. */
    private static String read(Path file, Place start) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        }
        checkSize(bytes.length, start.file());

        try (YamlUnicodeReader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
            return CharStreams.toString(reader);
        } catch (CharacterCodingException broken) {
            String before = new String(bytes, StandardCharsets.UTF_8).replaceFirst("(?s)\uFFFD.*", "");
            throw start.at(1 + CharMatcher.is('\n').countIn(before), before.length() - before.lastIndexOf('\n'))
                    .error("this is not UTF-8 text; save the file as UTF-8");
        }
    }

    /** Any document may hold a secret: a save has the coming dice, a sheet hidden tracks, and content a villain. */
    public static void save(Path file, String text) throws IOException {
        checkSize(text.getBytes(StandardCharsets.UTF_8).length, "");
        TextFiles.save(file, text, TextFiles.Readers.OWNER);
    }
}
