package org.tabletoprules.json.shape;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.numbers.fraction.BigFraction;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.Typed;

/** The shapes of text, numbers and fixed words. */
public final class Scalars {
    private static final Pattern RATIO = Pattern.compile("-?[0-9]+(/[1-9][0-9]*)?");

    private static final String LAST_WORDS = ".*?([A-Z][a-z]*(Kind|Type|Rule|Source)?)$";
    private static final int MOST_LISTED = 12;
    private static final int LONGEST_FRACTION = 20_000;

    public static final Shape<String> TEXT = Shape.of(text -> text, Node::text, typed("string"));
    public static final Shape<Integer> INT = Shape.of(
            number -> number, node -> (int) whole(node, Integer.MIN_VALUE, Integer.MAX_VALUE), typed("integer"));
    public static final Shape<Boolean> BOOLEAN = Shape.of(flag -> flag, Scalars::truth, typed("boolean"));
    public static final Shape<Double> DOUBLE =
            Shape.of(number -> number, node -> Double.valueOf(node.text()), typed("number"));

    /** As text, since JavaScript rounds numbers past 2^53. */
    public static final Shape<Long> LONG =
            Shape.of(Object::toString, node -> whole(node, Long.MIN_VALUE, Long.MAX_VALUE), matching("-?[0-9]+"));

    public static final Shape<BigFraction> FRACTION =
            Shape.of(Scalars::fractionText, Scalars::fraction, matching(RATIO.pattern()));

    /** A whole number or a truth value as itself, and anything else as its text. */
    public static final Shape<Object> RESULT = Shape.of(
            Scalars::plainResult,
            Scalars::result,
            definitions -> Map.of("type", List.of("integer", "boolean", "string")));

    /** Short names, such as stats or tags. Text with commas is a list of them. */
    public static final Shape<ImmutableList<String>> NAMES = Shape.of(
            (names, writing) -> names.stream().noneMatch(name -> name.contains(","))
                    ? TEXT.list().write(names, writing)
                    : names,
            node -> node.isScalar()
                    ? ImmutableList.copyOf(
                            Splitter.on(',').trimResults().omitEmptyStrings().split(node.text()))
                    : TEXT.list().read(node),
            TEXT.list()::schema,
            Optional::empty);

    private Scalars() {}

    /** Each constant stands as its declared key, or its name in lower case. A fault calls it by the end of its type's name. */
    public static <E> Shape<E> ofEnum(Class<E> type) {
        String what = CaseFormat.UPPER_CAMEL
                .to(CaseFormat.LOWER_HYPHEN, type.getName().replace("$", "").replaceFirst(LAST_WORDS, "$1"))
                .replace('-', ' ');
        return oneOf(what, List.of(type.getEnumConstants()), constant -> WordType.idOf((Enum<?>) constant));
    }

    public static <T> Shape<T> oneOf(String what, List<T> values, Function<T, String> id) {
        Catalogue<T> catalogue = Catalogue.of(what, values, id, id);
        return Shape.of(
                id::apply,
                node -> catalogue.find(node.text()).orElseGet(() -> {
                    if (values.size() > MOST_LISTED
                            || Names.slipFor(node.text(), Lists.transform(values, id::apply))
                                    .isPresent()) {
                        return catalogue.get(node.text());
                    }
                    throw node.error("there is no " + what + " called " + Node.quoted(node.text()) + "; try "
                            + String.join(", ", Lists.transform(values, id::apply)));
                }),
                definitions -> ImmutableMap.of(
                        "type", "string", "enum", values.stream().map(id).toList()));
    }

    public static Object plainResult(Object result) {
        return result instanceof Integer || result instanceof Boolean ? result : result.toString();
    }

    private static Object result(Node node) {
        String text = node.text();
        if (node.isQuoted()) {
            return text;
        }
        return text.equals("true") || text.equals("false")
                ? Boolean.valueOf(text)
                : Typed.asInt(text).<Object>map(number -> number).orElse(text);
    }

    private static long whole(Node node, long least, long most) {
        if (!node.isScalar() || !Typed.isWhole(node.text())) {
            throw node.expected("a whole number");
        }
        BigInteger number = new BigDecimal(Typed.tidy(node.text())).toBigInteger();
        if (number.bitLength() >= Long.SIZE || number.longValue() < least || number.longValue() > most) {
            throw node.expected("a number from " + least + " to " + most);
        }
        return number.longValue();
    }

    private static boolean truth(Node node) {
        return switch (node.isScalar() ? Ascii.toLowerCase(Typed.tidy(node.text())) : "") {
            case "true", "yes" -> true;
            case "false", "no" -> false;
            default -> throw node.expected("true or false");
        };
    }

    private static String fractionText(BigFraction fraction) {
        BigInteger denominator = fraction.getDenominator().abs();
        return (fraction.signum() < 0 ? "-" : "")
                + fraction.getNumerator().abs()
                + (denominator.equals(BigInteger.ONE) ? "" : "/" + denominator);
    }

    private static BigFraction fraction(Node node) {
        String text = CharMatcher.whitespace().removeFrom(Typed.tidy(node.text()));
        if (text.length() > LONGEST_FRACTION || !RATIO.matcher(text).matches()) {
            throw node.expected(
                    "a fraction such as 5/18, of at most " + Wording.number(LONGEST_FRACTION) + " characters");
        }
        List<String> parts = Splitter.on('/').splitToList(text + "/1");
        return BigFraction.of(new BigInteger(parts.get(0)), new BigInteger(parts.get(1)));
    }

    private static Function<Definitions, Map<String, Object>> typed(String type) {
        return definitions -> Map.of("type", type);
    }

    private static Function<Definitions, Map<String, Object>> matching(String pattern) {
        return definitions -> ImmutableMap.of("type", "string", "pattern", "^" + pattern + "$");
    }
}
