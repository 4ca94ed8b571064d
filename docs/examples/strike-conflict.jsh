// Strike!'s Team Conflict and Chase: the book's journey, "is this fair?", and the best way to run.
import static org.tabletoprules.strike.conflict.ConflictTraits.*;

var party = ConflictSide.ofMembers(
        ConflictMember.skilled("Ranbeer"),
        ConflictMember.of(Standing.of("Karen").withActionPoints(0).withComplication("The Kid's a Runner")),
        ConflictMember.skilled("Purl"));
var road = ConflictSide.ofScores(3, 3).renamed("The Journey")
        .plusTraits(INVULNERABILITY.renamed("Forgetful Forest"), INVULNERABILITY.renamed("Major Mounds"), ATTRITION);
var journey = Playthrough.of(TeamConflict.between(party, road, ConflictRules.standard().withTimeToPrepare()));

void choose(String... picks) { for (String pick : picks) journey = journey.choose(pick); }
void roll(int first, int... rest) { journey = journey.roll(first, rest); }

// Preparations, then the two rounds whose dice the book gives.
choose("Scout", "Fortify", "Stock Up");
roll(3);
roll(1);
roll(6);

choose("Defense");
roll(5);
choose("Observe", "All-Out Effort", "Targeted Effort");
roll(4, 2, 4);
choose("done", "Forgetful Forest");

choose("Defense");
roll(6);
choose("Press on", "Observe", "Targeted Effort", "Total Defense");
roll(2, 2, 4);
choose("token/defense", "Major Mounds");

// Of the next two rounds it says only that they are Pushes.
choose("Defense");
roll(3);
choose("Press on", "Progress", "All-Out Effort", "Targeted Effort");
roll(4, 3, 4);
choose("Attrition");

choose("Press on", "Progress", "Progress", "Block");
roll(5, 3, 6, 4);
choose("Concede", "The Kid's a Runner", "bonus", "Winded", "Winded", "Winded");

println(journey.narration());
journey.game().standings().forEach(standing -> println(standing));

println();
println("A win with at most 2 Strikes, for three Skilled players against Attrition:");
Sweep.ofRange("scores", 2, 6).column("chance",
        n -> TeamConflict.between(ConflictSide.ofSkilled(3), ConflictSide.ofScores(n, n).plusTraits(ATTRITION)).solve()).print();

println();
println("The best strategies in a chase between two Skilled drivers:");
Chase.between(SkillRoll.skilled(), SkillRoll.skilled()).solve().print();
