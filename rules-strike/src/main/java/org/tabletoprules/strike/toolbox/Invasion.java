package org.tabletoprules.strike.toolbox;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.immutables.value.Value;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.conflict.ConflictCommands;
import org.tabletoprules.strike.conflict.ConflictEffects;
import org.tabletoprules.strike.conflict.ConflictRules;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.ConflictTrait;
import org.tabletoprules.strike.conflict.ConflictTraits;
import org.tabletoprules.strike.conflict.TeamConflict;
import org.tabletoprules.strike.skill.rules.SheetNames;

/**
 * Invasion!: one long Team Conflict, with a scene behind each action. The scenes' rolls never touch it; only the tokens that
 * settle their order do, as commands to give before a round's actions are chosen.
 */
@Value.Immutable
public abstract sealed class Invasion permits ImmutableInvasion {
    static final int HIGHEST_BID = 20;

    Invasion() {}

    /** As it starts. */
    @Value.Parameter
    public abstract TeamConflict conflict();

    /** The name of their side. */
    @Value.Parameter
    public abstract String invaders();

    /** The name of their side. */
    @Value.Parameter
    public abstract String defenders();

    /** Who won a sealed bid, and the command that pays the other side that many Black Tokens, if it was any. */
    @Value.Immutable
    public abstract static sealed class Bid permits ImmutableBid {

        Bid() {}

        @Value.Parameter
        public abstract String winner();

        /** The command that pays the loser, unless the winning bid was 0. */
        @Value.Parameter
        public abstract Optional<GameCommand> payment();

        @Override
        public final String toString() {
            return winner() + " set the scene" + (payment().isPresent() ? ", for Black Tokens" : "");
        }
    }

    /**
     * Each side gains two Invulnerabilities, an opposition becomes intelligent, and no loss can be refused. Of two teams, the
     * smaller gains +1 to both scores and one of these traits for each player it is short.
     */
    public static Invasion between(ConflictSide invaders, ConflictSide defenders, ConflictTrait... forTheSmallerTeam) {
        boolean arePlayers = !invaders.members().isEmpty();
        int lead = arePlayers && !defenders.members().isEmpty()
                ? invaders.members().size() - defenders.members().size()
                : 0;
        Require.that(
                forTheSmallerTeam.length == Math.abs(lead),
                "these teams call for " + Wording.counted(Math.abs(lead), "extra trait") + ", got "
                        + forTheSmallerTeam.length);
        ConflictSide invading = prepared(invaders, lead < 0 ? forTheSmallerTeam : new ConflictTrait[0]);
        ConflictSide defending = prepared(defenders, lead > 0 ? forTheSmallerTeam : new ConflictTrait[0]);
        ConflictRules rules = ConflictRules.standard()
                .withRefusalLimit(0)
                .withFirstSideLeadsEarly(!arePlayers)
                .withFirstSideLeadsLate(arePlayers);
        return ImmutableInvasion.of(
                arePlayers
                        ? TeamConflict.between(invading, defending, rules)
                        : TeamConflict.between(defending, invading, rules),
                invaders.name(),
                defenders.name());
    }

    @Value.Check
    void check() {
        Require.that(
                !Names.same(invaders(), defenders()), "the invaders and the defenders are both called " + invaders());
    }

    /** Over a conflict that is already set up, between the sides of these names. */
    public static Invasion of(TeamConflict conflict, String invaders, String defenders) {
        return ImmutableInvasion.of(conflict, invaders, defenders);
    }

    private static ConflictSide prepared(ConflictSide side, ConflictTrait[] extra) {
        ConflictSide armed = side.plusTraits(ConflictTraits.INVULNERABILITY, ConflictTraits.INVULNERABILITY)
                .plusTraits(extra)
                .withScores(side.advance() + extra.length, side.defense() + extra.length);
        return side.members().isEmpty() ? armed.intelligent() : armed;
    }

    /** The game that takes both sides' bids in secret, when each wants the next scene. */
    public final InvasionBidding biddingToGoFirst() {
        return ImmutableInvasionBidding.of(this, true, ImmutableMap.of());
    }

    /** As {@link #biddingToGoFirst}, when each wants the other to go. */
    public final InvasionBidding biddingToGoSecond() {
        return ImmutableInvasionBidding.of(this, false, ImmutableMap.of());
    }

    /** The invaders win a tie. */
    public final Bid bidToGoFirst(int invadersBid, int defendersBid) {
        return settle(invadersBid, defendersBid, invadersBid >= defendersBid);
    }

    /** The defenders win a tie. */
    public final Bid bidToGoSecond(int invadersBid, int defendersBid) {
        return settle(invadersBid, defendersBid, invadersBid > defendersBid);
    }

    private Bid settle(int invadersBid, int defendersBid, boolean invadersWin) {
        IntStream.of(invadersBid, defendersBid).forEach(bid -> Require.within("a bid", bid, 0, HIGHEST_BID));
        int paid = Math.max(invadersBid, defendersBid);
        return ImmutableBid.of(
                invadersWin ? invaders() : defenders(),
                paid == 0
                        ? Optional.empty()
                        : Optional.of(new ConflictCommands.Grant(
                                invadersWin ? defenders() : invaders(), ConflictEffects.earlyTokens(paid))));
    }

    /** The command that gives the other side a Gold Token, when this one takes an extra scene. */
    public final GameCommand extraSceneFor(String side) {
        boolean areInvaders = SheetNames.lookUp("side", List.of(invaders(), defenders()), side)
                .equals(invaders());
        return new ConflictCommands.Grant(areInvaders ? defenders() : invaders(), ConflictEffects.lateTokens(1));
    }

    /** How many scenes each side sets in a round: as many as the larger team has players. */
    public final int scenesPerSide() {
        return Math.max(
                conflict().players().members().size(),
                conflict().opposition().members().size());
    }

    @Override
    public final String toString() {
        return Wording.fitted(invaders() + " invade: " + conflict());
    }
}
