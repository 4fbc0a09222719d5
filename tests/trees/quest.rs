//! The quest of the examples, played as a game would play it.

use demeanor::config::Config;
use demeanor::config::tree::warnings;
use demeanor::math::Vec3;
use demeanor::world::{Body, Deed, Id, Minds, Source, Town};

use crate::stage::*;

const QUEST: &str = include_str!("../../examples/quest/quest.toml");
/// The id of a stage's NPC.
const NPC: Id = 1;

fn meet(archetype: &str) -> Stage {
    let mut stage = Stage::new(QUEST, Some(archetype));
    stage.world.set_partner(stage.npc, PLAYER).unwrap();
    stage.world.set_body(stage.npc, &Body { forward: Vec3::new(1.0, 0.0, 0.0), ..Body::default() }).unwrap();
    stage
}

/// The deed is done just in front of the NPC.
fn commit(stage: &mut Stage, doer: Id, action: &str, victim: Id) {
    let doer = Source { actor: doer, position: Some(Vec3::new(2.0, 0.0, 0.0)) };
    let deed = Deed { action: stage.world.find_action(action).unwrap(), scale: 1.0, doer, victim };
    Town(&mut stage.world).report_deed(&deed).unwrap();
}

fn speak_to_guard(stage: &mut Stage) -> String {
    stage.push("gate", PLAYER).unwrap();
    stage.tick()
}

#[test]
fn the_quest_has_no_warnings() {
    assert_eq!(warnings(&Config::parse(QUEST).unwrap().forest), []);
}

#[test]
fn the_guard_takes_one_bribe_from_a_player_who_can_pay_and_goes_back_to_his_rounds() {
    let mut stage = meet("guard");
    assert_eq!(stage.tick(), "start walk_wall");
    assert_eq!(speak_to_guard(&mut stage), "abort walk_wall; say The gate is shut.; offer 1; 0) Never mind.");
    assert_eq!([stage.after(30.0), stage.tick()], ["abort dialogue; failed", "start walk_wall"]);

    assert!(
        speak_to_guard(stage.set("player_gold", 25))
            .ends_with("0) Would ten crowns open it?; 1) Never mind.")
    );
    assert_eq!(stage.choose(0), "start take_gold 10");
    // The player walks off as the gold changes hands.
    stage.answer(true);
    stage.world.pop_tree(stage.npc).unwrap();
    assert_eq!(stage.tick(), "aborted; start walk_wall");
    stage.save_and_load();
    assert_eq!(speak_to_guard(&mut stage), "abort walk_wall; say Be quick.; start open_gate");
    assert_eq!([stage.report(true), stage.tick()], ["succeeded", "start walk_wall"]);
}

#[test]
fn an_honest_guard_refuses_the_bribe_and_is_not_asked_again() {
    let mut stage = meet("honest_guard");
    speak_to_guard(stage.set("player_gold", 25));
    assert_eq!(stage.choose(0), "say Put that away.; succeeded");
    assert!(!speak_to_guard(&mut stage).contains("crowns"));
}

#[test]
fn the_guard_arrests_a_player_whom_the_watch_has_seen_kill() {
    let mut stage = meet("guard");
    commit(&mut stage, PLAYER, "kill", STRANGER);
    assert_eq!(speak_to_guard(&mut stage), "say You are wanted by the watch.; start arrest");
}

#[test]
fn the_bandit_fights_fetches_the_sword_that_he_drops_and_breaks() {
    let mut stage = meet("bandit");
    assert_eq!(stage.set("has_sword", 1).tick(), "start count_loot");
    commit(&mut stage, PLAYER, "attack", NPC);
    assert_eq!(stage.tick(), "abort count_loot; start strike");
    assert_eq!(stage.set("has_sword", 0).tick(), "abort strike; start fetch_sword");
    assert_eq!(stage.set("has_sword", 1).report(true), "start strike");
    let blow = |blows| {
        commit(&mut stage, PLAYER, "attack", NPC);
        Some((blows, stage.after(1.0))).filter(|(_, events)| !events.is_empty())
    };
    let (blows, events) = (2..20).find_map(blow).unwrap();
    assert_eq!(events, "abort strike; say Enough! Take it!; start hand_over_seal");
    assert!(blows > 3, "he broke after {blows} blows");
    assert_eq!([stage.report(true), stage.report(true)], ["start flee", "succeeded"]);
}

#[test]
fn the_companion_chats_and_eats_once_when_hungry() {
    let mut stage = meet("companion");
    assert_eq!(stage.tick(), "start follow");
    assert!(stage.report(true).starts_with("say "));
    let mut minds = Minds(&mut stage.world);
    minds.set_condition(stage.npc, minds.find_condition("hunger").unwrap(), 0.8, 0).unwrap();
    assert_eq!(stage.tick(), "abort follow; say I must eat something.; start eat");
    assert_eq!(stage.report(true), "start follow");
}

#[test]
fn the_companion_reproaches_the_player_for_a_killing_and_not_for_a_strangers() {
    let mut stage = meet("companion");
    stage.tick();
    commit(&mut stage, STRANGER, "kill", 7);
    assert_eq!([stage.tick(), stage.after(600.0)], ["", ""]);
    commit(&mut stage, PLAYER, "kill", STRANGER);
    assert_eq!(stage.tick(), "abort follow");
    assert!(stage.tick().starts_with("say Did he have to die?; offer 2"));
    assert_eq!([stage.choose(0), stage.tick(), stage.tick()], ["succeeded", "start follow", ""]);
}

#[test]
fn the_companion_leaves_for_good_if_the_player_gives_no_answer() {
    let mut stage = meet("companion");
    commit(&mut stage, PLAYER, "kill", STRANGER);
    stage.tick();
    stage.tick();
    assert_eq!(stage.after(20.0), "abort dialogue; say Then go on alone.; start walk_home");
    assert_eq!([stage.report(true), stage.tick()], ["succeeded", "failed"]);
}
