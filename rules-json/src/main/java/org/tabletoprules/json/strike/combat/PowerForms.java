package org.tabletoprules.json.strike.combat;

import static java.util.Objects.requireNonNullElse;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.combat.CombatParts.PARTS;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.AMOUNT;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.AREA;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.CUE;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.EFFECT;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.POWER_CHANGE;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.STAT;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.WHEN;
import static org.tabletoprules.json.strike.combat.CombatWordShapes.WHO;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.json.shape.Definitions;
import org.tabletoprules.json.shape.Extras;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.words.WordForm;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatFeature.Aura;
import org.tabletoprules.strike.combat.CombatFeature.Stacking;
import org.tabletoprules.strike.combat.CombatModifier;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.CombatTrigger.Limit;
import org.tabletoprules.strike.combat.FigureSource;
import org.tabletoprules.strike.combat.PowerChange;
import org.tabletoprules.strike.combat.Targeting;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;

/** The powers and features of Tactical Combat. */
public final class PowerForms {
    /**
     * A power that is used on allies heals or shifts them, where another would heal or shift you. A feature or a power
     * within its effect speaks for itself.
     */
    private static final Loading.Assumption ON_THE_TARGET =
            new Loading.Assumption(CombatEffect.class, "who", "target", kind -> !Family.ANY.has(kind));

    private static final Shape<Limit> LIMIT = ofEnum(Limit.class)
            .respelled(text ->
                    text.replaceAll("(?i)\\b(per|each|every|an)\\b", "a").replaceAll("(?i)encounter", "fight"));

    private static final Shape<Integer> USES = INT.orShort(
            node -> Optional.of(node)
                    .filter(Node::isScalar)
                    .map(name -> Map.of("atwill", 0, "encounter", 1, "onceperencounter", 1)
                            .get(Names.key(name.text()))),
            (uses, plain) -> Optional.empty(),
            Map.of("type", "string"));

    private static final Shape<Targeting> TARGETING = CombatWordShapes.WORDS.of(targeting());

    static final Form<CombatPower, CombatPower> FULL_POWER = power();
    static final Form<CombatFeature, CombatFeature> FULL_FEATURE = feature();

    /** Within other content, whose text already tells of every part. */
    public static final Shape<CombatPower> POWER = FULL_POWER.showingNothing().orId(StrikeContent.POWERS);

    public static final Shape<CombatFeature> FEATURE =
            PrintedNames.orStatus(FULL_FEATURE.showingNothing().orId(StrikeContent.FEATURES));

    private PowerForms() {}

    private static Form<CombatPower, CombatPower> power() {
        return form(CombatPower.class, "combat.power")
                .from(
                        text("name", CombatPower::name),
                        id(CombatPower::id),
                        key("action", ofEnum(ActionKind.class), CombatPower::action),
                        key("targeting", TARGETING, CombatPower::targeting),
                        (name, id, action, targeting) -> CombatPower.of(
                                        "Power", action, targeting, CombatEffect.NOTHING)
                                .withName(name)
                                .withId(id.orElse(Names.id(name))))
                .text("summary", CombatPower::summary, CombatPower::describedAs)
                .maybe("cue", CUE, CombatPower::cue, CombatPower::triggeredBy)
                .meaning(PowerForms::bareCueAsYours)
                .with(key("uses", USES, CombatPower::uses, 0), CombatPower::withUses)
                .with("sharedUses?")
                .flag("oncePerTurn", CombatPower::isOncePerTurn, CombatPower::oncePerTurn)
                .with("actionPoints?")
                .assuming(
                        key("requirement", WHEN, CombatPower::requirement, When.ALWAYS),
                        power -> Optional.of(BareTests.OF_THE_HOLDER),
                        CombatPower::requiring)
                .maybe("origin", WHO, CombatPower::origin, CombatPower::carriedOutBy)
                .with("damage?")
                .with(key("before", EFFECT, CombatPower::before, CombatEffect.NOTHING), CombatPower::withBefore)
                .assuming(
                        key("effect", EFFECT, CombatPower::effect, CombatEffect.NOTHING),
                        PowerForms::assumedInEffect,
                        CombatPower::withEffect)
                .with(key("after", EFFECT, CombatPower::after, CombatEffect.NOTHING), CombatPower::withAfter)
                .with(key("tags", NAMES, power -> power.tags().asList(), ImmutableList.of()))
                .with(
                        key("figures", ofEnum(FigureSource.class), CombatPower::figures, FigureSource.STATED),
                        CombatPower::withFigures)
                .showingAny("ref", TEXT, StrikeContent.POWERS::idOf)
                .showing("text");
    }

    private static Form<CombatFeature, CombatFeature> feature() {
        Shape<CombatFeature> inner = Shape.later(() -> FEATURE);
        Shape<Aura> aura = PARTS.record(Aura.class, "combat.aura");
        return form(CombatFeature.class, "combat.feature")
                .from(
                        text("name", CombatFeature::name),
                        id(CombatFeature::id),
                        (name, id) ->
                                CombatFeature.named("Feature").withName(name).withId(id.orElse(Names.id(name))))
                .text("summary", CombatFeature::summary, CombatFeature::describedAs)
                .all("modifiers", modifier(), CombatFeature::modifiers, CombatModifier[]::new, CombatFeature::with)
                .all("triggers", trigger(), CombatFeature::triggers, CombatTrigger[]::new, CombatFeature::with)
                .all(
                        "powers",
                        Shape.later(() -> POWER),
                        CombatFeature::powers,
                        CombatPower[]::new,
                        CombatFeature::granting)
                .all(
                        "powerChanges",
                        POWER_CHANGE,
                        CombatFeature::powerChanges,
                        PowerChange[]::new,
                        CombatFeature::changing)
                .each("auras", aura, CombatFeature::auras, (own, each) -> own.radiating(each.on(), each.feature()))
                .all("parts", inner, CombatFeature::parts, CombatFeature[]::new, CombatFeature::including)
                .with(key("tags", NAMES, feature -> feature.tags().asList(), ImmutableList.of()))
                .with("slot?")
                .with(
                        key("stacking", ofEnum(Stacking.class), CombatFeature::stacking, Stacking.BY_POWER),
                        CombatFeature::withStacking)
                .with(key("expiry", EFFECT, CombatFeature::expiry, CombatEffect.NOTHING), CombatFeature::withExpiry)
                .maybe("wording", TEXT, CombatFeature::wording, CombatFeature::wordedAs)
                .showingAny("ref", TEXT, StrikeContent.FEATURES::idOf)
                .showing("text");
    }

    private static Optional<Loading.Assumption> assumedInEffect(CombatPower power) {
        return isFriendly(power.targeting().who())
                ? Optional.of(ON_THE_TARGET)
                : power.cue().filter(cue -> power.targeting().isSelf()).flatMap(BareTests::inAnswerTo);
    }

    private static boolean isFriendly(Who who) {
        return List.of(Who.ALLIES, Who.YOU_AND_ALLIES, Who.MINIONS).contains(who)
                || CombatWordShapes.WORDS
                        .partsOf(who)
                        .limit(1)
                        .anyMatch(part -> part instanceof Who among && isFriendly(among));
    }

    /** Always written. Left out, it is made from the name. */
    private static <T> Key<T, Optional<String>> id(Function<T, String> id) {
        return optional("id", TEXT, id.andThen(Optional::of));
    }

    private static Form<Targeting, Targeting> targeting() {
        return form(Targeting.class, "combat.targeting")
                .from(flag("melee", Targeting::isMelee), optional("area", AREA, Targeting::area), (isMelee, area) -> {
                    Targeting single = isMelee ? Targeting.melee() : Targeting.self();
                    return area.map(single::over).orElse(single).among(Who.ENEMIES);
                })
                .with("range?", "burst?")
                .with(key("who", WHO, Targeting::who, Who.ENEMIES).alsoCalled("among"), Targeting::among)
                .with(key("most", INT, Targeting::most, 1).alsoCalled("upTo"), Targeting::upTo);
    }

    /** People name the stat first: <code>{resist: 1, when: ranged}</code>, or a bare {@code advantage} for 1. */
    private static Shape<CombatModifier> modifier() {
        Form<CombatModifier, CombatModifier> full = form(CombatModifier.class, "combat.modifier")
                .from(
                        key("stat", STAT, CombatModifier::stat),
                        always("amount", AMOUNT, CombatModifier::amount, Amount.of(1))
                                .alsoCalled("by"),
                        (stat, amount) -> stat.by(amount))
                .assuming(
                        key("condition", WHEN, CombatModifier::condition, When.ALWAYS)
                                .alsoCalled("when"),
                        modifier -> BareTests.inModifierOf(modifier.stat()),
                        CombatModifier::when);
        return full.orShort(
                node -> node.isScalar()
                        ? Optional.of(STAT.read(node).on())
                        : withStatAsKey(node, full).map(full::read),
                (modifier, plain) -> STAT.constants()
                        .orElseThrow()
                        .idOf(modifier.stat())
                        .map(stat -> {
                            Map<Object, Object> given = new LinkedHashMap<>((Map<?, ?>) plain);
                            Map<Object, Object> shorter = new LinkedHashMap<>(
                                    Map.of(WordForm.nameFor(stat), requireNonNullElse(given.get("amount"), 1)));
                            Optional.ofNullable(given.get("condition")).ifPresent(when -> shorter.put("when", when));
                            return given.size() == 1 ? stat : shorter;
                        }),
                ImmutableMap.of("type", List.of("string", "object"), "not", Definitions.having("stat")));
    }

    private static Optional<Node> withStatAsKey(Node node, Form<?, ?> full) {
        return node.members().keySet().stream()
                .filter(key -> node.find("stat").isEmpty() && full.keyFor(key).isEmpty() && !Extras.isExtra(key))
                .findFirst()
                .map(stat -> node.without(stat)
                        .with("stat", node.member(stat).saying(stat))
                        .with("amount", node.member(stat)));
    }

    private static Shape<CombatTrigger> trigger() {
        return form(CombatTrigger.class, "combat.trigger")
                .from(
                        key("cue", CUE, CombatTrigger::cue).alsoCalled("on"),
                        cue -> CombatTrigger.of(cue, CombatEffect.NOTHING))
                .meaning(PowerForms::bareCueAsYours)
                .assuming(
                        key("effect", EFFECT, CombatTrigger::effect),
                        trigger -> BareTests.inAnswerTo(trigger.cue()),
                        (trigger, effect) -> CombatTrigger.of(trigger.cue(), effect))
                .flag("optional", CombatTrigger::isOptional, CombatTrigger::optional)
                .with(key("limit", LIMIT, CombatTrigger::limit, Limit.NONE), CombatTrigger::withLimit)
                .flag("outlastsHolder", CombatTrigger::outlastsHolder, CombatTrigger::evenWhenTakenOut);
    }

    /**
     * For the keys of a trigger or a power. The long form stores anyone's moment as a bare cue, so that is yours only
     * beside something that the long form never has.
     */
    private static Map<String, Node> bareCueAsYours(Map<String, Node> given) {
        Node cue = given.get("cue");
        Node targeting = given.get("targeting");
        boolean isShort = (targeting != null && isShortTargeting(targeting))
                || Stream.of("before", "effect", "after")
                        .flatMap(key -> Stream.ofNullable(given.get(key)))
                        .anyMatch(PowerForms::isShortEffect);
        return cue != null && isShort ? Map.of("cue", ShortCues.asYours(cue)) : Map.of();
    }

    private static boolean isShortTargeting(Node targeting) {
        return !targeting.isObject()
                || targeting.members().keySet().stream()
                        .anyMatch(key -> !key.matches("(?i)kind|melee|area|range|burst|who|most"));
    }

    private static boolean isShortEffect(Node effect) {
        if (!effect.isObject()) {
            return effect.isList() || !Names.same(effect.text(), "nothing");
        }
        return effect.find(Form.KIND).isEmpty()
                && CombatWordShapes.WORDS
                        .wordsOf(CombatEffect.class)
                        .orElseThrow()
                        .isNamedIn(effect);
    }
}
