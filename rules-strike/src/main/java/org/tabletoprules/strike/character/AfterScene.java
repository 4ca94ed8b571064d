package org.tabletoprules.strike.character;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.Combatant;
import org.tabletoprules.strike.combat.Creature;
import org.tabletoprules.strike.combat.Fight;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.skill.Purchase;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.StrikeHouseRule;
import org.tabletoprules.strike.skill.StrikeTokens;
import org.tabletoprules.strike.skill.rules.HeldConditions;
import org.tabletoprules.strike.skill.rules.Tokens;

/** How a character takes in what a scene has made of them. */
final class AfterScene {
    private AfterScene() {}

    static StrikeCharacter with(Standing standing, StrikeCharacter character) {
        return taking(standing, character)
                .orElseThrow(() -> new RulesException(
                        standing.name() + " is neither " + character.name() + " nor a follower of theirs"));
    }

    private static Optional<StrikeCharacter> taking(Standing standing, StrikeCharacter character) {
        if (Names.same(standing.name(), character.name())) {
            return Optional.of(withoutSpentProtection(character
                    .changed()
                    .baseStanding(stripped(
                            standing,
                            character.baseStanding(),
                            character.abilities().edges()))
                    .build()));
        }
        return character.followers().entrySet().stream()
                .filter(follower -> Names.same(follower.getValue().name(), standing.name()))
                .findFirst()
                .map(follower -> withFollower(
                        character,
                        follower.getKey(),
                        stripped(
                                standing,
                                follower.getValue(),
                                character.abilities().followerEdges(follower.getKey()))));
    }

    /** It goes from the item itself, and so stays spent in other hands. */
    private static StrikeCharacter withoutSpentProtection(StrikeCharacter owner) {
        Standing own = owner.baseStanding();
        List<StrikeItem> items = new ArrayList<>();
        for (StrikeItem item : owner.items()) {
            boolean isSpent = Tokens.count(own, StrikeTokens.protectionOf(item.name())) > 0;
            items.add(isSpent ? item.withoutProtection() : item);
            own = isSpent ? Tokens.set(own, StrikeTokens.protectionOf(item.name()), 0) : own;
        }
        return owner.changed().baseStanding(own).items(items).build();
    }

    static StrikeCharacter withFollower(StrikeCharacter character, String role, Standing follower) {
        Map<String, Standing> followers = new LinkedHashMap<>(character.followers());
        followers.put(role, follower);
        return character.changed().followers(followers).build();
    }

    private static Standing stripped(Standing standing, Standing sheet, List<SkillEdge> derived) {
        List<SkillEdge> own = new ArrayList<>(standing.edges());
        List<SkillEdge> missing = new ArrayList<>(derived);
        missing.removeIf(own::remove);
        // A stored scene may hold earlier forms of an Advance's edges, and more or fewer of them.
        if (!missing.isEmpty()) {
            own.removeIf(held -> !sheet.edges().contains(held)
                    && derived.stream().anyMatch(edge -> edge.name().equals(held.name())));
        }
        // Omens had this one in format 1, and now sets it up for a roll to come.
        own.removeIf(
                held -> held.name().equals("Omen fulfilled") && !sheet.edges().contains(held));
        return new Standing.Builder().from(standing).edges(own).build();
    }

    static StrikeCharacter from(Game<?> scene, List<Standing> people, StrikeCharacter character) {
        if (!scene.isOver()) {
            throw new RulesException(Wording.fitted("the scene is not over; it waits for "
                    + scene.pendingRoll()
                            .map(Object::toString)
                            .orElseGet(() -> scene.choices().get(0).toString())));
        }
        StrikeCharacter home = character;
        boolean tookPart = false;
        for (Standing person : people) {
            Optional<StrikeCharacter> taken = taking(person, home);
            tookPart |= taken.isPresent();
            home = taken.orElse(home);
        }
        Require.that(tookPart, character.name() + " had no part in that scene");
        return home;
    }

    static StrikeCharacter from(Fight fight, StrikeCharacter before) {
        StrikeCharacter character = CombatSheets.caughtUp(before);
        List<Combatant> heroes =
                fight.aftermath().map(after -> after.heroes().values().asList()).orElse(ImmutableList.of());
        StrikeCharacter home = from(
                fight, heroes.stream().flatMap(hero -> hero.standing().stream()).toList(), character);
        for (Combatant hero : heroes) {
            if (Names.same(hero.name(), character.name())) {
                Creature fighter = fight.creature(hero.name());
                Standing fought = fighter.sheet()
                        .standing()
                        .orElseGet(() -> Standing.of(hero.name()).withActionPoints(0));
                int checks = home.baseStanding().follows(StrikeHouseRule.NATURAL_ADVANCEMENT)
                        ? Math.max(
                                0, fought.actionPoints() - home.baseStanding().actionPoints())
                        : 0;
                home = home.changed()
                        .baseStanding(home.baseStanding().plusTokens(StrikeTokens.COMBAT_CHECKS, checks))
                        .combatSheet(home.combatSheet().map(sheet -> resupplied(sheet, hero)))
                        .build();
                if (home.baseStanding().follows(StrikeHouseRule.DANGEROUS_DELVES)
                        && fighter.presence() == Presence.TAKEN_OUT) {
                    home = home.change(now -> HeldConditions.afterFightInDelves(fought, now));
                }
            }
        }
        return home;
    }

    private static Combatant resupplied(Combatant sheet, Combatant after) {
        Combatant left = sheet;
        for (Map.Entry<String, Integer> supply : after.supplies().entrySet()) {
            left = left.withSupply(supply.getKey(), supply.getValue());
        }
        return left;
    }

    static StrikeCharacter from(SkillPlay play, StrikeCharacter character) {
        StrikeCharacter home = from(play, play.standings(), character);
        if (play.scene() instanceof Purchase purchase
                && play.isSuccess()
                && !purchase.isCash()
                && Names.same(purchase.buyer().name(), character.name())
                && home.items().stream().noneMatch(item -> Names.same(item.name(), purchase.item()))) {
            return home.withItem(StrikeItem.of(purchase.item()));
        }
        return home;
    }
}
