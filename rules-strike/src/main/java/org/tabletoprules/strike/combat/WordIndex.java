package org.tabletoprules.strike.combat;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.Comparator;
import java.util.stream.Stream;
import org.tabletoprules.core.game.GameCommand;

/** The classes that declare words or commands, as themselves or as nested records. Only these can be rebuilt. */
final class WordIndex {
    static final ImmutableList<Class<?>> HOLDERS = ImmutableList.of(
            ActionEffects.class,
            Amount.class,
            AreaEffects.class,
            AreaShape.class,
            Arrivals.class,
            Beam.class,
            BlastEffects.class,
            Blasts.class,
            BossWords.class,
            BranchEffects.class,
            ChooserEffects.class,
            CloseCombat.class,
            CombatCommands.class,
            CombatStat.class,
            CompanionEffects.class,
            Conditions.class,
            CountedChoices.class,
            CounterEffects.class,
            Dragging.class,
            DrawEffects.class,
            FeatureEffects.class,
            Footwork.class,
            FormEffects.class,
            HealthEffects.class,
            MineEffects.class,
            MopUp.class,
            PowerChange.class,
            PowerHandling.class,
            RewriteEffects.class,
            SavedMovement.class,
            Seclusion.class,
            Selectors.class,
            Shelter.class,
            StandingRules.class,
            SummonEffects.class,
            Swaths.class,
            TeamTurns.class,
            TrailEffects.class,
            TraitWords.class,
            TravelEffects.class,
            UnalterableSave.class,
            UseEffects.class,
            VariantWords.class,
            Who.class,
            WorthHints.class);

    private static final ImmutableMap<String, Class<?>> BY_KIND = HOLDERS.stream()
            .flatMap(holder -> Stream.concat(Stream.of(holder), Stream.of(holder.getDeclaredClasses())))
            .filter(type -> type.isRecord()
                    && (CombatWord.Meaning.class.isAssignableFrom(type) || GameCommand.class.isAssignableFrom(type)))
            .sorted(Comparator.comparing(Class::getSimpleName))
            .collect(toImmutableMap(CombatWord::kindOf, type -> type));

    private WordIndex() {}

    static ImmutableMap<String, Class<?>> byKind() {
        return BY_KIND;
    }
}
