package org.tabletoprules.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tabletoprules.shell.script.Script;

/** The files that a page has its reader save: blocks whose first line is a comment that holds only a file's name. */
final class ShownFiles {
    private static final Pattern NAME = Pattern.compile("(?:#|//|<!--) ([\\w/-]+\\.\\w+)(?: -->)?\\R");

    private ShownFiles() {}

    /** Returns their names. */
    static List<String> save(Script page, Path folder) throws IOException {
        List<String> names = new ArrayList<>();
        for (CodeBlock block : CodeBlock.allIn(page)) {
            Matcher name = NAME.matcher(block.code().text());
            if (name.lookingAt()) {
                Path file = folder.resolve(name.group(1));
                Files.createDirectories(file.getParent());
                Files.writeString(file, block.code().text());
                names.add(name.group(1));
            }
        }
        return names;
    }

    /** Saves them, and returns the page with its code reading them from that folder. */
    static Script readingFrom(Path folder, Script page) throws IOException {
        String text = page.text();
        for (String name : save(page, folder)) {
            text = text.replace(
                    '"' + name + '"', '"' + folder.resolve(name).toString().replace('\\', '/') + '"');
        }
        return new Script(page.name(), text);
    }
}
