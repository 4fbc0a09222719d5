//! An NPC in a town: its words, the cause of its feeling, and its amends.

use demeanor::words::Format;
use demeanor::world::Town;
use godot::prelude::*;

use super::DemeanorNpc;
use crate::convert::{Optional, count, name, script_id};

#[godot_api(secondary)]
impl DemeanorNpc {
    /// How the NPC feels and why, and what it thinks of someone, in English with a sentence on each line. The least
    /// important are left out to fit `max_bytes`, unless that is 0. For names, see `DemeanorWorld.set_name_of`.
    #[func]
    pub fn describe(
        &self,
        #[opt(default = &Optional::default())] toward: Optional,
        #[opt(default = 0)] max_bytes: i64,
    ) -> GString {
        self.description("describe", Format::Sentences, &toward.0, max_bytes)
    }

    /// What `describe` says, as JSON, for another language or a language model. It is empty on failure.
    #[func]
    pub fn describe_json(
        &self,
        #[opt(default = &Optional::default())] toward: Optional,
        #[opt(default = 0)] max_bytes: i64,
    ) -> GString {
        self.description("describe_json", Format::Json, &toward.0, max_bytes)
    }

    /// The event behind the feeling: its `kind`, such as `witnessed` or `sound`, and its `emotion`, `actor`, `action`
    /// and `victim`. It is empty while the NPC is calm, or if its archetype lacks `emotions.keeps_cause`.
    #[func]
    pub fn get_feeling_cause(&self) -> VarDictionary {
        let cause = self.query("get_feeling_cause", |world, npc| {
            Ok(Town(world).feeling_cause(npc)?.map(|cause| {
                vdict! {
                    "kind" => &name(cause.kind),
                    "emotion" => &name(cause.emotion),
                    "actor" => script_id(cause.actor),
                    "action" => &StringName::from(world.action_name(cause.action).unwrap_or_default()),
                    "victim" => script_id(cause.victim),
                }
            }))
        });
        cause.flatten().unwrap_or_default()
    }

    /// The NPC's attitude to someone in a word: `hostile`, `cold`, `neutral`, `warm` or `friendly`.
    #[func]
    pub fn get_band(&self, toward: Variant) -> StringName {
        let band = self
            .call("get_band", |world, registry, npc| Town(world).band(npc, registry.id("toward", &toward)?));
        name(band.unwrap_or_default())
    }

    /// The NPC forgives a share of what someone has done so far by one action, even if it is told of that again.
    #[func]
    fn forgive(&self, who: Variant, action: StringName, #[opt(default = 1.0)] share: f32) {
        self.call("forgive", |world, registry, npc| {
            let action = world.find_action(&action.to_string())?;
            Town(world).forgive(npc, registry.id("who", &who)?, action, share)
        });
    }

    /// As `DemeanorWorld.reveal`, to this NPC alone, who can pass it on. It returns how many memories that concerns.
    #[func]
    fn reveal(
        &self,
        alias: Variant,
        culprit: Variant,
        #[opt(default = "")] action: StringName,
        #[opt(default = &Optional::default())] victim: Optional,
    ) -> i64 {
        let memories = self.call("reveal", |world, registry, npc| {
            let revelation = registry.revelation(world, (&alias, &culprit), &action, &victim.0)?;
            Town(world).reveal_to(npc, &revelation)
        });
        memories.unwrap_or(0) as i64
    }
}

impl DemeanorNpc {
    fn description(&self, method: &str, format: Format, toward: &Variant, max_bytes: i64) -> GString {
        let text = self.call(method, |world, registry, npc| {
            Town(world).describe(npc, registry.id("toward", toward)?, format, count("max_bytes", max_bytes)?)
        });
        text.unwrap_or_default().as_str().into()
    }
}
