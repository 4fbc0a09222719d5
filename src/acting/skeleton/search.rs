//! Finds the parts of a body from the shape of its skeleton, with names as hints.

use super::names::roles_by_name;
use super::roles::{Role, Roles};
use super::tree::{Tree, best};
use crate::math::Vec3;
use crate::sort::CompactSort;

/// One reading of a skeleton. Its left and right may still be the wrong way round.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub roles: Roles,
    pub up: Vec3,
    /// For a quadruped: the level direction from its hind legs to its forelegs.
    pub heading: Option<Vec3>,
    /// How much of a body was found.
    score: u32,
}

const WHOLE_BODY: u32 = 8;

/// The most complete reading of either tree, and which tree gave it. The first is preferred, and so is
/// the `up` that the game gave.
pub fn read<'a, 'b>(tree: &'a Tree<'b>, joined: Option<&'a Tree<'b>>, up: Vec3) -> (Reading, &'a Tree<'b>) {
    let mut found = (Search { tree, up }.bust(), tree);
    for tree in [Some(tree), joined].into_iter().flatten() {
        let mut pairs = tree.limb_pairs();
        pairs.compact_sort_by_key(|&[root, _]| (-1e3 * tree.reaches[root]) as i32);
        pairs.truncate(24);
        let along_limb = |&[a, b]: &[usize; 2]| {
            let joint = |root, steps| {
                tree.chain(root).take(steps).last().map_or(Vec3::ZERO, |bone| tree.positions[bone])
            };
            (tree.positions[a] + tree.positions[b] - joint(a, 3) - joint(b, 3)).direction()
        };
        let axes = [Vec3::Y, Vec3::Z, Vec3::X].into_iter().flat_map(|axis| [axis, axis * -1.0]);
        let others = axes.chain(pairs.iter().take(3).filter_map(along_limb));
        for (index, up) in [up].into_iter().chain(others).enumerate() {
            // Only a whole body is proof that the game's up is wrong.
            let reading = Search { tree, up }
                .with_limbs(&pairs)
                .filter(|reading| index == 0 || reading.score == WHOLE_BODY);
            if let Some(reading) = reading.filter(|reading| reading.score > found.0.score) {
                found = (reading, tree);
            }
        }
    }
    let named = roles_by_name(tree.words, tree.members.iter().copied());
    if found.0.score < WHOLE_BODY
        && found.0.heading.is_none()
        && limb_count(&named) > limb_count(&found.0.roles)
    {
        found.0.roles = named;
    }
    found
}

fn limb_count(roles: &Roles) -> usize {
    [Role::LeftLowerArm, Role::LeftFoot].into_iter().filter_map(|left| roles.pair(left)).count()
}

struct Search<'a, 'b> {
    tree: &'a Tree<'b>,
    up: Vec3,
}

impl Search<'_, '_> {
    fn height(&self, bone: usize) -> f32 {
        self.tree.positions[bone].dot(self.up)
    }

    fn middle(&self, [a, b]: [usize; 2]) -> Vec3 {
        (self.tree.positions[a] + self.tree.positions[b]) * 0.5
    }

    fn bottom(&self, [root, _]: [usize; 2]) -> f32 {
        self.height(self.tree.lowest(root, self.up))
    }

    /// Whether a name near the top of a limb claims one of these roles.
    fn is_called(&self, root: usize, roles: &[Role]) -> f32 {
        let claims = |bone: usize| self.tree.words[bone].role().is_some_and(|role| roles.contains(&role));
        self.tree.chain(root).take(3).any(claims).into()
    }

    fn with_limbs(&self, pairs: &[[usize; 2]]) -> Option<Reading> {
        let tree = self.tree;
        let drop = |pair: [usize; 2]| self.height(pair[0]) - self.bottom(pair);
        // Limbs that hang from a distant root are loose parts, for the joined-up tree.
        let is_attached = |&[root, _]: &[usize; 2]| {
            tree.parents[root].is_some_and(|parent| tree.distance(parent, root) < 0.8 * tree.reaches[root])
        };
        let is_level = |&[a, b]: &[usize; 2]| {
            (self.height(a) - self.height(b)).abs() <= 0.3 * tree.distance(a, b) + 1e-3
        };
        let pairs = pairs.iter().copied().filter(is_attached).filter(is_level);
        let standing = pairs.clone().filter(|&pair| drop(pair) > 0.5 * tree.reaches[pair[0]]);
        let legs = best(standing.clone(), |pair| {
            drop(pair) - self.bottom(pair)
                + 0.3 * (self.is_called(pair[0], &Role::LEG) - self.is_called(pair[0], &Role::ARM))
        });

        if let Some(legs) = legs {
            let apart = |pair| (self.middle(pair) - self.middle(legs)).across(self.up).length();
            let grounded = standing.filter(|&pair| {
                self.bottom(pair) - self.bottom(legs) < 0.35 * drop(legs) && apart(pair) > 0.55 * drop(legs)
            });
            if let Some(others) = best(grounded, apart) {
                return self.quadruped(legs, others);
            }
        }
        let is_palm = |root| tree.chain(root).any(|bone| tree.is_palm(bone));
        let arm_score = |[root, _]: [usize; 2]| {
            tree.reaches[root] + 0.2 * f32::from(is_palm(root)) + 0.5 * self.is_called(root, &Role::ARM)
                - f32::from(tree.words[root].is_extra())
        };
        let above_legs = |&pair: &[usize; 2]| {
            legs.is_none_or(|legs| self.height(pair[0]) > self.height(legs[0]) + 0.15 * drop(legs))
        };
        let may_be_arms =
            |&[root, _]: &[usize; 2]| self.is_called(root, &Role::LEG) <= self.is_called(root, &Role::ARM);
        match (legs, best(pairs.filter(above_legs).filter(may_be_arms), arm_score)) {
            // The only limbs of a bust are its arms, even when they hang.
            (Some(only), None) if self.is_called(only[0], &Role::ARM) > 0.0 || is_palm(only[0]) => {
                self.upright(None, Some(only))
            }
            (None, None) => None,
            (legs, arms) => self.upright(legs, arms),
        }
    }

    fn upright(&self, legs: Option<[usize; 2]>, arms: Option<[usize; 2]>) -> Option<Reading> {
        let tree = self.tree;
        let mut roles = Roles::default();
        let floor = tree.members.iter().map(|&bone| self.height(bone)).fold(f32::MAX, f32::min);
        for side in 0..2 {
            let leg =
                legs.map(|legs| tree.leg(legs[side], legs[1 - side], self.up, floor)).unwrap_or_default();
            Role::LEG.into_iter().zip(leg).for_each(|(role, bone)| roles[role.on(side)] = bone);
        }
        let thighs = roles.pair(Role::LeftUpperLeg);
        for side in 0..2 {
            let hip_width = thighs.map_or(0.0, |[a, b]| tree.distance(a, b));
            let arm = arms.map(|arms| tree.arm(arms[side], arms[1 - side], hip_width)).unwrap_or_default();
            Role::ARM.into_iter().zip(arm).for_each(|(role, bone)| roles[role.on(side)] = bone);
        }

        // Clavicles may hang from the neck, which then lies above the shoulders.
        let mut chest = tree.parents[arms.or(legs)?[0]]?;
        let shoulders = roles[Role::LeftUpperArm].map_or(f32::MAX, |bone| self.height(bone));
        let is_neck = |bone: usize| {
            tree.words[bone].role() == Some(Role::Neck) || self.height(bone) > shoulders + 0.015
        };
        while let Some(parent) = tree.parents[chest].filter(|_| arms.is_some() && is_neck(chest)) {
            chest = parent;
        }
        let limbs: Vec<usize> = legs.into_iter().chain(arms).flatten().collect();
        let mut column = self.climb(chest, self.up, &limbs);
        roles[Role::Head] = column.pop();
        if arms.is_none() && column.len() > 1 {
            chest = column[column.len() - 2];
            column.drain(..column.len() - 1);
        }
        roles[Role::Neck] = column.first().copied();

        let leg_fork = legs.and_then(|legs| tree.parents[legs[0]]);
        let carries_legs =
            |bone: usize| leg_fork.is_some_and(|fork| tree.upward(fork).any(|above| above == bone));
        let mut spine: Vec<usize> = tree.upward(chest).take_while(|&bone| !carries_legs(bone)).collect();
        spine.reverse();
        roles[Role::Hips] = match (thighs, leg_fork) {
            (Some(thighs), Some(fork)) => {
                let carrier = spine.first().map_or(Some(chest), |&lowest| tree.parents[lowest]);
                Some(self.hips(fork, carrier, thighs))
            }
            _ => self.base_of_bust(&mut spine),
        };
        roles.set_spine(&spine);

        let feet = roles.pair(Role::LeftFoot);
        let line = roles[Role::Head]
            .zip(feet)
            .and_then(|(head, feet)| (tree.positions[head] - self.middle(feet)).direction());
        let is_upright = line.is_some_and(|line| line.dot(self.up) > 0.87);
        let score = 2 * limb_count(&roles) as u32
            + 3 * u32::from(roles[Role::Head].is_some())
            + u32::from(is_upright);
        Some(Reading { roles, up: self.up, heading: None, score })
    }

    /// The bone that carries both the legs and the trunk, which is `shared`, or a parent of it that is nearer
    /// the thighs.
    fn hips(&self, leg_fork: usize, shared: Option<usize>, thighs: [usize; 2]) -> usize {
        let tree = self.tree;
        let gap = |bone: usize| (tree.positions[bone] - self.middle(thighs)).length();

        let hips = shared
            .filter(|&bone| gap(bone) < gap(leg_fork) + 0.4 * tree.reaches[thighs[0]])
            .unwrap_or(leg_fork);
        tree.parents[hips].filter(|&parent| gap(parent) < gap(hips) - 0.01).unwrap_or(hips)
    }

    /// Takes from the bottom of a legless spine the bones that should stay still, and returns the last of them.
    fn base_of_bust(&self, spine: &mut Vec<usize>) -> Option<usize> {
        let is_base = |bone: usize| {
            let words = &self.tree.words[bone];
            words.has(&["root", "hips", "hip", "pelvis"])
                || (self.tree.parents[bone].is_none() && words.role().is_none())
        };
        spine.iter().rposition(|&bone| is_base(bone)).and_then(|last| spine.drain(..=last).next_back())
    }

    fn quadruped(&self, first: [usize; 2], second: [usize; 2]) -> Option<Reading> {
        let tree = self.tree;
        let limbs = [first, second].concat();
        let end = |(own, other): ([usize; 2], [usize; 2])| {
            let heading = (self.middle(own) - self.middle(other)).across(self.up).direction()?;
            let column = self.climb(tree.parents[own[0]]?, heading + self.up, &limbs);
            let head = *column
                .last()
                .filter(|&&head| (tree.positions[head] - self.middle(own)).dot(heading) > 0.0)?;
            let named = f32::from(tree.words[head].role() == Some(Role::Head))
                - f32::from(tree.words[head].has(&["tail"]));
            Some((self.height(head) + named, heading, column))
        };
        let ends = [(first, second), (second, first)].into_iter().filter_map(end);
        let (_, heading, mut column) = ends.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let mut roles = Roles::default();
        roles[Role::Head] = column.pop();
        let named_neck = column.iter().find(|&&bone| tree.words[bone].role() == Some(Role::Neck));
        roles[Role::Neck] = named_neck.or(column.first()).copied();
        Some(Reading { roles, up: self.up, heading: Some(heading), score: WHOLE_BODY })
    }

    /// A skeleton with no limbs: a head, and whatever carries it.
    fn bust(&self) -> Reading {
        let tree = self.tree;
        let named = tree.members.iter().copied().find(|&bone| tree.words[bone].role() == Some(Role::Head));
        let head =
            named.or_else(|| self.climb(best(tree.roots(), |root| tree.reaches[root])?, self.up, &[]).pop());
        let mut column: Vec<usize> = head.into_iter().flat_map(|head| tree.upward(head).skip(1)).collect();
        column.reverse();
        let mut roles = Roles::default();
        (roles[Role::Head], roles[Role::Hips]) = (head, self.base_of_bust(&mut column));
        let claims = |bone: usize| tree.words[bone].role();
        let unnamed_neck = column.last().filter(|&&bone| claims(bone).is_none()).map(|_| column.len() - 1);
        let neck = column.iter().position(|&bone| claims(bone) == Some(Role::Neck)).or(unnamed_neck);
        roles[Role::Neck] = neck.map(|index| column[index]);
        roles.set_spine(&column[..neck.unwrap_or(column.len())]);
        Reading { roles, up: self.up, heading: None, score: u32::from(head.is_some()) }
    }

    /// The bones from just above `base` to the head, which lies along `direction`.
    fn climb(&self, base: usize, direction: Vec3, limbs: &[usize]) -> Vec<usize> {
        let tree = self.tree;
        let along = |bone: usize| tree.positions[bone].dot(direction);
        let is_head = |&bone: &usize| {
            tree.words[bone].role() == Some(Role::Head)
                && !tree.upward(bone).any(|above| limbs.contains(&above))
        };
        if let Some(head) = tree.below(base).into_iter().skip(1).find(is_head) {
            return tree.path(base, head).split_off(1);
        }
        let furthest = |bone: usize| tree.below(bone).into_iter().map(along).fold(f32::MIN, f32::max);
        let (mut column, mut at) = (Vec::new(), base);
        while column.len() < 32 {
            let branches = || tree.children[at].iter().copied().filter(|child| !limbs.contains(child));
            // Eyes, a jaw, ears or hair branch from a head.
            if at != base && branches().count() > 1 {
                return column;
            }
            let Some(next) = best(branches().filter(|&child| furthest(child) > along(at)), furthest) else {
                break;
            };
            // A bone in the same place as the last only groups the bones of a face.
            if column.len() > 1 && tree.distance(at, next) < 0.01 {
                return column;
            }
            column.push(next);
            at = next;
        }
        // A last bone may only mark the top of the head, and then lies further from it than a neck is long.
        let is_marker = match column[..] {
            [.., _, last] if tree.words[last].is_end() => true,
            [.., neck, head, last] => {
                tree.distance(head, last) > (1.3 * tree.distance(neck, head)).min(0.075)
            }
            [head, last] => tree.distance(head, last) > 0.13,
            _ => false,
        };
        column.truncate(column.len() - usize::from(is_marker));
        column
    }
}
