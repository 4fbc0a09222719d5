//! What the fuzzer drives. Each target takes any bytes, and panics on a broken promise.

#![allow(unsafe_code, reason = "some targets use the C interface")]

pub mod calls;
mod input;
pub mod layers;
pub mod rigs;
pub mod saves;

use demeanor::affect::Emotion;
use demeanor::config::{Config, decode};
use demeanor::math::Vec3;
use demeanor::world::{Area, Body, EventData, Source, Space, TreeEvent, World};

pub const VILLAGE: &str = include_str!("../../data/village.toml");

/// A world of the config that has lived a little.
pub fn village(config: &str) -> World {
    peopled(World::new(config, 1, Space::default()).unwrap())
}

fn peopled(mut world: World) -> World {
    let archetypes: Vec<String> = world.config().archetypes.names().take(3).map(Into::into).collect();
    for (id, archetype) in (1..=5).zip(archetypes.iter().cycle()) {
        let npc = world.create_npc(id, Some(archetype)).unwrap();
        let position = Vec3::new(id as f32, 0.0, 1.0);
        world.set_body(npc, &Body { position, forward: position, movement: position }).unwrap();
        world.set_liking(npc, id % 5 + 1, Some(0.5)).unwrap();
        world.set_blackboard(npc, "alert", (id / 4) as f64).unwrap();
        world.perceive(npc, -0.5, 0.4, Source::actor(id - 1)).unwrap();
    }
    world.destroy_npc(world.find_npc(3).unwrap()).unwrap();
    exercise(&mut world);
    world
}

/// Does some of everything to every NPC. Outputs must stay finite, and the world must load its own save.
pub fn exercise(world: &mut World) {
    let npcs: Vec<_> = world.npcs().take(8).map(|(npc, _)| npc).collect();
    let actions: Vec<_> = world.actions().collect();
    for (round, seconds) in [0.02, 0.6, 0.3].into_iter().enumerate() {
        while let Some(event) = world.poll_event() {
            // A forged event may carry a ticket that is not open.
            match event.what {
                EventData::Tree { signal: TreeEvent::TaskStarted { ticket, .. }, .. } => {
                    drop(world.report_task(event.npc, ticket, round == 1))
                }
                EventData::Tree { signal: TreeEvent::Choice { ticket, index: 1, .. }, .. } => {
                    drop(world.choose(event.npc, ticket, 1))
                }
                _ => {}
            }
        }
        world
            .feel_in_area(
                &Area { center: Vec3::ZERO, radius: 2.0, falloff: 0.2 },
                Emotion::Fear,
                0.9,
                Source::NONE,
            )
            .unwrap();
        for (index, &npc) in npcs.iter().enumerate() {
            world
                .feed_action(npc, actions[actions.len() - 1 - (index + round) % 4], 1.0, Source::actor(9))
                .unwrap();
            world.meet(npc, Source::actor(9)).unwrap();
            world.gossip(npc, npcs[0], 0).unwrap();
            world.resend_request(npc).unwrap();
            world.tick(npc).unwrap();
        }
        // The clock may have ended.
        let _ = world.step(seconds);
        for &npc in &npcs {
            let readings =
                (world.expression(npc), world.feeling(npc), world.mood(npc), world.look_direction(npc));
            let text = format!(
                "{readings:?} {:?} {:?}",
                world.attitude(npc, 9),
                world.branch(npc).map(|nodes| nodes.len())
            );
            let mut words = text.split(|letter: char| !letter.is_alphabetic());
            assert!(!words.any(|word| ["NaN", "inf", "Err"].contains(&word)), "{text}");
        }
    }
    assert_loads_its_own_save(world);
}

fn assert_loads_its_own_save(world: &mut World) {
    let (save, hash) = (world.save().unwrap(), world.state_hash());
    world.load(&save).unwrap();
    assert_eq!(world.state_hash(), hash);
}

/// Any text is refused with a line, or gives a world that works, new or reloaded.
pub fn config(data: &[u8]) {
    let Ok(text) = decode(data) else { return };
    match Config::parse(text) {
        Err(error) => {
            assert!((1..=data.len() + 1).contains(&error.line) && !error.message.is_empty(), "{error}")
        }
        Ok(config) => {
            let mut world = village(text);
            let (tree, npc) = (world.trees().last(), world.find_npc(1).unwrap());
            if let Some(tree) = tree {
                world.start_tree(npc, tree, 9).unwrap();
            }
            exercise(&mut world);
            world.reload(VILLAGE).unwrap();
            world.reload(text).unwrap();
            assert_eq!(world.config(), &config);
            exercise(&mut world);
        }
    }
}
