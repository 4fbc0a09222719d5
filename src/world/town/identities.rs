//! What people are called, and whom a disguise makes them seem.

use std::collections::BTreeMap;
use std::ops::Deref;

use super::Town;
use crate::body::ABSENT;
use crate::world::storage::map_bytes;
use crate::world::{Error, Id, Population, Result, Status, World, check};

pub const MAX_PERSON_NAME_BYTES: usize = 256;

#[derive(Default)]
pub struct Identities {
    pub names: BTreeMap<Id, Box<str>>,
    /// The alias of each actor in disguise. With an alias of 0, nobody can tell who it is.
    pub disguises: BTreeMap<Id, Id>,
}

impl Identities {
    /// Whom an actor seems to be.
    #[inline]
    pub fn apparent(&self, actor: Id) -> Id {
        self.disguises.get(&actor).copied().unwrap_or(actor)
    }

    /// Moves each alias that a feeling follows to where its wearer is.
    pub(in crate::world) fn move_aliases(&self, population: &mut Population) {
        for (&actor, &alias) in &self.disguises {
            if let Some(slot) =
                population.actors.find(alias).filter(|_| population.npcs.find(alias).is_none())
            {
                population.actors[slot].position = population.position_of(actor).unwrap_or(ABSENT);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        map_bytes(&self.names)
            + map_bytes(&self.disguises)
            + self.names.values().map(|name| name.len()).sum::<usize>()
    }
}

impl<W: Deref<Target = World>> Town<W> {
    /// What the game calls someone. It is empty if the game has not said.
    pub fn name(&self, actor: Id) -> &str {
        self.0.society.identities.names.get(&actor).map_or("", |name| name)
    }

    /// Whom an actor seems to be to the senses: itself, its alias, or nobody.
    pub fn apparent_id(&self, actor: Id) -> Id {
        self.0.society.identities.apparent(actor)
    }
}

impl Town<&mut World> {
    /// Says what descriptions call someone. An empty name takes the name away.
    pub fn set_name(&mut self, actor: Id, name: &str) -> Result {
        let (actor, names) = (check::somebody("actor", actor)?, &mut self.0.society.identities.names);
        if name.len() > MAX_PERSON_NAME_BYTES || name.contains('\0') {
            return Err(Error::new(
                Status::InvalidString,
                "a person's name is at most 256 bytes, and none of them 0",
            ));
        }
        match name {
            "" => names.remove(&actor),
            _ => names.insert(actor, name.into()),
        };
        Ok(())
    }

    /// Makes the senses take an actor for `alias`, or with 0 for nobody. The actor's own id takes the disguise off.
    pub fn set_disguise(&mut self, actor: Id, alias: Id) -> Result {
        let (actor, disguises) = (check::somebody("actor", actor)?, &mut self.0.society.identities.disguises);
        match alias == actor {
            true => disguises.remove(&actor),
            false => disguises.insert(actor, alias),
        };
        Ok(())
    }
}
