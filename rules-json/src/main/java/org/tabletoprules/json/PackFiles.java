package org.tabletoprules.json;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.json.shape.Extras;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Forms;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.json.text.DocumentFiles;
import org.tabletoprules.json.text.Faults;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.Place;
import org.tabletoprules.json.text.Unreadable;

/** Gathers the items of a pack from its files. */
final class PackFiles {
    static final String KIND = "pack";
    private static final String ITEMS = "items";
    private static final int MOST_FILES = 10_000;

    /** For writing a pack as one file, and for the schema. {@link #read} reads one. */
    static final Form<RulesPack, RulesPack> FORM = Forms.form(RulesPack.class, KIND)
            .from(
                    Key.text("id", RulesPack::id),
                    Key.list(ITEMS, Family.ANY, RulesPack::items),
                    (id, items) -> new RulesPack(idFor(id), items, List.of(), new Extras()));

    private final Loading loading;
    private final Faults faults = new Faults();
    private final List<Node> items = new ArrayList<>();
    private Optional<Node> head = Optional.empty();

    private PackFiles(Loading loading) {
        this.loading = loading;
    }

    private static String idFor(String name) {
        return Names.id(Names.checked("the id of a pack", name));
    }

    /** A document of the kind {@code pack}. */
    static RulesPack read(Node root) {
        PackFiles pack = new PackFiles(Loading.of(root));
        pack.add(root);
        return pack.read(KIND);
    }

    static RulesPack load(Path path, Loading loading) throws IOException {
        PackFiles pack = new PackFiles(loading);
        boolean isFolder = Files.isDirectory(path);
        long length = 0;
        long values = 0;
        for (Path file : isFolder ? pack.filesIn(path) : List.of(path)) {
            try {
                length += Files.size(file);
                DocumentFiles.checkSize(length, file.toString());
                Node root = DocumentFiles.parse(file, loading);
                values += root.size();
                root.checkCount(values);
                pack.add(Envelope.opened(root));
            } catch (Unreadable fault) {
                pack.faults.add(fault);
                if (length > DocumentFiles.MOST_BYTES || values > Node.MOST_VALUES) {
                    throw pack.faults.all();
                }
            }
        }
        Path named = path.toAbsolutePath().normalize();
        return pack.read(isFolder ? String.valueOf(named.getFileName()) : MoreFiles.getNameWithoutExtension(named));
    }

    private RulesPack read(String usualId) {
        Optional<RulesPack> own = head.flatMap(node -> faults.attempt(() -> FORM.read(node.without(ITEMS))));
        String id = own.map(RulesPack::id).orElseGet(() -> idFor(usualId));
        List<Object> values = loading.references().readPack(id, items, faults, loading);
        RulesPack pack = new RulesPack(id, values, loading.references().found(), loading.extras());
        return head.map(node -> loading.extras().keep(pack, node)).orElse(pack);
    }

    private void add(Node document) {
        String kind = document.isObject() ? document.get(Form.KIND).text() : "";
        if (Names.same(kind, KIND)) {
            if (head.isPresent()) {
                throw document.error("a pack has one document of the kind \"pack\", and this is its second");
            }
            head = Optional.of(document);
        } else if (Names.same(kind, "list")) {
            faults.attempt(() -> Family.ANY.read(document.without(ITEMS).with(ITEMS, document.listing(List.of()))));
        } else {
            items.add(document);
            return;
        }
        document.find(ITEMS).ifPresent(list -> items.addAll(list.isList() ? list.items() : List.of(list)));
    }

    /** No link is followed. What one leads to within the folder is found where it lies. */
    private SortedSet<Path> filesIn(Path folder) throws IOException {
        Path root = folder.toRealPath();
        SortedSet<Path> files = new TreeSet<>();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            private int seen;

            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return inner.equals(root) || !isHidden(inner) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                Path shown = folder.resolve(root.relativize(file));
                if (++seen > MOST_FILES) {
                    throw Place.errorIn(
                            folder.toString(), "a pack has at most " + Wording.number(MOST_FILES) + " files");
                }
                if (isHidden(file)) {
                    return FileVisitResult.CONTINUE;
                }
                if (attributes.isSymbolicLink()
                        && !(Files.exists(file) && file.toRealPath().startsWith(root))) {
                    faults.add(Place.errorIn(
                            shown.toString(),
                            "this link leads to nothing within the pack's folder; put a copy in its place"));
                } else if (attributes.isRegularFile() && file.toString().matches("(?is).*\\.(ya?ml|json)")) {
                    files.add(shown);
                }
                return FileVisitResult.CONTINUE;
            }
        });
        if (files.isEmpty() && faults.isEmpty()) {
            throw Place.errorIn(folder.toString(), "this folder has no .yaml, .yml or .json file");
        }
        return files;
    }

    /** Version control, editors and archivers leave these. */
    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
