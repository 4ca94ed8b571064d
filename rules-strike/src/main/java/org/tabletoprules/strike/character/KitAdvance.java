package org.tabletoprules.strike.character;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.report.Handout;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.rules.SheetNames;
import org.tabletoprules.strike.skill.words.Blanks;
import org.tabletoprules.strike.skill.words.CardText;

/**
 * The base of a Kit or one of its Advances: a line of text, the edges that it adds to rolls, and the moves that it lets its
 * holder make. Holding one also makes {@link RollFacts#having} true of its name, and of the options picked for it.
 *
 * <pre>
 * KitAdvance.of("Pilot", "Barrel Roll", "You dodge well.").withEdge(SkillEdges.advantage("Barrel Roll").on("dodging"))
 * </pre>
 */
@Value.Immutable
public abstract sealed class KitAdvance permits ImmutableKitAdvance {
    KitAdvance() {}

    /** An Advance of the Kit of that name, with only a {@link #summary} so far. */
    public static KitAdvance of(String kit, String name, String summary) {
        return new Builder()
                .kit(Wording.oneLine(kit))
                .name(Wording.oneLine(name))
                .summary(Wording.oneLine(summary))
                .build();
    }

    /** What a Kit gives to all who join it. It has the Kit's name. */
    public static KitAdvance ofBase(String kit, String summary) {
        return of(kit, kit, summary);
    }

    /** A General Advance or a Mini-Kit's, which anyone may take without poaching. */
    public static KitAdvance ofOpen(String group, String name, String summary) {
        return of(group, name, summary).changed().isOpen(true).build();
    }

    /** The name of its Kit, Mini-Kit or group. */
    public abstract String kit();

    /** As it is printed, without any answers. */
    public abstract String name();

    /** Names repeat among Kits, so it has both: {@code gunslinger-trick-shot}. A base's is {@code gunslinger}. */
    @Value.Lazy
    public String id() {
        return Catalogue.idFor(isBase() ? kit() : kit() + " " + name());
    }

    /** When it applies and what only the story can honour, in an author's words. Its edges and moves give the rest of its {@link #text}. */
    public abstract String summary();

    /** Whether it is what its Kit gives to all who join. */
    public final boolean isBase() {
        return name().equals(kit());
    }

    /** Whether anyone may take it without poaching. */
    @Value.Default
    public boolean isOpen() {
        return false;
    }

    /** How many times it can be taken. */
    @Value.Default
    public int mostTimes() {
        return 1;
    }

    /** The ids of the Advances that it needs: one from each set. */
    public abstract ImmutableList<ImmutableSet<String>> prerequisites();

    /** For their names. Files keep only the ids, so these are no part of its value. */
    @Value.Auxiliary
    abstract ImmutableList<KitAdvance> knownPrerequisites();

    /** The names of one set of {@link #prerequisites}. */
    final String namesOf(Set<String> ids) {
        return CardText.either(ids.stream()
                .map(id -> knownPrerequisites().stream()
                        .filter(known -> known.id().equals(id))
                        .map(KitAdvance::name)
                        .findFirst()
                        .orElseGet(() -> Wording.capitalised(
                                id.replaceFirst("^" + Pattern.quote(Catalogue.idFor(kit())) + "-", "")
                                        .replace('-', ' '))))
                .toList());
    }

    /** The Skills that someone from outside its Kit needs. */
    public abstract ImmutableSet<String> outsiderSkills();

    /** The Kits whose Advances its holder takes without poaching. */
    public abstract ImmutableSet<String> opensKits();

    /** The Kit whose Advance of the same name a partner has to hold. */
    public abstract Optional<String> partnerKit();

    /** What {@link #choosing} has to answer. */
    public abstract ImmutableList<AdvanceQuestion> questions();

    /** The answers so far, in the order of the questions. */
    public abstract ImmutableList<String> answers();

    /** What it adds to its holder's rolls, with any blanks still in them. */
    public abstract ImmutableList<SkillEdge> edges();

    /** What it lets its holder do, with any blanks still in them. */
    public abstract ImmutableList<SkillMove> moves();

    /** What it adds to its holder in a fight. */
    public abstract ImmutableList<CombatFeature> combatFeatures();

    /** What happens on taking it. None of it may need dice or a choice. */
    public abstract ImmutableList<SkillEffect> onTaking();

    /** What its holder is owed on taking it. */
    public abstract ImmutableList<AdvancementPick> grants();

    /** The Advances that an {@link AdvanceQuestion.Use#ADVANCE} question picks among. */
    public abstract ImmutableList<KitAdvance> offers();

    /** The follower that it brings or improves, and aims its moves at. */
    public abstract Optional<String> follower();

    /** What it adds to the rolls of its {@link #follower}. */
    public abstract ImmutableList<SkillEdge> followerEdges();

    /** With these answers to its {@link #questions}, in order. */
    public final KitAdvance choosing(String... answers) {
        int needed = answersNeeded();
        Require.that(
                answers.length == needed,
                name() + " takes " + Wording.counted(needed, "answer") + (needed == 0 ? "" : " " + questions())
                        + ", got " + answers.length);
        Iterator<String> given = List.of(answers).iterator();
        List<String> spelled = new ArrayList<>();
        for (AdvanceQuestion question : questions()) {
            for (int place = 0; place < question.count(); place++) {
                String answer = Names.checked("an answer", given.next());
                spelled.add(
                        question.options().isEmpty()
                                ? answer
                                : SheetNames.lookUp(question.key(), question.options(), answer));
            }
        }
        return changed().answers(spelled).build();
    }

    /** Empty until it has been {@link #choosing answered}. */
    final ImmutableList<String> answersTo(String key) {
        int from = 0;
        for (AdvanceQuestion question : answers().isEmpty() ? List.<AdvanceQuestion>of() : questions()) {
            if (Names.same(question.key(), key)) {
                return answers().subList(from, from + question.count());
            }
            from += question.count();
        }
        return ImmutableList.of();
    }

    final int answersNeeded() {
        return questions().stream().mapToInt(AdvanceQuestion::count).sum();
    }

    /** Needing one of these as well. */
    public final KitAdvance requiring(KitAdvance advance, KitAdvance... alternatives) {
        return changed()
                .addAllKnownPrerequisites(Lists.asList(advance, alternatives))
                .addPrerequisites(Lists.asList(advance, alternatives).stream()
                        .map(KitAdvance::id)
                        .collect(toImmutableSet()))
                .build();
    }

    /** See {@link #mostTimes}. */
    public final KitAdvance upTo(int times) {
        return changed().mostTimes(times).build();
    }

    /** It can be taken any number of times. */
    public final KitAdvance repeatable() {
        return upTo(Integer.MAX_VALUE);
    }

    /** With one more question; see {@link AdvanceQuestion}. */
    public final KitAdvance asking(String key, int count, AdvanceQuestion.Use use, String... options) {
        return changed()
                .addQuestions(new AdvanceQuestion(key, count, ImmutableList.copyOf(options), use))
                .build();
    }

    /** With a question whose one answer fills a blank. */
    public final KitAdvance asking(String key) {
        return asking(key, 1, AdvanceQuestion.Use.WORD);
    }

    /** With a question that picks one of these to come along. */
    public final KitAdvance offering(KitAdvance... advances) {
        String[] names = Stream.of(advances).map(KitAdvance::name).toArray(String[]::new);
        return asking("advance", 1, AdvanceQuestion.Use.ADVANCE, names)
                .changed()
                .addOffers(advances)
                .build();
    }

    /** With this edge as well. */
    public final KitAdvance withEdge(SkillEdge edge) {
        return changed().addEdges(edge).build();
    }

    /** With this among its {@link #combatFeatures}. */
    public final KitAdvance inCombat(CombatFeature feature) {
        return changed().addCombatFeatures(feature).build();
    }

    /** With this move as well. */
    public final KitAdvance withMove(SkillMove move) {
        return changed().addMoves(move).build();
    }

    /** With a move of its own name, made by declaring its trigger, which is the summary. */
    public final KitAdvance declared(SkillEffect... effects) {
        return withMove(SkillMove.ofTrigger(name(), effects).when(summary()));
    }

    /** As {@link #declared(SkillEffect...)}, with what the move does in the author's words. */
    public final KitAdvance declared(String text, SkillEffect... effects) {
        return withMove(SkillMove.ofTrigger(name(), effects).when(summary()).describedAs(text));
    }

    /** With a move of its own name that starts with a Skill Roll. */
    public final KitAdvance rolled(SkillEffect... effects) {
        return withMove(SkillMove.ofRoll(name(), effects).when(summary()));
    }

    /** As {@link #rolled(SkillEffect...)}, with what the move does in the author's words. */
    public final KitAdvance rolled(String text, SkillEffect... effects) {
        return withMove(SkillMove.ofRoll(name(), effects).when(summary()).describedAs(text));
    }

    /** With this among what happens {@link #onTaking}. */
    public final KitAdvance startingWith(SkillEffect effect) {
        return changed().addOnTaking(effect).build();
    }

    /** With this among its {@link #grants}. */
    public final KitAdvance granting(AdvancementPick pick) {
        return changed().addGrants(pick).build();
    }

    /** With a {@link #follower}, who has these edges. */
    public final KitAdvance leading(String follower, SkillEdge... edges) {
        return changed().follower(follower).addFollowerEdges(edges).build();
    }

    /** See {@link #outsiderSkills}. */
    public final KitAdvance using(String... skills) {
        return changed().addOutsiderSkills(skills).build();
    }

    /** See {@link #opensKits}. */
    public final KitAdvance opening(String... kits) {
        return changed().addOpensKits(kits).build();
    }

    /** See {@link #partnerKit}. */
    public final KitAdvance partneredWith(String kit) {
        return changed().partnerKit(kit).build();
    }

    private Builder changed() {
        return new Builder().from(this);
    }

    /** Its name, with any answers. */
    public final String title() {
        return name() + (answers().isEmpty() ? "" : " (" + Wording.list(answers()) + ")");
    }

    /** Its reference card: what it needs, when it applies, what it costs and what it does. Each line is a paragraph. */
    public final String text() {
        return card().text();
    }

    final Handout.Card card() {
        return AdvanceCards.of(
                this,
                new Blanks(questions().stream()
                        .map(AdvanceQuestion::key)
                        .filter(key -> !answersTo(key).isEmpty())
                        .collect(Collectors.toMap(key -> key, this::answersTo))));
    }

    @Value.Check
    void check() {
        Names.checked("a Kit's name", kit());
        Names.checked("an Advance's name", name());
        Require.within("the times that an Advance can be taken", mostTimes(), 1, Integer.MAX_VALUE);
        Repeats.refuse(name(), Lists.transform(questions(), AdvanceQuestion::key));
        if (!answers().isEmpty() && answers().size() != answersNeeded()) {
            throw new RulesException(name() + " takes " + Wording.counted(answersNeeded(), "answer") + ", got "
                    + answers().size());
        }
    }

    @Override
    public final String toString() {
        return Wording.fitted(title() + ": " + text().replace("\n", "\n  "));
    }

    /** Sets the attributes as they are, with no rule applied. */
    public static final class Builder extends ImmutableKitAdvance.Builder {
        public Builder() {}
    }
}
