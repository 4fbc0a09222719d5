//! Where a character's head is, where it faces, and where it is heading.

use demeanor::math::Vec3;
use demeanor::world::Body;
use godot::classes::{CharacterBody2D, CharacterBody3D};
use godot::prelude::*;

use super::DemeanorCharacter;
use crate::convert::{alive, flattened, inward, lifted};
use crate::modifier::DemeanorSkeletonModifier3D;
use crate::world::position_of;

/// A body that physics moves stands still in some drawn frames, so its last stride counts for this long.
const STRIDE_SECONDS: f64 = 0.1;

#[derive(Default)]
pub struct Motion {
    origin: Option<Vector3>,
    stride: Vector3,
    time_of_stride: f64,
}

impl Motion {
    fn follow(&mut self, origin: Vector3, now: f64) -> Vector3 {
        match self.origin.replace(origin).map(|last| origin - last) {
            Some(stride) if stride != Vector3::ZERO && stride.is_finite() => {
                (self.stride, self.time_of_stride) = (stride, now);
            }
            _ if now - self.time_of_stride > STRIDE_SECONDS => self.stride = Vector3::ZERO,
            _ => {}
        }
        self.stride
    }
}

/// A body's global vectors.
struct Stance {
    origin: Vector3,
    eyes: Vector3,
    forward: Vector3,
    velocity: Vector3,
}

fn first_nonzero(vector: Vector3, otherwise: Vector3) -> Vector3 {
    if vector == Vector3::ZERO { otherwise } else { vector }
}

impl DemeanorCharacter {
    /// Tells the world of its body. `now` is the world's time.
    pub fn place(&mut self, now: f64) {
        let (Some(npc), Some(stance)) = (self.seat.clone(), self.stance()) else { return };
        let motion = first_nonzero(stance.velocity, self.motion.follow(stance.origin, now));
        let body = Body {
            position: self.head_position().unwrap_or(inward(stance.eyes)),
            forward: inward(stance.forward),
            movement: inward(first_nonzero(self.intended_movement, motion)),
        };
        let outcome = npc.bind().quietly(|world, npc| Ok(world.set_body(npc, &body)));
        if let Some(Err(error)) = outcome {
            // The error's own text has the number in it, which may differ in every frame.
            let fault = error.status.message().to_string_lossy();
            self.report_once(format!(
                "it keeps its last position, as its transform or its movement is wrong: {fault}"
            ));
        }
    }

    /// Its next position says nothing of where it is heading.
    pub fn forget_motion(&mut self) {
        self.motion = Motion::default();
    }

    fn head_position(&self) -> Option<Vec3> {
        position_of(&self.get_head()?)
    }

    fn stance(&self) -> Option<Stance> {
        match self.base().get_parent()?.try_cast::<Node3D>() {
            Ok(body) => Some(self.stance_3d(body)),
            Err(parent) => parent.try_cast().ok().map(|body| self.stance_2d(body)),
        }
    }

    fn stance_3d(&self, body: Gd<Node3D>) -> Stance {
        let transform = body.get_global_transform();
        let rig = self.rig.and_then(alive::<DemeanorSkeletonModifier3D>);
        let (eyes, forward) =
            rig.and_then(|rig| rig.bind().eyes_and_forward(self.base().instance_id())).unwrap_or_else(|| {
                let forward = first_nonzero(self.forward_axis, Vector3::FORWARD);
                (transform * (Vector3::UP * self.eye_height), transform.basis * forward)
            });
        let velocity = body.try_cast::<CharacterBody3D>().map_or(Vector3::ZERO, |body| body.get_velocity());
        Stance { origin: transform.origin, eyes, forward, velocity }
    }

    fn stance_2d(&self, body: Gd<Node2D>) -> Stance {
        let transform = body.get_global_transform();
        let forward = transform.basis_xform(flattened(first_nonzero(self.forward_axis, Vector3::RIGHT)));
        let velocity = body.try_cast::<CharacterBody2D>().map_or(Vector2::ZERO, |body| body.get_velocity());
        let origin = lifted(transform.origin);
        Stance { origin, eyes: origin, forward: lifted(forward), velocity: lifted(velocity) }
    }
}
