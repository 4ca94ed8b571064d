package org.tabletoprules.strike.combat;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tabletoprules.core.game.Answer;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.CommandOffer;
import org.tabletoprules.core.game.Display;
import org.tabletoprules.core.game.Presenter;
import org.tabletoprules.core.game.Preview;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.strike.combat.engine.AreaTrim;
import org.tabletoprules.strike.combat.engine.AskingEffect;
import org.tabletoprules.strike.combat.engine.Destination;
import org.tabletoprules.strike.combat.engine.GrantedAction;
import org.tabletoprules.strike.combat.engine.Menu;
import org.tabletoprules.strike.combat.engine.OpportunityOffers;
import org.tabletoprules.strike.combat.engine.TargetChoice;
import org.tabletoprules.strike.combat.engine.TriggerOffers;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Frame;

/** A fight in one seat's snapshot. */
final class FightPresenter implements Presenter {
    private final Fight view;
    private final Seat seat;

    /** Unlike the view, it always keeps the work in hand. Read that only for a choice of the seat's own. */
    private final Arena known;

    FightPresenter(Fight fight, Seat seat) {
        this.view = fight.viewFor(seat);
        this.known = Views.knownTo(fight.arena, seat);
        this.seat = seat;
    }

    @Override
    public Display display() {
        return FightDisplay.of(view);
    }

    @Override
    public List<CommandOffer> commands() {
        return seat.isGameMaster() && !view.isOver() ? FightOffers.of(view) : List.of();
    }

    /** Whatever a player cannot see being asked or rolled is the game master's. */
    @Override
    public List<Seat> alsoWaitingFor() {
        return view.isOver() || !view.choices().isEmpty() || view.pendingRoll().isPresent()
                ? List.of()
                : List.of(Seat.GAME_MASTER);
    }

    @Override
    public Choice described(Choice choice) {
        Frame asking = known.pending();
        Choice described = causeOf(asking).map(choice::withCause).orElse(choice);
        if (asking instanceof Menu menu) {
            return withPowerTexts(described, menu.owner());
        }
        return asking instanceof GrantedAction granted ? withPowerTexts(described, granted.actor()) : described;
    }

    private Choice withPowerTexts(Choice choice, int creature) {
        return choice.withOptionTexts(id -> known.get(creature).profile.powers.stream()
                .filter(power -> power.id().equals(id))
                .findFirst()
                .map(FightDisplay::textOf)
                .orElse(""));
    }

    private Optional<Choice.Cause> causeOf(Frame asking) {
        if (asking instanceof TargetChoice aiming) {
            return Optional.of(causeOf(aiming.order().power()));
        }
        if (asking instanceof TriggerOffers.OfferPower offer) {
            return Optional.of(causeOf(offer.power()));
        }
        if (asking instanceof OpportunityOffers.Offer) {
            return Optional.of(new Choice.Cause("opportunity", "Opportunity"));
        }
        if (asking instanceof TriggerOffers.Firing firing) {
            CombatFeature feature = requireNonNull(firing.scope().held()).feature();
            return Optional.of(new Choice.Cause(feature.id(), feature.name()));
        }
        Optional<String> stated = asking instanceof Destination move
                ? Optional.of(move.cause())
                : asking instanceof AskingEffect.Asking effect
                        ? Optional.of(effect.scope().cause())
                        : Optional.empty();
        Optional<Choice.Cause> innermost =
                Streams.findLast(FightDisplay.powersInUse(known)).map(use -> causeOf(requireNonNull(use.power())));
        if (asking instanceof AreaTrim trim) {
            return Optional.of(causeOf(trim.use().order().power()));
        }
        return stated.map(id -> innermost.filter(cause -> cause.id().equals(id)).or(() -> knownCause(id)))
                .orElse(innermost);
    }

    private static Choice.Cause causeOf(CombatPower power) {
        return new Choice.Cause(power.usesId(), power.name());
    }

    /** Empty for what only an unseen creature has. */
    private Optional<Choice.Cause> knownCause(String id) {
        return known.creatures.stream()
                .flatMap(creature -> Stream.concat(
                        creature.profile.powers.stream().map(FightPresenter::causeOf),
                        creature.profile.held.stream()
                                .map(held -> new Choice.Cause(
                                        held.feature().id(), held.feature().name()))))
                .filter(cause -> cause.id().equals(id))
                .findFirst();
    }

    @Override
    public Preview preview(Choice choice, Answer answer) {
        return FightPreviews.of(known, answer.picks());
    }
}
