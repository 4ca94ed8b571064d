package org.tabletoprules.strike.conflict;

import static java.util.stream.Collectors.joining;
import static org.tabletoprules.strike.conflict.words.HoldsWord.wordOf;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.conflict.words.Timing;
import org.tabletoprules.strike.skill.words.CardText;

/** Effects, actions and traits in the sentences of a reference card. "You" is the side that has them. */
final class ConflictText {
    private static final String GET = "get ";

    private ConflictText() {}

    /** {@code always} opens the sentence of an effect that waits for nothing, such as "each round". */
    static String of(List<ConflictEffect> effects, String always) {
        Map<String, List<String>> byOpening = new LinkedHashMap<>();
        for (ConflictEffect effect : effects) {
            String when = when(effect).isEmpty() && effect.timing() != Timing.STANDING ? always : when(effect);
            byOpening
                    .computeIfAbsent(
                            (when.isEmpty() ? "" : when + ", ") + (effect.isOnOpponent() ? "your opponents " : "you "),
                            first -> new ArrayList<>())
                    .add(wordOf(effect).action());
        }
        return byOpening.entrySet().stream()
                .map(each -> CardText.sentence(each.getKey() + inARow(each.getValue())))
                .collect(joining(" "));
    }

    /** The changes to scores come first, and share their verb. */
    private static String inARow(List<String> actions) {
        List<String> scores = actions.stream()
                .filter(action -> action.startsWith(GET))
                .map(action -> action.substring(GET.length()))
                .toList();
        return Stream.concat(
                        scores.isEmpty() ? Stream.empty() : Stream.of(GET + CardText.all(scores)),
                        actions.stream().filter(action -> !action.startsWith(GET)))
                .collect(joining(", and "));
    }

    private static String when(ConflictEffect effect) {
        return Wording.oneLine(effect.rounds()
                + effect.trigger()
                        .map(result -> result == ConflictResult.WIN
                                ? " when you win"
                                : result == ConflictResult.LOSS ? " when you lose" : " on a " + result)
                        .orElse("")
                + effect.actionType()
                        .map(type -> " for each " + type + " action that you take")
                        .orElse(""));
    }

    static String of(ConflictAction action) {
        return sentences(
                (action.isBasic() ? "Basic, " : "") + action.type() + ".",
                action.actionPointCost() == 0
                        ? ""
                        : "It costs " + Wording.counted(action.actionPointCost(), "Action Point") + ".",
                action.effects().isEmpty() ? "You do nothing this round." : of(action.effects(), ""),
                action.isOncePerMember() ? "Each member may take it once in a conflict." : "");
    }

    static String of(ConflictTrait trait) {
        return sentences(
                of(trait.effects(), "each round"),
                trait.actions().stream()
                        .map(action -> "It opens the action " + action.name() + ": " + action.text())
                        .collect(joining(" ")),
                trait.holder()
                        .map(member -> "Only the actions of " + member + " count for it.")
                        .orElse(""),
                trait.isRemovable() ? "" : "No Hit can disable it.",
                trait.hitsToDisable() == 1 ? "" : "It takes " + trait.hitsToDisable() + " Hits to disable.",
                trait.strikesToExpose() == 0
                        ? ""
                        : "It cannot be disabled until you have " + Wording.counted(trait.strikesToExpose(), "Strike")
                                + ".",
                trait.isDisabledLast() ? "It cannot be disabled until your other traits are." : "",
                trait.isRecoverable() ? "" : "Once disabled, it cannot be regained.");
    }

    private static String sentences(String... sentences) {
        return Wording.oneLine(String.join(" ", sentences));
    }

    /** Events keep only the id of what gave something. */
    static String nameOf(String id) {
        List<String> parts = Splitter.on('/').limit(2).splitToList(id);
        if (parts.size() == 2) {
            return "an Action Point of " + titled(parts.get(1));
        }
        return Stream.of(
                        ConflictActions.all().stream().map(ConflictAction::name),
                        Stream.concat(ConflictTraits.all().stream(), ConflictTraits.samples().stream())
                                .map(ConflictTrait::name),
                        ConflictPreparations.all().stream().map(ConflictPreparation::name))
                .flatMap(names -> names)
                .filter(name -> Catalogue.idFor(name).equals(id))
                .findFirst()
                .orElseGet(() -> titled(id));
    }

    private static String titled(String id) {
        return id.equals("game-master") ? "the game master" : Wording.capitalised(id.replace('-', ' '));
    }
}
