//! Finds the joints within one arm or leg.

use super::roles::Role;
use super::tree::{Tree, best};
use crate::math::Vec3;

/// An ankle lies below this share of the leg's height.
const ANKLE_HEIGHT: f32 = 0.35;

impl Tree<'_> {
    /// The lowest bone of a branch. Of two that are nearly level, it is the one nearer the root.
    pub fn lowest(&self, root: usize, up: Vec3) -> usize {
        let height = |bone: usize| self.positions[bone].dot(up);
        let lower = |low: usize, next: usize| if height(next) < height(low) - 1e-3 { next } else { low };
        self.below(root).into_iter().fold(root, lower)
    }

    /// The first of `bones` whose name claims a role.
    fn claimant(&self, bones: &[usize], role: Role) -> Option<usize> {
        bones.iter().position(|&bone| self.words[bone].role() == Some(role))
    }

    /// The thigh, the knee and the ankle of the branch at `root`, whose twin is `twin`.
    pub fn leg(&self, root: usize, twin: usize, up: Vec3, floor: f32) -> [Option<usize>; 3] {
        let height = |bone: usize| self.positions[bone].dot(up) - floor;
        let mut bones = self.path(root, self.lowest(root, up));
        // Some rigs have a bone from the middle of the hips to the top of each thigh.
        if let (&[first, second, _, _, ..], Some(other)) = (&bones[..], self.chain(twin).nth(1))
            && self.distance(first, twin) < 0.6 * self.distance(second, other)
            && self.distance(first, second) < 0.3 * height(first)
        {
            bones.remove(0);
        }
        let is_low = |index: &usize| height(bones[*index]) < ANKLE_HEIGHT * height(bones[0]);
        let ankle = self
            .claimant(&bones, Role::LeftFoot)
            .filter(|&index| index >= 2)
            .or((2..bones.len()).find(is_low));
        let Some(ankle) = ankle else { return [Some(bones[0]), bones.get(1).copied(), None] };
        let halfway = (self.positions[bones[0]] + self.positions[bones[ankle]]) * 0.5;
        let knee = best(bones[1..ankle].iter().copied(), |bone| -(self.positions[bone] - halfway).length());
        [Some(bones[0]), knee, Some(bones[ankle])]
    }

    /// Whether two or more fingers start at a bone.
    pub fn is_palm(&self, bone: usize) -> bool {
        self.chains_from(bone).filter(|&child| !self.words[child].is_extra()).count() >= 2
    }

    /// The clavicle, the upper arm, the forearm and the hand of the branch at `root`. A first bone that
    /// is nearer to `twin` than the hips are wide is a clavicle.
    pub fn arm(&self, root: usize, twin: usize, hip_width: f32) -> [Option<usize>; 4] {
        let mut bones: Vec<usize> = self.chain(root).collect();
        let is_near_tip = |bone: usize| self.reaches[bone] < 0.45 * self.reaches[root];
        if let Some(palm) = bones.iter().position(|&bone| is_near_tip(bone) && self.is_palm(bone)) {
            bones.truncate(palm + 1);
        }
        if let Some(hand) = self.claimant(&bones, Role::LeftHand).filter(|&index| index >= 2) {
            bones.truncate(hand + 1);
        }
        let elbow = self.claimant(&bones, Role::LeftLowerArm).filter(|&index| index >= 1);
        let has_clavicle = match (self.claimant(&bones, Role::LeftUpperArm), elbow) {
            (_, Some(1)) => false,
            (Some(index), _) => index == 1,
            _ if bones.len() < 4 => elbow.is_some(),
            _ => {
                self.distance(root, twin) < hip_width
                    || self.distance(root, bones[1]) < 0.65 * self.distance(bones[1], bones[2])
            }
        };
        let first = usize::from(has_clavicle);

        // An upper arm and a forearm are long, and about as long as each other. Twist bones lie between.
        let elbows = elbow.map_or(first + 1..bones.len(), |index| index..index + 1);
        let choices = elbows
            .clone()
            .flat_map(|elbow| (elbow + 1..bones.len().min(12)).map(move |wrist| (elbow, wrist)));
        let chosen = best(choices, |(elbow, wrist)| {
            let (upper, lower) =
                (self.distance(bones[first], bones[elbow]), self.distance(bones[elbow], bones[wrist]));
            upper.min(lower) - 0.5 * (upper - lower).abs()
                + f32::from(self.words[bones[wrist]].role() == Some(Role::LeftHand))
        });
        let (elbow, wrist) =
            chosen.map_or((elbows.start, None), |(elbow, wrist)| (elbow, Some(bones[wrist])));
        // Where the fingers grow straight from the forearm, none of them is the hand.
        let fingers =
            |&elbow: &usize| self.chains_from(elbow).filter(|&child| !self.words[child].is_extra()).count();
        let is_hand = |&wrist: &usize| self.is_palm(wrist) || bones.get(elbow).map_or(0, fingers) < 4;
        let wrist = wrist.filter(is_hand);
        [has_clavicle.then_some(root), bones.get(first).copied(), bones.get(elbow).copied(), wrist]
    }
}
