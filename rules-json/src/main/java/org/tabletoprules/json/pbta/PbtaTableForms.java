package org.tabletoprules.json.pbta;

import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import org.tabletoprules.json.core.EventForms;
import org.tabletoprules.json.core.PlayForms;
import org.tabletoprules.json.core.Results;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.pbta.MoveBonus;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveTier;
import org.tabletoprules.pbta.NewPbtaCharacter;
import org.tabletoprules.pbta.PbtaEvents;
import org.tabletoprules.pbta.PbtaLevelUp;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.engine.SavedSteps.LateAnswer;
import org.tabletoprules.pbta.engine.SavedSteps.SeeThrough;
import org.tabletoprules.pbta.engine.SavedSteps.SetUp;
import org.tabletoprules.pbta.engine.SavedSteps.Unchecked;
import org.tabletoprules.pbta.engine.Throw;

/** A PbtA table in play, with its commands and events. */
public final class PbtaTableForms {
    private static final Shapes PARTS = PbtaForms.PARTS
            .and(
                    form(MoveBonus.class, "pbta.bonus").from("source", "amount", "group?", MoveBonus::new),
                    form(Throw.class, "pbta.throw").from("total", "drawn?", Throw::new))
            .andRecord(PbtaEvents.Difference.class, "pbta.difference", "before", "after");

    private static final Form<PbtaTable, PbtaTable> TABLE = form(PbtaTable.class, "pbta.table")
            .from(
                    key("game", PbtaForms.GAME, PbtaTable::game),
                    optional("shared", PbtaForms.SHEET, table -> Optional.of(table.shared())),
                    key("characters", PbtaForms.SHEET.shortList(), PbtaTable::characters, ImmutableList.of()),
                    (game, shared, characters) ->
                            PbtaTable.ofCheckpoint(game, shared.orElse(game.sharedSheet()), characters))
            .with("drawnCards?")
            .flag("fight", PbtaTable::isFight, PbtaTable::asFight);

    private static final Form<MoveCall, MoveCall> CALL = form(MoveCall.class, "pbta.call")
            .from(text("actor", MoveCall::actor), text("move", MoveCall::what), MoveCall::of)
            .all("targets", TEXT, MoveCall::targets, String[]::new, MoveCall::at)
            .maybe("weapon", TEXT, MoveCall::weapon, MoveCall::using)
            .maybe("stat", TEXT, MoveCall::stat, MoveCall::rolling)
            .each("facts", TEXT, MoveCall::facts, MoveCall::given)
            .maybe("sender", PlayForms.SEAT, MoveCall::sender, MoveCall::sentBy);

    private PbtaTableForms() {}

    public static Family family() {
        return Family.of(PbtaForms.FULL_MOVE, PlaybookForms.FULL_PLAYBOOK, PbtaForms.FULL_GAME, PbtaForms.SHEET)
                .and(
                        TABLE,
                        CALL,
                        PARTS.form(SeeThrough.class, "pbta.see-through")
                                .from("command", "picks?", "thrown?", SeeThrough::new),
                        PARTS.form(SetUp.class, "pbta.set-up").from("fight?", "drawnCards?", SetUp::new),
                        PARTS.form(Unchecked.class, "pbta.unchecked").from("command", Unchecked::new),
                        PARTS.form(LateAnswer.class, "pbta.late-answer").from("choiceId", "picks?", LateAnswer::new),
                        PARTS.record(TableEdits.PutSheet.class, "pbta.put-sheet"),
                        PARTS.record(TableEdits.RemoveSheet.class, "pbta.remove-sheet"),
                        PARTS.record(TableEdits.ApplyEffects.class, "pbta.apply-effects"),
                        PARTS.record(TableEdits.CancelMove.class, "pbta.cancel-move"),
                        PARTS.record(TableEdits.ChangeGame.class, "pbta.change-game"))
                .and(EventForms.nestedIn(PbtaEvents.class, "pbta", PARTS))
                .withCatalogue("pbta.games", PbtaContent.GAMES)
                .withCatalogue("pbta.moves", PbtaContent.MOVES)
                .withCatalogue("pbta.playbooks", PbtaContent.PLAYBOOKS)
                .withResults(
                        Results.of("pbta.tier", MoveTier.class),
                        Results.of("pbta.sheet", PbtaSheet.class, PbtaForms.SHEET));
    }

    /** What a character is made or advanced from. */
    public static Family makers() {
        return Family.of(
                PARTS.record(NewPbtaCharacter.class, "pbta.new-character"),
                PARTS.record(PbtaLevelUp.class, "pbta.level-up"));
    }
}
