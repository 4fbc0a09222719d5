//! Lines of sight, which only the game can test. It polls them and answers, and needs no callback.

use std::collections::VecDeque;
use std::ops::Deref;

use super::Town;
use super::deeds::Sighting;
use crate::body::is_present;
use crate::math::Vec3;
use crate::world::view::NpcsMut;
use crate::world::{Error, Id, NpcHandle, Result, Status, World};

/// The most questions of each kind that wait. One more counts as unanswered.
const CAPACITY: usize = 65_536;

/// What is to happen if the line is clear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Deed(Sighting),
    /// The actor as it really is, under any disguise.
    Notice(Id),
    Gossip(NpcHandle),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    pub ticket: u64,
    pub npc: NpcHandle,
    pub asked_at: f64,
    /// `None` once it has been answered.
    pub purpose: Option<Purpose>,
}

/// A line for the game to test, in its own axes and units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SightLine {
    pub ticket: u64,
    pub npc: NpcHandle,
    /// The ids of the NPC and of whom it looks at, or 0.
    pub id: Id,
    pub target: Id,
    pub from: Vec3,
    pub to: Vec3,
}

/// Questions in the order of their tickets.
#[derive(Default)]
struct Queue {
    questions: VecDeque<Question>,
    /// How many of the first have been polled.
    polled: usize,
}

#[derive(Default)]
pub struct SightLines {
    /// Whether the game answers. If not, every line is clear. It belongs to the program, so a load keeps it.
    pub are_tested: bool,
    pub last_ticket: u64,
    /// Those about deeds, which are polled first, and all others.
    queues: [Queue; 2],
}

impl SightLines {
    /// Asks the game for a line from an NPC, or acts at once if the game does not test lines.
    pub(in crate::world) fn ask(&mut self, npcs: &mut NpcsMut, npc: usize, purpose: Purpose) {
        let npc = npcs.population.npcs.handle(npc);
        if !self.are_tested {
            return npcs.settle(npc, purpose, true);
        }
        let asked_at = npcs.clock.now;
        if self.push(Question { ticket: self.last_ticket + 1, npc, asked_at, purpose: Some(purpose) }) {
            self.last_ticket += 1;
        } else {
            npcs.settle(npc, purpose, false);
        }
    }

    /// Returns whether there was room.
    pub fn push(&mut self, question: Question) -> bool {
        self.try_push(question).unwrap_or(false)
    }

    /// Returns whether the queue was below its limit, or an error if there was no memory.
    pub fn try_push(&mut self, question: Question) -> Result<bool> {
        let queue =
            &mut self.queues[usize::from(!matches!(question.purpose, Some(Purpose::Deed(_))))].questions;
        let has_room = queue.len() < CAPACITY;
        queue.try_reserve(has_room.into())?;
        queue.extend(has_room.then_some(question));
        Ok(has_room)
    }

    /// Those not yet answered.
    pub fn open(&self) -> impl Iterator<Item = (&Question, Purpose)> {
        let all = self.queues.iter().flat_map(|queue| &queue.questions);
        all.filter_map(|question| Some((question, question.purpose?)))
    }

    /// Counts the lines that are due by `time` as blocked.
    pub(in crate::world) fn expire(&mut self, npcs: &mut NpcsMut, time: f64) {
        let latest = time - f64::from(npcs.definitions.config.sensing.answer_seconds);
        for queue in &mut self.queues {
            while let Some(&Question { npc, purpose, .. }) =
                queue.questions.front().filter(|first| first.purpose.is_none() || first.asked_at <= latest)
            {
                queue.questions.pop_front();
                queue.polled = queue.polled.saturating_sub(1);
                purpose.into_iter().for_each(|purpose| npcs.settle(npc, purpose, false));
            }
        }
    }

    /// Moves every position that it holds.
    pub fn shift(&mut self, shifted: impl Fn(Vec3) -> Vec3) {
        for question in &mut self.queues[0].questions {
            if let Some(Purpose::Deed(sighting)) = &mut question.purpose {
                (sighting.place, sighting.sound_place) =
                    (shifted(sighting.place), shifted(sighting.sound_place));
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.queues.iter().map(|queue| queue.questions.capacity() * size_of::<Question>()).sum()
    }
}

impl NpcsMut<'_> {
    /// Acts on a line that is clear or blocked. Nothing happens to an NPC that is gone.
    fn settle(&mut self, npc: NpcHandle, purpose: Purpose, is_clear: bool) {
        let Ok(npc) = self.population.npcs.resolve(npc) else { return };
        match purpose {
            Purpose::Deed(sighting) => self.get(npc).take_in(&sighting, is_clear),
            Purpose::Notice(actor) if is_clear => self.get(npc).notice(actor),
            Purpose::Gossip(listener) if is_clear => {
                if let Ok(listener) = self.population.npcs.resolve(listener) {
                    self.gossip(npc, listener, 0);
                }
            }
            _ => {}
        }
    }

    /// The line of a question as it now runs, unless it is answered or one of its ends is gone.
    fn line_of(&self, question: &Question) -> Option<SightLine> {
        let population = &*self.population;
        let ends = |npc| {
            let npc = population.npcs.resolve(npc).ok()?;
            Some((population.npcs[npc].id, population.position(npc))).filter(|&(_, at)| is_present(at))
        };
        let (id, from) = ends(question.npc)?;
        let (target, to) = match question.purpose? {
            Purpose::Deed(sighting) => (sighting.real_doer, sighting.place),
            Purpose::Notice(actor) => (actor, population.position_of(actor)?),
            Purpose::Gossip(listener) => ends(listener)?,
        };
        let [from, to] = [from, to].map(|position| population.space.outward_position(position));
        Some(SightLine { ticket: question.ticket, npc: question.npc, id, target, from, to })
    }
}

impl<W: Deref<Target = World>> Town<W> {
    pub fn tests_sight_lines(&self) -> bool {
        self.0.crowd.sensing.lines.are_tested
    }
}

impl Town<&mut World> {
    /// Says whether the game tests lines of sight. Until it does, nothing blocks the view.
    pub fn set_tests_sight_lines(&mut self, are_tested: bool) {
        self.0.crowd.sensing.lines.are_tested = are_tested;
    }

    /// The next line to test. Those about deeds come first. One that has lost an end counts as blocked.
    pub fn poll_sight_line(&mut self) -> Option<SightLine> {
        let (mut npcs, crowd, _) = self.0.borrow_parts();
        for queue in &mut crowd.sensing.lines.queues {
            while let Some(question) = queue.questions.get_mut(queue.polled) {
                queue.polled += 1;
                if let Some(line) = npcs.line_of(question) {
                    return Some(line);
                }
                if let Some(purpose) = question.purpose.take() {
                    npcs.settle(question.npc, purpose, false);
                }
            }
        }
        None
    }

    /// Says whether a line is clear. What depended on it happens at once.
    pub fn answer_sight_line(&mut self, ticket: u64, is_clear: bool) -> Result {
        let (mut npcs, crowd, _) = self.0.borrow_parts();
        let open = crowd.sensing.lines.queues.iter_mut().find_map(|queue| {
            let place = queue.questions.binary_search_by_key(&ticket, |question| question.ticket).ok()?;
            let question = &mut queue.questions[place];
            Some((question.npc, question.purpose.take()?))
        });
        let late = || {
            Error::number(
                Status::InvalidTicket,
                "the line of sight",
                ticket,
                "is answered, overdue or unknown",
            )
        };
        open.map(|(npc, purpose)| npcs.settle(npc, purpose, is_clear)).ok_or_else(late)
    }
}
