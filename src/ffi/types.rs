//! The structs of the C interface, and their conversions. Once released, a struct never changes.

#![allow(missing_docs, reason = "a struct's comment covers the fields that need no more")]

use super::c_char;
use super::constants::*;
use crate::affect::Personality;
use crate::body::{Gaze, PoseWeights, Posture};
use crate::cube::Classification;
use crate::math::Vec3;
use crate::world::{
    ActionHandle, Body, ConditionHandle, Expression, FactionHandle, FeelingReading, GoalHandle, MoodReading,
    NpcHandle, Source, TextHandle, TreeHandle,
};

/// The game's own lasting id for anyone, NPC or not. 0 is nobody.
pub type DmnId = u64;

/// A world. Like every handle, it is none when zeroed.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DmnWorld {
    pub bits: u64,
}

/// An NPC of one world. Its bits differ from run to run; use a DmnId for anything that lasts.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DmnNpc {
    pub bits: u64,
}

/// The name of an action. It keeps its meaning when the config is reloaded.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DmnAction {
    pub bits: u32,
}

/// The name of a faction. It keeps its meaning when the config is reloaded.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DmnFaction {
    pub bits: u32,
}

/// The name of a condition. It keeps its meaning when the config is reloaded.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DmnCondition {
    pub bits: u32,
}

/// The name of a goal. It lasts as long as its world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DmnGoal {
    pub bits: u32,
}

/// The name of a tree. It keeps its meaning when the config is reloaded.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DmnTree {
    pub bits: u32,
}

/// A line, a key or a task's name. Equal texts have equal bits, and it lasts as long as its world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DmnText {
    pub bits: u32,
}

/// One start of a task or a dialogue. It is never 0, and is not given out again unless an earlier save is loaded.
pub type DmnTicket = u64;

/// How to make a world. Zeroed: the game preset; y up, left-handed, metres.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct DmnWorldDef {
    /// TOML or JSON text, not a path. It is read during the call only.
    pub config: *const c_char,
    pub seed: u64,
    pub up_axis: DmnUpAxis,
    pub handedness: DmnHandedness,
    /// 0.001 to 1e6: 100 in Unreal, or a 2D game's pixels per metre. 0 means 1.
    pub units_per_meter: f32,
}

/// One text of a config that has several. Both are read during the call only.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct DmnLayerDef {
    /// What an error calls the text, such as its file's path. It may be NULL.
    pub name: *const c_char,
    /// TOML or JSON text, not a path.
    pub text: *const c_char,
}

/// In the game's axes and units. A coordinate of a position lies within 1e9 of 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnVec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

/// Who or what caused something. With an actor, the stimulus follows that actor, and a position says
/// where the actor now is. With only a position, the stimulus stays there.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnSource {
    pub actor: DmnId,
    pub position: DmnVec3,
    /// 0 if position is to be ignored.
    pub has_position: u32,
}

/// Where an NPC is, and where it is heading.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnBody {
    /// Of the head.
    pub position: DmnVec3,
    /// Where the body faces. Zero, or straight up or down, keeps the last.
    pub forward: DmnVec3,
    /// The intended movement. Only its direction counts.
    pub movement: DmnVec3,
}

/// The three neurotransmitters. Each lies in 0..1 and rests at 0.5.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnChemistry {
    pub serotonin: f32,
    pub noradrenaline: f32,
    pub dopamine: f32,
}

/// The Big Five. Each lies in -1..1.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnPersonality {
    pub openness: f32,
    pub conscientiousness: f32,
    pub extraversion: f32,
    pub agreeableness: f32,
    pub neuroticism: f32,
}

/// What an NPC feels at this moment. Each axis lies in -0.75..0.75, and its first name is positive.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnFeeling {
    pub joy_sadness: f32,
    pub anger_fear: f32,
    /// The cube has no trust, so this is at most 0.
    pub trust_disgust: f32,
    pub anticipation_surprise: f32,
    /// -1..1: how pleasant it is.
    pub valence: f32,
    /// 0..1, and exactly 0 at rest.
    pub magnitude: f32,
    pub label: DmnFeelingLabel,
    /// Always 0, so that every byte of the struct is defined.
    pub padding: u32,
    /// The actor that caused it, or 0.
    pub toward: DmnId,
}

/// A point in PAD space, each coordinate in -1..1, and its name.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnMood {
    pub pleasure: f32,
    pub arousal: f32,
    pub dominance: f32,
    /// It means nothing while the strength is neutral.
    pub octant: DmnOctant,
    pub strength: DmnStrength,
}

/// Where the head points, relative to the body's forward.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnGaze {
    /// Positive to the NPC's right, whatever the handedness.
    pub yaw_degrees: f32,
    /// Positive up.
    pub pitch_degrees: f32,
    /// 0..1: how far to blend from the animation to this aim.
    pub weight: f32,
}

/// How far each joint blends toward full aim, in 0..1. They are not shares of one angle.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnJointWeights {
    /// Head, neck, and three spine joints from the top down.
    pub weights: [f32; DMN_JOINT_COUNT],
}

/// The parameters of an additive blend tree. They are already smooth.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnPosture {
    /// -1..1.
    pub mood: f32,
    /// 0..1.
    pub magnitude: f32,
    /// 0..1: of the layer.
    pub weight: f32,
    /// 0..1: how much to exaggerate the torso's swing.
    pub torso_swing: f32,
}

/// The blend tree worked out, for a game that has none. The four add up to 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnPoseWeights {
    pub relief: f32,
    pub distress: f32,
    pub hope: f32,
    pub fear: f32,
}

/// All that a game needs of an NPC each frame.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnExpression {
    pub speed_multiplier: f32,
    pub gaze: DmnGaze,
    pub posture: DmnPosture,
    pub tremble_degrees: f32,
    pub feeling_label: DmnFeelingLabel,
    pub feeling_magnitude: f32,
}

/// How near a chemistry is to each point of the cube.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnClassification {
    /// The index of the best score. Below 8 it is a DmnCorner.
    pub point: u32,
    /// The name that leads at that point.
    pub label: DmnFeelingLabel,
    /// 8 or 21. The other scores are 0.
    pub count: u32,
    /// Percentages that add up to 100.
    pub scores: [f32; DMN_POINT_COUNT],
}

/// An entry in the list of a world's NPCs.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DmnNpcEntry {
    pub npc: DmnNpc,
    pub id: DmnId,
}

/// `From` between two structs that have the same fields.
macro_rules! same_fields {
    ($($from:ident => $to:ident { $($field:ident),+ })+) => {$(
        impl From<$from> for $to {
            #[inline]
            fn from(value: $from) -> Self {
                Self { $($field: value.$field.into()),+ }
            }
        }
    )+};
}
same_fields! {
    DmnVec3 => Vec3 { x, y, z }
    Vec3 => DmnVec3 { x, y, z }
    DmnBody => Body { position, forward, movement }
    DmnPersonality => Personality { openness, conscientiousness, extraversion, agreeableness, neuroticism }
    Personality => DmnPersonality { openness, conscientiousness, extraversion, agreeableness, neuroticism }
    Gaze => DmnGaze { yaw_degrees, pitch_degrees, weight }
    Posture => DmnPosture { mood, magnitude, weight, torso_swing }
    PoseWeights => DmnPoseWeights { relief, distress, hope, fear }
    Expression => DmnExpression { speed_multiplier, gaze, posture, tremble_degrees, feeling_label, feeling_magnitude }
}

/// `From` both ways between a C handle and the world's.
macro_rules! handles {
    ($($outer:ident <=> $inner:ident),+) => {$(
        impl From<$outer> for $inner {
            #[inline]
            fn from(handle: $outer) -> Self {
                Self(handle.bits)
            }
        }

        impl From<$inner> for $outer {
            #[inline]
            fn from(handle: $inner) -> Self {
                Self { bits: handle.0 }
            }
        }
    )+};
}
handles!(DmnNpc <=> NpcHandle, DmnAction <=> ActionHandle, DmnCondition <=> ConditionHandle, DmnFaction <=> FactionHandle, DmnGoal <=> GoalHandle, DmnTree <=> TreeHandle, DmnText <=> TextHandle);

impl From<DmnSource> for Source {
    #[inline]
    fn from(source: DmnSource) -> Self {
        Self { actor: source.actor, position: (source.has_position != 0).then_some(source.position.into()) }
    }
}

impl From<DmnChemistry> for Vec3 {
    fn from(levels: DmnChemistry) -> Self {
        Self::new(levels.serotonin, levels.noradrenaline, levels.dopamine)
    }
}

impl From<Vec3> for DmnChemistry {
    fn from(levels: Vec3) -> Self {
        Self { serotonin: levels.x, noradrenaline: levels.y, dopamine: levels.z }
    }
}

impl From<FeelingReading> for DmnFeeling {
    fn from(FeelingReading { axes, valence, magnitude, label, toward }: FeelingReading) -> Self {
        let [joy_sadness, anger_fear, trust_disgust, anticipation_surprise] = axes;
        Self {
            joy_sadness,
            anger_fear,
            trust_disgust,
            anticipation_surprise,
            valence,
            magnitude,
            label: label.into(),
            padding: 0,
            toward,
        }
    }
}

impl From<MoodReading> for DmnMood {
    fn from(MoodReading { point, name }: MoodReading) -> Self {
        let [pleasure, arousal, dominance] = point.to_array();
        Self { pleasure, arousal, dominance, octant: name.octant.into(), strength: name.strength.into() }
    }
}

impl From<[f32; DMN_JOINT_COUNT]> for DmnJointWeights {
    fn from(weights: [f32; DMN_JOINT_COUNT]) -> Self {
        Self { weights }
    }
}

impl From<Classification> for DmnClassification {
    fn from(Classification { point, label, count, scores }: Classification) -> Self {
        Self { point: point as u32, label: label.into(), count: count as u32, scores }
    }
}

impl From<(NpcHandle, DmnId)> for DmnNpcEntry {
    fn from((npc, id): (NpcHandle, DmnId)) -> Self {
        Self { npc: npc.into(), id }
    }
}
