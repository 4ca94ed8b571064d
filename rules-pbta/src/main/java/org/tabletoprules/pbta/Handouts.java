package org.tabletoprules.pbta;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.core.report.Handout;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.rulebook.Rulebook;
import org.tabletoprules.pbta.rules.Option;
import org.tabletoprules.pbta.rules.Qualified;
import org.tabletoprules.pbta.rules.ReactionRules;
import org.tabletoprules.pbta.rules.RuleText;
import org.tabletoprules.pbta.text.Phrases;
import org.tabletoprules.pbta.words.ChoiceEffects;

/** Games, playbooks and sheets as cards. */
final class Handouts {
    private Handouts() {}

    static Handout of(PbtaGame game) {
        CardStyle style = CardStyle.of(game).spellingMoves(game.moves().stream());
        Handout handout = Handout.titled(game.name())
                .plus("How to play", basics(game, style))
                .plus("Basic moves", cards(game.basicMoves(), style))
                .plus("Moves of every character", cards(game.commonMoves(), style));
        for (Playbook book : game.playbooks()) {
            handout = handout.plus(
                    book.name(),
                    Stream.of(making(book, style), moves(book, style), improvements(book, style))
                            .flatMap(List::stream)
                            .toList());
        }
        return handout.plus("The game master's moves", cards(game.masterMoves(), style))
                .plus("Other moves", cards(game.extraMoves(), style));
    }

    private static List<Handout.Card> basics(PbtaGame game, CardStyle style) {
        boolean hasTop = game.tiers().isAlwaysAdvanced();
        List<String> results = Stream.of(MoveTier.ADVANCED_HIT, MoveTier.STRONG_HIT, MoveTier.WEAK_HIT, MoveTier.MISS)
                .skip(hasTop ? 0 : 1)
                .map(tier -> style.totals(Set.of(tier), hasTop) + " is " + Phrases.tiers(List.of(tier)))
                .toList();
        return nonEmpty(
                style,
                card("", Stream.of(Phrases.sentence(game.summary()))),
                card(
                        "Rolling",
                        Stream.of(
                                "Roll " + game.dice() + ", with what the move adds: " + Phrases.joined(results, "and")
                                        + ".",
                                game.everyMiss().isEmpty()
                                        ? ""
                                        : "After every miss: " + Phrases.sentences(game.everyMiss()),
                                "Forward counts for your next roll, and ongoing for every roll while it lasts. Hold is spent a point at a time.")),
                card(
                        "Stats",
                        Stream.of(
                                game.stats().isEmpty()
                                        ? ""
                                        : Phrases.joined(game.stats(), "and") + ", each from "
                                                + Wording.signed(game.lowestStat()) + " to "
                                                + Wording.signed(game.highestStat()) + ".")),
                card("Tracks", tracks(game.blankSheet())),
                card("Shared tracks", tracks(game.sharedSheet())),
                card("Making a character", steps(game.creation())));
    }

    private static Stream<String> tracks(PbtaSheet sheet) {
        return sheet.tracks().values().stream()
                .map(track -> track.name()
                        + (track.size() == 0
                                ? ": no limit."
                                : ": " + track.size() + (track.size() == 1 ? " box." : " boxes."))
                        + (track.whenFull().isEmpty() ? "" : " When it fills: " + Phrases.sentences(track.whenFull())));
    }

    static Handout of(Playbook book) {
        CardStyle style = book.style().spellingMoves(Stream.concat(book.moves().stream(), book.extraMoves().stream()));
        return Handout.titled(book.name())
                .plus("Making one", making(book, style))
                .plus("Moves", moves(book, style))
                .plus("Improving", improvements(book, style));
    }

    private static List<Handout.Card> making(Playbook book, CardStyle style) {
        List<String> starting =
                Lists.transform(book.startingMoves(), id -> book.move(id).name());
        return nonEmpty(
                style,
                card("", Stream.of(Phrases.sentence(book.summary()))),
                card(
                        "Stats (pick a line)",
                        book.statLines().stream()
                                .map(line -> statLine(
                                        book.statNames().isEmpty() ? book.statLabels() : book.statNames(), line))),
                card(
                        "Picks",
                        Stream.concat(
                                Stream.of(
                                        starting.isEmpty()
                                                ? ""
                                                : Phrases.sentence(
                                                        "You start with " + Phrases.joined(starting, "and"))),
                                steps(book.creation()))),
                card("Special", book.rules().stream().map(RuleText::sentence).map(Phrases::sentence)),
                card(
                        "History (pick one for each other player's character)",
                        Stream.of(String.join("; ", book.history()))));
    }

    private static String statLine(List<String> stats, List<Integer> line) {
        return IntStream.range(0, line.size())
                .mapToObj(i -> (i < stats.size() ? stats.get(i) + " " : "") + Wording.signed(line.get(i)))
                .collect(joining(", "));
    }

    /** A list of options goes by its title. */
    private static Stream<String> steps(List<MoveEffect> effects) {
        return effects.stream()
                .map(effect -> effect instanceof ChoiceEffects.Choose list
                                && list.chooser().equals(MoveRole.SELF)
                        ? list.title() + " (pick " + Phrases.count(list.fewest(), list.most()) + "): "
                                + Option.textOf(list.options())
                        : effect.text())
                .map(Phrases::sentence);
    }

    private static List<Handout.Card> moves(Playbook book, CardStyle style) {
        return cards(ImmutableList.copyOf(Iterables.concat(book.moves(), book.extraMoves())), style);
    }

    private static List<Handout.Card> improvements(Playbook book, CardStyle style) {
        return nonEmpty(
                style,
                card("Improvements", boxes(book.improvements())),
                card("Advanced improvements", boxes(book.advancedImprovements())));
    }

    private static Stream<String> boxes(List<MoveOption> boxes) {
        return boxes.stream().distinct().map(box -> {
            int count = Collections.frequency(boxes, box);
            return box.text() + (count == 1 ? "" : ", up to " + count + " times");
        });
    }

    /** Its moves have their rules if the sheet came from a game. */
    static Handout of(PbtaSheet sheet) {
        Optional<Rulebook> rules = sheet.knownNames().rulebook();
        Stream<String> special = rules.flatMap(game -> game.playbooks().find(sheet.playbook())).stream()
                .flatMap(book -> book.rules().stream())
                .filter(rule -> !(Qualified.core(rule) instanceof ReactionRules.Suggest))
                .map(RuleText::sentence)
                .map(Phrases::sentence);
        return Handout.titled(SheetText.heading(sheet))
                .plus("Sheet", nonEmpty(CardStyle.PLAIN, card("", SheetText.lines(sheet)), card("Special", special)))
                .plus(
                        "Moves",
                        rules.stream()
                                .flatMap(game -> sheet.moves().stream().flatMap(id -> game.moves().find(id).stream()))
                                .map(PbtaMove::card)
                                .toList());
    }

    private static List<Handout.Card> cards(List<PbtaMove> moves, CardStyle style) {
        return moves.stream().map(move -> card(move, style)).toList();
    }

    static Handout.Card card(PbtaMove move, CardStyle style) {
        List<String> lines = MoveText.lines(move, style);
        return card(
                move.name(),
                lines.isEmpty() ? Stream.of("Only its name is given: play it out at the table.") : lines.stream());
    }

    private static Handout.Card card(String name, Stream<String> lines) {
        return new Handout.Card(name, lines.filter(line -> !line.isEmpty()).collect(joining("\n")));
    }

    private static List<Handout.Card> nonEmpty(CardStyle style, Handout.Card... cards) {
        return Stream.of(cards)
                .filter(card -> !card.text().isEmpty())
                .map(card -> new Handout.Card(card.name(), style.spelt(card.text())))
                .toList();
    }
}
