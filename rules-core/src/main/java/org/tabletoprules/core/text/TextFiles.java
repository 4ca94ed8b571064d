package org.tabletoprules.core.text;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;
import org.tabletoprules.core.RulesException;

/** The one way that the library writes a file. */
public final class TextFiles {
    /** Who may read a new file. One that is replaced keeps its permissions. */
    public enum Readers {
        OWNER,
        /** Whoever may read the user's other new files. */
        USUAL
    }

    private TextFiles() {}

    /** In UTF-8. */
    public static void save(Path file, String text, Readers readers) throws IOException {
        save(file, utf8(text), readers);
    }

    public static byte[] utf8(String text) {
        if (!StandardCharsets.UTF_8.newEncoder().canEncode(text)) {
            throw new RulesException("a name or text holds half of a character, which UTF-8 cannot store");
        }
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** Writes beside the file and then renames, so that the file is at all times the old one or the new. */
    public static void save(Path file, byte[] content, Readers readers) throws IOException {
        Path target = behindLinks(file.toAbsolutePath());
        boolean exists = Files.exists(target);
        if (exists && !(Files.isRegularFile(target) && Files.isWritable(target))) {
            throw new AccessDeniedException(file.toString(), null, "not a file that can be written");
        }
        if (!Files.isDirectory(target.resolveSibling("."))) {
            throw new NoSuchFileException(file.toString(), null, "its folder does not exist");
        }
        boolean isPosix = target.getFileSystem().supportedFileAttributeViews().contains("posix");
        Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            write(draft, content, isPosix && (exists || readers == Readers.OWNER));
            if (isPosix && exists) {
                copyAccess(target, draft);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** The file that a link names need not exist yet. A circle of links is not "absent", and is refused. */
    private static Path behindLinks(Path file) throws IOException {
        if (!Files.isSymbolicLink(file)) {
            return file;
        }
        return Files.notExists(file)
                ? behindLinks(file.resolveSibling(Files.readSymbolicLink(file)))
                : file.toRealPath();
    }

    /** A private file is so from its creation, since whoever opens it once can go on reading it. */
    private static void write(Path file, byte[] content, boolean isPrivate) throws IOException {
        if (isPrivate) {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
        Files.write(file, content, isPrivate ? WRITE : CREATE_NEW, SYNC);
    }

    /** The group too, or the old permissions would let another group read. */
    private static void copyAccess(Path from, Path to) throws IOException {
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        boolean isForGroup =
                old.permissions().contains(GROUP_READ) && !old.permissions().contains(OTHERS_READ);
        if (isForGroup) {
            view.setGroup(old.group());
        }
        view.setPermissions(old.permissions());
    }
}
