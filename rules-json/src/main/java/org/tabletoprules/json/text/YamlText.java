package org.tabletoprules.json.text;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Collections2;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;

/** YAML text to nodes. It reads events, so no tag can build anything. */
public final class YamlText {
    private static final ImmutableSet<String> NULLS = ImmutableSet.of("", "~", "null", "Null", "NULL");
    private static final String MERGE = "<<";

    private final Parser parser;
    private final Map<Anchor, Node> anchors = new HashMap<>();
    private int values;

    private YamlText(Parser parser) {
        this.parser = parser;
    }

    public static Node read(String text, Place start) {
        // One buffer holds all of the text, since refilling it can split a character in two.
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(text.length() + 1)
                .build();
        try {
            return new YamlText(new ParserImpl(settings, new StreamReader(settings, text))).document(start);
        } catch (MarkedYamlEngineException broken) {
            throw at(start, broken.getProblemMark())
                    .error("this is not YAML: " + Wording.oneLine(broken.getProblem()) + noBreakHint(text));
        } catch (YamlEngineException broken) {
            throw start.error("this is not YAML: " + Wording.brief(broken));
        }
    }

    /** Text copied from a web page has these, and they look like the spaces that YAML needs. */
    private static String noBreakHint(String text) {
        int index = text.indexOf('\u00A0');
        return index < 0
                ? ""
                : "; line " + (1 + CharMatcher.is('\n').countIn(text.substring(0, index)))
                        + " has a no-break space, which is no space to YAML";
    }

    private static Place at(Place place, Optional<Mark> mark) {
        return mark.map(found -> place.at(found.getLine() + 1, found.getColumn() + 1))
                .orElse(place);
    }

    private Place here(Place place) {
        return at(place, parser.peekEvent().getStartMark());
    }

    private boolean skip(Event.ID id) {
        boolean isNext = parser.checkEvent(id);
        if (isNext) {
            parser.next();
        }
        return isNext;
    }

    private Node document(Place start) {
        skip(Event.ID.StreamStart);
        if (!skip(Event.ID.DocumentStart)) {
            throw start.error("the document is empty");
        }
        Node root = value(here(start));
        skip(Event.ID.DocumentEnd);
        while (skip(Event.ID.DocumentStart)) {
            Node more = value(here(start));
            if (!more.isNull()) {
                throw more.error("a file holds one document; put several things in one of the kind \"list\"");
            }
            skip(Event.ID.DocumentEnd);
        }
        return root;
    }

    private Node value(Place place) {
        Node.checkCount(++values, place);
        Node.checkDepth(place.depth(), place);
        NodeEvent event = (NodeEvent) parser.next();
        if (event instanceof AliasEvent alias) {
            Node anchored = anchors.get(alias.getAlias());
            if (anchored == null) {
                throw place.error("no anchor " + Node.quoted(alias.getAlias().getValue()) + " ends before this alias");
            }
            return anchored.at(place);
        }
        Optional<String> tag =
                event instanceof ScalarEvent scalar ? scalar.getTag() : ((CollectionStartEvent) event).getTag();
        if (tag.filter(name -> !name.matches("!|tag:yaml\\.org,2002:(str|int|bool|float|null|merge|map|seq)"))
                .isPresent()) {
            throw place.error(
                    "the tag " + Node.quoted(tag.get()) + " has no meaning here; quote text that starts with !");
        }
        Node node = event instanceof ScalarEvent scalar
                ? scalar(scalar, place)
                : event.getEventId() == Event.ID.MappingStart ? object(place) : list(place);
        event.getAnchor().ifPresent(anchor -> anchors.put(anchor, node));
        return node;
    }

    private static Node scalar(ScalarEvent scalar, Place place) {
        boolean isQuoted = !scalar.isPlain()
                || scalar.getTag()
                        .filter(tag -> tag.equals("!") || tag.endsWith(":str"))
                        .isPresent();
        return !isQuoted && NULLS.contains(scalar.getValue())
                ? Node.ofNull(place)
                : Node.ofScalar(place, scalar.getValue(), isQuoted);
    }

    private Node list(Place place) {
        List<Node> items = new ArrayList<>();
        while (!skip(Event.ID.SequenceEnd)) {
            items.add(value(here(place.child(String.valueOf(items.size()), place.line(), place.column()))));
        }
        return Node.ofList(place, items);
    }

    private Node object(Place place) {
        Map<String, Node> members = new LinkedHashMap<>();
        Map<String, Node> merge = new HashMap<>();
        while (!skip(Event.ID.MappingEnd)) {
            Place at = here(place);
            if (parser.checkEvent(Event.ID.MappingStart) || parser.checkEvent(Event.ID.SequenceStart)) {
                throw at.error("a key must be text");
            }
            Node key = value(at);
            boolean isMerge = key.text().equals(MERGE) && !key.isQuoted();
            Node.put(isMerge ? merge : members, key.text(), value(place.child(key.text(), at.line(), at.column())));
        }
        merge.values().forEach(sources -> merge(sources, members));
        return Node.ofObject(place, members);
    }

    /** An object's own keys win, and then those of the earlier sources, however each is spelt. */
    private static void merge(Node sources, Map<String, Node> members) {
        Set<String> taken = new HashSet<>(Collections2.transform(members.keySet(), Names::key));
        for (Node source : sources.isList() ? sources.items() : List.of(sources)) {
            members.putAll(Maps.filterKeys(source.members(), key -> !taken.contains(Names.key(key))));
            taken.addAll(Collections2.transform(source.members().keySet(), Names::key));
        }
    }
}
