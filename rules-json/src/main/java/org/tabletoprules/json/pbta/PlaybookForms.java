package org.tabletoprules.json.pbta;

import static org.tabletoprules.json.pbta.PbtaForms.MOVE;
import static org.tabletoprules.json.pbta.PbtaWords.EFFECT;
import static org.tabletoprules.json.pbta.PbtaWords.OPTION;
import static org.tabletoprules.json.pbta.PbtaWords.RULE;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.json.shape.Definitions;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.Playbook;
import org.tabletoprules.pbta.SheetEffects;

/** PbtA playbooks. */
final class PlaybookForms {
    /** It is stored as the id of one of the playbook's moves. People may give a whole move, or any move's id. */
    private record Starting(Node node) {}

    private static final Shape<Starting> STARTING = Shape.of(
            (starting, writing) -> starting.node().text(),
            node -> {
                if (!node.isScalar()) {
                    MOVE.read(node);
                }
                return new Starting(node);
            },
            MOVE::schema,
            MOVE::naming);

    /** A list of numbers is one line, and not a line for each. */
    private static final Shape<ImmutableList<ImmutableList<Integer>>> LINES = INT.list()
            .shortList()
            .orShort(
                    node -> node.isList()
                                    && !node.items().isEmpty()
                                    && node.items().stream().allMatch(Node::isScalar)
                            ? Optional.of(ImmutableList.of(INT.list().read(node)))
                            : Optional.empty(),
                    (lines, plain) -> Optional.of(lines.size() == 1 ? lines.get(0) : lines),
                    Map.of("type", "array"));

    private static final Shape<ImmutableList<ImmutableMap<String, Integer>>> NAMED_LINES =
            INT.byName().shortList();

    /** By name, or else as {@link #LINES}. It is never written. */
    private static final Shape<UnaryOperator<Playbook>> STATS = Shape.of(
            change -> List.of(),
            node -> {
                if (node.isList() && node.items().stream().noneMatch(Node::isObject)) {
                    List<ImmutableList<Integer>> lines = LINES.read(node);
                    return book -> withLines(book, lines);
                }
                List<ImmutableMap<String, Integer>> named = NAMED_LINES.read(node);
                return book -> withNamedLines(book, named);
            },
            definitions -> Definitions.anyOf(List.of(NAMED_LINES.schema(definitions), LINES.schema(definitions))));

    static final Form<Playbook, Playbook> FULL_PLAYBOOK = form(Playbook.class, "pbta.playbook")
            .from(
                    text("name", Playbook::name),
                    key("moves", MOVE.shortList(), Playbook::moves, ImmutableList.of()),
                    list(
                            "startingMoves",
                            STARTING,
                            book -> ImmutableList.copyOf(
                                    Lists.transform(book.startingMoves(), id -> new Starting(Loading.nodeOf(id))))),
                    PlaybookForms::playbook)
            .showing("id")
            .showingAny("ref", TEXT, PbtaContent.PLAYBOOKS::idOf)
            .text("summary", Playbook::summary, Playbook::describedAs)
            .with("statNames?")
            .with(key("statLines", LINES, Playbook::statLines, ImmutableList.of()), PlaybookForms::withLines)
            .accepting("stats", STATS, (book, change) -> change.apply(book))
            .accepting(
                    "gear",
                    PbtaWords.gearList(true),
                    (book, gear) -> book.onCreation(gear.stream()
                            .map(item -> SheetEffects.gain(MoveRole.SELF, item.toString()))
                            .toArray(MoveEffect[]::new)))
            .each("extraMoves", MOVE, Playbook::extraMoves, Playbook::plusExtraMoves)
            .each("rules", RULE, Playbook::rules, Playbook::granting)
            .each("creation", EFFECT, Playbook::creation, Playbook::onCreation)
            .each("improvements", OPTION, Playbook::improvements, Playbook::plusImprovements)
            .each("advancedImprovements", OPTION, Playbook::advancedImprovements, Playbook::plusAdvancedImprovements)
            .each("history", TEXT, Playbook::history, Playbook::plusHistory);

    static final Shape<Playbook> PLAYBOOK = FULL_PLAYBOOK.orId(PbtaContent.PLAYBOOKS);

    private PlaybookForms() {}

    private static Playbook playbook(String name, List<PbtaMove> moves, List<Starting> startingMoves) {
        Catalogue<PbtaMove> own = Catalogue.of("move of this playbook", moves, PbtaMove::id, PbtaMove::name);
        List<PbtaMove> starting =
                startingMoves.stream().map(each -> moveOf(each.node(), own)).toList();
        Playbook playbook = Playbook.named(name)
                .plusStartingMoves(
                        starting.stream().filter(move -> !moves.contains(move)).toArray(PbtaMove[]::new));
        for (PbtaMove move : moves) {
            playbook = starting.contains(move) ? playbook.plusStartingMoves(move) : playbook.plusMoves(move);
        }
        return playbook;
    }

    private static PbtaMove moveOf(Node node, Catalogue<PbtaMove> own) {
        boolean isOwn = node.isScalar()
                && (own.find(node.text()).isPresent()
                        || Names.slipFor(node.text(), Lists.transform(own.toList(), PbtaMove::name))
                                .isPresent());
        return isOwn ? node.blamed(() -> own.get(node.text())) : MOVE.read(node);
    }

    private static Playbook withLines(Playbook book, List<? extends List<Integer>> lines) {
        return PbtaForms.folded(book, lines, (longer, line) -> longer.plusStatLine(Ints.toArray(line)));
    }

    private static Playbook withNamedLines(Playbook book, List<ImmutableMap<String, Integer>> lines) {
        Require.that(book.statLines().isEmpty(), "a playbook has stats or statLines, and not both");
        List<String> names = new ArrayList<>();
        lines.stream()
                .flatMap(line -> line.keySet().stream())
                .filter(name -> Names.find(names, name).isEmpty())
                .forEachOrdered(names::add);
        return withLines(
                book.withStatNames(names),
                Lists.transform(lines, line -> Lists.transform(names, name -> valueIn(line, name))));
    }

    private static int valueIn(Map<String, Integer> line, String stat) {
        return Names.find(line.keySet(), stat).map(line::get).orElse(0);
    }
}
