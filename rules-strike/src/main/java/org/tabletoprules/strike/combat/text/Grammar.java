package org.tabletoprules.strike.combat.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Gait;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Formula;
import org.tabletoprules.strike.combat.state.Selector;

/**
 * The forms that words take inside the rules text of others. Text starts in lower case, even after a full stop, until
 * {@link #sentence} finishes it. Empty text stands for bookkeeping that players need not hear of.
 */
public final class Grammar {
    /** Content gives this, or more, for "any number". */
    public static final int UNLIMITED = 99;

    private static final ImmutableSet<String> SMALL_WORDS =
            ImmutableSet.of("a", "and", "for", "in", "of", "or", "the", "to");
    private static final Pattern SENTENCE_START = Pattern.compile("(?<=\\. )\\p{Ll}");

    private Grammar() {}

    /** Any one of them: "an enemy". */
    public static String one(Who who) {
        return !who.isWorded()
                ? Selector.of(who).one()
                : who.text().startsWith("each ") ? article(who.text().substring("each ".length())) : who.text();
    }

    /** Up to so many of them: "up to 2 allies". */
    public static String several(int most, Who who) {
        return several(most >= UNLIMITED ? "any number of" : "up to " + most, who);
    }

    public static String several(String howMany, Who who) {
        String plural = one(who).replaceFirst("^an (all|enem)y\\b", "$1ies")
                .replaceFirst("^a creature", "creatures")
                .replaceFirst("^another creature", "other creatures");
        return howMany + " "
                + (plural.equals(one(who)) || plural.contains(" that ") ? "creatures, each " + one(who) : plural);
    }

    public static String article(String noun) {
        return (noun.matches("(?i)[aeiou].*") ? "an " : "a ") + noun;
    }

    public static String possessive(Who who) {
        return Voice.possessive(one(who));
    }

    /** Any one of them as a subject, with the verb that agrees: "you are", "an enemy is". */
    public static String doing(Who who, String forYou, String forOthers) {
        return one(who) + " " + (who.equals(Who.YOU) ? forYou : forOthers);
    }

    /** All of them as a subject, with a verb that is given as for "you": "each enemy takes". */
    public static String all(Who who, String verb) {
        boolean isPlural = who.equals(Who.YOU)
                || who.text().startsWith("you and ")
                || (Selector.of(who).isPlural() && who.text().contains(" and "));
        return who.text() + " " + (isPlural ? verb : Voice.thirdPerson(verb));
    }

    /** A name for something that is known only by its id: "Form of the Bull". */
    public static String title(String id) {
        return Wording.capitalised(Splitter.on('-')
                .splitToStream(id)
                .map(word -> SMALL_WORDS.contains(word) ? word : Wording.capitalised(word))
                .collect(joining(" ")));
    }

    /** "2 damage", or "damage equal to your speed". */
    public static String quantity(Amount amount, String noun) {
        OptionalInt fixed = Formula.of(amount).fixed();
        return fixed.isEmpty()
                ? noun + " equal to " + amount.text()
                : fixed.getAsInt() + " " + (fixed.getAsInt() == 1 ? noun.replaceFirst("(?<![us])s$", "") : noun);
    }

    public static String distance(Amount squares) {
        return Formula.of(squares).fixed().orElse(0) >= UNLIMITED
                ? "any distance"
                : squares.text().matches("[\\w' ]+ (speed|reach)") ? squares.text() : quantity(squares, "squares");
    }

    public static String within(Amount squares, Who centre) {
        return Formula.of(squares).fixed().orElse(-1) == 0
                ? "in " + possessive(centre) + " space"
                : squares.equals(Amount.reachOf(centre))
                        ? "in " + possessive(centre) + " reach"
                        : "within " + distance(squares) + " of " + one(centre);
    }

    /** "A, B or C". */
    public static String either(List<String> items) {
        int last = items.size() - 1;
        return last < 1 ? String.join("", items) : String.join(", ", items.subList(0, last)) + " or " + items.get(last);
    }

    /** That it does not hold. */
    public static String denial(When condition) {
        return !condition.isWorded() ? Condition.of(condition).denial() : Condition.negated(condition.text());
    }

    /** " in melee if you are Bloodied", or nothing. */
    public static String clause(When condition) {
        return clause(tests(condition));
    }

    private static String clause(List<When> tests) {
        StringBuilder manners = new StringBuilder();
        List<String> statements = new ArrayList<>();
        for (When test : tests) {
            Optional<String> manner = !test.isWorded() ? Condition.of(test).manner() : Optional.empty();
            manner.ifPresentOrElse(words -> manners.append(' ').append(words), () -> statements.add(test.text()));
        }
        return manners + (statements.isEmpty() ? "" : ", if " + String.join(" and ", statements));
    }

    /** Those that must all hold, and that have any text. */
    public static List<When> tests(When condition) {
        List<When> parts = !condition.isWorded() ? Condition.of(condition).conjuncts() : List.of();
        return parts.isEmpty()
                ? condition.isAlways() || condition.text().isEmpty() ? List.of() : List.of(condition)
                : parts.stream().flatMap(part -> tests(part).stream()).toList();
    }

    /** A phrase with its condition. Where that names a kind of thing, "you begin an action" becomes "you begin Rally". */
    public static String narrowed(String phrase, When condition) {
        List<When> tests = new ArrayList<>(tests(condition));
        for (String general :
                List.of("an action", "a status", "any power", "a die", "a counter", "a roll that is not an attack")) {
            for (When test : tests) {
                Optional<String> kind = !test.isWorded() ? Condition.of(test).kind() : Optional.empty();
                if (phrase.contains(general) && kind.isPresent()) {
                    tests.remove(test);
                    return phrase.replace(general, kind.get()) + clause(tests);
                }
            }
        }
        return phrase + clause(tests);
    }

    /** Empty, or with a leading space. */
    public static String clause(Course course) {
        String who = one(course.anchor());
        String way = switch (course.heading()) {
            case ANY -> "";
            case TOWARD -> " toward " + who;
            case AWAY -> " away from " + who;
            case STRAIGHT -> " in a straight line";
        };
        int leash = course.leash().orElse(-1);
        return way
                + (leash < 0
                        ? ""
                        : ", ending " + (leash == 1 ? "beside " + who : within(Amount.of(leash), course.anchor())))
                + (course.endsInCover() ? " into cover from " + who : "")
                + (course.goesFarthest() || (course.isCompulsory() && leash < 0 && !course.endsInCover())
                        ? ", as far as possible"
                        : "");
    }

    public static String verb(Gait gait) {
        return switch (gait) {
            case WALK -> "moves";
            case CHARGE -> "charges";
            case SHIFT -> "shifts";
            case TELEPORT -> "teleports";
            case SLIDE -> "is moved";
            case THROW -> "is thrown";
            case PLACE -> "is placed";
        };
    }

    /** Steps in order. One that is done several times running is told once. */
    public static String sequence(List<String> all) {
        List<String> steps = all.stream().filter(step -> !step.isEmpty()).toList();
        if (steps.size() > 1 && steps.get(0).equals("this ends")) {
            String rest = sequence(steps.subList(1, steps.size()));
            return rest + (isInvolved(rest) ? ". either way, this ends" : ", and this ends");
        }
        StringBuilder text = new StringBuilder();
        String last = "";
        int next = 0;
        while (next < steps.size()) {
            String step = steps.get(next);
            int first = next;
            while (next < steps.size() && steps.get(next).equals(step)) {
                next++;
            }
            int times = next - first;
            String told = times == 1 ? step : (times == 2 ? "twice, " : times + " times, ") + step;
            if (!last.isEmpty() && (isInvolved(last) || isInvolved(told))) {
                text.append(told.startsWith("if ") ? ". " : ". then ").append(told);
            } else if (!last.isEmpty()) {
                boolean isSameSubject = last.startsWith(Voice.TARGET + " ")
                        && !last.matches(".*(,| if ).*")
                        && told.startsWith(Voice.TARGET + " ");
                text.append(isSameSubject ? " and" + told.substring(Voice.TARGET.length()) : ", then " + told);
            } else {
                text.append(told);
            }
            last = told;
        }
        return text.toString();
    }

    private static boolean isInvolved(String step) {
        return step.matches("(if|unless|twice|\\d+ times)\\b.*|.*[:;.] .*");
    }

    /** An effect that depends on something. Its steps stay in one sentence, so that none seems to happen anyway. */
    public static String branch(CombatEffect effect) {
        return effect.text().replaceAll("\\. (then|if|otherwise)\\b", "; $1");
    }

    /** "you may shift". */
    public static String optional(String effect) {
        return effect.startsWith("you may ")
                ? effect
                : effect.matches("you (?!are|can|and).*")
                        ? "you may" + effect.substring(Voice.YOU.length())
                        : effect.matches("(spend|choose|make|push|pull|slide|throw) .*")
                                ? "you may " + effect
                                : "if you wish, " + effect;
    }

    /** An effect whose target is someone newly picked, who goes by this name. */
    public static String aimedAt(String name, CombatEffect effect) {
        return Voice.calling(Voice.TARGET, name)
                .and(Voice.EARLIER_TARGET, Voice.TARGET)
                .retell(effect.text());
    }

    /** As {@link #aimedAt}, as a further sentence or nothing. */
    public static String thenOn(String name, CombatEffect effect) {
        return effect.isNothing() || effect.text().isEmpty() ? "" : ". " + aimedAt(name, effect);
    }

    /** With its capitals and its full stop. */
    public static String sentence(String text) {
        String capitalised = SENTENCE_START.matcher(text).replaceAll(start -> Wording.capitalised(start.group()));
        return text.isEmpty() ? text : Wording.capitalised(capitalised) + (text.matches(".*[.!?]") ? "" : ".");
    }
}
