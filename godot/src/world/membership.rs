//! How characters and crowds join a world and leave it, with their NPCs.

use std::rc::Rc;

use demeanor::world::{Id, MAX_NPCS, Result, Town, World};
use godot::prelude::*;

use super::DemeanorWorld;
use super::member::{Character, NpcSpec, NpcTransfer};
use crate::convert;
use crate::nodes::{describe, is_being_freed, live_object};

/// Loads an NPC from another world under `id`, in place of any NPC that has that id.
fn replace_npc(world: &mut World, id: Id, save: &[u8]) -> Result {
    world.find_npc(id).map_or(Ok(()), |former| world.destroy_npc(former))?;
    world.load_npc_as(save, id).map(drop)
}

impl DemeanorWorld {
    /// Registers a character, and returns its id. Its NPC is the one in `transfer`, or else the one that already
    /// has its id, or else a new one. A wrong id or archetype is reported and replaced, so that the character works.
    pub fn add_character(
        &mut self,
        character: Rc<dyn Character>,
        spec: &NpcSpec,
        transfer: Option<NpcTransfer>,
    ) -> Id {
        let NpcTransfer { save, signals, names } = transfer.unwrap_or_default();
        let id = self.choose_character_id(spec, save.is_some());
        if let Some(former) = self.registry.characters.get(&id).cloned() {
            self.handles.remove(id);
            self.remove_character(id, former.give_up_npc());
        }
        self.signals.add_character(id, character.node_id(), signals);
        let caller = || describe(&spec.node);
        let _ = self.reporting(Some(&caller), "entering a world", |this| {
            this.call_with_signals(|world, _, signals| match (save, world.find_npc(id)) {
                (Some(save), _) => replace_npc(world, id, &save),
                (None, Ok(npc)) => signals.restart_request(world, id, npc),
                (None, Err(_)) => Ok(()),
            })
        });
        self.create_missing_npc(id, spec);
        self.add_names(id, spec, &names);
        self.registry.add_character(id, character);
        id
    }

    /// Names a character as in its last world, or else as in `spec`, and those whom it remembers if they have no name here.
    fn add_names(&mut self, id: Id, spec: &NpcSpec, names: &[(Id, String)]) {
        let caller: &dyn Fn() -> String = &|| describe(&spec.node);
        let own = names.first().map_or(&spec.display_name, |(_, name)| name);
        if !own.is_empty() {
            self.set_display_name(Some(caller), "display_name", id, own);
        }
        for (other, name) in names.iter().skip(1).filter(|(_, name)| !name.is_empty()) {
            if self.call_silently(|world, _| Ok(Town(world).name(*other).is_empty())) == Ok(true) {
                self.set_display_name(Some(caller), "entering a world", *other, name);
            }
        }
    }

    /// The id in `spec` if it is free. Otherwise the id of the character's body, or one made from that body's path.
    fn choose_character_id(&mut self, spec: &NpcSpec, brings_npc: bool) -> Id {
        if let Some(id) = spec.id {
            let Some(owner) = self.registry.owner(id).filter(|owner| !is_being_freed(owner)) else {
                return id;
            };
            let (character, owner) = (describe(&spec.node), describe(&owner));
            self.push_error(format!("{character}: id: {id} already belongs to {owner}; give each its own"));
        }
        let body = spec.node.get_parent().unwrap_or_else(|| spec.node.clone());
        let body_id = self.registry.known_id(&body).filter(|&id| self.registry.owner(id).is_none());
        let mut id = body_id.unwrap_or_else(|| self.registry.unused_path_id(&body));
        // An NPC that is brought along replaces the one with its id, and a substitute id gives no right to that.
        if brings_npc && self.has_npc(id) {
            while self.has_npc(id) || self.registry.node(id).is_some() {
                id = id.wrapping_add(1).max(1);
            }
        }
        id
    }

    fn has_npc(&mut self, id: Id) -> bool {
        self.call_silently(|world, _| Ok(world.find_npc(id).is_ok())) == Ok(true)
    }

    /// Creates a character's NPC, unless it exists.
    pub(super) fn create_missing_npc(&mut self, id: Id, spec: &NpcSpec) {
        if self.has_npc(id) {
            return;
        }
        let caller: &dyn Fn() -> String = &|| describe(&spec.node);
        let npc = self
            .call_for(Some(caller), "archetype", |world, _| {
                world.create_npc(id, convert::archetype(&spec.archetype))
            })
            .or_else(|_| self.call_silently(|world, _| world.create_npc(id, None)));
        if let (Ok(npc), Some(personality)) = (npc, spec.personality) {
            let _ = self
                .call_for(Some(caller), "personality", |world, _| world.set_personality(npc, personality));
        }
    }

    /// Unregisters a character. Its NPC is destroyed, or with `keep_npc` stays, without a body, for the next
    /// character with that id.
    pub fn remove_character(&mut self, id: Id, keep_npc: bool) {
        self.registry.remove_character(id);
        self.signals.remove_character(id);
        let _ = self.call_with_signals(|world, _, signals| {
            let npc = world.find_npc(id)?;
            if !keep_npc {
                return world.destroy_npc(npc);
            }
            signals.suspend_request(world, id, npc);
            world.clear_body(npc)
        });
    }

    /// Unregisters a character that moves to another world, and returns its NPC.
    pub fn take_character(&mut self, id: Id) -> NpcTransfer {
        let save = self.call_silently(|world, _| world.save_npc(world.find_npc(id)?)).ok();
        let names = self.call_silently(|world, _| Self::names_known_to(world, id)).unwrap_or_default();
        let signals = self.call_with_signals(|world, registry, signals| {
            signals.hold_social_events(world, registry);
            Ok(registry.character_node(id).map(|node| signals.take_for_character(world, id, node)))
        });
        self.handles.remove(id);
        self.remove_character(id, false);
        NpcTransfer { save, signals: signals.ok().flatten().unwrap_or_default(), names }
    }

    /// The id for a crowd's first member, and that id's owner if it is being freed. Unless the id `is_fixed`, it
    /// moves on while it is taken, as by a crowd that has since moved away from the same path.
    pub fn choose_crowd_id(&self, mut first: Id, is_fixed: bool) -> (Id, Option<Gd<Node>>) {
        while let Some(owner) = self.registry.owner(first) {
            if is_being_freed(&owner) {
                return (first, Some(owner));
            } else if is_fixed {
                break;
            }
            first += MAX_NPCS as Id;
        }
        (first, None)
    }

    /// Loads the members that a crowd brings from another world, and returns the id of the first. If any of their
    /// ids belongs to another node, that is reported and they all get new ids.
    pub fn load_crowd(&mut self, crowd: &Gd<Node>, mut first: Id, saves: &[Vec<u8>]) -> Id {
        let ids = |first: Id| (first..).take(saves.len());
        if let Some((id, owner)) = ids(first).find_map(|id| Some((id, self.registry.owner(id)?))) {
            let (crowd, owner) = (describe(crowd), describe(&owner));
            self.push_error(format!("{crowd}: first_id: id {id} belongs to {owner}; give each its own"));
            while ids(first).any(|id| self.has_npc(id)) {
                first += MAX_NPCS as Id;
            }
        }
        let _ = self.call_for(Some(&|| describe(crowd)), "entering a world", |world, _| {
            let loads: Vec<_> =
                ids(first).zip(saves).map(|(id, save)| replace_npc(world, id, save)).collect();
            loads.into_iter().collect::<Result>()
        });
        first
    }

    /// Hands their NPCs to the characters and crowds that are not freed along with this world.
    pub(super) fn release_surviving_members(&mut self) {
        let this = self.to_gd();
        let survives = |node| live_object::<Node>(node).is_some_and(|node| !this.is_ancestor_of(&node));
        for (id, character) in self.characters() {
            if survives(character.node_id()) {
                character.outlive_world(self.take_character(id));
            }
        }
        let crowds = self.crowds();
        let _reentrant = self.base_mut();
        crowds.iter().filter(|crowd| survives(crowd.node_id())).for_each(|crowd| crowd.outlive_world());
    }
}
