package org.tabletoprules.strike.character;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.DeclaredMove;
import org.tabletoprules.strike.skill.EmotionalPower;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.rules.BookSpellings;
import org.tabletoprules.strike.skill.rules.Learning;
import org.tabletoprules.strike.skill.rules.SheetNames;
import org.tabletoprules.strike.skill.rules.Tokens;
import org.tabletoprules.strike.skill.words.Slips;

/** Who may take an Advance, and what taking one does to the sheet. */
record AdvanceRules(StrikeCharacter taker) {
    private static final int LONGEST_ID = 150;

    Optional<Refusal> whyNot(KitAdvance advance) {
        List<KitAdvance> same = taker.advances().stream()
                .filter(held -> held.id().equals(advance.id()))
                .toList();
        if (same.size() >= advance.mostTimes()
                || (!advance.answers().isEmpty()
                        && same.stream().anyMatch(held -> held.answers().equals(advance.answers())))) {
            return Optional.of(new Refusal("already-held", taker.name() + " already has " + advance.title()));
        }
        // One that is taken again for a follower whom its answers name needs another follower.
        Optional<String> role = HeldAbilities.roleOf(advance)
                .filter(named -> !advance.answers().isEmpty()
                        && advance.follower().orElseThrow().startsWith("{"));
        if (role.isPresent() && same.stream().map(HeldAbilities::roleOf).anyMatch(role::equals)) {
            return Optional.of(new Refusal(
                    "already-held", taker.name() + " already has " + advance.name() + " for a " + role.get()));
        }
        return powerInTheWay(advance).or(() -> missingPrerequisite(advance)).or(() -> whyNotFromOutside(advance));
    }

    /** A sheet holds one Emotional Power of a name, and one that is set aside will come back. */
    private Optional<Refusal> powerInTheWay(KitAdvance advance) {
        List<EmotionalPower> brought =
                advance.answers().size() == advance.answersNeeded() ? powersOf(advance) : List.of();
        return Stream.concat(
                        taker.baseStanding().emotionalPowers().stream(),
                        taker.swaps().stream().flatMap(swap -> powersOf(swap.given()).stream()))
                .filter(held -> brought.stream().anyMatch(power -> Names.same(power.name(), held.name())))
                .findFirst()
                .map(held -> new Refusal(
                        "already-held", taker.name() + " already has an Emotional Power named " + held.name()));
    }

    Optional<Refusal> missingPrerequisite(KitAdvance advance) {
        return advance.prerequisites().stream()
                .filter(any ->
                        taker.advances().stream().noneMatch(held -> any.contains(held.id()) && agrees(held, advance)))
                .findFirst()
                .map(any -> new Refusal("prerequisite", advance.title() + " needs " + advance.namesOf(any)));
    }

    private static boolean agrees(KitAdvance held, KitAdvance advance) {
        return advance.questions().stream()
                .filter(question -> question.use() == AdvanceQuestion.Use.AS_BEFORE)
                .map(AdvanceQuestion::key)
                .allMatch(key -> held.answersTo(key).isEmpty()
                        || advance.answersTo(key).isEmpty()
                        || Names.same(Wording.list(held.answersTo(key)), Wording.list(advance.answersTo(key))));
    }

    private Optional<Refusal> whyNotFromOutside(KitAdvance advance) {
        if (!isOutside(advance)) {
            return Optional.empty();
        }
        Optional<String> lacking = advance.outsiderSkills().stream()
                .filter(skill -> taker.baseStanding().tierIn(skill).isUntrained())
                .findFirst();
        if (lacking.isPresent()) {
            return Optional.of(new Refusal(
                    "outsider-skill", "from outside its Kit, " + advance.name() + " needs the Skill " + lacking.get()));
        }
        return poached()
                .findFirst()
                .filter(earlier -> isPoached(advance))
                .map(earlier -> new Refusal("poached", taker.name() + " has already poached " + earlier.name()));
    }

    Stream<KitAdvance> poached() {
        return taker.advances().stream().filter(this::isPoached);
    }

    private boolean isOutside(KitAdvance advance) {
        return !advance.isBase()
                && !advance.isOpen()
                && taker.advances().stream()
                        .noneMatch(held -> held.isBase() && held.kit().equals(advance.kit()));
    }

    private boolean isPoached(KitAdvance advance) {
        return isOutside(advance)
                && taker.advances().stream().noneMatch(held -> held.opensKits().contains(advance.kit()));
    }

    StrikeCharacter take(KitAdvance advance) {
        refuseFor(whyNot(advance));
        return add(advance);
    }

    static void refuseFor(Optional<Refusal> reason) {
        Require.that(reason.isEmpty(), reason.map(Refusal::text).orElse(""));
    }

    /** One that was given up before gives nothing twice, so its answers must name what is already held. */
    StrikeCharacter add(KitAdvance advance) {
        Require.that(
                advance.answers().size() == advance.answersNeeded(),
                advance.name() + " asks for " + Wording.list(advance.questions()) + "; answer with choosing(..)");
        boolean isAgain = Tokens.count(taker.baseStanding(), givenUp(advance)) > 0;
        StrikeCharacter taken = restore(advance)
                .changed()
                .addAllGranted(isAgain ? List.of() : advance.grants())
                .build();
        for (AdvanceQuestion question : advance.questions()) {
            checkNew(advance, question);
            List<String> answers = advance.answersTo(question.key());
            Optional<List<String>> lacking = isAgain ? lacking(advance, question.use(), answers) : Optional.empty();
            if (lacking.isPresent()) {
                Require.that(
                        lacking.get().isEmpty(),
                        Wording.fitted(advance.name()
                                + " gives nothing new when it is taken again, so its answers cannot name "
                                + Wording.list(lacking.get())));
            } else {
                taken = answered(taken, advance, question, answers);
            }
        }
        taken.abilities().refuseSlipsIn(advance);
        if (advance.follower().isPresent()) {
            taken = changeFollower(taken, advance, follower -> follower);
        }
        if (advance.onTaking().isEmpty()) {
            return taken;
        }
        return taken.after(DeclaredMove.of(
                        taken.standing(),
                        SkillMove.ofTrigger(advance.name(), advance.onTaking().toArray(SkillEffect[]::new)))
                .start());
    }

    /** Held, with no question asked and no gift given. */
    private StrikeCharacter restore(KitAdvance advance) {
        Standing own = taker.baseStanding();
        return taker.changed()
                .baseStanding(Tokens.count(own, givenUp(advance)) > 0 ? Tokens.plus(own, givenUp(advance), -1) : own)
                .addAdvances(advance)
                .build();
    }

    private static String givenUp(KitAdvance advance) {
        return Tokens.GIVEN_UP + Ascii.truncate(advance.id(), LONGEST_ID, "");
    }

    /** For a question whose gifts outlast {@link #drop}: the answers that are not on the sheet yet. */
    private Optional<List<String>> lacking(KitAdvance advance, AdvanceQuestion.Use use, List<String> answers) {
        Optional<Standing> follower = HeldAbilities.roleOf(advance).map(taker.followers()::get);
        return switch (use) {
            case NEW_SKILL -> Optional.of(unknown(taker.baseStanding(), answers));
            case FOLLOWER_SKILL -> follower.map(kept -> unknown(kept, answers));
            case FOLLOWER_TRICK ->
                follower.map(kept -> notAmong(Lists.transform(kept.tricks(), SkillTrick::name), answers));
            case ADVANCE -> Optional.of(notAmong(Lists.transform(taker.advances(), KitAdvance::name), answers));
            default -> Optional.empty();
        };
    }

    private static List<String> unknown(Standing person, List<String> skills) {
        return skills.stream()
                .filter(skill -> Learning.tier(person, skill).isUntrained())
                .toList();
    }

    private static List<String> notAmong(List<String> held, List<String> answers) {
        return Names.find(held, answers.get(0)).isPresent() ? List.of() : answers.subList(0, 1);
    }

    private void checkNew(KitAdvance advance, AdvanceQuestion question) {
        if (question.use() == AdvanceQuestion.Use.AS_BEFORE || question.use() == AdvanceQuestion.Use.EMOTIONAL_POWER) {
            return;
        }
        List<String> answers = new ArrayList<>(advance.answersTo(question.key()));
        taker.advances().stream()
                .filter(held -> advance.mostTimes() == 1 && held.mostTimes() == 1)
                .forEach(held -> answers.addAll(held.answersTo(question.key())));
        Repeats.refuse("the " + question.key() + " of " + taker.name(), answers);
    }

    private static StrikeCharacter answered(
            StrikeCharacter taker, KitAdvance advance, AdvanceQuestion question, List<String> answers) {
        return switch (question.use()) {
            case KNOWN_SKILL -> {
                answers.forEach(skill -> checkKnows(taker.baseStanding(), skill));
                yield taker;
            }
            case NEW_SKILL -> taker.change(now -> learning(taker, now, question, answers));
            case EMOTIONAL_POWER ->
                taker.change(now -> now.withEmotionalPower(EmotionalPower.of(answers.get(0), answers.get(1))));
            case ADVANCE ->
                new AdvanceRules(taker)
                        .take(SheetNames.lookUp("Advance", advance.offers(), KitAdvance::name, answers.get(0)));
            case FOLLOWER_SKILL ->
                changeFollower(taker, advance, follower -> learning(taker, follower, question, answers));
            case FOLLOWER_FLAW ->
                changeFollower(
                        taker,
                        advance,
                        follower -> new Standing.Builder()
                                .from(follower)
                                .addAllLiabilities(Lists.transform(answers, Liability::flaw))
                                .build());
            case FOLLOWER_TRICK ->
                changeFollower(taker, advance, follower -> {
                    checkKnows(follower, answers.get(1));
                    return follower.withTrick(SkillTrick.of(answers.get(0), answers.get(1)));
                });
            default -> taker;
        };
    }

    static void checkKnows(Standing person, String skill) {
        Require.that(
                !person.tierIn(skill).isUntrained(), person.name() + " is not Skilled in " + Wording.oneLine(skill));
    }

    static void checkLacks(Standing person, String skill) {
        Require.that(
                person.tierIn(skill).isUntrained(), person.name() + " is already Skilled in " + Wording.oneLine(skill));
    }

    /** A listed option is no slip. Any other is the taker's to declare, since a follower may have no standing yet. */
    private static Standing learning(
            StrikeCharacter taker, Standing person, AdvanceQuestion question, List<String> skills) {
        for (String skill : skills) {
            if (question.options().isEmpty()) {
                new Slips(taker.baseStanding())
                        .among("Skill", skill, Iterables.concat(person.skills().keySet(), BookSpellings.SKILLS));
            }
            checkLacks(person.declaring(skill), skill);
        }
        return person.withSkills(skills.toArray(String[]::new));
    }

    private static StrikeCharacter changeFollower(
            StrikeCharacter leader, KitAdvance advance, UnaryOperator<Standing> change) {
        String role = HeldAbilities.roleOf(advance)
                .orElseThrow(() -> new RulesException(advance.name() + " has no follower"));
        Standing fresh = new Standing.Builder()
                .name(leader.name() + "'s " + role)
                .actionPoints(0)
                .tables(leader.baseStanding().tables())
                .houseRules(leader.baseStanding().houseRules())
                .addHouseRules(StrikeHouseRule.NO_FREE_ACTION_POINTS)
                .build();
        return AfterScene.withFollower(
                leader, role, change.apply(leader.followers().getOrDefault(role, fresh)));
    }

    /** The copy that is held: the one with these answers, if any are given. */
    KitAdvance held(KitAdvance advance) {
        return taker.advances().stream()
                .filter(held -> held.id().equals(advance.id())
                        && (advance.answers().isEmpty() || held.answers().equals(advance.answers())))
                .findFirst()
                .orElseThrow(
                        () -> new RulesException(Wording.fitted(taker.name() + " does not have " + advance.title())));
    }

    /** An Emotional Power goes with it, and a follower whom nothing else brings. What was learned stays. */
    StrikeCharacter drop(KitAdvance advance) {
        KitAdvance held = held(advance);
        List<KitAdvance> left = new ArrayList<>(taker.advances());
        left.remove(held);
        Standing own = taker.baseStanding();
        for (EmotionalPower power : powersOf(held)) {
            own = own.withoutEmotionalPower(power.name());
        }
        StrikeCharacter rid =
                withoutStrays(taker.changed().baseStanding(own).advances(left).build());
        boolean leavesGifts = !held.grants().isEmpty()
                || held.questions().stream()
                        .anyMatch(question -> new AdvanceRules(rid)
                                .lacking(held, question.use(), held.answersTo(question.key()))
                                .isPresent());
        return leavesGifts ? rid.change(now -> Tokens.plus(now, givenUp(held), 1)) : rid;
    }

    /** As {@link #drop}, with any Advance that came with it. */
    StrikeCharacter giveBack(KitAdvance advance) {
        StrikeCharacter rid = drop(advance);
        boolean gaveKit = advance.grants().contains(AdvancementPick.KIT);
        Stream<KitAdvance> brought = gaveKit
                ? taker.advances().stream()
                        .dropWhile(held -> !held.equals(advance))
                        .filter(KitAdvance::isBase)
                : advance.offers().stream()
                        .filter(offer ->
                                Names.find(advance.answers(), offer.name()).isPresent() && rid.has(offer));
        Optional<StrikeCharacter> without = gaveKit && rid.granted().contains(AdvancementPick.KIT)
                ? Optional.of(rid.advancement().spending(AdvancementPick.KIT))
                : brought.findFirst().map(new AdvanceRules(rid)::giveBack);
        return without.map(back -> back.change(now -> Tokens.set(now, givenUp(advance), 0)))
                .orElse(rid);
    }

    /** Owed another for each Advance that has lost what it needs. */
    StrikeCharacter withoutUnsupported() {
        return taker.advances().stream()
                .filter(held -> missingPrerequisite(held).isPresent())
                .findFirst()
                .map(held ->
                        new AdvanceRules(drop(held).advancement().grant(AdvancementPick.ADVANCE)).withoutUnsupported())
                .orElse(taker);
    }

    /** As {@link #drop}, with tokens that note how far an Emotional Power had grown: one, and one more for each check ever marked. */
    StrikeCharacter setAside(KitAdvance held) {
        Standing own = taker.baseStanding();
        for (EmotionalPower power : own.emotionalPowers()) {
            if (powersOf(held).stream().anyMatch(given -> Names.same(given.name(), power.name()))) {
                own = Tokens.set(own, growthOf(power), 1 + power.rating() * (power.rating() - 1) / 2 + power.checks());
            }
        }
        return new AdvanceRules(taker.changed().baseStanding(own).build()).drop(held);
    }

    /** Undoes {@link #setAside}. */
    StrikeCharacter takeBack(KitAdvance advance) {
        StrikeCharacter back = restore(advance);
        for (EmotionalPower power : powersOf(advance)) {
            int marks = Tokens.count(back.baseStanding(), growthOf(power));
            if (marks > 0) {
                EmotionalPower grown = Stream.iterate(power, EmotionalPower::plusCheck)
                        .skip(marks - 1L)
                        .findFirst()
                        .orElseThrow();
                back = back.change(now -> now.withEmotionalPower(grown));
            }
        }
        return back;
    }

    /** Rid of all that was kept for taking the swaps back. */
    StrikeCharacter settleSwaps() {
        Standing own = taker.baseStanding();
        for (AdvanceSwap swap : taker.swaps()) {
            for (EmotionalPower power : powersOf(swap.given())) {
                own = Tokens.set(own, growthOf(power), 0);
            }
        }
        return withoutStrays(taker.changed().baseStanding(own).swaps(List.of()).build());
    }

    private static String growthOf(EmotionalPower power) {
        return Tokens.GIVEN_UP + "with " + Ascii.truncate(power.name(), LONGEST_ID, "");
    }

    /** As they start. */
    private static List<EmotionalPower> powersOf(KitAdvance advance) {
        return advance.questions().stream()
                .filter(question -> question.use() == AdvanceQuestion.Use.EMOTIONAL_POWER)
                .map(question -> advance.answersTo(question.key()))
                .map(answers -> EmotionalPower.of(answers.get(0), answers.get(1)))
                .toList();
    }

    /** Without the followers whom no Advance brings, even one that may come back. */
    private static StrikeCharacter withoutStrays(StrikeCharacter leader) {
        Set<String> roles = Stream.concat(
                        leader.advances().stream(), leader.swaps().stream().map(AdvanceSwap::given))
                .flatMap(kept -> HeldAbilities.roleOf(kept).stream())
                .collect(toImmutableSet());
        return leader.changed()
                .followers(Maps.filterKeys(leader.followers(), roles::contains))
                .build();
    }
}
