package org.tabletoprules.strike.combat.words;

import com.google.common.collect.Iterables;
import java.util.Optional;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.combat.CombatRank;
import org.tabletoprules.strike.combat.CombatStat;
import org.tabletoprules.strike.combat.Presence;
import org.tabletoprules.strike.combat.When;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.engine.CreatureCondition;
import org.tabletoprules.strike.combat.engine.GrantedAction;
import org.tabletoprules.strike.combat.grid.Cover;
import org.tabletoprules.strike.combat.rules.Sight;
import org.tabletoprules.strike.combat.rules.Targets;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Auras;
import org.tabletoprules.strike.combat.state.Condition;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.PowerOrder;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.text.Grammar;
import org.tabletoprules.strike.combat.text.TagNames;

/** Tests of what a creature is and has. A test about nobody fails. */
public final class CreatureWords {
    private CreatureWords() {}

    @Word(id = "among", doc = "Whether a creature is one of some others.")
    public record Among(@Key("who") Who who, @Key("others") Who others) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            return arena.includes(others, scope, creature);
        }

        @Override
        public String quality() {
            return Grammar.one(others);
        }

        @Override
        public Optional<String> manner() {
            return who.equals(Who.TARGET) ? Optional.of("against " + quality()) : Optional.empty();
        }
    }

    @Word(id = "has", doc = "Whether a creature has a feature, perhaps from a certain giver.")
    public record Has(
            @Key("who") Who who,
            @Key(value = "feature", names = "label") String feature,
            @Key("giver") Optional<Who> giver)
            implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            Fighter source = giver.isEmpty() ? null : arena.first(giver.get(), scope);
            return (giver.isEmpty() || source != null) && Auras.has(arena, creature, feature, source);
        }

        @Override
        public String quality() {
            return Grammar.title(feature)
                    + giver.map(from -> (isAdjective() ? " by " : " from ") + Grammar.one(from))
                            .orElse("");
        }

        @Override
        public String text() {
            return (isAdjective() ? Grammar.doing(who, "are ", "is ") : Grammar.doing(who, "have ", "has "))
                    + quality();
        }

        private boolean isAdjective() {
            return feature.matches("\\w+ed|prone|hidden|invisible|flying|charging|undead");
        }
    }

    @Word(id = "is", doc = "Whether a creature's stat is above 0.")
    public record Is(@Key("who") Who who, @Key("stat") CombatStat stat) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            return arena.stat(creature, stat, arena.live(scope)) > 0;
        }

        @Override
        public String quality() {
            return switch (stat.id()) {
                case "no-actions" -> "unable to act";
                case "one-action" -> "Dazed";
                case "immobile" -> "Immobilized";
                case "damage-halved" -> "Weakened";
                case "no-role-boosts" -> "without Role Boosts";
                case "no-opportunities" -> "unable to take Opportunities";
                case "does-not-provoke" -> "safe from Opportunities";
                case "cannot-stand" -> "kept from standing";
                default ->
                    (stat.id().matches("\\w+ed|flying|prone|hidden") ? "" : "subject to ") + Grammar.title(stat.id());
            };
        }
    }

    @Word(id = "of-rank", doc = "Whether a creature is of a rank.")
    public record OfRank(@Key("who") Who who, @Key("rank") CombatRank rank) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            return rank == CombatRank.OBJECT ? creature.isObject() : creature.sheet.rank() == rank;
        }

        @Override
        public String quality() {
            return Grammar.article(rank.toString());
        }
    }

    public enum State {
        @Key("bloodied")
        BLOODIED,
        @Key("hurt")
        HURT,
        @Key("down")
        DOWN,
        @Key("taken-out")
        TAKEN_OUT,
        @Key("taking-a-turn")
        TAKING_A_TURN,
        @Key("beside-cover")
        BESIDE_COVER,
        @Key("out-of-sight")
        OUT_OF_SIGHT,
        @Key("a-full-round-out-of-sight")
        A_FULL_ROUND_OUT_OF_SIGHT
    }

    @Word(id = "in-state", doc = "Whether a creature is in a state, such as Bloodied.")
    public record InState(@Key("who") Who who, @Key("state") State state) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            return switch (state) {
                case BLOODIED -> creature.isBloodied();
                case HURT -> creature.hitPoints < creature.maxHitPoints();
                case DOWN -> creature.isDown();
                case TAKEN_OUT -> creature.presence == Presence.TAKEN_OUT || creature.presence == Presence.GONE;
                case TAKING_A_TURN -> arena.active == creature.index;
                case BESIDE_COVER -> Cover.isBeside(arena.map, creature.place);
                case OUT_OF_SIGHT -> Sight.isOutOfSight(arena, creature);
                case A_FULL_ROUND_OUT_OF_SIGHT -> creature.isLurking && Sight.isOutOfSight(arena, creature);
            };
        }

        @Override
        public String quality() {
            return switch (state) {
                case BLOODIED -> "Bloodied";
                case TAKEN_OUT -> "Taken Out";
                case DOWN -> "at 0 HP or Taken Out";
                case A_FULL_ROUND_OUT_OF_SIGHT -> "unseen by enemies for a full round";
                default -> Wording.words(state);
            };
        }
    }

    @Word(id = "has-skills", doc = "Whether you have any Skill.")
    public record HasSkills() implements Condition {
        @Override
        public boolean holds(Arena arena, Scope scope) {
            return arena.get(scope.self()).sheet.standing().stream()
                    .anyMatch(standing -> !standing.skills().isEmpty());
        }

        @Override
        public String text() {
            return "you have a Skill";
        }
    }

    @Word(
            id = "open-to",
            doc = "Whether, range aside, a power of yours that passes a filter could be aimed at a creature.")
    public record OpenTo(@Key("who") Who who, @Key("filter") When filter) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            Fighter self = arena.get(scope.self());
            return self.profile.powers.stream()
                    .map(power -> PowerOrder.free(self.index, power))
                    .anyMatch(order -> GrantedAction.admits(arena, filter, order)
                            && arena.holds(order.power().requirement(), order.scope(self.index))
                            && Targets.isOpenTo(arena, order.power(), self, creature));
        }

        @Override
        public String quality() {
            return "open to that attack";
        }
    }

    @Word(id = "knows-power", doc = "Whether a creature has a power with an id or tag.")
    public record KnowsPower(
            @Key("who") Who who,
            @Key(value = "power", names = "label") String power) implements CreatureCondition {
        @Override
        public boolean fits(Arena arena, Scope scope, Fighter creature) {
            return Iterables.any(creature.profile.powers, each -> each.isTagged(power));
        }

        @Override
        public String quality() {
            return "able to use " + TagNames.noun(power);
        }
    }
}
