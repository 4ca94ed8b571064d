package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwNames.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;

/** What the Keeper works by, and the moves of the Keeper and of threats. */
public final class MotwKeeper {
    /** The name of a mystery's clock on the shared sheet. */
    public static final String COUNTDOWN = "Countdown";

    public static final ImmutableList<String> AGENDA =
            ImmutableList.of("A world that feels real", "Play to find out", "Danger and fear for the hunters");

    public static final ImmutableList<String> PRINCIPLES = ImmutableList.of(
            "Horror in the everyday",
            "Speak to hunters, not players",
            "Never name your move",
            "Root for the hunters",
            "Grow one mythology",
            "Nothing is safe",
            "Give everyone a name",
            "Ask, and use the answers",
            "Sometimes just what they earned",
            "Mind what happens off-screen",
            "Let others decide at times",
            "Everything is a threat");

    /** What the Keeper always speaks for. */
    public static final ImmutableList<String> ALWAYS_SAY =
            ImmutableList.of("The principles", "The rules", "What was prepared", "Honesty");

    private static final MoveEffect CAPTURE = worded(
            "", pickSome(SELF, "Who is captured", 0, 1, not(same(PICKED, SELF)), cue(PICKED, YOU_WERE_CAPTURED)));

    private static final MoveOption RETURN =
            wordedOption("Return from seeming destruction", "if it is only beaten, it is back unhurt", comeBack(SELF));

    public static final ImmutableList<MoveOption> MONSTER_MOVES = ImmutableList.of(
            option("Hint at its presence"),
            option("Show its might"),
            option("Appear suddenly"),
            attack("Attack with fury"),
            option("Seize someone or something", CAPTURE),
            attack("Attack by stealth"),
            option("Command underlings"),
            option("Destroy something"),
            wordedOption("Escape", "however well it is held"),
            option("Give chase"),
            option("Go home"),
            wordedOption("Gloat", "which may give a secret away"),
            RETURN,
            option("Use a power"));

    public static final ImmutableList<MoveOption> MINION_MOVES = ImmutableList.of(
            attack("Sudden violence"),
            attack("Coordinated attack"),
            option("Capture or steal", CAPTURE),
            option("Reveal a secret"),
            option("Deliver to the master"),
            option("Give chase"),
            option("Threaten or demand"),
            option("Run away"),
            option("Use a power"),
            option("Show a conscience"),
            option("Petty disobedience"));

    public static final ImmutableList<MoveOption> BYSTANDER_MOVES = options(
            "Wander off",
            "Argue",
            "Get in the way",
            "Reveal something",
            "Confess a fear",
            "Panic",
            "Try to help",
            "Try to protect others",
            "Prove useless",
            "Seek comfort");

    public static final ImmutableList<MoveOption> LOCATION_MOVES = options(
            "Pose a hazard",
            "Reveal something",
            "Hide something",
            "Block a route",
            "Open a route",
            "Change shape",
            "Trap someone",
            "Offer a guide",
            "Present a guardian",
            "Malfunction",
            "Set a mood");

    /** One move for each category, by its id, that asks which of the category's threat moves is made. */
    static final ImmutableMap<String, PbtaMove> THREAT_MOVES = ImmutableMap.of(
            MotwThreatType.MONSTER, monsterMove(),
            MotwThreatType.MINION, listOf("Minion Move", MINION_MOVES),
            MotwThreatType.BYSTANDER, listOf("Bystander Move", BYSTANDER_MOVES),
            MotwThreatType.LOCATION, listOf("Location Move", LOCATION_MOVES));

    public static final ImmutableList<MoveOption> BASIC_MOVES = ImmutableList.of(
            option("Separate them"),
            option("Reveal future badness"),
            option("Reveal off-screen badness"),
            wordedOption(
                    "Inflict harm",
                    "only as the story has set up",
                    pickSomeone("Who is hurt", not(is(PICKED, MotwThreatType.LOCATION)), chosenHarm(PICKED, 0, 8))),
            option("Make them investigate"),
            option("Make them acquire stuff"),
            option("Name the consequences and ask"),
            option("Turn their move back"),
            wordedOption("Offer an opportunity", "perhaps at a price"),
            option("Take their stuff"),
            option("Put someone in trouble"),
            wordedOption(
                    "Make a threat move", "", pickSomeone("Which threat", not(isPlayer(PICKED)), ownMoveOf(PICKED))),
            wordedOption("Ask what they do", "do so after each move"));

    public static final PbtaMove KEEPER_MOVE = listOf("Keeper Move", BASIC_MOVES)
            .describedAs(
                    "A soft move sets something up. A hard one gives no chance to react: it follows a miss, an ignored warning or a plain opening, or strikes a hunter with no Luck left")
            .triggeredBy("When the hunters miss, give you an opening or wait to see what happens");

    public static final PbtaMove ADVANCE_THE_COUNTDOWN = PbtaMove.named("Advance the Countdown")
            .triggeredBy("When the countdown's next event comes to pass")
            .requiring(meaning("there is a countdown, and it has not reached Midnight", not(isFull(GROUP, COUNTDOWN))))
            .doing(worded(
                    "mark that step. Rewrite or skip any that the hunters have upset", mark(GROUP, COUNTDOWN, 1)));

    public static final PbtaMove USE_A_WEAKNESS = PbtaMove.named("Use a Weakness")
            .triggeredBy("When the hunters use a weakness that is no weapon's tag, such as sunlight or a burial")
            .targeting(meaning(
                    "the target has a weakness that has not been used",
                    all(hasTrait(TARGET, WEAKNESS), not(is(TARGET, WEAKNESS_USED)))))
            .doing(worded(
                    "the creature can now be killed. If it is already beaten, it dies",
                    give(TARGET, state(WEAKNESS_USED)),
                    make(TARGET, "Death")));

    public static final PbtaMove BRING_BACK = PbtaMove.named("Bring a Monster Back")
            .triggeredBy("When a monster was brought down without its weakness")
            .targeting(is(TARGET, BEATEN))
            .doing(worded("it returns to play unhurt", comeBack(TARGET)));

    /** A mystery adds it to the game along with its threats. */
    public static final PbtaMove REVEAL_A_THREAT = PbtaMove.named("Reveal a Threat")
            .triggeredBy("When the hunters meet a threat, or learn that it exists")
            .targeting(is(TARGET, PbtaSheet.UNREVEALED))
            .doing(worded("the players can see it and aim at it", lift(TARGET, PbtaSheet.UNREVEALED)));

    private MotwKeeper() {}

    /** A forced Attack checks nothing, so its limits on targets are checked here. */
    private static MoveOption attack(String label) {
        return option(label, worded("", when(MotwWeapons.isArmed(SELF), make(SELF, "Attack"))))
                .when(meaning("", all(MotwHarm.ONE_TARGET_UNLESS_AREA, MotwHarm.SOMEONE_ELSE)));
    }

    private static PbtaMove listOf(String name, List<MoveOption> moves) {
        return PbtaMove.named(name).doing(chooseOne(name, moves));
    }

    /** All that a beaten monster can do is return. */
    private static PbtaMove monsterMove() {
        String name = "Monster Move";
        return listOf(
                        name,
                        MONSTER_MOVES.stream()
                                .map(move -> move.equals(RETURN) ? move : move.when(meaning("", not(is(SELF, BEATEN)))))
                                .toList())
                .granting(evenOutOfPlay(name).when(is(SELF, BEATEN)).wordedAs(""));
    }

    private static MoveEffect comeBack(MoveRole who) {
        return when(
                is(who, BEATEN),
                lift(who, BEATEN),
                lift(who, PbtaSheet.OUT_OF_PLAY),
                clear(who, HARM),
                MotwHarm.cureDisease(who));
    }

    /** A threat makes the move of its category. */
    private static MoveEffect[] ownMoveOf(MoveRole threat) {
        return THREAT_MOVES.entrySet().stream()
                .map(entry -> when(
                        is(threat, entry.getKey()),
                        make(threat, entry.getValue().id())))
                .toArray(MoveEffect[]::new);
    }
}
