//! The keys of a faction.

use std::collections::BTreeMap;

use super::document::Node;
use super::fields::{self, ByName, Field, Known, SIGNED, Slot, field};
use super::{ConfigError, Table};

const MAX_FACTIONS: usize = 4096;
/// How much members like each other, unless their faction's `likes` names it.
const FELLOWSHIP: f32 = 0.5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Faction {
    /// Its members' liking for those of each faction named.
    pub likes: ByName,
}

impl Faction {
    pub fn fields<'a>(&'a mut self, factions: &'a Table<Self>) -> Vec<Field<'a>> {
        let likes = Slot::ByName(&mut self.likes, SIGNED, Some(Known::of("faction", factions)));
        vec![field("likes", likes).about(
            "Its members' liking for those of each faction: 0.5 for its own and 0 for others, unless named.",
        )]
    }

    /// A faction may name one that stands later, so the names are read first.
    pub(super) fn read_all(node: &Node) -> Result<Table<Self>, ConfigError> {
        let (mut names, mut factions) = (Table::default(), Table::default());
        names.read(node, MAX_FACTIONS, |_, _| Ok(Self::default()))?;
        factions.read(node, MAX_FACTIONS, |name, node| {
            let mut faction = Self { likes: BTreeMap::from([(name.to_owned(), FELLOWSHIP)]).into() };
            fields::read(&mut faction.fields(&names), node)?;
            Ok(faction)
        })?;
        Ok(factions)
    }
}
