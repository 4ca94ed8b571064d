// How fast Strike! fights simulate, and how that grows with their size. benchmarks/fights compares two commits by it.
// Run with: ./shell docs/benchmarks/encounters.jsh

var classes = CombatClasses.all().toList();
var roles = CombatRoles.all().toList();
var monsters = SampleMonsters.all().toList();

// Each band holds four a side, so that a larger fight is no more crowded.
CombatEncounter field(int bands, int party, int level) {
    var encounter = CombatEncounter.on("""
        A . . = . . . . = . a . .
        . . . = . . . . = . . . .
        . B . . . # # . . b . . .
        . . . . . . . . . . . . .
        . C . . ~ . . ~ . . . c .
        . . . . . . . . . . . . .
        D . . # . . . . # . d . .
        . . . . . . . . . . . . .
        """.repeat(bands));
    for (int place = 0; place < 4; place++) {
        int number = 4 * party + place;
        var hero = HeroBuild.of("Hero", classes.get(number % classes.size()), roles.get((number + level) % roles.size()));
        encounter = encounter.withHero((char) ('A' + place), hero.withLevel(level).toCombatant())
            .withMonster((char) ('a' + place), monsters.get((number + level) % monsters.size()).at(level));
    }
    return encounter;
}

// Three parties, which have every Class between them, at levels 2, 6 and 10.
var mixed = IntStream.range(0, 9).mapToObj(number -> field(1, number % 3, 2 + 4 * (number / 3))).toList();

SimulationResult run(CombatEncounter encounter, int fights, int threads) {
    return encounter.start().simulation(CombatPolicy.standard()).withThreads(threads).withProgress((done, all) -> {}).run(fights);
}

double millis(Runnable work) {
    long began = System.nanoTime();
    work.run();
    return (System.nanoTime() - began) / 1e6;
}

double quickest(Runnable work) {
    return IntStream.range(0, 5).mapToDouble(pass -> millis(work)).min().orElseThrow();
}

void report(String what, double millis) {
    System.out.printf(Locale.ROOT, "%s\t%.3f ms%n", what, millis);
}

report("A fight, of the first 1,000", millis(() -> mixed.forEach(encounter -> run(encounter, 112, 2))) / 1008);

// On one thread, which leaves the other core to the compiler.
for (double warm = 0; warm < 30_000; ) warm += millis(() -> mixed.forEach(encounter -> run(encounter, 20, 1)));
for (int level = 0; level < 3; level++) {
    var three = mixed.subList(3 * level, 3 * level + 3);
    report("A fight at level " + (2 + 4 * level) + ", steady", quickest(() -> three.forEach(encounter -> run(encounter, 100, 1))) / 300);
}

for (int bands : List.of(1, 8)) {
    var three = IntStream.range(0, 3).mapToObj(party -> field(bands, party, 2)).toList();
    double rounds = three.stream().mapToDouble(encounter -> run(encounter, 80 / bands, 1).estimate("rounds").value()).sum();
    report("A creature's round, of " + 8 * bands, quickest(() -> three.forEach(encounter -> run(encounter, 80 / bands, 1))) / (80 * 8 * rounds));
}
