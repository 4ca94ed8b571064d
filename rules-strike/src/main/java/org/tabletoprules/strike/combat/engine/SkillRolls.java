package org.tabletoprules.strike.combat.engine;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.FightEvents;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Seats;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.engine.BorrowedRoll;
import org.tabletoprules.strike.skill.engine.Scene;
import org.tabletoprules.strike.skill.engine.ScenePlay;
import org.tabletoprules.strike.skill.engine.Side;
import org.tabletoprules.strike.skill.rules.OwnDice;

/** Plays a whole Skill Roll in a fight. The fight's triggers may sway the roller's own die, and a Cost is a Strike. */
public final class SkillRolls {
    private SkillRolls() {}

    static List<Standing> seersOf(Arena arena, Fighter roller, List<Integer> besides) {
        return arena.creatures.stream()
                .filter(each -> each.isUp() && arena.areAllies(roller, each) && !besides.contains(each.index))
                .filter(each ->
                        each.sheet.standing().filter(BorrowedRoll::isSeer).isPresent())
                .flatMap(each -> Standings.of(each).stream())
                .toList();
    }

    static List<SkillEdge> edgesOf(Arena arena, Fighter roller) {
        return arena.is(roller, CombatStats.STEADY_HANDS)
                ? List.of(SkillEdges.ignoring("Steady", "Winded", "Exhausted"))
                : List.of();
    }

    static Incident incident(Fighter roller, String skill) {
        return Incident.of(roller.index, Scope.NOBODY, ImmutableSet.of(Tags.SKILL, Catalogue.idFor(skill)));
    }

    static SkillTask swayed(Arena arena, SkillTask plain, Incident roll) {
        Fighter roller = arena.get(roll.actor());
        // A source that both sides of an Opposed Roll share would cancel out.
        String source = "the fight for creature " + roller.index;
        SkillTask helped = arena.is(roller, CombatStats.ROLL_ADVANTAGE, roll) ? plain.withAdvantage(source) : plain;
        return arena.is(roller, CombatStats.ROLL_DISADVANTAGE, roll) ? helped.withDisadvantage(source) : helped;
    }

    /** A roll or a move that is played as outside a fight, one question or throw at a time. */
    interface Played extends Frame {
        Scope scope();

        /** For when the fight sways a roller's own die. */
        default Scene withSides(Scene scene, List<Side> sides) {
            return scene;
        }

        /** Of a play that is over and was not abandoned. */
        default void finish(Arena arena, ScenePlay play) {}

        default EventSink telling(Arena arena) {
            return arena.narrator == null ? EventSink.unread() : EventSink.of(event -> tell(arena, event));
        }

        default void tell(Arena arena, GameEvent event) {
            String name = arena.get(scope().self()).name();
            String note = event.text().replaceFirst("^" + Pattern.quote(name + " "), "");
            arena.tell(FightEvents.Noted.class, () -> new FightEvents.Noted(name, note, scope().cause()));
        }

        /** Takes one step from the sheets as they are by now, which a trigger or a command may have changed. */
        default void step(Arena arena, ScenePlay play, BiFunction<ScenePlay, EventSink, ScenePlay> step) {
            goOn(arena, step.apply(Standings.current(arena, play), telling(arena)));
        }

        default void goOn(Arena arena, ScenePlay play) {
            play.state().standings().forEach(person -> Standings.takeIn(arena, person, scope().cause()));
            if (play.ownDice().isPresent()) {
                int side = play.scene().sideOf(play.ownDice().get().subject());
                Side own = play.scene().sides().get(side);
                Incident roll = incident(
                        Standings.named(arena, own.roller().name()), own.task().skill());
                arena.then(new OpenRoll(roll, new OwnDie(this, play, side)));
                arena.then(new Reading(this, play, Optional.empty()));
            } else if (!play.isOver()) {
                arena.then(play.dice().isPresent() ? new OtherDice(this, play) : new Asking(this, play));
            } else if (!play.isAbandoned()) {
                finish(arena, play);
            }
        }
    }

    /** A question of the Skill Roll's own. Its first option spends nothing. */
    public record Asking(Played attempt, ScenePlay play) implements Frame.Question {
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
    record OwnDie(Played attempt, ScenePlay play, int place) implements Frame.AnyRoll {
        @Override
        public Toss<?> toss(Arena arena) {
            List<Side> sides = new ArrayList<>(play.scene().sides());
            Side side = sides.get(place);
            sides.set(place, side.withTask(swayed(arena, side.task(), arena.top())));
            ScenePlay swayed = new ScenePlay(attempt.withSides(play.scene(), sides), play.state());
            Roll<OwnDice> die =
                    Standings.current(arena, swayed).ownDice().orElseThrow().roll();
            Fighter roller = arena.get(arena.top().actor());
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
    record Reading(Played attempt, ScenePlay play, Optional<OwnDice> thrown) implements Frame {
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
    record OtherDice(Played attempt, ScenePlay play) implements Frame.AnyRoll {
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
