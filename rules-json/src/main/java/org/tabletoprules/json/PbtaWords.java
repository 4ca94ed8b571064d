package org.tabletoprules.json;

import static java.util.Objects.requireNonNull;
import static org.tabletoprules.json.Forms.form;
import static org.tabletoprules.json.Scalars.BOOLEAN;
import static org.tabletoprules.json.Scalars.INT;
import static org.tabletoprules.json.Scalars.RESULT;
import static org.tabletoprules.json.Scalars.TEXT;
import static org.tabletoprules.json.Scalars.asInt;
import static org.tabletoprules.json.Scalars.ofEnum;

import com.google.common.collect.ImmutableMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.pbta.MoveAmount;
import org.tabletoprules.pbta.MoveAmounts;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveEffects;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.MoveTier;
import org.tabletoprules.pbta.MoveVocabulary;
import org.tabletoprules.pbta.MoveWord;
import org.tabletoprules.pbta.PbtaGear;

/** The words of PbtA moves. Their kinds and keys come from {@link MoveVocabulary}. */
final class PbtaWords {
    private static final Pattern STAT = Pattern.compile("\\+? ?(?!\\d*d\\d)\\p{L}[^+*/]*(?<!- ?\\d{1,9})");

    static final Shape<MoveTier> TIER = ofEnum("tier", MoveTier.class);
    static final Shape<MoveMoment> MOMENT = TEXT.as(MoveMoment::new, MoveMoment::id);
    static final Shape<PbtaGear> GEAR = TEXT.as(PbtaGear::parse, PbtaGear::toString);

    static final Shape<MoveEffect> EFFECT = union("effect");
    static final Shape<MoveRule> RULE = union("rule");
    static final Shape<MoveCondition> CONDITION = union("condition");

    /** A bare label is an option that does nothing more. */
    static final Shape<MoveOption> OPTION = PbtaWords.<MoveOption>union("option")
            .orScalar(
                    TEXT,
                    MoveEffects::option,
                    option -> Optional.of(option.label())
                            .filter(label -> MoveEffects.option(label).equals(option)));

    /** A number is itself, and a bare name is one's own stat. */
    static final Shape<MoveAmount> AMOUNT =
            PbtaWords.<MoveAmount>union("amount").orScalar(RESULT, PbtaWords::amount, PbtaWords::shortAmount);

    private static final Map<String, Shape<?>> ARGUMENTS = ImmutableMap.<String, Shape<?>>builder()
            .put("effect", EFFECT)
            .put("rule", RULE)
            .put("condition", CONDITION)
            .put("option", OPTION)
            .put(
                    "amount",
                    AMOUNT.<Object>as(
                            amount -> amount, plain -> plain instanceof MoveAmount word ? word : amount(plain)))
            .put("string", TEXT)
            .put("int", INT)
            .put("integer", INT)
            .put("boolean", BOOLEAN)
            .put("role", checked(MoveRole::named))
            .put("moment", checked(MoveMoment::new))
            .put("gear", checked(PbtaGear::parse))
            .put("dice", checked(Dice::parse))
            .put("tier", TIER.as(MoveTier::toString, MoveTier::named))
            .buildOrThrow();

    private PbtaWords() {}

    private static MoveAmount amount(Object plain) {
        String text = plain.toString();
        Optional<Integer> number = asInt(text);
        if (number.isEmpty() && !isStat(text)) {
            throw new RulesException("an amount is a whole number, the name of a stat, or an object with a kind, not "
                    + Node.quoted(text));
        }
        return number.map(MoveAmounts::number).orElseGet(() -> MoveAmounts.stat(text));
    }

    /** A stat's id drops signs, so {@code -Cool}, {@code Cool+1} and {@code 2.5} would quietly mean something else. */
    private static boolean isStat(String text) {
        return STAT.matcher(Scalars.tidy(text)).matches();
    }

    private static Optional<Object> shortAmount(MoveAmount amount) {
        return Stream.of("number", "stat")
                .<Object>flatMap(name -> Stream.ofNullable(amount.arguments().get(name)))
                .filter(plain -> (plain instanceof Integer || isStat(plain.toString()))
                        && amount(plain).equals(amount))
                .findFirst();
    }

    /** Text that the vocabulary parses. Parsing it here too gives a fault its exact place. */
    private static Shape<String> checked(Consumer<String> parser) {
        return TEXT.as(
                text -> {
                    parser.accept(text);
                    return text;
                },
                text -> text);
    }

    private static <W extends MoveWord> Shape<W> union(String sort) {
        return new Union<W>(
                "pbta." + sort,
                sort,
                () -> MoveVocabulary.kinds().stream()
                        .filter(kind -> MoveVocabulary.sortOf(kind).equals(sort))
                        .<Form<?, ?>>map(kind -> word(sort, kind))
                        .toList(),
                word -> KeptNames.of("pbta." + sort, word.kind()));
    }

    private static Form<MoveWord, Map<String, Object>> word(String sort, String kind) {
        Forms<MoveWord> head =
                form(MoveWord.class, KeptNames.of("pbta." + sort, kind)).within("pbta." + sort);
        Form<MoveWord, Map<String, Object>> form =
                head.building(HashMap::new, arguments -> MoveVocabulary.word(kind, arguments));
        for (Map.Entry<String, String> parameter :
                MoveVocabulary.parametersOf(kind).entrySet()) {
            form = form.with(argument(head, parameter.getKey(), parameter.getValue()), (arguments, value) -> {
                arguments.put(parameter.getKey(), value);
                return arguments;
            });
        }
        return form;
    }

    private static Key<MoveWord, Object> argument(Forms<MoveWord> head, String name, String type) {
        boolean isRequired = !type.matches("optional .*|list of .*|int|boolean|role");
        return new Key<>(
                KeptNames.of(head.definition(), name),
                shapeOf(type).untyped(),
                word -> Optional.ofNullable(word.arguments().get(name))
                        .filter(value -> !value.equals(false) && !value.equals(List.of())),
                isRequired ? Key.Use.REQUIRED : Key.Use.OPTIONAL,
                Optional.empty());
    }

    private static Shape<?> shapeOf(String type) {
        String inner = type.replaceFirst("^(optional|list of) ", "");
        if (inner.equals(type)) {
            return requireNonNull(ARGUMENTS.get(type), type);
        }
        return type.startsWith("list") ? shapeOf(inner).list() : shapeOf(inner);
    }
}
