package org.tabletoprules.pbta;

import java.util.List;
import org.tabletoprules.core.game.DisplayEntry;
import org.tabletoprules.core.game.DisplaySheet;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.LastingRules;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.engine.Secrets;
import org.tabletoprules.pbta.rules.NamedRules;
import org.tabletoprules.pbta.rules.Qualified;
import org.tabletoprules.pbta.rules.ReactionRules;
import org.tabletoprules.pbta.rules.RuleText;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Phrases;

/** The sheets of a table as a front end shows them. They show all that it holds, so a player's are drawn from their view. */
final class TableSheets {
    private static final String SECRET = "secret";

    private TableSheets() {}

    /** The characters, and then the shared sheet. */
    static List<DisplaySheet> of(PbtaTable table) {
        Board board = table.board();
        return board.sharedLast().map(sheet -> shown(board, sheet)).toList();
    }

    private static DisplaySheet shown(Board board, PbtaSheet sheet) {
        return heading(board, sheet)
                .withSeat(sheet.seat())
                .withText(sheet.playbook().isEmpty() ? "" : board.rulebook().nameOf(sheet.playbook()))
                .taggedIf(!sheet.isInPlay(), PbtaSheet.OUT_OF_PLAY)
                .taggedIf(sheet.kindsAndStates().contains(PbtaSheet.UNREVEALED), SECRET)
                .plusSection("Stats", sheet.stats().keySet().stream().map(stat -> stat(board, sheet, stat)))
                .plusSection("Tracks", sheet.tracks().values().stream().map(TableSheets::track))
                .plusSection(
                        "Statuses",
                        sheet.lasting().stream()
                                .filter(held -> !LastingRules.isBookkeeping(held))
                                .map(held -> status(board, held)))
                .plusSection(
                        "Moves",
                        sheet.moves().stream()
                                .map(board::move)
                                .map(move ->
                                        DisplayEntry.of(move.id(), move.name()).withText(move.rulesText())))
                .plusSection("Gear", sheet.gear().stream().map(TableSheets::gear))
                .plusSection(
                        "Traits",
                        sheet.traits().entrySet().stream()
                                .map(trait -> DisplayEntry.of(trait.getKey(), MoveNames.title(trait.getKey()))
                                        .withNote(Wording.list(trait.getValue()))
                                        .taggedIf(trait.getKey().startsWith(Secrets.TRAIT_PREFIX), SECRET)));
    }

    private static DisplaySheet heading(Board board, PbtaSheet sheet) {
        String id = Names.id(sheet.name());
        if (sheet.name().equals(board.shared().name())) {
            return DisplaySheet.of(id, sheet.name(), "shared");
        }
        return sheet.isPlayerCharacter()
                ? DisplaySheet.of(id, sheet.name(), "character").withSide(DisplaySheet.PLAYERS)
                : DisplaySheet.of(id, sheet.name(), "threat").withSide(DisplaySheet.OPPOSITION);
    }

    /** As it is rolled now. */
    private static DisplayEntry stat(Board board, PbtaSheet sheet, String stat) {
        int value = board.stat(stat, Scope.of(sheet.name(), ""));
        return DisplayEntry.of(stat, MoveNames.title(stat))
                .withValue(value)
                .withNote(value == sheet.stat(stat) ? "" : "usually " + Wording.signed(sheet.stat(stat)))
                .withTags(List.of("signed"));
    }

    private static DisplayEntry track(PbtaTrack track) {
        DisplayEntry entry = DisplayEntry.of(track.id(), track.name())
                .withValue(track.marks())
                .withSteps(track.steps())
                .taggedIf(track.isSecret(), SECRET);
        return track.size() > 0 ? entry.withMost(track.size()) : entry;
    }

    private static DisplayEntry status(Board board, LastingRule held) {
        MoveRule core = Qualified.core(held.rule());
        DisplayEntry entry = core instanceof NamedRules.State state
                ? DisplayEntry.of(
                                state.name(),
                                state.name().equals(NamedRules.usedState(held.source()))
                                        ? "Used up"
                                        : MoveNames.title(
                                                state.name(), board.sheets().keySet()))
                        .withTags(List.of("state"))
                : core instanceof ReactionRules.Offer && held.uses() > 0
                        ? DisplayEntry.of(held.source(), "Hold")
                                .withValue(held.uses())
                                .withTags(List.of("hold"))
                        : DisplayEntry.of(held.source(), Wording.brief(Wording.capitalised(RuleText.status(held))));
        return entry.withNote(board.rulebook().nameOf(held.source()))
                .withText(Phrases.sentence(
                        entry.tags().contains("hold") ? held.rule().text() : RuleText.status(held)))
                .withSheets(held.bound().isEmpty() ? List.of() : List.of(Names.id(held.bound())));
    }

    private static DisplayEntry gear(PbtaGear gear) {

        return DisplayEntry.of(gear.id(), gear.name())
                .withNote(gear.ratingsAndTags())
                .taggedIf(gear.isWeapon(), "weapon");
    }
}
