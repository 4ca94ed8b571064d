package org.tabletoprules.pbta.engine;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.pbta.LastingRule;
import org.tabletoprules.pbta.MoveBonus;
import org.tabletoprules.pbta.MoveMoment;
import org.tabletoprules.pbta.MoveTier;
import org.tabletoprules.pbta.PbtaEvents.BlowLanded;
import org.tabletoprules.pbta.PbtaEvents.HarmSuffered;
import org.tabletoprules.pbta.PbtaEvents.MomentReached;
import org.tabletoprules.pbta.PbtaEvents.MoveCancelled;
import org.tabletoprules.pbta.PbtaEvents.MoveSettled;
import org.tabletoprules.pbta.PbtaEvents.MoveStarted;
import org.tabletoprules.pbta.PbtaEvents.OptionPicked;
import org.tabletoprules.pbta.PbtaEvents.RollChanged;
import org.tabletoprules.pbta.PbtaEvents.RuleEnded;
import org.tabletoprules.pbta.PbtaEvents.RuleGained;
import org.tabletoprules.pbta.PbtaEvents.SheetChanged;
import org.tabletoprules.pbta.PbtaEvents.SheetRevised;
import org.tabletoprules.pbta.PbtaEvents.SheetShown;
import org.tabletoprules.pbta.PbtaEvents.StoryTold;
import org.tabletoprules.pbta.PbtaEvents.TrackChanged;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTrack;
import org.tabletoprules.pbta.rulebook.Sheets;
import org.tabletoprules.pbta.rules.Option;
import org.tabletoprules.pbta.text.MoveNames;
import org.tabletoprules.pbta.text.Phrases;

/** Makes every event of a step: whole if it is secret, and otherwise with only what {@link Secrets} lets players know. */
public final class Narrator {
    private final EventSink events;
    private final Supplier<Board> now;

    Narrator(EventSink events, Supplier<Board> now) {
        this.events = events;
        this.now = now;
    }

    /** A player always learns the name of a move that they make. */
    void moveStarted(PbtaMove move, Scope scope) {
        events.add(MoveStarted.class, () -> {
            boolean isSecret = !isPlayers(scope.self())
                    && (Secrets.isSecretMove(now.get(), move.id())
                            || Stream.concat(Stream.of(scope.self()), scope.targets().stream())
                                    .anyMatch(name -> Secrets.isUnrevealed(now.get(), name)));
            return new MoveStarted(scope.self(), move.id(), move.name(), scope.targets(), isSecret);
        });
    }

    public void rollChanged(String actor, int amount, boolean isFixed, String source) {
        events.add(
                RollChanged.class,
                () -> new RollChanged(actor, amount, isFixed, cause(source, !isPlayers(actor)), !isPlayers(actor)));
    }

    void moveSettled(Scope scope, int total, MoveTier tier, ImmutableList<MoveBonus> bonuses) {
        events.add(
                MoveSettled.class,
                () -> new MoveSettled(scope.self(), scope.move(), total, tier, bonuses, !isPlayers(scope.self())));
    }

    public void moveCancelled(String actor, String source) {
        events.add(MoveCancelled.class, () -> {
            String cause = cause(source, !isPlayers(actor));
            return new MoveCancelled(actor, cause, nameOf(cause), !isPlayers(actor));
        });
    }

    public void story(Scope scope, String line) {
        events.add(StoryTold.class, () -> {
            boolean isSecret = Secrets.isPrivate(now.get(), scope);
            return new StoryTold(scope.self(), line, cause(scope.source(), isSecret), isSecret);
        });
    }

    public void optionPicked(String actor, Option option, Scope scope) {
        events.add(OptionPicked.class, () -> {
            boolean isSecret = !isPlayers(actor)
                    && (Secrets.isPrivate(now.get(), scope)
                            || Secrets.isSecretMove(now.get(), scope.source())
                            || Secrets.isUnrevealed(now.get(), actor));
            return new OptionPicked(actor, option.id(), option.label(), cause(scope.source(), isSecret), isSecret);
        });
    }

    /** A period passes for all, but a moment of a secret move's own naming is part of that move. */
    public void momentReached(MoveMoment moment, String source) {
        events.add(MomentReached.class, () -> {
            boolean isSecret = Secrets.isSecretMove(now.get(), source) && !Phrases.isPeriod(moment);
            return new MomentReached(moment, cause(source, isSecret), isSecret);
        });
    }

    /** Of harm to a threat, players learn what was dealt, and not what got through. */
    void harmSuffered(Scope scope, HarmFrame.Blow blow, int armour) {
        String victim = scope.self();
        Board board = now.get();
        boolean isSecret = Secrets.isThreat(board, victim)
                || Sheets.track(board.sheet(victim), blow.track())
                        .filter(PbtaTrack::isSecret)
                        .isPresent();
        if (Secrets.isThreat(board, victim)
                && !Secrets.isUnrevealed(board, victim)
                && !scope.foe().isEmpty()) {
            events.add(
                    BlowLanded.class,
                    () -> new BlowLanded(
                            victim, blow.amount(), blow.track(), scope.foe(), cause(scope.source(), false)));
        }
        events.add(
                HarmSuffered.class,
                () -> new HarmSuffered(
                        victim,
                        scope.amount(),
                        blow.amount(),
                        armour,
                        blow.track(),
                        scope.foe(),
                        cause(scope.source(), isSecret),
                        isSecret));
    }

    void trackChanged(Board before, String owner, PbtaTrack track, int change, String source) {
        events.add(TrackChanged.class, () -> {
            boolean isSecret = isUnseen(before, owner);
            return new TrackChanged(owner, track, change, cause(source, isSecret), isSecret);
        });
    }

    void ruleGained(Board before, String owner, LastingRule rule) {
        events.add(
                RuleGained.class,
                () -> isUnseen(before, owner)
                        ? new RuleGained(owner, rule, true)
                        : new RuleGained(owner, Secrets.shown(now.get(), rule), false));
    }

    void ruleEnded(Board before, String owner, LastingRule rule) {
        events.add(RuleEnded.class, () -> {
            boolean isSecret = isUnseen(before, owner);
            LastingRule told = isSecret ? rule : Secrets.shown(now.get(), rule);
            return new RuleEnded(owner, told, nameOf(told.source()), isSecret);
        });
        if (Secrets.isUnrevealed(before, owner)) {
            sheetShown(before, owner);
        }
    }

    public void sheetChanged(Board before, String owner, Supplier<String> change, String source) {
        events.add(SheetRevised.class, () -> {
            boolean isSecret = isUnseen(before, owner);
            Function<Board, PbtaSheet> told = board ->
                    isSecret ? board.sheet(owner) : Secrets.shown(board, owner).orElse(PbtaSheet.named(owner));
            return new SheetRevised(
                    owner,
                    change.get(),
                    Differences.between(told.apply(before), told.apply(now.get())),
                    cause(source, isSecret),
                    isSecret);
        });
    }

    public void sheetRemoved(Board before, String name) {
        events.add(
                SheetChanged.class, () -> new SheetChanged(name, "leaves", MoveNames.BY_HAND, isUnseen(before, name)));
    }

    /** For a sheet that was put at the table, which may show what was secret. */
    public void sheetPut(Board before, String name) {
        if (before.sheets().containsKey(name)) {
            sheetChanged(before, name, () -> "is edited", MoveNames.BY_HAND);
        } else {
            events.add(SheetChanged.class, () -> new SheetChanged(name, "joins", MoveNames.BY_HAND, !isPlayers(name)));
        }
        if (before.sheets().containsKey(name) || !isPlayers(name)) {
            sheetShown(before, name);
        }
    }

    private void sheetShown(Board before, String name) {
        Secrets.shown(now.get(), name)
                .filter(sheet -> !Secrets.shown(before, name).equals(Optional.of(sheet)))
                .ifPresent(sheet -> events.add(SheetShown.class, () -> new SheetShown(sheet)));
    }

    /** A change to a sheet is secret unless players could see the difference. */
    private boolean isUnseen(Board before, String owner) {
        Optional<PbtaSheet> earlier = Secrets.shown(before, owner);
        return earlier.isEmpty() || earlier.equals(Secrets.shown(now.get(), owner));
    }

    private String cause(String source, boolean isSecret) {
        return isSecret ? source : Secrets.cause(now.get(), source);
    }

    private String nameOf(String cause) {
        return requireNonNullElse(now.get().rulebook().names().get(cause), "");
    }

    private boolean isPlayers(String name) {
        return Secrets.isPlayers(now.get(), name);
    }
}
