// How often Policy.searching() beats the default combat policy when both sides have the same creatures, and at what cost.
// Run with: ./shell -R-Dfights=20 docs/benchmarks/mirror.jsh

int fights = Integer.getInteger("fights", 20);
var classes = CombatClasses.all().toList();
var roles = CombatRoles.all().toList();
var monsters = SampleMonsters.all().toList();

Combatant creature(boolean isHero, int number, int level) {
    return isHero
        ? HeroBuild.of("Hero", classes.get(number % classes.size()), roles.get((number + level) % roles.size())).withLevel(level).toCombatant()
        : monsters.get((number + level) % monsters.size()).at(level);
}

Fight mirror(boolean isHero, int party, int level) {
    var encounter = CombatEncounter.on("""
        . A . . = . . . . = . . a .
        . . . . = . . . . = . . . .
        . B . . . . # # . . . . b .
        . . . . . . . . . . . . . .
        . C . . . ~ . . ~ . . . c .
        . . . . . . . . . . . . . .
        . D . . # . . . . # . . d .
        . . . . . . . . . . . . . .
        """);
    for (int place = 0; place < 4; place++) {
        var twin = creature(isHero, 4 * party + place, level);
        encounter = encounter.withHero((char) ('A' + place), twin).withMonster((char) ('a' + place), twin);
    }
    return encounter.start();
}

double cpuSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
}

// The search plays each side in turn. The time is the whole process's, with the compiler's and the collector's.
void measure(String name, boolean isHero) {
    double wins = 0;
    double began = cpuSeconds();
    for (int party = 0; party < 3; party++) {
        var start = mirror(isHero, party, 2 + 4 * party);
        Policy<Fight> search = Policy.searching();
        Policy<Fight> usual = CombatPolicy.standard();
        wins += start.simulation(search.withSeat(Seat.GAME_MASTER, usual)).run(fights).rateOf(Fight.HEROES_WIN).value();
        wins += start.simulation(usual.withSeat(Seat.GAME_MASTER, search)).withFirstSeed(fights).run(fights).rateOf(Fight.MONSTERS_WIN).value();
    }
    System.out.printf(Locale.ROOT, "%s: the search wins %.0f%% of %d fights, at %.1f s of CPU each%n",
        name, 100 * wins / 6, 6 * fights, (cpuSeconds() - began) / 6 / fights);
}

measure("Monsters", false);
measure("Heroes", true);
