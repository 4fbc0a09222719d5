//! Who is in the scene, by name, and where they stand.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut, Range};

use anyhow::{Context, Result, anyhow, ensure};
use demeanor::math::Vec3;
use demeanor::names;
use demeanor::world::{Body, Id, NpcHandle, Source, World};

/// Stands for no member, so no member may have it as a name.
pub const NOBODY: &str = "nobody";
/// The NPCs and actors that are in no group.
const MAX_PRINCIPALS: usize = 32;
const MAX_GROUPS: usize = 32;
/// In all groups together.
pub const MAX_GROUP_MEMBERS: usize = 2_000;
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

/// The id of someone, or 0 for nobody.
pub fn id(who: Option<Who>) -> Id {
    who.map_or(0, Who::id)
}

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Party {
    One(Who),
    Group(usize),
}

struct Group {
    name: String,
    members: Range<usize>,
}

pub struct Member {
    /// Canonical.
    pub name: String,
    pub npc: Option<NpcHandle>,
    /// None while absent.
    pub position: Option<Vec3>,
    pub facing: Vec3,
    /// From the middle of its group.
    pub offset: Vec3,
    group: Option<usize>,
}

#[derive(Default)]
pub struct Cast {
    members: Vec<Member>,
    groups: Vec<Group>,
    names: BTreeMap<String, Party>,
}

impl Cast {
    /// Adds someone who is no NPC, and is absent.
    pub fn add_actor(&mut self, name: &str) -> Result<Who> {
        ensure!(
            self.principals().count() < MAX_PRINCIPALS,
            "a cast has room for {MAX_PRINCIPALS}, and for more in groups"
        );
        self.add_member(name, None)
    }

    /// Adds an NPC, at the origin.
    pub fn add_npc(&mut self, world: &mut World, name: &str, archetype: Option<&str>) -> Result<Who> {
        let who = self.add_actor(name)?;
        self.create_npc(world, who, archetype).map(|()| who)
    }

    /// Adds NPCs at the origin, named `name_1` and so on.
    pub fn add_group(
        &mut self,
        world: &mut World,
        name: &str,
        count: usize,
        archetype: Option<&str>,
    ) -> Result<()> {
        ensure!(self.groups.len() < MAX_GROUPS, "a cast has room for {MAX_GROUPS} groups");
        ensure!(
            self.group_member_count() + count <= MAX_GROUP_MEMBERS,
            "the groups have room for {MAX_GROUP_MEMBERS} NPCs in all"
        );
        let (group, first) = (self.groups.len(), self.members.len());
        let name = self.add_name(name, Party::Group(group))?;
        for member in (1..=count).map(|number| format!("{name}_{number}")) {
            let who = self.add_member(&member, Some(group)).map_err(|error| anyhow!("{member}: {error}"))?;
            self.create_npc(world, who, archetype)?;
        }
        self.groups.push(Group { name, members: first..first + count });
        Ok(())
    }

    /// Returns the canonical name.
    fn add_name(&mut self, name: &str, party: Party) -> Result<String> {
        let name = names::canonical(name).into_owned();
        names::flaw(&name).map_or(Ok(()), |flaw| Err(anyhow::Error::msg(flaw)))?;
        ensure!(name != NOBODY, "{NOBODY:?} means no one, so it cannot be a name");
        ensure!(!self.names.contains_key(&name), "the cast already has someone of this name");
        self.names.insert(name.clone(), party);
        Ok(name)
    }

    fn add_member(&mut self, name: &str, group: Option<usize>) -> Result<Who> {
        let who = Who(self.members.len());
        let name = self.add_name(name, Party::One(who))?;
        self.members.push(Member {
            name,
            npc: None,
            position: None,
            facing: Vec3::new(0.0, 0.0, 1.0),
            offset: Vec3::ZERO,
            group,
        });
        Ok(who)
    }

    fn create_npc(&mut self, world: &mut World, who: Who, archetype: Option<&str>) -> Result<()> {
        self[who].npc = Some(world.create_npc(who.id(), archetype)?);
        self[who].position = Some(Vec3::ZERO);
        Ok(())
    }

    pub fn everyone(&self) -> impl Iterator<Item = Who> + use<> {
        (0..self.members.len()).map(Who)
    }

    /// Those who are in no group. They enter the cast before any group does.
    pub fn principals(&self) -> impl Iterator<Item = Who> + use<> {
        (0..self.groups.first().map_or(self.members.len(), |group| group.members.start)).map(Who)
    }

    /// The NPCs that are in no group, which the timeline follows.
    pub fn followed(&self) -> impl Iterator<Item = (Who, NpcHandle)> {
        self.principals().filter_map(|who| Some((who, self[who].npc?)))
    }

    pub fn groups(&self) -> impl Iterator<Item = Party> + use<> {
        (0..self.groups.len()).map(Party::Group)
    }

    /// Each followed NPC, and then each group.
    pub fn parties(&self) -> impl Iterator<Item = Party> {
        self.followed().map(|(who, _)| Party::One(who)).chain(self.groups())
    }

    /// Someone's group, or else only they.
    pub fn party_of(&self, who: Who) -> Party {
        self[who].group.map_or(Party::One(who), Party::Group)
    }

    pub fn members(&self, party: Party) -> impl ExactSizeIterator<Item = Who> + use<> {
        match party {
            Party::One(Who(index)) => index..index + 1,
            Party::Group(group) => self.groups[group].members.clone(),
        }
        .map(Who)
    }

    pub fn group_member_count(&self) -> usize {
        self.groups.iter().map(|group| group.members.len()).sum()
    }

    pub fn name(&self, party: Party) -> &str {
        match party {
            Party::One(who) => &self[who].name,
            Party::Group(group) => &self.groups[group].name,
        }
    }

    pub fn npcs(&self) -> impl Iterator<Item = (Who, NpcHandle)> {
        self.everyone().filter_map(|who| Some((who, self[who].npc?)))
    }

    pub fn handle(&self, who: Who) -> Result<NpcHandle> {
        self[who].npc.with_context(|| format!("{:?} is among the actors, and is no NPC", self[who].name))
    }

    /// Takes any spelling, or gives the nearest name.
    pub fn find_party(&self, name: &str) -> Result<Party, String> {
        let found = self.names.get(&*names::canonical(name)).copied();
        found.ok_or_else(|| names::unknown("name", name, self.names.keys().map(String::as_str)))
    }

    /// [`Self::find_party`], for a name that cannot be a group's.
    pub fn find(&self, name: &str) -> Result<Who, String> {
        match self.find_party(name)? {
            Party::One(who) => Ok(who),
            group => Err(format!("{name:?} is a group; name one of it, such as \"{}_1\"", self.name(group))),
        }
    }

    pub fn with_id(&self, id: Id) -> Option<Who> {
        let index = usize::try_from(id.checked_sub(FIRST_ID)?).ok()?;
        (index < self.members.len()).then_some(Who(index))
    }

    /// A line of the trace, with names for its ids.
    pub fn with_names(&self, line: &str) -> String {
        let numbers = line.split(|character: char| !character.is_ascii_digit());
        let members = numbers.filter_map(|digits| self.with_id(digits.parse().ok()?));
        members.fold(line.to_owned(), |line, who| line.replace(&who.id().to_string(), &self[who].name))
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
        &self.members[who.0]
    }
}

impl IndexMut<Who> for Cast {
    fn index_mut(&mut self, who: Who) -> &mut Member {
        &mut self.members[who.0]
    }
}
