//! What a character tells its body's tracker, and the gaze of a 2D body.

use godot::prelude::*;

use super::DemeanorCharacter;
use super::rig::{CharacterRig, RigRef};
use super::sprite::local_turn;
use super::tracker::StepSettings;
use crate::convert::{to_2d, to_vector3};
use crate::nodes::{character_at, self_and_ancestors};

impl DemeanorCharacter {
    /// The character that a rig at `node` serves by default: the one under the nearest ancestor that has one.
    pub fn find_above(node: &Node) -> Option<Gd<Self>> {
        self_and_ancestors(&node.get_parent()?).find_map(|node| character_at(&node))?.try_cast().ok()
    }

    /// Registers the node of class `T` with this instance id as a rig. The newest rig that answers is used.
    pub fn attach_rig<T: CharacterRig>(&mut self, node: InstanceId) {
        self.tracker.add_rig(RigRef::new::<T>(node));
    }

    /// Copies the properties that each step reads to the tracker. The setter of each must call it.
    pub(super) fn update_tracker(&self) {
        self.tracker.settings.set(StepSettings {
            auto_tick: self.auto_tick,
            has_animation_tree: self.animation_tree.is_set(),
            eye_height: self.eye_height,
            forward_axis: self.forward_axis,
            intended_movement: self.intended_movement,
            head: self.head,
            sprite: self.sprite,
        });
    }

    /// The `rotation` that turns a node of its 2D body toward the gaze.
    pub(super) fn look_rotation(&self, node: &Node2D) -> Option<f32> {
        let body =
            self.base().get_parent()?.try_cast::<Node2D>().ok().filter(|body| body.is_inside_tree())?;
        let forward = self.tracker.forward_2d(&body, &body.get_global_transform());
        let gaze = self.silent_npc().expression().gaze;
        let look = if self.get_world()?.bind().is_side_view() {
            // A yaw turns the head out of the picture, which a sprite cannot show.
            let (rise, run) = gaze.pitch_degrees.to_radians().sin_cos();
            Vector2::new(run * forward.x.signum(), -rise)
        } else {
            to_2d(to_vector3(self.get_npc()?.bind().call_silently(|world, npc| world.look_direction(npc))?))
        };
        Some(local_turn(node, forward, look) * gaze.weight)
    }
}
