// Hunters, Inc.: the book's contest, a table of target numbers, called shots and a whole fight.

var joe = HuntCharacter.hunter("Joe", 4, 3, 2).withSkill("Firearms", 3).armedWith(HuntGear.SHOTGUN)
var brute = HuntCharacter.vampire("Brute", 6, 3, 2)

println("A test of strength, with the book's dice")
var contest = HuntContest.between(joe, brute, HuntTrait.BODY)
Playthrough.of(contest).roll(4, 8, 3, 9).roll(7, 8, 5, 3, 4, 5).narration()
contest.odds()
contest.willpowerWorth("Joe")

println("\nThe chance of success, fumbles counted")
Sweep.ofRange("dice rolled, keeping 3", 3, 8).by(Sweep.of("TN", 10, 15, 20, 25, 30, 40), (n, tn) -> KeepRoll.of(n, 3).against(tn).chance())

println("\nCalled shots")
var count = HuntCharacter.vampire("Count", 7, 4, 4).withSkill("Brawling", 4).withActionsPerTurn(4)
var shot = joe.attacking(count).withTargetManeuver(HuntManeuver.FULL_ATTACK)
shot
Sweep.ofRange("raises", 0, 4).column("wounds", raises -> shot.withRaises(raises).expectedWounds()).print()
println("best: " + shot.bestRaises())

println("\nThree hunters against a rank 7 vampire")
var ann = HuntCharacter.hunter("Ann", 3, 3, 3).withSkill("Melee", 2).armedWith(HuntGear.STAKE).withWillpower(2)
var bo = HuntCharacter.hunter("Bo", 2, 3, 4).withSkill("Firearms", 1).armedWith(HuntGear.PISTOL).withWillpower(2)
var fight = HuntFight.of(joe.withArmour(HuntGear.KEVLAR_VEST).withWillpower(2), ann, bo, count)
var result = Simulation.of(fight, HuntPolicies.sensible())
    .averaging("rounds", HuntFight::round)
    .totalling("wounds dealt", HuntEvents.WoundsTaken.class, hit -> hit.attacker(), hit -> hit.wounds())
    .run(1_000)
result
println("The hunters win " + result.rateOf(HuntFight.HUNTERS_WIN))
