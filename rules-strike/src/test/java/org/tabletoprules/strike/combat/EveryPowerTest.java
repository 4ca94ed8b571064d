package org.tabletoprules.strike.combat;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.collect.Multimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tabletoprules.core.Roll;
import org.tabletoprules.strike.combat.heroes.CombatClasses;
import org.tabletoprules.strike.combat.heroes.CombatRoles;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.combat.heroes.Perk;
import org.tabletoprules.strike.combat.heroes.Progression;
import org.tabletoprules.strike.combat.monsters.BackerMonsters;
import org.tabletoprules.strike.combat.monsters.MonsterKind;
import org.tabletoprules.strike.combat.monsters.SampleMonsters;
import org.tabletoprules.strike.combat.monsters.Titans;
import org.tabletoprules.strike.combat.monsters.UnfairEnemies;
import org.tabletoprules.strike.combat.testing.Scene;
import org.tabletoprules.strike.skill.Standing;

/** Random play over the catalogues, which goes on until every power in them has been used. */
class EveryPowerTest {
    private static final List<Integer> LEVELS = List.of(1, 5, 10);
    private static final int MOST_FIGHTS = Integer.getInteger("tries", 1500);
    private static final CombatFeature UNDEAD = CombatFeature.named("Undead");

    /** Small, so that every power soon has someone in reach. */
    private static final String FIELD = """
            A . . B . . C . . D .
            . . . . . . . . . . .
            . . = . . . . . ~ . #
            a . e b . . c . . d .
            . . . . . . . . . . .
            . . . . . . . . . . .
            """;

    private final PowerHunt hunt = new PowerHunt();
    private final Map<String, Combatant> samples = new LinkedHashMap<>();

    @Test
    void everyClassWithEveryRoleAndEverySampleMonsterUsesAllItsPowers() {
        SampleMonsters.all().stream().flatMap(kind -> kind.levels().stream()).forEach(monster -> {
            samples.put(ownerOf(monster), monster);
            // Basic Attacks are the same at every level.
            hunt.expect(ownerOf(monster), monster.level() == 2 ? monster : monster.withoutAny("basic"));
        });
        Multimap<PowerHunt.Owned, HeroBuild> holders =
                MultimapBuilder.linkedHashKeys().arrayListValues().build();
        List<HeroBuild> everyPair = new ArrayList<>();
        for (int level : LEVELS) {
            for (Progression role : CombatRoles.all()) {
                noteHolders(HeroBuild.of("Hero", CombatClasses.SIMPLIFIED, role).withLevel(level), role, holders);
                CombatClasses.all()
                        .forEach(each ->
                                everyPair.add(HeroBuild.of("Hero", each, role).withLevel(level)));
            }
            for (Progression each : CombatClasses.all()) {
                noteHolders(HeroBuild.of("Hero", each, CombatRoles.STRIKER).withLevel(level), each, holders);
            }
        }
        Lists.partition(everyPair, 4)
                .forEach(party -> skirmish(2, Lists.transform(party, HeroBuild::completedAtRandom)));
        for (int fights = 0; fights < MOST_FIGHTS && !hunt.unused().isEmpty(); fights++) {
            List<PowerHunt.Owned> left =
                    hunt.unused().stream().filter(holders::containsKey).toList();
            List<PowerHunt.Owned> sought = left.isEmpty() ? List.copyOf(holders.keySet()) : left;
            skirmish(
                    5,
                    Stream.generate(() -> hunt.any(List.copyOf(holders.get(hunt.any(sought))))
                                    .withRandomPicks())
                            .limit(4)
                            .toList());
        }
        assertThat(hunt.unused()).as("powers that were never used").isEmpty();
    }

    /** For each power on offer, a build that picks it and whatever it needs. */
    private void noteHolders(HeroBuild build, Progression owner, Multimap<PowerHunt.Owned, HeroBuild> holders) {
        List<Perk> offered = owner.at(build.level()).stream()
                .flatMap(pick -> pick.options().stream())
                .toList();
        for (Perk perk : offered) {
            HeroBuild holder = picking(build, perk, offered);
            hunt.expect(owner.name(), perk).forEach(power -> holders.put(power, holder));
        }
    }

    private static HeroBuild picking(HeroBuild build, Perk perk, List<Perk> offered) {
        return offered.stream()
                .filter(other -> perk.prerequisite().equals(Optional.of(other.name())))
                .findFirst()
                .map(needed -> picking(build, needed, offered))
                .orElse(build)
                .picking(perk.name());
    }

    private static String ownerOf(Combatant sample) {
        return "Level " + sample.level() + " " + sample.name();
    }

    /** Against two bystanders, and up to three sample monsters with a power that is yet to be used. */
    private void skirmish(int rounds, List<Roll<HeroBuild>> rolls) {
        List<HeroBuild> party = rolls.stream().map(hunt::roll).toList();
        List<MonsterKind> kinds = SampleMonsters.all().toList();
        int level = party.get(0).level();
        CombatEncounter monsters = CombatEncounter.on(FIELD)
                .withRoundLimit(rounds)
                .withMonster('d', hunt.any(kinds).goon(level).with(UNDEAD).renamed(PowerHunt.BYSTANDER))
                .withMonster('e', Scene.DUMMY.renamed(PowerHunt.BYSTANDER));
        List<String> left = hunt.unused().stream()
                .map(PowerHunt.Owned::owner)
                .filter(samples::containsKey)
                .toList();
        Map<String, List<String>> owners = new HashMap<>();
        for (char symbol : (left.isEmpty() ? "b" : "abc").toCharArray()) {
            String owner = hunt.any(left.isEmpty() ? List.copyOf(samples.keySet()) : left);
            owners.put("Monster " + symbol, List.of(owner));
            monsters = monsters.withMonster(
                    symbol, requireNonNull(samples.get(owner)).renamed("Monster " + symbol));
        }
        play(monsters, party, owners);
    }

    private void play(CombatEncounter monsters, List<HeroBuild> party, Map<String, List<String>> owners) {
        CombatEncounter encounter = monsters;
        for (int index = 0; index < party.size(); index++) {
            HeroBuild build = party.get(index);
            char symbol = (char) ('A' + index);
            String name = "Hero " + symbol;
            owners.put(name, List.of(build.heroClass().name(), build.role().name()));
            Standing standing = Standing.of(name).withActionPoints(3);
            encounter =
                    encounter.withHero(symbol, build.toCombatant().renamed(name).withStanding(standing));
        }
        hunt.play(encounter, owners);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("monsters")
    void everyNamedMonsterUsesAllItsPowers(Combatant monster) {
        hunt.expect(monster.name(), monster);
        CombatEncounter lair = CombatEncounter.on(FIELD + ". . . . . . . . . . .\n".repeat(monster.size()))
                .withRoundLimit(monster.hitPoints() > 30 ? 16 : 4)
                .withMonster('b', monster)
                .withMonster('a', SampleMonsters.STRIKER.goon(2).renamed(PowerHunt.BYSTANDER));
        for (int fights = 0; fights < MOST_FIGHTS / 10 && !hunt.unused().isEmpty(); fights++) {
            List<HeroBuild> party = Stream.generate(
                            () -> hunt.any(CombatRoles.all().toList()))
                    .limit(monster.rank() == CombatRank.STANDARD ? 2 : 4)
                    .map(role ->
                            HeroBuild.of("Hero", CombatClasses.SIMPLIFIED, role).withLevel(hunt.any(LEVELS)))
                    .map(build -> hunt.roll(build.withRandomPicks()))
                    .toList();
            play(lair, party, new HashMap<>(Map.of(monster.name(), List.of(monster.name()))));
        }
        assertThat(hunt.unused()).as("powers that were never used").isEmpty();
    }

    /** Combinotron brings its own pieces. */
    static Stream<Combatant> monsters() {
        return Streams.concat(
                BackerMonsters.companions().stream(),
                Stream.of(UnfairEnemies.SWARM_OF_BATS),
                BackerMonsters.all().stream(),
                Titans.all().stream(),
                UnfairEnemies.all(2, 4).stream());
    }
}
