package org.tabletoprules.json.strike.combat;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.combat.CombatParts.PARTS;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Definitions;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.text.Typed;
import org.tabletoprules.json.words.WordShapes;
import org.tabletoprules.json.words.Words;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaEffects;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.BlastEffects;
import org.tabletoprules.strike.combat.BlastEffects.Outline;
import org.tabletoprules.strike.combat.BlastEffects.Payload;
import org.tabletoprules.strike.combat.BranchEffects;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.ChooserEffects.Alternative;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CompanionEffects;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.Course;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.HealthEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.PowerChange;
import org.tabletoprules.strike.combat.PowerChanges;
import org.tabletoprules.strike.combat.RewriteEffects;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.SummonEffects;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.TravelEffects;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.state.CombatWord;
import org.tabletoprules.strike.combat.state.Formula;
import org.tabletoprules.strike.combat.stored.CombatVocabulary;

/** The words of Tactical Combat, and the small values that they are made of. */
public final class CombatWordShapes {
    private static final String WORDING = "wording";
    private static final String RULE = "rule";

    static final WordShapes WORDS = new WordShapes(
            PARTS,
            ActionEffects.class,
            Amount.class,
            AreaEffects.class,
            BlastEffects.class,
            BranchEffects.class,
            ChooserEffects.class,
            CombatCue.class,
            CombatEffect.class,
            CompanionEffects.class,
            CounterEffects.class,
            Course.class,
            FeatureEffects.class,
            HealthEffects.class,
            Lasting.class,
            PowerChanges.class,
            RewriteEffects.class,
            SummonEffects.class,
            Targeting.class,
            TravelEffects.class,
            When.class,
            Who.class);
    private static final Words<Amount> AMOUNTS =
            WORDS.of(CombatVocabulary.AMOUNTS).orId(constants(Amount.class, "combat.amount", Amount.class));

    public static final Shape<CombatEffect> EFFECT = worded(WORDS.of(CombatVocabulary.EFFECTS)
            .orId(constants(CombatEffect.class, "combat.effect", CombatEffect.class))
            .taking(Words.Bare.LIST, "in-order"));
    static final Shape<Who> WHO =
            worded(WORDS.of(CombatVocabulary.SELECTORS).orId(constants(Who.class, "combat.who", Who.class)));
    static final Shape<When> WHEN = worded(WORDS.of(CombatVocabulary.CONDITIONS)
            .orId(constants(When.class, "combat.when", When.class))
            .taking(Words.Bare.LIST, "all-of"));
    static final Words<CombatStat> STAT =
            WORDS.of(CombatVocabulary.STATS).orId(constants(CombatStat.class, "combat.stat", CombatStats.class));
    static final Shape<PowerChange> POWER_CHANGE = worded(WORDS.of(CombatVocabulary.POWER_CHANGES));
    static final Shape<Amount> AMOUNT =
            worded(AMOUNTS.orScalar(RESULT, CombatWordShapes::amount, CombatWordShapes::plain));

    /** Its squares are columns to the right and rows down, as {@code -1,2}. */
    public static final Shape<AreaShape> AREA = new WordShapes(
                    PARTS.and(
                            Square.class, TEXT.as(CombatWordShapes::offset, step -> step.column() + "," + step.row())),
                    AreaShape.class)
            .of(CombatVocabulary.SHAPES);

    static final Form<Square, Square> FULL_SQUARE = form(Square.class, "combat.square")
            .from("column", "row", Square::new)
            .showing("name", TEXT, Square::toString);

    static final Shape<Square> SQUARE = FULL_SQUARE.orScalar(TEXT, Square::parse, CombatWordShapes::nameOf);

    private static final BuiltIn<CombatCue> CUES = constants(CombatCue.class, "combat.cue", Cues.class);

    public static final Shape<CombatCue> CUE = ShortCues.withParties(WORDS.of(form(CombatCue.class, "combat.cue")
                    .from("moment", "phrase", CombatCue::of)
                    .maybe("actor", WHO, CombatCue::actor, CombatCue::by)
                    .maybe("subject", WHO, CombatCue::subject, CombatCue::on)
                    .with(key("condition", WHEN, CombatCue::condition, When.ALWAYS), CombatCue::when)
                    .showingAny("ref", TEXT, CUES::idOf))
            .orId(CUES));

    private static final Words<Lasting> DURATIONS = WORDS.of(form(Lasting.class, "combat.lasting")
            .from(
                    key("clock", ofEnum(Lasting.Clock.class), Lasting::clock, Lasting.Clock.NONE),
                    key("turns", INT, Lasting::turns, 0),
                    (clock, turns) -> Lasting.ofTurns(turns, clock))
            .flag("endsOnSave", Lasting::endsOnSave, lasting -> lasting.or(Lasting.saveEnds()))
            .flag("endsOnEscape", Lasting::endsOnEscape, lasting -> lasting.or(Lasting.escapeEnds()))
            .flag("maintained", Lasting::isMaintained, lasting -> lasting.or(Lasting.maintained()))
            .each("endingCues", CUE, Lasting::endingCues, (lasting, cue) -> lasting.or(Lasting.cueEnds(cue)))
            .with(
                    key("condition", WHEN, Lasting::condition, When.ALWAYS),
                    (lasting, test) -> lasting.or(Lasting.ofCondition(test)))
            .maybe(
                    "endingAction",
                    ofEnum(ActionKind.class),
                    Lasting::endingAction,
                    (lasting, action) -> lasting.or(Lasting.actionEnds(action))));

    static final Shape<Lasting> LASTING = PrintedNames.orPrinted(DURATIONS);

    private static final Shape<Course> COURSE = WORDS.of(form(Course.class, "combat.course")
            .from(Course::anywhere)
            .with(key("heading", ofEnum(Course.Heading.class), Course::heading, Course.Heading.ANY))
            .with(key("anchor", WHO, Course::anchor, Who.YOU))
            .with("leash?", "endsInCover?")
            .flag("compulsory", Course::isCompulsory, Course::asFarAsPossible));

    private CombatWordShapes() {}

    static List<Form<?, ?>> commands() {
        return CombatVocabulary.COMMANDS.words().stream()
                .<Form<?, ?>>map(word -> WORDS.form(PARTS.generic(word.type(), "combat." + word.id())))
                .toList();
    }

    static Shapes addedTo(Shapes others) {
        Form<Alternative, ?> alternative = form(Alternative.class, "combat.alternative")
                .mainly("effect")
                .from(
                        text("label", Alternative::label),
                        condition(Alternative::condition),
                        key("effect", EFFECT, Alternative::effect),
                        Alternative::new);
        Form<Outline, ?> outline = form(Outline.class, "combat.outline")
                .from(
                        text("label", Outline::label),
                        condition(Outline::condition),
                        key("shape", AREA, Outline::shape),
                        Outline::new);
        return others.and(alternative, outline, PARTS.record(Payload.class, "combat.payload"))
                .and(CombatEffect.class, EFFECT)
                .and(Who.class, WHO)
                .and(When.class, WHEN)
                .and(Amount.class, AMOUNT)
                .and(CombatStat.class, STAT)
                .and(AreaShape.class, AREA)
                .and(Square.class, SQUARE)
                .and(Lasting.class, LASTING)
                .and(Course.class, COURSE)
                .and(CombatCue.class, CUE);
    }

    private static <T> Key<T, When> condition(Function<T, When> getter) {
        return always("condition", WHEN, getter, When.ALWAYS).alsoCalled("when");
    }

    /** A word in its author's own words stands as <code>{wording: text, rule: word}</code>. */
    private static <T extends CombatWord<?, T>> Shape<T> worded(Shape<T> plain) {
        return Shape.of(
                (value, writing) -> value.wording()
                        .<Object>map(words -> ImmutableMap.of(WORDING, words, RULE, plain.write(value, writing)))
                        .orElseGet(() -> plain.write(value, writing)),
                node -> node.isObject() && node.members().keySet().equals(Set.of(WORDING, RULE))
                        ? plain.read(node.get(RULE)).wordedAs(TEXT.read(node.get(WORDING)))
                        : plain.read(node),
                definitions -> Definitions.anyOf(List.of(
                        plain.schema(definitions),
                        ImmutableMap.of(
                                "type",
                                "object",
                                "description",
                                "A rule, with the words that its rules text has in place of generated ones.",
                                "properties",
                                ImmutableMap.of(WORDING, TEXT.schema(definitions), RULE, plain.schema(definitions)),
                                "required",
                                List.of(WORDING, RULE),
                                "additionalProperties",
                                false))),
                plain::naming);
    }

    private static <T> BuiltIn<T> constants(Class<T> type, String what, Class<?> holder) {
        return new BuiltIn<>(what, () -> BuiltIn.constants(type, holder));
    }

    private static Amount amount(Object plain) {
        return Typed.asInt(plain.toString()).map(Amount::of).orElseGet(() -> AMOUNTS.bare(plain.toString()));
    }

    private static Optional<Object> plain(Amount amount) {
        OptionalInt fixed = Formula.of(amount).fixed();
        return fixed.isPresent() ? Optional.of(fixed.getAsInt()) : Optional.empty();
    }

    private static Square offset(String text) {
        List<Optional<Integer>> parts = Lists.transform(Splitter.on(',').splitToList(text), Typed::asInt);
        if (parts.size() != 2 || parts.contains(Optional.<Integer>empty())) {
            throw new RulesException("an offset is columns and rows, such as \"-1,2\", not " + Wording.quoted(text));
        }
        return new Square(parts.get(0).orElseThrow(), parts.get(1).orElseThrow());
    }

    /** A square that is off every map has no name. */
    private static Optional<String> nameOf(Square square) {
        try {
            return Optional.of(square.toString())
                    .filter(name -> Square.parse(name).equals(square));
        } catch (RulesException nameless) {
            return Optional.empty();
        }
    }
}
