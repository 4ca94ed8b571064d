package org.tabletoprules.json.pbta;

import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.text.Typed.asInt;

import com.google.common.base.Predicates;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.json.core.PlayForms;
import org.tabletoprules.json.shape.ListShape;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.Typed;
import org.tabletoprules.json.words.WordShapes;
import org.tabletoprules.json.words.Words;
import org.tabletoprules.pbta.MoveAmount;
import org.tabletoprules.pbta.MoveAmounts;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveConditions;
import org.tabletoprules.pbta.MoveDice;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveEffects;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.MoveRules;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.SheetEffects;
import org.tabletoprules.pbta.words.MoveWords;

/** The words of PbtA moves. Their kinds and keys come from their declarations. */
public final class PbtaWords {
    private static final Pattern STAT = Pattern.compile("\\+? ?(?!\\d*d\\d)\\p{L}[^+*/]*(?<!- ?\\d{1,9})");

    private static final Pattern WITH_DICE = Pattern.compile("(?i)(\\d*d\\d+(?:[a-z]\\w*)?) *([+-].+)?");
    private static final String USUAL_DICE = "2d6";

    private static final WordShapes WORDS = new WordShapes(
            Shapes.later(PbtaWords::arguments),
            MoveEffects.class,
            SheetEffects.class,
            MoveRules.class,
            MoveRule.class,
            MoveConditions.class,
            MoveAmounts.class,
            MoveOption.class);

    static final Shape<MoveMoment> MOMENT = TEXT.as(MoveMoment::new, MoveMoment::id);
    static final Shape<PbtaGear> GEAR = TEXT.as(PbtaGear::parseStored, PbtaGear::toString);

    private static final Shape<MoveRole> ROLE = TEXT.as(MoveRole::named, MoveRole::id)
            .respelled(name -> Map.of("you", "self", "everyone", "players", "gm", "game-master")
                    .getOrDefault(Names.key(name), name));

    /** Other text is a line of story, and a rule is given. */
    public static final Shape<MoveEffect> EFFECT =
            WORDS.of(MoveWords.EFFECTS).taking(Words.Bare.TEXT, "story").taking(Words.Bare.WORD, "give");

    public static final Shape<MoveRule> RULE = WORDS.of(MoveWords.RULES);
    static final Shape<MoveCondition> CONDITION = WORDS.of(MoveWords.CONDITIONS).taking(Words.Bare.LIST, "all");

    /** A bare label is an option that does nothing more. */
    static final Shape<MoveOption> OPTION = WORDS.of(MoveWords.OPTIONS)
            .named("effects")
            .orScalar(
                    TEXT,
                    MoveEffects::option,
                    option -> Optional.of(option.label())
                            .filter(label -> MoveEffects.option(label).equals(option)));

    private static final Words<MoveAmount> AMOUNTS = WORDS.of(MoveWords.AMOUNTS);

    /** A number is itself, and a bare name is one's own stat. */
    public static final Shape<MoveAmount> AMOUNT = AMOUNTS.orScalar(RESULT, PbtaWords::amount, PbtaWords::shortAmount);

    /** What a move adds to the dice. The game's own dice may stand before it, as in {@code 2d6+Grit}. */
    static final Shape<MoveAmount> ROLL =
            Shape.of(AMOUNT::write, node -> AMOUNT.read(withoutDice(node)), AMOUNT::schema, Optional::empty);

    private PbtaWords() {}

    /** Tells {@link #ROLL} the dice of a game that has unusual ones. */
    static Optional<Loading.Assumption> rolling(MoveDice dice) {
        return Optional.of(dice.dice().map(Dice::toString).orElse("cards"))
                .filter(notation -> !notation.equals(USUAL_DICE))
                .map(notation -> new Loading.Assumption(MoveDice.class, "dice", notation, Predicates.alwaysTrue()));
    }

    private static Node withoutDice(Node roll) {
        Matcher parts = WITH_DICE.matcher(roll.isScalar() ? Typed.tidy(roll.text()) : "");
        if (!parts.matches()) {
            return roll;
        }
        String dice = Loading.of(roll).assumed().map(Loading.Assumption::value).orElse(USUAL_DICE);
        if (!Names.same(dice, parts.group(1))) {
            throw roll.error("a move uses its game's " + dice + ", not " + parts.group(1)
                    + "; give only what is added, and set dice on the game");
        }
        return roll.saying(parts.group(2) == null ? "0" : parts.group(2).replaceFirst("^([+-]) +", "$1"));
    }

    /** A word names a move, and does not hold it. */
    static Shapes arguments() {
        return PlayForms.PARTS
                .and(PbtaMove.class, TEXT.as(PbtaMove::named, PbtaMove::name))
                .and(MoveEffect.class, EFFECT)
                .and(MoveRule.class, RULE)
                .and(MoveCondition.class, CONDITION)
                .and(MoveOption.class, OPTION)
                .and(MoveAmount.class, AMOUNT)
                .and(MoveRole.class, ROLE)
                .and(MoveMoment.class, MOMENT)
                .and(PbtaGear.class, GEAR);
    }

    static Shape<ImmutableList<PbtaGear>> gearList(boolean namesMustDiffer) {
        return Shape.of(
                GEAR.list()::write,
                list -> gearIn(new ListShape<>(GEAR, true).items(list), namesMustDiffer),
                GEAR.list()::schema,
                Optional::empty);
    }

    /** YAML cuts {@code [Axe (3-harm, hand)]} at the comma, so an item that leaves a bracket open runs on to its end. */
    private static ImmutableList<PbtaGear> gearIn(List<Node> nodes, boolean namesMustDiffer) {
        List<String> items = nodes.stream().map(TEXT::read).toList();
        ImmutableList.Builder<PbtaGear> all = ImmutableList.builder();
        Set<String> ids = new HashSet<>();
        for (int start = 0, end; start < items.size(); start = end + 1) {
            end = start;
            if (items.get(start).lastIndexOf('(') > items.get(start).lastIndexOf(')')) {
                end += 1
                        + Iterables.indexOf(items.subList(start + 1, items.size()), item -> item.matches("[^(]*\\).*"));
            }
            // A last piece that was saved as gear of its own has empty brackets after it.
            String text = end == start
                    ? items.get(start)
                    : String.join(", ", items.subList(start, end + 1)).replaceFirst(" \\(\\)$", "");
            PbtaGear gear = nodes.get(start).blamed(() -> PbtaGear.parseStored(text));
            if (!ids.add(gear.id()) && namesMustDiffer) {
                throw nodes.get(start).error("the gear " + Wording.quoted(gear.name()) + " is listed twice");
            }
            all.add(gear);
        }
        return all.build();
    }

    private static MoveAmount amount(Object plain) {
        String text = plain.toString();
        // In any other spelling, it may be a stat.
        if (AMOUNTS.called(text).stream()
                .anyMatch(word -> word.needsNothing() && word.name().equals(text) && !text.equals(Names.id(text)))) {
            return AMOUNTS.bare(text);
        }
        Optional<Integer> number = asInt(text);
        if (number.isEmpty() && !isStat(text)) {
            throw new RulesException(
                    "an amount is a whole number, the name of a stat, or a word such as {marks: Harm}, not "
                            + Node.quoted(text));
        }
        return number.map(MoveAmounts::number).orElseGet(() -> MoveAmounts.stat(text));
    }

    /** A stat's id drops signs, so {@code -Cool}, {@code Cool+1} and {@code 2.5} would quietly mean something else. */
    private static boolean isStat(String text) {
        return STAT.matcher(Typed.tidy(text)).matches();
    }

    private static Optional<Object> shortAmount(MoveAmount amount) {
        return Stream.of("number", "stat")
                .<Object>flatMap(name -> Stream.ofNullable(amount.arguments().get(name)))
                .filter(plain -> (plain instanceof Integer || isStat(plain.toString()))
                        && amount(plain).equals(amount))
                .findFirst();
    }
}
