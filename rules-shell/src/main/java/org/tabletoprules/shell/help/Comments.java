package org.tabletoprules.shell.help;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** What only the sources know of a type and its members. */
final class Comments {
    /** The comment is plain text, and may be empty. {@code place} gives the order of the file. */
    record Declaration(String comment, List<String> parameterNames, int place) {}

    static final Declaration UNKNOWN = new Declaration("", List.of(), Integer.MAX_VALUE);

    private static final Map<Class<?>, Map<String, Declaration>> BY_FILE = new ConcurrentHashMap<>();

    private Comments() {}

    static Declaration of(Class<?> type) {
        return find(type, "");
    }

    static Declaration ofField(Class<?> type, String name) {
        return find(type, name);
    }

    /** A constructor is called {@code <init>}. */
    static Declaration ofMethod(Class<?> type, String name, List<String> parameterTypes) {
        return find(type, key(name, parameterTypes));
    }

    private static Declaration find(Class<?> type, String member) {
        return BY_FILE.computeIfAbsent(
                        type.getNestHost(),
                        top -> Sources.fileOf(top).map(Comments::read).orElse(Map.of()))
                .getOrDefault(type.getSimpleName() + "#" + member, UNKNOWN);
    }

    /** Each type by its last name alone, on which a source and a class agree. */
    private static String key(String method, List<String> parameterTypes) {
        return method
                + parameterTypes.stream()
                        .map(type ->
                                type.replaceAll("<.*>", "").replace("...", "[]").replaceAll(".*[. $]", ""))
                        .toList();
    }

    private static Map<String, Declaration> read(Path file) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        Map<String, Declaration> found = new HashMap<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null, files, problem -> {}, List.of("-proc:none"), null, files.getJavaFileObjects(file));
            for (CompilationUnitTree unit : task.parse()) {
                collect(DocTrees.instance(task), new TreePath(unit), "", unit.getTypeDecls(), found);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return found;
    }

    private static void collect(
            DocTrees trees,
            TreePath parent,
            String owner,
            List<? extends Tree> members,
            Map<String, Declaration> found) {
        for (Tree member : members) {
            TreePath path = new TreePath(parent, member);
            String comment = plain(Objects.toString(trees.getDocComment(path), ""));
            if (member instanceof ClassTree type) {
                found.put(type.getSimpleName() + "#", new Declaration(comment, List.of(), found.size()));
                collect(trees, path, type.getSimpleName() + "#", type.getMembers(), found);
            } else if (member instanceof VariableTree field) {
                found.put(owner + field.getName(), new Declaration(comment, List.of(), found.size()));
            } else if (member instanceof MethodTree method) {
                List<String> types = Lists.transform(
                        method.getParameters(), each -> each.getType().toString());
                List<String> names = method.getParameters().stream()
                        .map(each -> each.getName().toString())
                        .toList();
                found.put(
                        owner + key(method.getName().toString(), types), new Declaration(comment, names, found.size()));
            }
        }
    }

    private static String plain(String javadoc) {
        return javadoc.replaceAll("</?(p|pre|code|em|b|i|ul|ol|li)>", "")
                .replaceAll("\\{@link(?:plain)?\\s+[\\w.#]+(?:\\([^)]*\\))?\\s+([^}]+)}", "$1")
                .replaceAll("\\{@link(?:plain)?\\s+(?:[a-z0-9]+\\.)*#?(\\w+)#(\\w+)", "{@code $1.$2")
                .replaceAll("\\{@\\w+\\s+(?:org\\.tabletoprules[a-z0-9.]*\\.)?#?((?:[^{}]|\\{[^{}]*})*)}", "$1")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&#64;", "@")
                .replace("&amp;", "&")
                .replaceAll("(?m)^ ", "")
                .replaceAll("\n{3,}", "\n\n")
                .strip();
    }

    /** The first paragraph on one line, without any tags. */
    static String lineOf(String comment) {
        return comment.replaceFirst("(?s)(\n\n|(^|\n)@).*", "").replaceAll("\\s+", " ");
    }
}
