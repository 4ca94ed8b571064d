package org.tabletoprules.pbta.words;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.List;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveCondition;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.MoveTier;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.engine.Effect;
import org.tabletoprules.pbta.engine.MomentFrame;
import org.tabletoprules.pbta.engine.OpeningFrame;
import org.tabletoprules.pbta.engine.RollFrame;
import org.tabletoprules.pbta.engine.Run;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.OwnWords;
import org.tabletoprules.pbta.text.Phrases;
import org.tabletoprules.pbta.text.Roles;

/** Effects that decide which other effects happen, and to whom. */
public final class FlowEffects {
    private FlowEffects() {}

    @Word(id = "story", doc = "A line for the people at the table to play out.")
    public record Story(@Key("line") String line) implements Effect {
        public Story {
            line = Phrases.line("a line of story", line);
        }

        @Override
        public void run(Run run, Scope scope) {
            run.tell().story(scope, line);
        }

        @Override
        public String toString() {
            return line;
        }
    }

    @Word(
            id = "worded",
            doc =
                    "Effects with your own words as their text, in which {heal} is the number of the first heal among them.")
    public record Worded(
            @Key("text") String wording, @Key("effects") ImmutableList<MoveEffect> effects) implements Effect {
        public Worded {
            wording = Wording.oneLine(wording);
        }

        @Override
        public void run(Run run, Scope scope) {
            run.next(effects, scope);
        }

        @Override
        public String toString() {
            return OwnWords.filled(wording, effects);
        }
    }

    @Word(id = "branch", doc = "Runs one list of effects if a condition holds, and another if not.")
    public record Branch(
            @Key("condition") MoveCondition condition,
            @Key("then") ImmutableList<MoveEffect> then,
            @Key("otherwise") ImmutableList<MoveEffect> otherwise)
            implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            run.next(run.board().test(condition, scope) ? then : otherwise, scope);
        }

        @Override
        public String toString() {
            if (Phrases.texts(then).findAny().isEmpty()
                    && Phrases.texts(otherwise).findAny().isEmpty()) {
                return "";
            }
            return (condition.text().isEmpty() ? "" : "if " + condition.text() + ", ")
                    + Phrases.series(then)
                    + (otherwise.isEmpty() ? "" : "; otherwise " + Phrases.series(otherwise));
        }
    }

    @Word(id = "as", doc = "Runs effects as each character in a role, with any facts that it has kept.")
    public record As(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "effects", main = true) ImmutableList<MoveEffect> effects,
            @Key("facts") ImmutableList<String> facts)
            implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            for (String name : Lists.reverse(run.namesOf(who, scope))) {
                Scope seen = scope.seenBy(name);
                run.next(effects, facts.isEmpty() ? seen : seen.withFacts(facts));
            }
        }

        @Override
        public String toString() {
            return Phrases.texts(effects).findAny().isEmpty() ? "" : Phrases.saidOf(who, Phrases.series(effects));
        }
    }

    @Word(id = "toward", doc = "Runs effects with a role as the target.")
    public record Toward(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "effects", main = true) ImmutableList<MoveEffect> effects)
            implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            List<String> names = run.namesOf(who, scope);
            if (!names.isEmpty()) {
                run.next(effects, scope.withTargets(names));
            }
        }

        @Override
        public String toString() {
            return Phrases.series(effects).replace(Roles.text(MoveRole.TARGET), Roles.text(who));
        }
    }

    @Word(id = "make", doc = "Forces a move, whatever its requirements.")
    public record Make(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key(value = "move", names = "move") String move) implements Effect {
        public Make {
            move = MoveNames.id(move);
        }

        @Override
        public void run(Run run, Scope scope) {
            PbtaMove forced = run.board().move(move);
            Scope cause = forced.roll().isPresent() ? scope.withoutAttackersFacts() : scope;
            for (String name : Lists.reverse(run.namesOf(who, scope))) {
                Scope seen = cause.seenBy(name).starting(forced.id());
                // The game master may force a move, and state its facts, but is not its target.
                Scope own = seen.targets().contains(run.board().shared().name())
                        ? seen.withTargets(List.of()).withFacts(cause.facts())
                        : seen;
                if (forced.roll().isPresent() && !run.sheet(name).isInPlay()) {
                    continue;
                }
                if (run.board().whyForbidden(forced.id(), own).isEmpty()) {
                    run.push(new OpeningFrame(own));
                } else if (forced.roll().isPresent() && !forced.isAutomatic()) {
                    String line = "cannot " + forced.name() + ", so it is a miss";
                    run.tell().story(own, line);
                    RollFrame.conclude(run, own, MoveTier.MISS);
                }
            }
        }

        @Override
        public String toString() {
            return Roles.does(who, "make") + " the move " + MoveNames.named(move);
        }
    }

    @Word(id = "cue", doc = "A moment comes for some characters alone.")
    public record Cue(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key("moment") MoveMoment moment) implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            Lists.reverse(run.namesOf(who, scope))
                    .forEach(name -> run.push(new MomentFrame(moment, scope.seenBy(name))));
        }

        @Override
        public String toString() {
            return Phrases.saidOf(who, "whatever happens " + Phrases.when(moment) + " happens now");
        }
    }

    /** Each sheet takes the moments in an open move of its own, so that nobody waits for another's answers. */
    @Word(id = "announce", doc = "Moments come, in order, for every sheet; one that is out of play does not react.")
    public record Announce(@Key("moments") ImmutableList<MoveMoment> moments) implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            MomentFrame.announce(run, moments, scope);
        }

        @Override
        public String toString() {
            return "it is " + moments.stream().map(Phrases::moment).collect(joining(", then "));
        }
    }
}
