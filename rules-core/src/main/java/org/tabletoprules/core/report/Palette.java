package org.tabletoprules.core.report;

import java.util.List;
import java.util.Locale;

/** Colours that stay apart under the common kinds of colour blindness. */
final class Palette {
    static final String INK = "#1f2328";
    static final String MUTED = "#59636e";
    static final String AXIS = "#8c959f";
    static final String GRID = "#e6e9ed";
    static final String EMPTY = "#f3f4f6";

    /** From Okabe and Ito's set, without its yellow, which is faint on white. */
    private static final List<String> DISTINCT =
            List.of("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#333333");

    private static final List<List<Integer>> DASHES = List.of(List.of(), List.of(7, 3), List.of(2, 2));

    /** Along viridis, short of its yellow. */
    private static final int[] MANY = {0x440154, 0x3b528b, 0x21918c, 0x5ec962, 0xb5c918};

    /** ColorBrewer's YlGnBu. */
    private static final int[] LOW_TO_HIGH = {0xffffcc, 0xa1dab4, 0x41b6c4, 0x2c7fb8, 0x253494};

    private static final int[] WORST_TO_BEST = {0xbf4a12, 0xf0a055, 0xf5e3b0, 0x86bde0, 0x1766a6};

    record Pen(String colour, List<Integer> dashes) {}

    private Palette() {}

    /** Past seven lines, colours run in order, and dashes tell neighbours apart. */
    static Pen pen(int index, int count) {
        return count <= DISTINCT.size()
                ? new Pen(DISTINCT.get(index), DASHES.get(0))
                : new Pen(blend(MANY, index / (count - 1.0)), DASHES.get(index % DASHES.size()));
    }

    static String outcome(int index, int count) {
        return blend(WORST_TO_BEST, count == 1 ? 1 : index / (count - 1.0));
    }

    /** For a share from 0 to 1. */
    static String heat(double share) {
        return blend(LOW_TO_HIGH, share);
    }

    /** Black or white, whichever has the higher contrast by WCAG's measure. */
    static String inkOn(String fill) {
        int rgb = Integer.decode(fill);
        double luminance = 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
        return luminance > 0.179 ? "#000000" : "#ffffff";
    }

    private static double linear(int channel) {
        return StrictMath.pow(((channel & 0xff) / 255.0 + 0.055) / 1.055, 2.4);
    }

    private static String blend(int[] stops, double share) {
        double place = share * (stops.length - 1);
        int below = Math.min((int) place, stops.length - 2);
        long rgb = 0;
        for (int shift = 16; shift >= 0; shift -= 8) {
            int from = (stops[below] >> shift) & 0xff;
            int to = (stops[below + 1] >> shift) & 0xff;
            rgb |= Math.round(from + (to - from) * (place - below)) << shift;
        }
        return String.format(Locale.ROOT, "#%06x", rgb);
    }
}
