package org.tabletoprules.l5k.hunters;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.immutables.value.Value;
import org.tabletoprules.core.Limits;
import org.tabletoprules.core.Odds;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.core.game.EventSink;
import org.tabletoprules.core.game.Game;
import org.tabletoprules.core.game.GameCommand;
import org.tabletoprules.core.game.PendingRoll;
import org.tabletoprules.core.game.Policy;
import org.tabletoprules.core.game.Presenter;
import org.tabletoprules.core.game.Refusal;
import org.tabletoprules.core.game.RefusalException;
import org.tabletoprules.core.game.SearchGuide;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.l5k.KeepResult;
import org.tabletoprules.l5k.KeepRoll;

/**
 * A contested roll, round after round until one side wins. Each hunter with Willpower is asked about it, by the trigger
 * {@code willpower-contest}, and then the first side rolls, and the second. It ends as "NAME wins" or {@link #STALEMATE}.
 */
@Value.Immutable
public abstract sealed class HuntContest extends Game<HuntContest> permits ImmutableHuntContest {
    /** The ending when neither side's roll can succeed. */
    public static final String STALEMATE = "stalemate";

    private static final int SIDES_OF_DIE = 10;

    enum Verdict {
        UNDECIDED,
        FIRST,
        SECOND;

        static Verdict of(KeepResult first, KeepResult second) {
            int lead = first.isSuccess() && second.isSuccess()
                    ? Integer.compare(first.total(), second.total())
                    : Boolean.compare(first.isSuccess(), second.isSuccess());
            return lead > 0 ? FIRST : lead < 0 ? SECOND : UNDECIDED;
        }
    }

    HuntContest() {}

    /** Both sides roll the same Trait. */
    public static HuntContest between(HuntCharacter first, HuntCharacter second, HuntTrait trait) {
        return between(first.rolling(trait), second.rolling(trait));
    }

    /** Each side has its own Trait, and any skill, raises, extra dice and rules. */
    public static HuntContest between(TraitRoll first, TraitRoll second) {
        for (TraitRoll side : List.of(first, second)) {
            if (side.baseTargetNumber().isPresent() || side.spendsWillpower()) {
                throw new RulesException("a contest sets the TN and asks about Willpower each round; leave both out of "
                        + side.character().name() + "'s roll");
            }
        }
        Characters.of(List.of(first.character(), second.character()));
        return ImmutableHuntContest.builder().first(first).second(second).build();
    }

    /** The first side as it stands, with no TN. */
    public abstract TraitRoll first();

    /** The second side as it stands, with no TN. */
    public abstract TraitRoll second();

    @Value.Default
    WillpowerUse firstSpending() {
        return WillpowerUse.UNASKED;
    }

    @Value.Default
    WillpowerUse secondSpending() {
        return WillpowerUse.UNASKED;
    }

    abstract Optional<KeepResult> firstResult();

    @Value.Default
    Verdict verdict() {
        return Verdict.UNDECIDED;
    }

    /** What the first side rolls this round, with its TN. */
    public final KeepRoll firstRoll() {
        return rollOf(first(), firstSpending(), second());
    }

    /** What the second side rolls this round, with its TN. */
    public final KeepRoll secondRoll() {
        return rollOf(second(), secondSpending(), first());
    }

    private static KeepRoll rollOf(TraitRoll side, WillpowerUse spending, TraitRoll opponent) {
        return side.resistedBy(opponent)
                .withSpendsWillpower(spending == WillpowerUse.SPENT)
                .toKeepRoll();
    }

    /** With both sides under these rulings. */
    public final HuntContest withRules(HuntRules rules) {
        return copy().first(first().withRules(rules))
                .second(second().withRules(rules))
                .build();
    }

    /** Empty while it goes on, and after a stalemate. */
    public final Optional<HuntCharacter> winner() {
        return switch (verdict()) {
            case FIRST -> Optional.of(first().character());
            case SECOND -> Optional.of(second().character());
            case UNDECIDED -> Optional.empty();
        };
    }

    /** The odds of each ending if no more Willpower is spent: exact, or within proven bounds between two hunters. */
    public final Odds<String> odds() {
        return odds(Policy.of((view, choice) -> ChoiceOption.NO.id()));
    }

    /**
     * Prefer this to {@link #oddsUnder}, which has a state for each total of the first roll, and only bounds its
     * answer if that explodes. This takes a round at a time, and is exact unless both sides explode.
     */
    public final Odds<String> odds(Policy<HuntContest> policy) {
        return odds(policy, Limits.standard());
    }

    /** As {@link #odds(Policy)}, within these limits. */
    public final Odds<String> odds(Policy<HuntContest> policy, Limits limits) {
        return ContestOdds.of(this, policy, limits);
    }

    /** The hunter's chance to win without Willpower, and with one point spent on the first round. */
    public final WillpowerWorth willpowerWorth(String hunter) {
        HuntCharacter lent = everyone().get(hunter).withWillpower(1);
        HuntContest start = withEveryone(everyone().with(lent)).nextRound(Verdict.UNDECIDED);
        Policy<HuntContest> spending = Policy.of((view, choice) ->
                (choice.subject().orElseThrow().equals(lent.name()) ? ChoiceOption.YES : ChoiceOption.NO).id());
        return WillpowerWorth.of(
                start.odds().exactly(winOf(lent)), start.odds(spending).exactly(winOf(lent)));
    }

    @Override
    public final ImmutableList<Seat> seats() {
        return everyone().seats();
    }

    @Override
    public final ImmutableList<Choice> choices() {
        ImmutableList.Builder<Choice> open = ImmutableList.builder();
        if (verdict() == Verdict.UNDECIDED && firstResult().isEmpty()) {
            if (firstSpending().isOpenFor(first().character())) {
                open.add(willpowerChoice(first()));
            }
            if (secondSpending().isOpenFor(second().character())) {
                open.add(willpowerChoice(second()));
            }
        }
        return open.build();
    }

    private static Choice willpowerChoice(TraitRoll side) {
        return WillpowerUse.choice("willpower:" + side.character().id(), side.character(), "contest");
    }

    @Override
    public final Optional<PendingRoll<HuntContest>> pendingRoll() {
        if (!choices().isEmpty() || isOver()) {
            return Optional.empty();
        }
        TraitRoll side = firstResult().isEmpty() ? first() : second();
        KeepRoll roll = firstResult().isEmpty() ? firstRoll() : secondRoll();
        HuntCharacter who = side.character();
        PendingRoll<HuntContest> dice = PendingRoll.of(
                "contest:" + who.id(), who.seat(), who.name() + "'s " + side.pool(), roll, (result, events) -> {
                    events.add(
                            HuntEvents.ContestRolled.class,
                            () -> new HuntEvents.ContestRolled(
                                    who.name(), roll.targetNumber().orElseThrow(), result));
                    HuntContest next = rolled(result);
                    if (next.isCheckpoint()) {
                        events.add(HuntEvents.ContestGoesOn.class, HuntEvents.ContestGoesOn::new);
                    }
                    return next.announced(events);
                });
        return Optional.of(dice.about(who.name()));
    }

    /** The rule of a round, for play and odds alike: the first result waits for the second, and the two are judged. */
    final HuntContest rolled(KeepResult result) {
        return firstResult()
                .map(earlier -> nextRound(Verdict.of(earlier, result)))
                .orElseGet(() -> copy().firstResult(result).build());
    }

    final HuntContest nextRound(Verdict verdict) {
        return ImmutableHuntContest.builder()
                .first(first())
                .second(second())
                .verdict(verdict)
                .build();
    }

    @Override
    public final Optional<String> ending() {
        if (verdict() != Verdict.UNDECIDED) {
            return winner().map(HuntContest::winOf);
        }
        boolean isStuck = firstResult().isEmpty()
                && choices().isEmpty()
                && !canSucceed(first(), firstRoll())
                && !canSucceed(second(), secondRoll());
        return isStuck ? Optional.of(STALEMATE) : Optional.empty();
    }

    @Override
    public final ImmutableSet<String> endings() {
        return ImmutableSet.of(winOf(first().character()), winOf(second().character()), STALEMATE);
    }

    @Override
    public final Optional<ImmutableSet<String>> triggers() {
        return Optional.of(ImmutableSet.of("willpower-contest"));
    }

    private static String winOf(HuntCharacter winner) {
        return winner.name() + " wins";
    }

    private static boolean canSucceed(TraitRoll side, KeepRoll roll) {
        return highestTotal(side, roll).orElse(Integer.MAX_VALUE)
                >= roll.targetNumber().orElseThrow();
    }

    /** Empty for dice that explode. */
    static OptionalInt highestTotal(TraitRoll side, KeepRoll roll) {
        if (!side.character().isVampire() && roll.rolled() > 0) {
            return OptionalInt.empty();
        }
        KeepRoll thrown = roll.asThrown();
        int dice = roll.dropsBelow() > SIDES_OF_DIE ? 0 : Math.min(thrown.rolled(), thrown.kept());
        return OptionalInt.of(SIDES_OF_DIE * dice + thrown.bonus());
    }

    /** Spends Willpower whenever that makes the hunter's roll likelier to succeed. */
    @Override
    public final Policy<HuntContest> defaultPolicy() {
        Policy<HuntContest> thrifty =
                Policy.of((view, choice) -> (view.gainsByWillpower(choice) ? ChoiceOption.YES : ChoiceOption.NO).id());
        return thrifty.labelled("Willpower when it helps");
    }

    @Override
    protected final SearchGuide<HuntContest> guideFor(Choice choice) {
        String win = winOf((isForFirst(choice) ? first() : second()).character());
        return last -> score(last.ending(), win);
    }

    static double score(Optional<String> ending, String win) {
        return ending.orElse(STALEMATE).equals(STALEMATE) ? 0.5 : ending.equals(Optional.of(win)) ? 1 : 0;
    }

    private boolean gainsByWillpower(Choice choice) {
        TraitRoll roll = isForFirst(choice) ? first().resistedBy(second()) : second().resistedBy(first());
        return CachedOdds.chance(roll.withWillpower().toKeepRoll()) > CachedOdds.chance(roll.toKeepRoll());
    }

    private boolean isForFirst(Choice choice) {
        return choice.subject().orElseThrow().equals(first().character().name());
    }

    /** At the start of a round, where {@code between(first(), second())} gives an equal contest. */
    @Override
    public final boolean isCheckpoint() {
        return equals(nextRound(Verdict.UNDECIDED));
    }

    @Override
    protected final HuntContest resolve(Choice choice, Answer answer, EventSink events) {
        boolean isFirst = isForFirst(choice);
        HuntContest asked = (isFirst
                        ? copy().firstSpending(WillpowerUse.of(answer))
                        : copy().secondSpending(WillpowerUse.of(answer)))
                .build();
        return (answer.isYes()
                        ? asked.withEveryone(
                                everyone().spendingWillpower((isFirst ? first() : second()).character(), events))
                        : asked)
                .announced(events);
    }

    /** A side that can no longer act loses. */
    @Override
    protected final HuntContest obey(GameCommand command, EventSink events) {
        if (isOver()) {
            throw new RefusalException(Refusal.STALE, "the contest is over");
        }
        HuntContest changed = everyone()
                .obeying(command, events)
                .map(this::withEveryone)
                .orElseGet(() -> super.obey(command, events));
        if (!changed.first().character().canAct()) {
            return changed.nextRound(Verdict.SECOND).announced(events);
        }
        return (changed.second().character().canAct() ? changed : changed.nextRound(Verdict.FIRST)).announced(events);
    }

    @Override
    protected final Presenter presenterFor(Seat seat) {
        return new ContestPresenter(this, seat);
    }

    private HuntContest announced(EventSink events) {
        ending().ifPresent(ending -> events.add(HuntEvents.Ended.class, () -> new HuntEvents.Ended(ending)));
        return this;
    }

    private Characters everyone() {
        return new Characters(ImmutableList.of(first().character(), second().character()));
    }

    private HuntContest withEveryone(Characters everyone) {
        return copy().first(first().withCharacter(everyone.all().get(0)))
                .second(second().withCharacter(everyone.all().get(1)))
                .build();
    }

    private ImmutableHuntContest.Builder copy() {
        return ImmutableHuntContest.builder().from(this);
    }

    @Override
    public final String toString() {
        return Wording.fitted(first().character().name() + ": " + firstRoll() + "; "
                + second().character().name() + ": " + secondRoll()
                + ending().map(ending -> "; " + ending).orElse(""));
    }
}
