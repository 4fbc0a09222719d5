//! The step.

use demeanor::math::Backend;

use crate::crowd::{self, FRAME};
use crate::timing::{figure, in_turns, target};

pub fn against_the_reference() {
    const COUNT: usize = 10_000;
    let on = |backend| {
        let mut world = crowd::world(COUNT, 1.0);
        world.set_backend(backend);
        move || {
            world.step(FRAME).unwrap();
            assert_eq!(world.awake_count(), COUNT);
        }
    };
    let mut plain = crowd::plain_step(COUNT);
    let mut steps: Vec<_> = Backend::available().map(on).collect();
    let mut rivals: Vec<&mut dyn FnMut()> = vec![&mut plain];
    rivals.extend(steps.iter_mut().map(|step| step as &mut dyn FnMut()));

    let times = in_turns(100, &mut rivals);
    for (name, time) in
        ["plain reference"].into_iter().chain(Backend::available().map(Backend::name)).zip(&times)
    {
        figure(&format!("step, 10,000 NPCs, all roused: {name}"), time / COUNT as f64, "ns an NPC");
    }
    target("times as fast as the plain reference", times[0] / times[times.len() - 1], 8.0..);
}
