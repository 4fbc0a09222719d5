//! Acting, on skeletons that the tests generate. No skin is tested: `cargo xtask rigs` shows real characters.

mod actor;
mod clips;
mod export;
mod figures;

mod bad_input;
mod finding;
mod gaze;
mod invariance;
mod postures;
