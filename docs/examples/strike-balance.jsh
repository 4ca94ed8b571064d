// Measures the balance of Strike! combat: every Class with every Role, and the claims that its book makes.
// The default is a glance. For a study: ./shell -R-Dfights=200 -R-Dlevel=6 docs/examples/strike-balance.jsh
// With -R-Dpolicy=searching both sides look ahead. That is far slower, so it tests the claims alone.

int fights = Integer.getInteger("fights", 3);
int level = Integer.getInteger("level", 2);
boolean searches = "searching".equals(System.getProperty("policy"));
Policy<Fight> policy = searches ? Policy.searching() : CombatPolicy.standard();

var field = CombatEncounter.on("""
    A . . . . . ~ ~ . . . a . .
    . . . = . . . . . . . . . .
    . B . = . . # . . . b . . .
    . . . . . . # . . . . . . .
    . C . . ~ . . . = . c . . .
    . . . # ~ . . . = . . . . .
    D . . . . . . . . . . d . .
    . . . . . . . . . . . . . .
    """).withHouseRule(CombatVariants.OPEN_STAT_BLOCKS);
var classes = CombatClasses.all().toList();
var roles = CombatRoles.all().toList();

// A hero with random picks and Feats, of one of these Classes and one of these Roles.
Roll<Combatant> hero(List<Progression> anyClass, List<Progression> anyRole) {
    return Roll.oneOf(anyClass)
        .combine(Roll.oneOf(anyRole), (heroClass, role) -> HeroBuild.of("Hero", heroClass, role).withLevel(level))
        .flatMap(HeroBuild::completedAtRandom)
        .map(HeroBuild::toCombatant);
}

Roll<Combatant> standard(int monsterLevel) {
    return Roll.oneOf(SampleMonsters.all().toList()).map(kind -> kind.at(monsterLevel));
}

var traits = MonsterTraits.all().toList().stream().filter(trait -> trait.points() > 0).toList();
var tierTwo = List.of(TieredEffect.of(Statuses.WEAKENED), TieredEffect.of(Statuses.IMMOBILIZED), TieredEffect.ofSaveEnds(Statuses.SLOWED));
var tierFour = List.of(TieredEffect.of(Statuses.RESTRAINED), TieredEffect.of(Statuses.PANICKED), TieredEffect.ofSaveEnds(Statuses.DAZED));

// Random traits, until the monster's points come to the level.
Roll<MonsterDesign> withTraits(MonsterDesign design) {
    var affordable = traits.stream().filter(trait -> !design.traits().contains(trait) && design.points() + trait.points() <= level).toList();
    return affordable.isEmpty() ? Roll.constant(design) : Roll.oneOf(affordable).flatMap(trait -> withTraits(design.with(trait)));
}

// Built the precise way, with the strongest At-Will and Encounter Power that cost no points.
Roll<Combatant> precise = Roll.oneOf(List.of(Targeting.melee(), Targeting.meleeOrRanged(5), Targeting.ranged(10)))
    .flatMap(reach -> Roll.oneOf(tierTwo).combine(Roll.oneOf(tierFour), (usual, special) ->
        MonsterDesign.named("Monster", CombatRank.STANDARD).withAtWill("Blow", reach, usual).withEncounterPower("Great Blow", reach, special)))
    .combine(Roll.oneOf(MissTriggers.all().toList()), MonsterDesign::withMissTrigger)
    .flatMap(design -> withTraits(design))
    .map(MonsterDesign::toCombatant);

SimulationResult fight(CombatEncounter encounter, long seed) {
    Function<Fight, CombatAftermath> after = last -> last.aftermath().orElseThrow();
    return Simulation.of(encounter.start(), policy)
        .counting("won", last -> after.apply(last).concession().isPresent())
        .counting("total victory", last -> after.apply(last).concession().equals(Optional.of(Concession.NONE)))
        .counting("extreme", last -> after.apply(last).concession().map(Concession.NONE::equals).orElse(true))
        .counting("undecided", last -> after.apply(last).ending().equals(Fight.UNDECIDED))
        .counting("hero Taken Out", last -> last.creature("B").presence() == Presence.TAKEN_OUT)
        .averaging("Strikes", last -> after.apply(last).teamStrikes())
        .averaging("rounds", Fight::round)
        .withProgress((done, all) -> {})
        .withFirstSeed(seed)
        .run(1);
}

var seeds = new java.util.concurrent.atomic.AtomicLong();

// Each fight has a fresh party and fresh monsters.
SimulationResult study(Roll<Combatant> hero, int heroes, Roll<Combatant> monster, int monsters, int runs) {
    Roll<CombatEncounter> encounter = hero.repeat(heroes).combine(monster.repeat(monsters), (party, foes) -> {
        CombatEncounter placed = field;
        for (int i = 0; i < heroes; i++) placed = placed.withHero("BCAD".charAt(i), party.get(i));
        for (int i = 0; i < monsters; i++) placed = placed.withMonster("bcad".charAt(i), foes.get(i));
        return placed;
    });
    long first = seeds.getAndAdd(runs);
    return LongStream.range(first, first + runs).parallel()
        .mapToObj(seed -> fight(encounter.roll(Roller.seeded(~seed)), seed))
        .reduce(SimulationResult::plus)
        .orElseThrow();
}

double mean(SimulationResult result, String measure) {
    return result.estimate(measure).value();
}

String cell(SimulationResult result) {
    return String.format(Locale.ROOT, "%4.0f%% %4.1f %4.1f", 100 * mean(result, "won"), mean(result, "Strikes"), mean(result, "rounds"));
}

void row(String label, Stream<String> cells) {
    println(String.format("%-14s", label) + cells.map(text -> String.format("%17s", text)).collect(Collectors.joining()));
}

void table() {
    var byRole = new LinkedHashMap<Progression, SimulationResult>();
    println("Four level " + level + " heroes of one Class and Role against four sample monsters, " + fights + " fights a cell.");
    println("Each cell: fights won, the team's Strikes, rounds.\n");
    row("", Stream.concat(roles.stream().map(Progression::name), Stream.of("all")));
    for (Progression heroClass : classes) {
        var cells = new ArrayList<SimulationResult>();
        for (Progression role : roles) {
            var result = study(hero(List.of(heroClass), List.of(role)), 4, standard(level), 4, fights);
            cells.add(result);
            byRole.merge(role, result, SimulationResult::plus);
        }
        cells.add(cells.stream().reduce(SimulationResult::plus).orElseThrow());
        row(heroClass.name(), cells.stream().map(result -> cell(result)));
    }
    row("all", byRole.values().stream().map(result -> cell(result)));
}

if (!searches) table();

var anyone = hero(classes, roles);
int runs = 4 * fights;
var even = study(anyone, 4, standard(level), 4, runs);

// A figure and its 95% interval.
record Figure(double value, double low, double high) {
    static Figure of(SimulationResult result, String measure) {
        Estimate estimate = result.estimate(measure);
        return new Figure(estimate.value(), estimate.low(), estimate.high());
    }
    Figure minus(Figure other, double times) {
        double gap = value - times * other.value;
        return new Figure(gap, gap - Math.hypot(value - low, times * (other.high - other.value)),
            gap + Math.hypot(high - value, times * (other.value - other.low)));
    }
}

// The book gives words, not numbers, so each claim names the range that it is taken to mean.
void claim(String claim, Figure figure, double least, double most, String evidence) {
    String verdict = figure.low() >= least && figure.high() <= most ? "agrees"
        : figure.high() < least || figure.low() > most ? "DISAGREES" : "too close to call";
    println("\n" + claim + ": " + verdict + "\n  " + evidence);
}

Figure gap(SimulationResult one, SimulationResult other, String measure) {
    return Figure.of(one, measure).minus(Figure.of(other, measure), 1);
}

String told(SimulationResult result, String... measures) {
    return Stream.of(measures).map(measure -> measure + " " + result.estimate(measure)).collect(Collectors.joining("; "));
}

println("\nThe book's claims, each on " + runs + " fights of mixed parties. Brackets are 95% intervals.");

var built = study(anyone, 4, precise, 4, runs);
claim("Against monsters built the precise way, a win is very likely (75% or more)", Figure.of(built, "won"), 0.75, 2,
    told(built, "won", "undecided"));
claim("And so is a Concession (25% total victories or fewer)", Figure.of(built, "total victory"), -1, 0.25,
    told(built, "total victory", "Strikes"));
claim("Against the sample monsters, being Taken Out is fairly uncommon (20% or less)", Figure.of(even, "hero Taken Out"), -1, 0.2,
    told(even, "hero Taken Out", "won", "total victory"));

var quick = study(hero(classes, List.of(CombatRoles.STRIKER, CombatRoles.BLASTER)), 4, standard(level), 4, runs);
var slow = study(hero(classes, List.of(CombatRoles.LEADER, CombatRoles.CONTROLLER)), 4, standard(level), 4, runs);
claim("Strikers and Blasters end fights sooner than Leaders and Controllers", gap(slow, quick, "rounds"), 0, 99,
    told(quick, "rounds") + " against " + told(slow, "rounds"));

var simple = study(hero(List.of(CombatClasses.SIMPLIFIED), roles), 4, standard(level), 4, runs);
claim("The simplified Class keeps up (wins within 10 points)", gap(simple, even, "won"), -0.1, 0.1,
    told(simple, "won", "Strikes") + " against " + told(even, "won", "Strikes"));

var higher = study(anyone, 4, standard(level + 1), 4, runs);
claim("One level up matters little (wins within 10 points)", gap(higher, even, "won"), -0.1, 0.1,
    told(higher, "won", "Strikes"));

var halved = study(anyone, 4, standard(level).map(foe -> foe.withHitPoints(foe.hitPoints() / 2)), 4, runs);
claim("Length goes with the enemies' HP (half the HP, half the rounds, within half a round)",
    Figure.of(halved, "rounds").minus(Figure.of(even, "rounds"), 0.5), -0.5, 0.5,
    told(halved, "rounds") + " at half the HP, against " + told(even, "rounds"));

var pair = study(anyone, 2, standard(level), 2, runs);
claim("Two heroes have swingier fights (more that end in defeat or total victory)", gap(pair, even, "extreme"), 0, 2,
    told(pair, "won", "extreme") + " against " + told(even, "extreme"));

// The sample monsters stop at level 12, and a Champion has the traits of twice its level.
if (level <= 7) {
    var far = study(anyone, 4, standard(level + 5), 4, runs);
    claim("Five levels up, about 5% of fights are still easy (1% to 10% total victories)",
        Figure.of(far, "total victory"), 0.01, 0.1, told(far, "total victory", "won"));
}
if (level <= 6) {
    var boss = study(anyone, 4, Roll.oneOf(SampleMonsters.all().toList()).map(kind -> kind.champion(level, 4)), 1, runs);
    claim("A Champion is worth four Standard Monsters (wins within 10 points)", gap(boss, even, "won"), -0.1, 0.1,
        told(boss, "won", "Strikes"));
}
