//! Where a character's head is, where it faces, and where it is heading.

use demeanor::world::Body;
use godot::classes::{CharacterBody2D, CharacterBody3D};
use godot::prelude::*;

use super::DemeanorCharacter;
use super::motion::Motion;
use super::rig::{CharacterRig, EyesAndForward, RigRef};
use super::sprite::{is_flipped, local_turn};
use crate::convert::{to_2d, to_3d, to_vec3, to_vector3};
use crate::nodes::{character_at, position_of, self_and_ancestors};

/// What is read from a character's parent, in global space.
struct Placement {
    origin: Vector3,
    eyes: Vector3,
    forward: Vector3,
    velocity: Vector3,
}

fn first_nonzero(vector: Vector3, otherwise: Vector3) -> Vector3 {
    if vector == Vector3::ZERO { otherwise } else { vector }
}

impl DemeanorCharacter {
    /// The character that a rig at `node` serves by default: the one under the nearest ancestor that has one.
    pub fn find_above(node: &Node) -> Option<Gd<Self>> {
        self_and_ancestors(&node.get_parent()?).find_map(|node| character_at(&node))?.try_cast().ok()
    }

    /// Registers the node of class `T` with this instance id as a rig. The newest rig that answers is used.
    pub fn attach_rig<T: CharacterRig>(&mut self, node: InstanceId) {
        self.rigs.retain(|rig| rig.node != node && rig.node.lookup_validity());
        self.rigs.push(RigRef::new::<T>(node));
    }

    /// Its body for the library, or `None` if its parent is neither 3D nor 2D. `now` is the world's time.
    pub(super) fn body(&mut self, now: f64) -> Option<Body> {
        let placement = self.placement()?;
        let motion = first_nonzero(placement.velocity, self.motion.update(placement.origin, now));
        Some(Body {
            position: to_vec3(self.head.get().as_ref().and_then(position_of).unwrap_or(placement.eyes)),
            forward: to_vec3(placement.forward),
            movement: to_vec3(first_nonzero(self.intended_movement, motion)),
        })
    }

    /// Forgets its last position, so that a jump is not taken for movement.
    pub(super) fn forget_motion(&mut self) {
        self.motion = Motion::default();
    }

    /// The `rotation` that turns a node of its 2D body toward the gaze.
    pub(super) fn look_rotation(&mut self, node: &Node2D) -> Option<f32> {
        let body =
            self.base().get_parent()?.try_cast::<Node2D>().ok().filter(|body| body.is_inside_tree())?;
        let (forward, gaze) = (to_2d(self.placement_2d(body).forward), self.expression().gaze);
        let look = if self.get_world()?.bind().is_side_view() {
            // A yaw turns the head out of the picture, which a sprite cannot show.
            let (rise, run) = gaze.pitch_degrees.to_radians().sin_cos();
            Vector2::new(run * forward.x.signum(), -rise)
        } else {
            to_2d(to_vector3(self.get_npc()?.bind().call_silently(|world, npc| world.look_direction(npc))?))
        };
        Some(local_turn(node, forward, look) * gaze.weight)
    }

    fn ask_rigs(&mut self) -> Option<EyesAndForward> {
        (0..self.rigs.len()).rev().find_map(|index| {
            let rig = *self.rigs.get(index)?;
            // Reading a skeleton that has changed makes it emit signals, whose handlers may call this character.
            let reentrant = self.base_mut();
            rig.eyes_and_forward(reentrant.instance_id())
        })
    }

    fn placement(&mut self) -> Option<Placement> {
        let parent = self.base().get_parent()?;
        match parent.try_cast::<Node3D>() {
            Ok(body) => Some(self.placement_3d(body)),
            Err(parent) => parent.try_cast().ok().map(|body| self.placement_2d(body)),
        }
    }

    fn placement_3d(&mut self, body: Gd<Node3D>) -> Placement {
        let transform = body.get_global_transform();
        let EyesAndForward { eyes, forward } = self.ask_rigs().unwrap_or_else(|| EyesAndForward {
            eyes: transform * (Vector3::UP * self.eye_height),
            forward: transform.basis * first_nonzero(self.forward_axis, Vector3::FORWARD),
        });
        let velocity = body.try_cast::<CharacterBody3D>().map_or(Vector3::ZERO, |body| body.get_velocity());
        Placement { origin: transform.origin, eyes, forward, velocity }
    }

    fn placement_2d(&mut self, body: Gd<Node2D>) -> Placement {
        let transform = body.get_global_transform();
        let mut forward = to_2d(first_nonzero(self.forward_axis, Vector3::RIGHT));
        // A game that sets `forward_axis` may be turning it at each flip, so its sprite counts only if it is named.
        let sprite = self
            .sprite
            .get()
            .or_else(|| (self.forward_axis == Vector3::ZERO).then(|| self.found_sprite.of(&body))?);
        if sprite.is_some_and(|sprite| is_flipped(sprite, &transform)) {
            forward.x = -forward.x;
        }
        let forward = transform.basis_xform(forward);
        let velocity = body.try_cast::<CharacterBody2D>().map_or(Vector2::ZERO, |body| body.get_velocity());
        let origin = to_3d(transform.origin);
        Placement { origin, eyes: origin, forward: to_3d(forward), velocity: to_3d(velocity) }
    }
}
