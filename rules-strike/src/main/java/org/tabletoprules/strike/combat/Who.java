package org.tabletoprules.strike.combat;

import java.util.Optional;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.state.CombatWord;
import org.tabletoprules.strike.combat.state.Selector;
import org.tabletoprules.strike.combat.words.ConditionWords;
import org.tabletoprules.strike.combat.words.CreatureWords;
import org.tabletoprules.strike.combat.words.PositionWords;
import org.tabletoprules.strike.combat.words.SelectorWords;

/** Selects creatures. Groups are of those still in the fight, as seen by {@link #YOU}. Objects and traps are in them only
 * for attacks and damage, or {@code where(TARGET.is(CombatRank.OBJECT))}. */
public final class Who extends CombatWord<Selector, Who> {
    /** The user of a power, or the holder of a feature. In a zone or an aura, the creature inside. */
    public static final Who YOU = part(SelectorWords.Part.YOU);

    /** The power's target, or the creature just chosen. In a trigger or modifier, the other party to the moment. */
    public static final Who TARGET = part(SelectorWords.Part.THE_TARGET);

    /** What {@link #TARGET} was before the latest choice, loop or filter. */
    public static final Who EARLIER_TARGET = part(SelectorWords.Part.THE_EARLIER_TARGET);

    /** Whoever gave this feature, or made this zone or aura. */
    public static final Who GIVER = part(SelectorWords.Part.THE_SOURCE);

    /** Whoever was the {@link #TARGET} when this feature was given. */
    public static final Who NOTED = part(SelectorWords.Part.THE_NAMED_CREATURE);

    /** Whoever acts in the moment that a trigger answers: the attacker, mover or roller. */
    public static final Who ACTOR = part(SelectorWords.Part.THE_ONE_ACTING);

    /** Whoever that moment happens to. */
    public static final Who SUBJECT = part(SelectorWords.Part.THE_ONE_AFFECTED);

    /** Whoever summoned or raised you. */
    public static final Who MASTER = part(SelectorWords.Part.YOUR_MASTER);

    /** The square just chosen or noted, or the centre of the power's area. It is a place, and selects nobody. */
    public static final Who SPOT = new Who(new SelectorWords.Spot());

    public static final Who ENEMIES = group(SelectorWords.Kin.ENEMY);

    /** Without you. */
    public static final Who ALLIES = group(SelectorWords.Kin.ALLY);

    public static final Who YOU_AND_ALLIES = group(SelectorWords.Kin.TEAM_MEMBER);

    /** Without you. */
    public static final Who OTHERS = group(SelectorWords.Kin.OTHER_CREATURE);

    public static final Who EVERYONE = group(SelectorWords.Kin.CREATURE);

    /** Those whom you summoned or raised. */
    public static final Who MINIONS = group(SelectorWords.Kin.MINION);

    /** The allies of the {@link #GIVER}. */
    public static final Who GIVERS_ALLIES = group(SelectorWords.Kin.ALLY_OF_THE_SOURCE);

    Who(Selector word) {
        super(word, Who::new);
    }

    private static Who part(SelectorWords.Part part) {
        return new Who(new SelectorWords.Party(part));
    }

    private static Who group(SelectorWords.Kin kin) {
        return new Who(new SelectorWords.Group(kin));
    }

    /** Those within so many squares of you. */
    public Who within(int squares) {
        return within(squares, YOU);
    }

    /** Those within so many squares of a creature or the {@link #SPOT}. */
    public Who within(int squares, Who centre) {
        return within(Amount.of(squares), centre);
    }

    @Word(doc = "Those within so many squares of the centre.", receiver = @Key(value = "who", orElse = "enemies"))
    public Who within(@Key("squares") Amount squares, @Key(value = "centre", orElse = "you") Who centre) {
        return new Who(new SelectorWords.Nearby(this, squares, centre));
    }

    /** Those who pass a test, in which each is the {@link #TARGET}. */
    @Word(
            doc = "Those who pass a test, in which each is the target.",
            receiver = @Key(value = "who", orElse = "enemies"))
    public Who where(@Key("test") When test) {
        return new Who(new SelectorWords.Filtered(this, test));
    }

    @Word(doc = "Both these and the others.", receiver = @Key(value = "who", orElse = "you"))
    public Who and(@Key("others") Who others) {
        return new Who(new SelectorWords.Together(this, others));
    }

    @Word(doc = "These without the others.", receiver = @Key(value = "who", orElse = "everyone"))
    public Who except(@Key("others") Who others) {
        return new Who(new SelectorWords.Except(this, others));
    }

    @Word(doc = "With those who are Taken Out.", receiver = @Key(value = "who", orElse = "target"))
    public Who evenIfTakenOut() {
        return new Who(new SelectorWords.EvenIfTakenOut(this));
    }

    @Word(doc = "There is at least one of them.", receiver = @Key(value = "who", orElse = "target"))
    public When exists() {
        return new When(new ConditionWords.Exists(this));
    }

    @Word(doc = "It is one of the others.", receiver = @Key(value = "who", orElse = "target"))
    public When isAmong(@Key("others") Who others) {
        return new When(new CreatureWords.Among(this, others));
    }

    /** Whether it is within so many squares of a creature or the {@link #SPOT}. */
    public When isWithin(int squares, Who other) {
        return isWithin(Amount.of(squares), other);
    }

    @Word(doc = "It is within so many squares of the other.", receiver = @Key(value = "who", orElse = "target"))
    public When isWithin(@Key("squares") Amount squares, @Key(value = "other", orElse = "you") Who other) {
        return new When(new PositionWords.InRange(this, squares, other));
    }

    /** Whether it has a feature that is or includes this one. */
    public When has(CombatFeature feature) {
        return has(feature.id());
    }

    @Word(
            doc = "It has a status or feature of this name, id or tag.",
            receiver = @Key(value = "who", orElse = "target"))
    public When has(@Key(value = "feature", also = "status") String idOrTag) {
        return new When(new CreatureWords.Has(this, Catalogue.idFor(idOrTag), Optional.empty()));
    }

    @Word(doc = "It has this feature from that giver.", receiver = @Key(value = "who", orElse = "target"))
    public When hasFrom(
            @Key(value = "feature", also = "status") CombatFeature feature,
            @Key(value = "giver", orElse = "you") Who giver) {
        return new When(new CreatureWords.Has(this, feature.id(), Optional.of(giver)));
    }

    @Word(doc = "It has this stat.", receiver = @Key(value = "who", orElse = "target"))
    public When is(@Key("stat") CombatStat stat) {
        return new When(new CreatureWords.Is(this, stat));
    }

    @Word(doc = "It is of this rank.", receiver = @Key(value = "who", orElse = "target"))
    public When is(@Key("rank") CombatRank rank) {
        return new When(new CreatureWords.OfRank(this, rank));
    }

    @Word(doc = "It is Bloodied.", receiver = @Key(value = "who", orElse = "target"))
    public When isBloodied() {
        return state(CreatureWords.State.BLOODIED);
    }

    @Word(doc = "It has lost Hit Points.", receiver = @Key(value = "who", orElse = "target"))
    public When isHurt() {
        return state(CreatureWords.State.HURT);
    }

    @Word(doc = "At 0 HP or below, or Taken Out.", receiver = @Key(value = "who", orElse = "target"))
    public When isDown() {
        return state(CreatureWords.State.DOWN);
    }

    @Word(doc = "It is Taken Out, or has left the fight for good.", receiver = @Key(value = "who", orElse = "target"))
    public When isTakenOut() {
        return state(CreatureWords.State.TAKEN_OUT);
    }

    @Word(doc = "Whether this is its turn.", receiver = @Key(value = "who", orElse = "target"))
    public When isActive() {
        return state(CreatureWords.State.TAKING_A_TURN);
    }

    @Word(doc = "It stands next to cover.", receiver = @Key(value = "who", orElse = "target"))
    public When isBesideCover() {
        return state(CreatureWords.State.BESIDE_COVER);
    }

    @Word(doc = "Whether no enemy can see it.", receiver = @Key(value = "who", orElse = "target"))
    public When isOutOfSight() {
        return state(CreatureWords.State.OUT_OF_SIGHT);
    }

    @Word(doc = "An enemy sees it with no cover or concealment.", receiver = @Key(value = "who", orElse = "target"))
    public When isInTheOpen() {
        return new When(new PositionWords.InTheOpen(this));
    }

    @Word(
            doc = "Whether no enemy has seen it since its last turn ended.",
            receiver = @Key(value = "who", orElse = "target"))
    public When isLongUnseen() {
        return state(CreatureWords.State.A_FULL_ROUND_OUT_OF_SIGHT);
    }

    @Word(doc = "It can see the other.", receiver = @Key(value = "who", orElse = "target"))
    public When canSee(@Key(value = "other", orElse = "you") Who other) {
        return new When(new PositionWords.Related(this, PositionWords.Relation.IN_SIGHT_OF, other));
    }

    @Word(
            doc = "Whether it and an ally of its stand on opposite sides of the other.",
            receiver = @Key(value = "who", orElse = "target"))
    public When flanks(@Key(value = "other", orElse = "you") Who other) {
        return new When(new PositionWords.Related(this, PositionWords.Relation.FLANKING, other));
    }

    @Word(doc = "Whether the two are both Flying, or both on the ground with no cliff between, as melee needs.")
    public When isLevelWith(@Key("other") Who other) {
        return new When(new PositionWords.Related(this, PositionWords.Relation.LEVEL_WITH, other));
    }

    @Word(doc = "It has cover from the other.", receiver = @Key(value = "who", orElse = "target"))
    public When hasCoverFrom(@Key(value = "other", orElse = "you") Who other) {
        return new When(new PositionWords.Related(this, PositionWords.Relation.IN_COVER_FROM, other));
    }

    @Word(
            doc = "Whether its latest step took it out of the cover that it had from the other.",
            receiver = @Key(value = "who", orElse = "target"))
    public When leftCoverFrom(@Key(value = "other", orElse = "you") Who other) {
        return new When(new PositionWords.Related(this, PositionWords.Relation.JUST_OUT_OF_COVER_FROM, other));
    }

    @Word(
            doc = "Whether its latest step took it farther from the other.",
            receiver = @Key(value = "who", orElse = "target"))
    public When steppedAwayFrom(@Key(value = "other", orElse = "you") Who other) {
        return new When(new PositionWords.Related(this, PositionWords.Relation.A_STEP_FARTHER_FROM, other));
    }

    @Word(
            doc = "Whether it has a power with this id or tag, usable or not.",
            receiver = @Key(value = "who", orElse = "target"))
    public When knowsPower(@Key("power") String idOrTag) {
        return new When(new CreatureWords.KnowsPower(this, Catalogue.idFor(idOrTag)));
    }

    @Word(doc = "The nearest of them.", receiver = @Key(value = "who", orElse = "enemies"))
    public Who nearest() {
        return new Who(new SelectorWords.NearestOf(this));
    }

    /** Those of some creatures who stand in an area around the {@link #SPOT}. */
    @Word(doc = "Those in an area around the spot.", receiver = @Key(value = "who", orElse = "everyone"))
    public Who inArea(@Key("shape") AreaShape shape) {
        return new Who(new SelectorWords.InArea(this, shape));
    }

    private When state(CreatureWords.State state) {
        return new When(new CreatureWords.InState(this, state));
    }
}
