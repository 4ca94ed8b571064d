package org.tabletoprules.json.strike.combat;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.Typed;
import org.tabletoprules.json.words.Words;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;

/** Statuses and durations as a power's card prints them: "Ongoing 2", "save ends". */
final class PrintedNames {
    private static final Pattern NUMBERED =
            Pattern.compile("(\\p{L}+)[ -]?(\\d{1,6})?([ -]damage)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern FILLERS = Pattern.compile("(?i)\\b(until|for|the|end of (?=(the )?encounter))\\b");

    private static final ImmutableList<WordType> STATUSES = WordType.factoriesIn(Statuses.class);
    private static final List<Lasting> DURATIONS = WordType.factoriesIn(Lasting.class).stream()
            .filter(word -> word.parameters().isEmpty())
            .map(word -> (Lasting) word.build(Map.of(), (type, value) -> value))
            .toList();

    private PrintedNames() {}

    /** A status that takes a number is made for any number, also from <code>{ongoing: 2}</code>. */
    static Shape<CombatFeature> orStatus(Shape<CombatFeature> features) {
        return features.orShort(
                node -> printed(node)
                        .filter(name -> !Loading.of(node).references().has(CombatFeature.class, name))
                        .flatMap(PrintedNames::status),
                (feature, plain) -> Optional.of(feature.name())
                        .filter(name -> status(name)
                                .or(() -> StrikeContent.STATUSES.find(name))
                                .equals(Optional.of(feature))),
                ImmutableMap.of(
                        "type", "object", "maxProperties", 1, "additionalProperties", Map.of("type", "integer")));
    }

    private static Optional<String> printed(Node node) {
        if (node.isObject() && node.members().size() == 1) {
            Map.Entry<String, Node> only = node.members().entrySet().asList().get(0);
            return Optional.of(only.getValue())
                    .filter(Node::isScalar)
                    .map(number -> only.getKey() + " " + number.text());
        }
        return Optional.of(node).filter(Node::isScalar).map(Node::text);
    }

    private static Optional<CombatFeature> status(String printed) {
        Matcher parts = NUMBERED.matcher(Typed.tidy(printed));
        if (!parts.matches()) {
            return Optional.empty();
        }
        Optional<Integer> number = Optional.ofNullable(parts.group(2)).map(Integer::valueOf);
        return STATUSES.stream()
                .filter(word -> word.type() == CombatFeature.class
                        && Names.same(word.id(), parts.group(1))
                        && word.main().isPresent() == number.isPresent())
                .findFirst()
                .map(word -> (CombatFeature) word.build(
                        number.map(given -> Map.of(word.main().orElseThrow().key(), given))
                                .orElse(Map.of()),
                        (type, value) -> value));
    }

    /** Several, in a list or with "or" or a semicolon between them, end with whichever ends first. */
    static Shape<Lasting> orPrinted(Words<Lasting> words) {
        return words.orShort(
                node -> durations(node, words).reduce(Lasting::or),
                (lasting, plain) -> DURATIONS.contains(lasting) || plain instanceof Map
                        ? Optional.of(lasting.text())
                        : Optional.empty(),
                Map.of("type", "array"));
    }

    private static Stream<Lasting> durations(Node node, Words<Lasting> words) {
        if (node.isObject()) {
            Map<String, Node> keys = new LinkedHashMap<>(node.members());
            keys.replaceAll((key, value) -> Names.same(key, "cueEnds") ? ShortCues.asYours(value) : value);
            return Stream.of(words.read(node.holding(keys)));
        }
        if (node.isList()) {
            return node.items().stream().flatMap(item -> durations(item, words));
        }
        return Splitter.onPattern(";| or ")
                .splitToStream(node.text())
                .map(PrintedNames::bare)
                .map(name -> DURATIONS.stream()
                        .filter(known -> Names.same(bare(known.text()), name))
                        .findFirst()
                        .orElseGet(() -> words.read(node.saying(name))));
    }

    private static String bare(String duration) {
        return FILLERS.matcher(duration.replace('-', ' ')).replaceAll("").strip();
    }
}
