package org.tabletoprules.strike.skill;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.Map;
import org.immutables.value.Value;
import org.tabletoprules.core.Catalogue;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.skill.rules.SheetNames;
import org.tabletoprules.strike.skill.words.Cards;
import org.tabletoprules.strike.skill.words.DeadRules;
import org.tabletoprules.strike.skill.words.EdgeWord;
import org.tabletoprules.strike.skill.words.EdgesAfterDice;

/**
 * A way to bend a roll, and its price. Related Skills, Tricks, Complications, Fallbacks and Emotional Powers are edges
 * that come from the roller's sheet; give others to {@link SkillAttempt#withEdge} or {@link Standing#withEdges}.
 * {@link SkillEdges} makes them.
 *
 * <pre>
 * SkillEdges.advantage("Invention").costingTokens("Insight", 2)
 * SkillEdges.twistReroll("Brute").costing(StrikeConditions.WINDED)
 * </pre>
 *
 * <p>An edge is offered at its moment if the roller can pay, and once a roll. Advantage and extra Bonuses that cost
 * nothing apply unasked.
 */
@Value.Immutable
public abstract sealed class SkillEdge permits ImmutableSkillEdge {

    private static final int HIGHEST_PRICE = 100;

    /** What an edge does, with its own arguments. {@link SkillEdges} makes them all. */
    public interface Kind {
        String phrase();
    }

    SkillEdge() {}

    public abstract String name();

    public abstract Kind kind();

    /** The change in Action Points: negative for a price. */
    @Value.Default
    public int actionPoints() {
        return 0;
    }

    /** The change in tokens of each kind, in lower case: negative for a price. */
    public abstract ImmutableMap<String, Integer> tokens();

    /** The Conditions, Flaws and Favors that using it brings. */
    public abstract ImmutableList<StrikeCost> costs();

    @Value.Default
    public boolean isOncePerSession() {
        return false;
    }

    /** What follows from using it, once the roll is over. */
    public abstract ImmutableList<SkillEffect> effects();

    /** When it applies; see {@link #on} and {@link #unless}. */
    @Value.Default
    public RollGuard guard() {
        return RollGuard.ALWAYS;
    }

    /** Only when the task involves one of these Skills or topics as well. */
    public final SkillEdge on(String topic, String... alternatives) {
        return guarded(guard().needing(Lists.transform(Lists.asList(topic, alternatives), RollFacts::of)));
    }

    @Word(doc = "Only when one of these holds as well. Each is a Skill, a topic or a fact about the roll.")
    public final SkillEdge on(@Key("facts") RollFact fact, RollFact... alternatives) {
        return guarded(guard().needing(Lists.asList(fact, alternatives)));
    }

    /** Not when the task involves any of these. */
    public final SkillEdge unless(String topic, String... others) {
        return guarded(guard().barring(Lists.transform(Lists.asList(topic, others), RollFacts::of)));
    }

    @Word(doc = "Not when any of these holds.")
    public final SkillEdge unless(@Key("facts") RollFact fact, RollFact... others) {
        return guarded(guard().barring(Lists.asList(fact, others)));
    }

    private SkillEdge guarded(RollGuard narrower) {
        return DeadRules.refuseIn(changed().guard(narrower).build());
    }

    /** With these among its {@link #effects}. */
    @Word(doc = "With these among its effects.")
    public final SkillEdge then(@Key("effects") SkillEffect... effects) {
        Require.that(
                !(kind() instanceof EdgeWord.InForce), name() + " is always in force, so no effect can follow its use");
        return DeadRules.refuseIn(changed().addEffects(effects).build());
    }

    @Word(doc = "For a reroll: only from this face up.")
    public final SkillEdge from(@Key("lowestFace") int lowestFace) {
        if (!(kind() instanceof EdgesAfterDice.LowReroll reroll)) {
            throw new RulesException("only a low reroll has a lowest face, and " + name() + " is not one");
        }
        return changed()
                .kind(new EdgesAfterDice.LowReroll(reroll.highest(), lowestFace))
                .build();
    }

    /** Its rules in an author's words, or empty text. */
    @Value.Default
    public String summary() {
        return "";
    }

    /** With this {@link #summary}. */
    public final SkillEdge describedAs(String summary) {
        return changed().summary(Wording.oneLine(summary)).build();
    }

    /** When it applies, what it costs and what it does: the {@link #summary}, or else sentences made from its parts. */
    public final String text() {
        return summary().isEmpty() ? Cards.of(this) : summary();
    }

    /** The id of its option in a choice. */
    public final String id() {
        return Catalogue.idFor(name());
    }

    @Word(doc = "It costs so many Action Points.")
    public final SkillEdge costingActionPoints(@Key("points") int points) {
        return DeadRules.refuseIn(changed().actionPoints(-amount(points)).build());
    }

    @Word(doc = "It earns so many Action Points.")
    public final SkillEdge earningActionPoints(@Key("points") int points) {
        return DeadRules.refuseIn(changed().actionPoints(amount(points)).build());
    }

    @Word(doc = "It costs so many tokens of this name.")
    public final SkillEdge costingTokens(@Key("token") String kind, @Key(value = "count", orElse = "1") int count) {
        return changingTokens(kind, -amount(count));
    }

    @Word(doc = "It earns so many tokens of this name.")
    public final SkillEdge earningTokens(@Key("token") String kind, @Key(value = "count", orElse = "1") int count) {
        return changingTokens(kind, amount(count));
    }

    /** With this among its {@link #costs}. */
    @Word(doc = "Using it brings this Cost.")
    public final SkillEdge costing(@Key("cost") StrikeCost cost) {
        return DeadRules.refuseIn(changed().addCosts(cost).build());
    }

    /** An edge that is always in force is refused. */
    public final SkillEdge oncePerSession() {
        return DeadRules.refuseIn(changed()
                .name(Names.checked("an edge's name", name()))
                .isOncePerSession(true)
                .build());
    }

    private SkillEdge changingTokens(String kind, int change) {
        Map<String, Integer> tokens = new LinkedHashMap<>(tokens());
        tokens.put(SheetNames.lower(Names.checked("a kind of token", kind)), change);
        return DeadRules.refuseIn(changed().tokens(tokens).build());
    }

    private static int amount(int amount) {
        return Require.within("what an edge costs or earns", amount, 0, HIGHEST_PRICE);
    }

    private Builder changed() {
        return new Builder().from(this);
    }

    @Value.Check
    void check() {
        Require.that(!name().isBlank(), "an edge needs a name");
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + ": " + text());
    }

    /** Sets the attributes one by one, as when loading a saved game. */
    public static final class Builder extends ImmutableSkillEdge.Builder {
        public Builder() {}
    }
}
