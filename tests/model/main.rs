//! The model's tables, worked values and stated behaviours, tested through a world wherever a game
//! could see them.
//!
//! Expected values come from the three papers, from scikit-fuzzy and from the model's equations, and
//! never from this library's own output.

mod support;

mod actions;
mod config;
mod cube;
mod emotions;
mod euclid;
mod events;
mod expression;
mod gaze;
mod lead;
mod mood;
mod movement;
mod personality;
mod population;
mod posture;
mod reload;
mod sources;
mod spaces;
mod time;
mod tremble;
