package org.tabletoprules.pbta.motw;

import static org.tabletoprules.pbta.MoveAmounts.*;
import static org.tabletoprules.pbta.MoveConditions.*;
import static org.tabletoprules.pbta.MoveEffects.*;
import static org.tabletoprules.pbta.MoveMoment.*;
import static org.tabletoprules.pbta.MoveRole.*;
import static org.tabletoprules.pbta.MoveRules.*;
import static org.tabletoprules.pbta.MoveTier.*;
import static org.tabletoprules.pbta.SheetEffects.*;
import static org.tabletoprules.pbta.content.Shorthands.*;
import static org.tabletoprules.pbta.motw.MotwNames.*;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Set;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.pbta.MoveBand;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaTrack;

/** The book's variants, and house rules where it is unclear. Each changes a game, so they can be combined. */
public final class MotwVariants {
    private static final String HIGHLIGHTED = "highlighted";
    private static final String MISSED_AT_FIRST = "missed at first";

    /** The move of {@link #legacyExperience} that each hunter makes as a session starts. */
    public static final PbtaMove HIGHLIGHT_RATINGS = PbtaMove.named("Highlight Ratings")
            .triggeredBy("As a session starts")
            .onceUntil(END_OF_SESSION)
            .doing(worded(
                    "the hunter who is closest to you highlights one of your ratings, and the Keeper another",
                    erase(SELF, HIGHLIGHTED),
                    pickSomeone(
                            "Who is closest to you",
                            all(isPlayer(PICKED), not(same(PICKED, SELF))),
                            highlightBy(PICKED)),
                    highlightBy(GAME_MASTER)))
            .granting(on(YOU_MADE_A_MOVE, mark(SELF, EXPERIENCE, 1))
                    .when(rolledWith("{highlighted}"))
                    .wordedAs("whenever you roll a highlighted rating, mark {mark} experience"));

    private MotwVariants() {}

    private static MoveEffect highlightBy(MoveRole chooser) {
        return chooseBy(
                chooser,
                "Rating to highlight",
                1,
                1,
                MonsterOfTheWeek.GAME.stats().stream()
                        .map(rating -> option(rating, write(SELF, HIGHLIGHTED, rating))
                                .when(not(hasTrait(SELF, HIGHLIGHTED, rating))))
                        .toList());
    }

    /** Experience comes from highlighted ratings, and not from misses or the end of a session. */
    public static PbtaGame legacyExperience(PbtaGame game) {
        return game.withoutMove(MotwExperience.LEARN_FROM_FAILURE.id())
                .withoutMove(MotwExperience.END_OF_SESSION_QUESTIONS.id())
                .plusBasicMoves(HIGHLIGHT_RATINGS);
    }

    /** Hunters made in this game start with 1 to 3 Luck left, and perhaps with a level-up to spend. */
    public static PbtaGame oneShot(PbtaGame game, int luck, boolean hasFreeLevel) {
        Require.that(luck >= 1 && luck <= 3, "a one-shot hunter has 1 to 3 Luck, not " + luck);
        PbtaTrack track = game.blankSheet().track(LUCK);
        return game.withTrack(track.withMarks(track.size() - luck))
                .withTrack(PbtaTrack.ofCounter(IMPROVEMENTS_DUE).plus(hasFreeLevel ? 1 : 0));
    }

    /** Monsters and minions fall one harm past their capacity, as hunters do. */
    public static PbtaGame capacityCanBeBorne(PbtaGame game) {
        return woundsAlso(
                game,
                tally(MotwHarm.ENDURANCE, 1)
                        .when(MotwHarm.isCreature(SELF))
                        .wordedAs("monsters and minions fall only {tally} past their capacity"));
    }

    /** Any healing that leaves less than 4 harm stabilises. */
    public static PbtaGame healingStabilises(PbtaGame game) {
        return woundsAlso(
                game,
                on(YOU_WERE_HEALED, MotwHarm.stabilise(SELF))
                        .when(below(marks(SELF, HARM), 4))
                        .wordedAs("healing that leaves less than {at-least} harm stabilises"));
    }

    /** The Keeper is not asked for a harm move after each wound. */
    public static PbtaGame noHarmMoves(PbtaGame game) {
        return woundsAlso(game, forbid(MotwHarm.HARM_MOVE.id()));
    }

    /** A miss earns its experience even if help or Luck then rescues it. */
    public static PbtaGame rescuedMissesTeach(PbtaGame game) {
        MoveRule noting = on(YOU_ROLLED, duringThisMove(state(MISSED_AT_FIRST)))
                .when(scored(MISS))
                .wordedAs("");
        MoveRule learning = on(YOU_MADE_A_MOVE, lift(SELF, MISSED_AT_FIRST), mark(SELF, EXPERIENCE, 1))
                .when(any(scored(MISS), is(SELF, MISSED_AT_FIRST)))
                .wordedAs(
                        "whenever a roll of yours misses, mark {mark} experience, even if help or Luck then rescues it");
        return game.withMove(game.move(MotwExperience.LEARN_FROM_FAILURE.id()).withRules(List.of(noting, learning)));
    }

    /** On an advanced hit, Kick Some Ass gives its 10+ extra as well as its enhanced effect. */
    public static PbtaGame advancedKickAdds(PbtaGame game) {
        PbtaMove kick = game.move(HunterMoves.KICK_SOME_ASS.id());
        return game.withMove(kick.withBands(Lists.transform(
                kick.bands(),
                band -> band.tiers().equals(Set.of(STRONG_HIT))
                        ? new MoveBand(ImmutableSet.of(STRONG_HIT, ADVANCED_HIT), band.effects())
                        : band)));
    }

    private static PbtaGame woundsAlso(PbtaGame game, MoveRule rule) {
        PbtaMove wounds = game.move(MotwHarm.WOUNDS.id());
        return wounds.rules().contains(rule) ? game : game.withMove(wounds.granting(rule));
    }
}
