package org.tabletoprules.json.strike.skill;

import static java.util.Objects.requireNonNull;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;
import static org.tabletoprules.json.strike.skill.StandingForms.COST;
import static org.tabletoprules.json.strike.skill.StandingForms.PARTS;
import static org.tabletoprules.json.strike.skill.StandingForms.STANDING;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tabletoprules.json.core.EventForms;
import org.tabletoprules.json.core.Results;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Union;
import org.tabletoprules.strike.gm.CustomOutcome;
import org.tabletoprules.strike.gm.PacingOutcome;
import org.tabletoprules.strike.skill.DeclaredMove;
import org.tabletoprules.strike.skill.OpposedOutcome;
import org.tabletoprules.strike.skill.Purchase;
import org.tabletoprules.strike.skill.RollLink;
import org.tabletoprules.strike.skill.SkillAttempt;
import org.tabletoprules.strike.skill.SkillCommands;
import org.tabletoprules.strike.skill.SkillContest;
import org.tabletoprules.strike.skill.SkillEvents;
import org.tabletoprules.strike.skill.SkillHelper;
import org.tabletoprules.strike.skill.SkillOutcome;
import org.tabletoprules.strike.skill.SkillPlay;
import org.tabletoprules.strike.skill.SkillRoll;
import org.tabletoprules.strike.skill.SkillScene;
import org.tabletoprules.strike.skill.SkillScore;
import org.tabletoprules.strike.skill.SkillTables;
import org.tabletoprules.strike.skill.SkillTask;
import org.tabletoprules.strike.skill.SkillTier;
import org.tabletoprules.strike.skill.Standing;
import org.tabletoprules.strike.skill.TwistKind;
import org.tabletoprules.strike.skill.TwoDiceOutcome;
import org.tabletoprules.strike.skill.WealthOutcome;

/** Strike!'s rolls, and the scenes that play them out. */
public final class SkillForms {
    static final Form<SkillTask, SkillTask> TASK = form(SkillTask.class, "strike.task")
            .from("skill", SkillTask::of)
            .each("topics", TEXT, SkillTask::topics, SkillTask::involving)
            .each("advantages", TEXT, SkillTask::advantages, SkillTask::withAdvantage)
            .each("disadvantages", TEXT, SkillTask::disadvantages, SkillTask::withDisadvantage)
            .flag("withoutLearning", task -> !task.teaches(), SkillTask::withoutLearning)
            .flag("withoutTools", task -> !task.hasTools(), SkillTask::withoutTools)
            .flag("needsSkill", SkillTask::needsSkill, SkillTask::onlyIfSkilled)
            .flag("lifeOnTheLine", SkillTask::isLifeOnTheLine, SkillTask::withLifeOnTheLine);

    private record Help(SkillRoll roll, boolean hasToken) {}

    private static final Form<Help, Help> HELP =
            PARTS.form(Help.class, "strike.helping-roll").from("roll", "token?", Help::new);

    static final Form<SkillRoll, SkillRoll> ROLL = form(SkillRoll.class, "strike.skill-roll")
            .<SkillTier>from("tier", SkillRoll::of)
            .flag("advantage", SkillRoll::hasAdvantage, SkillRoll::withAdvantage)
            .flag("disadvantage", SkillRoll::hasDisadvantage, SkillRoll::withDisadvantage)
            .flag("bestOfThree", SkillRoll::isBestOfThree, SkillRoll::withBestOfThree)
            .with("majorConditions?", "bonus?")
            .with(key("tables", StandingForms.TABLES, SkillRoll::tables, SkillTables.STANDARD), SkillRoll::withTables)
            .each(
                    "helpers",
                    HELP,
                    SkillForms::help,
                    (roll, help) -> help.hasToken() ? roll.helpedWithTokenBy(help.roll()) : roll.helpedBy(help.roll()))
            .each("hinderers", Shape.later(() -> SkillForms.ROLL), SkillRoll::hinderers, SkillRoll::hinderedBy);

    private static final Form<SkillHelper, SkillHelper> HELPER = PARTS.record(SkillHelper.class, "strike.helper");

    private static final Form<RollLink, RollLink> LINK = PARTS.record(RollLink.class, "strike.link");

    private static final Form<SkillAttempt, SkillAttempt> ATTEMPT = PARTS.form(SkillAttempt.class, "strike.attempt")
            .<Standing, SkillTask>from("roller", "task", SkillAttempt::of)
            .each("helpers", HELPER, SkillAttempt::helpers, (own, by) -> own.helpedBy(by.person(), by.task()))
            .each("hinderers", HELPER, SkillAttempt::hinderers, (own, by) -> own.hinderedBy(by.person(), by.task()))
            .each("edges", EdgeForms.EDGE, SkillAttempt::edges, SkillAttempt::withEdge)
            .maybe("link", LINK, SkillAttempt::link, (attempt, link) -> attempt.linkedTo(link.person(), link.topic()))
            .maybe("move", EdgeForms.MOVE, SkillAttempt::move, SkillAttempt::following)
            .each("others", STANDING, SkillAttempt::others, SkillAttempt::withOther)
            .each("bystanders", STANDING, SkillAttempt::bystanders, SkillAttempt::withBystander)
            .each("risks", COST, SkillAttempt::risks, SkillAttempt::risking)
            .flag("lowStakes", SkillAttempt::isLowStakes, SkillAttempt::withLowStakes);

    private static final Form<SkillContest, SkillContest> CONTEST = PARTS.and(ATTEMPT)
            .form(SkillContest.class, "strike.contest")
            .from("first", "second", SkillContest::between)
            .maybe("stake", COST, SkillContest::stake, SkillContest::forStake);

    private static final Form<Purchase, Purchase> PURCHASE = form(Purchase.class, "strike.purchase")
            .from(
                    key("buyer", STANDING, Purchase::buyer),
                    text("item", Purchase::item),
                    number("rank", Purchase::itemRank),
                    flag("cash", Purchase::isCash),
                    (buyer, item, rank, isCash) ->
                            isCash ? Purchase.ofCash(buyer, rank) : Purchase.of(buyer, item, rank))
            .with("quantity", INT, Purchase::quantity, Purchase::times)
            .with("seller", TEXT, Purchase::seller, Purchase::from)
            .each("topics", TEXT, Purchase::topics, Purchase::involving)
            .flag("barter", Purchase::allowsBarter, Purchase::withBarter)
            .each("helpers", STANDING, Purchase::helpers, Purchase::helpedBy)
            .each("partners", STANDING, Purchase::partners, Purchase::pooledWith)
            .each("others", STANDING, Purchase::others, Purchase::withOther)
            .each("edges", EdgeForms.EDGE, Purchase::edges, Purchase::withEdge)
            .maybe("link", LINK, Purchase::link, (purchase, link) -> purchase.linkedTo(link.person(), link.topic()));

    private static final Form<DeclaredMove, DeclaredMove> DECLARED = PARTS.form(
                    DeclaredMove.class, "strike.declared-move")
            .from("person", "move", DeclaredMove::of)
            .each("others", STANDING, DeclaredMove::others, DeclaredMove::withOther);

    private static final Form<SkillEvents.EdgeUsed, SkillEvents.EdgeUsed> USE =
            PARTS.record(SkillEvents.EdgeUsed.class, "strike.use");

    private SkillForms() {}

    /** A play that has not begun is its scene alone. One that is over has an ending, and all that came of it. */
    private static Form<SkillPlay, SkillPlay> play() {
        Key<SkillPlay, SkillScene> scene =
                key("scene", Union.of("strike.scene", "scene", ATTEMPT, CONTEST, PURCHASE, DECLARED), SkillPlay::scene);
        Key<SkillPlay, Optional<String>> ending = optional("ending", TEXT, SkillPlay::ending);
        Key<SkillPlay, Boolean> success = flag("success", play -> play.isOver() && play.isSuccess());
        Key<SkillPlay, ImmutableList<Standing>> standings = atTheEnd("standings", STANDING, SkillPlay::standings);
        Key<SkillPlay, ImmutableList<SkillScore>> scores =
                atTheEnd("scores", Shape.later(() -> StrikeResults.SCORE), SkillPlay::scores);
        Key<SkillPlay, ImmutableList<SkillEvents.EdgeUsed>> edges = atTheEnd("edgesUsed", USE, SkillPlay::edgesUsed);
        Key<SkillPlay, ImmutableList<String>> notes = atTheEnd("notes", TEXT, SkillPlay::notes);
        return form(SkillPlay.class, "strike.skill-play")
                .from(
                        List.of(scene, ending, success, standings, scores, edges, notes),
                        in -> ending.from(in)
                                .map(text -> SkillPlay.restore(
                                        scene.from(in),
                                        text,
                                        success.from(in),
                                        standings.from(in),
                                        scores.from(in),
                                        edges.from(in),
                                        notes.from(in)))
                                .orElseGet(() -> SkillPlay.restore(scene.from(in))));
    }

    private static <V> Key<SkillPlay, ImmutableList<V>> atTheEnd(
            String name, Shape<V> item, Function<SkillPlay, ImmutableList<V>> getter) {
        return list(name, item, play -> play.isOver() ? getter.apply(play) : ImmutableList.of());
    }

    public static Family family() {
        return Family.of(STANDING, StandingForms.FULL_CONDITION, StandingForms.HOUSE_RULE, StandingForms.TABLES)
                .and(CustomRollForms.ROLL, ROLL, EdgeForms.FULL_EDGE, ATTEMPT, CONTEST, PURCHASE, DECLARED)
                .and(EdgeForms.MOVE, play(), PARTS.record(SkillCommands.Edit.class, "strike.edit"))
                .and(EventForms.nestedIn(SkillEvents.class, "strike", PARTS))
                .withCatalogue("strike.conditions", StandingForms.CONDITIONS)
                .withCatalogue("strike.house-rules", StandingForms.HOUSE_RULES)
                .withCatalogue("strike.custom-rolls", CustomRollForms.BUILT_IN)
                .withResults(
                        Results.of("strike.outcome", SkillOutcome.class),
                        Results.of("strike.opposed-outcome", OpposedOutcome.class),
                        Results.of("strike.wealth-outcome", WealthOutcome.class),
                        Results.of("strike.two-dice-outcome", TwoDiceOutcome.class),
                        Results.of("strike.pacing-outcome", PacingOutcome.class),
                        Results.of("strike.twist", TwistKind.class),
                        Results.of("strike.tier", SkillTier.class),
                        Results.of("strike.custom-outcome", CustomOutcome.class, CustomRollForms.OUTCOME),
                        Results.of("strike.standing", Standing.class, STANDING));
    }

    private static List<Help> help(SkillRoll roll) {
        return Streams.mapWithIndex(
                        roll.helpers().stream(),
                        (helper, index) -> new Help(
                                requireNonNull(helper), roll.helpersWithTokens().contains((int) index)))
                .toList();
    }
}
