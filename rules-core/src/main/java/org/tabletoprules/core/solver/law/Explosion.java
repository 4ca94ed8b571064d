package org.tabletoprules.core.solver.law;

import org.tabletoprules.core.solver.Masses;
import org.tabletoprules.core.solver.Polynomial;
import org.tabletoprules.core.solver.Span;

/** A die that explodes: the chances of its first face and of each later one, and the faces that bring another. */
public record Explosion(Masses first, Masses later, Span on) {
    Polynomial exploding(Masses faces) {
        return faces.weights().inside(on);
    }

    Polynomial stopping(Masses faces) {
        return faces.weights().minus(exploding(faces));
    }
}
