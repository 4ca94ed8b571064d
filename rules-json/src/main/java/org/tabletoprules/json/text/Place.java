package org.tabletoprules.json.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tabletoprules.core.ChatSafe;
import org.tabletoprules.core.text.Wording;

/**
 * Where a value stands in a document.
 *
 * @param step its key or index in its parent; for the root, the name of the file or empty text
 * @param load what the reader keeps while it reads the document; this package only carries it
 */
public record Place(@Nullable Place parent, String step, int line, int column, Object load) {
    private static final int LONGEST_POINTER = 200;

    public static Place startOf(String file, Object load) {
        return new Place(null, file, 1, 1, load);
    }

    /** A fault of a file as a whole. */
    public static Unreadable errorIn(String file, String reason) {
        return startOf(file, file).error(reason);
    }

    Place child(String key, int atLine, int atColumn) {
        return new Place(this, key, atLine, atColumn, load);
    }

    Place at(int otherLine, int otherColumn) {
        return new Place(parent, step, otherLine, otherColumn, load);
    }

    int depth() {
        return parent == null ? 0 : parent.depth() + 1;
    }

    String pointer() {
        return parent == null
                ? ""
                : parent.pointer() + "/" + step.replace("~", "~0").replace("/", "~1");
    }

    String file() {
        return parent == null ? step : parent.file();
    }

    Unreadable error(String reason) {
        String message = ChatSafe.line(Wording.fitted(this + ": " + reason));
        return new Unreadable(
                List.of(new Unreadable.Fault(file(), line, column, pointer(), ChatSafe.line(reason), message)));
    }

    @Override
    public String toString() {
        return (file().isEmpty() ? "" : file() + ", ") + "line " + line + ", column " + column
                + (parent == null ? "" : " (" + Wording.cut(Wording.oneLine(pointer()), LONGEST_POINTER) + ")");
    }
}
