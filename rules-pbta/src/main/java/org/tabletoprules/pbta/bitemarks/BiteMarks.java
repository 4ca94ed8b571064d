package org.tabletoprules.pbta.bitemarks;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.*;

import com.google.common.collect.Iterables;
import java.util.List;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaDraft;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.Playbook;

/** The game, and the ways in that most callers need. */
public final class BiteMarks {
    /** Stats are in the order Teeth, Heart, Guts, Feral. The shared sheet is called MC. */
    public static final PbtaGame GAME = assemble();

    private BiteMarks() {}

    private static PbtaGame assemble() {
        PbtaGame game = PbtaGame.named("Bite Marks", TEETH, HEART, GUTS, FERAL)
                .describedAs("Loyalty, rank and raw feeling in a pack of werewolves")
                .withStatRange(-2, 3)
                .withUniquePlaybooks(true)
                .withSharedSheet(PbtaSheet.named("MC").withTrack(PbtaTrack.ofCounter(PACK_POOL)))
                .withBlankSheet(PbtaSheet.named("New werewolf").withTrait(PbtaSheet.KIND, PACKMATE))
                .plusBasicMoves(BiteMarksMoves.BASIC.toArray(PbtaMove[]::new))
                .plusBasicMoves(BiteMarksPack.MOVES.toArray(PbtaMove[]::new))
                .plusBasicMoves(
                        BiteMarksMoves.TAKE_WOLF_FORM,
                        BiteMarksMoves.TURN_BACK,
                        BiteMarksPack.SHOW_CULTURE,
                        BiteMarksMoves.ANSWER_YOUR_QUESTION,
                        BiteMarksMoves.RESOLVE_A_TENSION,
                        BiteMarksMoves.HAVE_SEX,
                        Ties.spending(1, YOU_WILL_ROLL))
                .plusCommonMoves(Ties.taking(false), tracks())
                .plusMasterMoves(BiteMarksMc.SOFT_MOVES.toArray(PbtaMove[]::new))
                .plusMasterMoves(BiteMarksMc.HARD_MOVES.toArray(PbtaMove[]::new))
                .plusMasterMoves(BiteMarksMc.UNITE_THE_PACK);
        for (Playbook skin : BiteMarksSkins.all()) {
            game = game.withPlaybook(skin);
        }
        return BiteMarksVariants.naturalHarm(
                BiteMarksVariants.trackSizes(game.withPlaybook(BiteMarksSkins.CUSTOM), 3, 9), 0);
    }

    private static PbtaMove tracks() {
        return PbtaMove.named("Tracks")
                .describedAs("When Harm, the Wolf Path or the Human Path fills, the table decides what follows")
                .granting(
                        reportingFull(HARM),
                        reportingFull(WOLF_PATH),
                        reportingFull(HUMAN_PATH),
                        on(YOU_WERE_HARMED, cue(SELF, YOU_ARE_THREATENED))
                                .wordedAs("suffering harm counts as being threatened"));
    }

    private static MoveRule reportingFull(String track) {
        return on(MoveMoment.ofMarking(track), story(track + " is full"))
                .when(all(atLeast(sizeOf(SELF, track), 1), isFull(SELF, track)))
                .wordedAs("");
    }

    /** Starts to make a character, who picks two moves. The sheet gives no starting stats, so the caller does. */
    public static PbtaDraft create(Playbook skin, String name, int teeth, int heart, int guts, int feral) {
        return create(GAME, skin, name, teeth, heart, guts, feral);
    }

    /** As {@link #create(Playbook, String, int, int, int, int)}, for a changed game. */
    public static PbtaDraft create(
            PbtaGame game, Playbook skin, String name, int teeth, int heart, int guts, int feral) {
        return drafting(
                game.playbooks().find(skin.id()).isPresent() ? game : game.withPlaybook(skin),
                game.character(name, teeth, heart, guts, feral).following(skin.id()),
                Iterables.concat(List.of(followPlaybook()), game.creation()));
    }

    /**
     * Starts to make the character who replaces a retired Alpha, with as many picks as the Alpha had moves of that skin.
     *
     * @param newcomer the new name and stats, from {@link PbtaGame#character}; the Alpha's player takes it over
     */
    public static PbtaDraft succeed(PbtaGame game, PbtaSheet retired, Playbook skin, PbtaSheet newcomer) {
        Playbook alpha = game.playbooks().get(THE_ALPHA);
        Require.that(
                !retired.isInPlay() && retired.playbook().equals(alpha.id()),
                retired.name() + " is not a retired Alpha");
        int count = (int) alpha.moves().stream()
                .map(PbtaMove::id)
                .filter(retired.moves()::contains)
                .count();
        PbtaSheet sheet =
                retired.player().map(newcomer::playedBy).orElse(newcomer).following(skin.id());
        return drafting(game, sheet, List.of(cue(SELF, Relationships.NEW_SKIN), pickMoves(count)));
    }

    private static PbtaDraft drafting(PbtaGame game, PbtaSheet sheet, Iterable<MoveEffect> picks) {
        PbtaMove creation = PbtaMove.named("Make a Werewolf").doing(Iterables.toArray(picks, MoveEffect.class));
        return game.draft(sheet, creation);
    }

    /** A Packmate whom the MC plays. For anyone outside the Pack, use {@link PbtaSheet#named}. */
    public static PbtaSheet npcPackmate(String name) {
        return PbtaSheet.named(name).withTrait(PbtaSheet.KIND, PACKMATE);
    }

    /** An Alpha whom the MC plays. */
    public static PbtaSheet npcAlpha(String name) {
        return PbtaSheet.named(name).withTrait(PbtaSheet.KIND, PACKMATE, THE_ALPHA);
    }

    /** How many Ties the holder has on the other. */
    public static int ties(PbtaTable table, String holder, String other) {
        return table.sheet(holder).marks(Ties.PREFIX + table.sheet(other).name());
    }

    /** The points in the Pack Pool. */
    public static int packPool(PbtaTable table) {
        return table.shared().marks(PACK_POOL);
    }
}
