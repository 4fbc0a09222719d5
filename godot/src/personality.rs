//! The Big Five, as a resource.

use demeanor::affect::Personality;
use godot::prelude::*;

/// The Big Five traits, which set the mood that an NPC returns to.
///
/// An NPC takes a copy, so characters can share one. After changing a trait, assign it again.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct DemeanorPersonality {
    /// From -1, conventional, to 1, curious.
    #[export(range = (-1.0, 1.0, 0.01))]
    openness: f32,
    /// From -1, careless, to 1, orderly.
    #[export(range = (-1.0, 1.0, 0.01))]
    conscientiousness: f32,
    /// From -1, reserved, to 1, outgoing. It strengthens pleasant emotions.
    #[export(range = (-1.0, 1.0, 0.01))]
    extraversion: f32,
    /// From -1, harsh, to 1, kind.
    #[export(range = (-1.0, 1.0, 0.01))]
    agreeableness: f32,
    /// From -1, steady, to 1, nervous. It strengthens unpleasant emotions.
    #[export(range = (-1.0, 1.0, 0.01))]
    neuroticism: f32,
}

#[godot_api]
impl DemeanorPersonality {}

impl DemeanorPersonality {
    pub fn of(traits: Personality) -> Gd<Self> {
        let Personality { openness, conscientiousness, extraversion, agreeableness, neuroticism } = traits;
        Gd::from_object(Self { openness, conscientiousness, extraversion, agreeableness, neuroticism })
    }

    pub fn traits(&self) -> Personality {
        let Self { openness, conscientiousness, extraversion, agreeableness, neuroticism } = *self;
        Personality { openness, conscientiousness, extraversion, agreeableness, neuroticism }
    }
}
