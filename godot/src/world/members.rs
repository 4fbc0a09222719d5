//! A world's NPCs, and the characters and crowds that come and go with them.

use std::ops::Range;

use demeanor::affect::Personality;
use demeanor::world::{Id, MAX_NPCS, Result, World};
use godot::prelude::*;

use super::DemeanorWorld;
use super::cast::{is_leaving, path_id};
use super::post::{Audience, Request};
use crate::character::DemeanorCharacter;
use crate::convert::{self, alive, count, describe, refusal, script_id};
use crate::npc::DemeanorNpc;

/// What a character asks of a world.
pub struct Role {
    pub character: Gd<Node>,
    /// The game's choice, or else the id that the character has had so far.
    pub id: Option<Id>,
    pub archetype: String,
    pub personality: Option<Personality>,
}

/// An NPC between two worlds.
pub struct Luggage {
    save: Option<Vec<u8>>,
    request: Option<Request>,
}

#[godot_api(secondary)]
impl DemeanorWorld {
    /// Creates an NPC that has no node. Its id must be new, and not 0. It is null on failure.
    #[func]
    fn create_npc(&mut self, id: i64, #[opt(default = "")] archetype: StringName) -> Option<Gd<DemeanorNpc>> {
        let created = self.call("create_npc", |world, _| match id {
            0 => Err(refusal("id is 0, which is nobody")),
            _ => world.create_npc(id.cast_unsigned(), convert::archetype(&archetype.to_string())),
        });
        created.ok().map(|_| self.npc(id.cast_unsigned()))
    }

    /// Destroys an NPC that has no node. For a character's, free the character.
    #[func]
    fn destroy_npc(&mut self, who: Variant) {
        let _ = self.call("destroy_npc", |world, cast| {
            let id = cast.id("who", &who)?;
            match cast.owner(id) {
                Some(owner) => {
                    Err(refusal(format!("NPC {id} belongs to {}; free that instead", describe(&owner))))
                }
                None => world.destroy_npc(world.find_npc(id)?),
            }
        });
    }

    /// Someone's NPC, or null if they have none in this world.
    #[func]
    fn find_npc(&mut self, who: Variant) -> Option<Gd<DemeanorNpc>> {
        let found = self.call("find_npc", |world, cast| {
            Ok(Some(cast.id("who", &who)?).filter(|&id| world.find_npc(id).is_ok()))
        });
        found.ok()?.map(|id| self.npc(id))
    }

    /// The character or the plain node that an id stands for, or null.
    #[func]
    fn find_actor(&self, id: i64) -> Option<Gd<Node>> {
        self.cast.node(id.cast_unsigned())
    }

    /// Someone's id. From then on, the world follows a plain node's position.
    #[func]
    fn get_id_of(&mut self, who: Variant) -> i64 {
        self.call("get_id_of", |_, cast| cast.id("who", &who)).map_or(0, script_id)
    }

    /// The ids of all the world's NPCs.
    #[func]
    fn get_npc_ids(&mut self) -> PackedInt64Array {
        self.call("get_npc_ids", |world, _| Ok(world.npcs().map(|(_, id)| script_id(id)).collect()))
            .unwrap_or_default()
    }

    /// Allocates now what that many more NPCs will need, and with `memories`, about 3 KB each for those.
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

    /// `npcs`, how many are `awake`, and the `bytes` that they take. It looks at every NPC.
    #[func]
    fn get_counters(&mut self) -> VarDictionary {
        let counters = self.call("get_counters", |world, _| {
            let [npcs, awake, bytes] =
                [world.npc_count(), world.awake_count(), world.bytes()].map(|n| n as i64);
            Ok(vdict! { "npcs" => npcs, "awake" => awake, "bytes" => bytes })
        });
        counters.unwrap_or_default()
    }
}

impl DemeanorWorld {
    pub fn character(&self, id: Id) -> Option<InstanceId> {
        self.cast.characters.get(&id).copied()
    }

    pub fn npc(&self, id: Id) -> Gd<DemeanorNpc> {
        Gd::from_object(DemeanorNpc::new(self.base().instance_id(), id))
    }

    /// Gives a character an NPC: the one that it brings, one that waits under its id, or a new one.
    /// A wrong id or archetype is reported and replaced, so that the character still works.
    pub fn admit(&mut self, role: &Role, luggage: Option<Luggage>) -> Id {
        let caller: &dyn Fn() -> String = &|| describe(&role.character);
        let free_id = role.id.and_then(|id| {
            let checked = self.call_for(Some(caller), "id", |_, cast| {
                match cast.owner(id).filter(|rival| !is_leaving(rival)) {
                    Some(rival) => Err(refusal(format!(
                        "{id} already belongs to {}; give each its own",
                        describe(&rival)
                    ))),
                    None => Ok(id),
                }
            });
            checked.ok()
        });
        let body = role.character.get_parent().unwrap_or_else(|| role.character.clone());
        let inherited = || self.cast.known_id(&body).filter(|&id| self.cast.owner(id).is_none());
        let id = free_id.or_else(inherited).unwrap_or_else(|| self.cast.unused_from(path_id(&body)));
        if let Some(mut leaving) = self.cast.characters.get(&id).copied().and_then(alive::<DemeanorCharacter>)
        {
            let keep_npc = leaving.bind_mut().forget_world();
            self.dismiss(id, keep_npc);
        }

        let (save, request) = luggage.map_or((None, None), |luggage| (luggage.save, luggage.request));
        self.post.welcome(id, role.character.instance_id(), request);
        if let Some(save) = save.filter(|_| free_id.is_some()) {
            let _ = self.call_for(Some(caller), "entering a world", |world, _| {
                world.find_npc(id).map_or(Ok(()), |stale| world.destroy_npc(stale))?;
                world.load_npc(&save)
            });
        }
        self.provide(id, role);
        self.cast.enrol(id, role.character.instance_id());
        id
    }

    /// Makes sure that a character's NPC exists, and that the character hears of its open request.
    pub(super) fn provide(&mut self, id: Id, role: &Role) -> Option<()> {
        let caller: &dyn Fn() -> String = &|| describe(&role.character);
        if let Ok(npc) = self.quietly(|world, _| world.find_npc(id)) {
            return self.call_for(Some(caller), "its task", |world, _| world.resend_request(npc)).ok();
        }
        let create = |world: &mut World, archetype| world.create_npc(id, archetype);
        let npc = self.call_for(Some(caller), "archetype", |world, _| {
            create(world, convert::archetype(&role.archetype))
        });
        let npc = npc.or_else(|_| self.quietly(|world, _| create(world, None))).ok()?;
        if let Some(personality) = role.personality {
            let _ = self
                .call_for(Some(caller), "personality", |world, _| world.set_personality(npc, personality));
        }
        Some(())
    }

    /// A character is gone. Its NPC goes with it, or waits with no body for the next with its id.
    pub fn dismiss(&mut self, id: Id, keep_npc: bool) {
        self.cast.dismiss(id);
        self.post.abort(id, Audience::WORLD);
        let _ = self.quietly(|world, _| -> Result {
            let npc = world.find_npc(id)?;
            if keep_npc { world.clear_body(npc) } else { world.destroy_npc(npc) }
        });
    }

    /// A character leaves for another world, with its NPC.
    pub fn release(&mut self, id: Id) -> Luggage {
        let save = self.quietly(|world, _| world.save_npc(world.find_npc(id)?));
        let request = self.post.see_off(id);
        self.dismiss(id, false);
        Luggage { save: save.ok(), request }
    }

    /// The id of a new crowd's first member, and its owner if that is about to be freed. An id made from a
    /// path yields to a crowd that has moved away from that path.
    pub fn seat_crowd(&self, mut first: Id, is_chosen: bool) -> (Id, Option<Gd<Node>>) {
        while let Some(owner) = self.cast.owner(first) {
            if is_leaving(&owner) {
                return (first, Some(owner));
            } else if is_chosen {
                break;
            }
            first += MAX_NPCS as Id;
        }
        (first, None)
    }

    pub fn set_crowd_ids(&mut self, crowd: InstanceId, ids: Option<Range<Id>>) {
        let place = self.cast.crowds.iter().position(|&(_, known)| known == crowd);
        match (place, ids) {
            (Some(place), Some(ids)) => self.cast.crowds[place].0 = ids,
            (Some(place), None) => drop(self.cast.crowds.remove(place)),
            (None, ids) => self.cast.crowds.extend(ids.map(|ids| (ids, crowd))),
        }
    }

    /// The world is being freed. Characters that outlive it take their NPCs along.
    pub(super) fn evacuate(&mut self) {
        for (id, character) in self.cast.characters.clone() {
            let outlives = |character: &Gd<DemeanorCharacter>| !self.base().is_ancestor_of(character);
            if let Some(mut character) = alive(character).filter(outlives) {
                let luggage = self.release(id);
                character.bind_mut().carry(luggage);
            }
        }
    }
}
