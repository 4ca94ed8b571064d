package org.tabletoprules.core;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import org.tabletoprules.core.notation.Modifier;
import org.tabletoprules.core.notation.Modifier.Kind;
import org.tabletoprules.core.notation.Modifier.Phase;
import org.tabletoprules.core.solver.Alike;
import org.tabletoprules.core.solver.Keep;
import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Span;
import org.tabletoprules.core.solver.law.Explosion;
import org.tabletoprules.core.solver.law.GrowingPool;
import org.tabletoprules.core.solver.law.Law;
import org.tabletoprules.core.solver.law.Laws;

/** A die with its rerolls and its explosion. */
record DieRule(Die die, ImmutableList<Reroll> rerolls, Optional<Explode> explosion) {
    record Reroll(boolean once, Faces faces) {}

    /** A compounding explosion adds to its own die; any other is a new die in the pool. */
    record Explode(boolean compounds, Faces faces) {}

    /** The values of one die without and with its explosions, and the mean number of faces that it draws. */
    record Profile(Span usual, Span possible, double draws) {
        Span span(boolean exploding) {
            return exploding ? possible : usual;
        }
    }

    static DieRule plain(Die die) {
        return new DieRule(die, ImmutableList.of(), Optional.empty());
    }

    /** For a reroll or an explosion whose faces are a plain number. */
    DieRule with(Modifier<Term> modifier) {
        Faces faces = Modifiers.faces(modifier, die.highest());
        return modifier.phase() == Phase.REROLL
                ? rerolling(modifier.kind() == Kind.REROLL_ONCE, faces)
                : exploding(modifier.kind() == Kind.COMPOUND, faces);
    }

    private DieRule rerolling(boolean once, Faces faces) {
        return new DieRule(
                die,
                ImmutableList.<Reroll>builder()
                        .addAll(rerolls)
                        .add(new Reroll(once, faces))
                        .build(),
                explosion);
    }

    DieRule exploding(boolean compounds, Faces faces) {
        if (explosion.isPresent()) {
            throw new RulesException("these dice already explode; give one explosion, with a threshold such as !>=9");
        }
        return new DieRule(die, rerolls, Optional.of(new Explode(compounds, faces)));
    }

    boolean isPlain() {
        return rerolls.isEmpty() && explosion.isEmpty();
    }

    boolean compounds() {
        return explosion.isPresent() && explosion.get().compounds;
    }

    boolean grows() {
        return explosion.isPresent() && !explosion.get().compounds;
    }

    boolean explodesOn(int face) {
        return explosion.isPresent() && explosion.get().faces.test(face);
    }

    /** Whether a first face is rerolled or explodes. */
    boolean mayChange(int face) {
        return explodesOn(face) || rerolls(face, true) || rerolls(face, false);
    }

    boolean rerolls(int face, boolean once) {
        for (int i = 0; i < rerolls.size(); i++) {
            if (rerolls.get(i).once == once && rerolls.get(i).faces.test(face)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a first face can match, after its rerolls. */
    boolean canShow(Faces match) {
        for (Die.Run run : runs(List.of(match))) {
            if (match.test(run.first()) && !rerolls(run.first(), false)) {
                return true;
            }
        }
        return false;
    }

    /** Throws if the die could never stop, or if a reroll or the explosion could never happen. */
    Profile profile() {
        if (isPlain() && die.listed().isEmpty()) {
            Span faces = new Span(1, die.sides());
            return new Profile(faces, faces, 1);
        }
        return new SideCounts(this, runs(List.of())).profile();
    }

    private List<Die.Run> runs(List<Faces> more) {
        List<Faces> comparisons = new ArrayList<>(more);
        for (int i = 0; i < rerolls.size(); i++) {
            comparisons.add(rerolls.get(i).faces);
        }
        if (explosion.isPresent()) {
            comparisons.add(explosion.get().faces);
        }
        return die.runs(comparisons);
    }

    /** The law of one die, for a pool that does not grow. */
    Law law(Solving solving) {
        if (explosion.isPresent()) {
            return Laws.exploding(1, explosion(solving), Optional.empty(), solving);
        }
        return isPlain() ? die.law(solving) : Laws.table(firstFaces(faces(solving), solving));
    }

    /** As {@link #total}, for many counts of which all are kept. */
    IntFunction<Law> totals(Optional<Span> match, Solving solving) {
        if (hasSeries(match)) {
            return Laws.exploding(explosion(solving), match, solving);
        }
        BiFunction<Integer, List<Keep>, Law> kept = keptTotals(match, solving);
        return count -> kept.apply(count, List.of());
    }

    /** What so many dice score after the given steps. */
    Law total(int count, List<Keep> keeps, Optional<Span> match, Solving solving) {
        if (keeps.isEmpty() && hasSeries(match)) {
            return Laws.exploding(count, explosion(solving), match, solving);
        }
        return grows()
                ? Laws.kept(new GrowingPool(count, explosion(solving)), keeps, match)
                : Laws.kept(List.of(new Alike<>(count, law(solving))), keeps, match);
    }

    private boolean hasSeries(Optional<Span> match) {
        return grows() || (compounds() && match.isEmpty());
    }

    /** As {@link #total}, for many counts and steps. */
    BiFunction<Integer, List<Keep>, Law> keptTotals(Optional<Span> match, Solving solving) {
        if (grows()) {
            Explosion exploding = explosion(solving);
            return (count, keeps) -> Laws.kept(new GrowingPool(count, exploding), keeps, match);
        }
        Law one = law(solving);
        return (count, keeps) -> Laws.kept(List.of(new Alike<>(count, one)), keeps, match);
    }

    /** A new die is rerolled like any other, but a face added to a die is not. */
    Explosion explosion(Solving solving) {
        Masses faces = faces(solving);
        Masses first = firstFaces(faces, solving);
        return new Explosion(
                first, grows() ? first : faces, explosion.orElseThrow().faces.span());
    }

    private Masses faces(Solving solving) {
        return die.law(solving).clamped(Span.ALL, solving);
    }

    private Masses firstFaces(Masses faces, Solving solving) {
        solving.spend(faces.size() * (100.0 + 10 * rerolls.size()));
        return rerolls.isEmpty()
                ? faces
                : Laws.rerolled(faces, face -> rerolls((int) face, true), face -> rerolls((int) face, false));
    }

    String rerollNotation() {
        return rerolls.stream()
                .map(reroll -> (reroll.once ? "ro" : "rr") + reroll.faces.bare())
                .collect(joining());
    }

    String explosionNotation() {
        return explosion
                .map(explode ->
                        (explode.compounds ? "!!" : "!") + (explode.faces.equals(die.top()) ? "" : explode.faces))
                .orElse("");
    }
}
