package org.tabletoprules.pbta.bitemarks;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.MoveTier.*;
import static org.tabletoprules.pbta.bitemarks.BiteMarksNames.*;
import static org.tabletoprules.pbta.bitemarks.PackWords.*;
import static org.tabletoprules.pbta.content.Shorthands.*;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveOption;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.TableEdits;

/** The Pack: its culture, its Traditions and the moves that its Pool pays for. */
public final class BiteMarksPack {
    /** The item of culture that every Pack has. */
    public static final String SHARED_SLANG = "Shared slang";

    /** The other items that a Pack may pick. It may also make up its own. */
    public static final ImmutableList<String> CULTURE_ITEMS = ImmutableList.of(
            "Hunting together",
            "The Alpha eats first",
            "Physical closeness",
            "Lowered eyes when scolded",
            "Dress code",
            "Taboos",
            "Food rituals");

    /** For the table to answer once it has its Traditions. */
    public static final ImmutableList<String> TRADITION_QUESTIONS = ImmutableList.of(
            "Who was cast out for breaking one, and how?", "Which of you has broken one unseen, and how?");

    private static final String OWN_CULTURE = "culture of its own";

    public static final PbtaMove OVERWHELM_THEM = packMove("Overwhelm Them", 12, "When the Pack fights as one")
            .doing(
                    story("Each tells one feat, and you tell the victory"),
                    worded(
                            "the battle is won, whatever the odds",
                            pickSome(
                                    GAME_MASTER,
                                    "Who is beaten",
                                    0,
                                    99,
                                    not(is(PICKED, PACKMATE)),
                                    give(PICKED, state(PbtaSheet.OUT_OF_PLAY))),
                            announce(END_OF_FIGHT)));

    public static final PbtaMove DEFEND_TERRITORY = defendTerritory();

    public static final PbtaMove IN_YOUR_NATURE = packMove(
                    "In Your Nature", 10, "When you had foreseen the enemy's move")
            .doing(story("Say what you had prepared"));

    /** The target of each is a Packmate who stands with you. */
    public static final ImmutableList<PbtaMove> MOVES =
            ImmutableList.of(OVERWHELM_THEM, DEFEND_TERRITORY, IN_YOUR_NATURE);

    public static final PbtaMove SHOW_CULTURE = showCulture();

    private BiteMarksPack() {}

    private static PbtaMove packMove(String name, int cost, String trigger) {
        return PbtaMove.named(name)
                .triggeredBy(trigger)
                .targeting(meaning("another Packmate stands with you", ANOTHER_PACKMATE))
                .requiring(
                        meaning("the Pack Pool has {at-least}", atLeast(marks(GROUP, PACK_POOL), cost)),
                        meaning(
                                "you are acting as a Pack, on the Alpha's order and within the Traditions",
                                fact(ACTING_AS_A_PACK)))
                .doing(pool(-cost));
    }

    /** The better result stands unless it is turned down, so that a roll's odds include it. */
    private static PbtaMove defendTerritory() {
        String name = "Defend Territory";
        List<String> moves = List.of("Dominate", "Mauling", WolfMoves.GIVE_IN);
        MoveCondition[] isNext = moves.stream()
                .map(move -> all(making(move), not(is(SELF, rolled(move)))))
                .toArray(MoveCondition[]::new);
        MoveEffect[] noteTheRoll = moves.stream()
                .map(move -> when(
                        making(move),
                        take(state(rolled(move)).until(END_OF_SCENE).wordedAs(""))))
                .toArray(MoveEffect[]::new);
        MoveCondition isRaised =
                any(all(below(theAmount(), 7), scored(WEAK_HIT)), all(below(theAmount(), 10), scored(STRONG_HIT)));
        MoveRule raise = shiftTier(1).once().when(any(isNext)).wordedAs("a better result from Defend Territory");
        MoveRule waiver = offer(option("Keep the result as rolled", noteTheRoll)
                        .at(YOU_ROLLED)
                        .when(all(any(isNext), isRaised)))
                .wordedAs("");
        return packMove(name, 8, "When the Pack defends its home")
                .doing(worded(
                        "in this scene, each Packmate may make their next roll of one of these {shift} step better: Dominate, Mauling, Give In to the Wolf",
                        lift(PLAYERS, name),
                        give(PLAYERS, raise.until(END_OF_SCENE)),
                        give(PLAYERS, waiver.until(END_OF_SCENE)),
                        give(
                                PLAYERS,
                                on(YOU_MADE_A_MOVE, noteTheRoll)
                                        .until(END_OF_SCENE)
                                        .wordedAs(""))));
    }

    private static String rolled(String move) {
        return "has rolled " + move;
    }

    private static PbtaMove showCulture() {
        String used = "slang used";
        List<MoveOption> items = new ArrayList<>();
        CULTURE_ITEMS.forEach(item -> items.add(option(item, MARK_YOUR_PATH).when(hasTrait(GROUP, CULTURE, item))));
        items.add(option("One of the Pack's own", MARK_YOUR_PATH).when(is(GROUP, OWN_CULTURE)));
        items.add(option(SHARED_SLANG, MARK_YOUR_PATH, take(state(used).until(END_OF_SESSION)))
                .when(not(is(SELF, used))));
        return PbtaMove.named("Show Culture")
                .triggeredBy("When you act out one of the Pack's ways")
                .requiring(meaning("the Pack has picked its culture", hasTrait(GROUP, CULTURE)))
                .doing(worded(
                        "mark the Wolf Path or the Human Path, whichever is your form. Slang counts once a session",
                        chooseOne(CULTURE, items)));
    }

    /**
     * The table with its Pack's ways written on the shared sheet.
     *
     * @param culture three or more items besides {@link #SHARED_SLANG}, from {@link #CULTURE_ITEMS} or in your own words
     * @param traditions exactly three
     */
    public static PbtaTable found(PbtaTable table, List<String> culture, List<String> traditions) {
        Catalogue<String> listed = Catalogue.of("item of culture", CULTURE_ITEMS, Catalogue::idFor, item -> item);
        List<String> items = distinct(Stream.concat(
                Stream.of(SHARED_SLANG),
                culture.stream().map(item -> listed.find(item).orElse(item))));
        Require.that(
                items.size() >= 4,
                "a Pack needs at least 3 different items of culture besides its slang, got " + (items.size() - 1));
        List<String> laws = distinct(traditions.stream());
        Require.that(laws.size() == 3, "a Pack needs 3 different Traditions, got " + laws.size());
        boolean hasItsOwn = !CULTURE_ITEMS.containsAll(items.subList(1, items.size()));
        PbtaTable founded = table.with(table.shared().withTrait(CULTURE, items).withTrait(TRADITIONS, laws));
        return founded.after(TableEdits.apply(hasItsOwn ? give(GROUP, state(OWN_CULTURE)) : lift(GROUP, OWN_CULTURE)));
    }

    private static List<String> distinct(Stream<String> lines) {
        Map<String, String> byId = new LinkedHashMap<>();
        lines.forEach(line -> byId.putIfAbsent(Catalogue.idFor(line), line));
        return List.copyOf(byId.values());
    }
}
