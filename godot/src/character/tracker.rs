//! Reading a character's body from the scene: where its head is, where it faces, and where it is heading.
//!
//! A world does this for every character at every step. Binding a node and casting one are slow, so the tracker
//! lies outside the node, and keeps the parent with its class already known.

use std::cell::{Cell, RefCell};

use demeanor::world::Body;
use godot::classes::{CharacterBody2D, CharacterBody3D};
use godot::prelude::*;

use super::motion::Motion;
use super::rig::{EyesAndForward, RigRef};
use super::sprite::{FoundSprite, is_flipped};
use crate::convert::{to_2d, to_3d, to_vec3};
use crate::nodes::{NodeRef, position_of};

/// A copy of the character's properties that each step reads.
#[derive(Clone, Copy, Default)]
pub struct StepSettings {
    pub auto_tick: bool,
    pub has_animation_tree: bool,
    pub eye_height: f32,
    pub forward_axis: Vector3,
    pub intended_movement: Vector3,
    pub head: NodeRef<Node>,
    pub sprite: NodeRef<Node2D>,
}

enum Parent {
    Node3D(Gd<Node3D>),
    CharacterBody3D(Gd<CharacterBody3D>),
    Node2D(Gd<Node2D>),
    /// One node, as each of its two classes.
    CharacterBody2D(Gd<Node2D>, Gd<CharacterBody2D>),
    /// A node with no position.
    Other,
}

impl Parent {
    fn of(node: Gd<Node>) -> Self {
        let both_2d = |body: Gd<CharacterBody2D>| Self::CharacterBody2D(body.clone().upcast(), body);
        node.try_cast()
            .map(Self::CharacterBody3D)
            .or_else(|node| node.try_cast().map(Self::Node3D))
            .or_else(|node| node.try_cast().map(both_2d))
            .or_else(|node| node.try_cast().map(Self::Node2D))
            .unwrap_or(Self::Other)
    }
}

/// What is read from a character's parent, in global space.
struct Placement {
    origin: Vector3,
    eyes: Vector3,
    forward: Vector3,
    velocity: Vector3,
    is_3d: bool,
}

#[derive(Default)]
pub struct BodyTracker {
    pub settings: Cell<StepSettings>,
    /// `None` while the character is outside the tree. It cannot change parents without leaving the tree.
    parent: RefCell<Option<Parent>>,
    motion: RefCell<Motion>,
    /// The nodes that can say where its head is and which way it faces, oldest first.
    rigs: RefCell<Vec<RigRef>>,
    found_sprite: RefCell<FoundSprite>,
}

fn first_nonzero(vector: Vector3, otherwise: Vector3) -> Vector3 {
    if vector == Vector3::ZERO { otherwise } else { vector }
}

impl BodyTracker {
    /// Takes the parent as the character enters the tree, and `None` as it leaves.
    pub fn set_parent(&self, parent: Option<Gd<Node>>) {
        self.parent.replace(parent.map(Parent::of));
    }

    pub fn is_in_tree(&self) -> bool {
        self.parent.borrow().is_some()
    }

    pub fn add_rig(&self, added: RigRef) {
        let mut rigs = self.rigs.borrow_mut();
        rigs.retain(|rig| rig.node != added.node && rig.node.lookup_validity());
        rigs.push(added);
    }

    /// Forgets the last position, so that a jump is not taken for movement.
    pub fn forget_motion(&self) {
        self.motion.take();
    }

    /// The body for the library, or `None` if the parent is neither 3D nor 2D. `now` is the world's time.
    /// Scripts may run, so the character must not be bound.
    pub fn body(&self, character: InstanceId, now: f64) -> Option<Body> {
        let Placement { origin, eyes, forward, velocity, is_3d } = self.placement()?;
        let from_rig = is_3d.then(|| self.ask_rigs(character)).flatten();
        let EyesAndForward { eyes, forward } = from_rig.unwrap_or(EyesAndForward { eyes, forward });
        let motion = first_nonzero(velocity, self.motion.borrow_mut().update(origin, now));
        let StepSettings { head, intended_movement, .. } = self.settings.get();
        Some(Body {
            position: to_vec3(head.get().as_ref().and_then(position_of).unwrap_or(eyes)),
            forward: to_vec3(forward),
            movement: to_vec3(first_nonzero(intended_movement, motion)),
        })
    }

    /// The global direction in which a 2D body with this global transform faces.
    pub fn forward_2d(&self, body: &Gd<Node2D>, transform: &Transform2D) -> Vector2 {
        let StepSettings { forward_axis, sprite, .. } = self.settings.get();
        let mut forward = to_2d(first_nonzero(forward_axis, Vector3::RIGHT));
        // A game that sets `forward_axis` may be turning it at each flip, so its sprite counts only if it is named.
        let found = || (forward_axis == Vector3::ZERO).then(|| self.found_sprite.borrow_mut().of(body))?;
        if sprite.get().or_else(found).is_some_and(|sprite| is_flipped(sprite, transform)) {
            forward.x = -forward.x;
        }
        transform.basis_xform(forward)
    }

    /// The answer of the newest rig that has one.
    fn ask_rigs(&self, character: InstanceId) -> Option<EyesAndForward> {
        let count = self.rigs.borrow().len();
        (0..count).rev().find_map(|index| {
            // Reading a skeleton that has changed makes it emit signals, whose handlers may add a rig.
            let rig = *self.rigs.borrow().get(index)?;
            rig.eyes_and_forward(character)
        })
    }

    fn placement(&self) -> Option<Placement> {
        Some(match self.parent.borrow().as_ref()? {
            Parent::Node3D(body) => self.placement_3d(body, Vector3::ZERO),
            Parent::CharacterBody3D(body) => self.placement_3d(body, body.get_velocity()),
            Parent::Node2D(body) => self.placement_2d(body, Vector2::ZERO),
            Parent::CharacterBody2D(node, body) => self.placement_2d(node, body.get_velocity()),
            Parent::Other => return None,
        })
    }

    fn placement_3d(&self, body: &Node3D, velocity: Vector3) -> Placement {
        let (transform, settings) = (body.get_global_transform(), self.settings.get());
        Placement {
            origin: transform.origin,
            eyes: transform * (Vector3::UP * settings.eye_height),
            forward: transform.basis * first_nonzero(settings.forward_axis, Vector3::FORWARD),
            velocity,
            is_3d: true,
        }
    }

    fn placement_2d(&self, body: &Gd<Node2D>, velocity: Vector2) -> Placement {
        let transform = body.get_global_transform();
        let (origin, forward) = (to_3d(transform.origin), to_3d(self.forward_2d(body, &transform)));
        Placement { origin, eyes: origin, forward, velocity: to_3d(velocity), is_3d: false }
    }
}
