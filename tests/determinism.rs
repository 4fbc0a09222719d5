//! One scenario, one hash: on every backend, with denormals flushed or not, and on every CPU.

#[path = "support/flush_to_zero.rs"]
mod flush_to_zero;

use demeanor::affect::Emotion;
use demeanor::math::{Backend, Vec3, mix_bits};
use demeanor::world::{Area, Belief, Body, Deed, EventData, Result, Source, Space, TreeEvent, World};

/// A change to the model, or new state that the scenario uses, changes this. Nothing else may.
const EXPECTED: u64 = 3_913_027_237_458_688_162;
const COUNT: u64 = 90;

fn place(id: u64, frame: u64) -> Vec3 {
    let part = |axis| (mix_bits(id, axis) % 2000) as f32 / 100.0 - 10.0;
    Vec3::new(part(0) + frame as f32 * part(1) / 900.0, part(2) / 10.0, part(3))
}

/// Chains the state hash of every tenth frame, so that a difference cannot fade before the end.
fn scenario(backend: Backend) -> Result<u64> {
    let mut world = World::new(include_str!("data/village.toml"), 2026, Space::default())?;
    world.set_backend(backend);
    let npcs = (1..=COUNT)
        .map(|id| world.create_npc(id, (id % 3 == 0).then_some("guard")))
        .collect::<Result<Vec<_>>>()?;
    let (actions, goal, mut chain) = (world.actions().collect::<Vec<_>>(), world.define_goal("survive")?, 0);
    for frame in 0..400 {
        for (&npc, id) in npcs.iter().zip(1..) {
            world.set_body(
                npc,
                &Body {
                    position: place(id, frame),
                    forward: place(id + 1, frame),
                    movement: place(id + 2, 0),
                },
            )?;
            world.tick(npc)?;
        }
        let pick = |purpose| mix_bits(frame, purpose) % COUNT;
        let (npc, other, doer) =
            (npcs[pick(0) as usize], npcs[pick(1) as usize], Source::actor(1 + pick(2) % 9));
        let (action, area) = (
            actions[pick(3) as usize % actions.len()],
            Area { center: place(pick(4), 0), radius: 4.0, falloff: 0.5 },
        );
        match frame % 8 {
            0 => world.feed_action(npc, action, 1.0, doer)?,
            1 => drop(world.witness_in_area(&area, &Deed { action, scale: 1.0, doer, victim: 1 + pick(0) })?),
            2 => drop(world.gossip(npc, other, 0)?),
            3 => world.perceive(npc, pick(5) as f32 / 45.0 - 1.0, pick(6) as f32 / 90.0, doer)?,
            4 => world.meet(npc, doer).and(world.set_blackboard(other, "alert", 1.0))?,
            5 => world.appraise(
                &Belief { likelihood: 0.3, cause: doer.actor, ..Belief::default() },
                [(goal, place(frame, 0).y)].into_iter(),
            )?,
            6 if frame % 80 == 6 => drop(world.feel_in_area(&area, Emotion::Fear, 0.9, Source::NONE)?),
            _ if frame % 130 == 127 => world.skip(300.0 * frame as f64)?,
            _ => {}
        }
        world.step(if frame % 100 > 80 { 5.0 } else { 1.0 / 60.0 })?;
        while let Some(event) = world.poll_event() {
            match event.what {
                EventData::Tree { signal: TreeEvent::TaskStarted { ticket, .. }, .. } if ticket % 3 > 0 => {
                    drop(world.report_task(event.npc, ticket, true))
                }
                EventData::Tree { signal: TreeEvent::DialogueStarted { ticket, .. }, .. } => {
                    drop(world.choose(event.npc, ticket, ticket as u32 % 3))
                }
                _ => {}
            }
        }
        if frame % 10 == 9 {
            chain = mix_bits(chain, world.state_hash()?);
        }
    }
    Ok(chain)
}

#[test]
fn the_scenario_gives_the_committed_hash_on_every_backend_with_denormals_flushed_or_not() {
    assert!(Backend::available().count() > 1, "this CPU has no vector backend");
    for backend in Backend::available() {
        println!("{}", backend.name());
        assert_eq!(scenario(backend), Ok(EXPECTED), "{}", backend.name());
        assert_eq!(
            flush_to_zero::with(|| scenario(backend)),
            Ok(EXPECTED),
            "{}, flushing to zero",
            backend.name()
        );
    }
}
