//! Saves of worlds and of single NPCs, and the state hash.

#[path = "../trees/random_trees.rs"]
mod random_trees;

mod ageing;
mod allocation;
mod allocator;
mod costs;
mod dice;
mod fixtures;
mod game;
mod out_of_memory;
mod passing_names;
mod patches;
mod peaks;
mod properties;
mod reconciling;
mod refusals;
mod streaming;
mod timelines;
mod town_fixtures;
mod village;
