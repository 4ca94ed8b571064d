// How fast Strike! fights simulate, how that grows with their size, and how the default policy does against chance.
// Run with: ./shell docs/benchmarks/encounters.jsh

var clock = java.lang.management.ManagementFactory.getThreadMXBean();

Combatant hero(int number) {
    var heroClass = List.of(CombatClasses.ARCHER, CombatClasses.SIMPLIFIED, CombatClasses.NECROMANCER).get(number % 3);
    return HeroBuild.of("Hero", heroClass, CombatRoles.all().toList().get((number + 1) % 5)).withLevel(2).toCombatant();
}

Combatant monster(int number) {
    return List.of(SampleMonsters.SNIPER, SampleMonsters.STRIKER, SampleMonsters.LEADER, SampleMonsters.BRAWLER).get(number).at(2);
}

// Each band holds four a side, so that a larger fight is no more crowded. The band is its own mirror image.
CombatEncounter field(int bands, IntFunction<Combatant> left, IntFunction<Combatant> right) {
    var encounter = CombatEncounter.on("""
        A . . = . . . . = . . a
        . . . = . . . . = . . .
        . B . . . # # . . . b .
        . . . . . . . . . . . .
        . C . . ~ . . ~ . . c .
        D . . # . . . . # . . d
        """.repeat(bands));
    for (int number = 0; number < 4; number++) {
        encounter = encounter.withHero((char) ('A' + number), left.apply(number)).withMonster((char) ('a' + number), right.apply(number));
    }
    return encounter;
}

// CPU time of one thread, which other programs disturb less than they do the time on the wall.
void timeFights(Fight start, int fights) {
    var times = Collections.synchronizedList(new ArrayList<Long>());
    var result = start.simulation(CombatPolicy.standard()).counting("clock", last -> times.add(clock.getCurrentThreadCpuTime())).withThreads(1).run(fights + 1);
    double millis = (times.get(fights) - times.get(0)) / 1e6 / fights;
    double rounds = result.estimate("rounds").value();
    int creatures = start.creatures().size();
    System.out.printf("%2d creatures: %.1f ms of CPU a fight, %.1f rounds, %.2f ms a creature a round%n", creatures, millis, rounds, millis / creatures / rounds);
}

double processSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
}

var four = field(1, number -> hero(number), number -> monster(number));
for (String pass : List.of("cold", "warm")) {
    long began = System.nanoTime();
    double used = processSeconds();
    four.simulate(1000);
    System.out.printf("1,000 fights of 4 against 4, %s: %.1f s on the wall, %.1f s of CPU%n", pass, (System.nanoTime() - began) / 1e9, processSeconds() - used);
}

for (int bands : List.of(1, 2, 4, 8)) {
    timeFights(field(bands, number -> hero(number), number -> monster(number)).start(), 240 / bands);
}

void mirror(String name, IntFunction<Combatant> team) {
    var start = field(1, team, team).start();
    var asHeroes = start.simulation(CombatPolicy.standard().withSeat(Seat.GAME_MASTER, Policy.random())).run(100);
    var asMonsters = start.simulation(Policy.random().withSeat(Seat.GAME_MASTER, CombatPolicy.standard())).run(100);
    println("Mirror of " + name + ": the default policy beats chance in " + asHeroes.rateOf(Fight.HEROES_WIN)
            + " from the left and " + asMonsters.rateOf(Fight.MONSTERS_WIN) + " from the right");
}

mirror("heroes", number -> hero(number));
mirror("monsters", number -> monster(number));
