//! `DemeanorCrowd`: its properties and its members.

mod batches;
mod multimesh;

use std::ops::Range;

use demeanor::world::{Id, MAX_NPCS, NpcHandle, Result, World};
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use crate::character::{archetype_warning, never_store, suggest_archetypes};
use crate::convert::{self, alive, describe, in_editor, refusal, script_id, strings};
use crate::npc::DemeanorNpc;
use crate::world::{Cast, DemeanorWorld, path_id, world_for};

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
    /// Its members' world. It is null until the crowd has entered the tree.
    #[var(get, no_set)]
    world: PhantomVar<Option<Gd<DemeanorWorld>>>,

    /// The world, and the id of member 0.
    home: Option<(InstanceId, Id)>,
    members: Vec<NpcHandle>,
    /// Its members' saves, between two worlds.
    luggage: Vec<Vec<u8>>,
    /// Each member's position and forward, as the game last gave them.
    stances: Vec<(Vector3, Vector3)>,
    base: Base<Node>,
}

#[godot_api]
impl INode for DemeanorCrowd {
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::ENTER_TREE if !in_editor() => self.enter(),
            NodeNotification::EXIT_TREE => self.exit(),
            NodeNotification::PREDELETE => self.leave(),
            _ => {}
        }
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        suggest_archetypes(&self.to_gd().upcast(), property);
        if self.home.is_some() && self.first_id == 0 {
            never_store("first_id", property);
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        strings(archetype_warning(&self.to_gd().upcast(), &self.archetype).as_deref())
    }
}

#[godot_api]
impl DemeanorCrowd {
    /// One member, with all that an NPC can do.
    #[func]
    fn get_npc(&self, member: i64) -> Option<Gd<DemeanorNpc>> {
        let id = self.call("get_npc", |world, _| world.npc_id(self.member(member)?))?;
        Some(self.get_world()?.bind_mut().npc(id))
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
        self.home.map_or(self.first_id, |(_, first)| script_id(first))
    }

    #[func]
    fn set_first_id(&mut self, id: i64) {
        if id < 0 {
            godot_error!("{}: first_id is {id}; it cannot be negative", describe(&self.base()));
        } else if self.home.is_some() && id != self.get_first_id() {
            godot_error!(
                "{}: first_id is fixed; set it before adding the node to the tree",
                describe(&self.base())
            );
        } else if self.home.is_none() {
            self.first_id = id;
        }
    }

    #[func]
    fn get_world(&self) -> Option<Gd<DemeanorWorld>> {
        alive(self.home?.0)
    }
}

impl DemeanorCrowd {
    /// Runs `work` for one of its methods, and pushes its failure as an error.
    fn call<T>(&self, method: &str, work: impl FnOnce(&mut World, &mut Cast) -> Result<T>) -> Option<T> {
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
        found.ok_or_else(|| refusal(format!("there is no member {member} among {}", self.members.len())))
    }

    fn ids(&self) -> Range<Id> {
        self.home.map_or(0..0, |(_, first)| first..first + self.members.len() as Id)
    }

    /// In another world, its members bring their state along.
    fn enter(&mut self) {
        let this = self.to_gd().upcast::<Node>();
        let Some(mut world) = world_for(&this).filter(|world| Some(world) != self.get_world().as_ref())
        else {
            return;
        };
        self.pack();
        let wanted = self
            .home
            .map(|(_, first)| first)
            .or((self.first_id != 0).then_some(self.first_id.cast_unsigned()));

        let (first, leaving) =
            world.bind().seat_crowd(wanted.unwrap_or_else(|| path_id(&this)), wanted.is_some());
        if let Some(Ok(mut leaving)) = leaving.map(Gd::try_cast::<Self>) {
            leaving.bind_mut().leave();
        }
        self.home = Some((world.instance_id(), first));
        for save in std::mem::take(&mut self.luggage) {
            world.bind_mut().quietly(|world, _| world.load_npc(&save)).ok();
        }
        self.resize();
    }

    /// Leaves its world, if it has one, with its members' state.
    fn pack(&mut self) {
        if self.get_world().is_some() && !self.members.is_empty() {
            self.luggage = self.read("leaving a world", |world, npc| world.save_npc(npc));
        }
        self.leave();
    }

    /// Its world is being freed.
    pub fn outlive_world(&mut self) {
        self.pack();
        if self.base().is_inside_tree() {
            self.enter();
        }
    }

    /// Out of the tree its members have no bodies.
    fn exit(&mut self) {
        if self.get_world().is_some() {
            self.for_each("leaving the tree", self.members.iter().copied().map(Ok), |world, _, npc| {
                world.clear_body(npc)
            });
        }
    }

    fn leave(&mut self) {
        if let Some(mut world) = self.get_world() {
            let mut world = world.bind_mut();
            let _ = world.quietly(|world, _| self.members.iter().try_for_each(|&npc| world.destroy_npc(npc)));
            world.set_crowd_ids(self.base().instance_id(), None);
        }
        self.members.clear();
    }

    /// After a load. It keeps its size, and members that the save lacks start afresh.
    pub fn find_members(&mut self) {
        self.members.clear();
        self.resize();
    }

    /// Takes up or creates members, or destroys them, until it has `size`. It stops short at an id that is taken.
    fn resize(&mut self) {
        let (Some(mut world), Some((_, first))) = (self.get_world(), self.home) else { return };
        let (mut members, size, this) =
            (std::mem::take(&mut self.members), self.size as usize, self.base().instance_id());
        let name = self.archetype.to_string();
        let archetype = self.call("archetype", |world, _| world.reserve(convert::archetype(&name), 0));
        let archetype = archetype.and(convert::archetype(&name));
        self.call("size", |world, cast| {
            members.drain(size.min(members.len())..).try_for_each(|npc| world.destroy_npc(npc))?;
            members.try_reserve(size - members.len())?;
            for id in (first..).take(size).skip(members.len()) {
                if let Some(owner) = cast.owner(id).filter(|owner| owner.instance_id() != this) {
                    return Err(refusal(format!(
                        "id {id} belongs to {}; choose another first_id",
                        describe(&owner)
                    )));
                }
                members.push(world.find_npc(id).or_else(|_| world.create_npc(id, archetype))?);
            }
            Ok(())
        });
        (self.size, self.members) = (members.len() as i64, members);
        self.stances.resize(self.members.len(), (Vector3::ZERO, Vector3::ZERO));
        world.bind_mut().set_crowd_ids(this, Some(self.ids()));
    }

    pub fn tick_if_automatic(&mut self) {
        if self.auto_tick && self.base().is_inside_tree() && self.base().can_process() {
            self.tick_trees();
        }
    }
}
