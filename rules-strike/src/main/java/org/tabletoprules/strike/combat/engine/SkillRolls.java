package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEvents;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.engine.BareRoll;
import org.tabletoprules.strike.skill.engine.BorrowedRoll;
import org.tabletoprules.strike.skill.engine.FightScene;
import org.tabletoprules.strike.skill.engine.ScenePlay;
import org.tabletoprules.strike.skill.engine.Side;
import org.tabletoprules.strike.skill.rules.OwnDice;

/** Plays a whole Skill Roll in a fight. The fight's triggers may sway the roller's own die, and a Cost is a Strike. */
public final class SkillRolls {
    private static final String SOURCE = "the fight";

    private SkillRolls() {}

    /** Whether its sheet makes a narrow win with this roll, in an Opposed Roll, a total one. */
    public static boolean winsTotally(Fighter roller, String skill, SkillRoll roll) {
        return roller.sheet
                .standing()
                .filter(sheet -> BareRoll.winsTotally(sheet, skill, roll))
                .isPresent();
    }

    /** Whether its sheet gives it Disadvantage on Opposed Rolls in particular. */
    public static boolean isHinderedAsOpposed(Fighter roller, String skill) {
        return roller.sheet.standing().stream().anyMatch(sheet -> BareRoll.isHinderedAsOpposed(sheet, skill));
    }

    /**
     * A roll by the creature whose scope it is.
     *
     * @param others those whom the move is aimed at
     */
    public record Attempt(
            SkillTask task,
            Optional<SkillMove> move,
            ImmutableList<Integer> others,
            CombatEffect ifSuccess,
            CombatEffect ifTwist,
            Scope scope)
            implements Frame {
        public Attempt(SkillTask task, CombatEffect ifSuccess, CombatEffect ifTwist, Scope scope) {
            this(task, Optional.empty(), ImmutableList.of(), ifSuccess, ifTwist, scope);
        }

        @Override
        public void run(Arena arena) {
            FightScene scene = scene(arena);
            scene.refuseMistakes();
            goOn(arena, ScenePlay.start(scene, telling(arena)));
        }

        private FightScene scene(Arena arena) {
            Fighter roller = arena.get(scope.self());
            boolean hasSheet = roller.sheet.standing().stream()
                    .anyMatch(own -> !own.skills().isEmpty() || !own.edges().isEmpty());
            List<Standing> seers = arena.creatures.stream()
                    .filter(each -> each.isUp() && arena.areAllies(roller, each) && !others.contains(each.index))
                    .flatMap(each -> Standings.of(each).stream())
                    .filter(BorrowedRoll::isSeer)
                    .toList();
            Side side = new Side(
                    Standings.of(roller)
                            .orElseGet(() -> Standing.of(roller.name()).withSkills(task.skill())),
                    swayed(arena, hasSheet ? task : task.withoutLearning(), incident()),
                    List.of(),
                    List.of(),
                    arena.is(roller, CombatStats.STEADY_HANDS)
                            ? List.of(SkillEdges.ignoring("Steady", "Winded", "Exhausted"))
                            : List.of(),
                    Optional.empty(),
                    move,
                    others.stream()
                            .map(arena::get)
                            .map(other -> Standings.of(other).orElseGet(() -> Standing.of(other.name())))
                            .toList(),
                    seers,
                    List.of());
            return new FightScene(side, hasSheet, arena.notes.contains(Arena.Note.EARLIER_RULES));
        }

        private Incident incident() {
            return Incident.of(scope.self(), Scope.NOBODY, ImmutableSet.of(Tags.SKILL, Catalogue.idFor(task.skill())));
        }

        private SkillTask swayed(Arena arena, SkillTask plain, Incident roll) {
            Fighter roller = arena.get(scope.self());
            SkillTask helped = arena.is(roller, CombatStats.ROLL_ADVANTAGE, roll) ? plain.withAdvantage(SOURCE) : plain;
            return arena.is(roller, CombatStats.ROLL_DISADVANTAGE, roll) ? helped.withDisadvantage(SOURCE) : helped;
        }

        private EventSink telling(Arena arena) {
            if (arena.narrator == null) {
                return EventSink.unread();
            }
            String name = arena.get(scope.self()).name();
            return EventSink.of(event -> {
                if (event instanceof SkillEvents.Decided decided && !ScenePlay.isAbandoned(decided.outcome())) {
                    arena.tell(
                            FightEvents.SkillRolled.class,
                            () -> new FightEvents.SkillRolled(
                                    name, task.skill(), ScenePlay.outcome(decided.outcome()), scope.cause()));
                } else {
                    String note = event.text().replaceFirst("^" + Pattern.quote(name + " "), "");
                    arena.tell(FightEvents.Noted.class, () -> new FightEvents.Noted(name, note, scope.cause()));
                }
            });
        }

        /** Takes one step from the sheets as they are by now, which a trigger or a command may have changed. */
        private void step(Arena arena, ScenePlay play, BiFunction<ScenePlay, EventSink, ScenePlay> step) {
            goOn(arena, step.apply(Standings.current(arena, play), telling(arena)));
        }

        private void goOn(Arena arena, ScenePlay play) {
            play.state().standings().forEach(person -> Standings.takeIn(arena, person, scope.cause()));
            if (play.ownDice().isPresent()) {
                arena.then(new OpenRoll(incident(), new OwnDie(this, play)));
                arena.then(new Reading(this, play, Optional.empty()));
            } else if (!play.isOver()) {
                arena.then(play.dice().isPresent() ? new OtherDice(this, play) : new Asking(this, play));
            } else if (!play.isAbandoned()) {
                CounterChanges.add(arena, scope.self(), Counter.STRIKES, FightScene.strikes(play), scope.cause());
                arena.then(play.state().isSuccess() ? ifSuccess : ifTwist, scope);
            }
        }
    }

    /** A question of the Skill Roll's own. Its first option spends nothing. */
    public record Asking(Attempt attempt, ScenePlay play) implements Frame.Question {
        @Override
        public @Nullable Choice ask(Arena arena) {
            if (!Standings.current(arena, play).equals(play)) {
                attempt.step(arena, play, ScenePlay::resumed);
                return null;
            }
            Choice asked = play.choices().get(0);
            Fighter subject = Standings.named(arena, asked.subject().orElseThrow());
            Choice choice = Choice.of(
                            asked.id() + ":" + subject.id(),
                            asked.seat().equals(Seat.of(subject.name())) ? Seats.of(arena, subject) : Seat.GAME_MASTER,
                            subject.name() + ": " + asked.reason(),
                            asked.options())
                    .about(subject.name());
            return asked.freeForm().map(choice::withFreeForm).orElse(choice);
        }

        @Override
        public void answer(Arena arena, List<String> picks) {
            attempt.step(arena, play, (now, events) -> now.answer(picks.get(0), events));
        }
    }

    /** The roller's own die, within its {@link OpenRoll}. */
    record OwnDie(Attempt attempt, ScenePlay play) implements Frame.AnyRoll {
        @Override
        public Toss<?> toss(Arena arena) {
            FightScene scene = (FightScene) play.scene();
            Side side = scene.side().withTask(attempt.swayed(arena, scene.side().task(), arena.top()));
            ScenePlay swayed =
                    new ScenePlay(new FightScene(side, scene.hasSheet(), scene.skipsApproach()), play.state());
            Roll<OwnDice> die =
                    Standings.current(arena, swayed).ownDice().orElseThrow().roll();
            Fighter roller = arena.get(attempt.scope().self());
            String skill = side.task().skill();
            // Only learning reads more of the dice than their total.
            return side.task().teaches() && side.roller().tierIn(skill).isUntrained()
                    ? new Toss<>("skill", roller, skill, die, (next, own) -> keep(next, swayed, own))
                    : new Toss<>(
                            "skill",
                            roller,
                            skill,
                            die.map(OwnDice::total),
                            (next, total) -> keep(next, swayed, new OwnDice(total, total, false, false)));
        }

        private void keep(Arena arena, ScenePlay swayed, OwnDice own) {
            arena.rewrite(arena.top().withFace(own.total()));
            int waiting = Lists.transform(arena.stack, Frame::getClass).lastIndexOf(Reading.class);
            arena.stack.set(waiting, new Reading(attempt, swayed, Optional.of(own)));
        }
    }

    /** Hands the die to the Skill Roll, as the triggers have left it. */
    record Reading(Attempt attempt, ScenePlay play, Optional<OwnDice> thrown) implements Frame {
        @Override
        public void run(Arena arena) {
            OwnDice own = thrown.orElseThrow().withTotal(arena.top().face());
            arena.close();
            attempt.step(
                    arena,
                    play,
                    (now, events) -> now.ownDice().orElseThrow().next().apply(own, events));
        }
    }

    /** A coin, a reroll, a helping die or the die of a card. */
    record OtherDice(Attempt attempt, ScenePlay play) implements Frame.AnyRoll {
        @Override
        public Toss<?> toss(Arena arena) {
            return toss(arena, Standings.current(arena, play).dice().orElseThrow());
        }

        private <T> Toss<T> toss(Arena arena, ScenePlay.Toss<T> dice) {
            return new Toss<>(
                    "skill",
                    Standings.named(arena, dice.subject()),
                    dice.reason(),
                    dice.roll(),
                    (next, result) -> attempt.goOn(next, dice.next().apply(result, attempt.telling(next))));
        }
    }
}
