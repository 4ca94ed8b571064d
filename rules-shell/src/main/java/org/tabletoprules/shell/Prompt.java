package org.tabletoprules.shell;

import org.jspecify.annotations.Nullable;
import org.tabletoprules.shell.help.Help;

/** The shell's {@code help}, {@code print} and {@code println}. */
public final class Prompt {
    private Prompt() {}

    /** Prints a cheat sheet, and the topics. */
    public static void help() {
        println(Help.overview());
    }

    /**
     * Prints what the library has on a topic, with signatures and the line that imports them.
     *
     * @param topic the name of a vocabulary, package, type, method or word, in any case and with any slip; or a class,
     *     or a value, for its type
     */
    public static void help(Object topic) {
        println(
                topic instanceof String name
                        ? Help.on(name)
                        : Help.on(topic instanceof Class<?> type ? type : topic.getClass()));
    }

    /** Prints the whole value. */
    public static void print(@Nullable Object value) {
        System.out.print(value);
    }

    /** Prints the whole value, which the prompt would shorten, and ends the line. */
    public static void println(@Nullable Object value) {
        System.out.println(value);
    }

    /** Ends the line. */
    public static void println() {
        System.out.println();
    }
}
