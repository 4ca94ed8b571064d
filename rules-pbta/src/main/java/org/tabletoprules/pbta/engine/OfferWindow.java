package org.tabletoprules.pbta.engine;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tabletoprules.core.game.ChoiceOption;
import org.tabletoprules.pbta.MoveMoment;

/**
 * A pause in a roll or in harm, for those who have something to offer. Others are listed first and may pass; the owner
 * closes it at any time.
 *
 * @param taken a sheet's name and an option's id for each offer that cannot be taken again
 */
public record OfferWindow(ImmutableSet<List<String>> taken, ImmutableSet<String> passed) {
    public static final OfferWindow OPEN = new OfferWindow(ImmutableSet.of(), ImmutableSet.of());
    static final ChoiceOption ACCEPT = ChoiceOption.of("accept", "Accept");

    static final ImmutableMap<Topic, MoveMoment> OWN_MOMENTS = ImmutableMap.of(
            Topic.BEFORE_ROLL,
            MoveMoment.YOU_WILL_ROLL,
            Topic.AFTER_ROLL,
            MoveMoment.YOU_ROLLED,
            Topic.DEALING_HARM,
            MoveMoment.YOU_DEAL_HARM,
            Topic.FACING_HARM,
            MoveMoment.YOU_FACE_HARM);

    /** Where the other sheets have a say too. */
    static final ImmutableMap<Topic, MoveMoment> OTHERS_MOMENTS = ImmutableMap.of(
            Topic.AFTER_ROLL, MoveMoment.ANOTHER_ROLLED, Topic.FACING_HARM, MoveMoment.ANOTHER_FACES_HARM);

    /** What is in question. Its owner is the self of its scope. */
    interface Subject extends Frame {
        OfferWindow window();

        Subject withWindow(OfferWindow window);

        Topic topic();

        /** The owner's scope, with the amount as it stands. */
        Scope standing(Board board);

        String prompt(Board board);

        /** Whom one who steps in is up against. */
        default String foe(Board board) {
            return scope().foe();
        }

        @Override
        default List<Question> questions(Board board) {
            return window().questions(this, board);
        }

        @Override
        default void answer(Run run, Question question, List<String> picks) {
            window().answer(this, run, question.decider(), picks.get(0));
        }
    }

    private List<OpenOffer> offers(Subject subject, Board board, Scope standing, String name) {
        Optional<MoveMoment> moment =
                Optional.ofNullable((name.equals(standing.self()) ? OWN_MOMENTS : OTHERS_MOMENTS).get(subject.topic()));
        if (moment.isEmpty()
                || passed.contains(name)
                || !board.sheet(name).isInPlay()
                || !Secrets.mayList(board, name, standing.self())) {
            return List.of();
        }
        Scope seen =
                name.equals(standing.self()) ? standing : standing.seenBy(name).withFoe(subject.foe(board));
        return OpenOffer.at(moment, board, seen).stream()
                .filter(offer -> !taken.contains(List.of(name, offer.option().id()))
                        && offer.whyBarred(board).isEmpty())
                .toList();
    }

    List<Question> questions(Subject subject, Board board) {
        Scope standing = subject.standing(board);
        List<Question> questions = new ArrayList<>();
        for (String name : board.sheets().keySet()) {
            List<OpenOffer> offers = name.equals(standing.self()) ? List.of() : offers(subject, board, standing, name);
            if (!offers.isEmpty()) {
                questions.add(question(subject, board, name, offers).optional());
            }
        }
        List<OpenOffer> own = offers(subject, board, standing, standing.self());
        if (!own.isEmpty() || !questions.isEmpty()) {
            questions.add(question(subject, board, standing.self(), own));
        }
        return questions;
    }

    private static Question question(Subject subject, Board board, String name, List<OpenOffer> offers) {
        List<ChoiceOption> options = new ArrayList<>(List.of(ACCEPT));
        offers.forEach(offer -> options.add(offer.option().listed()));
        String owner = subject.scope().self();
        String title = Secrets.isPlayers(board, name) && !Secrets.isPlayers(board, owner)
                ? owner + (subject.topic() == Topic.FACING_HARM ? " faces harm" : " has rolled")
                : subject.prompt(board);
        return Question.of(subject.topic(), name, title, options, 1, 1);
    }

    private void answer(Subject subject, Run run, String name, String pick) {
        if (!pick.equals(ACCEPT.id())) {
            OpenOffer offer = offers(subject, run.board(), subject.standing(run.board()), name).stream()
                    .filter(each -> each.option().id().equals(pick))
                    .findFirst()
                    .orElseThrow();
            boolean repeats = offer.option().repeats() || offer.offer().isCounted();
            run.push(subject.withWindow(repeats ? new OfferWindow(taken, ImmutableSet.of()) : after(name, pick)));
            offer.take(run);
        } else if (name.equals(subject.scope().self())) {
            subject.proceed(run);
        } else {
            run.push(subject.withWindow(new OfferWindow(taken, plus(passed, name))));
        }
    }

    /** Once someone has acted, those who passed may think again. */
    public OfferWindow after(String name, String option) {
        return new OfferWindow(plus(taken, List.of(name, option)), ImmutableSet.of());
    }

    private static <T> ImmutableSet<T> plus(Set<T> items, T item) {
        return ImmutableSet.<T>builder().addAll(items).add(item).build();
    }
}
