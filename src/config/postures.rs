//! The keys of a posture.

use std::ops::RangeInclusive;

use super::document::Node;
use super::fields::{self, Field, SIGNED, Slot, UNIT, field, number, seconds, section};
use super::{ConfigError, by_feeling};
use crate::acting::{ArmPose, Arms, ByFeeling, Posture, Style, Trunk};

const BEND: RangeInclusive<f32> = -90.0..=90.0;
const ANY_ANGLE: RangeInclusive<f32> = -180.0..=180.0;

pub(super) fn read(postures: &mut ByFeeling<Posture>, node: &Node) -> Result<(), ConfigError> {
    by_feeling::read(postures, node, |posture, node| {
        // An arm that a text describes is meant to show, unless the text also gives it a weight.
        for (stage, arms) in
            [("peak", &mut posture.peak), ("mild", &mut posture.mild), ("held", &mut posture.held)]
        {
            for (side, pose) in ["left", "right"].into_iter().zip(&mut arms.poses) {
                let is_described = node.read_key(stage, |stage| stage.read_key(side, |_| Ok(())))?;
                if is_described.flatten().is_some() && pose.weight == 0.0 {
                    pose.weight = 1.0;
                }
            }
        }
        fields::read(&mut posture_fields(posture), node)?;
        posture.prepare();
        Ok(())
    })
}

pub(super) fn read_resting_arm(style: &mut Style, node: &Node) -> Result<(), ConfigError> {
    fields::read(&mut arm_fields(&mut style.resting_arm), node)?;
    style.resting_joints = style.resting_arm.joints(0.8, 0.0);
    Ok(())
}

fn numbers<'a>(key: &'static str, values: &'a mut [f32], range: RangeInclusive<f32>) -> Field<'a> {
    field(key, Slot::Numbers(values, range))
}

pub fn trunk_fields(trunk: &mut Trunk) -> Vec<Field<'_>> {
    vec![
        numbers("shift", &mut trunk.shift, -0.5..=0.5)
            .about("Moves the hips left, up and forward, in leg lengths."),
        numbers("hips_degrees", &mut trunk.hips_degrees, -45.0..=45.0)
            .about("Bends the hips forward, turns them left and leans them right."),
        numbers("spine_degrees", &mut trunk.spine_degrees, BEND)
            .about("The same for the spine, on top of the hips."),
        numbers("head_degrees", &mut trunk.head_degrees, BEND)
            .about("The same for the head, as its whole change from the clip."),
        number("jut_degrees", &mut trunk.jut_degrees, -45.0..=45.0)
            .about("Pushes the head forward on its neck."),
        numbers("shoulders_degrees", &mut trunk.shoulders_degrees, -45.0..=45.0)
            .about("Raises the shoulders, and brings them forward."),
        number("knees_degrees", &mut trunk.knees_degrees, -45.0..=45.0).about("Turns the knees outward."),
    ]
}

pub fn posture_fields(posture: &mut Posture) -> Vec<Field<'_>> {
    let mut fields = trunk_fields(&mut posture.trunk);
    fields.extend([
        section("peak", arms(&mut posture.peak)).about("The gesture at the onset of a strong feeling."),
        section("mild", arms(&mut posture.mild))
            .about("The gesture of a weak feeling, or of any while walking."),
        section("held", arms(&mut posture.held)).about("The arms after the peak."),
        number("arms", &mut posture.arms, UNIT)
            .about("How much all those gestures show. 0 leaves the arms to the clip."),
        seconds("onset_seconds", &mut posture.onset_seconds, 0.1..=10.0)
            .about("How long the body takes to go nine tenths of the way into the posture."),
        seconds("peak_seconds", &mut posture.peak_seconds, 0.0..=600.0)
            .about("How long the peak lasts. Each character varies it by up to a fifth."),
        number("hold", &mut posture.hold, UNIT)
            .about("The share of the keys above the arms that stays after the peak."),
        number("turn", &mut posture.turn, SIGNED)
            .about("How much the body turns toward the source, or away."),
        numbers("look", &mut posture.look, UNIT)
            .about("How much a gaze overrides the head's bend and turn: at the peak, and afterward."),
        number("hang", &mut posture.hang, UNIT).about("How much the arms ignore the tilt of the chest."),
        number("arm_swing", &mut posture.arm_swing, 0.0..=3.0)
            .about("The factor on the arm swing of a walk."),
        number("flinch", &mut posture.flinch, UNIT).about("How much a sudden rise of the feeling startles."),
    ]);
    fields
}

fn arms(arms: &mut Arms) -> Vec<Field<'_>> {
    let [left, right] = &mut arms.poses;
    vec![
        section("left", arm_fields(left))
            .about("The arm nearer the source. The posture is mirrored to suit."),
        section("right", arm_fields(right)).about("The other arm."),
    ]
}

pub fn arm_fields(arm: &mut ArmPose) -> Vec<Field<'_>> {
    vec![
        numbers("upper_degrees", &mut arm.upper_degrees, ANY_ANGLE)
            .about("The upper arm's elevation (0 hangs) and azimuth (0 is forward, 90 outward)."),
        numbers("forearm_degrees", &mut arm.forearm_degrees, ANY_ANGLE).about("The same for the forearm."),
        numbers("wrist_degrees", &mut arm.wrist_degrees, -120.0..=120.0)
            .about("Turns the palm from inward to backward, and bends the hand back."),
        number("curl", &mut arm.curl, -0.3..=1.2).about("0 is a flat hand, and 1 a fist."),
        number("shake_degrees", &mut arm.shake_degrees, 0.0..=45.0)
            .about("Beats the forearm this far to each side, about three times a second."),
        field("anchor", Slot::Choice(&mut arm.anchor)).about("What the wrist reaches for, if anything."),
        numbers("goal", &mut arm.goal, -1.5..=1.5)
            .about("The wrist's place outward, up and forward from the anchor, in arm lengths."),
        number("weight", &mut arm.weight, UNIT)
            .about("0 leaves the arm to the clip. It is 1 once the arm is described."),
    ]
}
