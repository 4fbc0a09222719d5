//! An NPC's coping and morale, and the conditions that it is in.

use demeanor::world::Minds;
use godot::prelude::*;

use super::DemeanorNpc;
use crate::convert::{Optional, held_condition};

#[godot_api(secondary)]
impl DemeanorNpc {
    /// Says how well the NPC can cope, from 0 to 1, as from its health or its odds. Below 0.7 its morale begins to fail.
    #[func]
    fn set_coping(&self, coping: f32) {
        self.call("set_coping", |world, _, npc| Minds(world).set_coping(npc, coping));
    }

    /// The coping that was last set. It starts at 1.
    #[func]
    fn get_coping(&self) -> f32 {
        self.query("get_coping", |world, npc| Minds(world).coping(npc)).unwrap_or_default()
    }

    /// 1 if the NPC would stand up to a threat, and 0 if it would be cowed. Below 0.5 a blow frightens more than it angers.
    #[func]
    fn get_morale(&self) -> f32 {
        self.query("get_morale", |world, npc| Minds(world).morale(npc)).unwrap_or_default()
    }

    /// Sets the strength of a condition of the config, from 0 to 1, from which it then fades. 0 ends it.
    #[func]
    fn set_condition(
        &self,
        condition: StringName,
        strength: f32,
        #[opt(default = &Optional::default())] about: Optional,
    ) {
        self.call("set_condition", |world, registry, npc| {
            let condition = Minds(&*world).find_condition(&condition.to_string())?;
            Minds(world).set_condition(npc, condition, strength, registry.id("about", &about.0)?)
        });
    }

    /// The strength of one condition, which is 0 if the NPC is not in it.
    #[func]
    fn get_condition(&self, condition: StringName) -> f32 {
        self.query("get_condition", |world, npc| {
            Minds(world).condition(npc, Minds(world).find_condition(&condition.to_string())?)
        })
        .unwrap_or_default()
    }

    /// The conditions that it is in, strongest first. Each has `condition`, `strength`, `about`, and as `mood` what it
    /// adds to the pleasure, arousal and dominance.
    #[func]
    fn get_conditions(&self) -> Array<VarDictionary> {
        self.query("get_conditions", |world, npc| {
            Ok(Minds(world).conditions(npc)?.iter().map(|held| held_condition(world, held)).collect())
        })
        .unwrap_or_default()
    }
}
