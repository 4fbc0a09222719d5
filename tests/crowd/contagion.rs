//! Feelings that spread, and end.

use demeanor::affect::Personality;
use demeanor::cube::Label;

use crate::*;

/// What is left of an emotion after some seconds.
fn left(seconds: f32) -> f32 {
    0.5_f32.powf(seconds / 15.0)
}

#[test]
fn contagion_is_off_unless_the_config_names_the_emotion() {
    for config in ["", "contagion.emotions = ['joy']"] {
        let mut crowd = Crowd::new(config, &[at(0.0), at(1.0)]);
        crowd.blast(0.5);
        crowd.run(3.0, 60.0);
        assert_eq!(crowd.fears()[1], 0.0);
    }
}

#[test]
fn a_feeling_passes_one_neighbour_a_round_scaled_by_distance() {
    let mut crowd = Crowd::new(PANIC, &[at(0.0), at(3.0), at(6.0), at(10.5)]);
    crowd.blast(0.5);
    let hop = 0.95 * 0.5_f32.powf(3.0 / 30.0);
    crowd.run(0.5, 60.0);
    assert_all_near(&crowd.fears(), &[1.0, hop, 0.0, 0.0].map(|fear| fear * left(0.5)), 1e-4);
    crowd.run(2.5, 60.0);
    assert_all_near(&crowd.fears(), &[1.0, hop, hop * hop, 0.0].map(|fear| fear * left(3.0)), 1e-4);
}

#[test]
fn susceptibility_and_personality_scale_what_is_caught_but_never_above_its_source() {
    let mut crowd = Crowd::new(&format!("{PANIC}archetypes.default.susceptibility = 0.5"), &[at(0.0); 5]);
    for (npc, (susceptibility, neuroticism)) in
        crowd.npcs[1..].iter().zip([(1.0, 0.0), (1.0, 1.0), (4.0, 1.0), (0.4, 0.0)])
    {
        crowd.world.set_susceptibility(*npc, susceptibility).unwrap();
        crowd.world.set_personality(*npc, Personality { neuroticism, ..Personality::default() }).unwrap();
    }
    crowd.world.feel(crowd.npcs[0], Emotion::Fear, 1.0, Source::NONE).unwrap();
    crowd.run(1.0, 60.0);
    // The last would catch 0.19, which is below the threshold.
    assert_all_near(&crowd.fears(), &[1.0, 0.475, 0.7125, 1.0, 0.0].map(|fear| fear * left(1.0)), 1e-4);
}

#[test]
fn a_caught_fear_is_of_the_same_thing_and_leaves_no_grudge() {
    let mut crowd = Crowd::new(PANIC, &[at(2.0), at(4.0)]);
    crowd.world.set_trace(crowd.npcs[1], 4).unwrap();
    crowd
        .world
        .feel(crowd.npcs[0], Emotion::Fear, 1.0, Source { actor: 77, position: Some(Vec3::ZERO) })
        .unwrap();
    crowd.run(2.0, 60.0);
    let (world, npc) = (&crowd.world, crowd.npcs[1]);
    assert_eq!((world.feeling(npc).unwrap().toward, world.memories(npc).unwrap()), (77, vec![]));
    assert!(world.expression(npc).unwrap().speed_multiplier > 1.3);
    assert!(world.trace(npc).unwrap().contains("caught from a neighbour, 1: fear"));
}

#[test]
fn panic_reaches_people_outside_the_blast_and_dies_out_at_any_density() {
    const COUNT: usize = 1500;
    let worst = "archetypes.default = { susceptibility = 4, personality.neuroticism = 1 }";
    for (per_square_meter, kind) in
        [(0.2, ""), (2.0, ""), (2.0, worst), (50.0, ""), (1e4, worst), (f32::INFINITY, worst)]
    {
        let side = (COUNT as f32 / per_square_meter).sqrt();
        let mut crowd = Crowd::new(&format!("{PANIC}{kind}"), &scattered(COUNT, side));
        let struck = if side > 0.0 {
            crowd.blast(side / 10.0)
        } else {
            crowd.world.feel(crowd.npcs[0], Emotion::Fear, 1.0, Source::NONE).map(|()| 1).unwrap()
        };
        let (mut highest, mut reached) = (1.0, 0);
        for _ in 0..45 {
            crowd.run(1.0, 10.0);
            let fears = crowd.fears();
            let now = fears.iter().copied().fold(0.0, f32::max);
            assert!(now < std::mem::replace(&mut highest, now));
            reached = fears.iter().filter(|&&fear| fear > 0.0).count();
        }
        assert!(
            struck > 0 && reached > 5 * struck,
            "{struck} struck and {reached} reached at {per_square_meter}"
        );
        assert!(crowd.npcs.iter().all(|&npc| crowd.world.feeling(npc).unwrap().label == Label::Neutral));
        crowd.run(90.0, 2.0);
        assert_eq!(crowd.world.awake_count(), 0);
    }
}

fn fears_after(places: &[Vec3], frames_per_second: f32, meddle: impl Fn(&mut Crowd)) -> Vec<f32> {
    let mut crowd = Crowd::new(PANIC, places);
    crowd.run(1.0, frames_per_second);
    crowd.blast(4.0);
    crowd.run(1.25, frames_per_second);
    meddle(&mut crowd);
    crowd.run(1.75, frames_per_second);
    crowd.fears()
}

#[test]
fn the_spread_is_the_same_at_any_frame_rate_and_in_any_order_of_creation() {
    let mut places = scattered(2000, 60.0);
    let mut expected = fears_after(&places, 60.0, |_| {});
    let reached = expected.iter().filter(|&&fear| fear > 0.0).count();
    assert!((300..1500).contains(&reached), "{reached}");
    for frames_per_second in [4.0, 28.0, 144.0] {
        assert_all_near(&fears_after(&places, frames_per_second, |_| {}), &expected, 1e-3);
    }
    places.reverse();
    expected.reverse();
    assert_all_near(&fears_after(&places, 60.0, |_| {}), &expected, 1e-3);
}

#[test]
fn shifting_the_origin_or_reloading_in_mid_round_changes_nothing() {
    let places = scattered(2000, 60.0);
    let expected = fears_after(&places, 60.0, |_| {});
    let shift = |crowd: &mut Crowd| crowd.world.shift_origin(Vec3::new(100.0, 5.0, -61.0)).unwrap();
    assert_all_near(&fears_after(&places, 60.0, shift), &expected, 1e-3);
    assert_eq!(fears_after(&places, 60.0, |crowd| drop(crowd.world.reload(PANIC))), expected);
}

#[test]
fn a_rounds_work_is_spread_over_its_frames() {
    let mut crowd = Crowd::new(PANIC, &[at(0.0); 3000]);
    crowd.world.feel(crowd.npcs[0], Emotion::Fear, 1.0, Source::NONE).unwrap();
    for frame in 1..=30 {
        crowd.world.step(FRAME).unwrap();
        assert!(crowd.world.awake_count().abs_diff(frame * 100) <= 1);
    }
}

#[test]
fn a_skip_runs_no_contagion_and_a_long_frame_at_most_four_rounds() {
    let row: Vec<Vec3> = (0..12).map(|place| at(place as f32 * 3.0)).collect();
    let reached = |pass: &dyn Fn(&mut World) -> demeanor::world::Result| {
        let mut crowd = Crowd::new(PANIC, &row);
        crowd.blast(1.0);
        pass(&mut crowd.world).unwrap();
        crowd.fears().iter().filter(|&&fear| fear > 0.0).count()
    };
    assert_eq!(
        [
            reached(&|world| world.skip(5.0)),
            reached(&|world| world.step(1.0)),
            reached(&|world| world.step(5.0))
        ],
        [1, 3, 5]
    );
    assert_eq!(reached(&|world| world.step(1e12)), 0);
}

#[test]
fn a_fear_that_does_not_show_is_not_caught() {
    let mut crowd = Crowd::new(PANIC, &[at(0.0), at(2.0)]);
    crowd.world.feel(crowd.npcs[0], Emotion::Fear, 0.5, Source::actor(77)).unwrap();
    crowd.world.feel(crowd.npcs[0], Emotion::Joy, 0.9, Source::actor(88)).unwrap();
    crowd.run(1.0, 60.0);
    assert_eq!(crowd.fears()[1], 0.0);
}

#[test]
fn a_robber_does_not_catch_the_fear_of_himself() {
    let mut crowd = Crowd::new(PANIC, &[at(0.0), at(2.0), at(-2.0)]);
    crowd.world.feel(crowd.npcs[0], Emotion::Fear, 1.0, Source::actor(2)).unwrap();
    crowd.run(2.0, 60.0);
    assert!(crowd.fears()[1] == 0.0 && crowd.fears()[2] > 0.5);
}

#[test]
fn a_skip_of_no_time_leaves_the_round_alone() {
    let mut crowd = Crowd::new(PANIC, &[at(0.0), at(2.0)]);
    crowd.blast(1.0);
    (0..40).for_each(|_| crowd.world.skip(0.0).and(crowd.world.step(FRAME)).unwrap());
    assert!(crowd.fears()[1] > 0.5);
}
