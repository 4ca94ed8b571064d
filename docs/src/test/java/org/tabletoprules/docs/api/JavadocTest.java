package org.tabletoprules.docs.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** The compiler checks the links and markup of comments; this checks that they are there. */
class JavadocTest {
    private final List<String> bare = new ArrayList<>();

    @Test
    void everyExportedPackageAndItsPublicTypesHaveAComment() throws IOException {
        BuiltLibrary library = BuiltLibrary.current();
        List<Path> files = new ArrayList<>();
        for (Class<?> type : library.publicTypes()) {
            if (type.getEnclosingClass() == null) {
                files.add(source(library, type.getName()));
            }
        }
        library.exportedPackages().forEach(name -> files.add(source(library, name + ".package-info")));

        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, UTF_8)) {
            JavacTask task = (JavacTask) compiler.getTask(
                    null, manager, null, List.of("-proc:none"), null, manager.getJavaFileObjectsFromPaths(files));
            DocTrees comments = DocTrees.instance(task);
            for (CompilationUnitTree file : task.parse()) {
                TreePath top = new TreePath(file);
                if (file.getTypeDecls().isEmpty()
                        && comments.getDocComment(new TreePath(top, file.getPackage())) == null) {
                    bare.add(file.getPackageName().toString());
                }
                noteBareTypes(comments, top, file.getTypeDecls(), "", false);
            }
        }
        assertThat(bare).isEmpty();
    }

    private void noteBareTypes(
            DocTrees comments, TreePath parent, List<? extends Tree> members, String outer, boolean arePublic) {
        for (Tree member : members) {
            if (member instanceof ClassTree type
                    && (arePublic || type.getModifiers().getFlags().contains(Modifier.PUBLIC))) {
                TreePath path = new TreePath(parent, type);
                String name = outer + type.getSimpleName();
                if (comments.getDocComment(path) == null) {
                    bare.add(name);
                }
                noteBareTypes(comments, path, type.getMembers(), name + ".", type.getKind() == Tree.Kind.INTERFACE);
            }
        }
    }

    private static Path source(BuiltLibrary library, String name) {
        return library.sourceFolders().stream()
                .map(folder -> folder.resolve(name.replace('.', '/') + ".java"))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new AssertionError(name + " is public, but has no source"));
    }
}
