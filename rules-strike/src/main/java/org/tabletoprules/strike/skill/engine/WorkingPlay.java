package org.tabletoprules.strike.skill.engine;

import com.google.common.collect.Collections2;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.strike.skill.RollLink;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEvents;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeCost;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.rules.HeldCosts;
import org.tabletoprules.strike.skill.rules.Learning;
import org.tabletoprules.strike.skill.rules.NextRolls;
import org.tabletoprules.strike.skill.rules.OwnDice;
import org.tabletoprules.strike.skill.rules.SkillDice;
import org.tabletoprules.strike.skill.rules.ThrownDice;
import org.tabletoprules.strike.skill.words.EdgePrice;
import org.tabletoprules.strike.skill.words.EdgesBeforeDice;
import org.tabletoprules.strike.skill.words.Fact;
import org.tabletoprules.strike.skill.words.Situation;

/** The working copy of a {@link PlayState} during one input. */
final class WorkingPlay {
    static final Seat NEIGHBOUR = Seat.of("Player on the left");

    private final Scene scene;
    private final EventSink events;
    private final Map<String, Standing> people;
    private final List<Step> agenda;
    private final List<SkillEvents.EdgeUsed> used;
    private final List<PlayState.SideState> sides;
    private final Set<String> helpersWithTokens;
    private final List<String> notes;
    private String outcome;
    private boolean isSuccess;
    private int added;

    WorkingPlay(Scene scene, PlayState before, EventSink events) {
        this.scene = scene;
        this.events = events;
        people = new LinkedHashMap<>(Maps.uniqueIndex(before.standings(), Standing::name));
        agenda = new ArrayList<>(before.agenda());
        used = new ArrayList<>(before.edgesUsed());
        sides = new ArrayList<>(before.sides());
        helpersWithTokens = new LinkedHashSet<>(before.helpersWithTokens());
        notes = new ArrayList<>(before.notes());
        outcome = before.outcome();
        isSuccess = before.isSuccess();
    }

    Scene scene() {
        return scene;
    }

    Side side(int side) {
        return scene.sides().get(side);
    }

    Standing roller(int side) {
        return now(side(side).roller());
    }

    /** A hostile roll that is opposed is aimed at the opponent, unless it names others. */
    List<Standing> others(int side) {
        if (sides.size() > 1
                && side(side).others().isEmpty()
                && side(side).task().involves(SkillTask.HOSTILE)) {
            return List.of(roller(1 - side));
        }
        return side(side).others().stream().map(this::now).toList();
    }

    /** How someone from the scene stands by now. */
    Standing now(Standing person) {
        return named(person.name());
    }

    Standing named(String name) {
        return Names.find(people.keySet(), name).map(people::get).orElseThrow();
    }

    Seat seat(int side) {
        return Seat.of(side(side).roller().name());
    }

    /** Who judges: with no game master, the player on the roller's left. */
    Seat referee() {
        return roller(0).follows(StrikeHouseRule.NO_GAME_MASTER) ? NEIGHBOUR : Seat.GAME_MASTER;
    }

    /** The roller, with the edges of this attempt as well as their own, at the side's {@link #facts}. */
    Situation situation(int side) {
        return situation(side, facts(side));
    }

    private Situation situation(int side, SkillTask task) {
        return new Situation(
                new Standing.Builder()
                        .from(roller(side))
                        .addAllEdges(side(side).edges())
                        .build(),
                task);
    }

    /** The side's task, with the facts that are settled by now among its topics. */
    SkillTask facts(int side) {
        Set<Fact> facts = new LinkedHashSet<>(sides.get(side).known());
        facts.addAll(scene.facts());
        side(side)
                .link()
                .ifPresent(link -> Collections.addAll(
                        facts,
                        Fact.OfTheRoll.LINKED,
                        Fact.forSakeOf(link.person().name())));
        usedBy(side).forEach(edge -> facts.add(new Fact.Using(edge.name())));
        SkillTask task = side(side).task();
        return (sides.size() > 1
                        ? situation(1 - side, side(1 - side).task().involving(Fact.OfTheRoll.OPPOSED.toString()))
                                .opposing(task)
                        : task)
                .involving(Collections2.transform(facts, Fact::toString));
    }

    void know(int side, Fact.OfTheRoll fact) {
        PlayState.SideState old = sides.get(side);
        sides.set(
                side,
                new PlayState.SideState(
                        old.score(),
                        old.own(),
                        Sets.union(old.known(), Set.of(fact)).immutableCopy()));
    }

    /** Takes in the side's dice, and goes on from them. */
    void count(int side, ThrownDice dice) {
        sides.set(
                side,
                new PlayState.SideState(
                        Optional.of(dice.score()),
                        Optional.of(dice.own()),
                        sides.get(side).known()));
        if (dice.score().total() >= SkillDice.SIDES * scene.skillDice().kept()) {
            know(side, Fact.OfTheRoll.SIX);
        }
        scene.read(this, side, dice.score());
    }

    Optional<SkillScore> score(int side) {
        return sides.get(side).score();
    }

    OwnDice ownDice(int side) {
        return sides.get(side).own().orElseThrow();
    }

    Set<String> helpersWithTokens() {
        return helpersWithTokens;
    }

    Stream<SkillEdge> usedBy(int side) {
        return used.stream()
                .filter(use -> use.person().equals(side(side).roller().name()))
                .map(SkillEvents.EdgeUsed::edge);
    }

    boolean isForeseen() {
        return seer().isPresent();
    }

    /** Who has foreseen the roll. */
    Optional<String> seer() {
        return used.stream()
                .filter(use -> use.edge().kind() instanceof EdgesBeforeDice.Foresight)
                .map(SkillEvents.EdgeUsed::person)
                .findFirst();
    }

    void pay(String user, SkillEdge edge) {
        SkillEvents.EdgeUsed use = new SkillEvents.EdgeUsed(user, edge);
        set(new EdgePrice(edge).paidBy(named(user)));
        used.add(use);
        events.add(SkillEvents.EdgeUsed.class, () -> use);
    }

    /** An edge that was paid for in an earlier part of the roll. */
    void recall(SkillEdge edge) {
        used.add(new SkillEvents.EdgeUsed(roller(0).name(), edge));
    }

    /** A change that needs no event of its own. */
    void set(Standing person) {
        people.put(now(person).name(), person);
    }

    void change(Standing person, String cause, String what, UnaryOperator<Standing> change) {
        Standing old = now(person);
        Standing changed = change.apply(old);
        if (!changed.equals(old)) {
            set(changed);
            events.add(
                    SkillEvents.StandingChanged.class,
                    () -> new SkillEvents.StandingChanged(old, changed, cause, old.name() + " " + what));
        }
    }

    void charge(Standing person, StrikeCost cost) {
        set(new HeldCosts(now(person)).plus(cost));
        events.add(SkillEvents.CostTaken.class, () -> new SkillEvents.CostTaken(person.name(), cost));
    }

    void teach(Standing person, SkillTask task) {
        Standing taught = Learning.byDice(now(person), task);
        SkillTier tier = Learning.tier(taught, task.skill());
        if (tier == Learning.tier(now(person), task.skill())) {
            change(person, "aptitude", "banks a 6 towards learning", old -> taught);
        } else {
            set(taught);
            events.add(
                    SkillEvents.SkillLearned.class,
                    () -> new SkillEvents.SkillLearned(person.name(), task.skill(), tier));
        }
    }

    void setUp(RollLink link) {
        change(
                link.person(),
                "link",
                "has Advantage on " + link.topic(),
                now -> NextRolls.withAdvantage(now, link.topic()));
    }

    void spoil(RollLink link) {
        change(
                link.person(),
                "link",
                "has Disadvantage on " + link.topic(),
                now -> NextRolls.withDisadvantage(now, link.topic()));
    }

    void note(String cause, String text) {
        notes.add(text);
        events.add(SkillEvents.Noted.class, () -> new SkillEvents.Noted(cause, text));
    }

    void decide(String outcome, boolean isSuccess) {
        this.outcome = outcome;
        this.isSuccess = isSuccess;
        events.add(SkillEvents.Decided.class, () -> new SkillEvents.Decided(outcome));
    }

    /** The roller gets what they wanted, whatever the outcome was. */
    void grant() {
        isSuccess = true;
    }

    /** Comes after what this step has already added, and before all that was waiting. */
    void then(Step step) {
        agenda.add(added++, step);
    }

    void startStep() {
        agenda.remove(0);
        added = 0;
    }

    /** Runs steps until one needs dice or a choice. */
    PlayState advance() {
        while (!agenda.isEmpty() && !(agenda.get(0) instanceof Step.Throw)) {
            if (agenda.get(0) instanceof Step.Ask ask) {
                Menu menu = ask.menu(this);
                if (menu.leavesAChoice()) {
                    break;
                }
                startStep();
                menu.takeTheOnlyWay();
            } else {
                Step.Act act = (Step.Act) agenda.get(0);
                startStep();
                act.run(this);
            }
        }
        if (agenda.isEmpty()) {
            helpersWithTokens.clear();
            sides.replaceAll(side -> new PlayState.SideState(side.score(), Optional.empty(), ImmutableSet.of()));
        }
        return state();
    }

    PlayState state() {
        return new PlayState(
                ImmutableList.copyOf(people.values()),
                ImmutableList.copyOf(agenda),
                ImmutableList.copyOf(used),
                ImmutableList.copyOf(sides),
                ImmutableSet.copyOf(helpersWithTokens),
                ImmutableList.copyOf(notes),
                outcome,
                isSuccess);
    }
}
