package org.tabletoprules.strike.combat.state;

/** A word of content, which writes its own rules text. */
public interface Phrased {
    String text();
}
