package org.tabletoprules.strike.style;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import org.immutables.value.Value;

/**
 * Hides generated classes, and keeps them from naming annotations that this module does not read. Settings go here,
 * since those on a public type raise lint warnings in users' builds.
 */
@Target(ElementType.PACKAGE)
@Value.Style(
        visibility = Value.Style.ImplementationVisibility.PACKAGE,
        overshadowImplementation = true,
        allowedClasspathAnnotations = Override.class,
        defaults = @Value.Immutable(lazyhash = true))
public @interface ValueStyle {}
