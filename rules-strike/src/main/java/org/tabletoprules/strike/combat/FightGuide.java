package org.tabletoprules.strike.combat;

import com.google.common.collect.Iterables;
import java.util.List;
import org.tabletoprules.core.Dice;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.SearchGuide;
import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.policy.Prospects;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Sides;

/** A search of a fight tries the options that look best, and scores the position a round later. */
record FightGuide(CombatSide side, int round, int cursor) implements SearchGuide<Fight> {
    private static final int MOST_CANDIDATES = 8;

    static FightGuide of(Arena arena, Choice choice) {
        CombatSide side = choice.seat().isGameMaster() ? CombatSide.MONSTERS : CombatSide.HEROES;
        for (Fighter creature : arena.creatures) {
            if (choice.id().endsWith(":" + creature.id())
                    && Seats.of(arena, creature).equals(choice.seat())) {
                side = Sides.actsFor(arena, creature);
            }
        }
        return new FightGuide(side, arena.round, arena.cursor);
    }

    @Override
    public double score(Fight position) {
        return Prospects.of(position.arena, side);
    }

    @Override
    public boolean isFarEnough(Fight position) {
        Arena arena = position.arena;
        return arena.round > round + 1 || (arena.round > round && arena.cursor > cursor);
    }

    @Override
    public List<Answer> candidates(Fight view, Choice choice) {
        return choice.fewest() != 1 || choice.most() != 1
                ? SearchGuide.super.candidates(view, choice).stream()
                        .limit(MOST_CANDIDATES)
                        .toList()
                : Prospects.ranked(view.arena, (Frame.Question) view.arena.pending(), choice).stream()
                        .limit(MOST_CANDIDATES)
                        .map(choice::answer)
                        .toList();
    }

    /** Hit Points that the players have yet to learn are up to 30% more or less than the view supposes. */
    @Override
    public Roll<Fight> guess(Fight view) {
        Arena known = Views.opened(view.arena);
        if (!Iterables.any(known.creatures, Secrets::hasGuessedHitPoints)) {
            return Roll.constant(new Fight(known));
        }
        return Dice.of(1, 7).repeat(known.creatures.size()).map(faces -> {
            Arena arena = new Arena(known);
            arena.choice = known.choice;
            for (Fighter creature : known.creatures) {
                if (Secrets.hasGuessedHitPoints(creature) && creature.isUp()) {
                    int more = creature.hitPoints * (faces.get(creature.index) - 4) / 10;
                    Fighter guessed = arena.edit(creature.index);
                    guessed.hitPoints += Math.min(0, more);
                    guessed.buffer += Math.max(0, more);
                }
            }
            return new Fight(arena);
        });
    }

    @Override
    public int effort() {
        return 800;
    }

    @Override
    public double margin() {
        return 1;
    }
}
