//! Feelings that pass between neighbours.
//!
//! A round begins by recording each cell's most stirred member. Over the frames of the round, every
//! NPC reads the nine cells around it, and sustains the best of what it finds there. Nobody reads what
//! the round has written, so order does not matter. Nothing is passed on stronger than it was, so the
//! crowd's maximum can only fall, and every panic ends.

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use super::cell::Cell;
use crate::affect::{Emotion, Emotions};
use crate::body::{ABSENT, is_present};
use crate::math::{HalfLife, Real, Vec3, exp2};
use crate::world::storage::{self, CHUNK_ROWS, Column, Row};
use crate::world::trace::{Cause, Note};
use crate::world::{Id, NpcHandle, Result, Source, World, check};

/// A long frame makes up for this many rounds and drops the rest, so that a hitch does not feed itself.
const MAX_ROUNDS_PER_STEP: f64 = 4.0;
/// A round that is due this near the end of a step begins in the next, as it would at another frame rate.
const CLOCK_JITTER_SECONDS: f64 = 1e-5;
/// A smaller rise is not worth an event.
const LEAST_RISE: f32 = 1e-4;

/// A cell's most stirred member.
#[derive(Clone, Copy)]
pub struct Carrier {
    pub cell: Cell,
    pub emotion: Emotion,
    /// Its slot, which settles a tie while the round is recorded.
    pub npc: u32,
    pub id: Id,
    pub intensity: f32,
    pub position: Vec3,
    /// What it is afraid of, or failing that, where it stands.
    pub cause: Source,
}

#[derive(Default)]
pub struct Contagion {
    pub carriers: Vec<Carrier>,
    /// Indices into `carriers`, by cell and emotion.
    by_cell: HashMap<u64, u32, FxBuildHasher>,
    /// The corners of the cells from which a carrier can be seen.
    reach: Option<[Cell; 2]>,
    /// Where the cells are counted from. It follows shifts of the origin.
    pub origin: Vec3,
    pub round_began: f64,
    pub next_round: f64,
    /// The NPCs below this index have had their turn in the round.
    pub turn: usize,
}

impl Contagion {
    /// Drops the round under way. The next begins at `now`.
    pub fn restart(&mut self, now: f64) {
        self.carriers.clear();
        self.by_cell.clear();
        (self.reach, self.next_round) = (None, now);
    }

    /// Moves every position that it holds.
    pub fn shift(&mut self, shifted: impl Fn(Vec3) -> Vec3) {
        self.origin = shifted(self.origin);
        for carrier in &mut self.carriers {
            (carrier.position, carrier.cause.position) =
                (shifted(carrier.position), carrier.cause.position.map(&shifted));
        }
    }

    /// Makes room for the worst case, in which every NPC has a cell to itself.
    pub fn make_room(&mut self, carriers: usize) -> Result {
        storage::make_room(&mut self.carriers, carriers)?;
        Ok(self.by_cell.try_reserve(carriers.saturating_sub(self.by_cell.len()))?)
    }

    pub fn bytes(&self) -> usize {
        storage::bytes(&self.carriers) + self.by_cell.allocation_size()
    }

    #[inline(always)]
    fn carrier(&self, cell: Cell, emotion: Emotion) -> Option<&Carrier> {
        self.by_cell.get(&cell.key(emotion as u8)).map(|&index| &self.carriers[index as usize])
    }

    pub fn put(&mut self, carrier: Carrier) {
        let Carrier { cell, emotion, .. } = carrier;
        let index = *self.by_cell.entry(cell.key(emotion as u8)).or_insert(self.carriers.len() as u32);
        match self.carriers.get_mut(index as usize) {
            Some(held) => *held = carrier,
            None => self.carriers.push(carrier),
        }
        self.reach = Some(cell.moved(-1).bounding(cell.moved(1), self.reach));
    }
}

impl World {
    /// Scales how readily one NPC catches feelings, on top of its archetype's susceptibility.
    pub fn set_susceptibility(&mut self, npc: NpcHandle, susceptibility: f32) -> Result {
        let npc = self.npcs.resolve(npc)?;
        check::within("susceptibility", susceptibility, 0.0, 4.0)
            .map(|value| self.npcs[npc].affect.susceptibility = value)
    }

    pub fn susceptibility(&self, npc: NpcHandle) -> Result<f32> {
        Ok(self.npcs[self.npcs.resolve(npc)?].affect.susceptibility)
    }

    /// Moves the clock to `end`, and does on the way what contagion is due.
    pub(in crate::world) fn spread_until(&mut self, end: f64) {
        if !self.config.contagion.emotions.is_empty() {
            let period = 1.0 / f64::from(self.config.contagion.rounds_per_second);
            let late = libm::ceil((end - self.contagion.next_round) / period) - MAX_ROUNDS_PER_STEP;
            self.contagion.next_round += late.max(0.0) * period;
            while self.contagion.next_round < end - CLOCK_JITTER_SECONDS {
                self.now = self.now.max(self.contagion.next_round);
                self.take_turns(1.0);
                self.begin_round();
                self.contagion.next_round += period;
            }
            self.now = end;
            self.take_turns((end - self.contagion.round_began) / period);
        }
        self.now = end;
    }

    #[inline(always)]
    fn cell_of(&self, position: Vec3) -> Cell {
        Cell::of(position - self.contagion.origin, 1.0 / self.config.contagion.cell_meters)
    }

    fn begin_round(&mut self) {
        let (contagion, side) = (&mut self.contagion, self.config.contagion.cell_meters);
        contagion.restart(contagion.next_round);
        (contagion.round_began, contagion.turn) = (self.now, 0);
        contagion.origin =
            Vec3::new(libm::fmodf(contagion.origin.x, side), 0.0, libm::fmodf(contagion.origin.z, side));
        for chunk in 0..self.rows.chunks.len() {
            for index in 0..self.config.contagion.emotions.len() {
                self.record_carriers(chunk, self.config.contagion.emotions[index]);
            }
        }
    }

    /// Only an NPC that shows a feeling passes it on, so those at rest need no look. The intensities
    /// are worked out in loops of their own, in which the reads from memory overlap.
    fn record_carriers(&mut self, number: usize, emotion: Emotion) {
        let chunk = &self.rows.chunks[number];
        let (awake, params) = (chunk.awake, &self.config.archetypes[chunk.archetype].affect);
        if awake == 0 {
            return;
        }
        let (mut intensities, mut halvings) = ([0.0; CHUNK_ROWS], [0.0; CHUNK_ROWS]);
        for place in 0..awake {
            let npc = &self.npcs[chunk.links[place].npc as usize];
            let (intensity, since) = npc.affect.unfaded(emotion, self.now, params);
            (intensities[place], halvings[place]) =
                (intensity.only_if(npc.lead.family == Some(emotion.family())), since);
        }
        intensities
            .iter_mut()
            .zip(&halvings[..awake])
            .for_each(|(intensity, &halvings)| *intensity *= HalfLife::halved(halvings));
        let mut places = [(ABSENT, Cell { x: 0, z: 0 }); CHUNK_ROWS];
        for place in 0..awake {
            let lane = self.rows.lane(Row::new(number, place));
            let position = lane.vector(Column::Position);
            places[place] = (position, self.cell_of(position));
            intensities[place] =
                intensities[place].only_if(is_present(position) & lane.is(Column::Magnitude));
        }
        for (place, (&intensity, &(position, cell))) in intensities.iter().zip(&places[..awake]).enumerate() {
            // A tie goes by position, which owes nothing to the order of creation, and then by slot.
            let npc = self.rows.chunks[number].links[place].npc;
            let holds = |held: &Carrier| {
                (held.intensity, held.position.to_array(), held.npc) >= (intensity, position.to_array(), npc)
            };
            if intensity >= self.config.contagion.threshold
                && !self.contagion.carrier(cell, emotion).is_some_and(holds)
            {
                let carrier = self.as_carrier(Row::new(number, place), cell, emotion, intensity, position);
                self.contagion.put(carrier);
            }
        }
    }

    fn as_carrier(&self, row: Row, cell: Cell, emotion: Emotion, intensity: f32, position: Vec3) -> Carrier {
        let links = self.rows.links(row);
        let cause = match (links.active, self.rows.lane(row).vector(Column::ActiveSource)) {
            (Some(actor), _) => Source::actor(self.actors[actor].id),
            (None, source) => Source::at(if is_present(source) { source } else { position }),
        };
        Carrier {
            cell,
            emotion,
            npc: links.npc,
            id: self.npcs[links.npc as usize].id,
            intensity,
            position,
            cause,
        }
    }

    /// Gives NPCs their turns, until this share of them has had one.
    fn take_turns(&mut self, share: f64) {
        let Some([first, last]) = self.contagion.reach else { return };
        let until =
            ((self.npcs.extent() as f64 * share) as usize).clamp(self.contagion.turn, self.npcs.extent());
        for npc in std::mem::replace(&mut self.contagion.turn, until)..until {
            let Some(position) =
                self.npcs.is_live(npc).then(|| self.position(npc)).filter(|&at| is_present(at))
            else {
                continue;
            };
            let cell = self.cell_of(position);
            if (first.x..=last.x).contains(&cell.x) && (first.z..=last.z).contains(&cell.z) {
                for index in 0..self.config.contagion.emotions.len() {
                    self.catch(npc, position, cell, self.config.contagion.emotions[index]);
                }
            }
        }
    }

    fn catch(&mut self, npc: usize, position: Vec3, cell: Cell, emotion: Emotion) {
        let params = &self.config.contagion;
        let around =
            cell.neighbourhood().into_iter().filter_map(|cell| self.contagion.carrier(cell, emotion));
        // A robber does not catch the fear of himself.
        let around =
            around.filter(|carrier| carrier.cause.actor == 0 || carrier.cause.actor != self.npcs[npc].id);
        let heard = around.filter_map(|carrier| {
            let distance = (carrier.position - position).snap(1e-9).length();
            (distance <= params.radius_meters)
                .then(|| (carrier, carrier.intensity * exp2(-distance / params.halving_meters)))
        });
        let Some((&carrier, reaching)) = heard.max_by(|a, b| a.1.total_cmp(&b.1)) else { return };

        let (affect, archetype) = (&self.npcs[npc].affect, self.archetype_of(npc));
        let personality = affect.personality.sensitivity(emotion, archetype.affect.personality_influence);
        let share =
            (params.strength * archetype.susceptibility * affect.susceptibility * personality).at_most(1.0);
        // It has faded since the round began, so that a late turn leaves the NPC as an early one would.
        let left = archetype.affect.emotion_half_life.left_after(self.now - self.contagion.round_began);
        let intensity = reaching * share * left as f32;
        if reaching * share >= params.threshold && intensity > self.emotion_of(npc, emotion) + LEAST_RISE {
            self.traced(npc, |world| {
                world.keep_feeling(npc, emotion, intensity, carrier.cause, true);
                let cause = Cause::Caught { passed_on: intensity / carrier.intensity };
                Note { felt: Emotions::only(emotion, intensity), ..Note::new(cause, carrier.id) }
            });
        }
    }
}
