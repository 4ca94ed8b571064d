package org.tabletoprules.strike.skill;

import com.google.common.collect.Iterables;
import java.util.List;

/** What follows any roll: recovery, learning, Bonuses, and what helpers get. */
final class Aftermath {
    private Aftermath() {}

    static void succeed(SkillTable table, int side) {
        table.change(
                table.roller(side),
                "recovery",
                "regains confidence",
                roller ->
                        new Recovery(roller).afterSuccessAt(table.attempt(side).task()));
    }

    static boolean mayLearn(SkillTable table, int side) {
        SkillScore score = table.scores().get(side);
        return score != null
                && Learning.isOffered(
                        table.roller(side),
                        table.attempt(side).task(),
                        table.scene().skillDice(),
                        score);
    }

    /** Uses up the edges that were set up for the roll, and lets helpers learn and earn their tokens. */
    static void close(SkillTable table, int side) {
        SkillAttempt attempt = table.attempt(side);
        table.set(new OwnRoll(table.roller(side), attempt.task()).after());
        SkillScore score = table.scores().get(side);
        if (score == null) {
            return;
        }
        Iterables.concat(attempt.helpers(), attempt.hinderers())
                .forEach(other -> table.set(new OwnRoll(table.now(other.person()), other.task()).after()));
        for (int place = 0; place < attempt.helpers().size(); place++) {
            SkillHelper helper = attempt.helpers().get(place);
            if (score.helpersWhoMayLearn().contains(place)
                    && !helper.person().follows(StrikeHouseRule.HELPERS_NEVER_LEARN)) {
                table.teach(helper.person(), helper.task());
            }
            String giver = attempt.roller().name();
            if (attempt.roller().follows(StrikeHouseRule.TEAMWORK_TOKENS)
                    && !table.helpersWithTokens().contains(helper.person().name())) {
                table.change(
                        helper.person(),
                        "teamwork",
                        "gets a Teamwork Token from " + giver,
                        person -> person.withTeamworkTokenFrom(giver));
            }
        }
    }

    /** Learning takes the place of a Bonus, and is free where there is none. */
    static void reward(SkillTable table, int side, int bonuses, boolean mayLearn) {
        if (mayLearn && bonuses == 0) {
            table.teach(table.roller(side), table.attempt(side).task());
        }
        for (int bonus = 0; bonus < bonuses; bonus++) {
            table.then(new PickBonus(side, mayLearn && bonus == 0));
        }
    }

    record PickBonus(int side, boolean mayLearn) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            SkillMenu menu = new SkillMenu("bonus", table.seat(side), "What is your Bonus?");
            Standing roller = table.roller(side);
            SkillTask task = table.attempt(side).task();
            if (mayLearn) {
                menu.add("learn", "Learn " + task.skill() + " instead", () -> table.teach(roller, task));
                if (!table.edges(side, EdgeKinds.SKILLED_TABLE).isEmpty()) {
                    return menu;
                }
            }
            menu.add(
                    "story", "Something in the story", () -> table.note("bonus", roller.name() + " describes a Bonus"));
            menu.add("advantage", "Advantage on a later roll", () -> table.then(new PickLaterRoll(side)));
            table.edges(side, SkillEdge.BONUS_TRADE).forEach(edge -> table.offer(menu, side, edge, () -> {}));
            return menu;
        }
    }

    record PickLaterRoll(int side) implements SkillStep.Ask {
        @Override
        public SkillMenu menu(SkillTable table) {
            return new SkillMenu("later-roll", table.seat(side), "Which roll has the Advantage?")
                    .naming(
                            "a Skill or other topic",
                            List.of(table.attempt(side).task().skill()),
                            topic -> table.change(
                                    table.roller(side),
                                    "bonus",
                                    "has Advantage on " + topic,
                                    roller -> roller.withAdvantageOn(topic)));
        }
    }
}
