package org.tabletoprules.strike.skill.words;

import java.util.Optional;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.skill.SkillEdge;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.rules.Learning;
import org.tabletoprules.strike.skill.rules.NextRolls;

/** The effects on this roll and on later ones. */
public final class RollEffects {
    private RollEffects() {}

    @Word(id = "refuse", doc = "Can never be paid for, for this reason, so it wants a guard.")
    @Reads(phrase = "refused")
    public record Refuse(@Key("text") String reason) implements EffectWord {
        @Override
        public String clause(String who) {
            return "it cannot be done";
        }

        @Override
        public Optional<String> whyNot(EffectTarget target) {
            return Optional.of(reason);
        }
    }

    @Word(id = "usual-bonus", doc = "A Bonus of the player's choice.")
    @Reads(phrase = "a Bonus")
    public record UsualBonus() implements EffectWord {
        @Override
        public String clause(String who) {
            return "you pick a Bonus";
        }
    }

    @Word(id = "advantage", doc = "Advantage on the next roll that involves this topic.")
    @Reads(phrase = "Advantage on %s")
    public record AdvantageOn(
            @Key(value = "text", names = "topic") String topic) implements EffectWord.OnSheet {
        @Override
        public String action() {
            return "have Advantage on the next roll that involves " + CardText.name(topic);
        }

        @Override
        public Standing applyTo(Standing person) {
            return NextRolls.withAdvantage(person, topic);
        }
    }

    @Word(id = "disadvantage", doc = "Disadvantage on the next roll that involves this topic.")
    @Reads(phrase = "Disadvantage on %s")
    public record DisadvantageOn(
            @Key(value = "text", names = "topic") String topic) implements EffectWord.OnSheet {
        @Override
        public String action() {
            return "have Disadvantage on the next roll that involves " + CardText.name(topic);
        }

        @Override
        public Standing applyTo(Standing person) {
            return NextRolls.withDisadvantage(person, topic);
        }
    }

    @Word(id = "next-roll", doc = "An edge for the next roll that it applies to.")
    public record NextRoll(@Key("edge") SkillEdge edge) implements EffectWord.OnSheet {
        @Override
        public String phrase() {
            return "next " + new EdgePrice(edge).label();
        }

        @Override
        public String action() {
            return Cards.onNextRoll(edge);
        }

        @Override
        public Standing applyTo(Standing person) {
            return new Standing.Builder().from(person).addEdgesAhead(edge).build();
        }
    }

    @Word(id = "learn", doc = "One tier up in this Skill, as far as Skilled.")
    @Reads(phrase = "learn %s", action = "learn %s")
    public record Learn(
            @Key(value = "text", names = "topic") String skill) implements EffectWord.OnSheet {
        @Override
        public Standing applyTo(Standing person) {
            return Learning.oneTier(person, skill);
        }
    }
}
