//! Gossip between two full memories, against an action on one of them.

use demeanor::world::{ActionHandle, Deed, Id, NpcHandle, Source, Space, World};

use crate::timing::{figure, median, target, time};

const TURNS: usize = 101;
const PAIRS: u64 = 8;
/// An id with no NPC, to whom deeds are done.
const BYSTANDER: Id = 999;

/// What the listener's memory is full of. The teller's is full of attacks that it suffered.
#[derive(Clone, Copy, PartialEq)]
enum Listener {
    /// Slights, so that it takes in a story.
    Slights,
    /// Attacks that it suffered itself, which no story can displace.
    OwnWrongs,
    /// Attacks that it saw, so that each story must be judged and is found too faint.
    Sights,
    /// The teller's own stories, as a witness.
    SameDeeds,
}

fn full_pairs(capacity: u64, kind: Listener) -> (World, Vec<[NpcHandle; 2]>, ActionHandle) {
    let config = format!("archetypes.default.memory.capacity = {capacity}");
    let mut world = World::new(&config, 1, Space::default()).unwrap();
    let [attack, slight] = ["attack", "talk_rudely"].map(|name| world.find_action(name).unwrap());
    let mut pair = |number| {
        let [teller, listener] = [1, 2].map(|id| world.create_npc(2 * number + id, None).unwrap());
        for deed in 0..capacity {
            let (doer, other) = (Source::actor(10_000 + deed), Source::actor(20_000 + deed));
            let seen = |doer, victim| Deed { action: attack, scale: 1.0, doer, victim };
            world.feed_action(teller, attack, 1.0, doer).unwrap();
            match kind {
                Listener::Slights => world.feed_action(listener, slight, 1.0, other),
                Listener::OwnWrongs => world.feed_action(listener, attack, 1.0, other),
                Listener::Sights => world.witness(listener, &seen(other, BYSTANDER)),
                Listener::SameDeeds => world.witness(listener, &seen(doer, 2 * number + 1)),
            }
            .unwrap();
            world.step(0.01).unwrap();
        }
        assert_eq!([teller, listener].map(|npc| world.memories(npc).unwrap().len() as u64), [capacity; 2]);
        [teller, listener]
    };
    let pairs = (0..PAIRS).map(&mut pair).collect();
    (world, pairs, attack)
}

/// The nanoseconds of one gossip, and of a stranger's attack on the teller. Each turn starts from the same state.
fn times(capacity: u64, kind: Listener) -> [f64; 2] {
    let (mut world, pairs, attack) = full_pairs(capacity, kind);
    let (save, mut samples) = (world.save().unwrap(), [Vec::new(), Vec::new()]);
    for _ in 0..TURNS {
        world.load(&save).unwrap();
        samples[0].push(time(|| {
            for &[teller, listener] in &pairs {
                assert_eq!(world.gossip(teller, listener, 0).unwrap().is_some(), kind == Listener::Slights);
            }
        }));
        world.load(&save).unwrap();
        samples[1].push(time(|| {
            for &[teller, _] in &pairs {
                world.feed_action(teller, attack, 1.0, Source::actor(30_000)).unwrap();
            }
        }));
    }
    samples.map(|samples| median(samples) / PAIRS as f64)
}

pub fn against_an_action() {
    let scenes = [
        ("a story is taken in", Listener::Slights),
        ("no story has a place", Listener::OwnWrongs),
        ("every story is too faint", Listener::Sights),
        ("every story is known", Listener::SameDeeds),
    ];
    for (scene, kind) in scenes {
        let [[gossip, action], [small, _], [large, _]] =
            [32, 100, 1000].map(|capacity| times(capacity, kind));
        figure(&format!("gossip between memories of 32, where {scene}"), gossip, "ns");
        target("against an action on one of them", gossip / action, ..=4.0);
        target("with memories of 1,000 against 100", large / small, ..=15.0);
    }
}
