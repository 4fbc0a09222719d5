//! What an expectation can read of an NPC.

use anyhow::Result;
use demeanor::affect::{Emotion, Strength};
use demeanor::names::Named;
use demeanor::world::{ActionHandle, ConditionHandle, MemoryReading, Minds, NpcHandle, Town, World};

use super::event::name;
use super::{Cast, Who, id};

/// The word for no memory, and for no cause.
pub const NONE: &str = "none";
/// The name of a mood that is too weak to have an octant.
pub const NEUTRAL_MOOD: &str = "neutral";

#[derive(Clone, Copy)]
pub enum Measure {
    Feeling,
    Cause,
    Emotion(Emotion),
    Mood,
    Pleasure,
    Arousal,
    Dominance,
    Attitude(Who),
    Trust(Who),
    Fear(Who),
    Familiarity(Who),
    Morale,
    Condition(ConditionHandle),
    Steering,
    /// The strongest that fits. `None` fits anyone, and `Some(None)` only nobody.
    Memory {
        by: Option<Option<Who>>,
        action: Option<ActionHandle>,
        victim: Option<Option<Who>>,
    },
}

/// A measure has a word, a number or both.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub word: Option<&'static str>,
    pub number: Option<f32>,
    pub toward: Option<Who>,
}

impl Reading {
    pub fn number(number: f32) -> Self {
        Self { number: Some(number), ..Self::default() }
    }

    fn word(word: &'static str) -> Self {
        Self { word: Some(word), ..Self::default() }
    }

    fn both(word: &'static str, number: f32) -> Self {
        Self { number: Some(number), ..Self::word(word) }
    }
}

impl Measure {
    pub fn read(self, world: &World, cast: &Cast, npc: NpcHandle) -> Result<Reading> {
        let about = |id, reading| Reading { toward: cast.with_id(id), ..reading };
        Ok(match self {
            Self::Feeling => {
                let feeling = world.feeling(npc)?;
                about(feeling.toward, Reading::both(feeling.label.name(), feeling.magnitude))
            }
            Self::Cause => match Town(world).feeling_cause(npc)? {
                Some(cause) => about(cause.actor, Reading::word(cause.kind.name())),
                None => Reading::word(NONE),
            },
            Self::Emotion(emotion) => Reading::number(world.emotions(npc)?[emotion]),
            Self::Mood => {
                let mood = world.mood(npc)?.name;
                Reading::word(if mood.strength == Strength::Neutral {
                    NEUTRAL_MOOD
                } else {
                    mood.octant.name()
                })
            }
            Self::Pleasure => Reading::number(world.mood(npc)?.point.x),
            Self::Arousal => Reading::number(world.mood(npc)?.point.y),
            Self::Dominance => Reading::number(world.mood(npc)?.point.z),
            Self::Attitude(other) => {
                Reading::both(Town(world).band(npc, other.id())?.name(), world.attitude(npc, other.id())?)
            }
            Self::Trust(other) => Reading::number(world.stance(npc, other.id())?.trust),
            Self::Fear(other) => Reading::number(world.stance(npc, other.id())?.fear),
            Self::Familiarity(other) => Reading::number(world.stance(npc, other.id())?.familiarity),
            Self::Morale => Reading::number(Minds(world).morale(npc)?),
            Self::Condition(condition) => Reading::number(Minds(world).condition(npc, condition)?),
            Self::Steering => {
                let steering = Town(world).steering(npc)?;
                about(steering.about, Reading::both(steering.intent.name(), steering.urgency))
            }
            Self::Memory { by, action, victim } => {
                let fits = |memory: &MemoryReading| {
                    by.is_none_or(|by| id(by) == memory.actor)
                        && action.is_none_or(|action| action == memory.action)
                        && victim.is_none_or(|victim| id(victim) == memory.victim)
                };
                match world.memories(npc)?.into_iter().find(fits) {
                    Some(memory) => Reading::both(memory.origin.name(), memory.strength),
                    None => Reading::both(NONE, 0.0),
                }
            }
        })
    }

    /// What follows "Mara's".
    pub fn words(self, world: &World, cast: &Cast) -> Result<String> {
        Ok(match self {
            Self::Feeling => "feeling".to_owned(),
            Self::Cause => "cause of feeling".to_owned(),
            Self::Emotion(emotion) => emotion.name().to_owned(),
            Self::Mood => "mood".to_owned(),
            Self::Pleasure => "pleasure".to_owned(),
            Self::Arousal => "arousal".to_owned(),
            Self::Dominance => "dominance".to_owned(),
            Self::Attitude(other) => format!("attitude to {}", cast[other].name),
            Self::Trust(other) => format!("trust in {}", cast[other].name),
            Self::Fear(other) => format!("fear of {}", cast[other].name),
            Self::Familiarity(other) => format!("familiarity with {}", cast[other].name),
            Self::Morale => "morale".to_owned(),
            Self::Condition(condition) => Minds(world).condition_name(condition)?.to_owned(),
            Self::Steering => "steering".to_owned(),
            Self::Memory { by, action, victim } => {
                let action = action.map_or(Ok("anything"), |action| world.action_name(action))?;
                let party = |word, who: Option<_>| who.map(|who| format!(" {word} {}", name(cast, who)));
                let parties: String = [party("by", by), party("on", victim)].into_iter().flatten().collect();
                format!("memory of {action}{parties}")
            }
        })
    }
}
