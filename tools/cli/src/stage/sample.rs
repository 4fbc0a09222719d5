//! An NPC's state at one moment.

use anyhow::Result;
use demeanor::affect::Emotions;
use demeanor::world::{Expression, MoodReading, World};

use super::event::{feeling_words, mood_words};
use super::{Cast, Who};

#[derive(Clone, PartialEq)]
pub struct Sample {
    pub time: f64,
    pub npc: Who,
    /// Whom the feeling is toward.
    pub toward: Option<Who>,
    pub emotions: Emotions,
    pub mood: MoodReading,
    /// Those that are not 0, toward anyone who is in no group.
    pub attitudes: Vec<(Who, f32)>,
    /// With the feeling.
    pub body: Expression,
    /// The widest since the last sample. One reading of so fast a swing would say nothing.
    pub tremble_peak_degrees: f32,
}

impl Sample {
    pub fn of(world: &World, cast: &Cast, who: Who) -> Result<Self> {
        let npc = cast.handle(who)?;
        let mut attitudes = Vec::new();
        for other in cast.principals().filter(|&other| other != who) {
            let attitude = world.attitude(npc, other.id())?;
            attitudes.extend((attitude != 0.0).then_some((other, attitude)));
        }
        let body = world.expression(npc)?;
        Ok(Self {
            time: world.time(),
            npc: who,
            toward: cast.with_id(world.feeling(npc)?.toward),
            emotions: world.emotions(npc)?,
            mood: world.mood(npc)?,
            attitudes,
            body,
            tremble_peak_degrees: body.tremble_degrees.abs(),
        })
    }

    pub fn attitude(&self, toward: Who) -> f32 {
        self.attitudes.iter().find(|(other, _)| *other == toward).map_or(0.0, |(_, attitude)| *attitude)
    }

    /// The feeling, the mood, and the attitudes to these members.
    pub fn words(&self, cast: &Cast, others: impl IntoIterator<Item = Who>) -> String {
        let feeling = feeling_words(cast, self.body.feeling_label, self.body.feeling_magnitude, self.toward);
        let attitude =
            |other: Who| format!("; attitude to {} {:+.2}", cast[other].name, self.attitude(other));
        let attitudes: String = others.into_iter().map(attitude).collect();
        format!("feeling {feeling}; mood {}{attitudes}", mood_words(&self.mood))
    }
}
