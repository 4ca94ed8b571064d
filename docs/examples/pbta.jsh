// Powered by the Apocalypse: a Chosen fights the sample vampire and levels up, and then a hack is made and compared.
import static org.tabletoprules.pbta.MoveEffects.*
import static org.tabletoprules.pbta.MoveRole.*
import static org.tabletoprules.pbta.MoveRules.*
import static org.tabletoprules.pbta.motw.HunterMoves.*

var motw = MonsterOfTheWeek.GAME

println("A Chosen, pick by pick")
var draft = MonsterOfTheWeek.create(TheChosen.PLAYBOOK, "Iris")
draft
var iris = draft.pick("line 2", "Invincible", "Nightmares", "Visions", "Sacrifice", "Doubt", "Nemesis")
    .pick("Handle", "Artifact", "Blade", "Spikes", "Wood")
    .sheet()
    .withMarks("Experience", 4)
iris
motw.check(iris, KICK_SOME_ASS).outcomes()

println("\nThe fight, with dice from the table")
var table = MotwThreats.VAMPIRE.addTo(motw.table(iris, motw.character("Owen", 0, 2, 1, 0, 0)))
var kick = MoveCall.of("Iris", KICK_SOME_ASS).at("Vampire").using("Special weapon")
PbtaTable shown(PlayedMove move) { println(move.narration() + "\n"); return move.table(); }

table = shown(table.play(kick, Roller.typed(1, 3, 4, 4), "Owen: Help Out", "Bite"))
table = shown(table.play(kick, Roller.typed(1, 2), "Luck for a 12", "Terrible harm", "Bite"))
table = shown(table.play(kick, Roller.typed(2, 1), "Luck for no harm"))
var roller = Roller.seeded(4)
while (table.sheet("Vampire").isInPlay() && table.sheet("Iris").isInPlay()) {
    table = shown(table.play(kick, roller, "Terrible harm", "Luck for no harm"));
}
table

println("\nLevelling up")
var levelUp = MonsterOfTheWeek.levelUp(table.sheet("Iris"))
levelUp
motw.check(levelUp.pick("+1 Tough").sheet(), KICK_SOME_ASS).outcomes()

println("\nA new hack: 2d10, with hits from 10 and 16")
var crack = PbtaMove.named("Crack the Safe").rolling("Nerve")
    .onStrongHit(give(SELF, forward(1)))
    .onWeakHit(mark(GROUP, "Alarm", 1))
    .onMiss(mark(GROUP, "Alarm", 2))
var standard = PbtaGame.named("Heist", "Nerve", "Wits").withSharedTrack(PbtaTrack.of("Alarm", 4)).plusBasicMoves(crack)
var hack = standard.withDice("2d10").withTiers(10, 16)
crack
Sweep.ofRange("Nerve", -1, 3)
    .column("hits on 2d6", nerve -> standard.check(standard.character("Fox", nerve, 0), crack).chance())
    .column("hits on 2d10", nerve -> hack.check(hack.character("Fox", nerve, 0), crack).chance())

println("\nThe alarm after three safes, at Nerve +1")
var call = MoveCall.of("Fox", crack)
for (var game : List.of(standard, hack)) {
    var three = game.table(game.character("Fox", 1, 0)).outcome(call).flatMap(t -> t.outcome(call)).flatMap(t -> t.outcome(call));
    println(game.dice() + "\n" + three.mapToInt(t -> t.shared().marks("Alarm")).odds());
}
