package org.tabletoprules.json.strike.skill;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.core.words.Vocabulary;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.words.WordShapes;
import org.tabletoprules.strike.conflict.ConflictAction;
import org.tabletoprules.strike.conflict.ConflictActions;
import org.tabletoprules.strike.conflict.ConflictEffect;
import org.tabletoprules.strike.conflict.ConflictEffects;
import org.tabletoprules.strike.conflict.ConflictPreparation;
import org.tabletoprules.strike.conflict.ConflictPreparations;
import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.conflict.ConflictTrait;
import org.tabletoprules.strike.conflict.ConflictTraits;
import org.tabletoprules.strike.conflict.SecondaryGoal;
import org.tabletoprules.strike.conflict.words.ConflictWord;
import org.tabletoprules.strike.conflict.words.HitWords;
import org.tabletoprules.strike.conflict.words.HoldsWord;
import org.tabletoprules.strike.conflict.words.RuleChange;
import org.tabletoprules.strike.conflict.words.ScoreWords;

/** What Team Conflicts are made of: effects, actions, traits, preparations and goals. */
public final class ConflictContent {
    static final Shapes PARTS = Shapes.later(ConflictContent::parts);

    static final BuiltIn<ConflictAction> ACTIONS = BuiltIn.of("action", ConflictActions::all, ConflictAction::id);
    static final BuiltIn<ConflictTrait> TRAITS = BuiltIn.of(
            "trait",
            () -> ImmutableSet.copyOf(Iterables.concat(ConflictTraits.all(), ConflictTraits.samples())),
            ConflictTrait::id);
    static final BuiltIn<ConflictPreparation> PREPARATIONS =
            BuiltIn.of("preparation", ConflictPreparations::all, ConflictPreparation::id);

    private static final Shape<ConflictAction.Type> TYPE = ofEnum(ConflictAction.Type.class);

    private static final Vocabulary<ConflictWord> WORDS = Vocabulary.of(
            "conflict.effect",
            ConflictWord.class,
            List.of(
                    ScoreWords.class,
                    HitWords.class,
                    RuleChange.class,
                    ConflictTraits.class,
                    ConflictPreparations.class));

    private static final WordShapes SHAPES =
            WordShapes.leavingOutDefaults(PARTS, ConflictEffects.class, ConflictEffect.class);

    static final Form<ConflictEffect, ConflictEffect> FULL_EFFECT = SHAPES.holding(
                    form(ConflictEffect.class, "conflict.effect"),
                    WORDS,
                    HoldsWord::wordOf,
                    Map.of("amount", 1),
                    word -> (ConflictEffect) HoldsWord.replacingWord(ConflictEffects.hit(), word),
                    effect -> effect)
            .flag("onOpponent", ConflictEffect::isOnOpponent, ConflictEffect::onOpponent)
            .maybe("onResult", ofEnum(ConflictResult.class), ConflictEffect::trigger, ConflictEffect::on)
            .with(key("firstRound", INT, ConflictEffect::firstRound, 1), ConflictEffect::fromRound)
            .maybeInt(
                    "lastRound",
                    ConflictEffect::lastRound,
                    (effect, last) -> effect.inRounds(effect.firstRound(), last))
            .maybe("perAction", TYPE, ConflictEffect::actionType, ConflictEffect::perAction);

    public static final Shape<ConflictEffect> EFFECT = SHAPES.of(FULL_EFFECT, WORDS, HoldsWord::wordOf);

    static final Form<ConflictAction, ConflictAction> FULL_ACTION = form(ConflictAction.class, "conflict.action")
            .from(
                    text("name", ConflictAction::name),
                    key("type", TYPE, ConflictAction::type),
                    list("effects", EFFECT, ConflictAction::effects),
                    optional(
                            "countsAs",
                            TEXT,
                            action -> Optional.of(action.countsAs()).filter(id -> !id.equals(action.id()))),
                    (name, type, effects, countsAs) ->
                            ConflictAction.of(countsAs.orElse(name), type).improved(name, array(effects)))
            .showing("id")
            .flag("basic", ConflictAction::isBasic, ConflictAction::basic)
            .flag("oncePerMember", ConflictAction::isOncePerMember, ConflictAction::oncePerMember)
            .with("actionPoints", INT, ConflictAction::actionPointCost, ConflictAction::withActionPointCost)
            .text("summary", ConflictAction::summary, ConflictAction::describedAs)
            .showing("text");

    static final Shape<ConflictAction> ACTION = FULL_ACTION.orId(ACTIONS);

    static final Form<ConflictTrait, ConflictTrait> FULL_TRAIT = PARTS.form(ConflictTrait.class, "conflict.trait")
            .from(
                    "name",
                    "effects?",
                    (String name, List<ConflictEffect> effects) -> ConflictTrait.of(name, array(effects)))
            .showing("id")
            .each("actions", ACTION, ConflictTrait::actions, ConflictTrait::granting)
            .maybe("holder", TEXT, ConflictTrait::holder, ConflictTrait::heldBy)
            .unless("removable", ConflictTrait::isRemovable, ConflictTrait::irremovable)
            .with("weight", "hitsToDisable", "strikesToExpose")
            .unless("recoverable", ConflictTrait::isRecoverable, ConflictTrait::unrecoverable)
            .flag("disabledLast", ConflictTrait::isDisabledLast, ConflictTrait::disabledLast)
            .text("summary", ConflictTrait::summary, ConflictTrait::describedAs)
            .showing("text");

    static final Shape<ConflictTrait> TRAIT = FULL_TRAIT.orId(TRAITS);

    static final Form<ConflictPreparation, ConflictPreparation> PREPARATION = PARTS.form(
                    ConflictPreparation.class, "conflict.preparation")
            .from("name", "onFiveOrSix?", "onThreeOrFour?", ConflictPreparation::of)
            .with("onOneOrTwo")
            .text("summary", ConflictPreparation::summary, ConflictPreparation::describedAs)
            .showing("id");

    static final Form<SecondaryGoal, SecondaryGoal> GOAL = PARTS.form(SecondaryGoal.class, "conflict.goal")
            .from("name", "task", SecondaryGoal::of)
            .with("onSuccess?", "onTwist?")
            .flag("oneShot", SecondaryGoal::isOneShot, SecondaryGoal::oneShot);

    private ConflictContent() {}

    private static Shapes parts() {
        return StandingForms.PARTS
                .and(GOAL)
                .and(ConflictEffect.class, EFFECT)
                .and(ConflictAction.class, ACTION)
                .and(ConflictPreparation.class, PREPARATION.orId(PREPARATIONS));
    }

    private static ConflictEffect[] array(List<ConflictEffect> effects) {
        return effects.toArray(ConflictEffect[]::new);
    }
}
