//! The properties through which a game controls a rig. A node hands them over in each frame, so that a script, a tween
//! and an animation can all set them.

use demeanor::acting::{Channel, Rig};
use demeanor::names::Named;

pub struct Controls<'a> {
    pub weights: &'a [(Channel, f32)],
    pub fade_seconds: f32,
    pub speaking: bool,
    pub exertion: f32,
}

/// The value, if it lies from 0 to `most`.
fn in_range(property: impl FnOnce() -> String, value: f32, most: f32) -> Result<f32, String> {
    let error = || format!("{} must be from 0 to {most}, and is passed over", property());
    Some(value).filter(|value| (0.0..=most).contains(value)).ok_or_else(error)
}

impl Controls<'_> {
    /// Starts a fade for each weight that has changed. With `at_once`, the weights do not fade. A value that is out of
    /// its range is left out, and the error names one such.
    pub fn apply(&self, rig: &mut Rig, at_once: bool) -> Result<(), String> {
        let fade = in_range(|| "fade_seconds".into(), self.fade_seconds, 1000.0);
        let seconds = fade.as_ref().ok().filter(|_| !at_once).copied().unwrap_or(0.0);
        rig.face.is_speaking = self.speaking;
        let exertion = in_range(|| "exertion".into(), self.exertion, 1.0);
        let mut outcome = exertion.map(|exertion| rig.face.exertion = exertion).and(fade.map(drop));
        for &(channel, weight) in self.weights {
            if rig.channels.target(channel) != weight {
                let weight = in_range(|| format!("{}_weight", channel.name()), weight, 1.0);
                outcome = outcome.and(weight.map(|weight| rig.channels.set(channel, weight, seconds)));
            }
        }
        outcome
    }
}
