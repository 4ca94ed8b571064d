package org.tabletoprules.json.core;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Display;
import org.tabletoprules.core.game.DisplaySheet;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.Snapshot;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Reflection;
import org.tabletoprules.json.shape.Scalars;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Union;
import org.tabletoprules.json.shape.Writing;
import org.tabletoprules.json.text.Node;

/** The log of a snapshot: each event with its step, and the ids of those whom it names. */
final class LogForms {
    /** Keys whose text is no name, even where it reads like one. */
    private static final Set<String> NOT_NAMES = Set.of(Form.KIND, "text", "cause", "line", "reason");

    private static final Shape<Object> PLAIN = Shape.of(
            LogForms::plain,
            Node::text,
            definitions -> Map.of("type", List.of("integer", "boolean", "string", "array")));

    /** For an event of a user's own game. */
    private static final Form<GameEvent, GameEvent> OTHER_EVENT = SnapshotForms.part(GameEvent.class, "event")
            .showing("type")
            .showing("values", PLAIN.byName(), LogForms::valuesOf)
            .showing("cause", "text");

    private static final Union<GameEvent> EVENT = new Union<>(
            "snapshot.any-event",
            "event",
            () -> Stream.concat(Family.formsOf(GameEvent.class), Stream.of(OTHER_EVENT)),
            null);

    private record Line(int step, Map<String, Object> event, ImmutableMap<String, ImmutableList<String>> ids) {}

    private static final Form<Line, Line> LINE = SnapshotForms.part(Line.class, "log-line")
            .showing("step", INT, Line::step)
            .showing("event", Shape.of(written -> written, Node::text, EVENT::schema), Line::event)
            .showingAny(
                    "ids", TEXT.list().byName(), line -> Optional.of(line.ids()).filter(ids -> !ids.isEmpty()));

    static final Shape<Snapshot> LOG = Shape.of(
            snapshot -> snapshot.log().stream()
                    .map(logged -> LINE.write(line(logged, snapshot.display())))
                    .toList(),
            node -> {
                throw node.error("a log is only for showing");
            },
            LINE.list()::schema);

    private LogForms() {}

    private static Line line(Snapshot.Logged logged, Display display) {
        Map<String, Object> event = written(logged.event());
        ImmutableMap.Builder<String, ImmutableList<String>> ids = ImmutableMap.builder();
        Maps.filterKeys(event, key -> !NOT_NAMES.contains(key)).forEach((key, value) -> {
            ImmutableList<String> named = (value instanceof List<?> several ? several : List.of(value))
                    .stream()
                            .flatMap(item ->
                                    item instanceof String name ? display.sheetNamed(name).stream() : Stream.empty())
                            .map(DisplaySheet::id)
                            .collect(toImmutableList());
            if (!named.isEmpty()) {
                ids.put(key, named);
            }
        });
        return new Line(logged.step(), event, ids.buildOrThrow());
    }

    /** An event may hold what no file can, such as a rule written in Java, and is still worth showing. */
    private static Map<String, Object> written(GameEvent event) {
        try {
            return EVENT.write(event, Writing.LONG);
        } catch (RulesException unwritable) {
            return OTHER_EVENT.writeTagged(event, Writing.LONG);
        }
    }

    /** The components of a record that this module may read. */
    private static ImmutableMap<String, Object> valuesOf(GameEvent event) {
        ImmutableMap.Builder<String, Object> values = ImmutableMap.builder();
        if (event.getClass().isRecord()) {
            for (RecordComponent part : event.getClass().getRecordComponents()) {
                Method accessor = part.getAccessor();
                if (accessor.trySetAccessible()) {
                    Optional.ofNullable(Reflection.invoke(accessor, event))
                            .ifPresent(value -> values.put(part.getName(), value));
                }
            }
        }
        return values.buildOrThrow();
    }

    private static Object plain(Object value) {
        return value instanceof Collection<?> items
                ? items.stream().map(Scalars::plainResult).toList()
                : Scalars.plainResult(value);
    }
}
