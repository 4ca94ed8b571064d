package org.tabletoprules.json.pbta;

import static org.tabletoprules.json.pbta.PbtaWords.EFFECT;
import static org.tabletoprules.json.pbta.PbtaWords.MOMENT;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.collect.ImmutableList;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.json.core.EventForms;
import org.tabletoprules.json.core.PlayForms;
import org.tabletoprules.json.core.Results;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.pbta.MoveBonus;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveTier;
import org.tabletoprules.pbta.NewPbtaCharacter;
import org.tabletoprules.pbta.PbtaEvents;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaLevelUp;
import org.tabletoprules.pbta.PbtaMove;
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
            .all("targets", TEXT, MoveCall::targets, String[]::new, MoveCall::at)
            .maybe("weapon", TEXT, MoveCall::weapon, MoveCall::using)
            .maybe("stat", TEXT, MoveCall::stat, MoveCall::rolling)
            .each("facts", TEXT, MoveCall::facts, MoveCall::given)
            .maybe("sender", PlayForms.SEAT, MoveCall::sender, MoveCall::sentBy);

    private static final Form<MoveBonus, MoveBonus> BONUS = form(MoveBonus.class, "pbta.bonus")
            .from(
                    text("source", MoveBonus::source),
                    number("amount", MoveBonus::amount),
                    key("group", TEXT, MoveBonus::group, ""),
                    MoveBonus::new);

    private static final Shapes PARTS = Shapes.of(BONUS, PbtaForms.SHEET, PbtaForms.TRACK, PbtaForms.LASTING)
            .and(PbtaGame.class, PbtaForms.GAME)
            .and(PbtaMove.class, PbtaForms.MOVE)
            .and(MoveEffect.class, EFFECT)
            .and(MoveMoment.class, MOMENT)
            .andRecord(PbtaEvents.Difference.class, "pbta.difference", "before", "after");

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
            .from(flag("fight", SetUp::isFight), list("drawnCards", INT, SetUp::drawnCards), SetUp::new);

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
                        EventForms.nestedIn(PbtaEvents.class, "pbta", PARTS),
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
                        PARTS.record(TableEdits.PutSheet.class, "pbta.put-sheet"),
                        PARTS.record(TableEdits.RemoveSheet.class, "pbta.remove-sheet"),
                        PARTS.record(TableEdits.ApplyEffects.class, "pbta.apply-effects"),
                        PARTS.record(TableEdits.CancelMove.class, "pbta.cancel-move"),
                        PARTS.record(TableEdits.ChangeGame.class, "pbta.change-game"))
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
