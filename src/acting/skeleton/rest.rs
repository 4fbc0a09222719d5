//! A skeleton's rest pose, checked, and measured in its own size.

use super::names::Words;
use super::roles::{Role, Roles};
use super::tree::best;
use super::{MAX_BONES, SkeletonDef};
use crate::acting::{Refusal, Transform};
use crate::math::{Quat, Vec3};
use crate::names::Named;

/// The furthest that a bone may lie from the origin, and the largest scale, in the game's units.
const FURTHEST: f32 = 1e9;
/// A limb's bone is at least this long, in the skeleton's size.
const SHORTEST_BONE: f32 = 1e-3;

pub struct Rest {
    pub parents: Vec<Option<usize>>,
    /// Every bone, parents first.
    pub order: Vec<usize>,
    /// As the game gave them.
    pub locals: Vec<Transform>,
    /// In units of `size`.
    pub globals: Vec<Transform>,
    /// Takes the skeleton's space to that of `globals`.
    pub root: Transform,
    pub size: f32,
}

impl Rest {
    pub fn new(def: &SkeletonDef<'_>, words: &[Words]) -> Result<Self, Refusal> {
        let count = def.bones.len();
        if count > MAX_BONES {
            let text = format!("a skeleton has at most {MAX_BONES} bones, and this one has {count}");
            return Err(Refusal::LimitReached(text.into()));
        }
        if !(def.up.reach() + def.forward.reach() + def.crown).is_finite() {
            return Err(Refusal::NotFinite("up, forward or crown is NaN or infinite".into()));
        }
        let order = parents_first(def)?;
        let mut globals = vec![Transform::IDENTITY; count];
        for &index in &order {
            let bone = &def.bones[index];
            let fault =
                |flaw: &str| format!("the rest transform of bone {index}, {:?}, {flaw}", bone.name).into();
            if !bone.rest.reach().is_finite() {
                return Err(Refusal::NotFinite(fault("is NaN or infinite")));
            }
            globals[index] =
                bone.parent.map_or(Transform::IDENTITY, |parent| globals[parent]).then(&bone.rest.regular());
            if !(0.0..=FURTHEST).contains(&globals[index].reach()) {
                return Err(Refusal::OutOfRange(fault("is further or larger than 1e9")));
            }
        }

        let skinned = (0..count).filter(|&bone| !words[bone].is_helper()).map(|bone| globals[bone].position);
        let furthest_from =
            |from: Vec3| best(skinned.clone(), |point| (point - from).length()).unwrap_or(from);
        let end = furthest_from(skinned.clone().next().unwrap_or_default());
        let size = Some((furthest_from(end) - end).length()).filter(|&size| size > 1e-9).unwrap_or(1.0);
        let root = Transform { scale: Vec3::all(1.0 / size), ..Transform::IDENTITY };
        Ok(Self {
            parents: def.bones.iter().map(|bone| bone.parent).collect(),
            order,
            locals: def.bones.iter().map(|bone| bone.rest).collect(),
            globals: globals.iter().map(|bone| root.then(bone)).collect(),
            root,
            size,
        })
    }

    /// Turns the whole pose about the origin.
    pub fn turn(&mut self, rotation: Quat) {
        let turn = Transform { rotation, ..Transform::IDENTITY };
        self.globals.iter_mut().chain([&mut self.root]).for_each(|bone| *bone = turn.then(bone));
    }

    #[inline]
    pub fn at(&self, bone: usize) -> Vec3 {
        self.globals[bone].position
    }

    /// Empties the roles of each limb that lacks a joint or has a bone of no length, and says why.
    pub fn drop_unusable(&self, roles: &mut Roles) -> Vec<String> {
        let mut lines = Vec::new();
        for (side, name) in ["left", "right"].into_iter().enumerate() {
            for (limb, all, needed) in
                [("arm", &Role::ARM[..], &Role::ARM[1..3]), ("leg", &Role::LEG, &Role::LEG)]
            {
                let bone = |role: &Role| roles[role.on(side)];
                let moving = all.iter().filter(|&&role| role != Role::LeftShoulder);
                let is_short = |(from, to): (&Role, &Role)| {
                    bone(from)
                        .zip(bone(to))
                        .is_some_and(|(from, to)| (self.at(from) - self.at(to)).length() < SHORTEST_BONE)
                };
                let flaw = match needed.iter().find(|role| bone(role).is_none()) {
                    _ if all.iter().all(|role| bone(role).is_none()) => continue,
                    Some(role) => format!("it has no {}", role.on(side).name()),
                    None => match moving.clone().zip(moving.skip(1)).find(|&joints| is_short(joints)) {
                        Some((role, _)) => format!("its {} has no length", role.on(side).name()),
                        None => continue,
                    },
                };
                lines.push(format!("The {name} {limb} is left out, as {flaw}."));
                all.iter().for_each(|role| roles[role.on(side)] = None);
            }
        }
        lines
    }
}

fn parents_first(def: &SkeletonDef<'_>) -> Result<Vec<usize>, Refusal> {
    let count = def.bones.len();
    let fault = |bone: usize, flaw: &str| {
        Refusal::OutOfRange(format!("bone {bone}, {:?}, {flaw}", def.bones[bone].name).into())
    };
    let (mut order, mut is_placed) = (Vec::with_capacity(count), vec![false; count]);
    for first in 0..count {
        let start = order.len();
        let mut next = Some(first);
        while let Some(bone) = next.filter(|&bone| !is_placed[bone]) {
            next = def.bones[bone].parent;
            if next.is_some_and(|parent| parent >= count) {
                return Err(fault(bone, "has a parent that is not in the skeleton"));
            }
            if order.len() - start > count {
                return Err(fault(bone, "is its own ancestor: its parents form a cycle"));
            }
            order.push(bone);
        }
        order[start..].reverse();
        order[start..].iter().for_each(|&bone| is_placed[bone] = true);
    }
    Ok(order)
}
