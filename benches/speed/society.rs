//! A belief in a small and a large world, and what NPCs cost in memory.

use demeanor::affect::Emotion;
use demeanor::world::{Belief, Source, Space, World};

use crate::crowd;
use crate::timing::{figure, in_turns, target};

const BELIEFS: u32 = 200;

/// Everyone has a goal and likes someone. The belief touches the one owner of another goal, an
/// observer, and its cause.
fn appraising(count: u64) -> impl FnMut() {
    let mut world =
        World::new("archetypes.default.maintenance_goals.survive = 1", 1, Space::default()).unwrap();
    let npcs: Vec<_> = (1..=count).map(|id| world.create_npc(id, None).unwrap()).collect();
    npcs.iter().zip(2..).for_each(|(&npc, next)| world.set_liking(npc, next, Some(0.7)).unwrap());
    let (goal, owner, cause) = (world.define_goal("win").unwrap(), count / 2, count);
    world.set_goal(npcs[owner as usize - 1], goal, 0.8, true).unwrap();
    world.set_liking(npcs[cause as usize - 1], owner, Some(0.5)).unwrap();
    move || {
        for congruence in [0.6, -0.6].into_iter().cycle().take(BELIEFS as usize) {
            world
                .appraise(
                    &Belief { likelihood: 1.0, cause, ..Belief::default() },
                    [(goal, congruence)].into_iter(),
                )
                .unwrap();
        }
        std::hint::black_box(&mut world);
    }
}

pub fn beliefs() {
    let times = in_turns(200, &mut [&mut appraising(100), &mut appraising(100_000)]);
    figure("a belief that touches three NPCs, among 100,000", times[1] / f64::from(BELIEFS), "ns");
    target("against the same among 100", times[1] / times[0], ..2.0);
}

pub fn memory() {
    for count in [10_000, 100_000, 1_000_000] {
        let mut world = crowd::world(count, 0.0);
        let npcs: Vec<_> = world.npcs().collect();
        npcs.into_iter().for_each(|(npc, _)| world.feel(npc, Emotion::Fear, 0.9, Source::NONE).unwrap());
        target(
            &format!("bytes for each of {count} NPCs with an id, a body and a feeling"),
            world.bytes() as f64 / count as f64,
            ..=448.0,
        );
    }

    let mut world = World::new("", 1, Space::default()).unwrap();
    let (npc, actions) = (world.create_npc(1, None).unwrap(), world.actions().collect::<Vec<_>>());
    let mut bytes_after = |events: std::ops::Range<u64>| {
        for event in events {
            world
                .feed_action(npc, actions[event as usize % actions.len()], 1.0, Source::actor(2 + event))
                .unwrap();
        }
        world.bytes() as f64
    };
    let (none, thousand, million) = (bytes_after(0..0), bytes_after(0..1000), bytes_after(1000..1_000_000));
    figure("one NPC's memory after a thousand events from as many actors", thousand - none, "bytes");
    target("growth from then to a million events, in bytes", million - thousand, ..=0.0);
}
