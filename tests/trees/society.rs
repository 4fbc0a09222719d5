//! Conditions on the partner: whom a feeling is toward, memories, stance, factions, standings and conditions.

use demeanor::affect::Emotion;
use demeanor::world::{Deed, Id, Minds, Source, Town};

use crate::stage::*;

#[track_caller]
fn check(prepare: impl Fn(&mut Stage), passing: &[&str], failing: &[&str]) {
    let cases =
        passing.iter().map(|tests| (tests, "succeeded")).chain(failing.iter().map(|tests| (tests, "failed")));
    for (tests, result) in cases {
        let root = tree(&format!("{{ condition = {{ {tests} }} }}"));
        let mut stage =
            Stage::playing(&format!("preset = 'town'\n[factions.watch]\n[factions.thieves]\n{root}"));
        prepare(&mut stage);
        assert_eq!(stage.tick(), result, "{tests}");
    }
}

fn robbed_by(thief: Id) -> impl Fn(&mut Stage) {
    move |stage| {
        let theft = stage.world.find_action("steal_money").unwrap();
        stage.world.feed_action(stage.npc, theft, 1.0, Source::actor(thief)).unwrap();
    }
}

#[test]
fn anger_at_a_thief_is_not_toward_an_innocent_partner() {
    let (at_partner, at_other) = ("feeling = 'annoyance', toward = 'partner'", "toward = 'other'");
    check(robbed_by(PLAYER), &[at_partner], &[at_other, "toward = 'nobody'"]);
    check(robbed_by(STRANGER), &[at_other, "toward = ['partner', 'other']"], &[at_partner]);
    check(
        |stage| stage.world.set_partner(stage.npc, 0).unwrap(),
        &["toward = 'nobody'"],
        &["toward = 'partner'"],
    );
}

#[test]
fn one_memory_of_the_partner_must_fit_every_key() {
    let robbed_earlier = |stage: &mut Stage| {
        robbed_by(PLAYER)(stage);
        stage.world.skip(100.0).unwrap();
    };
    check(
        robbed_earlier,
        &[
            "remembers.action = ['attack', 'steal_money']",
            "remembers = { learnt = 'experienced', victim = 'self', strength.above = 0.1, times.at_most = 1 }",
            "remembers.within = 101",
        ],
        &[
            "remembers.action = 'attack'",
            "remembers = { action = 'steal_money', learnt = 'heard' }",
            "remembers.victim = 'other'",
            "remembers.times.at_least = 2",
            "remembers.strength.below = 0.1",
            "remembers.within = 99",
        ],
    );
    check(
        robbed_by(STRANGER),
        &["not.remembers.action = 'steal_money'"],
        &["remembers.action = 'steal_money'"],
    );
}

#[test]
fn a_witness_remembers_how_it_learnt_and_that_another_was_the_victim() {
    let witness = |stage: &mut Stage| {
        let action = stage.world.find_action("attack").unwrap();
        let deed = Deed { action, scale: 1.0, doer: Source::actor(PLAYER), victim: STRANGER };
        stage.world.witness(stage.npc, &deed).unwrap();
    };
    check(
        witness,
        &["remembers = { action = 'attack', learnt = ['witnessed', 'heard'], victim = 'other' }"],
        &["remembers.learnt = 'experienced'", "remembers.victim = 'self'"],
    );
}

#[test]
fn each_part_of_the_stance_is_toward_the_partner() {
    let wronged = "stance = { liking.below = 0, trust.below = 0, fear.at_most = 0 }";
    check(robbed_by(PLAYER), &[wronged], &["stance.familiarity.above = 0.9"]);
    check(robbed_by(STRANGER), &["stance.familiarity.at_most = 0"], &[wronged]);
    let frighten =
        |stage: &mut Stage| stage.world.feel(stage.npc, Emotion::Fear, 0.8, Source::actor(PLAYER)).unwrap();
    check(frighten, &["stance.fear.above = 0.3"], &["stance.fear.at_most = 0"]);
}

#[test]
fn factions_and_standings_are_the_npcs_own_unless_named() {
    let enlist = |stage: &mut Stage| {
        let [watch, thieves] = ["watch", "thieves"].map(|name| stage.world.find_faction(name).unwrap());
        stage.world.set_npc_faction(stage.npc, watch).unwrap();
        stage.world.set_actor_faction(PLAYER, thieves).unwrap();
        Town(&mut stage.world).set_standing(watch, PLAYER, -0.5).unwrap();
        Town(&mut stage.world).set_standing(thieves, PLAYER, 0.7).unwrap();
    };
    let enlisted = [
        "faction = 'watch'",
        "partner_faction = 'thieves'",
        "standing.at_most = -0.5",
        "standings.thieves.at_least = 0.7",
    ];
    check(
        enlist,
        &enlisted,
        &["faction = 'thieves'", "partner_faction = ['watch']", "standings.watch.above = 0"],
    );
    check(|_| {}, &["standing = { at_least = 0, at_most = 0 }"], &enlisted);
}

#[test]
fn conditions_and_morale_are_the_npcs_own() {
    let starve = |stage: &mut Stage| {
        let mut minds = Minds(&mut stage.world);
        minds.set_condition(stage.npc, minds.find_condition("hunger").unwrap(), 0.7, 0).unwrap();
        minds.set_coping(stage.npc, 0.0).unwrap();
    };
    let starving = ["conditions = { hunger.at_least = 0.7, pain.at_most = 0 }", "morale.below = 0.1"];
    check(starve, &starving, &["conditions.hunger.above = 0.7"]);
    check(|_| {}, &["morale.at_least = 1"], &starving);
}

#[test]
fn not_holds_when_any_of_its_tests_fails() {
    let tests = ["not = { mood = 'positive', blackboard.a = true }", "not.not.mood = 'positive'"];
    check(|_| {}, &tests, &["not.mood = 'positive'"]);
}
