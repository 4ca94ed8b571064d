package org.tabletoprules.strike.skill.words;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.RollFact;
import org.tabletoprules.strike.skill.RollGuard;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillMove;

/** The rules of an edge or a move, in the sentences of a reference card. */
public final class Cards {

    private static final Pattern OPENING = Pattern.compile("(You|Your|They|It|The|A|Roll|Pick|Make|Spend) ");

    private Cards() {}

    public static String of(SkillEdge edge) {
        String when = GuardText.when(edge.guard());
        String text = (edge.isOncePerSession() ? "once a session, " : "")
                + (when.isEmpty()
                        ? edge.kind() instanceof EdgesAfterDice.Reward ? "after any roll, " : ""
                        : "when " + when + ", ");
        String after = EffectText.clauses(edge.effects(), "you");
        String use = use(edge);
        return CardText.withBlanksNamed(CardText.sentence(
                use.isEmpty()
                        ? text + (after.isEmpty() ? "nothing happens" : after)
                        : text + "you " + use
                                + (after.isEmpty()
                                        ? ""
                                        : isLimit(edge.effects().get(0)) ? ", " + after : ". Then " + after)));
    }

    /** What its user pays, does and earns. */
    static String use(SkillEdge edge) {
        EdgeWord word = EdgeWord.of(edge);
        List<String> paid = new ArrayList<>();
        List<String> earned = new ArrayList<>();
        if (edge.actionPoints() != 0) {
            (edge.actionPoints() < 0 ? paid : earned).add(new TokenEffects.ActionPoints(edge.actionPoints()).action());
        }
        edge.tokens()
                .forEach((kind, change) ->
                        (change < 0 ? paid : earned).add(new TokenEffects.ChangeTokens(kind, change).action()));
        edge.costs().forEach(cost -> paid.add(EffectText.taking(cost)));
        if (word instanceof EdgesAfterDice.Reward) {
            return CardText.all(ImmutableList.copyOf(Iterables.concat(paid, earned)));
        }
        boolean isUnasked = word instanceof EdgeWord.InForce
                || word instanceof EdgesBeforeDice.Coin
                || ((word instanceof EdgeWord.BetterDice || word instanceof EdgesAfterDice.ExtraBonus)
                        && new EdgePrice(edge).isFree());
        return (isUnasked ? "" : "may ")
                + (paid.isEmpty() ? "" : CardText.all(paid) + " to ")
                + word.action()
                + (earned.isEmpty() ? "" : ", and " + CardText.all(earned));
    }

    public static String of(SkillEffect effect) {
        return CardText.withBlanksNamed(EffectText.clause(effect, "you"));
    }

    /** A trigger that ends in a colon runs on into the text, unless that may start with a name. */
    public static String joined(String trigger, String text) {
        if (trigger.endsWith(":") && OPENING.matcher(text).lookingAt()) {
            return trigger.substring(0, trigger.length() - 1) + ", " + Character.toLowerCase(text.charAt(0))
                    + text.substring(1);
        }
        return (trigger + (text.startsWith("\n") ? "" : " ") + text).strip();
    }

    /** A line for each outcome that it has effects for. */
    public static String of(SkillMove move) {
        Map<RollGuard, List<SkillEffect>> rows = new LinkedHashMap<>();
        rows.put(RollGuard.ALWAYS, new ArrayList<>());
        move.effects().forEach(effect -> sortInto(rows, effect, RollGuard.ALWAYS));
        List<String> lines = new ArrayList<>();
        if (move.isRolled()) {
            lines.add(move.trigger().contains(", roll ") ? "" : "Roll a fitting Skill.");
        }
        Set<String> listed = new HashSet<>();
        rows.forEach((outcome, effects) -> {
            String text = effects.stream()
                    .sorted(Comparator.comparing(
                            effect -> isLimit(effect) || effect.kind() instanceof RollEffects.Refuse))
                    .map(effect -> CardText.sentence(row(effect, listed)))
                    .filter(line -> !line.isEmpty())
                    .collect(joining(" "));
            if (!text.isEmpty()) {
                lines.add(heading(outcome) + text);
            }
        });
        return CardText.withBlanksNamed(String.join("\n", lines));
    }

    /** By the facts about the outcome in its guard, and in those of the groups that it is in. */
    private static void sortInto(Map<RollGuard, List<SkillEffect>> rows, SkillEffect effect, RollGuard outer) {
        List<ImmutableSet<RollFact>> needs = ImmutableList.copyOf(
                Iterables.concat(outer.needs(), effect.guard().needs()));
        Set<RollFact> bars = Sets.union(outer.bars(), effect.guard().bars());
        Predicate<Set<RollFact>> allOfOutcome = any -> any.stream().allMatch(Cards::isOfOutcome);
        RollGuard outcome = new RollGuard(
                needs.stream().filter(allOfOutcome).collect(toImmutableList()),
                ImmutableSet.copyOf(Sets.filter(bars, Cards::isOfOutcome)));
        RollGuard rest = new RollGuard(
                needs.stream().filter(allOfOutcome.negate()).collect(toImmutableList()),
                ImmutableSet.copyOf(Sets.difference(bars, outcome.bars())));
        if (effect.kind() instanceof NestedEffects.Group group
                && group.text().isEmpty()
                && rest.equals(RollGuard.ALWAYS)) {
            group.parts().forEach(part -> sortInto(rows, part, outcome));
        } else {
            rows.computeIfAbsent(outcome, first -> new ArrayList<>()).add(new SkillEffect(effect.kind(), rest));
        }
    }

    private static boolean isOfOutcome(RollFact fact) {
        return fact instanceof Fact.OfTheRoll settled
                && !settled.isSettledBy(Moment.AFTER_THE_DICE)
                && fact != Fact.OfTheRoll.HELPING_THE_UNSKILLED;
    }

    /** Such as "Success with a Cost and no Bonus: ". */
    private static String heading(RollGuard outcome) {
        List<String> results = new ArrayList<>();
        List<String> extras = new ArrayList<>();
        for (Set<RollFact> any : outcome.needs()) {
            boolean isExtra = any.contains(Fact.OfTheRoll.BONUS) || any.contains(Fact.OfTheRoll.COST);
            (isExtra ? extras : results)
                    .add(CardText.either(any.stream()
                            .map(fact -> (isExtra ? "a " : "") + noun(fact))
                            .toList()));
        }
        outcome.bars().forEach(fact -> extras.add("no " + noun(fact)));
        String heading =
                Wording.oneLine(CardText.all(results) + (extras.isEmpty() ? "" : " with " + CardText.all(extras)));
        return heading.isEmpty() ? "" : Wording.capitalised(heading) + ": ";
    }

    private static String noun(RollFact fact) {
        return Wording.capitalised(fact.toString().substring("a ".length()));
    }

    /** Options are listed once on a card. */
    private static String row(SkillEffect effect, Set<String> listed) {
        EffectWord word = EffectWord.of(effect);
        RollGuard guard = effect.guard();
        if (word instanceof RollEffects.Refuse
                && guard.needs().isEmpty()
                && !guard.bars().isEmpty()) {
            return "it works only if "
                    + GuardText.when(new RollGuard(ImmutableList.of(guard.bars()), ImmutableSet.of()));
        }
        String clause = (isLimit(effect) && !word.clause("you").isEmpty() ? "it works " : "") + word.clause("you");
        if (word instanceof EffectWord.Picking picking && !listed.add(EffectText.options(picking, "you"))) {
            clause = clause.substring(0, clause.indexOf(':')) + " from the same list";
        }
        return clause.isEmpty() || GuardText.when(guard).isEmpty()
                ? clause
                : "if " + GuardText.when(guard) + ": " + clause;
    }

    private static boolean isLimit(SkillEffect effect) {
        return effect.kind() instanceof EffectWord.Tally;
    }

    static String onNextRoll(SkillEdge edge) {
        if (use(edge).isEmpty()) {
            return "have " + edge.name() + " on a roll to come";
        }
        String when = GuardText.when(edge.guard());
        return use(edge) + " on the next roll"
                + (when.isEmpty()
                        ? ""
                        : when.startsWith("the roll ")
                                ? " that" + when.substring("the roll".length())
                                : " when " + when);
    }
}
