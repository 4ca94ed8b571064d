package org.tabletoprules.pbta.motw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tabletoprules.pbta.MoveEffects.harm;
import static org.tabletoprules.pbta.MoveRole.SELF;
import static org.tabletoprules.pbta.SheetEffects.gain;
import static org.tabletoprules.pbta.motw.HunterMoves.ACT_UNDER_PRESSURE;
import static org.tabletoprules.pbta.motw.HunterMoves.INVESTIGATE_A_MYSTERY;
import static org.tabletoprules.pbta.motw.HunterMoves.KICK_SOME_ASS;
import static org.tabletoprules.pbta.motw.HunterMoves.MANIPULATE_SOMEONE;
import static org.tabletoprules.pbta.motw.HunterMoves.READ_A_BAD_SITUATION;
import static org.tabletoprules.pbta.motw.HunterMoves.USE_MAGIC;
import static org.tabletoprules.pbta.motw.Hunters.annWith;
import static org.tabletoprules.pbta.motw.Hunters.beast;
import static org.tabletoprules.pbta.motw.Hunters.hunter;
import static org.tabletoprules.pbta.motw.MotwNames.EXPERIENCE;
import static org.tabletoprules.pbta.motw.MotwNames.HARM;
import static org.tabletoprules.pbta.motw.MotwNames.OUT_OF_REACH;
import static org.tabletoprules.pbta.motw.Trials.BITE_ANN;
import static org.tabletoprules.pbta.motw.Trials.BITE_BOB;
import static org.tabletoprules.pbta.motw.Trials.annTaking;
import static org.tabletoprules.pbta.motw.Trials.call;
import static org.tabletoprules.pbta.motw.Trials.draft;
import static org.tabletoprules.pbta.motw.Trials.levelled;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tabletoprules.core.game.Playthrough;
import org.tabletoprules.pbta.MoveCall;
import org.tabletoprules.pbta.MoveRules;
import org.tabletoprules.pbta.PbtaDraft;
import org.tabletoprules.pbta.PbtaEvents.OptionPicked;
import org.tabletoprules.pbta.PbtaGear;
import org.tabletoprules.pbta.PbtaSheet;
import org.tabletoprules.pbta.PbtaTable;
import org.tabletoprules.pbta.SheetEffects;
import org.tabletoprules.pbta.TableEdits;
import org.tabletoprules.pbta.testing.Scenario;

class TheSpellSlingerTest {
    private static final PbtaDraft MAGIC = draft(TheSpellSlinger.PLAYBOOK).pick("Foci");

    /** Weird +2 and Tough 0, with no need of foci, and no moves that matter here. */
    private static PbtaSheet slinger(String... magic) {
        return MAGIC.pick(magic)
                .pick("Forensic Divination", "Third Eye", "Go Big or Go Home", "Ritual knife")
                .sheet();
    }

    private static Scenario at(PbtaSheet ann) {
        return Scenario.at(Hunters.GAME, ann, hunter("Bob"), beast());
    }

    private static MoveCall blast(String... facts) {
        return call(KICK_SOME_ASS)
                .at("Beast")
                .using("Blast")
                .given(OUT_OF_REACH)
                .given(facts);
    }

    @Test
    void eachBaseCombinesWithEachEffect() {
        PbtaSheet ann = slinger("Blast", "Wall", "Fire");
        PbtaSheet later = levelled(ann, "A combat magic pick", "Frost");
        assertThat(ann.gear().stream()
                        .filter(gear -> gear.hasTag("spell"))
                        .map(gear -> gear.name() + gear.harm().orElseThrow()))
                .containsExactly("Blast2", "Fire blast4", "Wall1", "Fire wall3");
        assertThat(later.gear("frost blast"))
                .isEqualTo(PbtaGear.parse("Frost blast (3-harm magic close obvious loud restraining spell)"));
        assertThat(later.gear("frost wall"))
                .isEqualTo(PbtaGear.parse("Frost wall (0-harm 3-armour magic barrier close obvious loud spell)"));
        assertThatThrownBy(() -> MAGIC.pick("Fire")).hasMessageContaining("Base spell");
        assertThatThrownBy(() -> MAGIC.pick("Ball").pick("Ball")).hasMessage("Ball is already taken");
    }

    @Test
    void spellsRollWeirdAndFireSpreadsBelowTen() {
        Scenario ann = at(slinger("Blast", "Fire", "Necromantic"));
        assertThat(ann.modifier(blast())).isEqualTo(2);
        assertThat(ann.modifier(blast().using("Ritual knife"))).isZero();
        assertThat(ann.rolling(7).play(blast().using("Fire blast")).narration()).contains("may spread");
        assertThat(ann.rolling(8).play(blast().using("Fire blast")).narration()).doesNotContain("may spread");
        assertThat(ann.apply("Ann", harm(SELF, 3))
                        .rolling(5)
                        .play(blast().using("Necromantic blast"))
                        .marks("Ann", HARM))
                .isEqualTo(1);
    }

    @Test
    void aWallArmoursItsCasterForThatMove() {
        Scenario ann = at(slinger("Wall", "Force", "Frost"));
        assertThat(Stream.of("Wall", "Force wall", "Force barrier", "Frost wall")
                        .map(wall -> ann.rolling(5)
                                .play(call(KICK_SOME_ASS).using(wall))
                                .marks("Ann", HARM)))
                .containsExactly(2, 2, 1, 0);
        Scenario shielded = ann.rolling(7).play(BITE_BOB, "Ann: Protect Someone", "Raise a wall", "Force barrier");
        assertThat(List.of(shielded.marks("Ann", HARM), shielded.marks("Bob", HARM)))
                .containsExactly(1, 0);
        assertThat(shielded.play(BITE_ANN).marks("Ann", HARM)).isEqualTo(4);
    }

    @Test
    void eachMissingTechniqueHasItsDrawback() {
        PbtaSheet sheet = slinger("Blast", "Fire", "Earth");
        Scenario ann = at(sheet);
        assertThat(ann.rolling(5).play(blast("no consumables")).marks("Ann", HARM))
                .isEqualTo(1);
        assertThat(ann.play(call(MotwHarm.ATTACK).using("Blast").given("no consumables"))
                        .marks("Ann", HARM))
                .isEqualTo(1);
        assertThat(ann.modifier(blast("no gestures"))).isEqualTo(1);
        assertThat(ann.rolling(5, 5).play(blast("no incantations")).narration()).contains("Act Under Pressure");
        assertThat(ann.rolling(5).play(blast("no foci")).marks("Beast", HARM))
                .as("crossed off")
                .isEqualTo(2);
        assertThat(at(sheet.withTrait("techniques", "Foci"))
                        .rolling(5)
                        .play(blast("no foci"))
                        .marks("Beast", HARM))
                .isEqualTo(1);
        assertThat(at(levelled(sheet, "Drop a technique", "Gestures")).modifier(blast("no gestures")))
                .isEqualTo(2);
    }

    @Test
    void trainingExcusesOneTechniqueButNotTwo() {
        Scenario ann = at(slinger("Blast", "Fire", "Earth").withMove("advanced-arcane-training"));
        assertThat(ann.modifier(blast("no gestures", "no foci"))).isEqualTo(2);
        assertThat(ann.modifier(blast("no gestures", "no consumables"))).isEqualTo(1);
    }

    @Test
    void aReputationSwaysPeopleAndReachesMonsters() {
        Scenario ann = annTaking(TheSpellSlinger.ARCANE_REPUTATION);
        MoveCall atBeast = call(MANIPULATE_SOMEONE).at("Beast");
        Scenario known = Scenario.at(ann.table().with(beast().withTrait("breed", "Vampire")));
        assertThat(ann.modifier(call(MANIPULATE_SOMEONE).at("Bob").given("they know my reputation")))
                .isEqualTo(1);
        assertThat(ann.refusal(atBeast)).isNotEmpty();
        assertThat(known.refusal(atBeast)).isEmpty();
        assertThat(known.modifier(atBeast)).isZero();
    }

    @Test
    void aMissedSpellCanWorkWithFourGlitches() {
        Scenario after = annWith(TheSpellSlinger.COULDVE_BEEN_WORSE)
                .rolling(3)
                .play(call(USE_MAGIC).at("Beast"), "This Is Gonna Suck", "Inflict harm");
        assertThat(after.events(OptionPicked.class)).hasSize(1 + 1 + 4);
        assertThat(List.of(after.marks("Beast", HARM), after.marks("Ann", HARM), after.marks("Ann", EXPERIENCE)))
                .containsExactly(1, 1, 1);
    }

    @Test
    void clothingTakesOneOffWhatHitsIt() {
        assertThat(annWith(TheSpellSlinger.ENCHANTED_CLOTHING)
                        .play(BITE_ANN, "Enchanted Clothing")
                        .marks("Ann", HARM))
                .isEqualTo(2);
    }

    @Test
    void divinationAddsAQuestionToAHit() {
        Scenario ann = annWith(TheSpellSlinger.FORENSIC_DIVINATION);
        assertThat(Stream.of(7, 6)
                        .map(dice -> ann.rolling(dice)
                                .play("Ann", INVESTIGATE_A_MYSTERY)
                                .sheet("Ann")
                                .hold("Forensic Divination")))
                .containsExactly(1, 0);
    }

    @Test
    void ritualsAndOwnMessesGiveOne() {
        Scenario ann = annWith(TheSpellSlinger.GO_BIG_OR_GO_HOME, TheSpellSlinger.NOT_MY_FAULT);
        assertThat(ann.modifier("Ann", USE_MAGIC, "for big magic")).isEqualTo(1);
        assertThat(ann.modifier("Ann", ACT_UNDER_PRESSURE, "caused by my spell"))
                .isEqualTo(1);
        assertThat(ann.modifier("Ann", USE_MAGIC, "caused by my spell")).isZero();
    }

    @Test
    void aPractisedEffectGivesOneAndMustBeTheOneCast() {
        Scenario ann = annTaking(TheSpellSlinger.PRACTITIONER, "Trap someone", "Heal or cure")
                .apply("Ann", harm(SELF, 2));
        assertThat(ann.modifier("Ann", USE_MAGIC, "Heal or cure")).isEqualTo(1);
        assertThat(ann.modifier("Ann", USE_MAGIC, "Bar a place")).isZero();
        assertThat(ann.rolling(9)
                        .play(call(USE_MAGIC).at("Ann").given("Heal or cure"))
                        .marks("Ann", HARM))
                .isEqualTo(1);
        assertThat(ann.offers(call(USE_MAGIC).given("Heal or cure"), "Inflict harm"))
                .isFalse();
        assertThat(ann.offers(call(USE_MAGIC), "Inflict harm")).isTrue();
    }

    @Test
    void theShieldStopsTwoOfTransferredHarmOnly() {
        Scenario ann = annWith(TheSpellSlinger.SHIELD_SPELL).apply("Ann", gain(SELF, "Vest (1-armour)"));
        assertThat(ann.rolling(7).play(BITE_BOB, "Ann: Protect Someone").marks("Ann", HARM))
                .isEqualTo(1);
        assertThat(ann.play(BITE_ANN).marks("Ann", HARM)).isEqualTo(2);
    }

    @Test
    void aShieldWhoseBlowWentToAnotherDoesNotStopTheNext() {
        MoveCall wave = MoveCall.of("Beast", "Attack").at("Bob", "Ann").using("Wave (4-harm area close)");
        Scenario after = Scenario.at(
                        Hunters.GAME,
                        hunter("Ann", TheSpellSlinger.SHIELD_SPELL),
                        hunter("Bob"),
                        hunter("Cal"),
                        beast())
                .rolling(7, 7)
                .play(wave, "Bob", "Bob", "Ann", "Ann", "Ann: Protect Someone", "Cal: Protect Someone");
        assertThat(after.marks("Cal", HARM)).isEqualTo(2);
        assertThat(after.marks("Ann", HARM)).isEqualTo(2);
    }

    @Test
    void aWallWaitsForTheOneWhomItWasRaisedFor() {
        Scenario ready = Scenario.at(
                        Hunters.GAME, slinger("Wall", "Frost", "Fire"), hunter("Bob"), hunter("Cal"), beast())
                .rolling(7)
                .play(call(HunterMoves.PROTECT_SOMEONE).at("Bob").using("Frost wall"));
        MoveCall biteCal = MoveCall.of("Beast", "Attack").at("Cal");
        Scenario hit = ready.rolling(7).play(biteCal, "Ann: Protect Someone");
        Scenario missed = ready.rolling(2).play(biteCal, "Ann: Protect Someone");
        assertThat(hit.marks("Ann", HARM)).isEqualTo(3);
        assertThat(hit.play(BITE_BOB).marks("Ann", HARM)).isEqualTo(3);
        assertThat(missed.play(BITE_BOB).marks("Ann", HARM)).isZero();
    }

    @Test
    void theThirdEyeHoldsOneMoreEvenOnAMiss() {
        Scenario ann = annWith(TheSpellSlinger.THIRD_EYE);
        PbtaSheet hit = ann.rolling(10)
                .play("Ann", READ_A_BAD_SITUATION, "Open your third eye")
                .sheet("Ann");
        Scenario missed = ann.rolling(6).play("Ann", READ_A_BAD_SITUATION, "Open your third eye");
        assertThat(hit.hold("Third Eye") + hit.hold("Read a Bad Situation")).isEqualTo(4);
        assertThat(missed.sheet("Ann").hold("Third Eye")).isEqualTo(1);
        assertThat(missed.narration()).contains("in danger");
        assertThat(ann.rolling(10)
                        .play("Ann", READ_A_BAD_SITUATION)
                        .sheet("Ann")
                        .hold("Third Eye"))
                .isZero();
    }

    @Test
    void aSpellThatHarmsTheEnemyInAProtectionIsCast() {
        Scenario guarding = at(slinger("Blast", "Fire", "Earth").withRule(MoveRules.state("no consumables")))
                .rolling(10);
        assertThat(guarding.play(Trials.BITE_BOB, "Protect Someone", "Harm the enemy", "Blast")
                        .marks("Ann", HARM))
                .isEqualTo(3 + 1);
    }

    @Test
    void lessHarmFromTheFoeDoesNotPayForConsumables() {
        assertThat(at(slinger("Blast", "Fire", "Earth"))
                        .rolling(10)
                        .play(blast("no consumables", MotwNames.OUT_OF_REACH), "Less harm")
                        .marks("Ann", HARM))
                .isEqualTo(1);
    }

    @Test
    void theThirdEyesHoldAsksAnythingOnAnAdvancedHit() {
        Scenario reading = at(slinger("Blast", "Fire", "Earth")
                        .withTrait(PbtaSheet.ADVANCED_MOVES, "Read a Bad Situation"))
                .rolling(12)
                .play("Ann", HunterMoves.READ_A_BAD_SITUATION, "Open your third eye");
        MoveCall ask = MoveCall.of("Ann", "Ask anything about the situation");
        assertThat(reading.play(ask).play(ask).play(ask).refusal(ask)).isEmpty();
    }

    @Test
    void aSpellRollsWeirdEvenIfToughIsBetter() {
        Scenario ann = at(slinger("Blast", "Fire", "Earth").withStat("Tough", 3));
        assertThat(ann.modifier(blast())).isEqualTo(2);
        assertThatThrownBy(() -> ann.modifier(blast().rolling("Tough"))).hasMessageContaining("cannot roll Tough");
    }

    @Test
    void aWallDoesNotStopThePriceOfItsOwnCasting() {
        assertThat(at(slinger("Wall", "Fire", "Frost"))
                        .rolling(5)
                        .play(blast("no consumables").using("Frost wall"))
                        .marks("Ann", HARM))
                .isEqualTo(1);
    }

    @Test
    void aStandingWallArmoursWhoeverIsAttackedThroughIt() {
        Scenario ann = at(slinger("Wall", "Fire", "Frost"));
        for (String victim : List.of("Ann", "Bob")) {
            MoveCall bite = MoveCall.of("Beast", MotwHarm.ATTACK).at(victim).using("Spit (4-harm close)");
            MoveCall through = bite.given("through the wall");
            MoveCall shelter = MoveCall.of("Ann", "Say who is behind a wall");
            assertThat(ann.play(shelter, "Wall", victim).play(through).marks(victim, HARM))
                    .isEqualTo(4 - 1);
            Scenario frozen = ann.play(shelter, "Frost wall", victim);
            assertThat(frozen.play(through).marks(victim, HARM)).isEqualTo(4 - 3);
            assertThat(frozen.play(bite).marks(victim, HARM)).isEqualTo(4);
        }
    }

    @Test
    void aStandingWallArmoursAgainstAThreatMoveThatTheKeeperMakes() {
        Scenario after = Scenario.at(MotwThreats.KOKO.addTo(
                        at(slinger("Wall", "Fire", "Frost")).table()))
                .play(MoveCall.of("Ann", "Say who is behind a wall"), "Wall", "Bob")
                .play(
                        MoveCall.of("Keeper", MotwKeeper.KEEPER_MOVE).given("through the wall"),
                        "Make a threat move",
                        "Koko",
                        "Sudden violence",
                        "Bob",
                        "Laser");
        assertThat(after.marks("Bob", HARM)).isEqualTo(2 - 1);
    }

    @Test
    void boundHandsHinderCastingUnderPressure() {
        Scenario ann = at(slinger("Blast", "Fire", "Earth"));
        MoveCall bound = call(ACT_UNDER_PRESSURE).given("no gestures");
        assertThat(ann.modifier(bound)).as("Cool").isEqualTo(1);
        assertThat(ann.modifier(bound.using("Blast"))).isZero();
    }

    @Test
    void aPractisedSpellCannotBecomeAPathToFaerie() {
        Scenario ann = annTaking(TheSpellSlinger.PRACTITIONER, "Trap someone", "Bar a place");
        Scenario circle = Scenario.at(MotwThreats.OLD_FOREST.addTo(ann.table())).rolling(10);
        MoveCall cast = call(USE_MAGIC).given("at the stone circle");
        assertThat(circle.offers(cast, "Open a path to Faerie")).isTrue();
        assertThat(circle.offers(cast.given("Trap someone"), "Open a path to Faerie"))
                .isFalse();
    }

    @Test
    void thePriceOfASpellDoesNotUseUpTheShield() {
        PbtaSheet ann =
                slinger("Blast", "Fire", "Earth").withMove("shield-spell").withRule(MoveRules.state("no consumables"));

        assertThat(at(ann).rolling(10)
                        .play(BITE_BOB, "Protect Someone", "Harm the enemy", "Blast")
                        .marks("Ann", HARM))
                .isEqualTo(1 + (3 - 2));
    }

    @Test
    void aRaisedWallNeedsGesturesAndItsFireSpreads() {
        Scenario bound = at(slinger("Wall", "Blast", "Fire").withRule(MoveRules.state("no gestures")));
        Scenario weak = bound.rolling(10).play(BITE_BOB, "Protect Someone", "Raise a wall", "Fire wall");
        Scenario strong = bound.rolling(11)
                .play(BITE_BOB, "Protect Someone", "Raise a wall", "Fire wall", "Harm the enemy", "Blast");

        assertThat(List.of(weak.total(), strong.total())).containsExactly(9, 10);
        assertThat(weak.narration()).contains("may spread");
        assertThat(strong.narration()).doesNotContain("may spread");
        assertThat(strong.modifier("Ann", USE_MAGIC)).as("Weird alone").isEqualTo(2);
    }

    @Test
    void aSpellThatHelpsIsCast() {
        MoveCall help = call(HunterMoves.HELP_OUT).at("Bob").using("Blast").given("no consumables", "no gestures");
        Scenario helped = at(slinger("Blast", "Fire", "Earth")).rolling(10).play(help);

        assertThat(helped.total()).isEqualTo(10 + 1 - 1);
        assertThat(helped.marks("Ann", HARM)).isEqualTo(1);
    }

    @Test
    void aNewPickLeavesASignatureSpellAsItIs() {
        PbtaSheet ann = at(slinger("Blast", "Fire", "Earth"))
                .play(TableEdits.apply("Ann", SheetEffects.learn(SELF, "Tools Matter")), "Fire blast")
                .sheet("Ann");

        assertThat(levelled(ann, "A combat magic pick", "Frost")
                        .gear("Fire blast")
                        .tags())
                .contains("signature");
    }

    @Test
    void aReputationGivesNoBonusWithAMinionThatIsNotHuman() {
        PbtaSheet spawn = beast().withTrait(PbtaSheet.KIND, "minion").withTrait("breed", "Vampire");
        Scenario ann =
                Scenario.at(annTaking(TheSpellSlinger.ARCANE_REPUTATION).table().with(spawn));
        MoveCall ask = call(MANIPULATE_SOMEONE).at("Beast");

        assertThat(List.of(ann.modifier(ask), ann.modifier(ask.given("not human"))))
                .containsExactly(1, 0);
    }

    @Test
    void eachCastInOneExchangeHasItsPrice() {
        PbtaSheet ann = slinger("Blast", "Fire", "Earth").withRule(MoveRules.state("no consumables"));
        Playthrough<PbtaTable> helped = Playthrough.of(at(ann.withRule(MoveRules.forbid("Harm Move")))
                        .table()
                        .with(beast().withRule(MoveRules.forbid("Harm Move"))))
                .apply(MoveCall.of("Bob", KICK_SOME_ASS).at("Beast").using("Pistol"))
                .roll(4, 4)
                .apply(call(HunterMoves.HELP_OUT).at("Bob").using("Blast"))
                .roll(6, 6)
                .chooseFor("Ann", "Accept")
                .chooseFor("Bob", "Accept")
                .chooseFor("GM", "It adds nothing");
        Playthrough<PbtaTable> hitBack = helped.chooseFor("Ann", "Protect Someone")
                .roll(6, 6)
                .chooseFor("Ann", "Harm the enemy")
                .chooseFor("Ann", "Blast")
                .chooseFor("Ann", "Accept");

        assertThat(hitBack.game().sheet("Ann").marks(HARM)).isEqualTo(1 + 1);
    }

    @Test
    void aSpellThatHelpsWithNoFociAddsOneLess() {
        PbtaSheet ann = Trials.draft(TheSpellSlinger.PLAYBOOK)
                .pick("Gestures", "Blast", "Fire", "Frost", "Third Eye", "Shield Spell", "Not My Fault", "Ritual knife")
                .sheet();
        Scenario after = Scenario.at(Hunters.GAME, ann, Hunters.hunter("Bob"), Hunters.beast())
                .rolling(10)
                .play(MoveCall.of("Ann", "Help Out")
                        .at("Bob")
                        .using("Fire blast")
                        .given("no foci"))
                .rolling(7)
                .play(MoveCall.of("Bob", "Kick Some Ass"), "Add the helper's weapon");
        assertThat(after.marks("Beast", HARM)).isEqualTo(2 + 4 - 1);
    }

    @Test
    void aProtectorWhoWaitsWithASpellPaysForItOnce() {
        MoveCall guard = call(HunterMoves.PROTECT_SOMEONE).at("Bob").given("no consumables");
        for (MoveCall each : List.of(guard, guard.using("Blast"))) {
            Scenario bitten = at(slinger("Blast", "Fire", "Earth"))
                    .rolling(10)
                    .play(each, "Harm the enemy")
                    .play(BITE_BOB, "Blast");
            assertThat(bitten.marks("Ann", HARM)).isEqualTo(1 + 3);
            assertThat(bitten.marks("Beast", HARM)).isEqualTo(2);
        }
    }

    @Test
    void magicArmourStopsThePriceOfASpell() {
        PbtaSheet ann = slinger("Blast", "Fire", "Earth").withGear("Protective amulet (1-armour magic recharge)");
        assertThat(at(ann).rolling(7).play(blast("no consumables")).marks("Ann", HARM))
                .isZero();
    }

    @Test
    void noWarningStopsThePriceOfASpell() {
        Scenario foreseen = Scenario.at(
                        Hunters.GAME, slinger("Blast", "Fire", "Earth"), hunter("Bob", TheInitiate.FORTUNES), beast())
                .rolling(10)
                .play("Bob", TheInitiate.FORTUNES);
        assertThat(foreseen.rolling(2).offers(blast("no consumables"), "Warn them"))
                .isFalse();
    }

    @Test
    void aHelpersSpellStaysWeakWithNoFociIfTheyRollAgainBeforeTheBlow() {
        Scenario helped = at(slinger("Blast", "Fire", "Earth").withTrait("techniques", "Foci"))
                .rolling(9)
                .play(call(HunterMoves.HELP_OUT).at("Bob").using("Blast").given("no foci"))
                .rolling(7)
                .play("Ann", HunterMoves.ACT_UNDER_PRESSURE);
        assertThat(helped.rolling(7)
                        .play("Bob", KICK_SOME_ASS, "Beast", "Add the helper's weapon", "Blast")
                        .marks("Beast", HARM))
                .isEqualTo(2 + (2 - 1));
    }

    @Test
    void aStandingWallArmoursAgainstABlowInReturn() {
        Scenario behind = at(slinger("Wall", "Fire", "Frost")).spend("Ann", "Say who is behind a wall", "Wall", "Bob");
        MoveCall kick = MoveCall.of("Bob", KICK_SOME_ASS).at("Beast").using("Pistol");
        Scenario through = behind.rolling(7).play(kick.given("through the wall"));
        assertThat(through.marks("Bob", HARM)).isEqualTo(3 - 1);
        assertThat(through.marks("Beast", HARM)).isEqualTo(2);
        assertThat(through.rolling(7).play(kick).marks("Bob", HARM)).isEqualTo(2 + 3);
    }

    @Test
    void aWaitingProtectorDoesNotPayForAnothersSpell() {
        Scenario cast = at(slinger("Blast", "Fire", "Earth"))
                .rolling(7)
                .play(MoveCall.of("Bob", HunterMoves.PROTECT_SOMEONE).at("Ann"))
                .rolling(5)
                .play(blast("no consumables"))
                .rolling(5)
                .play(call(USE_MAGIC).at("Beast"), "Inflict harm", "Backlash");
        assertThat(cast.marks("Ann", HARM)).isEqualTo(1 + 1);
        assertThat(cast.play(BITE_ANN).marks("Bob", HARM)).isEqualTo(3);
    }

    @Test
    void aSpellThatAHelperAddsIsPaidForOnce() {
        Scenario ann = at(slinger("Blast", "Fire", "Earth")).rolling(10);
        MoveCall help = call(HunterMoves.HELP_OUT).at("Bob").given("no consumables");
        MoveCall kick = MoveCall.of("Bob", KICK_SOME_ASS).at("Beast").using("Pistol");
        for (MoveCall each : List.of(help, help.using("Blast"))) {
            Scenario after = ann.play(each).rolling(7).play(kick, "Add the helper's weapon", "Blast");
            assertThat(after.marks("Ann", HARM)).isEqualTo(1);
            assertThat(after.marks("Beast", HARM)).isEqualTo(2 + 2);
        }
        assertThat(ann.play(help)
                        .rolling(7)
                        .play(kick, "Add the helper's weapon", "Ritual knife")
                        .marks("Ann", HARM))
                .isZero();
    }
}
