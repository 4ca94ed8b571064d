package org.tabletoprules.core.report;

import static java.util.stream.Collectors.joining;
import static org.tabletoprules.core.report.Html.each;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.report.TextPictures.Paragraph;
import org.tabletoprules.core.text.Wording;

/** Rules for people to read, as sections of cards. Whatever it is given stays plain text in each format. */
public final class Handout extends Report {
    /** One move, power or block of figures. Each line of its text is a paragraph. Its name may be empty. */
    public record Card(String name, String text) {
        private Stream<String> lines() {
            return text.lines().map(Wording::shown).filter(line -> !line.isEmpty());
        }

        private Stream<String> heading() {
            return Stream.of(Wording.shown(name)).filter(shown -> !shown.isEmpty());
        }
    }

    private record Section(String heading, List<Card> cards) {}

    private final String title;
    private final ImmutableList<Section> sections;

    private Handout(String title, ImmutableList<Section> sections) {
        this.title = title;
        this.sections = sections;
    }

    /** A handout with no sections yet: see {@link #plus}. */
    public static Handout titled(String title) {
        return new Handout(Wording.shown(title), ImmutableList.of());
    }

    /** With one more section, unless it has no cards. */
    public Handout plus(String heading, List<Card> cards) {
        Section section = new Section(Wording.shown(heading), List.copyOf(cards));
        return cards.isEmpty()
                ? this
                : new Handout(
                        title,
                        ImmutableList.<Section>builder()
                                .addAll(sections)
                                .add(section)
                                .build());
    }

    /** All of it as plain text. */
    public String toText() {
        return title + "\n"
                + each(
                        sections,
                        section -> "\n" + section.heading + "\n" + "-".repeat(TextWidth.columns(section.heading)) + "\n"
                                + each(section.cards, Handout::text));
    }

    private static String text(Card card) {
        return Stream.concat(card.heading(), card.lines().map(line -> "  " + line))
                .collect(joining("\n", "", "\n"));
    }

    /** All of it, with a heading for each section and each named card. */
    public String toMarkdown() {
        return "# " + MarkdownText.line(title) + "\n"
                + each(
                        sections,
                        section -> "\n## " + MarkdownText.line(section.heading) + "\n"
                                + each(section.cards, Handout::markdown));
    }

    private static String markdown(Card card) {
        return Stream.concat(
                        card.heading().map(name -> "### " + MarkdownText.line(name)),
                        card.lines().map(MarkdownText::line))
                .collect(joining("\n\n", "\n", "\n"));
    }

    @Override
    String title() {
        return title;
    }

    @Override
    String body() {
        return Html.tagged("h1", title)
                + each(
                        sections,
                        section -> Html.tagged("h2", section.heading) + "<section>\n"
                                + each(section.cards, Handout::html) + "</section>\n");
    }

    private static String html(Card card) {
        return Stream.concat(
                        card.heading().map(name -> Html.tagged("h3", name)),
                        card.lines().map(line -> Html.tagged("p", line)))
                .collect(joining("", "<article>\n", "</article>\n"));
    }

    @Override
    Canvas.Point draw(Canvas canvas, double top) {
        List<Paragraph> paragraphs = new ArrayList<>();
        for (Section section : sections) {
            paragraphs.add(new Paragraph(section.heading, Margins.TITLE_SIZE));
            for (Card card : section.cards) {
                card.heading().forEach(name -> paragraphs.add(new Paragraph(name, Canvas.FONT_SIZE)));
                card.lines().forEach(line -> paragraphs.add(new Paragraph(line, 0)));
            }
        }
        return TextPictures.paragraphs(canvas, Margins.title(canvas, top, title, Margins.PAGE_TITLE_SIZE), paragraphs);
    }

    @Override
    ImmutableMap<String, Supplier<String>> texts() {
        return ImmutableMap.of("md", this::toMarkdown, "txt", this::toText);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Handout that && title.equals(that.title) && sections.equals(that.sections);
    }

    @Override
    public int hashCode() {
        return 31 * title.hashCode() + sections.hashCode();
    }

    @Override
    public String toString() {
        return Wording.fitted(toText());
    }
}
