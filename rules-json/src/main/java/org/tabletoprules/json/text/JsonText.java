package org.tabletoprules.json.text;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.text.Wording;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** JSON text to nodes, and plain maps and lists to JSON text. */
public final class JsonText {
    /** An object within this many others stands on one line, or the larger powers would be mostly spaces. */
    public static final int DEEPEST_INDENTED = 6;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .build();
    private static final DefaultPrettyPrinter LAYOUT = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                    .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                    .withObjectEmptySeparator("")
                    .withArrayEmptySeparator(""))
            .withObjectIndenter(new DefaultIndenter("  ", "\n"));
    private static final ObjectWriteContext INDENTED = new ObjectWriteContext.Base() {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            return LAYOUT.createInstance();
        }
    };

    private final JsonParser parser;
    private int values;

    private JsonText(JsonParser parser) {
        this.parser = parser;
    }

    public static String write(Object plain) {
        return written(plain, INDENTED) + "\n";
    }

    public static String writeLine(Object plain) {
        return written(plain, ObjectWriteContext.empty());
    }

    private static String written(Object plain, ObjectWriteContext layout) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(layout, text)) {
            write(plain, 0, out);
        }
        return text.toString();
    }

    private static void write(Object plain, int depth, JsonGenerator out) {
        if (plain instanceof Map && depth == DEEPEST_INDENTED && out.getPrettyPrinter() != null) {
            out.writeRawValue(writeLine(plain));
        } else if (plain instanceof Map<?, ?> object) {
            out.writeStartObject();
            object.forEach((key, value) -> write(value, depth + 1, out.writeName(key.toString())));
            out.writeEndObject();
        } else if (plain instanceof Iterable<?> items) {
            out.writeStartArray();
            items.forEach(item -> write(item, depth, out));
            out.writeEndArray();
        } else if (plain instanceof Boolean flag) {
            out.writeBoolean(flag);
        } else if (plain instanceof Optional) {
            out.writeNull();
        } else if (plain instanceof BigDecimal number) {
            out.writeNumber(number);
        } else if (plain instanceof Double number) {
            out.writeNumber(number);
        } else if (plain instanceof Number whole) {
            out.writeNumber(whole.longValue());
        } else {
            out.writeString(plain.toString());
        }
    }

    static Node read(String text, Place start) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
            parser.nextToken();
            Node root = new JsonText(parser).value(at(start, parser.currentTokenLocation()));
            if (parser.nextToken() != null) {
                throw at(start, parser.currentTokenLocation()).error("there is more text after the document");
            }
            return root;
        } catch (JacksonException broken) {
            // Jackson adds the names of its own settings.
            String cause = broken.getOriginalMessage()
                    .replaceFirst("(?s)(: enable `| \\((start marker|for \\w+ starting|consider)).*", "");
            throw at(start, broken.getLocation()).error("this is not JSON: " + Wording.oneLine(cause));
        }
    }

    private static Place at(Place place, @Nullable TokenStreamLocation location) {
        return location == null
                ? place
                : place.at(Math.max(1, location.getLineNr()), Math.max(1, location.getColumnNr()));
    }

    private Node value(Place place) {
        Node.checkCount(++values, place);
        Node.checkDepth(place.depth(), place);
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, Node> members = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                Place member = child(place, parser.currentName());
                parser.nextToken();
                Node.put(members, member.step(), value(member));
            }
            return Node.ofObject(place, members);
        }
        if (token == JsonToken.START_ARRAY) {
            List<Node> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(child(place, String.valueOf(items.size()))));
            }
            return Node.ofList(place, items);
        }
        return token == null || token == JsonToken.VALUE_NULL
                ? Node.ofNull(place)
                : Node.ofScalar(place, parser.getString(), token == JsonToken.VALUE_STRING);
    }

    private Place child(Place parent, String step) {
        TokenStreamLocation location = parser.currentTokenLocation();
        return parent.child(step, location.getLineNr(), location.getColumnNr());
    }
}
