package org.tabletoprules.pbta.engine;

import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.rules.HarmRules;
import org.tabletoprules.pbta.text.Tags;

/** Harm as it reaches its victim, the self of the scope: armour, then other changes, and then the marks. */
public record SufferingFrame(Scope scope, Blow blow, OfferWindow window) implements HarmFrame {
    public static void start(Run run, Scope from, String victim, Blow blow) {
        Scope scope = from.withSelf(victim)
                .withVictim(victim)
                .withTargets(from.foe().isEmpty() ? List.of() : List.of(from.foe()));
        if (!Secrets.isUnrevealed(run.board(), victim)) {
            LastingRules.reveal(run, from.foe());
        }
        SufferingFrame frame = new SufferingFrame(scope, blow, OfferWindow.OPEN);
        run.push(frame);
        run.push(new MomentFrame(MoveMoment.YOU_FACE_HARM, frame.standing(run.board())));
    }

    /** The harm as it was dealt goes to someone else. */
    public SufferingFrame redirected(String victim) {
        return new SufferingFrame(
                scope.withSelf(victim).withVictim(victim), Blow.of(blow.amount(), blow.track()), window);
    }

    private boolean stops(Collection<String> armourTags) {
        return !scope.tags().contains(PbtaGear.IGNORE_ARMOUR)
                || (armourTags.contains(PbtaGear.MAGIC) && !scope.tags().contains(PbtaGear.MAGIC));
    }

    /** The best single rating, and then additions up to their caps. It guards only the game's main harm track. */
    private int armour(Board board) {
        if (!blow.track().equals(board.rulebook().harmTrack())) {
            return 0;
        }
        IntStream worn = board.sheet(scope.self()).gear().stream()
                .filter(gear -> !gear.isWeapon() && stops(gear.tags()))
                .mapToInt(PbtaGear::armour);
        int rating = IntStream.concat(worn, innate(board, true)).max().orElse(0);
        for (ActiveRule<HarmRules.ExtraArmour> extra :
                board.rules(HarmRules.ExtraArmour.class, rule -> stops(List.of()), scope)) {
            rating = Math.max(
                    rating, Math.min(extra.rule().cap(), rating + extra.rule().amount()));
        }
        return Math.max(rating, innate(board, false).max().orElse(0));
    }

    private IntStream innate(Board board, boolean stacks) {
        return board
                .rules(
                        HarmRules.Armour.class,
                        rule -> stops(rule.tags()) && rule.tags().contains(Tags.UNSTACKABLE) != stacks,
                        scope)
                .stream()
                .mapToInt(active -> active.rule().rating());
    }

    /** Nothing hurts one who is out of play, though the blow still lands, with its tags. */
    @Override
    public int amount(Board board) {
        if (!board.sheet(scope.self()).isInPlay()) {
            return 0;
        }
        Blow changed = blow;
        for (ActiveRule<HarmRules.HarmSuffered> change : board.rules(HarmRules.HarmSuffered.class, scope)) {
            changed = changed.changed(change.rule().amount(), change.rule().factor(), 1);
        }
        return changed.through(armour(board));
    }

    @Override
    public HarmFrame withBlow(Blow changed) {
        return new SufferingFrame(scope, changed, window);
    }

    @Override
    public OfferWindow.Subject withWindow(OfferWindow changed) {
        return new SufferingFrame(scope, blow, changed);
    }

    @Override
    public Topic topic() {
        return Topic.FACING_HARM;
    }

    @Override
    public String prompt(Board board) {
        return scope.self() + " faces " + amount(board) + " harm";
    }

    @Override
    public void proceed(Run run) {
        Board board = run.board();
        Scope done = standing(board).withVictim("");
        Stream.of(HarmRules.HarmSuffered.class, HarmRules.Armour.class, HarmRules.ExtraArmour.class)
                .forEach(type -> board.rules(type, scope).forEach(used -> LastingRules.spend(run, used)));
        run.tell().harmSuffered(done, blow, armour(board));
        if (!scope.foe().isEmpty()) {
            run.push(new MomentFrame(
                    MoveMoment.YOU_DEALT_HARM, done.withSelf(scope.foe()).withTargets(List.of(scope.self()))));
        }
        run.push(new MomentFrame(MoveMoment.YOU_WERE_HARMED, done));
        Tracks.mark(run, done, blow.track(), done.amount());
    }
}
