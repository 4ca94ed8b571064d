package org.tabletoprules.strike.kits;

import java.util.List;
import java.util.Set;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.strike.character.StrikeCharacter;
import org.tabletoprules.strike.character.StrikeItem;
import org.tabletoprules.strike.skill.Liability;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.SkillEdges;
import org.tabletoprules.strike.skill.SkillEffects;
import org.tabletoprules.strike.skill.SkillMove;
import org.tabletoprules.strike.skill.SkillTrick;
import org.tabletoprules.strike.skill.StrikeTokens;

/** What a Tinker does with Supply Tokens once an item has been made, and how to get them back. */
public final class Tinkering {
    static final String SUPPLY = "Supply";
    static final String WELL_STOCKED = "Well-stocked";

    static final int PRICE = 3;

    /** What Supply Tokens can add to an item. */
    public enum Property {
        /** Advantage on tasks that involve the item. */
        SUPERIOR,
        /** A move negates one Twist that would take or break it. It has the item's name, or "Protect" and that name if the item has such a move already. */
        PROTECTED,
        /** Anyone is Skilled with it, and can spend an Action Point for a Success with a Bonus, as on any Trick. */
        IDIOT_PROOF,
        /** Something for the story, as a Bonus is. */
        DETAIL
    }

    private Tinkering() {}

    /** With the item, and three tokens fewer for each property. A Flaw that its roll gave it is built in. Anyone can make one with no property. */
    public static StrikeCharacter craft(StrikeCharacter tinker, StrikeItem item, Property... properties) {
        return craft(tinker, item, List.of(properties), 0);
    }

    /** As {@link #craft}, saving one token, or one a property if the Workshop is well stocked. */
    public static StrikeCharacter craftInWorkshop(StrikeCharacter tinker, StrikeItem item, Property... properties) {
        KitTurns.checkHas(tinker, TinkerKit.WORKSHOP);
        boolean isWellStocked = tinker.advances().stream()
                .anyMatch(held -> held.id().equals(TinkerKit.WORKSHOP.id())
                        && held.answers().contains(WELL_STOCKED));
        return craft(tinker, item, List.of(properties), isWellStocked ? properties.length : 1);
    }

    private static StrikeCharacter craft(
            StrikeCharacter tinker, StrikeItem plain, List<Property> properties, int saved) {
        Require.that(
                Set.copyOf(properties).size() == properties.size(),
                "an item takes different properties, got " + properties);
        String name = plain.name();
        StrikeItem item = plain;
        for (Property property : properties) {
            item = switch (property) {
                case SUPERIOR -> item.givingAdvantageOn(name);
                case PROTECTED -> item.withMove(protecting(item));
                case IDIOT_PROOF -> item.grantingSkill(name).grantingTrick(SkillTrick.of(name, name));
                case DETAIL -> item;
            };
        }
        StrikeCharacter maker = tinker;
        for (Liability held : tinker.baseStanding().liabilities()) {
            if (Liability.flaw(name).standsFor(held)) {
                maker = maker.change(now -> now.without(held));
                item = item.withFlaw(held.note().isEmpty() ? "from its making" : held.note());
            }
        }
        if (properties.isEmpty()) {
            return maker.withItem(item);
        }
        KitTurns.checkHas(tinker, TinkerKit.BASE);
        return maker.change(now -> now.spendTokens(SUPPLY, PRICE * properties.size() - saved)
                        .withTokens(StrikeTokens.protectionOf(name), 0))
                .withItem(item.withEdge(mark(name, tinker)));
    }

    private static SkillMove protecting(StrikeItem item) {
        boolean isTaken = item.moves().stream().anyMatch(move -> Names.same(move.name(), item.name()));
        return SkillMove.ofTrigger(
                        (isTaken ? "Protect " : "") + item.name(),
                        SkillEffects.limit(StrikeTokens.protectionOf(item.name()), 1),
                        SkillEffects.note("The Twist is negated"))
                .when("When a Twist would first take or break it:")
                .describedAs("The Twist is negated. Tell what you built in to prevent it.");
    }

    private static SkillEdge mark(String item) {
        return SkillEdges.trait("Tinkered", "tinkered " + item);
    }

    private static SkillEdge mark(String item, StrikeCharacter maker) {
        return mark(item).describedAs(maker.name() + " made it with Supply Tokens.");
    }

    /** Without the item, and with a token for it: three, through Recycling, if this Tinker's tokens went into it. */
    public static StrikeCharacter scrap(StrikeCharacter tinker, String itemName) {
        KitTurns.checkHas(tinker, TinkerKit.BASE);
        StrikeItem item = tinker.item(itemName);
        // The mark in a file of format 1 names no maker.
        boolean recycles = tinker.has(TinkerKit.RECYCLING)
                && (item.edges().contains(mark(item.name(), tinker))
                        || item.edges().contains(mark(item.name())));
        return tinker.withoutItem(item.name()).change(now -> now.plusTokens(SUPPLY, recycles ? PRICE : 1));
    }
}
