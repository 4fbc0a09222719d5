//! The one list of what the step writes for a body.
//!
//! An entry gives a block a column, and the step a field that it must fill. Freezing, coming to rest, saving
//! and hashing all follow from the list.

use crate::math::Real;
use crate::names::named_enum;

macro_rules! outputs {
    ($($(#[$note:meta])* $variant:ident, $field:ident = $name:literal, $range:expr, keeps_awake: $awake:literal;)+) => {
        named_enum! {
            /// A save holds an output's number, so a new output goes last.
            Output, "output" { $($(#[$note])* $variant = $name,)+ }
        }

        pub const OUTPUT_COUNT: usize = [$($name),+].len();

        /// A value for each output.
        pub struct Outputs<R> {
            $(pub $field: R,)+
        }

        impl Output {
            /// Its index among a block's columns.
            pub const fn column(self) -> usize {
                super::Column::Outputs.part(self as usize)
            }

            /// The values that a save may hold.
            pub fn range(self) -> std::ops::RangeInclusive<f32> {
                match self {
                    $(Self::$variant => $range,)+
                }
            }
        }

        impl<B: std::ops::DerefMut<Target = super::Block>, R: Real> super::Lanes<B, R> {
            /// Stores the outputs of the NPCs that are not frozen.
            #[inline(always)]
            pub fn set_outputs(&mut self, outputs: Outputs<R>, frozen: R::Mask) {
                                if R::lanes(frozen) == 0 {
                    $(self.set_output(Output::$variant, outputs.$field);)+
                } else {
                    $(self.set_output_where(!frozen, Output::$variant, outputs.$field);)+
                }
            }

/// Adds to `sum` the size of each output that keeps an NPC awake until it is 0.
            #[inline(always)]
            pub fn add_output_activity(&self, mut sum: R) -> R {
                $(if $awake {
                    sum = sum + self.output(Output::$variant).abs();
                })+
                sum
            }
        }
    };
}

// Every output is 0 in a new NPC.
outputs! {
    /// The speed multiplier less 1.
    Speed, speed = "speed_less_one", -1.0..=100.0, keeps_awake: true;
    Yaw, yaw = "yaw_degrees", -180.0..=180.0, keeps_awake: true;
    Pitch, pitch = "pitch_degrees", -90.0..=90.0, keeps_awake: true;
    GazeWeight, gaze_weight = "gaze_weight", 0.0..=1.0, keeps_awake: true;
    /// ±1 while the head is at a limit and follows a target beyond it, and otherwise 0.
    GazeSide, gaze_side = "gaze_side", -1.0..=1.0, keeps_awake: false;
    PostureMood, posture_mood = "posture_mood", -3.0..=3.0, keeps_awake: true;
    PostureMagnitude, posture_magnitude = "posture_magnitude", 0.0..=1.0, keeps_awake: true;
    Tremble, tremble = "tremble_degrees", -90.0..=90.0, keeps_awake: true;
}
