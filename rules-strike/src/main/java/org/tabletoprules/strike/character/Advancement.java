package org.tabletoprules.strike.character;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.StrikeTokens;
import org.tabletoprules.strike.skill.rules.SheetNames;

/**
 * The growing side of a {@link StrikeCharacter}. Each pick is refused unless it is owed, and gives back the whole character:
 * {@code arles.levelUp().advancement().pickFallback("Grit")}.
 */
public record Advancement(StrikeCharacter owner) {

    /** Up to this level, and owed all that the levels between give. */
    public StrikeCharacter toLevel(int level) {
        Require.within(
                "a level for " + owner.name() + " to reach",
                level,
                owner.level(),
                owner.advancesSlowly() ? LevelGains.HIGHEST_SLOW_LEVEL : LevelGains.HIGHEST_LEVEL);
        if (level > owner.level() && !outgrown().isEmpty()) {
            throw new RulesException(
                    owner.name() + " first has to swap out " + outgrown().get(0).name());
        }
        List<AdvancementPick> gained = new ArrayList<>();
        for (int reached = owner.level() + 1; reached <= level; reached++) {
            (owner.advancesSlowly() ? LevelGains.atSlow(reached) : LevelGains.at(reached))
                    .picks().stream()
                            .filter(pick -> owner.scheme().givesByLevel(pick)
                                    && !owner.picksNotInUse().contains(pick))
                            .forEach(gained::add);
            if (owner.baseStanding().follows(StrikeHouseRule.LEARNING_BY_LEVEL)) {
                gained.add(AdvancementPick.SKILL);
            }
        }
        return CombatSheets.caughtUp(
                owner.changed().level(level).addAllGranted(gained).build());
    }

    /** One more of something, as a reward or to replace what was lost. */
    public StrikeCharacter grant(AdvancementPick pick) {
        return owner.changed().addGranted(pick).build();
    }

    /** See {@link StrikeCharacter#owed}. */
    public ImmutableMultiset<AdvancementPick> owed() {
        int fromSkills = owner.baseStanding().skills().keySet().stream()
                .mapToInt(skill -> owner.baseStanding().tokensOf(StrikeTokens.skillChecks(skill))
                        / StrikeTokens.CHECKS_TO_DERIVE_A_TRICK)
                .sum();
        return ImmutableMultiset.<AdvancementPick>builder()
                .addAll(owner.granted())
                .addCopies(AdvancementPick.TRICK, fromSkills + mastered().size())
                .addCopies(
                        AdvancementPick.COMPLICATION,
                        owner.baseStanding().tokensOf(StrikeTokens.COMBAT_CHECKS)
                                / StrikeTokens.CHECKS_TO_GAIN_A_COMPLICATION)
                .build();
    }

    /** A check on a Skill that was used as a Related one in a Team Conflict or a chase, without being named there. */
    public StrikeCharacter markCheck(String skill) {
        AdvanceRules.checkKnows(owner.baseStanding(), skill);
        Require.that(
                owner.baseStanding().follows(StrikeHouseRule.NATURAL_ADVANCEMENT),
                owner.name() + " advances by levels, and marks no checks");
        return owner.change(now -> now.plusTokens(StrikeTokens.skillChecks(skill), 1));
    }

    /** The Advances that have to be swapped. */
    public ImmutableList<KitAdvance> outgrown() {
        return owner.advances().stream()
                .filter(held -> owner.baseStanding().tokensOf(StrikeTokens.outgrown(held.name())) > 0)
                .collect(toImmutableList());
    }

    private List<SkillTrick> mastered() {
        return owner.baseStanding().tricks().stream()
                .filter(trick -> owner.baseStanding().tokensOf(StrikeTokens.trickChecks(trick.name()))
                        >= StrikeTokens.CHECKS_TO_MASTER_A_TRICK)
                .toList();
    }

    StrikeCharacter spending(AdvancementPick pick) {
        Multiset<AdvancementPick> left = LinkedHashMultiset.create(owner.granted());
        Require.that(left.remove(pick), owner.name() + " is not owed that " + pick);
        return owner.changed().granted(left).build();
    }

    /** In place of any other Fallback. */
    public StrikeCharacter pickFallback(String fallback) {
        return spending(AdvancementPick.FALLBACK).change(now -> now.withFallback(fallback));
    }

    /** Six checks on its Skill pay for it first, then a Trick that has become second nature, then a level. */
    public StrikeCharacter pickTrick(SkillTrick trick) {
        checkNew(trick);
        String checks = StrikeTokens.skillChecks(trick.skill());
        StrikeCharacter paid;
        if (owner.baseStanding().tokensOf(checks) >= StrikeTokens.CHECKS_TO_DERIVE_A_TRICK) {
            paid = owner.change(now -> now.spendTokens(checks, StrikeTokens.CHECKS_TO_DERIVE_A_TRICK));
        } else if (!mastered().isEmpty()) {
            SkillTrick old = mastered().get(0);
            paid = owner.change(now -> now.withTrick(new SkillTrick(old.name(), old.skill(), true))
                    .withTokens(StrikeTokens.trickChecks(old.name()), 0));
        } else {
            paid = spending(AdvancementPick.TRICK);
        }
        return paid.change(now -> now.withTrick(trick));
    }

    private void checkNew(SkillTrick trick) {
        if (Names.find(owner.baseStanding().skills().keySet(), trick.skill()).isEmpty() || trick.isFree()) {
            throw new RulesException("a new Trick comes from one of " + owner.name()
                    + "'s Skills and costs an Action Point, unlike " + trick);
        }
        Repeats.refuse(
                owner.name(),
                Iterables.concat(
                        Lists.transform(owner.baseStanding().tricks(), SkillTrick::name), List.of(trick.name())));
    }

    /** Ten combat checks pay for it first, and then a level. Refused if it is already held. */
    public StrikeCharacter pickComplication(String complication) {
        Repeats.refuse(owner.name(), Iterables.concat(owner.baseStanding().complications(), List.of(complication)));
        int checks = StrikeTokens.CHECKS_TO_GAIN_A_COMPLICATION;
        StrikeCharacter paid = owner.baseStanding().tokensOf(StrikeTokens.COMBAT_CHECKS) >= checks
                ? owner.change(now -> now.spendTokens(StrikeTokens.COMBAT_CHECKS, checks))
                : spending(AdvancementPick.COMPLICATION);
        return paid.change(now -> now.withComplication(complication));
    }

    /** Under {@link StrikeHouseRule#LEARNING_BY_LEVEL}, it has to be one that was rolled since the last was picked. */
    public StrikeCharacter pickSkill(String skill) {
        Standing own = owner.baseStanding();
        AdvanceRules.checkLacks(own, skill);
        if (own.follows(StrikeHouseRule.LEARNING_BY_LEVEL)
                && Names.find(own.practised(), skill).isEmpty()) {
            throw new RulesException(
                    owner.name() + " has not rolled " + Names.checked("a Skill", skill) + " Unskilled this level");
        }
        StrikeCharacter paid = spending(AdvancementPick.SKILL);
        boolean isLast = !paid.granted().contains(AdvancementPick.SKILL);
        return paid.change(now -> new Standing.Builder()
                .from(now.learn(skill))
                .practised(isLast ? List.of() : now.practised())
                .build());
    }

    /** Why this Advance or base could not be taken, even if one were owed: {@code already-held}, {@code prerequisite},
     * {@code outsider-skill} or {@code poached}. */
    public Optional<Refusal> whyNot(KitAdvance advance) {
        return new AdvanceRules(owner).whyNot(advance);
    }

    /** From the character's Kits, a General Advance, a Mini-Kit's, another Kit's base, or the one that may be poached. */
    public StrikeCharacter pickAdvance(KitAdvance advance) {
        boolean isOwedKit = advance.isBase() && owner.granted().contains(AdvancementPick.KIT);
        return new AdvanceRules(spending(isOwedKit ? AdvancementPick.KIT : AdvancementPick.ADVANCE)).take(advance);
    }

    /** An Advance that the setting or the game master gives, whether or not one is owed. */
    public StrikeCharacter bestow(KitAdvance advance) {
        return new AdvanceRules(owner).take(advance);
    }

    /** Refused unless it is in one community, where none of its kind is held yet. */
    public StrikeCharacter pickReputation(StrikeReputation reputation) {
        if (reputation.communities().size() > 1
                || owner.reputations().stream()
                        .anyMatch(held -> held.kind() == reputation.kind()
                                && held.reaches(reputation.communities().get(0)))) {
            throw new RulesException(
                    "a new Reputation is in one community, where it is not yet held, unlike " + reputation);
        }
        return spending(AdvancementPick.REPUTATION)
                .changed()
                .addReputations(reputation)
                .build();
    }

    /** In place of a new Reputation, the first that reaches a community comes to reach a wider one. */
    public StrikeCharacter widenReputation(String community, String wider) {
        List<StrikeReputation> held = new ArrayList<>(owner.reputations());
        int place = Iterables.indexOf(held, reputation -> reputation.reaches(community));
        Require.that(place >= 0, owner.name() + " has no Reputation in " + Names.checked("a community", community));
        StrikeReputation old = held.get(place);
        held.set(
                place,
                new StrikeReputation(
                        old.kind(),
                        ImmutableList.<String>builder()
                                .addAll(old.communities())
                                .add(wider)
                                .build()));
        StrikeCharacter paid = spending(AdvancementPick.REPUTATION);
        // The first Reputation that a level gives is a new one, and so is any that an Advance gives.
        long fresh = (owner.scheme().givesByLevel(AdvancementPick.REPUTATION) && owner.level() > 1 ? 1 : 0)
                + owner.advances().stream()
                        .filter(advance -> advance.grants().contains(AdvancementPick.REPUTATION))
                        .count();
        Require.that(
                held.size() + paid.granted().count(AdvancementPick.REPUTATION) >= fresh,
                owner.name() + " is owed a new Reputation, not a wider one");
        return paid.changed().reputations(held).build();
    }

    /** Whenever the player likes. */
    public StrikeCharacter swapComplication(String old, String complication) {
        String held = SheetNames.lookUp("Complication", owner.baseStanding().complications(), old);
        Repeats.refuse(owner.name(), Iterables.concat(owner.baseStanding().complications(), List.of(complication)));
        return owner.change(now -> now.withoutComplication(held).withComplication(complication));
    }

    /** If the whole table agrees. The old Trick's checks are lost. */
    public StrikeCharacter swapTrick(String old, SkillTrick trick) {
        String held = SheetNames.lookUp("Trick", owner.baseStanding().tricks(), SkillTrick::name, old)
                .name();
        StrikeCharacter rid = owner.change(now -> now.withoutTrick(held).withTokens(StrikeTokens.trickChecks(held), 0));
        rid.advancement().checkNew(trick);
        return rid.change(now -> now.withTrick(trick));
    }

    /** Also the way to give one Advance new answers. Refused if it would leave another without what it needs. */
    public StrikeCharacter swapAdvance(KitAdvance old, KitAdvance advance) {
        Require.that(
                !old.id().equals(advance.id())
                        || outgrown().stream().noneMatch(held -> held.id().equals(old.id())),
                owner.name() + " has outgrown " + old.name() + ", and has to swap it for another Advance");
        StrikeCharacter swapped = new AdvanceRules(new AdvanceRules(owner).drop(old)).take(advance);
        AdvanceRules rules = new AdvanceRules(swapped);
        swapped.advances().forEach(held -> AdvanceRules.refuseFor(rules.missingPrerequisite(held)));
        Require.that(
                rules.poached().count()
                        <= Math.max(1, new AdvanceRules(owner).poached().count()),
                "without " + old.name() + ", " + owner.name() + " would have poached more than one Advance");
        KitAdvance held = new AdvanceRules(owner).held(old);
        return swapped.changed()
                .swaps(Lists.transform(
                        owner.swaps(),
                        swap -> swap.taken().equals(held) ? new AdvanceSwap(swap.given(), advance) : swap))
                .build()
                .change(now -> now.withTokens(StrikeTokens.outgrown(old.name()), 0));
    }

    /** A swap that {@link #undoSwaps} takes back. It does not count as poaching, and a follower stays on the sheet meanwhile. */
    public StrikeCharacter swapForNow(KitAdvance old, KitAdvance advance) {
        KitAdvance held = new AdvanceRules(owner).held(old);
        AdvanceRules rules = new AdvanceRules(new AdvanceRules(
                        owner.changed().addSwaps(new AdvanceSwap(held, advance)).build())
                .setAside(held));
        AdvanceRules.refuseFor(
                rules.whyNot(advance).filter(reason -> !reason.code().equals("poached")));
        return rules.add(advance);
    }

    /** Makes every {@link #swapForNow} last, so that none can be taken back. */
    public StrikeCharacter keepSwaps() {
        return new AdvanceRules(owner).settleSwaps();
    }

    /** Takes back every {@link #swapForNow}, the latest first. An Advance that loses its prerequisite goes too, and another is owed. */
    public StrikeCharacter undoSwaps() {
        StrikeCharacter back = owner;
        for (AdvanceSwap swap : owner.swaps().reverse()) {
            back = back.has(swap.taken()) ? new AdvanceRules(back).giveBack(swap.taken()) : back;
            // One that has been picked again since is not held twice.
            back = back.has(swap.given()) && swap.given().mostTimes() == 1
                    ? back.advancement().grant(AdvancementPick.ADVANCE)
                    : new AdvanceRules(back).takeBack(swap.given());
        }
        return new AdvanceRules(back).withoutUnsupported().advancement().keepSwaps();
    }

    /** Gives up an Advance for nothing, as when the story ends it. */
    public StrikeCharacter forfeit(KitAdvance advance) {
        return new AdvanceRules(owner).drop(advance);
    }

    @Override
    public String toString() {
        return Wording.fitted(owner.name() + " is level " + owner.level() + " and owed "
                + (owed().isEmpty() ? "nothing" : Wording.list(owed())));
    }
}
