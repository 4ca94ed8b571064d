package org.tabletoprules.json;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.json.shape.BuiltIn;
import org.tabletoprules.json.shape.Family;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.text.JsonText;

/** The file format itself, for the game modules that are present. */
public final class RulesFormat {
    private RulesFormat() {}

    /** The format version that this release writes. It reads this and every earlier one. */
    public static int version() {
        return Envelope.VERSION;
    }

    /** Every kind of document. */
    public static ImmutableList<String> kinds() {
        return Family.formsOf(Object.class).map(Form::kind).collect(toImmutableList());
    }

    /** The JSON Schema (draft 2020-12) of every document that is written. */
    public static String schema() {
        return JsonText.write(Envelope.schema());
    }

    /** The names that {@link #catalogue} takes. */
    public static ImmutableList<String> catalogues() {
        return builtIns().keySet().asList();
    }

    /** A list of built-in content, each item in full. */
    public static RulesDocument catalogue(String name) {
        BuiltIn<?> content = requireNonNull(builtIns().get(Names.get("catalogue", catalogues(), name)));
        return RulesDocument.of(content.all());
    }

    static ImmutableMap<String, BuiltIn<?>> builtIns() {
        ImmutableSortedMap.Builder<String, BuiltIn<?>> all = ImmutableSortedMap.naturalOrder();
        Family.present().forEach(family -> all.putAll(family.catalogues()));
        return all.buildOrThrow();
    }
}
