//! Handles for names. A handle is a hash of its name, so it means the same after a reload and in
//! another world, and can never come to mean something else.

use std::collections::BTreeMap;

use super::error::{Error, Result, Status};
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

/// Every name that has ever had a handle, and the position of its definition if it still has one.
#[derive(Clone, Default)]
pub(super) struct Handles(BTreeMap<u32, (String, Option<usize>)>);

impl Handles {
    /// The handle that a canonical name has, or would get. Names that collide take the next free one.
    pub fn of(&self, name: &str) -> u32 {
        let mut handle = mix_text(0, name) as u32;
        while handle == 0 || self.0.get(&handle).is_some_and(|(owner, _)| owner != name) {
            handle = handle.wrapping_add(1);
        }
        handle
    }

    /// The handle of a name in any spelling, if `table` defines it.
    pub fn find<T: 'static>(&self, table: &Table<T>, kind: &'static str, name: &str) -> Result<u32> {
        let position =
            table.position(name).ok_or_else(|| Error::unknown_name(table.describe_unknown(kind, name)))?;
        Ok(self.of(table.name(position)))
    }

    /// Makes these the only names with a definition, each at its position in the list.
    pub fn define_only<'a>(&mut self, names: impl Iterator<Item = &'a str>) {
        self.0.values_mut().for_each(|(_, position)| *position = None);
        for (position, name) in names.enumerate() {
            self.0.insert(self.of(name), (name.to_owned(), Some(position)));
        }
    }

    /// Gives a canonical name its handle, with no definition behind it.
    pub fn add(&mut self, name: &str) -> u32 {
        let handle = self.of(name);
        self.0.entry(handle).or_insert_with(|| (name.to_owned(), None));
        handle
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.values().map(|(name, _)| name.as_str())
    }

    pub fn bytes(&self) -> usize {
        super::storage::map_bytes(&self.0) + self.names().map(str::len).sum::<usize>()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Also of a name whose definition is gone.
    pub fn name(&self, handle: u32) -> Option<&str> {
        self.0.get(&handle).map(|(name, _)| name.as_str())
    }

    pub fn position(&self, handle: u32) -> Option<usize> {
        self.0.get(&handle)?.1
    }

    /// The position of a handle's definition, or an error with `status`.
    pub fn resolve(&self, handle: u32, status: Status) -> Result<usize> {
        match self.0.get(&handle) {
            Some(&(_, Some(position))) => Ok(position),
            Some((name, None)) => Err(Error::new(status, format!("{name:?} is no longer in the config"))),
            None => Err(status.into()),
        }
    }
}
