package org.tabletoprules.strike.character;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import org.tabletoprules.core.report.Handout;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.HeldCosts;
import org.tabletoprules.strike.skill.rules.Recovery;
import org.tabletoprules.strike.skill.rules.Tokens;
import org.tabletoprules.strike.skill.words.Blanks;
import org.tabletoprules.strike.skill.words.CardText;
import org.tabletoprules.strike.skill.words.EdgesInForce;

/** Advances, items and characters as reference cards. */
final class AdvanceCards {
    private AdvanceCards() {}

    static Handout.Card of(KitAdvance advance, Blanks blanks) {
        List<SkillMove> moves = advance.moves().stream().map(blanks::fill).toList();
        Predicate<SkillMove> saysTheSummary = move -> move.trigger().equals(advance.summary());
        List<String> lines = Lists.newArrayList(moves.stream().anyMatch(saysTheSummary) ? "" : advance.summary());
        moves.stream().filter(saysTheSummary).forEach(move -> lines.add(move.text()));
        // A bare trait is for other rules to find, and the summary says what it means.
        advance.edges().stream()
                .filter(edge -> !(edge.kind() instanceof EdgesInForce.Trait))
                .forEach(edge -> lines.add(blanks.fill(edge).text()));
        advance.followerEdges().stream()
                .filter(edge -> !(edge.kind() instanceof EdgesInForce.Trait))
                .forEach(edge -> lines.add("For your "
                        + advance.follower()
                                .filter(role -> !role.startsWith("{"))
                                .orElse("follower") + ": " + blanks.fill(edge).text()));
        moves.stream().filter(saysTheSummary.negate()).forEach(move -> lines.add(named(move, advance.name())));
        advance.onTaking().forEach(effect -> lines.add(CardText.sentence("On taking it, " + effect.text())));
        advance.combatFeatures()
                .forEach(feature ->
                        lines.add((feature.text().contains(" fight") ? "" : "In a fight: ") + feature.text()));
        lines.add(String.join(" ", terms(advance)));
        return card(advance.title(), lines);
    }

    /** What it needs, how often it can be taken, and what is picked on taking it. */
    private static List<String> terms(KitAdvance advance) {
        List<String> terms = new ArrayList<>();
        if (!advance.prerequisites().isEmpty()) {
            terms.add(CardText.sentence("Needs "
                    + CardText.all(advance.prerequisites().stream()
                            .map(advance::namesOf)
                            .toList())));
        }
        if (!advance.outsiderSkills().isEmpty()) {
            terms.add("To poach it, you need "
                    + CardText.all(advance.outsiderSkills().asList()) + ".");
        }
        advance.partnerKit()
                .ifPresent(kit -> terms.add(
                        "It takes a partner with the " + kit + "'s " + advance.name() + ", unless you have that too."));
        if (advance.mostTimes() > 1) {
            terms.add("You may take it "
                    + (advance.mostTimes() == Integer.MAX_VALUE
                            ? "any number of"
                            : "up to " + CardText.number(advance.mostTimes()))
                    + " times.");
        }
        if (advance.answers().isEmpty() && !advance.questions().isEmpty()) {
            terms.add("Choose "
                    + advance.questions().stream().map(AdvanceCards::asked).collect(joining("; ")) + ".");
        }
        return terms;
    }

    private static String asked(AdvanceQuestion question) {
        String count = CardText.number(question.count());
        String skills = count + (question.count() == 1 ? " Skill" : " Skills");
        String what = switch (question.use()) {
            case KNOWN_SKILL -> skills + " that you have";
            case NEW_SKILL -> skills + " to learn";
            case FOLLOWER_SKILL ->
                question.options().isEmpty()
                        ? skills + " for them"
                        : count + " " + question.key() + (question.count() == 1 ? "" : "s");
            case FOLLOWER_FLAW -> count + (question.count() == 1 ? " Flaw" : " Flaws") + " for them";
            case FOLLOWER_TRICK -> "a Trick for them, and the Skill of theirs that it comes from";
            case EMOTIONAL_POWER -> "an emotion, and the Skill or topic that it touches";
            case AS_BEFORE -> "the " + question.key() + " that you chose before";
            case ADVANCE -> "an Advance that comes with it";
            case WORD -> question.count() == 1 ? "the " + question.key() : count + " for your " + question.key();
        };
        return what + (question.options().isEmpty() ? "" : " (" + CardText.either(question.options()) + ")");
    }

    private static String named(SkillMove move, String owner) {
        return (move.name().equals(owner) ? "" : move.name() + ". ") + move.text();
    }

    static Handout.Card of(StrikeItem item) {
        List<String> lines = Lists.newArrayList(item.summary());
        item.edges().forEach(edge -> lines.add(edge.text()));
        item.moves()
                .forEach(move -> lines.add(named(
                        move.trigger().isEmpty() && move.name().equals(item.name())
                                ? move.when("When you use it:")
                                : move,
                        item.name())));
        item.combatFeatures().forEach(feature -> lines.add("In a fight: " + feature.text()));
        item.flaws().forEach(flaw -> lines.add(CardText.sentence("Flaw: " + flaw)));
        lines.add(item.isBreakable() ? "Roll a die after each use: it breaks on a 1." : "");
        return card(item.name(), lines);
    }

    static Handout of(StrikeCharacter character) {
        List<Handout.Card> followers = character.followers().values().stream()
                .map(follower -> card(follower.name(), sheet(follower)))
                .toList();
        List<String> lines =
                Lists.newArrayList(character.heading(), line("Motivation", List.of(character.motivation())));
        lines.addAll(sheet(character.baseStanding()));
        lines.addAll(List.of(
                line("Relationships", character.relationships()),
                line("Reputations", character.reputations()),
                line("To pick", character.owed())));
        return Handout.titled(character.name())
                .plus("Sheet", List.of(card("", lines)))
                .plus(
                        "Advances",
                        Lists.transform(
                                character.advances(),
                                advance -> of(advance, character.abilities().blanks(advance))))
                .plus("Items", Lists.transform(character.items(), AdvanceCards::of))
                .plus(
                        "Other edges",
                        Lists.transform(
                                character.baseStanding().edges(), edge -> new Handout.Card(edge.name(), edge.text())))
                .plus("Followers", followers);
    }

    private static List<String> sheet(Standing person) {
        return List.of(
                line(
                        "Skills",
                        person.skills().entrySet().stream()
                                .map(skill -> skill.getKey()
                                        + (skill.getValue() == SkillTier.SKILLED ? "" : " (" + skill.getValue() + ")"))
                                .toList()),
                line("Tricks", person.tricks()),
                line("Complications", person.complications()),
                line("Fallback", person.fallback().stream().toList()),
                line("Emotional Powers", person.emotionalPowers()),
                "Action Points: " + person.actionPoints() + ". Wealth: " + person.wealth() + ".",
                line("Cash parcels, by rank", person.cash()),
                line(
                        "Tokens",
                        Tokens.shown(person).elementSet().stream()
                                .map(kind -> Wording.capitalised(kind) + " "
                                        + person.tokens().count(kind))
                                .toList()),
                line("Conditions", new HeldCosts(person).inForce()),
                new Recovery(person).ignoresAll() ? "Ignoring all Conditions." : "",
                line("Flaws and Favors", person.liabilities()));
    }

    private static String line(String title, Collection<?> items) {
        return items.isEmpty() ? "" : CardText.sentence(title + ": " + Wording.list(items));
    }

    /** Edges that differ only in a rating may share one text. */
    private static Handout.Card card(String name, List<String> lines) {
        return new Handout.Card(
                name, lines.stream().filter(line -> !line.isEmpty()).distinct().collect(joining("\n")));
    }
}
