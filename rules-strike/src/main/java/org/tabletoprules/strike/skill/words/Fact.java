package org.tabletoprules.strike.skill.words;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.skill.OpposedOutcome;
import org.tabletoprules.strike.skill.RollFact;
import org.tabletoprules.strike.skill.RollGuard;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.rules.BookSpellings;
import org.tabletoprules.strike.skill.rules.HeldConditions;
import org.tabletoprules.strike.skill.rules.HeldCosts;
import org.tabletoprules.strike.skill.rules.Learning;
import org.tabletoprules.strike.skill.rules.Recovery;
import org.tabletoprules.strike.skill.rules.SheetNames;
import org.tabletoprules.strike.skill.rules.Tokens;

/** The kinds of {@link RollFact}. Each prints as the text that {@link #parse} reads. */
public interface Fact extends RollFact {
    Pattern AT_LEAST = Pattern.compile("at least (\\d{1,5}) (.+)");

    /** Text that is no other fact is a topic. */
    static Fact parse(String typed) {
        String text = SheetNames.lower(typed);
        Matcher count = AT_LEAST.matcher(text);
        if (count.matches()) {
            return new AtLeast(Integer.parseInt(count.group(1)), count.group(2));
        }
        return fixed().filter(fact -> fact.toString().equals(text))
                .findFirst()
                .or(() -> after("having ", text).map(Having::new))
                .or(() -> after("despite ", text).map(Despite::new))
                .or(() -> after("rolling the skill ", text).map(Rolling::new))
                .or(() -> after("using ", text).map(Using::new))
                .or(() -> after("helping with ", text).map(HelpingWith::new))
                .orElseGet(() -> new Topic(text));
    }

    /** Holds of help that is given to this person, and of a Linked Roll that sets them up. */
    static Fact forSakeOf(String person) {
        return new Topic(Topic.SAKE + SheetNames.lower(person));
    }

    /** The topics that a helper's task has besides its own. */
    static List<String> ofHelping(Standing roller, SkillTask task) {
        return Stream.of(OfTheRoll.HELPING, new HelpingWith(task.skill()), forSakeOf(roller.name()))
                .map(Fact::toString)
                .toList();
    }

    /** Those that hold no name. */
    static Stream<Fact> fixed() {
        return Stream.concat(Stream.of(OfTheRoll.values()), Stream.of(OfTheSheet.values()));
    }

    private static Optional<String> after(String start, String text) {
        return text.startsWith(start) ? Optional.of(text.substring(start.length())) : Optional.empty();
    }

    /** Its guard is read without the guarded edges, so that none can rest on itself. */
    private static boolean isInForce(SkillEdge held, Standing person, SkillTask task) {
        return held.guard().equals(RollGuard.ALWAYS)
                || held.guard()
                        .holdsFor(
                                new Standing.Builder()
                                        .from(person)
                                        .edges(Iterables.filter(
                                                person.edges(),
                                                edge -> edge.guard().equals(RollGuard.ALWAYS)))
                                        .build(),
                                task);
    }

    /** What a scene has settled is among its task's topics, so that Conditions can be limited to it too. */
    @Override
    default boolean holds(Standing person, SkillTask task) {
        return task.involves(toString()) || holdsOfSheet(person, task);
    }

    default boolean holdsOfSheet(Standing person, SkillTask task) {
        return false;
    }

    /** As it follows "when" on a card. */
    String clause();

    /** The Skill, or a topic of the task. */
    record Topic(String name) implements Fact {
        private static final String SAKE = "for the sake of ";

        @Override
        public String clause() {
            if (name.startsWith(SAKE)) {
                return "you help " + name.substring(SAKE.length());
            }
            return BookSpellings.TOPICS.contains(name)
                    ? "the roll is " + name
                    : "the roll involves " + CardText.name(name);
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** The Skill itself, which no topic stands in for. */
    record Rolling(String skill) implements Fact {
        @Override
        public String clause() {
            return "you roll " + CardText.name(skill);
        }

        @Override
        public boolean holdsOfSheet(Standing person, SkillTask task) {
            return Names.same(task.skill(), skill);
        }

        @Override
        public String toString() {
            return "rolling the skill " + skill;
        }
    }

    record Having(String what) implements Fact {
        @Override
        public String clause() {
            boolean isAdjective = Names.find(BookSpellings.CONDITIONS, what).isPresent()
                    && !Names.same(what, StrikeConditions.LOST_CONFIDENCE.name());
            return (isAdjective ? "you are " : "you have ") + CardText.name(what);
        }

        @Override
        public boolean holdsOfSheet(Standing person, SkillTask task) {
            return Tokens.count(person, what) > 0
                    || new HeldCosts(person)
                            .inForce().stream()
                                    .anyMatch(
                                            held -> Names.same(held.name(), what) || Names.same(held.toString(), what))
                    || person.liabilities().stream()
                            .anyMatch(held -> Names.same(held.withNote("").toString(), what))
                    || person.edges().stream()
                            .anyMatch(edge -> edge.kind() instanceof EdgesInForce.Trait trait
                                    && Names.find(trait.traits(), what).isPresent()
                                    && isInForce(edge, person, task));
        }

        @Override
        public String toString() {
            return "having " + what;
        }
    }

    record AtLeast(int count, String kind) implements Fact {
        @Override
        public String clause() {
            return "you have at least " + CardText.tokens(count, kind);
        }

        @Override
        public boolean holdsOfSheet(Standing person, SkillTask task) {
            return Tokens.count(person, kind) >= count;
        }

        @Override
        public String toString() {
            return "at least " + count + " " + kind;
        }
    }

    record Despite(String source) implements Fact {
        @Override
        public String clause() {
            return "you have Disadvantage from " + CardText.name(source);
        }

        @Override
        public boolean holdsOfSheet(Standing person, SkillTask task) {
            return Names.find(task.disadvantages(), source).isPresent()
                    || new HeldCosts(person)
                            .inForce().stream()
                                    .anyMatch(held -> Names.same(held.name(), source)
                                            && held.hinders(task)
                                            && !new Recovery(person).isSuspended(held));
        }

        @Override
        public String toString() {
            return "despite " + source;
        }
    }

    record Using(String edge) implements Fact {
        @Override
        public String clause() {
            return "you have used " + CardText.name(edge);
        }

        @Override
        public String toString() {
            return "using " + edge;
        }
    }

    record HelpingWith(String skill) implements Fact {
        @Override
        public String clause() {
            return "you help someone with " + CardText.name(skill);
        }

        @Override
        public String toString() {
            return "helping with " + skill;
        }
    }

    /** What a scene settles as it goes. */
    enum OfTheRoll implements Fact {
        LINKED("a linked roll", "it is a Linked Roll", Moment.BEFORE_THE_DICE),
        OPPOSED("an opposed roll", "it is an Opposed Roll", Moment.BEFORE_THE_DICE),
        HELPING("helping", "you are helping", Moment.BEFORE_THE_DICE),
        ABOVE_WEALTH("a price above one's wealth", "you buy above your Wealth", Moment.BEFORE_THE_DICE),
        ROLLED("rolling", "you roll the dice", Moment.AFTER_THE_DICE),
        ADVANTAGE("rolling with advantage", "you roll with Advantage", Moment.AFTER_THE_DICE),
        DISADVANTAGE("rolling with disadvantage", "you roll with Disadvantage", Moment.AFTER_THE_DICE),
        HINDERED("rolling under a condition", "a Condition hinders the roll", Moment.AFTER_THE_DICE),
        SIX("a six", "the result is a 6", Moment.AFTER_THE_DICE),
        HELPING_THE_UNSKILLED("helping the unskilled", "you help someone Unskilled", Moment.AFTER_THE_OUTCOME),
        SUCCESS("a success", "you succeed", Moment.AFTER_THE_OUTCOME),
        TWIST("a twist", "you get a Twist", Moment.AFTER_THE_OUTCOME),
        TOTAL_LOSS("a total loss", "you lose totally", Moment.AFTER_THE_OUTCOME),
        NARROW_LOSS("a narrow loss", "you lose narrowly", Moment.AFTER_THE_OUTCOME),
        TIE("a tie", "you tie", Moment.AFTER_THE_OUTCOME),
        NARROW_WIN("a narrow win", "you win narrowly", Moment.AFTER_THE_OUTCOME),
        TOTAL_WIN("a total win", "you win totally", Moment.AFTER_THE_OUTCOME),
        BONUS("a bonus", "it has a Bonus", Moment.WITH_BONUSES_AND_COSTS),
        COST("a cost", "it has a Cost", Moment.WITH_BONUSES_AND_COSTS);

        private final String text;
        private final String clause;
        private final Moment settled;

        OfTheRoll(String text, String clause, Moment settled) {
            this.text = text;
            this.clause = clause;
            this.settled = settled;
        }

        @Override
        public String clause() {
            return clause;
        }

        public static OfTheRoll margin(OpposedOutcome outcome) {
            return valueOf(outcome.name());
        }

        public boolean isSettledBy(Moment moment) {
            return settled.compareTo(moment) <= 0;
        }

        @Override
        public String toString() {
            return text;
        }
    }

    enum OfTheSheet implements Fact {
        UNSKILLED("being unskilled", "you are Unskilled"),
        CASH("carrying cash", "you carry cash"),
        WEALTH_IN_CASH("carrying one's wealth in cash", "you carry a cash parcel of at least your Wealth"),
        EMOTIONS(SkillEdges.EMOTIONAL_CONDITIONS, "you have an emotional Condition");

        private final String text;
        private final String clause;

        OfTheSheet(String text, String clause) {
            this.text = text;
            this.clause = clause;
        }

        @Override
        public String clause() {
            return clause;
        }

        @Override
        public boolean holdsOfSheet(Standing person, SkillTask task) {
            return switch (this) {
                case UNSKILLED ->
                    !task.skill().equals(SkillTask.WEALTH.skill())
                            && Learning.tier(person, task.skill()).isUntrained()
                            && person.edges().stream()
                                    .noneMatch(edge -> edge.kind() instanceof EdgesInForce.Skilled
                                            && isInForce(edge, person, task));
                case CASH -> !person.cash().isEmpty();
                case WEALTH_IN_CASH ->
                    person.cash().stream()
                            .anyMatch(rank -> rank >= person.purse().effectiveWealth());
                case EMOTIONS ->
                    Stream.concat(new HeldCosts(person).inForce().stream(), person.suspendedConditions().stream())
                            .anyMatch(HeldConditions::isEmotional);
            };
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
