package org.tabletoprules.pbta.bitemarks;

import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.*;

import com.google.common.collect.ImmutableList;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.Playbook;

/**
 * The seven skins, and a blank one. The sheet only names their 35 moves, so these are names with no effects: give them
 * yours with {@link PbtaGame#withMove}.
 */
public final class BiteMarksSkins {
    public static final Playbook ALPHA = skin(
                    THE_ALPHA,
                    "Whom did you cast out, on what grounds, and who resents it?",
                    "We Are Pack",
                    "Who's a Good Wolf",
                    Relationships.HEARTS_AND_MINDS,
                    "Time for a New Tradition")
            .describedAs("The leader")
            .plusStartingMoves(PbtaMove.named("State of the Pack"))
            .granting(SexMoves.alpha());

    public static final Playbook CUB = skin(
                    "The Cub",
                    "Who is your hero, and how could they let you down?",
                    "Free Pass",
                    "Over Protected",
                    "Heartstring",
                    "Scrapping",
                    "We Are Family")
            .describedAs("The one most lately bitten")
            .granting(SexMoves.cub());

    public static final Playbook ENFORCER = skin(
                    "The Enforcer",
                    "What is the worst that you have done for the Pack, and who knows?",
                    "Borrow Trouble",
                    "Cross the Line",
                    "Lone Wolf",
                    "Heart of Stone",
                    "Born in Blood")
            .describedAs("The one who does what must be done")
            .granting(SexMoves.enforcer());

    public static final Playbook FIXER = skin(
                    "The Fixer",
                    "Why would you leave, who could keep you here, and how?",
                    "Make It Go Away",
                    "Gone to Ground",
                    "Resources",
                    "Sniff It Out",
                    "A Cool Head")
            .describedAs("The go-between with mortals")
            .granting(SexMoves.fixer());

    public static final Playbook GREYPELT = skin(
                    "The Greypelt",
                    "Whom did you once betray, and how?",
                    "Lorekeeping",
                    "Draw on the Pack",
                    "Wise Counsel",
                    "I Remember When You Were Knee High",
                    "Close to the Wild")
            .describedAs("The elder")
            .granting(SexMoves.greypelt());

    public static final Playbook HOWL = skin(
                    "The Howl",
                    "Whose death did you foresee, how did it come, and who blames you?",
                    "Geas",
                    "Prophecy",
                    "Speak with the Pack",
                    "Silver Tongue",
                    "Speak with the Dead")
            .describedAs("The spiritual guide")
            .granting(SexMoves.howl());

    public static final Playbook PRODIGAL = skin(
                    "The Prodigal",
                    "Who was hardest to leave, and how do they take your return?",
                    "Heart Grows Fonder",
                    "One for the Team",
                    "Call in a Favour",
                    "Set Apart",
                    "Healing")
            .describedAs("The one who came back")
            .granting(SexMoves.prodigal());

    /** It has no moves and no question. {@link #skin} makes one that has. */
    public static final Playbook CUSTOM = Playbook.named("Custom").describedAs("A blank skin");

    private static final Catalogue<Playbook> ALL = Catalogue.of(
            "skin",
            ImmutableList.of(ALPHA, CUB, ENFORCER, FIXER, GREYPELT, HOWL, PRODIGAL),
            Playbook::id,
            Playbook::name);

    private BiteMarksSkins() {}

    /** The seven, without {@link #CUSTOM}. */
    public static Catalogue<Playbook> all() {
        return ALL;
    }

    /** By id or name, as people type it. */
    public static Playbook named(String name) {
        return ALL.get(name);
    }

    /** A skin with this relationship question, whose characters pick two of these moves. */
    public static Playbook skin(String name, String question, String... moves) {
        return Playbook.named(name)
                .plusMoves(Stream.of(moves).map(PbtaMove::named).toArray(PbtaMove[]::new))
                .granting(Relationships.asking(question))
                .onCreation(worded("", cue(SELF, Relationships.NEW_SKIN)), pickMoves(2));
    }
}
