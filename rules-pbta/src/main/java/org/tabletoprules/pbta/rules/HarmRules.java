package org.tabletoprules.pbta.rules;

import com.google.common.collect.ImmutableList;
import com.google.common.math.IntMath;
import java.util.Optional;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveRule;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Phrases;
import org.tabletoprules.pbta.text.Tags;

/** Rules that bear on harm as it is dealt and suffered. */
public final class HarmRules {
    private HarmRules() {}

    private static String change(int amount, int factor) {
        Require.that(factor >= 0, "harm cannot be multiplied by " + factor);
        String added = Math.abs((long) amount) + (amount < 0 ? " less harm" : " more harm");
        String scaled = factor == 0 ? "no harm" : factor == 2 ? "double harm" : factor + " times the harm";
        return factor == 1 ? added : amount == 0 ? scaled : added + ", and then " + scaled;
    }

    @Word(id = "harm-dealt", doc = "Adds to the harm that you deal, and then multiplies it.")
    public record HarmDealt(
            @Key(value = "amount", orElse = "0") int amount,
            @Key(value = "factor", orElse = "0") int factor) implements Rule {
        public HarmDealt {
            change(amount, factor);
        }

        @Override
        public String toString() {
            return "you deal " + change(amount, factor);
        }
    }

    @Word(id = "harm-suffered", doc = "Adds to the harm that gets through your armour, and then multiplies it.")
    public record HarmSuffered(
            @Key(value = "amount", orElse = "0") int amount,
            @Key(value = "factor", orElse = "0") int factor) implements Rule {
        public HarmSuffered {
            change(amount, factor);
        }

        @Override
        public String toString() {
            return "you suffer " + change(amount, factor);
        }
    }

    @Word(id = "armour", doc = "Armour, of which only the best counts.")
    public record Armour(
            @Key(value = "rating", also = "amount", orElse = "0")
            int rating,

            @Key(value = "tags", names = "tag") ImmutableList<String> tags)
            implements Rule.Noun, Rule.Single {
        public Armour {
            tags = Tags.ids(tags);
        }

        @Override
        public String toString() {
            return Phrases.tagged(rating + "-armour", tags);
        }
    }

    @Word(id = "extra-armour", doc = "Adds to the best armour, up to a cap.")
    public record ExtraArmour(
            @Key(value = "amount", orElse = "0") int amount,
            @Key(value = "cap", orElse = "0") int cap) implements Rule.Noun {

        @Override
        public String toString() {
            return Wording.signed(amount) + " armour"
                    + (cap == Integer.MAX_VALUE ? "" : " (to at most " + cap + "-armour)");
        }
    }

    @Word(id = "weapon-boost", doc = "Adds harm and tags to one weapon.")
    public record WeaponBoost(
            @Key(value = "weapon", names = "item") String weapon,
            @Key(value = "harm", orElse = "0") int harm,
            @Key(value = "tags", names = "tag") ImmutableList<String> tags)
            implements Rule {
        public WeaponBoost {
            weapon = MoveNames.id(weapon);
            tags = Tags.ids(tags);
        }

        @Override
        public Optional<MoveRule> plus(MoveRule other) {
            return other instanceof WeaponBoost more
                            && more.weapon.equals(weapon)
                            && more.tags.equals(tags)
                            && Math.min(more.harm, harm) >= 0
                    ? Optional.of(new WeaponBoost(weapon, IntMath.saturatedAdd(harm, more.harm), tags))
                    : Optional.empty();
        }

        @Override
        public String toString() {
            return Phrases.tagged("your " + MoveNames.words(weapon) + " deals " + Wording.signed(harm) + " harm", tags);
        }
    }
}
