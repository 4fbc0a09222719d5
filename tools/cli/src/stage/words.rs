//! The words for deeds, memories and sources.

use anyhow::Result;
use demeanor::math::Vec3;
use demeanor::names::Named;
use demeanor::world::{MemoryReading, World};

use super::event::{name, with};
use super::{Act, Cast, Cause, Felt, Pardon, Unmasking, Who};
use crate::time;

pub fn place_words(Vec3 { x, y, z }: Vec3) -> String {
    format!("[{x}, {y}, {z}]")
}

/// A memory, with the cast's members for its ids.
#[derive(Clone)]
pub struct Recollection {
    pub by: Option<Who>,
    /// None for a memory of a bare emotion.
    pub action: Option<String>,
    pub victim: Option<Who>,
    pub reading: MemoryReading,
}

impl Recollection {
    pub fn of(reading: &MemoryReading, world: &World, cast: &Cast) -> Self {
        Self {
            by: cast.with_id(reading.actor),
            action: world.action_name(reading.action).ok().map(str::to_owned),
            victim: cast.with_id(reading.victim),
            reading: *reading,
        }
    }

    /// "attack by rook on mara".
    pub fn deed_words(&self, cast: &Cast) -> String {
        match &self.action {
            Some(action) => format!("{action} by {}{}", name(cast, self.by), with(" on ", cast, self.victim)),
            None => format!("a feeling caused by {}", name(cast, self.by)),
        }
    }

    pub fn words(&self, cast: &Cast) -> String {
        let MemoryReading { emotion, strength, origin, long_term, times, age_seconds, .. } = self.reading;
        let times = if times > 1 { format!(" {times} times") } else { String::new() };
        let (age, term) = (time::span(age_seconds.round()), if long_term { "long" } else { "short" });
        let (deed, origin, emotion) = (self.deed_words(cast), origin.name(), emotion.name());
        format!("{deed}: {origin}{times}, {age} ago; {emotion} {strength:.2}, {term}-term")
    }
}

pub struct Words<'a> {
    pub world: &'a World,
    pub cast: &'a Cast,
}

impl Words<'_> {
    pub fn act(&self, act: Act) -> Result<String> {
        self.act_on(act, &with(" on ", self.cast, act.victim))
    }

    /// `on` stands in place of the act's victim.
    pub fn act_on(&self, Act { action, scale, by, .. }: Act, on: &str) -> Result<String> {
        let scale = if scale == 1.0 { String::new() } else { format!(" (scale {scale})") };
        Ok(format!("{}{}{on}{scale}", self.world.action_name(action)?, with(" by ", self.cast, by)))
    }

    pub fn felt(&self, Felt { emotion, intensity, source }: Felt) -> String {
        match source {
            Cause::Nothing => format!("{} {intensity}", emotion.name()),
            _ => format!("{} {intensity} from {}", emotion.name(), self.cause(source)),
        }
    }

    pub fn cause(&self, cause: Cause) -> String {
        match cause {
            Cause::Nothing => name(self.cast, None).to_owned(),
            Cause::Member(who) => self.cast[who].name.clone(),
            Cause::Place(position) => place_words(position),
        }
    }

    pub fn unmasking(&self, Unmasking { alias, culprit, action, victim }: Unmasking) -> Result<String> {
        let deeds = action.map_or(Ok("the deeds"), |action| self.world.action_name(action))?;
        let (alias, victim) = (name(self.cast, alias), with(" on ", self.cast, victim));
        Ok(format!("that {} is behind {deeds} by {alias}{victim}", self.cast[culprit].name))
    }

    pub fn pardon(&self, Pardon { who, action, share }: Pardon) -> Result<String> {
        let share = if share == 1.0 { String::new() } else { format!(" (share {share})") };
        Ok(format!("{} for {}{share}", self.cast[who].name, self.world.action_name(action)?))
    }
}
