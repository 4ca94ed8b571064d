package org.tabletoprules.l5k.hunters;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.core.game.Policy;

class SearchedHuntTest {
    private static final HuntCharacter JOE = HuntCharacter.hunter("Joe", 4, 3, 2)
            .withSkill("Firearms", 3)
            .armedWith(HuntGear.SHOTGUN)
            .withWillpower(1);
    private static final HuntCharacter BRUTE = HuntCharacter.vampire("Brute", 6, 3, 2);

    @Test
    void aSearchPlaysBothSidesOfAFight() {
        assertThat(Playthrough.seeded(HuntFight.of(JOE, BRUTE), 1)
                        .playedBy(Policy.searching(200))
                        .game()
                        .ending())
                .isPresent();
    }

    @Test
    void aSearchPlaysAContest() {
        assertThat(Playthrough.seeded(HuntContest.between(JOE, BRUTE, HuntTrait.BODY), 1)
                        .playedBy(Policy.searching(200))
                        .game()
                        .ending())
                .isPresent();
    }
}
