package org.tabletoprules.core.words;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.Callable;

/** Reflection on the library's own members, which are known to be there. */
public final class Reflective {
    private Reflective() {}

    /** What the member's own code throws comes through as it is. */
    public static <T> T call(Callable<T> reflection) {
        try {
            return reflection.call();
        } catch (InvocationTargetException thrown) {
            Throwables.throwIfUnchecked(requireNonNull(thrown.getCause()));
            throw new IllegalStateException(thrown);
        } catch (Exception failed) {
            Throwables.throwIfUnchecked(failed);
            throw new IllegalStateException(failed);
        }
    }
}
