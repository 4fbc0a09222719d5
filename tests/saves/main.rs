//! Saves of worlds and of single NPCs, and the state hash.

#[path = "../trees/random_trees.rs"]
mod random_trees;

mod dice;
mod game;
mod properties;
