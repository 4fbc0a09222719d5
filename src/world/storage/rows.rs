//! Chunks of rows, each of one archetype.
//!
//! In a chunk the NPCs that need stepping come first, and those at rest after them. Waking and
//! resting swap two rows of one chunk, so neighbours in memory stay neighbours.

use super::block::{Block, LANES, Lanes, Values};
use super::{Slab, boxed_array};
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

pub struct Rows {
    pub chunks: Vec<Chunk>,
    /// For each archetype, its chunks that have room.
    open: Vec<Vec<usize>>,
    /// Empty chunks, which any archetype may take.
    spare: Vec<usize>,
}

impl Rows {
    pub fn new(archetypes: usize) -> Self {
        Self { chunks: Vec::new(), open: vec![Vec::new(); archetypes], spare: Vec::new() }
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
    pub fn links(&self, row: Row) -> Links {
        self.chunks[row.chunk()].links[row.place()]
    }

    #[inline]
    pub fn links_mut(&mut self, row: Row) -> &mut Links {
        &mut self.chunks[row.chunk()].links[row.place()]
    }

    pub fn bytes(&self) -> usize {
        super::bytes(&self.chunks)
            + self.chunks.len() * (size_of::<[Block; BLOCKS]>() + size_of::<[Links; CHUNK_ROWS]>())
    }

    /// Makes sure that `count` more rows of this archetype can be added without allocating.
    pub fn make_room(&mut self, archetype: usize, count: usize) -> Result {
        let mut needed = count;
        for &chunk in self.open[archetype].iter().rev().take(count) {
            needed = needed.saturating_sub(CHUNK_ROWS - self.chunks[chunk].len);
        }
        let fresh = needed.div_ceil(CHUNK_ROWS);
        self.open[archetype].try_reserve(fresh)?;
        while self.spare.len() < fresh {
            self.chunks.try_reserve(1)?;
            self.spare.try_reserve(1)?;
            self.chunks.push(Chunk::new()?);
            self.spare.push(self.chunks.len() - 1);
        }
        Ok(())
    }

    /// Adds a row at rest. There must be room.
    pub fn add(&mut self, archetype: usize, npc: usize) -> Row {
        let open = &mut self.open[archetype];
        if open.is_empty() {
            open.extend(self.spare.pop());
        }
        let number = open[open.len() - 1];
        let chunk = &mut self.chunks[number];
        chunk.archetype = archetype;
        chunk.links[chunk.len] = Links { npc: npc as u32, ..Links::default() };
        chunk.len += 1;
        if chunk.len == CHUNK_ROWS {
            open.pop();
        }
        Row::new(number, chunk.len - 1)
    }

    pub fn remove(&mut self, row: Row, slab: &mut Slab) {
        let row = self.rest(row, slab);
        let last = self.swap(row, self.chunks[row.chunk()].len - 1, slab);
        let chunk = &mut self.chunks[row.chunk()];
        chunk.replace(last.place(), Values::default());
        if chunk.len == CHUNK_ROWS {
            self.open[chunk.archetype].push(row.chunk());
        }
        chunk.len -= 1;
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
        self.open = vec![Vec::new(); archetypes];
        self.spare.clear();
        for (number, chunk) in self.chunks.iter_mut().enumerate() {
            chunk.archetype = new[chunk.archetype];
            match chunk.len {
                0 => self.spare.push(number),
                CHUNK_ROWS => {}
                _ => self.open[chunk.archetype].push(number),
            }
        }
    }
}
