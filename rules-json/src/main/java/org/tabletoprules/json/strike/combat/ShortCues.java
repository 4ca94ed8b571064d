package org.tabletoprules.json.strike.combat;

import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tabletoprules.core.text.Names;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Loading;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.json.words.WordForm;
import org.tabletoprules.json.words.Words;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.Cues;

/** Whom a cue is about when a file does not say: {@code turnStarts} is your turn, and {@code damaged} is damage to you. */
final class ShortCues {
    private static final String BY = "by";
    private static final String ON = "on";
    private static final String ANYONE = "anyone";

    /** Their phrases start with the actor, but people use them of the subject. */
    private static final Set<CombatCue> SUFFERED =
            Set.of(Cues.DAMAGED, Cues.WOULD_DAMAGE, Cues.ABOUT_TO_DAMAGE, Cues.HEALED);

    private static final Set<CombatCue> SAID_OF_EITHER = Set.of(Cues.HIT, Cues.WOULD_HIT, Cues.MISS);

    private ShortCues() {}

    /** Also reads <code>{damaged: allies}</code>, and {@code anyone} for a party that is left open. */
    static Shape<CombatCue> withParties(Words<CombatCue> cues) {
        return cues.orShort(
                node -> read(node, cues),
                ShortCues::sayingAnyone,
                ImmutableMap.of(
                        "type", "object", "maxProperties", 1, "additionalProperties", Map.of("type", "string")));
    }

    /** A bare cue as a short form, which has the default party. */
    static Node asYours(Node cue) {
        return cue.isScalar() ? cue.nothing().under(cue.text()) : cue;
    }

    private static Optional<String> mainParty(CombatCue cue) {
        return SUFFERED.contains(cue) || cue.phrase().startsWith("[]")
                ? Optional.of(ON)
                : Optional.of(BY).filter(by -> cue.phrase().startsWith("{}"));
    }

    private static Optional<CombatCue> read(Node node, Words<CombatCue> cues) {
        if (!node.isObject() || node.find(Form.KIND).isPresent()) {
            return Optional.empty();
        }
        return node.members().keySet().stream()
                .flatMap(name -> cues.constants().orElseThrow().find(name).stream()
                        .map(moment -> narrowed(moment, name, node, cues)))
                .findFirst();
    }

    private static CombatCue narrowed(CombatCue moment, String name, Node node, Words<CombatCue> cues) {
        Node value = node.member(name);
        Node keys = node.without(name);
        Optional<Node> party = Optional.empty();
        if (value.isObject()
                && value.members().keySet().stream()
                        .anyMatch(key -> cues.qualifier(key).isPresent())) {
            for (Map.Entry<String, Node> each : value.members().entrySet()) {
                keys = keys.with(each.getKey(), each.getValue());
            }
        } else if (!value.isNull() && !(value.isScalar() && value.text().matches("(?i)true|yes"))) {
            party = Optional.of(value);
        }
        Optional<String> side = mainParty(moment);
        if (side.isEmpty() && party.isPresent()) {
            throw value.error(name + " is nobody's moment; write it alone");
        }
        if (side.isPresent()
                && (party.isPresent()
                        || (keys.find(BY).isEmpty() && keys.find(ON).isEmpty()))) {
            Node who = party.orElse(value.saying("you"));
            if (SAID_OF_EITHER.contains(moment) && !isAnyone(who)) {
                throw value.error("say who attacks or who is attacked, as in {%s: {by: you}} or {%s: {on: you}}"
                        .formatted(name, name));
            }
            keys = keys.with(side.get(), who);
        }
        for (String key : new String[] {BY, ON}) {
            keys = keys.find(key).filter(ShortCues::isAnyone).isPresent() ? keys.without(key) : keys;
        }
        Node whole = keys.under(name);
        CombatCue unconditional = cues.read(keys.without("when").under(name));
        return Loading.of(node)
                .assuming(
                        Optional.of(BareTests.OF_THE_HOLDER).filter(holder -> BareTests.isYoursAlone(unconditional)),
                        () -> cues.read(whole));
    }

    private static boolean isAnyone(Node who) {
        return who.isScalar() && Names.same(who.text(), ANYONE);
    }

    private static Optional<?> sayingAnyone(CombatCue cue, Object plain) {
        if (cue.actor().isPresent()
                || cue.subject().isPresent()
                || mainParty(cue).isEmpty()) {
            return Optional.empty();
        }
        if (!(plain instanceof Map<?, ?> object)) {
            return Optional.of(Map.of(WordForm.nameFor(plain.toString()), ANYONE));
        }
        Map<Object, Object> open = new LinkedHashMap<>(object);
        open.put(BY, ANYONE);
        return Optional.of(open);
    }
}
