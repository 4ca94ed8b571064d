package org.tabletoprules.strike.combat.words;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.Features;
import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Traps;

/** The answers that Assess gives. */
public final class AssessWords {
    /** From the middle of a 5x5 area. */
    private static final int SEARCHED = 2;

    private AssessWords() {}

    private static void answer(Arena arena, Scope scope, String line) {
        arena.tell(
                FightEvents.Noted.class,
                () -> new FightEvents.Noted(arena.get(scope.self()).name(), "learns that " + line, scope.cause()));
    }

    @Word(
            id = "gain-questions",
            doc = "Gives you so many questions as the number at hand, to ask before your turn ends.")
    public record GainQuestions() implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            arena.then(Assessing.gainQuestions(), scope);
        }

        @Override
        public String text() {
            return "ask that many questions before your turn ends";
        }
    }

    @Word(id = "learn-of-target", doc = "Tells the players the target's Hit Points, powers or traits.")
    public record Learn(@Key("fact") Secrets.Fact fact) implements Effect {
        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            return scope.target() != Scope.NOBODY
                    && !Secrets.isKnown(arena, arena.get(scope.target()), fact)
                    && !(fact == Secrets.Fact.HIT_POINTS && Traps.isUnbreakable(arena.get(scope.target())));
        }

        @Override
        public void run(Arena arena, Scope scope) {
            if (isPossible(arena, scope)) {
                Secrets.learn(arena, scope.target(), fact);
                Fighter foe = arena.get(scope.target());
                answer(arena, scope, foe.name() + " has " + describe(foe));
            }
        }

        private String describe(Fighter foe) {
            return switch (fact) {
                case HIT_POINTS -> foe.hitPoints + " of " + foe.maxHitPoints() + " HP";
                case POWERS -> listed("powers", Secrets.ownPowers(foe).stream().map(CombatPower::text));
                case TRAITS ->
                    listed(
                            "traits",
                            foe.sheet.features().stream()
                                    .filter(trait -> !Secrets.isSecret(trait))
                                    .map(trait -> trait.name() + (trait.text().isEmpty() ? "" : ": " + trait.text())));
            };
        }

        private static String listed(String kind, Stream<String> items) {
            String all = items.collect(joining(" | "));
            return all.isEmpty() ? "no special " + kind : "these " + kind + ". " + all;
        }

        @Override
        public String text() {
            return "learn the target's " + (fact == Secrets.Fact.HIT_POINTS ? "Hit Points" : Wording.words(fact));
        }
    }

    @Word(id = "ask-of-traps", doc = "Tells whether there are hidden traps, and reveals the nearest.")
    public record AskOfTraps() implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Optional<Fighter> nearest = arena.creatures.stream()
                    .filter(Traps::isHidden)
                    .min(Comparator.comparingInt(arena.get(scope.self())::distanceTo));
            answer(
                    arena,
                    scope,
                    nearest.map(trap -> "there is a hidden trap at " + trap.place.corner())
                            .orElse("there are no hidden traps"));
            nearest.ifPresent(trap -> Features.reveal(arena, trap));
        }

        @Override
        public String text() {
            return "find the nearest hidden trap";
        }
    }

    @Word(id = "ask-of-hidden-enemies", doc = "Tells whether any enemy is Hidden.")
    public record AskOfHiddenEnemies() implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            boolean isAny = arena.creatures.stream()
                    .anyMatch(each -> each.isInFight() && !each.isObject() && Secrets.isSecret(arena, each));
            answer(arena, scope, isAny ? "there are hidden enemies" : "there are no hidden enemies");
        }

        @Override
        public String text() {
            return "learn whether any enemy is Hidden";
        }
    }

    @Word(id = "search-for-traps", doc = "Reveals the hidden traps of known sorts in the 5x5 area around the spot.")
    public record SearchForTraps() implements Effect {
        @Override
        public void run(Arena arena, Scope scope) {
            Footprint middle = arena.placeOf(Who.SPOT, scope);
            Set<String> sorts = arena.creatures.stream()
                    .filter(each -> each.isTrap() && !Secrets.isSecret(arena, each))
                    .map(each -> each.sheet.name())
                    .collect(toImmutableSet());
            List<Fighter> found = arena.creatures.stream()
                    .filter(each -> Traps.isHidden(each)
                            && middle != null
                            && each.place.distanceTo(middle) <= SEARCHED
                            && sorts.contains(each.sheet.name()))
                    .toList();
            answer(arena, scope, "the area has " + Wording.counted(found.size(), "hidden trap") + " of a known sort");
            found.forEach(trap -> Features.reveal(arena, trap));
        }

        @Override
        public String text() {
            return "find the hidden traps of known sorts in a 5x5 area";
        }
    }
}
