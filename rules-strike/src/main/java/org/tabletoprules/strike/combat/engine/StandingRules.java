package org.tabletoprules.strike.combat.engine;

import static org.tabletoprules.strike.combat.CombatStats.MAX_HIT_POINTS;
import static org.tabletoprules.strike.combat.CombatStats.SPEED;
import static org.tabletoprules.strike.combat.CounterEffects.count;
import static org.tabletoprules.strike.combat.Cues.FIGHT_STARTS;
import static org.tabletoprules.strike.combat.Cues.TURN_ENDS;
import static org.tabletoprules.strike.combat.Cues.WOULD_HIT;
import static org.tabletoprules.strike.combat.RewriteEffects.setFace;
import static org.tabletoprules.strike.combat.Who.ALLIES;
import static org.tabletoprules.strike.combat.Who.TARGET;
import static org.tabletoprules.strike.combat.Who.YOU;
import static org.tabletoprules.strike.combat.WorthHints.advisedIf;

import com.google.common.collect.Multiset;
import java.util.List;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.Amount;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatStats;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.CounterEffects;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Counter;
import org.tabletoprules.strike.combat.state.Effect;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Frame;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.skill.LastingWound;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.StrikeTokens;
import org.tabletoprules.strike.skill.Vitality;

/** What the house rules and lasting wounds of a hero's {@link Standing} do in a fight and after it. */
public final class StandingRules {
    public static final Counter SLAIN = new Counter("slain");
    public static final CombatFeature MORTAL = CombatFeature.named("Lethality");

    private static final Counter TURNS_TAKEN_EARLY = new Counter("turns-taken-early");
    private static final int DEADLY_STRIKES = 7;
    private static final int DEADLY_STRIKES_IF_INJURED = 5;

    private static final CombatFeature OPENINGS = openings();
    private static final CombatFeature TEAMWORK = CombatFeature.named("Teamwork Token")
            .with(CombatTrigger.of(TURN_ENDS.by(ALLIES), new GoNext().toEffect())
                    .optional());

    private StandingRules() {}

    static void addFeatures(Standing standing, List<CombatFeature> features) {
        if (standing.follows(StrikeHouseRule.OPENINGS)) {
            features.add(OPENINGS);
        }
        if (standing.follows(StrikeHouseRule.LETHALITY)) {
            features.add(MORTAL);
        }
        if (standing.follows(StrikeHouseRule.TEAMWORK_TOKENS)) {
            features.add(TEAMWORK);
        }
        Multiset<LastingWound> wounds = standing.lastingWounds();
        if (!wounds.isEmpty()) {
            features.add(CombatFeature.named("Lasting wounds")
                    .with(
                            SPEED.by(-wounds.count(LastingWound.SLOWED)),
                            MAX_HIT_POINTS.by(-wounds.count(LastingWound.WEAKENED)))
                    .with(CombatTrigger.of(
                                    FIGHT_STARTS, count(YOU, CounterEffects.STRIKES, wounds.count(LastingWound.FRAIL)))
                            .withLimit(CombatTrigger.Limit.ONCE_A_FIGHT)));
        }
    }

    /** The policy pays the Strike only when the second damage line is what fells the target. */
    private static CombatFeature openings() {
        Amount left = Amount.hitPointsOf(TARGET);
        When decides = Amount.DAMAGE_LINE.times(2).isAtLeast(left).and(left.isAtLeast(Amount.DAMAGE_LINE.plus(1)));
        CombatCue five = WOULD_HIT
                .by(YOU)
                .when(When.faceIn(5, 5).and(TARGET.is(CombatStats.GUARDED).negated()));
        CombatEffect press = advisedIf(decides, setFace(6).then(count(YOU, CounterEffects.STRIKES, 1)));
        return CombatFeature.named("Opening").with(CombatTrigger.of(five, press).optional());
    }

    public static void checkFit(Combatant sheet) {
        Vitality vitality = sheet.standing().map(Standing::vitality).orElse(Vitality.ACTIVE);
        if (vitality != Vitality.ACTIVE) {
            throw new RulesException(sheet.name() + " is " + vitality + ", and cannot fight");
        }
    }

    /** The standing that a hero came with, less the tokens spent, and dead if Lethality says so. */
    static Standing afterFight(Arena arena, Fighter hero, Standing before) {
        Standing standing = before;
        for (Fighter giver : arena.creatures) {
            if (hero.count(Counter.spentTeamworkFrom(giver)) > 0) {
                standing = standing.withTokens(tokenFrom(giver), 0);
            }
        }
        int deadly = before.has(StrikeConditions.INJURED) ? DEADLY_STRIKES_IF_INJURED : DEADLY_STRIKES;
        boolean dies = before.follows(StrikeHouseRule.LETHALITY)
                && (hero.count(SLAIN) > 0 || (hero.presence == Presence.TAKEN_OUT && hero.strikes() >= deadly));
        return dies ? standing.withVitality(Vitality.DEAD) : standing;
    }

    /** Whether a creature whose count has come has had this turn already. */
    static boolean skipsTurn(Arena arena, int creature) {
        boolean skips = arena.get(creature).count(TURNS_TAKEN_EARLY) > 0;
        if (skips) {
            CounterChanges.set(arena, creature, TURNS_TAKEN_EARLY, 0);
        }
        return skips;
    }

    private static String tokenFrom(Fighter giver) {
        return StrikeTokens.teamworkFrom(
                giver.sheet.standing().map(Standing::name).orElse(giver.name()));
    }

    @Word(id = "go-next", doc = "Spends the target's Teamwork Token to go next.")
    public record GoNext() implements Effect {
        @Override
        public boolean isPossible(Arena arena, Scope scope) {
            Fighter self = arena.get(scope.self());
            if (scope.target() == Scope.NOBODY || arena.stack.isEmpty()) {
                return false;
            }
            Fighter giver = arena.get(scope.target());
            return arena.stack.get(0) instanceof TurnOrder.NextTurn
                    && self.sheet.standing().stream().anyMatch(standing -> standing.tokensOf(tokenFrom(giver)) > 0)
                    && self.count(Counter.spentTeamworkFrom(giver)) + self.count(TURNS_TAKEN_EARLY) == 0
                    && TurnOrder.positionOf(arena, self.index) > arena.cursor + 1;
        }

        @Override
        public void run(Arena arena, Scope scope) {
            CounterChanges.add(
                    arena, scope.self(), Counter.spentTeamworkFrom(arena.get(scope.target())), 1, scope.cause());
            CounterChanges.set(arena, scope.self(), TURNS_TAKEN_EARLY, 1);
            // Just above the order of turns, so that the turn under way finishes first.
            arena.stack.add(1, new EarlyTurn(scope.self()));
        }

        @Override
        public String text() {
            return "spend the target's Teamwork Token to go next, in place of your turn later in the round";
        }
    }

    record EarlyTurn(int creature) implements Frame {
        @Override
        public void run(Arena arena) {
            if (!Victory.isDecided(arena)) {
                arena.turnsInARow = 0;
                arena.then(new Turn.Start(creature));
            }
        }
    }
}
