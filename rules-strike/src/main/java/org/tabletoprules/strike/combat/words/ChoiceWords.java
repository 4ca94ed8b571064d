package org.tabletoprules.strike.combat.words;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.ChooserEffects;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.Triggers;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Formula;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.text.Causes;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.text.Prompts;

/** The effects that put a choice to someone. {@link ChooserEffects} makes them. */
public final class ChoiceWords {
    private static final int MOST = 99;

    private ChoiceWords() {}

    /** Numbered, each with its label and what it does. */
    static String listed(List<ChooserEffects.Alternative> options) {
        return IntStream.range(0, options.size())
                .mapToObj(index -> {
                    ChooserEffects.Alternative option = options.get(index);
                    String only = Grammar.tests(option.condition()).isEmpty()
                            ? ""
                            : " (if " + option.condition().text() + ")";
                    String effect = option.effect().text();
                    return "(" + (index + 1) + ") " + option.label() + only
                            + (effect.isEmpty() || option.effect().isNothing() ? "" : ": " + effect);
                })
                .collect(joining(". "));
    }

    /** "choose an ally: that ally regains 2 HP". */
    private static String choosing(Who among, CombatEffect effect) {
        String one = Grammar.one(among);
        String name = one.matches("an (ally|enemy)\\b.*") && !one.contains(" or ")
                ? one.replaceFirst("an (\\w+).*", "that $1")
                : "that creature";
        return "choose " + one.replaceFirst("^you or ", "yourself or ") + ": " + Grammar.aimedAt(name, effect);
    }

    @Word(id = "pick-options", doc = "Asks for so many different options, and runs them.")
    public record PickOptions(
            @Key("count") int count,
            @Key("secret") boolean isSecret,
            @Key("options") ImmutableList<ChooserEffects.Alternative> options)
            implements AskingEffect {
        public PickOptions {
            Require.within("the options to pick", count, 1, 99);
            if (options.stream()
                            .map(option -> Catalogue.idFor(option.label()))
                            .distinct()
                            .count()
                    < options.size()) {
                throw new RulesException("the options of a choice need different labels");
            }
        }

        public List<ChooserEffects.Alternative> open(Arena arena, Scope scope) {
            List<ChooserEffects.Alternative> open = new ArrayList<>(options);
            open.removeIf(
                    option -> !arena.holds(option.condition(), scope) || !arena.isPossible(option.effect(), scope));
            return open;
        }

        public ChooserEffects.Alternative byId(String id) {
            return options.stream()
                    .filter(option -> Catalogue.idFor(option.label()).equals(id))
                    .findFirst()
                    .orElseThrow();
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            List<ChooserEffects.Alternative> open = open(arena, scope);
            if (open.size() <= count) {
                open.forEach(option -> arena.then(option.effect(), scope));
                return null;
            }
            List<ChoiceOption> offered = Lists.transform(open, option -> ChoiceOption.of(option.label()));
            Choice choice = Seats.choice(
                    arena,
                    "option",
                    scope.chooser(arena),
                    "which, for " + Causes.name(arena, scope.cause()) + "?",
                    offered);
            Choice counted = count == 1 ? choice : choice.picking(count, count);
            return isSecret ? counted.inSecret() : counted;
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            picks.forEach(pick -> arena.then(byId(pick).effect(), scope));
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return Iterables.any(
                    options,
                    option -> arena.holds(option.condition(), scope) && arena.isPossible(option.effect(), scope));
        }

        @Override
        public String text() {
            return (isSecret ? "secretly choose " : "choose ") + (count == 1 ? "one" : count) + ". " + listed(options);
        }
    }

    @Word(id = "may", doc = "Asks whether to run an effect.")
    public record May(
            @Key(value = "label", names = "offer") String label,
            @Key("effect") CombatEffect effect) implements AskingEffect {
        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            return isPossible(arena, scope)
                    ? Seats.offerOfContent(arena, Catalogue.idFor(label), scope.chooser(arena), label + "?")
                    : null;
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            if (Triggers.isYes(picks.get(0))) {
                arena.then(effect, scope);
            }
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return arena.isPossible(effect, scope);
        }

        @Override
        public String text() {
            return Grammar.optional(effect.text());
        }
    }

    @Word(id = "pick-creatures", doc = "Asks for creatures, each of whom is then the target.")
    public record PickCreatures(
            @Key("among") Who among,
            @Key("fewest") int fewest,
            @Key("most") int most,
            @Key("effect") CombatEffect effect)
            implements AskingEffect {
        public PickCreatures {
            Require.within("the creatures to pick", most, Math.max(1, fewest), 99);
        }

        public List<Fighter> open(Arena arena, Scope scope) {
            List<Fighter> open = new ArrayList<>(arena.all(among, scope));
            open.removeIf(each -> !isOpen(arena, scope, each));
            return open;
        }

        private boolean isOpen(Arena arena, Scope scope, Fighter creature) {
            return Sight.knows(arena, scope.chooser(arena), creature)
                    && arena.isPossible(effect, scope.aimedAt(creature.index));
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            List<Fighter> open = open(arena, scope);
            if (open.size() <= fewest) {
                answer(arena, scope, Lists.transform(open, Fighter::id));
                return null;
            }
            return Seats.choice(
                            arena,
                            "creature",
                            scope.chooser(arena),
                            "whom, for " + Causes.name(arena, scope.cause()) + "? "
                                    + Prompts.sentence(arena, this, () -> Grammar.aimedAt("that creature", effect)),
                            Lists.transform(open, each -> each.option))
                    .picking(fewest, Math.min(most, open.size()));
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            picks.forEach(pick -> arena.then(effect, scope.aimedAt(arena.byId(pick).index)));
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return Iterables.any(arena.all(among, scope), each -> isOpen(arena, scope, each));
        }

        @Override
        public String text() {
            return most == 1
                    ? (fewest == 0 ? "you may " : "") + choosing(among, effect)
                    : "choose "
                            + (fewest < most
                                    ? Grammar.several(most, among)
                                    : Grammar.several(String.valueOf(most), among))
                            + ": " + Grammar.aimedAt("each one", effect);
        }
    }

    @Word(id = "pick-number", doc = "Asks for a number, which is then the number at hand.")
    public record PickNumber(
            @Key("label") String label,
            @Key("most") Amount most,
            @Key("effect") CombatEffect effect) implements AskingEffect {
        public IntStream numbers(Arena arena, Scope scope) {
            return IntStream.rangeClosed(0, Math.min(99, arena.valueOf(most, scope)));
        }

        @Override
        public @Nullable Choice ask(Arena arena, Scope scope) {
            List<ChoiceOption> options = numbers(arena, scope)
                    .mapToObj(String::valueOf)
                    .map(id -> ChoiceOption.of(id, id))
                    .toList();
            if (options.size() <= 1) {
                return null;
            }
            String reason = label + ": how many?";
            return Formula.of(most) instanceof AmountWords.ReadCounter
                    ? Seats.spending(arena, "number", scope.chooser(arena), reason, options)
                    : Seats.choice(arena, "number", scope.chooser(arena), reason, options);
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            if (!picks.contains("0")) {
                arena.then(effect, scope.withNumber(Integer.parseInt(picks.get(0))));
            }
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return arena.valueOf(most, scope) > 0;
        }

        @Override
        public String text() {
            return "choose a number up to " + most.text() + ": " + effect.text();
        }
    }

    @Word(id = "ask-game-master", doc = "Asks the game master a question of the fiction.")
    public record AskGameMaster(
            @Key("question") String question,
            @Key("ifYes") CombatEffect ifYes,
            @Key("ifNo") CombatEffect ifNo) implements AskingEffect {
        @Override
        public Choice ask(Arena arena, Scope scope) {
            String about = scope.target() == Scope.NOBODY
                    ? ""
                    : " (" + arena.get(scope.target()).name() + ")";
            return Choice.ofTrigger(
                            "ruling:" + scope.cause(), Seat.GAME_MASTER, question + about, "ruling-" + scope.cause())
                    .about(arena.get(scope.target() == Scope.NOBODY ? scope.self() : scope.target())
                            .name());
        }

        @Override
        public void answer(Arena arena, Scope scope, List<String> picks) {
            arena.then(Triggers.isYes(picks.get(0)) ? ifYes : ifNo, scope);
        }

        @Override
        public String text() {
            return "ask the GM \"" + question + "\"" + (ifYes.isNothing() ? "" : " If so, " + ifYes.text())
                    + (ifNo.isNothing() ? "" : (ifYes.isNothing() ? "" : ".") + " If not, " + ifNo.text());
        }
    }

    /** Stands for the plain choice with the count as it is now. */
    public interface Counted extends Effect {
        Amount count();

        CombatEffect picking(int count);

        default CombatEffect now(Arena arena, Scope scope) {
            int count = Math.min(MOST, arena.valueOf(count(), scope));
            return count > 0 ? picking(count) : CombatEffect.NOTHING;
        }

        @Override
        default void run(Arena arena, Scope scope) {
            arena.then(now(arena, scope), scope);
        }

        @Override
        default boolean isPossible(Arena arena, Scope scope) {
            return arena.valueOf(count(), scope) > 0 && arena.isPossible(now(arena, scope), scope);
        }
    }

    @Word(id = "pick-so-many-options", doc = "Asks for a number of options that is read in play.")
    public record PickSoManyOptions(
            @Key("count") Amount count, @Key("options") ImmutableList<ChooserEffects.Alternative> options)
            implements Counted {
        @Override
        public CombatEffect picking(int picks) {
            return ChooserEffects.someOf(picks, options.toArray(ChooserEffects.Alternative[]::new));
        }

        @Override
        public String text() {
            return "choose as many as " + count.text() + ". " + listed(options);
        }
    }

    @Word(id = "pick-so-many-creatures", doc = "Asks for up to a number of creatures that is read in play.")
    public record PickSoManyCreatures(
            @Key("count") Amount count,
            @Key("among") Who among,
            @Key("effect") CombatEffect effect) implements Counted {
        @Override
        public CombatEffect picking(int picks) {
            return ChooserEffects.chooseUpTo(picks, among, effect);
        }

        @Override
        public String text() {
            return "choose " + Grammar.several("up to X", among) + ", where X is " + count.text() + ": "
                    + Grammar.aimedAt("each one", effect);
        }
    }
}
