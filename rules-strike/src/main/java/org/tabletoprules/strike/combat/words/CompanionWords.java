package org.tabletoprules.strike.combat.words;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.ActionKind;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.CreatureEffect;
import org.tabletoprules.strike.combat.engine.GrantedAction;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.text.Grammar;

/** The effects that act through other creatures. {@code CompanionEffects} makes them. */
public final class CompanionWords {
    private CompanionWords() {}

    @Word(id = "command-to-move", doc = "Lets creatures take a Move Action now.")
    public record CommandToMove(@Key("who") Who who) implements HelpfulEffect {

        public static GrantedAction grant(Fighter mover) {
            return new GrantedAction(mover.index, Scope.NOBODY, ActionKind.MOVE, When.ALWAYS, ImmutableList.of(), true);
        }

        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter mover) {
            return !grant(mover).orders(arena).isEmpty();
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter mover) {
            arena.then(grant(mover));
        }

        @Override
        public String text() {
            return who.text() + " may take a Move Action";
        }
    }

    @Word(id = "lend-traits", doc = "Gives creatures a copy of some of your traits.")
    public record LendTraits(
            @Key("who") Who who,
            @Key(value = "traits", names = "label") ImmutableSet<String> traits) implements CreatureEffect {
        @Override
        public void affect(Arena arena, Scope scope, Fighter borrower) {
            List<HeldFeature> all = new ArrayList<>(borrower.profile.held);
            for (HeldFeature held : arena.get(scope.self()).profile.held) {
                if (held.isInnate() && !Collections.disjoint(traits, held.rules().labels) && !all.contains(held)) {
                    all.add(held);
                }
            }
            arena.setHeld(borrower.index, all);
        }

        @Override
        public String text() {
            return Grammar.all(who, "share") + " your "
                    + traits.stream().map(Grammar::title).collect(joining(", "));
        }
    }
}
