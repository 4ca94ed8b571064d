package org.tabletoprules.json.text;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.io.StringWriter;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.StreamDataWriter;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.NonPrintableStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.CollectionNode;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.representer.StandardRepresenter;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Plain maps and lists to YAML text that means the same in YAML 1.2 and in 1.1, which most other readers follow. */
public final class YamlWriter extends StandardRepresenter {
    private static final DumpSettings SETTINGS = DumpSettings.builder()
            .setDefaultFlowStyle(FlowStyle.BLOCK)
            .setSchema(new CoreSchema())
            .setNonPrintableStyle(NonPrintableStyle.ESCAPE)
            .setDereferenceAliases(true)
            .setSplitLines(false)
            .build();

    /** What YAML 1.1 takes for a boolean, a special key, a number or a date, unless it is quoted. */
    private static final Pattern NOT_TEXT_IN_1_1 = Pattern.compile("(?i)y|n|yes|no|on|off|=|<<"
            + "|[-+]?(0[xb][0-9a-f_]+|[0-9.][0-9_.:]*(e[-+]?[0-9]+)?)"
            + "|[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}([t\\s].*)?");

    /** Line breaks in YAML 1.1 only. They go in double quotes, where the emitter escapes only the first. */
    private static final CharMatcher BREAKS_IN_1_1 = CharMatcher.anyOf("\u0085\u2028\u2029");

    private static final int LONGEST_ON_ONE_LINE = 72;

    private static final class Output extends StringWriter implements StreamDataWriter {}

    private YamlWriter() {
        super(SETTINGS);
    }

    public static String write(Object plain) {
        Node root = new YamlWriter().represent(plain);
        fold(root, 0);
        Output text = new Output();
        new Dump(SETTINGS).dumpNode(root, text);
        return text.toString().replace("\u2028", "\\u2028").replace("\u2029", "\\u2029");
    }

    @Override
    protected Node representScalar(Tag tag, String value, ScalarStyle style) {
        if (tag.equals(Tag.FLOAT)) {
            // YAML 1.1 wants a sign on every exponent.
            return super.representScalar(tag, value.replaceFirst("E(?=[0-9])", "E+"), style);
        }
        return super.representScalar(tag, value, tag.equals(Tag.STR) ? styleOf(value, style) : style);
    }

    private static ScalarStyle styleOf(String text, ScalarStyle usual) {
        if (BREAKS_IN_1_1.matchesAnyOf(text)) {
            return ScalarStyle.DOUBLE_QUOTED;
        }
        // Our own reader takes more for a number than YAML does, such as one with a typographic minus.
        boolean looksLikeAValue =
                NOT_TEXT_IN_1_1.matcher(text).matches() || Typed.asInt(text).isPresent();
        return looksLikeAValue ? ScalarStyle.SINGLE_QUOTED : usual;
    }

    /** What is short or very deep stands on one line. */
    private static void fold(Node node, int depth) {
        if (!(node instanceof CollectionNode<?> several)) {
            return;
        }
        boolean isTooDeep = node instanceof MappingNode && depth == JsonText.DEEPEST_INDENTED;
        if (isTooDeep || (depth > 0 && roomAfter(node, LONGEST_ON_ONE_LINE) >= 0)) {
            several.setFlowStyle(FlowStyle.FLOW);
        } else if (node instanceof MappingNode object) {
            object.getValue().forEach(member -> fold(member.getValueNode(), depth + 1));
        } else {
            partsOf(node).forEach(item -> fold(item, depth));
        }
    }

    /** Negative if it does not fit. */
    private static int roomAfter(Node node, int room) {
        int left = room - (node instanceof ScalarNode scalar ? scalar.getValue().length() + 2 : 2);
        for (Iterator<Node> parts = partsOf(node).iterator(); parts.hasNext() && left >= 0; ) {
            left = roomAfter(parts.next(), left);
        }
        return left;
    }

    private static Iterable<Node> partsOf(Node node) {
        if (node instanceof MappingNode object) {
            return Iterables.concat(
                    Lists.transform(object.getValue(), member -> List.of(member.getKeyNode(), member.getValueNode())));
        }
        return node instanceof SequenceNode items ? items.getValue() : List.of();
    }
}
