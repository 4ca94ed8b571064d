package org.tabletoprules.pbta;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.rules.AllOf;
import org.tabletoprules.pbta.rules.Option;
import org.tabletoprules.pbta.rules.RuleText;
import org.tabletoprules.pbta.text.MoveParts;
import org.tabletoprules.pbta.text.Phrases;

/** A move as the lines of a reference card. */
final class MoveText {
    /** A result longer than this that all hits share has a line of its own. */
    private static final int LONGEST_REPEATED = 70;

    private static final ImmutableList<MoveTier> USUAL_TIERS =
            ImmutableList.of(MoveTier.STRONG_HIT, MoveTier.WEAK_HIT, MoveTier.MISS);

    private final PbtaMove move;
    private final CardStyle style;

    private MoveText(PbtaMove move, CardStyle style) {
        this.move = move;
        this.style = style;
    }

    static List<String> lines(PbtaMove move, CardStyle style) {
        MoveText text = new MoveText(move, style);
        List<String> lines = Streams.concat(
                        Stream.of(Phrases.sentence(move.summary()), text.opening(), text.limits()),
                        text.results(),
                        Stream.of(text.whenTaken()),
                        move.rules().stream()
                                .map(RuleText::sentence)
                                .map(Phrases::sentence)
                                .distinct())
                .filter(line -> !line.isEmpty())
                .toList();
        CardStyle own = style.spellingMoves(Stream.of(move));
        return text.withListsOnce(lines).stream().map(own::spelt).toList();
    }

    /** The trigger, what happens at once, and the roll. */
    private String opening() {
        String roll = move.roll().map(this::rolling).orElse("");
        String effects = Phrases.sentences(move.effects());
        String trigger = move.trigger().replaceFirst("[.,:]$", "");
        if (trigger.isEmpty() || (effects.isEmpty() && roll.isEmpty())) {
            return joined(Phrases.sentence(trigger), effects, Phrases.sentence(roll));
        }
        return effects.isEmpty()
                ? Phrases.sentence(trigger + ", " + roll)
                : joined(leadingTo(Wording.capitalised(trigger), move.effects()), Phrases.sentence(roll));
    }

    private String rolling(MoveAmount modifier) {
        if (move.effects().stream()
                .flatMap(MoveParts::within)
                .anyMatch(word -> word.kind().equals("use-stat"))) {
            return "roll with that stat";
        }
        return modifier.text().equals("0") ? "roll with no stat" : "roll " + Phrases.signed(modifier);
    }

    private String limits() {
        List<MoveCondition> conditions = Stream.concat(move.requirements().stream(), move.target().stream())
                .flatMap(AllOf::partsOf)
                .toList();
        String only = Phrases.joined(Phrases.texts(conditions).toList(), "and");
        return joined(
                move.oncePer()
                        .map(moment -> "Once used, it is spent until " + Phrases.moment(moment) + ".")
                        .orElse(""),
                only.isEmpty() ? "" : "Only if " + only + ".",
                move.mostTargets().stream()
                        .mapToObj(most -> most == 1 ? "One target." : "Up to " + most + " targets.")
                        .collect(joining()));
    }

    private String whenTaken() {
        return Phrases.sentences(move.whenTaken()).isEmpty()
                ? ""
                : leadingTo("When you gain this move", move.whenTaken());
    }

    private static String leadingTo(String lead, List<MoveEffect> effects) {
        List<String> texts = Phrases.texts(effects).toList();
        String first = Phrases.inSentence(texts.get(0));
        return joined(
                Phrases.sentence(lead + (Character.isLowerCase(first.charAt(0)) ? ", " : ": ") + first),
                texts.stream().skip(1).map(Phrases::sentence).collect(joining(" ")));
    }

    private Stream<String> results() {
        if (move.roll().isEmpty()) {
            return Stream.empty();
        }
        boolean hasTop = !bandsOn(MoveTier.ADVANCED_HIT).equals(bandsOn(MoveTier.STRONG_HIT));
        boolean isAlwaysTop = hasTop && style.tiers().isAlwaysAdvanced();
        Stream<String> shared = move.bands().stream()
                .filter(MoveText::standsAlone)
                .map(band -> totals(band) + ": " + Phrases.sentences(band.effects()));
        Stream<String> usual =
                USUAL_TIERS.stream().map(tier -> style.totals(Set.of(tier), isAlwaysTop) + ": " + resultOn(tier));
        return Streams.concat(shared, usual, hasTop ? Stream.of(advancedResult()) : Stream.empty());
    }

    private String resultOn(MoveTier tier) {
        String own = textOf(bandsOn(tier).stream().filter(band -> !standsAlone(band)));
        if (!own.isEmpty()) {
            return own;
        }
        return bandsOn(tier).stream().anyMatch(MoveText::standsAlone)
                ? "Nothing more."
                : tier.isHit() ? "A hit, with no set effect." : "The game master says what happens.";
    }

    private String advancedResult() {
        List<MoveBand> strong = bandsOn(MoveTier.STRONG_HIT);
        List<MoveBand> top = bandsOn(MoveTier.ADVANCED_HIT);
        String heading = style.totals(Set.of(MoveTier.ADVANCED_HIT), true)
                + (style.tiers().isAlwaysAdvanced() ? ": " : " (if advanced): ");
        if (top.containsAll(strong)) {
            return heading
                    + joined(
                            "As for "
                                    + style.totals(
                                            Set.of(MoveTier.STRONG_HIT),
                                            style.tiers().isAlwaysAdvanced()) + ".",
                            textOf(top.stream().filter(band -> !strong.contains(band))));
        }
        return heading
                + joined(
                        top.stream()
                                .filter(MoveText::standsAlone)
                                .map(band -> "As for " + totals(band) + ".")
                                .distinct()
                                .collect(joining(" ")),
                        textOf(top.stream().filter(band -> !standsAlone(band))));
    }

    private String totals(MoveBand band) {
        return style.totals(band.tiers(), false);
    }

    private List<MoveBand> bandsOn(MoveTier tier) {
        return move.bands().stream().filter(band -> band.tiers().contains(tier)).toList();
    }

    private static boolean standsAlone(MoveBand band) {
        return band.tiers().contains(MoveTier.WEAK_HIT)
                && band.tiers().contains(MoveTier.STRONG_HIT)
                && Phrases.sentences(band.effects()).length() > LONGEST_REPEATED;
    }

    private static String textOf(Stream<MoveBand> bands) {
        return Phrases.sentences(bands.flatMap(band -> band.effects().stream()).toList());
    }

    /** A list of options that would be printed more than once goes to the foot of the card. */
    private List<String> withListsOnce(List<String> lines) {
        String card = String.join("\n", lines);
        int moved = 0;
        for (String list : move.words().stream()
                .map(word -> word.arguments().get("options"))
                .flatMap(options -> options instanceof List<?> all
                        ? Stream.of(Option.textOf(
                                all.stream().map(MoveOption.class::cast).toList()))
                        : Stream.empty())
                .distinct()
                .sorted(Comparator.comparing(String::length).reversed())
                .toList()) {
            String inline = Option.THESE + list;
            if (card.indexOf(inline) != card.lastIndexOf(inline)) {
                String name = ++moved == 1 ? "the options" : "list " + moved;
                card = card.replace(inline + ".", inline)
                                .replace(inline, name + " below.")
                                .replaceAll("(?<= below)\\.(?=[),;])", "")
                        + "\n" + Wording.capitalised(name) + ": " + Phrases.sentence(list);
            }
        }
        return card.lines().toList();
    }

    private static String joined(String... sentences) {
        return Stream.of(sentences).filter(text -> !text.isEmpty()).collect(joining(" "));
    }
}
