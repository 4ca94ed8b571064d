package org.tabletoprules.docs.api;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChange;
import japicmp.model.JApiCompatibilityChangeType;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What japicmp finds that would stop a program written against an older build from compiling or linking. */
final class ApiBreaks {
    /** These harm only a type that users can extend. */
    private static final Set<JApiCompatibilityChangeType> NEW_ABSTRACT_METHODS = EnumSet.of(
            JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_TO_CLASS,
            JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_SUPERCLASS,
            JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE,
            JApiCompatibilityChangeType.METHOD_ADDED_TO_INTERFACE);

    private ApiBreaks() {}

    static List<String> between(BuiltLibrary old, BuiltLibrary now, Path scratch) throws IOException {
        List<String> breaks = new ArrayList<>();
        Sets.difference(old.exportedPackages(), now.exportedPackages())
                .forEach(name -> breaks.add(name + ": no longer exported"));

        Map<String, Class<?>> promised = new HashMap<>();
        for (Class<?> type : old.publicTypes()) {
            // A public builder inherits its methods from a generated class that users cannot name.
            for (Class<?> each = type; each != null; each = each.getSuperclass()) {
                promised.put(each.getName(), each);
            }
        }

        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
        options.setOldClassPath(Lists.transform(old.classPath(), Path::toString));
        options.setNewClassPath(Lists.transform(now.classPath(), Path::toString));
        options.setNoAnnotations(true);
        for (JApiClass type : new JarArchiveComparator(options).compare(jarsOf(old, scratch), jarsOf(now, scratch))) {
            Class<?> was = promised.get(type.getFullyQualifiedName());
            if (was != null) {
                note(was, "", type, breaks);
                type.getConstructors().forEach(constructor -> note(was, ".new", constructor, breaks));
                type.getMethods().forEach(method -> note(was, "." + method.getName(), method, breaks));
                type.getFields().forEach(field -> note(was, "." + field.getName(), field, breaks));
                type.getInterfaces()
                        .forEach(parent -> note(was, " implements " + parent.getFullyQualifiedName(), parent, breaks));
                note(was, " extends", type.getSuperclass(), breaks);
            }
        }
        return breaks;
    }

    private static void note(Class<?> type, String member, JApiCompatibility compared, List<String> breaks) {
        boolean isOpen = !type.isSealed()
                && (type.isInterface()
                        || Stream.of(type.getDeclaredConstructors()).anyMatch(ApiBreaks::isVisible));
        for (JApiCompatibilityChange change : compared.getCompatibilityChanges()) {
            boolean isHarmless = (change.isBinaryCompatible() && change.isSourceCompatible())
                    || (!isOpen && NEW_ABSTRACT_METHODS.contains(change.getType()));
            if (!isHarmless) {
                breaks.add(type.getName() + member + ": " + change.getType());
            }
        }
    }

    private static boolean isVisible(Constructor<?> constructor) {
        return (constructor.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    }

    private static List<JApiCmpArchive> jarsOf(BuiltLibrary library, Path scratch) throws IOException {
        List<JApiCmpArchive> jars = new ArrayList<>();
        for (Path module : library.modules()) {
            Path jar = module;
            if (Files.isDirectory(module)) {
                jar = Files.createTempDirectory(scratch, "jar").resolve("module.jar");
                BuiltLibrary.runTool("jar", List.of("--create", "--no-compress", "--file", jar, "-C", module, "org"));
            }
            jars.add(new JApiCmpArchive(jar.toFile(), "0"));
        }
        return jars;
    }
}
