package org.tabletoprules.strike.combat.words;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Statuses;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.CreatureEffect;
import org.tabletoprules.strike.combat.engine.Durations;
import org.tabletoprules.strike.combat.engine.EffectLines;
import org.tabletoprules.strike.combat.engine.Features;
import org.tabletoprules.strike.combat.engine.Preludes;
import org.tabletoprules.strike.combat.engine.Saves;
import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.CardText;
import org.tabletoprules.strike.combat.text.FeatureText;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.text.Voice;

/** The effects that give features and end them. {@link FeatureEffects} makes them. */
public final class FeatureWords {
    private FeatureWords() {}

    /** A cure ends no trait, and gets nobody up from 0 HP. */
    public static boolean isCurable(Fighter holder, HeldFeature held) {
        return !held.isInnate()
                && !held.cause().equals(Statuses.INCAPACITATED.id())
                && !(holder.isDown() && held.rules().modifies(CombatStats.PRONE));
    }

    /** A status such as Reverting says for itself what a save does. */
    public static Optional<Frame> ownSave(Arena arena, Fighter holder, HeldFeature held) {
        Scope scope = held.scope(holder.index, Incident.NONE);
        return Stream.of(held.rules().triggers)
                .filter(trigger -> held.feature().tags().contains(Tags.STATUS)
                        && Effect.partsOf(trigger.effect()).anyMatch(BranchWords.SavingThrow.class::isInstance)
                        && arena.holds(trigger.cue().condition(), scope))
                .findFirst()
                .map(trigger -> new Frame.Perform(trigger.effect(), scope));
    }

    @Word(id = "give-feature", doc = "Gives a status or other feature for a while.")
    public record GiveFeature(
            @Key("who") Who who,
            @Key("feature") CombatFeature feature,
            @Key("lasting") Lasting lasting) implements CreatureEffect {
        @Override
        public void affect(Arena arena, Scope scope, Fighter holder) {
            HeldFeature held = HeldFeature.given(feature, lasting, scope);
            // An attack may be turned on its maker, who cannot hold itself.
            boolean isOwnGrab = holder.index == scope.self() && held.isGrab() && EffectLines.attackOf(scope) != null;
            if (!isOwnGrab && (!feature.id().equals(Statuses.PRONE.id()) || !holder.holds(feature))) {
                arena.then(new Features.Give(holder.index, held));
            }
        }

        @Override
        public String text() {
            if (feature.id().equals(Statuses.PRONE.id())) {
                return Grammar.all(who, "fall") + " Prone";
            }
            if (feature.tags().contains(Tags.MINOR_CONDITION) || feature.tags().contains(Tags.MAJOR_CONDITION)) {
                return Grammar.all(who, "take")
                        + (feature.tags().contains(Tags.MINOR_CONDITION) ? " the Minor" : " the Major") + " Condition "
                        + feature.name();
            }
            boolean isOpenEnded = lasting.equals(Lasting.encounter())
                    && (feature.equals(Statuses.FLYING) || feature.equals(Statuses.HIDDEN));
            return FeatureText.gaining(who, feature)
                    + (isOpenEnded ? "" : CardText.after(lasting, who.equals(Who.YOU)))
                    + FeatureText.aside(feature, who);
        }

        @Override
        public boolean helps(Arena arena, Scope scope, Fighter creature) {
            return HeldFeature.given(feature, lasting, scope).helps(arena, creature);
        }

        @Override
        public Optional<Who> hurts() {
            return FeatureRules.of(feature).harmfulness.stats() < 0 ? Optional.of(who) : Optional.empty();
        }
    }

    @Word(id = "during", doc = "Gives a feature for as long as an effect takes.")
    public record During(
            @Key("who") Who who,
            @Key("feature") CombatFeature feature,
            @Key("effect") CombatEffect effect) implements Effect {
        private static final Lasting BRIEFLY = Lasting.encounter();

        @Override
        public void run(Arena arena, Scope scope) {
            HeldFeature held = HeldFeature.given(feature, BRIEFLY, scope);
            List<Fighter> holders = lend(arena, scope, held);
            arena.then(effect, scope);
            holders.forEach(holder -> arena.then(new Features.Lift(holder.index, held)));
        }

        private List<Fighter> lend(Arena arena, Scope scope, HeldFeature held) {
            List<Fighter> holders = arena.all(who, scope);
            holders.forEach(holder -> arena.setHeld(
                    holder.index, ImmutableList.copyOf(Iterables.concat(holder.profile.held, List.of(held)))));
            return holders;
        }

        /** The feature may be what makes the effect possible, and one that changes sides may rule it out. */
        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            if (!FeatureRules.of(feature).modifies(CombatStats.CONTROLLED) && arena.isPossible(effect, scope)) {
                return true;
            }
            Arena meanwhile = new Arena(arena);
            lend(meanwhile, scope, HeldFeature.given(feature, BRIEFLY, scope));
            return meanwhile.isPossible(effect, scope);
        }

        @Override
        public String text() {
            Voice voice = who.equals(Who.YOU)
                    ? Voice.calling(Voice.CHOSEN, Voice.TARGET)
                    : Voice.calling(Voice.YOU, who.text()).and(Voice.GIVER, Voice.YOU);
            String rules = voice.retell(FeatureText.holding(feature));
            return feature.rules().isEmpty()
                    ? effect.text()
                    : (effect.text() + " (for this, " + FeatureText.clauses(rules) + ")")
                            .replace(") (for this, ", ", and ");
        }
    }

    @Word(id = "spread", doc = "Gives others a copy of the feature that runs this.")
    public record Spread(@Key("who") Who who) implements CreatureEffect {
        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter other) {
            return scope.held() != null && !other.holds(scope.held().feature());
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter other) {
            HeldFeature held = requireNonNull(scope.held());
            arena.then(new Features.Give(other.index, HeldFeature.given(held.feature(), held.lasting(), scope)));
        }

        @Override
        public String text() {
            return "this spreads to " + who.text();
        }
    }

    @Word(id = "end-this", doc = "Ends the feature or zone that runs this.")
    public record EndThis() implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            HeldFeature held = scope.held();
            if (held != null) {
                Features.remove(arena, scope.self(), held);
                if (Iterables.any(arena.zones, zone -> zone.held().equals(held))) {
                    arena.then(new Durations.EndZone(held));
                    // A zone that is used up does not count as this round's for another like it.
                    arena.notes.remove(new Arena.Note(held.feature().id(), scope.self(), scope.source(), true));
                }
            }
        }

        @Override
        public String text() {
            return "this ends";
        }
    }

    @Word(id = "end-feature", doc = "Ends given features by id, tag or slot.")
    public record EndFeature(
            @Key("who") Who who,
            @Key(value = "feature", names = "label") String feature,
            @Key("giver") Optional<Who> giver)
            implements CreatureEffect {
        public Predicate<HeldFeature> test(Arena arena, Scope scope) {
            return held -> !held.isInnate()
                    && held.rules().labels.contains(feature)
                    && (giver.isEmpty()
                            || (held.giver() != Scope.NOBODY
                                    && arena.includes(giver.get(), scope, arena.get(held.giver()))));
        }

        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter holder) {
            return Iterables.any(holder.profile.held, test(arena, scope)::test);
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter holder) {
            Features.removeIf(arena, holder.index, test(arena, scope));
        }

        /** Each target may have given the holder its own. */
        @Override
        public boolean isNewForEachTarget() {
            return giver.isPresent();
        }

        @Override
        public String text() {
            return Grammar.all(who, "lose") + " " + Grammar.title(feature)
                    + giver.map(from -> " from " + Grammar.one(from)).orElse("");
        }

        @Override
        public boolean helps(Arena arena, Scope scope, Fighter creature) {
            return creature.profile.held.stream()
                    .filter(test(arena, scope))
                    .anyMatch(held -> held.harms(arena, creature));
        }

        @Override
        public boolean tidiesUp() {
            return true;
        }
    }

    @Word(id = "shed-statuses", doc = "Ends every harmful status on creatures.")
    public record ShedStatuses(@Key("who") Who who) implements HelpfulEffect {
        @Override
        public void affect(Arena arena, Scope scope, Fighter holder) {
            // One who has fallen still suffers what was waiting for that.
            Features.removeIf(
                    arena,
                    holder.index,
                    held -> !held.isInnate()
                            && held.harms(arena, holder)
                            && (holder.isInFight()
                                    || Stream.of(held.rules().triggers).noneMatch(CombatTrigger::outlastsHolder)));
        }

        @Override
        public String text() {
            return Grammar.all(who, "lose") + " every harmful status";
        }
    }

    public enum Which {
        @Key("that-allows-a-save")
        THAT_ALLOWS_A_SAVE,
        @Key("that-an-escape-ends")
        THAT_AN_ESCAPE_ENDS,
        @Key("that-a-save-ends")
        THAT_A_SAVE_ENDS,
        @Key("that-harms")
        THAT_HARMS
    }

    public enum Remedy {
        @Key("save-against")
        SAVE_AGAINST,
        @Key("end")
        END,
        @Key("give-the-target")
        GIVE_THE_TARGET
    }

    @Word(id = "pick-status", doc = "Saves against, ends or passes on one status of a kind.")
    public record PickStatus(
            @Key("who") Who who,
            @Key("which") Which which,
            @Key("remedy") Remedy remedy) implements AskingEffect {
        public Map<String, HeldFeature> candidates(Arena arena, Scope scope) {
            Fighter holder = arena.first(who, scope);
            Map<String, HeldFeature> found = new LinkedHashMap<>();
            for (HeldFeature held : holder == null ? List.<HeldFeature>of() : holder.profile.held) {
                if (!held.isInnate()
                        && !Secrets.isSecret(held.feature())
                        && fits(arena, requireNonNull(holder), held)) {
                    String id = held.feature().id();
                    found.put(found.containsKey(id) ? id + "-" + (found.size() + 1) : id, held);
                }
            }
            return found;
        }

        @Override
        public void run(Arena arena, Scope scope) {
            Preludes.help(arena, scope, arena.first(who, scope), new Asking(this, scope));
        }

        private boolean fits(Arena arena, Fighter holder, HeldFeature held) {
            return switch (which) {
                case THAT_ALLOWS_A_SAVE ->
                    held.lasting().endsOnSave()
                            || held.lasting().endsOnEscape()
                            || ownSave(arena, holder, held).isPresent();
                case THAT_A_SAVE_ENDS -> held.lasting().endsOnSave();
                case THAT_AN_ESCAPE_ENDS -> held.lasting().endsOnEscape();
                case THAT_HARMS -> held.harms(arena, holder) && isCurable(holder, held);
            };
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            Map<String, HeldFeature> candidates = candidates(arena, scope);
            if (candidates.size() <= 1) {
                candidates.keySet().forEach(only -> answer(arena, scope, List.of(only)));
                return null;
            }
            List<ChoiceOption> options = new ArrayList<>();
            candidates.forEach(
                    (id, held) -> options.add(ChoiceOption.of(id, held.feature().name())));
            return Seats.choice(
                    arena,
                    "status",
                    scope.chooser(arena),
                    (remedy == Remedy.GIVE_THE_TARGET ? "pass on" : Wording.words(remedy)) + " which status?",
                    options);
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            HeldFeature held = requireNonNull(candidates(arena, scope).get(picks.get(0)));
            int holder = requireNonNull(arena.first(who, scope)).index;
            Frame save = ownSave(arena, arena.get(holder), held)
                    .filter(own -> which == Which.THAT_ALLOWS_A_SAVE)
                    .orElse(Saves.against(holder, held));
            arena.then(remedy == Remedy.SAVE_AGAINST ? save : new Features.Remove(holder, held));
            if (remedy == Remedy.GIVE_THE_TARGET && scope.target() != Scope.NOBODY) {
                Scope passing = scope.withNumber(held.number());
                arena.then(
                        new Features.Give(scope.target(), HeldFeature.given(held.feature(), held.lasting(), passing)));
            }
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !candidates(arena, scope).isEmpty();
        }

        @Override
        public String text() {
            String status = switch (which) {
                case THAT_ALLOWS_A_SAVE -> "one status that a save or an escape ends";
                case THAT_A_SAVE_ENDS -> "one status that a save ends";
                case THAT_AN_ESCAPE_ENDS -> "one status that an escape ends";
                case THAT_HARMS -> "any one harmful status";
            };
            return switch (remedy) {
                case SAVE_AGAINST -> Grammar.doing(who, "roll", "rolls") + " to shake off " + status;
                case END -> Grammar.doing(who, "lose ", "loses ") + status;
                case GIVE_THE_TARGET -> Grammar.doing(who, "pass ", "passes ") + status + " to the target";
            };
        }
    }

    @Word(id = "lose-trait", doc = "Ends features of yours, even those on your stat block.")
    public record LoseTrait(
            @Key(value = "label", names = "label") String label) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Features.removeIf(arena, scope.self(), held -> held.rules().labels.contains(label));
            arena.then(new Durations.Sweep());
        }

        @Override
        public String text() {
            return "you lose " + Grammar.title(label);
        }
    }
}
