//! Makes a skeleton's [`Layout`] from its roles and its rest pose.

use super::BodyKind;
use super::hands::Hand;
use super::layout::{ArmJoints, Driven, Joint, Layout, LegJoints, Link, Proportions, ROOT};
use super::rest::Rest;
use super::roles::{Role, Roles};
use super::tree::{Tree, best};
use crate::math::{Quat, Real, Vec3};

/// The most bones of a spine or a neck that bend. Those between them follow.
const MAX_CHAIN: usize = 12;

struct Builder<'a> {
    rest: &'a Rest,
    layout: Layout,
    link_of: Vec<Option<usize>>,
    /// Each driven bone, and the link that it grows from.
    leaders: Vec<(usize, usize)>,
}

impl Layout {
    pub fn new(
        rest: &Rest,
        tree: &Tree<'_>,
        roles: &Roles,
        kind: BodyKind,
        left_sign: f32,
        crown: Option<f32>,
    ) -> Self {
        let links = vec![Link { bone: 0, parent: ROOT }];
        let layout = Self { root: rest.root, left_sign, links, ..Self::default() };
        let mut builder =
            Builder { rest, layout, link_of: vec![None; rest.parents.len()], leaders: Vec::new() };
        builder.layout.hips.fit = rest.root.rotation.inverse();
        if let Some(head) = roles[Role::Head] {
            builder.add_trunk(tree, roles, head, kind == BodyKind::Humanoid);
            for (index, side) in [left_sign, -left_sign].into_iter().enumerate() {
                builder.layout.arms[index] =
                    builder.add_arm(tree, Role::ARM.map(|role| roles[role.on(index)]), side);
            }
            builder.add_followers(tree, roles);
            builder.layout.proportions = builder.proportions(tree, roles, head, crown);
        }
        builder.finish()
    }
}

impl Builder<'_> {
    /// A bone's link, which is added with its ancestors' if need be.
    fn link(&mut self, bone: usize) -> usize {
        let upward = std::iter::successors(Some(bone), |&bone| self.rest.parents[bone]);
        let missing: Vec<usize> = upward.take_while(|&bone| self.link_of[bone].is_none()).collect();
        for bone in missing.into_iter().rev() {
            let parent = self.rest.parents[bone].and_then(|parent| self.link_of[parent]).unwrap_or(ROOT);
            self.link_of[bone] = Some(self.layout.links.len());
            self.layout.links.push(Link { bone, parent });
        }
        self.link_of[bone].unwrap_or(ROOT)
    }

    fn joint(&mut self, bone: usize, frame: Quat) -> Joint {
        Joint { link: self.link(bone), fit: self.rest.globals[bone].rotation.inverse() * frame }
    }

    fn drive(&mut self, bone: usize, leader: usize, frame: Quat) -> Joint {
        self.leaders.push((bone, leader));
        self.joint(bone, frame)
    }

    fn is_driven(&self, bone: usize) -> bool {
        self.leaders.iter().any(|&(driven, _)| driven == bone)
    }

    fn add_trunk(&mut self, tree: &Tree<'_>, roles: &Roles, head: usize, has_legs: bool) {
        let mut below = ROOT;
        if let Some(hips) = roles[Role::Hips] {
            self.layout.hips = if has_legs {
                self.drive(hips, ROOT, Quat::IDENTITY)
            } else {
                self.joint(hips, Quat::IDENTITY)
            };
            below = if has_legs { self.layout.hips.link } else { ROOT };
        }
        let legs = [0, 1].map(|index| {
            self.add_leg(Role::LEG.map(|role| roles[role.on(index)].filter(|_| has_legs)), index)
        });
        self.layout.legs = legs[0].zip(legs[1]).map(Into::into);

        // The bones between two that have roles bend too, unless they carry a leg.
        let thighs = [Role::LeftUpperLeg, Role::RightUpperLeg].map(|role| roles[role]);
        let carries_leg =
            |bone: usize| thighs.iter().flatten().any(|&thigh| tree.upward(thigh).any(|above| above == bone));
        let chain = |ends: &[usize]| {
            let between = |pair: &[usize]| {
                tree.path(pair[0], pair[1])
                    .into_iter()
                    .skip(1)
                    .take_while(|&bone| bone != pair[1])
                    .collect::<Vec<_>>()
            };
            let is_free = |&bone: &usize| roles.filled().all(|(_, taken)| taken != bone);
            let mut bones: Vec<usize> = ends.first().copied().into_iter().collect();
            for pair in ends.windows(2) {
                bones.extend(between(pair).into_iter().filter(is_free).take(MAX_CHAIN / 3).chain([pair[1]]));
            }
            bones
        };
        let spine: Vec<usize> = Role::SPINE.into_iter().filter_map(|role| roles[role]).collect();
        for bone in chain(&spine).into_iter().filter(|&bone| !carries_leg(bone)) {
            let joint = self.drive(bone, below, Quat::IDENTITY);
            self.layout.spine.push(joint);
            below = joint.link;
        }
        let neck = roles[Role::Neck].map(|neck| chain(&[neck, head])).unwrap_or_default();
        self.layout.chest =
            match (self.layout.spine.last(), self.rest.parents[*neck.first().unwrap_or(&head)]) {
                (Some(&chest), _) => chest,
                (None, Some(parent)) if !has_legs => self.joint(parent, Quat::IDENTITY),
                (None, _) => self.layout.hips,
            };
        for bone in neck.into_iter().filter(|&bone| bone != head) {
            below = self.drive(bone, below, Quat::IDENTITY).link;
            self.layout.neck.push(below);
        }
        let head = self.drive(head, below, Quat::IDENTITY);
        self.layout.head = Some(head);
        self.layout.eyes = roles
            .pair(Role::LeftEye)
            .map(|eyes| eyes.map(|eye| self.drive(eye, head.link, Quat::IDENTITY).link));
        self.layout.jaw = roles[Role::Jaw].map(|jaw| self.drive(jaw, head.link, Quat::IDENTITY).link);
    }

    fn add_leg(&mut self, [thigh, knee, foot]: [Option<usize>; 3], index: usize) -> Option<LegJoints> {
        let (knee, foot) = (knee?, foot?);
        let thigh = self.drive(thigh?, self.layout.hips.link, Quat::IDENTITY);
        let knee = self.drive(knee, thigh.link, Quat::IDENTITY).link;
        let foot = self.drive(foot, knee, Quat::IDENTITY).link;
        Some(LegJoints { side: self.layout.left_sign * [1.0, -1.0][index], thigh, knee, foot })
    }

    fn add_arm(
        &mut self,
        tree: &Tree<'_>,
        [clavicle, upper, lower, hand]: [Option<usize>; 4],
        side: f32,
    ) -> Option<ArmJoints> {
        let (rest, upper, lower) = (self.rest, upper?, lower?);
        let down = (rest.at(lower) - rest.at(upper)).direction()?;
        let upper_length = tree.distance(upper, lower);
        let ends = hand.as_ref().map_or(&tree.children[lower][..], std::slice::from_ref);
        let sum = ends.iter().fold(Vec3::ZERO, |sum, &end| sum + (rest.at(end) - rest.at(lower)));
        let forearm = if sum.length() > 1e-3 { sum * (1.0 / ends.len() as f32) } else { down * upper_length };
        let (onward, forearm_ratio) = (forearm.direction()?, forearm.length() / upper_length);
        // An elbow that is nearly straight at rest is taken to bend forward.
        let hint = if down.z < 0.8 { Vec3::Z } else { Vec3::Y };
        let bend = onward.across(down);
        let upper_frame =
            Quat::from_axes(down * -1.0, hint.across(down) * bend.length().ramp(0.45, 0.2) + bend)?;
        let lower_frame = Quat::between(down, onward) * upper_frame;

        let chest = self.layout.chest.link;
        let clavicle = clavicle.map(|bone| self.drive(bone, chest, Quat::IDENTITY).link);
        let upper_at_rest = rest.locals[upper].rotation.normalized();
        let upper = self.drive(upper, clavicle.unwrap_or(chest), upper_frame);
        let lower = self.drive(lower, upper.link, lower_frame);
        let found = hand.map(|bone| (bone, Hand::find(rest, tree, bone, lower_frame, side)));
        let hand = found.as_ref().map(|(bone, hand)| self.drive(*bone, lower.link, hand.frame));
        let fingers = found.map(|(_, hand)| hand.joints).unwrap_or_default();
        Some(ArmJoints {
            side,
            clavicle,
            upper,
            lower,
            hand,
            forearm_ratio,
            upper_at_rest,
            is_spread: down.y > -0.9,
            fingers,
        })
    }

    /// Ties to the body the bones that would otherwise be left behind: loose parts, twist bones that lie
    /// beside their limb, and props that sit at a hand without being its children.
    fn add_followers(&mut self, tree: &Tree<'_>, roles: &Roles) {
        let rest = self.rest;
        let limbs = [Role::LeftUpperArm, Role::LeftLowerArm, Role::LeftUpperLeg, Role::LeftLowerLeg];
        let segments = limbs
            .into_iter()
            .flat_map(|left| [left, left.on(1)])
            .filter_map(|role| roles[role].zip(roles[role.on(2)]));
        let hands = [Role::LeftHand, Role::RightHand].into_iter().filter_map(|role| roles[role]);
        let own = self.leaders.len();
        let mut is_moved = vec![false; rest.parents.len()];
        for &bone in &rest.order {
            let (words, parent) = (&tree.words[bone], rest.parents[bone]);
            let is_carried = parent.is_some_and(|parent| is_moved[parent]);
            let gap = |(from, to): (usize, usize)| {
                let (offset, line) = (rest.at(bone) - rest.at(from), rest.at(to) - rest.at(from));
                (offset - line * (offset.dot(line) / line.dot(line)).within(0.0, 0.95)).length()
                    / line.length()
            };
            let leader = if self.link_of[bone].is_some() {
                None
            } else if words.is_prop() && !is_carried {
                best(hands.clone(), |hand| -tree.distance(bone, hand))
                    .filter(|&hand| tree.distance(bone, hand) < 0.12)
            } else if words.has(&["twist", "roll"]) && !words.is_helper() && is_carried {
                let siblings = segments.clone().filter(|&(from, _)| rest.parents[from] == parent);
                siblings.filter(|&segment| gap(segment) < 0.04).map(|(from, _)| from).next()
            } else if !is_carried && tree.members.contains(&bone) {
                tree.upward(bone)
                    .find(|&above| self.leaders[..own].iter().any(|&(driven, _)| driven == above))
            } else {
                None
            };
            if let Some(leader) =
                leader.filter(|&leader| self.is_driven(leader)).and_then(|leader| self.link_of[leader])
            {
                let link = self.drive(bone, leader, Quat::IDENTITY).link;
                self.layout.followers.push((link, leader));
            }
            is_moved[bone] = is_carried || (self.link_of[bone].is_some() && self.is_driven(bone));
        }
    }

    fn proportions(&self, tree: &Tree<'_>, roles: &Roles, head: usize, crown: Option<f32>) -> Proportions {
        let at = |bone| self.rest.at(bone);
        let top = at(head).y;
        let (height, stubbiness) = match Role::LEG.map(|role| roles[role]) {
            [Some(thigh), Some(knee), Some(foot)] => {
                let leg = tree.distance(thigh, knee) + tree.distance(knee, foot);
                let height = (top - at(foot).y + 0.1 * leg).max(leg);
                (height, (leg / height).ramp(0.52, 0.3))
            }
            _ => (roles.pair(Role::LeftUpperArm).map_or(1.0, |[a, b]| 4.3 * tree.distance(a, b)), 0.0),
        };
        let guess = (0.065 + 0.335 * stubbiness) * height;
        // A hat may top the skin, so the measure stays near the guess, unless it is more than any hat explains.
        let head_radius = crown.map_or(guess, |crown| {
            let measured = ((crown - top) / 2.0 / height).within(0.06, 0.55);
            let under_hat = measured.min(guess / height + 0.06);
            under_hat.lerp(measured, measured.ramp(0.18, 0.26)) * height
        });
        let eye_offset = roles
            .pair(Role::LeftEye)
            .map_or(Vec3::new(0.0, 0.75, 0.75) * head_radius, |[a, b]| (at(a) + at(b)) * 0.5 - at(head));

        let neck = at(roles[Role::Neck].unwrap_or(head));
        let levers =
            self.layout.spine.iter().map(|joint| (neck - at(self.layout.links[joint.link].bone)).length());
        let whole = roles[Role::Hips].map_or(0.0, |hips| (neck - at(hips)).length());
        let lever = levers.sum::<f32>() / self.layout.spine.len().max(1) as f32;
        Proportions {
            stubbiness: (head_radius / height).ramp(0.09, 0.35),
            head_radius,
            eye_offset,
            bend_gain: (0.56 * whole / lever.max(1e-3)).within(0.8, 1.35),
        }
    }

    fn finish(mut self) -> Layout {
        let mut carriers = vec![ROOT; self.layout.links.len()];
        let mut leaders = vec![None; self.layout.links.len()];
        self.leaders
            .iter()
            .for_each(|&(bone, leader)| leaders[self.link_of[bone].unwrap_or(ROOT)] = Some(leader));
        for (link, &Link { parent, .. }) in self.layout.links.iter().enumerate().skip(1) {
            let carrier = carriers[parent];
            carriers[link] = leaders[link].map_or(carrier, |_| link);
            if let Some(leader) = leaders[link] {
                let moves =
                    carrier != leaders[leader].map_or(ROOT, |_| leader) || link == self.layout.hips.link;
                self.layout.driven.push(Driven { link, carrier, moves });
            }
        }
        self.layout
    }
}
