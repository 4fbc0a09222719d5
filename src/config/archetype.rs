//! The keys of an archetype.

use std::ops::RangeInclusive;

use super::ConfigError;
use super::document::Node;
use super::fields::{self, Field, SIGNED, Slot, UNIT, field, flag, half_life, number, section};
use crate::affect::{AffectParams, MoodParams, Personality};
use crate::body::{BodyParams, GazeParams, MovementParams, PostureParams, StimulusParams, TrembleParams};
use crate::cube::CubeParams;

const INTENSIFY: RangeInclusive<f32> = 0.25..=4.0;

/// Everything that the NPCs of one kind share.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archetype {
    pub personality: Personality,
    /// Each trait of a new NPC is drawn from within this distance of `personality`'s.
    pub personality_randomness: f32,
    pub cube: CubeParams,
    pub affect: AffectParams,
    pub body: BodyParams,
}

impl Archetype {
    pub(super) fn read(&mut self, node: &Node) -> Result<(), ConfigError> {
        fields::read(&mut self.fields(), node)
    }

    fn fields(&mut self) -> Vec<Field<'_>> {
        let Self { personality, personality_randomness, cube, affect, body } = self;
        let traits = personality.traits_mut().into_iter().map(|(name, value)| number(name, value, SIGNED));
        let emotions = vec![
            half_life(&mut affect.emotion_half_life),
            number("personality_influence", &mut affect.personality_influence, UNIT),
        ];
        vec![
            section(
                "personality",
                traits.chain([number("randomness", personality_randomness, UNIT)]).collect(),
            ),
            section("chemistry", chemistry(cube)),
            section("emotions", emotions),
            section("mood", mood(&mut affect.mood)),
            number("expression_scale", &mut body.expression_scale, UNIT),
            section("stimuli", stimuli(&mut body.stimuli)),
            section("movement", movement(&mut body.movement)),
            section("gaze", gaze(&mut body.gaze)),
            section("posture", posture(&mut body.posture)),
            section("tremble", tremble(&mut body.tremble)),
        ]
    }
}

fn smoothing(rate: &mut f32) -> Field<'_> {
    number("smoothing_per_second", rate, 0.01..=1000.0)
}

fn chemistry(params: &mut CubeParams) -> Vec<Field<'_>> {
    vec![
        half_life(&mut params.half_life),
        number("intensify", &mut params.intensify, INTENSIFY),
        flag("face_rules", &mut params.face_rules),
        number("label_margin", &mut params.label_margin, 0.0..=0.1),
    ]
}

fn mood(params: &mut MoodParams) -> Vec<Field<'_>> {
    vec![
        half_life(&mut params.half_life),
        number("gain", &mut params.gain, 0.0..=4.0),
        field("centre", Slot::Choice(&mut params.centre)),
    ]
}

fn stimuli(params: &mut StimulusParams) -> Vec<Field<'_>> {
    vec![
        number("mood_intensify", &mut params.mood_intensify, INTENSIFY),
        number("magnitude_intensify", &mut params.magnitude_intensify, INTENSIFY),
        number("switch_margin", &mut params.switch_margin, UNIT),
    ]
}

fn movement(params: &mut MovementParams) -> Vec<Field<'_>> {
    vec![
        number("range_meters", &mut params.range_meters, 0.01..=100_000.0),
        number("directional_max", &mut params.directional_max, 1.0..=10.0),
        number("directional_min", &mut params.directional_min, UNIT),
        number("constant_max", &mut params.constant_max, 1.0..=10.0),
        number("constant_min", &mut params.constant_min, UNIT),
        number("floor", &mut params.floor, UNIT),
        smoothing(&mut params.smoothing_per_second),
        flag("fight_or_flight", &mut params.fight_or_flight),
        flag("stronger_steers", &mut params.stronger_steers),
    ]
}

fn gaze(params: &mut GazeParams) -> Vec<Field<'_>> {
    vec![
        number("max_yaw_degrees", &mut params.max_yaw_degrees, 0.0..=180.0),
        number("max_up_degrees", &mut params.max_up_degrees, 0.0..=90.0),
        number("max_down_degrees", &mut params.max_down_degrees, 0.0..=90.0),
        smoothing(&mut params.smoothing_per_second),
        field("joint_weights", Slot::Numbers(&mut params.joint_weights, UNIT)),
        flag("follows_feeling", &mut params.follows_feeling),
        flag("stabilize", &mut params.stabilize),
        number("max_turn_degrees_per_second", &mut params.max_turn_degrees_per_second, 1.0..=10_000.0),
        number("behind_degrees", &mut params.behind_degrees, 30.0..=180.0),
        number("hold_magnitude", &mut params.hold_magnitude, UNIT),
    ]
}

fn posture(params: &mut PostureParams) -> Vec<Field<'_>> {
    vec![
        smoothing(&mut params.smoothing_per_second),
        number("mood_influence", &mut params.mood_influence, UNIT),
        number("torso_swing", &mut params.torso_swing, UNIT),
    ]
}

fn tremble(params: &mut TrembleParams) -> Vec<Field<'_>> {
    vec![
        number("amplitude_degrees", &mut params.amplitude_degrees, 0.0..=90.0),
        number("frequency_hertz", &mut params.frequency_hertz, 0.0..=100.0),
        number("noise_scale", &mut params.noise_scale, 0.0..=100.0),
        number("noise_power", &mut params.noise_power, 0.1..=8.0),
        flag("fear_only", &mut params.fear_only),
        number("fear_threshold", &mut params.fear_threshold, 0.0..=0.95),
    ]
}
