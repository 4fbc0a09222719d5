//! The traits through which a world knows its members, the character and crowd nodes.
//!
//! They are implemented on pointers to the nodes, so that each method decides how long its node stays bound.
//! A method does nothing if the node was freed.

use demeanor::affect::Personality;
use demeanor::world::{Body, Id, Status};
use godot::prelude::*;

/// A node that owns one NPC.
pub trait Character {
    /// The node's instance id, even if it was freed.
    fn node_id(&self) -> InstanceId;
    /// The settings from which its NPC is created.
    fn npc_spec(&self) -> Option<NpcSpec>;
    /// Its input for a step, or `None` if it is outside the tree. `id` is its id here, and `now` the world's time.
    fn frame_input(&self, id: Id, now: f64) -> Option<FrameInput>;
    /// Whether it is in the tree and not paused. This runs no script.
    fn can_process(&self) -> bool;
    /// Reports that the world refused the body in its last input.
    fn report_refused_body(&self, status: Status);
    /// Sets the parameters of its `AnimationTree`. This may run scripts, so the world must not be bound.
    fn animate(&self);
    /// Forgets its last position, so that a jump is not taken for movement.
    fn forget_motion(&self);
    /// Disconnects a node that is being freed from its NPC, because a new character takes its id.
    /// Returns whether the NPC is to stay in the world for that character.
    fn give_up_npc(&self) -> bool;
    /// Hands it its NPC, because the world is being freed.
    fn outlive_world(&self, transfer: NpcTransfer);
}

/// A node that owns the NPCs in a range of ids. Its methods bind the world, which must not be bound already.
pub trait Crowd {
    /// The node's instance id, even if it was freed.
    fn node_id(&self) -> InstanceId;
    /// Ticks its members' trees if it does so at each step. Returns false if it found that no tree is running.
    fn tick_automatically(&self) -> bool;
    /// Finds its members again by id, after a load. Those that the save lacks are created.
    fn find_members(&self);
    /// Takes its members' state out of the world, which is being freed.
    fn outlive_world(&self);
}

/// The settings from which a character's NPC is found or created.
pub struct NpcSpec {
    /// The character, for error messages and for an id made from its parent's path.
    pub node: Gd<Node>,
    /// The id that the character had in its first world, or else the one that the game set.
    pub id: Option<Id>,
    pub archetype: String,
    pub display_name: String,
    pub personality: Option<Personality>,
}

/// All that a world needs from a character for one step.
pub struct FrameInput {
    pub id: Id,
    pub body: Option<Body>,
    pub auto_tick: bool,
    pub has_animation_tree: bool,
}

/// A signal's name, and its arguments as a character emits them.
pub type SignalCall = (&'static str, Vec<Variant>);

/// A character's NPC on its way from one world to another.
#[derive(Default)]
pub struct NpcTransfer {
    /// The NPC's save, or `None` if saving failed.
    pub save: Option<Vec<u8>>,
    /// The signals that the character had yet to emit, oldest first.
    pub signals: Vec<SignalCall>,
    /// Its own display name, and then those of the people in its memories. Any may be empty.
    pub names: Vec<(Id, String)>,
}
