package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.motw.MotwNames.*;

import java.util.List;
import org.tabletoprules.pbta.PbtaDraft;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.Playbook;

/** The game, and the ways in that most callers need. */
public final class MonsterOfTheWeek {
    /** Ratings are in the order Charm, Cool, Sharp, Tough, Weird. The shared sheet is called Keeper. */
    public static final PbtaGame GAME = assemble();

    private MonsterOfTheWeek() {}

    private static PbtaGame assemble() {
        PbtaGame game = PbtaGame.named("Monster of the Week", RATINGS.toArray(String[]::new))
                .describedAs("Hunters track down a monster, find its weakness and stop it")
                .withStatRange(-2, 3)
                .withUniquePlaybooks(true)
                .withSharedSheet(PbtaSheet.named("Keeper"))
                .withBlankSheet(PbtaSheet.named("New hunter")
                        .withTrait(PbtaSheet.KIND, "hunter")
                        .withGear(MotwWeapons.UNARMED))
                .withTrack(PbtaTrack.of(HARM, 7).overflowing())
                .withTrack(PbtaTrack.of(LUCK, 7))
                .withTrack(PbtaTrack.of(EXPERIENCE, 5).overflowing())
                .plusBasicMoves(HunterMoves.BASIC.toArray(PbtaMove[]::new))
                .plusBasicMoves(
                        MotwHarm.SPEND_LUCK,
                        MotwHarm.FIRST_AID,
                        MotwMagic.BIG_MAGIC,
                        MotwMagic.RETURN_TO_LIFE,
                        MotwExperience.LEARN_FROM_FAILURE,
                        MotwExperience.LEVEL_UP,
                        MotwExperience.HISTORY)
                .plusCommonMoves(MotwHarm.ATTACK, MotwHarm.WOUNDS, MotwHarm.HARM_MOVE, MotwHarm.DEATH)
                .plusExtraMoves(MotwKeeper.THREAT_MOVES.values().toArray(PbtaMove[]::new))
                .plusExtraMoves(MotwCustomMoves.all().stream().toArray(PbtaMove[]::new))
                .plusMasterMoves(
                        MotwKeeper.KEEPER_MOVE,
                        MotwKeeper.ADVANCE_THE_COUNTDOWN,
                        MotwKeeper.USE_A_WEAKNESS,
                        MotwKeeper.BRING_BACK,
                        MotwHarm.TREATMENT,
                        MotwHarm.WORSEN_A_WOUND,
                        MotwHarm.RECOVERY,
                        MotwMagic.SPELL_REQUIREMENTS,
                        MotwMagic.RESURRECT,
                        MotwExperience.END_OF_SESSION_QUESTIONS);
        for (Playbook playbook : List.of(
                TheChosen.PLAYBOOK,
                TheCrooked.PLAYBOOK,
                TheDivine.PLAYBOOK,
                TheExpert.PLAYBOOK,
                TheFlake.PLAYBOOK,
                TheInitiate.PLAYBOOK,
                TheMonstrous.PLAYBOOK,
                TheMundane.PLAYBOOK,
                TheProfessional.PLAYBOOK,
                TheSpellSlinger.PLAYBOOK,
                TheSpooky.PLAYBOOK,
                TheWronged.PLAYBOOK)) {
            game = game.withPlaybook(playbook);
        }
        return game;
    }

    /** Starts to make a hunter. */
    public static PbtaDraft create(Playbook playbook, String name) {
        return GAME.create(playbook, name);
    }

    /** Starts to make a hunter for a group with these playbooks, which Something Borrowed cannot take from. */
    public static PbtaDraft create(Playbook playbook, String name, List<Playbook> inPlay) {
        return GAME.create(playbook, name, inPlay);
    }

    /** Starts to spend a level-up, away from a table. At one, call {@link MotwExperience#LEVEL_UP}. */
    public static PbtaDraft levelUp(PbtaSheet hunter) {
        return GAME.draft(hunter, MotwExperience.LEVEL_UP);
    }

    /** As {@link #levelUp(PbtaSheet)}, for a group in which these playbooks are in play. */
    public static PbtaDraft levelUp(PbtaSheet hunter, List<Playbook> inPlay) {
        return GAME.draft(hunter, MotwExperience.LEVEL_UP, inPlay);
    }
}
