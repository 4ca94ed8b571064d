package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.immutables.value.Value;
import org.tabletoprules.core.Roll;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.skill.rules.HeldConditions;
import org.tabletoprules.strike.skill.rules.HeldCosts;
import org.tabletoprules.strike.skill.rules.Learning;
import org.tabletoprules.strike.skill.rules.NextRolls;
import org.tabletoprules.strike.skill.rules.Recovery;
import org.tabletoprules.strike.skill.rules.Sessions;
import org.tabletoprules.strike.skill.rules.SheetNames;
import org.tabletoprules.strike.skill.rules.Tokens;
import org.tabletoprules.strike.skill.words.Mentions;
import org.tabletoprules.strike.skill.words.Situation;
import org.tabletoprules.strike.skill.words.Slips;
import org.tabletoprules.strike.style.OwnWithMethods;

/**
 * How one person stands: the Skills, Conditions, Flaws, Complications and Action Points that rolls, Team Conflicts,
 * chases and fights all read, and hand back changed.
 *
 * <pre>
 * Standing arles = Standing.of("Arles").withSkills("Brawling").gain(StrikeConditions.WINDED);
 * arles.rollFor(SkillTask.of("Brawling").physical())     // Skilled with Disadvantage
 * </pre>
 *
 * <p>Names of Skills, Conditions and the rest are matched without regard to case, spacing or punctuation. One that
 * is a slip from a known name is refused; see {@link #declaring}.
 */
@Value.Immutable
@OwnWithMethods
public abstract sealed class Standing permits ImmutableStanding {
    /** Of one kind. */
    public static final int MOST_TOKENS = 10_000;

    private static final int SLOWEST_APTITUDE = 3;

    Standing() {}

    /** Someone with no Skills, no Conditions and the 1 Action Point that a first session starts with. */
    public static Standing of(String name) {
        return new Builder().name(Names.checked("a name", name)).build();
    }

    /** It is also the name of their seat in a scene. */
    public abstract String name();

    /** The Skills on the sheet, as they were first spelled. */
    public abstract ImmutableMap<String, SkillTier> skills();

    /** With how many times each is noted, as in Winded x2. One that an {@linkplain SkillEdges#emotion edge imposes} is not noted. */
    public abstract ImmutableMultiset<StrikeCondition> conditions();

    /** Flaws, Favors owed and Bad Reputations. */
    public abstract ImmutableList<Liability> liabilities();

    /** As they were first spelled. */
    public abstract ImmutableSet<String> complications();

    /** Those left to spend. */
    @Value.Default
    public int actionPoints() {
        return 1;
    }

    /** In the order in which they were gained. */
    public abstract ImmutableList<SkillTrick> tricks();

    /** Once a session, it turns a Twist into a Success. */
    public abstract Optional<String> fallback();

    /** Before Short and Broke; see {@link Purse#effectiveWealth}. */
    @Value.Default
    public int wealth() {
        return 0;
    }

    /** The rank of each cash parcel. */
    public abstract ImmutableMultiset<Integer> cash();

    /** The topics, in lower case, whose next roll has Advantage. */
    public abstract ImmutableSet<String> advantagesAhead();

    /** The topics, in lower case, whose next roll has Disadvantage. */
    public abstract ImmutableSet<String> disadvantagesAhead();

    /** Tokens of any kind, in lower case: a Kit's, Teamwork Tokens, and 6s banked towards an Aptitude. */
    public abstract ImmutableMultiset<String> tokens();

    /** What is once a session and has been used, in lower case. */
    public abstract ImmutableSet<String> usedThisSession();

    /** Those of Kits and items, which go to every roll. */
    public abstract ImmutableList<SkillEdge> edges();

    /** Each lasts until the next roll that it applies to. */
    public abstract ImmutableList<SkillEdge> edgesAhead();

    /** The Conditions that are ignored until {@link #endScene}, and are not among {@link #conditions} until then. */
    public abstract ImmutableMultiset<StrikeCondition> suspendedConditions();

    /** With their ratings and checks. */
    public abstract ImmutableList<EmotionalPower> emotionalPowers();

    /** How many 6s it takes to learn a Skill for a task with each topic, in lower case. */
    public abstract ImmutableMap<String, Integer> aptitudes();

    /** The Skills rolled Unskilled this session under {@link StrikeHouseRule#SIMPLER_LEARNING}. */
    public abstract ImmutableSet<String> practised();

    /** With how many of each. */
    public abstract ImmutableMultiset<LastingWound> lastingWounds();

    /** Only someone who is active can roll. */
    @Value.Default
    public Vitality vitality() {
        return Vitality.ACTIVE;
    }

    /** They travel with the person, so that they hold in every kind of scene. */
    public abstract ImmutableSet<StrikeHouseRule> houseRules();

    /** What their rolls are read on. */
    @Value.Default
    public SkillTables tables() {
        return SkillTables.STANDARD;
    }

    /** With their rolls read on these tables. Rows of your own are refused under Two Dice. */
    public final Standing withTables(SkillTables tables) {
        return changed().tables(tables).build();
    }

    /** The names that were {@linkplain #declaring declared}. */
    public abstract ImmutableSet<String> declared();

    /** Says that these Skills, topics, tokens or other names are meant, although they are one slip from known ones. */
    public final Standing declaring(String name, String... others) {
        return changed()
                .addAllDeclared(SheetNames.lower("a name", name, others))
                .build();
    }

    /** Skilled in these as well, which declares them. */
    public final Standing withSkills(String... skills) {
        Standing standing = this;
        for (String skill : skills) {
            standing = Learning.atTier(standing, skill, SkillTier.SKILLED);
        }
        return standing;
    }

    /** At exactly this tier in the Skill. */
    public final Standing withSkill(String skill, SkillTier tier) {
        return Learning.atTier(this, slips().skill(skill), tier);
    }

    /** Unskilled for a Skill that is not on the sheet, or No Skill under {@link StrikeHouseRule#SKILL_TIERS}. */
    public final SkillTier tierIn(String skill) {
        return Learning.tier(this, slips().skill(skill));
    }

    /** One tier up in this Skill, as far as Skilled. */
    public final Standing learn(String skill) {
        return Learning.oneTier(this, slips().skill(skill));
    }

    /** After dice have taught a task's Skill. An Aptitude may bank the 6, and under Simpler Learning nothing happens. */
    public final Standing learnFrom(SkillTask task) {
        return Learning.byDice(this, task);
    }

    /** Learns one of the Skills {@link #practised}, once a session. */
    public final Standing learnPractised(String skill) {
        return Learning.practised(this, skill);
    }

    /** Needing 1 to 3 sixes to learn a Skill for a task with this topic, such as "physical". */
    public final Standing withAptitude(String topic, int sixes) {
        Map<String, Integer> aptitudes = new LinkedHashMap<>(aptitudes());
        aptitudes.put(SheetNames.lower(Names.checked("a topic", slips().topic(topic))), sixes);
        return changed().aptitudes(aptitudes).build();
    }

    /** The roll for a Skill, when the task has no other topic. */
    public final SkillRoll rollFor(String skill) {
        return rollFor(SkillTask.of(skill));
    }

    /** The roll that this person makes for a task, under whatever hinders it. Refused if it cannot be tried. */
    public final SkillRoll rollFor(SkillTask task) {
        slips().inRoll(task, new Mentions());
        return new Situation(this, task).roll();
    }

    /** The Minor Conditions, Flaws, Favors and Bad Reputations that give Disadvantage on a task. */
    public final ImmutableList<StrikeCost> hindrancesTo(SkillTask task) {
        slips().inRoll(task, new Mentions());
        return new Situation(this, task).hindrances();
    }

    /** Each Minor Condition once. Winded is left out while Exhausted, to which it adds nothing. */
    public final ImmutableList<StrikeCondition> minorConditions() {
        return HeldConditions.minor(new HeldCosts(this).inForce());
    }

    /** How many Major Conditions count against the dice. Two of one name, such as two wounds, count once. */
    public final int majorConditions() {
        return HeldConditions.majors(this, condition -> !new Recovery(this).isSuspended(condition));
    }

    /** Whether it is held. One with no detail or note stands for any: {@code has(INJURED)} finds Injured (Leg). */
    public final boolean has(StrikeCost cost) {
        return new HeldCosts(this).include(slips().held(cost));
    }

    /** Takes a Cost by the rules: a third Winded is Exhausted, a third Short is Broke, and a Condition ends Fresh. */
    public final Standing gain(StrikeCost cost) {
        if (cost instanceof StrikeCondition) {
            slips().inRules(new Mentions().plus(cost), List.of());
        }
        return new HeldCosts(this).plus(cost);
    }

    /** Rid of it, whatever recovery would take: a Flaw mended, a Favor repaid, a Condition waved away. */
    public final Standing without(StrikeCost cost) {
        return new HeldCosts(this).minus(slips().held(cost));
    }

    /** Rid of every Condition that this remedy ends. Angry waits for other Minor Conditions, and it is refused if that leaves nothing to end. */
    public final Standing recoverBy(ConditionRemedy remedy) {
        return new Recovery(this).by(slips().remedy(remedy));
    }

    /** Rid of one Condition, by its own remedy. Refused if it is not held, or has to wait for another. */
    public final Standing recoverFrom(StrikeCondition condition) {
        return new Recovery(this).from(condition);
    }

    /** The Favor owed to this party has gone unpaid too long, and becomes a Bad Reputation. */
    public final Standing defaultOnFavor(String party) {
        return new HeldCosts(this).defaultingOn(party);
    }

    /** Whether a doctor saves someone who is incapacitated is the game master's to say, so it is said here. */
    public final Standing withVitality(Vitality vitality) {
        return changed().vitality(vitality).build();
    }

    /** With this Complication as well. */
    public final Standing withComplication(String complication) {
        return changed()
                .complications(SheetNames.plus(complications(), Names.checked("a Complication", complication)))
                .build();
    }

    /** Rid of this Complication, if it is held. */
    public final Standing withoutComplication(String complication) {
        slips().among("Complication", complication, complications());
        return changed()
                .complications(but(complication, complications(), held -> held))
                .build();
    }

    /** With exactly so many. Refused below 0. */
    public final Standing withActionPoints(int points) {
        return changed().actionPoints(points).build();
    }

    /** There is no cap within a session. */
    public final Standing earnActionPoint() {
        return withActionPoints(IntMath.saturatedAdd(actionPoints(), 1));
    }

    /** Refused if there is none. */
    public final Standing spendActionPoint() {
        Require.that(actionPoints() != 0, name() + " has no Action Point to spend");
        return withActionPoints(actionPoints() - 1);
    }

    /** The names of what can be played up for an Action Point: Complications, Flaws and Conditions. */
    public final ImmutableSet<String> troubles() {
        return new HeldCosts(this).troubles();
    }

    /** Earns an Action Point for a Twist that one of the {@link #troubles} brought about with no roll called for. */
    public final Standing playUp(String trouble) {
        SheetNames.lookUp("Complication, Flaw or Condition", troubles(), trouble);
        return earnActionPoint();
    }

    /** Once a session, to someone else. */
    public final ActionPointAward awardActionPointTo(Standing receiver) {
        return ActionPointAward.between(this, receiver);
    }

    /** With this Trick as well, in place of any of its name. */
    public final Standing withTrick(SkillTrick trick) {
        slips().skill(trick.skill());
        return changed()
                .tricks(but(trick.name(), tricks(), SkillTrick::name))
                .addTricks(trick)
                .build();
    }

    /** Rid of the Trick of this name, if it is held. */
    public final Standing withoutTrick(String name) {
        slips().among("Trick", name, Lists.transform(tricks(), SkillTrick::name));
        return changed().tricks(but(name, tricks(), SkillTrick::name)).build();
    }

    /** In place of any other, since nobody has two. */
    public final Standing withFallback(String fallback) {
        return changed().fallback(Names.checked("a Fallback", fallback)).build();
    }

    /** Advantage on the next roll that involves this topic, as from a Bonus or a Linked Roll. */
    public final Standing withAdvantageOn(String topic) {
        return NextRolls.withAdvantage(this, slips().topic(topic));
    }

    /** Disadvantage on the next roll that involves this topic. */
    public final Standing withDisadvantageOn(String topic) {
        return NextRolls.withDisadvantage(this, slips().topic(topic));
    }

    /** How many of this kind are held. */
    public final int tokensOf(String kind) {
        return Tokens.count(this, slips().token(kind));
    }

    /** With exactly so many tokens of a kind. */
    public final Standing withTokens(String kind, int count) {
        return Tokens.set(this, slips().token(kind), count);
    }

    /** With so many more of a kind. Refused below 0; see {@link #spendTokens}. */
    public final Standing plusTokens(String kind, int count) {
        return Tokens.plus(this, slips().token(kind), Require.within("a number of tokens", count, 0, MOST_TOKENS));
    }

    /** Refused if there are too few. */
    public final Standing spendTokens(String kind, int count) {
        Require.within(
                "what " + name() + " can spend of " + Names.checked("a kind of token", kind) + " tokens",
                count,
                0,
                tokensOf(kind));
        return withTokens(kind, tokensOf(kind) - count);
    }

    /** Nobody holds more than one from the same person. */
    public final Standing withTeamworkTokenFrom(String giver) {
        return withTokens(StrikeTokens.teamworkFrom(giver), 1);
    }

    /** With this power as well, in place of any of its name. */
    public final Standing withEmotionalPower(EmotionalPower power) {
        if (emotionalPowers().stream().noneMatch(held -> held.topics().equals(power.topics()))) {
            power.topics().forEach(slips()::topic);
        }
        return changed()
                .emotionalPowers(but(power.name(), emotionalPowers(), EmotionalPower::name))
                .addEmotionalPowers(power)
                .build();
    }

    /** Rid of the power of this name, if it is held. */
    public final Standing withoutEmotionalPower(String name) {
        slips().among("Emotional Power", name, Lists.transform(emotionalPowers(), EmotionalPower::name));
        return changed()
                .emotionalPowers(but(name, emotionalPowers(), EmotionalPower::name))
                .build();
    }

    /** The roll to resist an Emotional Power: a die, less Major Conditions, above its rating. Failing marks a check. */
    public final Roll<StandingResult> resist(String powerName) {
        return SheetNames.lookUp("Emotional Power", emotionalPowers(), EmotionalPower::name, powerName)
                .resistedBy(this);
    }

    /** From 0, Penniless, to 3, Super-rich. */
    public final Standing withWealth(int wealth) {
        return changed().wealth(wealth).build();
    }

    /** Wealth rolls, cash, and paying off debts. */
    public final Purse purse() {
        return new Purse(this);
    }

    /** Under these house rules as well. */
    public final Standing withHouseRules(StrikeHouseRule... rules) {
        return changed().addHouseRules(rules).build();
    }

    /** Whether this house rule holds for the person. */
    public final boolean follows(StrikeHouseRule rule) {
        return houseRules().contains(rule);
    }

    /** Whether something that is once a session has been used. */
    public final boolean hasUsed(String what) {
        return Sessions.hasUsed(this, slips().among("use", what, usedThisSession()));
    }

    /** At most 3 Action Points carry over, someone with none gains 1, and whatever is once a session is back. */
    public final Standing startSession() {
        return Sessions.start(this);
    }

    /** Whatever is once an adventure is back. */
    public final Standing startAdventure() {
        return Sessions.startAdventure(this);
    }

    /** The {@link #suspendedConditions} count again. */
    public final Standing endScene() {
        return new Recovery(this).resuming();
    }

    /** With these among the {@link #edges}. */
    public final Standing withEdges(List<SkillEdge> edges) {
        Mentions added = new Mentions();
        edges.forEach(added::plus);
        slips().inRules(added, List.of());
        return changed().addAllEdges(edges).build();
    }

    private static <T> Iterable<T> but(String name, Iterable<T> all, Function<T, String> nameOf) {
        return Iterables.filter(all, held -> !Names.same(nameOf.apply(held), name));
    }

    private Slips slips() {
        return new Slips(this);
    }

    final Builder changed() {
        return new Builder().from(this);
    }

    @Value.Check
    void check() {
        Require.that(
                tables().rows().isEmpty() || !follows(StrikeHouseRule.TWO_DICE),
                "a table of your own is for one die, so it cannot go with " + StrikeHouseRule.TWO_DICE);
        Names.checked("a name", name());
        Require.that(actionPoints() >= 0, "Action Points cannot be negative, got " + actionPoints());
        Require.within("Wealth", wealth(), 0, Purse.HIGHEST_WEALTH);
        cash().elementSet().forEach(rank -> Require.within("a cash parcel's rank", rank, 0, WealthRoll.HIGHEST_RANK));
        aptitudes().values().forEach(sixes -> Require.within("an Aptitude", sixes, 1, SLOWEST_APTITUDE));
    }

    @Override
    public final String toString() {
        return StandingText.of(this);
    }

    /** Sets the attributes as they are, with no rule applied. */
    public static final class Builder extends ImmutableStanding.Builder {
        public Builder() {}
    }
}
