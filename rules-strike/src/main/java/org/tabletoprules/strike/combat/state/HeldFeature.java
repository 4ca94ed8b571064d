package org.tabletoprules.strike.combat.state;

import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatModifier;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Square;

/** A feature on a creature or a zone, with what was noted when it was given and the turns that it has left. */
public record HeldFeature(
        @Key("feature") CombatFeature feature,
        @Key("innate") boolean isInnate,
        @Key("giver") int giver,
        @Key("noted") int noted,
        @Key("number") int number,
        @Key("square") Optional<Square> square,
        @Key("cause") String cause,
        @Key("lasting") Lasting lasting,
        @Key("turnsLeft") int turnsLeft) {
    private static final Lasting FOR_EVER = Lasting.encounter();

    public static HeldFeature innate(CombatFeature feature) {
        return new HeldFeature(
                feature, true, Scope.NOBODY, Scope.NOBODY, 0, Optional.empty(), feature.id(), FOR_EVER, 0);
    }

    /** From the scenery or the game master. */
    public static HeldFeature unowned(CombatFeature feature, Lasting lasting) {
        return new HeldFeature(
                feature,
                false,
                Scope.NOBODY,
                Scope.NOBODY,
                0,
                Optional.empty(),
                feature.id(),
                lasting,
                lasting.turns());
    }

    public static HeldFeature given(CombatFeature feature, Lasting lasting, Scope scope) {
        return new HeldFeature(
                feature,
                false,
                scope.source(),
                scope.target(),
                scope.number(),
                Optional.ofNullable(scope.square()),
                scope.cause(),
                lasting,
                lasting.turns());
    }

    /** One that is worded as nothing is bookkeeping, which narration and sheets leave out. */
    public boolean isTold() {
        return !feature.wording().equals(Optional.of(""));
    }

    public HeldFeature radiating(CombatFeature aura, int owner) {
        return new HeldFeature(aura, false, owner, noted, number, square, ownCause(), FOR_EVER, 0);
    }

    /** What a stance or a Form does is its own doing, whichever power brought it. */
    private String ownCause() {
        return feature.slot().isEmpty() ? cause : feature.id();
    }

    public HeldFeature renumbered(IntUnaryOperator index) {
        return new HeldFeature(
                feature,
                isInnate,
                index.applyAsInt(giver),
                index.applyAsInt(noted),
                number,
                square,
                cause,
                lasting,
                turnsLeft);
    }

    /** Another feature on the same terms. */
    public HeldFeature as(CombatFeature other) {
        return new HeldFeature(other, isInnate, giver, noted, number, square, cause, lasting, turnsLeft);
    }

    public HeldFeature lastingFor(Lasting other) {
        return new HeldFeature(feature, isInnate, giver, noted, number, square, cause, other, other.turns());
    }

    public HeldFeature aTurnOlder() {
        return new HeldFeature(feature, isInnate, giver, noted, number, square, cause, lasting, turnsLeft - 1);
    }

    /** The same gift, whatever its age. */
    public boolean isSame(HeldFeature other) {
        return giver == other.giver
                && noted == other.noted
                && feature.id().equals(other.feature.id())
                && cause.equals(other.cause);
    }

    public boolean replaces(HeldFeature older) {
        if (feature.slot().isPresent() && feature.slot().equals(older.feature.slot())) {
            return true;
        }
        return !older.isInnate
                && feature.id().equals(older.feature.id())
                && switch (feature.stacking()) {
                    case BY_POWER -> cause.equals(older.cause) && (giver == older.giver || !older.mayOutlast(this));
                    case BY_GIVER -> giver == older.giver && noted == older.noted && !isAnotherMark(older);
                    case NEVER -> true;
                    case ALWAYS -> false;
                };
    }

    /** Marks do not add up, so one from another power runs out in its own time. */
    private boolean isAnotherMark(HeldFeature older) {
        return rules().modifies(CombatStats.MARKED) && !cause.equals(older.cause) && !lasting.equals(older.lasting);
    }

    /** Another giver's copy may be the briefer one, or end with that giver's hold while this one's goes on. */
    private boolean mayOutlast(HeldFeature newer) {
        return (lasting.endsOnSave() && !newer.lasting.endsOnSave())
                || lasting.isMaintained()
                || !lasting.condition().isAlways();
    }

    public Scope scope(int holder, Incident incident) {
        int other = incident.otherThan(holder);
        return new Scope(
                holder,
                other == Scope.NOBODY ? noted : other,
                Scope.NOBODY,
                Scope.NOBODY,
                square.orElse(null),
                number,
                incident,
                ownCause(),
                this);
    }

    /** Its total for a stat, or its highest modifier. */
    public int stat(Arena arena, int holder, CombatStat stat, Incident incident, boolean highest) {
        FeatureRules rules = rules();
        int total = 0;
        for (int index = 0; index < rules.modifiers.length; index++) {
            CombatModifier modifier = rules.modifiers[index];
            if (StatSet.areSame(modifier.stat(), stat)) {
                Integer constant = rules.constants[index];
                int amount = constant != null ? constant : amount(arena, holder, modifier, incident);
                total = highest ? Math.max(total, amount) : total + amount;
            }
        }
        return total;
    }

    private int amount(Arena arena, int holder, CombatModifier modifier, Incident incident) {
        // The incident may be a supposition, so it must not be looked up among the open ones.
        Scope scope = scope(holder, incident.depth() < 0 ? incident : incident.atDepth(-1));
        return arena.holds(modifier.condition(), scope) ? arena.valueOf(modifier.amount(), scope) : 0;
    }

    /** Whether it depends on its giver, on cover or on a condition. */
    public boolean mayLapse() {
        return !isInnate
                && (needsGiver()
                        || rules().modifies(CombatStats.HIDDEN)
                        || !lasting.condition().isAlways());
    }

    public boolean needsGiver() {
        return giver != Scope.NOBODY
                && (lasting.isMaintained()
                        || rules().modifies(CombatStats.GRABBED)
                        || rules().modifies(CombatStats.MARKED));
    }

    public FeatureRules rules() {
        return FeatureRules.of(feature);
    }

    public boolean isFromFoe(Arena arena, Fighter holder) {
        return giver != Scope.NOBODY && arena.get(giver).side != holder.side;
    }

    public boolean helps(Arena arena, Fighter holder) {
        return rules().harmfulness.balance(isFromFoe(arena, holder)) > 0;
    }

    public boolean harms(Arena arena, Fighter holder) {
        return rules().harmfulness.balance(isFromFoe(arena, holder)) < 0;
    }

    public boolean isGrab() {
        return rules().modifies(CombatStats.GRABBED);
    }

    /** A Grab, or a hold from afar that counts as one. */
    public boolean takesAHand() {
        return isGrab() || rules().isLabelled("grabbed");
    }
}
