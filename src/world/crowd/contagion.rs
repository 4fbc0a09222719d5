//! Feelings that pass between neighbours.
//!
//! A round begins by recording the NPC that feels most in each cell, on each floor. Over the frames of the round, every
//! NPC reads the nine cells around it, and sustains the strongest emotion that it finds there. Nobody reads what
//! the round has written, so order does not matter. Nothing is passed on stronger than it was, so the
//! crowd's maximum can only fall, and every panic ends.

use super::carriers::{Carrier, Carriers};
use super::cell::{self, Cell, floor_meters};
use crate::affect::{ContagionParams, Emotion, Emotions, Exposure};
use crate::body::{ABSENT, is_present};
use crate::math::{HalfLife, Real, Vec3};
use crate::world::storage::{CHUNK_ROWS, Column, Row};
use crate::world::trace::{Cause, Note};
use crate::world::view::NpcsMut;
use crate::world::{NpcHandle, Population, Result, Source, World, check};

/// A long frame makes up for this many rounds and drops the rest, so that one slow frame does not slow the next.
const MAX_ROUNDS_PER_STEP: f64 = 4.0;
/// A round that is due this near the end of a step begins in the next, as it would at another frame rate.
const CLOCK_JITTER_SECONDS: f64 = 1e-5;
/// An NPC reads no more floors than this above it, or below it.
const MAX_FLOORS_AWAY: f32 = 8.0;

#[derive(Default)]
pub struct Contagion {
    pub carriers: Carriers,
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
        (self.reach, self.next_round) = (None, now);
    }

    /// Moves every position that it holds.
    pub fn shift(&mut self, shifted: impl Fn(Vec3) -> Vec3) {
        self.origin = shifted(self.origin);
        self.carriers.shift(shifted);
    }

    /// Makes room for the worst case, in which every NPC has a cell to itself.
    pub fn make_room(&mut self, carriers: usize) -> Result {
        self.carriers.make_room(carriers)
    }

    pub fn bytes(&self) -> usize {
        self.carriers.bytes()
    }

    /// Adds a carrier from a save.
    pub fn put(&mut self, carrier: Carrier) {
        self.carriers.restore(carrier);
        self.reach = reach_with(self.reach, carrier.cell);
    }

    /// Runs the rounds and turns that are due by `end`, and moves the clock along with them.
    pub(in crate::world) fn spread_until(&mut self, npcs: &mut NpcsMut, end: f64) {
        let period = 1.0 / f64::from(npcs.definitions.config.contagion.rounds_per_second);
        let late = libm::ceil((end - self.next_round) / period) - MAX_ROUNDS_PER_STEP;
        self.next_round += late.max(0.0) * period;
        while self.next_round < end - CLOCK_JITTER_SECONDS {
            npcs.clock.now = npcs.clock.now.max(self.next_round);
            self.take_turns(npcs, 1.0);
            self.begin_round(npcs);
            self.next_round += period;
        }
        npcs.clock.now = end;
        self.take_turns(npcs, (end - self.round_began) / period);
    }

    #[inline(always)]
    fn cell_of(&self, position: Vec3, params: &ContagionParams) -> Cell {
        Cell::of(position - self.origin, 1.0 / params.cell_meters)
    }

    fn begin_round(&mut self, npcs: &NpcsMut) {
        let params = &npcs.definitions.config.contagion;
        let side = params.cell_meters;
        self.restart(self.next_round);
        (self.round_began, self.turn) = (npcs.clock.now, 0);
        let (Vec3 { x, y, z }, floor) = (self.origin, floor_meters(side));
        self.origin = Vec3::new(libm::fmodf(x, side), libm::fmodf(y, floor), libm::fmodf(z, side));
        // Most crowds have one floor, which needs no sorting.
        if !self.record_all(npcs, false) {
            self.carriers.clear();
            self.record_all(npcs, true);
            self.carriers.stack_floors(floor);
        }
        self.reach = self.carriers.iter().fold(None, |reach, carrier| reach_with(reach, carrier.cell));
    }

    /// Records a carrier for each cell, or for each floor of each. Without floors, it gives up and returns false if
    /// a cell has several.
    fn record_all(&mut self, npcs: &NpcsMut, by_floor: bool) -> bool {
        let params = &npcs.definitions.config.contagion;
        (0..npcs.population.rows.chunks.len()).all(|chunk| {
            params.emotions.iter().all(|&emotion| {
                self.record_carriers(npcs, chunk, emotion, by_floor) < floor_meters(params.cell_meters)
                    || by_floor
            })
        })
    }

    /// Records the carriers of one emotion in one chunk. Only an NPC that shows a feeling passes it on, so
    /// those at rest are left out. Each stage has a loop of its own, in which the reads from memory overlap.
    /// Returns the greatest difference in height between NPCs that competed for one record.
    fn record_carriers(&mut self, npcs: &NpcsMut, number: usize, emotion: Emotion, by_floor: bool) -> f32 {
        let (config, population, now) = (&npcs.definitions.config, &*npcs.population, npcs.clock.now);
        let chunk = &population.rows.chunks[number];
        let (awake, params) = (chunk.awake, &config.archetypes[chunk.archetype].affect);
        if awake == 0 {
            return 0.0;
        }
        let (mut intensities, mut halvings) = ([0.0; CHUNK_ROWS], [0.0; CHUNK_ROWS]);
        for place in 0..awake {
            let npc = &population.npcs[chunk.links[place].npc as usize];
            let (intensity, since) = npc.affect.unfaded(emotion, now, params);
            (intensities[place], halvings[place]) =
                (intensity.only_if(npc.lead.family == Some(emotion.family())), since);
        }
        intensities
            .iter_mut()
            .zip(&halvings[..awake])
            .for_each(|(intensity, &halvings)| *intensity *= HalfLife::halved(halvings));
        let mut places = [(ABSENT, Cell { x: 0, z: 0 }); CHUNK_ROWS];
        for place in 0..awake {
            let lane = population.rows.lane(Row::new(number, place));
            let position = lane.vector(Column::Position);
            places[place] = (position, self.cell_of(position, &config.contagion));
            intensities[place] =
                intensities[place].only_if(is_present(position) & lane.is(Column::Magnitude));
        }
        let (mut spread, floors_per_meter) = (0.0, 1.0 / floor_meters(config.contagion.cell_meters));
        for (place, (&intensity, &(position, cell))) in intensities.iter().zip(&places[..awake]).enumerate() {
            if intensity >= config.contagion.threshold {
                let floor =
                    if by_floor { cell::index(position.y - self.origin.y, floors_per_meter) } else { 0 };
                let npc = chunk.links[place].npc;
                let carrier = || {
                    let (id, cause) =
                        (population.npcs[npc as usize].id, cause_of(population, Row::new(number, place)));
                    Carrier { cell, emotion, npc, id, intensity, position, cause }
                };
                let rank = (intensity, position.to_array(), npc);
                spread = self.carriers.offer((cell, emotion, floor), rank, carrier).at_least(spread);
            }
        }
        spread
    }

    /// Gives NPCs their turns, until this share of them has had one.
    fn take_turns(&mut self, npcs: &mut NpcsMut, share: f64) {
        let Some([first, last]) = self.reach else { return };
        let (params, extent) = (&npcs.definitions.config.contagion, npcs.population.npcs.extent());
        let until = ((extent as f64 * share) as usize).clamp(self.turn, extent);
        for npc in std::mem::replace(&mut self.turn, until)..until {
            let position = npcs.population.npcs.is_live(npc).then(|| npcs.population.position(npc));
            let Some(position) = position.filter(|&at| is_present(at)) else { continue };
            let cell = self.cell_of(position, params);
            if (first.x..=last.x).contains(&cell.x) && (first.z..=last.z).contains(&cell.z) {
                for &emotion in &params.emotions {
                    self.catch(npcs, npc, position, cell, emotion);
                }
            }
        }
    }

    /// Lets an NPC catch an emotion from the carrier that reaches it most strongly.
    fn catch(&self, npcs: &mut NpcsMut, npc: usize, position: Vec3, cell: Cell, emotion: Emotion) {
        let (params, id) = (&npcs.definitions.config.contagion, npcs.population.npcs[npc].id);
        let meters = params.radius_meters.at_most(MAX_FLOORS_AWAY * floor_meters(params.cell_meters));
        let around = cell
            .neighbourhood()
            .into_iter()
            .flat_map(|cell| self.carriers.near(cell, emotion, position.y, meters));
        // An NPC does not catch an emotion that it caused itself.
        let around = around.filter(|carrier| carrier.cause.actor == 0 || carrier.cause.actor != id);
        let arriving = around.filter_map(|carrier| {
            let distance = (carrier.position - position).snap(1e-9).length();
            Some((carrier, params.at_distance(carrier.intensity, distance)?))
        });
        let Some((carrier, intensity)) = arriving.max_by(|a, b| a.1.total_cmp(&b.1)) else { return };

        let mut npc = npcs.get(npc);
        let (exposure, archetype) =
            (Exposure { emotion, intensity, read_at: self.round_began }, npc.archetype);
        let affect = &npc.view().record().affect;
        if let Some(intensity) =
            params.caught(exposure, affect, &archetype.affect, archetype.susceptibility, npc.clock.now)
        {
            npc.traced(|npc| {
                npc.sustain(emotion, intensity, carrier.cause, true);
                let cause = Cause::Caught { passed_on: intensity / carrier.intensity };
                Note { felt: Emotions::only(emotion, intensity).into(), ..Note::new(cause, carrier.id) }
            });
        }
    }
}

/// `reach`, widened to the cells from which a carrier in `cell` can be seen.
fn reach_with(reach: Option<[Cell; 2]>, cell: Cell) -> Option<[Cell; 2]> {
    Some(cell.moved(-1).bounding(cell.moved(1), reach))
}

/// The source of a row's feeling, or the row's own position if the feeling has none.
fn cause_of(population: &Population, row: Row) -> Source {
    let lane = population.rows.lane(row);
    match (population.rows.links(row).active, lane.vector(Column::ActiveSource)) {
        (Some(actor), _) => Source::actor(population.actors[actor].id),
        (None, source) => Source::at(if is_present(source) { source } else { lane.vector(Column::Position) }),
    }
}

impl World {
    /// Scales how readily one NPC catches feelings, on top of its archetype's susceptibility.
    pub fn set_susceptibility(&mut self, npc: NpcHandle, susceptibility: f32) -> Result {
        let mut npc = self.npc_mut(npc)?;
        npc.record().affect.susceptibility = check::within("susceptibility", susceptibility, 0.0, 4.0)?;
        Ok(())
    }

    pub fn susceptibility(&self, npc: NpcHandle) -> Result<f32> {
        Ok(self.npc(npc)?.record().affect.susceptibility)
    }
}
