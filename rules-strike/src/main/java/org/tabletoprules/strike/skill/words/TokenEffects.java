package org.tabletoprules.strike.skill.words;

import com.google.common.math.IntMath;
import java.util.Optional;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.WealthRoll;
import org.tabletoprules.strike.skill.rules.Sessions;
import org.tabletoprules.strike.skill.rules.Tokens;
import org.tabletoprules.strike.skill.rules.Trust;

/** The effects on what is counted: Action Points, tokens, uses and cash. */
public final class TokenEffects {
    private static final int LARGEST = 100;

    private TokenEffects() {}

    @Word(id = "action-points", doc = "Earns Action Points, or costs them if negative.")
    public record ActionPoints(
            @Key(value = "number", orElse = "0") int change) implements EffectWord.Payment {
        public ActionPoints {
            Require.within("a change in Action Points", change, -LARGEST, LARGEST);
        }

        @Override
        public String phrase() {
            return CardText.price(change, "Action Point");
        }

        @Override
        public String action() {
            return (change < 0 ? "spend " : "gain ") + Wording.counted(Math.abs(change), "Action Point");
        }

        @Override
        public Optional<String> whyNot(EffectTarget target) {
            return target.refusedIf(
                    target.person().actionPoints() < -change, "needs " + Wording.counted(-change, "Action Point"));
        }

        @Override
        public Standing applyTo(Standing person) {
            return person.withActionPoints(IntMath.saturatedAdd(person.actionPoints(), change));
        }
    }

    @Word(id = "disposition", doc = "This person sees the holder a step better for good, or worse if negative.")
    public record Disposition(
            @Key("text") String person, @Key("number") int step) implements EffectWord.OnSheet {
        public Disposition {
            Require.that(Math.abs(step) == 1, "a disposition moves by 1 or -1, got " + step);
        }

        @Override
        public String phrase() {
            return (step > 0 ? "a better" : "a worse") + " disposition of " + person;
        }

        @Override
        public String action() {
            return "stand a step " + (step > 0 ? "higher" : "lower") + " with " + person;
        }

        @Override
        public Standing applyTo(Standing holder) {
            return new Trust(holder, person).plus(step);
        }
    }

    @Word(id = "tokens", doc = "Earns tokens of a kind, or costs them if negative.")
    public record ChangeTokens(
            @Key(value = "text", names = "token") String kind,
            @Key(value = "number", orElse = "0") int change) implements EffectWord.Payment {
        public ChangeTokens {
            Require.within("a change in tokens", change, -LARGEST, LARGEST);
        }

        @Override
        public String phrase() {
            return CardText.price(change, kind + " token");
        }

        @Override
        public String action() {
            return (change < 0 ? "spend " : "gain ") + CardText.tokens(Math.abs(change), kind);
        }

        @Override
        public Optional<String> whyNot(EffectTarget target) {
            int held = Tokens.count(target.person(), kind);
            return target.refusedIf(
                    held < -change, "needs " + Wording.counted(-change, kind + " token") + " and has " + held);
        }

        @Override
        public Standing applyTo(Standing person) {
            return Tokens.plus(person, kind, change);
        }
    }

    @Word(id = "set-tokens", doc = "Leaves exactly so many tokens of a kind.")
    @Reads(phrase = "%s tokens become %d")
    public record SetTokens(
            @Key(value = "text", names = "token") String kind,
            @Key(value = "number", orElse = "0") int count) implements EffectWord.Payment {
        public SetTokens {
            Require.within("a number of tokens", count, 0, LARGEST);
        }

        @Override
        public String action() {
            return "are left with " + CardText.tokens(count, kind);
        }

        @Override
        public Standing applyTo(Standing person) {
            return Tokens.set(person, kind, count);
        }
    }

    @Word(id = "remember", doc = "Keeps a number for guards to read, as tokens that cards and narration leave out.")
    @Reads(phrase = "%s becomes %d")
    public record Remember(
            @Key(value = "text", names = "token") String kind,
            @Key(value = "number", orElse = "0") int count) implements EffectWord.Tally {
        public Remember {
            Require.within("a number of tokens", count, 0, LARGEST);
        }

        @Override
        public String clause(String who) {
            return "";
        }

        @Override
        public Standing applyTo(Standing person) {
            return Tokens.set(person, kind, count);
        }
    }

    @Word(id = "tokens-per", doc = "Earns a token of one kind for each that is held of another.")
    @Reads(phrase = "one %s token for each %s token")
    public record TokensPer(
            @Key(value = "text", names = "token") String kind,
            @Key(value = "source", names = "token") String counted) implements EffectWord.OnSheet {
        @Override
        public String action() {
            return "gain " + CardText.tokens(1, kind) + " for every " + CardText.tokens(1, counted);
        }

        @Override
        public Standing applyTo(Standing person) {
            return Tokens.plus(person, kind, Tokens.count(person, counted));
        }
    }

    @Word(id = "offset", doc = "Tokens of two kinds cancel out one for one.")
    @Reads(phrase = "%s and %s tokens cancel out")
    public record Offset(
            @Key(value = "text", names = "token") String kind,
            @Key(value = "source", names = "token") String against) implements EffectWord.OnSheet {
        @Override
        public String action() {
            return "cancel " + Wording.capitalised(kind) + " Tokens against " + Wording.capitalised(against)
                    + " Tokens, one for one";
        }

        @Override
        public Standing applyTo(Standing person) {
            int paid = Math.min(Tokens.count(person, kind), Tokens.count(person, against));
            return Tokens.plus(Tokens.plus(person, kind, -paid), against, -paid);
        }
    }

    @Word(id = "limit", doc = "Marks a use with a token, and cannot be paid for after so many.")
    @Reads(phrase = "at most %2$d of %1$s")
    public record Limit(
            @Key(value = "text", names = "token") String kind,
            @Key(value = "number", orElse = "0") int uses) implements EffectWord.Tally {
        public Limit {
            Require.within("a number of uses", uses, 0, LARGEST);
        }

        @Override
        public String clause(String who) {
            return (uses == 1 ? "once" : "up to " + uses + " times")
                    + (kind.endsWith(Sessions.THIS_ADVENTURE) ? " an adventure" : " in all");
        }

        @Override
        public Optional<String> whyNot(EffectTarget target) {
            return target.refusedIf(Tokens.count(target.person(), kind) >= uses, "has no use left of " + kind);
        }

        @Override
        public Standing applyTo(Standing person) {
            return Tokens.plus(person, kind, 1);
        }
    }

    @Word(id = "once-per-session", doc = "Cannot be paid for again until the next session.")
    @Reads(phrase = "once a session")
    public record OncePerSession(@Key("text") String what) implements EffectWord.Tally {
        @Override
        public String clause(String who) {
            return "once a session";
        }

        @Override
        public Optional<String> whyNot(EffectTarget target) {
            return target.refusedIf(
                    Sessions.hasUsed(target.person(), what), "has already used " + what + " this session");
        }

        @Override
        public Standing applyTo(Standing person) {
            return Sessions.using(person, what);
        }
    }

    @Word(id = "cash", doc = "Gives a cash parcel of this rank.")
    @Reads(phrase = "cash of rank %d", action = "gain a cash parcel of rank %d")
    public record Cash(@Key(value = "number", orElse = "0") int rank) implements EffectWord.OnSheet {
        public Cash {
            Require.within("a cash parcel's rank", rank, 0, WealthRoll.HIGHEST_RANK);
        }

        @Override
        public Standing applyTo(Standing person) {
            return person.purse().plusCash(rank);
        }
    }
}
