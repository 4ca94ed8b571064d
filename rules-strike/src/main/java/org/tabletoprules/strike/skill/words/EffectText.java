package org.tabletoprules.strike.skill.words;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.rules.BookSpellings;

/** What effects do, as a card says it: in a row, as options, or on a die. */
final class EffectText {
    private EffectText() {}

    static String taking(StrikeCost cost) {
        if (cost instanceof Liability owed) {
            return (owed.kind() == Liability.Kind.FAVOR
                    ? "owe a Favor to " + owed.subject() + (owed.note().isEmpty() ? "" : " (" + owed.note() + ")")
                    : "get a " + owed);
        }
        StrikeCondition condition = (StrikeCondition) cost;
        if (Names.find(BookSpellings.CONDITIONS, condition.name()).isPresent()
                || !(condition.isMinor() || condition.isMajor())) {
            return (condition.remedy().equals(ConditionRemedy.SUCCESS) ? "have " : "become ") + condition;
        }
        List<String> topics = condition.topics().stream()
                .map(topic -> Fact.parse(topic).clause())
                .toList();
        return "take the Condition " + condition.name() + ", for " + (condition.isMinor() ? "Disadvantage" : "-1")
                + (topics.isEmpty() ? " on every roll" : " when " + GuardText.merged(topics, CardText::either));
    }

    /** One after another, each with its guard. */
    static String clauses(List<SkillEffect> effects, String who) {
        return effects.stream()
                .map(effect -> clause(effect, who))
                .filter(clause -> !clause.isEmpty())
                .collect(joining(", and "));
    }

    static String clause(SkillEffect effect, String who) {
        String clause = EffectWord.of(effect).clause(who);
        String when = GuardText.when(effect.guard());
        return when.isEmpty() || clause.isEmpty() ? clause : clause + " if " + when;
    }

    static String pick(EffectWord.Picking word, String who) {
        return (word.isByGameMaster() ? "the GM picks " : "pick ") + CardText.number(word.count()) + ": "
                + options(word, who);
    }

    static String options(EffectWord.Picking word, String who) {
        List<String> options = word.parts().stream()
                .map(option -> orNothing(clause(option, who)))
                .toList();
        return options.stream().allMatch(option -> option.matches(who + " become \\w+"))
                ? GuardText.merged(options, CardText::either)
                : options.stream().map(Wording::capitalised).collect(joining("; "));
    }

    static String die(NestedEffects.Die die, String who) {
        List<String> rows =
                die.parts().stream().map(row -> orNothing(clause(row, who))).toList();
        StringBuilder text = new StringBuilder(
                "roll a die" + (die.edge() == 0 ? "" : die.edge() > 0 ? " with Advantage" : " with Disadvantage"));
        for (int first = 0, last = 0; last < rows.size(); last++) {
            if (last + 1 == rows.size() || !rows.get(last + 1).equals(rows.get(last))) {
                text.append(". " + (first == last ? "" : (first + 1) + "-") + (last + 1) + ": "
                        + Wording.capitalised(rows.get(last)));
                first = last + 1;
            }
        }
        return text.toString();
    }

    private static String orNothing(String clause) {
        return clause.isEmpty() ? "nothing" : clause;
    }
}
