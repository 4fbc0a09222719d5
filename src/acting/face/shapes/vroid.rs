//! VRoid's shapes, which make each expression with the brows, the eyes and the mouth apart.

use crate::acting::face::Whole::{self, *};

pub struct Part {
    pub name: &'static str,
    pub region: Region,
    /// How much of the shape each expression takes. VRoid has none for fear or disgust.
    pub shares: &'static [(Whole, f32)],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Region {
    Brows,
    /// With how far the shape closes the lids.
    Eyes(f32),
    Mouth,
}

const fn part(name: &'static str, region: Region, shares: &'static [(Whole, f32)]) -> Part {
    Part { name, region, shares }
}

pub const PARTS: [Part; 17] = [
    part("fcl_brw_angry", Region::Brows, &[(Angry, 1.0), (Disgusted, 0.65)]),
    part("fcl_brw_fun", Region::Brows, &[(Relaxed, 1.0)]),
    part("fcl_brw_joy", Region::Brows, &[(Happy, 1.0)]),
    part("fcl_brw_sorrow", Region::Brows, &[(Sad, 1.0), (Afraid, 0.9), (Disgusted, 0.35)]),
    part("fcl_brw_surprised", Region::Brows, &[(Surprised, 1.0), (Afraid, 0.3)]),
    part("fcl_eye_angry", Region::Eyes(0.0), &[(Angry, 1.0), (Disgusted, 0.5)]),
    part("fcl_eye_fun", Region::Eyes(0.0), &[(Relaxed, 0.8), (Happy, 0.5), (Disgusted, 0.4)]),
    // At 1 it shuts the eyes, and a character that is happy for minutes must still see.
    part("fcl_eye_joy", Region::Eyes(1.0), &[(Happy, 0.2)]),
    part("fcl_eye_sorrow", Region::Eyes(0.0), &[(Sad, 1.0), (Disgusted, 0.3)]),
    part("fcl_eye_surprised", Region::Eyes(0.0), &[(Surprised, 1.0), (Afraid, 0.8)]),
    part("fcl_eye_joy_l", Region::Eyes(1.0), &[]),
    part("fcl_eye_joy_r", Region::Eyes(1.0), &[]),
    part("fcl_mth_angry", Region::Mouth, &[(Angry, 1.0), (Disgusted, 0.9)]),
    part("fcl_mth_fun", Region::Mouth, &[(Relaxed, 1.0), (Happy, 0.4)]),
    part("fcl_mth_joy", Region::Mouth, &[(Happy, 0.65)]),
    part("fcl_mth_sorrow", Region::Mouth, &[(Sad, 0.5), (Afraid, 0.9), (Disgusted, 0.3)]),
    part("fcl_mth_surprised", Region::Mouth, &[(Surprised, 0.8)]),
];
