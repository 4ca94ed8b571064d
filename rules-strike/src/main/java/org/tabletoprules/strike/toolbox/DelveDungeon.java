package org.tabletoprules.strike.toolbox;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static org.tabletoprules.strike.skill.RollFacts.COST;
import static org.tabletoprules.strike.skill.RollFacts.TWIST;
import static org.tabletoprules.strike.skill.SkillEffects.*;
import static org.tabletoprules.strike.skill.SkillMove.ofRoll;
import static org.tabletoprules.strike.skill.StrikeConditions.AFRAID;
import static org.tabletoprules.strike.skill.StrikeConditions.ANGRY;
import static org.tabletoprules.strike.skill.StrikeConditions.CURSED;
import static org.tabletoprules.strike.skill.StrikeConditions.INJURED;
import static org.tabletoprules.strike.skill.StrikeConditions.LOST_CONFIDENCE;
import static org.tabletoprules.strike.skill.StrikeConditions.SICK;
import static org.tabletoprules.strike.skill.StrikeConditions.WINDED;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.character.LevelGains;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.gm.PacingOutcome;
import org.tabletoprules.strike.gm.PacingRoll;
import org.tabletoprules.strike.skill.ConditionRemedy;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.StrikeCondition;
import org.tabletoprules.strike.skill.StrikeConditions;
import org.tabletoprules.strike.skill.rules.Recovery;
import org.tabletoprules.strike.skill.words.EffectWord;

/**
 * A dungeon's ratings in Dangerous Delves, and all that follows from them. It is Placid until it is made otherwise.
 *
 * <pre>
 * DelveDungeon.of("The Hive", 4, 4, 3).dangerous().experience()     // 4
 * </pre>
 */
@Value.Immutable
public abstract sealed class DelveDungeon permits ImmutableDelveDungeon {
    private static final ImmutableList<String> SIZES = ImmutableList.of("Short", "Long", "Very Long", "Marathon");
    private static final int MOST_FIGHTS = 9;
    private static final int HIGHEST_CASH = 4;

    DelveDungeon() {}

    /** With the level of each fight: two to nine of them, within two levels of one another. */
    public static DelveDungeon of(String name, int... fights) {
        return ImmutableDelveDungeon.builder()
                .name(Names.checked("a dungeon's name", name))
                .addFights(fights)
                .build();
    }

    public abstract String name();

    /** The level of each fight. */
    public abstract ImmutableList<Integer> fights();

    /** Whether being Injured is unlimited; see {@link #limits}. */
    @Value.Default
    public boolean isDangerous() {
        return false;
    }

    /** Whether being Sick is unlimited. */
    @Value.Default
    public boolean isUnhealthy() {
        return false;
    }

    /** Whether death is unlimited, as every Major Condition but Sick then is. */
    @Value.Default
    public boolean isDeadly() {
        return false;
    }

    /** Whether Conditions such as Cursed are unlimited. */
    @Value.Default
    public boolean isExotic() {
        return false;
    }

    public final DelveDungeon dangerous() {
        return ImmutableDelveDungeon.builder().from(this).isDangerous(true).build();
    }

    public final DelveDungeon unhealthy() {
        return ImmutableDelveDungeon.builder().from(this).isUnhealthy(true).build();
    }

    public final DelveDungeon deadly() {
        return ImmutableDelveDungeon.builder().from(this).isDeadly(true).build();
    }

    public final DelveDungeon exotic() {
        return ImmutableDelveDungeon.builder().from(this).isExotic(true).build();
    }

    /** From 1, Short, to 4, Marathon. It is also the fewest items that the dungeon holds. */
    public final int size() {
        return fights().size() / 2;
    }

    /** The mean of the two hardest fights, so it can end in a half. */
    public final double level() {
        return twiceTheLevel() / 2.0;
    }

    private int twiceTheLevel() {
        return fights().stream()
                .sorted(Comparator.reverseOrder())
                .limit(2)
                .mapToInt(level -> level)
                .sum();
    }

    /** For completing it. */
    public final int experience() {
        return experienceFor(fights().size());
    }

    /** For giving up after so many of its fights. */
    public final int experienceFor(int fightsFought) {
        checkFights(fightsFought);
        int danger = isDeadly() ? 4 : (isDangerous() ? 1 : 0) + (isUnhealthy() ? 1 : 0);
        int halves = size() + danger + (isExotic() ? 1 : 0);
        return IntMath.divide(halves * twiceTheLevel() * fightsFought, 4 * fights().size(), RoundingMode.CEILING);
    }

    /** The rank of its cash parcel. */
    public final int cash() {
        return Math.min(HIGHEST_CASH, twiceTheLevel() / 4);
    }

    /** The rank of each player's parcel when they split the cash. There is none if it is too small to split. */
    public final OptionalInt cashShare() {
        return twiceTheLevel() < 4
                ? OptionalInt.empty()
                : OptionalInt.of(Math.min(HIGHEST_CASH, twiceTheLevel() / 4 - 1));
    }

    /** Whether this Major Condition can come only from a threat that was planned, announced and avoidable. */
    public final boolean limits(StrikeCondition major) {
        if (Names.same(major.name(), StrikeConditions.SICK.name())) {
            return !isUnhealthy();
        }
        boolean isInjury = Names.same(major.name(), StrikeConditions.INJURED.name());
        return !(isDeadly()
                || (isInjury && isDangerous())
                || (isExotic() && major.remedy().equals(ConditionRemedy.STORY)));
    }

    /**
     * The roll with the Costs that the game master may pick here: the allowed Minor Conditions, a Flaw, the Major ones that
     * were announced, and, on a Twist with a Cost, whatever is unlimited. A move that has a Cost of its own keeps it.
     */
    public final SkillAttempt rolling(SkillAttempt attempt, StrikeCondition... announced) {
        return rolling(attempt, false, announced);
    }

    /** As {@link #rolling}, when death was announced too, and so can be any Cost. */
    public final SkillAttempt riskingDeath(SkillAttempt attempt, StrikeCondition... announced) {
        return rolling(attempt, true, announced);
    }

    private SkillAttempt rolling(SkillAttempt attempt, boolean isDeathAnnounced, StrikeCondition... announced) {
        SkillMove move = attempt.move().orElseGet(() -> ofRoll(name()));
        if (move.effects().stream()
                .flatMap(EffectWord::within)
                .flatMap(effect -> effect.guard().facts())
                .anyMatch(COST::equals)) {
            return attempt;
        }
        List<SkillEffect> costs = Lists.newArrayList(
                gain(WINDED),
                gain(AFRAID),
                gain(ANGRY),
                gain(LOST_CONFIDENCE.about(attempt.task().skill())));
        costs.add(note(
                "A Flaw",
                gain(Liability.flaw(
                        "equipment for " + Ascii.truncate(attempt.task().skill(), 100, "")))));
        Stream.of(announced).forEach(major -> costs.add(gain(major)));
        Stream.of(INJURED, SICK, CURSED)
                .filter(major -> !limits(major) && !List.of(announced).contains(major))
                .forEach(major -> costs.add(gain(major).on(TWIST)));
        if (isDeathAnnounced || isDeadly()) {
            costs.add(isDeathAnnounced ? death() : death().on(TWIST));
        }
        return attempt.following(new SkillMove.Builder()
                .from(move)
                .addEffects(all(gmPick(costs.toArray(SkillEffect[]::new)), forHelpers(DelveMoves.MINOR))
                        .on(COST))
                .build());
    }

    /** The Pacing Roll for a rest or a camp, once so many fights are done. */
    public final PacingRoll pacing(int fightsDone) {
        checkFights(fightsDone);
        int population = fightsDone == 0 ? 3 : 2 * fightsDone > fights().size() ? 1 : 2;
        return PacingRoll.of(population, isDeadly() ? 2 : isDangerous() || isUnhealthy() ? 1 : 0);
    }

    /** The party after a try at getting over being Winded, Angry or Afraid. Securing the spot gives Advantage. */
    public final Roll<ImmutableList<StrikeCharacter>> rest(
            List<StrikeCharacter> party, int fightsDone, boolean isSecured) {
        Roll<Boolean> quiet = quiet(fightsDone);
        return recovering(
                party, isSecured ? quiet.combine(quiet, Boolean::logicalOr) : quiet, ConditionRemedy.SHORT_REST);
    }

    /** The party after camping in a spot they have secured, which ends Exhausted too. Traps then reset, or a fight returns. */
    public final Roll<ImmutableList<StrikeCharacter>> camp(List<StrikeCharacter> party, int fightsDone) {
        return recovering(party, quiet(fightsDone), ConditionRemedy.LONG_REST);
    }

    /** How many fights count as done once the dungeon has been reinforced: by one after a camp, by two after a trip to town. */
    public final int reinforced(int fightsDone, boolean wentToTown) {
        checkFights(fightsDone);
        return Math.max(0, fightsDone - (wentToTown ? 2 : 1));
    }

    private Roll<Boolean> quiet(int fightsDone) {
        return pacing(fightsDone).outcome().map(outcome -> outcome == PacingOutcome.NOTHING);
    }

    private static Roll<ImmutableList<StrikeCharacter>> recovering(
            List<StrikeCharacter> party, Roll<Boolean> quiet, ConditionRemedy rest) {
        ImmutableList<StrikeCharacter> tired = ImmutableList.copyOf(party);
        ImmutableList<StrikeCharacter> rested = party.stream()
                .map(member -> member.change(
                        now -> new Recovery(now.recoverBy(rest)).asFarAsPossibleBy(ConditionRemedy.CALMING_DOWN)))
                .collect(toImmutableList());
        return quiet.map(isQuiet -> isQuiet ? rested : tired);
    }

    private void checkFights(int done) {
        Require.within("the number of fights done in " + name(), done, 0, fights().size());
    }

    @Value.Check
    void check() {
        Require.within("the number of fights in a dungeon", fights().size(), 2, MOST_FIGHTS);
        fights().forEach(level -> Require.within("a fight's level", level, 1, 2 * LevelGains.HIGHEST_LEVEL));
        Require.within("the spread of a dungeon's levels", Collections.max(fights()) - Collections.min(fights()), 0, 2);
    }

    @Override
    public final String toString() {
        List<String> ratings = new ArrayList<>(List.of(SIZES.get(size() - 1)));
        ImmutableMap.of(
                        "Placid",
                        !isDangerous() && !isUnhealthy() && !isDeadly(),
                        "Dangerous",
                        isDangerous(),
                        "Unhealthy",
                        isUnhealthy(),
                        "Deadly",
                        isDeadly(),
                        "Exotic",
                        isExotic())
                .forEach((rating, holds) -> ratings.addAll(holds ? List.of(rating) : List.of()));
        return name() + ": " + Wording.list(ratings) + ", level " + twiceTheLevel() / 2
                + (twiceTheLevel() % 2 == 0 ? "" : ".5") + ", " + experience() + " XP";
    }
}
