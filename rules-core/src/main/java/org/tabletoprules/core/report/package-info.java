/**
 * Tables and charts for designers.
 *
 * <p>A {@link org.tabletoprules.core.report.Comparison} sets rolls, checks or odds side by side, and a
 * {@link org.tabletoprules.core.report.Sweep} tries each value of a parameter. Both give a
 * {@link org.tabletoprules.core.report.ReportTable}, to print or to write as Markdown or CSV, and a
 * {@link org.tabletoprules.core.report.Chart}, to save as SVG. Any
 * {@link org.tabletoprules.core.report.Report} also saves as a PNG or a page. All are immutable, and their output is the
 * same in every locale.
 */
@NullMarked
package org.tabletoprules.core.report;

import org.jspecify.annotations.NullMarked;
