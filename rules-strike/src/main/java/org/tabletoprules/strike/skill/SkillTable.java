package org.tabletoprules.strike.skill;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.text.Words;

/** The working copy of a {@link SkillPlay} during one input. */
final class SkillTable {
    private final SkillPlay before;
    private final EventSink events;
    private final Map<String, Standing> people;
    private final List<SkillStep> agenda;
    private final List<SkillEvents.EdgeUsed> used;
    private final Map<Integer, SkillScore> scores;
    private final Map<Integer, OwnDice> ownDice;
    private final Set<String> helpersWithTokens;
    private final SetMultimap<Integer, String> known;
    private final List<String> notes;
    private String outcome;
    private boolean isSuccess;
    private int added;

    SkillTable(SkillPlay before, EventSink events) {
        this.before = before;
        this.events = events;
        people = new LinkedHashMap<>(Maps.uniqueIndex(before.standings(), Standing::name));
        agenda = new ArrayList<>(before.agenda());
        used = new ArrayList<>(before.edgesUsed());
        scores = new LinkedHashMap<>(before.scoresBySide());
        ownDice = new LinkedHashMap<>(before.ownDice());
        helpersWithTokens = new LinkedHashSet<>(before.helpersWithTokens());
        known = LinkedHashMultimap.create(before.known());
        notes = new ArrayList<>(before.notes());
        outcome = before.outcome();
        isSuccess = before.isSuccess();
    }

    SkillScene scene() {
        return before.scene();
    }

    SkillAttempt attempt(int side) {
        return scene().sides().get(side);
    }

    Standing roller(int side) {
        return now(attempt(side).roller());
    }

    /** The roller, with the edges of this attempt as well as their own. */
    Standing equipped(int side) {
        return roller(side).withEdges(attempt(side).edges());
    }

    List<Standing> others(int side) {
        return attempt(side).others().stream().map(this::now).toList();
    }

    /** The side's task, with the {@link RollFacts} that hold by now among its topics. */
    SkillTask facts(int side) {
        Set<String> facts = new LinkedHashSet<>(known.get(side));
        facts.addAll(scene().facts());
        attempt(side).link().ifPresent(link -> facts.add(RollFacts.LINKED));
        usedBy(side).forEach(edge -> facts.add(RollFacts.using(edge.name())));
        return attempt(side).task().knowing(facts);
    }

    void know(int side, String fact) {
        known.put(side, fact);
    }

    boolean isForeseen() {
        return used.stream().anyMatch(use -> use.edge().is(EdgeKinds.FORESIGHT));
    }

    void useBy(String user, int side, SkillEdge edge) {
        pay(user, edge);
        aim(user, side, edge).then(this, edge.effects());
    }

    private void pay(String user, SkillEdge edge) {
        SkillEvents.EdgeUsed use = new SkillEvents.EdgeUsed(user, edge);
        set(edge.paidBy(named(user)));
        used.add(use);
        events.add(SkillEvents.EdgeUsed.class, () -> use);
    }

    private EffectSteps.Aim aim(String user, int side, SkillEdge edge) {
        return new EffectSteps.Aim(edge.id(), side, user, user, facts(side));
    }

    Seat seat(int side) {
        return Seat.of(attempt(side).roller().name());
    }

    /** Who judges: with no game master, the player on the roller's left. */
    Seat referee() {
        return before.referee();
    }

    /** How someone from the scene stands by now. */
    Standing now(Standing person) {
        return named(person.name());
    }

    Standing named(String name) {
        return requireNonNull(people.get(Words.find(people.keySet(), name).orElseThrow()));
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
        set(now(person).gain(cost));
        events.add(SkillEvents.CostTaken.class, () -> new SkillEvents.CostTaken(person.name(), cost));
    }

    void teach(Standing person, SkillTask task) {
        Standing taught = now(person).learnFrom(task);
        SkillTier tier = taught.tierIn(task.skill());
        if (tier == now(person).tierIn(task.skill())) {
            change(person, "aptitude", "banks a 6 towards learning", old -> taught);
        } else {
            set(taught);
            events.add(
                    SkillEvents.SkillLearned.class,
                    () -> new SkillEvents.SkillLearned(person.name(), task.skill(), tier));
        }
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

    /** The edges with these effects that the side can still use. */
    List<SkillEdge> edges(int side, String... effects) {
        Standing roller = equipped(side);
        SkillTask task = facts(side);
        Set<String> names = usedBy(side).map(SkillEdge::name).collect(Collectors.toCollection(HashSet::new));
        List<SkillEdge> open = new ArrayList<>();
        for (SkillEdge edge : Iterables.concat(roller.edges(), roller.edgesAhead(), SheetEdges.of(roller, task))) {
            if (edge.is(effects)
                    && edge.guard().holdsFor(roller, task)
                    && edge.isOpenTo(roller, task)
                    && names.add(edge.name())) {
                open.add(edge);
            }
        }
        return open;
    }

    Stream<SkillEdge> usedBy(int side) {
        return used.stream()
                .filter(use -> use.person().equals(attempt(side).roller().name()))
                .map(SkillEvents.EdgeUsed::edge);
    }

    void use(int side, SkillEdge edge) {
        useBy(attempt(side).roller().name(), side, edge);
    }

    void offer(SkillMenu menu, int side, SkillEdge edge, Runnable effect) {
        menu.add(edge.id(), edge.toString(), () -> {
            String user = attempt(side).roller().name();
            pay(user, edge);
            effect.run();
            // What an edge brings with it waits until the roll is over.
            aim(user, side, edge).then(this, edge.effects());
        });
    }

    Map<Integer, SkillScore> scores() {
        return scores;
    }

    Map<Integer, OwnDice> ownDice() {
        return ownDice;
    }

    Set<String> helpersWithTokens() {
        return helpersWithTokens;
    }

    /** Comes after what this step has already added, and before all that was waiting. */
    void then(SkillStep step) {
        agenda.add(added++, step);
    }

    <T> PendingRoll<SkillPlay> awaiting(
            String id, Seat seat, String reason, Roll<T> roll, BiConsumer<T, SkillTable> effect) {
        return PendingRoll.of(id, seat, Wording.fitted(reason), roll, (result, sink) -> {
                    SkillTable next = new SkillTable(before, sink);
                    next.startStep();
                    effect.accept(result, next);
                    return next.advance();
                })
                .about(seat.equals(TwistSteps.NEIGHBOUR) ? roller(0).name() : seat.name());
    }

    void startStep() {
        agenda.remove(0);
        added = 0;
    }

    /** Runs steps until one needs dice or a choice. */
    SkillPlay advance() {
        while (!agenda.isEmpty() && !(agenda.get(0) instanceof SkillStep.Throw)) {
            if (agenda.get(0) instanceof SkillStep.Ask ask) {
                SkillMenu menu = ask.menu(this);
                if (menu.leavesAChoice()) {
                    break;
                }
                startStep();
                menu.takeTheOnlyWay();
            } else {
                SkillStep.Act act = (SkillStep.Act) agenda.get(0);
                startStep();
                act.run(this);
            }
        }
        return ImmutableSkillPlay.builder()
                .scene(scene())
                .standings(people.values())
                .agenda(agenda)
                .edgesUsed(used)
                .scoresBySide(scores)
                .ownDice(agenda.isEmpty() ? Map.of() : ownDice)
                .helpersWithTokens(helpersWithTokens)
                .known(agenda.isEmpty() ? ImmutableSetMultimap.of() : known)
                .notes(notes)
                .outcome(outcome)
                .isSuccess(isSuccess)
                .build();
    }
}
