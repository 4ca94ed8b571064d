package org.tabletoprules.strike.combat.engine;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatSide;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Sides;

/** The rounds of {@code CombatVariants.TEAM_INITIATIVE}: a Players' Turn, then the game master's. */
public final class TeamTurns {
    public static final CombatStat RULE = CombatStat.of("team-initiative", "the sides take turns as wholes", 0);

    private static final String WAITING = "handed-over";
    private static final Counter IN_TURN = new Counter("in-team-turn");

    private TeamTurns() {}

    static boolean apply(Arena arena) {
        return Iterables.any(
                arena.terms.houseRules(), rule -> FeatureRules.of(rule).modifies(RULE));
    }

    /** The game master's one roll, once it is made. */
    static OptionalInt monstersCount(Arena arena) {
        return arena.order.stream()
                .filter(slot -> arena.get(slot.creature()).side == CombatSide.MONSTERS
                        && !isSlow(arena, arena.get(slot.creature())))
                .mapToInt(Arena.Slot::count)
                .findFirst();
    }

    private static boolean isSlow(Arena arena, Fighter creature) {
        return arena.is(creature, CombatStats.LOSES_INITIATIVE);
    }

    /** In the first round a hero must beat the game master, and a monster that loses Initiative waits for every hero. */
    private static boolean waits(Arena arena, Arena.Slot slot) {
        Fighter creature = arena.get(slot.creature());
        if (arena.round > 1) {
            return false;
        }
        return creature.side == CombatSide.HEROES
                ? slot.count() <= monstersCount(arena).orElse(-1)
                : isSlow(arena, creature)
                        && arena.order.stream()
                                .anyMatch(other ->
                                        arena.get(other.creature()).side == CombatSide.HEROES && waits(arena, other));
    }

    /** A monster shares that roll, whatever counts it would act on, unless it always loses. */
    static List<Integer> counts(Arena arena, Fighter monster, List<Integer> usual) {
        if (!apply(arena) || monster.side != CombatSide.MONSTERS) {
            return usual;
        }
        return isSlow(arena, monster)
                ? List.of(0)
                : monstersCount(arena).stream().boxed().toList();
    }

    private static void activate(Arena arena, int member) {
        arena.active = member;
        arena.cursor = TurnOrder.positionOf(arena, member);
        arena.turnsInARow = 1;
    }

    record TeamTurn(CombatSide side) implements Frame {
        @Override
        public void run(Arena arena) {
            arena.active = Scope.NOBODY;
            if (Victory.isDecided(arena)) {
                arena.then(new Victory.Finish());
                return;
            }
            ImmutableList<Integer> team = arena.order.stream()
                    .filter(slot -> arena.get(slot.creature()).side == side && !waits(arena, slot))
                    .map(Arena.Slot::creature)
                    .distinct()
                    .collect(toImmutableList());
            takeTurns(arena, team);
            arena.then(new Summoned(side, arena.creatures.size()));
            if (side == CombatSide.HEROES) {
                arena.then(new TeamTurn(CombatSide.MONSTERS));
            } else {
                Triggers.announce(arena, Cues.ROUND_ENDS, Incident.NONE);
                arena.then(new TurnOrder.NewRound());
            }
        }
    }

    private static void takeTurns(Arena arena, ImmutableList<Integer> team) {
        for (int member : team) {
            arena.then(new Count(member, 0));
            arena.then(new Ready(member));
        }
        arena.then(new WhoActs(team));
        team.forEach(member -> arena.then(new Finish(member)));
    }

    /** Those whom a side summoned in its turn go after it, unless they must wait a round. */
    record Summoned(CombatSide side, int first) implements Frame {
        @Override
        public void run(Arena arena) {
            if (!Victory.isDecided(arena)) {
                takeTurns(
                        arena,
                        arena.creatures.subList(first, arena.creatures.size()).stream()
                                .filter(each -> each.side == side
                                        && each.master != Scope.NOBODY
                                        && TurnOrder.positionOf(arena, each.index) >= 0)
                                .map(each -> each.index)
                                .collect(toImmutableList()));
            }
        }
    }

    /** A monster with several turns takes each on its own count, which its powers may ask for. */
    record Count(int member, int turn) implements Frame {
        @Override
        public void run(Arena arena) {
            List<Integer> own = arena.get(member).sheet.initiative();
            if (own.size() > Math.max(1, turn) && arena.get(member).side == CombatSide.MONSTERS) {
                List<Arena.Slot> order = new ArrayList<>(arena.order);
                arena.cursor = TurnOrder.positionOf(arena, member);
                order.set(arena.cursor, new Arena.Slot(member, own.get(turn)));
                arena.order = ImmutableList.copyOf(order);
            }
            Triggers.announce(arena, Cues.COUNT_COMES, Incident.of(member, Scope.NOBODY, ImmutableSet.of()));
        }
    }

    record Ready(int member) implements Frame {
        @Override
        public void run(Arena arena) {
            arena.cursor = TurnOrder.positionOf(arena, member);
            arena.turnsInARow = 0;
            if (new Turn.Start(member).open(arena)) {
                CounterChanges.set(arena, member, IN_TURN, 1);
            }
        }
    }

    /** A monster with several turns a round takes the others straight afterwards. */
    record Finish(int member) implements Frame {
        @Override
        public void run(Arena arena) {
            boolean isInTurn = arena.get(member).count(IN_TURN) > 0;
            if (isInTurn) {
                CounterChanges.set(arena, member, IN_TURN, 0);
                activate(arena, member);
                arena.then(new Turn.End(member));
            } else {
                arena.then(new Durations.Tick(member, false));
            }
            for (int turn = 1; turn < arena.get(member).sheet.initiative().size(); turn++) {
                arena.then(new Count(member, turn));
                if (isInTurn) {
                    arena.then(new Turn.Start(member));
                }
            }
        }
    }

    public record WhoActs(ImmutableList<Integer> left) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            List<Fighter> able = left.stream()
                    .map(arena::get)
                    .filter(each ->
                            each.isInFight() && !each.isBodiless() && !each.budget.isEnded() && each.count(IN_TURN) > 0)
                    .toList();
            List<Fighter> free = able.stream()
                    .filter(each -> Sides.actsFor(arena, each) == each.side)
                    .toList();
            List<Fighter> next = free.isEmpty() ? able : free;
            if (next.isEmpty() || Victory.isDecided(arena)) {
                return null;
            }
            if (next.size() == 1) {
                answer(arena, List.of(next.get(0).id()));
                return null;
            }
            return Seats.choice(
                    arena, "team", next.get(0), "who acts next?", Lists.transform(next, each -> each.option));
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            int member = arena.byId(picks.get(0)).index;
            activate(arena, member);
            arena.then(new Menu(member));
            arena.then(new Acted(left, member));
        }
    }

    record Acted(ImmutableList<Integer> left, int member) implements Frame {
        @Override
        public void run(Arena arena) {
            boolean goesOn = arena.notes.remove(new Arena.Note(WAITING, member, Scope.NOBODY, false));
            arena.then(new WhoActs(
                    left.stream().filter(each -> goesOn || each != member).collect(toImmutableList())));
        }
    }

    @Word(id = "hand-over", doc = "Lets a team-mate act, and keeps your actions.")
    public record HandOver() implements Effect {
        private static Arena.Note progress(Arena arena, Scope scope) {
            return new Arena.Note(WAITING + arena.get(scope.self()).budget, scope.self(), Scope.NOBODY, false);
        }

        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            int menu = arena.stack.lastIndexOf(new Menu(scope.self()));
            return arena.open.isEmpty()
                    && !arena.stack.isEmpty()
                    && arena.stack.get(menu > 0 ? menu - 1 : arena.stack.size() - 1) instanceof Acted acted
                    && acted.left.size() > 1
                    && !arena.notes.contains(progress(arena, scope));
        }

        @Override
        public void run(Arena arena, Scope scope) {
            if (arena.stack.remove(new Menu(scope.self()))) {
                arena.notes.add(progress(arena, scope));
                arena.notes.add(new Arena.Note(WAITING, scope.self(), Scope.NOBODY, false));
            }
        }

        @Override
        public String text() {
            return "let a team-mate act, and keep the actions that you have left";
        }
    }
}
