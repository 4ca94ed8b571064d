package org.tabletoprules.strike.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.Catalogue;

/** Selects creatures. Groups are of those still in the fight, as seen by {@link #YOU}. */
public final class Who extends CombatWord {
    /** The user of a power, or the holder of a feature. In a zone or an aura, the creature inside. */
    public static final Who YOU = part(Selectors.Part.YOU);

    /** The power's target, or the creature just chosen. In a trigger or modifier, the other party to the moment. */
    public static final Who TARGET = part(Selectors.Part.THE_TARGET);

    /** What {@link #TARGET} was before the latest choice, loop or filter. */
    public static final Who EARLIER_TARGET = part(Selectors.Part.THE_EARLIER_TARGET);

    /** Whoever gave this feature, or made this zone or aura. */
    public static final Who GIVER = part(Selectors.Part.THE_SOURCE);

    /** Whoever was the {@link #TARGET} when this feature was given. */
    public static final Who NOTED = part(Selectors.Part.THE_NAMED_CREATURE);

    /** Whoever acts in the moment that a trigger answers: the attacker, mover or roller. */
    public static final Who ACTOR = part(Selectors.Part.THE_ONE_ACTING);

    /** Whoever that moment happens to. */
    public static final Who SUBJECT = part(Selectors.Part.THE_ONE_AFFECTED);

    /** Whoever summoned or raised you. */
    public static final Who MASTER = part(Selectors.Part.YOUR_MASTER);

    /** The square just chosen or noted, or the centre of the power's area. It is a place, and selects nobody. */
    public static final Who SPOT = new Who(new Selectors.Spot());

    public static final Who ENEMIES = group(Selectors.Kin.ENEMY);

    /** Without you. */
    public static final Who ALLIES = group(Selectors.Kin.ALLY);

    public static final Who YOU_AND_ALLIES = group(Selectors.Kin.TEAM_MEMBER);

    /** Without you. */
    public static final Who OTHERS = group(Selectors.Kin.OTHER_CREATURE);

    public static final Who EVERYONE = group(Selectors.Kin.CREATURE);

    /** Those whom you summoned or raised. */
    public static final Who MINIONS = group(Selectors.Kin.MINION);

    /** The allies of the {@link #GIVER}. */
    public static final Who GIVERS_ALLIES = group(Selectors.Kin.ALLY_OF_THE_SOURCE);

    /** How creatures are selected. */
    interface Selector extends Meaning {
        /** Whether it is of the kind selected, in the fight or not. */
        boolean includes(Arena arena, Scope scope, Creature creature);

        default List<Creature> all(Arena arena, Scope scope) {
            List<Creature> found = new ArrayList<>();
            for (Creature creature : arena.creatures) {
                if (admits(creature) && includes(arena, scope, creature)) {
                    found.add(creature);
                }
            }
            return found;
        }

        default boolean admits(Creature creature) {
            return creature.isInFight();
        }

        /** Its text for any one of them. */
        default String one() {
            return text();
        }
    }

    private final Selector selector;

    Who(Selector selector) {
        super(selector);
        this.selector = selector;
    }

    private static Who part(Selectors.Part part) {
        return new Who(new Selectors.Party(part));
    }

    private static Who group(Selectors.Kin kin) {
        return new Who(new Selectors.Group(kin));
    }

    /** Those within so many squares of you. */
    public Who within(int squares) {
        return within(squares, YOU);
    }

    public Who within(int squares, Who centre) {
        return within(Amount.of(squares), centre);
    }

    public Who within(Amount squares, Who centre) {
        return new Who(new Selectors.Nearby(this, squares, centre));
    }

    /** Those who pass a test, in which each is the {@link #TARGET}. */
    public Who where(When test) {
        return new Who(new Selectors.Filtered(this, test));
    }

    public Who and(Who others) {
        return new Who(new Selectors.Together(this, others));
    }

    public Who except(Who others) {
        return new Who(new Selectors.Except(this, others));
    }

    /** Those who are Taken Out as well. */
    public Who evenIfTakenOut() {
        return new Who(new Selectors.EvenIfTakenOut(this));
    }

    /** Whether it selects anyone. */
    public When exists() {
        return new When(new Conditions.Exists(this));
    }

    /** Whether it is one of the others. */
    public When isAmong(Who others) {
        return new When(new Conditions.Among(this, others));
    }

    public When isWithin(int squares, Who other) {
        return isWithin(Amount.of(squares), other);
    }

    public When isWithin(Amount squares, Who other) {
        return new When(new Conditions.InRange(this, squares, other));
    }

    public When has(CombatFeature feature) {
        return has(feature.id());
    }

    /** Whether it has a feature with this id or tag. */
    public When has(String idOrTag) {
        return new When(new Conditions.Has(this, Catalogue.idFor(idOrTag), Optional.empty()));
    }

    /** Whether it has this feature from that giver. */
    public When hasFrom(CombatFeature feature, Who giver) {
        return new When(new Conditions.Has(this, feature.id(), Optional.of(giver)));
    }

    /** Whether a stat is above 0. */
    public When is(CombatStat stat) {
        return new When(new Conditions.Is(this, stat));
    }

    public When is(CombatRank rank) {
        return new When(new Conditions.OfRank(this, rank));
    }

    public When isBloodied() {
        return state(Conditions.State.BLOODIED);
    }

    /** Below its maximum HP. */
    public When isHurt() {
        return state(Conditions.State.HURT);
    }

    /** At 0 HP or below, or Taken Out. */
    public When isDown() {
        return state(Conditions.State.DOWN);
    }

    public When isTakenOut() {
        return state(Conditions.State.TAKEN_OUT);
    }

    /** Whether this is its turn. */
    public When isActive() {
        return state(Conditions.State.TAKING_A_TURN);
    }

    public When isBesideCover() {
        return state(Conditions.State.BESIDE_COVER);
    }

    /** Whether no enemy can see it. */
    public When isOutOfSight() {
        return state(Conditions.State.OUT_OF_SIGHT);
    }

    /** Whether no enemy has seen it since its last turn ended. */
    public When isLongUnseen() {
        return state(Conditions.State.A_FULL_ROUND_OUT_OF_SIGHT);
    }

    public When canSee(Who other) {
        return new When(new Conditions.Related(this, Conditions.Relation.IN_SIGHT_OF, other));
    }

    /** Whether it and an ally of its stand on opposite sides of the other. */
    public When flanks(Who other) {
        return new When(new Conditions.Related(this, Conditions.Relation.FLANKING, other));
    }

    public When hasCoverFrom(Who other) {
        return new When(new Conditions.Related(this, Conditions.Relation.IN_COVER_FROM, other));
    }

    /** Whether its latest step took it out of the cover that it had from the other. */
    public When leftCoverFrom(Who other) {
        return new When(new Conditions.Related(this, Conditions.Relation.JUST_OUT_OF_COVER_FROM, other));
    }

    /** Whether it lies in a half-plane from the other: 1 and 0 is east, -1 and -1 north-west. */
    public When liesToward(int columns, int rows, Who from) {
        return new When(new Conditions.InHalfPlane(this, columns, rows, from));
    }

    /** Whether a wall stands between a creature and you. */
    public When isBehindWall() {
        return new When(new BossWords.BehindWall(this));
    }

    /** Whether some enemy sees it with neither cover nor concealment in the way. */
    public When isInTheOpen() {
        return new When(new CloseCombat.InTheOpen(this));
    }

    /** Whether it and you stand on opposite sides of the victim, and you can act. */
    public When flanksWithYou(Who victim) {
        return new When(new CloseCombat.FlanksWithYou(this, victim));
    }

    /** Whether you would see a creature, with no cover or concealment, if you stood on the {@link #SPOT}. */
    public When isPlainFromSpot() {
        return new When(new CompanionEffects.PlainFromSpot(this));
    }

    /** Whether it has a power with this id or tag, usable or not. */
    public When knowsPower(String idOrTag) {
        return new When(new DrawEffects.KnowsPower(this, Catalogue.idFor(idOrTag)));
    }

    /** Whether a wall, an object or the edge of the map is right behind a creature, as seen from you. */
    public When isBackedAgainstObstacle() {
        return new When(new FormEffects.BackedAgainstObstacle(this));
    }

    /** Whether a creature is within so many squares of a mine of yours. */
    public When isNearMine(int squares) {
        return new When(new MineEffects.NearMine(this, squares));
    }

    /** Whether a creature stands where a wall would give you cover from the shooter. */
    public When sheltersYouFrom(Who shooter) {
        return new When(new Shelter.ShelteredBy(this, shooter));
    }

    /** Those of some creatures who are nearest to you. */
    public Who nearest() {
        return new Who(new TraitWords.NearestOf(this));
    }

    /** Those of some creatures who stand in an area around the {@link #SPOT}. */
    public Who inArea(AreaShape shape) {
        return new Who(new AreaEffects.InArea(this, shape));
    }

    /** Whether a creature is within reach or range of the power at hand. */
    public When isInRangeOfPower() {
        return new When(new RewriteEffects.InRangeOfPower(this));
    }

    private When state(Conditions.State state) {
        return new When(new Conditions.InState(this, state));
    }

    Selector selector() {
        return selector;
    }

    boolean includes(Arena arena, Scope scope, Creature creature) {
        return selector.includes(arena, scope, creature);
    }

    List<Creature> all(Arena arena, Scope scope) {
        return selector.all(arena, scope);
    }

    @Nullable
    Creature first(Arena arena, Scope scope) {
        if (selector instanceof Selectors.Party party) {
            return party.find(arena, scope);
        }
        List<Creature> all = all(arena, scope);
        return all.isEmpty() ? null : all.get(0);
    }

    /** Where the first of them is, or the {@link #SPOT}. */
    @Nullable
    Footprint place(Arena arena, Scope scope) {
        if (selector instanceof Selectors.Spot) {
            return scope.square() == null ? null : Footprint.of(scope.square(), 1);
        }
        Creature creature = first(arena, scope);
        return creature == null || !creature.isOnMap() ? null : creature.place;
    }

    String one() {
        return selector.one();
    }

    String possessive() {
        return equals(YOU) ? "your" : one() + "'s";
    }

    /** As a subject, with the verb that agrees: "you are", "the target is". */
    String doing(String forYou, String forOthers) {
        return one() + " " + (equals(YOU) ? forYou : forOthers);
    }
}
