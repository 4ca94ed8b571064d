package org.tabletoprules.strike.combat.policy;

import org.tabletoprules.strike.combat.heroes.words.MartialArtistWords;
import org.tabletoprules.strike.combat.rules.AttackDice;
import org.tabletoprules.strike.combat.state.Arena;
import org.tabletoprules.strike.combat.state.Fighter;
import org.tabletoprules.strike.combat.state.Incident;
import org.tabletoprules.strike.combat.state.Scope;
import org.tabletoprules.strike.combat.state.Tags;
import org.tabletoprules.strike.combat.words.RewriteWords;

/** Changing a moment is worth what was at stake in it. */
final class RewriteWorths {
    private RewriteWorths() {}

    static void addTo(Valuations table) {
        table.effect(RewriteWords.Cancel.class, RewriteWorths::ofCancelling);
        table.effect(
                RewriteWords.Reroll.class,
                (word, arena, scope) -> BranchWorths.overFaces(face -> stake(arena, scope, arena.live(scope), face))
                        - stake(arena, scope, arena.live(scope)));
        table.effect(
                RewriteWords.SetFace.class,
                (set, arena, scope) ->
                        stake(arena, scope, arena.live(scope), set.face()) - stake(arena, scope, arena.live(scope)));
        table.effect(RewriteWords.ChangeAmount.class, RewriteWorths::ofChanging);
        table.each(RewriteWords.Redirect.class, RewriteWorths::ofRedirecting);
        table.each(RewriteWords.ApplyEffectLine.class, RewriteWorths::ofEffectLine);
        table.each(
                MartialArtistWords.DeflectOnto.class,
                (word, arena, scope, victim) -> -Worth.ofLoss(victim, AttackDice.damageLine(arena, arena.live(scope))));
        table.fixed(RewriteWords.TagMoment.class, 0);
        table.fixed(RewriteWords.UndoStep.class, 0);
    }

    private static double stake(Arena arena, Scope scope, Incident moment) {
        return stake(arena, scope, moment, moment.face());
    }

    /** What a moment is worth to the side of the scope, if it goes ahead with this face. */
    private static double stake(Arena arena, Scope scope, Incident moment, int face) {
        if (moment.actor() == Scope.NOBODY || moment.isTagged(Tags.DRAW)) {
            return 0;
        }
        int sign = Worth.sign(arena, arena.get(scope.self()), arena.get(moment.actor()));
        if (moment.tags().contains(Tags.ATTACK) && moment.amount() == 0 && face > 0) {
            return sign * Worth.ofFace(arena, moment, face);
        }
        if (face > 0 && moment.power() == null) {
            return sign * (face >= 4 ? 2.5 : 0);
        }
        boolean isBlow = moment.amount() > 0 && moment.target() != Scope.NOBODY && !moment.isTagged(Tags.FORCED);
        return isBlow ? Worth.ofBlow(arena, scope.self(), moment) : sign * 2.0;
    }

    private static double ofCancelling(RewriteWords.Cancel cancel, Arena arena, Scope scope) {
        int depth = scope.incident().depth() - (cancel.isWholeAction() ? 1 : 0);
        Incident moment = depth >= 0 ? arena.open.get(depth) : scope.incident();
        return moment.isTagged(Tags.FORCED) ? 3 : -stake(arena, scope, moment);
    }

    private static double ofChanging(RewriteWords.ChangeAmount change, Arena arena, Scope scope) {
        Incident moment = arena.live(scope);
        return moment.target() == Scope.NOBODY
                ? 0
                : Worth.ofBlow(arena, scope.self(), change.changed(arena, scope))
                        - Worth.ofBlow(arena, scope.self(), moment);
    }

    private static double ofRedirecting(RewriteWords.Redirect word, Arena arena, Scope scope, Fighter other) {
        Incident moment = arena.live(scope);
        double spared = moment.target() == Scope.NOBODY ? 0 : -stake(arena, scope, moment);
        return Worth.regard(arena, scope.self(), other)
                * (spared + stake(arena, scope, moment.withTarget(other.index)));
    }

    private static double ofEffectLine(RewriteWords.ApplyEffectLine word, Arena arena, Scope scope, Fighter target) {
        return Worth.regard(arena, scope.self(), target)
                * Worth.of(
                        RewriteWords.ApplyEffectLine.line(arena, scope),
                        arena,
                        RewriteWords.ApplyEffectLine.inner(scope, target));
    }
}
