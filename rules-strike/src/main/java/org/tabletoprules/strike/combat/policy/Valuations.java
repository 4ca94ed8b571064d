package org.tabletoprules.strike.combat.policy;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.CreatureEffect;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Derived;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Scope;

/** What each kind of effect, and each answer to each kind of question, is worth. Every word needs an entry. */
final class Valuations {

    /** Roughly the HP that running an effect now would gain the side of {@link Scope#self}. */
    interface OfEffect<W> {
        double worth(W word, Arena arena, Scope scope);
    }

    /** Roughly the HP that an effect on one creature gains that creature's side. */
    interface OfCreature<W> {
        double benefit(W word, Arena arena, Scope scope, Fighter creature);
    }

    /** What one answer to an effect's question gains the side of {@link Scope#self}. */
    interface OfOption<W> {
        double worth(W word, Arena arena, Scope scope, String option);
    }

    /** What one answer gains the side that decides. */
    interface OfAnswer<Q> {
        double worth(Q question, Arena arena, String option);
    }

    /** An effect with its entry, kept with the effect to spare the look-up. */
    private record Entry(Effect word, OfEffect<Effect> worth) {}

    static final Valuations ALL = new Valuations();

    private final Map<Class<?>, OfEffect<?>> effects = new HashMap<>();
    private final Map<Class<?>, OfOption<?>> options = new HashMap<>();
    private final Map<Class<?>, OfAnswer<?>> answers = new HashMap<>();

    private Valuations() {
        ActionWorths.addTo(this);
        AreaWorths.addTo(this);
        BlastWorths.addTo(this);
        BranchWorths.addTo(this);
        ChoiceWorths.addTo(this);
        CreatureWorths.addTo(this);
        StatusWorths.addTo(this);
        MoveWorths.addTo(this);
        QuestionWorths.addTo(this);
        RewriteWorths.addTo(this);
        SceneWorths.addTo(this);
    }

    <W extends Effect> void effect(Class<W> word, OfEffect<W> worth) {
        effects.put(word, worth);
    }

    void fixed(Class<? extends Effect> word, double worth) {
        effect(word, (any, arena, scope) -> worth);
    }

    <W extends CreatureEffect> void each(Class<W> word, OfCreature<W> benefit) {
        effect(word, (effect, arena, scope) -> {
            double total = 0;
            for (Fighter creature : arena.all(effect.who(), scope)) {
                if (effect.canAffect(arena, scope, creature)) {
                    total += Worth.regard(arena, scope.self(), creature)
                            * benefit.benefit(effect, arena, scope, creature);
                }
            }
            return total;
        });
    }

    void fixedEach(Class<? extends CreatureEffect> word, double benefit) {
        each(word, (any, arena, scope, creature) -> benefit);
    }

    <W extends AskingEffect> void option(Class<W> word, OfOption<W> worth) {
        options.put(word, worth);
    }

    <Q extends Frame.Question> void answer(Class<Q> question, OfAnswer<Q> worth) {
        answers.put(question, worth);
    }

    /** Whether a kind of effect or question has all the entries that it needs. */
    boolean covers(Class<?> type) {
        return Frame.Question.class.isAssignableFrom(type)
                ? answers.containsKey(type)
                : effects.containsKey(type) && options.containsKey(type) == AskingEffect.class.isAssignableFrom(type);
    }

    static double of(CombatEffect effect, Arena arena, Scope scope) {
        Entry entry =
                Derived.from(effect, Entry.class, key -> new Entry(Effect.of(key), entry(ALL.effects, Effect.of(key))));
        return entry.worth.worth(entry.word, arena, scope);
    }

    double of(AskingEffect word, Arena arena, Scope scope, String option) {
        return Valuations.<OfOption<AskingEffect>>entry(options, word).worth(word, arena, scope, option);
    }

    double of(Frame.Question question, Arena arena, String option) {
        return Valuations.<OfAnswer<Frame.Question>>entry(answers, question).worth(question, arena, option);
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"
    }) // Each entry is kept under the class that it takes.
    private static <V> V entry(Map<Class<?>, ?> entries, Object valued) {
        return (V) requireNonNull(entries.get(valued.getClass()));
    }
}
