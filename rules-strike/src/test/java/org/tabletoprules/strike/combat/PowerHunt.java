package org.tabletoprules.strike.combat;

import com.google.common.collect.ImmutableListMultimap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.Roller;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.strike.combat.engine.Innate;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.testing.FightLaws;

/** Plays fights at random, and crosses off the powers that are used in them. */
final class PowerHunt {
    /** A power, under the name of the Class, Role or monster that has it. */
    record Owned(String owner, String power) {
        @Override
        public String toString() {
            return owner + ": " + power;
        }
    }

    /** The name for creatures whose own powers are not being looked for. */
    static final String BYSTANDER = "Bystander";

    /** What must be picked first, for the powers at the end of a chain that random play seldom puts together. */
    private static final ImmutableListMultimap<String, String> LEADS = ImmutableListMultimap.<String, String>builder()
            .putAll("Pull Tether", "Trick Arrow", "Tether Shot", "Effect")
            .putAll("Wake", "Soporific Decree", "Effect")
            .putAll("Charging", "Charge")
            .build();

    /** These need a scene that random play hardly ever sets up, and have tests of their own. */
    private static final Set<String> STAGED = Set.of("Take Off", "Devour", "Lend Attack Action");

    private static final Pattern STANCE = Pattern.compile("(?!Knows ).* Style");
    private static final String BECOME = "Become the ";

    private final Random random = new Random(Long.getLong("seed", 1));
    private final Set<Owned> unused = new LinkedHashSet<>();

    /** Notes the powers and stances in some content, and returns them. */
    List<Owned> expect(String owner, Object content) {
        Inventory inventory = Inventory.of(content);
        Stream<String> stances = inventory.featureNames().stream()
                .filter(name -> STANCE.matcher(name).matches());
        List<Owned> powers = Stream.concat(inventory.powerNames().stream().flatMap(Inventory::namesIn), stances)
                .filter(name -> !STAGED.contains(name))
                .map(name -> new Owned(owner, name))
                .toList();
        unused.addAll(powers);
        return powers;
    }

    Set<Owned> unused() {
        return unused;
    }

    <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    <T> T roll(Roll<T> roll) {
        return roll.roll(Roller.seeded(random.nextLong()));
    }

    /**
     * Plays a round, and more for as long as anyone present has a power that is yet to be used. {@code owners} gives, by
     * a combatant's name, whose powers it has.
     */
    void play(CombatEncounter encounter, Map<String, List<String>> owners) {
        List<String> present = owners.values().stream().flatMap(List::stream).toList();
        Fight fight = encounter.start();
        do {
            int round = fight.round();
            Set<String> wanted = wantedBy(present);
            Playthrough<Fight> played = Playthrough.seeded(fight, random.nextLong())
                    .playedBy((view, choice) -> choose(view, choice, wanted), now -> now.round() > Math.max(1, round));
            fight = played.game();
            FightLaws.check(fight);
            for (FightEvents.PowerUsed use : played.events(FightEvents.PowerUsed.class)) {
                for (String owner : ownersOf(fight, use, owners, present)) {
                    Inventory.namesIn(use.power()).forEach(name -> unused.remove(new Owned(owner, name)));
                }
            }
            for (FightEvents.StatusGained gain : played.events(FightEvents.StatusGained.class)) {
                if (STANCE.matcher(gain.status()).matches()) {
                    present.forEach(owner -> unused.remove(new Owned(owner, gain.status())));
                }
            }
        } while (fight.aftermath().isEmpty() && !wantedBy(present).isEmpty());
    }

    private Set<String> wantedBy(List<String> present) {
        return unused.stream()
                .filter(each -> present.contains(each.owner))
                .map(Owned::power)
                .collect(Collectors.toSet());
    }

    /** A summoned creature's powers are its master's. One that was gained in the fight could come from anyone. */
    private static List<String> ownersOf(
            Fight fight, FightEvents.PowerUsed use, Map<String, List<String>> owners, List<String> anyone) {
        for (Fighter creature : fight.arena.creatures) {
            if (creature.name().equals(use.creature())
                    && Innate.profileOf(creature.sheet).powers.stream()
                            .anyMatch(power -> power.isTagged(use.cause()))) {
                return creature.master == Scope.NOBODY
                        ? owners.getOrDefault(creature.name(), isBystander(creature) ? List.of() : anyone)
                        : owners.getOrDefault(fight.arena.get(creature.master).name(), anyone);
            }
        }
        return anyone;
    }

    private static boolean isBystander(Fighter creature) {
        return creature.name().startsWith(BYSTANDER);
    }

    /** Takes a power that is yet to be used when it can, or else what leads to one. A quarter of the rest is sensible. */
    private Roll<Answer> choose(Fight view, Choice choice, Set<String> wanted) {
        Optional<ChoiceOption> sought = offering(choice, wanted)
                .or(() -> offering(
                        choice, wanted.stream().flatMap(PowerHunt::leadsTo).collect(Collectors.toSet())));
        // Not every time, since a power that is picked may come to nothing and be offered again.
        if (sought.isPresent() && random.nextInt(8) > 0) {
            return Roll.constant(choice.answer(sought.get().id()));
        }
        if (choice.trigger().isPresent() && random.nextBoolean()) {
            return Roll.constant(choice.answer(ChoiceOption.YES.id()));
        }
        return (random.nextInt(4) > 0 ? Policy.<Fight>random() : CombatPolicy.standard()).choose(view, choice);
    }

    private Optional<ChoiceOption> offering(Choice choice, Set<String> names) {
        List<ChoiceOption> options = names.isEmpty() || choice.fewest() > 1
                ? List.of()
                : choice.options().stream()
                        .filter(option -> Inventory.namesIn(option.label()).anyMatch(names::contains))
                        .toList();
        return options.isEmpty() ? Optional.empty() : Optional.of(any(options));
    }

    private static Stream<String> leadsTo(String power) {
        return power.startsWith(BECOME)
                ? Stream.of(power.substring(BECOME.length()) + "'s Transformation", "Resume Normal Form", "Charge")
                : LEADS.get(power).stream();
    }
}
