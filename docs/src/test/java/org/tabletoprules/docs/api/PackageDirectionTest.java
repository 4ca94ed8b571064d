package org.tabletoprules.docs.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.TreeMultimap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Games stand on the core and never on each other, and content stands on its engine. */
class PackageDirectionTest {
    private static final Pattern USE = Pattern.compile(
            "^(?:package|import|import static) org\\.tabletoprules\\.([a-z0-9.]+)(?:;|\\.[A-Z*])", Pattern.MULTILINE);

    /** The packages of Strike!'s Classes all keep to one rule. */
    private static final String A_CLASS = "(?<=combat\\.heroes\\.)(?!(parts|roles|words)$)\\w+$";

    private static final Set<String> BASE = Set.of("core", "core.text", "core.words", "strike.style", "strike.names");

    /** What each package may use beside the base. */
    private static final String ALLOWED = """
            core: core.solver core.solver.pool core.solver.loop core.solver.law core.notation
            core.solver.pool: core.solver
            core.solver.loop: core.solver
            core.solver.law: core.solver core.solver.pool core.solver.loop
            core.game: core.solver core.report
            core.tuning: core.game
            core.report: core.game core.tuning
            anydice: core.report
            l5k.hunters: core.game l5k
            pbta: core.report core.game pbta.text pbta.rules pbta.rulebook pbta.engine pbta.words
            pbta.text: pbta
            pbta.rules: core.game pbta pbta.text
            pbta.rulebook: pbta pbta.text pbta.rules
            pbta.engine: core.game pbta pbta.text pbta.rules pbta.rulebook
            pbta.words: core.game pbta pbta.text pbta.rules pbta.rulebook pbta.engine
            pbta.content: pbta
            pbta.bitemarks: pbta.content pbta.text core.game pbta
            pbta.hushedvalley: pbta.content pbta.text core.game pbta
            pbta.motw: pbta.content core.report pbta.text core.game pbta
            pbta.motw.commands: core.game pbta pbta.motw
            strike.skill: core.game strike.skill.rules strike.skill.words strike.skill.engine
            strike.skill.rules: core.game strike.skill
            strike.skill.words: strike.skill strike.skill.rules
            strike.skill.engine: core.game strike.skill strike.skill.rules strike.skill.words
            strike.gm: core.game strike.skill strike.skill.words
            strike.conflict.words: strike.skill.words
            strike.conflict.engine: core.game strike.skill strike.skill.rules strike.skill.words strike.skill.engine strike.conflict strike.conflict.words
            strike.conflict.solver: core.game strike.solving strike.conflict strike.conflict.words strike.conflict.engine
            strike.conflict.policy: core.game strike.solving strike.conflict strike.conflict.words strike.conflict.engine
            strike.conflict: core.report core.tuning core.game strike.solving strike.conflict.policy strike.skill strike.skill.rules strike.skill.words strike.conflict.words strike.conflict.engine strike.conflict.solver
            strike.chase: core.game strike.skill strike.skill.rules strike.skill.words strike.skill.engine strike.solving
            strike.combat.grid: core.game strike.combat
            strike.combat.state: core.game strike.combat strike.combat.grid
            strike.combat.text: core.report strike.combat strike.combat.state
            strike.combat.names: strike.combat strike.skill strike.combat.state
            strike.combat.rules: core.game strike.combat strike.skill strike.combat.grid strike.combat.state
            strike.combat.engine: core.game strike.combat strike.skill strike.combat.grid strike.combat.state strike.combat.text
            strike.combat.engine: strike.combat.names strike.combat.rules strike.skill.engine strike.skill.rules
            strike.combat.view: core.game strike.combat strike.combat.grid strike.combat.state strike.combat.text strike.combat.engine
            strike.combat.words: core.game strike.combat strike.skill strike.combat.grid strike.combat.state strike.combat.text
            strike.combat.words: strike.combat.rules strike.combat.engine
            strike.combat.heroes.words: core.game strike.combat strike.combat.grid strike.combat.state strike.combat.text strike.combat.rules
            strike.combat.heroes.words: strike.combat.engine strike.combat.words
            strike.combat.monsters.words: core.game strike.combat strike.combat.grid strike.combat.state strike.combat.rules strike.combat.engine
            strike.combat.monsters.words: strike.combat.text strike.combat.words
            strike.combat.policy: core.game strike.combat strike.combat.grid strike.combat.state strike.combat.rules strike.combat.engine
            strike.combat.policy: strike.combat.words strike.combat.heroes.words strike.combat.monsters.words
            strike.combat: core.game core.report strike.skill strike.combat.grid strike.combat.state strike.combat.text
            strike.combat: strike.combat.names strike.combat.rules strike.combat.engine strike.combat.view strike.combat.words strike.combat.policy
            strike.combat.content: strike.combat
            strike.combat.heroes.parts: strike.combat strike.combat.state strike.combat.text strike.combat.heroes.words strike.combat.content strike.combat.heroes
            strike.combat.heroes.roles: strike.combat strike.combat.heroes.words strike.combat.policy strike.combat.content strike.combat.heroes.parts strike.combat.heroes
            strike.combat.heroes.CLASS: strike.combat strike.combat.state strike.combat.text strike.combat.heroes.words strike.combat.policy strike.combat.content
            strike.combat.heroes.CLASS: strike.combat.heroes.parts strike.combat.heroes.roles strike.combat.heroes
            strike.combat.heroes: core.game core.report strike.combat strike.combat.state strike.combat.text strike.combat.heroes.words
            strike.combat.heroes: strike.combat.content strike.combat.heroes.parts strike.combat.heroes.roles strike.combat.heroes.CLASS
            strike.combat.monsters: core.game core.report core.tuning strike.combat strike.combat.grid strike.combat.state
            strike.combat.monsters: strike.combat.text strike.combat.engine strike.combat.words strike.combat.monsters.words strike.combat.content
            strike.combat.monsters.commands: core.game strike.combat strike.combat.monsters
            strike.combat.stored: strike.combat strike.combat.state strike.combat.engine strike.combat.words strike.combat.heroes.words strike.combat.monsters.words
            strike.combat.stored: strike.combat.policy
            strike.character: core.game core.report strike.skill strike.skill.rules strike.skill.words strike.gm strike.conflict strike.chase strike.combat strike.combat.heroes
            strike.kits: core.game strike.skill strike.combat strike.character
            strike.toolbox: core.game strike.skill strike.skill.rules strike.skill.words strike.gm strike.conflict strike.combat strike.character
            json.shape: core.game json.text
            json.words: json.text json.shape
            json.core: core.game json.text json.shape
            json.pbta: core.game json.text json.shape json.words json.core pbta pbta.engine pbta.words pbta.motw pbta.hushedvalley pbta.bitemarks
            json.hunters: json.shape json.core l5k l5k.hunters
            json.strike.skill: core.game json.shape json.words json.core strike.skill strike.skill.words strike.gm strike.toolbox
            json.strike.skill: strike.conflict strike.conflict.words strike.chase strike.combat
            json.strike.combat: core.game json.text json.shape json.words json.core json.strike.skill strike.skill strike.combat
            json.strike.combat: strike.combat.heroes strike.combat.monsters strike.combat.grid strike.combat.state strike.combat.engine strike.combat.stored
            json.strike: json.shape json.core json.strike.skill json.strike.combat strike.skill strike.gm strike.character strike.kits
            json.strike: strike.toolbox strike.combat strike.combat.heroes
            json: core.game json.text json.shape json.core json.pbta json.hunters json.strike json.strike.skill json.strike.combat
            """;

    @Test
    void eachPackageUsesOnlyThoseBelowIt() throws IOException {
        BuiltLibrary library = BuiltLibrary.current();
        SetMultimap<String, String> uses = TreeMultimap.create();
        for (Path folder : library.sourceFolders()) {
            try (Stream<Path> files = Files.walk(folder.resolve("org"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    List<String> ownThenUsed = USE.matcher(Files.readString(file))
                            .results()
                            .map(use -> use.group(1).replaceFirst(A_CLASS, "CLASS"))
                            .toList();
                    uses.putAll(ownThenUsed.get(0), ownThenUsed);
                }
            }
        }
        uses.entries().removeIf(use -> use.getKey().equals(use.getValue()));
        assertThat(uses.get("pbta.motw")).contains("pbta");

        uses.values().removeAll(BASE);
        ALLOWED.lines().forEach(line -> {
            List<String> names = Splitter.onPattern(":? ").splitToList(line);
            uses.get(names.get(0)).removeAll(names);
        });
        assertThat(uses.entries()).isEmpty();
    }

    /** The package {@code pbta} has the data that its engine reads, and also the table and factories that stand on it. */
    @Test
    void thePbtaEngineUsesOnlyTheDataOfItsParentPackage() throws IOException {
        Pattern upper = Pattern.compile("import .*\\.pbta\\.(Pbta(Game|Table|Draft)|PlayedMove|TableEdits|SheetEffects"
                + "|Move(Effects|Rules|Conditions|Amounts|Scripts|Vocabulary))\\b");
        Path pbta = BuiltLibrary.current().root().resolve("rules-pbta/src/main/java/org/tabletoprules/pbta");
        for (String layer : List.of("text", "rules", "rulebook", "engine")) {
            try (Stream<Path> files = Files.list(pbta.resolve(layer))) {
                for (Path file : files.toList()) {
                    assertThat(Files.readString(file)).as("%s", file).doesNotContainPattern(upper);
                }
            }
        }
    }

    /** The package {@code strike.conflict} has the values that its engine and solver read, and the game that stands on both. */
    @Test
    void aConflictsValuesKnowNoEngineAndItsEngineNoGame() throws IOException {
        Pattern game = Pattern.compile(
                "\\b(TeamConflict(Presenter|Offers|Guide)?|Conflict(Forecast|Policies|Solution|Status|Tuner))\\b");
        Path conflict = BuiltLibrary.current().sourceFolders().stream()
                .map(folder -> folder.resolve("org/tabletoprules/strike/conflict"))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
        try (Stream<Path> files = Files.walk(conflict)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!game.matcher(file.getFileName().toString()).find()) {
                    assertThat(Files.readString(file))
                            .as("%s", file)
                            .doesNotContainPattern(
                                    file.getParent().equals(conflict)
                                            ? "import .*\\.conflict\\.(engine|solver|policy)\\."
                                            : "import .*" + game);
                }
            }
        }
    }

    /** Likewise in {@code strike.skill}, where only the scenes and their play stand on the engine. */
    @Test
    void nothingBeneathTheSkillScenesUsesThem() throws IOException {
        Pattern scene = Pattern.compile(
                "import .*\\.strike\\.skill\\.(Skill(Scene|Attempt|Contest|Play)|Purchase|DeclaredMove);");
        Path skill = BuiltLibrary.current().sourceFolders().stream()
                .map(folder -> folder.resolve("org/tabletoprules/strike/skill"))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
        try (Stream<Path> files = Files.walk(skill)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String source = Files.readString(file);
                assertThat(source).as("%s", file).doesNotContainPattern(scene);
                if (source.contains("import org.tabletoprules.strike.skill.engine.")) {
                    assertThat(source)
                            .as("%s", file)
                            .containsPattern("class (SkillScene|SkillPlay)|extends SkillScene");
                }
            }
        }
    }

    /** The package {@code combat} has the values that its engine reads, and also the fight that stands on it. */
    @Test
    void combatKeepsItsOrderWithinItsParentPackage() throws IOException {
        assertThat(combatFilesNaming("strike\\.combat\\.(?!grid|Square;|Terrain;|JoinedEdges;)"))
                .noneMatch(file -> file.startsWith("grid/"));
        assertThat(combatFilesNaming(
                        "import .*\\.combat\\.(Fight|CombatEncounter|Creature|Outlook|BattleMap|AttackPreview);"))
                .containsExactly(
                        "monsters/EncounterTuner.java",
                        "monsters/Ladders.java",
                        "monsters/LineupMap.java",
                        "monsters/commands/MonsterCommands.java",
                        "stored/Checkpoints.java");
        assertThat(combatFilesNaming("(?<!link )CombatPolicy"))
                .containsExactly("CombatPolicy.java", "Fight.java", "SavedAnswers.java");
        assertThat(combatFilesNaming("import .*\\.policy\\.(?!WorthOfEffect)"))
                .containsExactly("CombatPolicy.java", "FightGuide.java", "QuickPlay.java");
    }

    private static List<String> combatFilesNaming(String regex) throws IOException {
        Path combat =
                BuiltLibrary.current().root().resolve("rules-strike/src/main/java/org/tabletoprules/strike/combat");
        List<String> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(combat)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                if (Pattern.compile(regex).matcher(Files.readString(file)).find()) {
                    found.add(combat.relativize(file).toString().replace('\\', '/'));
                }
            }
        }
        return found;
    }
}
