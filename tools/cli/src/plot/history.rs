//! What a plot of the long term keeps of a scene: moods, attitudes, standings and who knows what.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use demeanor::math::Vec3;
use demeanor::memory::Origin;
use demeanor::names::Named;
use demeanor::world::{Town, World};

use crate::stage::{Cast, Party, Who};

/// A scene is read about so many times, whatever its length.
const READINGS: f64 = 400.0;

/// What is done to several members of a group is one deed.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deed {
    pub action: String,
    pub by: Option<Party>,
    pub victim: Option<Party>,
}

/// How many know a deed, by [`Origin`].
pub type Knowers = [u32; Origin::ALL.len()];

/// The whole cast at one moment. A group has its members' means, and zeros are left out.
#[derive(Default)]
pub struct Census {
    pub calendar: f64,
    pub moods: BTreeMap<Party, Vec3>,
    pub attitudes: BTreeMap<(Party, Who), f32>,
    /// By the faction's name.
    pub standings: BTreeMap<(String, Who), f32>,
    pub knowers: BTreeMap<Deed, BTreeMap<Party, Knowers>>,
}

impl Census {
    fn of(world: &World, cast: &Cast) -> Result<Self> {
        let mut census = Self { calendar: world.calendar(), ..Self::default() };
        for party in cast.parties() {
            for who in cast.members(party) {
                census.add_npc(world, cast, who)?;
            }
        }
        for faction in world.factions() {
            for toward in cast.principals() {
                let standing = Town(world).standing(faction, toward.id())?;
                if standing != 0.0 {
                    census.standings.insert((world.faction_name(faction)?.to_owned(), toward), standing);
                }
            }
        }
        Ok(census)
    }

    fn add_npc(&mut self, world: &World, cast: &Cast, who: Who) -> Result<()> {
        let (npc, party) = (cast.handle(who)?, cast.party_of(who));
        let share = (cast.members(party).len() as f32).recip();
        let mood = self.moods.entry(party).or_insert(Vec3::ZERO);
        *mood = *mood + world.mood(npc)?.point * share;
        for toward in cast.principals().filter(|&toward| toward != who) {
            let attitude = world.attitude(npc, toward.id())?;
            if attitude != 0.0 {
                *self.attitudes.entry((party, toward)).or_default() += attitude * share;
            }
        }
        let mut known = BTreeSet::new();
        for memory in world.memories(npc)? {
            let Ok(action) = world.action_name(memory.action) else { continue };
            let [by, victim] =
                [memory.actor, memory.victim].map(|id| cast.with_id(id).map(|who| cast.party_of(who)));
            let deed = Deed { action: action.to_owned(), by, victim };
            if known.insert(deed.clone()) {
                self.knowers.entry(deed).or_default().entry(party).or_default()[memory.origin as usize] += 1;
            }
        }
        Ok(())
    }
}

pub struct History {
    pub censuses: Vec<Census>,
    /// Each with its place on the calendar.
    pub notes: Vec<(f64, String)>,
    /// Calendar seconds between two censuses.
    interval: f64,
    /// Goes through each long skip in pieces, so that plotting leaves the scene's own world alone.
    copy: World,
}

impl History {
    /// `copy` is any world with the scene's config.
    pub fn new(calendar_seconds: f64, copy: World) -> Self {
        Self { censuses: Vec::new(), notes: Vec::new(), interval: calendar_seconds / READINGS, copy }
    }

    pub fn add(&mut self, world: &World, cast: &Cast) -> Result<()> {
        self.censuses.push(Census::of(world, cast)?);
        Ok(())
    }

    pub fn add_if_due(&mut self, world: &World, cast: &Cast) -> Result<()> {
        let is_due = self.censuses.last().is_none_or(|last| world.calendar() > last.calendar + self.interval);
        if is_due { self.add(world, cast) } else { Ok(()) }
    }

    /// Adds the start and the course of a skip that `world` is about to make.
    pub fn add_skip(&mut self, world: &World, cast: &Cast, seconds: f64) -> Result<()> {
        if seconds <= self.interval {
            return Ok(());
        }
        self.add(world, cast)?;
        self.copy.load(&world.save()?)?;
        let pieces = (seconds / self.interval).ceil();
        for _ in 1..pieces as usize {
            self.copy.skip(seconds / pieces)?;
            self.censuses.push(Census::of(&self.copy, cast)?);
        }
        Ok(())
    }
}
