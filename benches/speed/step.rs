//! The step: against the plain reference, with most NPCs at rest, at scale, and on two threads.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::channel;
use std::thread::Scope;

use demeanor::math::Backend;
use demeanor::world::World;

use crate::crowd::{self, FRAME};
use crate::timing::{figure, in_turns, target};

fn stepping(mut world: World) -> impl FnMut() {
    let awake = world.awake_count();
    move || {
        world.step(FRAME).unwrap();
        assert_eq!(world.awake_count(), awake);
    }
}

pub fn against_the_reference() {
    const COUNT: usize = 10_000;
    let on = |backend| {
        let mut world = crowd::world(COUNT, 1.0);
        world.set_backend(backend);
        stepping(world)
    };
    let mut plain = crowd::plain_step(COUNT);
    let mut steps: Vec<_> = Backend::available().map(on).collect();
    let mut rivals: Vec<&mut dyn FnMut()> = vec![&mut plain];
    rivals.extend(steps.iter_mut().map(|step| step as &mut dyn FnMut()));

    let times = in_turns(100, &mut rivals);
    let names = ["plain reference"].into_iter().chain(Backend::available().map(Backend::name));
    for (name, time) in names.zip(&times) {
        figure(&format!("10,000 NPCs, all roused: {name}"), time / COUNT as f64, "ns an NPC");
    }
    target("times as fast as the plain reference", times[0] / times[times.len() - 1], 8.0..);
}

pub fn mostly_at_rest() {
    let [mut all, mut some, mut none] = [1.0, 0.1, 0.0].map(|roused| stepping(crowd::world(100_000, roused)));
    let times = in_turns(60, &mut [&mut all, &mut some, &mut none]);
    for (share, time) in ["all", "a scattered 10%", "none"].into_iter().zip(&times) {
        figure(&format!("100,000 NPCs, {share} roused"), time / 1e3, "µs");
    }
    target("10% roused, as a percentage of all", 100.0 * times[1] / times[0], ..=25.0);
}

pub fn at_scale() {
    let [mut small, mut large] = [10_000, 1_000_000].map(|count| stepping(crowd::world(count, 1.0)));
    let times = in_turns(15, &mut [&mut small, &mut large]);
    figure("1,000,000 NPCs, all roused", times[1] / 1e6, "ns an NPC");
    target("cost for each NPC against 10,000", times[1] / times[0] / 100.0, ..=2.0);
}

/// Runs `work` on another thread while `own` runs on this one. That thread sleeps in between, as in a job system.
fn beside<'scope>(
    scope: &'scope Scope<'scope, '_>,
    mut work: impl FnMut() + Send + 'scope,
) -> impl Fn(&mut dyn FnMut()) + 'scope {
    let ((start, started), (finish, finished)) = (channel(), channel());
    scope.spawn(move || {
        for () in started {
            work();
            finish.send(()).unwrap();
        }
    });
    move |own| {
        start.send(()).unwrap();
        own();
        finished.recv().unwrap();
    }
}

/// Both threads take parts as they come free. Two worlds of half the size, which share nothing, show what
/// the machine gives two threads at best.
pub fn on_two_threads() {
    const PARTS: u64 = 32;
    let (mut alone, mut world) = (stepping(crowd::world(100_000, 1.0)), crowd::world(100_000, 1.0));
    let [mut first_half, second_half] = [(); 2].map(|()| stepping(crowd::world(50_000, 1.0)));
    let (parts, next) = (world.parts(), AtomicU64::new(0));
    let work = || {
        let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        claims.take_while(|&part| part < PARTS).for_each(|part| parts.run(part as usize).unwrap());
    };
    let times = std::thread::scope(|scope| {
        let (with_worker, with_second_half) = (beside(scope, work), beside(scope, second_half));
        let mut together = || {
            world.begin_step(FRAME, PARTS as usize).unwrap();
            next.store(0, Ordering::Relaxed);
            with_worker(&mut { work });
            world.end_step().unwrap();
        };
        in_turns(100, &mut [&mut alone, &mut together, &mut || with_second_half(&mut first_half)])
    });
    figure("100,000 NPCs, all roused, on two threads", times[1] / 1e3, "µs");
    target("times as fast as on one", times[0] / times[1], 1.6..);
    figure(
        "two separate worlds of 50,000 on two threads, as a percentage",
        100.0 * times[2] / times[1],
        "of that time",
    );
}
