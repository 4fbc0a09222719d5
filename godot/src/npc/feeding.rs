//! What happens to an NPC, and where it is.

use demeanor::math::Vec3;
use demeanor::world::{Body, Source};
use godot::prelude::*;

use super::DemeanorNpc;
use crate::convert::{Optional, named, vector};

#[godot_api(secondary)]
impl DemeanorNpc {
    /// Does an action of the config to the NPC. `source` is who did it or where, and `scale` lies from 0 to 4.
    /// The feeling and the mood change at once, and the body in the next step.
    #[func]
    pub fn feed_action(
        &self,
        action: StringName,
        #[opt(default = &Optional::default())] source: Optional,
        #[opt(default = 1.0)] scale: f32,
    ) {
        self.call("feed_action", |world, registry, npc| {
            world.feed_action(
                npc,
                world.find_action(&action.to_string())?,
                scale,
                registry.source("source", &source.0)?,
            )
        });
    }

    /// Raises an emotion once, by an intensity from 0 to 1. Repeats add up, so do not call it every frame.
    #[func]
    pub fn feel(
        &self,
        emotion: StringName,
        intensity: f32,
        #[opt(default = &Optional::default())] source: Optional,
    ) {
        self.call("feel", |world, registry, npc| {
            world.feel(npc, named(&emotion)?, intensity, registry.source("source", &source.0)?)
        });
    }

    /// Raises an emotion to an intensity, and no further. Call it every frame while its cause lasts.
    #[func]
    pub fn sustain(
        &self,
        emotion: StringName,
        intensity: f32,
        #[opt(default = &Optional::default())] source: Optional,
    ) {
        self.call("sustain", |world, registry, npc| {
            world.sustain(npc, named(&emotion)?, intensity, registry.source("source", &source.0)?)
        });
    }

    /// Says what has the NPC's attention, until it is replaced or cleared. It moves the body and not the feelings.
    /// `valence` lies from -1, threatening, to 1. With a `magnitude` of 0, the NPC merely looks.
    #[func]
    pub fn perceive(
        &self,
        valence: f32,
        magnitude: f32,
        #[opt(default = &Optional::default())] source: Optional,
    ) {
        self.call("perceive", |world, registry, npc| {
            world.perceive(npc, valence, magnitude, registry.source("source", &source.0)?)
        });
    }

    /// Ends what `perceive` began.
    #[func]
    pub fn clear_perception(&self) {
        self.call("clear_perception", |world, _, npc| world.perceive(npc, 0.0, 0.0, Source::NONE));
    }

    /// The intensity of one emotion, from 0 to 1.
    #[func]
    fn get_emotion(&self, emotion: StringName) -> f32 {
        self.query("get_emotion", |world, npc| Ok(world.emotions(npc)?[named(&emotion)?])).unwrap_or_default()
    }

    /// Places an NPC that has no character: its head, the way it faces, and the way it means to move.
    /// Each is a global `Vector3` or `Vector2`. With no `forward`, it keeps facing as it did.
    #[func]
    fn set_body(
        &self,
        position: Variant,
        #[opt(default = &Optional::default())] forward: Optional,
        #[opt(default = &Optional::default())] movement: Optional,
    ) {
        let direction =
            |name, Optional(value)| if value.is_nil() { Ok(Vec3::ZERO) } else { vector(name, &value) };
        self.call("set_body", |world, _, npc| {
            let (forward, movement) = (direction("forward", forward)?, direction("movement", movement)?);
            world.set_body(npc, &Body { position: vector("position", &position)?, forward, movement })
        });
    }

    /// Takes an NPC that has no character out of the scene. Its feelings go on.
    #[func]
    fn clear_body(&self) {
        self.call("clear_body", |world, _, npc| world.clear_body(npc));
    }
}
