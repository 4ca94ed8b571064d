package org.tabletoprules.strike.combat.engine;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;

/** Makes a monster as the players know it: what {@link Secrets} keeps from them is left out, and its Hit Points are a guess. */
public final class Guesses {
    private Guesses() {}

    /** A copy for a view. It depends on nothing that the players do not know. */
    public static Fighter of(Arena arena, Fighter monster) {
        Combatant whole = Roster.sheetOf(monster);
        List<CombatFeature> unknown = whole.features().stream()
                .filter(trait -> Secrets.isSecret(trait) || !Secrets.isKnown(arena, monster, trait))
                .toList();
        List<HeldFeature> held = monster.profile.held.stream()
                .filter(each -> !each.isInnate() || !unknown.contains(each.feature()))
                .toList();
        boolean isExact = Secrets.isKnown(arena, monster, Secrets.Fact.HIT_POINTS);
        int most = isExact ? monster.maxHitPoints() : likelyHitPoints(arena, monster);
        int fromFeatures =
                held.stream().mapToInt(each -> each.rules().hitPoints).sum();
        Combatant sheet = Combatant.of(
                        whole.name(), whole.rank(), Ints.constrainToRange(most - fromFeatures, 1, 10_000))
                .withLevel(isExact ? whole.level() : Roster.partyLevel(arena))
                .withSpeed(whole.speed())
                .withSize(whole.size())
                .actingOn(Ints.toArray(whole.initiative()))
                .withFeatures(whole.features().stream()
                        .filter(trait -> !unknown.contains(trait))
                        .toList())
                .withPowers(Stream.concat(
                                whole.powers().stream(),
                                unknown.stream()
                                        .filter(trait -> !Secrets.isSecret(trait))
                                        .flatMap(trait -> FeatureRules.of(trait).powers.stream()))
                        .filter(power -> Secrets.isKnown(arena, monster, power))
                        .toList());

        Fighter known = new Fighter(monster);
        known.sheet = sheet;
        known.profile = Innate.profileOf(sheet).withHeld(held);
        SortedMap<String, Integer> counters = new TreeMap<>(monster.counters.toMap());
        if (!Secrets.isKnown(arena, monster, Secrets.Fact.TRAITS)) {
            counters.keySet().removeAll(Counter.startingWith(whole).keySet());
        }
        if (!isExact) {
            int damage = Secrets.damageTaken(monster);
            known.hitPoints = monster.isDown()
                    ? 0
                    : damage > 0 && whole.rank() == CombatRank.GOON ? 1 : Math.max(1, known.maxHitPoints() - damage);
            counters.put(Secrets.GUESSED.id(), 1);
        }
        known.counters = Counts.of(counters);
        return known;
    }

    /** About what its rank has at the heroes' level, moved as far as the damage taken and being Bloodied or not demand. */
    private static int likelyHitPoints(Arena arena, Fighter monster) {
        int standard = 8 + 2 * Roster.partyLevel(arena);
        int usual = switch (monster.sheet.rank()) {
            case OBJECT, STOOGE -> 1;
            case GOON -> standard / 2;
            case STANDARD, HERO -> standard;
            case ELITE -> 2 * standard;
            case CHAMPION, TITAN -> 4 * standard;
        };
        int damage = Secrets.damageTaken(monster);
        if (damage == 0 || monster.sheet.rank() == CombatRank.GOON) {
            return usual;
        }
        return monster.isBloodied()
                ? Ints.constrainToRange(usual, damage + 1, 2 * damage)
                : Math.max(usual, 2 * damage + 1);
    }
}
