// How near the default policies and Policy.searching() come to best play, and how fast each game simulates.
// Run with: ./shell docs/benchmarks/policies.jsh

var clock = java.lang.management.ManagementFactory.getThreadMXBean();

// Conflicts

// Drawn at random, so that no policy was fitted to them.
TeamConflict conflict(int seed) {
    var random = new SplittableRandom(seed);
    int size = 1 + random.nextInt(4);
    var members = new ArrayList<ConflictMember>();
    for (int number = 1; number <= size; number++) {
        members.add(random.nextInt(4) == 0 ? ConflictMember.unskilled("P" + number) : ConflictMember.skilled("P" + number));
    }
    var traits = new ArrayList<>(ConflictTraits.all().toList());
    var opposition = ConflictSide.ofScores(size + random.nextInt(3), size + random.nextInt(3));
    for (int left = random.nextInt(4); left > 0; left--) {
        opposition = opposition.plusTraits(traits.remove(random.nextInt(traits.size())));
    }
    var rules = random.nextInt(5) == 0 ? ConflictRules.standard().withRoundLimit(3 + random.nextInt(4)) : ConflictRules.standard();
    return TeamConflict.between(ConflictSide.ofMembers(members), opposition, rules);
}

double cleanWins(TeamConflict conflict, Policy<TeamConflict> policy) {
    return Simulation.of(conflict, policy).counting("clean", last -> last.outcome().orElseThrow().isCleanWin()).run(4_000).estimate("clean").value();
}

// Those that are slow to solve are left out. A search plays the solver's answer in the rest, so it needs no effort for trials.
void conflicts(int firstSeed, int endSeed) {
    var usualGaps = new DoubleSummaryStatistics();
    var searchGaps = new DoubleSummaryStatistics();
    for (int seed = firstSeed; seed < endSeed; seed++) {
        var conflict = conflict(seed);
        ConflictSolution best;
        try {
            best = conflict.solve(ConflictOutcome::isCleanWin, Limits.standard().withOddsWork(200_000_000));
        } catch (LimitException tooLarge) {
            continue;
        }
        double usualGap = 100 * (best.chance() - cleanWins(conflict, conflict.defaultPolicy()));
        double searchGap = 100 * (best.chance() - cleanWins(conflict, Policy.searching(1)));
        usualGaps.accept(usualGap);
        searchGaps.accept(searchGap);
        System.out.printf("%d against %s: %s; the default is %.1f points short, a search %.1f%n",
                conflict.players().members().size(), conflict.opposition(), best, usualGap, searchGap);
    }
    System.out.printf("%d conflicts, on average and at most: the default is %.1f and %.1f points short, a search %.1f and %.1f%n",
            usualGaps.getCount(), usualGaps.getAverage(), usualGaps.getMax(), searchGaps.getAverage(), searchGaps.getMax());
}

// Two teams

var teams = TeamConflict.between(ConflictSide.ofSkilled(3),
        ConflictSide.ofMembers(Stream.of("Ada", "Ben", "Cy").map(ConflictMember::skilled).toList()).renamed("Rivals"));

void twoTeams() {
    for (Policy<TeamConflict> rival : List.of(
            teams.defaultPolicy(),
            Policy.<TeamConflict>firstOption(),
            ConflictPolicies.repeating(ConflictActions.PROGRESS, ConflictActions.BLOCK, ConflictActions.ALL_OUT_EFFORT))) {
        var result = Simulation.of(teams, rival.withSeat(teams.seat("Players"), teams.defaultPolicy())).run(1_000);
        println("Two teams, the default against " + rival + ": wins " + result.rateOf("win") + ", loses " + result.rateOf("loss"));
    }
}

// Chases

Chase chase(SkillRoll runner, int chasers, ChaseRules rules) {
    return Chase.between(List.of(ChaseVehicle.of("Runner", runner)),
            IntStream.rangeClosed(1, chasers).mapToObj(number -> ChaseVehicle.of("Car " + number, SkillRoll.skilled())).toList(), rules);
}

// Exact: the policy takes one seat, and the solver's strategy the other.
void chases() {
    var rules = ChaseRules.standard();
    var chases = ImmutableMap.of(
            "plain", chase(SkillRoll.skilled(), 1, rules),
            "an unskilled Runner", chase(SkillRoll.unskilled(), 1, rules),
            "two Chasers", chase(SkillRoll.skilled(), 2, rules),
            "Danger Level 1", chase(SkillRoll.skilled(), 1, rules.withDangerLevel(1)),
            "a trap", chase(SkillRoll.skilled(), 1, rules.withTrap()));
    chases.forEach((name, chase) -> {
        var best = chase.solve();
        for (Policy<Chase> policy : List.of(chase.defaultPolicy(), Policy.<Chase>searching())) {
            var lost = Stream.of(Chase.RUNNERS, Chase.CHASERS).map(seat -> 100 * Math.abs(best.runnersChance()
                    - chase.playedBy(best.policy().withSeat(seat, policy)).odds().probabilityOf(Chase::runnersGotAway).doubleValue()));
            System.out.printf("Chase with %s, %s: %s%n", name, policy, "%.1f points short as Runners, %.1f as Chasers".formatted(lost.toArray()));
        }
    });
}

// Speed

// CPU time of one thread in the last of three passes.
<G extends Game<G>> void time(String name, G game) {
    int runs = 1_000;
    var times = Collections.synchronizedList(new ArrayList<Long>());
    Simulation.of(game, game.defaultPolicy()).counting("clock", last -> times.add(clock.getCurrentThreadCpuTime())).withThreads(1).run(3 * runs + 1);
    System.out.printf("%s: %.2f ms of CPU a run%n", name, (times.get(3 * runs) - times.get(2 * runs)) / 1e6 / runs);
}

void speed() {
    time("Team Conflict", TeamConflict.between(ConflictSide.ofSkilled(3), ConflictSide.ofScores(3, 3).plusTraits(ConflictTraits.ATTRITION)));
    time("Two teams", teams);
    time("Chase", chase(SkillRoll.skilled(), 1, ChaseRules.standard()));
    time("Hunters, Inc. fight", HuntFight.of(
            HuntCharacter.hunter("Joe", 4, 3, 2).withSkill("Firearms", 3).armedWith(HuntGear.SHOTGUN),
            HuntCharacter.hunter("Ann", 3, 3, 3).withSkill("Melee", 2).armedWith(HuntGear.STAKE).withWillpower(2),
            HuntCharacter.hunter("Bo", 2, 3, 4).withSkill("Firearms", 1).armedWith(HuntGear.PISTOL).withWillpower(2),
            HuntCharacter.vampire("Count", 7, 4, 4).withSkill("Brawling", 4).withActionsPerTurn(4)));
    var motw = MonsterOfTheWeek.GAME;
    time("Monster of the Week fight", motw.table(
            motw.character("Iris", 0, 1, 0, 2, -1).withGear("Sword (2-harm hand)"),
            motw.character("Owen", 0, 2, 1, 0, 0).withGear("Bat (1-harm hand)"),
            MotwThreat.of("Beast", MotwThreatType.BEAST).withCapacity(10).plusAttacks("Bite (3-harm hand)").sheet()).asFight());
}

speed();
chases();
twoTeams();
conflicts(2000, 2015);
