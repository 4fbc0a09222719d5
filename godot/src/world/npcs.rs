//! A world's methods that create, find and count NPCs.

use demeanor::world::Id;
use godot::prelude::*;

use super::DemeanorWorld;
use crate::convert::{self, count, invalid_argument, script_id};
use crate::nodes::describe;
use crate::npc::DemeanorNpc;

#[godot_api(secondary)]
impl DemeanorWorld {
    /// Creates an NPC that has no node. Its id must be new, and not 0. It is null on failure.
    #[func]
    fn create_npc(&mut self, id: i64, #[opt(default = "")] archetype: StringName) -> Option<Gd<DemeanorNpc>> {
        let created = self.call("create_npc", |world, _| match id {
            0 => Err(invalid_argument("id is 0, which is nobody")),
            _ => world.create_npc(id.cast_unsigned(), convert::archetype(&archetype.to_string())),
        });
        created.ok().map(|_| self.npc_object(id.cast_unsigned()))
    }

    /// Destroys an NPC that has no node. For a character's, free the character.
    #[func]
    fn destroy_npc(&mut self, who: Variant) {
        let _ = self.call("destroy_npc", |world, registry| {
            let id = registry.id("who", &who)?;
            match registry.owner(id) {
                Some(owner) => Err(invalid_argument(format!(
                    "NPC {id} belongs to {}; free that instead",
                    describe(&owner)
                ))),
                None => world.destroy_npc(world.find_npc(id)?),
            }
        });
    }

    /// Someone's NPC, or null if they have none in this world.
    #[func]
    fn find_npc(&mut self, who: Variant) -> Option<Gd<DemeanorNpc>> {
        let found = self.call("find_npc", |world, registry| {
            Ok(Some(registry.id("who", &who)?).filter(|&id| world.find_npc(id).is_ok()))
        });
        found.ok()?.map(|id| self.npc_object(id))
    }

    /// The character or the plain node that an id stands for, or null.
    #[func]
    fn find_actor(&self, id: i64) -> Option<Gd<Node>> {
        self.registry.node(id.cast_unsigned())
    }

    /// Someone's id. From then on, the world follows a plain node's position.
    #[func]
    fn get_id_of(&mut self, who: Variant) -> i64 {
        self.call("get_id_of", |_, registry| registry.id("who", &who)).map_or(0, script_id)
    }

    /// The ids of all the world's NPCs.
    #[func]
    fn get_npc_ids(&mut self) -> PackedInt64Array {
        self.call("get_npc_ids", |world, _| Ok(world.npcs().map(|(_, id)| script_id(id)).collect()))
            .unwrap_or_default()
    }

    /// Allocates room now for that many more NPCs. With `memories`, it also allocates theirs, about 9 KB an NPC.
    #[func]
    fn reserve(
        &mut self,
        npcs: i64,
        #[opt(default = "")] archetype: StringName,
        #[opt(default = false)] memories: bool,
    ) {
        let _ = self.call("reserve", |world, _| {
            let (npcs, archetype) = (count("npcs", npcs)?, archetype.to_string());
            world.reserve(convert::archetype(&archetype), npcs)?;
            world.reserve_memories(convert::archetype(&archetype), if memories { npcs } else { 0 })
        });
    }

    /// A dictionary of the number of `npcs`, how many are `awake`, the `bytes` that they take, and the `rays` that have
    /// been cast so far. It visits every NPC.
    #[func]
    fn get_counters(&mut self) -> VarDictionary {
        let rays = self.rays_cast;
        let counters = self.call("get_counters", |world, _| {
            let [npcs, awake, bytes] =
                [world.npc_count(), world.awake_count(), world.bytes()].map(|n| n as i64);
            Ok(vdict! { "npcs" => npcs, "awake" => awake, "bytes" => bytes, "rays" => rays })
        });
        counters.unwrap_or_default()
    }
}

impl DemeanorWorld {
    /// The object through which scripts reach the NPC with this id.
    pub fn npc_object(&mut self, id: Id) -> Gd<DemeanorNpc> {
        self.handles
            .get(id)
            .unwrap_or_else(|| self.reuse_npc_object(id, Gd::from_object(DemeanorNpc::default())))
    }

    /// Points an existing object at the NPC with this id, so that scripts which hold it follow a character here.
    pub fn reuse_npc_object(&mut self, id: Id, mut object: Gd<DemeanorNpc>) -> Gd<DemeanorNpc> {
        *object.bind_mut() = DemeanorNpc::new(self.base().instance_id(), id);
        self.handles.insert(id, object.instance_id());
        object
    }
}
