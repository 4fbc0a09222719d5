//! A world's methods that take positions: areas, actors with no node, and shifting the origin.

use demeanor::world::Source;
use godot::prelude::*;

use super::DemeanorWorld;
use crate::convert::{Optional, area, named, script_id, vector};

#[godot_api(secondary)]
impl DemeanorWorld {
    /// Raises an emotion once in every NPC whose head is within `radius` of `center`, except the source. It returns
    /// their number. `falloff` is the share of the intensity that is lost at the edge. `center` is a position or a node.
    /// With no source, they react to the center.
    #[func]
    fn feel_in_area(
        &mut self,
        center: Variant,
        radius: f32,
        emotion: StringName,
        intensity: f32,
        #[opt(default = &Optional::default())] source: Optional,
        #[opt(default = 0.0)] falloff: f32,
    ) -> i64 {
        let reached = self.call("feel_in_area", |world, registry| {
            let source = registry.source("source", &source.0)?;
            world.feel_in_area(&area(&center, radius, falloff)?, named(&emotion)?, intensity, source)
        });
        reached.unwrap_or(0) as i64
    }

    /// Does an action to every NPC in an area, and returns their number. The area is as for `feel_in_area`.
    #[func]
    fn feed_action_in_area(
        &mut self,
        center: Variant,
        radius: f32,
        action: StringName,
        #[opt(default = &Optional::default())] source: Optional,
        #[opt(default = 1.0)] scale: f32,
        #[opt(default = 0.0)] falloff: f32,
    ) -> i64 {
        let reached = self.call("feed_action_in_area", |world, registry| {
            let (action, source) =
                (world.find_action(&action.to_string())?, registry.source("source", &source.0)?);
            world.feed_action_in_area(&area(&center, radius, falloff)?, action, scale, source)
        });
        reached.unwrap_or(0) as i64
    }

    /// Every NPC in an area sees a deed, except its doer and its victim. Walls hide nothing.
    #[func]
    #[allow(clippy::too_many_arguments)]
    fn witness_in_area(
        &mut self,
        center: Variant,
        radius: f32,
        action: StringName,
        doer: Variant,
        #[opt(default = &Optional::default())] victim: Optional,
        #[opt(default = 1.0)] scale: f32,
        #[opt(default = 0.0)] falloff: f32,
    ) -> i64 {
        let reached = self.call("witness_in_area", |world, registry| {
            let deed = registry.deed(world, &action, (&doer, &victim.0), scale)?;
            world.witness_in_area(&area(&center, radius, falloff)?, &deed)
        });
        reached.unwrap_or(0) as i64
    }

    /// The ids of the NPCs in an area.
    #[func]
    fn get_npc_ids_in_area(&mut self, center: Variant, radius: f32) -> PackedInt64Array {
        let ids = self.call("get_npc_ids_in_area", |world, _| {
            Ok(world.npcs_in_area(&area(&center, radius, 0.0)?)?.map(|(_, id)| script_id(id)).collect())
        });
        ids.unwrap_or_default()
    }

    /// Sets the position of an actor that has an id but no node, so that NPCs can face it. Null makes the actor absent.
    #[func]
    fn set_actor_position(&mut self, id: i64, position: Variant) {
        let _ = self.call("set_actor_position", |world, _| {
            let position = (!position.is_nil()).then(|| vector("position", &position)).transpose()?;
            world.set_actor(Source { actor: id.cast_unsigned(), position })
        });
    }

    /// Adds `translation` to every position that the world holds. Pass what the game added to its own.
    #[func(gd_self)]
    fn shift_origin(mut this: Gd<Self>, translation: Variant) {
        let shifted = this
            .bind_mut()
            .call("shift_origin", |world, _| world.shift_origin(vector("translation", &translation)?));
        let characters = if shifted.is_ok() { this.bind().characters() } else { Vec::new() };
        characters.iter().for_each(|(_, character)| character.forget_motion());
    }
}
