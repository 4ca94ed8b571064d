package org.tabletoprules.strike.character;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.immutables.value.Value;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.report.Handout;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.chase.Chase;
import org.tabletoprules.strike.chase.ChaseRider;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.heroes.HeroBuild;
import org.tabletoprules.strike.conflict.ConflictMember;
import org.tabletoprules.strike.conflict.TeamConflict;
import org.tabletoprules.strike.gm.NpcDisposition;
import org.tabletoprules.strike.skill.DeclaredMove;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.Purchase;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.HeldCosts;
import org.tabletoprules.strike.skill.rules.SheetNames;
import org.tabletoprules.strike.skill.rules.Tokens;
import org.tabletoprules.strike.skill.words.Mentions;
import org.tabletoprules.strike.skill.words.Slips;

/**
 * A player character. It goes into a roll, a Team Conflict, a chase or a fight, and {@code after} takes in what came of it.
 *
 * <pre>
 * arles = arles.after(arles.attempt(SkillTask.of("Brawling").physical()).roll());
 * </pre>
 */
@Value.Immutable
public abstract sealed class StrikeCharacter permits ImmutableStrikeCharacter {
    StrikeCharacter() {}

    /** A character of level 1 with exactly this standing, no Origin and no Kit, for a setting that makes characters in its own way.
     * Levels give no Advances. {@link StrikeCreation} is the book's way. */
    public static StrikeCharacter of(
            Standing standing, StrikeBackground background, String motivation, AdvancementScheme scheme) {
        return new Builder()
                .baseStanding(standing)
                .addBackgrounds(background)
                .motivation(Names.checked("a motivation", motivation))
                .scheme(scheme)
                .addPicksNotInUse(AdvancementPick.ADVANCE)
                .build();
    }

    /** The standing without the edges that the Origin, Advances and items add to it. */
    public abstract Standing baseStanding();

    /** One, or two for a late joiner. */
    public abstract ImmutableList<StrikeBackground> backgrounds();

    /** As it was narrowed for the character. Some settings have none. */
    public abstract Optional<StrikeOrigin> origin();

    /** What drives the character, in the player's words. */
    public abstract String motivation();

    /** From 1 to 10, or to 19 for one who {@link #advancesSlowly}. */
    @Value.Default
    public int level() {
        return 1;
    }

    /** Whether picks come from levels, from checks or from both. */
    @Value.Default
    public AdvancementScheme scheme() {
        return AdvancementScheme.MIXED;
    }

    /** Whether levels follow {@link LevelGains#atSlow}. */
    @Value.Default
    public boolean advancesSlowly() {
        return false;
    }

    /** The picks that levels never give, since the table does without Kits or Reputations. */
    public abstract ImmutableSet<AdvancementPick> picksNotInUse();

    /** What levels, Advances and the game master have given and is still to be picked. See also {@link #owed}. */
    public abstract ImmutableMultiset<AdvancementPick> granted();

    /** Bases too, in the order they were taken. */
    public abstract ImmutableList<KitAdvance> advances();

    /** Advances that stand in for others until {@link Advancement#undoSwaps}. */
    public abstract ImmutableList<AdvanceSwap> swaps();

    /** No two have one name. */
    public abstract ImmutableList<StrikeItem> items();

    /** Those whom {@link #callOnRelationship} can bring in. */
    public abstract ImmutableList<StrikeRelationship> relationships();

    /** What {@link #dispositionOf} reads. */
    public abstract ImmutableList<StrikeReputation> reputations();

    /** The Class, Role, picks and Feats, which rise in level with the character; see {@link #withBuild}. */
    public abstract Optional<HeroBuild> heroBuild();

    /** The powers and numbers for fights, with the supplies that are left. */
    public abstract Optional<Combatant> combatSheet();

    /** By role, such as "gang", and without the edges that Advances add. */
    public abstract ImmutableMap<String, Standing> followers();

    /** That of the {@link #baseStanding}. */
    public final String name() {
        return baseStanding().name();
    }

    /** What scenes read: {@link #baseStanding}, with every edge. */
    @Value.Lazy
    public Standing standing() {
        return new Standing.Builder()
                .from(baseStanding())
                .addAllEdges(abilities().edges())
                .build();
    }

    @Value.Lazy
    HeldAbilities abilities() {
        return new HeldAbilities(this);
    }

    /** The standing of a follower, for making their rolls or having them help. */
    public final Standing follower(String role) {
        return abilities()
                .follower(SheetNames.lookUp("follower of " + name(), followers().keySet(), role));
    }

    /** Whether this Advance or base is held, with any answers. */
    public final boolean has(KitAdvance advance) {
        return advances().stream().anyMatch(held -> held.id().equals(advance.id()));
    }

    /** Those of Advances and items, with their blanks filled. */
    public final ImmutableList<SkillMove> moves() {
        return abilities().moves();
    }

    /** A Skill Roll for this task, ready to be played. */
    public final SkillAttempt attempt(SkillTask task) {
        return SkillAttempt.of(standing(), task);
    }

    /** A Skill Roll in this Skill, when the task has no other topic. */
    public final SkillAttempt attempt(String skill) {
        return attempt(SkillTask.of(skill));
    }

    /** A roll that follows one of the {@link #moves}. */
    public final SkillAttempt attempt(String move, SkillTask task) {
        SkillMove found = abilities().move(move);
        SkillAttempt attempt = attempt(task).following(found);
        return abilities().followerFor(found).map(attempt::withOther).orElse(attempt);
    }

    /** One of the {@link #moves} that has no Skill Roll, ready to be played. */
    public final DeclaredMove move(String move) {
        SkillMove found = abilities().move(move);
        DeclaredMove declared = DeclaredMove.of(standing(), found);
        return abilities().followerFor(found).map(declared::withOther).orElse(declared);
    }

    /** After a {@link #move} that needs no dice, with these answers to its choices. */
    public final StrikeCharacter declare(String move, String... picks) {
        Playthrough<SkillPlay> play = Playthrough.of(move(move).start());
        for (String pick : picks) {
            play = play.choose(pick);
        }
        return after(play.game());
    }

    /** The purchase of an item of rank 0 to 4, ready to be played. */
    public final Purchase buy(String item, int rank) {
        return Purchase.of(standing(), item, rank);
    }

    /** An Action Point, and a die for who picks the Relationship that arrives. The name ends up in the play's notes. */
    public final DeclaredMove callOnRelationship() {
        return DeclaredMove.of(standing(), StrikeRelationship.call(baseStanding(), relationships()));
    }

    /** How someone of these communities sees the character, given how they would see a stranger. */
    public final NpcDisposition dispositionOf(String person, NpcDisposition base, String... communities) {
        return StrikeReputation.disposition(this, person, base, List.of(communities));
    }

    /** As a finished roll leaves the character and their followers. A buyer who succeeded has the item. */
    public final StrikeCharacter after(SkillPlay play) {
        return AfterScene.from(play, this);
    }

    /** For a Team Conflict, in which this is their task. */
    public final ConflictMember toMember(SkillTask task) {
        return ConflictMember.of(standing(), task);
    }

    /** For a chase, with any {@link ChaseTraits}. */
    public final ChaseRider toRider(SkillTask task) {
        return ChaseTraits.rider(standing(), task);
    }

    /** With this Class and Role for fights, at the character's level or above. Supplies that were spent stay spent. */
    public final StrikeCharacter withBuild(HeroBuild build) {
        return CombatSheets.with(build, this);
    }

    /** With these powers and numbers for fights. The sheet rises in level if its build can be worked out. */
    public final StrikeCharacter withCombatSheet(Combatant sheet) {
        return changed().combatSheet(sheet).heroBuild(Optional.empty()).build();
    }

    /** For a fight: the combat sheet, or a plain hero's, with this standing and what Advances and items add.
     * Refused if the sheet could not be raised to the character's level. */
    public final Combatant toCombatant() {
        return abilities().combatant();
    }

    /** As a finished fight leaves the character, with a check for each Action Point spent in it. In Dangerous Delves, a second Injured kills one who was Taken Out. */
    public final StrikeCharacter after(Fight fight) {
        return AfterScene.from(fight, this);
    }

    /** As a finished conflict leaves the character. Conditions that were ignored for it count again. */
    public final StrikeCharacter after(TeamConflict conflict) {
        return AfterScene.from(conflict, conflict.standings(), this);
    }

    /** As a finished chase leaves the character. Conditions that were ignored for it count again. */
    public final StrikeCharacter after(Chase chase) {
        return AfterScene.from(chase, chase.standings(), this);
    }

    /** With the standing that a scene has handed back, for the character or one of their followers. */
    public final StrikeCharacter withStanding(Standing standing) {
        return AfterScene.with(standing, this);
    }

    /** With the standing changed: {@code arles.change(now -> now.recoverBy(ConditionRemedy.LONG_REST))}. */
    public final StrikeCharacter change(UnaryOperator<Standing> change) {
        return withStanding(change.apply(standing()));
    }

    /** Action Points settle between 1 and 3, and what is once a session is back, for followers too. */
    public final StrikeCharacter startSession() {
        return changed()
                .baseStanding(baseStanding().endScene().startSession())
                .followers(Maps.transformValues(followers(), Standing::startSession))
                .build();
    }

    /** What is once an adventure is back. */
    public final StrikeCharacter startAdventure() {
        return changed().baseStanding(baseStanding().startAdventure()).build();
    }

    /** With the item and its Flaws. Refused if one of its name is held. */
    public final StrikeCharacter withItem(StrikeItem item) {
        Mentions rules = new Mentions();
        item.edges().forEach(rules::plus);
        item.moves().forEach(move -> rules.plus(move.effects()));
        new Slips(baseStanding()).inRules(rules, List.of(item.name()));
        return changed()
                .addItems(item)
                .baseStanding(new Standing.Builder()
                        .from(baseStanding())
                        .addAllLiabilities(item.liabilities().toList())
                        .build())
                .build();
    }

    /** With that owner's item as it is now: broken or whole, and with the Flaws that it has picked up. */
    public final StrikeCharacter withItemOf(StrikeCharacter owner, String name) {
        StrikeItem item = owner.item(name);
        Standing before = owner.baseStanding();
        return withItem(item)
                .changed()
                .baseStanding(new Standing.Builder()
                        .from(Tokens.set(baseStanding(), item.brokenToken(), Tokens.count(before, item.brokenToken())))
                        .addAllLiabilities(
                                Iterables.filter(before.liabilities(), Liability.flaw(item.name())::standsFor))
                        .build())
                .build();
    }

    /** Rid of the item and of every Flaw in it. */
    public final StrikeCharacter withoutItem(String name) {
        StrikeItem item = item(name);
        Standing rid = Tokens.set(baseStanding(), item.brokenToken(), 0);
        while (new HeldCosts(rid).include(Liability.flaw(item.name()))) {
            rid = rid.without(Liability.flaw(item.name()));
        }
        return changed()
                .baseStanding(rid)
                .items(Iterables.filter(items(), held -> !held.equals(item)))
                .build();
    }

    /** Ignores case and spacing. */
    public final StrikeItem item(String name) {
        return SheetNames.lookUp("item of " + name(), items(), StrikeItem::name, name);
    }

    /** In place of any of its name. */
    public final StrikeCharacter withRelationship(StrikeRelationship relationship) {
        return changed()
                .relationships(Iterables.filter(relationships(), held -> !Names.same(held.name(), relationship.name())))
                .addRelationships(relationship)
                .build();
    }

    /** One level up, and {@link #owed} what that level gives. */
    public final StrikeCharacter levelUp() {
        return advancement().toLevel(level() + 1);
    }

    /** What is still to be picked, from levels and from checks. */
    public final ImmutableMultiset<AdvancementPick> owed() {
        return advancement().owed();
    }

    /** Picking what is owed, and swapping what was picked. */
    public final Advancement advancement() {
        return new Advancement(this);
    }

    /** The sheet, and a card for each Advance, item and follower. */
    public final Handout handout() {
        return AdvanceCards.of(this);
    }

    /** The {@link #handout} as plain text. */
    public final String rulesText() {
        return handout().toText();
    }

    /** Such as "Level 1 Dwarf Noble Knight". */
    final String heading() {
        return "Level " + level() + " "
                + origin().map(origin -> origin.name() + " ").orElse("")
                + backgrounds().stream().map(StrikeBackground::name).collect(joining(" and "));
    }

    final Builder changed() {
        return new Builder().from(this);
    }

    @Value.Check
    void check() {
        Require.within(
                "a level", level(), 1, advancesSlowly() ? LevelGains.HIGHEST_SLOW_LEVEL : LevelGains.HIGHEST_LEVEL);
        Repeats.refuse(name(), Lists.transform(items(), StrikeItem::name));
    }

    @Override
    public final String toString() {
        return Wording.fitted(heading()
                + "\n" + baseStanding()
                + line("Advances", Lists.transform(advances(), KitAdvance::title))
                + line("Items", Lists.transform(items(), StrikeItem::name))
                + line("Relationships", relationships())
                + line("Reputations", reputations())
                + line("To pick", owed()));
    }

    private static String line(String title, Collection<?> items) {
        return items.isEmpty() ? "" : "\n" + title + ": " + Wording.list(items);
    }

    /** Sets the attributes as they are, with no rule applied. */
    public static final class Builder extends ImmutableStrikeCharacter.Builder {
        public Builder() {}
    }
}
