package org.tabletoprules.shell.host;

import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.CharacterMaker;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.pbta.NewPbtaCharacter;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.strike.combat.BattleMap;
import org.tabletoprules.strike.combat.CombatCommands;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Creature;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.Square;
import org.tabletoprules.strike.combat.Terrain;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.combat.heroes.NewHero;

/** How a character is made for a game that is under way, and joins it. Nothing else in the host knows a game. */
final class Newcomers {
    private Newcomers() {}

    static Playthrough<CharacterMaker> draft(Game<?> game, Seat seat) {
        if (game instanceof PbtaTable table) {
            return Playthrough.of(CharacterMaker.of(NewPbtaCharacter.at(table.viewFor(seat), seat.name())));
        }
        if (game instanceof Fight fight) {
            int level = heroes(fight.viewFor(seat))
                    .mapToInt(hero -> hero.sheet().level())
                    .max()
                    .orElse(1);
            return Playthrough.of(CharacterMaker.of(new NewHero(seat.name(), Math.max(1, level))));
        }
        throw new RulesException("characters can be made only for a PbtA table or a Strike! fight");
    }

    /** Secret names count, so only the game master may be told the answer. */
    static boolean isTaken(Game<?> game, String name) {
        Stream<String> names = game.seats().stream().map(Seat::name);
        if (game instanceof PbtaTable table) {
            Stream<PbtaSheet> sheets = Stream.concat(table.characters().stream(), Stream.of(table.shared()));
            names = Stream.concat(names, sheets.map(PbtaSheet::name));
        } else if (game instanceof Fight fight) {
            names = Stream.concat(names, fight.creatures().stream().map(Creature::name));
        }
        return names.anyMatch(other -> Names.same(other, name));
    }

    static Playthrough<?> joined(Playthrough<?> playing, Seat seat, Game<?> draft) {
        if (isTaken(playing.game(), seat.name())) {
            throw cannotJoin(seat);
        }
        CharacterMaker made = (CharacterMaker) draft;
        return playing.game() instanceof Fight
                ? besideTheHeroes(playing, seat, made.character(HeroBuild.class).toCombatant())
                : playing.apply(TableEdits.put(made.character(PbtaSheet.class)));
    }

    /** The square is picked from what the players see, and a hidden creature that is on it steps aside. */
    private static Playthrough<?> besideTheHeroes(Playthrough<?> playing, Seat seat, Combatant hero) {
        Fight seen = ((Fight) playing.game()).viewFor(seat);
        Square party = heroes(seen)
                .flatMap(other -> other.square().stream())
                .findFirst()
                .orElse(new Square(0, 0));
        int size = hero.fullSize();
        Square free = nearest(seen, party)
                .filter(corner -> isClear(seen, squaresAt(corner, size)))
                .findFirst()
                .orElseThrow(() -> cannotJoin(seat));
        Set<Square> needed = squaresAt(free, size);
        Playthrough<?> cleared = playing;
        for (Creature hidden : standingOn((Fight) playing.game(), needed)) {
            Fight fight = (Fight) cleared.game();
            Stream<GameCommand> aside = nearest(fight, hidden.square().orElseThrow())
                    .filter(corner -> Collections.disjoint(squaresAt(corner, hidden.size()), needed))
                    .map(corner -> CombatCommands.place(hidden.id(), corner.toString()));
            cleared = firstAllowed(cleared, aside, seat);
        }
        return firstAllowed(cleared, Stream.of(CombatCommands.add(hero, CombatSide.HEROES, free.toString())), seat);
    }

    private static Playthrough<?> firstAllowed(Playthrough<?> playing, Stream<GameCommand> commands, Seat seat) {
        return playing.apply(
                commands.filter(command -> playing.game().whyNot(command).isEmpty())
                        .findFirst()
                        .orElseThrow(() -> cannotJoin(seat)));
    }

    /** It gives no cause, which could be a secret. */
    private static RulesException cannotJoin(Seat seat) {
        return new RulesException(seat + " cannot join now; ask the game master");
    }

    private static Stream<Square> nearest(Fight fight, Square to) {
        int width = fight.map().width();
        return IntStream.range(0, width * fight.map().height())
                .mapToObj(index -> new Square(index % width, index / width))
                .sorted(Comparator.comparingInt(to::distanceTo));
    }

    private static boolean isClear(Fight fight, Set<Square> squares) {
        BattleMap map = fight.map();
        return squares.stream().allMatch(square -> map.contains(square) && map.terrainAt(square) != Terrain.FULL_COVER)
                && standingOn(fight, squares).isEmpty();
    }

    private static List<Creature> standingOn(Fight fight, Set<Square> squares) {
        return fight.creatures().stream()
                .filter(each -> each.isInFight()
                        && !Collections.disjoint(squaresAt(each.square().orElseThrow(), each.size()), squares))
                .toList();
    }

    private static Set<Square> squaresAt(Square corner, int size) {
        return IntStream.range(0, size * size)
                .mapToObj(index -> new Square(corner.column() + index % size, corner.row() + index / size))
                .collect(toSet());
    }

    private static Stream<Creature> heroes(Fight fight) {
        return fight.creatures().stream().filter(creature -> creature.side() == CombatSide.HEROES);
    }
}
