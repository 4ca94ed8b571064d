package org.tabletoprules.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.tabletoprules.shell.script.Script;

/** A reader can reach each page, and no link within the repository is dead. */
class ManualLinksTest {
    private static final Pattern RELATIVE_LINK = Pattern.compile("]\\((?!\\w+:)([^)#\\s]*)#?([^)\\s]*)\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

    private record Link(Path file, String anchor) {}

    @Test
    void eachLinkLeadsToAFileAndItsHeading() throws IOException {
        List<String> pages = new ArrayList<>(Manual.pages());
        pages.add("../CHANGELOG.md");
        List<String> dead = new ArrayList<>();
        for (String page : pages) {
            for (Link link : linksIn(Path.of(page))) {
                if (!Files.exists(link.file())
                        || !(link.anchor().isEmpty() || anchorsIn(link.file()).contains(link.anchor()))) {
                    dead.add(page + ": " + link);
                }
            }
        }
        assertThat(dead).isEmpty();
    }

    @Test
    void theIndexListsEachPage() throws IOException {
        List<Path> listed =
                linksIn(Path.of(Manual.INDEX)).stream().map(Link::file).toList();
        assertThat(Manual.pages())
                .filteredOn(page -> !page.endsWith("README.md") && !listed.contains(Path.of(page)))
                .as("pages that docs/README.md does not list")
                .isEmpty();
    }

    private static List<Link> linksIn(Path page) throws IOException {
        return RELATIVE_LINK
                .matcher(proseOf(page).replaceAll("`[^`\n]*`", ""))
                .results()
                .map(link -> new Link(
                        link.group(1).isEmpty()
                                ? page
                                : page.resolveSibling(link.group(1)).normalize(),
                        link.group(2)))
                .toList();
    }

    /** As GitHub makes them: a heading's second use ends in -1. */
    private static List<String> anchorsIn(Path page) throws IOException {
        Multiset<String> seen = HashMultiset.create();
        List<String> anchors = new ArrayList<>();
        for (var heading : HEADING.matcher(proseOf(page)).results().toList()) {
            String anchor = heading.group(1)
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\w -]", "")
                    .replace(' ', '-');
            int before = seen.add(anchor, 1);
            anchors.add(before == 0 ? anchor : anchor + "-" + before);
        }
        return anchors;
    }

    private static String proseOf(Path page) throws IOException {
        return CodeBlock.proseOf(Script.read(page.toString()));
    }
}
