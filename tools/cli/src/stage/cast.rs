//! Who is in the scene, by name, and where they stand.

use std::ops::{Index, IndexMut};

use anyhow::{Context, Result, ensure};
use demeanor::math::Vec3;
use demeanor::names;
use demeanor::world::{Body, Id, NpcHandle, Source, World};

/// Stands for no member, so no member may have it as a name.
pub const NOBODY: &str = "nobody";
const MAX_MEMBERS: usize = 32;
/// The trace gives actors by id. Ids this long stand out from its other numbers, to be replaced by names.
const FIRST_ID: Id = 7_318_264_905_173_628_400;

/// A member of the cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Who(usize);

impl Who {
    pub fn id(self) -> Id {
        FIRST_ID + self.0 as Id
    }
}

pub struct Member {
    /// Canonical.
    pub name: String,
    pub npc: Option<NpcHandle>,
    /// None while absent.
    pub position: Option<Vec3>,
    pub facing: Vec3,
}

#[derive(Default)]
pub struct Cast(Vec<Member>);

impl Cast {
    /// Adds someone who is no NPC, and is absent.
    pub fn add_actor(&mut self, name: &str) -> Result<Who> {
        let name = names::canonical(name).into_owned();
        names::flaw(&name).map_or(Ok(()), |flaw| Err(anyhow::Error::msg(flaw)))?;
        ensure!(name != NOBODY, "{NOBODY:?} means no one, so it cannot be a name");
        ensure!(self.find(&name).is_err(), "the cast already has someone of this name");
        ensure!(self.0.len() < MAX_MEMBERS, "a cast has room for {MAX_MEMBERS}");
        self.0.push(Member { name, npc: None, position: None, facing: Vec3::new(0.0, 0.0, 1.0) });
        Ok(Who(self.0.len() - 1))
    }

    /// Adds an NPC, at the origin.
    pub fn add_npc(&mut self, world: &mut World, name: &str, archetype: Option<&str>) -> Result<Who> {
        let who = self.add_actor(name)?;
        self[who].npc = Some(world.create_npc(who.id(), archetype)?);
        self[who].position = Some(Vec3::ZERO);
        Ok(who)
    }

    pub fn everyone(&self) -> impl Iterator<Item = Who> + use<> {
        (0..self.0.len()).map(Who)
    }

    pub fn npcs(&self) -> impl Iterator<Item = (Who, NpcHandle)> {
        self.everyone().filter_map(|who| Some((who, self[who].npc?)))
    }

    pub fn handle(&self, who: Who) -> Result<NpcHandle> {
        self[who].npc.with_context(|| format!("{:?} is among the actors, and is no NPC", self[who].name))
    }

    /// Takes any spelling, or gives the nearest name.
    pub fn find(&self, name: &str) -> Result<Who, String> {
        let spelling = names::canonical(name);
        let found = self.everyone().find(|&who| self[who].name == spelling);
        found.ok_or_else(|| names::unknown("name", name, self.0.iter().map(|member| member.name.as_str())))
    }

    pub fn with_id(&self, id: Id) -> Option<Who> {
        self.everyone().find(|who| who.id() == id)
    }

    /// A line of the trace, with names for its ids.
    pub fn with_names(&self, line: &str) -> String {
        self.everyone()
            .fold(line.to_owned(), |line, who| line.replace(&who.id().to_string(), &self[who].name))
    }

    /// Tells the world where a member is, and which way an NPC is going.
    pub fn place(&self, world: &mut World, who: Who, movement: Vec3) -> Result<()> {
        let Member { npc, position, facing, .. } = self[who];
        Ok(match (npc, position) {
            (Some(npc), Some(position)) => world.set_body(npc, &Body { position, forward: facing, movement }),
            (Some(npc), None) => world.clear_body(npc),
            (None, _) => world.set_actor(Source { actor: who.id(), position }),
        }?)
    }
}

impl Index<Who> for Cast {
    type Output = Member;

    fn index(&self, who: Who) -> &Member {
        &self.0[who.0]
    }
}

impl IndexMut<Who> for Cast {
    fn index_mut(&mut self, who: Who) -> &mut Member {
        &mut self.0[who.0]
    }
}
