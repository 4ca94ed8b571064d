package org.tabletoprules.strike.character;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.SheetNames;
import org.tabletoprules.strike.skill.rules.Tokens;
import org.tabletoprules.strike.skill.words.Blanks;
import org.tabletoprules.strike.skill.words.ConditionEffects;
import org.tabletoprules.strike.skill.words.Mentions;
import org.tabletoprules.strike.skill.words.Slips;

/** The edges and moves that a character's Origin, Advances and items come to, with their blanks filled. */
record HeldAbilities(StrikeCharacter owner) {
    /** Advances that are taken once pool their answers, so that a later one widens an earlier one's blank. */
    Blanks blanks(KitAdvance advance) {
        Map<String, List<String>> blanks = new LinkedHashMap<>();
        for (KitAdvance held : owner.advances()) {
            if (held.mostTimes() == 1) {
                held.questions()
                        .forEach(question -> blanks.computeIfAbsent(question.key(), key -> new ArrayList<>())
                                .addAll(held.answersTo(question.key())));
            }
        }
        for (AdvanceQuestion question : advance.questions()) {
            blanks.put("own " + question.key(), advance.answersTo(question.key()));
            if (question.use() == AdvanceQuestion.Use.FOLLOWER_TRICK) {
                blanks.put(
                        "own trick",
                        advance.answersTo(question.key()).stream().limit(1).toList());
            }
            if (advance.mostTimes() > 1) {
                blanks.put(question.key(), advance.answersTo(question.key()));
            }
        }
        blanks.putIfAbsent("holder", List.of(owner.name()));
        return new Blanks(blanks);
    }

    List<SkillEdge> edges() {
        return Streams.concat(
                        owner.origin().stream().flatMap(StrikeOrigin::edges),
                        owner.advances().stream().flatMap(this::edgesOf),
                        owner.items().stream().flatMap(StrikeItem::edgesInPlay),
                        owner.items().stream().flatMap(StrikeItem::liabilities).map(ConditionEffects.Mend::builtIn))
                .toList();
    }

    private Stream<SkillEdge> edgesOf(KitAdvance advance) {
        String[] options = advance.questions().stream()
                .filter(question -> !question.options().isEmpty())
                .flatMap(question -> advance.answersTo(question.key()).stream())
                .toArray(String[]::new);
        return Stream.concat(
                Stream.of(SkillEdges.trait(advance.name(), advance.name(), options)), filled(advance, advance.edges()));
    }

    private Stream<SkillEdge> filled(KitAdvance advance, List<SkillEdge> edges) {
        Blanks blanks = blanks(advance);
        return edges.stream().map(blanks::fill);
    }

    /** Two Advances can give the same move, and then the first counts. */
    ImmutableList<SkillMove> moves() {
        Set<String> ids = new HashSet<>();
        return Stream.concat(
                        owner.advances().stream()
                                .flatMap(advance -> advance.moves().stream().map(blanks(advance)::fill)),
                        owner.items().stream().flatMap(StrikeItem::movesInPlay))
                .filter(move -> ids.add(move.id()))
                .collect(toImmutableList());
    }

    Combatant combatant() {
        CombatFeature[] features = Stream.concat(
                        owner.advances().stream().flatMap(advance -> advance.combatFeatures().stream()),
                        owner.items().stream()
                                .filter(item -> Tokens.count(owner.baseStanding(), item.brokenToken()) == 0)
                                .flatMap(item -> item.combatFeatures().stream()))
                .toArray(CombatFeature[]::new);
        return CombatSheets.current(owner)
                .renamed(owner.name())
                .withStanding(owner.standing())
                .with(features);
    }

    SkillMove move(String name) {
        return Catalogue.of("move of " + owner.name(), moves(), SkillMove::id, SkillMove::name)
                .get(name);
    }

    Optional<Standing> followerFor(SkillMove move) {
        return owner.advances().stream()
                .filter(advance -> move.needsOther()
                        && Iterables.any(advance.moves(), own -> own.id().equals(move.id())))
                .flatMap(advance -> roleOf(advance).stream())
                .findFirst()
                .map(this::follower);
    }

    /** A follower that is a blank is named by the answer. */
    static Optional<String> roleOf(KitAdvance advance) {
        return advance.follower()
                .map(role -> SheetNames.lower(
                        advance.answersTo(CharMatcher.anyOf("{}").trimFrom(role)).stream()
                                .findFirst()
                                .orElse(role)));
    }

    Standing follower(String role) {
        Standing own = owner.followers().get(role);
        if (own == null) {
            throw new RulesException(owner.name() + " has no " + role);
        }
        return new Standing.Builder().from(own).addAllEdges(followerEdges(role)).build();
    }

    List<SkillEdge> followerEdges(String role) {
        return owner.advances().stream()
                .filter(advance -> roleOf(advance).equals(Optional.of(role)))
                .flatMap(advance -> filled(advance, advance.followerEdges()))
                .toList();
    }

    /** Refuses a misspelt name in an Advance that has just been taken. */
    void refuseSlipsIn(KitAdvance advance) {
        Blanks blanks = blanks(advance);
        Mentions rules = new Mentions();
        advance.edges().forEach(edge -> rules.plus(blanks.fill(edge)));
        advance.moves().forEach(move -> rules.plus(blanks.fill(move).effects()));
        Slips slips = new Slips(owner.standing());
        List<String> fillable = Stream.concat(Stream.of("subject", "link"), blanks.values().keySet().stream())
                .toList();
        Stream.of(Mentions.Sort.values())
                .flatMap(sort -> rules.of(sort).stream())
                .flatMap(Blanks::in)
                .forEach(blank -> slips.among("blank", blank, fillable));
        slips.inRules(rules, List.of());
        slips.among(
                "Kit",
                advance.kit(),
                owner.advances().stream()
                        .filter(held -> !held.equals(advance))
                        .flatMap(held -> Stream.concat(Stream.of(held.kit()), held.opensKits().stream()))
                        .toList());
    }
}
