package org.tabletoprules.strike.character;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.immutables.value.Value;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.RollFact;
import org.tabletoprules.strike.skill.RollFacts;
import org.tabletoprules.strike.skill.RollGuard;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffect;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.StrikeTokens;
import org.tabletoprules.strike.skill.words.EdgesBeforeDice;
import org.tabletoprules.strike.skill.words.TokenEffects;

/**
 * A piece of gear, with its benefits and downsides. A price, a condition or a downside of use goes on the edge or move that
 * it belongs to.
 *
 * <pre>
 * StrikeItem.of("Elvish cloak").givingAdvantageOn("Stealth").withFlaw("snags")
 * </pre>
 */
@Value.Immutable
public abstract sealed class StrikeItem permits ImmutableStrikeItem {
    private static final int LONGEST_NAME = 150;

    StrikeItem() {}

    /** One that does nothing yet. Its name has 1 to 150 characters. */
    public static StrikeItem of(String name) {
        return ImmutableStrikeItem.builder().name(Wording.oneLine(name)).build();
    }

    public abstract String name();

    public abstract ImmutableList<SkillEdge> edges();

    public abstract ImmutableList<SkillMove> moves();

    /** What it adds to its owner in a fight, unless it is broken. */
    public abstract ImmutableList<CombatFeature> combatFeatures();

    /** What is wrong with it. Each gives Disadvantage on tasks that involve the item, and can be played up. */
    public abstract ImmutableList<String> flaws();

    /** Whether a die is rolled after each use, and breaks it on a 1. */
    @Value.Default
    public boolean isBreakable() {
        return false;
    }

    /** What it is, in an author's words, or empty text. */
    @Value.Default
    public String summary() {
        return "";
    }

    /** With this {@link #summary}. */
    public final StrikeItem describedAs(String summary) {
        return changed().summary(Wording.oneLine(summary)).build();
    }

    /** Its reference card. Each line is a paragraph. */
    public final String text() {
        return AdvanceCards.of(this).text();
    }

    public final StrikeItem withEdge(SkillEdge edge) {
        return changed().addEdges(edge).build();
    }

    /** With this among its {@link #combatFeatures}. */
    public final StrikeItem inCombat(CombatFeature feature) {
        return changed().addCombatFeatures(feature).build();
    }

    public final StrikeItem withMove(SkillMove move) {
        return changed().addMoves(move).build();
    }

    /** Its owner has Advantage on a task that involves any of these Skills or topics. */
    public final StrikeItem givingAdvantageOn(String skill, String... others) {
        return withEdge(SkillEdges.advantage(name()).on(skill, others));
    }

    /** Ignoring a source of Disadvantage, or a Condition. */
    public final StrikeItem ignoring(String source, String... others) {
        return withEdge(SkillEdges.ignoring(name(), source, others));
    }

    /** Its owner counts as Skilled in this. */
    public final StrikeItem grantingSkill(String skill) {
        return withEdge(SkillEdges.skill(name()).on(skill));
    }

    /** It marks no checks, and goes when the item does. */
    public final StrikeItem grantingTrick(SkillTrick trick) {
        return withEdge(new SkillEdge.Builder()
                .name("Trick " + trick.name())
                .kind(EdgesBeforeDice.Automatic.of(trick))
                .build()
                .costingActionPoints(trick.isFree() ? 0 : 1)
                .on(trick.skill(), trick.name()));
    }

    /** With a move of its own name, such as clearing a Condition or earning an Action Point. */
    public final StrikeItem whenUsed(SkillEffect... effects) {
        return withMove(SkillMove.ofTrigger(name(), effects));
    }

    /** Its owner cannot try a task that involves any of these. */
    public final StrikeItem barring(String skill, String... others) {
        return withEdge(SkillEdges.bar(name()).on(skill, others));
    }

    /** With one more of its {@link #flaws}, in words such as "snags". A blank one is refused. */
    public final StrikeItem withFlaw(String flaw) {
        return changed().addFlaws(Names.checked("a Flaw", flaw)).build();
    }

    /** See {@link #isBreakable}. */
    public final StrikeItem breakable() {
        return changed().isBreakable(true).build();
    }

    /** The kind of token that its owner holds while it is broken. */
    public final String brokenToken() {
        return "broken " + Ascii.truncate(name(), LONGEST_NAME, "");
    }

    final Stream<Liability> liabilities() {
        return flaws().stream().map(Liability.flaw(name())::withNote);
    }

    final Stream<SkillEdge> edgesInPlay() {
        RollFact broken = RollFacts.having(brokenToken());
        return edges().stream()
                .map(edge -> new SkillEdge.Builder()
                        .from(edge)
                        .addAllEffects(isBreakable() ? List.of(breakage()) : List.of())
                        .guard(new RollGuard(
                                edge.guard().needs(),
                                Sets.union(edge.guard().bars(), Set.of(broken)).immutableCopy()))
                        .build());
    }

    final Stream<SkillMove> movesInPlay() {
        SkillEffect whole = SkillEffects.refuse(name() + " is broken").on(RollFacts.having(brokenToken()));
        return moves().stream()
                .map(move -> isProtection(move)
                        ? move
                        : new SkillMove.Builder()
                                .from(move)
                                .effects(List.of(whole))
                                .addAllEffects(move.effects())
                                .addAllEffects(isBreakable() ? List.of(breakage()) : List.of())
                                .build());
    }

    /** A Tinker's protection is no use of the item, so it neither breaks it nor needs it whole. */
    private boolean isProtection(SkillMove move) {
        return move.effects().stream()
                .anyMatch(effect -> effect.kind() instanceof TokenEffects.Limit limit
                        && Names.same(limit.kind(), StrikeTokens.protectionOf(name())));
    }

    final StrikeItem withoutProtection() {
        return changed()
                .moves(moves().stream().filter(move -> !isProtection(move)).toList())
                .build();
    }

    private SkillEffect breakage() {
        SkillEffect holds = SkillEffects.all();
        return SkillEffects.die(SkillEffects.setTokens(brokenToken(), 1), holds, holds, holds, holds, holds);
    }

    private ImmutableStrikeItem.Builder changed() {
        return ImmutableStrikeItem.builder().from(this);
    }

    @Value.Check
    void check() {
        Require.within("the length of an item's name", name().length(), 1, LONGEST_NAME);
    }

    @Override
    public final String toString() {
        return Wording.fitted(name() + (text().isEmpty() ? "" : ": " + text().replace("\n", "\n  ")));
    }
}
