package org.tabletoprules.json;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tabletoprules.json.core.CoreResults;
import org.tabletoprules.json.core.PlayForms;
import org.tabletoprules.json.core.RollForms;
import org.tabletoprules.json.core.SnapshotForms;
import org.tabletoprules.json.hunters.HuntForms;
import org.tabletoprules.json.pbta.MotwForms;
import org.tabletoprules.json.pbta.PbtaTableForms;
import org.tabletoprules.json.pbta.ValleyForms;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.strike.CharacterForms;
import org.tabletoprules.json.strike.KitForms;
import org.tabletoprules.json.strike.ToolboxForms;
import org.tabletoprules.json.strike.combat.CombatForms;
import org.tabletoprules.json.strike.skill.ChaseForms;
import org.tabletoprules.json.strike.skill.ConflictForms;
import org.tabletoprules.json.strike.skill.SkillForms;
import org.tabletoprules.json.strike.skill.StrikeResults;

/** What each module adds to the format. A game's forms are touched only if its jar is there. */
final class Games implements Supplier<Stream<Family>> {
    /** @param prefixes of its kinds */
    private record Game(String module, String knownClass, String prefixes, Supplier<List<Family>> families) {
        /** Forms take a while to build, so none is built before a search reaches it. */
        Game {
            Supplier<List<Family>> all = families;
            families = Suppliers.memoize(() -> has(knownClass) ? all.get() : List.of());
        }
    }

    private static final ImmutableList<Game> ALL = ImmutableList.of(
            new Game("rules-core", "core.Dice", "", Games::core),
            new Game("rules-pbta", "pbta.PbtaTable", "pbta|motw|valley", Games::pbta),
            new Game("rules-l5k-style", "l5k.KeepRoll", "hunt", () -> List.of(HuntForms.family())),
            new Game("rules-strike", "strike.skill.SkillRoll", "strike|conflict|chase|combat", Games::strike));

    @Override
    public Stream<Family> get() {
        return ALL.stream().flatMap(game -> game.families().get().stream());
    }

    /** The module that this kind belongs to, if its jar is not there. */
    static Optional<String> absentFor(String kind) {
        return ALL.stream()
                .filter(game -> kind.matches("(?i)(" + game.prefixes() + ")\\..*") && !has(game.knownClass()))
                .map(Game::module)
                .findFirst();
    }

    private static List<Family> core() {
        return List.of(
                RollForms.family(),
                CoreResults.family(),
                Family.of(PlayForms.LIST, PackFiles.FORM),
                PlayForms.family(),
                SnapshotForms.family(),
                PlayForms.maker());
    }

    private static List<Family> pbta() {
        return List.of(PbtaTableForms.family(), MotwForms.family(), ValleyForms.family(), PbtaTableForms.makers());
    }

    private static List<Family> strike() {
        return List.of(
                SkillForms.family(),
                StrikeResults.family(),
                ConflictForms.family(),
                ChaseForms.family(),
                KitForms.family(),
                CharacterForms.family(),
                ToolboxForms.family(),
                CharacterForms.makers(),
                CombatForms.family());
    }

    private static boolean has(String className) {
        try {
            Class<?> known = Class.forName("org.tabletoprules." + className, false, Games.class.getClassLoader());
            return Games.class.getModule().canRead(known.getModule());
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }
}
