//! The keys of a faction.

use std::sync::Arc;

use super::document::Node;
use super::fields::{self, ByName, Field, Known, SIGNED, Slot, field};
use super::{ConfigError, Table, extends, extends_field};

const MAX_FACTIONS: usize = 4096;
/// A faction copies the likings of the one that it extends, so without a limit a short text could fill the memory.
const MAX_INHERITED_LIKINGS: usize = 1 << 18;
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
    pub(super) fn read_all(factions: &mut Table<Self>, node: &Node) -> Result<(), ConfigError> {
        factions.read(node, MAX_FACTIONS, |_, _| Ok(Self::default()))?;
        let mut inherited = 0;
        extends::read_parents_first(node, &mut |name, parent, node| {
            let mut faction = parent.and_then(|parent| factions.get(parent)).cloned().unwrap_or_default();
            inherited += faction.likes.len();
            if inherited > MAX_INHERITED_LIKINGS && !faction.likes.is_empty() {
                return Err(
                    node.error(format!("factions inherit at most {MAX_INHERITED_LIKINGS} likings in all"))
                );
            }
            // Its members like each other as the parent's do, whatever the parent thinks of them.
            let fellowship =
                parent.and_then(|parent| faction.likes.get(parent)).map_or(FELLOWSHIP, |&liking| liking);
            Arc::make_mut(&mut faction.likes).insert(name.to_owned(), fellowship);

            let mut parent = None;
            let mut keys = faction.fields(factions);
            keys.push(extends_field("faction", &mut parent, factions));
            fields::read(&mut keys, node)?;
            drop(keys);
            factions.insert(name, faction);
            Ok(())
        })
    }
}
