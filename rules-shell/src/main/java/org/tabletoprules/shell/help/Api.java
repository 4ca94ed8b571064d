package org.tabletoprules.shell.help;

import com.google.common.reflect.ClassPath;
import com.google.common.reflect.TypeToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tabletoprules.core.words.Reflective;
import org.tabletoprules.shell.script.Library;

/** The public types and members of the packages that the shell imports. They are read on first use. */
final class Api {
    static final String PREFIX = "org.tabletoprules.";

    static final List<String> PACKAGES = Pattern.compile("import (org\\.tabletoprules\\.[\\w.]+)\\.\\*")
            .matcher(Library.startup().text())
            .results()
            .map(found -> found.group(1))
            .toList();

    static final List<Class<?>> TYPES = types();

    static final List<ApiMember> MEMBERS =
            TYPES.stream().flatMap(ApiMember::declaredBy).toList();

    /** The types that words make, such as a move's effects. */
    static final List<Class<?>> VOCABULARIES = MEMBERS.stream()
            .filter(ApiMember::isWord)
            .<Class<?>>map(ApiMember::result)
            .filter(TYPES::contains)
            .distinct()
            .sorted(Comparator.comparing(Class::getName))
            .toList();

    private Api() {}

    private static List<Class<?>> types() {
        try {
            return ClassPath.from(Api.class.getClassLoader()).getTopLevelClasses().stream()
                    .filter(found -> PACKAGES.contains(found.getPackageName()))
                    .map(ClassPath.ClassInfo::getName)
                    .sorted()
                    .distinct()
                    .flatMap(name -> withNested(loaded(name)))
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** By our own loader. A notebook lists the jars on the system's class path too, where they cannot be loaded. */
    private static Class<?> loaded(String name) {
        return Reflective.call(() -> Class.forName(name, false, Api.class.getClassLoader()));
    }

    private static Stream<Class<?>> withNested(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                ? Stream.concat(
                        Stream.of(type), Stream.of(type.getDeclaredClasses()).flatMap(Api::withNested))
                : Stream.empty();
    }

    /** The type and those that it extends, as far as they are in the library's API. */
    static List<Class<?>> lineOf(Class<?> type) {
        return TypeToken.of(type).getTypes().rawTypes().stream()
                .<Class<?>>map(each -> each)
                .filter(TYPES::contains)
                .toList();
    }

    /** With those that it inherits. */
    static Stream<ApiMember> membersOf(Class<?> type) {
        return lineOf(type).stream().flatMap(ApiMember::declaredBy);
    }

    /** Such as {@code Handout.Card}. */
    static String nameOf(Class<?> type) {
        return type.getName().substring(type.getPackageName().length() + 1).replace('$', '.');
    }

    static String importOf(Class<?> type) {
        return "import static " + type.getCanonicalName() + ".*;";
    }
}
