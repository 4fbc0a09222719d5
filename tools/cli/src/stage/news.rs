//! Telling the audience: the world's events, changes of attitude, and samples.

use std::collections::BTreeMap;

use anyhow::Result;
use demeanor::world::{EventData, TextHandle, TreeEvent, TreeHandle};

use super::{Audience, Event, Happening, Party, Request, Sample, Speech, Stage, Task, Who};

/// An attitude is news when it has moved this far since it was last told.
const ATTITUDE_STEP: f32 = 0.05;

/// What the audience has been told.
#[derive(Default)]
pub struct News {
    samples: BTreeMap<Who, Sample>,
    attitudes: BTreeMap<(Who, Who), f32>,
    /// Since the last sample.
    tremble_peaks: BTreeMap<Who, f32>,
}

impl<A: Audience> Stage<A> {
    /// Of a group's members, only what the script asks for is told.
    pub(super) fn tell(&mut self, npc: Option<Who>, what: Happening) -> Result<()> {
        let is_in_group = npc.is_some_and(|who| self.cast.party_of(who) != Party::One(who));
        if is_in_group && !what.is_scripted() {
            return Ok(());
        }
        self.audience.event(Event { time: self.world.time(), npc, what }, &self.cast)
    }

    pub(super) fn poll(&mut self) -> Result<()> {
        while let Some(event) = self.world.poll_event() {
            let Some(who) = self.cast.with_id(event.id) else { continue };
            let what = match event.what {
                EventData::FeelingChanged { label, magnitude, toward, .. } => {
                    Some(Happening::Feeling { label, magnitude, toward: self.cast.with_id(toward) })
                }
                EventData::MoodChanged { .. } => Some(Happening::Mood(self.world.mood(event.npc)?)),
                EventData::Tree { tree, signal, .. } => self.heed(who, tree, signal)?,
            };
            what.map_or(Ok(()), |what| self.tell(Some(who), what))?;
        }
        Ok(())
    }

    /// Keeps track of the NPC's request. A dialogue is told once its last choice is in.
    fn heed(&mut self, who: Who, tree: TreeHandle, signal: TreeEvent) -> Result<Option<Happening>> {
        let words = |text: TextHandle| self.world.text(text).map(str::to_owned);
        let speech = |key, text| anyhow::Ok(Speech { key: words(key)?, text: words(text)? });
        Ok(match signal {
            TreeEvent::Line { key, text } => Some(Happening::Line(speech(key, text)?)),
            TreeEvent::TaskStarted { ticket, key, argument } => {
                let (task, started) = (Task { name: words(key)?, argument }, self.world.time());
                self.requests.insert(who, Request::Task { ticket, task: task.clone(), started });
                Some(Happening::TaskStarted(task))
            }
            TreeEvent::DialogueStarted { ticket, .. } => {
                self.requests.insert(who, Request::Dialogue { ticket, choices: Vec::new() });
                None
            }
            TreeEvent::Choice { count, key, text, .. } => match self.requests.get_mut(&who) {
                Some(Request::Dialogue { choices, .. }) => {
                    choices.push(speech(key, text)?);
                    (choices.len() == count as usize).then(|| Happening::Dialogue(choices.clone()))
                }
                _ => None,
            },
            TreeEvent::TaskAborted { .. } | TreeEvent::DialogueAborted { .. } => {
                self.requests.remove(&who).map(|request| match request {
                    Request::Task { task, .. } => Happening::TaskAborted(task),
                    Request::Dialogue { .. } => Happening::DialogueAborted,
                })
            }
            TreeEvent::TreeEnded(state) => {
                Some(Happening::TreeEnded { tree: self.world.tree_name(tree)?.to_owned(), state })
            }
        })
    }

    pub(super) fn note_tremble(&mut self) -> Result<()> {
        for (who, npc) in self.cast.followed() {
            let peak = self.news.tremble_peaks.entry(who).or_default();
            *peak = peak.max(self.world.expression(npc)?.tremble_degrees.abs());
        }
        Ok(())
    }

    /// Samples each followed NPC, unless neither it nor the time has changed.
    pub(super) fn take_samples(&mut self) -> Result<()> {
        for who in self.cast.followed().map(|(who, _)| who).collect::<Vec<_>>() {
            let mut sample = Sample::of(&self.world, &self.cast, who)?;
            let last = self.news.samples.get(&who);
            let standing = last.filter(|last| last.time == sample.time).map(|last| last.tremble_peak_degrees);
            let peak = self.news.tremble_peaks.remove(&who).or(standing);
            sample.tremble_peak_degrees = peak.unwrap_or(sample.tremble_peak_degrees);
            if last != Some(&sample) {
                self.tell_attitudes(&sample)?;
                self.audience.sample(&sample, &self.cast)?;
                self.news.samples.insert(who, sample);
            }
        }
        self.audience.observe(&self.world, &self.cast)
    }

    fn tell_attitudes(&mut self, sample: &Sample) -> Result<()> {
        for toward in self.cast.principals() {
            let attitude = sample.attitude(toward);
            let told = self.news.attitudes.entry((sample.npc, toward)).or_insert(attitude);
            // Trees often branch on the sign, so a change of sign is news however small.
            if (attitude - *told).abs() >= ATTITUDE_STEP || attitude.total_cmp(&0.0) != told.total_cmp(&0.0) {
                *told = attitude;
                self.tell(Some(sample.npc), Happening::Attitude { toward, attitude })?;
            }
        }
        Ok(())
    }
}
