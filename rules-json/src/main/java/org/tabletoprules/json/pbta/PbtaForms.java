package org.tabletoprules.json.pbta;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static org.tabletoprules.json.pbta.PbtaWords.CONDITION;
import static org.tabletoprules.json.pbta.PbtaWords.EFFECT;
import static org.tabletoprules.json.pbta.PbtaWords.MOMENT;
import static org.tabletoprules.json.pbta.PbtaWords.RULE;
import static org.tabletoprules.json.shape.Forms.form;
import static org.tabletoprules.json.shape.Key.*;
import static org.tabletoprules.json.shape.Scalars.*;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.core.words.WordType;
import org.tabletoprules.json.core.RollForms;
import org.tabletoprules.json.shape.Form;
import org.tabletoprules.json.shape.Key;
import org.tabletoprules.json.shape.Shape;
import org.tabletoprules.json.shape.Shapes;
import org.tabletoprules.json.text.Node;
import org.tabletoprules.pbta.LastingRule;
import org.tabletoprules.pbta.MoveBand;
import org.tabletoprules.pbta.MoveDice;
import org.tabletoprules.pbta.MoveEffect;
import org.tabletoprules.pbta.MoveTier;
import org.tabletoprules.pbta.MoveTiers;
import org.tabletoprules.pbta.MoveWord;
import org.tabletoprules.pbta.PbtaGame;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTrack;

/** PbtA content: moves, playbooks, sheets and whole games. */
public final class PbtaForms {
    static final Shapes PARTS = Shapes.later(PbtaForms::parts);

    private static final Form<MoveBand, MoveBand> BAND = PARTS.record(MoveBand.class, "pbta.band", "tiers");

    static final Form<PbtaMove, PbtaMove> FULL_MOVE = form(PbtaMove.class, "pbta.move")
            .from("name", PbtaMove::named)
            .with("id", TEXT, PbtaMove::id, PbtaMove::identifiedBy)
            .showingAny("ref", TEXT, PbtaContent.MOVES::idOf)
            .each("formerIds", TEXT, PbtaMove::formerIds, PbtaMove::formerly)
            .text("summary", PbtaMove::summary, PbtaMove::describedAs)
            .text("trigger", PbtaMove::trigger, PbtaMove::triggeredBy)
            .maybe("roll", PbtaWords.ROLL, PbtaMove::roll, PbtaMove::rolling)
            .maybe("target", CONDITION, move -> move.target().filter(legal -> move.needsTarget()), PbtaMove::targeting)
            .maybe(
                    "mayTarget",
                    CONDITION,
                    move -> move.target().filter(legal -> !move.needsTarget()),
                    PbtaMove::mayTarget)
            .with("mostTargets?")
            .flag("usesWeapon", PbtaMove::usesWeapon, PbtaMove::usingWeapon)
            .flag("automatic", PbtaMove::isAutomatic, PbtaMove::automatic)
            .maybe("onceUntil", MOMENT, PbtaMove::oncePer, PbtaMove::onceUntil)
            .each("requirements", CONDITION, PbtaMove::requirements, PbtaMove::requiring)
            .each("effects", EFFECT, PbtaMove::effects, PbtaMove::doing)
            .each("results", BAND, PbtaMove::bands, (move, band) -> move.on(band.tiers(), array(band.effects())))
            .with(band("onAnyResult", PbtaMove::onAnyResult), adding(PbtaMove::onAnyResult))
            .with(band("onHit", PbtaMove::onHit), adding(PbtaMove::onHit))
            .with(band("onStrongHit", PbtaMove::onStrongHit), adding(PbtaMove::onStrongHit))
            .with(band("onAdvancedHit", PbtaMove::onAdvancedHit), adding(PbtaMove::onAdvancedHit))
            .with(band("onWeakHit", PbtaMove::onWeakHit), adding(PbtaMove::onWeakHit))
            .with(band("onMiss", PbtaMove::onMiss), adding(PbtaMove::onMiss))
            .each("rules", RULE, PbtaMove::rules, PbtaMove::granting)
            .each("whenTaken", EFFECT, PbtaMove::whenTaken, PbtaMove::onTaking)
            .showing("text", TEXT, PbtaMove::rulesText);

    static final Shape<PbtaMove> MOVE = FULL_MOVE.orId(PbtaContent.MOVES);

    static final Form<PbtaTrack, PbtaTrack> TRACK = form(PbtaTrack.class, "pbta.track")
            .mainly("size")
            .from(
                    "name",
                    "steps?",
                    (String name, List<String> steps) ->
                            steps.isEmpty() ? PbtaTrack.ofCounter(name) : PbtaTrack.ofClock(name, steps))
            .with("size", INT, PbtaTrack::size, PbtaTrack::resized)
            .flag("overflows", PbtaTrack::overflows, PbtaTrack::overflowing)
            .with("marks")
            .flag("secret", PbtaTrack::isSecret, PbtaTrack::inSecret)
            .each(
                    "onFull",
                    EFFECT,
                    PbtaTrack::whenFull,
                    (track, effect) -> track.withWhenFull(Iterables.concat(track.whenFull(), List.of(effect))));

    static final Form<LastingRule, LastingRule> LASTING = PARTS.form(LastingRule.class, "pbta.lasting-rule")
            .from("source", "rule", "bound?", LastingRule::new)
            .showing("text", TEXT, LastingRule::toString);

    static final Form<PbtaSheet, PbtaSheet> SHEET = PARTS.form(PbtaSheet.class, "pbta.sheet")
            .from("name", PbtaSheet::named)
            .text("summary", PbtaSheet::summary, PbtaSheet::describedAs)
            .maybe("player", TEXT, PbtaSheet::player, PbtaSheet::playedBy)
            .text("playbook", PbtaSheet::playbook, PbtaSheet::following)
            .entries("stats", INT, PbtaSheet::stats, PbtaSheet::withStat)
            .each("tracks", TRACK, sheet -> sheet.tracks().values(), PbtaForms::plusTrack)
            .each("moves", TEXT, PbtaSheet::moves, PbtaSheet::withMove)
            .with(
                    key("gear", PbtaWords.gearList(true), PbtaSheet::gear, ImmutableList.of()),
                    eachBy(PbtaSheet::withGear))
            .entries("traits", TEXT.list(), PbtaSheet::traits, PbtaSheet::withTrait)
            .with("lasting?");

    private static final Shape<MoveDice> DICE = form(MoveDice.class, "pbta.deck")
            .from("cards", "hand", MoveDice::ofCards)
            .orScalar(RollForms.NOTATION, MoveDice::of, MoveDice::dice);

    private static final Form<MoveTiers, MoveTiers> TIERS = form(MoveTiers.class, "pbta.tiers")
            .from(
                    number("weakHit", MoveTiers::weakHit),
                    number("strongHit", MoveTiers::strongHit),
                    optional("advancedHit", INT, tiers -> Optional.of(tiers.advancedHit())),
                    flag("alwaysAdvanced", MoveTiers::isAlwaysAdvanced),
                    (weak, strong, advanced, always) -> {
                        MoveTiers plain = MoveTiers.of(weak, strong);
                        MoveTiers tiers = advanced.map(plain::withAdvancedHit).orElse(plain);
                        return always ? tiers.alwaysAdvanced() : tiers;
                    });

    static final Form<PbtaGame, PbtaGame> FULL_GAME = PARTS.form(PbtaGame.class, "pbta.game")
            .from(
                    text("name", PbtaGame::name),
                    key("stats", NAMES, PbtaGame::stats, ImmutableList.of()),
                    optional("extends", Shape.later(() -> PbtaForms.GAME), game -> Optional.empty()),
                    PbtaForms::game)
            .showingAny("ref", TEXT, PbtaContent.GAMES::idOf)
            .text("summary", PbtaGame::summary, PbtaGame::describedAs)
            .accepting("withoutMoves", TEXT.list(), eachBy(PbtaGame::withoutMove))
            .with("lowestStat", INT, PbtaGame::lowestStat, (game, low) -> game.withStatRange(low, game.highestStat()))
            .with("highestStat", INT, PbtaGame::highestStat, (game, top) -> game.withStatRange(game.lowestStat(), top))
            .with("dice", "tiers", "harmTrack", "uniquePlaybooks", "blankSheet", "sharedSheet")
            .with(tracks("blankSheet", "tracks", PbtaGame::blankSheet), eachBy(PbtaGame::withTrack))
            .with(tracks("sharedSheet", "sharedTracks", PbtaGame::sharedSheet), eachBy(PbtaGame::withSharedTrack))
            .each(
                    "onEveryMiss",
                    EFFECT,
                    PbtaGame::everyMiss,
                    (game, effect) -> game.withEveryMiss(Iterables.concat(game.everyMiss(), List.of(effect))))
            .each("creation", EFFECT, PbtaGame::creation, PbtaGame::onCreation)
            .each("basicMoves", MOVE, PbtaGame::basicMoves, PbtaGame::plusBasicMoves)
            .each("commonMoves", MOVE, PbtaGame::commonMoves, PbtaGame::plusCommonMoves)
            .each("masterMoves", MOVE, PbtaGame::masterMoves, PbtaGame::plusMasterMoves)
            .each("extraMoves", MOVE, PbtaGame::extraMoves, PbtaGame::plusExtraMoves)
            .each(
                    "playbooks",
                    Shape.later(() -> PlaybookForms.PLAYBOOK),
                    game -> game.playbooks().toList(),
                    PbtaGame::withPlaybook)
            .accepting("changedMoves", MOVE.shortList(), eachBy(PbtaForms::changed))
            .each("names", TEXT, PbtaGame::declaredNames, PbtaGame::declaring)
            .assumingThroughout(game -> PbtaWords.rolling(game.dice()))
            .finishing(PbtaForms::declaringDroppedMoves);

    public static final Shape<PbtaGame> GAME = FULL_GAME.orId(PbtaContent.GAMES);

    private PbtaForms() {}

    private static Shapes parts() {
        return PbtaWords.arguments()
                .and(TRACK, LASTING, SHEET, TIERS)
                .and(MoveDice.class, DICE)
                .and(PbtaMove.class, MOVE)
                .and(PbtaGame.class, GAME);
    }

    /** A short way to say the band that this call adds. */
    private static Key<PbtaMove, ImmutableList<MoveEffect>> band(
            String name, BiFunction<PbtaMove, MoveEffect[], PbtaMove> add) {
        Set<MoveTier> tiers = tiersOf(add);
        return Key.insteadOf(
                "results",
                name,
                EFFECT.list(),
                move -> move.bands().stream()
                        .filter(band -> band.tiers().equals(tiers))
                        .findFirst()
                        .map(MoveBand::effects));
    }

    /** A file may give a result both in its list and by its own key. */
    private static BiFunction<PbtaMove, ImmutableList<MoveEffect>, PbtaMove> adding(
            BiFunction<PbtaMove, MoveEffect[], PbtaMove> add) {
        return (move, effects) -> move.on(tiersOf(add), array(effects));
    }

    private static Set<MoveTier> tiersOf(BiFunction<PbtaMove, MoveEffect[], PbtaMove> add) {
        return add.apply(PbtaMove.named("Move").rolling("Stat"), new MoveEffect[0])
                .bands()
                .get(0)
                .tiers();
    }

    /** A short way to say a game's sheet, if tracks are all that it has. */
    private static Key<PbtaGame, ImmutableList<PbtaTrack>> tracks(
            String stored, String name, Function<PbtaGame, PbtaSheet> sheet) {
        return Key.insteadOf(stored, name, TRACK.shortList(), game -> {
            PbtaSheet own = sheet.apply(game);
            PbtaSheet blank = sheet.apply(PbtaGame.named("Game"));
            return Optional.of(own.tracks().values().asList())
                    .filter(tracks -> !tracks.isEmpty()
                            && folded(blank, tracks, PbtaSheet::withTrack).equals(own));
        });
    }

    private static MoveEffect[] array(List<MoveEffect> effects) {
        return effects.toArray(MoveEffect[]::new);
    }

    static <T, V> BiFunction<T, ImmutableList<V>, T> eachBy(BiFunction<T, V, T> change) {
        return (start, items) -> folded(start, items, change);
    }

    static <T, V> T folded(T start, List<V> changes, BiFunction<T, V, T> change) {
        T changed = start;
        for (V each : changes) {
            changed = change.apply(changed, each);
        }
        return changed;
    }

    /** A hack may have dropped one of the library's moves that its others still name. */
    private static PbtaGame declaringDroppedMoves(PbtaGame game) {
        Set<String> builtIn = PbtaContent.MOVES.all().stream().map(PbtaMove::id).collect(toImmutableSet());
        Stream<MoveWord> ofPlaybooks = game.playbooks().stream().flatMap(book -> book.words().stream());
        Set<String> own = game.moves().stream().map(PbtaMove::id).collect(toImmutableSet());
        return game.declaring(Stream.concat(game.moves().stream().flatMap(move -> move.words().stream()), ofPlaybooks)
                .flatMap(word -> WordType.namesIn(word, "move"))
                .filter(id -> builtIn.contains(id) && !own.contains(id))
                .toArray(String[]::new));
    }

    private static PbtaGame changed(PbtaGame game, PbtaMove move) {
        return game.withMove(move.identifiedBy(game.move(move.id()).id()));
    }

    private static PbtaGame game(String name, List<String> stats, Optional<PbtaGame> base) {
        if (base.isPresent() && !stats.isEmpty()) {
            throw new RulesException("a game that extends another has that game's stats; leave stats out");
        }
        return base.map(game -> game.renamed(name)).orElseGet(() -> PbtaGame.named(name, stats.toArray(String[]::new)));
    }

    private static PbtaSheet plusTrack(PbtaSheet sheet, PbtaTrack track) {
        if (sheet.tracks().containsKey(track.id())) {
            throw new RulesException("the track " + Node.quoted(track.name()) + " is listed twice");
        }
        return sheet.withTrack(track);
    }
}
