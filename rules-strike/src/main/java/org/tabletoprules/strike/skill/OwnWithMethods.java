package org.tabletoprules.strike.skill;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import org.immutables.value.Value;

/** The {@link ValueStyle} of a type that writes its own with-methods. */
@Target(ElementType.TYPE)
@Value.Style(
        visibility = Value.Style.ImplementationVisibility.PACKAGE,
        overshadowImplementation = true,
        allowedClasspathAnnotations = Override.class,
        defaults = @Value.Immutable(lazyhash = true, copy = false))
@interface OwnWithMethods {}
