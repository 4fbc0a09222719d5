//! Chunks of rows, each of one archetype.
//!
//! In a chunk the NPCs that need stepping come first, and those at rest after them. Waking and
//! resting swap two rows of one chunk, so neighbours in memory stay neighbours.

use super::block::{Block, LANES, Lanes, Values};
use super::{Slab, add_all, boxed_array, bytes};
use crate::world::actors::ActorSlot;
use crate::world::error::Result;

pub const CHUNK_ROWS: usize = 256;
const BLOCKS: usize = CHUNK_ROWS / LANES;

/// A chunk's number and a place in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Row(u32);

impl Row {
    #[inline]
    pub fn new(chunk: usize, place: usize) -> Self {
        Self((chunk * CHUNK_ROWS + place) as u32)
    }

    #[inline]
    fn chunk(self) -> usize {
        self.0 as usize / CHUNK_ROWS
    }

    #[inline]
    fn place(self) -> usize {
        self.0 as usize % CHUNK_ROWS
    }

    /// Its lane in its block.
    #[inline]
    pub fn lane(self) -> usize {
        self.0 as usize % LANES
    }

    /// Whether these rows are those of one block, in their order.
    #[inline(always)]
    pub fn fill_a_block(rows: &[Self; LANES]) -> bool {
        let first = rows[0].0 - rows[0].lane() as u32;
        rows.iter().zip(0..).fold(0, |misplaced, (row, lane)| misplaced | (row.0 ^ (first + lane))) == 0
    }
}

/// What a row refers to outside its chunk.
#[derive(Clone, Copy, Default)]
pub struct Links {
    /// Its index in the slab.
    pub npc: u32,
    pub active: Option<ActorSlot>,
    pub passive: Option<ActorSlot>,
}

pub struct Chunk {
    pub archetype: usize,
    /// The rows in use.
    pub len: usize,
    /// The rows that are stepped.
    pub awake: usize,
    pub blocks: Box<[Block; BLOCKS]>,
    pub links: Box<[Links; CHUNK_ROWS]>,
    /// For each block, a bit for each row that the step wants looked at when it ends.
    pub flagged: [u16; BLOCKS],
}

const _: () = assert!(LANES <= u16::BITS as usize);

impl Chunk {
    fn new() -> Result<Self> {
        let (blocks, links) = (boxed_array(Block::default)?, boxed_array(Links::default)?);
        Ok(Self { archetype: 0, len: 0, awake: 0, blocks, links, flagged: [0; BLOCKS] })
    }

    #[inline]
    pub fn lane_mut(&mut self, place: usize) -> Lanes<&mut Block> {
        Lanes::new(&mut self.blocks[place / LANES], place, 0.0)
    }

    fn replace(&mut self, place: usize, values: Values) -> Values {
        self.blocks[place / LANES].replace(place % LANES, values)
    }
}

/// Where the next rows of one archetype go.
#[derive(Clone, Default)]
struct Vacancies {
    /// Its chunks that are neither empty nor full.
    open: Vec<usize>,
    /// The free rows in those.
    free: usize,
    /// The rows that the game has reserved and not yet used.
    reserved: usize,
}

impl Vacancies {
    /// The empty chunks that it takes to add this many rows.
    fn chunks_for(&self, rows: usize) -> usize {
        rows.saturating_sub(self.free).div_ceil(CHUNK_ROWS)
    }
}

pub struct Rows {
    pub chunks: Vec<Chunk>,
    /// By archetype.
    vacancies: Vec<Vacancies>,
    /// Empty chunks, which any archetype may take.
    spare: Vec<usize>,
    /// The reserved rows of all archetypes, and the spare chunks that they need.
    reserved: usize,
    reserved_chunks: usize,
}

impl Rows {
    pub fn new(archetypes: usize) -> Self {
        let vacancies = vec![Vacancies::default(); archetypes];
        Self { chunks: Vec::new(), vacancies, spare: Vec::new(), reserved: 0, reserved_chunks: 0 }
    }

    #[inline]
    pub fn archetype(&self, row: Row) -> usize {
        self.chunks[row.chunk()].archetype
    }

    #[inline]
    pub fn block(&self, row: Row) -> &Block {
        &self.chunks[row.chunk()].blocks[row.place() / LANES]
    }

    #[inline]
    pub fn lane(&self, row: Row) -> Lanes<&Block> {
        Lanes::new(self.block(row), row.place(), 0.0)
    }

    #[inline]
    pub fn lane_mut(&mut self, row: Row) -> Lanes<&mut Block> {
        self.chunks[row.chunk()].lane_mut(row.place())
    }

    #[inline]
    pub fn block_mut(&mut self, row: Row) -> &mut Block {
        &mut self.chunks[row.chunk()].blocks[row.place() / LANES]
    }

    #[inline]
    pub fn links(&self, row: Row) -> Links {
        self.chunks[row.chunk()].links[row.place()]
    }

    #[inline]
    pub fn links_mut(&mut self, row: Row) -> &mut Links {
        &mut self.chunks[row.chunk()].links[row.place()]
    }

    pub fn bytes(&self) -> usize {
        let open: usize = self.vacancies.iter().map(|vacancies| bytes(&vacancies.open)).sum();
        let lists = bytes(&self.chunks) + bytes(&self.vacancies) + bytes(&self.spare) + open;
        lists + self.chunks.len() * (size_of::<[Block; BLOCKS]>() + size_of::<[Links; CHUNK_ROWS]>())
    }

    /// The rows of an archetype that are reserved.
    pub fn reserved(&self, archetype: usize) -> usize {
        self.vacancies[archetype].reserved
    }

    /// The rows that must fit if `count` are added to an archetype and every reservation is kept.
    pub fn promised_with(&self, archetype: usize, count: usize) -> usize {
        self.reserved.saturating_add(count.saturating_sub(self.reserved(archetype)))
    }

    /// Makes sure that `count` more rows of this archetype can be added without allocating, and without taking
    /// what is reserved for another.
    pub fn make_room(&mut self, archetype: usize, count: usize) -> Result {
        let own = &mut self.vacancies[archetype];
        let (fresh, claimed) = (own.chunks_for(count.max(own.reserved)), own.chunks_for(own.reserved));
        let (before, more) =
            (self.chunks.len(), (self.reserved_chunks + fresh - claimed).saturating_sub(self.spare.len()));
        own.open.try_reserve(fresh)?;
        // Any chunk may come to be spare.
        self.spare.try_reserve(before + more - self.spare.len())?;
        add_all(&mut self.chunks, more, Chunk::new)?;
        self.spare.extend((before..before + more).rev());
        Ok(())
    }

    /// Keeps `count` more rows for an archetype. There must be room.
    pub fn reserve(&mut self, archetype: usize, count: usize) {
        self.change_vacancies(archetype, |own| own.reserved += count);
    }

    /// Changes an archetype's vacancies, and keeps the totals right.
    fn change_vacancies(&mut self, archetype: usize, change: impl FnOnce(&mut Vacancies)) {
        let own = &mut self.vacancies[archetype];
        self.reserved -= own.reserved;
        self.reserved_chunks -= own.chunks_for(own.reserved);
        change(own);
        self.reserved += own.reserved;
        self.reserved_chunks += own.chunks_for(own.reserved);
    }

    /// Adds a row at rest. There must be room.
    pub fn add(&mut self, archetype: usize, npc: usize) -> Row {
        let own = &self.vacancies[archetype];
        let number = own.open.last().copied().or_else(|| self.spare.pop()).expect("room has been made");
        let chunk = &mut self.chunks[number];
        let place = chunk.len;
        (chunk.archetype, chunk.len) = (archetype, place + 1);
        chunk.links[place] = Links { npc: npc as u32, ..Links::default() };
        self.change_vacancies(archetype, |own| {
            if place == 0 {
                own.open.push(number);
                own.free += CHUNK_ROWS;
            } else if place == CHUNK_ROWS - 1 {
                own.open.pop();
            }
            (own.free, own.reserved) = (own.free - 1, own.reserved.saturating_sub(1));
        });
        Row::new(number, place)
    }

    pub fn remove(&mut self, row: Row, slab: &mut Slab) {
        let row = self.rest(row, slab);
        let last = self.swap(row, self.chunks[row.chunk()].len - 1, slab);
        let (number, chunk) = (row.chunk(), &mut self.chunks[row.chunk()]);
        chunk.replace(last.place(), Values::default());
        chunk.len -= 1;
        let (archetype, left) = (chunk.archetype, chunk.len);
        self.change_vacancies(archetype, |own| {
            own.free += 1;
            if left == 0 {
                own.open.retain(|&open| open != number);
                own.free -= CHUNK_ROWS;
            } else if left == CHUNK_ROWS - 1 {
                own.open.push(number);
            }
        });
        if left == 0 {
            self.spare.push(number);
        }
    }

    pub fn is_awake(&self, row: Row) -> bool {
        row.place() < self.chunks[row.chunk()].awake
    }

    /// Moves a row among those that are stepped.
    #[inline]
    pub fn wake(&mut self, row: Row, slab: &mut Slab) -> Row {
        let awake = &mut self.chunks[row.chunk()].awake;
        if row.place() < *awake {
            return row;
        }
        *awake += 1;
        let place = *awake - 1;
        self.swap(row, place, slab)
    }

    /// Moves a row out of those that are stepped. The last of them takes its place.
    pub fn rest(&mut self, row: Row, slab: &mut Slab) -> Row {
        let awake = &mut self.chunks[row.chunk()].awake;
        if row.place() >= *awake {
            return row;
        }
        *awake -= 1;
        let place = *awake;
        self.swap(row, place, slab)
    }

    /// Returns where `row` now is.
    fn swap(&mut self, row: Row, place: usize, slab: &mut Slab) -> Row {
        let other = Row::new(row.chunk(), place);
        if other != row {
            let chunk = &mut self.chunks[row.chunk()];
            let first = chunk.replace(row.place(), Values::default());
            let second = chunk.replace(place, first);
            chunk.replace(row.place(), second);
            chunk.links.swap(row.place(), place);
            for moved in [row, other] {
                slab.set_row(chunk.links[moved.place()].npc as usize, moved);
            }
        }
        other
    }

    /// Gives each chunk the archetype `new[old]`, of which there are now `archetypes`.
    pub fn renumber(&mut self, new: &[usize], archetypes: usize) {
        let old = std::mem::replace(&mut self.vacancies, vec![Vacancies::default(); archetypes]);
        (self.reserved, self.reserved_chunks) = (0, 0);
        self.chunks.iter_mut().for_each(|chunk| chunk.archetype = new[chunk.archetype]);
        for (Vacancies { open, free, reserved }, &archetype) in old.into_iter().zip(new) {
            self.change_vacancies(archetype, |own| {
                own.open.extend(open);
                (own.free, own.reserved) = (own.free + free, own.reserved + reserved);
            });
        }
    }
}
