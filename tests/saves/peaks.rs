//! A world that once had far more NPCs than it has now.

use demeanor::affect::Emotion;
use demeanor::math::{Vec3, mix_bits};
use demeanor::world::{Area, Belief, Body, Id, NpcHandle, Source, Status, World};

use crate::game::readings;
use crate::village::*;

const PEAK: Id = 20_000;
const CONTAGIOUS: &str = "contagion.emotions = ['fear']";

/// The first hundred, the last hundred, and about as many from all over.
const SURVIVORS: [fn(Id) -> bool; 3] =
    [|id| id <= 100, |id| id > PEAK - 100, |id| mix_bits(1, id).is_multiple_of(200)];

/// A world with the NPCs that `is_born` picks, each with a body. The survivors have a goal and a liking, and some
/// are afraid. Then all others are destroyed.
fn after_peak(
    config: &str,
    is_born: impl Fn(Id) -> bool,
    survives: fn(Id) -> bool,
) -> (World, Vec<(NpcHandle, Id)>) {
    let mut world = empty(config);
    let goal = world.define_goal("live").unwrap();
    for id in (1..=PEAK).filter(|&id| is_born(id)) {
        let npc = world.create_npc(id, None).unwrap();
        let position = Vec3::new((id % 23) as f32, 0.0, (id % 7) as f32);
        world.set_body(npc, &Body { position, ..Body::default() }).unwrap();
        if survives(id) {
            world.set_goal(npc, goal, (id % 2) as f32, true).unwrap();
            world.set_liking(npc, id + 1, Some(0.5)).unwrap();
            world.feel(npc, Emotion::Fear, (id % 3) as f32 / 2.0, Source::actor(id + 1)).unwrap();
        }
    }
    let born: Vec<_> = world.npcs().collect();
    born.iter().filter(|&&(_, id)| !survives(id)).for_each(|&(npc, _)| world.destroy_npc(npc).unwrap());
    (world, born)
}

#[test]
fn neither_a_save_nor_the_world_that_loads_it_keeps_the_peak() {
    for survives in SURVIVORS {
        let costs = |world: World| {
            let save = world.save().unwrap();
            [save.len(), loaded("", &save).bytes()]
        };
        let [size, bytes] = costs(after_peak("", |_| true, survives).0);
        let [least_size, least_bytes] = costs(after_peak("", survives, survives).0);
        // Up to 1,024 slots may be free.
        assert!(size <= least_size + 1024 * 32, "{size} against {least_size}");
        assert!(bytes <= least_bytes + 1024 * 320, "{bytes} against {least_bytes}");
    }
}

#[test]
fn the_survivors_keep_their_handles_and_their_order_and_all_other_handles_are_void() {
    for survives in SURVIVORS {
        let (world, born) = after_peak("", |_| true, survives);
        for mut world in [loaded("", &world.save().unwrap()), world] {
            assert!(world.npcs().eq(born.iter().copied().filter(|&(_, id)| survives(id))));
            (1..=2000).for_each(|number| world.create_npc(PEAK + number, None).map(drop).unwrap());
            for &(npc, id) in &born {
                let expected = if survives(id) { Ok(id) } else { Err(Status::InvalidNpc) };
                assert_eq!(world.npc_id(npc).map_err(|error| error.status), expected);
                assert_eq!(world.find_npc(id).ok(), survives(id).then_some(npc));
                assert_eq!(
                    (world.destroy_npc(npc).is_ok(), world.npc_id(npc).is_ok()),
                    (survives(id), false)
                );
            }
        }
    }
}

#[test]
fn the_survivors_feel_and_report_as_if_the_others_had_never_been() {
    let story = |(mut world, _): (World, _)| {
        let effects = [(world.find_goal("live").unwrap(), -0.5)].into_iter();
        world.appraise(&Belief { likelihood: 1.0, ..Belief::default() }, effects).unwrap();
        let area = Area { center: Vec3::ZERO, radius: 9.0, falloff: 0.0 };
        let mut story = vec![format!("{:?}", world.feel_in_area(&area, Emotion::Anger, 0.5, Source::NONE))];
        for _ in 0..20 {
            story.extend(
                std::iter::from_fn(|| world.poll_event())
                    .map(|event| format!("{:?}", (event.id, event.what))),
            );
            story.extend(world.npcs().map(|(npc, _)| format!("{:?}", (world.feeling(npc), world.mood(npc)))));
            world.step(20.0).unwrap();
        }
        story
    };
    for survives in SURVIVORS {
        assert_eq!(story(after_peak("", |_| true, survives)), story(after_peak("", survives, survives)));
    }
}

#[test]
fn a_world_that_is_saved_after_a_peak_goes_on_bit_for_bit() {
    let (world, _) = after_peak(CONTAGIOUS, |_| true, SURVIVORS[2]);
    let [copy, original] = [loaded(CONTAGIOUS, &world.save().unwrap()), world].map(|mut world| {
        for wave in 1..=3 {
            let crowd: Vec<_> = (0..1500).map(|_| world.create_npc(0, None).unwrap()).collect();
            world.step(0.07 * wave as f32).unwrap();
            crowd[..1490].iter().for_each(|&npc| world.destroy_npc(npc).unwrap());
            world.step(0.1).unwrap();
        }
        (world.state_hash(), world.npcs().map(|(npc, _)| readings(&world, npc)).collect::<Vec<_>>())
    });
    assert_eq!(copy, original);
}
