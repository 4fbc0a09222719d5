//! Faces, eyes, blinks and breath.

mod breath;
mod crowds;
mod expressions;
mod eyes;
mod matching;
mod rigs;
mod shapes;
mod support;
mod vrm;
mod weights;
