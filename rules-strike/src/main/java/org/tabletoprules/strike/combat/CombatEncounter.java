package org.tabletoprules.strike.combat;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.commons.numbers.fraction.BigFraction;
import org.immutables.value.Value;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.SimulationResult;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.engine.Roster;
import org.tabletoprules.strike.combat.grid.Grid;

/**
 * A fight before it starts: a map, who stands where, and what is at stake.
 *
 * <pre>
 * CombatEncounter.on("A . . = . g").withHero('A', archer).withMonster('g', goblin).simulate(1000)
 * </pre>
 */
@Value.Immutable
public abstract sealed class CombatEncounter permits ImmutableCombatEncounter {
    /** A combatant whose top left corner is on a square from the start of a round, or from the outset for round 0. */
    @Value.Immutable
    public abstract static sealed class Placement permits ImmutablePlacement {
        Placement() {}

        /** In the first group, and played from a seat of its own. */
        public static Placement of(Combatant combatant, CombatSide side, String symbol, Square square, int round) {
            return ImmutablePlacement.builder()
                    .combatant(combatant)
                    .side(side)
                    .symbol(symbol)
                    .square(square)
                    .round(round)
                    .build();
        }

        public abstract Combatant combatant();

        public abstract CombatSide side();

        /** The one character that the map draws it as. */
        public abstract String symbol();

        public abstract Square square();

        /** The round at whose start it comes, or 0. */
        public abstract int round();

        /** The group of a lair that it belongs to. The first is there from the outset. */
        @Value.Default
        public int group() {
            return 1;
        }

        /** The hero whose player also plays it. With none, it has a seat of its own. */
        public abstract Optional<String> playedBy();

        /** In this group of a lair, from 1 to 99: see {@link CombatEncounter#withGroup}. */
        public abstract Placement withGroup(int group);

        /** Played from the seat of the hero with this name. An unknown name is refused when the fight starts. */
        public abstract Placement withPlayedBy(String hero);

        @Value.Check
        void check() {
            Require.that(symbol().length() == 1, "a creature's symbol is one character");
            Require.that(round() >= 0, "the round at which a creature comes cannot be negative");
            Require.within("a lair's group", group(), 1, 99);
        }

        @Override
        public final String toString() {
            return symbol() + " " + combatant().name() + " on " + square()
                    + (round() == 0 ? "" : " from round " + round()) + (group() == 1 ? "" : " in group " + group());
        }
    }

    /** A zone: squares, and the feature that those on them have. */
    @Value.Immutable
    public abstract static sealed class Scenery permits ImmutableScenery {
        Scenery() {}

        public static Scenery of(CombatFeature feature, Iterable<Square> squares) {
            return ImmutableScenery.builder().feature(feature).squares(squares).build();
        }

        public abstract CombatFeature feature();

        public abstract ImmutableSet<Square> squares();

        @Override
        public final String toString() {
            return Wording.fitted(feature().name() + " on " + squares());
        }
    }

    CombatEncounter() {}

    /** See {@link BattleMap} for the symbols. */
    public static CombatEncounter on(String map) {
        return on(BattleMap.parse(map));
    }

    /** With nobody on the map yet. */
    public static CombatEncounter on(BattleMap map) {
        return ImmutableCombatEncounter.builder().map(map).build();
    }

    public abstract BattleMap map();

    public abstract ImmutableList<Placement> placements();

    public abstract ImmutableList<Scenery> scenery();

    /** Features that every creature has: variants of the rules, and the environment. */
    public abstract ImmutableList<CombatFeature> houseRules();

    /** The symbols of those who go first, in order, without rolling. */
    @Value.Default
    public String initiative() {
        return "";
    }

    /** What the heroes fight for. */
    @Value.Default
    public String goal() {
        return "";
    }

    /** A fight that lasts longer ends undecided. */
    @Value.Default
    public int roundLimit() {
        return 30;
    }

    /** Action Points that buy any monster an action on its turn. */
    @Value.Default
    public int gameMasterPoints() {
        return 0;
    }

    public abstract CombatEncounter withMap(BattleMap map);

    /**
     * Those with these symbols go first, in this order, with one turn a round for all their counts. A symbol that nobody
     * has is refused when the fight starts.
     */
    public abstract CombatEncounter withInitiative(String symbols);

    public abstract CombatEncounter withGoal(String goal);

    /** From 1 to 1,000. */
    public abstract CombatEncounter withRoundLimit(int rounds);

    /** From 0 to 99. */
    public abstract CombatEncounter withGameMasterPoints(int points);

    /** With these in place of everyone who has been placed. */
    public abstract CombatEncounter withPlacements(Iterable<? extends Placement> placements);

    /** For rules-json, which calls it by name. */
    abstract CombatEncounter withScenery(Iterable<? extends Scenery> scenery);

    /** One on the heroes' side wherever the map has the symbol. A large one may be drawn whole, or by its corner. */
    public final CombatEncounter withHero(char symbol, Combatant hero) {
        return with(CombatSide.HEROES, symbol, hero, 0);
    }

    /** One on the monsters' side wherever the map has the symbol. */
    public final CombatEncounter withMonster(char symbol, Combatant monster) {
        return with(CombatSide.MONSTERS, symbol, monster, 0);
    }

    /** Monsters who come at the start of a round, on the symbol or as near as there is room. */
    public final CombatEncounter withReinforcement(int round, char symbol, Combatant monster) {
        return with(
                CombatSide.MONSTERS, symbol, monster, Require.within("the round of a reinforcement", round, 1, 1_000));
    }

    /**
     * Monsters of a lair, who wait unseen until those before them are beaten. The heroes then get a free Rally, and the group comes
     * as the next round starts. Group 1 is there from the outset, and {@link CombatCommands#rouse} brings any other sooner.
     */
    public final CombatEncounter withGroup(int group, char symbol, Combatant monster) {
        return with(CombatSide.MONSTERS, symbol, monster, 0, placement -> placement.withGroup(group));
    }

    /** One on every square with the symbol. */
    public final CombatEncounter withTrap(char symbol, Trap trap) {
        return withMonster(symbol, trap.toCombatant());
    }

    /** An ally who acts like an item: a bonus that every hero has. */
    public final CombatEncounter withAlly(CombatFeature bonus) {
        return withHouseRule(bonus.tagged(Roster.FOR_HEROES));
    }

    /** An ally who acts like an item: an Encounter Power that any one of the heroes may use. */
    public final CombatEncounter withAlly(CombatPower power) {
        return withHouseRule(Scenario.allysPower(power));
    }

    /** An ally on the map, with Initiative, Hit Points and one At-Will Power. The players share its seat, which bears its name. */
    public final CombatEncounter withAlly(char symbol, String name, int hitPoints, CombatPower power) {
        return withHero(symbol, Scenario.token(name, hitPoints, power));
    }

    /** An ally on the map, played from the seat of the hero with this name. */
    public final CombatEncounter withAlly(char symbol, String name, int hitPoints, CombatPower power, String hero) {
        return with(
                CombatSide.HEROES,
                symbol,
                Scenario.token(name, hitPoints, power),
                0,
                placement -> placement.withPlayedBy(hero));
    }

    /**
     * A twist that the game master may use once, in place of the Miss Trigger of any monster that is missed. In the effect, "you"
     * are that monster and the target is the one who missed.
     */
    public final CombatEncounter withMissTrigger(String name, CombatEffect effect) {
        return withHouseRule(Scenario.missTrigger(name, effect));
    }

    /** See {@link BattleMap#withHeights}. */
    public final CombatEncounter withHeights(String heights) {
        return withMap(map().withHeights(heights));
    }

    /** See {@link BattleMap#withJoinedEdges}. */
    public final CombatEncounter withJoinedEdges(JoinedEdges joined) {
        return withMap(map().withJoinedEdges(joined));
    }

    /**
     * Links the squares with this symbol: from any of them, a Move Action jumps to any other. Several maps are one drawing, with walls between
     * them and a link for each way across.
     */
    public final CombatEncounter withJumpArea(char symbol, String name) {
        CombatFeature area = Jumping.area(name);
        return withZone(symbol, area).withHouseRule(Jumping.within(area));
    }

    /** A feature that everyone on the battlefield has, such as one of the {@link Environments}. It is kept among the house rules. */
    public final CombatEncounter withEnvironment(CombatFeature environment) {
        return withHouseRule(environment);
    }

    /** A zone on every square with the symbol: see {@link Hazards}. */
    public final CombatEncounter withZone(char symbol, CombatFeature feature) {
        return changed().addScenery(Scenery.of(feature, squaresOf(symbol))).build();
    }

    /** With a feature that every creature has, such as one of the {@link CombatVariants}. */
    public final CombatEncounter withHouseRule(CombatFeature rule) {
        return changed().addHouseRules(rule).build();
    }

    /** With what the book gives the monsters against five or six heroes: more damage, and Action Points. */
    public final CombatEncounter scaledToParty() {
        int extra = Ints.constrainToRange(heroes() - 4, 0, 2);
        When isRaised = extra == 1 ? When.AT_WILL.negated() : When.ALWAYS;
        // A Reaction that is no attack has no damage line to raise.
        CombatFeature reacting = CombatFeature.named("Reacting")
                .on(
                        Cues.WOULD_DAMAGE
                                .by(Who.YOU)
                                .when(When.ATTACKING.or(When.OPPORTUNITY).negated()),
                        RewriteEffects.changeAmount(Amount.of(1)))
                .wordedAs("");
        Lasting reaction = Lasting.thisTurn().or(Lasting.cueEnds(Cues.REACTED.by(Who.YOU)));
        CombatFeature bonus = CombatFeature.named("Large party")
                .with(CombatStats.DAMAGE_LINE.when(isRaised))
                .on(Cues.WOULD_REACT.by(Who.YOU).when(isRaised), FeatureEffects.give(Who.YOU, reacting, reaction))
                .wordedAs("your " + (extra == 1 ? "Encounter Powers" : "powers") + " deal {damage-line} more damage");
        // As a house rule, it also reaches the monsters that others summon.
        List<CombatFeature> rules = new ArrayList<>(houseRules());
        rules.removeIf(rule -> rule.id().equals(bonus.id()));
        if (extra > 0) {
            rules.add(bonus.tagged(Roster.FOR_MONSTERS));
        }
        return changed().houseRules(rules).gameMasterPoints(extra).build();
    }

    /** How many Standard Monsters make a fairly easy fight: one for each hero, up to four. */
    public final int budget() {
        return Math.min(4, heroes());
    }

    /** What the monsters count for, in Standard Monsters. */
    public final BigFraction monsterWorth() {
        return placements().stream()
                .filter(each -> each.side() == CombatSide.MONSTERS)
                .map(each -> each.combatant().rank().worthAt(each.combatant().level()))
                .reduce(BigFraction.ZERO, BigFraction::add);
    }

    /** The fight, waiting for Initiative. */
    public final Fight start() {
        return FightSetup.of(this);
    }

    /** Plays so many fights with the default policy. See {@link Fight#simulation} for other policies and seeds. */
    public final SimulationResult simulate(int fights) {
        Fight fight = start();
        return fight.simulation(fight.defaultPolicy()).run(fights);
    }

    private int heroes() {
        return (int) placements().stream()
                .filter(each ->
                        each.side() == CombatSide.HEROES && each.combatant().rank() == CombatRank.HERO)
                .count();
    }

    private CombatEncounter with(CombatSide side, char symbol, Combatant combatant, int round) {
        return with(side, symbol, combatant, round, placement -> placement);
    }

    private CombatEncounter with(
            CombatSide side, char symbol, Combatant combatant, int round, UnaryOperator<Placement> change) {
        if (Grid.terrainDrawnAs(symbol).isPresent()) {
            throw new RulesException("the symbol " + symbol + " draws terrain; use a letter for " + combatant.name());
        }
        ImmutableCombatEncounter.Builder encounter = changed();
        Set<Square> covered = new HashSet<>();
        for (Square square : squaresOf(symbol)) {
            if (!covered.contains(square)) {
                covered.addAll(map().grid.place(square, combatant.fullSize()).squares());
                encounter.addPlacements(
                        change.apply(Placement.of(combatant, side, String.valueOf(symbol), square, round)));
            }
        }
        return encounter.build();
    }

    private List<Square> squaresOf(char symbol) {
        List<Square> squares = map().marked(symbol);
        if (squares.isEmpty()) {
            throw new RulesException("the map has no " + symbol);
        }
        return squares;
    }

    private ImmutableCombatEncounter.Builder changed() {
        return ImmutableCombatEncounter.builder().from(this);
    }

    @Value.Check
    void check() {
        Require.within("the round limit", roundLimit(), 1, 1_000);
        Require.within("the game master's Action Points", gameMasterPoints(), 0, 99);
    }

    @Override
    public final String toString() {
        return Wording.fitted(map().toText()
                + placements().stream()
                        .map(each ->
                                "\n" + each.symbol() + " " + each.combatant().name())
                        .distinct()
                        .collect(joining()));
    }
}
