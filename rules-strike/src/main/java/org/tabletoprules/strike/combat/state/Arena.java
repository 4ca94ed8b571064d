package org.tabletoprules.strike.combat.state;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.LimitException;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.GameEvent;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.grid.Footprint;
import org.tabletoprules.strike.combat.grid.Grid;

/**
 * The whole state of a fight. A {@code Fight} holds one and never changes it; a step copies its few short lists, works
 * through the stack of frames until input is needed, and hands the copy to a new fight. Creatures are copied only when
 * they change.
 */
public final class Arena {
    /** Shows its holder's stat block to the players. As a house rule it shows them all. */
    public static final CombatStat OPEN_STAT_BLOCK =
            CombatStat.of("open-stat-block", "players know your stat block", 0);

    private static final int MOST_FRAMES_PER_STEP = 2_000_000;

    /** A place in the order of turns. */
    public record Slot(
            @Key("creature") int creature, @Key("count") int count) {}

    /** A note that something was done, until the turn ends or, if it is per round, until its owner's first turn of a round. */
    public record Note(
            @Key("key") String key,
            @Key("owner") int owner,
            @Key("other") int other,
            @Key("perRound") boolean isPerRound) {
        /**
         * For the turn of an older save that needs it: a Charge may start from Prone, a stop ends only the move at hand,
         * and a Skill Roll goes straight to its dice.
         */
        public static final Note EARLIER_RULES = new Note("earlier-rules", 0, Scope.NOBODY, false);
    }

    /** What does not change in the course of a fight. */
    public record Terms(
            @Key("goal") String goal,
            @Key("roundLimit") int roundLimit,
            @Key("houseRules") ImmutableList<CombatFeature> houseRules) {
        public Terms withHouseRules(Iterable<CombatFeature> rules) {
            return new Terms(goal, roundLimit, ImmutableList.copyOf(rules));
        }
    }

    /** Hears what happens in one step. */
    public interface Listener {
        <E extends GameEvent> void tell(Class<E> type, Supplier<E> event);

        /** Tells who has come into view or gone out of it since the last event. */
        void catchUp();
    }

    /** Answers questions and rolls dice on the spot, so that a step need not stop. What it turns down waits as usual. */
    public interface Autoplay {
        boolean answers(Frame.Question question);

        boolean rolls(Frame.DiceRoll dice);
    }

    /** A state remembers few things, so a list is the quickest way to keep them. */
    private record Memo(Object key, Object value, @Nullable Memo older) {}

    public final Terms terms;
    public final List<Fighter> creatures;
    public final List<Frame> stack;
    public final List<Incident> open;
    public final List<Note> notes;
    public Grid map;
    public ImmutableList<Zone> zones = ImmutableList.of();
    public ImmutableList<Slot> order = ImmutableList.of();
    public int round;
    public int cursor = -1;
    public int active = Scope.NOBODY;
    public int turnsInARow;
    public int gameMasterPoints;
    public Optional<String> ending = Optional.empty();

    // What follows is derived, and plays no part in equality.
    /** False if a house rule opens the monsters' stat blocks to the players. */
    public final boolean keepsStatBlocks;

    public @Nullable Listener narrator;
    public @Nullable Autoplay autoplay;

    /** In the first state of a fight that opens in the middle of something, the state that it can be played from again. */
    public @Nullable Arena opening;

    public @Nullable Choice choice;

    private final List<Frame> queued = new ArrayList<>();
    private boolean isWaiting;
    private int framesSinceInput;
    private @Nullable Auras auras;
    private @Nullable Memo memo;

    public Arena(Terms terms, Grid map) {
        this.terms = terms;
        this.keepsStatBlocks = keepsStatBlocks(terms);
        this.map = map;
        this.creatures = new ArrayList<>();
        this.stack = new ArrayList<>();
        this.open = new ArrayList<>();
        this.notes = new ArrayList<>();
    }

    public Arena(Arena other) {
        this(other, other.terms);
    }

    /** The creatures keep the house rules that they hold. */
    @SuppressWarnings("ReferenceEquality") // Every step copies, so the usual case must be quick.
    public Arena(Arena other, Terms terms) {
        this.terms = terms;
        keepsStatBlocks =
                terms.houseRules() == other.terms.houseRules() ? other.keepsStatBlocks : keepsStatBlocks(terms);
        creatures = new ArrayList<>(other.creatures);
        stack = new ArrayList<>(other.stack);
        open = new ArrayList<>(other.open);
        notes = new ArrayList<>(other.notes);
        map = other.map;
        zones = other.zones;
        order = other.order;
        round = other.round;
        cursor = other.cursor;
        active = other.active;
        turnsInARow = other.turnsInARow;
        gameMasterPoints = other.gameMasterPoints;
        ending = other.ending;
        auras = other.auras;
    }

    private static boolean keepsStatBlocks(Terms terms) {
        return !Iterables.any(terms.houseRules(), rule -> FeatureRules.of(rule).modifies(OPEN_STAT_BLOCK));
    }

    public List<Object> identity() {
        return List.of(
                round,
                cursor,
                active,
                creatures,
                stack,
                open,
                notes,
                zones,
                order,
                map,
                turnsInARow,
                gameMasterPoints,
                ending,
                terms);
    }

    // The stack

    /** Queues a frame. Those that one frame queues run in the order given, before anything older. */
    public void then(Frame frame) {
        queued.add(frame);
    }

    public void then(CombatEffect effect, Scope scope) {
        if (!effect.isNothing()) {
            then(new Frame.Perform(effect, scope));
        }
    }

    /** Whether the frame that is running has queued anything. */
    public boolean hasQueued() {
        return !queued.isEmpty();
    }

    void ask(Frame.Question question) {
        if (autoplay != null && autoplay.answers(question)) {
            framesSinceInput = 0;
            return;
        }
        autoplay = null;
        Choice asked = question.ask(this);
        if (asked != null) {
            waitFor(question, asked);
        }
    }

    public void roll(Frame.DiceRoll dice) {
        if (autoplay != null && autoplay.rolls(dice)) {
            framesSinceInput = 0;
        } else {
            waitFor(dice, null);
        }
    }

    public void waitFor(Frame frame, @Nullable Choice question) {
        stack.add(frame);
        choice = question;
        isWaiting = true;
    }

    public Frame pop() {
        return stack.remove(stack.size() - 1);
    }

    public Frame pending() {
        return stack.get(stack.size() - 1);
    }

    /** Works until the fight needs input or is over. */
    public void proceed() {
        while (!isWaiting) {
            Frame next = nextFrame();
            if (next == null) {
                break;
            }
            if (framesSinceInput++ > MOST_FRAMES_PER_STEP) {
                throw new LimitException("the powers in this fight go on without end");
            }
            memo = null;
            next.run(this);
        }
        autoplay = null;
        if (narrator != null) {
            narrator.catchUp();
            narrator = null;
        }
    }

    private @Nullable Frame nextFrame() {
        while (queued.size() > 1) {
            stack.add(queued.remove(queued.size() - 1));
        }
        return !queued.isEmpty() ? queued.remove(0) : stack.isEmpty() ? null : pop();
    }

    public <E extends GameEvent> void tell(Class<E> type, Supplier<E> event) {
        if (narrator != null) {
            narrator.tell(type, event);
        }
    }

    // Incidents

    /** Whether a creature is in the midst of an action that it has lost, the rest of which does nothing. */
    public boolean isLost(int creature) {
        return !open.isEmpty() && top().actor() == creature && top().tags().contains(Tags.LOST);
    }

    /** Only a frame that has queued nothing yet may open one, and it must see to a {@link Frame.Close}. */
    public Incident begin(Incident incident) {
        Incident placed = incident.atDepth(open.size());
        open.add(placed);
        return placed;
    }

    public Incident top() {
        return open.get(open.size() - 1);
    }

    public void close() {
        open.remove(open.size() - 1);
    }

    /** The incident of a scope, as triggers have left it. */
    public Incident live(Scope scope) {
        int depth = scope.incident().depth();
        return depth < 0 ? scope.incident() : open.get(depth);
    }

    public void rewrite(Incident incident) {
        if (incident.depth() >= 0) {
            open.set(incident.depth(), incident);
        }
    }

    // Creatures

    public Fighter get(int index) {
        return creatures.get(index);
    }

    public Fighter byId(String id) {
        for (Fighter creature : creatures) {
            if (creature.id().equals(id)) {
                return creature;
            }
        }
        return find(id);
    }

    /** By id, name, or the symbol on the map if only one creature has it. */
    public Fighter find(String text) {
        String asked = Wording.oneLine(text);
        List<Fighter> known = creatures.stream()
                .filter(each -> each.presence != Presence.UNKNOWN)
                .toList();
        List<Fighter> drawn = known.stream()
                .filter(each -> asked.equals(String.valueOf(each.symbol)))
                .toList();
        return drawn.size() == 1
                ? drawn.get(0)
                : Catalogue.of("creature", known, Fighter::id, Fighter::name).get(asked);
    }

    /** A fresh copy to change, which has taken the creature's place. */
    public Fighter edit(int index) {
        memo = null;
        Fighter copy = new Fighter(get(index));
        creatures.set(index, copy);
        return copy;
    }

    public void add(Fighter creature) {
        creatures.add(creature);
        featuresChanged();
    }

    public void setHeld(int index, List<HeldFeature> held) {
        Fighter creature = edit(index);
        creature.profile = creature.profile.withHeld(held);
        creature.place = map.place(creature.place.corner(), creature.profile.size);
        creature.hitPoints = Math.min(creature.hitPoints, creature.maxHitPoints());
        featuresChanged();
    }

    public void setZones(List<Zone> changed) {
        zones = ImmutableList.copyOf(changed);
        featuresChanged();
    }

    public void setMap(Grid changed) {
        map = changed;
        memo = null;
    }

    public void featuresChanged() {
        auras = null;
        memo = null;
    }

    /** Whether the first acts against the other. */
    public boolean areEnemies(Fighter one, Fighter other) {
        return one.index != other.index && Sides.actsFor(this, one) != Sides.countedOn(this, other);
    }

    public boolean areAllies(Fighter one, Fighter other) {
        return one.index != other.index
                && Sides.alliedWith(this, one) == Sides.countedOn(this, other)
                && !other.isObject()
                && !is(other, CombatStats.NOT_AN_ALLY);
    }

    // Words

    public boolean isPossible(CombatEffect effect, Scope scope) {
        return Effect.of(effect).isPossible(this, scope);
    }

    public boolean holds(When condition, Scope scope) {
        return condition.isAlways() || Condition.of(condition).holds(this, scope);
    }

    public int valueOf(Amount amount, Scope scope) {
        int fixed = ((CombatWord<?, ?>) amount).number;
        return fixed != Formula.VARIES ? fixed : Formula.of(amount).valueIn(this, scope);
    }

    public boolean includes(Who who, Scope scope, Fighter creature) {
        return isYou(who) ? creature.index == scope.self() : Selector.of(who).includes(this, scope, creature);
    }

    @SuppressWarnings("ReferenceEquality") // Only a shortcut past the commonest selector.
    private static boolean isYou(Who who) {
        return who == Who.YOU;
    }

    public List<Fighter> all(Who who, Scope scope) {
        return isYou(who) ? List.of(get(scope.self())) : Selector.of(who).all(this, scope);
    }

    @Nullable
    public Fighter first(Who who, Scope scope) {
        return isYou(who) ? get(scope.self()) : Selector.of(who).first(this, scope);
    }

    /** Where the first of them is, or the {@link Who#SPOT}. */
    @Nullable
    public Footprint placeOf(Who who, Scope scope) {
        return Selector.of(who).place(this, scope);
    }

    // Stats

    public boolean is(Fighter creature, CombatStat stat) {
        return stat(creature, stat, Incident.NONE, false) > 0;
    }

    public boolean is(Fighter creature, CombatStat stat, Incident incident) {
        return stat(creature, stat, incident, false) > 0;
    }

    public int stat(Fighter creature, CombatStat stat) {
        return stat(creature, stat, Incident.NONE, false);
    }

    public int stat(Fighter creature, CombatStat stat, Incident incident) {
        return stat(creature, stat, incident, false);
    }

    public int highest(Fighter creature, CombatStat stat, Incident incident) {
        return stat(creature, stat, incident, true);
    }

    private int stat(Fighter creature, CombatStat stat, Incident incident, boolean highest) {
        return mayHave(creature, stat) ? total(creature, stat, incident, highest) : 0;
    }

    private int total(Fighter creature, CombatStat stat, Incident incident, boolean highest) {
        List<HeldFeature> candidates = candidates(creature, stat);
        int total = 0;
        for (int index = 0; index < candidates.size(); index++) {
            int amount = candidates.get(index).stat(this, creature.index, stat, incident, highest);
            total = highest ? Math.max(total, amount) : total + amount;
        }
        return total;
    }

    /** The features that add to a stat now. */
    public List<HeldFeature> sources(Fighter creature, CombatStat stat, Incident incident) {
        if (!mayHave(creature, stat)) {
            return List.of();
        }
        List<HeldFeature> found = new ArrayList<>(candidates(creature, stat));
        found.removeIf(held -> held.stat(this, creature.index, stat, incident, false) <= 0);
        return found;
    }

    private List<HeldFeature> candidates(Fighter creature, CombatStat stat) {
        List<HeldFeature> own = creature.profile.modifiersOf(stat);
        if (!auras().ambientStats.mayHold(stat)) {
            return own;
        }
        // Resistances and vulnerabilities from one power or trait do not add up, whoever radiates them.
        boolean addsUp = !StatSet.areSame(stat, CombatStats.RESIST) && !StatSet.areSame(stat, CombatStats.VULNERABLE);
        List<HeldFeature> all = new ArrayList<>(own);
        for (HeldFeature held : Auras.on(this, creature, rules -> rules.modifies(stat))) {
            if (addsUp
                    || all.stream()
                            .noneMatch(other -> other.cause().equals(held.cause())
                                    && other.feature()
                                            .id()
                                            .equals(held.feature().id()))) {
                all.add(held);
            }
        }
        return all;
    }

    /** False only if the creature does not have the stat. */
    public boolean mayHave(Fighter creature, CombatStat stat) {
        return creature.profile.stats.mayHold(stat) || auras().ambientStats.mayHold(stat);
    }

    /** False only if nobody has the stat. */
    public boolean anyoneMayHave(CombatStat stat) {
        return auras().stats.mayHold(stat);
    }

    // Threads that share a fight may race to fill these two, but with equal values.

    public Auras auras() {
        Auras known = auras;
        if (known == null) {
            known = new Auras(this);
            auras = known;
        }
        return known;
    }

    /** Something derived, kept for this one state. Conditions can read anything, so no later state may share it. */
    public <K, V> V remembered(K key, Class<V> type, Function<K, V> compute) {
        for (Memo known = memo; known != null; known = known.older) {
            if (known.key.equals(key)) {
                return type.cast(known.value);
            }
        }
        V value = compute.apply(key);
        memo = new Memo(requireNonNull(key), requireNonNull(value), memo);
        return value;
    }
}
