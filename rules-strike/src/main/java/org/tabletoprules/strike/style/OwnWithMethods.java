package org.tabletoprules.strike.style;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import org.immutables.value.Value;

/** The {@link ValueStyle} of types that write their own with-methods. */
@Target({ElementType.TYPE, ElementType.PACKAGE})
@Value.Style(
        visibility = Value.Style.ImplementationVisibility.PACKAGE,
        overshadowImplementation = true,
        allowedClasspathAnnotations = Override.class,
        defaults = @Value.Immutable(lazyhash = true, copy = false))
public @interface OwnWithMethods {}
