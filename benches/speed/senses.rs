//! What senses add to the worst frame of a town.

use demeanor::math::Vec3;
use demeanor::world::{Body, Source, Space, Town, World};

use crate::crowd::{self, FRAME, chance};
use crate::timing::{figure, median, target, time};

const FRAMES: usize = 5 * 60;
const SQUARE_METERS_EACH: f32 = 25.0;
/// How many deeds each NPC knows of at the start, so that gossip has work to do.
const STORIES: usize = 8;

/// People who stroll about a square with this side.
struct Strollers {
    world: World,
    side: f32,
}

impl Strollers {
    fn new(count: usize, side: f32) -> Self {
        let mut world = World::new("preset = 'town'", 1, Space::default()).unwrap();
        let cheat = world.find_action("cheat").unwrap();
        for index in 0..count {
            let npc = world.create_npc(index as u64 + 1, None).unwrap();
            for story in 0..STORIES {
                let doer = 1 + (chance(index, 30 + story as u64) * count as f32) as u64;
                world.feed_action(npc, cheat, 1.0, Source::actor(doer)).unwrap();
            }
        }
        world.skip(3600.0).unwrap();
        Self { world, side }
    }

    /// Moves everyone and steps. Returns the time of the step's opening, in which the senses do all their work.
    fn frame(&mut self, frame: usize) -> f64 {
        let npcs: Vec<_> = self.world.npcs().collect();
        for (index, (npc, _)) in npcs.into_iter().enumerate() {
            let body = crowd::member(index).body;
            let home = Vec3::new(chance(index, 20), 0.0, chance(index, 21)) * self.side;
            let position = home + body.forward * (frame as f32 * FRAME * self.side.min(1.4));
            self.world.set_body(npc, &Body { position, ..body }).unwrap();
        }
        let senses = time(|| self.world.begin_step(FRAME, 1).unwrap());
        self.world.end_step().unwrap();
        while Town(&mut self.world).poll_event().is_some() {}
        senses
    }
}

/// The senses' time in the slowest frame of the first second, in the slowest after it and in the median frame.
/// Each frame counts at its best of three equal runs. The last result is the step of 10,000 roused NPCs.
fn steps(count: usize, side: f32) -> [f64; 4] {
    let (mut best, mut roused, mut roused_times) =
        (vec![f64::MAX; FRAMES], crowd::world(10_000, 1.0), Vec::new());
    for _ in 0..3 {
        let mut town = Strollers::new(count, side);
        for (frame, best) in best.iter_mut().enumerate() {
            *best = best.min(town.frame(frame));
            if frame % 20 == 0 {
                roused.step(FRAME).unwrap();
                roused_times.push(time(|| roused.step(FRAME).unwrap()));
            }
        }
    }
    // In the first second everyone is a newcomer to everyone, and each NPC allocates its attention.
    let worst = |frames: &[f64]| frames.iter().copied().fold(0.0, f64::max);
    [worst(&best[..60]), worst(&best[60..]), median(best), median(roused_times)]
}

pub fn against_a_roused_step() {
    let side = |count: usize| (count as f32 * SQUARE_METERS_EACH).sqrt();
    let [first, worst, usual, roused] = steps(10_000, side(10_000));
    figure("senses of 10,000 NPCs, one to 25 m²: worst frame", worst / 1e3, "µs");
    target("in steps of 10,000 roused NPCs", worst / roused, ..=3.0);
    figure("the same in a world's first second", first / roused, "times");
    let [.., small, other_roused] = steps(1000, side(1000));
    target("cost for each NPC against 1,000", (usual / roused) / (10.0 * small / other_roused), ..=2.0);
    let [_, worst, _, roused] = steps(10_000, 0.1);
    figure("the same 10,000 in one spot: worst frame, in roused steps", worst / roused, "times");
}
