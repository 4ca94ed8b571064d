package org.tabletoprules.strike.conflict.engine;

import static org.tabletoprules.strike.conflict.words.HoldsWord.wordOf;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.conflict.ConflictEffect;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.ConflictPreparation;
import org.tabletoprules.strike.conflict.ConflictResult;
import org.tabletoprules.strike.conflict.ConflictSide;
import org.tabletoprules.strike.conflict.ConflictTrait;
import org.tabletoprules.strike.conflict.SecondaryGoal;
import org.tabletoprules.strike.conflict.words.ConflictWord;
import org.tabletoprules.strike.conflict.words.HitWords;
import org.tabletoprules.strike.conflict.words.RuleChange;
import org.tabletoprules.strike.conflict.words.Timing;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Vitality;
import org.tabletoprules.strike.skill.rules.BookSpellings;
import org.tabletoprules.strike.skill.words.Mentions;
import org.tabletoprules.strike.skill.words.Situation;
import org.tabletoprules.strike.skill.words.Slips;

/** Refuses what would silently do nothing: a name that is one slip from a known one, or an effect that can never work. */
public final class Mistakes {
    private Mistakes() {}

    public static void refuseIn(Position start) {
        for (int side = 0; side < 2; side++) {
            ConflictSide given = start.roster(side).side();
            for (ConflictMember member : given.members()) {
                member.task().ifPresent(task -> refuseIn(start, member, task));
                List<String> held = Stream.concat(
                                member.standing().conditions().stream(), member.standing().liabilities().stream())
                        .map(Object::toString)
                        .toList();
                member.ignored()
                        .forEach(cost -> Names.refuseSlip(
                                "Condition or Flaw", cost.toString(), held, "have " + member.name() + " gain it"));
            }
            for (SecondaryGoal goal : given.secondaryGoals()) {
                refuseIn(start, side, goal);
            }
            for (ConflictTrait trait : given.traits()) {
                refuse(trait.name(), whyNever(start, side, trait));
            }
        }
        for (ConflictTrait trait : start.rules().environment()) {
            refuse(
                    trait.name(),
                    whyNever(start, 0, trait)
                            .filter(why -> whyNever(start, 1, trait).isPresent()));
        }
        for (ConflictPreparation preparation : start.rules().preparations()) {
            Iterables.concat(preparation.onFiveOrSix(), preparation.onThreeOrFour(), preparation.onOneOrTwo())
                    .forEach(effect -> refuse(preparation.name(), whyNever(start, 0, effect, false)));
        }
    }

    static void refuseIn(Position at, ConflictMember member, SkillTask task) {
        Iterable<ConflictMember> everyone =
                Iterables.concat(at.roster(0).members(), at.roster(1).members());
        new Slips(member.standing())
                .inRoll(task, new Mentions().plusSkillsOf(Iterables.transform(everyone, ConflictMember::standing)));
        Optional<String> whyNot = new Situation(member.standing(), task).whyNot();
        if (whyNot.isPresent() && member.standing().vitality() == Vitality.ACTIVE) {
            throw new RulesException(member.name() + " " + whyNot.get());
        }
    }

    static void refuseIn(Position at, int side, SecondaryGoal goal) {
        List<String> skills = at.roster(side).members().stream()
                .flatMap(member ->
                        Sets.union(
                                member.standing().skills().keySet(),
                                member.standing().declared())
                                .stream())
                .toList();
        Names.refuseSlip(
                "Skill",
                goal.task().skill(),
                ImmutableList.copyOf(Iterables.concat(skills, BookSpellings.SKILLS)),
                "add it to a member's standing with declaring");
        for (ConflictEffect effect : Iterables.concat(goal.onSuccess(), goal.onTwist())) {
            // A goal is tried once the round's actions are added up.
            refuse(goal.name(), whyNever(at, side, effect, false).or(() -> whyTooLate(at.at(Stage.GOALS), effect)));
        }
    }

    static void refuseInGrant(Position at, int side, ConflictEffect effect) {
        refuse("the grant", whyNever(at, side, effect, false).or(() -> whyTooLate(at, effect)));
    }

    private static void refuse(String what, Optional<String> whyNever) {
        whyNever.ifPresent(why -> Require.that(false, what + " can never work: " + why));
    }

    private static Optional<String> whyNever(Position at, int side, ConflictTrait trait) {
        Roster roster = at.roster(side);
        if (!trait.actions().isEmpty() && roster.members().isEmpty()) {
            return Optional.of(roster.name() + " takes no actions");
        }
        List<String> actions = roster.actionIds();
        trait.actions()
                .forEach(action ->
                        Names.refuseSlip("action", action.countsAs(), actions, "name it less like the other"));
        // A trait may outlast a short conflict, so long as some of it comes in time.
        if (trait.actions().isEmpty()
                && !trait.effects().isEmpty()
                && trait.effects().stream()
                        .allMatch(effect -> whyTooLate(at, effect).isPresent())) {
            return whyTooLate(at, trait.effects().get(0));
        }
        return Stream.concat(
                        trait.effects().stream().map(effect -> whyNever(at, side, effect, false)),
                        trait.actions().stream()
                                .flatMap(action -> action.effects().stream())
                                .map(effect -> whyNever(at, side, effect, true)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private static Optional<String> whyNever(Position at, int side, ConflictEffect effect, boolean isInAction) {
        Roster roster = at.roster(side);
        ConflictWord word = wordOf(effect);
        String why = "";
        if (roster.members().isEmpty() && (effect.actionType().isPresent() || word instanceof RuleChange.NoAdvancing)) {
            why = "needs actions, and " + roster.name() + " takes none";
        } else if (word instanceof HitWords.PersonalConcession
                && (effect.isOnOpponent() || !(isInAction || effect.actionType().isPresent()))) {
            why = "is owed only by a member for their own action";
        } else if (word instanceof RuleChange.ExtraConcession && roster.side().isPlayers()) {
            why = "works only for an opposition";
        } else if (word.meaning().timing() == Timing.UNTIL_LOSS_OR_PUSH && isInAction) {
            why = "comes only from a preparation, a goal or a command";
        } else if (effect.trigger().filter(ConflictResult::isFinal).isPresent()
                && word.meaning().timing() != Timing.AFTER_DICE) {
            why = "comes when the conflict is already decided";
        }
        return Optional.of(why).filter(text -> !text.isEmpty()).map(text -> '"' + effect.toString() + "\" " + text);
    }

    private static Optional<String> whyTooLate(Position at, ConflictEffect effect) {
        boolean missesThisRound = wordOf(effect).meaning().timing() != Timing.STANDING
                && !Effects.isImmediate(effect)
                && !RoundResults.isParting(effect)
                && Stage.ACT.isBefore(at.stage());
        int first = Math.max(effect.firstRound(), at.round() + (missesThisRound ? 1 : 0));
        int last = Math.min(
                effect.lastRound().orElse(first), at.rules().roundLimit().orElse(first));
        return first <= last
                ? Optional.empty()
                : Optional.of('"' + effect.toString() + "\" could start only in round " + first + ", after its last");
    }
}
