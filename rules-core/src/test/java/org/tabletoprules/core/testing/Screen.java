package org.tabletoprules.core.testing;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Standard output. */
public final class Screen {
    private Screen() {}

    /** What the action prints. */
    public static String after(Runnable action) {
        PrintStream before = System.out;
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        try {
            System.setOut(new PrintStream(screen, true, StandardCharsets.UTF_8));
            action.run();
        } finally {
            System.setOut(before);
        }
        return screen.toString(StandardCharsets.UTF_8);
    }
}
