package org.tabletoprules.strike.combat.text;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.tabletoprules.core.text.Wording;
import org.tabletoprules.strike.combat.CombatCue;
import org.tabletoprules.strike.combat.CombatEffect;
import org.tabletoprules.strike.combat.CombatFeature;
import org.tabletoprules.strike.combat.CombatModifier;
import org.tabletoprules.strike.combat.CombatPower;
import org.tabletoprules.strike.combat.CombatTrigger;
import org.tabletoprules.strike.combat.Cues;
import org.tabletoprules.strike.combat.Lasting;
import org.tabletoprules.strike.combat.PowerChange;
import org.tabletoprules.strike.combat.Who;
import org.tabletoprules.strike.combat.state.OwnWords;
import org.tabletoprules.strike.combat.state.Tags;

/** Puts the text of words together into that of powers, features and durations. */
public final class CardText {
    /** What cancelling says until {@link #inAnswerTo} knows the moment. */
    public static final String CANCELLED = "that does not happen";

    private static final ImmutableSet<String> OF_AN_ATTACK = ImmutableSet.of(
            "attack-declared", "attack-rolled", "would-hit", "hit", "miss", "attack-ended", "opportunity");

    private CardText() {}

    /** What it costs, and whom it reaches. */
    public static String terms(CombatPower power) {
        StringJoiner terms = new StringJoiner(", ");
        int uses = power.uses();
        terms.add(uses > 1 ? uses + " per encounter" : power.isTagged(Tags.ENCOUNTER) ? "Encounter" : "At-Will");
        terms.add(power.action() + (power.isOncePerTurn() ? " once a turn" : ""));
        if (power.actionPoints() > 0) {
            terms.add(Wording.counted(power.actionPoints(), "Action Point"));
        }
        if (!power.targeting().isSelf()) {
            terms.add(power.targeting().text());
        }
        power.damage().ifPresent(line -> terms.add("damage " + line));
        return terms.toString();
    }

    /** Its rules after its {@link #terms}, a sentence or a few to a line. */
    public static List<String> lines(CombatPower power) {
        Voice own = voiceOf(power);
        String effect = effectOf(power);
        boolean isForSeveral = !power.isRolled()
                && (power.targeting().isArea() || power.targeting().most() > 1);
        boolean isShot = power.targeting().range() > 0 && power.isTagged("unprovoking");
        boolean isShared = power.uses() > 0 && !power.usesId().equals(power.id());
        return Stream.of(
                        Grammar.sentence(power.summary()),
                        line("Trigger: ", power.cue().map(CombatCue::text).orElse("")),
                        line(
                                "Only if ",
                                power.requirement().isAlways()
                                        ? ""
                                        : own.retell(power.requirement().text())),
                        power.origin()
                                .map(who -> line("Made by ", Grammar.one(who) + ", who is \"you\" here"))
                                .orElse(""),
                        line("First, ", told(power.before(), own)),
                        line(
                                power.isRolled() ? "Effect: " : "",
                                isForSeveral ? effect.replaceFirst(Voice.TARGET, "each target") : effect),
                        line(power.isRolled() ? "Afterwards, hit or miss, " : "Afterwards, ", told(power.after(), own)),
                        isShot ? "Aiming it grants no Opportunity." : "",
                        power.isTagged("ends-charge") ? "It can end a Charge." : "",
                        isShared
                                ? "It shares its uses with your other "
                                        + Grammar.title(power.usesId()).replaceFirst(" Power$", "") + " powers."
                                : "")
                .filter(line -> !line.isEmpty())
                .toList();
    }

    public static String effectOf(CombatPower power) {
        return power.targeting().isSelf() && power.cue().isPresent()
                ? Voice.calling(Voice.GIVER, Voice.YOU)
                        .retell(inAnswerTo(power.cue().get(), power.effect()))
                : told(power.effect(), voiceOf(power));
    }

    private static Voice voiceOf(CombatPower power) {
        Voice voice = power.cue().map(CardText::voiceIn).orElse(Voice.calling(Voice.GIVER, Voice.YOU));
        return (power.targeting().isSelf() && power.cue().isPresent() ? voice : voice.and(Voice.TARGET, Voice.TARGET))
                .and(Voice.GIVER, Voice.YOU);
    }

    private static String told(CombatEffect effect, Voice voice) {
        return effect.isNothing() && !effect.isWorded() ? "" : voice.retell(effect.text());
    }

    private static String line(String label, String text) {
        return text.isEmpty() ? "" : Grammar.sentence(label + text);
    }

    /** Names the parties to a moment as a player would. */
    private static Voice voiceIn(CombatCue cue) {
        boolean isByYou = cue.actor().equals(Optional.of(Who.YOU));
        boolean isOnYou = cue.subject().equals(Optional.of(Who.YOU));
        boolean isAttack = OF_AN_ATTACK.contains(cue.moment());
        boolean isBlow = cue.moment().contains("damage") && cue.subject().isPresent();
        String actor = isByYou ? Voice.YOU : isAttack || isBlow ? "the attacker" : "that creature";
        String subject = isOnYou ? Voice.YOU : isByYou || isAttack ? Voice.TARGET : "that creature";
        return Voice.calling(Voice.ACTOR, actor)
                .and(Voice.SUBJECT, subject)
                .and(Voice.TARGET, isByYou ? subject : actor);
    }

    public static String of(CombatCue cue) {
        String phrase = cue.actor().isEmpty() ? cue.phrase().replaceFirst(" (by|from) \\{}$", "") : cue.phrase();
        Optional<Who> leading = phrase.startsWith("[]") ? cue.subject() : cue.actor();
        String told = phrase.replaceAll("(\\w+)/(\\w+)", leading.equals(Optional.of(Who.YOU)) ? "$1" : "$2")
                .replace("{}", cue.actor().map(Grammar::one).orElse("a creature"))
                .replace("[]", cue.subject().map(Grammar::one).orElse("a creature"))
                // Where a creature is, is tested after its step.
                .replaceFirst("^(.+?) ((?:within|adjacent) .+) enters a square$", "$1 enters a square $2");
        return voiceIn(cue)
                .retell(Grammar.narrowed(told, cue.condition())
                        .replace(" an action on a roll of ", " an attack whose best roll is ")
                        .replaceFirst(" to attack a creature on a roll of ([\\d tor]*\\d)", " $1 on an attack")
                        .replaceFirst(" a die on a roll of ([\\d tor]*\\d)", " $1 on any other die")
                        .replaceFirst(" (has|have) attacked (.*) on a roll of 3 to 6", " $1 hit $2")
                        .replaceFirst(" gain(s?) (?=\\p{Lu}\\w+ed\\b|Prone)", " become$1 ")
                        .replaceFirst("from a power of you$", "from a power of your own")
                        .replaceFirst("^you come up in the order", "your count comes up"));
    }

    /** An effect as it reads after its cue. */
    public static String inAnswerTo(CombatCue cue, CombatEffect effect) {
        String averted = switch (cue.moment()) {
            case "would-hit" -> "the attack misses";
            case "would-damage", "about-to-damage", "would-take-opportunity", "opportunity" ->
                "the damage is prevented";
            case "entered", "leaving" -> Voice.ACTOR + " stops there";
            case "would-gain" -> Voice.SUBJECT + " avoids it";
            case "would-drop" -> Voice.SUBJECT + " stays at 1 HP";
            case "power-declared", "would-react" -> "the action is lost";
            case "would-benefit" -> "the benefit is lost";
            default -> CANCELLED;
        };
        return effect.isNothing() ? "" : voiceIn(cue).retell(effect.text().replace(CANCELLED, averted));
    }

    /** Those that do the same share a sentence. */
    public static Stream<String> of(List<CombatTrigger> triggers) {
        Map<List<String>, List<String>> cuesByOutcome = new LinkedHashMap<>();
        for (CombatTrigger trigger : triggers) {
            String effect = inAnswerTo(trigger.cue(), trigger.effect());
            if (!effect.isEmpty()) {
                String limit = trigger.limit() == CombatTrigger.Limit.NONE ? "" : Wording.words(trigger.limit()) + ", ";
                cuesByOutcome
                        .computeIfAbsent(
                                List.of(limit, trigger.isOptional() ? Grammar.optional(effect) : effect),
                                outcome -> new ArrayList<>())
                        .add(trigger.cue().text());
            }
        }
        return cuesByOutcome.entrySet().stream()
                .map(same -> same.getKey().get(0) + "when " + anyOf(same.getValue()) + ", "
                        + same.getKey().get(1));
    }

    private static String anyOf(List<String> cues) {
        return String.join(cues.stream().anyMatch(cue -> cue.contains(",")) ? ", or when " : " or ", cues);
    }

    public static String of(CombatFeature feature) {
        String expiry = told(feature.expiry(), Voice.calling(Voice.TARGET, Voice.CHOSEN));
        return Stream.concat(
                        feature.wording()
                                .map(words -> Stream.of(OwnWords.filled(words, feature)))
                                .orElseGet(() -> rules(feature)),
                        Stream.of(expiry.isEmpty() ? "" : "when this runs out, " + expiry))
                .filter(rule -> !rule.isEmpty())
                .distinct()
                .collect(joining(". "));
    }

    private static Stream<String> rules(CombatFeature feature) {
        return Streams.concat(
                feature.parts().stream().map(FeatureText::holding),
                feature.modifiers().stream().map(CombatModifier::text),
                of(feature.triggers()),
                feature.auras().stream()
                        .map(aura -> "for " + aura.on().text() + ": " + FeatureText.whileThere(aura.feature())),
                feature.powerChanges().stream().map(PowerChange::text),
                Stream.of(feature.powers())
                        .filter(powers -> !powers.isEmpty())
                        .map(powers -> "you can use "
                                + (isOnlyItsPower(feature)
                                        ? powers.get(0).text().replaceFirst("\\.$", "")
                                        : Grammar.either(Lists.transform(powers, CombatPower::name)))));
    }

    private static boolean isOnlyItsPower(CombatFeature feature) {
        return feature.powers().size() == 1
                && feature.modifiers().isEmpty()
                && feature.triggers().isEmpty()
                && feature.expiry().isNothing();
    }

    /** As its giver would say it, who may be its holder too. */
    public static String of(Lasting lasting, boolean isOwn) {
        Voice voice = isOwn ? Voice.calling(Voice.CHOSEN, Voice.TARGET) : Voice.ofGiver();
        List<String> until = new ArrayList<>();
        if (lasting.clock() != Lasting.Clock.NONE) {
            int turns = lasting.turns();
            String which = turns == 0 ? " turn" : turns == 1 ? " next turn" : " " + ordinal(turns) + " turn from now";
            String boundary = "the " + Wording.words(lasting.clock()).replace(" turn", which);
            until.add(isOwn ? boundary.replace(" its ", " your ") : boundary);
        }
        lasting.endingCues().stream()
                .filter(cue -> lasting.endingCues().stream().noneMatch(other -> isRollOf(cue, other)))
                .forEach(cue -> until.add(voice.retell(cue.text()
                        .replaceFirst("^a creature (rolls to attack|attacks) you$", "the next attack on you")
                        .replaceFirst("^you (roll to )?attack a creature$", "your next attack"))));
        lasting.endingAction()
                .ifPresent(action -> until.add(voice.retell("you spend " + Grammar.article(action + " to end it"))));
        List<String> ends = new ArrayList<>();
        if (!until.isEmpty()) {
            ends.add("until " + String.join(" or until ", until));
        }
        if (lasting.isMaintained()) {
            ends.add(voice.retell("while the giver is in the fight"));
        }
        if (!Grammar.tests(lasting.condition()).isEmpty()) {
            ends.add("while " + voice.retell(lasting.condition().text()));
        }
        if (lasting.endsOnSave()) {
            ends.add("save ends");
        }
        if (lasting.endsOnEscape()) {
            ends.add("escape ends");
        }
        return ends.isEmpty() ? "for the encounter" : String.join(", ", ends);
    }

    /** Whether a cue is the roll of the attack that another names, and so goes without saying. */
    private static boolean isRollOf(CombatCue roll, CombatCue attack) {
        return roll.moment().equals(Cues.ATTACK_ROLLED.moment())
                && attack.moment().equals(Cues.ATTACK_DECLARED.moment())
                && roll.actor().equals(attack.actor())
                && roll.subject().equals(attack.subject());
    }

    /** As it is told of its holder, with the giver by this name. */
    public static String onSheet(Lasting lasting, String giver) {
        return Voice.calling(Voice.YOU, giver).retell(lasting.text());
    }

    /** To follow what lasts: " until the end of your next turn", or " (save ends)". */
    public static String after(Lasting lasting, boolean isOwn) {
        String text = of(lasting, isOwn);
        return " "
                + text.replaceFirst("(^|, )((save|escape) ends(, escape ends)?)$", " ($2)")
                        .strip();
    }

    private static String ordinal(int number) {
        int last = number % 100 / 10 == 1 ? 0 : number % 10;
        return number + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
    }
}
