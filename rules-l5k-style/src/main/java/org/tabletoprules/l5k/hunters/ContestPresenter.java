package org.tabletoprules.l5k.hunters;

import com.google.common.collect.Lists;
import java.util.List;
import org.tabletoprules.core.game.Choice;
import org.tabletoprules.core.game.CommandOffer;
import org.tabletoprules.core.game.Display;
import org.tabletoprules.core.game.DisplayEntry;
import org.tabletoprules.core.game.Presenter;
import org.tabletoprules.core.game.Seat;
import org.tabletoprules.l5k.KeepRoll;

/** A contest in one seat's snapshot. */
record ContestPresenter(HuntContest contest, Seat seat) implements Presenter {
    @Override
    public Display display() {
        return Display.of("hunt-contest", "Contest")
                .withSheets(Lists.transform(characters(), HuntSheets::of))
                .withUnderWay(List.of(
                        rolling(contest.first(), contest.firstRoll()),
                        rolling(contest.second(), contest.secondRoll())));
    }

    private static DisplayEntry rolling(TraitRoll side, KeepRoll dice) {
        return DisplayEntry.named(side.skill().orElse(side.trait().toString()))
                .withNote(side.character().name() + ", " + dice)
                .withSheets(List.of(side.character().id()));
    }

    @Override
    public List<CommandOffer> commands() {
        return seat.isGameMaster() && !contest.isOver() ? HuntSheets.commandsOn(characters()) : List.of();
    }

    @Override
    public Choice described(Choice choice) {
        return choice.withCause(FightPresenter.WILLPOWER);
    }

    private List<HuntCharacter> characters() {
        return List.of(contest.first().character(), contest.second().character());
    }
}
