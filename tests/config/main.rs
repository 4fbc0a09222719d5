//! What carries a large config: layers, `extends`, descriptions, durations, and messages that help.

mod descriptions;
mod durations;
mod extends;
mod layers;
mod line_ends;
mod messages;
mod recognize;

use demeanor::config::{Config, ConfigError};
use demeanor::world::{Space, World};

#[track_caller]
fn parsed(text: &str) -> Config {
    Config::parse(text).unwrap()
}

#[track_caller]
fn refusal(text: &str) -> ConfigError {
    Config::parse(text).map(drop).unwrap_err()
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let error = refusal(text).to_string();
    assert!(error.contains(words), "{text}\ngave {error}");
}

/// A world with one NPC, which has ticked its archetype's tree once.
fn ticked(config: &str) -> World {
    let mut world = World::new(config, 0, Space::default()).unwrap();
    let npc = world.create_npc(1, None).unwrap();
    world.tick(npc).unwrap();
    world
}
