//! `DemeanorCrowd`: its properties and its members.

mod batches;
mod membership;
mod multimesh;

use std::ops::Range;

use demeanor::world::{Id, MAX_NPCS, NpcHandle, Result, World};
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use crate::convert::{invalid_argument, script_id, strings};
use crate::editor::{archetype_warning, never_store, suggest_archetypes};
use crate::nodes::{describe, in_editor, live_object};
use crate::npc::DemeanorNpc;
use crate::world::DemeanorWorld;
use crate::world::registry::NodeRegistry;

/// Many NPCs of one archetype, with no node for each, fed and read through packed arrays.
///
/// Members are numbered from 0. Positions and directions are global, in packed arrays of `Vector3` or `Vector2`.
/// A method goes on past a bad entry, and reports the first. The members' signals come from the world.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct DemeanorCrowd {
    /// An archetype of the world's config, or empty for the default. It applies to members that are added later.
    #[export]
    archetype: StringName,
    /// The number of members. Raising it adds new ones, or takes up those of a save. Lowering it destroys the last.
    #[export(range = (0.0, 100000.0, 1.0, or_greater))]
    #[var(set)]
    size: i64,
    /// Member `i` has this id plus `i`. With 0, it is made from the crowd's path. It is fixed once the crowd is in a world.
    #[export]
    #[var(get, set)]
    first_id: i64,
    /// The height of a member's eyes above its position, in a 3D world.
    #[export(range = (0.0, 3.0, 0.01, or_greater, or_less, suffix = "m"))]
    #[init(val = 1.6)]
    eye_height: f32,
    /// Whether its members' behaviour trees are ticked at each step.
    #[export]
    #[init(val = true)]
    auto_tick: bool,
    /// For `fill_multimesh`: neutral, and then joy, sadness, anger, fear, disgust, anticipation and surprise.
    #[export]
    #[init(val = multimesh::default_colors())]
    feeling_colors: PackedColorArray,
    /// Whether `fill_multimesh` writes each member's face as its custom data, in place of its gaze and posture.
    #[export]
    faces_in_custom_data: bool,
    /// Its members' world. It is null until the crowd has entered the tree.
    #[var(get, no_set)]
    world: PhantomVar<Option<Gd<DemeanorWorld>>>,

    /// Its present world, and the id of member 0 there.
    world_and_first_id: Option<(InstanceId, Id)>,
    /// The id of member 0 in its first world. It has the same ids in every world where they are free.
    original_first_id: Option<Id>,
    members: Vec<NpcHandle>,
    /// Its members' saves, from when it leaves one world until it joins another.
    transfer: Vec<Vec<u8>>,
    /// Each member's position and forward, as the game last gave them.
    placements: Vec<(Vector3, Vector3)>,
    base: Base<Node>,
}

#[godot_api]
impl INode for DemeanorCrowd {
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::ENTER_TREE if !in_editor() => self.join_world(),
            NodeNotification::EXIT_TREE => self.clear_bodies(),
            NodeNotification::PREDELETE => self.leave_world(),
            _ => {}
        }
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        suggest_archetypes(&self.to_gd().upcast(), property);
        if self.world_and_first_id.is_some() && self.first_id == 0 {
            never_store("first_id", property);
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        strings(archetype_warning(&self.to_gd().upcast(), &self.archetype).as_deref())
    }
}

#[godot_api]
impl DemeanorCrowd {
    /// The NPC of one member, for the methods that the crowd lacks.
    #[func]
    fn get_npc(&self, member: i64) -> Option<Gd<DemeanorNpc>> {
        let id = self.call("get_npc", |world, _| world.npc_id(self.member(member)?))?;
        Some(self.get_world()?.bind_mut().npc_object(id))
    }

    /// The number of the member with this id, as in a signal of the world, or -1.
    #[func]
    fn find_member(&self, id: i64) -> i64 {
        let (ids, id) = (self.ids(), id.cast_unsigned());
        if ids.contains(&id) { script_id(id - ids.start) } else { -1 }
    }

    #[func]
    fn set_size(&mut self, size: i64) {
        if !(0..=MAX_NPCS as i64).contains(&size) {
            return godot_error!(
                "{}: size is {size}; it must be from 0 to {MAX_NPCS}",
                describe(&self.base())
            );
        }
        self.size = size;
        self.resize();
    }

    #[func]
    fn get_first_id(&self) -> i64 {
        self.world_and_first_id.map_or(self.first_id, |(_, first)| script_id(first))
    }

    #[func]
    fn set_first_id(&mut self, id: i64) {
        if id < 0 {
            godot_error!("{}: first_id is {id}; it cannot be negative", describe(&self.base()));
        } else if self.world_and_first_id.is_some() && id != self.get_first_id() {
            godot_error!(
                "{}: first_id is fixed; set it before adding the node to the tree",
                describe(&self.base())
            );
        } else if self.world_and_first_id.is_none() {
            self.first_id = id;
        }
    }

    #[func]
    fn get_world(&self) -> Option<Gd<DemeanorWorld>> {
        live_object(self.world_and_first_id?.0)
    }
}

impl DemeanorCrowd {
    /// Runs `work` for one of its methods, and pushes its failure as an error.
    fn call<T>(
        &self,
        method: &str,
        work: impl FnOnce(&mut World, &mut NodeRegistry) -> Result<T>,
    ) -> Option<T> {
        let caller = || describe(&self.base());
        let Some(mut world) = self.get_world() else {
            godot_error!(
                "{}: {method}: it is in no world; it joins one on entering the tree of a running game",
                caller()
            );
            return None;
        };
        world.bind_mut().call_for(Some(&caller), method, work).ok()
    }

    fn member(&self, member: i64) -> Result<NpcHandle> {
        let found = usize::try_from(member).ok().and_then(|member| self.members.get(member).copied());
        found.ok_or_else(|| {
            invalid_argument(format!("there is no member {member} among {}", self.members.len()))
        })
    }

    fn ids(&self) -> Range<Id> {
        self.world_and_first_id.map_or(0..0, |(_, first)| first..first + self.members.len() as Id)
    }
}
