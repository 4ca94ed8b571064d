package org.tabletoprules.shell.help;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tabletoprules.core.Odds;
import org.tabletoprules.core.Roll;

/** Points the way after the compiler's "cannot find symbol" or "cannot be applied". */
public final class Hints {
    private static final int MOST = 5;
    private static final List<String> OF_A_COMPARISON = List.of("save", "chart", "toHtml", "toPng");
    private static final Pattern UNKNOWN = Pattern.compile(
            "symbol: +(?:method|variable|class) (\\w+).*?(?:[;\n|\\s]+location: (?:class|interface|variable \\S+ of type) ([\\w.]+)|$)",
            Pattern.MULTILINE);
    private static final Pattern WRONG_ARGUMENTS =
            Pattern.compile("method (\\w+) in (?:class|interface) ([\\w.]+)\\S* cannot be applied");
    private static final Pattern CARET_LINE = Pattern.compile("\\| +\\^(-*\\^|-+\\.\\.\\.)?\\s*$");

    private Hints() {}

    /** For one error, on one line or as the prompt shows it. Empty if the library has nothing like the name. */
    public static Optional<String> after(String error) {
        Matcher misused = WRONG_ARGUMENTS.matcher(error);
        if (misused.find()) {
            return typeNamed(misused.group(2))
                    .map(type -> "help(\"" + Api.nameOf(type) + "." + misused.group(1) + "\") says what it takes");
        }
        Matcher unknown = UNKNOWN.matcher(error);
        if (!unknown.find()) {
            return Optional.empty();
        }
        String name = unknown.group(1);
        String location = unknown.group(2);
        if (location != null) {
            return typeNamed(location).map(type -> on(type, name));
        }
        // The prompt leaves out the type that lacks it, but a static call names it.
        Matcher call = Pattern.compile("(\\w*)\\." + name + "\\b").matcher(error);
        return call.find()
                ? typeNamed(call.group(1)).map(type -> on(type, name)).or(() -> anywhere(name))
                : unqualified(name);
    }

    private static Optional<Class<?>> typeNamed(String name) {
        return Api.TYPES.stream()
                .filter(type -> name.equals(type.getCanonicalName()) || name.equals(Api.nameOf(type)))
                .findFirst();
    }

    private static Optional<String> unqualified(String name) {
        List<String> imports = Api.MEMBERS.stream()
                .filter(member -> member.isStatic() && member.name().equals(name))
                .map(member -> Api.importOf(member.owner()))
                .distinct()
                .toList();
        if (!imports.isEmpty()) {
            return Optional.of(
                    imports.size() > MOST
                            ? "help(\"" + name + "\") shows which types have it"
                            : name + " needs " + String.join(" or ", imports));
        }
        List<String> types = Help.like(name, Api.TYPES.stream().map(Api::nameOf).toList(), MOST);
        return types.isEmpty() || !Character.isUpperCase(name.charAt(0))
                ? Optional.empty()
                : Optional.of("the library has " + String.join(", ", types));
    }

    private static Optional<String> anywhere(String name) {
        List<String> names =
                Api.MEMBERS.stream().map(ApiMember::name).distinct().toList();
        List<String> like = names.contains(name) ? List.of(name) : Help.like(name, names, MOST);
        String found = like.stream()
                .flatMap(each ->
                        Api.MEMBERS.stream().filter(member -> member.name().equals(each)))
                .map(member -> Api.nameOf(member.owner()) + "." + member.name())
                .distinct()
                .limit(2 * MOST)
                .collect(joining(", "));
        return found.isEmpty()
                ? Optional.empty()
                : Optional.of("the library has " + found + "; "
                        + (OF_A_COMPARISON.contains(name)
                                ? viaComparison(name)
                                : "help(value) lists a value's methods"));
    }

    private static String viaComparison(String name) {
        return "for a roll or odds, try Comparison.of(..)." + name;
    }

    private static String on(Class<?> type, String name) {
        if (OF_A_COMPARISON.contains(name)
                && (Odds.class.isAssignableFrom(type) || Roll.class.isAssignableFrom(type))) {
            return viaComparison(name);
        }
        List<ApiMember> members = Api.membersOf(type).toList();
        // Such as the chance of a check, asked of its dice.
        String indirect = members.stream()
                .filter(member -> !member.isStatic() && member.parameters().size() <= 1)
                .filter(member -> Api.membersOf(member.result())
                        .anyMatch(next -> !next.isStatic() && next.name().equals(name)))
                .sorted(Comparator.comparing(
                                (ApiMember member) -> member.parameters().size())
                        .thenComparing(ApiMember::name))
                .map(member -> member.name() + (member.parameters().isEmpty() ? "()." : "(..).") + name)
                .distinct()
                .limit(2)
                .collect(joining(", "));
        List<String> names =
                members.stream().map(ApiMember::name).distinct().sorted().toList();
        String like = String.join(", ", Help.like(name, names, MOST));
        String guesses = indirect + (indirect.isEmpty() || like.isEmpty() ? "" : ", ") + like;
        return (guesses.isEmpty() ? "" : "try " + guesses + "; ") + "help(\"" + Api.nameOf(type)
                + "\") lists what it has";
    }

    /** Passes JShell's messages on, and adds a line under each error that there is a hint for. */
    public static PrintStream addedTo(PrintStream screen) {
        ByteArrayOutputStream message = new ByteArrayOutputStream();
        return new PrintStream(
                new FilterOutputStream(screen) {
                    @Override
                    public void write(int next) throws IOException {
                        screen.write(next);
                        message.write(next);
                        if (next != '\n') {
                            return;
                        }
                        String text = message.toString(UTF_8);
                        boolean isInError = (text.contains("cannot find symbol") || text.contains("cannot be applied"))
                                && !CARET_LINE.matcher(text).find();
                        if (!isInError) {
                            after(text).ifPresent(hint -> screen.println("|  Hint: " + hint));
                            message.reset();
                        }
                    }
                },
                true,
                UTF_8);
    }
}
