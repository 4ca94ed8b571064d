package org.tabletoprules.strike.combat.stored;

import com.google.common.collect.ImmutableList;
import org.tabletoprules.core.words.Vocabulary;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.AreaShape;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.PowerChange;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.Commands;
import org.tabletoprules.strike.combat.engine.StandingRules;
import org.tabletoprules.strike.combat.engine.TeamTurns;
import org.tabletoprules.strike.combat.heroes.words.Beam;
import org.tabletoprules.strike.combat.heroes.words.BlasterWords;
import org.tabletoprules.strike.combat.heroes.words.BombardierWords;
import org.tabletoprules.strike.combat.heroes.words.BombingRun;
import org.tabletoprules.strike.combat.heroes.words.DuelistWords;
import org.tabletoprules.strike.combat.heroes.words.FeatWords;
import org.tabletoprules.strike.combat.heroes.words.LeaderWords;
import org.tabletoprules.strike.combat.heroes.words.MagicianWords;
import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords;
import org.tabletoprules.strike.combat.heroes.words.NecromancerWords;
import org.tabletoprules.strike.combat.heroes.words.ShapechangerWords;
import org.tabletoprules.strike.combat.heroes.words.SummonerWords;
import org.tabletoprules.strike.combat.monsters.words.MonsterWords;
import org.tabletoprules.strike.combat.monsters.words.ThiefWords;
import org.tabletoprules.strike.combat.policy.WorthOfEffect;
import org.tabletoprules.strike.combat.state.Alteration;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Formula;
import org.tabletoprules.strike.combat.state.Offsets;
import org.tabletoprules.strike.combat.state.Selector;
import org.tabletoprules.strike.combat.state.Stat;
import org.tabletoprules.strike.combat.words.ActionWords;
import org.tabletoprules.strike.combat.words.AlterationWords;
import org.tabletoprules.strike.combat.words.AmountWords;
import org.tabletoprules.strike.combat.words.AreaWords;
import org.tabletoprules.strike.combat.words.AssessWords;
import org.tabletoprules.strike.combat.words.BlastWords;
import org.tabletoprules.strike.combat.words.BranchWords;
import org.tabletoprules.strike.combat.words.ChoiceWords;
import org.tabletoprules.strike.combat.words.CompanionWords;
import org.tabletoprules.strike.combat.words.ConditionWords;
import org.tabletoprules.strike.combat.words.CounterWords;
import org.tabletoprules.strike.combat.words.CoverWords;
import org.tabletoprules.strike.combat.words.CreatureWords;
import org.tabletoprules.strike.combat.words.DragWords;
import org.tabletoprules.strike.combat.words.FeatureWords;
import org.tabletoprules.strike.combat.words.HealthWords;
import org.tabletoprules.strike.combat.words.HintWords;
import org.tabletoprules.strike.combat.words.JumpWords;
import org.tabletoprules.strike.combat.words.MineWords;
import org.tabletoprules.strike.combat.words.PositionWords;
import org.tabletoprules.strike.combat.words.RewriteWords;
import org.tabletoprules.strike.combat.words.SceneWords;
import org.tabletoprules.strike.combat.words.SelectorWords;
import org.tabletoprules.strike.combat.words.SequenceWords;
import org.tabletoprules.strike.combat.words.SummonWords;
import org.tabletoprules.strike.combat.words.SwathWords;
import org.tabletoprules.strike.combat.words.TravelWords;

/** The words of combat that files may hold. A new word is found if it is nested in one of the homes. */
public final class CombatVocabulary {
    private static final ImmutableList<Class<?>> HOMES = ImmutableList.of(
            ActionWords.class,
            AlterationWords.class,
            AmountWords.class,
            AreaWords.class,
            AssessWords.class,
            Beam.class,
            BlastWords.class,
            BlasterWords.class,
            BombardierWords.class,
            BranchWords.class,
            SequenceWords.class,
            ChoiceWords.class,
            Commands.class,
            CompanionWords.class,
            ConditionWords.class,
            CounterWords.class,
            CoverWords.class,
            CreatureWords.class,
            DuelistWords.class,
            FeatWords.class,
            NecromancerWords.class,
            FeatureWords.class,
            HealthWords.class,
            HintWords.class,
            JumpWords.class,
            MagicianWords.class,
            MartialArtistWords.class,
            MineWords.class,
            Offsets.class,
            PositionWords.class,
            RewriteWords.class,
            SceneWords.class,
            SelectorWords.class,
            ShapechangerWords.class,
            StandingRules.class,
            Stat.class,
            SummonWords.class,
            SummonerWords.class,
            SwathWords.class,
            TeamTurns.class,
            MonsterWords.class,
            ThiefWords.class,
            BombingRun.class,
            TravelWords.class,
            DragWords.class,
            LeaderWords.class,
            WorthOfEffect.class);

    public static final Vocabulary<CombatEffect> EFFECTS = Vocabulary.of("combat.effect", Effect.class, HOMES)
            .wrappedIn(CombatEffect.class, Effect::toEffect, Effect::of);
    public static final Vocabulary<Who> SELECTORS =
            Vocabulary.of("combat.who", Selector.class, HOMES).wrappedIn(Who.class, Selector::toWho, Selector::of);
    public static final Vocabulary<When> CONDITIONS = Vocabulary.of("combat.when", Condition.class, HOMES)
            .wrappedIn(When.class, Condition::toWhen, Condition::of);
    public static final Vocabulary<Amount> AMOUNTS = Vocabulary.of("combat.amount", Formula.class, HOMES)
            .wrappedIn(Amount.class, Formula::toAmount, Formula::of);
    public static final Vocabulary<PowerChange> POWER_CHANGES = Vocabulary.of(
                    "combat.power-change", Alteration.class, HOMES)
            .wrappedIn(PowerChange.class, Alteration::toChange, Alteration::of);
    public static final Vocabulary<CombatStat> STATS =
            Vocabulary.of("combat.stat", Stat.class, HOMES).wrappedIn(CombatStat.class, Stat::toStat, Stat::of);
    public static final Vocabulary<AreaShape> SHAPES = Vocabulary.of("combat.area-shape", Offsets.class, HOMES)
            .wrappedIn(AreaShape.class, Offsets::toShape, Offsets::of);
    public static final Vocabulary<?> COMMANDS = Vocabulary.of("combat.command", Commands.Edit.class, HOMES);

    private CombatVocabulary() {}
}
