//! How stimuli show in a body: Patrício, section 6.
//!
//! Everything here is in metres, with x right, y up and z forward.

mod gaze;
mod movement;
mod posture;
mod smoothing;
mod stimulus;
mod tremble;

pub use gaze::{Gaze, GazeParams, GazeState, JOINT_COUNT};
pub use movement::MovementParams;
pub use posture::{PoseWeights, Posture, PostureParams, PostureState};
pub use smoothing::Smoothing;
pub use stimulus::{ABSENT, Pose, Stimuli, Stimulus, StimulusParams, is_present};
pub use tremble::{TrembleClock, TrembleParams, noise};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BodyParams {
    /// 0..1: scales every output.
    pub expression_scale: f32,
    pub stimuli: StimulusParams,
    pub movement: MovementParams,
    pub gaze: GazeParams,
    pub posture: PostureParams,
    pub tremble: TrembleParams,
}
