package org.tabletoprules.strike.combat.words;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.ActionEffects;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.EffectLines;
import org.tabletoprules.strike.combat.engine.OpenDraw;
import org.tabletoprules.strike.combat.engine.PowerUse;
import org.tabletoprules.strike.combat.engine.Saves;
import org.tabletoprules.strike.combat.engine.Upkeep;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.text.Causes;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.text.Voice;

/** The effects that arrange other effects. {@code BranchEffects} makes them. */
public final class BranchWords {
    private static final String DONE = "done-once-";

    private BranchWords() {}

    /** Runs an effect in other scopes. */
    public interface InOtherScopes extends Effect {
        CombatEffect effect();

        List<Scope> scopes(Arena arena, Scope scope);

        @Override
        default void run(Arena arena, Scope scope) {
            scopes(arena, scope).forEach(inner -> arena.then(effect(), inner));
        }

        @Override
        default boolean isPossible(Arena arena, Scope scope) {
            return Iterables.any(scopes(arena, scope), inner -> arena.isPossible(effect(), inner));
        }
    }

    @Word(id = "for-each", doc = "Runs an effect with each of some creatures as the target.")
    public record ForEach(
            @Key("who") Who who, @Key("effect") CombatEffect effect) implements InOtherScopes {
        @Override
        public List<Scope> scopes(Arena arena, Scope scope) {
            return Lists.transform(arena.all(who, scope), creature -> scope.aimedAt(creature.index));
        }

        @Override
        public String text() {
            boolean isNamedOnce =
                    effect.text().indexOf(Voice.TARGET) == effect.text().lastIndexOf(Voice.TARGET)
                            && effect.text().contains(Voice.TARGET);
            return effect.text().isEmpty()
                            || isNamedOnce
                            || who.equals(Who.YOU)
                            || !who.text().contains("each ")
                    ? Grammar.aimedAt(who.text(), effect)
                    : "for " + who.text() + ": " + Grammar.aimedAt(Voice.IT, effect);
        }
    }

    @Word(id = "done-by", doc = "Runs an effect as the doing of other creatures, with you as the target.")
    public record DoneBy(@Key("who") Who who, @Key("effect") CombatEffect effect) implements InOtherScopes {
        @Override
        public List<Scope> scopes(Arena arena, Scope scope) {
            return Lists.transform(arena.all(who, scope), creature -> scope.doneBy(creature.index));
        }

        @Override
        public void run(Arena arena, Scope scope) {
            for (Fighter doer : arena.all(who, scope)) {
                arena.then(effect, scope.doneBy(doer.index));
                Seats.leaveTo(arena, doer, scope);
            }
        }

        @Override
        public String text() {
            return Voice.calling(Voice.YOU, who.equals(Who.YOU_AND_ALLIES) ? "everyone on your side" : who.text())
                    .and(Voice.TARGET, Voice.YOU)
                    .and(Voice.EARLIER_TARGET, Voice.TARGET)
                    .retell(effect.text());
        }
    }

    @Word(id = "decided-by", doc = "Runs an effect with its choices made by another creature.")
    public record DecidedBy(
            @Key("who") Who who, @Key("effect") CombatEffect effect) implements InOtherScopes {
        @Override
        public List<Scope> scopes(Arena arena, Scope scope) {
            Fighter decider = arena.first(who, scope);
            return List.of(decider == null ? scope : scope.decidedBy(decider.index));
        }

        @Override
        public void run(Arena arena, Scope scope) {
            InOtherScopes.super.run(arena, scope);
            Fighter decider = arena.first(who, scope);
            if (decider != null) {
                Seats.leaveTo(arena, decider, scope);
            }
        }

        @Override
        public String text() {
            String text = effect.text();
            return text.startsWith("choose ")
                    ? Grammar.doing(who, "choose", "chooses") + text.substring("choose".length())
                    : text + " (" + Grammar.doing(who, "decide", "decides") + ")";
        }
    }

    @Word(id = "note-number", doc = "Runs an effect with an amount as the number at hand.")
    public record NoteNumber(
            @Key("amount") Amount amount, @Key("effect") CombatEffect effect) implements InOtherScopes {
        @Override
        public List<Scope> scopes(Arena arena, Scope scope) {
            return List.of(scope.withNumber(arena.valueOf(amount, scope)));
        }

        @Override
        public String text() {
            return effect.text().replace("that number", amount.text());
        }
    }

    @Word(id = "note-square", doc = "Runs an effect with a creature's square as the spot.")
    public record NoteSquare(
            @Key("who") Who who, @Key("effect") CombatEffect effect) implements InOtherScopes {
        @Override
        public List<Scope> scopes(Arena arena, Scope scope) {
            Footprint place = arena.placeOf(who, scope);
            return place == null ? List.of() : List.of(scope.at(place.corner()));
        }

        @Override
        public String text() {
            return effect.text().replace("that square", Grammar.possessive(who) + " starting square");
        }
    }

    @Word(id = "saving-throw", doc = "Has each of some creatures make a Saving Throw.")
    public record SavingThrow(
            @Key("who") Who who,
            @Key("ifFailed") CombatEffect ifFailed,
            @Key("ifPassed") CombatEffect ifPassed) implements Effect {
        public static Scope inner(Scope scope, Fighter roller) {
            return scope.target() == roller.index ? scope : scope.aimedAt(roller.index);
        }

        @Override
        public void run(Arena arena, Scope scope) {
            for (Fighter roller : arena.all(who, scope)) {
                if (EffectLines.isSheltered(arena, scope, roller)
                        && Effect.partsOf(ifFailed).allMatch(part -> part.fixedDamage() == 0)) {
                    continue;
                }
                String against = Causes.name(arena, scope.cause());
                arena.then(new Saves.Save(
                        roller.index, scope.source(), Saves.SAVE, against, ifFailed, ifPassed, inner(scope, roller)));
            }
        }

        @Override
        public String text() {
            String failed = outcome(ifFailed);
            String passed = outcome(ifPassed);
            return Grammar.all(who, "make") + " a Saving Throw"
                    + (failed.isEmpty() ? "" : ": on a failure, " + failed)
                    + (passed.isEmpty() ? "" : (failed.isEmpty() ? ":" : ".") + " on a success, " + passed);
        }

        private String outcome(CombatEffect effect) {
            Voice voice = Voice.calling(Voice.TARGET, who.equals(Who.YOU) ? Voice.YOU : Voice.IT);
            return effect.isNothing() ? "" : voice.retell(Grammar.branch(effect));
        }
    }

    @Word(id = "roll-die", doc = "Rolls a die, whose face is then the number at hand.")
    public record RollDie(
            @Key(value = "tag", names = "keyword") String tag,
            @Key("effect") CombatEffect effect) implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Saves.Table roll = new Saves.Table(scope.self(), tag, effect, scope);
            if (tag.equals(Tags.PANIC)) {
                Upkeep.panic(arena, roll);
            } else {
                arena.then(roll);
            }
        }

        @Override
        public String text() {
            return "roll a die: " + effect.text().replace("that number", "the roll");
        }
    }

    @Word(id = "random-option", doc = "Runs one of some options, picked by a die.")
    public record RandomOption(@Key("options") ImmutableList<ChooserEffects.Alternative> options) implements Effect {
        public ImmutableList<ChooserEffects.Alternative> open(Arena arena, Scope scope) {
            return options.stream()
                    .filter(option -> arena.holds(option.condition(), scope))
                    .collect(toImmutableList());
        }

        @Override
        public void run(Arena arena, Scope scope) {
            ImmutableList<ChooserEffects.Alternative> open = open(arena, scope);
            if (!open.isEmpty()) {
                arena.then(new OpenDraw(new OptionRoll(open, scope), open.size()));
            }
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !open(arena, scope).isEmpty();
        }

        @Override
        public String text() {
            return "one of these happens at random: " + ChoiceWords.listed(options);
        }
    }

    record OptionRoll(ImmutableList<ChooserEffects.Alternative> options, Scope scope) implements Frame.DiceRoll {
        @Override
        public RollRequest dice(Arena arena) {
            String reason = Causes.name(arena, scope.cause());
            return new RollRequest("draw", arena.get(scope.self()), reason, Dice.of(1, options.size()));
        }

        @Override
        public void rolled(Arena arena, int face) {
            ChooserEffects.Alternative drawn = options.get(face - 1);
            arena.then(ActionEffects.note("draws " + drawn.label()).then(drawn.effect()), scope);
        }
    }

    @Word(id = "once-in-this-use", doc = "Runs an effect only once in a use of a power.")
    public record OnceInThisUse(@Key("effect") CombatEffect effect) implements Effect {
        public static boolean isDone(Arena arena, Scope scope) {
            Incident use = PowerUse.around(arena, scope);
            return use != null && use.tags().contains(DONE + scope.cause());
        }

        @Override
        public void run(Arena arena, Scope scope) {
            if (!isDone(arena, scope)) {
                Optional.ofNullable(PowerUse.around(arena, scope))
                        .ifPresent(use -> arena.rewrite(use.tagged(DONE + scope.cause())));
                arena.then(effect, scope);
            }
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return !isDone(arena, scope) && arena.isPossible(effect, scope);
        }

        @Override
        public String text() {
            return "once, however many targets you hit, " + effect.text();
        }
    }
}
