//! Faces, eyes, blinks and breath.

mod breath;
mod expressions;
mod eyes;
mod matching;
mod support;
mod vrm;
mod weights;
