//! Saves of version 2 that hold the sections which version 1 lacks. They are never written again.
//!
//! Rook has killed the guard Tom, in front of Ada and another guard, and has then attacked Ada twice.

use demeanor::words::Format;
use demeanor::world::save::inspect;
use demeanor::world::{Id, Minds, NpcHandle, Town, World};
use serde_json::Value;

use crate::village::{assert_near, empty, loaded, poll, tick};

const CONFIG: &str = include_str!("../data/town-v2.toml");
const WORLD: &[u8] = include_bytes!("../data/town-v2.save");
const NPC: &[u8] = include_bytes!("../data/guard-v2.save");
const ADA: Id = 1;
const TOM: Id = 3;
const ROOK: Id = 100;

fn assert_is_ada(world: &World, ada: NpcHandle) {
    let minds = Minds(world);
    assert_eq!((world.npc_id(ada), minds.coping(ada)), (Ok(ADA), Ok(0.5)));
    for (name, strength) in [("ale", 0.75), ("grief", 0.75), ("pain", 0.3)] {
        assert_near(minds.condition(ada, minds.find_condition(name).unwrap()).unwrap(), strength, 0.01);
    }
    let memories = world.memories(ada).unwrap();
    let deeds = memories.iter().map(|memory| (world.action_name(memory.action), memory.victim, memory.times));
    assert_eq!(Vec::from_iter(deeds), [(Ok("kill"), TOM, 1), (Ok("attack"), ADA, 2)]);
    assert_eq!(world.branch(ada).unwrap(), [("question.root", "dialogue")]);
}

/// A save as JSON, without the highest stamp, which other worlds of the process raise.
fn contents(save: &[u8]) -> Value {
    let mut json: Value = serde_json::from_str(&inspect(save).unwrap()).unwrap();
    json["world"]["last_stamp"] = Value::Null;
    json
}

#[test]
fn a_town_opens_with_its_names_standings_and_suspended_trees() {
    let mut world = loaded(CONFIG, WORLD);
    // Ada has outlived a crowd, so her handle no longer names her slot.
    let ada = NpcHandle(348_601_643_450_762_246);
    assert_is_ada(&world, ada);
    assert_eq!((world.npc_count(), world.report()), (4, &[][..]));

    let (town, watch) = (Town(&world), world.find_faction("watch").unwrap());
    assert_eq!((town.name(ROOK), town.apparent_id(200)), ("Rook", 201));
    assert_eq!([ROOK, 200].map(|actor| town.standing(watch, actor)), [Ok(-1.0), Ok(-0.5)]);
    assert!(town.describe(ada, ROOK, Format::Json, 4000).unwrap().contains("Rook killed Tom"));

    assert_eq!(poll(&mut world)[4..], ["1 asks #2", "1 offers Run."]);
    world.pop_tree(ada).unwrap();
    assert_eq!(tick(&mut world, ADA), ["1 stops asking #2", "1 aborted", "1 starts walk #3"]);
}

#[test]
fn a_town_that_is_saved_again_has_lost_nothing() {
    assert_eq!(contents(&loaded(CONFIG, WORLD).save().unwrap()), contents(WORLD));
}

#[test]
fn a_guard_opens_with_her_conditions_memories_and_dialogue() {
    let mut world = empty(CONFIG);
    let ada = world.load_npc(NPC).unwrap();
    assert_is_ada(&world, ada);
    assert_eq!(poll(&mut world), ["1 asks #1", "1 offers Run."]);
}
