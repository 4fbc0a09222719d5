//! Saves of worlds and of single NPCs, and the state hash.

#[path = "../trees/random_trees.rs"]
mod random_trees;

mod ageing;
mod allocation;
mod dice;
mod fixtures;
mod game;
mod patches;
mod properties;
mod reconciling;
mod refusals;
mod streaming;
mod timelines;
mod village;
