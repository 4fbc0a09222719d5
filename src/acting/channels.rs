//! The weights through which a game keeps parts of a rig for itself.

use std::ops::Index;

use super::easing::smoothstep;
use crate::math::Real;
use crate::names::{Named, named_enum};

named_enum! {
    /// A part of the acting that can be turned down alone.
    Channel, "channel" {
        Gaze = "gaze", Head = "head", Spine = "spine", LeftArm = "left_arm", RightArm = "right_arm",
        Legs = "legs", Tremble = "tremble", Swing = "swing", Face = "face", Mouth = "mouth", Eyes = "eyes",
        Blinks = "blinks", Breath = "breath",
    }
}

pub const CHANNEL_COUNT: usize = Channel::ALL.len();

/// A weight on its way from one value to another.
#[derive(Clone, Copy, Debug)]
struct Fade {
    from: f32,
    to: f32,
    seconds: f32,
    elapsed: f32,
}

/// Each channel's weight in 0..1. All start at 1.
#[derive(Clone, Debug)]
pub struct Channels {
    weights: [f32; CHANNEL_COUNT],
    fades: [Fade; CHANNEL_COUNT],
    is_fading: bool,
}

impl Default for Channels {
    fn default() -> Self {
        let fade = Fade { from: 1.0, to: 1.0, seconds: 0.0, elapsed: 0.0 };
        Self { weights: [1.0; _], fades: [fade; _], is_fading: false }
    }
}

impl Channels {
    /// Eases a weight to a new value over `seconds`, or sets it at once if that is 0. Setting the same
    /// value in every frame does not start the fade again.
    pub fn set(&mut self, channel: Channel, weight: f32, seconds: f32) {
        let (now, fade) = (&mut self.weights[channel as usize], &mut self.fades[channel as usize]);
        if seconds == 0.0 {
            *now = weight;
        } else if fade.to == weight {
            return;
        }
        *fade = Fade { from: *now, to: weight, seconds, elapsed: 0.0 };
        self.is_fading = true;
    }

    /// The value that was last set.
    pub fn target(&self, channel: Channel) -> f32 {
        self.fades[channel as usize].to
    }

    pub fn advance(&mut self, seconds: f32) {
        if std::mem::take(&mut self.is_fading) {
            for (weight, fade) in self.weights.iter_mut().zip(&mut self.fades) {
                fade.elapsed = (fade.elapsed + seconds).at_most(fade.seconds);
                *weight = fade.to;
                if fade.elapsed < fade.seconds {
                    *weight = fade.from.lerp(fade.to, smoothstep(fade.elapsed / fade.seconds));
                    self.is_fading = true;
                }
            }
        }
    }
}

impl Index<Channel> for Channels {
    type Output = f32;

    #[inline(always)]
    fn index(&self, channel: Channel) -> &f32 {
        &self.weights[channel as usize]
    }
}

named_enum! {
    /// Which channels a new rig shows.
    RigKind, "rig kind" {
        Acting = "acting",
        /// Only the gaze, the torso's swing and the tremble.
        Gaze = "gaze",
    }
}
