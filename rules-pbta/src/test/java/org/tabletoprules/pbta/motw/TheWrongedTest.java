package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tabletoprules.pbta.MoveEffects.heal;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.motw.HunterMoves.INVESTIGATE_A_MYSTERY;
import static org.tabletoprules.pbta.motw.HunterMoves.KICK_SOME_ASS;
import static org.tabletoprules.pbta.motw.HunterMoves.PROTECT_SOMEONE;
import static org.tabletoprules.pbta.motw.HunterMoves.USE_MAGIC;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.Hunters.beast;
import static org.tabletoprules.pbta.motw.Hunters.hunter;
import static org.tabletoprules.pbta.motw.MotwNames.DEAD;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.MotwNames.UNSTABLE;
import static org.tabletoprules.pbta.motw.Trials.BITE_ANN;
import static org.tabletoprules.pbta.motw.Trials.BITE_BOB;
import static org.tabletoprules.pbta.motw.Trials.annTaking;
import static org.tabletoprules.pbta.motw.Trials.call;
import static org.tabletoprules.pbta.motw.Trials.draft;
import static org.tabletoprules.pbta.motw.Trials.levelled;
import static org.tabletoprules.pbta.motw.Trials.wounded;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.PbtaMove;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class TheWrongedTest {
    private static final MoveCall KICK = call(KICK_SOME_ASS).at("Beast");

    /** Tough +2, and hunts vampires. */
    private static PbtaSheet wronged() {
        return draft(TheWronged.PLAYBOOK)
                .pick(
                        "Vampire",
                        "Sibling",
                        "Slow",
                        "Specialist weapon",
                        "9mm",
                        "Big knife",
                        "Tools Matter",
                        "Safety First")
                .sheet();
    }

    private static Scenario facing(PbtaSheet ann, String breed) {
        return Scenario.at(Hunters.GAME, ann, beast().withTrait("breed", breed));
    }

    @Test
    void preyAndTheSignatureWeaponEachGiveOne() {
        assertThat(facing(wronged(), "Ghoul").modifier(KICK.using("9mm"))).isEqualTo(2);
        assertThat(facing(wronged(), "Ghoul").modifier(KICK.using("Specialist weapon")))
                .isEqualTo(3);
        assertThat(facing(wronged(), "Vampire").modifier(KICK.using("Specialist weapon")))
                .isEqualTo(4);
        assertThat(facing(levelled(wronged(), "New prey", "Ghoul"), "Ghoul").modifier(KICK.using("9mm")))
                .isEqualTo(3);
        assertThat(annWith(TheWronged.I_KNOW_MY_PREY).modifier("Ann", INVESTIGATE_A_MYSTERY, "hunting my prey"))
                .isEqualTo(1);
        assertThat(annTaking(TheWronged.TOOLS_MATTER, "Pistol").modifier(KICK.using("Pistol")))
                .isEqualTo(1);
    }

    @Test
    void theSpecialistWeaponDealsFourToPreyAndOneToOthers() {
        assertThat(Stream.of("Vampire", "Ghoul")
                        .map(breed -> facing(wronged(), breed)
                                .play(call(MotwHarm.ATTACK).using("Specialist weapon"))
                                .marks("Beast", HARM)))
                .containsExactly(4, 1);
    }

    @Test
    void safetyFirstAddsToWornArmour() {
        assertThat(facing(wronged(), "Ghoul").play(BITE_ANN).marks("Ann", HARM)).isEqualTo(1);
    }

    @Test
    void aBerserkerDiesOnlyWhenTheFightEnds() {
        Scenario mauled =
                annWith(TheWronged.BERSERK).play(BITE_ANN).play(BITE_ANN).play(BITE_ANN);
        assertThat(mauled.marks("Ann", HARM)).isEqualTo(9);
        assertThat(mauled.sheet("Ann").isInPlay()).isTrue();
        assertThat(mauled.offers(BITE_ANN, "Fall down")).isFalse();
        assertThat(mauled.play(TableEdits.END_FIGHT).sheet("Ann").is(DEAD)).isTrue();
        assertThat(mauled.apply("Ann", heal(SELF, 2))
                        .play(TableEdits.END_SCENE)
                        .sheet("Ann")
                        .isInPlay())
                .isTrue();
    }

    @Test
    void neverAgainProtectsWithoutDiceOrMercy() {
        Scenario ann = annWith(TheWronged.NEVER_AGAIN);
        Scenario after = ann.play(BITE_BOB, "Ann: Protect Someone", "NEVER AGAIN", "Harm the enemy");
        assertThat(Stream.of("Ann", "Bob", "Beast").map(name -> after.marks(name, HARM)))
                .containsExactly(3, 0, 2);
        assertThat(ann.offers(BITE_BOB, "Ann: Protect Someone", "NEVER AGAIN", "Suffer little harm"))
                .isFalse();
        assertThat(ann.offers(call(PROTECT_SOMEONE), "NEVER AGAIN")).isFalse();
    }

    @Test
    void beingHurtGivesOneUntilTheFightEnds() {
        Scenario hurt = annWith(TheWronged.WHAT_DOES_NOT_KILL_ME).play(BITE_ANN).play(BITE_ANN);
        assertThat(hurt.modifier(KICK)).isEqualTo(1);
        assertThat(hurt.play(TableEdits.END_FIGHT).modifier(KICK)).isZero();
    }

    @Test
    void surgeryAddsToFirstAidAtAPrice() {
        PbtaMove move = TheWronged.DIY_SURGERY;
        Scenario weak = wounded("Bob", move).rolling(7);
        Scenario strong = wounded("Bob", move).rolling(10).play("Ann", move);
        Scenario shaken = weak.play("Ann", move, "Shaken");
        Scenario reopened = weak.play("Ann", move, "It will reopen").spend("Keeper", "Reopen the wound");
        Scenario patched = weak.play("Ann", move, "Badly patched");
        assertThat(Stream.of(strong, shaken, reopened, patched).map(after -> after.marks("Bob", HARM)))
                .containsExactly(3, 4, 5, 3);
        assertThat(Stream.of(strong, shaken, reopened, patched)
                        .map(after -> after.sheet("Bob").is(UNSTABLE)))
                .containsExactly(false, false, true, false);
        assertThat(shaken.modifier("Bob", USE_MAGIC)).isEqualTo(-1);
        assertThat(patched.modifier("Bob", USE_MAGIC)).isEqualTo(-1);
        assertThat(patched.play("Keeper", MotwHarm.TREATMENT).modifier("Bob", USE_MAGIC))
                .isZero();
    }

    @Test
    void theSampleThreatsAreOfTheirBreeds() {
        assertThat(Stream.of("Vampire", "Werewolf", "Ghost")
                        .map(prey -> Stream.of(MotwThreats.VAMPIRE, MotwThreats.WEREWOLF, MotwThreats.MARIE)
                                .map(threat -> Scenario.at(threat.renamed("Beast")
                                                .addTo(Hunters.GAME.table(
                                                        Hunters.hunter("Ann", TheWronged.I_KNOW_MY_PREY)
                                                                .withTrait("prey", prey))))
                                        .modifier(KICK))
                                .toList()))
                .containsExactly(List.of(1, 0, 0), List.of(0, 1, 0), List.of(0, 0, 1));
    }

    @Test
    void preyThatYouHaveNotRecognisedGivesNoBonus() {
        assertThat(facing(wronged(), "Vampire").modifier(KICK.using("9mm").given("unaware of its breed")))
                .isEqualTo(2);
    }

    @Test
    void spentHoldIsToldWithTheMovesOwnSpelling() {
        Scenario patched = annWith(TheWronged.DIY_SURGERY)
                .play(BITE_ANN)
                .rolling(7)
                .play("Ann", TheWronged.DIY_SURGERY, "It will reopen");
        assertThat(patched.spend("Keeper", "Reopen the wound").narration()).contains("no hold left from DIY Surgery");
    }

    @Test
    void aBadPatchCanBeRedoneWithNoHarmLeft() {
        Scenario patched = annWith(TheWronged.DIY_SURGERY)
                .play(BITE_ANN)
                .apply("Ann", heal(SELF, 1))
                .rolling(7)
                .play("Ann", TheWronged.DIY_SURGERY, "Badly patched");
        assertThat(patched.marks("Ann", HARM)).isZero();
        assertThat(patched.modifier("Ann", USE_MAGIC)).isEqualTo(-1);
        assertThat(patched.spend("Ann", "Have the bad patch redone").modifier("Ann", USE_MAGIC))
                .isZero();
    }

    @Test
    void theSpecialistWeaponKeepsItsRatingWhenYouHelpOrProtect() {
        Scenario vampire = Scenario.at(facing(wronged(), "Vampire").table().with(Hunters.hunter("Bob")));
        Scenario ghoul = Scenario.at(vampire.table().with(beast().withTrait("breed", "Ghoul")));
        MoveCall shot = MoveCall.of("Bob", KICK_SOME_ASS).at("Beast");

        assertThat(Stream.of(vampire, ghoul)
                        .map(scene -> scene.rolling(7, 10)
                                .play(shot, "Ann: Help Out", "Add the helper's weapon", "Specialist weapon")
                                .marks("Beast", HARM)))
                .containsExactly(2 + 4, 2 + 1);
        assertThat(vampire.rolling(8)
                        .play(BITE_BOB, "Ann: Protect Someone", "Harm the enemy", "Specialist weapon")
                        .marks("Beast", HARM))
                .isEqualTo(4);
    }

    @Test
    void neverAgainBindsOnlyTheProtectionThatItIsUsedFor() {
        MoveCall breath = MoveCall.of("Beast", MotwHarm.ATTACK).at("Bob", "Cat").using("Breath (4-harm close area)");
        Scenario after = Scenario.at(annWith(TheWronged.NEVER_AGAIN).table().with(Hunters.hunter("Cat")))
                .rolling(10)
                .play(
                        breath,
                        "Bob",
                        "Bob",
                        "Cat",
                        "Cat",
                        "Ann: Protect Someone",
                        "NEVER AGAIN",
                        "Hold the enemy back",
                        "Ann: Protect Someone",
                        "Suffer little harm");

        assertThat(after.marks("Ann", HARM)).isEqualTo(2 + 1);
    }

    @Test
    void huntingYourPreyDoesNotTurnTheSpecialistWeaponOnAnotherBreed() {
        MoveCall stab = call(MotwHarm.ATTACK).using("Specialist weapon").given("hunting my prey");

        assertThat(facing(wronged(), "Ghoul").play(stab).marks("Beast", HARM)).isEqualTo(1);
        assertThat(Scenario.at(Hunters.GAME, wronged(), beast()).play(stab).marks("Beast", HARM))
                .isEqualTo(4);
    }

    @Test
    void whoeverAVampireHasTurnedIsPrey() {
        MoveCall bite = MoveCall.of("Vampire", MotwHarm.ATTACK).at("Beast").using("Bite");
        Scenario turned = Scenario.at(MotwThreats.VAMPIRE.addTo(Hunters.GAME.table(wronged(), beast())))
                .play(bite)
                .play(bite)
                .play(bite);

        assertThat(turned.modifier(KICK.using("9mm"))).isEqualTo(2 + 1);
    }

    @Test
    void toHealYourPreyIsNotToHuntIt() {
        Scenario now = Scenario.at(Hunters.GAME, wronged().withStat("Cool", 0), beast().withTrait("breed", "Vampire"));
        for (PbtaMove care : List.of(TheWronged.DIY_SURGERY, TheProfessional.MEDIC, TheDivine.LAY_ON_HANDS)) {
            assertThat(now.modifier(call(care).at("Beast").given("heals like a person")))
                    .isZero();
        }
    }

    @Test
    void helpAgainstYourPreyTakesTheFact() {
        assertThat(annWith(TheWronged.I_KNOW_MY_PREY)
                        .modifier(call(HunterMoves.HELP_OUT).at("Bob").given("hunting my prey")))
                .isEqualTo(1);
    }

    @Test
    void helpWithARollToFightYourPreyNeedsNoFact() {
        PbtaSheet ann = hunter("Ann", TheWronged.I_KNOW_MY_PREY).withTrait("prey", "Vampire");
        MoveCall kick = MoveCall.of("Bob", HunterMoves.KICK_SOME_ASS).at("Beast");
        // Ann's 6 helps only with the +1.
        assertThat(Stream.of("Vampire", "Ghoul")
                        .map(breed -> Scenario.at(Hunters.GAME, ann, hunter("Bob"), beast().withTrait("breed", breed))
                                .rolling(6, 6)
                                .play(kick, "Help Out")
                                .marks("Beast", HARM)))
                .containsExactly(2, 0);
    }

    @Test
    void aWoundReopensOnlyOnItsPatient() {
        Scenario patched =
                wounded("Bob", TheWronged.DIY_SURGERY).rolling(7).play("Ann", TheWronged.DIY_SURGERY, "It will reopen");
        assertThat(patched.refusal(MoveCall.of("Keeper", "Reopen the wound").at("Ann")))
                .contains("is not held over Ann");
    }
}
