package org.tabletoprules.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.Supplier;

/** The contract of values. */
public final class Equality {
    private Equality() {}

    /** Each supplier makes equal values every time, which differ from the others' values and hash codes. */
    public static void assertDistinctValues(List<Supplier<Object>> kinds) {
        List<Object> copies = kinds.stream().map(Supplier::get).toList();
        for (int i = 0; i < kinds.size(); i++) {
            Object value = kinds.get(i).get();
            assertThat(value).hasSameHashCodeAs(copies.get(i));
            for (int j = 0; j < copies.size(); j++) {
                assertThat(value.equals(copies.get(j)))
                        .as("%s equals %s", value, copies.get(j))
                        .isEqualTo(i == j);
            }
        }
        assertThat(Lists.transform(copies, Object::hashCode)).doesNotHaveDuplicates();
    }
}
