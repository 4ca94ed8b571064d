package org.tabletoprules.json.pbta;

import static org.tabletoprules.json.pbta.PbtaWords.EFFECT;
import static org.tabletoprules.json.pbta.PbtaWords.MOMENT;
import static org.tabletoprules.json.pbta.PbtaWords.TIER;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.json.core.PlayForms;
import org.tabletoprules.json.core.Results;
import org.tabletoprules.json.shape.EventForms;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.pbta.MoveBonus;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveTier;
import org.tabletoprules.pbta.NewPbtaCharacter;
import org.tabletoprules.pbta.PbtaEvents;
import org.tabletoprules.pbta.PbtaLevelUp;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.engine.SavedSteps;
import org.tabletoprules.pbta.engine.SavedSteps.SeeThrough;
import org.tabletoprules.pbta.engine.SavedSteps.SetUp;
import org.tabletoprules.pbta.engine.SavedSteps.Unchecked;
import org.tabletoprules.pbta.engine.Throw;

/** A PbtA table in play, with its commands and events. */
public final class PbtaTableForms {
    private static final Form<PbtaTable, PbtaTable> TABLE = form(PbtaTable.class, "pbta.table")
            .from(
                    key("game", PbtaForms.GAME, PbtaTable::game),
                    optional("shared", PbtaForms.SHEET, table -> Optional.of(table.shared())),
                    key("characters", PbtaForms.SHEET.shortList(), PbtaTable::characters, ImmutableList.of()),
                    (game, shared, characters) ->
                            PbtaTable.ofCheckpoint(game, shared.orElse(game.sharedSheet()), characters))
            .with(list("drawnCards", INT, PbtaTable::drawnCards), PbtaTable::withDrawnCards)
            .flag("fight", PbtaTable::isFight, PbtaTable::asFight);

    private static final Form<MoveCall, MoveCall> CALL = form(MoveCall.class, "pbta.call")
            .from(text("actor", MoveCall::actor), text("move", MoveCall::what), MoveCall::of)
            .with(list("targets", TEXT, MoveCall::targets), (call, targets) -> call.at(targets.toArray(String[]::new)))
            .maybe("weapon", TEXT, MoveCall::weapon, MoveCall::using)
            .maybe("stat", TEXT, MoveCall::stat, MoveCall::rolling)
            .each("facts", TEXT, MoveCall::facts, MoveCall::given)
            .maybe("sender", PlayForms.SEAT, MoveCall::sender, MoveCall::sentBy);

    private static final Form<PbtaEvents.Difference, PbtaEvents.Difference> DIFFERENCE = form(
                    PbtaEvents.Difference.class, "pbta.difference")
            .from(
                    text("part", PbtaEvents.Difference::part),
                    text("id", PbtaEvents.Difference::id),
                    key("before", TEXT.list(), PbtaEvents.Difference::before),
                    key("after", TEXT.list(), PbtaEvents.Difference::after),
                    PbtaEvents.Difference::new);

    private static final Form<MoveBonus, MoveBonus> BONUS = form(MoveBonus.class, "pbta.bonus")
            .from(
                    text("source", MoveBonus::source),
                    number("amount", MoveBonus::amount),
                    key("group", TEXT, MoveBonus::group, ""),
                    MoveBonus::new);

    private static final Shape<GameCommand> COMMAND = Family.union("command", GameCommand.class);

    private static final Form<Throw, Throw> THROW = form(Throw.class, "pbta.throw")
            .from(number("total", Throw::total), list("drawn", INT, Throw::drawn), Throw::new);

    private static final Form<SeeThrough, SeeThrough> SEE_THROUGH = form(SeeThrough.class, "pbta.see-through")
            .from(
                    key("command", COMMAND, SeeThrough::command),
                    list("picks", TEXT, SeeThrough::picks),
                    list("thrown", THROW, SeeThrough::thrown),
                    SeeThrough::new);

    private static final Form<SetUp, SetUp> SET_UP = form(SetUp.class, "pbta.set-up")
            .from(Key.flag("fight", SetUp::isFight), list("drawnCards", INT, SetUp::drawnCards), SetUp::new);

    private static final Form<Unchecked, Unchecked> UNCHECKED =
            form(Unchecked.class, "pbta.unchecked").from(key("command", COMMAND, Unchecked::command), Unchecked::new);

    private PbtaTableForms() {}

    public static Family family() {
        return Family.of(
                        Map.of(
                                "pbta.games",
                                PbtaContent.GAMES,
                                "pbta.moves",
                                PbtaContent.MOVES,
                                "pbta.playbooks",
                                PbtaContent.PLAYBOOKS),
                        new EventForms("pbta", BONUS, DIFFERENCE, PbtaForms.SHEET, PbtaForms.TRACK, PbtaForms.LASTING)
                                .and(MoveTier.class, TIER)
                                .and(MoveMoment.class, MOMENT)
                                .nestedIn(PbtaEvents.class),
                        PbtaForms.FULL_MOVE,
                        PlaybookForms.FULL_PLAYBOOK,
                        PbtaForms.FULL_GAME,
                        PbtaForms.SHEET,
                        TABLE,
                        CALL,
                        SEE_THROUGH,
                        SET_UP,
                        UNCHECKED,
                        form(SavedSteps.LateAnswer.class, "pbta.late-answer")
                                .from(
                                        text("choiceId", SavedSteps.LateAnswer::choiceId),
                                        list("picks", TEXT, SavedSteps.LateAnswer::picks),
                                        SavedSteps.LateAnswer::new),
                        form(TableEdits.PutSheet.class, "pbta.put-sheet")
                                .from(
                                        key("sheet", PbtaForms.SHEET, TableEdits.PutSheet::sheet),
                                        TableEdits.PutSheet::new),
                        form(TableEdits.RemoveSheet.class, "pbta.remove-sheet")
                                .from(text("name", TableEdits.RemoveSheet::name), TableEdits.RemoveSheet::new),
                        form(TableEdits.ApplyEffects.class, "pbta.apply-effects")
                                .from(
                                        optional("subject", TEXT, TableEdits.ApplyEffects::subject),
                                        list("effects", EFFECT, TableEdits.ApplyEffects::effects),
                                        TableEdits.ApplyEffects::new),
                        form(TableEdits.CancelMove.class, "pbta.cancel-move")
                                .from(number("number", TableEdits.CancelMove::number), TableEdits.CancelMove::new),
                        form(TableEdits.ChangeGame.class, "pbta.change-game")
                                .from(
                                        key("game", PbtaForms.GAME, TableEdits.ChangeGame::game),
                                        TableEdits.ChangeGame::new))
                .withResults(
                        Results.of("pbta.tier", MoveTier.class),
                        Results.of("pbta.sheet", PbtaSheet.class, PbtaForms.SHEET));
    }

    /** What a character is made or advanced from. */
    public static Family makers() {
        return Family.of(
                Map.of(),
                List.of(),
                form(NewPbtaCharacter.class, "pbta.new-character")
                        .from(
                                key("game", PbtaForms.GAME, NewPbtaCharacter::game),
                                text("name", NewPbtaCharacter::name),
                                list("others", PbtaForms.SHEET, NewPbtaCharacter::others),
                                NewPbtaCharacter::new),
                form(PbtaLevelUp.class, "pbta.level-up")
                        .from(
                                key("game", PbtaForms.GAME, PbtaLevelUp::game),
                                key("sheet", PbtaForms.SHEET, PbtaLevelUp::sheet),
                                key("move", PbtaForms.MOVE, PbtaLevelUp::move),
                                PbtaLevelUp::new));
    }
}
