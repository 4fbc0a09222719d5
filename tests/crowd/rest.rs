//! NPCs at rest leave the step, and nobody can tell.

use crate::*;

/// Watching an actor who is nowhere keeps an NPC stepped, and shows in nothing.
const NOBODY_THERE: Id = 999_999;

#[test]
fn an_npc_at_rest_gives_the_same_bits_as_one_that_is_stepped() {
    let places = scattered(300, 30.0);
    let (mut resting, mut stepped) = (Crowd::new(PANIC, &places), Crowd::new(PANIC, &places));
    stepped
        .npcs
        .iter()
        .for_each(|&npc| stepped.world.perceive(npc, 0.0, 0.0, Source::actor(NOBODY_THERE)).unwrap());
    let mut fewest_awake = usize::MAX;
    for second in 0..400 {
        for crowd in [&mut resting, &mut stepped] {
            if second % 130 == 0 {
                crowd.blast(3.0);
            }
            let action = crowd.world.actions().nth(second % 7).unwrap();
            crowd.world.feed_action(crowd.npcs[second * 7 % 300], action, 0.6, Source::actor(1)).unwrap();
            crowd.run(1.0, 8.0);
        }
        assert_eq!(stepped.world.awake_count(), 300);
        fewest_awake = fewest_awake.min(resting.world.awake_count());
        if second % 5 == 0 {
            assert_eq!(resting.state(), stepped.state());
        }
    }
    assert!(fewest_awake < 80, "{fewest_awake}");
}

#[test]
fn moving_reading_and_perceiving_nothing_wake_nobody() {
    let mut crowd = Crowd::new(PANIC, &scattered(100, 10.0));
    for index in 0..100 {
        crowd.put(index, at(index as f32));
        crowd.world.perceive(crowd.npcs[index], 0.0, 0.0, Source::NONE).unwrap();
    }
    crowd.state();
    assert_eq!(crowd.world.awake_count(), 0);
    assert_eq!(crowd.blast(9.5), 10);
    assert_eq!(crowd.world.awake_count(), 10);
}
