//! Finds a hand's fingers, and the way that each of their joints curls.

use super::rest::Rest;
use super::tree::{Tree, best};
use crate::math::{Quat, Vec3, atan2_degrees};

const MAX_FINGERS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub struct FingerJoint {
    pub bone: usize,
    /// Its local rotation in a flat hand.
    pub flat: Quat,
    /// Its local rotation if it were curled by half a turn. Any curl is a blend of the two.
    pub curled: Quat,
    pub is_thumb: bool,
}

pub struct Hand {
    /// At rest: the fingers lie along −y, and the thumb is on the side of +z.
    pub frame: Quat,
    pub joints: Vec<FingerJoint>,
}

/// Each finger's bones from the knuckle outward. The bones inside the palm are left out.
fn fingers(tree: &Tree<'_>, hand: usize) -> Vec<Vec<usize>> {
    let (mut fingers, mut roots) = (Vec::new(), tree.children[hand].clone());
    while let Some(root) = roots.pop().filter(|_| fingers.len() < MAX_FINGERS) {
        let (words, chain) = (&tree.words[root], tree.chain(root).take(5).collect::<Vec<_>>());
        let is_named =
            words.has(&["thumb", "index", "middle", "ring", "pinky", "little", "finger", "fingers"]);
        let starts_at_wrist = chain.len() > 3
            && !words.has(&["thumb"])
            && tree.distance(hand, root) < 0.5 * tree.distance(root, chain[1]);
        if words.has(&["palm", "metacarpal", "carpal", "hand"]) && !is_named
            || words.has(&["metacarpal"]) && !words.has(&["thumb"])
            || tree.is_palm(root)
            || starts_at_wrist
        {
            roots.extend(&tree.children[root]);
        } else if !words.is_extra() && !words.is_end() && (is_named || chain.len() > 1) {
            fingers.push(chain);
        }
    }
    fingers
}

impl Hand {
    /// `forearm` is the forearm's frame at rest, and `side` the sign of x on this side of the body.
    pub fn find(rest: &Rest, tree: &Tree<'_>, hand: usize, forearm: Quat, side: f32) -> Self {
        let mut fingers = fingers(tree, hand);
        let thumb = fingers.iter().position(|finger| tree.words[finger[0]].has(&["thumb"])).or_else(|| {
            best(0..fingers.len(), |index| -tree.distance(hand, fingers[index][0]))
                .filter(|_| fingers.len() > 1)
        });
        let thumb = thumb.map(|index| fingers.remove(index));
        let frame = Self::frame(rest, hand, &fingers, thumb.as_deref(), forearm);

        let palm = frame * Vec3::new(-side, 0.0, 0.0);
        let mut joints = Vec::new();
        for (finger, is_thumb) in
            fingers.iter().map(|finger| (finger, false)).chain(thumb.iter().map(|thumb| (thumb, true)))
        {
            let tip = finger[finger.len().min(2) - 1];
            let mut before = frame.up() * -1.0;
            let along = (rest.at(tip) - rest.at(finger[0])).direction().unwrap_or(before);
            // A thumb folds across the palm, toward the little finger.
            let axis = if is_thumb { along.cross(palm * 0.6 - frame.forward()).direction() } else { None };
            let axis = axis.unwrap_or(before.cross(palm));
            for (index, &bone) in
                finger.iter().enumerate().take(3).filter(|&(_, &bone)| !tree.words[bone].is_end())
            {
                let onward =
                    finger.get(index + 1).and_then(|&next| (rest.at(next) - rest.at(bone)).direction());
                let onward = onward.unwrap_or(before);
                let bent = if is_thumb {
                    0.0
                } else {
                    atan2_degrees(before.cross(onward).dot(axis), before.dot(onward))
                };
                before = onward;
                let parent = rest.parents[bone].map_or(rest.root, |parent| rest.globals[parent]);
                let axis = parent.rotation.inverse() * axis;
                let flat = Quat::about(axis, -bent.max(0.0)) * rest.locals[bone].rotation.normalized();
                joints.push(FingerJoint { bone, flat, curled: Quat::from_parts(axis, 0.0) * flat, is_thumb });
            }
        }
        Self { frame, joints }
    }

    /// From the knuckles where there are enough of them. Otherwise the hand continues its forearm.
    fn frame(
        rest: &Rest,
        hand: usize,
        fingers: &[Vec<usize>],
        thumb: Option<&[usize]>,
        forearm: Quat,
    ) -> Quat {
        let knuckles = fingers.iter().map(|finger| rest.at(finger[0]) - rest.at(hand));
        let along = knuckles.clone().fold(Vec3::ZERO, |sum, knuckle| sum + knuckle);
        let across = thumb.and_then(|thumb| {
            let thumb = rest.at(thumb[thumb.len().min(2) - 1]) - rest.at(hand);
            let nearest = best(knuckles.clone(), |knuckle| -(knuckle - thumb).length())?;
            (nearest - best(knuckles.clone(), |knuckle| (knuckle - nearest).length())?).direction()
        });
        Quat::from_axes(along * -1.0, across.unwrap_or(forearm.forward())).unwrap_or(forearm)
    }
}
