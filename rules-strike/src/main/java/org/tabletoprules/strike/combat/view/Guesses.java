package org.tabletoprules.strike.combat.view;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.engine.Innate;
import org.tabletoprules.strike.combat.engine.Roster;
import org.tabletoprules.strike.combat.engine.Secrets;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Counts;
import org.tabletoprules.strike.combat.state.FeatureRules;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.HeldFeature;
import org.tabletoprules.strike.combat.state.Profile;

/** Makes a monster as the players know it: what {@link Secrets} keeps from them is left out, and its Hit Points are a guess. */
public final class Guesses {
    private Guesses() {}

    /** All that the guess at a stat block depends on, beside the features that the monster holds. */
    private record Clues(
            Combatant whole, Counts counters, boolean knowsTraits, boolean knowsPowers, int hitPoints, int level) {}

    /** A stat block as the players know it. It takes long to make, so a {@link Profile} keeps the last. */
    private static final class Block {
        private final Clues clues;
        private final Combatant sheet;
        private final Profile profile;

        private Block(Arena arena, Fighter monster, Clues clues) {
            Combatant whole = monster.sheet;
            List<CombatFeature> unknown = whole.features().stream()
                    .filter(trait -> Secrets.isSecret(trait) || !Secrets.isKnown(arena, monster, trait))
                    .toList();
            List<HeldFeature> held = monster.profile.held.stream()
                    .filter(each -> !each.isInnate() || !unknown.contains(each.feature()))
                    .toList();
            int fromFeatures =
                    held.stream().mapToInt(each -> each.rules().hitPoints).sum();
            this.clues = clues;
            this.sheet = Combatant.of(
                            whole.name(),
                            whole.rank(),
                            Ints.constrainToRange(clues.hitPoints - fromFeatures, 1, 10_000))
                    .withLevel(clues.level)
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
            this.profile = Innate.profileOf(sheet).withHeld(held);
        }
    }

    /** A copy for a view. It depends on nothing that the players do not know. */
    public static Fighter of(Arena arena, Fighter monster) {
        Combatant whole = monster.sheet;
        boolean isExact = Secrets.isKnown(arena, monster, Secrets.Fact.HIT_POINTS);
        Clues clues = new Clues(
                whole,
                monster.counters,
                Secrets.isKnown(arena, monster, Secrets.Fact.TRAITS),
                Secrets.isKnown(arena, monster, Secrets.Fact.POWERS),
                isExact ? monster.maxHitPoints() : likelyHitPoints(arena, monster),
                isExact ? whole.level() : Roster.partyLevel(arena));
        Block block = monster.profile.lastGuess instanceof Block last && last.clues.equals(clues)
                ? last
                : new Block(arena, monster, clues);
        monster.profile.lastGuess = block;

        Fighter known = new Fighter(monster);
        known.sheet = block.sheet;
        known.profile = block.profile;
        SortedMap<String, Integer> counters = new TreeMap<>(monster.counters.toMap());
        if (!clues.knowsTraits) {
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
