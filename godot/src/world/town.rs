//! A world's methods for a town: deeds, names, disguises, standings and amends.

use demeanor::world::{Id, Result, Source, Town, World};
use godot::prelude::*;

use super::DemeanorWorld;
use crate::convert::{Optional, faction, invalid_argument, script_id, wrong_type};

#[godot_api(secondary)]
impl DemeanorWorld {
    /// Does an action to its victim, and lets the NPCs around see it or hear it, as far as their config gives them
    /// senses. `doer` may be a position, for a deed by nobody. Onlookers react at the next step, once their lines of
    /// sight are tested. It returns `reached_victim`, the number `in_view` walls aside, and the others `in_earshot`.
    #[func]
    fn report_deed(
        &mut self,
        action: StringName,
        doer: Variant,
        #[opt(default = &Optional::default())] victim: Optional,
        #[opt(default = 1.0)] scale: f32,
    ) -> VarDictionary {
        let reach = self.call("report_deed", |world, registry| {
            let deed = registry.deed(world, &action, (&doer, &victim.0), scale)?;
            // The sound comes from the victim, which may be a plain node that no step has placed yet.
            if let victim @ Source { position: Some(_), .. } = registry.source("victim", &victim.0)? {
                world.set_actor(victim)?;
            }
            Town(world).report_deed(&deed)
        });
        let reach = reach.unwrap_or_default();
        vdict! {
            "reached_victim" => reach.reached_victim, "in_view" => reach.in_view, "in_earshot" => reach.in_earshot,
        }
    }

    /// Follows a node that has no character, such as the player, so that NPCs notice it. Call it once. In 3D they look
    /// `eye_height` above its origin. It returns the node's id, or 0 on failure.
    #[func]
    fn add_actor(&mut self, node: Variant, #[opt(default = 1.6)] eye_height: f32) -> i64 {
        let id = self.call("add_actor", |_, registry| {
            let body = node.try_to::<Gd<Node>>().map_err(|_| wrong_type("node", "a node", &node))?;
            if !eye_height.is_finite() {
                return Err(invalid_argument(format!("eye_height is {eye_height}; it must be finite")));
            }
            let id = registry.id("node", &node)?;
            registry.set_eye_height(id, &body, eye_height);
            Ok(id)
        });
        id.map_or(0, script_id)
    }

    /// Says what descriptions call anyone, even an alias. An empty name takes it away. A load keeps the name.
    #[func]
    fn set_name_of(&mut self, who: Variant, display_name: GString) {
        if let Ok(id) = self.call("set_name_of", |_, registry| registry.id("who", &who)) {
            self.set_display_name(None, "set_name_of", id, &display_name.to_string());
        }
    }

    /// What descriptions call someone. It is empty if the game has not said.
    #[func]
    fn get_name_of(&mut self, who: Variant) -> GString {
        self.call("get_name_of", |world, registry| Ok(Town(world).name(registry.id("who", &who)?).into()))
            .unwrap_or_default()
    }

    /// Makes the senses take someone for `alias`, which is any id of yours, or with null for nobody. NPCs hold deeds
    /// against the alias, and know it again on sight.
    #[func]
    fn set_disguise(&mut self, who: Variant, alias: Variant) {
        let _ = self.call("set_disguise", |world, registry| {
            Town(world).set_disguise(registry.id("who", &who)?, registry.id("alias", &alias)?)
        });
    }

    /// Takes a disguise off. Nobody learns who wore it: see `reveal`.
    #[func]
    fn clear_disguise(&mut self, who: Variant) {
        let _ = self.call("clear_disguise", |world, registry| {
            let who = registry.id("who", &who)?;
            Town(world).set_disguise(who, who)
        });
    }

    /// The id that the senses take someone for: its own, its alias, or 0 for nobody.
    #[func]
    fn get_apparent_id(&mut self, who: Variant) -> i64 {
        self.call("get_apparent_id", |world, registry| Ok(Town(world).apparent_id(registry.id("who", &who)?)))
            .map_or(0, script_id)
    }

    /// Everyone learns that `culprit` is behind `alias`, or with null, behind the deeds by nobody. `action` and `victim`
    /// narrow that to some deeds; with neither, the disguise comes off. It returns how many NPCs knew of such a deed.
    #[func]
    fn reveal(
        &mut self,
        alias: Variant,
        culprit: Variant,
        #[opt(default = "")] action: StringName,
        #[opt(default = &Optional::default())] victim: Optional,
    ) -> i64 {
        let knowing = self.call("reveal", |world, registry| {
            let revelation = registry.revelation(world, (&alias, &culprit), &action, &victim.0)?;
            Town(world).reveal(&revelation)
        });
        knowing.unwrap_or(0) as i64
    }

    /// A faction and its members forgive a share of what someone has done so far by one action, as when a fine is
    /// paid. With no faction, everyone does.
    #[func]
    fn forgive(
        &mut self,
        who: Variant,
        action: StringName,
        #[opt(default = 1.0)] share: f32,
        #[opt(default = "")] faction_name: StringName,
    ) {
        let _ = self.call("forgive", |world, registry| {
            let (faction, action) = (faction(world, &faction_name)?, world.find_action(&action.to_string())?);
            Town(world).pardon(faction, registry.id("who", &who)?, action, share)
        });
    }

    /// A faction's standing toward someone, from -1 to 1: what its members have made of their deeds.
    #[func]
    fn get_standing(&mut self, faction_name: StringName, toward: Variant) -> f32 {
        self.call("get_standing", |world, registry| {
            Town(&*world)
                .standing(world.find_faction(&faction_name.to_string())?, registry.id("toward", &toward)?)
        })
        .unwrap_or_default()
    }

    /// Replaces a faction's standing toward someone by one that does not fade. Later deeds add to it.
    #[func]
    fn set_standing(&mut self, faction_name: StringName, toward: Variant, standing: f32) {
        let _ = self.call("set_standing", |world, registry| {
            let faction = world.find_faction(&faction_name.to_string())?;
            Town(world).set_standing(faction, registry.id("toward", &toward)?, standing)
        });
    }
}

impl DemeanorWorld {
    /// Names someone, now and after each load. Returns whether the name was accepted.
    pub fn set_display_name(
        &mut self,
        caller: Option<&dyn Fn() -> String>,
        method: &str,
        id: Id,
        name: &str,
    ) -> bool {
        self.call_for(caller, method, |world, registry| {
            Town(world).set_name(id, name)?;
            registry.display_names.insert(id, name.into());
            Ok(())
        })
        .is_ok()
    }

    /// The names of an NPC, which comes first, and of the people in its memories, for when it moves to another world.
    pub(super) fn names_known_to(world: &World, id: Id) -> Result<Vec<(Id, String)>> {
        let memories = world.memories(world.find_npc(id)?)?;
        let others =
            memories.iter().flat_map(|memory| [memory.actor, memory.victim]).filter(|&other| other != id);
        Ok([id].into_iter().chain(others).map(|id| (id, Town(world).name(id).into())).collect())
    }
}
