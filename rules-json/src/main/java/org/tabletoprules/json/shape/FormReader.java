package org.tabletoprules.json.shape;

import com.google.common.collect.Lists;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.json.text.Faults;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.text.Unreadable;

/** Reads one object of a {@link Form}. It goes on past a fault, to find the others. */
final class FormReader<T, D> {
    private final Form<T, D> form;
    private final Node node;
    private final Faults faults = new Faults();

    /** By the exact names of the keys, and without nulls. */
    private final Map<String, Node> given = new HashMap<>();

    /** The keys that could not be read. A later complaint that they are lacking would only mislead. */
    private final Set<String> lost = new HashSet<>();

    FormReader(Form<T, D> form, Node node) {
        this.form = form;
        this.node = node;
    }

    T read() {
        Loading loading = Loading.of(node);
        Optional<Loading.Assumption> outer = loading.assumed();
        long referred = loading.references().size();
        loading.enter(node);
        loading.assume(outer.filter(assumed -> assumed.reaches().test(form.kind())));
        try {
            T value = loading.extras().keep(build(), node);
            loading.references().note(form, node, value, referred);
            return value;
        } finally {
            loading.leave();
            loading.assume(outer);
        }
    }

    private T build() {
        Optional<D> started =
                findKeys() ? faults.attempt(() -> node.blamed(() -> form.start(given))) : Optional.empty();
        if (started.isEmpty()) {
            for (Key<T, ?> key : form.keys()) {
                if (!key.isShown() && given.containsKey(key.name())) {
                    faults.attempt(() -> key.from(given));
                }
            }
            throw faults.all();
        }
        D draft = started.get();
        for (Form.Step<D, ?> step : form.steps()) {
            Node value = given.get(step.key());
            draft = value == null ? draft : apply(step, draft, value);
        }
        faults.throwAny();
        D last = draft;
        return node.blamed(() -> form.finish(last));
    }

    /** False if a key that is needed is missing. */
    private boolean findKeys() {
        if (!node.isObject()) {
            String keys = Wording.list(Lists.transform(form.required(), Node::quoted));
            throw node.expected(keys.isEmpty() ? "an object" : "an object with " + keys);
        }
        node.members().forEach((name, value) -> {
            Optional<String> key = form.keyFor(name);
            if (key.isPresent()) {
                faults.attempt(() -> {
                    Node.put(given, key.get(), value);
                    return value;
                });
            } else if (!Extras.isExtra(name)) {
                faults.attempt(() -> value.blamed(() -> Names.get("key of " + form.kind(), form.names(), name)));
                Names.nearest(name, form.names(), known -> known, 1).forEach(lost::add);
            }
        });
        given.values().removeIf(Node::isNull);
        given.putAll(form.meantBy(given));
        Node kind = given.get(Form.KIND);
        if (kind != null && !Names.same(Form.kindFor(kind.text()), form.kind())) {
            throw kind.expected("the kind " + Node.quoted(form.kind()));
        }
        List<String> missing = form.keys().stream()
                .filter(key -> key.isRequired() && !given.containsKey(key.name()))
                .map(Key::name)
                .toList();
        missing.stream()
                .filter(key -> !lost.contains(key))
                .forEach(key -> faults.add(node.error(form.kind() + " needs the key " + Node.quoted(key))));
        return missing.isEmpty();
    }

    private <V> D apply(Form.Step<D, V> step, D start, Node value) {
        D draft = start;
        Optional<Loading.Assumption> outer = Loading.of(node).assumed();
        Loading.of(node).assume(step.assumption().apply(draft).or(() -> outer));
        for (Node part : faults.attempt(() -> step.parts().apply(value)).orElse(List.of())) {
            D before = draft;
            V read;
            // Not through attempt: a document may be 200 deep, and each call here is on the stack for every level.
            try {
                read = step.shape().read(part);
            } catch (Unreadable fault) {
                faults.add(fault);
                lost.add(step.key());
                continue;
            }
            draft = changed(part, () -> step.change().apply(before, read)).orElse(before);
        }
        Loading.of(node).assume(outer);
        return draft;
    }

    private Optional<D> changed(Node part, Supplier<D> change) {
        try {
            return Optional.of(part.blamed(change));
        } catch (Unreadable refused) {
            if (lost.stream().map(key -> key.replaceFirst("s$", "")).noneMatch(refused.reason()::contains)) {
                faults.add(refused);
            }
            return Optional.empty();
        }
    }
}
