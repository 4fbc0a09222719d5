//! Seeded values and configs, which often lie at the ends of their ranges.

use demeanor::affect::Emotion;
use demeanor::math::Vec3;
use demeanor::names::Named;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const NUMBERS: &[(&str, f32, f32)] = &[
    ("personality.randomness", 0.0, 1.0),
    ("susceptibility", 0.0, 4.0),
    ("expression_scale", 0.0, 1.0),
    ("chemistry.half_life_seconds", 0.01, 1e9),
    ("chemistry.intensify", 0.25, 4.0),
    ("chemistry.label_margin", 0.0, 0.1),
    ("emotions.half_life_seconds", 0.01, 1e9),
    ("emotions.personality_influence", 0.0, 1.0),
    ("mood.half_life_seconds", 0.01, 1e9),
    ("mood.gain", 0.0, 4.0),
    ("memory.short_term_seconds", 0.01, 1e12),
    ("memory.long_term_seconds", 0.01, 1e12),
    ("memory.long_term_intensity", 0.0, 1.0),
    ("memory.habituation", 0.0, 1.0),
    ("memory.habituation_half_life_seconds", 0.01, 1e9),
    ("memory.sympathy", 0.0, 1.0),
    ("memory.hearsay", 0.0, 0.99),
    ("stimuli.mood_intensify", 0.25, 4.0),
    ("stimuli.magnitude_intensify", 0.25, 4.0),
    ("stimuli.switch_margin", 0.0, 1.0),
    ("movement.range_meters", 0.01, 1e5),
    ("movement.directional_max", 1.0, 10.0),
    ("movement.directional_min", 0.0, 1.0),
    ("movement.constant_max", 1.0, 10.0),
    ("movement.constant_min", 0.0, 1.0),
    ("movement.floor", 0.0, 1.0),
    ("movement.smoothing_per_second", 0.01, 1000.0),
    ("gaze.max_yaw_degrees", 0.0, 180.0),
    ("gaze.max_up_degrees", 0.0, 90.0),
    ("gaze.max_down_degrees", 0.0, 90.0),
    ("gaze.smoothing_per_second", 0.01, 1000.0),
    ("gaze.max_turn_degrees_per_second", 1.0, 1e4),
    ("gaze.behind_degrees", 30.0, 180.0),
    ("gaze.hold_magnitude", 0.0, 1.0),
    ("posture.smoothing_per_second", 0.01, 1000.0),
    ("posture.mood_influence", 0.0, 1.0),
    ("tremble.amplitude_degrees", 0.0, 90.0),
    ("tremble.frequency_hertz", 0.0, 100.0),
    ("tremble.noise_scale", 0.0, 100.0),
    ("tremble.noise_power", 0.1, 8.0),
];

const CONTAGION: &[(&str, f32, f32)] = &[
    ("rounds_per_second", 0.1, 30.0),
    ("cell_meters", 0.1, 1000.0),
    ("radius_meters", 0.0, 3000.0),
    ("strength", 0.0, 1.0),
    ("threshold", 0.01, 1.0),
];

const SOCIETY: &str = "
[actions]
ale.chemistry = { dopamine = 0.2, noradrenaline = -0.1 }
shock.chemistry = { dopamine = -1, noradrenaline = 1, serotonin = -1 }
ruin.emotions = { hate = 1, fear = 1, distress = 1 }

[factions]
watch.likes.thieves = -1
thieves = {}
";

#[derive(Clone)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        (low + (high - low) * (self.below(1 << 24) as f32 / (1 << 24) as f32)).min(high)
    }

    pub fn number(&mut self, low: f32, high: f32) -> f32 {
        let inside = self.between(low, high);
        self.pick(&[low, high, inside, inside])
    }

    pub fn vector(&mut self, low: f32, high: f32) -> Vec3 {
        Vec3::new(self.number(low, high), self.number(low, high), self.number(low, high))
    }

    /// Mostly in one small square, so that NPCs meet.
    pub fn place(&mut self) -> Vec3 {
        match self.below(30) {
            0 => self.vector(-1e9, 1e9),
            1 => Vec3::ZERO,
            _ => Vec3::new(self.between(-5.0, 5.0), self.number(0.0, 2.0), self.between(-5.0, 5.0)),
        }
    }

    pub fn heading(&mut self) -> Vec3 {
        let reach = self.pick(&[0.0, 1e-20, 1e-3, 1.0, 1.0, 999.0, 1e38]);
        self.vector(-reach, reach)
    }

    pub fn emotion(&mut self) -> Emotion {
        let any = self.pick(Emotion::ALL);
        self.pick(&[any, any, Emotion::Fear, Emotion::Anger])
    }

    /// Sets about one in `rarity` of these keys.
    fn tuning(&mut self, keys: &[(&str, f32, f32)], rarity: usize) -> String {
        let line = |&(key, low, high)| {
            self.one_in(rarity).then(|| format!("{key} = {:?}\n", self.number(low, high)))
        };
        keys.iter().filter_map(line).collect()
    }

    /// A config around the trees `t0` to `t2`. Its archetypes are `guard`, `odd` and the default.
    pub fn config(&mut self, trees: &str) -> String {
        format!(
            "preset = {:?}\n{SOCIETY}\n{trees}
            [contagion]\nemotions = {}\n{}
            [archetypes.guard]\ntree = 't0'\nfaction = 'watch'\ngoals.win = 1\nmaintenance_goals.live = -1\n{}
            [archetypes.odd]\nmemory.capacity = {}\n{}",
            self.pick(&["game", "town", "town", "paper"]),
            self.pick(&["[]", "['fear']", "['fear', 'anger', 'joy']"]),
            self.tuning(CONTAGION, 4),
            self.tuning(NUMBERS, 6),
            self.pick(&[0, 2, 1024]),
            self.tuning(NUMBERS, 1),
        )
    }
}
