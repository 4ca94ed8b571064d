package org.tabletoprules.strike.combat.monsters.words;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import java.util.stream.Stream;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CommonPowers;
import org.tabletoprules.strike.combat.FeatureEffects;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.text.CardText;
import org.tabletoprules.strike.combat.words.HelpfulEffect;

/** What a Power Thief needs. */
public final class ThiefWords {
    private ThiefWords() {}

    @Word(id = "copy-power", doc = "Gives creatures the power at hand, for the encounter.")
    public record CopyPower(@Key("who") Who who) implements HelpfulEffect {
        @Override
        public boolean canAffect(Arena arena, Scope scope, Fighter thief) {
            CombatPower seen = scope.incident().power();
            // A power that nobody has is only a part of another, as the flames are of a breath.
            return seen != null
                    && !knows(thief, plain(arena, scope))
                    && arena.creatures.stream().anyMatch(other -> hasId(other, seen));
        }

        @Override
        public void affect(Arena arena, Scope scope, Fighter thief) {
            CombatPower stolen = namedApart(thief, plain(arena, scope));
            CombatFeature copy = CombatFeature.named("Knows " + stolen.name()).granting(stolen);
            arena.then(FeatureEffects.give(Who.TARGET, copy, Lasting.encounter()), scope.aimedAt(thief.index));
        }

        @Override
        public String text() {
            return who.text() + " can use that power too, for the encounter";
        }
    }

    /** What a stance, a Role Boost or a Time Shift makes of a power is no part of it. A variant's id extends its original's. */
    private static CombatPower plain(Arena arena, Scope scope) {
        CombatPower seen = requireNonNull(scope.incident().power());
        Fighter user = arena.get(scope.incident().actor());
        // A companion may be carrying out its master's power.
        Fighter owner = hasId(user, seen) || user.master == Scope.NOBODY ? user : arena.get(user.master);
        return plainPowers(owner)
                .filter(own -> (seen.id() + "-").startsWith(own.id() + "-"))
                .reduce((earlier, later) -> earlier.id().length() > later.id().length() ? earlier : later)
                .orElse(seen);
    }

    private static Stream<CombatPower> plainPowers(Fighter creature) {
        return Streams.concat(
                CommonPowers.of(creature.sheet.rank()).stream(),
                creature.sheet.powers().stream(),
                creature.profile.held.stream().flatMap(held -> held.rules().powers.stream()));
    }

    private static Stream<CombatPower> allPowers(Fighter creature) {
        return Stream.concat(plainPowers(creature), creature.profile.repertoire.powers.stream());
    }

    private static boolean hasId(Fighter creature, CombatPower power) {
        return creature.profile.repertoire.byId.containsKey(power.id());
    }

    /** Everyone's Basic Attack is the same power, whatever its figures. */
    private static boolean knows(Fighter thief, CombatPower power) {
        boolean isCommon = Stream.of(CombatRank.values())
                .flatMap(rank -> CommonPowers.of(rank).stream())
                .anyMatch(common -> common.id().equals(power.id()));
        return isCommon ? hasId(thief, power) : allPowers(thief).anyMatch(own -> isSame(own, power));
    }

    /** Compares cards, since two builds of one power need not be equal objects. */
    private static boolean isSame(CombatPower one, CombatPower other) {
        return (one.isTagged(other.id()) || other.isTagged(one.id()))
                && CardText.terms(one).equals(CardText.terms(other))
                && CardText.lines(one).equals(CardText.lines(other));
    }

    /** A second Pin Down is Pin Down 2. Its old id stays as a tag, for the rules that name it. */
    private static CombatPower namedApart(Fighter thief, CombatPower power) {
        CombatPower named = power;
        for (int number = 2; isTaken(thief, named); number++) {
            named = power.tagged(power.id()).withId(power.id() + "-" + number).withName(power.name() + " " + number);
        }
        return named;
    }

    private static boolean isTaken(Fighter thief, CombatPower power) {
        return allPowers(thief)
                .anyMatch(own -> own.id().equals(power.id()) || own.name().equals(power.name()));
    }
}
