//! The trait through which a character knows the nodes that pose its skeleton.

use godot::obj::{Bounds, bounds};
use godot::prelude::*;

use crate::nodes::live_object;

/// Where a rigged body's eyes are, and the way that the body faces. Both are global.
pub struct EyesAndForward {
    pub eyes: Vector3,
    pub forward: Vector3,
}

/// A node that knows a character's skeleton. It registers itself with `DemeanorCharacter::attach_rig`.
pub trait CharacterRig: GodotClass + Bounds<Declarer = bounds::DeclUser> {
    /// The character calls this before each step of its world, and as it enters the tree. Return `None` if the node
    /// has no usable skeleton or no longer serves `character`: the character then asks its other rigs.
    fn eyes_and_forward(&self, character: InstanceId) -> Option<EyesAndForward>;
}

/// A weak reference to a rig of any class.
#[derive(Clone, Copy)]
pub struct RigRef {
    pub node: InstanceId,
    read: fn(InstanceId, InstanceId) -> Option<EyesAndForward>,
}

impl RigRef {
    pub fn new<T: CharacterRig>(node: InstanceId) -> Self {
        Self { node, read: |node, character| live_object::<T>(node)?.bind().eyes_and_forward(character) }
    }

    /// The rig's answer, or `None` if it was freed.
    pub fn eyes_and_forward(self, character: InstanceId) -> Option<EyesAndForward> {
        (self.read)(self.node, character)
    }
}
