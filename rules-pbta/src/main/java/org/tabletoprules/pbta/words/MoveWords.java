package org.tabletoprules.pbta.words;

import java.util.List;
import org.tabletoprules.core.words.Vocabulary;
import org.tabletoprules.pbta.MoveAmount;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.MoveScripts;
import org.tabletoprules.pbta.rules.AllOf;
import org.tabletoprules.pbta.rules.HarmRules;
import org.tabletoprules.pbta.rules.NamedRules;
import org.tabletoprules.pbta.rules.Option;
import org.tabletoprules.pbta.rules.Qualified;
import org.tabletoprules.pbta.rules.ReactionRules;
import org.tabletoprules.pbta.rules.RollRules;
import org.tabletoprules.pbta.rules.StatAmount;

/** The five vocabularies of moves. A word belongs to its own by being declared in one of the classes listed here. */
public final class MoveWords {
    public static final Vocabulary<MoveEffect> EFFECTS = Vocabulary.of(
            "pbta.effect",
            MoveEffect.class,
            List.of(
                    FlowEffects.class,
                    ChoiceEffects.class,
                    LastingEffects.class,
                    TrackEffects.class,
                    HarmEffects.class,
                    RollEffects.class,
                    GearEffects.class,
                    TraitEffects.class,
                    StatEffects.class,
                    LearningEffects.class,
                    PlaybookEffects.class,
                    MoveScripts.class));
    public static final Vocabulary<MoveRule> RULES = Vocabulary.of(
            "pbta.rule",
            MoveRule.class,
            List.of(Qualified.class, RollRules.class, HarmRules.class, ReactionRules.class, NamedRules.class));
    public static final Vocabulary<MoveCondition> CONDITIONS = Vocabulary.of(
            "pbta.condition",
            MoveCondition.class,
            List.of(AllOf.class, LogicConditions.class, CharacterConditions.class, SituationConditions.class));
    public static final Vocabulary<MoveAmount> AMOUNTS =
            Vocabulary.of("pbta.amount", MoveAmount.class, List.of(StatAmount.class, Amounts.class));
    public static final Vocabulary<MoveOption> OPTIONS =
            Vocabulary.of("pbta.option", MoveOption.class, List.of(Option.class));

    private MoveWords() {}
}
