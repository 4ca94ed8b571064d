package org.tabletoprules.pbta.rules;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.LastingRule;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.OwnWords;
import org.tabletoprules.pbta.text.Phrases;
import org.tabletoprules.pbta.text.Roles;

/** The text of a rule with its condition, uses and end. */
public final class RuleText {
    private RuleText() {}

    /** It may be only a noun, such as "+1 forward". */
    static String of(Qualified rule) {
        return ownWords(rule).orElseGet(() -> isNoun(rule) ? noun(rule) + terms(rule) : sentence(rule));
    }

    /** For "you", who have it. It is empty for bookkeeping. */
    public static String sentence(MoveRule given) {
        Qualified rule = Qualified.of(given);
        if (rule.wording().isPresent()) {
            return ownWords(rule).orElseThrow();
        }
        if (isHold(rule)) {
            return hold(MoveRole.SELF, String.valueOf(rule.uses()), rule);
        }
        if (isNoun(rule)) {
            return (isState(rule) ? "you count as " : "you have ") + noun(rule) + terms(rule);
        }
        String lead = until(rule).isEmpty() ? "" : until(rule).strip() + ", ";
        if (rule.rule() instanceof ReactionRules.On on) {
            return Phrases.texts(on.effects()).findAny().isEmpty()
                    ? ""
                    : lead
                            + Phrases.at(
                                    on.moment(),
                                    Phrases.when(on.moment()) + moves(rule, " for ") + times(rule) + ", "
                                            + proviso(rule) + Phrases.series(on.effects()));
        }
        String moves = moves(rule, "on ");
        return lead
                + (moves.isEmpty() ? "" : moves + ", ")
                + proviso(rule)
                + rule.rule().text()
                + times(rule);
    }

    /** The rule as it is handed to someone. */
    public static String given(MoveRole who, MoveRule given) {
        Qualified rule = Qualified.of(given);
        if (rule.wording().isEmpty() && isHold(rule)) {
            return hold(who, String.valueOf(rule.uses()), rule);
        }
        if (rule.wording().isEmpty() && isNoun(rule)) {
            return (isState(rule) ? Roles.does(who, "count") + " as " : Roles.does(who, "get") + " ")
                    + noun(rule)
                    + terms(rule);
        }
        return Phrases.saidOf(who, sentence(rule));
    }

    public static String hold(MoveRole who, String points, MoveRule given) {
        Qualified rule = Qualified.of(given);
        if (!(rule.rule() instanceof ReactionRules.Offer offer)) {
            return given(who, rule) + " (" + points + " times)";
        }
        return Roles.does(who, "hold") + " " + points + terms(rule) + ", to spend on "
                + (offer.options().size() == 1 ? "this: " : Option.THESE) + Option.textOf(offer.options());
    }

    /** In a few words if it can be, for a sheet or a log. It is empty for bookkeeping. */
    public static String status(LastingRule held) {
        Qualified rule = Qualified.of(held.rule());
        if (isHold(rule)) {
            return "hold " + rule.uses();
        }
        if (isUse(held)) {
            return "used up" + until(rule);
        }
        return held.bound().isEmpty()
                ? held.rule().text()
                : held.rule().text().replace(Roles.text(MoveRole.BOUND), held.bound());
    }

    /** What to say of its holder when it is over. */
    public static String ended(LastingRule held, String moveName) {
        Qualified rule = Qualified.of(held.rule());
        if (isUse(held)) {
            return "can use " + moveName + " again";
        }
        if (isHold(rule)) {
            return "has no hold left" + (held.source().equals(MoveNames.BY_HAND) ? "" : " from " + moveName);
        }
        return isState(rule)
                ? "no longer counts as " + status(held).replace(until(rule), "")
                : isNoun(rule) ? "no longer has " + status(held) : "has come to the end of this: " + status(held);
    }

    /** Whether it records that a move is used up. */
    private static boolean isUse(LastingRule held) {
        return Qualified.core(held.rule()).equals(new NamedRules.State(NamedRules.usedState(held.source())));
    }

    private static Optional<String> ownWords(Qualified rule) {
        return rule.wording().map(text -> OwnWords.filled(text, List.of(rule)));
    }

    private static boolean isHold(Qualified rule) {
        return rule.rule() instanceof ReactionRules.Offer && rule.uses() > 0;
    }

    private static boolean isState(Qualified rule) {
        return rule.rule() instanceof NamedRules.State;
    }

    private static boolean isNoun(Qualified rule) {
        return rule.rule() instanceof Rule.Noun;
    }

    private static String noun(Qualified rule) {
        return rule.rule() instanceof RollRules.Bonus bonus && rule.uses() == 1
                ? Wording.signed(bonus.amount()) + " forward"
                : rule.rule().text() + times(rule);
    }

    private static String terms(Qualified rule) {
        String condition = condition(rule);
        return moves(rule, " on ")
                + (condition.isEmpty() ? "" : " if " + condition)
                + (condition.isEmpty() || until(rule).isEmpty() ? "" : ",")
                + until(rule);
    }

    private static String proviso(Qualified rule) {
        return condition(rule).isEmpty() ? "" : "if " + condition(rule) + ", ";
    }

    /** The part of its condition that names moves reads better on its own. */
    private static String moves(Qualified rule, String lead) {
        return parts(rule)
                .filter(RuleText::namesMoves)
                .map(part -> lead
                        + Phrases.moves(
                                ((List<?>) requireNonNull(part.arguments().get("moves")))))
                .collect(joining());
    }

    private static String condition(Qualified rule) {
        return Phrases.texts(parts(rule).filter(part -> !namesMoves(part)).toList())
                .collect(joining(" and "));
    }

    private static boolean namesMoves(MoveCondition condition) {
        return condition.kind().equals("making");
    }

    private static Stream<MoveCondition> parts(Qualified rule) {
        return rule.condition().stream().flatMap(AllOf::partsOf);
    }

    private static String times(Qualified rule) {
        return rule.uses() == 0 || isForThisMove(rule)
                ? ""
                : rule.uses() == 1 ? " (the next time only)" : " (the next " + rule.uses() + " times)";
    }

    private static String until(Qualified rule) {
        return isForThisMove(rule)
                ? " for this move"
                : rule.expiry().map(end -> " until " + Phrases.moment(end)).orElse("");
    }

    private static boolean isForThisMove(Qualified rule) {
        return rule.expiry()
                .filter(end -> end.id().startsWith(MoveMoment.END_OF_MOVE.id()))
                .isPresent();
    }
}
