// Tunes a fight and a Team Conflict to a target, and checks each with an independent run.
// For a quicker and rougher look: ./shell -R-Dfights=2000 docs/examples/tuning.jsh

int fights = Integer.getInteger("fights", 12_000);

Combatant hero(String name, Progression heroClass, Progression role) {
    return HeroBuild.of(name, heroClass, role).withLevel(2).toCombatant();
}

var ambush = CombatEncounter.on("""
    . . . . . . ~ ~ . . . .
    A . . = . . . . . s . .
    . B . = . . # . . . . .
    . . . . . . # . k . . .
    . C . . ~ . . . . . l .
    D . . # ~ . . = b . . .
    """);
ambush = ambush.withHero('A', hero("Ash", CombatClasses.ARCHER, CombatRoles.STRIKER));
ambush = ambush.withHero('B', hero("Bram", CombatClasses.DUELIST, CombatRoles.DEFENDER));
ambush = ambush.withHero('C', hero("Cora", CombatClasses.NECROMANCER, CombatRoles.CONTROLLER));
ambush = ambush.withHero('D', hero("Dell", CombatClasses.SIMPLIFIED, CombatRoles.LEADER));
ambush = ambush.withMonster('s', SampleMonsters.SNIPER.at(2)).withMonster('k', SampleMonsters.STRIKER.at(2));
ambush = ambush.withMonster('l', SampleMonsters.LEADER.at(2)).withMonster('b', SampleMonsters.BRAWLER.at(2));

var tunedFight = EncounterTuner.of(ambush).withFights(fights).toWinRate(0.75);
tunedFight.print();
println("The first, on other seeds: " + tunedFight.best().simulate(Math.max(1, fights / 3)).rateOf(Fight.HEROES_WIN));
var picture = tunedFight.best().start().chart().withTitle("Tuned so that the heroes win three fights in four");
println("Its map: " + picture.save("target/tuned-fight.png"));
println();

int players = fights < 5_000 ? 1 : 3;   // Solving for one player is much quicker.
var siege = TeamConflict.between(ConflictSide.ofSkilled(players), ConflictSide.ofScores(players, players).renamed("The Siege"));
var tunedConflict = ConflictTuner.of(siege).toChance(0.6);
tunedConflict.print();

var bestPlay = Simulation.of(tunedConflict.best(), tunedConflict.best().solve().policy())
    .counting("clean win", last -> last.outcome().orElseThrow().isCleanWin());
println("The first, played out: " + bestPlay.run(fights).estimate("clean win"));
