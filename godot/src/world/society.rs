//! What a world's NPCs share: factions, beliefs, and the names in its config.

use demeanor::affect::Emotion;
use demeanor::config::Config;
use demeanor::cube::{Classifier, Corner, Label};
use demeanor::names::Named;
use demeanor::world::{Belief, Result};
use godot::prelude::*;

use super::DemeanorWorld;
use crate::convert::{Optional, faction, name, strings, to_vec3, wrong_type};

#[godot_api(secondary)]
impl DemeanorWorld {
    /// Puts anyone, such as the player, in a faction. An empty name is none.
    #[func]
    fn set_faction_of(&mut self, who: Variant, faction_name: StringName) {
        let _ = self.call("set_faction_of", |world, registry| {
            world.set_actor_faction(registry.id("who", &who)?, faction(world, &faction_name)?)
        });
    }

    /// Someone's faction, or an empty name.
    #[func]
    fn get_faction_of(&mut self, who: Variant) -> StringName {
        let name = self.call("get_faction_of", |world, registry| {
            Ok(world.faction_name(world.actor_faction(registry.id("who", &who)?)).unwrap_or_default().into())
        });
        name.unwrap_or_default()
    }

    /// Sets how much the members of one faction like those of another, from -1 to 1. It overrides the config.
    #[func]
    fn set_faction_liking(&mut self, from: StringName, toward: StringName, liking: f32) {
        let _ = self.call("set_faction_liking", |world, _| {
            world.set_faction_liking(faction(world, &from)?, faction(world, &toward)?, liking)
        });
    }

    /// How much the members of one faction like those of another.
    #[func]
    fn get_faction_liking(&mut self, from: StringName, toward: StringName) -> f32 {
        self.call("get_faction_liking", |world, _| {
            world.faction_liking(faction(world, &from)?, faction(world, &toward)?)
        })
        .unwrap_or_default()
    }

    /// Makes a goal known, so that a belief may name it before any NPC has it.
    #[func]
    fn define_goal(&mut self, goal: StringName) {
        let _ = self.call("define_goal", |world, _| world.define_goal(&goal.to_string()));
    }

    /// Appraises a belief. `effects` maps each goal that it touches to a number from -1, which rules the goal out, to
    /// 1, which brings it about. The goals' owners, or only `owner`, feel hope, fear, joy or distress, and gratitude
    /// or anger toward `cause`. An incremental belief adds to a goal's likelihood, and any other sets it.
    #[func]
    fn appraise(
        &mut self,
        effects: AnyDictionary,
        likelihood: f32,
        #[opt(default = &Optional::default())] cause: Optional,
        #[opt(default = &Optional::default())] owner: Optional,
        #[opt(default = false)] incremental: bool,
    ) {
        let _ = self.call("appraise", |world, registry| {
            let (cause, owner) = (registry.id("cause", &cause.0)?, registry.id("owner", &owner.0)?);
            let effect = |(goal, congruence): (Variant, Variant)| {
                let goal: GString =
                    goal.try_to_relaxed().map_err(|_| wrong_type("a goal", "a name", &goal))?;
                let number = congruence
                    .try_to_relaxed()
                    .map_err(|_| wrong_type("an effect", "a number", &congruence))?;
                Ok((world.find_goal(&goal.to_string())?, number))
            };
            let effects = effects.iter_shared().map(effect).collect::<Result<Vec<_>>>()?;
            world.appraise(&Belief { likelihood, incremental, cause, owner }, effects.into_iter())
        });
    }

    /// Scores a chemistry by its distance to the cube's 8 corners, or to the 21 points of the extended cube. It gives
    /// `scores` in percent, the best `point`, its `feeling`, and its name as a `corner` if it is one.
    #[func]
    fn classify(&mut self, chemistry: Vector3, #[opt(default = false)] extended: bool) -> VarDictionary {
        let classifier = if extended { Classifier::Points } else { Classifier::Corners };
        let found = self.call("classify", |world, _| world.classify(to_vec3(chemistry), classifier));
        found.map_or(VarDictionary::new(), |found| {
            vdict! {
                "point" => found.point as i64,
                "feeling" => &name(found.label),
                "corner" => &Corner::from_number(found.point as u32).map(name).unwrap_or_default(),
                "scores" => &PackedFloat32Array::from(&found.scores[..found.count]),
            }
        })
    }

    /// The config's archetypes. The first is `default`.
    #[func]
    fn get_archetype_names(&mut self) -> PackedStringArray {
        self.names(|config| strings(config.archetypes.names()))
    }

    /// The config's actions.
    #[func]
    fn get_action_names(&mut self) -> PackedStringArray {
        self.names(|config| strings(config.actions.names()))
    }

    /// The config's factions.
    #[func]
    fn get_faction_names(&mut self) -> PackedStringArray {
        self.names(|config| strings(config.factions.names()))
    }

    /// The config's behaviour trees.
    #[func]
    fn get_tree_names(&mut self) -> PackedStringArray {
        self.names(|config| strings(config.trees.names()))
    }

    /// The 25 emotions that an event can raise.
    #[func]
    fn get_emotion_names() -> PackedStringArray {
        strings(Emotion::ALL.iter().map(|emotion| emotion.name()))
    }

    /// The 22 feelings, in the order by which a crowd numbers them.
    #[func]
    fn get_feeling_names() -> PackedStringArray {
        strings(Label::ALL.iter().map(|label| label.name()))
    }
}

impl DemeanorWorld {
    fn names(&mut self, list: impl FnOnce(&Config) -> PackedStringArray) -> PackedStringArray {
        self.call_silently(|world, _| Ok(list(world.config()))).unwrap_or_default()
    }
}
