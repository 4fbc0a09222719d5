//! What a player would expect of a mind, over a sequence of events or over years.

mod combat;
mod conditions;
mod crime;
mod friendship;
mod gossip;
mod loss;
mod moods;
mod properties;
mod saves;
mod town;
mod year;

use demeanor::affect::Emotion::*;
use demeanor::cube::Family;
use demeanor::world::Id;
use town::Town;

const ANN: Id = 1;
const BOB: Id = 2;
const CAT: Id = 3;
const DAN: Id = 4;
const CHILD: Id = 9;
const PLAYER: Id = 1000;
const OTHER: Id = 1001;

const MINUTE: f64 = 60.0;
const HOUR: f64 = 3600.0;
const DAY: f64 = 86_400.0;

/// Openness, conscientiousness, extraversion, agreeableness and neuroticism.
type Traits = [f32; 5];
const BOLD: Traits = [0.0, 0.0, 0.8, -0.5, 0.0];
const TIMID: Traits = [0.0, 0.0, -0.8, 0.5, 0.8];
const KIND: Traits = [0.0, 0.0, 0.0, 1.0, 0.0];
const CALLOUS: Traits = [0.0, 0.0, 0.0, -1.0, 0.0];

/// A townsman's liking for a comrade is 0.5, and for a bandit −0.8.
const FEUD: &str =
    "factions.town.likes.bandits = -0.8\nfactions.bandits = {}\narchetypes.default.faction = 'town'";
const TAVERN: &str = "
conditions.hunger = { mood = [-0.4, 0.1, 0], scales.anger = 1.5 }
conditions.ale = { mood = [0.3, 0, 0.2], half_life_seconds = 3600, scales.fear = 0.4 }
actions.drink = { emotions.joy = 0.2, conditions.ale = 0.3 }
actions.feed = { emotions.gratitude = 0.3, conditions.hunger = -0.6 }
actions.comfort = { emotions.liking = 0.1, lowers = { fear = 0.5, distress = 0.5 } }
actions.behead = { emotions.anger = 1, gravity = 3, witness_emotions.disliking = 0.9 }
actions.jilt = { emotions.reproach = 0.4, memory_seconds = 31_536_000 }
actions.rescue.emotions.gratitude = 1";

#[track_caller]
fn above(value: f32, bound: f32) {
    assert!(value > bound, "{value} is not above {bound}");
}

#[track_caller]
fn below(value: f32, bound: f32) {
    assert!(value < bound, "{value} is not below {bound}");
}

#[track_caller]
fn near(value: f32, expected: f32, tolerance: f32) {
    assert!((value - expected).abs() <= tolerance, "{value} is not within {tolerance} of {expected}");
}
