//! A small world that has some of everything, and ways to read it.

use demeanor::math::Vec3;
use demeanor::names::Named;
use demeanor::world::{Belief, Body, Deed, EventData, Id, NpcHandle, Source, Space, TreeEvent, World};

pub const CONFIG: &str = include_str!("../data/village-v1.toml");
pub const MERCHANT: Id = 1;
pub const WALKER: Id = 2;
pub const WAITER: Id = 3;
pub const PEASANT: Id = 4;
pub const PLAYER: Id = 100;
/// Of the merchant's dialogue and the walker's task.
pub const DIALOGUE_TICKET: u64 = 1;
pub const TASK_TICKET: u64 = 2;

pub fn empty(config: &str) -> World {
    World::new(config, 7, Space::default()).unwrap()
}

pub fn loaded(config: &str, save: &[u8]) -> World {
    let mut world = empty(config);
    world.load(save).unwrap();
    world
}

/// The village's config, with each of these texts replaced.
#[track_caller]
pub fn patched(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(CONFIG.to_owned(), |config, (old, new)| {
        assert!(config.contains(old), "{old}");
        config.replace(old, new)
    })
}

pub fn npc(world: &World, id: Id) -> NpcHandle {
    world.find_npc(id).unwrap()
}

/// At 101.25 seconds. The player has threatened the merchant, who is in mid-dialogue. One guard saw it,
/// told the other, and walks. The other waits until 110 seconds. No event has been polled.
pub fn village() -> World {
    village_under(CONFIG)
}

/// The config, with the reactions of the release that wrote the first saves.
pub fn classic() -> String {
    format!("preset = 'classic'\n{CONFIG}")
}

pub fn village_under(config: &str) -> World {
    let mut world = empty(config);
    world.skip(100.0).unwrap();
    let kinds = [Some("merchant"), Some("guard"), Some("guard"), None, None];
    let [merchant, walker, waiter, peasant, gone] = [0, 1, 2, 3, 4].map(|index| {
        let npc = world.create_npc(index as Id + 1, kinds[index]).unwrap();
        let position = Vec3::new(index as f32, 1.5, 0.0);
        world.set_body(npc, &Body { position, ..Body::default() }).unwrap();
        npc
    });
    world.destroy_npc(gone).unwrap();

    let player = Source { actor: PLAYER, position: Some(Vec3::new(2.0, 1.5, 3.0)) };
    let (threaten, profit) = (world.find_action("threaten").unwrap(), world.define_goal("profit").unwrap());
    let (traders, watch) = (world.find_faction("traders").unwrap(), world.find_faction("watch").unwrap());
    world.set_actor(player).unwrap();
    world.set_actor_faction(200, watch).unwrap();
    world.set_faction_liking(traders, watch, -0.25).unwrap();
    world.set_liking(peasant, MERCHANT, Some(0.75)).unwrap();
    world.appraise(&Belief { likelihood: 0.5, ..Belief::default() }, [(profit, 0.5)].into_iter()).unwrap();
    world.feed_action(merchant, threaten, 1.0, player).unwrap();
    world.witness(walker, &Deed { action: threaten, scale: 1.0, doer: player, victim: MERCHANT }).unwrap();
    world.gossip(walker, waiter, 0).unwrap().unwrap();
    world.perceive(walker, -0.5, 0.5, player).unwrap();

    world.set_partner(merchant, PLAYER).unwrap();
    world.set_blackboard(merchant, "purse", 12.5).unwrap();
    [merchant, walker, waiter].into_iter().for_each(|npc| world.tick(npc).map(drop).unwrap());
    world.report_task(waiter, 3, true).unwrap();
    world.tick(waiter).unwrap();
    (0..20).for_each(|_| world.step(0.0625).unwrap());
    world
}

/// The village, with no event waiting.
pub fn quiet_village() -> World {
    let mut world = village();
    poll(&mut world);
    world
}

/// Polls every event, and returns those of trees, each as its NPC's id and some words.
pub fn poll(world: &mut World) -> Vec<String> {
    let events: Vec<_> = std::iter::from_fn(|| world.poll_event()).collect();
    let read = |text| world.text(text).unwrap();
    let words = |signal| match signal {
        TreeEvent::Line { text, .. } => format!("says {}", read(text)),
        TreeEvent::TaskStarted { ticket, key, .. } => format!("starts {} #{ticket}", read(key)),
        TreeEvent::TaskAborted { ticket, key } => format!("aborts {} #{ticket}", read(key)),
        TreeEvent::DialogueStarted { ticket, .. } => format!("asks #{ticket}"),
        TreeEvent::Choice { text, .. } => format!("offers {}", read(text)),
        TreeEvent::DialogueAborted { ticket } => format!("stops asking #{ticket}"),
        TreeEvent::TreeEnded(state) => state.name().to_owned(),
    };
    let of_trees = events.into_iter().filter_map(|event| match event.what {
        EventData::Tree { signal, .. } => Some(format!("{} {}", event.id, words(signal))),
        _ => None,
    });
    of_trees.collect()
}

pub fn tick(world: &mut World, id: Id) -> Vec<String> {
    world.tick(npc(world, id)).unwrap();
    poll(world)
}

#[track_caller]
pub fn assert_near(left: f32, right: f32, tolerance: f32) {
    assert!((left - right).abs() <= tolerance, "{left} against {right}");
}
