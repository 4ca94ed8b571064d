package org.tabletoprules.pbta.words;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.tabletoprules.core.text.Require;
import org.tabletoprules.core.words.Key;
import org.tabletoprules.core.words.Word;
import org.tabletoprules.pbta.MoveAmount;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveRole;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.engine.ActiveRule;
import org.tabletoprules.pbta.engine.AskingEffect;
import org.tabletoprules.pbta.engine.Board;
import org.tabletoprules.pbta.engine.DealingFrame;
import org.tabletoprules.pbta.engine.Effect;
import org.tabletoprules.pbta.engine.Frame;
import org.tabletoprules.pbta.engine.HarmFrame;
import org.tabletoprules.pbta.engine.LastingRules;
import org.tabletoprules.pbta.engine.MomentFrame;
import org.tabletoprules.pbta.engine.OfferWindow;
import org.tabletoprules.pbta.engine.Question;
import org.tabletoprules.pbta.engine.Run;
import org.tabletoprules.pbta.engine.Scope;
import org.tabletoprules.pbta.engine.SufferingFrame;
import org.tabletoprules.pbta.engine.Tracks;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.rules.HarmRules;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Phrases;
import org.tabletoprules.pbta.text.Roles;
import org.tabletoprules.pbta.text.Tags;

/** Effects that deal, change and heal harm. */
public final class HarmEffects {
    /** The tally that adds to healing received, and the start of the name that forbids it. */
    private static final String HEALING = "healing";

    private HarmEffects() {}

    private static String trackId(Optional<String> track, Board board) {
        return track.orElseGet(() -> board.rulebook().harmTrack());
    }

    private static String harmText(MoveAmount amount, Optional<String> track) {
        return amount.text() + track.map(id -> " " + MoveNames.words(id)).orElse("") + " harm";
    }

    private static void deal(Run run, Scope scope, int amount, String track) {
        LastingRules.revealTargets(run, scope);
        DealingFrame frame = new DealingFrame(scope, HarmFrame.Blow.of(amount, track), OfferWindow.OPEN);
        run.push(frame);
        run.push(new MomentFrame(MoveMoment.YOU_DEAL_HARM, frame.standing(run.board())));
    }

    /** Whether the role is someone with no sheet, or the target of a move that was aimed at one. */
    private static boolean hasNoSheet(MoveRole who, Board board, Scope scope) {
        return who.equals(Roles.NO_SHEET)
                || (who.equals(MoveRole.TARGET)
                        && scope.targets().isEmpty()
                        && board.rulebook()
                                .moves()
                                .find(scope.move())
                                .flatMap(PbtaMove::target)
                                .isPresent());
    }

    private static boolean hasVictim(MoveRole who, Board board, Scope scope) {
        return hasNoSheet(who, board, scope) || !board.sheetsOf(who, scope).isEmpty();
    }

    /** It spends the boosts that it counts. */
    private static PbtaGear boosted(Run run, Scope scope, PbtaGear weapon) {
        PbtaGear boosted = weapon;
        for (ActiveRule<HarmRules.WeaponBoost> boost : run.board()
                .rules(
                        HarmRules.WeaponBoost.class,
                        rule -> rule.weapon().equals(weapon.id()) || weapon.hasTag(rule.weapon()),
                        scope)) {
            boosted = boosted.altered(boost.rule().harm(), 0, boost.rule().tags());
            LastingRules.spend(run, boost);
        }
        return boosted;
    }

    /** Asks the first in the role for a weapon that passes. With nobody there, there is nothing to ask. */
    private static Question weaponOf(MoveRole who, Board board, Scope scope, Predicate<PbtaGear> passes) {
        Optional<PbtaSheet> sheet = board.firstOf(who, scope);
        return Question.ofWeapon(sheet.orElse(board.shared()), gear -> sheet.isPresent() && passes.test(gear));
    }

    private static void changeHarm(Run run, int more, int times, int over) {
        amend(
                run,
                HarmFrame.class,
                harm -> Optional.of(harm.withBlow(harm.blow().changed(more, times, over))));
    }

    /** It changes the innermost harm of the move in hand, never that of another open move. */
    private static <F extends Frame> void amend(Run run, Class<F> type, Function<F, Optional<Frame>> change) {
        run.amend(type, run::isInHand, change);
    }

    @Word(id = "harm", doc = "Inflicts harm, through armour and every harm rule.")
    public record Harm(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key("amount") MoveAmount amount,
            @Key(value = "track", names = "track") Optional<String> track,
            @Key(value = "tags", names = "tag") ImmutableList<String> tags)
            implements Effect {
        public Harm {
            track = track.map(MoveNames::id);
            tags = Tags.ids(tags);
        }

        @Override
        public void run(Run run, Scope scope) {
            int harm = Math.max(0, run.board().value(amount, scope));
            String id = trackId(track, run.board());
            Scope tagged = scope.withWeapon(Optional.empty()).withTags(tags);
            if (hasNoSheet(who, run.board(), scope)) {
                deal(run, tagged.withTargets(List.of()), harm, id);
            }
            for (String victim : Lists.reverse(run.namesOf(who, scope))) {
                if (victim.equals(scope.self())
                        || scope.self().equals(run.board().shared().name())) {
                    SufferingFrame.start(run, tagged.withFoe(""), victim, HarmFrame.Blow.of(harm, id));
                } else {
                    deal(run, tagged.withTargets(List.of(victim)), harm, id);
                }
            }
        }

        @Override
        public String toString() {
            return Phrases.tagged(
                    Roles.does(who, "suffer") + " " + harmText(amount, track),
                    tags.stream().filter(tag -> !track.equals(Optional.of(tag))).toList());
        }
    }

    @Word(id = "strike", doc = "Deals a weapon's harm.")
    public record Strike(
            @Key(value = "attacker", orElse = "self") MoveRole attacker,
            @Key(value = "victim", orElse = "self") MoveRole victim)
            implements AskingEffect {
        /** For one who faces harm, the weapon in hand is their attacker's. */
        private boolean isArmed(Board board, Scope scope) {
            return scope.weapon().isPresent()
                    && !scope.victim().equals(scope.self())
                    && board.namesOf(attacker, scope).contains(scope.self());
        }

        @Override
        public Question ask(Board board, Scope scope) {
            boolean asks = !isArmed(board, scope) && hasVictim(victim, board, scope);
            return weaponOf(attacker, board, scope, gear -> asks);
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            PbtaSheet sheet = run.board().firstOf(attacker, scope).orElseThrow();
            hit(run, scope.seenBy(sheet.name()), sheet.gear(picks.get(0)), run.namesOf(victim, scope));
        }

        @Override
        public void run(Run run, Scope scope) {
            if (isArmed(run.board(), scope) && hasVictim(victim, run.board(), scope)) {
                hit(run, scope, scope.weapon().orElseThrow(), run.namesOf(victim, scope));
            }
        }

        private static void hit(Run run, Scope scope, PbtaGear weapon, List<String> victims) {
            PbtaGear boosted = boosted(run, scope.withTargets(victims), weapon);
            deal(
                    run,
                    scope.wielding(boosted).withTargets(victims),
                    boosted.harm().orElse(0),
                    trackId(Optional.empty(), run.board()));
        }

        @Override
        public String toString() {
            return Roles.does(attacker, "deal") + (attacker.equals(MoveRole.SELF) ? " your" : " its")
                    + " weapon's harm to " + Roles.text(victim);
        }
    }

    @Word(id = "strike-with", doc = "Deals the harm of a weapon that has one of some tags, if the attacker has any.")
    public record StrikeWith(
            @Key(value = "attacker", orElse = "self") MoveRole attacker,
            @Key(value = "victim", orElse = "target") MoveRole victim,
            @Key(value = "tags", names = "tag") ImmutableList<String> tags)
            implements AskingEffect {
        public StrikeWith {
            tags = Tags.ids(tags);
        }

        @Override
        public Question ask(Board board, Scope scope) {
            boolean hasVictim = hasVictim(victim, board, scope);
            return weaponOf(attacker, board, scope, gear -> hasVictim && !Collections.disjoint(gear.tags(), tags));
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            new Strike(attacker, victim).answered(run, scope, picks);
        }

        @Override
        public String toString() {
            return Roles.does(attacker, "deal") + " the harm of a " + Phrases.either(tags) + " weapon to "
                    + Roles.text(victim);
        }
    }

    @Word(id = "add-weapon-harm", doc = "A character adds the harm of one of their weapons to the harm in hand.")
    public record AddWeaponHarm(
            @Key(value = "who", orElse = "self") MoveRole who) implements AskingEffect {
        @Override
        public Question ask(Board board, Scope scope) {
            Optional<String> inHand =
                    scope.weapon().filter(weapon -> who.equals(MoveRole.SELF)).map(PbtaGear::id);
            return weaponOf(
                    who, board, scope, gear -> inHand.map(gear.id()::equals).orElse(true));
        }

        @Override
        public void answered(Run run, Scope scope, List<String> picks) {
            PbtaSheet sheet = run.board().firstOf(who, scope).orElseThrow();
            amend(run, HarmFrame.class, harm -> {
                Scope own = scope.seenBy(sheet.name()).withTargets(harm.scope().targets());
                int more = boosted(run, own, sheet.gear(picks.get(0))).harm().orElse(0);
                return Optional.of(harm.withBlow(harm.blow().changed(more, 1, 1)));
            });
        }

        @Override
        public String toString() {
            return Roles.does(who, "add") + " a weapon's harm to the attack";
        }
    }

    @Word(id = "heal", doc = "Heals harm.")
    public record Heal(
            @Key(value = "who", orElse = "self") MoveRole who,
            @Key("amount") MoveAmount amount,
            @Key(value = "track", names = "track") Optional<String> track)
            implements Effect {
        public Heal {
            track = track.map(MoveNames::id);
        }

        @Override
        public void run(Run run, Scope scope) {
            int healing = run.board().value(amount, scope);
            String id = trackId(track, run.board());
            for (PbtaSheet sheet : run.sheetsOf(who, scope)) {
                Scope own = scope.seenBy(sheet.name());
                if (healing > 0
                        && run.board().whyForbidden(HEALING + "-" + id, own).isEmpty()) {
                    long offered = Math.max(0, (long) healing + run.board().tally(HEALING, own));
                    int healed = (int) Math.min(Sheets.marks(sheet, id), offered);
                    run.push(new MomentFrame(MoveMoment.YOU_WERE_HEALED, own.withAmount(healed)));
                    Tracks.mark(run, own, id, -healed);
                }
            }
        }

        @Override
        public String toString() {
            return Roles.does(who, "heal") + " " + harmText(amount, track);
        }
    }

    @Word(id = "adjust-harm", doc = "Adds to the harm that is being dealt or faced.")
    public record AdjustHarm(@Key("amount") MoveAmount amount) implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            changeHarm(run, run.board().value(amount, scope), 1, 1);
        }

        @Override
        public String toString() {
            return "that harm "
                    + (amount.text().startsWith("-")
                            ? "goes down by " + amount.text().substring(1)
                            : "goes up by " + amount.text());
        }
    }

    @Word(id = "scale-harm", doc = "Multiplies the harm being dealt or faced by a fraction, rounding down.")
    public record ScaleHarm(
            @Key(value = "times", orElse = "0") int times,
            @Key(value = "over", orElse = "0") int over) implements Effect {
        public ScaleHarm {
            Require.that(times >= 0 && over >= 1, "harm cannot be scaled by " + times + "/" + over);
        }

        @Override
        public void run(Run run, Scope scope) {
            changeHarm(run, 0, times, over);
        }

        @Override
        public String toString() {
            return times == 0
                    ? "that harm becomes 0"
                    : "that harm is multiplied by " + times + (over == 1 ? "" : "/" + over + ", rounded down");
        }
    }

    @Word(id = "cancel-harm", doc = "The harm being dealt or faced does not happen.")
    public record CancelHarm() implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            amend(run, HarmFrame.class, harm -> Optional.empty());
        }

        @Override
        public String toString() {
            return "the harm does not happen";
        }
    }

    @Word(id = "redirect-harm", doc = "Someone else takes the harm being faced.")
    public record RedirectHarm(
            @Key(value = "who", orElse = "self") MoveRole who) implements Effect {
        @Override
        public void run(Run run, Scope scope) {
            run.board()
                    .firstOf(who, scope)
                    .filter(PbtaSheet::isInPlay)
                    .ifPresent(sheet ->
                            amend(run, SufferingFrame.class, harm -> Optional.of(harm.redirected(sheet.name()))));
        }

        @Override
        public String toString() {
            return Roles.does(who, "take") + " the harm instead";
        }
    }
}
