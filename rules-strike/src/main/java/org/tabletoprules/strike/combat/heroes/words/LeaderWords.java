package org.tabletoprules.strike.combat.heroes.words;

import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.CreatureCondition;
import org.tabletoprules.strike.combat.engine.Saves;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.rules.Abilities;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.words.FeatureWords;
import org.tabletoprules.strike.combat.words.HelpfulEffect;

/** What only the Leader Role and the Warlord need. */
public final class LeaderWords {
    private LeaderWords() {}

    @Word(id = "flanks-with-you", doc = "Whether a creature and you stand on opposite sides of a victim.")
    public record FlanksWithYou(
            @Key("who") Who who, @Key("victim") Who victim) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            Fighter self = arena.get(scope.self());
            Footprint between = arena.placeOf(victim, scope);
            return between != null
                    && between.distanceTo(self.place) == 1
                    && between.distanceTo(creature.place) == 1
                    && between.sideAcross(self.place) == -between.sideAcross(creature.place)
                    && between.sideDown(self.place) == -between.sideDown(creature.place)
                    && Abilities.canAct(arena, self);
        }

        @Override
        public String quality() {
            return "flanking " + Grammar.one(victim) + " with you";
        }
    }

    @Word(id = "save-against-same", doc = "Gives others a save against the status that was just saved against.")
    public record SaveAgainstSame(@Key("who") Who who) implements HelpfulEffect {
        @Override
        public void affect(Arena arena, Scope scope, Fighter holder) {
            HeldFeature source = Saves.source(arena).orElse(null);
            for (HeldFeature held : holder.profile.held) {
                if (source == null || !FeatureWords.isCurable(holder, held) || !has(held, source.feature())) {
                    continue;
                }
                if (arena.live(scope).isTagged(source.feature().id())) {
                    arena.then(Saves.against(holder.index, held));
                } else {
                    FeatureWords.ownSave(arena, holder, held).ifPresent(arena::then);
                }
            }
        }

        /** A compound stands for each status in it, but Restrained does not stand for Immobilized. */
        private static boolean has(HeldFeature held, CombatFeature feature) {
            return held.rules().isLabelled(feature.id())
                    || (!feature.tags().contains(Tags.STATUS)
                            && feature.parts().stream().anyMatch(part -> has(held, part)));
        }

        @Override
        public String text() {
            return Grammar.all(who, "make") + " a Saving Throw against the same status";
        }
    }
}
