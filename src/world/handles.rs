//! Handles for names. A handle is a hash of its name, so it means the same after a reload and in
//! another world, and can never come to mean something else.

use hashbrown::HashTable;

use super::error::{Error, Result, Status};
use super::goal_names::Usage;
use crate::config::Table;
use crate::math::mix_text;

macro_rules! handles {
    ($($handle:ident),+) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $handle(pub u32);

        impl $handle {
            pub const NONE: Self = Self(0);
        }
    )+};
}
handles!(ActionHandle, ConditionHandle, FactionHandle, GoalHandle, TreeHandle, TextHandle);

/// The first bytes of a name. Most names have no more.
pub type Head = [u8; 16];

pub fn head_of(name: &[u8]) -> Head {
    std::array::from_fn(|place| name.get(place).copied().unwrap_or(0))
}

/// A name that has a handle.
pub struct Entry {
    pub handle: u32,
    pub name: Box<str>,
    /// A hash of the name, which unlike the handle owes nothing to other names.
    pub digest: u64,
    /// The start of the name, filled up with zeros. A save copies and compares this with no regard to the length.
    pub head: Head,
    /// Of its definition, if it has one.
    position: Option<usize>,
    /// Only a goal's is kept up.
    pub(super) usage: Usage,
}

impl Entry {
    pub fn is_defined(&self) -> bool {
        self.position.is_some()
    }
}

/// The names that have a handle, oldest first.
#[derive(Default)]
pub(super) struct Handles {
    entries: Vec<Entry>,
    /// Each handle, and its place in `entries`.
    places: HashTable<(u32, u32)>,
}

/// A handle is a hash already. The table looks at both ends of 64 bits.
#[inline]
fn hash(handle: u32) -> u64 {
    u64::from(handle) << 32 | u64::from(handle)
}

impl Handles {
    #[inline]
    fn place(&self, handle: u32) -> Option<usize> {
        self.places.find(hash(handle), |&(other, _)| other == handle).map(|&(_, place)| place as usize)
    }

    #[inline]
    pub fn entry(&self, handle: u32) -> Option<&Entry> {
        if handle == 0 {
            return None;
        }
        self.place(handle).map(|place| &self.entries[place])
    }

    /// The handle that a canonical name has, with its place, or the one that it would get. Names that collide
    /// take the next free one.
    fn search(&self, name: &str) -> (u32, Option<usize>) {
        let mut handle = mix_text(0, name) as u32;
        loop {
            let place = self.place(handle);
            if handle != 0 && place.is_none_or(|place| *self.entries[place].name == *name) {
                return (handle, place);
            }
            handle = handle.wrapping_add(1);
        }
    }

    /// The handle that a canonical name has, or would get.
    pub fn of(&self, name: &str) -> u32 {
        self.search(name).0
    }

    /// The handle of a name in any spelling, if `table` defines it.
    pub fn find<T: 'static>(&self, table: &Table<T>, kind: &'static str, name: &str) -> Result<u32> {
        let position =
            table.position(name).ok_or_else(|| Error::unknown_name(table.describe_unknown(kind, name)))?;
        Ok(self.of(table.name(position)))
    }

    /// Makes these the only names with a definition, each at its position in the list.
    pub fn define_only<'a>(&mut self, names: impl Iterator<Item = &'a str>) {
        self.entries.iter_mut().for_each(|entry| entry.position = None);
        for (position, name) in names.enumerate() {
            self.find_or_add(name).position = Some(position);
        }
    }

    fn find_or_add(&mut self, name: &str) -> &mut Entry {
        let (handle, place) = self.search(name);
        let place = place.unwrap_or_else(|| {
            self.entries.push(Entry {
                handle,
                name: name.into(),
                digest: mix_text(0, name),
                head: head_of(name.as_bytes()),
                position: None,
                usage: Usage::default(),
            });
            self.index(self.entries.len() - 1);
            self.entries.len() - 1
        });
        &mut self.entries[place]
    }

    fn index(&mut self, place: usize) {
        let handle = self.entries[place].handle;
        self.places.insert_unique(hash(handle), (handle, place as u32), |&(handle, _)| hash(handle));
    }

    /// Gives a canonical name its handle. A new one has no definition behind it.
    pub fn add(&mut self, name: &str) -> u32 {
        self.find_or_add(name).handle
    }

    /// The place among [`Self::entries`] of a canonical name that has a definition, and its entry.
    pub fn find_defined(&self, name: &str) -> Option<(usize, &Entry)> {
        self.search(name).1.map(|place| (place, &self.entries[place])).filter(|(_, entry)| entry.is_defined())
    }

    /// Makes sure that `count` more names allocate only their own text.
    #[inline]
    pub fn make_room(&mut self, count: usize) -> Result {
        self.entries.try_reserve(count)?;
        Ok(self.places.try_reserve(count, |&(handle, _)| hash(handle))?)
    }

    pub fn capacity(&self) -> usize {
        self.entries.capacity() + self.places.capacity()
    }

    /// Takes back all but the first `count` names.
    pub fn truncate(&mut self, count: usize) {
        if count < self.len() {
            self.entries.truncate(count);
            self.places.retain(|&mut (_, place)| (place as usize) < count);
        }
    }

    /// Removes names, but none that a later handle may have collided with, since a search stops at a gap.
    pub fn remove(&mut self, is_unwanted: &dyn Fn(&Entry) -> bool) {
        let mut entries = std::mem::take(&mut self.entries);
        entries
            .retain(|entry| !is_unwanted(entry) || self.place(entry.handle.wrapping_add(1).max(1)).is_some());
        self.entries = entries;
        self.entries.shrink_to(2 * self.len());
        // With no memory for a smaller table, the old one serves.
        let mut smaller = HashTable::new();
        match smaller.try_reserve(self.entries.capacity(), |&(handle, _)| hash(handle)) {
            Ok(()) => self.places = smaller,
            Err(_) => self.places.clear(),
        }
        (0..self.len()).for_each(|place| self.index(place));
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn usage_mut(&mut self, handle: u32) -> Option<&mut Usage> {
        self.place(handle).map(|place| &mut self.entries[place].usage)
    }

    /// Of all but the first `count` names.
    pub fn usages_from(&mut self, count: usize) -> impl Iterator<Item = &mut Usage> {
        self.entries[count..].iter_mut().map(|entry| &mut entry.usage)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| &*entry.name)
    }

    pub fn bytes(&self) -> usize {
        super::storage::bytes(&self.entries)
            + self.places.allocation_size()
            + self.names().map(str::len).sum::<usize>()
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Also of a name whose definition is gone.
    pub fn name(&self, handle: u32) -> Option<&str> {
        self.entry(handle).map(|entry| &*entry.name)
    }

    pub fn position(&self, handle: u32) -> Option<usize> {
        self.entry(handle)?.position
    }

    /// The position of a handle's definition, or an error with `status`.
    pub fn resolve(&self, handle: u32, status: Status) -> Result<usize> {
        let Entry { name, position, .. } = self.entry(handle).ok_or(status)?;
        position.ok_or_else(|| Error::new(status, format!("{name:?} is no longer in the config")))
    }
}
